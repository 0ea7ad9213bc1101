//! Drops the objects and symbols that nothing refers to any more.
//!
//! It marks from the frames and the statics. Relations through a dead symbol are passed on to live
//! ones first, and the state covers the same executions afterwards.

use std::rc::Rc;

use rustc_hash::{FxBuildHasher, FxHashSet};

use super::{Cell, Fact, Obj, Sort, State, Symbol, Value};

struct Marks {
    symbols: FxHashSet<Symbol>,
    objects: FxHashSet<Obj>,
    unvisited: Vec<Obj>,
    /// The objects whose weak link may lead somewhere, unless such links are followed too.
    weak_holders: Option<Vec<Obj>>,
}

impl Marks {
    fn for_state(state: &State) -> Self {
        let symbols = state.numbers.ranges.len() + state.floats.len() + state.references.len();
        Self {
            symbols: FxHashSet::with_capacity_and_hasher(symbols, FxBuildHasher),
            objects: FxHashSet::with_capacity_and_hasher(state.heap.len() + 8, FxBuildHasher),
            unvisited: Vec::new(),
            weak_holders: None,
        }
    }

    fn object(&mut self, object: Obj) {
        if self.objects.insert(object) {
            self.unvisited.push(object);
        }
    }

    /// With merged contexts the sets are large and the heap is small.
    fn objects_in(&mut self, state: &State, targets: &[Obj]) {
        if targets.len() <= state.heap.len() {
            return targets.iter().for_each(|&object| self.object(object));
        }
        let names = state.heap.iter().map(|entry| entry.0);
        names.filter(|name| targets.binary_search(name).is_ok()).for_each(|name| self.object(name));
    }

    fn value(&mut self, state: &State, value: Value) {
        if let Value::Object(object) = value {
            self.object(object);
        } else if let Some(symbol) = value.symbol()
            && self.symbols.insert(symbol)
            && let Value::Ref(_) = value
        {
            let reference = &state.references[symbol];
            self.objects_in(state, &reference.targets);
            self.symbols.extend(reference.length.map(|length| length.symbol));
        }
    }

    fn follow(&mut self, state: &State) {
        while let Some(name) = self.unvisited.pop() {
            let Some(object) = state.heap.get(name) else { continue };
            if let Some(holders) = &mut self.weak_holders
                && let Some(slot) = state.names.shape(name).weak_slot.map(usize::from)
                && object.fields[slot] != Cell::One(Value::Null)
            {
                holders.push(name);
                for (_, cell) in object.fields.iter().enumerate().filter(|cell| cell.0 != slot) {
                    match cell {
                        Cell::Empty => {}
                        Cell::One(value) => self.value(state, *value),
                        Cell::Many(fact) => self.objects_in(state, fact.targets()),
                    }
                }
                continue;
            }
            object.values().for_each(|value| self.value(state, value));
            object.facts().for_each(|fact| self.objects_in(state, fact.targets()));
        }
    }

    fn has(&self, state: &State, value: Value) -> bool {
        match value {
            Value::Object(object) => self.objects.contains(&object) || !state.heap.contains(object),
            _ => value.symbol().is_none_or(|symbol| self.symbols.contains(&symbol)),
        }
    }
}

impl State {
    /// The objects in the heap that the values reach.
    pub fn reachable(
        &self,
        values: impl IntoIterator<Item = Value>,
        objects: impl IntoIterator<Item = Obj>,
    ) -> Vec<Obj> {
        let mut marks = Marks::for_state(self);
        values.into_iter().for_each(|value| marks.value(self, value));
        objects.into_iter().for_each(|object| marks.object(object));
        marks.follow(self);
        self.heap
            .iter()
            .map(|entry| entry.0)
            .filter(|object| marks.objects.contains(object))
            .collect()
    }

    /// The objects in the heap that the targets reach through those that `passes` accepts.
    pub fn reachable_through(&self, targets: &[Obj], passes: impl Fn(Obj) -> bool) -> Vec<Obj> {
        let (mut found, mut unvisited) = (Vec::new(), targets.to_vec());
        while let Some(name) = unvisited.pop() {
            let Some(object) = self.heap.get(name) else { continue };
            if !found.contains(&name) && passes(name) {
                found.push(name);
                for value in object.values().filter(|value| value.is_like(Value::Null)) {
                    unvisited.extend(self.targets(value).iter());
                }
                unvisited.extend(object.facts().flat_map(Fact::targets));
            }
        }
        found
    }

    /// `pinned` is given while frames outside this state exist. They may refer to the singletons
    /// in it and to any summary.
    pub fn collect(&mut self, pinned: Option<&[Obj]>) {
        let mut marks = Marks { weak_holders: Some(Vec::new()), ..Marks::for_state(self) };
        for &value in self.frames.iter().flat_map(|frame| frame.iter()).chain([&self.result]) {
            marks.value(self, value);
        }
        for &(name, _) in self.heap.iter() {
            match self.names.sort(name) {
                Sort::Statics | Sort::Raised(_) => marks.object(name),
                Sort::Summary(_) if pinned.is_some() => marks.object(name),
                _ => {}
            }
        }
        pinned.into_iter().flatten().for_each(|&object| marks.object(object));
        self.company.iter().flat_map(|it| it.roots()).for_each(|object| marks.object(object));
        marks.follow(self);
        let mut memo = self.memo.clone();
        for entry in memo.0.iter() {
            if entry.operands.iter().all(|&operand| marks.has(self, operand)) {
                marks.value(self, entry.result);
                marks.follow(self);
            }
        }
        memo.retain(|entry| {
            entry.operands.iter().chain([&entry.result]).all(|&value| marks.has(self, value))
        });
        self.memo = memo;
        if let Some(holders) = marks.weak_holders.take().filter(|holders| !holders.is_empty()) {
            let heap = self.heap.clone();
            let is_dead = |object| heap.contains(object) && !marks.objects.contains(&object);
            for link in self.skip_dead_links(&holders, is_dead) {
                marks.value(self, link);
            }
        }
        self.sweep(&marks);
    }

    fn sweep(&mut self, marks: &Marks) {
        let is_live = |symbol| marks.symbols.contains(&symbol);
        self.heap.retain(|object| marks.objects.contains(&object));
        self.sweep_company(|value| value.symbol().is_none_or(is_live));
        self.floats.retain(is_live);
        self.references.retain(is_live);
        let numbers = &mut self.numbers;
        if numbers.ranges.iter().all(|entry| is_live(entry.0)) {
            return;
        }
        let before = numbers.clone();
        numbers.ranges.retain(is_live);
        numbers.differences.retain(|(x, y)| is_live(x) && is_live(y));
        numbers.eliminate_dead(is_live);
        self.heap.update(
            |object| !object.facts().flat_map(Fact::related).all(is_live),
            |object| {
                Rc::make_mut(object)
                    .rewrite(std::convert::identity, |fact| fact.keep_bounds(&before, is_live));
            },
        );
    }
}
