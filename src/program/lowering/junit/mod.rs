//! The IR of a JUnit test: its `harness`, and the `assertions` that it calls.

pub mod assertions;
pub mod harness;
