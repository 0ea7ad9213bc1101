//! The analyzer.

#[global_allocator]
static ALLOCATOR: jprecheck::Allocator = jprecheck::Allocator;

fn main() -> std::process::ExitCode {
    jprecheck::analyzer_main()
}
