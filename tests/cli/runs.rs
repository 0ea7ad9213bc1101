//! Failing runs that need standard input, the environment or a clock, or that pass unknown code.

use serde_json::{Value, json};

use super::{NO_EXCEPTION, Project, facts};

const SLF4J: &str = "/usr/share/java/slf4j-api.jar";
const SLF4J_SIMPLE: &str = "/usr/share/java/slf4j-simple.jar";

/// Each body is the `main` of a class `P0`, `P1`..., and stands on the line of its number plus 2.
fn programs<'a>(bodies: impl IntoIterator<Item = &'a str>) -> Project {
    let class = |(number, body)| {
        format!(
            "class P{number} {{ static native int unknown(); static BufferedReader in() {{ return new \
             BufferedReader(new InputStreamReader(System.in)); }} public static void main(String[] \
             args) throws Exception {{ {body} }} }}\n"
        )
    };
    let classes: String = bodies.into_iter().enumerate().map(class).collect();
    let project = Project::with(&[("e.prp", &NO_EXCEPTION.replace("Main", "P0"))]);
    project.compile(format!("import java.io.*; import java.util.*;\n{classes}"));
    project
}

fn check(project: &Project, number: usize, options: &str) -> Value {
    project.check(&format!("classes --entry P{number} --no-solver {options}"))
}

/// The line and kind of the checks that the test accepts.
fn checks(report: &Value, test: impl Fn(&Value) -> bool) -> Vec<String> {
    let accepted = report["checks"].as_array().unwrap().iter().filter(|check| test(check));
    let name = |it: &Value| {
        format!("{}:{} {}", it["file"].as_str().unwrap(), it["line"], it["kind"].as_str().unwrap())
    };
    accepted.map(name).collect()
}

fn violated(report: &Value) -> Vec<String> {
    checks(report, |check| check["can_fail"] == "sat")
}

fn candidates(report: &Value) -> Vec<String> {
    checks(report, |check| check["candidate"].is_object() && check["can_fail"] == "unknown")
}

#[test]
fn what_a_program_reads_is_searched_and_replayed() {
    let cases = [
        ("String s = in().readLine(); if (s != null) s = s.split(\",\")[1];", "stdin", json!("\n")),
        ("new Scanner(System.in).nextInt();", "stdin", json!("")),
        (
            "Scanner s = new Scanner(System.in); assert !(s.hasNextInt() && s.nextInt() == -4711 \
             && s.hasNext() && s.next().equals(\"go\"));",
            "stdin",
            json!("-4711\ngo\n"),
        ),
        ("assert System.in.read() != 'x';", "stdin", json!("x\n")),
        ("System.getenv(\"HOME\").length();", "environment", json!({"HOME": null})),
        ("assert !\"on\".equals(System.getenv(\"MODE\"));", "environment", json!({"MODE": "on"})),
        (
            "Integer.parseInt(System.getProperty(\"port\", \"80\"));",
            "properties",
            json!({"port": ""}),
        ),
        (
            "assert System.currentTimeMillis() != 86400000;",
            "choices",
            json!([{"class": "P7", "source": "System.currentTimeMillis", "value": 86_400_000}]),
        ),
        (
            "assert new Random().nextInt(100000) != 4711;",
            "choices",
            json!([{"class": "P8", "source": "Random.nextInt", "value": 4711}]),
        ),
        (
            "int share = 1 / (int) (Math.random() * 1e9);",
            "choices",
            json!([{"class": "P9", "source": "Math.random", "value": 0.0}]),
        ),
        ("System.nanoTime(); args[0].length();", "choices", Value::Null),
    ];
    let project = programs(cases.iter().map(|case| case.0));
    for (number, (body, field, expected)) in cases.into_iter().enumerate() {
        let property = if body.contains("assert") { "assertion_free" } else { "exception_free" };
        let report =
            check(&project, number, &format!("--replay --stop-at-violation --property {property}"));
        let violation = &report["violations"][property];
        assert_eq!(
            (&violation[field], &violation["replay"]["confirmed"]),
            (&expected, &json!(true)),
            "{body}: {report}"
        );
        if ["MODE", "4711;"].iter().any(|word| body.contains(word)) {
            let command = violation["replay"]["command"].as_str().unwrap();
            project.run(command.strip_prefix("jprecheck ").unwrap()).shows(1, &["is violated"]);
        }
    }
}

