//! The library's own objects that come back to it by another name.
//!
//! A client's collection supports all operations, and none is a stale view. That does not hold for
//! one that the library has made. So two cells of the store say, for the whole library, which kinds
//! of collection it has lent to its clients, and whether it takes ranges of lists.

use crate::engines::interpreter::Interpreter;
use crate::engines::interpreter::merged::CellKey;
use crate::engines::state::{Cell, Fact, Obj, Pool, Sort, State, Targets, Value};
use crate::ground::ir::MethodId;
use crate::linking::OBJECT;

/// Slots in the pool of all objects, which has no fields.
const LENT: usize = 0;
const TAKES_RANGES: usize = 1;
/// A lent object goes by the first of these types that it has.
const LENT_TYPES: [&str; 4] =
    ["java/util/List", "java/util/Set", "java/util/Map", "java/util/Collection"];

impl Interpreter<'_> {
    fn library_cell(&self, slot: usize) -> CellKey {
        (self.pool(Pool::Any, self.program.jdk_class(OBJECT)), slot)
    }

    /// Whether it may be a view or a constant collection that no client has made.
    pub(super) fn may_refuse(&self, object: Obj) -> bool {
        self.names.sort(object) == Sort::Outside(Pool::Unknown)
            || self.program.is_stand_in(self.names.class(object))
    }

    /// A client's code, container or array gets the objects.
    pub fn note_lent(&mut self, objects: &[Obj]) {
        if !self.has_clients() || self.is_refining() {
            return;
        }
        let program = self.program;
        let pool = |&object: &Obj| {
            let mut types = LENT_TYPES.iter().map(|name| program.jdk_class(name));
            let lent = types.find(|&it| program.is_subtype(self.names.class(object), it))?;
            Some(self.pool(Pool::Unknown, lent))
        };
        let targets: Targets =
            objects.iter().filter(|&&it| self.may_refuse(it)).filter_map(pool).collect();
        if !targets.is_empty() {
            let lent = Fact::Ref { nullable: false, targets, lengths: None };
            self.cover_cell(self.library_cell(LENT), lent);
        }
    }

    /// What a client's code, container or array gives, with the lent objects that fit its type.
    pub fn with_lent(&mut self, mut fact: Fact) -> Fact {
        let program = self.program;
        let Fact::Ref { targets, .. } = &mut fact else { return fact };
        let bounds = targets.iter().filter(|&&it| self.is_clients(it));
        let bounds: Vec<_> = bounds.map(|&it| self.names.class(it)).collect();
        let fits = |class| bounds.iter().any(|&bound| program.is_subtype(class, bound));
        if self.has_clients() && LENT_TYPES.iter().any(|name| fits(program.jdk_class(name))) {
            let (holder, slot) = self.library_cell(LENT);
            if let Cell::Many(lent) = self.shared_cell(holder, slot) {
                let fitting = lent.targets().iter().filter(|&&it| fits(self.names.class(it)));
                *targets = targets.iter().chain(fitting).copied().collect();
            }
        }
        fact
    }

    pub fn note_dispatched(&mut self, state: &State, method: MethodId) {
        if &*self.program.method(method).name == "subList" && !self.is_refining() {
            self.cover_cell(self.library_cell(TAKES_RANGES), state.describe(Value::int(1)));
        }
    }

    /// Whether it may be a range of a list that has changed since, or a view of such a range.
    pub(super) fn may_be_stale(&mut self, objects: &[Obj]) -> bool {
        let (iterable, (holder, slot)) =
            (self.program.jdk_class("java/lang/Iterable"), self.library_cell(TAKES_RANGES));
        let is_view = |&it: &Obj| {
            self.may_refuse(it) && self.program.is_subtype(self.names.class(it), iterable)
        };
        objects.iter().any(is_view) && self.shared_cell(holder, slot) != Cell::Empty
    }

    /// An exception that the library keeps is its own to throw later, whoever threw it first.
    pub fn as_kept(&self, mut fact: Fact) -> Fact {
        let is_thrown = |&it: &Obj| self.names.sort(it) == Sort::Outside(Pool::Thrown);
        if let Fact::Ref { targets, .. } = &mut fact
            && self.has_clients()
            && targets.iter().any(is_thrown)
        {
            let kept = |it: &Obj| match is_thrown(it) {
                true => self.pool(Pool::Any, self.names.class(*it)),
                false => *it,
            };
            *targets = targets.iter().map(kept).collect();
        }
        fact
    }
}
