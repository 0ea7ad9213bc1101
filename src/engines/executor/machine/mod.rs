//! Performs one run of the IR on concrete values, and gives its `Ending` and its `Trace`.
//!
//! This file has frames, blocks and budgets; each submodule adds one kind of operation. A value that a
//! library model leaves open is *opaque*: the machine knows only the set of its possible values. A run
//! is *certain* while no test of an opaque value was undecided and no unknown code was passed. Until
//! then it does just what a JVM does, and where it cannot tell what that is, it ends as inconclusive.

mod arrays;
mod calls;
mod client;
mod decisions;
mod exceptions;
mod images;
mod instructions;
mod locks;
mod numbers;
mod operands;
mod recording;
mod scheduler;
mod sharing;
mod stack_traces;
mod strings;
mod surroundings;
mod threads;
mod unknown;
mod watching;
mod world;

use std::sync::Arc;
use std::time::Instant;

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use self::exceptions::Raise;
pub use self::locks::Guard;
use self::numbers::Range;
pub use self::recording::{Checkpoint, Journal, Position};
use self::threads::Threads;
pub use self::watching::MAX_EVENTS;
use self::world::Visit;
pub use self::world::{Usage, World};
use super::code::{Code, Routine};
use super::guide::{Guide, Operands, mix};
use super::heap::{Heap, ObjectId, Value};
use super::history::History;
use crate::ground::interleaving::Interleaving;
use crate::ground::ir::{
    Block, BlockId, ClassId, Comparison, Const, Edge, Exit, MethodId, Op, Text, Var,
};
use crate::ground::surroundings::Surroundings;
use crate::ground::verdicts::{Counterexample, Input, Operand, Place, Site};
use crate::program::Program;
use crate::semantics::initialization::Status;

/// The memory of one run. A JVM needs less for the same objects, apart from large arrays.
const MAX_HEAP_BYTES: usize = 64 << 20;
/// About a millisecond, so that reading the clock costs nothing.
const STEPS_BETWEEN_CLOCK_READS: u64 = 1 << 16;

/// How far a run goes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reach {
    /// Only arguments and `nondet*` values are inputs. All else that the program reads is opaque.
    Nondet,
    /// The `Surroundings` are inputs too.
    Surroundings,
    /// Besides, unknown code returns something plausible, and does not end the run.
    Unknown,
    /// As `Unknown`, but the surroundings stay opaque: a client of a library cannot set them.
    Client,
}

#[derive(Clone, Copy)]
pub struct Settings {
    pub reach: Reach,
    pub assertions_enabled: bool,
    pub max_steps: u64,
    pub deadline: Instant,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Ending {
    /// With the result, where it is a number, null, a class or a string that is known.
    Returned(Option<Const>),
    /// With a number that a model left open.
    ReturnedOneOf(Box<Range>),
    Threw(ClassId),
    /// The program exited, an assumption of it was false, or its threads wait for good.
    Halted,
    /// A model denied the outcome that was chosen for an undecided test.
    Infeasible,
    OutOfSteps,
    /// What a JVM does from here on is not known, for this reason.
    Inconclusive(Arc<str>),
}

/// A check that a run failed.
#[derive(Clone, Debug)]
pub struct Failure {
    pub site: Site,
    pub thrown: ClassId,
    /// The program's frames, innermost first.
    pub stack: Vec<Place>,
    pub operands: Vec<Operand>,
    pub leaves_initializer: bool,
    /// How many inputs had been drawn, and how many choices made, when it was certain.
    pub draws: usize,
    pub choices: usize,
    /// How many events of threads had come before.
    pub events: usize,
    /// Those of the trace at that time.
    pub surroundings: Surroundings,
    pub unknown: Option<Arc<str>>,
}

impl Failure {
    /// Whether both are failures of one check that end alike.
    pub fn is_like(&self, other: &Self) -> bool {
        (self.site, self.leaves_initializer) == (other.site, other.leaves_initializer)
    }
}

/// What a run did.
#[derive(Default)]
pub struct Trace {
    pub failures: Vec<Failure>,
    /// The checks that threw, caught or not.
    pub raised: Vec<Site>,
    /// All that was drawn.
    pub inputs: Vec<(Place, Input)>,
    /// The positions of those that are no `nondet*` values, in order.
    pub unlisted: Vec<usize>,
    pub surroundings: Surroundings,
    /// The first unknown code that the run passed.
    pub unknown: Option<Arc<str>>,
    /// The outcome taken at each undecided test.
    pub choices: Vec<bool>,
    /// The method that made the first one, or the library method that was called for it.
    pub first_undecided: Option<MethodId>,
    pub steps: u64,
    pub reads_arguments: bool,
    pub reads_assertion_status: bool,
    pub history: History,
    pub journal: Journal,
}

impl Trace {
    pub fn is_certain(&self) -> bool {
        self.choices.is_empty() && self.unknown.is_none()
    }

