//! A memory that many short runs use in turn, so that they can share initialized classes.
//!
//! Each run begins as in a fresh JVM: no class is initialized and no static field is set. It notes
//! what it changes, and that is undone when it ends. Only the objects of `images` stay.

use std::collections::BTreeSet;
use std::mem::{swap, take};
use std::time::Instant;

use rustc_hash::{FxHashMap, FxHashSet};

use super::images::{ImageId, Images};
use super::{Machine, Range, Settings, Trace};
use crate::engines::executor::code::Code;
use crate::engines::executor::guide::Guide;
use crate::engines::executor::heap::{Heap, OpaqueId, Value};
use crate::ground::ir::{ClassId, FieldId, MethodId, Text};
use crate::semantics::initialization::Status;

/// No run can tell which images a world has, but by the time that it takes.
pub struct World {
    /// Stands below all frames, and never runs.
    pub(super) root: MethodId,
    pub(super) memory: Memory,
    pub(super) images: Images,
    /// Roughly what the images take.
    pub bytes: usize,
    /// For making images. One that a search's own share of time cut short would be begun again by the next.
    pub(super) deadline: Instant,
}

/// The fields of a `Machine` that outlast a run.
#[derive(Default)]
pub(super) struct Memory {
    pub heap: Heap,
    pub statics: Vec<Option<Value>>,
    initialization: Vec<Status>,
    literals: FxHashMap<Text, Value>,
    ranges: Vec<Range>,
    variables: Vec<Value>,
}

/// How a run is to use a world, and what it has used.
#[derive(Default)]
pub struct Usage {
    /// Whether every undecided test must be among the trace's choices, those of initializers too.
    pub lists_all_choices: bool,
    /// Whether the last run used an image that rests on undecided tests.
    pub is_undecided: bool,
    /// The images that any run has looked at.
    pub(super) consulted: BTreeSet<ImageId>,
}

/// What one run has done to a world.
#[derive(Default)]
pub(super) struct Changes {
    /// The class whose image the run needs. It ends there, and is repeated.
    pub missing: Option<ClassId>,
    pub applied: Vec<ImageId>,
    pub begun: Vec<ClassId>,
    /// The static fields that have a value.
    pub touched: Vec<FieldId>,
    /// Those that code has written.
    pub written: FxHashSet<FieldId>,
    pub literals: Vec<Text>,
    pub kept_ranges: usize,
    pub narrowed: Vec<(OpaqueId, Range)>,
}

/// A run in a world.
pub(super) struct Visit<'r> {
    pub images: &'r Images,
    pub usage: &'r mut Usage,
    /// The classes whose images are being made.
    pub pending: &'r [ClassId],
    pub changes: Changes,
}

impl World {
    pub fn new(root: MethodId, deadline: Instant) -> Self {
        Self { root, memory: Memory::default(), images: Images::default(), bytes: 0, deadline }
    }

    /// Lets `script` drive a machine. It may be cut short and begun again, any number of times.
    pub fn run<'p, T>(
        &mut self,
        (code, guide): (&mut Code<'p>, &mut dyn Guide),
        (settings, forced): (Settings, &[bool]),
        usage: &mut Usage,
        mut script: impl FnMut(&mut Machine<'p, '_>) -> T,
    ) -> (T, Trace) {
        loop {
            let (result, trace, changes) =
                self.visit((code, guide), (settings, forced), usage, &[], &mut script);
            let missing = changes.missing;
            self.undo(changes);
            if missing.is_none_or(|it| !self.add_image(code.program, settings, &mut vec![it])) {
                return (result, trace);
            }
            guide.restart();
        }
    }

    /// The methods that the consulted images have run.
    pub fn initializing_methods(&self, usage: &Usage) -> impl Iterator<Item = MethodId> {
        usage.consulted.iter().flat_map(|&id| self.images.methods(id))
    }

    pub(super) fn visit<'p, T>(
        &mut self,
        (code, guide): (&mut Code<'p>, &mut dyn Guide),
        (settings, forced): (Settings, &[bool]),
        usage: &mut Usage,
        pending: &[ClassId],
        script: impl FnOnce(&mut Machine<'p, '_>) -> T,
    ) -> (T, Trace, Changes) {
        usage.is_undecided = false;
        let changes = Changes { kept_ranges: self.memory.ranges.len(), ..Changes::default() };
        let mut machine = Machine::called_from(self.root, code, guide, settings, forced);
        machine.visit = Some(Box::new(Visit { images: &self.images, usage, pending, changes }));
        machine.is_silent = true;
        machine.swap_memory(&mut self.memory);
        let result = script(&mut machine);
        machine.swap_memory(&mut self.memory);
        let changes = machine.visit.as_mut().map(|visit| take(&mut visit.changes));
        (result, machine.trace, changes.unwrap_or_default())
    }

    /// Keeps the run's objects, but not the static fields that lead to them.
    pub(super) fn keep(&mut self, mut changes: Changes) {
        self.bytes += self.memory.heap.bytes;
        self.memory.heap.keep();
        changes.literals.clear();
        changes.kept_ranges = self.memory.ranges.len();
        self.undo(changes);
    }

    pub(super) fn undo(&mut self, changes: Changes) {
        let Memory { heap, statics, initialization, literals, ranges, variables } =
            &mut self.memory;
        heap.roll_back();
        variables.clear();
        changes.touched.iter().for_each(|field| statics[field.index()] = None);
        changes.begun.iter().for_each(|class| initialization[class.index()] = Status::NotBegun);
        for text in &changes.literals {
            literals.remove(text);
        }
        changes.narrowed.into_iter().rev().for_each(|(id, range)| ranges[id.0] = range);
        ranges.truncate(changes.kept_ranges);
    }
}

impl Machine<'_, '_> {
    fn swap_memory(&mut self, memory: &mut Memory) {
        swap(&mut self.heap, &mut memory.heap);
        swap(&mut self.statics, &mut memory.statics);
        swap(&mut self.initialization, &mut memory.initialization);
        swap(&mut self.literals, &mut memory.literals);
        swap(&mut self.ranges, &mut memory.ranges);
        swap(&mut self.variables, &mut memory.variables);
    }

    /// Where a run in a world notes what it changes.
    #[inline]
    pub(super) fn changes(&mut self) -> Option<&mut Changes> {
        self.visit.as_mut().map(|visit| &mut visit.changes)
    }
}
