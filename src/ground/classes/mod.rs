//! Finds class files on a class path and parses them.
//!
//! The result is a `ClassFile` for a name: the one that a JVM loads, or a reason to doubt that
//! (`class_path`). Its names and descriptors are well-formed (`outline`, `parse`, `format`); its code
//! is not verified yet. Malformed input is an `InputError`, never a panic, and `limits` bounds the
//! work on it. No `cafebabe` type leaves this module.

pub mod annotated;
mod class_path;
pub mod descriptor;
mod file;
mod format;
mod jar;
pub mod limits;
mod loader;
mod manifest;
mod module_info;
mod outline;
mod parse;
mod roots;
mod url;

use std::path::Path;

pub use class_path::{ClassPath, Location, modified};
pub use file::*;
pub use loader::Loader;
pub use parse::{annotations, parse, parse_model};

pub const OLDEST_JDK: u32 = 8;
pub const NEWEST_JDK: u32 = 27;
/// The newest JDK that the tables and models were checked against. Later ones are taken to equal it.
pub const NEWEST_MODELLED_JDK: u32 = 25;

/// Input that cannot be analysed at all.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{file}: {cause}")]
pub struct InputError {
    /// A path, or `JAR!/ENTRY`.
    pub file: String,
    pub cause: String,
}

impl InputError {
    pub fn new(file: impl AsRef<Path>, cause: impl ToString) -> Self {
        Self { file: file.as_ref().display().to_string(), cause: cause.to_string() }
    }
}

/// The first JDK that loads class files of this major version.
pub fn jdk_of_version(major: u16) -> u32 {
    u32::from(major).saturating_sub(44)
}
