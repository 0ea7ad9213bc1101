//! What an instruction reads and writes, and what follows from that while other threads may run.
//!
//! Four slots stand for what no field shows: the keys of a table, the structure of a collection, the
//! state that a JDK class changes where its model does not, and the initialization of a class.

use smallvec::{SmallVec, smallvec};

use super::footprints::Access;
use crate::engines::interpreter::Interpreter;
use crate::engines::interpreter::control::Activation;
use crate::engines::interpreter::memory::{ELEMENTS, slot_of};
use crate::engines::state::{Cell, Obj, State, Targets, Term, Value};
use crate::ground::classes::Flags;
use crate::ground::ir::{FieldId, Intrinsic, KeyEvent, MethodId, Op, Var};
use crate::linking::{Field, Origin};
use crate::semantics::synchronization::{hides_writes, is_frozen, is_per_thread};

/// Written when a key may leave a table, and read when one is found or missed.
pub const KEYS: usize = ELEMENTS - 1;
/// Written when a collection marks its watches, and read when one of them is made or asked.
pub const STRUCTURE: usize = ELEMENTS - 2;
/// Written by each call that is given the object, if its class `hides_writes`.
pub const HIDDEN: usize = ELEMENTS - 3;
/// Written by each thread that may run the initializer.
pub const INITIALIZATION: usize = ELEMENTS - 4;

/// Added to a small constant index, for an array whose elements threads use one by one.
pub const INDEXED: usize = usize::MAX / 2;
const MOST_INDICES: i64 = 16;

pub fn index_of(slot: usize) -> Option<Term> {
    let index = i64::try_from(slot.checked_sub(INDEXED)?).ok()?;
    (index < MOST_INDICES).then_some(Term::constant(index))
}

/// One slot of all objects that a reference may point to.
pub struct Use<'p> {
    /// The reference, unless the objects are reached in another way.
    holder: Value,
    objects: Targets,
    slot: usize,
    field: Option<&'p Field>,
    access: Access,
}

type Uses<'p> = SmallVec<[Use<'p>; 2]>;

/// The cells that an instruction has read while other threads could write them.
pub type Unstable = SmallVec<[(Obj, usize, Ordering); 2]>;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ordering {
    /// All threads see the writes in one order (JLS 17.4.4).
    Volatile,
    /// A later read may see an earlier write.
    Racy,
    /// Another thread may have made the access instead, and earlier. See `first_use`.
    Untimely,
}

impl<'p> Interpreter<'p> {
    /// Lets the state see what other threads do to the cells that the instruction uses.
    pub fn before_access(
        &mut self,
        activation: &Activation,
        op: &Op,
        state: &mut State,
    ) -> Unstable {
        let mut unstable = Unstable::new();
        if !self.is_alone(state) {
            for used in self.uses(activation, op, state) {
                self.enter_use(state, &used, &mut unstable);
            }
        }
        self.see_past_races(activation, op, state, &mut unstable);
        if self.is_alone(state) {
            return unstable;
        }
        // This may export objects, so it comes last.
        for used in self.uses(activation, op, state) {
            if used.access == Access::Write && !used.field.is_some_and(|field| field.is_final) {
                used.objects
                    .iter()
                    .for_each(|&object| self.keep_for_races(state, (object, used.slot)));
            }
        }
        unstable
    }

    /// Lets other threads see what the instruction has written. Its operands are still in their registers.
    pub fn after_access(
        &mut self,
        activation: &Activation,
        op: &Op,
        state: &mut State,
        unstable: &Unstable,
    ) {
        unstable
            .iter()
            .for_each(|&(object, slot, order)| self.let_go(state, (object, slot), order));
        if self.is_alone(state) {
            return;
        }
        for used in self.uses(activation, op, state) {
            if used.access == Access::Write {
                used.objects.iter().for_each(|&object| self.announce(state, (object, used.slot)));
            }
        }
    }

    /// A join does not settle a race between two writes. Each later read may see either, or half of
    /// each (JLS 17.4.5, 17.7).
    fn see_past_races(
        &mut self,
        activation: &Activation,
        op: &Op,
        state: &mut State,
        unstable: &mut Unstable,
    ) {
        if self.threads().footprints.unsettled.is_empty() {
            return;
        }
        for used in self.whole_uses(activation, op, state) {
            for &object in used.objects.iter().filter(|_| used.access == Access::Read) {
                if self.threads().footprints.unsettled.contains(&(self.home(object), used.slot))
                    && !self.is_private(state, object)
                {
                    self.mix_halves(state, (object, used.slot));
                    unstable.push((object, used.slot, Ordering::Racy));
                }
            }
        }
    }

