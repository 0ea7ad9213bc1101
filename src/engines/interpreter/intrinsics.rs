//! The operations that library models are built from.

use std::rc::Rc;

use super::Interpreter;
use super::array_ops::short_range;
use super::calls::Arguments;
use super::control::Activation;
use super::instructions::{Cases, any_primitive, cases_where};
use crate::engines::state::{Cell, Fact, Key, Obj, Object, Pool, Reference, State, Term, Value};
use crate::ground::domains::Ints;
use crate::ground::ir::{
    Alone, BinaryOp, ClassId, Comparison, Intrinsic, Kind, Primitive, Text, ThreadOp, Var,
};
use crate::linking::Type;
use crate::semantics::exceptions::is_throwable;

impl<'p> Interpreter<'p> {
    pub fn intrinsic(
        &mut self,
        activation: &Activation,
        intrinsic: Intrinsic,
        args: &[Var],
        state: &mut State,
    ) -> Option<Value> {
        let arg = |state: &State, at: usize| activation.get(state, args[at]);
        let int = |state: &State, at: usize| arg(state, at).term();
        let any_length = |state: &mut State| state.new_int(Ints::range(0, i32::MAX.into()));
        match intrinsic {
            Intrinsic::Input(primitive) | Intrinsic::Any(primitive) => {
                return Some(any_primitive(state, primitive));
            }
            Intrinsic::InputString => return state.materialize(&Fact::any_string()),
            Intrinsic::AnyString => {
                state.numbers.confine(int(state, 0), 0, i32::MAX.into())?;
                return Some(state.any_string(int(state, 0)));
            }
            Intrinsic::Arguments => {
                let name = self.reserve(
                    state,
                    self.program.find_class("[Ljava/lang/String;").expect("every JDK has strings"),
                );
                let length = any_length(state);
                state
                    .heap
                    .insert(name, Rc::new(Object::array(length, Cell::many(Fact::any_string()))));
                return Some(Value::Object(name));
            }
            Intrinsic::AssertionsEnabled => {
                let Some(is_enabled) =
                    self.assertions_enabled.filter(|_| !self.has_mixed_assertions())
                else {
                    return Some(any_primitive(state, Primitive::Boolean));
                };
                self.log.depends_on_assertion_status = true;
                return Some(Value::int(is_enabled.into()));
            }
            Intrinsic::Assume => {
                let passed = state.assume_int(int(state, 0), Comparison::Ne, Term::ZERO);
                *self.log.assumptions.entry(self.place()).or_default() |= passed.is_some();
                passed?;
            }
            Intrinsic::Approximate
            | Intrinsic::LoseTrack
            | Intrinsic::Note
            | Intrinsic::Checkpoint => {}
            Intrinsic::Key(event) => self.key_event(state, event, arg(state, 0), arg(state, 1))?,
            Intrinsic::Thread(op) => match self.note_thread_op(op) {
                Alone::Nothing => {}
                Alone::False => return Some(Value::int(0)),
                Alone::Either => return Some(any_primitive(state, Primitive::Boolean)),
                Alone::Stuck if self.has_outside() => {
                    self.give_up("it waits for another thread");
                    return None;
                }
                Alone::Stuck => return None,
            },
            Intrinsic::CharAt => return state.char_at(arg(state, 0), int(state, 1)),
            Intrinsic::Concat => {
                return state.concat(arg(state, 0), arg(state, 1), self.settings.studies_texts);
            }
            Intrinsic::Text(fact) => {
                let args: Arguments = (0..args.len()).map(|at| arg(state, at)).collect();
                return self.text_fact(fact, &args, state);
            }
            Intrinsic::Substring => {
                return state.substring(arg(state, 0), int(state, 1), int(state, 2));
            }
            Intrinsic::StringOfChar => {
                let string = string_of(state, Some(vec![arg(state, 0)]), Term::constant(1));
                if self.settings.studies_texts {
                    state.assume_character(string, int(state, 0))?;
                }
                return Some(string);
            }
            Intrinsic::StringOfChars => {
                let (from, count) = (int(state, 1), int(state, 2));
                let to = state.exact_sum(BinaryOp::Add, from, count)?;
                let characters = short_range(state, from, to).and_then(|indices| {
                    indices
                        .map(|index| {
                            self.load(state, arg(state, 0), Term::constant(index), Kind::Int)
                        })
                        .collect()
                });
                return Some(string_of(state, characters, count));
            }
            Intrinsic::CopyChars => {
                self.copy_chars(state, [0, 1, 2, 3, 4].map(|at| arg(state, at)))?
            }
            Intrinsic::Cells(class) => {
                let name = self.reserve(state, class);
                state.heap.insert(
                    name,
                    Rc::new(Object::array(Term::constant(i32::MAX.into()), Cell::Empty)),
                );
                return Some(Value::Object(name));
            }
            Intrinsic::ArrayCopy => {
                self.policy.prepare_store(self, state, arg(state, 2), arg(state, 0));
                self.copy(state, [0, 1, 2, 3, 4].map(|at| arg(state, at)))?;
            }
            Intrinsic::ArrayFill => {
                self.policy.prepare_store(self, state, arg(state, 0), arg(state, 3));
                self.fill(
                    state,
                    arg(state, 0),
                    activation.body.kind(args[3]),
                    int(state, 1),
                    int(state, 2),
                    arg(state, 3),
                )?;
            }
            Intrinsic::GetClass => {
                let mirror = |&object| {
                    if !self.has_exact_class(object) {
                        self.pool(Pool::Any, self.program.jdk_class("java/lang/Class"))
                    } else {
                        self.mirror(self.names.class(object))
                    }
                };
                let mirrors = state.targets(arg(state, 0)).iter().map(mirror).collect();
                let (object, class) = (arg(state, 0), state.new_reference(Reference::to(mirrors)));
                self.note_class_of(state, object, class);
                return Some(class);
            }
            Intrinsic::StringEquals
            | Intrinsic::ElementsAssignable
            | Intrinsic::NewArrayLike
            | Intrinsic::Clone => {
                unreachable!("it tells cases apart")
            }
        }
        Some(Value::Dead)
    }

