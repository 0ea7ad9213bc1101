//! The solver process that `jprecheck` starts for checks that stay open.

fn main() -> std::process::ExitCode {
    jprecheck::serve_solver()
}
