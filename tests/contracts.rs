//! Runs `jprecheck contracts` on each example of testdata/contracts and on its faulty twin.
//!
//! Every method of an example is verified. In its twin, each line that ends in `// twin: CODE` is
//! that code, and exactly the methods of the `// twin fails: CLASS.METHOD: TEXT` lines are not
//! verified, each with the text in its reason. The statements of each `// twin throws: CODE` line
//! end well on a JVM with the example, and throw with its twin. `JPRECHECK_EXAMPLES` selects examples by name.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::process::Command;

use jprecheck::for_tests::{Compilation, Source, compile_all};
use rayon::prelude::*;
use serde_json::Value;

const JAR: &str = "contracts-api/jprecheck-contracts.jar";

struct Case {
    title: String,
    job: Compilation,
    failures: BTreeMap<String, String>,
}

fn in_project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

fn cases_of(path: PathBuf, appendix: &str) -> [Case; 2] {
    let text = std::fs::read_to_string(&path).unwrap() + appendix;
    let lines = text.lines().map(|line| line.split_once("// twin:").map_or(line, |parts| parts.1));
    let twin = lines.collect::<Vec<_>>().join("\n");
    let failures: BTreeMap<_, _> = (text.lines())
        .filter_map(|line| line.strip_prefix("// twin fails: ")?.split_once(": "))
        .map(|(method, reason)| (method.to_owned(), reason.to_owned()))
        .collect();
    assert!(!failures.is_empty(), "{} has no twin", path.display());
    [("", text, BTreeMap::new()), (" (twin)", twin, failures)].map(|(suffix, text, failures)| {
        Case {
            title: format!("{}{suffix}", path.file_stem().unwrap().display()),
            job: Compilation::new(vec![Source { path: path.clone(), text }], Vec::new(), None)
                .unwrap(),
            failures,
        }
    })
}

/// The exit status and the report.
fn contracts(input: &Path) -> (Option<i32>, Value) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_jprecheck"));
    // The thorough search would spend its whole budget on each twin that no run can confirm.
    command.env("JPRECHECK_TEST_QUICK_SEARCH", "1");
    let output = command.args(["contracts", "--format=json", "--timeout=120"]).arg(input);
    let output = output.output().unwrap();
    (output.status.code(), serde_json::from_slice(&output.stdout).unwrap())
}

fn mismatch(case: &Case) -> Option<String> {
    let (status, report) = contracts(case.job.output());
    let methods = report["methods"].as_array().map_or(&[][..], Vec::as_slice);
    let text = |method: &Value, key: &str| method[key].as_str().unwrap().to_owned();
    let failed: BTreeMap<_, _> = (methods.iter().filter(|method| method["verified"] != true))
        .map(|it| (format!("{}.{}", text(it, "class"), text(it, "method")), text(it, "reason")))
        .collect();
    let is_right = status == Some(i32::from(!case.failures.is_empty()))
        && failed.keys().eq(case.failures.keys())
        && failed.values().zip(case.failures.values()).all(|(reason, part)| reason.contains(part));
    (!is_right)
        .then(|| format!("{}: status {status:?}, {failed:?}, {}", case.title, report["reason"]))
}

fn examples() -> Vec<PathBuf> {
    let files = std::fs::read_dir(in_project("testdata/contracts")).unwrap();
    let mut paths: Vec<_> = files.map(|file| file.unwrap().path()).collect();
    assert!(paths.len() >= 60);
    if let Ok(names) = std::env::var("JPRECHECK_EXAMPLES") {
        paths.retain(|path| names.split(',').any(|it| path.file_stem().unwrap() == it));
    }
    paths
}

#[test]
fn examples_are_verified_and_their_twins_are_not() {
    let cases: Vec<_> = examples().into_iter().flat_map(|path| cases_of(path, "")).collect();
    let jobs: Vec<_> = cases.iter().map(|case| &case.job).collect();
    assert_eq!(compile_all(&jobs, None, &|| {}).unwrap(), [].into());
    let mismatches: Vec<_> = cases.par_iter().filter_map(mismatch).collect();
    assert!(mismatches.is_empty(), "{}", mismatches.join("\n"));
}