    /// The run up to one of its failures.
    pub fn counterexample(
        &self,
        program: &Program,
        failure: &Failure,
        args: &[Vec<u16>],
        assertions_enabled: bool,
    ) -> Counterexample {
        let listed = (0..failure.draws).filter(|at| self.unlisted.binary_search(at).is_err());
        Counterexample {
            args: args.to_vec(),
            inputs: listed.map(|at| self.inputs[at].clone()).collect(),
            surroundings: failure.surroundings.clone(),
            interleaving: Interleaving::default(),
            unknown: failure.unknown.as_deref().map(str::to_owned),
            undecided: failure.choices,
            assertions_enabled,
            thrown: program.class(failure.thrown).name.to_string(),
            stack: failure.stack.clone(),
            operands: failure.operands.clone(),
            leaves_initializer: failure.leaves_initializer,
        }
    }
}

/// Why execution does not go on with the next instruction.
pub enum Stop {
    Thrown(ObjectId),
    Ended(Box<Ending>),
    /// The thread gives up its turn.
    Paused,
}

impl From<Ending> for Stop {
    fn from(ending: Ending) -> Self {
        Self::Ended(Box::new(ending))
    }
}

pub type Step<T = ()> = Result<T, Stop>;

#[cold]
pub fn inconclusive(reason: impl Into<Arc<str>>) -> Stop {
    Ending::Inconclusive(reason.into()).into()
}

fn too_much_memory() -> Stop {
    inconclusive("the run needs more memory than a JVM surely has")
}

/// The IR's operations rely on earlier checks, so this is a fault of a model or of the lowering.
#[cold]
fn misuse() -> Stop {
    inconclusive("an operation got an operand that it does not take")
}

#[derive(Clone, Copy)]
struct Frame<'p> {
    routine: Routine<'p>,
    block_id: BlockId,
    block: &'p Block,
    /// The instruction being executed; past the last one it is the exit.
    at: usize,
    /// Where its variables start in `Machine::variables`.
    base: usize,
    /// The program's innermost call below this frame, and a digest of the one before.
    call: Place,
    outer_call: u64,
    /// Of this frame and all below.
    stack_bytes: u32,
}

impl<'p> Frame<'p> {
    /// The first frame of a thread never runs. It is the caller of the method that does.
    fn first(routine: Routine<'p>, call: Place, outer_call: u64) -> Self {
        let (block_id, block) = (BlockId(0), &routine.body.blocks[0]);
        Self { routine, block_id, block, at: 0, base: 0, call, outer_call, stack_bytes: 0 }
    }

    /// The innermost place in the program.
    fn place(&self) -> Place {
        if !self.routine.is_program {
            return self.call;
        }
        let instruction = self.block.instructions.get(self.at);
        let provenance =
            instruction.map_or(self.block.exit_provenance, |instruction| instruction.provenance);
        Place { method: self.routine.id, provenance }
    }

    fn block_number(&self) -> usize {
        self.routine.first_block as usize + self.block_id.index()
    }

    /// Identifies the instruction, and in library code the program's call too.
    fn point(&self) -> u64 {
        let own = (self.block_number() as u64) << 24 | self.at as u64;
        mix(if self.routine.is_program { 0 } else { digest(self.call) }, own)
    }
}

fn digest(place: Place) -> u64 {
    let added = place.provenance.added.map_or(0, u32::from);
    mix(place.method.0.into(), u64::from(added) << 16 | u64::from(place.provenance.offset))
}

pub struct Machine<'p, 'r> {
    program: &'p Program,
    code: &'r mut Code<'p>,
    guide: &'r mut dyn Guide,
    settings: Settings,
    /// The outcomes to take at the first undecided tests.
    forced: &'r [bool],
    trace: Trace,
    next_budget_check: u64,

