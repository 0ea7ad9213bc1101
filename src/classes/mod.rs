//! Finds class files on a class path and parses them. No `cafebabe` type leaves this module.

pub mod descriptor;
mod file;

use std::path::{Path, PathBuf};

pub use file::*;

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

pub fn releases(_class_path: &[PathBuf], jdk: Option<u32>) -> Result<Vec<u32>, InputError> {
    Ok(vec![jdk.unwrap_or(25)])
}

/// The internal name of a jar's `Main-Class`.
pub fn main_class(_jar: &Path) -> Result<Option<String>, InputError> {
    unimplemented!()
}

pub fn parse(_bytes: &[u8]) -> Result<ClassFile, String> {
    unimplemented!()
}
