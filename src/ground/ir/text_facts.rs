//! The operations by which the models of strings tell the abstract interpreter what they know, and
//! ask.
//!
//! They are advice. The last operand of each is an answer that is sound by itself, and every other
//! engine just takes that. A *regex* is a program's pattern. A *shape* is a pattern of the model's
//! own, in which a class or a dot stands for one code unit.

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum TextFact {
    /// `(text, regex, mode, any) -> boolean`: whether a search from the start succeeds.
    Matches,
    /// `(text, part, any) -> int`: where the part, which is not empty, first occurs, or -1.
    FirstIndex,
    LastIndex,
    /// `(text, shape, false) -> boolean`: whether the text is known to have the shape.
    IsKnown,
    /// `(text, radix, false) -> boolean`: whether it is known to be digits after an optional sign.
    IsInteger,
    /// `(text, radix, false) -> boolean`: whether `Value` knows what it parses to.
    HasValue,
    /// `(text, radix, any) -> long`
    Value,
    /// `(token, index, value) -> value`: the value that was first given with this token and index.
    SameAsBefore,

    /// `(text, shape)`: it has this shape.
    Shape,
    /// `(text, regex, group)`: the group has captured it.
    Capture,
    /// `(part, whole, shape, shape)`: the whole is the part with texts of these shapes around it.
    Part,
    /// `(result, text, regex, new)`: the result is the text with `new` in place of each match.
    Replaced,
    /// `(text, affix, is suffix, holds)`: the answer of `startsWith` or `endsWith`.
    Affix,
    /// `(text, part, index)`: the part occurs there.
    Occurrence,
    /// `(text, regex, limit, count)`: `split` has made so many pieces.
    PieceCount,
    /// `(piece, text, regex, limit, index)`: `split` has made it. An index of -1 stands for any.
    Piece,
    /// `(text, radix, value)`: it parses to this value. Radix 0 is for floating point.
    Parsed,
    /// `(text, value)`: it is the value in decimal.
    Printed,
    /// `(character)`: `Character.isDigit` accepts it.
    Digit,
    /// `(text)`: if it is one of a few words, each is worth a case of its own.
    Spell,
}

impl TextFact {
    /// The function of model lines with this name, and its descriptor with `S` for a string.
    pub fn named(name: &str) -> Option<(Self, &'static str)> {
        Some(match name {
            "matches" => (Self::Matches, "(SSIZ)Z"),
            "firstIndex" => (Self::FirstIndex, "(SSI)I"),
            "lastIndex" => (Self::LastIndex, "(SSI)I"),
            "isKnown" => (Self::IsKnown, "(SSZ)Z"),
            "isInteger" => (Self::IsInteger, "(SIZ)Z"),
            "hasValue" => (Self::HasValue, "(SIZ)Z"),
            "knownValue" => (Self::Value, "(SIJ)J"),
            "sameAsBefore" => (Self::SameAsBefore, "(JIS)S"),
            "noteShape" => (Self::Shape, "(SS)V"),
            "noteCapture" => (Self::Capture, "(SSI)V"),
            "notePart" => (Self::Part, "(SSSS)V"),
            "noteReplaced" => (Self::Replaced, "(SSSS)V"),
            "noteAffix" => (Self::Affix, "(SSZZ)V"),
            "noteOccurrence" => (Self::Occurrence, "(SSI)V"),
            "notePieceCount" => (Self::PieceCount, "(SSII)V"),
            "notePiece" => (Self::Piece, "(SSSII)V"),
            "noteParsed" => (Self::Parsed, "(SIJ)V"),
            "notePrinted" => (Self::Printed, "(SJ)V"),
            "noteDigit" => (Self::Digit, "(I)V"),
            "spell" => (Self::Spell, "(S)V"),
            _ => return None,
        })
    }

    /// Whether the interpreter may go on with several states.
    pub fn tells_cases_apart(self) -> bool {
        matches!(self, Self::Matches | Self::FirstIndex | Self::LastIndex | Self::Spell)
    }
}
