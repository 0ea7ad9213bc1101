//! Places in the user's source. Unlike a `Place`, a location outlives the program that it is from.

use std::fmt;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::ir::Provenance;

#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct MethodName {
    /// The package's folder and the source file, such as `a/b/Main.java`.
    pub path: String,
    /// The binary name, such as `a.b.Main$Inner`.
    pub class: String,
    pub name: String,
    pub descriptor: String,
}

/// An instruction of the program. The default is nowhere, for what concerns the whole run.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Location {
    pub method: Arc<MethodName>,
    pub line: Option<u32>,
    pub provenance: Provenance,
}

impl Location {
    pub fn file(&self) -> &str {
        self.method.path.rsplit('/').next().unwrap_or_default()
    }

    pub fn is_nowhere(&self) -> bool {
        self.method.class.is_empty()
    }

    /// As a stack trace writes it: `Main.run(Main.java:7)`.
    pub fn frame(&self) -> String {
        format!("{}.{}({self})", self.method.class, self.method.name)
    }
}

impl fmt::Display for Location {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            Some(line) => write!(out, "{}:{line}", self.file()),
            None => out.write_str(self.file()),
        }
    }
}