#[test]
fn no_violation_rests_on_what_a_jvm_would_not_read() {
    let bodies = [
        "assert Objects.equals(System.getenv(\"A\"), System.getenv(\"A\"));",
        "assert System.getProperty(\"java.vm.name\") != null;",
        "long t = System.nanoTime(); Thread.sleep(5); assert System.nanoTime() - t > 1000;",
        "Random r = new Random(); r.setSeed(1); assert r.nextInt(1000) == 985;",
        "double d = Math.random(); assert d == 0 || d > 1e-17;",
        "if (in().readLine() != null) assert in().readLine() == null;",
        "Reader r = new InputStreamReader(System.in, \"UTF-16\"); assert r.read() != '\\n';",
        "Scanner s = new Scanner(System.in); if (s.hasNext() && s.hasNext()) assert !s.next().isEmpty();",
        "if (unknown() != 0) assert false;",
    ];
    let project = programs(bodies);
    for (number, body) in bodies.iter().enumerate() {
        assert_eq!(violated(&check(&project, number, "--timeout=3")), [""; 0], "{body}");
    }
}

#[test]
fn a_witness_of_the_competition_needs_no_surroundings() {
    let project = programs(["new Scanner(System.in).nextInt();"]);
    let report = project.check("classes --no-solver --property e.prp");
    assert_eq!((&report["exception_free"], &report["violations"]), (&json!(false), &json!({})));
}

#[test]
fn a_candidate_counts_only_once_a_jvm_confirms_it() {
    let project = programs([
        "int rate = 1 / java.text.BreakIterator.getWordInstance().next(); if (args.length == 2) args[2] = \"\";",
        "String s = new BufferedReader(new FileReader(\"in.csv\")).readLine(); if (s != null) s = s.split(\",\")[1];",
        "InputStream in = new java.net.Socket().getInputStream(); int rate = 1 / (in.read() - 'x');",
        "java.text.BreakIterator.getWordInstance().following(9);",
        "for (String s : java.nio.file.Files.readAllLines(new File(\"in.csv\").toPath())) s.charAt(0);",
    ]);
    let report = check(&project, 0, "--timeout=5");
    assert_eq!(candidates(&report), ["Main.java:2 divisor", "Main.java:2 array_index"]);
    assert_eq!((violated(&report).len(), &report["violations"]), (0, &json!({})));
    for format in ["text", "sarif", "html"] {
        let ran = project
            .run(&format!("check classes --entry P0 --no-solver --timeout=5 --format {format}"));
        ran.shows(1, &["candidate: a failing run passes through unknown code"]);
    }
    let report = check(&project, 0, "--replay");
    assert_eq!(
        (violated(&report), candidates(&report)),
        (vec!["Main.java:2 array_index".into()], vec![])
    );

    assert_eq!(candidates(&check(&project, 1, "")), ["Main.java:3 array_index"]);
    for number in [1, 4] {
        let report = check(&project, number, "--replay");
        assert_eq!(report["violations"]["exception_free"]["files"], json!({"in.csv": "\n"}));
    }

    let report = check(&project, 2, "");
    assert_eq!(
        checks(&report, |check| check["candidate"]["received"] == "x\n"),
        ["Main.java:4 divisor"]
    );

    // The executor finds nothing here, but the simplest inputs do.
    let report = check(&project, 3, "--replay");
    assert_eq!(violated(&report), ["Main.java:5 library"]);
    assert_eq!(
        report["violations"]["exception_free"]["thrown"],
        "java.lang.IllegalArgumentException"
    );
}

