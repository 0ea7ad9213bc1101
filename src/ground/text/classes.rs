//! Reads what stands for one character of a text: a literal, an escape, or a class in brackets.

use super::char_set::{CharSet, Class, SURROGATES};
use super::parser::{Flags, Parser, Read, require};
use super::syntax::Refusal;
use super::unicode::property;

const HORIZONTAL_SPACE: &str = "\t\t  \u{a0}\u{a0}\u{1680}\u{1680}\u{180e}\u{180e}\u{2000}\u{200a}\
    \u{202f}\u{202f}\u{205f}\u{205f}\u{3000}\u{3000}";
pub(super) const VERTICAL_SPACE: &str = "\n\r\u{85}\u{85}\u{2028}\u{2029}";

impl Parser {
    /// The characters from `first` to `last`, and their other cases if the flags say so.
    pub fn literal(&self, first: u32, last: u32) -> Class {
        let written = CharSet::range(first..=last);
        let mut class = Class::from(written.clone());
        if self.has(Flags::IGNORES_CASE) {
            let letters = written.meet(&CharSet::spans("azAZ"));
            let others: CharSet =
                letters.ranges().iter().map(|it| (it.0 ^ 32, it.1 ^ 32)).collect();
            class = written.union(&others).into();
            // The Kelvin sign, the long s and the Turkish i's have cases in ASCII.
            if self.has(Flags::UNICODE_CASE) && last > 0x7F {
                class.maybe = class.maybe.union(&CharSet::beyond_ascii());
                class.maybe = class.maybe.union(&CharSet::spans("iikkssIIKKSS"));
            } else if self.has(Flags::UNICODE_CASE) && !letters.is_empty() {
                let strays = CharSet::spans("\u{130}\u{131}\u{17f}\u{17f}\u{212a}\u{212a}");
                class.maybe = class.maybe.union(&strays);
            }
        }
        // Some JDKs match half of a pair with it.
        match written.overlaps(&CharSet::range(SURROGATES)) {
            true => class.unsure_of(&CharSet::beyond_plain_units()),
            false => class,
        }
    }

    /// What a backslash and this letter begin.
    pub fn escaped_class(&mut self, letter: char) -> Read<Class> {
        match self.named_class(letter)? {
            Some(class) => Ok(class),
            None => self.escaped_point(letter).map(|point| self.literal(point, point)),
        }
    }

    fn named_class(&mut self, letter: char) -> Read<Option<Class>> {
        let class = match letter.to_ascii_lowercase() {
            'd' => self.property("Digit")?,
            's' => self.property("Space")?,
            'w' if self.has(Flags::UNICODE_CLASSES) => self.property("IsWord")?,
            'w' => CharSet::spans("azAZ09__").into(),
            'h' => CharSet::spans(HORIZONTAL_SPACE).into(),
            'v' => CharSet::spans(VERTICAL_SPACE).into(),
            'p' if self.eat('{') => {
                let name = self.take_while(|it| it != '}');
                require(self.eat('}') && !name.is_empty(), Refusal::Invalid)?;
                self.property(&name)?
            }
            'p' => {
                let name = self.take().map_err(|_| Refusal::Unknown)?;
                self.property(&name.to_string())?
            }
            _ => return Ok(None),
        };
        Ok(Some(if letter.is_ascii_uppercase() { class.complement() } else { class }))
    }

    fn property(&self, name: &str) -> Read<Class> {
        let is_unicode = self.has(Flags::UNICODE_CLASSES);
        let class = property(name, is_unicode).ok_or(Refusal::Unknown)?;
        // Only newer JDKs let a class of one case match the others.
        let lower = name.to_ascii_lowercase();
        let has_case = ["lower", "upper", "title"].iter().any(|it| lower.contains(it))
            || ["Lu", "Ll", "Lt"].iter().any(|it| name.ends_with(it));
        let mut class = Class::clone(&class);
        if has_case && self.has(Flags::IGNORES_CASE) {
            class.maybe =
                class.maybe.union(&CharSet::spans("azAZ")).union(&CharSet::beyond_ascii());
        }
        Ok(class)
    }

