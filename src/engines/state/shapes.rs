//! The language of a string: reading it, narrowing it, and what tests and patterns say of it.
//!
//! Wherever a language is optional, `None` stands for all strings.

use std::rc::Rc;

use super::{Names, Obj, Recipe, State, Targets, Term, Value, Words};
use crate::ground::ir::Text;
use crate::ground::text::{CharSet, Mode, Pattern};

/// A `switch` on a string that has more words is not followed case by case.
const MOST_WORDS: usize = 12;

impl Names {
    /// A language with all strings that the object may be.
    fn language(&self, string: Obj) -> Option<Words> {
        let Some(text) = self.text(string) else { return self.words(string) };
        self.languages.make(Recipe::Text(text.clone())).or_else(|| {
            let units = text.iter().map(|&unit| (unit.into(), unit.into()));
            self.languages.make(Recipe::Over(units.collect()))
        })
    }

    pub(super) fn may_be(&self, string: Obj, text: &[u16]) -> bool {
        match (self.text(string), self.words(string)) {
            (Some(own), _) => *own == *text,
            (_, Some(words)) => self.languages.get(words).language.contains(text),
            _ => true,
        }
    }

    /// One name for all strings among the targets. It knows their units in a run that has languages.
    pub(super) fn any_of_their_units(&self, targets: &Targets) -> Obj {
        if !self.languages.is_used() || targets.contains(&Obj::ANY_STRING) {
            return Obj::ANY_STRING;
        }
        let texts = targets.iter().filter_map(|&object| self.text(object));
        let units: CharSet = texts
            .flat_map(|text| Vec::from_iter(text.iter().map(|&it| (it.into(), it.into()))))
            .collect();
        let languages = targets.iter().filter_map(|&object| self.words(object));
        let units = languages.fold(units, |all, it| all.union(&self.languages.get(it).alphabet));
        self.languages.make(Recipe::Over(units)).map_or(Obj::ANY_STRING, |it| self.string_in(it))
    }

    /// Leaves one language in a union that has grown from `old`, and no new constant that it has.
    pub(super) fn with_one_language(&self, old: &Targets, all: Targets, widens: bool) -> Targets {
        let languages =
            |targets: &Targets| Vec::from_iter(targets.iter().filter_map(|&it| self.words(it)));
        let mut known = languages(old).into_iter().chain(languages(&all));
        let Some(first) = known.next() else { return all };
        let joined = known.try_fold(first, |old, new| self.languages.join(old, new, widens));
        let joined = joined.map_or(Obj::ANY_STRING, |words| self.string_in(words));
        let is_kept = |object: &Obj| match self.text(*object) {
            Some(_) if joined == Obj::ANY_STRING => false,
            Some(text) => old.contains(object) || !self.may_be(joined, &text),
            None => !self.is_string(*object),
        };
        all.iter().copied().filter(is_kept).chain([joined]).collect()
    }
}

impl State {
    /// Its text, if it has but one.
    pub fn text(&self, string: Value) -> Option<Text> {
        let texts = self.texts(string)?;
        texts.first().filter(|&first| texts.iter().all(|text| text == first)).cloned()
    }

    pub fn has_language(&self, string: Value) -> bool {
        self.names.languages.is_used()
            && self.targets(string).iter().any(|&object| self.names.words(object).is_some())
    }

    pub fn language(&self, string: Value) -> Option<Words> {
        let (targets, names) = (self.targets(string), &self.names);
        if targets.contains(&Obj::ANY_STRING) {
            return None;
        }
        let parts = targets.iter().filter(|&&it| names.is_string(it)).map(|&it| names.language(it));
        parts.reduce(|a, b| names.languages.join(a?, b?, false))?
    }

    /// Its language without the empty string, or without a lone sign, if its length rules that out.
    pub(super) fn language_at_length(&self, string: Value) -> Option<Words> {
        let (words, languages) = (self.language(string)?, &self.names.languages);
        let least = self.string_lengths(&self.reference(string))?.lo().min(2);
        let long = languages.in_turn([languages.of_length(least as usize), languages.all()]);
        long.and_then(|long| languages.make(Recipe::Meet(words, long))).or(Some(words))
    }

