//! Verdicts beside unknown code, on the programs in `testdata/unknown`.
//!
//! A line `//// NAME WORD...` begins a program. Each runs on a JVM, and is then analysed:
//!
//! | word | meaning |
//! |---|---|
//! | `hidden` | the analyzer is not given the class `Hidden` |
//! | `trusted` | it is given `--trust Hidden` |
//! | `solved` | the solver may run |
//! | `--OPTION` | it is given that option |
//! | `safe` | both facts must be proven |
//!
//! A line that ends in `// fails` must fail on the JVM and keep a check open. One that ends in
//! `// proven` must have checks, and all but its uses of unknown code must pass.

use std::path::Path;
use std::process::Command;

use jprecheck::for_tests::{Compilation, Source, compile_all};
use rayon::prelude::*;
use serde_json::Value;

struct Program {
    words: Vec<String>,
    text: String,
    compiled: Compilation,
}

impl Program {
    fn is(&self, word: &str) -> bool {
        self.words.iter().any(|it| it == word)
    }

    fn lines(&self, mark: &str) -> Vec<usize> {
        let lines = self.text.lines().zip(1..);
        lines.filter(|(line, _)| line.ends_with(mark)).map(|(_, number)| number).collect()
    }

    fn faults(&self) -> Vec<String> {
        let classes = tempfile::tempdir().unwrap();
        for file in self.compiled.output().read_dir().unwrap().map(Result::unwrap) {
            if !(self.is("hidden") && file.file_name().to_string_lossy().starts_with("Hidden")) {
                std::fs::copy(file.path(), classes.path().join(file.file_name())).unwrap();
            }
        }
        let mut java = Command::new("java");
        java.args(["-ea", "-Xshare:auto", "-XX:TieredStopAtLevel=1", "-cp"]);
        let trace = java.arg(self.compiled.output()).arg("Main").output().unwrap().stderr;
        let trace = String::from_utf8_lossy(&trace);

        let mut check = Command::new(env!("CARGO_BIN_EXE_jprecheck"));
        check.args(["check", "--format=json", "--all-checks", "--timeout=40", "--jdk=17"]);
        check.args(self.is("trusted").then_some("--trust=Hidden"));
        check.args(self.words.iter().filter(|word| word.starts_with("--")));
        check.args((!self.is("solved")).then_some("--no-solver"));
        let output = check.arg(classes.path()).output().unwrap();
        let report: Value = serde_json::from_slice(&output.stdout).unwrap();
        let checks_at = |line: usize| {
            let checks = report["checks"].as_array().unwrap().iter();
            checks.filter(move |it| it["line"] == line).collect::<Vec<_>>()
        };
        let is_open = |check: &&Value| check["can_fail"] != "unsat";

        let mut faults = Vec::new();
        let failing = self.lines("// fails");
        if failing.is_empty() && trace.contains("\tat ") {
            faults.push(format!("it fails on a JVM: {trace}"));
        }
        for &line in &failing {
            if !trace.contains(&format!("(Main.java:{line})")) {
                faults.push(format!("line {line} does not fail on a JVM: {trace}"));
            }
            if !checks_at(line).iter().any(is_open) {
                faults.push(format!("WRONG PROOF of line {line}"));
            }
        }
        for line in self.lines("// proven") {
            let mut checks = checks_at(line);
            checks.retain(|it| it["kind"] != "open_world");
            if checks.is_empty() || checks.iter().any(is_open) {
                faults.push(format!("line {line} is not proven: {checks:?}"));
            }
        }
        let is_safe = report["exception_free"] == true && report["assertion_free"] == true;
        if is_safe != self.is("safe") {
            faults.push(format!("safe is {is_safe}: {}", report["reason"]));
        }
        if report["checks"].as_array().unwrap().iter().any(|it| it["kind"] == "limit") {
            faults.push(format!("it is unfinished: {}", report["reason"]));
        }
        faults.iter().map(|fault| format!("{}: {fault}", self.words[0])).collect()
    }
}

#[test]
fn no_check_that_fails_beside_unknown_code_is_proven() {
    let mut programs = Vec::new();
    let wanted = std::env::var("PROGRAMS").unwrap_or_default();
    for file in Path::new(env!("CARGO_MANIFEST_DIR")).join("testdata/unknown").read_dir().unwrap() {
        let all = std::fs::read_to_string(file.unwrap().path()).unwrap();
        for section in all.split("//// ").skip(1).filter(|it| it.starts_with(&wanted)) {
            let (header, text) = section.split_once('\n').unwrap();
            let words: Vec<String> = header.split(' ').map(Into::into).collect();
            let source = Source { path: Path::new(&words[0]).join("Main.java"), text: text.into() };
            let compiled = Compilation::new(vec![source], Vec::new(), Some(17)).unwrap();
            programs.push(Program { words, text: text.into(), compiled });
        }
    }
    let jobs: Vec<_> = programs.iter().map(|it| &it.compiled).collect();
    assert_eq!(compile_all(&jobs, None, &|| {}).unwrap(), [].into());
    let faults: Vec<_> = programs.par_iter().flat_map(Program::faults).collect();
    assert!(!programs.is_empty() && faults.is_empty(), "{}", faults.join("\n"));
}
