//! `jprecheck-driver` from outside, with real subprocesses for the pre-check and the explorer.

mod builtin;
mod failures;
mod processes;
mod session;
mod table;
mod witnesses;
