//! No descendant outlives the driver, blocks it or fills its memory.

use std::process::{Command, Stdio};
use std::time::Duration;

use crate::session::{PROVES, Session};

/// Starts two sleepers that hold the pipes open, one of them in a session of its own.
const LEAVE_SLEEPERS: &str = "sleep 1000 & echo $! >> sleepers; \
    setsid sh -c 'echo $$ >> sleepers; touch ready; exec sleep 1000' & \
    until [ -e ready ]; do sleep 0.01; done";

fn signal(id: &str, name: &str) -> bool {
    let mut shell = Command::new("sh");
    shell.args(["-c", "kill -s \"$0\" \"$1\"", name, id]).stderr(Stdio::null());
    shell.status().unwrap().success()
}

#[track_caller]
fn expect_no_sleeper(session: &Session) {
    let sleepers = session.read("sleepers");
    assert_eq!(sleepers.lines().filter(|id| signal(id, "0")).count(), 0, "{sleepers}");
}

#[test]
fn a_child_that_leaves_its_pipes_open_blocks_nothing() {
    let session = Session::new().precheck(&format!("{LEAVE_SLEEPERS}; rm ready; {PROVES}"));
    let session = session.explorer(LEAVE_SLEEPERS);
    session.run().expect("SAFE", "proven", &[]);
    assert_eq!(session.read("sleepers").lines().count(), 4);
    expect_no_sleeper(&session);
}

#[test]
fn a_timeout_ends_every_descendant() {
    let hang = format!("trap '' TERM; {LEAVE_SLEEPERS}; rm ready; wait");
    let session = Session::new().precheck(&hang).explorer(&hang);
    let session = session.options(&["--precheck-timeout", "1", "--explorer-timeout", "1"]);
    session.run().expect("UNKNOWN", "timeout", &["explorer_timeout"]);
    expect_no_sleeper(&session);
}

#[test]
fn a_signal_ends_every_descendant_and_gives_no_verdict() {
    let hang = format!("{LEAVE_SLEEPERS}; wait");
    for (name, status) in [("INT", 130), ("TERM", 143)] {
        for session in
            [Session::new().precheck(&hang), Session::new().precheck(PROVES).explorer(&hang)]
        {
            let mut driver =
                session.command().stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
            while !session.path("ready").exists() && driver.try_wait().unwrap().is_none() {
                std::thread::sleep(Duration::from_millis(10));
            }
            assert!(signal(&driver.id().to_string(), name));
            let answer = session.answer(driver.wait_with_output().unwrap());
            assert_eq!(answer.output.status.code(), Some(status));
            assert!(answer.output.stdout.is_empty());
            assert_eq!(answer.stats["verdict"], "UNKNOWN");
            assert_eq!(answer.errors(), ["interrupted"]);
            expect_no_sleeper(&session);
        }
    }
}

#[test]
fn a_flood_of_output_does_not_fill_memory() {
    let flood = "head -c 300000000 /dev/zero; echo";
    let session = Session::new().precheck(&format!("{flood}; {PROVES}"));
    let session = session.explorer(&format!("{flood}; grep VmHWM /proc/$PPID/status > peak"));
    session.run().expect("SAFE", "proven", &[]);
    let kibibytes: u32 = session.read("peak").split_whitespace().nth(1).unwrap().parse().unwrap();
    assert!(kibibytes < 150_000, "{kibibytes} KiB");
}
