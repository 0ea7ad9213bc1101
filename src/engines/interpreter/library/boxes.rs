//! Whether an object that may be of any class is a string, a box or a date.
//!
//! The models of collections ask `Values.isValue` of each key. Its code would split a client's
//! `Object` into sixteen classes, and each `equals` and `hashCode` after it would run all of theirs.
//! Their contract says as much, so here the object stays whole.

use crate::engines::interpreter::Interpreter;
use crate::engines::interpreter::calls::{Arguments, Entries};
use crate::engines::interpreter::exceptions::Exits;
use crate::engines::state::{Obj, Pool, Sort, State, Targets, Value};
use crate::ground::ir::MethodId;
use crate::linking::{OBJECT, Origin};

const BROAD: [&str; 3] = [OBJECT, "java/lang/Comparable", "java/io/Serializable"];

impl Interpreter<'_> {
    /// The result of the call, if it is such a question.
    pub fn ask_if_value(&self, id: MethodId, entries: &Entries) -> Option<Exits> {
        let (program, method) = (self.program, self.program.method(id));
        let is_asked = self.has_clients()
            && &*method.name == "isValue"
            && method.origin == Origin::Library
            && &*program.class(method.class).name == "jprecheck/Values";
        let is_any = |&it: &Obj| {
            let bound = self.names.class(it);
            self.names.is_pool(it) && BROAD.contains(&&*program.class(bound).name)
        };
        if !is_asked
            || !entries.iter().all(|(state, args)| state.targets(args[0]).iter().any(is_any))
        {
            return None;
        }
        let answers = |(state, args): &(State, _)| self.value_or_not(state, args);
        Some(Exits { returned: entries.iter().flat_map(answers).collect(), thrown: Vec::new() })
    }

    fn value_or_not(&self, state: &State, args: &Arguments) -> impl Iterator<Item = State> + use<> {
        let (mut yes, mut no) = (state.clone(), state.clone());
        (yes.result, no.result) = (Value::int(1), Value::int(0));
        let values: Targets =
            state.targets(args[0]).iter().filter_map(|&it| self.values_in(it)).collect();
        let yes = yes.narrow(args[0], false, |_| true).map(|()| {
            yes.set_targets(args[0], values);
            yes
        });
        let no = no.narrow(args[0], true, |it| !self.names.is_string(it)).map(|()| no);
        yes.into_iter().chain(no)
    }

    /// A name that covers the values among the objects. All of those are of final classes of the JDK.
    fn values_in(&self, object: Obj) -> Option<Obj> {
        let class = self.program.class(self.names.class(object));
        match self.names.sort(object) {
            _ if class.origin != Origin::Library || class.component.is_some() => None,
            _ if class.is_final() => Some(object),
            Sort::Outside(Pool::Any | Pool::Unknown) => {
                Some(self.pool(Pool::Foreign, self.names.class(object)))
            }
            _ => self.names.is_inexact(object).then_some(object),
        }
    }
}
