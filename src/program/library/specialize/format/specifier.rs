//! Reads a format into literal text and specifiers, and refuses what `java.util.Formatter` refuses.
//!
//! A JDK reads the whole format before it looks at an argument, so these faults come first.

/// JDKs differ on a number that overflows, and may run out of memory on a large one.
const MOST_DIGITS: usize = 6;

const TIME_SUFFIXES: &str = "HIklMSLNpzZsQBbhAaCYyjmdeRTrDFc";

pub enum Piece<'a> {
    Literal(&'a str),
    Specifier(Specifier<'a>),
}

pub enum Refusal {
    /// Every JDK throws this class of `java.util`.
    Throws(&'static str),
    /// The JDKs do not agree.
    Unknown,
}

const BAD_CONVERSION: Refusal = Refusal::Throws("UnknownFormatConversionException");
const BAD_FLAGS: Refusal = Refusal::Throws("IllegalFormatFlagsException");
const BAD_PRECISION: Refusal = Refusal::Throws("IllegalFormatPrecisionException");
const MISMATCH: Refusal = Refusal::Throws("FormatFlagsConversionMismatchException");
const NO_WIDTH: Refusal = Refusal::Throws("MissingFormatWidthException");

/// `%[index$][flags][width][.precision]conversion`
pub struct Specifier<'a> {
    /// All of it, without the `%`.
    pub text: &'a str,
    /// Counted from 0.
    pub index: Option<usize>,
    flags: &'a str,
    pub width: Option<usize>,
    pub precision: Option<usize>,
    /// In lower case.
    pub conversion: char,
    pub is_upper: bool,
    /// What follows a `t`.
    pub suffix: char,
}

pub fn read(mut format: &str) -> Result<Vec<Piece<'_>>, Refusal> {
    let mut pieces = Vec::new();
    while let Some((literal, after)) = format.split_once('%') {
        let specifier = Specifier::read(after)?;
        format = &after[specifier.text.len()..];
        pieces.extend([Piece::Literal(literal), Piece::Specifier(specifier)]);
    }
    pieces.push(Piece::Literal(format));
    Ok(pieces)
}

fn number(text: &str) -> Result<(Option<usize>, &str), Refusal> {
    let (digits, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
    if digits.len() > MOST_DIGITS { Err(Refusal::Unknown) } else { Ok((digits.parse().ok(), rest)) }
}

fn refuse_if(is_faulty: bool, refusal: Refusal) -> Result<(), Refusal> {
    if is_faulty { Err(refusal) } else { Ok(()) }
}

impl<'a> Specifier<'a> {
    /// Reads what follows a `%`.
    pub fn read(all: &'a str) -> Result<Self, Refusal> {
        let (index, text) = match number(all)? {
            (Some(index), rest) if rest.starts_with('$') => {
                (Some(index.checked_sub(1).ok_or(Refusal::Unknown)?), &rest[1..])
            }
            _ => (None, all),
        };
        let rest = text.trim_start_matches(['-', '#', '+', ' ', '0', ',', '(', '<']);
        let flags = &text[..text.len() - rest.len()];
        let (width, rest) = number(rest)?;
        let (precision, rest) = match rest.strip_prefix('.').map(number).transpose()? {
            Some((None, _)) => return Err(BAD_CONVERSION),
            Some(read) => read,
            None => (None, rest),
        };
        let mut letters = rest.chars().take_while(|&it| it.is_ascii_alphabetic() || it == '%');
        let letter = letters.next().ok_or(BAD_CONVERSION)?;
        let suffix = if matches!(letter, 't' | 'T') { letters.next() } else { None };
        let has_duplicate = flags.chars().any(|flag| flags.matches(flag).count() > 1);
        if matches!(letter, 't' | 'T') && suffix.is_none() {
            return Err(if has_duplicate { Refusal::Unknown } else { BAD_CONVERSION });
        }
        refuse_if(has_duplicate, Refusal::Throws("DuplicateFormatFlagsException"))?;
        refuse_if(!"bBhHsScCdoxXeEfgGaAtT%n".contains(letter), BAD_CONVERSION)?;
        let specifier = Self {
            text: &all[..all.len() - rest.len() + 1 + usize::from(suffix.is_some())],
            index,
            flags,
            width,
            precision,
            conversion: letter.to_ascii_lowercase(),
            is_upper: letter.is_ascii_uppercase(),
            suffix: suffix.unwrap_or(' '),
        };
        specifier.check().map(|()| specifier)
    }

    /// Whether it has one of these flags.
    pub fn has(&self, flags: &str) -> bool {
        self.flags.contains(|flag| flags.contains(flag))
    }

    /// The order of the tests decides which exception a specifier with two faults gets.
    fn check(&self) -> Result<(), Refusal> {
        let no_precision = || refuse_if(self.precision.is_some(), BAD_PRECISION);
        let none_of = |flags| refuse_if(self.has(flags), MISMATCH);
        let width_for = |flags| refuse_if(self.has(flags) && self.width.is_none(), NO_WIDTH);
        match self.conversion {
            'b' | 'h' | 's' => {
                none_of(if self.conversion == 's' { "" } else { "#" })?;
                width_for("-")?;
                none_of("+ 0,(")
            }
            'c' | 't' => {
                no_precision()?;
                let is_unknown = self.conversion == 't' && !TIME_SUFFIXES.contains(self.suffix);
                refuse_if(is_unknown, BAD_CONVERSION)?;
                none_of("#+ 0,(")?;
                width_for("-")
            }
            '%' => {
                no_precision()?;
                refuse_if(self.has("#+ 0,(<"), BAD_FLAGS)?;
                width_for("-")
            }
            'n' => {
                no_precision()?;
                refuse_if(self.width.is_some(), Refusal::Throws("IllegalFormatWidthException"))?;
                refuse_if(!self.flags.is_empty(), BAD_FLAGS)
            }
            number => {
                width_for("-0")?;
                let both = |a, b| self.has(a) && self.has(b);
                refuse_if(both("+", " ") || both("-", "0"), BAD_FLAGS)?;
                if matches!(number, 'd' | 'o' | 'x') {
                    no_precision()?;
                }
                none_of(match number {
                    'd' | 'g' => "#",
                    'o' | 'x' | 'e' => ",",
                    'a' => "(,",
                    _ => "",
                })
            }
        }
    }
}
