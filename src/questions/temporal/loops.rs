//! Instruments loops.
//!
//! The stack is finite, so in an endless run that counts one activation passes the head of one
//! loop for ever. If the automaton accepts the run, it stays in one trap from some point on. So a
//! proof asks that each pass which begins and ends in the same trap does not raise the loop's
//! ranking, and lowers it if the automaton made an accepting move (Cook and others, "Proving That
//! Programs Eventually Do Something Good", 2007).

use fixedbitset::FixedBitSet;

use super::instrument::Purpose;
use super::marks::Mark;
use super::measures::{self, Readable};
use super::monitor::{Monitor, ProofMonitor};
use super::peephole::Observer;
use super::ranking::{Order, Ranking};
use crate::ground::ir::graph::{Dominators, definitions};
use crate::ground::ir::order::{Element, weak_topological_order};
use crate::ground::ir::{
    BinaryOp, Block, BlockId, Body, Comparison, Const, Edge, Exit, Intrinsic, Kind, MethodId, Op,
    Var,
};
use crate::linking::Origin;
use crate::questions::method_key;

pub struct Cycle {
    pub head: BlockId,
    /// With the head and the inner loops.
    pub members: FixedBitSet,
    /// It is entered only through its head.
    is_natural: bool,
}

/// Outer loops come before their inner ones.
pub fn cycles(body: &Body) -> Vec<Cycle> {
    let mut cycles = Vec::new();
    gather(&Dominators::of(body), &weak_topological_order(body), &mut cycles);
    cycles
}

fn gather(order: &Dominators, elements: &[Element], cycles: &mut Vec<Cycle>) {
    for element in elements {
        let Element::Loop(inner) = element else { continue };
        let (head, members) = (inner.head, inner.blocks.clone());
        let is_natural = members.ones().all(|at| order.dominates(head, BlockId(at as u32)));
        cycles.push(Cycle { head, members, is_natural });
        gather(order, &inner.body, cycles);
    }
}

pub fn instrument(out: &mut Observer, id: MethodId, monitor: &Monitor, purpose: &Purpose) {
    let (cycles, method) = (cycles(out.body()), out.p.method(id));
    // The JDK's static initializers end.
    if cycles.is_empty() || method.origin == Origin::Library && &*method.name == "<clinit>" {
        return;
    }
    let plain = out.body().clone();
    for (number, cycle) in cycles.iter().enumerate() {
        let head = plain.block(cycle.head);
        let offset =
            head.instructions.first().map_or(head.exit_provenance, |first| first.provenance).offset;
        out.set_provenance(Mark::Stalls(number).at(offset));
        let (Purpose::Proof(rankings), Some(prover)) = (purpose, &monitor.prover) else {
            record(out, &plain, cycle);
            continue;
        };
        let mut pass = Pass { prover, number, offset, terms: Vec::new(), counts: false };
        if !cycle.is_natural {
            pass.forbid(out, cycle);
            continue;
        }
        if let Some(rankings) = rankings {
            let measures = measures::of(out.p, &plain, cycle);
            let chosen = rankings.get(&method_key(out.p, id)).and_then(|it| it.get(&number));
            match chosen.cloned().unwrap_or_else(|| Ranking::first(&measures)) {
                Ranking::Count => pass.counts = true,
                Ranking::Terms(terms) => pass.terms.extend(terms.iter().filter_map(|term| {
                    let measure = measures.get(term.measure)?;
                    Some((measure.path.clone(), term.order(measure)))
                })),
            }
        }
        pass.rank(out, cycle);
    }
}

/// Moves the code of the head to a new block, which it returns, and goes on in the emptied head.
fn open_head(out: &mut Observer, head: BlockId) -> BlockId {
    let rest = out.split(head, 0);
    out.block_mut(head).handlers.clear();
    out.move_to(head);
    rest
}

/// At the head of a natural loop, nothing that the loop defines is live but the head's parameters.
fn record(out: &mut Observer, plain: &Body, cycle: &Cycle) {
    let blocks = plain.blocks.iter().enumerate();
    let outside = blocks.filter(|(at, _)| !cycle.is_natural || !cycle.members[*at]);
    let mut live = plain.block(cycle.head).params.clone();
    live.extend(outside.flat_map(|(_, block)| definitions(block)));
    let rest = open_head(out, cycle.head);
    out.effect(Op::Intrinsic(Intrinsic::Checkpoint, live));
    out.jump(rest, &[]);
}

/// The obligations of one pass of a loop.
struct Pass<'a> {
    prover: &'a ProofMonitor,
    number: usize,
    offset: u32,
    terms: Vec<(Readable, Order)>,
    counts: bool,
}

/// The values at the start of a pass.
struct Before {
    trap: Var,
    stamp: Option<Var>,
    terms: Vec<Var>,
    count: Option<Var>,
}

