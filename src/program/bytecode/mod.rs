//! Decodes and verifies the code of a method (JVMS 4.9, 4.10).
//!
//! The result is a `MethodCode`, or a `Fault` that says why a JVM would refuse it or why we cannot
//! tell. `decode` lists the instructions, `flow` orders them, and `verifier` applies the `rules`.
//! All work on one method is paid from one budget of steps, so no class file can make it hang.

mod decode;
mod flow;
mod frame;
mod instruction;
mod rules;
mod verifier;

use std::cell::Cell;
use std::collections::BTreeSet;
use std::ops::Range;

pub use decode::Listing;
pub use flow::{FlowNode, NodeId, flow_graph};
pub use instruction::{Instruction, PoolIndex, Position, array_name, words};
pub use rules::THROWABLE;
pub use verifier::Typing;

use crate::ground::classes::{ClassFile, Code, Constant, DynamicRef, MemberRef, MethodInfo};
use crate::ground::ir::MethodId;
use crate::program::Program;

/// The steps that one method may take to verify or lower.
const BUDGET: usize = 50_000_000;

/// Why a method's code cannot be used.
#[derive(Debug, thiserror::Error)]
pub enum Fault {
    #[error("invalid bytecode: {0}")]
    Invalid(String),
    #[error("the code has too many branches, handlers and variables to analyse")]
    TooComplex,
}

impl Fault {
    pub fn invalid(cause: impl Into<String>) -> Self {
        Self::Invalid(cause.into())
    }

    fn at(self, offset: u32) -> Self {
        match self {
            Self::Invalid(cause) => Self::Invalid(format!("{cause} at offset {offset}")),
            other => other,
        }
    }
}

/// Whether a JVM accepts the method. Classes that are missing count against it only once it is
/// reached: see `Typing::missing`.
pub fn verify(p: &Program, method: MethodId) -> Result<(), Fault> {
    let is_plain = &p.method_memo(method).is_plainly_typed;
    if is_plain.get().is_none() {
        let typing = Typing::of(p, &MethodCode::decode(p, method)?)?;
        is_plain.get_or_init(|| typing.byte_accesses.is_empty() && typing.missing.is_none());
    }
    Ok(())
}

/// A method's decoded code.
pub struct MethodCode<'p> {
    pub method: MethodId,
    pub file: &'p ClassFile,
    pub info: &'p MethodInfo,
    pub raw: &'p Code,
    pub listing: Listing,
    pub handlers: Vec<Handler<'p>>,
    /// Each position at which the set of handlers changes, with their indices from there on.
    coverage: Vec<(Position, Vec<usize>)>,
    steps_left: Cell<usize>,
}

pub struct Handler<'p> {
    pub covers: Range<Position>,
    pub target: Position,
    pub catches: Option<&'p str>,
}

impl<'p> MethodCode<'p> {
    pub fn decode(p: &'p Program, method: MethodId) -> Result<Self, Fault> {
        let no_code = || Fault::invalid("the method has no code");
        let (file, info) = p.bytecode(method).ok_or_else(no_code)?;
        let raw = info.code.as_ref().ok_or_else(no_code)?;
        let listing = Listing::decode(&raw.bytes)?;
        let mut handlers = Vec::new();
        for handler in &raw.handlers {
            handlers.push(Handler {
                covers: listing.range(handler.start.into()..handler.end.into())?,
                target: listing.position(handler.handler.into())?,
                catches: handler.catches.as_deref(),
            });
        }
        let (coverage, steps_left) = (Vec::new(), Cell::new(BUDGET));
        let mut code = Self { method, file, info, raw, listing, handlers, coverage, steps_left };
        code.coverage = code.find_coverage()?;
        Ok(code)
    }

    fn find_coverage(&self) -> Result<Vec<(Position, Vec<usize>)>, Fault> {
        let bounds = self.handlers.iter().flat_map(|it| [it.covers.start, it.covers.end]);
        let bounds: BTreeSet<_> = bounds.collect();
        let mut coverage: Vec<_> = bounds.into_iter().map(|bound| (bound, Vec::new())).collect();
        for (index, Handler { covers, .. }) in self.handlers.iter().enumerate() {
            let [first, last] =
                [covers.start, covers.end].map(|at| coverage.partition_point(|it| it.0 < at));
            self.spend(8 * (last - first))?;
            coverage[first..last].iter_mut().for_each(|stretch| stretch.1.push(index));
        }
        Ok(coverage)
    }

    /// The indices of the handlers that cover an instruction, in the table's order.
    pub fn handlers_at(&self, position: Position) -> &[usize] {
        let after = self.coverage.partition_point(|stretch| stretch.0 <= position);
        self.coverage[..after].last().map_or(&[], |stretch| &stretch.1)
    }

    /// Accounts for work that can grow faster than the code.
    pub fn spend(&self, steps: usize) -> Result<(), Fault> {
        self.steps_left.set(self.steps_left.get().checked_sub(steps).ok_or(Fault::TooComplex)?);
        Ok(())
    }

    pub fn class_at(&self, index: PoolIndex) -> Result<&'p str, Fault> {
        match self.file.constant(index) {
            Constant::Class(name) => Ok(name),
            _ => Err(wrong_constant(index, "a class")),
        }
    }

    pub fn field_at(&self, index: PoolIndex) -> Result<&'p MemberRef, Fault> {
        match self.file.constant(index) {
            Constant::Field(field) => Ok(field),
            _ => Err(wrong_constant(index, "a field")),
        }
    }

    pub fn method_at(&self, index: PoolIndex) -> Result<&'p MemberRef, Fault> {
        match self.file.constant(index) {
            Constant::Method(method) => Ok(method),
            _ => Err(wrong_constant(index, "a method")),
        }
    }

    pub fn call_site_at(&self, index: PoolIndex) -> Result<&'p DynamicRef, Fault> {
        match self.file.constant(index) {
            Constant::InvokeDynamic(site) => Ok(site),
            _ => Err(wrong_constant(index, "a call site")),
        }
    }

    /// The field descriptor of what `ldc` pushes.
    pub fn constant_type(&self, index: PoolIndex) -> Result<&'p str, Fault> {
        Ok(match self.file.constant(index) {
            Constant::Int(_) => "I",
            Constant::Long(_) => "J",
            Constant::Float(_) => "F",
            Constant::Double(_) => "D",
            Constant::String(_) => "Ljava/lang/String;",
            Constant::Class(_) => "Ljava/lang/Class;",
            Constant::MethodHandle(_) => "Ljava/lang/invoke/MethodHandle;",
            Constant::MethodType(_) => "Ljava/lang/invoke/MethodType;",
            Constant::Dynamic(constant) => &constant.descriptor,
            _ => return Err(wrong_constant(index, "loadable")),
        })
    }
}

fn wrong_constant(index: PoolIndex, wanted: &str) -> Fault {
    Fault::invalid(format!("constant {index} is not {wanted}"))
}

/// Passes if `holds`.
fn require(holds: bool, otherwise: &str) -> Result<(), Fault> {
    if holds { Ok(()) } else { Err(Fault::invalid(otherwise)) }
}
