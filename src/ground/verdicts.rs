//! What the engines have established about each check. Stages only ever add knowledge to it.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Instant;

use serde::{Deserialize, Serialize};

use crate::ground::interleaving::Interleaving;
use crate::ground::ir::{Check, MethodId, Provenance};
use crate::ground::surroundings::Surroundings;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Property {
    ExceptionFree,
    AssertionFree,
}

/// What a run of the engines is asked.
#[derive(Clone, Debug)]
pub struct Goal {
    pub properties: Vec<Property>,
    /// When false, `exception_free` must hold both with and without `-ea`.
    pub enable_assertions: bool,
    pub stop_at_violation: bool,
    pub use_solver: bool,
    /// Whether a failing run may need `Surroundings`, or pass through unknown code. A witness of
    /// SV-COMP can state neither.
    pub varies_surroundings: bool,
    pub deadline: Instant,
    /// A source file name and line whose facts are wanted.
    pub explain: Option<(String, u32)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum CheckKind {
    Assert,
    Null,
    ArrayIndex,
    ArraySize,
    ArrayStore,
    Divisor,
    Cast,
    Monitor,
    Throw,
    Library,
    OpenWorld,
    Limit,
    /// The temporal formulas as a whole. No engine reports it.
    Temporal,
    /// A contract that is misplaced, contradictory or exposed. No engine reports it.
    Contract,
}

impl CheckKind {
    pub fn of(check: Check) -> Self {
        match check {
            Check::NotNull(_) => Self::Null,
            Check::Index { .. } => Self::ArrayIndex,
            Check::Size(_) => Self::ArraySize,
            Check::Storable { .. } => Self::ArrayStore,
            Check::Divisor(_) => Self::Divisor,
            Check::Cast(..) => Self::Cast,
            Check::Monitor => Self::Monitor,
            Check::Assert => Self::Assert,
        }
    }

    /// The kind of check for which the JVM itself throws the class of this binary name.
    pub fn throwing(class: &str) -> Self {
        match class.trim_start_matches("java.lang.") {
            "NullPointerException" => Self::Null,
            "ArrayIndexOutOfBoundsException" => Self::ArrayIndex,
            "NegativeArraySizeException" => Self::ArraySize,
            "ArrayStoreException" => Self::ArrayStore,
            "ArithmeticException" => Self::Divisor,
            "ClassCastException" => Self::Cast,
            "IllegalMonitorStateException" => Self::Monitor,
            _ => Self::Throw,
        }
    }

    /// Whether a check of this kind must pass for the property to hold.
    pub fn concerns(self, property: Property) -> bool {
        match self {
            Self::OpenWorld | Self::Limit | Self::Contract => true,
            Self::Temporal => false,
            Self::Assert => property == Property::AssertionFree,
            _ => property == Property::ExceptionFree,
        }
    }
}

/// An instruction of the program.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Place {
    pub method: MethodId,
    pub provenance: Provenance,
}

impl Place {
    pub fn at(method: MethodId, offset: u32) -> Self {
        Self { method, provenance: Provenance::at(offset) }
    }

    pub fn start_of(method: MethodId) -> Self {
        Self::at(method, 0)
    }
}

/// A check. What fails in library or synthetic code counts at the innermost call in program code,
/// as `Library`, or as `Assert` or `OpenWorld` where it is one of those.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Site {
    pub place: Place,
    pub kind: CheckKind,
}

/// `Sat` needs a concrete run, `Unsat` a proof.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Answer {
    Sat,
    Unsat,
    #[default]
    Unknown,
}

/// In a message, this comes between what a check needs and the case that is not ruled out.
pub const BUT: &str = ", but ";

#[derive(Clone, Debug, Default)]
pub struct Verdict {
    pub can_pass: Answer,
    pub can_fail: Answer,
    /// Why it may fail, such as "divisor may be zero: need n != 0".
    pub message: String,
    /// The internal name of the class that a failure throws.
    pub thrown: Option<String>,
    /// The calls that lead here, from the entry inwards.
    pub call_chain: Vec<Place>,
    /// No run that reached it was complete, so it is open though nothing was seen to fail.
    pub is_unfinished: bool,
    /// Its proof rests on what unknown code cannot do.
    pub assumes_access_rules: bool,
    pub counterexample: Option<Box<Counterexample>>,
    /// A failing run through unknown code. It shows nothing unless a JVM confirms it.
    pub candidate: Option<Box<Counterexample>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Input {
    Boolean(bool),
    /// A `byte`, `char`, `short`, `int` or `long`.
    Integer(i64),
    /// The bits of a `float`, so that NaN survives JSON.
    Float(u32),
    Double(u64),
    String(Vec<u16>),
}

/// The value of an operand at a failure.
#[derive(Clone, Debug, PartialEq)]
pub enum Operand {
    Unknown,
    Null,
    Integer(i64),
    Floating(f64),
    /// A string, or the start of a long one.
    Text {
        start: Vec<u16>,
        length: usize,
    },
    /// With the name of its class in source.
    Array {
        class: String,
        length: usize,
    },
    /// An exception may have a message.
    Instance {
        class: String,
        message: Option<Box<Operand>>,
    },
}

/// Inputs whose exact execution fails a check.
#[derive(Clone, Debug)]
pub struct Counterexample {
    pub args: Vec<Vec<u16>>,
    /// Each value that the run drew, with the call that drew it.
    pub inputs: Vec<(Place, Input)>,
    pub surroundings: Surroundings,
    pub interleaving: Interleaving,
    /// For a candidate, the first unknown code on its way.
    pub unknown: Option<String>,
    /// How many tests on its way the library models left undecided.
    pub undecided: usize,
    pub assertions_enabled: bool,
    /// The internal name of the class thrown.
    pub thrown: String,
    /// The program's frames, innermost first.
    pub stack: Vec<Place>,
    /// Those of the instruction of the program that fails.
    pub operands: Vec<Operand>,
    /// The exception leaves a static initializer, so the JVM wraps it in an Error.
    pub leaves_initializer: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Verdicts {
    /// A property is proven when no check that concerns it can fail.
    pub checks: BTreeMap<Site, Verdict>,
    /// Calls of `assume` that some state reached and none passed.
    pub blocking_assumptions: Vec<Place>,
    /// Minimal sets of assumptions that no run meets together.
    pub contradictions: Vec<Vec<Place>>,
    /// The facts at `Goal::explain`, one per line.
    pub explanation: Vec<String>,
    /// The patterns of `--trust` that a proof has used, by their positions.
    pub trusts: BTreeSet<usize>,
    /// Unknown code runs no code of the program, and changes nothing that the program reads.
    pub is_outside_inert: bool,
    /// Remarks for the report, such as a missing solver.
    pub notes: Vec<String>,
}

impl Verdicts {
    /// The checks that keep the property unproven.
    pub fn open(&self, property: Property) -> impl Iterator<Item = (&Site, &Verdict)> {
        self.checks.iter().filter(move |(site, verdict)| {
            site.kind.concerns(property) && verdict.can_fail != Answer::Unsat
        })
    }

    pub fn proves(&self, property: Property) -> bool {
        self.open(property).next().is_none()
    }

    pub fn refutes(&self, property: Property) -> bool {
        self.open(property).any(|(_, verdict)| verdict.can_fail == Answer::Sat)
    }
}
