//! Bytecode that javac does not write, assembled from `testdata/bytecode`.
//!
//! Each file's header says how a JVM ends the run (`returns` or the class thrown), our verdict on
//! `exception_free` (`proven`, `unproven`, or `invalid` if it must not verify), and, if not the
//! assembler's, the class-file version.

use std::fs;
use std::time::{Duration, Instant};

use super::*;
use crate::ground::verdicts::{Goal, Property};
use crate::program::bytecode::verify;

const MAJOR_VERSION: std::ops::Range<usize> = 6..8;

fn header<'a>(source: &'a str, key: &str) -> Option<&'a str> {
    source.lines().find_map(|line| line.strip_prefix("; ")?.strip_prefix(key)?.strip_prefix(": "))
}

fn assemble(file: &Path, version: Option<&str>) -> tempfile::TempDir {
    let classes = tempfile::tempdir().unwrap();
    run(Command::new("jasmin").arg("-d").arg(classes.path()).arg(file));
    if let Some(version) = version {
        let path = classes.path().join("Main.class");
        let mut bytes = fs::read(&path).unwrap();
        bytes[MAJOR_VERSION].copy_from_slice(&version.parse::<u16>().unwrap().to_be_bytes());
        fs::write(path, bytes).unwrap();
    }
    classes
}

fn verdict(p: &Program) -> &'static str {
    let goal = Goal {
        properties: vec![Property::ExceptionFree],
        enable_assertions: true,
        stop_at_violation: true,
        use_solver: false,
        varies_surroundings: false,
        deadline: Instant::now() + Duration::from_secs(600),
        explain: None,
    };
    let is_valid = methods(p, "Main").into_iter().all(|method| verify(p, method).is_ok());
    match (is_valid, crate::engines::stages::verify(p, &goal).proves(Property::ExceptionFree)) {
        (_, true) => "proven",
        (true, false) => "unproven",
        (false, false) => "invalid",
    }
}

#[test]
fn fixtures_get_their_verdicts() {
    let files = fs::read_dir(testdata("bytecode")).unwrap().map(|entry| entry.unwrap().path());
    let files: Vec<_> = files.collect();
    assert!(!files.is_empty());
    let mut surprises = Vec::new();
    for file in files {
        let source = fs::read_to_string(&file).unwrap();
        let classes = assemble(&file, header(&source, "version"));
        let ran = java().arg("-cp").arg(classes.path()).arg("Main").output().unwrap();
        let errors = String::from_utf8_lossy(&ran.stderr);
        let as_stated = match header(&source, "jvm").unwrap() {
            "returns" => ran.status.success(),
            thrown => errors.contains(thrown),
        };
        let verdict = verdict(&load(vec![classes.path().to_owned()], "Main").unwrap());
        if !as_stated || header(&source, "verdict") != Some(verdict) {
            surprises.push(format!("{}: {verdict}; the JVM says: {errors}", file.display()));
        }
    }
    assert!(surprises.is_empty(), "{}", surprises.join("\n"));
}
