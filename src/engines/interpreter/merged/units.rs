//! The units of a run, and the queue of those that have to be analysed again.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::sync::Arc;

use itertools::Itertools;
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::store::{Growing, SharedCell};
use crate::engines::interpreter::log::Cause;
use crate::engines::interpreter::outside::Callback;
use crate::engines::state::{Context, Obj, Targets};
use crate::ground::ir::{ClassId, MethodId};
use crate::ground::verdicts::Place;

pub type UnitId = usize;

pub const ENTRY: UnitId = 0;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Code {
    /// A library method is analysed apart for each place that answers for it.
    Method(MethodId, Option<Place>),
    /// A constructor with a new instance of its own, whose default values stay out of the store.
    Construction(MethodId),
    /// The program's methods that a call of this one selects, for all calls that select many.
    Dispatch(MethodId),
    Initialization(ClassId),
    /// With the place that answers for it, if it is the adapter of a lambda.
    Callback(Callback, Option<Place>),
}

pub struct Unit {
    pub code: Code,
    pub arguments: Box<[Growing]>,
    /// What the handlers around its calls of other units catch.
    pub guards: SmallVec<[Option<ClassId>; 2]>,
    /// Whether it may run while a class is being initialized.
    pub is_during_initialization: bool,
    /// Whether it may run below a callback of the outside, and so on another thread.
    pub is_called_back: bool,
    /// Why it cannot follow the JDK, if it is a model.
    pub given_up: Option<Arc<str>>,
    pub returns: bool,
    pub result: Growing,
    /// All that may leave it, in the order of the objects.
    pub throws: Vec<(Obj, Cause)>,
    /// In ascending order.
    pub callers: SmallVec<[UnitId; 2]>,
    /// The first caller and the calls within it, for reports.
    origin: Option<(UnitId, SmallVec<[Place; 2]>)>,
    /// The steps of all its analyses, without those of other units.
    pub cost: u64,
    /// How often it has been analysed.
    pub turns: u64,
    pub is_stale: bool,
    pub is_running: bool,
}

impl Unit {
    pub fn is_initialization(&self) -> bool {
        self.initialized().is_some()
    }

    pub fn initialized(&self) -> Option<ClassId> {
        if let Code::Initialization(class) = self.code { Some(class) } else { None }
    }

    /// Whether it may do more with an exception of a callee than let it pass.
    pub fn may_catch_any(&self) -> bool {
        self.is_initialization() || !self.guards.is_empty()
    }

    /// Says whether it is a new one.
    pub fn add_caller(&mut self, caller: UnitId) -> bool {
        self.callers.binary_search(&caller).map_err(|at| self.callers.insert(at, caller)).is_err()
    }
}

#[derive(Default)]
pub struct Units {
    pub store: FxHashMap<(Obj, usize), SharedCell>,
    /// Where each unit makes objects of each library class.
    pub sites: FxHashMap<(UnitId, ClassId), Vec<Context>>,
    /// For a method, the latest receivers that all went to its `Code::Dispatch`.
    pub wide_calls: FxHashMap<MethodId, Targets>,
    pub current: UnitId,
    /// Numbers the running analysis of a unit.
    pub round: u64,
    pub rounds: u64,
    pub units: Vec<Unit>,
    /// How many units wait for the analysis of a callee.
    pub nested: usize,
    ids: FxHashMap<Code, u32>,
    /// The unit that has cost least comes first, so that a costly one takes in many changes at once.
    queue: BinaryHeap<Reverse<(u64, UnitId)>>,
    /// Whether a unit also falls back with each turn. Else the cheap ones are repeated for each
    /// object that a costly one finds, until they have cost as much.
    pub take_turns: bool,
    /// The step count when the running unit was last charged.
    charged: u64,
}

impl Units {
    /// A new unit is queued. `calls` lead to it from the running one.
    pub fn unit(
        &mut self,
        code: Code,
        parameters: usize,
        calls: impl Iterator<Item = Place>,
    ) -> UnitId {
        let next = self.units.len();
        let id = *self.ids.entry(code).or_insert(next as u32) as UnitId;
        if id == next {
            self.units.push(Unit {
                code,
                arguments: std::iter::repeat_with(Growing::default).take(parameters).collect(),
                guards: SmallVec::new(),
                is_during_initialization: matches!(code, Code::Initialization(_)),
                is_called_back: matches!(code, Code::Callback(..)),
                given_up: None,
                returns: false,
                result: Growing::default(),
                throws: Vec::new(),
                callers: SmallVec::new(),
                origin: (id > 0).then(|| (self.current, calls.collect())),
                cost: 0,
                turns: 0,
                is_stale: false,
                is_running: false,
            });
            self.requeue([id]);
        }
        id
    }

    pub fn requeue(&mut self, units: impl IntoIterator<Item = UnitId>) {
        for id in units {
            if !std::mem::replace(&mut self.units[id].is_stale, true) {
                let Unit { cost, turns, .. } = self.units[id];
                let weight = if self.take_turns { turns.saturating_mul(turns) } else { 1 };
                self.queue.push(Reverse((cost.saturating_mul(weight), id)));
            }
        }
    }

    pub fn requeue_if(&mut self, is_due: impl Fn(&Unit) -> bool) {
        let due: Vec<_> = self.units.iter().positions(is_due).collect();
        self.requeue(due);
    }

    pub fn next_stale(&mut self) -> Option<UnitId> {
        std::iter::from_fn(|| Some(self.queue.pop()?.0.1)).find(|&id| self.units[id].is_stale)
    }

    /// Brings the cost of the running unit up to date, and returns it.
    pub fn charge(&mut self, steps: u64) -> u64 {
        let cost = &mut self.units[self.current].cost;
        *cost += steps - std::mem::replace(&mut self.charged, steps);
        *cost
    }

    pub fn running(&self) -> &Unit {
        &self.units[self.current]
    }

    pub fn has_initializer(&self, class: ClassId) -> bool {
        self.ids.contains_key(&Code::Initialization(class))
    }

    pub fn is_during_initialization(&self) -> bool {
        self.running().is_during_initialization
    }

    pub fn on_behalf_of(&self) -> Option<Place> {
        match self.units.get(self.current)?.code {
            Code::Method(_, place) | Code::Callback(_, place) => place,
            Code::Construction(_) | Code::Dispatch(_) | Code::Initialization(_) => None,
        }
    }

    /// Calls that lead to the running unit, innermost first.
    pub fn callers(&self) -> impl Iterator<Item = Place> {
        let origin = |id: UnitId| self.units.get(id)?.origin.as_ref();
        std::iter::successors(origin(self.current), move |known| origin(known.0))
            .flat_map(|known| known.1.iter().rev().copied())
    }
}
