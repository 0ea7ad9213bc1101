//! Generated classes with contracts against a real JVM: no call of a verified method may fail.
//!
//! `contracts.grammar` describes the classes, and `Client.java` uses them. The analyzer never sees
//! the client.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;
use std::process::Command;

use jprecheck::jvm;
use rayon::prelude::*;
use serde_json::Value;

use crate::{Tally, grammar, is_soak, setting};

const BATCH_SIZE: usize = 100;
/// The percentage of the methods that no run fails below which the test fails, so that it cannot
/// pass by verifying nothing.
const VERIFIED_FLOOR: usize = 45;

fn source_of(seed: u64) -> String {
    format!("package p{seed};\n{}\n", grammar::expand("Library", seed, &[]).join("\n"))
}

fn output_of(command: &mut Command) -> String {
    let output = command.output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

/// Compiles the classes into `out`, and returns the client's log.
fn compile_and_run(root: &Path, seeds: &[u64]) -> String {
    let jar = Path::new(env!("CARGO_MANIFEST_DIR")).join("contracts-api/jprecheck-contracts.jar");
    fs::write(root.join("Client.java"), include_str!("Client.java")).unwrap();
    seeds
        .iter()
        .for_each(|&it| fs::write(root.join(format!("P{it}.java")), source_of(it)).unwrap());
    let mut javac = jvm::tool("javac");
    javac.args(["-J-XX:TieredStopAtLevel=1", "-proc:none", "-g", "-d", "out", "-cp"]).arg(&jar);
    javac.arg("Client.java").args(seeds.iter().map(|it| format!("P{it}.java")));
    output_of(javac.current_dir(root));
    let mut java = jvm::tool("java");
    java.args(["-XX:TieredStopAtLevel=1", "-ea", "-cp"]);
    java.arg(std::env::join_paths([root.join("out"), jar]).unwrap()).arg("Client");
    output_of(java.args(seeds.iter().map(|it| format!("p{it}"))))
}

/// Each method with whether it is verified.
fn analyse(root: &Path, seed: u64) -> Vec<(String, bool)> {
    let (classes, package) = (root.join(seed.to_string()), format!("p{seed}"));
    fs::create_dir(&classes).unwrap();
    fs::rename(root.join("out").join(&package), classes.join(package)).unwrap();
    let mut command = Command::new(setting("TOOL", env!("CARGO_BIN_EXE_jprecheck").to_owned()));
    command.args(["contracts", "--format=json", "--stop-at-violation", "--timeout"]);
    // Without the solver all budgets are steps, so the floor does not depend on the machine's speed.
    let (timeout, solver_every) = if is_soak() { (2.0, 3) } else { (300.0, 0) };
    command.arg(setting("TIMEOUT", timeout).to_string()).arg(classes);
    let has_solver = seed.is_multiple_of(setting("SOLVER_EVERY", solver_every));
    command.args((!has_solver).then_some("--no-solver"));
    command.env("JPRECHECK_TEST_QUICK_SEARCH", "1");
    let output = String::from_utf8(command.output().unwrap().stdout).unwrap();
    assert!(
        !output.contains("internal error") && !output.contains("the solver failed"),
        "seed {seed}: {output}"
    );
    let report: Value = serde_json::from_str(&output).unwrap();
    let result = |it: &Value| {
        let [class, method] = ["class", "method"].map(|key| it[key].as_str().unwrap());
        (format!("{class}.{method}"), it["verified"] == true)
    };
    report["methods"].as_array().into_iter().flatten().map(result).collect()
}

/// Returns the seeds in which a verified method fails.
fn test_batch(seeds: &[u64], tally: &mut Tally) -> Vec<u64> {
    let folder = tempfile::tempdir().unwrap();
    let log = compile_and_run(folder.path(), seeds);
    let methods_that = |outcome: &str| -> BTreeSet<&str> {
        log.lines().filter_map(|it| it.strip_prefix(outcome)?.split(' ').next()).collect()
    };
    let (passed, failed) = (methods_that("passed "), methods_that("failed "));
    let results: Vec<_> = seeds.par_iter().map(|&seed| analyse(folder.path(), seed)).collect();
    let mut wrong = Vec::new();
    for (&seed, methods) in seeds.iter().zip(results) {
        for (method, is_verified) in methods {
            let has_failed = failed.contains(&*method);
            let only_passes = passed.contains(&*method) && !has_failed;
            tally.add("methods that a run fails", has_failed.into());
            tally.add("methods that only pass", only_passes.into());
            tally.add("of those verified", (only_passes && is_verified).into());
            if has_failed && is_verified {
                println!("seed {seed}: {method} is verified, but fails\n{}", source_of(seed));
                wrong.push(seed);
            }
        }
    }
    wrong
}

#[test]
fn no_client_breaks_a_verified_contract() {
    let first = setting("SEED", 1);
    let count = setting("COUNT", if is_soak() { 2_000 } else { 16 });
    let (seeds, mut tally) = (Vec::from_iter(first..first + count), Tally::default());
    let wrong: Vec<_> =
        seeds.chunks(BATCH_SIZE).flat_map(|it| test_batch(it, &mut tally)).collect();
    tally.0.iter().for_each(|(what, count)| println!("{count:>8} {what}"));
    assert!(wrong.is_empty(), "the analyzer gets these seeds wrong: {wrong:?}");
    if count >= 16 {
        assert!(tally.0["methods that a run fails"] > 0);
        assert!(tally.percent("of those verified", "methods that only pass") >= VERIFIED_FLOOR);
    }
}
