//! Reads the part of Java's regular expressions that every JDK understands alike, and translates it.

use std::fmt::Write;
use std::iter::Peekable;
use std::str::Chars;

/// Why a pattern is not known to be valid.
#[derive(Debug, PartialEq)]
pub enum Refusal {
    /// Every JDK throws `PatternSyntaxException`.
    Invalid,
    Unknown,
}

type Read<T> = Result<T, Refusal>;

/// `Pattern.compile` recurses on each element, and reports a stack overflow as a syntax error.
const MAX_LENGTH: usize = 400;
const MAX_DEPTH: usize = 20;

const PROPERTIES: [&str; 19] = [
    "Lower", "Upper", "ASCII", "Alpha", "Digit", "Alnum", "Punct", "Graph", "Print", "Blank",
    "Cntrl", "XDigit", "Space", "L", "Lu", "Ll", "N", "Nd", "P",
];

/// A valid pattern.
pub struct Pattern {
    pub groups: usize,
    /// The same pattern for `regex_lite`, if that matches as Java does.
    pub translation: Option<String>,
    /// Whether the translation also captures as Java does.
    pub captures_alike: bool,
    /// It has `$` or `\b`, which agree only on printable ASCII.
    pub needs_plain_subject: bool,
}

struct Reader<'a> {
    chars: Peekable<Chars<'a>>,
    output: String,
    is_exact: bool,
    pattern: Pattern,
}

enum Escape {
    Character(char),
    /// A class such as `\d`, already written.
    Set,
}

impl Pattern {
    pub fn read(units: &[u16]) -> Read<Pattern> {
        if units.len() > MAX_LENGTH || has_surrogate(units) {
            return Err(Refusal::Unknown);
        }
        let text = String::from_utf16_lossy(units);
        let pattern = Pattern {
            groups: 0,
            translation: None,
            captures_alike: true,
            needs_plain_subject: false,
        };
        let mut reader = Reader {
            chars: text.chars().peekable(),
            output: String::new(),
            is_exact: true,
            pattern,
        };
        reader.alternatives(0)?;
        if reader.chars.next().is_some() {
            return Err(Refusal::Invalid);
        }
        Ok(Pattern { translation: reader.is_exact.then_some(reader.output), ..reader.pattern })
    }
}

pub fn has_surrogate(units: &[u16]) -> bool {
    units.iter().any(|unit| (0xD800..=0xDFFF).contains(unit))
}

