//! The classes that `\p{...}` names.
//!
//! JDK 8 has Unicode 6.2, and each later one a newer version. So a character that has been added or
//! changed since then may or may not be in any class that Unicode defines.

use std::sync::{Arc, LazyLock};

use parking_lot::Mutex;
use regex_syntax::hir::{self, HirKind};
use rustc_hash::FxHashMap;

use super::char_set::{CharSet, Class, SURROGATES};

/// The characters on which two JDKs differ in one of the classes below.
const CHANGED: &str = r"(?x)[\u0363-\u036F \u0589 \u0953\u0954 \u0F82\u0F83 \u1063-\u106D
    \u1087-\u109B \u10D0-\u10FF \u135F \u13A0-\u13F4 \u166D \u1734 \u180E \u1885\u1886 \u19B0-\u19C9
    \u1A1B \u1BAC\u1BAD \u1C36 \u1CF2\u1CF3 \u1DD3-\u1DE6 \u2308-\u230B \uA802 \uA80B \uA92E \uA9BD
    \uA9CF \uAA7B \uFD3E\uFD3F \uFDFD \x{11080}\x{11081} \x{16F8F}-\x{16F92} \x{1F130}-\x{1F189}
    \p{Noncharacter_Code_Point} \P{age=6.2}]";
/// These digits have only changed their script.
const ARABIC_DIGITS: &str = "\u{660}\u{669}";

const CATEGORIES: &str = "L Lu Ll Lt Lm Lo M Mn Me Mc N Nd Nl No Z Zs Zl Zp C Cc Cf Co Cn P Pd Ps \
    Pe Pc Po Pi Pf S Sm Sc Sk So LC";
const SCRIPTS: &str = "LATIN GREEK CYRILLIC ARMENIAN HEBREW ARABIC DEVANAGARI BENGALI TAMIL THAI \
    GEORGIAN HANGUL HIRAGANA KATAKANA HAN COMMON";

const BLOCKS: [(&str, u32, u32); 14] = [
    ("BASIC LATIN", 0, 0x7F),
    ("LATIN-1 SUPPLEMENT", 0x80, 0xFF),
    ("LATIN EXTENDED-A", 0x100, 0x17F),
    ("COMBINING DIACRITICAL MARKS", 0x300, 0x36F),
    ("GREEK", 0x370, 0x3FF),
    ("CYRILLIC", 0x400, 0x4FF),
    ("HEBREW", 0x590, 0x5FF),
    ("ARABIC", 0x600, 0x6FF),
    ("THAI", 0xE00, 0xE7F),
    ("GENERAL PUNCTUATION", 0x2000, 0x206F),
    ("HIRAGANA", 0x3040, 0x309F),
    ("KATAKANA", 0x30A0, 0x30FF),
    ("CJK UNIFIED IDEOGRAPHS", 0x4E00, 0x9FFF),
    ("HANGUL SYLLABLES", 0xAC00, 0xD7AF),
];

/// A POSIX name, its ranges in ASCII, and its class under `UNICODE_CHARACTER_CLASS`.
const POSIX: [(&str, &str, &str); 12] = [
    ("Lower", "az", r"\p{Lowercase}"),
    ("Upper", "AZ", r"\p{Uppercase}"),
    ("Alpha", "azAZ", r"\p{Alphabetic}"),
    ("Digit", "09", r"\p{Nd}"),
    ("Alnum", "azAZ09", r"[\p{Alphabetic}\p{Nd}]"),
    ("Punct", "!/:@[`{~", r"\p{P}"),
    ("Graph", "!~", r"[^\p{Z}\p{Cc}\p{Cn}]"),
    ("Print", " ~", r"[^\p{Zl}\p{Zp}\p{Cc}\p{Cn}]"),
    ("Blank", "  \t\t", r"[\p{Zs}\t]"),
    ("Cntrl", "\0\x1f\x7f\x7f", r"\p{Cc}"),
    ("XDigit", "09afAF", r"[\p{Nd}\p{Hex_Digit}]"),
    ("Space", "\t\r  ", r"\p{White_Space}"),
];

/// What may follow `Is`, in any case.
const BINARY: [(&str, &str); 13] = [
    ("ALPHABETIC", r"\p{Alphabetic}"),
    ("IDEOGRAPHIC", r"\p{Ideographic}"),
    ("LETTER", r"\p{L}"),
    ("LOWERCASE", r"\p{Lowercase}"),
    ("UPPERCASE", r"\p{Uppercase}"),
    ("TITLECASE", r"\p{Lt}"),
    ("PUNCTUATION", r"\p{P}"),
    ("CONTROL", r"\p{Cc}"),
    ("WHITE_SPACE", r"\p{White_Space}"),
    ("WHITESPACE", r"\p{White_Space}"),
    ("DIGIT", r"\p{Nd}"),
    ("HEX_DIGIT", r"[\p{Nd}\p{Hex_Digit}]"),
    ("WORD", r"[\p{Alphabetic}\p{M}\p{Nd}\p{Pc}\x{200C}\x{200D}]"),
];