    /// Comes before a call.
    pub(super) fn note_hidden_writes(
        &mut self,
        state: &mut State,
        callee: MethodId,
        args: &[Value],
    ) {
        if self.is_alone(state)
            || self.is_in_model()
            || self.program.method(callee).origin != Origin::Library
        {
            return;
        }
        for &holder in args.iter().filter(|arg| matches!(arg, Value::Object(_) | Value::Ref(_))) {
            let hides = |&object: &Obj| hides_writes(self.program, self.names.class(object));
            let objects = state.targets(holder).iter().copied().filter(hides).collect();
            let used = Use { holder, objects, slot: HIDDEN, field: None, access: Access::Write };
            self.enter_use(state, &used, &mut Unstable::new());
        }
    }

    fn enter_use(&mut self, state: &mut State, used: &Use, unstable: &mut Unstable) {
        let is_volatile = used.field.is_some_and(|field| field.flags.has(Flags::VOLATILE));
        for &object in used.objects.iter() {
            if self.is_private(state, object) {
                continue;
            }
            if self.is_untimely(state, (object, used.slot), used.access) {
                unstable.push((object, used.slot, Ordering::Untimely));
            }
            if self.is_being_initialized(object) {
                continue;
            }
            let (mut guards, atomic) = (self.guards(state, used.holder), self.atomic_guard(object));
            guards.held.extend(atomic);
            guards.exclusive.extend(atomic);
            let cell = (self.home(object), used.slot);
            let conflicts = self.enter_access(state, cell, used.access, &guards);
            let contest = self.contest(cell).filter(|_| conflicts);
            let is_raced = contest.is_some_and(|it| !it.is_locked() && !is_volatile);
            let is_unstable = contest.is_some_and(|it| !it.is_stable_under(&guards.held));
            let is_unsettled = is_raced && contest.is_some_and(|it| it.has_racing_writes());
            let torn = self.site(object).filter(|it| it.is_torn && self.is_stored(object));
            let is_torn = torn.is_some();
            let is_frozen = used.field.is_some_and(|it| is_frozen(self.program, it));
            let shows_defaults = torn.is_some_and(|it| !is_frozen || it.escapes_early);
            if is_unsettled {
                let slot = index_of(used.slot).map_or(used.slot, |_| ELEMENTS);
                let is_new = self.threads_mut().footprints.unsettled.insert((cell.0, slot));
                self.threads_mut().learn(is_new);
            }
            if (is_raced || shows_defaults) && (self.is_in_model() || used.slot == HIDDEN) {
                return self.refuse_race(is_raced);
            }
            let order =
                if is_raced || shows_defaults { Ordering::Racy } else { Ordering::Volatile };
            if is_unstable || shows_defaults {
                unstable.push((object, used.slot, order));
            }
            if used.access == Access::Write {
                continue;
            } else if shows_defaults {
                self.show_default(state, (object, used.slot));
            }
            if is_unstable {
                self.disturb(state, (object, used.slot), &self.foreign_writes(state, cell));
            }
            if is_raced || is_torn {
                self.tear(state, (object, used.slot), order);
            }
        }
    }

    fn refuse_race(&mut self, is_raced: bool) {
        self.stop_at_unknown_code(match is_raced {
            true => {
                "this call uses an object that another thread may use at the same time, \
                     and no one lock is known to guard all those uses"
            }
            false => {
                "this call uses an object that has come from another thread without a lock \
                      or a volatile field, and so may be incomplete"
            }
        });
    }

