//! Prints a date and time by a pattern, where the locale's conventions are known.

use super::pattern::{MONTHS, Token, WEEKDAYS, needs, split};
use super::{style, text_of};
use crate::program::library::specialize::{Call, Replacement, string};

// The positions of the parameters of `TimeText.print`.
const IS_LEGACY: usize = 1;
const STYLE: usize = 2;
const FIELDS: usize = 3;
const YEAR: usize = 4;
const MONTH: usize = 5;
const DAY: usize = 6;
const DAY_OF_YEAR: usize = 7;
const WEEKDAY: usize = 8;
const NANO_OF_DAY: usize = 9;
const OFFSET: usize = 10;

const SECOND: i64 = 1_000_000_000;

pub fn shortest(call: &Call) -> Option<Replacement> {
    let is_legacy = call.int(IS_LEGACY)? != 0;
    let style = call.int(STYLE).unwrap_or(0);
    let of = |token: &Token| match *token {
        Token::Literal(c) => c.len_utf16(),
        // The Japanese calendar has a name for the first year of an era.
        Token::Field('y' | 'Y', _) if is_legacy && style < style::GREGORIAN => 1,
        Token::Field('M', 3..=4) | Token::Field('E', 1..=4) if style == style::ENGLISH => 3,
        Token::Field('M', count @ 1..=2) => count,
        Token::Field('y' | 'u' | 'd' | 'D' | 'H' | 'h' | 'k' | 'K' | 'm' | 's' | 'S', count) => {
            count
        }
        Token::Field('X' | 'x' | 'Z', _) => 1,
        _ => 0,
    };
    call.integer(split(&text_of(call, 0)?, is_legacy).ok()?.iter().map(of).sum::<usize>() as i64)
}

/// Only the parts that the pattern prints need be constants.
pub fn print(call: &Call) -> Option<Replacement> {
    let is_legacy = call.int(IS_LEGACY)? != 0;
    string(&Printer { call, is_legacy }.all(&split(&text_of(call, 0)?, is_legacy).ok()?)?)
}

struct Printer<'a> {
    call: &'a Call<'a>,
    is_legacy: bool,
}

impl Printer<'_> {
    fn all(&self, tokens: &[Token]) -> Option<String> {
        let one = |token: &Token| match token {
            Token::Literal(c) => Some(c.to_string()),
            Token::Field(letter, count) => self.field(*letter, *count),
            Token::Private(letter) => self.private(*letter),
            Token::Optional(inner) if needs(inner) & !self.call.long(FIELDS)? == 0 => {
                self.all(inner)
            }
            // JDKs differ in what a section needs for its weeks.
            Token::Optional(inner) => self.all(inner).map(|_| String::new()).or_else(|| {
                let has_zone = |it: &Token| matches!(it, Token::Field('V' | 'z', _));
                inner.iter().any(has_zone).then(String::new)
            }),
        };
        tokens.iter().map(one).collect()
    }

    /// The time of day in this unit.
    fn time(&self, nanos: i64) -> Option<i64> {
        Some(self.call.long(NANO_OF_DAY)? / nanos)
    }

    fn field(&self, letter: char, count: usize) -> Option<String> {
        let call = self.call;
        let hour = || self.time(3600 * SECOND);
        let value = match (letter, count) {
            ('u', _) if self.is_legacy => call.long(WEEKDAY)? + 1,
            ('u' | 'y', _) => return self.year(letter, count),
            ('M', 1..=2) => call.long(MONTH)?,
            ('M', _) => return self.name(&MONTHS, call.long(MONTH)? - 1, count),
            ('E', _) => return self.name(&WEEKDAYS, call.long(WEEKDAY)?, count),
            ('a', _) => return self.name(&["AM", "PM"], hour()? / 12, 4),
            ('d', _) => call.long(DAY)?,
            ('D', _) => call.long(DAY_OF_YEAR)?,
            ('H', _) => hour()?,
            ('k', _) => (hour()? + 23) % 24 + 1,
            ('K', _) => hour()? % 12,
            ('h', _) => (hour()? + 11) % 12 + 1,
            ('m', _) => self.time(60 * SECOND)? % 60,
            ('s', _) => self.time(SECOND)? % 60,
            ('S', _) if self.is_legacy => self.time(1_000_000)? % 1000,
            ('S', _) => return Some(self.fraction()?.get(..count)?.into()),
            ('X' | 'x' | 'Z', _) => return self.offset(letter, count),
            _ => return None,
        };
        Some(format!("{value:0count$}"))
    }

    fn year(&self, letter: char, count: usize) -> Option<String> {
        let year = self.call.long(YEAR)?;
        let year = if letter == 'y' && year < 1 { 1 - year } else { year };
        let digits = format!("{:0count$}", if count == 2 { year.abs() % 100 } else { year.abs() });
        let sign = match count {
            2 => "",
            _ if year < 0 => "-",
            4.. if digits.len() > count => "+",
            _ => "",
        };
        Some(format!("{sign}{digits}"))
    }

    fn name(&self, names: &[&str], index: i64, count: usize) -> Option<String> {
        let name = names.get(usize::try_from(index).ok()?)?;
        let is_known = self.call.int(STYLE)? == style::ENGLISH && (self.is_legacy || count < 5);
        is_known.then(|| if count < 4 { &name[..3] } else { name }.into())
    }

    fn fraction(&self) -> Option<String> {
        Some(format!("{:09}", self.time(1)? % SECOND))
    }

    fn offset(&self, letter: char, count: usize) -> Option<String> {
        let (letter, count) = match (letter, count) {
            ('Z', _) if self.is_legacy || count < 4 => ('x', 2),
            ('Z', 5) => ('X', 5),
            ('Z', _) => return None,
            other => other,
        };
        let offset = self.call.long(OFFSET)?;
        let [hours, minutes, seconds] =
            [offset / 3600, offset / 60 % 60, offset % 60].map(i64::abs);
        let sign = if offset < 0 { '-' } else { '+' };
        Some(match count {
            _ if offset == 0 && letter == 'X' => "Z".into(),
            5 if seconds != 0 => format!("{sign}{hours:02}:{minutes:02}:{seconds:02}"),
            _ if seconds != 0 => return None,
            1 if minutes == 0 || self.is_legacy => format!("{sign}{hours:02}"),
            3 | 5 => format!("{sign}{hours:02}:{minutes:02}"),
            _ => format!("{sign}{hours:02}{minutes:02}"),
        })
    }

    fn private(&self, letter: char) -> Option<String> {
        let fraction = |zeros| {
            let digits = self.fraction()?;
            let digits = digits.trim_end_matches(zeros);
            Some(if digits.is_empty() { String::new() } else { format!(".{digits}") })
        };
        match letter {
            'f' => fraction("0"),
            'g' => fraction("000"),
            't' if self.time(1)? % (60 * SECOND) == 0 => Some(String::new()),
            't' => Some(format!(":{}{}", self.field('s', 2)?, fraction("000")?)),
            'z' => Some("Z".into()),
            _ => self.year('u', 4),
        }
    }
}
