//! Splits a pattern of `DateTimeFormatter` or, as *legacy*, of `SimpleDateFormat`, and checks it.
//!
//! The model's own patterns also have *private* fields, which no program's valid pattern can hold:
//!
//! | field | is |
//! |---|---|
//! | `#f` | a point and the digits of the fraction, unless it is zero |
//! | `#g` | the same in groups of three |
//! | `#t` | `:ss#g`, unless both are zero |
//! | `#4`, `#y` | a year of four digits; for `#y`, JDKs differ on other lengths |
//! | `#z` | `Z`; JDKs differ on other offsets |

use super::Fault;

#[derive(Clone, Debug, PartialEq)]
pub enum Token {
    Literal(char),
    /// A letter and how often it is repeated.
    Field(char, usize),
    Private(char),
    Optional(Vec<Token>),
}

/// The numbers of `Fields.java`.
pub mod field {
    pub const NANO: i32 = 0;
    pub const MILLI: i32 = 4;
    pub const SECOND: i32 = 6;
    pub const MINUTE: i32 = 8;
    pub const CLOCK_HOUR: i32 = 11;
    pub const HOUR: i32 = 12;
    pub const HALF_DAY: i32 = 14;
    pub const WEEKDAY: i32 = 15;
    pub const DAY: i32 = 18;
    pub const DAY_OF_YEAR: i32 = 19;
    pub const MONTH: i32 = 23;
    pub const YEAR_OF_ERA: i32 = 25;
    pub const YEAR: i32 = 26;
    pub const OFFSET: i32 = 29;
    pub const ZONE: i32 = 30;
    /// `Formatters.FOUR_DIGITS`
    pub const FOUR_DIGITS: i32 = 31;
}

pub const MONTHS: [&str; 12] = [
    "January",
    "February",
    "March",
    "April",
    "May",
    "June",
    "July",
    "August",
    "September",
    "October",
    "November",
    "December",
];
pub const WEEKDAYS: [&str; 7] =
    ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"];

/// No real pattern is longer, and it bounds the nesting of optional sections.
const LONGEST: usize = 250;

pub fn split(pattern: &str, is_legacy: bool) -> Result<Vec<Token>, Fault> {
    if pattern.len() > LONGEST {
        return Err(Fault::Unknown);
    }
    let (mut outer, mut tokens) = (Vec::new(), Vec::new());
    let close = |outer: &mut Vec<Vec<Token>>, inner| {
        let mut tokens = outer.pop().ok_or(Fault::Invalid)?;
        tokens.push(Token::Optional(inner));
        Ok(tokens)
    };
    let mut chars = pattern.chars().peekable();
    while let Some(c) = chars.next() {
        match c {
            '\'' if chars.next_if_eq(&'\'').is_some() => {
                // `DateTimeFormatter` reads a third quote as part of a quoted text.
                if !is_legacy && chars.peek() == Some(&'\'') {
                    return Err(Fault::Unknown);
                }
                tokens.push(Token::Literal(c));
            }
            '\'' => loop {
                match chars.next().ok_or(Fault::Invalid)? {
                    '\'' if chars.next_if_eq(&'\'').is_none() => break,
                    quoted => tokens.push(Token::Literal(quoted)),
                }
            },
            'a'..='z' | 'A'..='Z' => {
                let more = std::iter::from_fn(|| chars.next_if_eq(&c)).count();
                tokens.push(Token::Field(c, 1 + more));
            }
            _ if is_legacy => tokens.push(Token::Literal(c)),
            '[' => outer.push(std::mem::take(&mut tokens)),
            ']' => tokens = close(&mut outer, tokens)?,
            '#' => tokens.push(Token::Private(chars.next().ok_or(Fault::Invalid)?)),
            '{' | '}' => return Err(Fault::Invalid),
            _ => tokens.push(Token::Literal(c)),
        }
    }
    while !outer.is_empty() {
        tokens = close(&mut outer, tokens)?;
    }
    Ok(tokens)
}

pub fn is_valid_legacy(pattern: &str) -> Result<(), Fault> {
    let is_invalid = |token: &Token| match *token {
        Token::Field('X', count) => count > 3,
        Token::Field(letter, _) => !"GyMdkHmsSEDFwWahKzZYuL".contains(letter),
        _ => false,
    };
    if split(pattern, true)?.iter().any(is_invalid) { Err(Fault::Invalid) } else { Ok(()) }
}

/// The fields that a program's pattern needs, a bit for each.
pub fn check(pattern: &str) -> Result<i64, Fault> {
    let tokens = split(pattern, false)?;
    check_all(&tokens)?;
    // What an optional section cannot print may still fail for its value.
    Ok(needs(&tokens) | (all_needs(&tokens) & 1 << field::FOUR_DIGITS))
}

/// It stops at the first doubt, since a JDK may throw something else there.
fn check_all(tokens: &[Token]) -> Result<(), Fault> {
    tokens.iter().try_for_each(|token| match token {
        Token::Literal(_) => Ok(()),
        Token::Field(letter, count) => check_field(*letter, *count),
        Token::Private(_) => Err(Fault::Invalid),
        Token::Optional(inner) => check_all(inner),
    })
}

fn check_field(letter: char, count: usize) -> Result<(), Fault> {
    let is_valid = match letter {
        // JDKs differ in these, or in which values fit.
        'p' | 'g' | 'v' | 'B' | 'N' | 'A' => return Err(Fault::Unknown),
        'n' if count != 1 && count != 9 => return Err(Fault::Unknown),
        'D' if count == 2 => return Err(Fault::Unknown),
        'u' | 'y' | 'Y' if count > 10 => return Err(Fault::Unknown),
        'u' | 'y' | 'Y' | 'n' => true,
        'G' | 'M' | 'L' | 'Q' | 'q' | 'E' | 'e' | 'X' | 'x' | 'Z' => count <= 5,
        'c' => count <= 5 && count != 2,
        'd' | 'H' | 'h' | 'k' | 'K' | 'm' | 's' | 'w' => count <= 2,
        'W' | 'F' | 'a' => count == 1,
        'D' => count <= 3,
        'S' => count <= 9,
        'V' => count == 2,
        'z' => count <= 4,
        'O' => count == 1 || count == 4,
        _ => false,
    };
    if is_valid { Ok(()) } else { Err(Fault::Invalid) }
}

/// For each letter, a field that every class has which can print it. Optional sections need none.
pub fn needs(tokens: &[Token]) -> i64 {
    let of = |token: &Token| match token {
        Token::Field('Y' | 'w', _) => 1 << field::DAY_OF_YEAR | 1 << field::FOUR_DIGITS,
        Token::Field(letter, _) => {
            1 << match letter {
                'G' | 'u' | 'y' => field::YEAR,
                'M' | 'L' | 'Q' | 'q' => field::MONTH,
                'd' => field::DAY,
                'D' | 'W' | 'F' => field::DAY_OF_YEAR,
                'E' | 'e' | 'c' => field::WEEKDAY,
                'S' | 'n' => field::NANO,
                'V' | 'z' => field::ZONE,
                'O' | 'X' | 'x' | 'Z' => field::OFFSET,
                _ => field::HOUR,
            }
        }
        _ => 0,
    };
    tokens.iter().map(of).fold(0, |all, bits| all | bits)
}

fn all_needs(tokens: &[Token]) -> i64 {
    let inner = tokens.iter().map(|token| match token {
        Token::Optional(inner) => all_needs(inner),
        _ => 0,
    });
    inner.fold(needs(tokens), |all, bits| all | bits)
}
