//! Reads the fields of a date and time from a text, by a pattern. Java checks their ranges.
//!
//! Whatever some JDK or some locale may read in another way is `Fault::Unknown`.

use super::pattern::{MONTHS, Token, WEEKDAYS, field, split};
use super::{ABSENT, Fault, amounts, answer, split_digits, style, text_of};
use crate::program::library::specialize::{Call, Replacement};

type Read<T = ()> = Result<T, Fault>;

pub fn read(call: &Call) -> Option<Replacement> {
    let (is_legacy, text, wanted) = (call.int(1)? != 0, text_of(call, 3)?, call.int(4)?);
    let tokens = split(&text_of(call, 0)?, is_legacy).ok()?;
    let style = call.int(2).unwrap_or(0);
    let mut reader = Reader { whole: &text, rest: &text, style, values: Vec::new() };
    let outcome = if is_legacy { reader.legacy(&tokens) } else { reader.whole(&tokens) };
    let value = reader.values.iter().find(|it| it.0 == wanted).map_or(ABSENT, |it| it.1);
    answer(call, outcome.map(|()| value))
}

#[derive(Clone)]
struct Reader<'t> {
    whole: &'t str,
    rest: &'t str,
    style: i32,
    values: Vec<(i32, i64)>,
}

/// The field of a letter that is a number in both kinds of pattern.
fn numeric(token: &Token) -> Option<(i32, usize)> {
    let &Token::Field(letter, count) = token else { return None };
    let field = match letter {
        'y' => field::YEAR_OF_ERA,
        'M' if count <= 2 => field::MONTH,
        'd' => field::DAY,
        'H' => field::HOUR,
        'm' => field::MINUTE,
        's' => field::SECOND,
        _ => return None,
    };
    Some((field, count))
}

/// The field and the fewest digits. Two digits are also the most.
fn modern_numeric(token: &Token) -> Option<(i32, usize)> {
    match *token {
        Token::Field('u', count) => Some((field::YEAR, count)),
        Token::Field('h', count) => Some((field::CLOCK_HOUR, count)),
        _ => numeric(token),
    }
}

fn legacy_numeric(token: &Token) -> Option<(i32, usize)> {
    match *token {
        Token::Field('S', count) => Some((field::MILLI, count)),
        _ => numeric(token),
    }
}

