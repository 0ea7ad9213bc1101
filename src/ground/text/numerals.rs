//! The values that the strings of a language have as integers.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use super::language::{Edge, Language};

/// A `long` has no more digits, unless they are leading zeros.
const MAX_LENGTH: i64 = 65;

/// What has been read of a numeral.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Phase {
    Start,
    Sign { is_negative: bool },
    Digits { is_negative: bool },
    Spoiled,
}

/// For each state of the automaton and each phase, the least and the greatest magnitude.
type Magnitudes = BTreeMap<(usize, Phase), (i128, i128)>;

impl Language {
    /// Bounds for what `Long.parseLong` makes of its strings with these lengths, if it accepts all.
    pub fn integers(&self, radix: u32, lengths: RangeInclusive<i64>) -> Option<(i64, i64)> {
        let mut reached = Magnitudes::from([((0, Phase::Start), (0, 0))]);
        let mut values = Vec::new();
        for length in 0..=*lengths.end() {
            if reached.is_empty() {
                break;
            } else if length > MAX_LENGTH {
                return None;
            }
            let mut next = Magnitudes::new();
            for (&(state, phase), &magnitudes) in &reached {
                if self.states[state].accepts && lengths.contains(&length) {
                    let Phase::Digits { is_negative } = phase else { return None };
                    let sign = if is_negative { -1 } else { 1 };
                    values.extend([sign * magnitudes.0, sign * magnitudes.1]);
                }
                for edge in &self.states[state].edges {
                    advance(&mut next, edge, radix, phase, magnitudes);
                }
            }
            reached = next;
        }
        Some(((*values.iter().min()?).try_into().ok()?, (*values.iter().max()?).try_into().ok()?))
    }
}

fn advance(next: &mut Magnitudes, edge: &Edge, radix: u32, phase: Phase, (lo, hi): (i128, i128)) {
    // All units beyond ASCII spoil it alike.
    for unit in edge.first.min(0x80)..=edge.last.min(0x80) {
        let character = char::from(unit as u8);
        let digit = character.to_digit(radix);
        let phase = match (phase, digit) {
            (Phase::Start, Some(_)) => Phase::Digits { is_negative: false },
            (Phase::Sign { is_negative } | Phase::Digits { is_negative }, Some(_)) => {
                Phase::Digits { is_negative }
            }
            (Phase::Start, None) if matches!(character, '+' | '-') => {
                Phase::Sign { is_negative: character == '-' }
            }
            _ => Phase::Spoiled,
        };
        let extended =
            |it: i128| (it * i128::from(radix) + i128::from(digit.unwrap_or(0))).min(1 << 70);
        let known = next.entry((edge.to, phase)).or_insert((i128::MAX, 0));
        *known = (known.0.min(extended(lo)), known.1.max(extended(hi)));
    }
}