    fn note_thread_op(&mut self, op: ThreadOp) -> Alone {
        self.log.needs_threads |= matches!(op, ThreadOp::AreFollowed | ThreadOp::Holds);
        op.alone()
    }

    pub fn intrinsic_cases(
        &mut self,
        activation: &Activation,
        intrinsic: Intrinsic,
        args: &[Var],
        state: State,
    ) -> Cases {
        let arg = |state: &State, at: usize| activation.get(state, args[at]);
        match intrinsic {
            Intrinsic::Text(fact) => {
                let args: Arguments = (0..args.len()).map(|at| arg(&state, at)).collect();
                self.text_cases(fact, &args, state)
            }
            Intrinsic::StringEquals => cases_where(state, [true, false], |state, are_equal| {
                let (a, b) = (arg(state, 0), arg(state, 1));
                if are_equal {
                    state.assume_equal_text(a, b)
                } else {
                    state.assume_different_text(a, b)
                }?;
                Some(Value::int(are_equal.into()))
            }),
            Intrinsic::ElementsAssignable => cases_where(state, [true, false], |state, wanted| {
                let (source, target) =
                    (state.reference(arg(state, 0)), state.reference(arg(state, 1)));
                if arg(state, 0) == arg(state, 1) && !source.nullable {
                    state.narrow(arg(state, 0), false, |it| self.may_assign(it, it, wanted))?;
                } else if wanted || !source.nullable && !target.nullable {
                    state.narrow(arg(state, 0), false, |from| {
                        target.targets.iter().any(|&to| self.may_assign(from, to, wanted))
                    })?;
                    state.narrow(arg(state, 1), false, |to| {
                        source.targets.iter().any(|&from| self.may_assign(from, to, wanted))
                    })?;
                }
                Some(Value::int(wanted.into()))
            }),
            _ => {
                let mut classes: Vec<ClassId> = state
                    .targets(arg(&state, 0))
                    .iter()
                    .map(|&object| self.names.class(object))
                    .collect();
                classes.sort_unstable_by_key(|&it| &self.program.class(it).name);
                classes.dedup();
                cases_where(state, classes, |state, class| {
                    state
                        .narrow(arg(state, 0), false, |object| self.names.class(object) == class)?;
                    match intrinsic {
                        // The class of the new object is not known, so it joins the pool.
                        _ if state
                            .targets(arg(state, 0))
                            .iter()
                            .any(|&it| !self.has_exact_class(it)) =>
                        {
                            let original = arg(state, 0);
                            let length = match intrinsic {
                                _ if self.element_kind(class).is_none() => None,
                                Intrinsic::Clone => Some(self.length(state, original)?),
                                _ => Some(arg(state, 1).term()),
                            };
                            let targets = self.pools_for_copy(state, original, class);
                            self.give_values(state, &[original]);
                            Some(
                                state.new_reference(Reference { length, ..Reference::to(targets) }),
                            )
                        }
                        Intrinsic::Clone => self.shallow_copy(state, class, |state| arg(state, 0)),
                        _ => self.element_kind(class).map(|_| {
                            self.new_array(state, class, |state| vec![arg(state, 1).term()])
                        }),
                    }
                })
            }
        }
    }

