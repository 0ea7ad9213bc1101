//! Runs each static initializer once for all the runs of a `World`.
//!
//! An *image* is the outcome of initializing one class in a fresh JVM. An initializer sees nothing but
//! static state. So a run may take the image in its place, provided that the classes which it
//! initialized have not begun, and that all else which it used is as other images left it. In every
//! other case the initializer runs. A cycle of classes thus has an image for each way into it.

use std::ops::Range;
use std::sync::Arc;
use std::time::Instant;

use rustc_hash::FxHashMap;

use super::exceptions::MAX_NESTED_INITIALIZERS;
use super::world::{Changes, Usage, World};
use super::{Ending, Machine, Settings, Step, Stop, inconclusive};
use crate::engines::executor::code::Code;
use crate::engines::executor::confirmation::{Next, Ways};
use crate::engines::executor::guide::Script;
use crate::engines::executor::heap::{ObjectId, Value};
use crate::ground::ir::{ClassId, FieldId, MethodId};
use crate::program::Program;
use crate::semantics::initialization::Status;

/// For all the ways that are tried until one initializes the class.
const STEPS_PER_IMAGE: u64 = 20_000_000;

/// An initializer that has failed late in so many ways will hardly succeed in another.
const MOST_WAYS: usize = 12;
/// Each run that meets a failing initializer repeats it, which is worth no more steps than these.
const STEPS_OF_A_FAILURE: u64 = 20_000;

/// For an initializer whose image a run cannot take.
const STEPS_WITHOUT_IMAGE: u64 = 200_000;

pub type ImageId = usize;

#[derive(Default)]
pub struct Images {
    /// By class, and by whether assertions are enabled.
    ids: FxHashMap<(ClassId, bool), ImageId>,
    images: Vec<Image>,
}

struct Image {
    outcome: Outcome,
    /// The program's methods that it rests on.
    methods: Vec<MethodId>,
}

enum Outcome {
    Shared(Box<Effect>),
    /// It throws, or changes what belongs to other classes.
    Private,
    Unfinished,
}

struct Effect {
    /// The images that it took, those which they took included.
    needs: Vec<ImageId>,
    /// The classes whose initializers it ran, and their static fields.
    classes: Vec<ClassId>,
    statics: Vec<(FieldId, Value)>,
    /// The classes without an initializer that it began.
    passed: Vec<ClassId>,
    touched: Vec<FieldId>,
    objects: Range<ObjectId>,
    array_bytes: usize,
    unknown: Option<Arc<str>>,
    is_undecided: bool,
    reads_assertion_status: bool,
}

impl Images {
    pub fn methods(&self, id: ImageId) -> impl Iterator<Item = MethodId> {
        self.images[id].methods.iter().copied()
    }

    fn effect(&self, id: ImageId) -> Option<&Effect> {
        let Outcome::Shared(effect) = &self.images[id].outcome else { return None };
        Some(effect)
    }
}

impl World {
    /// Makes the image of the last pending class, each of which waits for the next. Returns false if
    /// time ran out.
    pub(super) fn add_image(
        &mut self,
        program: &Program,
        mut settings: Settings,
        pending: &mut Vec<ClassId>,
    ) -> bool {
        let class = pending[pending.len() - 1];
        let (mut code, mut usage, mut ways) =
            (Code::new(program), Usage::default(), Ways::default());
        (settings.max_steps, settings.deadline) = (STEPS_PER_IMAGE, self.deadline);
        let mut ways_left = MOST_WAYS;
        let outcome = loop {
            let first = self.memory.heap.next_id();
            let run = (&mut code, &mut Script::new(&[], &[]) as _);
            let ((result, array_bytes), trace, changes) =
                self.visit(run, (settings, &ways.forced), &mut usage, pending, |machine| {
                    (machine.initialize(class), machine.array_bytes)
                });
            if let Some(missing) = changes.missing {
                self.undo(changes);
                pending.push(missing);
                if !self.add_image(program, settings, pending) {
                    return false;
                }
                continue;
            }
            if result.is_ok()
                && let Some(mut effect) = self.effect(program, &changes, first)
            {
                let taken = effect.needs.iter().filter_map(|&id| self.images.effect(id));
                effect.array_bytes = array_bytes - taken.map(|it| it.array_bytes).sum::<usize>();
                effect.is_undecided = usage.is_undecided || !trace.choices.is_empty();
                effect.reads_assertion_status = trace.reads_assertion_status;
                let input = || (!trace.inputs.is_empty()).then(|| "an input is drawn".into());
                effect.unknown = trace.unknown.clone().or_else(input);
                self.keep(changes);
                break Outcome::Shared(Box::new(effect));
            }
            self.undo(changes);
            if Instant::now() >= settings.deadline {
                return false;
            }
            settings.max_steps = settings.max_steps.saturating_sub(trace.steps);
            match result {
                Ok(()) => break Outcome::Private,
                Err(_)
                    if ways_left > 0 && matches!(ways.advance(&trace.choices, true), Next::Way) =>
                {
                    ways_left -= usize::from(trace.steps > STEPS_OF_A_FAILURE);
                }
                Err(Stop::Thrown(_)) if trace.steps <= STEPS_OF_A_FAILURE => {
                    break Outcome::Private;
                }
                Err(_) => break Outcome::Unfinished,
            }
        };
        let own = code.routines().filter(|it| it.is_program).map(|it| it.id);
        let mut methods: Vec<_> = own.chain(self.initializing_methods(&usage)).collect();
        methods.sort_unstable();
        methods.dedup();
        self.images.ids.insert((class, settings.assertions_enabled), self.images.images.len());
        self.images.images.push(Image { outcome, methods });
        pending.pop();
        true
    }

