//! Ends the processes that left their process group, such as a daemon that a child started.
//!
//! Linux hands orphans to the nearest subreaper, so every descendant becomes a child in the end.
//! Elsewhere only the groups are killed.

use std::fs;

use rustix::process::{self, Pid, Signal, WaitOptions};

pub fn adopt_orphans() {
    #[cfg(target_os = "linux")]
    let _ = process::set_child_subreaper(Some(process::getpid()));
}

/// Kills and reaps every descendant. No subprocess may be in use.
pub fn end_all() {
    while process::wait(WaitOptions::NOHANG).is_ok() {
        let processes = fs::read_dir("/proc").into_iter().flatten().flatten();
        let killed: Vec<_> = processes
            .filter_map(|entry| Pid::from_raw(entry.file_name().to_str()?.parse().ok()?))
            .filter(|&id| parent_of(id) == Some(std::process::id()))
            // A child's id is not reused before we reap it.
            .filter(|&child| process::kill_process(child, Signal::KILL).is_ok())
            .collect();
        if killed.is_empty() {
            return;
        }
        for child in killed {
            let _ = process::waitpid(Some(child), WaitOptions::empty());
        }
    }
}

fn parent_of(id: Pid) -> Option<u32> {
    let stat = fs::read(format!("/proc/{}/stat", id.as_raw_nonzero())).ok()?;
    // "ID (NAME) STATE PARENT ...", where NAME may hold anything: proc(5).
    String::from_utf8_lossy(&stat).rsplit_once(')')?.1.split_whitespace().nth(1)?.parse().ok()
}