    /// Whether "the source's elements fit the target" may have the wanted answer.
    fn may_assign(&self, source: Obj, target: Obj, wanted: bool) -> bool {
        let component = |array| self.program.class(self.names.class(array)).component;
        match (component(source), component(target)) {
            (Some(Type::Class(_)), Some(Type::Class(_)))
                if !self.has_exact_component(target)
                    || wanted && !self.has_exact_component(source) =>
            {
                true
            }
            (Some(Type::Class(a)), Some(Type::Class(b))) => {
                let fits = self.program.subtyping(a, b);
                if wanted { fits.may_hold() } else { fits.may_fail() }
            }
            (a, b) => (a.is_some() && a == b) == wanted,
        }
    }

    fn shallow_copy(
        &mut self,
        state: &mut State,
        class: ClassId,
        original: impl Fn(&State) -> Value,
    ) -> Option<Value> {
        let name = self.reserve(state, class);
        let original = state.simplified(original(state));
        let copy = match (original, self.element_kind(class)) {
            (Value::Object(single), _) if state.heap.contains(single) => {
                let mut copy = Rc::clone(&state.heap[single]);
                if is_throwable(self.program, class) {
                    *Rc::make_mut(&mut copy).fields.last_mut()? = Cell::One(Value::int(0));
                }
                copy
            }
            (_, Some(kind)) => {
                let length = self.length(state, original)?;
                Rc::new(Object::array(
                    length,
                    self.elements(state, original, kind, Term::ZERO, length.plus(-1)),
                ))
            }
            (_, None) => {
                let fields = self.program.instance_fields(class).iter();
                let values: Option<Vec<Value>> =
                    fields.map(|&field| self.get_field(state, original, field)).collect();
                Rc::new(self.instance(class, values?))
            }
        };
        state.heap.insert(name, copy);
        Some(Value::Object(name))
    }

    fn copy_chars(
        &mut self,
        state: &mut State,
        [string, from, array, at, count]: [Value; 5],
    ) -> Option<()> {
        let (from, at) = (from.term(), at.term());
        let end = state.exact_sum(BinaryOp::Add, at, count.term())?;
        if let Some((indices, first)) =
            short_range(state, at, end).zip(state.numbers.constant(from))
            && state.texts(string).is_some()
        {
            return indices.zip(first..).try_for_each(|(index, position)| {
                let character = state.char_at(string, Term::constant(position))?;
                self.write_cell(state, array, Kind::Int, Term::constant(index), character)
            });
        }
        // An empty constant has no characters, and then nothing is copied.
        let Some(characters) = state.characters(string, &Ints::range(0, i32::MAX.into())) else {
            return Some(());
        };
        self.write_range(
            state,
            array,
            Kind::Int,
            at,
            end,
            &Cell::many(Fact::Int(characters, Default::default())),
        )?;
        // A test of an element of `toCharArray` is then one of the string.
        if let Value::Object(copy) = array
            && state.heap.contains(copy)
            && from == Term::ZERO
            && state.numbers.are_equal(count.term(), state.array_length(copy))
        {
            state.memo.replace(Key::Element, [array, Value::Dead], string);
        }
        Some(())
    }
}

fn string_of(state: &mut State, characters: Option<Vec<Value>>, length: Term) -> Value {
    let constant =
        |value: &Value| state.numbers.constant(value.term()).map(|character| character as u16);
    match characters
        .and_then(|characters| characters.iter().map(constant).collect::<Option<Text>>())
    {
        Some(text) => state.computed_string(text),
        None => state.any_string(length),
    }
}
