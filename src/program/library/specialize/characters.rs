//! The methods of `Character` on constants beyond ASCII, where all JDKs' versions of Unicode agree.

use super::{Rule, boolean};
use crate::ground::text::has_property;

/// Surrogates and the last two code units, which are no characters at all.
fn is_no_character(point: u32) -> bool {
    matches!(point, 0xD800..=0xDFFF | 0xFFFE | 0xFFFF | 0x110000..)
}

pub fn is_whitespace(point: u32) -> Option<bool> {
    let is_blank = matches!(point, 9..=13 | 28..=32 | 0x1680 | 0x2000..=0x2006 | 0x2008..=0x200A)
        || matches!(point, 0x2028 | 0x2029 | 0x205F | 0x3000);
    // The Mongolian vowel separator is a space only on JDK 8.
    (point != 0x180E).then_some(is_blank)
}

#[derive(Clone, Copy, PartialEq)]
pub enum Case {
    Lower,
    Upper,
}

impl Case {
    /// The mapping of one character to one.
    pub fn of(self, point: u32) -> Option<u32> {
        Some(match (self, point) {
            (Case::Lower, 0x41..=0x5A | 0xC0..=0xD6 | 0xD8..=0xDE | 0x410..=0x42F) => point + 32,
            (Case::Upper, 0x61..=0x7A | 0xE0..=0xF6 | 0xF8..=0xFE | 0x430..=0x44F) => point - 32,
            (Case::Upper, 0xB5) => 0x39C,
            (Case::Upper, 0xFF) => 0x178,
            (Case::Upper, 0x131) => 0x49,
            (Case::Upper, 0x17F) => 0x53,
            (Case::Lower, 0x130) => 0x69,
            (Case::Lower, 0x212A) => 0x6B,
            (_, 0..=0xFF | 0x130 | 0x131 | 0x17F | 0x212A | 0x410..=0x44F) => point,
            _ => return None,
        })
    }

    /// The mapping within a string in the root locale, which may lengthen it.
    pub fn in_text(self, unit: u16) -> Option<Vec<u16>> {
        Some(match (self, unit) {
            (Case::Upper, 0xDF) => vec![0x53, 0x53],
            (Case::Lower, 0x130) => vec![0x69, 0x307],
            _ => vec![self.of(unit.into())?.try_into().ok()?],
        })
    }
}

pub fn rule(name: &str) -> Option<Rule> {
    Some(match name {
        "isWhitespace" => |call| boolean(is_whitespace(call.int(0)? as u32)?),
        "isLetter"
        | "isLetterOrDigit"
        | "isDigit"
        | "isLowerCase"
        | "isUpperCase"
        | "isTitleCase"
        | "isDefined"
        | "isAlphabetic"
        | "isIdeographic"
        | "isSpaceChar"
        | "isJavaIdentifierStart"
        | "isJavaIdentifierPart"
        | "isIdentifierIgnorable" => |call| match call.int(0)? as u32 {
            // The general lines are exact here, and need no tables.
            ..0x80 => None,
            0xD800..=0xDFFF => boolean(call.name() == "isDefined"),
            0xFFFE | 0xFFFF | 0x11_0000.. => boolean(false),
            point => boolean(has_property(&call.name()[2..], point)?),
        },
        "toLowerCase" | "toUpperCase" => |call| {
            let case = if call.name() == "toLowerCase" { Case::Lower } else { Case::Upper };
            let point = call.int(0)? as u32;
            call.integer(if is_no_character(point) { point } else { case.of(point)? }.into())
        },
        _ => return None,
    })
}
