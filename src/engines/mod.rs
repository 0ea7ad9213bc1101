//! The engines that decide checks, and the stages that run them in turn.
//!
//! The interpreter proves, over the abstract states of `state`. The executor refutes, by exact runs.
//! The solver proves what the interpreter leaves open, and proposes inputs to the executor.

pub mod comparison;
pub mod cutoff;
pub mod executor;
pub mod interpreter;
pub mod solver;
pub mod stages;
mod state;