impl Reader<'_> {
    fn note(&mut self, field: i32, value: i64) -> Read {
        if self.values.iter().any(|it| it.0 == field) {
            return Err(Fault::Unknown);
        }
        self.values.push((field, value));
        Ok(())
    }

    /// Takes so many digits, which are there.
    fn take(&mut self, count: usize) -> Read<i64> {
        let (digits, rest) = self.rest.split_at(count);
        self.rest = rest;
        digits.parse().map_err(|_| Fault::Unknown)
    }

    fn digit_count(&self) -> usize {
        split_digits(self.rest).0.len()
    }

    fn literal(&mut self, wanted: char) -> Read {
        let found = self.rest.chars().next().ok_or(Fault::Invalid)?;
        if found == wanted {
            self.rest = &self.rest[found.len_utf8()..];
            return Ok(());
        }
        // Some formatters ignore case, and some take one kind of space for another.
        let differs = found.is_ascii() && wanted.is_ascii() && !found.eq_ignore_ascii_case(&wanted);
        Err(if differs { Fault::Invalid } else { Fault::Unknown })
    }

    fn whole(&mut self, tokens: &[Token]) -> Read {
        self.modern(tokens)?;
        if self.rest.is_empty() { Ok(()) } else { Err(Fault::Invalid) }
    }

    fn modern(&mut self, tokens: &[Token]) -> Read {
        for (at, token) in tokens.iter().enumerate() {
            match token {
                Token::Literal(c) => self.literal(*c)?,
                Token::Optional(inner) => {
                    let before = self.clone();
                    match self.modern(inner) {
                        Err(Fault::Invalid) => *self = before,
                        other => other?,
                    }
                }
                Token::Private('f' | 'g') => self.optional_fraction()?,
                _ if self.rest.is_empty() => return Err(Fault::Invalid),
                _ => match modern_numeric(token) {
                    Some((field, count)) => self.number(field, count, &tokens[at + 1..])?,
                    None => self.other(token)?,
                },
            }
        }
        Ok(())
    }

    fn number(&mut self, field: i32, fewest: usize, later: &[Token]) -> Read {
        let is_year = matches!(field, field::YEAR | field::YEAR_OF_ERA);
        // A number of any length leaves the digits of the fixed ones that follow it.
        let adjacent = later.iter().take_while(|it| modern_numeric(it).is_some_and(|it| it.1 == 2));
        let reserved = 2 * adjacent.count();
        let may_join = match later.get(reserved / 2) {
            Some(Token::Field('M' | 'E', 3..) | Token::Field('a' | 'X' | 'x' | 'Z', _)) => false,
            other => matches!(other, Some(Token::Field(..))),
        };
        let sign = self.rest.chars().next().filter(|c| "+-".contains(*c));
        if may_join || sign.is_some() && fewest != 2 && (fewest < 4 || reserved > 0) {
            return Err(Fault::Unknown);
        }
        if sign.is_some() && fewest != 2 {
            self.rest = &self.rest[1..];
        }
        let found = self.digit_count();
        let count = if fewest == 2 { 2 } else { fewest.max(found.saturating_sub(reserved)) };
        let has_right_sign = match sign {
            Some('+') => count > fewest,
            None => fewest < 4 || count == fewest,
            _ => true,
        };
        if found < count || !has_right_sign {
            return Err(Fault::Invalid);
        } else if count > 10 {
            return Err(Fault::Unknown);
        }
        match self.take(count)? {
            0 if sign == Some('-') => Err(Fault::Invalid),
            value if sign == Some('-') => self.note(field, -value),
            value => self.note(field, if is_year && fewest == 2 { 2000 + value } else { value }),
        }
    }

    fn fraction(&mut self, count: usize) -> Read {
        let value = self.take(count)?;
        self.note(field::NANO, value * 10_i64.pow(9 - count as u32))
    }

    fn optional_fraction(&mut self) -> Read {
        let Some(rest) = self.rest.strip_prefix('.') else { return Ok(()) };
        self.rest = rest;
        self.fraction(self.digit_count().min(9))
    }

    fn other(&mut self, token: &Token) -> Read {
        match *token {
            Token::Field('S', count) if self.digit_count() < count => Err(Fault::Invalid),
            Token::Field('S', count @ ..=9) => self.fraction(count),
            Token::Field('M', count @ 3..=4) => self.name(field::MONTH, &MONTHS, count, 1),
            Token::Field('E', count @ ..=4) => self.name(field::WEEKDAY, &WEEKDAYS, count, 1),
            Token::Field('a', _) => self.name(field::HALF_DAY, &["AM", "PM"], 4, 0),
            Token::Field(letter @ ('X' | 'x'), count @ 2..) => self.offset(letter, count % 2 == 1),
            Token::Field('Z', ..=3) => self.offset('x', false),
            Token::Private('z') if self.rest == "Z" && !self.whole.starts_with(['+', '-']) => {
                self.offset('X', true)
            }
            Token::Private('4') if self.digit_count() < 4 => Err(Fault::Invalid),
            Token::Private(letter @ ('4' | 'y')) if letter == '4' || self.digit_count() == 4 => {
                let year = self.take(4)?;
                self.note(field::YEAR, year)
            }
            Token::Private('y') if self.rest.starts_with(char::is_alphabetic) => {
                Err(Fault::Invalid)
            }
            _ => Err(Fault::Unknown),
        }
    }

    fn name(&mut self, field: i32, names: &[&str], count: usize, first: i64) -> Read {
        if self.style != style::ENGLISH {
            return Err(Fault::Unknown);
        }
        let names = names.iter().map(|name| if count < 4 { &name[..3] } else { name });
        let found = names.zip(first..).find_map(|(it, n)| Some((self.rest.strip_prefix(it)?, n)));
        let (rest, value) = found.ok_or(Fault::Invalid)?;
        self.rest = rest;
        self.note(field, value)
    }

    fn offset(&mut self, letter: char, has_colon: bool) -> Read {
        if !self.rest.starts_with(['+', '-', 'Z', 'z']) {
            return Err(Fault::Invalid);
        }
        let is_usual = match self.rest {
            "Z" => letter == 'X',
            id => id.len() == 5 + usize::from(has_colon),
        };
        let seconds = amounts::offset(self.rest).ok().filter(|_| is_usual).ok_or(Fault::Unknown)?;
        self.rest = "";
        self.note(field::OFFSET, seconds)
    }

    /// `SimpleDateFormat` ignores what follows its pattern, and reads numbers as a `DecimalFormat` does.
    fn legacy(&mut self, tokens: &[Token]) -> Read {
        let is_known = self.style >= style::GERMAN && self.rest.is_ascii() || self.rest.is_empty();
        if tokens.is_empty() || !is_known {
            return Err(Fault::Unknown);
        }
        for (at, token) in tokens.iter().enumerate() {
            if let Token::Literal(c) = token {
                self.literal(*c)?;
                continue;
            } else if self.rest.is_empty() {
                return Err(Fault::Invalid);
            }
            let (field, count) = legacy_numeric(token).ok_or(Fault::Unknown)?;
            let most = match tokens.get(at + 1) {
                Some(Token::Literal(_)) | None => usize::MAX,
                Some(next) => legacy_numeric(next).map(|_| count).ok_or(Fault::Unknown)?,
            };
            let found = self.digit_count().min(most);
            let is_short_year = field == field::YEAR_OF_ERA && count <= 2 && found == 2;
            if found > 9
                || is_short_year
                || self.rest.starts_with(['-', '+', ' ', '\t', '.', ',', 'N', 'E'])
                || self.rest[found..].starts_with('E')
            {
                return Err(Fault::Unknown);
            } else if found == 0 || most != usize::MAX && self.rest.len() < most {
                return Err(Fault::Invalid);
            }
            let value = self.take(found)?;
            self.note(field, value)?;
        }
        Ok(())
    }
}