impl Pass<'_> {
    /// Without a single entry, no values can be kept from one pass to the next.
    fn forbid(&self, out: &mut Observer, cycle: &Cycle) {
        let rest = open_head(out, cycle.head);
        let trap = out.get(self.prover.trap);
        out.jump_if_int(trap, Comparison::Eq, 0, rest);
        out.call(self.prover.fail, &[], None);
        out.jump(rest, &[]);
    }

    /// The old head only enters the loop. A new one keeps the values, and each edge back to it
    /// gets a block of its own that compares them.
    fn rank(&self, out: &mut Observer, cycle: &Cycle) {
        let rest = open_head(out, cycle.head);
        let parameters = out.body().block(cycle.head).params.clone();
        let kinds: Vec<Kind> = parameters.iter().map(|&var| out.kind(var)).collect();
        let (head, mut arrivals) = out.block(&kinds);
        out.block_mut(cycle.head).params = arrivals.clone();
        out.block_mut(head).params = parameters.clone();
        let count = self.counts.then(|| out.add_parameter(head, Kind::Int));
        arrivals.extend(self.counts.then(|| out.int(0)));
        out.jump(head, &arrivals);

        out.move_to(head);
        let before = Before {
            trap: out.get(self.prover.trap),
            stamp: self.prover.stamp.map(|stamp| out.get(stamp)),
            terms: self.read_terms(out, &parameters),
            count,
        };
        out.jump(rest, &[]);

        for member in cycle.members.ones().map(|at| BlockId(at as u32)) {
            let member = if member == cycle.head { rest } else { member };
            let edges = out.body().block(member).edges().enumerate();
            let back: Vec<_> =
                edges.filter(|(_, edge)| edge.target == cycle.head).map(|(at, _)| at).collect();
            for position in back {
                let (latch, args) = out.block(&kinds);
                edges_mut(out.block_mut(member))[position].target = latch;
                out.move_to(latch);
                self.compare(out, &before, head, &args);
            }
        }
    }

    fn read_terms(&self, out: &mut Observer, parameters: &[Var]) -> Vec<Var> {
        let read = |(path, order): &(Readable, Order)| {
            let value = path.read(out, parameters);
            let least = match (order, out.kind(value)) {
                (Order::Unsigned { .. }, Kind::Int) => Const::Int(i32::MIN),
                (Order::Unsigned { .. }, Kind::Long) => Const::Long(i64::MIN),
                _ => return value,
            };
            let (kind, least) = (least.kind(), out.constant(least));
            out.value(kind, Op::Binary(BinaryOp::Add, value, least))
        };
        self.terms.iter().map(read).collect()
    }

    fn compare(&self, out: &mut Observer, before: &Before, head: BlockId, args: &[Var]) {
        let [free, fine, stalls] = [(); 3].map(|()| out.block(&[]).0);
        let trap = out.get(self.prover.trap);
        out.jump_if_int(trap, Comparison::Eq, 0, free);
        out.jump_if(trap, Comparison::Ne, before.trap, free);
        let terms = self.read_terms(out, args).into_iter().zip(&before.terms).zip(&self.terms);
        for (position, ((new, &old), (_, order))) in terms.enumerate() {
            jump_if_better(out, *order, new, old, fine);
            let (same, grows) = out.branch(new, Comparison::Eq, old);
            out.move_to(grows);
            out.set_provenance(Mark::Grows(self.number, position).at(self.offset));
            out.call(self.prover.fail, &[], None);
            out.set_provenance(Mark::Stalls(self.number).at(self.offset));
            out.jump(fine, &[]);
            out.move_to(same);
        }
        if let Some((stamp, old)) = self.prover.stamp.zip(before.stamp) {
            out.jump_if_int(trap, Comparison::Gt, 0, stalls);
            let new = out.get(stamp);
            out.jump_if(new, Comparison::Eq, old, fine);
        }
        out.go_on_in(stalls);
        let again = |out: &mut Observer, count: Option<Var>| {
            out.jump(head, &[args, count.as_slice()].concat());
        };
        if let Some(count) = before.count {
            let full = out.block(&[]).0;
            out.jump_if_int(count, Comparison::Eq, i32::MAX, full);
            let one = out.int(1);
            let more = out.value(Kind::Int, Op::Binary(BinaryOp::Add, count, one));
            again(out, Some(more));
            out.move_to(full);
        }
        out.call(self.prover.fail, &[], None);
        out.go_on_in(fine);
        again(out, before.count);
        out.move_to(free);
        let zero = self.counts.then(|| out.int(0));
        again(out, zero);
    }
}

fn jump_if_better(out: &mut Observer, order: Order, new: Var, old: Var, better: BlockId) {
    let target = match (order, out.kind(new)) {
        (Order::Signed { rises } | Order::Unsigned { rises }, _) => {
            let comparison = if rises { Comparison::Gt } else { Comparison::Lt };
            return out.jump_if(new, comparison, old, better);
        }
        (Order::Towards(target), Kind::Int) => out.int(target),
        (Order::Towards(target), Kind::Long) => out.constant(Const::Long(target.into())),
        (Order::Towards(_), _) => return,
    };
    let worse = out.block(&[]).0;
    let (below, above) = out.branch(old, Comparison::Lt, target);
    for (side, onward) in [(below, Comparison::Gt), (above, Comparison::Lt)] {
        out.move_to(side);
        out.jump_if(new, onward, target, worse);
        out.jump_if(new, onward, old, better);
        out.jump(worse, &[]);
    }
    out.move_to(worse);
}

/// In the order of `Block::edges`.
fn edges_mut(block: &mut Block) -> Vec<&mut Edge> {
    let mut edges = match &mut block.exit {
        Exit::Jump(edge) => vec![edge],
        Exit::Branch { then, otherwise, .. } => vec![then, otherwise],
        Exit::Switch { cases, default, .. } => {
            cases.iter_mut().map(|(_, edge)| edge).chain([default]).collect()
        }
        Exit::Return(_) | Exit::Throw(_) | Exit::Halt => Vec::new(),
    };
    edges.extend(block.handlers.iter_mut().map(|handler| &mut handler.edge));
    edges
}
