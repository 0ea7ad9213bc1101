//! A constant format: a body that converts just the arguments that it names, in their order.
//!
//! `specifier` reads the format. The body calls the helpers in `jprecheck/Formats`, which test the
//! types of the arguments, and `numbers` lays out those that are constant.

mod numbers;
mod specifier;

use specifier::{Piece, Refusal, Specifier};

use super::{Call, Replacement, Rule, boolean, clauses, quoted, throws, utf16};
use crate::linking::Origin;

/// Each one adds clauses to the body. A longer format gets the general model line.
const MAX_PIECES: usize = 400;
/// Wider padding is known by its length only.
const MAX_SPACES: usize = 1000;

const OBJECT: &str = "Ljava/lang/Object;";
const STRING: &str = "Ljava/lang/String;";
const LOCALE: &str = "Ljava/util/Locale;";
const FORMATTER: &str = "Ljava/util/Formatter;";
const MISSING: &str = "throws java/util/MissingFormatArgumentException";
const MISMATCH: &str = "throws java/util/FormatFlagsConversionMismatchException";

/// For the helpers in `jprecheck/Formats`.
pub fn helper_rule(name: &str) -> Option<Rule> {
    Some(match name {
        "print" => format,
        "layOut" => numbers::lay_out,
        "isOfTheJdk" => {
            |call| boolean(call.program.class(call.class(0)?).origin == Origin::Library)
        }
        _ => return None,
    })
}

/// A call of a static helper of the model, in the model language.
fn helper(name: &str, parameters: &[&str], result: &str, arguments: &str) -> String {
    format!("call(\"jprecheck/{name}({}){result}\", {arguments})", parameters.concat())
}

/// The clauses so far, and the names of the parameters that they use.
struct Body {
    clauses: Vec<String>,
    /// Where the parts go. Without a `Formatter` they are joined and returned.
    formatter: Option<&'static str>,
    /// The default locale has no name.
    locale: Option<&'static str>,
    values: &'static str,
}

pub fn format(call: &Call) -> Option<Replacement> {
    let (formatter, locale, format, values) = match (call.name(), call.args.len()) {
        ("formatted", _) => (None, None, "this", "a"),
        (_, 2) => (None, None, "a", "b"),
        (_, 3) => (None, Some("a"), "b", "c"),
        _ => (Some("a"), Some("b"), "c", "d"),
    };
    let text = String::from_utf16(call.text(call.args.len() - 2)?).ok()?;
    let pieces = match specifier::read(&text) {
        Ok(pieces) if pieces.len() <= MAX_PIECES => pieces,
        Err(Refusal::Throws(class)) => return throws(&format!("java/util/{class}")),
        _ => return None,
    };
    let mut body = Body { clauses: vec!["let text = \"\"".into()], formatter, locale, values };
    let (mut next, mut last, mut printed) = (0, None, Vec::new());
    for piece in &pieces {
        match piece {
            Piece::Literal("") => {}
            Piece::Literal(text) => body.append(&quoted(&utf16(text))),
            Piece::Specifier(it) if it.conversion == 'n' => body.append("anyString(1..2)"),
            Piece::Specifier(it) if it.conversion == '%' => body.percent(it),
            Piece::Specifier(it) => {
                if !it.has("<") {
                    last = Some(it.index.unwrap_or(next));
                    next += usize::from(it.index.is_none());
                }
                let Some(index) = last else {
                    body.clauses.push(MISSING.into());
                    return clauses(body.clauses.join("; "));
                };
                printed.extend((it.conversion == 's').then_some(index));
                body.convert(it, index);
            }
        }
    }
    if formatter.is_none() {
        body.divert_formattables(format, &printed);
        body.clauses.push("returns text".into());
    }
    clauses(body.clauses.join("; "))
}

impl Body {
    fn append(&mut self, part: &str) {
        self.clauses.push(match self.formatter {
            Some(formatter) => format!(
                "do call(\"java/util/Formatter.emit({FORMATTER}{STRING})V\", {formatter}, {part})"
            ),
            None => format!("let text = concat(text, {part})"),
        });
    }

    /// Only a `Formatter` can print a `Formattable`, so one takes over the whole call.
    fn divert_formattables(&mut self, format: &str, indices: &[usize]) {
        let values = self.values;
        let (locale, is_default) = (self.locale.unwrap_or("null"), self.locale.is_none());
        let diverted = helper(
            "Formats.throughFormatter",
            &["Z", LOCALE, STRING, "[", OBJECT],
            STRING,
            &format!("{is_default}, {locale}, {format}, {values}"),
        );
        let test = |index| {
            format!(
                "returns {diverted} if {values} != null && length({values}) > {index} \
                 && instanceOf(get({values}, {index}), \"java/util/Formattable\")"
            )
        };
        self.clauses.splice(0..0, indices.iter().map(test));
    }

    fn percent(&mut self, specifier: &Specifier) {
        self.bind("\"%\"");
        self.pad(specifier);
        // Older JDKs ignore the width.
        if specifier.width.is_some() {
            self.bind("jdkAtMost(12) && anyBoolean() ? \"%\" : part");
        }
        self.append("part");
    }

