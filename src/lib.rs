//! jprecheck proves that no `RuntimeException` escapes a JVM program and that no `assert` fails.
//!
//! The commands and their JSON are the stable interface. This library only serves the binaries.

mod commands;
mod engines;
mod ground;
mod linking;
mod program;
mod questions;
mod reports;
mod semantics;

pub use commands::main as analyzer_main;
/// What `jprecheck-driver` is built on.
pub use ground::{inputs, jvm, signals, verdicts};
pub use reports::source::tokenize;

/// What the integration tests cannot do without.
#[doc(hidden)]
pub mod for_tests {
    pub use crate::ground::inputs::javac::{Job as Compilation, Source, compile_all, find_jdk};
    pub use crate::ground::verdicts::Property;
}

/// The whole of `jprecheck-solver`.
#[cfg(feature = "solver")]
pub fn serve_solver() -> std::process::ExitCode {
    engines::solver::serve(questions::make_rewrite)
}