impl Reader<'_> {
    fn eat(&mut self, wanted: char) -> bool {
        self.chars.next_if_eq(&wanted).is_some()
    }

    fn literal(&mut self, character: char) {
        let _ = write!(self.output, "\\x{{{:x}}}", u32::from(character));
    }

    /// Reads up to a closing parenthesis, and tells whether that can match the empty string.
    fn alternatives(&mut self, depth: usize) -> Read<bool> {
        let (mut some_empty, mut this_empty) = (false, true);
        while let Some(next) = self.chars.next_if(|&next| next != ')') {
            if next == '|' {
                self.output.push('|');
                some_empty |= std::mem::replace(&mut this_empty, true);
            } else {
                let groups = self.pattern.groups;
                let may_be_empty = self.atom(next, depth)?;
                let repeats = self.quantifier()?;
                // Engines differ on empty iterations, and on what a repeated group last captured.
                self.is_exact &= !(may_be_empty && repeats.is_some());
                self.pattern.captures_alike &= repeats.is_none() || groups == self.pattern.groups;
                this_empty &= may_be_empty || repeats == Some(0);
            }
        }
        Ok(some_empty || this_empty)
    }

    /// Tells whether the atom can match the empty string.
    fn atom(&mut self, first: char, depth: usize) -> Read<bool> {
        match first {
            '(' => return self.group(depth),
            '[' => self.class()?,
            '.' => self.output.push_str(r"[^\n\r\x{85}\x{2028}\x{2029}]"),
            '^' | '$' => {
                self.pattern.needs_plain_subject |= first == '$';
                self.output.push(first);
                return Ok(true);
            }
            '*' | '+' | '?' => return Err(Refusal::Invalid),
            '{' => return Err(Refusal::Unknown),
            '\\' => match self.chars.next_if(|next| "AzZb".contains(*next)) {
                Some(anchor) => {
                    self.pattern.needs_plain_subject |= "Zb".contains(anchor);
                    self.output.extend(['\\', if anchor == 'Z' { 'z' } else { anchor }]);
                    // `\b{g}` is newer than JDK 8.
                    return if self.eat('{') { Err(Refusal::Unknown) } else { Ok(true) };
                }
                None => {
                    if let Escape::Character(character) = self.escape()? {
                        self.literal(character);
                    }
                }
            },
            _ => self.literal(first),
        }
        Ok(false)
    }

    fn group(&mut self, depth: usize) -> Read<bool> {
        if depth == MAX_DEPTH {
            return Err(Refusal::Unknown);
        }
        self.output.push('(');
        if self.eat('?') {
            match self.chars.next() {
                Some(':') => self.output.push_str("?:"),
                Some('=' | '!' | '>') => self.is_exact = false,
                Some('i' | 's' | 'm') if self.eat(')') => {
                    self.is_exact = false;
                    let is_repeated = self.chars.peek().is_some_and(|next| "*+?{".contains(*next));
                    return if is_repeated { Err(Refusal::Unknown) } else { Ok(true) };
                }
                _ => return Err(Refusal::Unknown),
            }
        } else {
            self.pattern.groups += 1;
        }
        let may_be_empty = self.alternatives(depth + 1)?;
        self.output.push(')');
        if self.eat(')') { Ok(may_be_empty) } else { Err(Refusal::Invalid) }
    }

    /// The least count of the quantifier that comes next, if one does.
    fn quantifier(&mut self) -> Read<Option<u32>> {
        let Some(symbol) = self.chars.next_if(|next| "*+?{".contains(*next)) else {
            return Ok(None);
        };
        self.output.push(symbol);
        let least = if symbol == '{' { self.counts()? } else { u32::from(symbol == '+') };
        if self.eat('?') {
            self.output.push('?');
        } else if self.eat('+') {
            self.is_exact = false;
        }
        Ok(Some(least))
    }

    fn counts(&mut self) -> Read<u32> {
        let is_part = |next: &char| next.is_ascii_digit() || *next == ',';
        let inside: String = std::iter::from_fn(|| self.chars.next_if(is_part)).collect();
        let (least, most) = inside.split_once(',').unwrap_or((&inside, ""));
        let least: u16 = least.parse().map_err(|_| Refusal::Unknown)?;
        if !self.eat('}') || !(most.is_empty() || most.parse().is_ok_and(|most: u16| least <= most))
        {
            return Err(Refusal::Unknown);
        }
        let _ = write!(self.output, "{inside}}}");
        Ok(least.into())
    }

    fn escape(&mut self) -> Read<Escape> {
        let letter = self.chars.next().ok_or(Refusal::Unknown)?;
        Ok(Escape::Character(match letter {
            't' => '\t',
            'n' => '\n',
            'r' => '\r',
            'f' => '\x0c',
            'x' | 'u' => {
                let count = if letter == 'x' { 2 } else { 4 };
                let digits = self.chars.by_ref().take(count).filter(char::is_ascii_hexdigit);
                let digits = Some(digits.collect::<String>()).filter(|all| all.len() == count);
                let code = digits.and_then(|digits| u32::from_str_radix(&digits, 16).ok());
                code.and_then(char::from_u32).ok_or(Refusal::Unknown)?
            }
            'd' | 'D' | 'w' | 'W' | 's' | 'S' => {
                self.output.extend(['\\', letter]);
                return Ok(Escape::Set);
            }
            'p' | 'P' if self.eat('{') => {
                let name: String =
                    std::iter::from_fn(|| self.chars.next_if(char::is_ascii_alphabetic)).collect();
                self.is_exact = false;
                let is_known = self.eat('}') && PROPERTIES.contains(&name.as_str());
                return if is_known { Ok(Escape::Set) } else { Err(Refusal::Unknown) };
            }
            _ if letter.is_ascii_punctuation() || letter == ' ' => letter,
            _ => return Err(Refusal::Unknown),
        }))
    }

    /// A class without nesting or intersection, whose meaning changed in JDK 9.
    fn class(&mut self) -> Read<()> {
        self.output.push('[');
        if self.eat('^') {
            self.output.push('^');
        }
        let mut is_first = true;
        while is_first || !self.eat(']') {
            let low = self.member(std::mem::take(&mut is_first))?;
            if let Escape::Character(low) = low {
                self.literal(low);
            }
            let mut ahead = self.chars.clone();
            if ahead.next() == Some('-') && ahead.next() != Some(']') {
                self.chars.next();
                let (Escape::Character(low), Escape::Character(high)) = (low, self.member(false)?)
                else {
                    return Err(Refusal::Unknown);
                };
                if high < low {
                    return Err(Refusal::Invalid);
                }
                self.output.push('-');
                self.literal(high);
            }
        }
        self.output.push(']');
        Ok(())
    }

    fn member(&mut self, is_first: bool) -> Read<Escape> {
        match self.chars.next().ok_or(Refusal::Invalid)? {
            '[' | ']' => Err(Refusal::Unknown),
            '&' if self.chars.peek().is_some_and(|next| "&[".contains(*next)) => {
                Err(Refusal::Unknown)
            }
            '-' if !is_first && self.chars.peek() != Some(&']') => Err(Refusal::Unknown),
            '\\' => self.escape(),
            character => Ok(Escape::Character(character)),
        }
    }
}
