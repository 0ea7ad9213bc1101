//! What the analysis says of a library, as plain data that outlives the program and can be cached.
//!
//! Many methods reach the same places, so names and origins are listed once, and referred to by
//! their positions.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::ground::location::MethodName;
use crate::ground::verdicts::{self, CheckKind};
use crate::program::spelling::Expression;

#[derive(Default, Serialize, Deserialize)]
pub struct Answer {
    pub names: Vec<MethodName>,
    pub origins: Vec<Origin>,
    /// Sorted by class, name and descriptor.
    pub methods: Vec<Method>,
    /// Those in the library's own code.
    pub checks: Vec<Check>,
    /// What stands at each of those that may fail, and at each origin there.
    pub expressions: Vec<(At, Expression)>,
    /// For each class of `origins`, the binary names of its superclasses up to `RuntimeException`.
    pub superclasses: BTreeMap<String, Vec<String>>,
    /// Why the run over the whole library did not finish, if it did not.
    pub limit: Option<String>,
    /// Whether the time limit or a panic has cost any result.
    pub is_partial: bool,
    pub assumptions: Vec<String>,
    pub notes: Vec<String>,
}

/// An instruction.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct At {
    /// A position in `Answer::names`.
    pub name: usize,
    pub offset: u32,
    pub line: Option<u32>,
}

/// A place where an exception may first be thrown, with its class.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Origin {
    pub at: At,
    pub kind: CheckKind,
    /// A binary name.
    pub thrown: String,
    pub message: String,
    pub is_deliberate: bool,
    pub is_in_dependency: bool,
}

/// A method that clients can call.
#[derive(Serialize, Deserialize)]
pub struct Method {
    /// Its first instruction.
    pub at: At,
    /// Such as `static char cut(String s, int i)`.
    pub declaration: String,
    /// The names by which `requires` knows the parameters.
    pub parameters: Vec<String>,
    /// The binary names in its `throws` clause.
    pub declared: Vec<String>,
    pub requires: Option<Vec<String>>,
    /// Positions in `Answer::origins`. Whatever leaves the method is an instance of one's class.
    pub possible: Vec<usize>,
    /// How many more places there are. Their classes are among those of `possible`.
    pub omitted: usize,
    pub calls: Vec<Call>,
}

/// Java statements, of which the last calls a method and throws.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Call {
    /// A position in `Answer::origins`.
    pub origin: usize,
    /// The one of `Method::possible` that this confirms, if there is one.
    pub confirms: Option<usize>,
    pub java: String,
    /// Innermost first.
    pub stack: Vec<At>,
    pub excuse: Option<Excuse>,
    /// Why it is only a candidate, which shows nothing until a JVM confirms it.
    pub doubt: Option<String>,
    /// Whether a proof says that this cannot happen.
    pub contradicts_proof: bool,
    pub replay: Option<Replayed>,
}

/// Why the caller may be to blame, rather than the library.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Excuse {
    /// It passes a null that the method neither tests for nor declares nullable.
    Null,
    RawType,
    UnusualObject,
}

/// What a real JVM made of a call.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Replayed {
    pub confirmed: bool,
    pub outcome: String,
}

#[derive(Serialize, Deserialize)]
pub struct Check {
    pub at: At,
    pub kind: CheckKind,
    pub can_pass: verdicts::Answer,
    pub can_fail: verdicts::Answer,
    pub message: String,
    /// A binary name.
    pub thrown: Option<String>,
    pub assumes_access_rules: bool,
}
