//! Turns each `TextFact` of a model into what the state knows of its strings.
//!
//! An operand that should be a constant may not be one. The fact then says nothing.

use super::Interpreter;
use super::instructions::{Cases, cases_where};
use crate::engines::state::{Key, Recipe, State, Value, Words};
use crate::ground::ir::TextFact;
use crate::ground::text::Mode;

fn number(state: &State, value: Value) -> Option<i64> {
    state.numbers.constant(value.term())
}

fn shape(state: &State, value: Value) -> Option<Words> {
    state.names.languages.make(Recipe::Shape(state.text(value)?))
}

impl Interpreter<'_> {
    pub fn text_fact(
        &mut self,
        fact: TextFact,
        args: &[Value],
        state: &mut State,
    ) -> Option<Value> {
        let fallback = *args.last().expect("a fact has operands");
        let answer = |is_known: bool| Some(if is_known { Value::int(1) } else { fallback });
        match (fact, args) {
            (TextFact::IsKnown, &[text, wanted, _]) => {
                answer(shape(state, wanted).is_some_and(|words| state.is_within(text, words)))
            }
            (TextFact::IsInteger, &[text, radix, _]) => {
                answer(number(state, radix).is_some_and(|radix| state.is_integer(text, radix)))
            }
            (TextFact::HasValue, &[text, radix, _]) => answer(state.has_value(text, radix.term())),
            (TextFact::Value, &[text, radix, _]) => {
                Some(state.integer_value(text, radix.term()).map_or(fallback, Value::Int))
            }
            (TextFact::SameAsBefore, &[token, index, value]) => {
                Some(state.answer([token, state.simplified(index)], value))
            }
            // A large program has no time for facts that make its shared cells grow in more steps.
            _ if self.is_costly_run() => Some(Value::Dead),
            _ => self.note_text(fact, args, state).map(|()| Value::Dead),
        }
    }

    fn note_text(&self, fact: TextFact, args: &[Value], state: &mut State) -> Option<()> {
        let is_studied = self.settings.studies_texts;
        match (fact, args) {
            (TextFact::Shape, &[text, wanted]) => state.confine_text(text, shape(state, wanted)),
            (TextFact::Capture, &[text, regex, group]) => {
                let known = state.text(regex).zip(number(state, group));
                let recipe = known.map(|(regex, group)| Recipe::Capture(regex, group as usize));
                state.confine_text(text, recipe.and_then(|it| state.names.languages.make(it)))
            }
            (TextFact::Part, &[part, whole, before, after]) if state.has_language(whole) => {
                let cut = || {
                    let (before, after) = (shape(state, before)?, shape(state, after)?);
                    state.names.languages.make(Recipe::Between(
                        before,
                        state.language(whole)?,
                        after,
                    ))
                };
                state.confine_text(part, cut())
            }
            (TextFact::Replaced, &[result, text, regex, new]) => {
                state.confine_text(result, state.replaced(text, regex, new))
            }
            (TextFact::Affix, &[text, affix, is_suffix, holds]) => {
                match (state.text(affix), number(state, is_suffix), number(state, holds)) {
                    (Some(affix), Some(is_suffix), Some(holds))
                        if holds != 0 || is_studied || state.has_language(text) =>
                    {
                        state.assume_affix(text, affix, is_suffix != 0, holds != 0)
                    }
                    _ => Some(()),
                }
            }
            (TextFact::Occurrence, &[text, part, at]) => {
                state.assume_occurrence(text, part, at.term())
            }
            (TextFact::PieceCount, &[text, regex, limit, count]) => {
                let known = state.text(regex).zip(number(state, limit));
                match known.and_then(|(regex, limit)| state.piece_counts(text, regex, limit)) {
                    Some((lo, hi)) => state.numbers.confine(count.term(), lo.into(), hi.into()),
                    None => Some(()),
                }
            }
            (TextFact::Piece, &[piece, text, regex, limit, index])
                if is_studied || state.has_language(text) =>
            {
                let known = state.text(regex).zip(number(state, limit));
                let index = number(state, index).and_then(|it| usize::try_from(it).ok());
                let words =
                    known.and_then(|(regex, limit)| state.pieces(text, &regex, limit, index));
                state.confine_text(piece, words)
            }
            (TextFact::Parsed, &[text, radix, value]) => {
                state.answer([text, state.simplified(radix)], value);
                Some(())
            }
            (TextFact::Printed, &[text, value]) if is_studied => state.assume_printed(text, value),
            (TextFact::Digit, &[character]) => {
                state.note_digit(character.term());
                Some(())
            }
            _ => Some(()),
        }
    }

    pub fn text_cases(&mut self, fact: TextFact, args: &[Value], state: State) -> Cases {
        let fallback = *args.last().expect("a fact has operands");
        match (fact, args) {
            (TextFact::Matches, &[text, regex, mode, _]) => {
                let mode = number(&state, mode).and_then(Mode::numbered);
                let Some((regex, mode)) = state.text(regex).zip(mode) else {
                    return vec![(state, fallback)];
                };
                cases_where(state, [true, false], |state, holds| {
                    state.assume_match(text, &regex, mode, holds).map(|()| Value::int(holds.into()))
                })
            }
            (TextFact::FirstIndex | TextFact::LastIndex, &[text, part, at]) => {
                let key = if fact == TextFact::FirstIndex { Key::First } else { Key::Last };
                let is_studied = self.settings.studies_texts;
                cases_where(state, [true, false], |state, is_found| {
                    state.search(key, [text, part], at.term(), is_found, is_studied).map(Value::Int)
                })
            }
            (TextFact::Spell, &[text]) => match state.few_words(text) {
                Some(words) => cases_where(state, words, |state, word| {
                    let word = state.computed_string(word);
                    state.assume_equal_text(text, word).map(|()| Value::Dead)
                }),
                None => vec![(state, Value::Dead)],
            },
            _ => unreachable!("{fact:?} has one outcome"),
        }
    }
}
