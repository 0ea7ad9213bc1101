//! Which strings parse as integers, and to what.
//!
//! There are three grounds: the string's language, an earlier parse that succeeded, and a *run*.
//! That is a memo entry which says that all characters from one index up to another are digits. It
//! grows by one as a loop tests each character, as the filled prefix of an array does.

use super::join::{Join, LEFT, RIGHT};
use super::memo::Entry;
use super::{Key, State, Term, Value};
use crate::ground::domains::Ints;

impl State {
    /// The result that these operands had before, or else `value`, which they have from now on.
    pub fn answer(&mut self, operands: [Value; 2], value: Value) -> Value {
        self.memo.get(Key::Answer, operands).unwrap_or_else(|| {
            self.memo.insert(Key::Answer, operands, value);
            value
        })
    }

    pub fn assume_printed(&mut self, text: Value, value: Value) -> Option<()> {
        if let Value::Ref(_) = text {
            self.answer([text, Value::int(10)], value);
        }
        let is_natural = self.numbers.range(value.term()).lo() >= 0;
        self.confine_text(
            text,
            self.names.languages.shape(if is_natural { r"\d+" } else { r"-?\d+" }),
        )
    }

    fn runs(&self, text: Value) -> impl Iterator<Item = (Term, Term)> {
        let own =
            self.memo.0.iter().filter(move |it| it.key == Key::Digits && it.operands[0] == text);
        own.map(|entry| (entry.operands[1].term(), entry.result.term()))
    }

    pub(super) fn has_digits(&self, text: Value, from: Term, to: Term) -> bool {
        self.runs(text)
            .any(|run| self.numbers.entails(run.0, from, 0) && self.numbers.entails(to, run.1, 0))
    }

    /// Called after a comparison of the value.
    pub(super) fn note_if_digit(&mut self, value: Term) {
        let (lo, hi) = self.numbers.bounds(value.symbol);
        if lo >= b'0'.into() && hi <= b'9'.into() {
            self.note_digit(Term::of(value.symbol));
        }
    }

    pub fn note_digit(&mut self, character: Term) {
        let is_read =
            |entry: &&Entry| entry.key == Key::Char && entry.result == Value::Int(character);
        let Some(&Entry { operands: [text, at], .. }) = self.memo.0.iter().find(is_read) else {
            return;
        };
        let next = at.term().plus(1);
        if self.has_digits(text, at.term(), next) {
            return;
        }
        let extended = self.runs(text).find(|run| self.numbers.are_equal(run.1, at.term()));
        let operands = [text, extended.map_or(at, |run| Value::Int(run.0))];
        self.memo.replace(Key::Digits, operands, Value::Int(next));
    }

    /// If runs show that it is digits after an optional sign: whether it may have a sign.
    fn digit_run(&self, text: Value) -> Option<bool> {
        let length = self.reference(text).length?;
        let is_from = |start| {
            self.numbers.range(length).lo() > start
                && self.has_digits(text, Term::constant(start), length)
        };
        let begins_well = || {
            let first = self.memo.get(Key::Char, [text, Value::int(0)]);
            let first = first.map(|it| self.numbers.range(it.term()));
            let first = first.or_else(|| self.characters(text, &Ints::constant(0)));
            let is_plain = |it: Ints| it.values().all(|it| b"+-0123456789".contains(&(it as u8)));
            first.is_some_and(|it| it.lo() >= 0 && it.hi() < 0x80 && is_plain(it))
        };
        if is_from(0) { Some(false) } else { (is_from(1) && begins_well()).then_some(true) }
    }

    pub fn is_integer(&self, text: Value, radix: i64) -> bool {
        let by_language =
            |shape| self.names.languages.shape(shape).is_some_and(|it| self.is_within(text, it));
        self.has_value(text, Term::constant(radix))
            || radix >= 10 && (self.digit_run(text).is_some() || by_language(r"[+-]?\d+"))
            || radix >= 16 && by_language(r"[+-]?\p{XDigit}+")
    }

    /// What it parses to, if it surely does and that fits a `long`.
    fn values(&self, text: Value, radix: Term) -> Option<Ints> {
        let radix = self.numbers.constant(radix).filter(|radix| (2..=36).contains(radix))?;
        let lengths = self.string_lengths(&self.reference(text))?;
        let by_language = || {
            let has_few = self.texts(text).is_some();
            let words = (has_few || self.has_language(text)).then(|| self.language(text))??;
            let known = self.names.languages.get(words);
            known.language.integers(radix as u32, lengths.lo()..=lengths.hi())
        };
        let by_run = || {
            let may_have_sign = self.digit_run(text).filter(|_| radix >= 10)?;
            let greatest = radix.checked_pow(lengths.hi().try_into().ok()?)? - 1;
            Some((if may_have_sign { -greatest } else { 0 }, greatest))
        };
        by_language().or_else(by_run).map(|(lo, hi)| Ints::range(lo, hi))
    }

    fn parsed(&self, text: Value, radix: Term) -> Option<Term> {
        self.memo.get(Key::Answer, [text, self.simplified(Value::Int(radix))]).map(Value::term)
    }

    pub fn has_value(&self, text: Value, radix: Term) -> bool {
        self.parsed(text, radix).is_some() || self.values(text, radix).is_some()
    }

    pub fn integer_value(&mut self, text: Value, radix: Term) -> Option<Term> {
        self.parsed(text, radix).or_else(|| {
            let value = Value::Int(self.new_int(self.values(text, radix)?));
            Some(self.answer([text, self.simplified(Value::Int(radix))], value).term())
        })
    }
}

impl Join<'_> {
    /// Adds the runs of one side. On the other they are empty, as before the first round of a loop.
    pub(super) fn lone_runs(&self, kept: &mut Vec<Entry>) {
        // A widening must end, so it takes no new entries.
        for side in [LEFT, RIGHT].into_iter().take(if self.widening.is_some() { 1 } else { 2 }) {
            for run in self.sides[side].memo.0.iter().filter(|entry| entry.key == Key::Digits) {
                let [text, from] = run.operands;
                let mut ends = [from; 2];
                ends[side] = run.result;
                let operands = self.paired(text, text).zip(self.paired(from, from)).map(Into::into);
                if let Some((operands, result)) = operands.zip(self.paired(ends[LEFT], ends[RIGHT]))
                    && kept
                        .iter()
                        .all(|entry| (entry.key, entry.operands) != (Key::Digits, operands))
                {
                    kept.push(Entry { key: Key::Digits, operands, result });
                }
            }
        }
    }
}