    frame: Frame<'p>,
    callers: Vec<Frame<'p>>,
    variables: Vec<Value>,
    heap: Heap,
    /// By field; `None` until it is first used.
    statics: Vec<Option<Value>>,
    /// By class.
    initialization: Vec<Status>,
    /// The classes whose initialization is under way, outermost first.
    initializing: Vec<ClassId>,
    literals: FxHashMap<Text, Value>,
    raises: FxHashMap<ObjectId, Raise>,
    /// Those that are allocated and not yet constructed.
    assertion_errors: FxHashMap<ObjectId, Raise>,
    traces: FxHashMap<ObjectId, Vec<MethodId>>,
    has_read_trace: bool,
    arguments: Option<ObjectId>,
    /// What a JVM would have allocated for arrays.
    array_bytes: usize,
    /// The possible values of each opaque number.
    ranges: Vec<Range>,
    /// The last undecided test, if no code of the program has run since.
    library_choice: Option<u64>,
    /// Whether a test of the program itself was undecided.
    has_guessed: bool,
    /// Whether tests are kept from the guide.
    is_silent: bool,
    /// Set if the memory is that of a `World`.
    visit: Option<Box<Visit<'r>>>,
    threads: Threads<'p, 'r>,
}

impl<'p, 'r> Machine<'p, 'r> {
    pub fn new(
        code: &'r mut Code<'p>,
        guide: &'r mut dyn Guide,
        settings: Settings,
        forced: &'r [bool],
    ) -> Self {
        let mut machine = Self::called_from(code.program.entry(), code, guide, settings, forced);
        // Contracts and temporal formulas speak of one thread.
        machine.threads.are_followed = !machine.program.is_rewritten();
        machine
    }

    fn called_from(
        root: MethodId,
        code: &'r mut Code<'p>,
        guide: &'r mut dyn Guide,
        settings: Settings,
        forced: &'r [bool],
    ) -> Self {
        let program = code.program;
        let frame = Frame::first(code.routine(root), Place::start_of(root), 0);
        Self {
            program,
            code,
            guide,
            settings,
            forced,
            trace: Trace::default(),
            next_budget_check: settings.max_steps.min(STEPS_BETWEEN_CLOCK_READS),
            frame,
            callers: Vec::new(),
            variables: Vec::new(),
            heap: Heap::default(),
            statics: Vec::new(),
            initialization: Vec::new(),
            initializing: Vec::new(),
            literals: FxHashMap::default(),
            raises: FxHashMap::default(),
            assertion_errors: FxHashMap::default(),
            traces: FxHashMap::default(),
            has_read_trace: false,
            arguments: None,
            array_bytes: 0,
            ranges: Vec::new(),
            library_choice: None,
            has_guessed: false,
            is_silent: false,
            visit: None,
            threads: Threads::default(),
        }
    }

    /// Initializes the method's class, unless the method is synthetic, and calls the method.
    pub fn run(mut self, method: MethodId, args: &[Const]) -> (Ending, Trace) {
        let ending = match self.start(method, args) {
            outcome if self.is_concurrent() => self.run_concurrently(outcome),
            Ok(result) => self.ending_with(method, result),
            Err(Stop::Thrown(exception)) => self.escape(exception),
            Err(Stop::Ended(ending)) => *ending,
            Err(Stop::Paused) => Ending::Halted,
        };
        self.note_all_progress();
        (ending, self.trace)
    }

    fn ending_with(&self, method: MethodId, result: Option<Value>) -> Ending {
        match result.zip(self.program.method(method).returns) {
            Some((Value::Opaque(id), _)) => {
                Ending::ReturnedOneOf(Box::new(self.ranges[id.0].clone()))
            }
            other => Ending::Returned(other.and_then(|(value, kind)| self.as_const(value, kind))),
        }
    }

    /// Runs until the current frame returns or throws.
    fn finish_frame(&mut self) -> Step<Option<Value>> {
        self.finish_frames(self.callers.len())
    }

    /// Runs until the frame at depth `floor` returns or throws.
    fn finish_frames(&mut self, floor: usize) -> Step<Option<Value>> {
        loop {
            match self.run_to_return(floor) {
                Err(Stop::Thrown(exception)) => self.unwind(exception, floor)?,
                finished => return finished,
            }
        }
    }

