//! Drops the objects and symbols that nothing refers to any more.

use std::rc::Rc;

use rustc_hash::FxHashSet;

use super::{Fact, Obj, Sort, State, Symbol, Value};

#[derive(Default)]
struct Marks {
    symbols: FxHashSet<Symbol>,
    objects: FxHashSet<Obj>,
    unvisited: Vec<Obj>,
}

impl Marks {
    fn object(&mut self, object: Obj) {
        if self.objects.insert(object) {
            self.unvisited.push(object);
        }
    }

    fn value(&mut self, state: &State, value: Value) {
        if let Value::Object(object) = value {
            self.object(object);
        } else if let Some(symbol) = value.symbol()
            && self.symbols.insert(symbol)
            && let Value::Ref(_) = value
        {
            let reference = &state.references[symbol];
            reference.targets.iter().for_each(|&object| self.object(object));
            self.symbols.extend(reference.length.map(|length| length.symbol));
        }
    }

    fn follow(&mut self, state: &State) {
        while let Some(name) = self.unvisited.pop() {
            let Some(object) = state.heap.get(name) else { continue };
            object.values().for_each(|value| self.value(state, value));
            object.facts().flat_map(Fact::targets).for_each(|&target| self.object(target));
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
        let mut marks = Marks::default();
        values.into_iter().for_each(|value| marks.value(self, value));
        objects.into_iter().for_each(|object| marks.object(object));
        marks.follow(self);
        self.heap
            .iter()
            .map(|entry| entry.0)
            .filter(|object| marks.objects.contains(object))
            .collect()
    }

    /// `pinned` is given while frames outside this state exist. They may refer to the singletons
    /// in it and to any summary.
    pub fn collect(&mut self, pinned: Option<&[Obj]>) {
        let mut marks = Marks::default();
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
        self.sweep(&marks);
    }

    fn sweep(&mut self, marks: &Marks) {
        let is_live = |symbol| marks.symbols.contains(&symbol);
        self.heap.retain(|object| marks.objects.contains(&object));
        self.floats.retain(is_live);
        self.references.retain(is_live);
        let numbers = &mut self.numbers;
        let before = numbers.clone();
        numbers.ranges.retain(is_live);
        if numbers.ranges.len() == before.ranges.len() {
            return;
        }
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