#[test]
fn a_logger_hides_no_crash() {
    let source = "\
class Main {
  static final org.slf4j.Logger LOG = org.slf4j.LoggerFactory.getLogger(Main.class);

  public static void main(String[] args) {
    LOG.info(\"starting with {} arguments\", args.length);
    String text = args[0];
    int parts = Integer.parseInt(text);
    LOG.info(\"each gets {}\", 100 / parts);
  }
}
";
    let project = Project::with(&[("Main.java", source)]);
    let crashes = ["Main.java:6 array_index", "Main.java:7 library", "Main.java:8 divisor"];
    for jars in
        [SLF4J.to_owned(), format!("{SLF4J} {SLF4J_SIMPLE}"), format!("{SLF4J} --trust {SLF4J}")]
    {
        let report = project.check(&format!("Main.java {jars} --no-solver"));
        assert_eq!(violated(&report), crashes, "{jars}");
        let report = project.check(&format!("Main.java {jars} --no-solver --replay"));
        assert_eq!(
            (violated(&report), candidates(&report)),
            (crashes.map(String::from).into(), vec![]),
            "{jars}"
        );
    }
}

#[test]
fn a_program_that_logs_is_proven_with_the_bundled_model() {
    let source = "\
class Main {
  static final org.slf4j.Logger LOG = org.slf4j.LoggerFactory.getLogger(Main.class);

  public static void main(String[] args) {
    LOG.info(\"starting with {} arguments\", args.length);
    if (args.length == 0) return;
    try {
      int parts = Integer.parseInt(args[0]);
      if (parts != 0) LOG.info(\"each gets {}\", 100 / parts);
    } catch (NumberFormatException e) {
      LOG.error(\"no number\", e);
    }
  }
}
";
    let project = Project::with(&[("Main.java", source)]);
    for more in [String::new(), format!("{SLF4J_SIMPLE} --trust org.slf4j.*")] {
        let report = project.check(&format!("Main.java {SLF4J} {more}"));
        assert_eq!(facts(&report), [true; 2], "{report}");
        assert!(report["assumptions"].to_string().contains("slf4j: "), "{report}");
    }
}

#[test]
fn the_class_of_a_logger_is_not_known() {
    let source = "\
import org.slf4j.*;
abstract class Own implements Logger { int count = 5; }
class AsMarker { public static void main(String[] a) { Marker m = (Marker) LoggerFactory.getLogger(\"a\"); } }
class AsLogger { public static void main(String[] a) { Logger l = (Logger) MarkerFactory.getMarker(\"a\"); } }
class AsOwn { public static void main(String[] a) {
  try { int share = 1 / (((Own) LoggerFactory.getLogger(\"a\")).count - 5); } catch (ClassCastException e) {}
} }
";
    let project = Project::with(&[("All.java", source)]);
    for (entry, reason) in [("AsMarker", "cast"), ("AsLogger", "cast"), ("AsOwn", "open_world")] {
        let report = project.check(&format!("All.java {SLF4J} --entry {entry} --no-solver"));
        let open = checks(&report, |check| check["can_fail"] != "unsat");
        assert!(open.iter().any(|it| it.ends_with(reason)), "{report}");
        assert!(!report.to_string().contains("internal error"), "{report}");
    }
}

/// These fail only on gigabytes of input or in some locales, so they cannot be twins.
#[test]
fn files_are_arbitrary() {
    let cases = [
        ("Files.readAllBytes(p);", "", true),
        ("assert Files.readAllBytes(p).length < 1 << 30;", "", false),
        ("new String(Files.readAllBytes(p), UTF_8);", "", false),
        ("new String(Files.readAllBytes(p), ISO_8859_1);", "", true),
        ("Files.readString(p);", "--jdk 21", false),
        ("Files.writeString(p, Files.readString(p));", "--jdk 24", false),
        ("Files.writeString(p, Files.readString(p));", "--jdk 25", true),
        ("Files.writeString(p, Files.readString(p, ISO_8859_1), ISO_8859_1);", "", true),
        ("Files.lines(p).toArray();", "", false),
        ("Files.lines(p).limit(9).toArray();", "", true),
        ("new StreamTokenizer(new FileReader(\"a\")).nextToken();", "", false),
        ("new StreamTokenizer(new StringReader(\"a 1\")).nextToken();", "", true),
        ("Files.list(p).forEach(it -> it.toFile().toPath());", "", false),
        ("System.setProperty(\"app.name\", \"a\");", "", true),
        ("System.setProperty(\"socksProxyPort\", \"99999\");", "", false),
    ];
    let mut source = String::from(
        "import java.io.*; import java.nio.file.*; import static java.nio.charset.StandardCharsets.*;",
    );
    for (number, (code, ..)) in cases.iter().enumerate() {
        source += &format!(
            "class P{number} {{ public static void main(String[] a) throws Exception {{ \
             var p = Path.of(\"a\"); try {{ {code} }} catch (UncheckedIOException e) {{}} }} }}"
        );
    }
    let project = Project::with(&[]);
    project.compile_for(11, source);
    for (number, (code, options, is_proven)) in cases.into_iter().enumerate() {
        let report = check(&project, number, options);
        assert_eq!(facts(&report) == [true; 2], is_proven, "{code} {options}: {report}");
    }
}

#[test]
fn the_clock_is_listed_as_an_assumption_only_where_it_is_read() {
    for (time, is_listed) in [("System.currentTimeMillis()", true), ("args.length", false)] {
        let source = format!(
            "class Main {{ public static void main(String[] args) {{ assert {time} >= 0; }} }}"
        );
        let report = Project::with(&[("Main.java", &source)]).check("Main.java --no-solver");
        assert_eq!(facts(&report), [true; 2], "{report}");
        assert_eq!(report["assumptions"].to_string().contains("clock: "), is_listed, "{report}");
    }
}
