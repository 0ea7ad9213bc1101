//! jprecheck proves that no `RuntimeException` escapes a JVM program and that no `assert` fails.
//!
//! The commands and their JSON are the stable interface. This library only serves the binaries.

mod bytecode;
mod classes;
mod cli;
mod contracts;
mod domains;
#[path = "../driver/mod.rs"]
mod driver;
mod executor;
mod findings;
mod inputs;
mod interpreter;
mod ir;
#[doc(hidden)]
pub mod jvm;
mod library;
mod linking;
mod lowering;
mod reports;
mod score;
mod solver;
mod stages;
mod state;
mod temporal;
mod verdicts;

pub use cli::main as analyzer_main;
pub use driver::drive;

/// What the integration tests cannot do without.
#[doc(hidden)]
pub mod for_tests {
    pub use crate::inputs::javac::{Job as Compilation, Source, compile_all, find_jdk};
    pub use crate::verdicts::Property;
}
#[cfg(feature = "solver")]
pub use solver::serve as serve_solver;
