//! The `jprecheck-driver` command.

fn main() -> std::process::ExitCode {
    jprecheck::drive()
}
