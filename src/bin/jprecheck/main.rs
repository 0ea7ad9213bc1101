//! The analyzer.

mod allocator;

#[global_allocator]
static ALLOCATOR: allocator::Tiered = allocator::Tiered::new();

fn main() -> std::process::ExitCode {
    allocator::grow_system_heaps_in_large_steps();
    jprecheck::analyzer_main()
}
