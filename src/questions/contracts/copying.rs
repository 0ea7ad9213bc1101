//! Copies a part of a body, and turns its clauses into checks or assumptions on the way.

use std::collections::BTreeSet;

use rustc_hash::FxHashMap;

use super::api::{CONTRACT, Clause};
use super::assertions::{is_assertion_switch, is_transparent};
use super::audit::Ban;
use super::client_code::doubting_handler;
use super::loops::Candidate;
use super::writer::{HarnessWriter, Note};
use crate::ground::ir::graph::ENTRY;
use crate::ground::ir::{
    BlockId, Body, Callee, Check, Comparison, Const, Edge, Exit, Handler, Instruction, Intrinsic,
    Kind, LocalName, MethodId, Op, Primitive, Provenance, Var,
};
use crate::ground::verdicts::Place;

/// The variable of the new body for each one of the old.
pub type Renaming = FxHashMap<Var, Var>;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Treatment {
    /// With the words that say where.
    Prove(&'static str),
    /// Where it is false, the world is open for this reason. A check would have no place of its own.
    Require(&'static str),
    /// It is proven where a JVM evaluates it, and ignored on behalf of a class invariant.
    ProveIfReal,
    /// It is part of what the method assumes when it starts.
    Presume,
    Assume,
    Ignore,
}

/// What to copy, and how.
#[derive(Clone)]
pub struct Excerpt<'b> {
    pub method: MethodId,
    pub body: &'b Body,
    pub from: BlockId,
    /// Where the copy ends, apart from at a return.
    pub until: Option<BlockId>,
    pub preconditions: Treatment,
    /// Of postconditions and class invariants.
    pub others: Treatment,
    /// Of whom a class invariant holds.
    pub subject: &'b str,
    /// The method's own code keeps its places.
    pub is_own: bool,
    /// It is the method under verification, and no caller catches what it throws.
    pub is_outermost: bool,
    /// The blocks whose calls run the callee's code even if it is verified. `None` is all.
    pub verbatim: Option<&'b BTreeSet<BlockId>>,
    pub candidates: &'b [Candidate],
    /// The block from which on `audit` has to show that nothing is written.
    pub audited_from: Option<BlockId>,
    /// The copy is the condition of the `assert` at this provenance. Where it is false, the check at
    /// the second provenance fails, or else the run ends.
    pub condition: Option<(Provenance, Option<Provenance>)>,
}

impl<'b> Excerpt<'b> {
    /// A whole body of another method, with one treatment for all its clauses.
    pub fn new(method: MethodId, body: &'b Body, treatment: Treatment) -> Self {
        Self {
            method,
            body,
            from: ENTRY,
            until: None,
            preconditions: treatment,
            others: treatment,
            subject: "this",
            is_own: false,
            is_outermost: false,
            verbatim: None,
            candidates: &[],
            audited_from: None,
            condition: None,
        }
    }
}

pub fn renaming_of(body: &Body, args: &[Var]) -> Renaming {
    body.blocks[0].params.iter().copied().zip(args.iter().copied()).collect()
}

/// The source names of the copied variables.
pub fn renamed_locals(body: &Body, renaming: &Renaming) -> Vec<LocalName> {
    let rename =
        |name: &LocalName| Some(LocalName { var: *renaming.get(&name.var)?, ..name.clone() });
    body.names.iter().filter_map(rename).collect()
}

struct Copier<'c, 'a, 'b> {
    out: &'c mut HarnessWriter<'a>,
    excerpt: &'c Excerpt<'b>,
    renaming: &'c mut Renaming,
    blocks: FxHashMap<BlockId, BlockId>,
    /// A block is found through a copied one, so its dominators are copied before it.
    pending: Vec<BlockId>,
    exit: BlockId,
    outer_handlers: Vec<Handler>,
}

