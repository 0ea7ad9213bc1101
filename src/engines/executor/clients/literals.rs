//! Numbers, characters and strings as Java expressions of exactly their type.

use crate::ground::ir::Primitive;

pub fn integer(value: i64, of: Primitive) -> String {
    let class = match of {
        Primitive::Boolean => return (value != 0).to_string(),
        Primitive::Char => return format!("'{}'", escaped(value as u16, '\'')),
        Primitive::Byte => return format!("(byte) {value}"),
        Primitive::Short => return format!("(short) {value}"),
        Primitive::Long => "Long",
        _ => "Integer",
    };
    match of.bounds() {
        Some((least, _)) if value == least => format!("{class}.MIN_VALUE"),
        Some((_, greatest)) if value == greatest => format!("{class}.MAX_VALUE"),
        _ if of == Primitive::Long => format!("{value}L"),
        _ => value.to_string(),
    }
}

pub fn floating(value: f64, of: Primitive) -> String {
    let class = if of == Primitive::Float { "Float" } else { "Double" };
    match value {
        _ if value.is_nan() => format!("{class}.NaN"),
        f64::INFINITY => format!("{class}.POSITIVE_INFINITY"),
        f64::NEG_INFINITY => format!("{class}.NEGATIVE_INFINITY"),
        _ if of == Primitive::Float => format!("{:?}f", value as f32),
        _ => format!("{value:?}"),
    }
}

pub fn string(text: &[u16]) -> String {
    // Some javacs misread an escaped backslash that follows half of a surrogate pair.
    let pieces = text.chunk_by(|&unit, &next| !(0xd800..0xdc00).contains(&unit) || next != 0x5c);
    let escape = |piece: &[u16]| piece.iter().map(|&unit| escaped(unit, '"')).collect();
    match &pieces.map(escape).collect::<Vec<String>>()[..] {
        several @ [_, _, ..] => format!("(\"{}\")", several.join("\" + \"")),
        at_most_one => format!("\"{}\"", at_most_one.concat()),
    }
}

fn escaped(unit: u16, quote: char) -> String {
    match u8::try_from(unit).map(char::from) {
        Ok(special) if special == quote || special == '\\' => format!("\\{special}"),
        Ok(plain @ ' '..='~') => plain.to_string(),
        // JLS 3.3: a Unicode escape of a line break would break the line.
        Ok('\n') => "\\n".into(),
        Ok('\r') => "\\r".into(),
        Ok('\t') => "\\t".into(),
        _ => format!("\\u{unit:04x}"),
    }
}
