//! The intrinsics that library models are built from.

use super::heap::{Content, domain_of};
use super::state::State;
use super::{Assumption, Drawn, Event, Executor, Mode};
use crate::engines::solver::terms::{Domain, FALSE, Term, ZERO};
use crate::ground::ir::{Alone, ClassId, Intrinsic, Primitive};
use crate::linking::Type;

/// So many of the entry's arguments are strings of their own. The others are unseen objects.
const ARGUMENTS: i32 = 4;

impl Executor<'_> {
    /// The state after it, and its value.
    pub(super) fn intrinsic(
        &mut self,
        mut state: State,
        intrinsic: Intrinsic,
        args: &[Term],
    ) -> Option<(State, Option<Term>)> {
        let (t, s) = (self.t, &mut state);
        let value = match (intrinsic, args) {
            (Intrinsic::Assume, &[holds]) => return Some((self.assume(state, holds)?, None)),
            (Intrinsic::Concat, &[a, b]) => {
                return self.concat(state, a, b).map(|(state, string)| (state, Some(string)));
            }
            (Intrinsic::Input(primitive), _) => {
                let value = self.any(primitive);
                self.record(s, Event::Draws(Drawn::Primitive(primitive, value)));
                value
            }
            (Intrinsic::InputString, _) => {
                let (string, unknown) = self.unknown_string(s, None);
                self.record(s, Event::Draws(Drawn::String(unknown)));
                string
            }
            (Intrinsic::Arguments, _) => self.arguments(s),
            (Intrinsic::AssertionsEnabled, _) => t.flag(self.assertions),
            (Intrinsic::Any(primitive), _) => {
                self.record(s, Event::Approximates);
                self.any(primitive)
            }
            (Intrinsic::AnyString, &[length]) => {
                self.record(s, Event::Approximates);
                self.unknown_string(s, Some(length)).0
            }
            (Intrinsic::Text(_), &[.., last]) => last,
            (Intrinsic::Thread(op), _) => match op.alone() {
                Alone::Nothing => return Some((state, None)),
                Alone::False => ZERO,
                Alone::Either => {
                    return self.intrinsic(state, Intrinsic::Any(Primitive::Boolean), &[]);
                }
                Alone::Stuck => return self.intrinsic(state, Intrinsic::LoseTrack, &[]),
            },
            (Intrinsic::CharAt, &[string, index]) => {
                t.select(self.characters(s, string)?, s.path.simplify(t, index))
            }
            (Intrinsic::Substring, &[string, from, to]) => {
                let characters = self.characters(s, string)?;
                self.slice(s, characters, from, t.sub(to, from))
            }
            (Intrinsic::StringEquals, &[a, b]) => t.flag(self.strings_equal(s, a, b)?),
            (Intrinsic::StringOfChar, &[character]) => {
                self.new_string(s, t.int(1), t.filled(character))
            }
            (Intrinsic::StringOfChars, &[array, from, count]) => {
                let cells = self.read_elements(s, array, Some(Primitive::Char), |cells| cells)?;
                self.slice(s, cells, from, count)
            }
            (Intrinsic::Cells(class), _) => self.new_array(s, class, t.int(i32::MAX), None),
            (Intrinsic::ElementsAssignable, &[source, target]) => {
                t.flag(self.elements_assignable(s, source, target))
            }
            (Intrinsic::NewArrayLike, &[array, length]) => {
                self.by_class(&s.clone(), array, |this, class| {
                    this.p.class(class).component.map(|_| this.new_array(s, class, length, None))
                })?
            }
            (Intrinsic::Clone, &[object]) => {
                self.by_class(&s.clone(), object, |this, class| this.copy(s, object, class))?
            }
            (Intrinsic::GetClass, &[object]) => {
                self.by_class(s, object, |this, class| Some(this.mirror(class)))?
            }
            _ => {
                self.effect(s, intrinsic, args)?;
                return Some((state, None));
            }
        };
        Some((state, Some(value)))
    }

    fn effect(&mut self, state: &mut State, intrinsic: Intrinsic, args: &[Term]) -> Option<()> {
        let t = self.t;
        match (intrinsic, args) {
            (Intrinsic::Note | Intrinsic::Checkpoint | Intrinsic::Key(_), _) => {}
            // No call that goes on from here could be confirmed.
            (Intrinsic::Approximate, _) if self.client.is_some() => return None,
            (Intrinsic::Approximate, _) => self.record(state, Event::Approximates),
            (Intrinsic::LoseTrack, _) => {
                self.record(state, Event::Open);
                return None;
            }
            (Intrinsic::CopyChars, &[string, from, array, at, count]) => {
                let source = self.characters(state, string)?;
                let copy = |cells| t.copy(cells, at, count, source, from);
                self.write_elements(state, array, Some(Primitive::Char), copy);
            }
            (Intrinsic::ArrayCopy, &[source, from, target, at, count]) => {
                for content in self.contents(state, target) {
                    if let Some(source) = self.read_elements(state, source, content, |cells| cells)
                    {
                        let copy = |cells| t.copy(cells, at, count, source, from);
                        self.write_elements(state, target, content, copy);
                    }
                }
            }
            (Intrinsic::ArrayFill, &[array, from, to, value]) => {
                for content in self.contents(state, array) {
                    if domain_of(content).sort == t.sort(value) {
                        let fill =
                            |cells| t.copy(cells, from, t.sub(to, from), t.filled(value), from);
                        self.write_elements(state, array, content, fill);
                    }
                }
            }
            _ => unreachable!("{intrinsic:?} does not take {} arguments", args.len()),
        }
        Some(())
    }

    /// The kinds of cells that an array may have, once each.
    fn contents(&mut self, state: &State, array: Term) -> Vec<Content> {
        let mut contents = Vec::new();
        for class in self.classes(state, array) {
            let content =
                self.element_content(class).and_then(|p| super::heap::content_of(p.kind()));
            if self.p.class(class).component.is_some() && !contents.contains(&content) {
                contents.push(content);
            }
        }
        contents
    }

    pub(super) fn any(&self, primitive: Primitive) -> Term {
        match primitive {
            Primitive::Boolean => self.t.flag(self.t.choice()),
            _ => self.t.variable(Domain::of(primitive)),
        }
    }

    fn assume(&mut self, state: State, value: Term) -> Option<State> {
        let (t, holds) = (self.t, self.t.nonzero(value));
        if self.subject.mode != Mode::Assumptions || holds == FALSE {
            return state.assume(t, holds);
        }
        let stack: Vec<_> = self.places().collect();
        let earlier = self.trace.assumptions.iter().find(|earlier| earlier.stack == stack);
        let switch = earlier.map_or_else(|| t.choice(), |earlier| earlier.switch);
        self.trace.assumptions.push(Assumption {
            stack,
            switch,
            reached: state.path.condition(),
            holds,
        });
        state.assume(t, t.implies(switch, holds))
    }

    fn arguments(&mut self, state: &mut State) -> Term {
        let t = self.t;
        let count = t.variable(Domain::ints(0, i32::MAX));
        let others = t.function(Domain::ints(i32::MIN, -1));
        self.heap.rows.insert(others, (self.p.jdk_class("java/lang/String"), None));
        let (mut cells, mut strings) = (t.array_of(others, ZERO), Vec::new());
        for index in 0..ARGUMENTS {
            let (string, unknown) = self.unknown_string(state, None);
            cells = t.store(cells, t.int(index), string);
            strings.push(unknown);
        }
        self.trace.arguments = Some((count, strings));
        self.new_array(state, self.p.jdk_class("[Ljava/lang/String;"), count, Some(cells))
    }

    fn elements_assignable(&mut self, state: &State, source: Term, target: Term) -> Term {
        let p = self.p;
        let assignable = self.by_class(state, target, |this, class| {
            Some(match p.class(class).component {
                Some(Type::Class(_)) => this.is_instance(state, source, class),
                Some(Type::Primitive(_)) => this.has_class(state, source, |other| other == class),
                None => FALSE,
            })
        });
        assignable.unwrap_or(FALSE)
    }

    /// A shallow copy of an object, given that it has this class.
    fn copy(&mut self, state: &mut State, object: Term, class: ClassId) -> Option<Term> {
        let object = self.restrict(state, object, |other| other == class)?;
        if self.p.class(class).component.is_some() {
            let length = self.length(state, object)?;
            let cells =
                self.read_elements(state, object, self.element_content(class), |cells| cells)?;
            return Some(self.new_array(state, class, length, Some(cells)));
        }
        let copy = self.new_instance(state, class);
        for &field in self.p.instance_fields(class) {
            let value = self.get_field(state, object, field)?;
            self.put_field(state, copy, field, value);
        }
        Some(copy)
    }
}
