//! Rewrites each body of a program so that it drives a monitor.
//!
//! The monitor is called once the entry class is initialized, after each write to a field that an atom
//! names, and wherever a run that counts may end. The program's own asserts are no checks here.

use std::cell::Cell;
use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::automaton::Automaton;
use super::marks::Mark;
use super::monitor::{BEFORE_START, Monitor};
use super::peephole::{Observer, Peephole};
use super::ranking::Ranking;
use super::{atoms, loops};
use crate::ground::classes::InputError;
use crate::ground::formulas::formula::Formula;
use crate::ground::formulas::source::Source;
use crate::ground::formulas::syntax;
use crate::ground::ir::{
    BlockId, Body, Builder, Callee, Check, ClassId, Const, Edge, Exit, FieldId, Handler, Kind,
    MethodId, Op, Provenance,
};
use crate::ground::scanner::Scanner;
use crate::linking::Origin;
use crate::program::{Program, Rewrite};
use crate::questions::{is_exit, method_key};

/// What the entry catches. The other errors include those that the JVM raises at will.
const CAUGHT: [&str; 2] = ["java/lang/Exception", "java/lang/AssertionError"];

/// How to instrument a program, in this process or another.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Instrumentation {
    pub(super) sources: Vec<Source>,
    pub(super) purpose: Purpose,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Purpose {
    /// The executor notes the letters and the states at loop heads.
    Recording,
    /// The formula holds if no `Check::Assert` is reached. Without rankings, that asks that no loop
    /// is passed in a trap. They are listed by `method_key` and the number of the loop.
    Proof(Option<BTreeMap<String, BTreeMap<usize, Ranking>>>),
}

pub struct Instrumenter {
    pub(super) negation: Formula,
    pub(super) atoms: Vec<String>,
    fields: BTreeSet<FieldId>,
    peephole: Peephole,
    /// `None` if the automaton is too large.
    monitor: Option<Monitor>,
    /// The ids given out while the monitor was made. Its methods must not watch themselves.
    own_methods: Range<u32>,
    purpose: Purpose,
    /// Whether the bodies so far can make the report of an uncaught exception run the program's
    /// code. They include all that have been executed.
    pub(super) has_reporter: Cell<bool>,
}

/// A run that ends with it does not count.
pub fn is_exhaustion(p: &Program, thrown: ClassId) -> bool {
    let errors = ["java/lang/OutOfMemoryError", "java/lang/StackOverflowError"];
    errors.into_iter().any(|error| p.is_subtype(thrown, p.jdk_class(error)))
}

impl Instrumenter {
    pub fn new(p: &Program, wanted: &Instrumentation) -> Result<Self, InputError> {
        let (formula, quotations) = syntax::parse(&wanted.sources)?;
        let (mut fields, mut expressions) = (BTreeSet::new(), Vec::new());
        for quotation in &quotations {
            let source = &wanted.sources[quotation.source];
            let scanner = Scanner::new(&source.text, quotation.range.clone());
            let atom = atoms::parse(p, scanner, &mut fields);
            expressions.push(atom.map_err(|mistake| source.blame(&mistake))?);
        }
        let (negation, peephole) = (formula.negated(), Peephole::default());
        let first_own = p.method_count();
        let monitor = match wanted.purpose {
            Purpose::Recording => Some(Monitor::recording(p, &peephole, &expressions)),
            Purpose::Proof(_) => Automaton::of(&negation, expressions.len())
                .map(|automaton| Monitor::proving(p, &peephole, &expressions, &automaton)),
        };
        let atoms = quotations.into_iter().map(|quotation| quotation.text).collect();
        let (purpose, has_reporter) = (wanted.purpose.clone(), Cell::new(false));
        let own_methods = first_own..p.method_count();
        Ok(Self { negation, atoms, fields, peephole, monitor, own_methods, purpose, has_reporter })
    }
}

impl Rewrite for Instrumenter {
    fn body(&self, p: &Program, id: MethodId, plain: &Body) -> Body {
        let mut body = plain.clone();
        if self.own_methods.contains(&id.0) && p.method(id).origin == Origin::Synthetic {
            return body;
        }
        if p.method(id).origin == Origin::Library && matches!(self.purpose, Purpose::Proof(_)) {
            let_counters_wrap(p, &mut body);
        }
        let mut out = Observer::new(p, &self.peephole, Builder::editing(body));
        let Some(monitor) = &self.monitor else {
            out.effect(Op::Open("the automaton of the formula is too large".into()));
            return out.code.finish();
        };
        loops::instrument(&mut out, id, monitor, &self.purpose);
        let mut rewriter = Rewriter { out, id, monitor, instrumenter: self };
        let blocks = (0..rewriter.out.body().blocks.len() as u32).map(BlockId);
        blocks.for_each(|block| rewriter.rewrite_block(block));
        if monitor.prover.is_some() {
            rewriter.watch_exceptions();
        }
        rewriter.out.code.finish()
    }
}

/// A model halts where it has counted to the greatest `long`, since no run gets that far in a
/// finite time. An endless one does.
fn let_counters_wrap(p: &Program, body: &mut Body) {
    let mut ops = body.blocks.iter().flat_map(|block| &block.instructions).map(|it| &it.op);
    if ops.any(|op| matches!(op, Op::Const(Const::Long(i64::MAX)))) {
        body.blocks.iter_mut().for_each(|block| block.instructions.retain(|it| !halts(p, &it.op)));
    }
}

fn halts(p: &Program, op: &Op) -> bool {
    matches!(*op, Op::Call { callee: Callee::Direct(method), .. }
        if method_key(p, method) == "jprecheck/Model.halt()V")
}