    fn bind(&mut self, part: &str) {
        self.clauses.push(format!("let part = {part}"));
    }

    fn convert(&mut self, specifier: &Specifier, index: usize) {
        let values = self.values;
        self.clauses.push(format!("{MISSING} if {values} != null && length({values}) <= {index}"));
        self.clauses.push(format!("let value = {values} == null ? null : get({values}, {index})"));
        match specifier.conversion {
            's' => return self.string(specifier),
            'b' => self.general(specifier, "Formats.truth"),
            'h' => self.general(specifier, "Formats.hash"),
            'c' => self.general(specifier, "Formats.character"),
            _ => self.number_or_time(specifier),
        }
        self.pad(specifier);
        self.append("part");
    }

    fn string(&mut self, specifier: &Specifier) {
        // With a `Formatter`, a `Formattable` prints itself and leaves nothing to add.
        let is_plain = match self.formatter.zip(self.locale) {
            Some((formatter, locale)) => {
                let flags = usize::from(specifier.has("-"))
                    + 2 * usize::from(specifier.is_upper)
                    + 4 * usize::from(specifier.has("#"));
                let [width, precision] =
                    [specifier.width, specifier.precision].map(|it| it.map_or(-1, |it| it as i64));
                self.clauses.push(format!(
                    "let isPlain = !call(\"java/util/Formatter.delegate({FORMATTER}{LOCALE}{OBJECT}\
                     III)Z\", {formatter}, {locale}, value, {flags}, {width}, {precision})"
                ));
                self.clauses.push("let value = isPlain ? value : null".into());
                "isPlain"
            }
            None => "!instanceOf(value, \"java/util/Formattable\")",
        };
        if specifier.has("#") {
            self.clauses.push(format!("{MISMATCH} if {is_plain}"));
        }
        self.general(specifier, "Formats.string");
        self.pad(specifier);
        self.append(if self.formatter.is_some() { "isPlain ? part : \"\"" } else { "part" });
    }

    fn general(&mut self, specifier: &Specifier, converter: &str) {
        self.bind(&helper(converter, &[OBJECT], STRING, "value"));
        // A `toString` may return null.
        if specifier.conversion == 's' {
            match specifier.width.or(specifier.precision).is_some() || specifier.is_upper {
                true => self.clauses.push("nonnull part".into()),
                false => self.bind("part == null ? \"null\" : part"),
            }
        }
        if let Some(most) = specifier.precision {
            self.bind(&format!("substring(part, 0, min({most}, length(part)))"));
        }
        if specifier.is_upper {
            // JDKs differ in whether the locale that was given counts.
            self.bind(&format!("call(\"java/lang/String.toUpperCase(){STRING}\", part)"));
        }
    }

    fn number_or_time(&mut self, specifier: &Specifier) {
        let layout = quoted(&utf16(specifier.text));
        let converter = |name| helper(name, &[OBJECT, STRING], STRING, &format!("value, {layout}"));
        let converted = match specifier.conversion {
            'd' => converter("Formats.decimal"),
            'o' => converter("Formats.octal"),
            'x' => converter("Formats.hexadecimal"),
            'a' => converter("Formats.binaryFloating"),
            't' => {
                let suffix = format!("value, '{}'", specifier.suffix);
                helper("TimeFormats.convert", &[OBJECT, "C"], STRING, &suffix)
            }
            _ => converter("Formats.floating"),
        };
        // Only a `BigInteger` has a sign in these.
        if matches!(specifier.conversion, 'o' | 'x') && specifier.has("+ (") {
            let is_integral = helper("Formats.isIntegral", &[OBJECT], "Z", "value");
            self.clauses.push(format!("{MISMATCH} if {is_integral}"));
        }
        let localized = match specifier.conversion {
            'o' | 'x' | 'a' | 't' => converted,
            _ => {
                let name =
                    if specifier.has(",") { "Formats.regrouped" } else { "Formats.localized" };
                let is_root = self.locale.map_or("false".into(), |locale| {
                    helper("Formats.printsLikeRoot", &[LOCALE], "Z", locale)
                });
                helper(name, &[STRING, "Z"], STRING, &format!("{converted}, {is_root}"))
            }
        };
        let null = if specifier.is_upper { "NULL" } else { "null" };
        let null = &null[..specifier.precision.unwrap_or(4).min(4)];
        self.bind(&format!("value == null ? \"{null}\" : {localized}"));
    }

    fn pad(&mut self, specifier: &Specifier) {
        let Some(width) = specifier.width else { return };
        let spaces = || format!("substring(\"{}\", length(part), {width})", " ".repeat(width));
        let padded = match specifier.has("-") {
            _ if specifier.has("0") || width > MAX_SPACES => format!("anyString({width})"),
            true => format!("concat(part, {})", spaces()),
            false => format!("concat({}, part)", spaces()),
        };
        self.bind(&format!("length(part) >= {width} ? part : {padded}"));
    }
}