    fn uses(&mut self, activation: &Activation, op: &Op, state: &State) -> Uses<'p> {
        let uses = self.whole_uses(activation, op, state);
        let index = match *op {
            Op::Load { index, .. } | Op::Store { index, .. } => {
                state.numbers.constant(activation.get(state, index).term())
            }
            _ => None,
        };
        uses.into_iter().map(|used| self.by_index(state, used, index)).collect()
    }

    /// All elements of an array are one slot here.
    fn whole_uses(&mut self, activation: &Activation, op: &Op, state: &State) -> Uses<'p> {
        use Access::{Read, Write};
        let get = |var: Var| activation.get(state, var);
        let of = |var: Var, slot, access| Use {
            holder: get(var),
            objects: state.targets(get(var)),
            slot,
            field: None,
            access,
        };
        let elements = |var: Var, access| {
            let all = of(var, ELEMENTS, access);
            let is_array = |&object: &Obj| state.names.shape(object).is_array;
            Use { objects: all.objects.iter().copied().filter(is_array).collect(), ..all }
        };
        match *op {
            Op::GetField(object, field) => self.field_use(state, get(object), field, Read),
            Op::PutField { object, field, .. } => self.field_use(state, get(object), field, Write),
            Op::GetStatic(field) | Op::PutStatic(field, _) => {
                let statics = Value::Object(self.statics_of(field));
                let access = if matches!(op, Op::GetStatic(_)) { Read } else { Write };
                self.field_use(state, statics, field, access)
            }
            Op::Load { array, .. } => smallvec![elements(array, Read)],
            Op::Store { array, .. } => smallvec![elements(array, Write)],
            Op::Intrinsic(intrinsic, ref args) => match intrinsic {
                Intrinsic::StringOfChars => smallvec![elements(args[0], Read)],
                Intrinsic::CopyChars => smallvec![elements(args[2], Write)],
                Intrinsic::ArrayFill => smallvec![elements(args[0], Write)],
                Intrinsic::ArrayCopy => {
                    smallvec![elements(args[0], Read), elements(args[2], Write)]
                }
                Intrinsic::Key(KeyEvent::Present | KeyEvent::Missing) => {
                    smallvec![of(args[0], KEYS, Read)]
                }
                Intrinsic::Key(KeyEvent::Leaving) => smallvec![of(args[0], KEYS, Write)],
                Intrinsic::Clone => {
                    let mut uses: Uses = smallvec![elements(args[0], Read)];
                    for &object in state.targets(get(args[0])).iter() {
                        for &field in self.program.instance_fields(self.names.class(object)) {
                            uses.extend(self.field_use(state, get(args[0]), field, Read));
                        }
                    }
                    uses
                }
                _ => Uses::new(),
            },
            _ => Uses::new(),
        }
    }

    /// Threads that each fill their own element of an array do not contest it.
    fn by_index(&mut self, state: &State, used: Use<'p>, index: Option<i64>) -> Use<'p> {
        if used.slot != ELEMENTS {
            return used;
        }
        let is_plain = |&array: &Obj| {
            self.is_founder(array) && self.site(array).is_some_and(|it| !it.is_used_whole)
        };
        if let Some(index) = index.filter(|index| (0..MOST_INDICES).contains(index))
            && self.settings.numbered_iterations > 0
            && !self.is_in_model()
            && matches!(&used.objects[..], [array] if is_plain(array))
        {
            return Use { slot: INDEXED + index as usize, ..used };
        }
        for &array in used.objects.iter() {
            if self.is_founder(array) && state.heap.contains(array) {
                self.change_site(array, |site| site.is_used_whole = true);
            }
        }
        used
    }

    fn field_use(
        &mut self,
        state: &State,
        holder: Value,
        field: FieldId,
        access: Access,
    ) -> Uses<'p> {
        let field = self.program.field(field);
        let objects: Targets =
            state.targets(holder).iter().copied().filter(|&it| self.has_field(it, field)).collect();
        if is_per_thread(self.program, field) {
            if self.is_initializing()
                && !self.is_alone(state)
                && objects.iter().any(|&it| !self.is_private(state, it))
            {
                self.stop_at_unknown_code("it is not known which thread initializes this class");
            }
            return Uses::new();
        }
        let own = Use { holder, objects, slot: slot_of(field), field: Some(field), access };
        let is_in_watch = || self.running_class_name() == WATCH;
        match (&*self.program.class(field.class).name, &*field.name, access) {
            // The chain of watches is the model's own. A thread that only reads a collection changes it.
            (COLLECTION, "everWatched" | "newestWatch", Access::Read) if !is_in_watch() => {
                smallvec![Use { slot: STRUCTURE, field: None, access: Access::Write, ..own }]
            }
            (COLLECTION, "everWatched", Access::Write) if is_in_watch() => {
                smallvec![Use { slot: STRUCTURE, field: None, access: Access::Read, ..own }]
            }
            (COLLECTION, "everWatched" | "newestWatch", _) | (WATCH, "olderWatch", _) => {
                Uses::new()
            }
            (WATCH, "stale", Access::Read) => {
                let objects =
                    own.objects.iter().flat_map(|&it| self.watched_by(state, it)).collect();
                smallvec![
                    Use { holder: Value::Dead, objects, slot: STRUCTURE, field: None, access },
                    own
                ]
            }
            _ => smallvec![own],
        }
    }

    fn running_class_name(&self) -> &str {
        &self.program.class(self.program.method(self.call().method).class).name
    }

    /// The slot of a field of `Watch`, if the object is one.
    pub(super) fn watch_slot(&self, object: Obj, name: &str) -> Option<usize> {
        self.names.shape(object).weak_slot?;
        let fields = self.program.instance_fields(self.names.class(object)).iter();
        let mut fields = fields.map(|&field| self.program.field(field));
        fields
            .find(|it| &*it.name == name && &*self.program.class(it.class).name == WATCH)
            .map(slot_of)
    }

    /// The collections that the object may be a watch of.
    pub(super) fn watched_by(&self, state: &State, object: Obj) -> Vec<Obj> {
        let cell =
            self.watch_slot(object, "watched").map(|slot| self.slot_values(state, (object, slot)));
        state
            .fact_of(&cell.unwrap_or(Cell::Empty))
            .map_or(Vec::new(), |fact| fact.targets().to_vec())
    }

    /// A collection in the state would not mark a watch that another thread has put in the store.
    pub(super) fn refuse_lone_watch(&mut self, state: &State, object: Obj) {
        if self.watched_by(state, object).into_iter().any(|it| self.is_founder(it)) {
            self.stop_at_unknown_code("an iterator or a sublist passes between running threads");
        }
    }
}

const COLLECTION: &str = "java/util/AbstractCollection";
const WATCH: &str = "java/util/Watch";
