//! Names for the places of a heap, and where the variables of one body get their values.

use std::collections::BTreeSet;

use super::api::Clause;
use crate::ground::ir::graph::{ENTRY, bindings, instructions};
use crate::ground::ir::{Body, FieldId, Intrinsic, Op, Var};
use crate::program::Program;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Root {
    Parameter(usize),
    Static(FieldId),
}

/// The value that these fields lead to when the method is entered.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Path {
    pub root: Root,
    pub fields: Vec<FieldId>,
}

impl Path {
    pub const THIS: Self = Self::of(Root::Parameter(0));

    pub const fn of(root: Root) -> Self {
        Self { root, fields: Vec::new() }
    }

    pub fn then(&self, field: FieldId) -> Self {
        Self { root: self.root, fields: [&self.fields[..], &[field]].concat() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Slot {
    Field(FieldId),
    Elements,
}

/// What an operation reads of an object. A copy of an instance counts as a read of its elements.
pub fn read_by(op: &Op) -> Option<(Var, Slot)> {
    use Intrinsic::{ArrayCopy, Clone, StringOfChars};
    match *op {
        Op::GetField(object, field) => Some((object, Slot::Field(field))),
        Op::Load { array, .. } => Some((array, Slot::Elements)),
        Op::Intrinsic(ArrayCopy | Clone | StringOfChars, ref args) => {
            Some((args[0], Slot::Elements))
        }
        _ => None,
    }
}

/// What an operation writes of an object. A call writes nothing itself.
pub fn written_by(op: &Op) -> Option<(Var, Slot)> {
    use Intrinsic::*;
    match *op {
        Op::PutField { object, field, .. } => Some((object, Slot::Field(field))),
        Op::Store { array, .. } => Some((array, Slot::Elements)),
        Op::Intrinsic(intrinsic, ref args) => match intrinsic {
            ArrayCopy | CopyChars => Some((args[2], Slot::Elements)),
            ArrayFill => Some((args[0], Slot::Elements)),
            Input(_) | InputString | Arguments | AssertionsEnabled | Assume | Any(_)
            | AnyString | Approximate | LoseTrack | Note | Checkpoint | Key(_) | Thread(_)
            | CharAt | Concat | Substring | StringEquals | StringOfChar | StringOfChars
            | Text(_) | Cells(_) | ElementsAssignable | NewArrayLike | Clone | GetClass => None,
        },
        _ => None,
    }
}

/// The one value that an operation puts into the heap.
pub fn stored_by(op: &Op) -> Option<Var> {
    match *op {
        Op::PutField { value, .. } | Op::PutStatic(_, value) | Op::Store { value, .. } => {
            Some(value)
        }
        Op::Intrinsic(Intrinsic::ArrayFill, ref args) => Some(args[3]),
        _ => None,
    }
}

pub fn allocates(op: &Op) -> bool {
    use Intrinsic::{Cells, Clone, NewArrayLike};
    matches!(
        op,
        Op::New(_) | Op::NewArray { .. } | Op::Intrinsic(Cells(_) | Clone | NewArrayLike, _)
    )
}

#[derive(Clone, Copy)]
pub enum Origin<'b> {
    Parameter(usize),
    /// The result of this operation.
    Made(Var, &'b Op),
    Caught,
}

/// Each variable with one that takes its value: by an edge, or through `old`.
pub fn copies(p: &Program, body: &Body) -> Vec<(Var, Var)> {
    let edges = body.blocks.iter().flat_map(|block| block.edges());
    let olds = instructions(body).filter_map(|it| Some((Clause::of(p, &it.op)?.1, it.result?)));
    edges.flat_map(|edge| bindings(body, edge)).chain(olds).collect()
}

/// All that the variable may be a copy of.
pub fn origins<'b>(p: &Program, body: &'b Body, value: Var) -> Vec<Origin<'b>> {
    let (copies, mut vars, mut pending) = (copies(p, body), BTreeSet::new(), vec![value]);
    while let Some(var) = pending.pop() {
        if vars.insert(var) {
            pending.extend(copies.iter().filter(|it| it.1 == var).map(|it| it.0));
        }
    }
    let handlers = body.blocks.iter().flat_map(|block| &block.handlers);
    let caught: BTreeSet<_> = handlers.map(|it| body.block(it.edge.target).params[0]).collect();
    let origin = |var: Var| {
        let made = instructions(body).find(|it| it.result == Some(var)).map(|it| &it.op);
        let parameter = body.block(ENTRY).params.iter().position(|&it| it == var);
        (made.filter(|op| Clause::of(p, op).is_none()).map(|op| Origin::Made(var, op)))
            .or(parameter.map(Origin::Parameter))
            .or(caught.contains(&var).then_some(Origin::Caught))
    };
    vars.into_iter().filter_map(origin).collect()
}

/// Whether the variable may be a copy of the first parameter.
pub fn may_be_this(p: &Program, body: &Body, value: Var) -> bool {
    origins(p, body, value).iter().any(|it| matches!(it, Origin::Parameter(0)))
}