/// The waits of the JDK model that may return at once, although with one thread nothing ends them.
const WAITS: [(&str, &str); 3] = [
    ("java/lang/Object", "wait"),
    ("java/util/concurrent/locks/LockSupport", "park"),
    ("jprecheck/Waits", "mayEndInTime"),
];

struct Rewriter<'a> {
    out: Observer<'a>,
    id: MethodId,
    monitor: &'a Monitor,
    instrumenter: &'a Instrumenter,
}

impl Rewriter<'_> {
    fn rewrite_block(&mut self, block: BlockId) {
        let (p, method) = (self.out.p, self.out.p.method(self.id));
        let (class, is_entry) = (&*p.class(method.class).name, self.id == p.entry());
        let is_proof = self.monitor.prover.is_some();
        let instructions = std::mem::take(&mut self.out.block_mut(block).instructions);
        self.out.move_to(block);
        if is_entry
            && block == BlockId(0)
            && let Some(prover) = &self.monitor.prover
        {
            self.out.set_static(prover.trap, BEFORE_START);
        }
        let may_block = is_proof && WAITS.contains(&(class, &*method.name));
        if block == BlockId(0) && (may_block || is_exit(p, self.id)) {
            self.out.call(self.monitor.end, &[], None);
        }
        if block == BlockId(0) && (class, &*method.name) == ("java/lang/System", "setErr") {
            self.add_reporter();
        }
        for (position, instruction) in instructions.into_iter().enumerate() {
            if matches!(instruction.op, Op::Check(Check::Assert) | Op::AssertHeld(_)) {
                continue;
            }
            self.mark(instruction.provenance.offset);
            let op = instruction.op.clone();
            if let Op::PutStatic(field, _) = op {
                self.before_write(field);
            }
            // Any other wait that nothing ends halts there. The run is real, and stays in its state.
            if is_proof && class == "jprecheck/Waits" && halts(p, &op) {
                self.out.call(self.monitor.end, &[], None);
            }
            self.out.block_mut(block).instructions.push(instruction);
            match op {
                Op::PutStatic(field, _) if self.instrumenter.fields.contains(&field) => {
                    self.out.call(self.monitor.step, &[], None);
                }
                // The entry may initialize its class again when it creates an instance.
                Op::Initialize(_) if is_entry && block == BlockId(0) && position == 0 => {
                    self.out.call(self.monitor.start, &[], None);
                }
                Op::New(class) => {
                    if p.reports_itself(class) {
                        self.add_reporter();
                    }
                    if self.is_uncaught(class) {
                        self.allow_sudden_end();
                    }
                }
                _ => {}
            }
        }
        let ends = match self.out.body().block(block).exit {
            Exit::Return(_) => is_entry,
            Exit::Halt => p.library().assumes(class, &method.name, &method.descriptor),
            _ => false,
        };
        if ends && is_proof {
            self.out.call(self.monitor.end, &[], None);
        }
    }

    /// The engines count all of the entry as one place.
    fn mark(&mut self, offset: u32) {
        let is_entry = self.id == self.out.p.entry();
        self.out.set_provenance(if is_entry {
            Provenance::default()
        } else {
            Mark::Call.at(offset)
        });
    }

    fn before_write(&mut self, field: FieldId) {
        let (p, class) = (self.out.p, self.out.p.field(field).class);
        if p.class(class).origin == Origin::Program
            && let Some(flag) = self.instrumenter.peephole.flag(p, class)
        {
            self.out.set_static(flag, 1);
        }
    }

    /// Whether an instance could end a run that counts without the entry seeing it.
    fn is_uncaught(&self, class: ClassId) -> bool {
        let p = self.out.p;
        let is = |name| p.is_subtype(class, p.jdk_class(name));
        // A method reference, reflection or a user's model line creates an error for the program.
        let is_exhaustion = || {
            let (method, owner) = (p.method(self.id), p.class(p.method(self.id).class));
            owner.origin == Origin::Library
                && !p.library().assumes(&owner.name, &method.name, &method.descriptor)
                && p.class(class).origin == Origin::Library
                && is_exhaustion(p, class)
        };
        is("java/lang/Throwable") && !CAUGHT.into_iter().any(is) && !is_exhaustion()
    }

    fn add_reporter(&mut self) {
        self.instrumenter.has_reporter.set(true);
        if let Some(prover) = &self.monitor.prover {
            self.out.set_static(prover.has_reporter, 1);
            self.out.call(prover.report, &[], None);
        }
    }

    fn allow_sudden_end(&mut self) {
        if let Some(prover) = &self.monitor.prover {
            self.out.set_static(prover.may_end_suddenly, 1);
            self.out.call(prover.report, &[], None);
            self.out.call(self.monitor.end, &[], None);
        }
    }

    /// What leaves the entry ends the run. What leaves a static initializer becomes an error, now
    /// and at each later use of the class (JVMS 5.5).
    fn watch_exceptions(&mut self) {
        let (p, method) = (self.out.p, self.out.p.method(self.id));
        let is_entry = self.id == p.entry();
        if !is_entry && (method.origin != Origin::Program || &*method.name != "<clinit>") {
            return;
        }
        self.mark(0);
        let (target, exception) = self.out.block(&[Kind::Ref]);
        for block in (0..target.0).map(BlockId) {
            self.out.block_mut(block).handlers.extend(CAUGHT.map(|name| Handler {
                catches: Some(p.jdk_class(name)),
                edge: Edge { target, args: Vec::new() },
            }));
        }
        self.out.move_to(target);
        self.allow_sudden_end();
        self.out.end(if is_entry { Exit::Return(None) } else { Exit::Throw(exception[0]) });
    }
}
