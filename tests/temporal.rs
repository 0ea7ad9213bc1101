//! Temporal properties, through `check` and `score`.

use std::path::Path;
use std::process::Command;

use serde_json::{Value, json};

/// For a search that cannot succeed.
const BRIEFLY: &str = "--timeout=8";

/// The status, the output and the errors. A loaded machine must not run into the time limit.
fn jprecheck(folder: &Path, arguments: &[&str]) -> (i32, String, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_jprecheck"));
    let patience = (!arguments.contains(&BRIEFLY)).then_some("--timeout=300");
    let output = command.current_dir(folder).args(arguments).args(patience).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

/// A class `Main` in a scratch folder.
struct Project(tempfile::TempDir);

impl Project {
    fn new(members: &str, main: &str) -> Self {
        let project = Self(tempfile::tempdir().unwrap());
        let import = "import static org.sosy_lab.sv_benchmarks.Verifier.*;";
        let main = format!("public static void main(String[] args) throws Exception {{\n{main} }}");
        project.write("Main.java", &format!("{import} class Main {{ {members} {main} }}"));
        project
    }

    fn write(&self, name: &str, text: &str) {
        std::fs::write(self.0.path().join(name), text).unwrap();
    }

    fn ask(&self, formula: &str) {
        self.write("ltl.prp", &format!("\u{feff}CHECK( init(Main.main()), LTL({formula}) )\r\n"));
    }

    fn check(&self, formula: &str, options: &[&str]) -> (i32, String, String) {
        self.ask(formula);
        jprecheck(self.0.path(), &[&["check", "--property=ltl.prp", "Main.java"], options].concat())
    }

    fn never_answers(&self, formula: &str, wrong: &str) -> bool {
        let (status, output, _) = self.check(formula, &[BRIEFLY]);
        status != 2 && output.lines().last() != Some(wrong)
    }

    fn report(&self, formula: &str) -> Value {
        serde_json::from_str(&self.check(formula, &["--format=json", "--no-solver"]).1).unwrap()
    }
}

#[test]
fn every_task_is_decided_as_expected() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let (status, output, _) = jprecheck(root, &["score", "--format=json", "testdata/temporal"]);
    let table: Value = serde_json::from_str(&output).unwrap();
    let total = table["rows"].as_array().unwrap().last().unwrap();
    assert_eq!(
        (status, &total["unknown"], &total["unscored"]),
        (0, &json!(0), &json!(0)),
        "{table}"
    );
    assert!(total["proven"].as_u64() >= Some(20) && total["proven"] == total["refuted"], "{total}");
}

