//! The built-in explorer on a real JVM, alone and with the real pre-check.

use crate::session::{PROVES, PROVES_NOTHING, Session};

const ASSERT: &str = "valid-assert";
const EXCEPTION: &str = "no-runtime-exception";

fn explore(task: &str, property: &str) -> Session {
    Session::task(task, property).options(&["--explorer-runs", "300", "--explorer-timeout", "300"])
}

#[test]
fn the_real_precheck_proves_a_safe_task() {
    for property in [ASSERT, EXCEPTION] {
        let answer = explore("squares", property).run();
        answer.expect("SAFE", "proven", &[]);
        assert_eq!(answer.stats["property_precheck"]["version"], env!("CARGO_PKG_VERSION"));
        assert!(answer.log().contains("no violation in 1 run"));
    }
}

#[test]
fn exploration_alone_is_never_safe() {
    let answer = explore("squares", ASSERT).options(&["--no-property-precheck"]).run();
    answer.expect("UNKNOWN", "disabled", &[]);
    assert!(answer.log().contains("no violation in 301 runs"));
}

#[test]
fn round_zero_contradicts_a_wrong_proof() {
    for (task, property) in [("swallowed", ASSERT), ("initializer", EXCEPTION)] {
        let answer = explore(task, property).precheck(PROVES).run();
        answer.expect("UNKNOWN", "proven", &["precheck_contradiction"]);
    }
}

#[test]
fn the_explorer_waits_for_the_threads() {
    let session = explore("late_thread", EXCEPTION).options(&["--no-property-precheck"]);
    session.run().expect("VIOLATION", "disabled", &[]);
}

#[test]
fn only_the_asked_property_is_violated() {
    for task in ["swallowed", "initializer"] {
        explore(task, EXCEPTION).precheck(PROVES_NOTHING).run().expect(
            "UNKNOWN",
            "not_proven",
            &[],
        );
    }
}

#[test]
fn a_suggestion_counts_only_if_the_jvm_confirms_it() {
    for (input, verdict) in [(987654321, "VIOLATION"), (5, "UNKNOWN")] {
        let script =
            format!(r#"echo '{{"violations": {{"exception_free": {{"inputs": [{input}]}}}}}}'"#);
        explore("needle", EXCEPTION).precheck(&script).run().expect(verdict, "not_proven", &[]);
    }
    explore("needle", EXCEPTION).run().expect("VIOLATION", "not_proven", &[]);
}

#[test]
fn a_boundary_value_becomes_a_witness() {
    let session =
        explore("overflow", ASSERT).options(&["--no-property-precheck", "--witness", "w"]);
    session.run().expect("VIOLATION", "disabled", &[]);
    let witness = session.read("w");
    let values = |key: &str| -> Vec<String> {
        let tag = format!("<data key=\"{key}\">");
        witness.split(&tag).skip(1).map(|rest| rest.split('<').next().unwrap().to_owned()).collect()
    };
    assert_eq!(values("witness-type"), ["violation_witness"]);
    assert_eq!(values("startline"), ["6", "7", "8"]);
    assert_eq!(values("originfile"), ["Main.java"; 3]);
    assert!(values("assumption")[0].starts_with("value.equals("));
    assert_eq!(values("assumption")[2], "value = 2147483647;");
    assert_eq!(values("programhash")[0].len(), 64);
}

#[test]
fn a_missing_jdk_is_an_explorer_failure() {
    let session = Session::new().options(&["--no-property-precheck"]);
    let output = session.command().env("PATH", "").env_remove("JAVA_HOME").output().unwrap();
    let answer = session.answer(output);
    answer.expect("UNKNOWN", "disabled", &["explorer_failed"]);
    assert!(answer.log().contains("JAVA_HOME"));
}
