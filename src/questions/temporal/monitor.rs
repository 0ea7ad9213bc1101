//! The methods that an instrumented program calls, and the fields in which they keep their state.
//!
//! The monitor of a proof runs the automaton of the negated formula, and guesses its moves with
//! inputs. That of a recording only notes each letter for the executor.

use super::atoms;
use super::automaton::{Automaton, DOOMED, INITIAL, LAST, Move, Trap};
use super::peephole::{Observer, Peephole};
use crate::ground::ir::{
    BinaryOp, BlockId, Builder, Check, Comparison, Const, Edge, Exit, FieldId, Intrinsic, Kind,
    MethodId, Op, Primitive, Var,
};
use crate::program::Program;
use crate::program::expressions::Expr;

/// The note of a recording at which the program exits. No letter is negative.
pub const EXIT: i64 = -1;

/// The trap of a run whose entry class is being initialized. If it ends or stays there, it has no
/// first state and so meets no formula: the proof has to exclude both.
pub const BEFORE_START: i32 = i32::MAX;

pub struct Monitor {
    /// Reads the first letter.
    pub start: MethodId,
    /// Follows each write to a named field.
    pub step: MethodId,
    /// The run may end here.
    pub end: MethodId,
    pub prover: Option<ProofMonitor>,
}

pub struct ProofMonitor {
    /// The state of the automaton plus 1, or 0 before the start.
    state: FieldId,
    /// The number of its trap plus 1, or 0 outside traps. It is negative unless the trap is weak.
    pub trap: FieldId,
    /// Gets any value at each accepting move in a trap that is not weak. A loop that finds it
    /// unchanged has not come nearer to acceptance.
    pub stamp: Option<FieldId>,
    /// An error exists that the entry does not catch, so from here on the run may end at any time.
    pub may_end_suddenly: FieldId,
    /// The JVM may run the program's code when it reports an uncaught exception.
    pub has_reporter: FieldId,
    /// Follows each write to one of these two, and leaves the world open if both are set.
    pub report: MethodId,
    /// The proof fails if this is called.
    pub fail: MethodId,
}

impl Monitor {
    pub fn recording(p: &Program, peephole: &Peephole, atoms: &[Expr]) -> Self {
        let is_started = p.add_statics("Monitor", &["isStarted"])[0];
        let class = p.field(is_started).class;
        let writer = || Observer::new(p, peephole, Builder::new(&[]).0);

        let mut out = writer();
        let (done, started) = (out.block(&[]).0, out.get(is_started));
        out.jump_if_int(started, Comparison::Eq, 0, done);
        let mut letter = out.constant(Const::Long(0));
        for (bit, atom) in atoms.iter().enumerate() {
            let ((yes, no), (after, joined)) =
                (atoms::test(&mut out, atom), out.block(&[Kind::Long]));
            out.move_to(no);
            out.jump(after, &[letter]);
            out.move_to(yes);
            let bit = out.constant(Const::Long(1 << bit));
            let with_bit = out.value(Kind::Long, Op::Binary(BinaryOp::Or, letter, bit));
            out.jump(after, &[with_bit]);
            out.move_to(after);
            letter = joined[0];
        }
        out.effect(Op::Intrinsic(Intrinsic::Note, vec![letter]));
        out.go_on_in(done);
        let step = out.into_method(class, "step");

        let mut out = writer();
        out.set_static(is_started, 1);
        out.call(step, &[], None);
        let start = out.into_method(class, "start");

        let mut out = writer();
        let exit = out.constant(Const::Long(EXIT));
        out.effect(Op::Intrinsic(Intrinsic::Note, vec![exit]));
        Self { start, step, end: out.into_method(class, "end"), prover: None }
    }

