//! Each way for the pre-check to fail proves nothing, and bad input gets no verdict.

use std::fs;

use crate::session::{PROVES, Session};

#[track_caller]
fn expect_exploration(session: Session, status: &str) {
    let session = session.explorer("echo == ERROR");
    session.run().expect("VIOLATION", status, &[]);
    assert_eq!(session.read("rounds"), "all\n");
}

#[test]
fn a_missing_or_unusable_executable_fails() {
    for command in ["./absent", "./classes"] {
        expect_exploration(Session::new().options(&["--precheck-command", command]), "failed");
    }
}

#[test]
fn a_crash_fails_even_after_a_proof() {
    for ending in ["kill -KILL $$", "exit 2", "exit 101"] {
        expect_exploration(Session::new().precheck(&format!("{PROVES}; {ending}")), "failed");
    }
}

#[test]
fn unparsable_output_fails() {
    let (not_last, on_stderr) = (format!("{PROVES}; echo done"), format!("{PROVES} >&2"));
    let truncated = r#"echo '{"assertion_free": true'"#;
    for script in
        ["true", "echo true", "echo '[true]'", "printf '\\377'", truncated, &not_last, &on_stderr]
    {
        expect_exploration(Session::new().precheck(script), "failed");
    }
}

#[test]
fn only_a_literal_true_for_the_property_proves() {
    for value in ["\"true\"", "1", "null", "[true]", "false"] {
        let script = format!(r#"echo '{{"exception_free": true, "assertion_free": {value}}}'"#);
        expect_exploration(Session::new().precheck(&script), "not_proven");
    }
}

#[test]
fn a_hang_times_out_even_after_a_proof() {
    for script in ["sleep 1000", "exec >&- 2>&-; sleep 1000", "yes", "cat /dev/zero >&2"] {
        let session = Session::new().precheck(&format!("{PROVES}; {script}"));
        expect_exploration(session.options(&["--precheck-timeout", "0.2"]), "timeout");
    }
}

#[test]
fn bad_input_gets_status_two_and_its_cause() {
    let session = Session::new().property("broken.prp".into());
    for content in [None, Some("CHECK(")] {
        content.inspect(|content| fs::write(session.path("broken.prp"), content).unwrap());
        let answer = session.run();
        assert_eq!(answer.output.status.code(), Some(2));
        assert!(answer.output.stdout.is_empty());
        assert!(answer.log().contains("broken.prp"));
        assert_eq!(answer.errors(), ["bad_input"]);
    }
    let session = session.options(&["--stats", "broken.prp"]);
    assert_eq!(session.run().output.status.code(), Some(2));
    assert_eq!(session.read("broken.prp"), "CHECK(");
}