impl HarnessWriter<'_> {
    /// Goes on after the excerpt, with the value that it returns.
    pub fn copy(&mut self, excerpt: &Excerpt, renaming: &mut Renaming) -> Option<Var> {
        let is_whole = excerpt.until.is_none() && excerpt.condition.is_none();
        let returns = self.world.p.method(excerpt.method).returns.filter(|_| is_whole);
        let (exit, result) = self.block(returns.as_slice());
        let outer_handlers = self.handlers.clone();
        if !excerpt.is_own {
            self.mark(Note::Plumbing);
        }
        let (blocks, pending) = (FxHashMap::default(), Vec::new());
        let mut copier =
            Copier { out: self, excerpt, renaming, blocks, pending, exit, outer_handlers };
        let start = copier.block_for(excerpt.from);
        copier.out.jump(start, &[]);
        while let Some(id) = copier.pending.pop() {
            copier.block(id);
        }
        self.handlers = copier.outer_handlers;
        self.enter(exit);
        result.first().copied()
    }

    fn clause(&mut self, excerpt: &Excerpt, clause: Clause, place: Place, holds: Var) {
        let treatment = match clause {
            Clause::Precondition => excerpt.preconditions,
            Clause::Assume if excerpt.preconditions == Treatment::Presume => Treatment::Presume,
            Clause::Assume => Treatment::Assume,
            _ => excerpt.others,
        };
        match treatment {
            Treatment::ProveIfReal => {
                self.when_real(|out| out.treat(excerpt, clause, place, holds, Treatment::Prove("")))
            }
            _ => self.treat(excerpt, clause, place, holds, treatment),
        }
    }

    fn treat(
        &mut self,
        excerpt: &Excerpt,
        clause: Clause,
        place: Place,
        holds: Var,
        treatment: Treatment,
    ) {
        let p = self.world.p;
        if treatment == Treatment::Presume && !self.ledger.assumed.contains(&place) {
            self.ledger.assumed.push(place);
        }
        let zero = self.int(0);
        match (treatment, &self.selection.probe) {
            (Treatment::Ignore, _) | (Treatment::Prove(_) | Treatment::Require(_), Some(_)) => {}
            (_, Some(ignored)) if ignored.contains(&super::clause_name(p, place)) => {}
            _ if clause == Clause::Assume => {
                self.effect(Op::Intrinsic(Intrinsic::Assume, vec![holds]));
            }
            (Treatment::Require(reason), _) => self.open_if(holds, Comparison::Eq, zero, reason),
            (Treatment::Prove(when), None) => {
                let owner = match clause {
                    Clause::Invariant => excerpt.subject.to_owned(),
                    _ => p.describe(excerpt.method),
                };
                let what = format!("the {} of {owner}", clause.noun());
                let provenance = self.mark(Note::Obligation { what, when, clause: Some(place) });
                self.demand(holds, Comparison::Ne, zero, provenance);
                self.mark(Note::Plumbing);
            }
            _ => self.restrict(holds, Comparison::Ne, zero),
        }
    }
}