    fn escaped_point(&mut self, letter: char) -> Read<u32> {
        Ok(match letter {
            'a' => 7,
            'e' => 0x1B,
            'f' => 0x0C,
            'n' => 0x0A,
            'r' => 0x0D,
            't' => 0x09,
            '0' | 'c' if self.has(Flags::COMMENTS) => return Err(Refusal::Unknown),
            '0' => {
                let most = if matches!(self.peek(), Some('0'..='3')) { 3 } else { 2 };
                self.number(8, 1, most)?
            }
            'c' => u32::from(self.take().map_err(|_| Refusal::Unknown)?) ^ 64,
            'x' if self.eat('{') => {
                let point = self.number(16, 1, 7)?;
                require(!self.peek().is_some_and(|it| it.is_ascii_hexdigit()), Refusal::Unknown)?;
                require(self.eat('}') && point <= char::MAX.into(), Refusal::Invalid)?;
                point
            }
            'x' => self.number(16, 2, 2)?,
            'u' => self.code_units()?,
            'N' | 'X' => return Err(Refusal::Unknown),
            _ if letter.is_ascii_alphanumeric() => return Err(Refusal::Invalid),
            _ => letter.into(),
        })
    }

    /// Two escapes of a surrogate pair are one character.
    fn code_units(&mut self) -> Read<u32> {
        let high = self.number(16, 4, 4)?;
        if !(0xD800..0xDC00).contains(&high) {
            return Ok(high);
        }
        require(!self.has(Flags::COMMENTS), Refusal::Unknown)?;
        let before = self.at;
        if self.eat('\\') && self.eat('u') {
            let low = self.number(16, 4, 4)?;
            if (0xDC00..0xE000).contains(&low) {
                return Ok(0x1_0000 + ((high - 0xD800) << 10) + (low - 0xDC00));
            }
        }
        self.at = before;
        Ok(high)
    }

    fn number(&mut self, radix: u32, least: usize, most: usize) -> Read<u32> {
        let digits: Vec<u32> = (0..most).map_while(|at| self.ahead(at)?.to_digit(radix)).collect();
        self.at += digits.len();
        require(digits.len() >= least, Refusal::Invalid)?;
        Ok(digits.iter().fold(0, |value, digit| value * radix + digit))
    }

    fn sees_intersection(&self) -> bool {
        (self.peek(), self.ahead(1)) == (Some('&'), Some('&'))
    }

    /// Reads what follows a `[`.
    pub fn class(&mut self) -> Read<Class> {
        let is_negated = self.eat('^');
        require(!self.sees_intersection(), Refusal::Unknown)?;
        let (mut class, nested, _) = self.members()?;
        let mut is_compound = nested > 0;
        while self.sees_intersection() {
            self.at += 2;
            // JDKs read an operand that is empty, or only partly in brackets, in their own ways.
            require(!matches!(self.peek(), Some('&' | ']' | '^')), Refusal::Unknown)?;
            let (operand, nested, plain) = self.members()?;
            require(plain == 0 || nested == 0 && !self.sees_intersection(), Refusal::Unknown)?;
            (class, is_compound) = (class.meet(&operand), true);
        }
        require(self.eat(']'), Refusal::Invalid)?;
        Ok(match (is_negated, is_compound) {
            (false, _) => class,
            (true, false) => class.complement(),
            // JDK 8 negates only a part of it.
            (true, true) => class.unsure_of(&CharSet::all()),
        })
    }

    /// Their union, and how many are in brackets and how many not. The first may be a `]`.
    fn members(&mut self) -> Read<(Class, usize, usize)> {
        let (mut class, mut nested, mut plain) = (Class::default(), 0, 0);
        while nested + plain == 0 || self.peek() != Some(']') && !self.sees_intersection() {
            let is_nested = self.eat('[');
            class =
                class.union(&if is_nested { self.nested(Self::class)? } else { self.member()? });
            *(if is_nested { &mut nested } else { &mut plain }) += 1;
        }
        Ok((class, nested, plain))
    }

    fn class_character(&mut self) -> Read<char> {
        let next = self.take()?;
        let is_skipped = self.has(Flags::COMMENTS) && matches!(next, ' ' | '\t'..='\r' | '#');
        require(!is_skipped, Refusal::Unknown).map(|()| next)
    }

    fn member(&mut self) -> Read<Class> {
        let first = match self.class_character()? {
            '\\' => {
                let letter = self.take()?;
                // At either end of a range, `\v` is a single character.
                require(letter != 'v' || self.peek() != Some('-'), Refusal::Unknown)?;
                match self.named_class(letter)? {
                    Some(class) => return Ok(class),
                    None => self.escaped_point(letter)?,
                }
            }
            plain => plain.into(),
        };
        if self.peek() != Some('-') || matches!(self.ahead(1), Some('[' | ']')) {
            return Ok(self.literal(first, first));
        }
        self.at += 1;
        let last = match self.class_character()? {
            '\\' if self.peek() == Some('v') => return Err(Refusal::Unknown),
            '\\' => self.take().and_then(|letter| self.escaped_point(letter))?,
            plain => plain.into(),
        };
        require(first <= last, Refusal::Invalid).map(|()| self.literal(first, last))
    }
}
