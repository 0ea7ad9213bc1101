//! Follows one reference through the instructions that name it, into every callee, the JDK's too.
//!
//! It knows nothing of the heap: a reference that is stored, or given to code that cannot be listed,
//! *gets out*, and is followed no further. So the result is complete only for an object whose sole
//! reference this is, and that does not get out. For any other it is a guess, which `audit` proves.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use super::api::Clause;
use super::paths::{Slot, copies, read_by, stored_by, written_by};
use super::world::World;
use crate::ground::ir::graph::{ENTRY, instructions};
use crate::ground::ir::{
    Body, Exit, FieldId, Instruction, Intrinsic, Kind, MethodId, Op, ThreadOp, Var,
};

/// In fields, so that a walk along a list ends.
const LONGEST_PATH: usize = 3;

/// The fields that lead from the reference to an object, and a slot of that.
pub type Access = (Vec<FieldId>, Slot);

#[derive(Default)]
pub struct Uses {
    pub reads: BTreeSet<Access>,
    pub writes: BTreeSet<Access>,
    /// The instance fields in which the reference itself is stored.
    pub homes: BTreeSet<FieldId>,
    /// It gets out in some other way.
    pub is_lost: bool,
    pub is_returned: bool,
}

impl Uses {
    pub fn gets_out(&self) -> bool {
        self.is_lost || !self.homes.is_empty()
    }
}

/// `None` is the body in which the reference starts.
type Code = Option<MethodId>;

struct Follower<'a> {
    world: &'a World<'a>,
    uses: Uses,
    /// The variables that hold what these fields lead to.
    pending: Vec<(Code, Var, Vec<FieldId>)>,
    /// For each callee, what it returns, and the results of the calls that gave it something.
    returned: BTreeMap<MethodId, BTreeSet<Vec<FieldId>>>,
    results: BTreeMap<MethodId, BTreeSet<(Code, Var)>>,
}

impl World<'_> {
    pub fn uses(&self, start: &Body, value: Var) -> Uses {
        let (uses, returned, results) = Default::default();
        let pending = vec![(None, value, Vec::new())];
        let mut follower = Follower { world: self, uses, pending, returned, results };
        let mut seen = BTreeSet::new();
        while let Some(next) = follower.pending.pop() {
            if seen.insert(next.clone()) {
                let (code, var, fields) = next;
                follower.follow(code, code.map_or(start, |it| self.p.body(it)), var, &fields);
            }
        }
        follower.uses
    }

    pub fn parameter_uses(&self, method: MethodId, index: usize) -> Rc<Uses> {
        self.memos.uses.get((method, index), || {
            let body = self.p.body(method);
            Rc::new(self.uses(body, body.block(ENTRY).params[index]))
        })
    }
}

impl Follower<'_> {
    fn follow(&mut self, code: Code, body: &Body, var: Var, fields: &[FieldId]) {
        let copies = copies(self.world.p, body).into_iter().filter(|it| it.0 == var);
        self.pending.extend(copies.map(|(_, to)| (code, to, fields.to_vec())));
        for instruction in instructions(body) {
            let mut is_used = false;
            instruction.op.for_each_operand(|it| is_used |= it == var);
            if is_used && Clause::of(self.world.p, &instruction.op).is_none() {
                self.instruction(code, instruction, var, fields);
            }
        }
        for block in &body.blocks {
            match (&block.exit, code) {
                (&Exit::Throw(it), _) if it == var => self.uses.is_lost |= fields.is_empty(),
                (&Exit::Return(Some(it)), None) if it == var => {
                    self.uses.is_returned |= fields.is_empty();
                }
                (&Exit::Return(Some(it)), Some(method)) if it == var => {
                    self.returned.entry(method).or_default().insert(fields.to_vec());
                    let results = self.results.get(&method).into_iter().flatten();
                    self.pending.extend(results.map(|it| (it.0, it.1, fields.to_vec())));
                }
                _ => {}
            }
        }
    }

    fn instruction(&mut self, code: Code, instruction: &Instruction, var: Var, fields: &[FieldId]) {
        let (world, op, is_itself) = (self.world, &instruction.op, fields.is_empty());
        let access = |(object, slot)| (object == var).then(|| (fields.to_vec(), slot));
        self.uses.reads.extend(read_by(op).and_then(access));
        self.uses.writes.extend(written_by(op).and_then(access));
        match *op {
            Op::GetField(_, field) => {
                let leads_on =
                    world.p.field(field).kind == Kind::Ref && fields.len() < LONGEST_PATH;
                let result = instruction.result.filter(|_| leads_on);
                self.pending.extend(result.map(|it| (code, it, [fields, &[field]].concat())));
            }
            Op::PutField { field, value, .. } => {
                self.uses.homes.extend((value == var && is_itself).then_some(field));
            }
            Op::Call { callee, ref args } => {
                self.uses.is_lost |= is_itself && world.may_call_unknown_class(callee);
                for target in world.targets(callee) {
                    let params = &world.p.body(target).block(ENTRY).params;
                    let given = args.iter().zip(params).filter(|it| *it.0 == var);
                    self.pending.extend(given.map(|it| (Some(target), *it.1, fields.to_vec())));
                    let Some(result) = instruction.result else { continue };
                    self.results.entry(target).or_default().insert((code, result));
                    let returned = self.returned.get(&target).into_iter().flatten();
                    self.pending.extend(returned.map(|it| (code, result, it.clone())));
                }
                let is_open = |it| instructions(world.p.body(it)).any(|it| is_unbounded(&it.op));
                self.uses.is_lost |= is_itself && world.targets(callee).into_iter().any(is_open);
            }
            Op::Open(_) | Op::Intrinsic(Intrinsic::Thread(ThreadOp::Fork), _) => {
                self.uses.is_lost |= is_itself
            }
            _ => self.uses.is_lost |= is_itself && stored_by(op) == Some(var),
        }
    }
}

/// A model that gives up does not list what it was given.
fn is_unbounded(op: &Op) -> bool {
    matches!(op, Op::Open(unknown) if unknown.usage.is_none())
}
