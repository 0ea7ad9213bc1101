//! Where a part occurs in a string: `indexOf`, the substrings that it delimits, and `split`.
//!
//! The memo has the first and the last index of a part, so that repeated searches agree even where
//! neither string has a language.

use std::rc::Rc;

use super::{Key, Recipe, State, Term, Value, Words};
use crate::ground::ir::{Comparison, Text};
use crate::ground::text::{CharSet, Pattern};

/// So many characters of a part that was found are remembered.
const MOST_CHARACTERS: usize = 4;
/// A later piece of a split is like any other.
const MOST_PIECES: usize = 8;
/// A greater offset or length of a substring counts as any.
const LONGEST_CONTEXT: i64 = 64;

impl State {
    /// The same key for a literal and for a computed string.
    fn search_operands(&self, [text, part]: [Value; 2]) -> [Value; 2] {
        [text, self.text(part).map_or(part, |it| Value::Object(self.names.string(it, false)))]
    }

    /// The index of `Key::First` or `Key::Last`. `at` is any index that the lengths allow, or -1.
    pub fn search(
        &mut self,
        key: Key,
        operands: [Value; 2],
        at: Term,
        is_found: bool,
        makes_language: bool,
    ) -> Option<Term> {
        let (operands, text) = (self.search_operands(operands), operands[0]);
        let side = if is_found { Comparison::Ge } else { Comparison::Lt };
        self.assume_int(at, side, Term::ZERO)?;
        let [first, last] = [Key::First, Key::Last].map(|it| self.memo.get(it, operands));
        let (own, other) = if key == Key::First { (first, last) } else { (last, first) };
        if let Some(own) = own {
            self.assume_int(own.term(), Comparison::Eq, at)?;
            return Some(own.term());
        } else if let Some(other) = other {
            self.assume_int(other.term(), side, Term::ZERO)?;
            let order = if key == Key::First { Comparison::Le } else { Comparison::Ge };
            self.assume_int(at, order, other.term())?;
        }
        let at = self.numbers.simplified(at);
        self.memo.insert(key, operands, Value::Int(at));
        let has_language = self.has_language(text) || self.texts(text).is_some();
        if let Some(part) = self.text(operands[1]).filter(|_| has_language || makes_language) {
            let languages = &self.names.languages;
            let words = languages.containing(&part);
            self.confine_text(text, if is_found { words } else { languages.not(words) })?;
            if is_found && has_language {
                self.place(key, text, &part, at)?;
            }
        }
        Some(at)
    }

    /// Bounds the index by the lengths of what may stand before and after the part.
    fn place(&mut self, key: Key, text: Value, part: &Text, at: Term) -> Option<()> {
        let names = Rc::clone(&self.names);
        let languages = &names.languages;
        let lengths = |before: Option<Words>, after: Option<Words>, is_free: bool| {
            let mut words =
                languages.make(Recipe::Between(before?, self.language(text)?, after?))?;
            if is_free {
                let free = languages.not(languages.containing(part))?;
                words = languages.make(Recipe::Meet(words, free))?;
            }
            Some(languages.get(words).lengths)
        };
        let (all, own) = (languages.all(), languages.make(Recipe::Text(part.clone())));
        let head =
            lengths(languages.of_length(0), languages.in_turn([own, all]), key == Key::First);
        let tail = lengths(languages.in_turn([all, own]), languages.of_length(0), key == Key::Last);
        if let Some((least, most)) = head {
            self.numbers.confine(at, least.into(), most.unwrap_or(u32::MAX).into())?;
        }
        let (length, room) = (self.string_length(text)?, tail.map_or(0, |it| it.0));
        self.numbers.assume_difference(at, length, -(part.len() as i128) - i128::from(room))
    }

    pub fn assume_occurrence(&mut self, text: Value, part: Value, at: Term) -> Option<()> {
        if let Some(first) = self.memo.get(Key::First, self.search_operands([text, part])) {
            self.assume_int(first.term(), Comparison::Ge, Term::ZERO)?;
            self.assume_int(first.term(), Comparison::Le, at)?;
        }
        let Some(part) = self.text(part) else { return Some(()) };
        if self.has_language(text) {
            self.confine_text(text, self.names.languages.containing(&part))?;
        }
        part.iter().zip(0..).take(MOST_CHARACTERS).try_for_each(|(&unit, offset)| {
            let character = self.char_at(text, at.plus(offset))?;
            self.numbers.confine(character.term(), unit.into(), unit.into())
        })
    }

    /// The constant parts that were found in the text, each with its key and its index.
    fn found_in(&self, text: Value) -> impl Iterator<Item = (Key, Text, Term)> {
        let searches = self.memo.0.iter().filter(move |entry| {
            matches!(entry.key, Key::First | Key::Last)
                && entry.operands[0] == text
                && self.numbers.entails(Term::ZERO, entry.result.term(), 0)
        });
        searches.filter_map(|it| Some((it.key, self.text(it.operands[1])?, it.result.term())))
    }