    /// What the run has done, unless it changed more than its own classes and objects.
    fn effect(&self, program: &Program, changes: &Changes, first: ObjectId) -> Option<Effect> {
        let taken = || changes.applied.iter().filter_map(|&id| self.images.effect(id));
        let own =
            changes.begun.iter().filter(|class| !taken().any(|it| it.classes.contains(class)));
        let (classes, passed): (Vec<_>, _) =
            own.copied().partition(|&class| program.initializer(class).is_some());
        let is_own = |field: &FieldId| classes.contains(&program.field(*field).class);
        if self.memory.heap.overwritten().next().is_some() || !changes.written.iter().all(is_own) {
            return None;
        }
        let fields = changes.touched.iter().copied().filter(is_own);
        let statics =
            fields.filter_map(|it| Some((it, self.memory.statics[it.index()]?))).collect();
        Some(Effect {
            needs: changes.applied.clone(),
            classes,
            statics,
            passed,
            touched: changes.touched.clone(),
            objects: first..self.memory.heap.next_id(),
            array_bytes: 0,
            unknown: None,
            is_undecided: false,
            reads_assertion_status: false,
        })
    }
}

impl Machine<'_, '_> {
    /// Returns whether that was possible.
    pub(super) fn initialize_from_image(&mut self, class: ClassId) -> Step<bool> {
        let Some(visit) = &mut self.visit else { return Ok(false) };
        if self.program.initializer(class).is_none() || visit.pending.contains(&class) {
            return Ok(false);
        }
        let images = visit.images;
        let Some(&id) = images.ids.get(&(class, self.settings.assertions_enabled)) else {
            if visit.pending.len() == MAX_NESTED_INITIALIZERS {
                return Ok(false);
            }
            visit.changes.missing = Some(class);
            return Err(Ending::OutOfSteps.into());
        };
        visit.usage.consulted.insert(id);
        let effect = match &images.images[id].outcome {
            Outcome::Shared(effect) if !(effect.is_undecided && visit.usage.lists_all_choices) => {
                effect
            }
            Outcome::Unfinished => return Err(inconclusive("a static initializer does not end")),
            _ => return Ok(false),
        };
        let all = effect.needs.iter().chain([&id]).filter_map(|&id| Some((id, images.effect(id)?)));
        let fits = all.clone().all(|(id, effect)| self.image_fits(id, effect));
        all.filter(|_| fits).for_each(|(id, effect)| self.apply(id, effect));
        Ok(fits)
    }

    /// In a world, an initializer that has to run takes nothing from the few steps of a call.
    pub(super) fn with_steps_of_its_own(&mut self, run: impl FnOnce(&mut Self) -> Step) -> Step {
        if self.visit.is_none() || self.initializing.len() > 1 {
            return run(self);
        }
        let left = self.settings.max_steps.saturating_sub(self.trace.steps);
        self.settings.max_steps += STEPS_WITHOUT_IMAGE;
        let outcome = run(self);
        self.settings.max_steps = self.trace.steps + left;
        self.next_budget_check = self.next_budget_check.min(self.settings.max_steps);
        outcome
    }

    fn image_fits(&self, id: ImageId, effect: &Effect) -> bool {
        let Some(visit) = &self.visit else { return false };
        let Changes { applied, written, .. } = &visit.changes;
        let is_new = |class: &ClassId| {
            self.initialization.get(class.index()).is_none_or(|&it| it == Status::NotBegun)
        };
        let has_failed =
            |class: &ClassId| self.initialization.get(class.index()) == Some(&Status::Failed);
        let can_begin = || {
            effect.classes.iter().all(is_new)
                && !effect.passed.iter().any(|it| self.initializing.contains(it) || has_failed(it))
        };
        (applied.contains(&id) || can_begin())
            && (written.is_empty() || !effect.touched.iter().any(|field| written.contains(field)))
            && !self.heap.overwritten().any(|object| effect.objects.contains(&object))
    }

    fn apply(&mut self, id: ImageId, effect: &Effect) {
        let Some(visit) = self.visit.as_mut().filter(|it| !it.changes.applied.contains(&id)) else {
            return;
        };
        visit.changes.applied.push(id);
        visit.usage.is_undecided |= effect.is_undecided;
        for &(field, value) in &effect.statics {
            self.statics[field.index()] = Some(value);
            visit.changes.touched.push(field);
        }
        effect.classes.iter().for_each(|&class| self.mark_begun(class));
        self.array_bytes += effect.array_bytes;
        self.trace.reads_assertion_status |= effect.reads_assertion_status;
        if self.trace.unknown.is_none() {
            self.trace.unknown.clone_from(&effect.unknown);
        }
    }
}
