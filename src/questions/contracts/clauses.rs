//! Finds a method's contract in its body, and rejects clauses that are out of place.
//!
//! The *prologue* runs from the entry through the last precondition or `old`. The *epilogue* runs
//! from the first postcondition's condition through the last postcondition. Callers run copies of
//! both in place of the body. That the methods which they call have no side effect is left to `audit`.

use std::collections::BTreeSet;

use itertools::Itertools;

use super::api::Clause;
use super::conduct::Conduct;
use super::paths::{Origin, allocates, may_be_this, origins, written_by};
use super::statements::statement_start;
use super::world::World;
use crate::ground::classes::Flags;
use crate::ground::ir::graph::{
    Dominators, ENTRY, all_blocks, blocks_in_loops, defined_in, free_in, instructions, region,
    returning_blocks, split,
};
use crate::ground::ir::{BlockId, Body, Exit, MethodId, Op, Var};
use crate::ground::verdicts::Place;
use crate::program::bytecode::{Instruction, MethodCode, Position, words};
use crate::program::lowering;

/// Why a method cannot be verified at all.
#[derive(Clone, Debug)]
pub struct Refusal {
    pub place: Place,
    pub text: String,
}

pub struct Contract {
    pub method: MethodId,
    /// Each clause ends a block here, and a local that is a copy of another has its own variable.
    pub body: Body,
    pub has_preconditions: bool,
    /// The first block after the prologue.
    pub middle: BlockId,
    /// The first block after the prologue and the assumptions that every run meets.
    pub assumed: BlockId,
    pub epilogue: Option<Epilogue>,
    /// The blocks of the prologue and the epilogue.
    pub specifying: BTreeSet<BlockId>,
    /// Of all that comes before a precondition or `old`.
    pub opening: Conduct,
}

pub struct Epilogue {
    pub start: BlockId,
    /// The first block after it.
    pub end: BlockId,
    /// The variables that it speaks of and that the prologue does not determine.
    pub unknowns: Vec<Var>,
    /// The variable that it speaks of and that is then returned.
    pub result: Option<Var>,
    pub calls_old: bool,
    /// Of itself and all that follows it.
    pub conduct: Conduct,
}

#[derive(Clone, Copy)]
struct ClauseCall {
    clause: Clause,
    offset: u32,
    block: BlockId,
    next: BlockId,
}

struct ClauseFinder<'a> {
    world: &'a World<'a>,
    code: MethodCode<'a>,
    body: Body,
    /// Of the body as it is after the last split.
    order: Dominators,
    calls: Vec<ClauseCall>,
}

impl Contract {
    pub fn read(world: &World, method: MethodId) -> Result<Self, Refusal> {
        let refuse = |text| Refusal { place: Place::start_of(method), text };
        let code =
            MethodCode::decode(world.p, method).map_err(|fault| refuse(fault.to_string()))?;
        // The ordinary body says where a class cannot be relied on, or has a `--model` contract.
        let ordinary = world.p.body(method);
        let has_clauses = instructions(ordinary)
            .any(|instruction| Clause::of(world.p, &instruction.op).is_some());
        let has_loop = !blocks_in_loops(ordinary).is_empty();
        let body = match has_clauses || has_loop {
            true => lowering::lower_keeping_copies(world.p, method),
            false => ordinary.clone(),
        };
        let mut reader =
            ClauseFinder { world, code, order: Dominators::of(&body), body, calls: Vec::new() };
        reader.split_after_clauses();
        reader.read()
    }
}

fn is_new(origin: &Origin) -> bool {
    matches!(origin, Origin::Made(_, op) if allocates(op))
}