    /// The language of a substring of this length.
    pub(super) fn slice(
        &self,
        text: Value,
        [from, to, length]: [Term; 3],
        end: Term,
    ) -> Option<Words> {
        let (languages, numbers) = (&self.names.languages, &self.numbers);
        let of_distance = |low: Term, high: Term| {
            let distance = numbers.difference(high, low);
            let is_exact = distance == -numbers.difference(low, high);
            let is_short = (0..=LONGEST_CONTEXT.into()).contains(&distance);
            (is_exact && is_short).then(|| languages.of_length(distance as usize))?
        };
        let (mut before, mut after) = (of_distance(Term::ZERO, from), of_distance(to, end));
        let mut limits = vec![of_distance(Term::ZERO, length)];
        for (key, part, at) in self.found_in(text) {
            let (all, own) = (languages.all(), languages.make(Recipe::Text(part.clone())));
            let free = languages.not(languages.containing(&part));
            if numbers.are_equal(from, at.plus(part.len() as i64)) {
                before = languages.in_turn([if key == Key::First { free } else { all }, own]);
                limits.push(free.filter(|_| key == Key::Last));
            }
            if numbers.are_equal(to, at) {
                after = languages.in_turn([own, all]);
                limits.push(free.filter(|_| key == Key::First));
            }
        }
        let (before, after) = (before.or(languages.all())?, after.or(languages.all())?);
        let words = languages.make(Recipe::Between(before, self.language(text)?, after))?;
        let meet = |words, limit| languages.make(Recipe::Meet(words, limit)).unwrap_or(words);
        Some(limits.into_iter().flatten().fold(words, meet))
    }

    /// The least and the greatest number of pieces that `split` makes.
    pub fn piece_counts(&self, text: Value, regex: Text, limit: i64) -> Option<(i64, i64)> {
        let pattern = Pattern::read(&regex).ok().filter(|it| it.groups[0].shortest > 0)?;
        let (mut least, mut most) = (0, i64::from(i32::MAX));
        if let Some(part) = pattern.literal() {
            let part = Value::Object(self.names.string(part.into(), false));
            if let Some(first) = self.memo.get(Key::First, [text, part]) {
                let range = self.numbers.range(first.term());
                (least, most) = (i64::from(range.lo() >= 0), if range.hi() < 0 { 0 } else { most });
            }
        }
        let languages = &self.names.languages;
        let words = self.has_language(text).then(|| self.language(text)).flatten();
        if let (Some(words), Some(&[unit])) = (words, pattern.literal().as_deref()) {
            let counts =
                languages.get(words).language.counts(&CharSet::range(unit.into()..=unit.into()));
            least = least.max(counts.0.into());
            most = most.min(counts.1.map_or(most, i64::from));
        }
        if limit != 0 {
            let cap = if limit > 0 { limit } else { i64::MAX };
            return Some((cap.min(least + 1), cap.min(most + 1)));
        }
        // Empty pieces at the end are dropped.
        let cannot_be = |start: &dyn Fn(Words) -> Option<Words>| {
            let words = words?;
            let cut = languages.make(Recipe::Capture(regex.clone(), 0))?;
            let both =
                languages.make(Recipe::Meet(words, languages.in_turn([start(cut), Some(cut)])?))?;
            languages.get(both).language.is_empty().then_some(())
        };
        let kept = (cannot_be(&|_| languages.all()).map(|()| least + 1))
            .or_else(|| cannot_be(&|cut| languages.make(Recipe::Repeated(cut))).map(|()| 1));
        Some((kept.unwrap_or((most == 0).into()), most + 1))
    }

    /// The language of the piece at the index, or of all pieces.
    pub fn pieces(
        &self,
        text: Value,
        regex: &Text,
        limit: i64,
        index: Option<usize>,
    ) -> Option<Words> {
        let (languages, pattern) = (&self.names.languages, Pattern::read(regex).ok()?);
        let (all, whole) = (languages.all()?, self.language(text).or(languages.all())?);
        let cuts = pattern.removed_units();
        let free = cuts.as_ref().and_then(|it| languages.make(Recipe::Over(it.complement())));
        // The last piece that a limit allows is all the rest.
        let is_delimited = limit <= 0 || index.is_some_and(|index| index as i64 + 1 < limit);
        let around = || {
            let cut = Some(
                languages
                    .make(Recipe::Text(pattern.literal().filter(|it| it.len() == 1)?.into()))?,
            );
            let step = languages.in_turn([free, cut]);
            let before = match index.filter(|&index| index < MOST_PIECES) {
                Some(index) => {
                    (0..index).fold(languages.of_length(0), |it, _| languages.in_turn([it, step]))
                }
                None => languages.make(Recipe::Repeated(step?)),
            };
            let after = languages.make(Recipe::Repeated(languages.in_turn([cut, free])?));
            before.zip(after)
        };
        let (before, after) = around().unwrap_or((all, all));
        let words = languages.make(Recipe::Between(before, whole, after))?;
        free.filter(|_| is_delimited)
            .and_then(|it| languages.make(Recipe::Meet(words, it)))
            .or(Some(words))
    }
}