    fn run_to_return(&mut self, floor: usize) -> Step<Option<Value>> {
        loop {
            let block = self.frame.block;
            if let Some(instruction) = block.instructions.get(self.frame.at) {
                if self.threads.is_watched && self.before_shared(instruction)? {
                    continue;
                }
                match &instruction.op {
                    Op::Call { callee, args } => self.call(*callee, args)?,
                    // A model that gives up has no code for what follows.
                    Op::Open(it) if it.usage.is_none() && !self.frame.routine.is_program => {
                        self.pass_unknown(it.reason.clone())?;
                        let result = Some(self.plausible_result(self.frame.routine.id)?);
                        self.leave();
                        if self.callers.len() < floor {
                            return Ok(result);
                        }
                        self.complete_call(result);
                    }
                    _ => {
                        let result = self.execute(instruction)?;
                        self.complete(instruction.result, result);
                    }
                }
                continue;
            }
            let edge = match &block.exit {
                Exit::Jump(edge) => edge,
                Exit::Branch { condition, then, otherwise } => {
                    if self.branch(condition, then, otherwise)? { then } else { otherwise }
                }
                Exit::Switch { value, cases, default } => {
                    self.switch(self.get(*value), cases)?.unwrap_or(default)
                }
                Exit::Return(result) => {
                    let result = self.returned(result.map(|var| self.get(var)));
                    self.leave();
                    if self.callers.len() < floor {
                        return Ok(result);
                    }
                    self.complete_call(result);
                    continue;
                }
                Exit::Throw(exception) => return Err(self.throw(self.get(*exception))),
                Exit::Halt => return Err(self.halt()),
            };
            self.follow(edge, None)?;
        }
    }

    fn switch(&mut self, value: Value, cases: &'p [(i32, Edge)]) -> Step<Option<&'p Edge>> {
        let value = self.pin(value)?;
        self.trace.steps += cases.len() as u64 / 2;
        for (number, (key, edge)) in cases.iter().enumerate() {
            let (key, number) = (i64::from(*key), number as u64 + 1);
            self.report(
                number,
                Comparison::Eq,
                Operands::Integers(value, key),
                Some(value == key),
                None,
            );
            if value == key {
                return Ok(Some(edge));
            }
        }
        Ok(None)
    }

    #[inline]
    fn complete(&mut self, result: Option<Var>, value: Value) {
        if let Some(var) = result {
            self.set(var, value);
        }
        self.frame.at += 1;
    }

    /// Moves to another block. A handler gets the exception first.
    #[inline]
    fn follow(&mut self, edge: &Edge, exception: Option<ObjectId>) -> Step {
        self.note_progress();
        let block = self.frame.routine.body.block(edge.target);
        if !block.params.is_empty() {
            let mut values = SmallVec::<[Value; 8]>::new();
            if let Some(exception) = exception {
                values.push(Value::Object(exception));
            }
            for &arg in &edge.args {
                values.push(self.get(arg));
            }
            for (&param, &value) in block.params.iter().zip(&values) {
                self.set(param, value);
            }
        }
        (self.frame.block_id, self.frame.block, self.frame.at) = (edge.target, block, 0);
        self.spend(block.instructions.len() + 1)
    }

    #[inline]
    fn note_progress(&mut self) {
        if self.trace.is_certain() {
            let progress = &mut self.code.progress[self.frame.block_number()];
            *progress = (*progress).max(self.frame.at as u32);
        }
    }

    fn note_all_progress(&mut self) {
        // The first caller never runs.
        let frames = self.callers.iter().chain([&self.frame]).skip(1);
        for frame in frames.filter(|_| self.trace.is_certain()) {
            let progress = &mut self.code.progress[frame.block_number()];
            *progress = (*progress).max(frame.at as u32);
        }
    }

    #[inline]
    fn spend(&mut self, steps: usize) -> Step {
        self.trace.steps += steps as u64;
        if self.trace.steps > self.next_budget_check { self.check_budgets() } else { Ok(()) }
    }

    #[cold]
    fn check_budgets(&mut self) -> Step {
        let Settings { max_steps, deadline, .. } = self.settings;
        if self.trace.steps > max_steps || Instant::now() >= deadline {
            self.trace.steps = self.trace.steps.min(max_steps);
            return Err(Ending::OutOfSteps.into());
        } else if self.heap.bytes + size_of_val(&self.variables[..]) > MAX_HEAP_BYTES {
            return Err(too_much_memory());
        }
        self.next_budget_check = max_steps.min(self.trace.steps + STEPS_BETWEEN_CLOCK_READS);
        Ok(())
    }

    #[inline]
    fn get(&self, var: Var) -> Value {
        self.variables[self.frame.base + var.index()]
    }

    #[inline]
    fn set(&mut self, var: Var, value: Value) {
        self.variables[self.frame.base + var.index()] = value;
    }
}
