//! Finds *failing calls*: short Java statements that a client of a library could write, and whose
//! last one makes a given method throw.

use std::time::Instant;

use crate::ground::ir::{ClassId, MethodId};
use crate::ground::verdicts::{Place, Site};
use crate::program::Program;
use crate::program::api::Api;

/// What clients can build. It is made once, and all threads share it.
pub struct Catalog {}

impl Catalog {
    pub fn new(_program: &Program, _api: &Api) -> Self {
        Self {}
    }
}

/// The most that the search for one method may spend.
#[derive(Clone, Copy)]
pub struct Budget {
    pub steps: u64,
    pub deadline: Instant,
}

impl Budget {
    /// The steps of a default run.
    pub const STEPS: u64 = 1_000_000;
}

#[derive(Clone, Debug)]
pub struct FailingCall {
    /// Where the exception was first thrown.
    pub site: Site,
    /// Its exact class, a `RuntimeException`.
    pub thrown: ClassId,
    /// Statements, one a line. The last one calls the method.
    pub java: String,
    /// The frames of the class path's code, innermost first.
    pub stack: Vec<Place>,
    /// The parameters that the last call passes null for, counted from 0 without the receiver.
    pub null_arguments: Vec<usize>,
    /// Whether it needs a null elsewhere: in an array, or as an argument of an earlier call.
    pub needs_inner_null: bool,
    /// Whether it needs values that the generic signature of a method forbids.
    pub needs_raw_type: bool,
    /// Why this is only a candidate, which shows nothing until a JVM confirms it.
    pub doubt: Option<String>,
}

#[derive(Debug, Default)]
pub struct Found {
    /// The best call for each site and class, in an order that depends on no id.
    pub calls: Vec<FailingCall>,
    /// Whether the deadline ended the search. Then the result must not be cached.
    pub is_cut_short: bool,
    /// The methods of the class path whose code the result depends on, sorted by name.
    pub read: Vec<MethodId>,
    pub steps: u64,
}

/// Searches until each of `wanted` has a call. There `RuntimeException` stands for anything.
pub fn find_calls(
    _program: &Program,
    _catalog: &Catalog,
    _method: MethodId,
    _wanted: &[(Site, ClassId)],
    _budget: Budget,
) -> Found {
    Found::default()
}
