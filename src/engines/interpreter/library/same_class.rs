//! Two objects whose `getClass` gives one result are instances of the same classes. Most `equals`
//! methods rely on that before they cast. An object is an array if its class says so. And an array takes
//! back any element that it has given, whatever its class is.

use itertools::Itertools;

use crate::engines::interpreter::Interpreter;
use crate::engines::interpreter::dispatch::Target;
use crate::engines::state::{Key, Sort, State, Value};
use crate::ground::ir::ClassId;
use crate::linking::Origin;

/// An object's class is remembered as a final field in a slot that no field has.
const CLASS: Key = Key::Final(1 << 30);
/// So is the array that it was read from.
const SOURCE: Key = Key::Final((1 << 30) + 1);

impl Interpreter<'_> {
    pub fn note_source(&self, state: &mut State, element: Value, array: Value) {
        if self.has_clients()
            && matches!((element, array), (Value::Ref(_), Value::Ref(_)))
            && !state.targets(array).iter().all(|&it| self.has_exact_component(it))
        {
            state.memo.replace(SOURCE, [element, Value::Dead], array);
        }
    }

    pub fn was_read_from(&self, state: &State, element: Value, array: Value) -> bool {
        self.has_clients() && state.memo.get(SOURCE, [element, Value::Dead]) == Some(array)
    }

    pub fn note_class_of(&self, state: &mut State, object: Value, class: Value) {
        if self.has_clients() && matches!((object, class), (Value::Ref(_), Value::Ref(_))) {
            state.memo.replace(CLASS, [object, Value::Dead], class);
        }
    }

    /// The states after a call of `isArray` on the class of a known object, if it is such a call.
    pub fn ask_if_array(
        &self,
        target: &Target,
        state: &State,
        args: &[Value],
    ) -> Option<Vec<State>> {
        let (true, &Target::Method(method), &[class]) = (self.has_clients(), target, args) else {
            return None;
        };
        let method = self.program.method(method);
        let is_asked = &*method.name == "isArray"
            && &*self.program.class(method.class).name == "java/lang/Class";
        let object = is_asked.then(|| state.memo.operand_of(CLASS, class))??;
        let answer = |is_array: bool| {
            let mut state = state.clone();
            state.narrow(object, false, |it| self.names.shape(it).is_array == is_array)?;
            state.result = Value::int(is_array.into());
            Some(state)
        };
        Some([true, false].into_iter().filter_map(answer).collect())
    }

    /// The two references are equal.
    pub fn assume_same_class(&self, state: &mut State, a: Value, b: Value) -> Option<()> {
        for (class, other) in [(a, b), (b, a)] {
            if let Some(object) = state.memo.operand_of(CLASS, class)
                && let Some(bound) = self.bound_of_class(state, other)
            {
                self.assume_instance(state, object, bound, false)?;
            }
        }
        Some(())
    }

    /// A class of the library that this one is, or extends.
    fn bound_of_class(&self, state: &State, class: Value) -> Option<ClassId> {
        let bound = match (state.memo.operand_of(CLASS, class), class) {
            (Some(object), _) => {
                state.targets(object).iter().map(|&it| self.names.class(it)).all_equal_value().ok()
            }
            (None, Value::Object(mirror)) => match self.names.sort(mirror) {
                Sort::Mirror(class) => Some(class),
                _ => None,
            },
            _ => None,
        };
        bound.filter(|&it| {
            let class = self.program.class(it);
            class.origin == Origin::Program && class.component.is_none()
        })
    }
}
