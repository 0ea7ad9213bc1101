//! What a finding says to a Java developer, and where it points.

use itertools::Itertools;

use super::reports::sarif;
use super::*;

/// Each statement is a case of one `switch`, so that none hides another.
fn program(statements: impl Iterator<Item = &'static str>) -> Project {
    let cases =
        statements.enumerate().map(|(at, it)| format!("case {at}: {{ {it} break; }}")).join("\n");
    let source = format!(
        "import java.util.*; class Main {{ int size; static void use(Object... all) {{}}
        public static void main(String[] args) {{ int n = args.length, any = args.hashCode(); switch (n) {{
        {cases}\n}} }} }}"
    );
    Project::with(&[("Main.java", &source)])
}

/// Each row is a statement, the part of it that is marked, and what is said of that.
fn assert_worded(rows: &[[&'static str; 3]]) {
    let project = program(rows.iter().map(|row| row[0]));
    let run = sarif(&project, "Main.java --no-solver");
    let source = std::fs::read_to_string(project.path("Main.java")).unwrap();
    for (line, [_, marked, words]) in (3..).zip(rows) {
        let region = |result: &Value| result["locations"][0]["physicalLocation"]["region"].clone();
        let results = run["results"].as_array().unwrap();
        let result = results.iter().find(|it| region(it)["startLine"] == line).expect(words);
        let [start, end] = ["startColumn", "endColumn"]
            .map(|it| region(result)[it].as_u64().unwrap() as usize - 1);
        assert_eq!(&source.lines().nth(line - 1).unwrap()[start..end], *marked);
        let text = result["message"]["text"].as_str().unwrap();
        assert!(text.starts_with(words), "{text}");
    }
}

#[test]
fn a_crash_speaks_as_a_jvm_does_and_marks_its_expression() {
    assert_worded(&[
        [
            "use(args[0]);",
            "args[0]",
            "index 0 is out of bounds for length 0; run it as: java -ea Main",
        ],
        [
            "use(args[0], args[n]);",
            "args[n]",
            "index 1 is out of bounds for length 1; run it as: java Main ''",
        ],
        ["use(n / 2 + 7 / (n - 2));", "7 / (n - 2)", "division by zero: n - 2 is 0"],
        ["use(new long[1 - n]);", "new long[1 - n]", "array size -2 is negative"],
        [
            "Object o = args[0]; use((Integer) o);",
            "(Integer) o",
            "java.lang.String cannot be cast to Integer",
        ],
        [
            "String s = null; use(\"a\".length(), s.length());",
            "s.length()",
            "cannot invoke String.length() because s is null",
        ],
        ["Main m = null; m.size = 1;", "m.size", "cannot use the field size because m is null"],
        [
            "use(\"ab\".charAt(n));",
            "\"ab\".charAt(n)",
            "\"ab\".charAt(7) throws java.lang.StringIndexOutOfBoundsException",
        ],
        [
            "if (n > 1) throw new IllegalStateException(\"got \" + n);",
            "throw new IllegalStateException(\"got \" + n)",
            "java.lang.IllegalStateException is not caught: \"got 8\"",
        ],
        [
            "Object[] all = args; all[0] = n;",
            "all[0]",
            "java.lang.Integer cannot be stored in an array of type java.lang.String[]",
        ],
        ["use(n); assert n < 3;", "assert n < 3", "the assertion fails"],
        [
            "int i = new HashMap<String, Integer>().get(\"k\");",
            "new HashMap<String, Integer>().get(\"k\")",
            "cannot invoke Integer.intValue() because new HashMap().get(\"k\") is null",
        ],
    ]);
}

#[test]
fn a_doubt_says_what_may_be_and_ends_in_its_guard() {
    assert_worded(&[
        [
            "use(100 / any);",
            "100 / any",
            "the divisor any may be zero; guard it with `if (any != 0)`",
        ],
        [
            "use(args[any & 1]);",
            "args[any & 1]",
            "args[any & 1] may be out of bounds: the index may equal the length; guard it with `if (0 <= (any & 1) && (any & 1) < args.length)`",
        ],
        [
            "String s = any > 0 ? null : \"\"; use(s.isEmpty());",
            "s.isEmpty()",
            "s may be null; guard it with `if (s != null)`",
        ],
    ]);
}

#[test]
fn crashes_come_first_and_look_different_from_doubts() {
    let project = program(["use(100 / any);", "use(args[n]);"].into_iter());
    let ran = project.run("check Main.java --no-solver");
    let [crash, doubt] = ["error[array_index]: crash: ", "error[divisor]: not proven: "];
    ran.shows(1, &[crash, doubt, " ^^^^^^^ throws", "= help: guard it"]);
    assert!(ran.stdout.find(crash) < ran.stdout.find(doubt));
    let gentle =
        Project::with(&[("Main.java", FAULTY)]).run("check Main.java --check-mode bugFinding");
    gentle.shows(
        0,
        &["note[divisor]: crash: ", "bugFindingAssumingCompleteSpec and crashes fail on it"],
    );
}

#[test]
fn no_class_of_the_model_is_named() {
    let project = program(
        [
            "use(new ArrayList<String>().iterator().next());",
            "Iterator<String> it = new HashSet<String>().iterator(); if (any > 0) it.next();",
            "Object o = any > 0 ? Map.of(1, 2).entrySet().iterator().next() : \"\"; use((String) o);",
            "Object o = Comparator.comparing(String::length); use((String) o);",
            "use(Arrays.stream(args).collect(java.util.stream.Collectors.toMap(it -> 1, it -> it)));",
            "use(Arrays.stream(args).map(it -> null).findFirst());",
        ]
        .into_iter(),
    );
    let ran = project.run("check Main.java --no-solver --all-checks --explain Main.java:5");
    ran.shows(1, &["java.util.Iterator.next() may throw java.util.NoSuchElementException"]);
    ran.shows(1, &["java.util.Map$Entry", "an instance of java.util.Comparator"]);
    let names = regex_lite::Regex::new(r"\b(java|jprecheck)(\.[a-z]+)*\.[A-Z][\w$]*").unwrap();
    let tables = ["classes", "other-classes"].map(|name| {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("jdk-model/tables");
        std::fs::read_to_string(folder.join(name).with_extension("txt")).unwrap()
    });
    for name in names.find_iter(&ran.stdout).map(|it| it.as_str().replace('.', "/")) {
        assert!(tables.iter().any(|table| table.contains(&format!("@{name} "))), "{name}");
    }
}

#[test]
fn a_crash_in_a_jar_is_at_the_users_call_and_its_doubts_are_one_line() {
    let library = "class Lib {
        static int at(int[] cells, int index) { return cells[index]; }
        static int mix(Object o) { return 1 / o.hashCode()
            + 2 / o.hashCode() + new int[o.hashCode()].length; } }";
    let main = "class Main { public static void main(String[] args) {\nLib.mix(args);\n}\n\
                static void crash(String[] args) {\nLib.at(new int[1], args.length); // end\n} }";
    let project = Project::with(&[]);
    project.jar("lib.jar", &[("Lib.class", &class_file(library, "Lib"))]);
    project.write("src/Other.java", main.replace("Main", "Other"));
    let doubts = project.run("check src lib.jar --no-solver");
    doubts.shows(1, &["error[dependency]: ", " not proven in lib.jar (divisor", "--trust lib.jar"]);
    assert_eq!(doubts.stdout.matches("error[").count(), 1, "{}", doubts.stdout);
    let folded = &sarif(&project, "src lib.jar --no-solver")["results"];
    assert_eq!(folded.as_array().unwrap().len(), 1);
    project.run("check src lib.jar --no-solver --only lib.jar").shows(1, &["error[divisor]"]);

    let crash = "check src lib.jar --entry Other.crash";
    project
        .run(crash)
        .shows(1, &["(Other.java:5: index 1 is out", "--> src/Other.java:5:1", "(in lib.jar"]);
    let comment = "// jprecheck: ignore array_index: known";
    project.write("src/Other.java", main.replace("Main", "Other").replace("// end", comment));
    project.run(crash).shows(0, &["comments suppress 1 finding"]);
}