#[test]
fn the_last_line_is_the_verdict() {
    let project = Project::new("static int x;", "x = 1;\nx = -1;\nx = 2;");
    let (status, output, _) = project.check(r#"F G "Main.x == 2""#, &[]);
    assert_eq!((status, output.lines().last()), (0, Some("TRUE")));
    let (status, output, _) = project.check(r#"G "x >= 0""#, &[]);
    let trace =
        "  0. start: \"x >= 0\"\n  1. Main.java:3: !\"x >= 0\"\n  2. Main.java:4: \"x >= 0\"\n";
    assert!(output.contains(trace), "{output}");
    assert_eq!((status, output.lines().last()), (1, Some("false(valid-ltl)")));
    for format in ["--format=html", "--format=sarif"] {
        assert!(project.check(r#"G "x >= 0""#, &[format]).1.contains("violates the formula"));
    }

    let project = Project::new("static int x; static native void run();", "run();");
    let (status, output, _) = project.check(r#"G "x == 0""#, &[]);
    assert!(output.contains("is native"), "{output}");
    assert_eq!((status, output.lines().last()), (1, Some("UNKNOWN")));
}

#[test]
fn each_kind_of_violation_has_its_inputs_and_trace() {
    let main = "if (nondetInt() == 41) while (true) { x = 1; x = 0; assume(nondetBoolean()); }";
    let run = &Project::new("static int x;", main).report(r#"F G "x == 0""#)["ltl_violation"];
    assert_eq!((&run["kind"], &run["inputs"][0]), (&json!("lasso"), &json!(41)));
    let first = run["repeats_from"]["input"].as_u64().unwrap() as usize;
    assert_eq!(run["inputs"].as_array().unwrap()[first..], [json!(true)]);

    let report = Project::new("static int x;", "x = nondetInt();").report(r#"G "x != 123456""#);
    let run = &report["ltl_violation"];
    assert_eq!((&report["ltl"], &run["kind"]), (&json!("false"), &json!("terminating")));
    assert_eq!(run["inputs"], json!([123456]));
    assert_eq!(run["trace"][1], json!({"file": "Main.java", "line": 2, "values": [false]}));

    let report = Project::new("static long x;", "while (true) x++;").report(r#"G "x < 5""#);
    assert_eq!(report["ltl_violation"]["kind"], "bad_prefix");
}

#[test]
fn facts_can_be_asked_beside_a_formula() {
    let project = Project::new("static int x;", "x = 1; assert x == 2;");
    let options = ["--format=json", "--property=valid-assert"];
    let report: Value = serde_json::from_str(&project.check(r#"F "x == 1""#, &options).1).unwrap();
    assert_eq!((&report["ltl"], &report["assertion_free"]), (&json!("true"), &json!(false)));
    let alone = project.report(r#"F "x == 1""#);
    assert_eq!([&alone["exception_free"], &alone["assertion_free"]], [false, false]);
}

/// Each program has a bad prefix of `G "x == 0"` only in runs that do not count.
#[test]
fn a_run_that_does_not_count_refutes_nothing() {
    let members = "static int x; static Main next; Main link; static void dive() { dive(); }";
    for main in [
        "x = 1; dive();",
        "x = 1; for (long i = 0; i < 1L << 40; i++) {} assume(false);",
        "x = 1; while (true) { Main cell = new Main(); cell.link = next; next = cell; }",
    ] {
        let project = Project::new(members, main);
        assert!(project.never_answers(r#"G "x == 0""#, "false(valid-ltl)"), "{main}");
    }
}

/// Each program has a run in which `done` stays false, but none that is easy to show.
#[test]
fn a_run_that_may_never_get_there_is_not_proven_away() {
    let members = "static boolean done; static class Late { static int x = 1 / nondetInt(); }";
    for main in [
        "for (int i = 0, n = nondetInt(); i <= n; i++) {}",
        "for (long i = 1; i != 0; i += 2) {}",
        "for (float f = 0; f < 1e9f; f++) {}",
        "java.util.stream.Stream.generate(() -> 1).forEach(one -> {});",
        "java.util.stream.IntStream.iterate(1, one -> one).count();",
        "Object lock = new Object(); synchronized (lock) { try { lock.wait(); } catch (Exception e) {} }",
        "java.util.concurrent.locks.LockSupport.park();",
        "new java.util.concurrent.ArrayBlockingQueue<String>(1).take();",
        "try { Late.x++; } catch (ExceptionInInitializerError e) {} Late.x++;",
        "while (true) try { throw new Exception(); } catch (Exception e) { if (nondetBoolean()) break; }",
    ] {
        let project = Project::new(members, &format!("{main} done = true;"));
        assert!(project.never_answers(r#"F "done""#, "TRUE"), "{main}");
    }
}

#[test]
fn a_second_thread_is_refused_in_plain_words() {
    let project = Project::new("static boolean done;", "new Thread(() -> done = true).start();");
    let report = project.report(r#"G !"done""#);
    assert_eq!(report["ltl"], "unknown");
    assert!(report["ltl_reason"].as_str().unwrap().contains("are single-threaded"), "{report}");
}

/// The run in which `done` stays false ends, or stays in the initializer, on every JVM.
#[test]
fn a_run_that_dies_early_or_by_an_error_of_its_own_counts() {
    let supplier = "java.util.function.Supplier<Error> error";
    for (members, main) in [
        ("static int x, y = 1 / x;", String::new()),
        ("static { if (nondetBoolean()) System.exit(0); }", String::new()),
        ("static { if (nondetBoolean()) throw new LinkageError(); }", String::new()),
        ("static { for (int i = 1; i != 0; i += 2) {} }", String::new()),
        ("", format!("{supplier} = OutOfMemoryError::new; if (!done) throw error.get();")),
        (
            "static class Own extends StackOverflowError { public Own() {} }",
            "if (!done) throw Own.class.newInstance();".into(),
        ),
    ] {
        let project = Project::new(
            &format!("static boolean done; {members}"),
            &format!("{main} done = true;"),
        );
        assert!(project.never_answers(r#"F "done""#, "TRUE"), "{members} {main}");
    }
    let table = "static boolean done; static int[] a = new int[9];
        static { for (int i = 0; i < 9; i++) a[i] = i; }";
    assert_eq!(Project::new(table, "done = true;").report(r#"F "done""#)["ltl"], "true");
}

/// The JVM prints an exception that leaves `main`, and what caused it.
#[test]
fn the_report_of_an_uncaught_exception_may_write() {
    let members = "static int x;
        static class Loud extends Exception { public String getMessage() { x = 1; return null; } }
        static class Fatal extends Error { public String toString() { x = 1; return null; } }";
    for main in
        ["throw new Loud();", "throw new Exception(null, new Loud());", "throw new Fatal();"]
    {
        let project = Project::new(members, main);
        assert!(project.never_answers(r#"G "x == 0""#, "TRUE"), "{main}");
        assert!(project.never_answers(r#"F "x == 1""#, "false(valid-ltl)"), "{main}");
    }
    for main in ["try { throw new Loud(); } catch (Loud e) {}", "throw new Exception();"] {
        assert_eq!(Project::new(members, main).report(r#"G "x == 0""#)["ltl"], "true", "{main}");
    }
}

const FIELDS: &str = "static int i = -7; static long l = 1L << 40; static char c = 'a'; \
    static byte b = -1; static float f = 0.1f; static double d = Double.NaN; static boolean t = true; \
    static Object o = new int[0]; static String s; static Integer boxed; static int[] cells; \
    int own; enum Mode { ON } static Mode mode; static class Inner { static final int K = 3; }";

/// Java evaluates the same text into a field, so that the two must agree.
#[test]
fn atoms_mean_what_they_mean_in_java() {
    let atoms = [
        "i / 2 == -3 && i % 2 == -1 && -i == 7 && ~i == 6",
        "i >>> 28 == 15 ^ i >> 1 == -4",
        "1 << 33L == 2 && l >> 39 == 2 && (int) l == 0",
        "i + 2 * 3 - 1 < -1 == t",
        "i - Integer.MAX_VALUE > 0 && -2147483648 == Integer.MIN_VALUE",
        "c + 1 == 'b' && (char) b == 0xFFFF && (byte) 200.5 == -56 && ' ' == 040 && '\\'' == 39",
        "f == 0.1 || f != .1f || f * 10 > 1e0",
        "d < 0 || d >= 0 || d == d || !(d != d)",
        "1 / 2.0 == 0.5 && i / 0.0 < 0 && l + 1f == l",
        "(t ? i : 0.5) / 2 == -3.5 & (t | false)",
        "o != null && s == null && !(o instanceof String) && o != s",
        "mode == Mode.ON",
        "Main.Inner.K + Inner.K == 0b110 && 1_0 == 10",
    ];
    let fields: String = atoms
        .iter()
        .enumerate()
        .map(|(at, it)| format!("static boolean java{at} = {it};"))
        .collect();
    let project = Project::new(&format!("{FIELDS} {fields}"), "");
    for (at, atom) in atoms.iter().enumerate() {
        let report = project.report(&format!(r#""({atom}) == java{at}""#));
        assert_eq!(report["ltl"], "true", "{atom}: {report}");
        assert_eq!(project.report(&format!(r#""({atom}) != java{at}""#))["ltl"], "false", "{atom}");
    }
}

#[test]
fn a_mistake_is_shown_at_its_column() {
    let project = Project::new(FIELDS, "");
    for (formula, offset, cause) in [
        (r#"G X "t""#, 2, "the next operator `X` is not supported"),
        (r#"G ("t" "t")"#, 7, "expected `&&`"),
        (r#""i""#, 1, "an atom must be boolean, but this one is int"),
        (r#""i && t""#, 3, "`&&` does not take int and boolean"),
        (r#""s == cells""#, 3, "`==` does not take java.lang.String and int[]"),
        (r#""t && Main.j > 0""#, 6, "the program has no static field `Main.j`"),
        (r#""args == null""#, 1, "the program has no static field `args`"),
        (r#""own > 0""#, 1, "the field `own` is not static"),
        (r#""1 / i > 0""#, 3, "`/` could throw"),
        (r#""cells[0] > 0""#, 6, "an array access could throw"),
        (r#""cells.length > 0""#, 1, "`cells.length` could throw"),
        (r#""boxed > 0""#, 7, "`>` does not take java.lang.Integer and int: unboxing could throw"),
        (r#""s.isEmpty()""#, 1, "an atom must not call"),
        (r#""i++ > 0""#, 2, "an atom must not have a side effect"),
        (r#""t = true""#, 3, "an atom must not have a side effect"),
        (r#""i < 2147483648""#, 5, "the number `2147483648` is malformed or out of range"),
        (r#""i <""#, 4, "expected a name"),
    ] {
        let (status, _, errors) = project.check(formula, &[]);
        let column = "CHECK( init(Main.main()), LTL(".len() + 1 + offset;
        assert!(errors.contains(&format!("ltl.prp: line 1, column {column}: {cause}")), "{errors}");
        assert_eq!(status, 2);
    }
}

#[test]
fn score_reads_the_expected_verdict_from_the_task_or_its_name() {
    let project = Project::new("static int x;", "x = 1;");
    for (formula, name, stated, points) in [
        (r#"F "x == 1""#, "a_true-valid-ltl", "", 2),
        (r#"G "x == 0""#, "b_false-valid-ltl", "", 1),
        (r#"G "x == 0""#, "c_true-valid-ltl", "", -16),
        (r#"F "x == 1""#, "d_false-valid-ltl", "", -32),
        (r#"F "x == 1""#, "e_false-valid-ltl", "    expected_verdict: true\n", 2),
        (r#"F "x == 1""#, "f", "", 0),
    ] {
        let file = format!("{name}.yml");
        project.ask(formula);
        let task =
            format!("input_files: Main.java\nproperties:\n  - property_file: ltl.prp\n{stated}");
        project.write(&file, &task);
        let (status, output, _) = jprecheck(project.0.path(), &["score", "--format=json", &file]);
        let row = &serde_json::from_str::<Value>(&output).unwrap()["rows"][0];
        assert_eq!((&row["property"], &row["points"]), (&json!("valid-ltl"), &json!(points)));
        assert_eq!(status, i32::from(points < 0));
    }
}
