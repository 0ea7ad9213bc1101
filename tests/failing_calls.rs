//! The failing calls of `throws`, on the library in `testdata/executor/library`.
//!
//! Each call must compile, and throw on a JVM what and where the report says. A line of the library
//! that ends in `// shown` must have a call without null, one in `// shown with null` any call, and
//! one in `// never` none.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/testdata/executor/library");

#[derive(Debug, PartialEq)]
struct Call {
    method: String,
    thrown: String,
    /// `FILE:LINE`
    place: String,
    java: String,
}

fn output_of(command: &mut Command) -> String {
    let output = command.output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

fn compile(sources: &[PathBuf], class_path: &Path) -> TempDir {
    let classes = tempfile::tempdir().unwrap();
    let mut javac = Command::new("javac");
    javac.args(["-J-XX:TieredStopAtLevel=1", "-nowarn", "--release", "8", "-cp"]).arg(class_path);
    output_of(javac.arg("-d").arg(classes.path()).args(sources));
    classes
}

fn calls_for(library: &Path, threads: &str, options: &[&str]) -> Vec<Call> {
    let mut throws = Command::new(env!("CARGO_BIN_EXE_jprecheck"));
    throws.args(["throws", "--format=json", "--no-cache", "--no-solver", "--timeout=600"]);
    let output = throws.args(options).arg(library).env("RAYON_NUM_THREADS", threads).output();
    let report: Value = serde_json::from_slice(&output.unwrap().stdout).unwrap();
    let text = |value: &Value| value.as_str().unwrap().to_owned();
    let mut calls = Vec::new();
    for method in report["methods"].as_array().unwrap() {
        for throw in method["throws"].as_array().unwrap().iter().filter(|it| it["call"].is_string())
        {
            calls.push(Call {
                method: text(&method["method"]),
                thrown: text(&throw["thrown"]),
                place: format!("{}:{}", text(&throw["file"]), throw["line"]),
                java: text(&throw["call"]),
            });
        }
    }
    calls
}

fn assert_a_jvm_agrees(library: &Path, calls: &[Call]) {
    let folder = tempfile::tempdir().unwrap();
    let classes = calls.iter().enumerate().map(|(number, call)| {
        let method = format!("public static void run() throws Throwable {{\n{}\n}}", call.java);
        format!("class Call{number} {{ public static class Code {{ {method} }} }}\n")
    });
    let source = folder.path().join("Calls.java");
    fs::write(&source, classes.collect::<String>()).unwrap();
    let client = compile(&[source, Path::new(FOLDER).join("Run.java")], library);
    let mut java = Command::new("java");
    java.args(["-XX:TieredStopAtLevel=1", "-cp"]).arg(client.path()).arg("Run");
    let seen = output_of(java.arg(client.path()).arg(library).arg(calls.len().to_string()));
    assert_eq!(seen.lines().count(), calls.len());
    for (Call { method, thrown, place, java }, seen) in calls.iter().zip(seen.lines()) {
        assert_eq!(seen, format!("{thrown} {place} {method}"), "{java}");
    }
}

/// The marked lines that have the wrong calls.
fn unmet_marks(source: &Path, calls: &[Call]) -> Vec<String> {
    let (file, text) = (source.file_name().unwrap().display(), fs::read_to_string(source).unwrap());
    let lines = text.lines().zip(1..).filter_map(|(line, number)| {
        let place = format!("{file}:{number}");
        let found: Vec<_> = calls.iter().filter(|it| it.place == place).collect();
        let is_met = match line.rsplit_once("; // ")?.1 {
            "shown" => found.iter().any(|it| !it.java.contains("null")),
            "shown with null" => !found.is_empty(),
            "never" => found.is_empty(),
            other => panic!("{place} has the unknown mark {other}"),
        };
        (!is_met).then(|| format!("{place}: {} {found:?}", line.trim()))
    });
    lines.collect()
}

#[test]
fn calls_are_found_and_fail_on_a_jvm() {
    let files = Path::new(FOLDER).join("shop").read_dir().unwrap();
    let sources: Vec<_> = files.map(|file| file.unwrap().path()).collect();
    let library = compile(&sources, Path::new(FOLDER));
    let calls = calls_for(library.path(), "1", &[]);
    assert_a_jvm_agrees(library.path(), &calls);
    let unmet: Vec<_> = sources.iter().flat_map(|source| unmet_marks(source, &calls)).collect();
    assert!(unmet.is_empty(), "{unmet:#?}");
    let plainest = "shop.Values.middle(\"a\", 1, Integer.MAX_VALUE);";
    assert!(calls.iter().any(|it| it.java == plainest), "{calls:#?}");

    // No search depends on those that ran before it, or beside it.
    assert_eq!(calls_for(library.path(), "4", &[]), calls);
    let alone = calls_for(library.path(), "1", &["--only", "shop.Traps$Setting"]);
    assert!(!alone.is_empty() && alone.iter().all(|it| calls.contains(it)), "{alone:#?}");
}
