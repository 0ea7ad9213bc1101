//! The analyzer.

fn main() -> std::process::ExitCode {
    jprecheck::analyzer_main()
}
