//! What `Intrinsic::Note` and `Intrinsic::Checkpoint` record: values, and states that recur.

use rustc_hash::FxHashMap;

use super::{Machine, Step, inconclusive};
use crate::engines::executor::heap::{Object, ObjectId, Value};
use crate::ground::ir::{BlockId, ClassId, MethodId};
use crate::ground::verdicts::Place;
use crate::semantics::initialization::Status;

/// The words of all states that are remembered at one time.
const MAX_WORDS: usize = 4 << 20;
/// A run is stopped once more than half of it, and this many checkpoints, brought no new state.
const PATIENCE: usize = 100;

#[derive(Clone, Copy, Debug)]
pub struct Checkpoint {
    /// Equal only for states that are equal up to the names of objects.
    pub state: usize,
    pub place: Place,
    /// How many notes and inputs came before.
    pub notes: usize,
    pub draws: usize,
}

/// Where a run goes on.
#[derive(Clone, Debug)]
pub struct Position {
    /// Each with the index of its next instruction.
    pub frames: Vec<(MethodId, BlockId, usize)>,
    pub initialized: Vec<ClassId>,
    pub draws: usize,
}

#[derive(Default)]
pub struct Journal {
    /// A note that equals the one before is left out.
    pub notes: Vec<(Place, i64)>,
    pub draws_at_notes: Vec<usize>,
    pub checkpoints: Vec<Checkpoint>,
    /// At one of the latest checkpoints.
    pub position: Option<Position>,
    /// The first checkpoint with each state, and the inputs before the latest one.
    states: FxHashMap<Vec<u64>, (usize, usize)>,
    words: usize,
    /// The latest checkpoint with a new state.
    latest_new: usize,
    /// Checkpoints are skipped up to this step, so that they take a bounded share of the time.
    resumes_at: u64,
}

impl Machine<'_, '_> {
    fn require_certainty(&self) -> Step {
        match self.trace.choices.is_empty() {
            true => Ok(()),
            false => Err(inconclusive("the run depends on what a library model leaves open")),
        }
    }

    pub(super) fn note(&mut self, value: Value) -> Step {
        let value = self.pin(value)?;
        self.require_certainty()?;
        let journal = &mut self.trace.journal;
        if journal.notes.last().is_none_or(|&(_, last)| last != value) {
            journal.notes.push((self.frame.place(), value));
            journal.draws_at_notes.push(self.trace.inputs.len());
            self.heap.bytes += size_of::<(Place, i64, usize)>();
        }
        Ok(())
    }

    /// `live` has all that matters of the current frame.
    pub(super) fn checkpoint(&mut self, live: &[Value]) -> Step {
        self.require_certainty()?;
        if self.trace.steps < self.trace.journal.resumes_at {
            return Ok(());
        }
        if self.initializing.is_empty() {
            self.trace.journal.position = Some(self.position());
        }
        let (words, is_known) = self.state(live);
        let (length, draws) = (words.len(), self.trace.inputs.len());
        let journal = &mut self.trace.journal;
        journal.words += length;
        if is_known {
            let (number, notes) = (journal.checkpoints.len(), journal.notes.len());
            let (state, latest) = journal.states.entry(words).or_insert((number, usize::MAX));
            let place = self.frame.place();
            journal.checkpoints.push(Checkpoint { state: *state, place, notes, draws });
            // Without an input in between, the run only repeats itself from here on.
            let is_periodic = std::mem::replace(latest, draws) == draws;
            journal.latest_new = journal.latest_new.max(*state);
            if is_periodic || number > 2 * journal.latest_new + PATIENCE {
                return Err(inconclusive("the run only repeats its states"));
            }
        }
        if journal.words > MAX_WORDS {
            (journal.words, journal.resumes_at) = (0, 2 * self.trace.steps);
            journal.states.clear();
        }
        self.spend(length / 2)
    }

    fn position(&self) -> Position {
        // The first caller never runs.
        let frames = self.callers.iter().skip(1).chain([&self.frame]);
        let classes = (0..).zip(&self.initialization);
        let begun = classes.filter(|(_, status)| **status != Status::NotBegun);
        Position {
            frames: frames.map(|it| (it.routine.id, it.block_id, it.at + 1)).collect(),
            initialized: begun.map(|(class, _)| ClassId(class)).collect(),
            draws: self.trace.inputs.len(),
        }
    }

    /// All that the rest of the run depends on, with objects numbered as they are met, and whether
    /// no value in it is opaque.
    fn state(&self, live: &[Value]) -> (Vec<u64>, bool) {
        let mut state = Encoder { is_known: true, ..Encoder::default() };
        state.words.push(self.callers.len() as u64);
        for frame in self.callers.iter().chain([&self.frame]) {
            state.words.push((frame.block_number() as u64) << 32 | frame.at as u64);
        }
        for (class, &status) in self.initialization.iter().enumerate() {
            if status != Status::NotBegun {
                state.words.push((class as u64) << 2 | status as u64);
            }
        }
        state.words.push(u64::MAX);
        for (field, value) in self.statics.iter().enumerate() {
            if let Some(value) = *value {
                state.words.push(field as u64);
                state.value(value);
            }
        }
        state.words.push(u64::MAX);
        for (lock, count) in self.held_locks() {
            state.words.push(count);
            state.value(lock);
        }
        state.words.push(u64::MAX);
        self.variables[..self.frame.base].iter().chain(live).for_each(|&it| state.value(it));
        while let Some(id) = state.pending.pop() {
            self.encode_object(Value::Object(id), &mut state);
        }
        (state.words, state.is_known)
    }

    fn encode_object(&self, value: Value, state: &mut Encoder) {
        match self.heap.object(value) {
            Some(&Object::Instance { class, identity, .. }) => {
                state.words.extend([0, class.0.into(), identity as u64]);
                self.heap.fields(value).into_iter().flatten().for_each(|&it| state.value(it));
            }
            Some(Object::Array(array)) => {
                let (default, cells) = array.contents();
                state.words.extend([1, array.class.0.into()]);
                state.words.extend([array.length as u64, cells.len() as u64]);
                state.value(default);
                for (index, cell) in cells {
                    state.words.push(index as u64);
                    state.value(cell);
                }
            }
            Some(&Object::String(_, identity)) => match self.heap.text(value) {
                Some(text) => {
                    state.words.extend([2, identity as u64, text.len() as u64]);
                    state.words.extend(text.iter().map(|&unit| u64::from(unit)));
                }
                None => state.is_known = false,
            },
            Some(Object::Foreign(_)) | None => {}
        }
    }
}

#[derive(Default)]
struct Encoder {
    words: Vec<u64>,
    is_known: bool,
    numbers: FxHashMap<ObjectId, u64>,
    pending: Vec<ObjectId>,
}

impl Encoder {
    fn value(&mut self, value: Value) {
        self.is_known &= !matches!(value, Value::Opaque(_));
        let words = match value {
            Value::Null | Value::Opaque(_) => return self.words.push(0),
            Value::Integer(value) => [1, value as u64],
            Value::Floating(value) => [2, value.to_bits()],
            Value::Class(class) => [3, class.0.into()],
            Value::Object(id) => {
                let next = self.numbers.len() as u64;
                let number = *self.numbers.entry(id).or_insert(next);
                self.pending.extend((number == next).then_some(id));
                [4, number]
            }
        };
        self.words.extend(words);
    }
}
