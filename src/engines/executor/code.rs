//! What the runs of one program share: facts about its methods, and how far they were executed.

use rustc_hash::{FxHashMap, FxHashSet};

use super::given::{self, Interception};
use super::machine::Guard;
use crate::ground::classes::Flags;
use crate::ground::domains::{Elementary, Precision};
use crate::ground::ir::{BlockId, Body, Callee, ClassId, Exit, LockMode, MethodId, Op};
use crate::linking::{Holds, Linked, Origin};
use crate::program::{Program, library};
use crate::semantics::synchronization::{MethodLock, method_lock};

/// More than a frame of HotSpot needs besides its slots.
const FRAME_OVERHEAD: u32 = 112;
/// The slots assumed for a method without bytecode of its own.
const MODEL_SLOTS: u32 = 16;

/// A method, with what the machine needs at each call of it.
#[derive(Clone, Copy)]
pub struct Routine<'p> {
    pub id: MethodId,
    pub body: &'p Body,
    pub is_program: bool,
    pub can_specialize: bool,
    pub elementary: Option<Elementary>,
    pub is_library_constructor: bool,
    /// Whether it is a method of `Throwable` that reads or writes the stack trace.
    pub uses_trace: bool,
    /// Whether it is code of the model's `Given`.
    pub is_given: bool,
    /// Whether `Given` may have something to run when it is called.
    pub is_intercepted: bool,
    /// What it holds while it runs.
    pub guard: Option<Guard>,
    /// What a call takes of a JVM's stack.
    pub stack_bytes: u32,
    /// Numbers this method's blocks among those of all methods.
    pub first_block: u32,
}

pub struct Code<'p> {
    pub program: &'p Program,
    pub string_class: ClassId,
    /// In the order of their first calls.
    routines: Vec<Routine<'p>>,
    /// By method, its position in `routines` counted from 1; else 0.
    numbers: Vec<u32>,
    selections: FxHashMap<(ClassId, MethodId), Linked<MethodId>>,
    subtypes: FxHashMap<(ClassId, ClassId), Holds>,
    interceptions: FxHashMap<MethodId, Interception>,
    /// For each block, the most instructions that a certain run has completed.
    pub progress: Vec<u32>,
    /// The outcome to try first at an undecided test, where the other one once led nowhere.
    pub preferred: FxHashMap<u64, bool>,
    /// Where threads may switch in a method, by block and position.
    pub points: FxHashMap<MethodId, FxHashSet<(u32, u32)>>,
    /// How closely runs bound the elementary functions.
    pub precision: Precision,
}

impl<'p> Code<'p> {
    pub fn new(program: &'p Program) -> Self {
        Self {
            program,
            string_class: program.jdk_class("java/lang/String"),
            subtypes: Default::default(),
            interceptions: Default::default(),
            routines: Vec::new(),
            numbers: Vec::new(),
            selections: Default::default(),
            progress: Vec::new(),
            preferred: Default::default(),
            points: Default::default(),
            precision: Precision::Quick,
        }
    }

    #[inline]
    pub fn routine(&mut self, id: MethodId) -> Routine<'p> {
        match self.numbers.get(id.index()) {
            None | Some(0) => self.add_routine(id),
            Some(&number) => self.routines[number as usize - 1],
        }
    }

    /// `Linker::select`, without its lock.
    pub fn select(&mut self, receiver: ClassId, named: MethodId) -> Linked<MethodId> {
        let (program, known) = (self.program, self.selections.entry((receiver, named)));
        known.or_insert_with(|| program.select(receiver, named)).clone()
    }

    pub fn subtyping(&mut self, class: ClassId, other: ClassId) -> Holds {
        let program = self.program;
        *self.subtypes.entry((class, other)).or_insert_with(|| program.subtyping(class, other))
    }

    pub fn interception(&mut self, method: MethodId) -> Interception {
        *self.interceptions.entry(method).or_insert_with(|| Interception::of(self.program, method))
    }

    /// The methods that were called.
    pub fn routines(&self) -> impl Iterator<Item = &Routine<'p>> {
        self.routines.iter()
    }

    /// Whether the block does nothing but halt, as when a model denies a fact.
    pub fn only_halts(&self, body: &Body, block: BlockId) -> bool {
        let block = body.block(block);
        let is_halt = |body: &Body| {
            body.blocks[0].instructions.is_empty() && matches!(body.blocks[0].exit, Exit::Halt)
        };
        let mut ops = block.instructions.iter().map(|instruction| &instruction.op);
        match ops.find(|op| !matches!(op, Op::Initialize(_))) {
            None => matches!(block.exit, Exit::Halt),
            Some(&Op::Call { callee: Callee::Direct(method), .. }) => {
                self.program.method(method).parameters.is_empty()
                    && is_halt(self.program.body(method))
            }
            Some(_) => false,
        }
    }

    #[cold]
    fn add_routine(&mut self, id: MethodId) -> Routine<'p> {
        let (method, body) = (self.program.method(id), self.program.body(id));
        let is_program = method.origin == Origin::Program;
        let code = self.program.bytecode(id).and_then(|(_, info)| info.code.as_ref());
        let slots = code.map(|code| u32::from(code.max_locals) + u32::from(code.max_stack));
        let is_given = given::is_given(self.program, method);
        let routine = Routine {
            id,
            body,
            is_program,
            can_specialize: library::can_specialize(self.program, id),
            elementary: library::elementary(self.program, id),
            is_library_constructor: !is_program && &*method.name == "<init>",
            uses_trace: &*self.program.class(method.class).name == "java/lang/Throwable"
                && matches!(&*method.name, "fillInStackTrace" | "getStackTrace" | "setStackTrace"),
            is_given,
            is_intercepted: match is_given {
                true => code.is_none() && method.returns.is_none(),
                false => given::speaker(self.program, method).is_some(),
            },
            guard: match method_lock(self.program, id) {
                Some(MethodLock::Atomic) => Some(Guard::Atomic),
                // A JVM takes the monitor of a JDK method whether or not the model does.
                None if is_program || !method.flags.has(Flags::SYNCHRONIZED) => None,
                _ => Some(Guard::Lock(LockMode::Exclusive)),
            },
            stack_bytes: FRAME_OVERHEAD + 8 * slots.unwrap_or(MODEL_SLOTS),
            first_block: self.progress.len() as u32,
        };
        self.progress.resize(self.progress.len() + body.blocks.len(), 0);
        self.routines.push(routine);
        self.numbers.resize(self.numbers.len().max(id.index() + 1), 0);
        self.numbers[id.index()] = self.routines.len() as u32;
        routine
    }
}
