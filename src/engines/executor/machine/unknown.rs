//! Goes on past unknown code as if it had done nothing and returned something plausible.
//!
//! A plausible result is an input that the search varies: any truth value or string, a number from
//! -1 up, a short array, or a *foreign* object, of which only a type is known. All calls on a foreign
//! object are unknown too, and it passes every cast. Null is not plausible, since every use of every
//! result would then fail. From the first unknown code on, the run's failures are only candidates.

use std::sync::Arc;

use super::instructions::NOTHING;
use super::{Machine, Reach, Step, inconclusive, misuse};
use crate::engines::executor::heap::{Object, Value};
use crate::ground::classes::descriptor;
use crate::ground::ir::{Check, ClassId, Kind, MethodId, Primitive, Unknown};
use crate::linking::{OBJECT, Origin};

/// Enough to get into a loop and past a few indices.
const MAX_ARRAY_LENGTH: i64 = 3;

impl Machine<'_, '_> {
    #[cold]
    pub(super) fn pass_unknown(&mut self, reason: Arc<str>) -> Step {
        if !matches!(self.settings.reach, Reach::Unknown | Reach::Client) {
            return Err(inconclusive(reason));
        } else if self.trace.unknown.is_none() {
            self.note_all_progress();
            self.trace.unknown = Some(reason);
        }
        Ok(())
    }

    /// Performs an `Op::Open` whose result is of this kind.
    #[cold]
    pub(super) fn use_unknown(&mut self, unknown: &Unknown, kind: Option<Kind>) -> Step<Value> {
        self.pass_unknown(unknown.reason.clone())?;
        let Some(usage) = &unknown.usage else {
            return match kind {
                Some(Kind::Ref) => self.plausible(&descriptor::of_class(OBJECT)),
                _ => Ok(kind.map_or(NOTHING, Value::default_of)),
            };
        };
        match unknown.args.first().map(|&var| (var, self.get(var))) {
            Some((var, Value::Null)) if usage.checks_receiver => {
                return Err(self.fail(Check::NotNull(var)));
            }
            // The model of its class would find its fields unset.
            Some((_, receiver)) if &*usage.name == "<init>" && usage.result.is_none() => {
                let class = self.class_of(receiver)?;
                if self.program.class(class).origin == Origin::Library {
                    *self.heap.object_mut(receiver).ok_or_else(misuse)? = Object::Foreign(class);
                }
            }
            _ => {}
        }
        self.result_of(&usage.name, usage.result.as_deref())
    }

    /// What the method returns if it is unknown.
    pub(super) fn plausible_result(&mut self, method: MethodId) -> Step<Value> {
        let method = self.program.method(method);
        let own = || descriptor::of_class(&self.program.class(method.class).name);
        let result = descriptor::result(&method.descriptor).map(str::to_owned);
        self.result_of(&method.name, result.or_else(|| method.returns.map(|_| own())).as_deref())
    }

    fn result_of(&mut self, name: &str, result: Option<&str>) -> Step<Value> {
        let Some(result) = result else { return Ok(NOTHING) };
        // Without this, a loop over all that there is to read would never end.
        let end = match (name, result) {
            ("readLine" | "poll", _) if descriptor::kind(result) == Kind::Ref => Value::Null,
            ("read", "I") => Value::Integer(-1),
            _ => return self.plausible(result),
        };
        if self.guess()? { self.plausible(result) } else { Ok(end) }
    }

    /// A truth value that the search varies. It starts with false.
    pub(super) fn guess(&mut self) -> Step<bool> {
        Ok(matches!(self.draw(Some(Primitive::Boolean), false)?, Value::Integer(1)))
    }

    pub(super) fn plausible(&mut self, field_type: &str) -> Step<Value> {
        let Some(name) = descriptor::class_name(field_type) else {
            return Ok(match self.draw(descriptor::primitive(field_type), false)? {
                Value::Integer(value) if value < -1 => Value::Integer(!value),
                value => value,
            });
        };
        let class = self.program.find_class(name);
        if let Some(element) = field_type.strip_prefix('[') {
            let class = class.or_else(|_| self.program.find_class("[Ljava/lang/Object;"));
            let length = self.plausible("B").and_then(|length| self.pin(length))?;
            let length = length.clamp(0, MAX_ARRAY_LENGTH) as usize;
            let array = self.empty_array(class.map_err(inconclusive)?, length)?;
            let cells = (0..length).map(|_| self.plausible(element)).collect::<Step<_>>()?;
            return self.write_cells(array, Value::Integer(0), cells).map(|_| array);
        }
        match class.unwrap_or_else(|_| self.program.jdk_class(OBJECT)) {
            class if class == self.code.string_class => self.draw(None, false),
            class => Ok(Value::Object(self.heap.add(Object::Foreign(class)))),
        }
    }

    #[inline]
    pub(super) fn is_foreign(&self, value: Value) -> bool {
        self.trace.unknown.is_some() && matches!(self.heap.object(value), Some(Object::Foreign(_)))
    }

    /// Turns a foreign object into a plausible one of the class, unless it is one already.
    pub(super) fn adopt(&mut self, foreign: Value, class: ClassId) -> Step {
        if !self.program.is_subtype(self.class_of(foreign)?, class) {
            let made = self.plausible(&descriptor::of_class(&self.program.class(class).name))?;
            let made = self.heap.object(made).ok_or_else(misuse)?.clone();
            *self.heap.object_mut(foreign).ok_or_else(misuse)? = made;
        }
        Ok(())
    }
}