    pub fn proving(
        p: &Program,
        peephole: &Peephole,
        atoms: &[Expr],
        automaton: &Automaton,
    ) -> Self {
        let fields =
            p.add_statics("Monitor", &["state", "trap", "isFragile", "stamp", "hasReporter"]);
        let class = p.field(fields[0]).class;
        let writer = || Observer::new(p, peephole, Builder::new(&[]).0);
        let mut out = writer();
        let done = out.block(&[]).0;
        for flag in [fields[2], fields[4]] {
            let value = out.get(flag);
            out.jump_if_int(value, Comparison::Eq, 0, done);
        }
        let reason = "the JVM may run the program's code when it reports an uncaught exception";
        out.effect(Op::Open(reason.into()));
        out.go_on_in(done);
        let report = out.into_method(class, "report");

        let mut out = writer();
        out.effect(Op::Check(Check::Assert));
        let has_strong_trap = automaton.traps.iter().flatten().any(|trap| !trap.is_weak);
        let prover = ProofMonitor {
            state: fields[0],
            trap: fields[1],
            may_end_suddenly: fields[2],
            has_reporter: fields[4],
            report,
            stamp: has_strong_trap.then_some(fields[3]),
            fail: out.into_method(class, "fail"),
        };

        let mut out = writer();
        let (done, state) = (out.block(&[]).0, out.get(prover.state));
        let fails = out.block(&[]).0;
        out.jump_if_int(state, Comparison::Eq, 0, fails);
        out.jump_if_int(state, Comparison::Lt, code(LAST), done);
        out.jump_if_int(state, Comparison::Gt, code(DOOMED), done);
        out.go_on_in(fails);
        out.call(prover.fail, &[], None);
        out.go_on_in(done);
        let end = out.into_method(class, "end");

        let mut out = writer();
        let done = out.block(&[]).0;
        Steps { out: &mut out, atoms, automaton, prover: &prover, end, done }.dispatch();
        out.move_to(done);
        let step = out.into_method(class, "step");

        let mut out = writer();
        out.set_static(prover.state, code(INITIAL));
        out.call(step, &[], None);
        let start = out.into_method(class, "start");
        Self { start, step, end, prover: Some(prover) }
    }
}

fn code(state: usize) -> i32 {
    state as i32 + 1
}

/// Writes the moves of the automaton.
struct Steps<'a, 'p> {
    out: &'a mut Observer<'p>,
    atoms: &'a [Expr],
    automaton: &'a Automaton,
    prover: &'a ProofMonitor,
    end: MethodId,
    done: BlockId,
}

impl Steps<'_, '_> {
    fn dispatch(&mut self) {
        let state = self.out.get(self.prover.state);
        let blocks = self.switch(state, self.automaton.moves.len() + 1);
        self.out.move_to(blocks[0]);
        self.out.jump(self.done, &[]);
        for (state, &block) in blocks[1..].iter().enumerate() {
            self.out.move_to(block);
            self.decide(state, 0, 0);
        }
    }

    /// Tests those atoms from `atom` on that matter. The lower bits of `letter` are known.
    fn decide(&mut self, state: usize, atom: usize, letter: usize) {
        let row = &self.automaton.moves[state];
        let Some(expression) = self.atoms.get(atom) else { return self.choose(&row[letter]) };
        let (bit, mut without) = (1 << atom, (letter..row.len()).step_by(2 << atom));
        if without.all(|letter| row[letter] == row[letter | bit]) {
            return self.decide(state, atom + 1, letter);
        }
        let (yes, no) = atoms::test(self.out, expression);
        for (block, letter) in [(yes, letter | bit), (no, letter)] {
            self.out.move_to(block);
            self.decide(state, atom + 1, letter);
        }
    }

    /// Without a move the run cannot be accepted, and halts.
    fn choose(&mut self, moves: &[Move]) {
        match moves {
            [] => self.out.end(Exit::Halt),
            [only] => self.take(*only),
            _ => {
                let guess = self.out.input(Primitive::Byte);
                for (block, &choice) in self.switch(guess, moves.len()).into_iter().zip(moves) {
                    self.out.move_to(block);
                    self.take(choice);
                }
            }
        }
    }

    fn take(&mut self, Move { target, is_accepting }: Move) {
        let (out, trap) = (&mut *self.out, self.automaton.traps[target]);
        if let (Some(stamp), Some(Trap { is_weak: false, .. }), true) =
            (self.prover.stamp, trap, is_accepting)
        {
            let any = out.input(Primitive::Int);
            out.effect(Op::PutStatic(stamp, any));
        }
        let signed = |trap: Trap| if trap.is_weak { code(trap.number) } else { -code(trap.number) };
        out.set_static(self.prover.trap, trap.map_or(0, signed));
        out.set_static(self.prover.state, code(target));
        if target == LAST || target == DOOMED {
            let may_end_suddenly = out.get(self.prover.may_end_suddenly);
            out.jump_if_int(may_end_suddenly, Comparison::Eq, 0, self.done);
            out.call(self.end, &[], None);
        }
        out.jump(self.done, &[]);
    }

    /// A block for each value below `count`. The first takes all other values too.
    fn switch(&mut self, value: Var, count: usize) -> Vec<BlockId> {
        let blocks: Vec<_> = (0..count).map(|_| self.out.block(&[]).0).collect();
        let edge = |target| Edge { target, args: Vec::new() };
        let cases = (0..).zip(&blocks).skip(1).map(|(key, &block)| (key, edge(block))).collect();
        self.out.end(Exit::Switch { value, cases, default: edge(blocks[0]) });
        blocks
    }
}