impl ClauseFinder<'_> {
    fn split_after_clauses(&mut self) {
        let mut block = ENTRY;
        while let Some(current) = self.body.blocks.get(block.index()) {
            let found = current.instructions.iter().enumerate().find_map(|(index, it)| {
                Some((index, Clause::of(self.world.p, &it.op)?.0, it.provenance.offset))
            });
            if let Some((index, clause, offset)) = found {
                let next = split(&mut self.body, block, index + 1);
                self.calls.push(ClauseCall { clause, offset, block, next });
            }
            block.0 += 1;
        }
        self.order = Dominators::of(&self.body);
        self.calls.sort_by_key(|call| call.offset);
    }

    fn refuse<T>(&self, call: ClauseCall, fault: &str) -> Result<T, Refusal> {
        let place = Place::at(self.code.method, call.offset);
        Err(Refusal { place, text: format!("misplaced {}: {fault}", call.clause.noun()) })
    }

    fn calls_of(&self, clause: Clause) -> Vec<ClauseCall> {
        self.calls.iter().copied().filter(|call| call.clause == clause).collect()
    }

    fn read(mut self) -> Result<Contract, Refusal> {
        if let Some(&call) = self.calls_of(Clause::Invariant).first() {
            return self.refuse(call, "it belongs in a method `void classInvariant()`");
        }
        let first_postcondition = self.calls_of(Clause::Postcondition).first().copied();
        let start = first_postcondition.map(|call| self.split_before(call));
        let postconditions = self.calls_of(Clause::Postcondition);
        let is_late = |call: &ClauseCall| {
            call.clause == Clause::Old
                && start.is_some_and(|(position, _)| self.position(*call) >= position)
        };
        let (late, early): (Vec<ClauseCall>, Vec<ClauseCall>) = (self.calls.iter().copied())
            .filter(|call| matches!(call.clause, Clause::Precondition | Clause::Old))
            .partition(is_late);
        let middle = early.last().map_or(ENTRY, |call| call.next);
        for &call in early.iter().chain(&late) {
            self.check_comes_first(call)?;
        }
        let prologue = region(&self.body, ENTRY, |id| id == middle);
        early.iter().try_for_each(|&call| self.check_unconditional(call, middle))?;

        let mut specifying: BTreeSet<_> = prologue.iter().copied().collect();
        let mut epilogue = None;
        if let Some(((position, start), last)) = start.zip(postconditions.last()) {
            if let Some(&call) = early.iter().find(|&&call| self.position(call) >= position) {
                return self.refuse(call, "it follows a postcondition");
            }
            self.check_postconditions(&postconditions, position, start)?;
            let blocks = region(&self.body, start, |id| id == last.next);
            let (unknowns, result) = self.spoken_of(&prologue, &blocks);
            let calls_old = !late.is_empty();
            let conduct = self.world.conduct(&self.body, &region(&self.body, start, |_| false));
            epilogue =
                Some(Epilogue { start, end: last.next, unknowns, result, calls_old, conduct });
            specifying.extend(blocks);
        }
        let assumptions = self.calls_of(Clause::Assume).into_iter().rev();
        let assumed = assumptions
            .filter(|call| self.order.dominates(middle, call.block))
            .find(|call| self.precedes_every_return(call.block))
            .map_or(middle, |call| call.next);
        let opening = if late.is_empty() { prologue } else { all_blocks(&self.body) };
        Ok(Contract {
            opening: self.world.conduct(&self.body, &opening),
            method: self.code.method,
            has_preconditions: !self.calls_of(Clause::Precondition).is_empty(),
            body: self.body,
            middle,
            assumed,
            epilogue,
            specifying,
        })
    }

    fn position(&self, call: ClauseCall) -> Position {
        self.code.listing.offsets.partition_point(|&offset| offset < call.offset)
    }

    fn precedes_every_return(&self, block: BlockId) -> bool {
        returning_blocks(&self.body).into_iter().all(|exit| self.order.dominates(block, exit))
    }

    /// Starts a block where the statement of a clause starts.
    fn split_before(&mut self, call: ClauseCall) -> (Position, BlockId) {
        let position = statement_start(&self.code, self.position(call));
        let offsets = self.code.listing.offsets[position]..=call.offset;
        let body = &self.body;
        let dominators =
            all_blocks(body).into_iter().filter(|&id| self.order.dominates(id, call.block));
        let starts = dominators.filter_map(|id| {
            let block = body.block(id);
            let branches = matches!(block.exit, Exit::Branch { .. } | Exit::Switch { .. });
            let own = block.instructions.iter().map(|instruction| instruction.provenance.offset);
            let mut own = own.chain(branches.then_some(block.exit_provenance.offset)).enumerate();
            own.find(|(_, offset)| offsets.contains(offset)).map(|(index, at)| (at, id, index))
        });
        let first = starts.reduce(|a, b| if self.order.dominates(a.1, b.1) { a } else { b });
        let (_, block, index) = first.unwrap_or((0, call.block, 0));
        let start = split(&mut self.body, block, index);
        self.calls.iter_mut().filter(|it| it.block == block).for_each(|it| {
            let moved = &self.body.block(start).instructions;
            if moved.last().is_some_and(|last| last.provenance.offset == it.offset) {
                it.block = start;
            }
        });
        self.order = Dominators::of(&self.body);
        (position, start)
    }

    /// The local slots that these instructions change.
    fn changed_slots(&self, positions: std::ops::Range<Position>) -> Vec<(Position, u16)> {
        let changes = positions.filter_map(|at| match self.code.listing.instructions[at] {
            Instruction::Store(_, slot) | Instruction::Increment(slot, _) => Some((at, slot)),
            _ => None,
        });
        changes.collect()
    }

    fn ops(&self, blocks: &[BlockId]) -> impl Iterator<Item = &Op> {
        blocks.iter().flat_map(|&id| &self.body.block(id).instructions).map(|it| &it.op)
    }

    /// Filling a new array, as for variable arguments, is none.
    fn is_side_effect(&self, op: &Op) -> bool {
        let is_older = |(object, _)| !origins(self.world.p, &self.body, object).iter().all(is_new);
        matches!(op, Op::PutStatic(..)) || written_by(op).is_some_and(is_older)
    }

    fn check_comes_first(&self, call: ClauseCall) -> Result<(), Refusal> {
        let (world, body, method) = (self.world, &self.body, self.code.method);
        let mut before = region(body, ENTRY, |id| id == call.next);
        before.retain(|&id| region(body, id, |_| false).contains(&call.block));
        // Field initializers and the superclass's constructor run before the first statement.
        let initializes = |op: &Op| match *op {
            Op::PutField { object, field, value } if world.is_constructor(method) => {
                may_be_this(world.p, body, object)
                    && (!body.block(ENTRY).params[1..].contains(&value)
                        || world.p.field(field).flags.has(Flags::SYNTHETIC))
            }
            _ => false,
        };
        if self.ops(&before).any(|op| self.is_side_effect(op) && !initializes(op)) {
            return self.refuse(call, "it must come before every side effect, and have none");
        }
        let parameters: usize = world.p.method(method).parameters.iter().copied().map(words).sum();
        let changed = self.changed_slots(0..self.position(call));
        if changed.iter().any(|&(_, slot)| usize::from(slot) < parameters) {
            return self.refuse(call, "it must come before every assignment to a parameter");
        }
        Ok(())
    }

    fn check_unconditional(&self, call: ClauseCall, middle: BlockId) -> Result<(), Refusal> {
        let body = &self.body;
        let before = region(body, ENTRY, |id| id == call.next);
        let looping = blocks_in_loops(body);
        let is_plain = |&id: &BlockId| {
            let block = body.block(id);
            block.handlers.is_empty() && block.edges().next().is_some() && !looping.contains(&id)
        };
        if !before.iter().all(is_plain) || !self.order.dominates(call.block, middle) {
            let fault = "it must come first, outside and before any branch, loop or try";
            return self.refuse(call, fault);
        }
        Ok(())
    }

    fn check_postconditions(
        &self,
        calls: &[ClauseCall],
        position: Position,
        start: BlockId,
    ) -> Result<(), Refusal> {
        let body = &self.body;
        let last = calls[calls.len() - 1];
        for &call in calls {
            if !self.precedes_every_return(call.block)
                || !self.order.dominates(call.block, last.block)
            {
                return self.refuse(call, "a return bypasses it");
            }
            if !body.block(call.block).handlers.is_empty() {
                return self.refuse(call, "it is inside a try or a synchronized block");
            }
        }
        let (rest, looping) = (region(body, start, |_| false), blocks_in_loops(body));
        if rest.iter().any(|&id| looping.contains(&id)) {
            return self.refuse(calls[0], "it is inside or before a loop");
        }
        let instructions = &self.code.listing.instructions;
        let is_reassigned = |&(at, slot): &(Position, u16)| {
            let loads = |it: &Instruction| matches!(*it, Instruction::Load(_, own) if own == slot);
            instructions[position..at].iter().any(loads)
        };
        if self.ops(&rest).any(|op| self.is_side_effect(op))
            || self.changed_slots(position..instructions.len()).iter().any(is_reassigned)
        {
            return self
                .refuse(calls[0], "it must come after every write, and have no side effect");
        }
        Ok(())
    }

    fn spoken_of(&self, prologue: &[BlockId], epilogue: &[BlockId]) -> (Vec<Var>, Option<Var>) {
        let body = &self.body;
        let mut known = defined_in(body, prologue);
        known.extend(&body.block(ENTRY).params);
        // What the prologue allocates, the body may change unseen.
        known.retain(|&var| !origins(self.world.p, body, var).iter().any(is_new));
        let free = free_in(body, epilogue);
        let returned = returning_blocks(body).into_iter().map(|id| match body.block(id).exit {
            Exit::Return(value) => value,
            _ => None,
        });
        let result = returned.dedup().exactly_one().ok().flatten().filter(|var| free.contains(var));
        (free.difference(&known).copied().collect(), result)
    }
}
