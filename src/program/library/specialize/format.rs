//! `String.format` with a constant format: a body that converts just the arguments that it names.

use std::fmt::Write;

use super::{Call, Replacement, clauses, quoted, throws, utf16};

/// Each one adds clauses to the body. A longer format gets the general model line.
const MAX_SPECIFIERS: usize = 40;

/// `%[index$][flags][width][.precision]conversion`
struct Specifier<'a> {
    index: Option<usize>,
    flags: &'a str,
    width: Option<usize>,
    precision: Option<usize>,
    conversion: char,
}

/// Splits off a number of at most three digits, which no JDK reads in its own way.
fn number(text: &str) -> (Option<usize>, &str) {
    let digits = text.bytes().take(3).take_while(u8::is_ascii_digit).count();
    (text[..digits].parse().ok(), &text[digits..])
}

impl<'a> Specifier<'a> {
    /// Reads what follows a `%`, and returns the rest too.
    fn read(text: &'a str) -> Option<(Self, &'a str)> {
        let (index, text) = match number(text) {
            (Some(index), rest) if rest.starts_with('$') => {
                (Some(index.checked_sub(1)?), &rest[1..])
            }
            _ => (None, text),
        };
        let rest = text.trim_start_matches(['-', '+', ' ', '0', ',', '(']);
        let flags = &text[..text.len() - rest.len()];
        let (width, rest) = number(rest);
        let (precision, rest) = match rest.strip_prefix('.').map(number) {
            Some((precision, rest)) => (Some(precision?), rest),
            None => (None, rest),
        };
        let mut chars = rest.chars();
        let conversion = chars.next()?;
        Some((Self { index, flags, width, precision, conversion }, chars.as_str()))
    }

    /// The helper in `jprecheck/Formats` that converts the argument, if the specifier is valid.
    fn converter(&self) -> Option<&'static str> {
        let (helper, allowed, takes_precision) = match self.conversion {
            's' | 'S' => ("string", "-", true),
            'b' | 'B' => ("truth", "-", true),
            'c' | 'C' => ("character", "-", false),
            'd' => ("decimal", "-+ 0,(", false),
            'x' | 'X' => ("hexadecimal", "-0", false),
            'o' => ("octal", "-0", false),
            'f' => ("floating", "-+ 0,(", true),
            'e' | 'E' => ("floating", "-+ 0(", true),
            _ => return None,
        };
        let has = |flag| self.flags.contains(flag);
        let is_once = |flag| allowed.contains(flag) && self.flags.matches(flag).count() == 1;
        let is_valid = self.flags.chars().all(is_once)
            && (takes_precision || self.precision.is_none())
            && (self.width.is_some() || !(has('-') || has('0')))
            && !(has('-') && has('0'))
            && !(has('+') && has(' '));
        is_valid.then_some(helper)
    }

    /// The clauses that turn the converted argument, `part`, into what is printed.
    fn decoration(&self) -> String {
        let mut text = String::new();
        let is_text = "sSbB".contains(self.conversion);
        if self.conversion == 's' && self.width.is_none() && self.precision.is_none() {
            text += "let part = part == null ? \"null\" : part; ";
        } else if is_text {
            text += "nonnull part; ";
        }
        match self.precision {
            Some(most) if is_text => {
                let _ = write!(text, "let part = substring(part, 0, min({most}, length(part))); ");
            }
            // A precision may also cut `null` short.
            Some(most) => drop(write!(text, "let part = anyString(0..{}); ", 500 + most)),
            None => {}
        }
        if self.conversion == 'd' && self.flags.contains(['+', ' ', ',', '(']) {
            text += "let part = anyString(length(part) < 99 ? length(part)..200 : 99..MAX_INT); ";
        }
        if self.conversion.is_ascii_uppercase() {
            text += "let part = call(\"toUpperCase()Ljava/lang/String;\", part); ";
        }
        if let Some(width) = self.width {
            let spaces = format!("substring(\"{}\", length(part), {width})", " ".repeat(width));
            let padded = match self.flags {
                flags if flags.contains('0') => format!("anyString({width})"),
                flags if flags.contains('-') => format!("concat(part, {spaces})"),
                _ => format!("concat({spaces}, part)"),
            };
            let _ = write!(text, "let part = length(part) >= {width} ? part : {padded}; ");
        }
        text
    }
}

pub fn format(call: &Call) -> Option<Replacement> {
    // The format and its arguments are the last two parameters of each overload.
    let format = String::from_utf16(call.text(call.args.len() - 2)?).ok()?;
    let values = match call.name() {
        "formatted" => "a",
        _ => ["b", "c"][call.args.len() - 2],
    };
    if format.matches('%').count() > MAX_SPECIFIERS {
        return None;
    }
    let append = |part: &str| format!("let text = concat(text, {part}); ");
    let (mut body, mut rest, mut next) = (String::from("let text = \"\"; "), &format[..], 0);
    while let Some((literal, after)) = rest.split_once('%') {
        if !literal.is_empty() {
            body += &append(&quoted(&utf16(literal)));
        }
        match after.chars().next() {
            Some('%') => body += &append("\"%\""),
            Some('n') => body += &append("anyString(1..2)"),
            // The whole format is read before any argument is.
            None | Some('i' | 'l' | 'u' | 'y' | 'z') => {
                return throws("java/util/UnknownFormatConversionException");
            }
            _ => {
                let specifier;
                (specifier, rest) = Specifier::read(after)?;
                let (helper, index) = (specifier.converter()?, specifier.index.unwrap_or(next));
                next += usize::from(specifier.index.is_none());
                let _ = write!(
                    body,
                    "throws java/util/MissingFormatArgumentException \
                     if {values} != null && length({values}) <= {index}; \
                     let part = call(\"jprecheck/Formats.{helper}(Ljava/lang/Object;)Ljava/lang/String;\", \
                     {values} == null ? null : get({values}, {index})); {}{}",
                    specifier.decoration(),
                    append("part"),
                );
                continue;
            }
        }
        rest = &after[1..];
    }
    clauses(format!("{body}returns concat(text, {})", quoted(&utf16(rest))))
}