#[test]
fn a_jvm_confirms_the_faults_of_twins() {
    let mut runs = Vec::new();
    for path in examples() {
        let text = std::fs::read_to_string(&path).unwrap();
        let calls = text.lines().filter_map(|line| line.strip_prefix("// twin throws: "));
        let cases = (0..).zip(calls).map(|(at, code)| format!("case {at}: {{ {code} break; }}"));
        let cases: Vec<_> = cases.collect();
        let caller = format!(
            "\nclass Caller {{ public static void main(String[] args) throws Throwable {{
               switch (Integer.parseInt(args[0])) {{ {} }} }} }}",
            cases.concat()
        );
        if !cases.is_empty() {
            runs.extend(cases_of(path, &caller).map(|case| (case, cases.len())));
        }
    }
    let jobs: Vec<_> = runs.iter().map(|(case, _)| &case.job).collect();
    assert_eq!(compile_all(&jobs, None, &|| {}).unwrap(), [].into());
    for (case, count) in &runs {
        let class_path = std::env::join_paths([case.job.output(), &in_project(JAR)]).unwrap();
        for number in (0..*count).map(|it| it.to_string()) {
            let mut java = Command::new("java");
            let run = java.arg("-cp").arg(&class_path).args(["Caller", &number]).output().unwrap();
            let errors = String::from_utf8_lossy(&run.stderr);
            let throws = errors.starts_with("Exception in thread");
            assert_eq!(throws, !case.failures.is_empty(), "{} {number}: {errors}", case.title);
        }
    }
}

#[test]
fn an_assumption_is_listed_wherever_it_stands() {
    let text = "import org.jprecheck.*;
        class Hidden {
          static { Contract.assume(Math.abs(1) > 0); }
          private int x;
          private boolean isFine() { Contract.assume(x > 0); return x > 0; }
          void classInvariant() { Contract.invariant(isFine()); }
          public int hashCode() { Contract.assume(x < 9); return x; }
        }";
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("Hidden.java"), text).unwrap();
    let listed = contracts(&folder.path().join("Hidden.java")).1["assumptions"].to_string();
    assert!(
        [3, 5, 7].iter().all(|line| listed.contains(&format!("Hidden.java:{line} "))),
        "{listed}"
    );
}

#[test]
fn a_contradiction_is_reported_as_its_core() {
    let [_, twin] = cases_of(in_project("testdata/contracts/Contradiction.java"), "");
    assert_eq!(compile_all(&[&twin.job], None, &|| {}).unwrap(), [].into());
    let site = |line: u32| serde_json::json!({"file": "Contradiction.java", "line": line});
    let expected = serde_json::json!([{"sites": [site(8), site(10)]}]);
    assert_eq!(contracts(twin.job.output()).1["contradictions"], expected);
}

#[test]
fn an_input_without_a_marked_method_is_bad_input() {
    let (status, report) = contracts(&in_project(JAR));
    assert_eq!(status, Some(2));
    assert_eq!(report["reason"], "no method is marked with @org.jprecheck.Verify");
}

#[test]
fn classes_compiled_against_the_jar_are_checked_with_and_without_a_jvm() {
    let text = "import org.jprecheck.*;
        public class Half {
          @Verify static int of(int x) { Contract.precondition(x > 0); return 8 / x; }
          public static void main(String[] args) { of(Contract.old(args.length)); }
        }";
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("Half.java"), text).unwrap();
    let class_path = std::env::join_paths([folder.path(), &in_project(JAR)]).unwrap();
    let run = |tool: &str, args: &[&str]| {
        let mut command = Command::new(tool);
        command.current_dir(&folder).arg("-cp").arg(&class_path).args(args).output().unwrap()
    };
    assert!(run("javac", &["Half.java"]).status.success());
    assert!(run("java", &["Half", "one"]).status.success());
    let failed = String::from_utf8(run("java", &["Half"]).stderr).unwrap();
    assert!(failed.contains("AssertionError: precondition"), "{failed}");
    assert_eq!(contracts(folder.path()).0, Some(0));
}

#[test]
fn the_jar_has_the_members_of_the_sources() {
    let folder = tempfile::tempdir().unwrap();
    let rebuilt = folder.path().join("rebuilt.jar");
    let script = Command::new(in_project("contracts-api/build.sh")).arg(&rebuilt).status();
    assert!(script.unwrap().success());
    let [shipped, rebuilt] = [in_project(JAR), rebuilt].map(|jar| {
        let mut javap = Command::new("javap");
        javap
            .args(["-p", "-l", "-cp"])
            .arg(jar)
            .args(["org.jprecheck.Contract", "org.jprecheck.Verify"]);
        String::from_utf8(javap.output().unwrap().stdout).unwrap()
    });
    assert!(shipped.contains("precondition(boolean)"));
    assert_eq!(shipped, rebuilt);
}