    pub fn is_within(&self, string: Value, words: Words) -> bool {
        let languages = &self.names.languages;
        match self.texts(string) {
            Some(texts) => texts.iter().all(|text| languages.get(words).language.contains(text)),
            None => self.language_at_length(string).is_some_and(|it| languages.includes(words, it)),
        }
    }

    /// Assumes that the value is a string of the language.
    pub fn confine_text(&mut self, string: Value, words: Option<Words>) -> Option<()> {
        let Some(words) = words else { return Some(()) };
        let names = Rc::clone(&self.names);
        let known = names.languages.get(words);
        let narrowed = |&object: &Obj| {
            let both = match (names.text(object), names.words(object)) {
                (Some(text), _) => return known.language.contains(&text).then_some(object),
                (_, Some(own)) => names.languages.make(Recipe::Meet(own, words)).unwrap_or(own),
                _ if object == Obj::ANY_STRING => words,
                _ => return Some(object),
            };
            (!names.languages.get(both).language.is_empty()).then(|| names.string_in(both))
        };
        let targets: Targets = self.targets(string).iter().filter_map(narrowed).collect();
        if targets.is_empty() {
            return None;
        }
        self.set_targets(string, targets);
        self.narrow(string, false, |_| true)?;
        self.string_length(string).map(drop)
    }

    pub fn assume_match(
        &mut self,
        text: Value,
        regex: &Text,
        mode: Mode,
        holds: bool,
    ) -> Option<()> {
        let languages = &self.names.languages;
        if !holds {
            let sure = languages.make(Recipe::MustMatch(regex.clone(), mode));
            return self.confine_text(text, languages.not(sure));
        }
        self.confine_text(text, languages.make(Recipe::MayMatch(regex.clone(), mode)))?;
        // A language leaves out the counts of long repetitions.
        let Ok(pattern) = Pattern::read(regex) else { return Some(()) };
        let (whole, length) = (&pattern.groups[0], self.string_length(text)?);
        let longest = if mode == Mode::Whole { whole.longest } else { u32::MAX };
        self.numbers.confine(length, whole.shortest.into(), longest.into())
    }

    pub fn assume_affix(
        &mut self,
        text: Value,
        affix: Text,
        is_suffix: bool,
        holds: bool,
    ) -> Option<()> {
        let languages = &self.names.languages;
        let mut parts = [languages.make(Recipe::Text(affix)), languages.all()];
        parts.rotate_left(is_suffix.into());
        let words = languages.in_turn(parts);
        self.confine_text(text, if holds { words } else { languages.not(words) })
    }

    /// Assumes that the string is just this character.
    pub fn assume_character(&mut self, string: Value, character: Term) -> Option<()> {
        let range = self.numbers.range(character);
        if range.as_constant().is_some() || range.lo() < 0 || range.count() > u16::MAX.into() {
            return Some(());
        }
        let units = range.intervals().iter().map(|&(lo, hi)| (lo as u32, hi as u32)).collect();
        self.confine_text(string, self.names.languages.make(Recipe::Exactly(1, units)))
    }

    /// The language of the text once `new` stands for each match.
    pub fn replaced(&self, text: Value, regex: Value, new: Value) -> Option<Words> {
        let removed = || Pattern::read(&self.text(regex)?).ok()?.removed_units();
        let removed = removed().or_else(|| self.has_language(text).then(CharSet::default))?;
        let alphabet =
            |string| Some(self.names.languages.get(self.language(string)?).alphabet.clone());
        let kept = alphabet(text).unwrap_or_else(CharSet::units).minus(&removed);
        self.names.languages.make(Recipe::Over(kept.union(&alphabet(new)?)))
    }

    /// The texts of a string that has a language, if they are few.
    pub fn few_words(&self, string: Value) -> Option<Vec<Text>> {
        let words = self.has_language(string).then(|| self.language(string))??;
        let words = self.names.languages.get(words).language.words(MOST_WORDS)?;
        Some(words.into_iter().map(Text::from).collect())
    }
}
