//! Ends the processes that left their process group, such as a daemon that a child started.
//!
//! Linux hands orphans to the nearest subreaper, so every descendant becomes a child in the end.
//! Elsewhere only the groups are killed.

use std::fs;

pub fn adopt_orphans() {
    #[cfg(target_os = "linux")]
    // SAFETY: a plain system call.
    unsafe {
        libc::prctl(libc::PR_SET_CHILD_SUBREAPER, 1);
    }
}

/// Kills and reaps every descendant. No subprocess may be in use.
pub fn end_all() {
    // SAFETY (both calls): `waitpid` accepts a null status.
    while unsafe { libc::waitpid(-1, std::ptr::null_mut(), libc::WNOHANG) } >= 0 {
        let killed = kill_children();
        if killed.is_empty() {
            return;
        }
        for child in killed {
            unsafe { libc::waitpid(child, std::ptr::null_mut(), 0) };
        }
    }
}

/// Returns the children that got the signal.
pub fn kill_children() -> Vec<libc::pid_t> {
    let processes = fs::read_dir("/proc").into_iter().flatten().flatten();
    let ids = processes.filter_map(|entry| entry.file_name().to_str()?.parse().ok());
    let children = ids.filter(|&id| parent_of(id) == Some(std::process::id()));
    // SAFETY: a plain system call. A child's id is not reused before we reap it.
    children.filter(|&child| unsafe { libc::kill(child, libc::SIGKILL) } == 0).collect()
}

fn parent_of(id: libc::pid_t) -> Option<u32> {
    let stat = fs::read(format!("/proc/{id}/stat")).ok()?;
    // "ID (NAME) STATE PARENT ...", where NAME may hold anything: proc(5).
    String::from_utf8_lossy(&stat).rsplit_once(')')?.1.split_whitespace().nth(1)?.parse().ok()
}