impl Copier<'_, '_, '_> {
    fn block_for(&mut self, id: BlockId) -> BlockId {
        if Some(id) == self.excerpt.until {
            return self.exit;
        }
        *self.blocks.entry(id).or_insert_with(|| {
            let body = self.excerpt.body;
            let params = if id == self.excerpt.from { &[][..] } else { &body.block(id).params };
            let kinds: Vec<Kind> = params.iter().map(|&param| body.kind(param)).collect();
            let (block, renamed) = self.out.block(&kinds);
            self.renaming.extend(params.iter().copied().zip(renamed));
            self.pending.push(id);
            block
        })
    }

    fn edge(&mut self, edge: &Edge) -> Edge {
        let args = edge.args.iter().map(|arg| self.renaming[arg]).collect();
        Edge { target: self.block_for(edge.target), args }
    }

    fn locate(&mut self, provenance: Provenance) {
        if self.excerpt.is_own {
            self.out.site = provenance;
            self.out.set_provenance(provenance);
        }
    }

    fn block(&mut self, id: BlockId) {
        let (excerpt, block) = (self.excerpt, self.excerpt.body.block(id));
        let own = block.handlers.iter().map(|it| Handler { edge: self.edge(&it.edge), ..*it });
        self.out.handlers = own.collect();
        if let Some(thrown) = self.out.ledger.client_exception
            && block.handlers.iter().any(|it| it.catches.is_some())
        {
            self.locate(
                block.instructions.first().map_or(block.exit_provenance, |it| it.provenance),
            );
            let handler = doubting_handler(self.out, thrown);
            self.out.handlers.insert(0, handler);
        }
        self.out.handlers.extend(self.outer_handlers.iter().cloned());
        self.out.enter(self.blocks[&id]);
        for candidate in excerpt.candidates.iter().filter(|it| it.head == id) {
            let params: Vec<Var> = block.params.iter().map(|it| self.renaming[it]).collect();
            self.out.loop_invariant(excerpt, candidate, self.renaming, &params, false);
        }
        if excerpt.audited_from == Some(id) {
            let rest = Excerpt {
                from: id,
                ..Excerpt::new(excerpt.method, excerpt.body, Treatment::Assume)
            };
            self.locate(
                block.instructions.first().map_or(block.exit_provenance, |it| it.provenance),
            );
            self.out
                .audited(Ban::Writes, None, |out| _ = out.copy(&rest, &mut self.renaming.clone()));
        }
        for instruction in &block.instructions {
            self.locate(instruction.provenance);
            match (&instruction.op, excerpt.condition) {
                (&Op::AssertHeld(provenance), Some((own, _))) if provenance == own => {
                    return self.out.jump(self.exit, &[]);
                }
                (Op::Check(Check::Assert), Some((_, Some(check)))) => return self.out.fail(check),
                (Op::Check(Check::Assert), _)
                    if excerpt.others == Treatment::Assume && !excerpt.is_own =>
                {
                    return;
                }
                (Op::AssertHeld(_), _) if !excerpt.is_own => {}
                _ => self.instruction(id, instruction),
            }
        }
        self.locate(block.exit_provenance);
        let exit = self.exit(id);
        self.locate(block.exit_provenance);
        self.out.end(exit);
    }

    fn exit(&mut self, id: BlockId) -> Exit {
        match self.excerpt.body.block(id).exit {
            Exit::Jump(ref edge) => Exit::Jump(self.exit_edge(id, edge)),
            Exit::Branch { mut condition, ref then, ref otherwise } => {
                condition.left = self.renaming[&condition.left];
                condition.right = self.renaming[&condition.right];
                let (then, otherwise) = (self.exit_edge(id, then), self.exit_edge(id, otherwise));
                Exit::Branch { condition, then, otherwise }
            }
            Exit::Switch { value, ref cases, ref default } => Exit::Switch {
                value: self.renaming[&value],
                cases: cases.iter().map(|(key, edge)| (*key, self.exit_edge(id, edge))).collect(),
                default: self.exit_edge(id, default),
            },
            Exit::Return(_) if self.excerpt.until.is_some() => Exit::Halt,
            Exit::Return(value) => {
                let args = value.iter().map(|value| self.renaming[value]).collect();
                Exit::Jump(Edge { target: self.exit, args })
            }
            Exit::Throw(value) => Exit::Throw(self.renaming[&value]),
            Exit::Halt => Exit::Halt,
        }
    }

    /// A jump back to a loop's head proves the loop's candidate invariants.
    fn exit_edge(&mut self, from: BlockId, edge: &Edge) -> Edge {
        let (excerpt, copied) = (self.excerpt, self.edge(edge));
        let mut due = (excerpt.candidates.iter())
            .filter(|it| it.head == edge.target && it.latches.contains(&from))
            .peekable();
        if due.peek().is_none() {
            return copied;
        }
        let (current, target) = (self.out.current(), self.out.block(&[]).0);
        self.out.enter(target);
        due.for_each(|it| self.out.loop_invariant(excerpt, it, self.renaming, &copied.args, true));
        self.out.end(Exit::Jump(copied));
        self.out.move_to(current);
        Edge { target, args: Vec::new() }
    }

    fn instruction(&mut self, block: BlockId, instruction: &Instruction) {
        let (excerpt, world, body) = (self.excerpt, self.out.world, self.excerpt.body);
        let (p, kind) = (world.p, instruction.result.map(|result| body.kind(result)));
        let mut op = instruction.op.clone();
        op.for_each_operand_mut(|var| *var = self.renaming[var]);
        let is_verbatim = excerpt.verbatim.is_none_or(|blocks| blocks.contains(&block));
        if excerpt.is_own
            && (excerpt.is_outermost || world.is_helper(excerpt.method))
            && let Op::GetField(object, _) | Op::PutField { object, .. } = op
        {
            self.out.track(object, |it| world.change_at(body, instruction, it).is_some());
        }
        let clones = matches!(op, Op::Intrinsic(Intrinsic::Clone, _))
            || matches!(op, Op::Call { callee: Callee::Direct(id) | Callee::Virtual(id), .. }
                if &*p.method(id).name == "clone" && !world.is_own(p.method(id).class));
        let result = match (Clause::of(p, &op), op) {
            (Some((Clause::Old, value)), _) => Some(value),
            (Some((clause, holds)), _) => {
                let place = Place { method: excerpt.method, provenance: instruction.provenance };
                return self.out.clause(excerpt, clause, place, holds);
            }
            (_, Op::Convert(to, value))
                if crate::program::lowering::is_copy(to, self.out.kind(value)) =>
            {
                Some(value)
            }
            (_, Op::Initialize(class)) if &*p.class(class).name == CONTRACT => None,
            (_, Op::GetStatic(field)) if is_assertion_switch(p, field) => {
                let is_on = !self.out.selection.is_plain()
                    && is_transparent(world, body, block, excerpt.is_outermost);
                Some(match is_on {
                    true => self.out.constant(Const::Int(0)),
                    false => self.out.any_value("assertions are off".into(), Primitive::Boolean),
                })
            }
            // The invariants of superclasses count anyway.
            (_, Op::Call { callee: Callee::Direct(callee), .. })
                if world.invariants.contains(&callee) && !excerpt.is_own =>
            {
                None
            }
            (_, Op::Call { callee: callee @ (Callee::Direct(id) | Callee::Virtual(id)), args })
                if !is_verbatim && world.is_verified(id) =>
            {
                self.out.call_verified(callee, &args)
            }
            (_, op) => self.out.keep(op, kind),
        };
        // A copy of an object is as broken as the original.
        result
            .into_iter()
            .filter(|_| clones && kind == Some(Kind::Ref))
            .for_each(|it| self.out.track(it, |_| true));
        self.renaming.extend(instruction.result.zip(result));
    }
}

impl HarnessWriter<'_> {
    /// Writes an operation of the program as it is.
    pub fn keep(&mut self, op: Op, result: Option<Kind>) -> Option<Var> {
        self.ledger.pending.extend(self.world.callees(&op));
        self.emit(op, result)
    }
}