/// What follows `java` in a class, and `is` in a method of `Character`.
const OF_CHARACTER: [(&str, &str); 15] = [
    ("LowerCase", r"\p{Lowercase}"),
    ("UpperCase", r"\p{Uppercase}"),
    ("TitleCase", r"\p{Lt}"),
    ("Alphabetic", r"\p{Alphabetic}"),
    ("Ideographic", r"\p{Ideographic}"),
    ("Digit", r"\p{Nd}"),
    ("Defined", r"\P{Cn}"),
    ("Letter", r"\p{L}"),
    ("LetterOrDigit", r"[\p{L}\p{Nd}]"),
    ("SpaceChar", r"\p{Z}"),
    ("Whitespace", r"[\p{Z}\t-\r\x1C-\x1F--\xA0\x{2007}\x{202F}]"),
    ("ISOControl", r"\p{Cc}"),
    ("IdentifierIgnorable", r"[\p{Cf}\x00-\x08\x0E-\x1B\x7F-\x9F]"),
    ("JavaIdentifierStart", r"[\p{L}\p{Nl}\p{Sc}\p{Pc}]"),
    (
        "JavaIdentifierPart",
        r"[\p{L}\p{Nl}\p{Sc}\p{Pc}\p{Nd}\p{Mc}\p{Mn}\p{Cf}\x00-\x08\x0E-\x1B\x7F-\x9F]",
    ),
];

/// The members of a class in the syntax of `regex-syntax`.
fn members(class: &str) -> CharSet {
    match regex_syntax::parse(class).expect("our own class is valid").into_kind() {
        HirKind::Class(hir::Class::Unicode(class)) => {
            class.iter().map(|it| (it.start().into(), it.end().into())).collect()
        }
        HirKind::Literal(only) => {
            String::from_utf8_lossy(&only.0).chars().map(|it| (it.into(), it.into())).collect()
        }
        other => unreachable!("{other:?} is no class"),
    }
}

fn defined_as(definition: &str) -> Arc<Class> {
    static DISPUTED: LazyLock<CharSet> =
        LazyLock::new(|| members(CHANGED).union(&CharSet::range(SURROGATES)));
    static KNOWN: LazyLock<Mutex<FxHashMap<String, Arc<Class>>>> = LazyLock::new(Mutex::default);
    let make = || Arc::new(Class::from(members(definition)).unsure_of(&DISPUTED));
    Arc::clone(KNOWN.lock().entry(definition.into()).or_insert_with(make))
}

fn look_up(table: &[(&str, &str)], name: &str) -> Option<Arc<Class>> {
    table.iter().find(|row| row.0 == name).map(|row| defined_as(row.1))
}

fn category(name: &str) -> Option<Arc<Class>> {
    CATEGORIES.split(' ').any(|it| it == name).then(|| defined_as(&format!(r"\p{{gc={name}}}")))
}

fn script(name: &str) -> Option<Arc<Class>> {
    let is_known = SCRIPTS.split(' ').any(|it| it.eq_ignore_ascii_case(name));
    let class = is_known.then(|| defined_as(&format!(r"\p{{sc={name}}}")))?;
    Some(Arc::new(class.unsure_of(&CharSet::spans(ARABIC_DIGITS))))
}

fn block(name: &str) -> Option<Arc<Class>> {
    let is_named = |full: &str| {
        let constant = full.replace([' ', '-'], "_");
        [full, &full.replace(' ', ""), &constant].iter().any(|it| it.eq_ignore_ascii_case(name))
    };
    let &(_, first, last) = BLOCKS.iter().find(|row| is_named(row.0))?;
    Some(Arc::new(CharSet::range(first..=last).into()))
}

/// `None` for a name that is unknown here, which some JDK may still accept.
pub(super) fn property(name: &str, is_unicode: bool) -> Option<Arc<Class>> {
    let plain = |ends| Some(Arc::new(CharSet::spans(ends).into()));
    if let Some(&(_, ascii, wider)) = POSIX.iter().find(|row| row.0 == name) {
        return if is_unicode { Some(defined_as(wider)) } else { plain(ascii) };
    }
    match name.split_once('=') {
        Some(("sc" | "script", name)) => script(name),
        Some(("blk" | "block", name)) => block(name),
        Some(("gc" | "general_category", name)) => category(name),
        _ if name == "ASCII" => plain("\0\x7f"),
        _ => match (name.strip_prefix("In"), name.strip_prefix("Is"), name.strip_prefix("java")) {
            (Some(name), ..) => block(name),
            (_, Some(name), _) => look_up(&BINARY, &name.to_ascii_uppercase())
                .or_else(|| category(name))
                .or_else(|| script(name)),
            (.., Some(name)) => look_up(&OF_CHARACTER, name),
            _ => category(name),
        },
    }
}

/// What `Character.isNAME` answers, if every JDK agrees.
pub fn has_property(name: &str, point: u32) -> Option<bool> {
    look_up(&OF_CHARACTER, name)?.contains(point)
}

#[cfg(test)]
pub(super) fn all_names() -> Vec<String> {
    let spelled = |prefix: &str, name: &str| format!(r"\p{{{prefix}{name}}}");
    let posix = POSIX.iter().map(|row| spelled("", row.0));
    let blocks = BLOCKS.iter().flat_map(|row| {
        [row.0.into(), row.0.replace(' ', ""), row.0.replace([' ', '-'], "_")]
            .map(|name: String| spelled("In", &name))
    });
    (posix.flat_map(|it| [format!("(?U){it}"), it]))
        .chain(CATEGORIES.split(' ').map(|it| spelled("", it)))
        .chain(SCRIPTS.split(' ').chain(BINARY.map(|row| row.0)).map(|it| spelled("Is", it)))
        .chain(OF_CHARACTER.iter().map(|row| spelled("java", row.0)))
        .chain(blocks)
        .collect()
}
