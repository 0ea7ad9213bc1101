//! Every row of the verdict table, and what the subprocesses are told.

use std::fs;

use serde_json::json;

use crate::session::{PROVES, PROVES_NOTHING, Session, testdata};

const ANSWERS: [(&str, &str); 6] = [
    ("echo '[VERDICT x] == OK'", "SAFE"),
    ("echo '[VERDICT x] == ERROR'", "VIOLATION"),
    ("echo '[VERDICT x] == DONT-KNOW'", "UNKNOWN"),
    ("echo 'NOT OK'; echo '== OK, perhaps'", "UNKNOWN"),
    ("printf '== OK\\n== ERROR\\r\\n'; head -c 5000000 /dev/zero", "VIOLATION"),
    ("printf '\\377 == ERROR\\n== OK'", "SAFE"),
];

#[test]
fn a_proof_stands_unless_round_zero_violates_it() {
    for (explorer, answer) in ANSWERS {
        let session =
            Session::new().precheck(PROVES).explorer(explorer).options(&["--witness", "w"]);
        if answer == "VIOLATION" {
            session.run().expect("UNKNOWN", "proven", &["precheck_contradiction"]);
        } else {
            session.run().expect("SAFE", "proven", &[]);
        }
        assert_eq!(session.read("rounds"), "0\n");
        assert!(!session.path("w").exists());
    }
}

#[test]
fn a_proof_stands_when_round_zero_crashes_or_times_out() {
    let proven = || Session::new().precheck(PROVES);
    proven().explorer("kill -KILL $$").run().expect("SAFE", "proven", &["explorer_failed"]);
    let slow = proven().explorer("sleep 1000").options(&["--explorer-timeout", "0.2"]);
    slow.run().expect("SAFE", "proven", &["explorer_timeout"]);
}

#[test]
fn without_a_proof_the_explorer_decides() {
    for (explorer, answer) in ANSWERS {
        let unproven = Session::new().precheck(PROVES_NOTHING).explorer(explorer);
        unproven.run().expect(answer, "not_proven", &[]);
        assert_eq!(unproven.read("rounds"), "all\n");

        let disabled = Session::new().precheck("touch ran").explorer(explorer);
        let disabled = disabled.options(&["--no-property-precheck"]);
        disabled.run().expect(answer, "disabled", &[]);
        assert_eq!(disabled.read("rounds"), "all\n");
        assert!(!disabled.path("ran").exists());
    }
}

#[test]
fn stats_are_written_when_the_explorer_fails() {
    let answer = Session::new().precheck(PROVES_NOTHING).explorer("no-such-explorer").run();
    answer.expect("UNKNOWN", "not_proven", &["explorer_failed"]);
    assert!(answer.log().contains("no-such-explorer"));
}

#[test]
fn the_stats_file_has_the_shape_of_swat() {
    let mut stats = Session::new().precheck(PROVES).explorer("true").run().stats;
    assert!(stats["property_precheck"]["duration_s"].take().is_f64());
    let precheck = json!({"enabled": true, "status": "proven", "proven": true, "reason": "holds", "duration_s": null, "version": "7"});
    let expected = json!({"property": "valid-assert.prp", "verdict": "SAFE", "property_precheck": precheck, "execution_errors": []});
    assert_eq!(stats, expected);
}

#[test]
fn subprocesses_get_the_question() {
    let session = Session::new().precheck("printf '%s\\n' \"$@\" > arguments");
    let session =
        session.explorer("printf '%s\\n' \"$JPRECHECK_PROPERTY\" \"$JPRECHECK_CLASSPATH\" > told");
    session.run().expect("UNKNOWN", "failed", &[]);
    let classes = session.path("classes").canonicalize().unwrap();
    let told =
        format!("{}\n{}\n", testdata("properties/valid-assert.prp").display(), classes.display());
    let options = "check --format json --stop-at-violation --timeout 58 --property ";
    assert_eq!(session.read("arguments"), options.replace(' ', "\n") + &told);
    assert_eq!(session.read("told"), told);
}

#[test]
fn an_explorer_command_may_write_the_witness() {
    let session = Session::new().options(&["--no-property-precheck", "--witness", "w"]);
    let session = session.explorer("echo mine > \"$JPRECHECK_WITNESS\"; echo == ERROR");
    session.run().expect("VIOLATION", "disabled", &[]);
    assert_eq!(session.read("w"), "mine\n");
}

#[test]
fn a_foreign_property_is_left_to_the_explorer() {
    let session =
        Session::new().precheck(PROVES).explorer("echo == ERROR").property("p.prp".into());
    fs::write(session.path("p.prp"), "CHECK( init(Main.main()), LTL(G !deadlock) )").unwrap();
    session.run().expect("VIOLATION", "disabled", &[]);
}
