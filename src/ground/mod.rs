//! The lowest layer: what the user gives, and the vocabulary that all other layers share.

pub mod cache;
pub mod classes;
pub mod domains;
pub mod formulas;
pub mod inputs;
pub mod interleaving;
pub mod ir;
pub mod jvm;
pub mod location;
pub mod scanner;
pub mod signals;
pub mod surroundings;
pub mod text;
pub mod verdicts;
