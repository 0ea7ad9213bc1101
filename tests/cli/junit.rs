//! JUnit tests as entries, beside what JUnit itself makes of the same tests in `testdata/junit`.

use itertools::Itertools;

use super::*;

const JARS: [&str; 12] = [
    "junit4",
    "hamcrest",
    "junit-jupiter-api",
    "junit-jupiter-params",
    "junit-jupiter-engine",
    "junit-vintage-engine",
    "junit-platform-commons",
    "junit-platform-console",
    "junit-platform-launcher",
    "opentest4j",
    "apiguardian-api",
    "univocity-parsers",
];

fn class_path() -> String {
    JARS.map(|name| format!("/usr/share/java/{name}.jar")).join(":")
}

/// The folder's sources, compiled into `classes`.
fn compiled(folder: &str) -> (Project, Vec<PathBuf>) {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("testdata/junit").join(folder);
    let sources = folder.read_dir().unwrap().map(|it| it.unwrap().path()).collect_vec();
    let project = Project::with(&[]);
    let mut javac = project.command("javac");
    javac.args(["-J-XX:TieredStopAtLevel=1", "-g", "-d", "classes", "-cp", &class_path()]);
    Ran::of(javac.args(&sources)).shows(0, &[]);
    (project, sources)
}

/// How many tests JUnit passes, and how many it fails.
fn run_junit(project: &Project) -> [usize; 2] {
    let mut java = project.command("java");
    java.args(["-XX:TieredStopAtLevel=1", "-ea", "-cp", &format!("classes:{}", class_path())]);
    java.args(["org.junit.platform.console.ConsoleLauncher", "--scan-class-path", "classes"]);
    let ran = Ran::of(&mut java);
    ["tests successful", "tests failed"].map(|words| {
        let line = ran.stdout.lines().find(|it| it.contains(words));
        line.unwrap_or_else(|| panic!("{ran:?}"))
            .split_whitespace()
            .nth(1)
            .unwrap()
            .parse()
            .unwrap()
    })
}

/// Each line that ends in a comment has a result with that text, and no other line has one.
fn assert_reported(project: &Project, sources: &[PathBuf], can_fail: &str) {
    let options = format!("classes --class-path {} --all-entries --no-solver", class_path());
    let run = reports::sarif(project, &options);
    let mut results = run["results"].as_array().unwrap().clone();
    for source in sources {
        let (text, name) = (std::fs::read_to_string(source).unwrap(), source.file_name().unwrap());
        for (number, line) in (1..).zip(text.lines()) {
            let Some((_, expected)) = line.split_once("} // ") else { continue };
            let is_here = |result: &Value| {
                let place = &result["locations"][0]["physicalLocation"];
                Path::new(place["artifactLocation"]["uri"].as_str().unwrap()).ends_with(name)
                    && place["region"]["startLine"] == number
            };
            let at = results.iter().position(is_here);
            let result = results.remove(at.unwrap_or_else(|| panic!("{line}\n{results:#?}")));
            let text =
                result["message"]["text"].as_str().unwrap().replace("{{", "{").replace("}}", "}");
            assert!(text.contains(expected), "{line}\n{text}");
            assert_eq!(result["properties"]["canFail"], can_fail, "{line}");
        }
    }
    assert!(results.is_empty(), "{results:#?}");
}

#[test]
fn tests_that_pass_for_all_values_are_proven() {
    let (project, _) = compiled("proven");
    let check =
        |options| project.check(&format!("classes --class-path {} {options}", class_path()));
    let report = check("--all-entries");
    assert_eq!((facts(&report), &report["checks"]), ([true; 2], &serde_json::json!([])));
    assert_eq!(run_junit(&project), [14, 0]);
    assert_eq!(report["entries"].as_array().unwrap().len(), 13);
    assert!(report["assumptions"].to_string().contains("each test runs once, alone"));
    assert_eq!(check("--entry proven.FourTest")["entries"].as_array().unwrap().len(), 3);
    assert_eq!(check("--entry proven.FourTest.thrown")["entry"], "proven.FourTest.thrown");
}

#[test]
fn tests_that_junit_fails_are_violated() {
    let (project, sources) = compiled("failing");
    assert_reported(&project, &sources, "sat");
    assert_eq!(run_junit(&project), [0, 28]);
}

#[test]
fn tests_with_unmodelled_surroundings_get_no_verdict() {
    let (project, sources) = compiled("unknown");
    assert_reported(&project, &sources, "unknown");
    assert_eq!(run_junit(&project), [5, 0]);
}

#[test]
fn all_entries_are_those_of_the_inputs_and_a_proof_covers_each() {
    let other = FAULTY.replace("Main", "Other");
    let project = Project::with(&[("src/Main.java", SAFE), ("lib/Lib.java", "class Lib {}")]);
    project.write("dependency/Other.class", class_file(&other, "Other"));
    assert_eq!(facts(&project.check("src --class-path dependency --all-entries")), [true; 2]);
    let report = project.check("src dependency --all-entries");
    assert_eq!((facts(&report), &report["entry"]), ([false, true], &Value::Null));
    assert_eq!(report["violations"]["exception_free"]["entry"], "Other.main");
    assert!(
        project.run("check lib --all-entries").stderr.contains("no main method and no JUnit test")
    );
}
