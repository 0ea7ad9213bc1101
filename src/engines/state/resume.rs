//! Continues a caller with the exit state of a recursive method's summary.
//!
//! The summary relates entry and exit (Sharir and Pnueli, "Two Approaches to Interprocedural Data Flow
//! Analysis", 1981), so its arguments are equated with the caller's.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::{Fact, Reference, State, Symbol, Term, Value};

impl State {
    /// `exit` has one frame, with the arguments that its activation began with. Symbols up to
    /// `rigid` are the same values in both states; the exit's others are renamed apart.
    pub fn resumed(&self, exit: &State, rigid: Symbol, args: &[Value]) -> Option<State> {
        let ints = exit.numbers.ranges.iter().map(|entry| entry.0);
        let all = ints
            .chain(exit.floats.iter().map(|entry| entry.0))
            .chain(exit.references.iter().map(|entry| entry.0));
        let fresh: FxHashMap<Symbol, Symbol> =
            all.filter(|&symbol| symbol > rigid).map(|old| (old, self.names.symbol())).collect();
        let symbol = |old| fresh.get(&old).copied().unwrap_or(old);
        let term = |old: Term| Term { symbol: symbol(old.symbol), ..old };
        let value = |old| match old {
            Value::Int(old) => Value::Int(term(old)),
            Value::UnknownFloat(old) => Value::UnknownFloat(symbol(old)),
            Value::Ref(old) => Value::Ref(symbol(old)),
            constant => constant,
        };

        let mut state = self.clone();
        state.memo.forget_loads();
        state.unmark(self.names.marks_where(|_| true), None);
        for &(old, range) in exit.numbers.ranges.iter() {
            if state.numbers.ranges.contains(symbol(old)) {
                state.numbers.restrict(Term::of(old), &range)?;
            } else {
                state.numbers.declare(symbol(old), range);
            }
        }
        for &((x, y), bound) in exit.numbers.differences.iter() {
            state.numbers.assume_difference(
                Term::of(symbol(x)),
                Term::of(symbol(y)),
                bound.into(),
            )?;
        }
        for (old, floats) in
            exit.floats.iter().filter(|entry| !self.floats.contains(symbol(entry.0)))
        {
            state.floats.insert(symbol(*old), floats.clone());
        }
        for (old, reference) in
            exit.references.iter().filter(|entry| !self.references.contains(symbol(entry.0)))
        {
            state.references.insert(
                symbol(*old),
                Reference { length: reference.length.map(term), ..reference.clone() },
            );
        }
        for (name, object) in exit.heap.iter() {
            let mut object = Rc::clone(object);
            Rc::make_mut(&mut object).rewrite(value, |fact| {
                if let Fact::Int(_, bounds) = fact {
                    bounds.iter_mut().for_each(|bound| bound.symbol = symbol(bound.symbol));
                    bounds.sort_by_key(|bound| bound.symbol);
                }
            });
            state.heap.insert(*name, object);
        }
        for (&formal, &actual) in exit.registers().iter().zip(args) {
            if let (Value::Int(formal), Value::Int(actual)) = (value(formal), actual) {
                state.numbers.assume_equal(formal, actual)?;
            }
        }
        for form in exit
            .numbers
            .constraints
            .iter()
            .filter_map(|form| form.substituted(|old| Some(Term::of(symbol(old)))))
        {
            state.numbers.assume_form(form)?;
        }
        state.resume_company(exit, |lock| lock.symbol().is_none_or(|symbol| symbol <= rigid));
        state.result = value(exit.result);
        Some(state)
    }
}
