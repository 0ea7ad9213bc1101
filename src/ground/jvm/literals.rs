//! Input values as Java writes and parses them.

use crate::ground::verdicts::Input;

/// A string in quotes, or a number without exponent or suffix, for `parseDouble` and its kin.
pub fn java_literal(input: &Input) -> String {
    match input {
        Input::Boolean(value) => value.to_string(),
        Input::Integer(value) => value.to_string(),
        Input::Float(bits) => f32::from_bits(*bits).to_string().replace("inf", "Infinity"),
        Input::Double(bits) => f64::from_bits(*bits).to_string().replace("inf", "Infinity"),
        Input::String(text) => string_literal(text),
    }
}

pub fn string_literal(text: &[u16]) -> String {
    let escape = |&unit: &u16| match u8::try_from(unit).map(char::from) {
        Ok(special @ ('"' | '\\')) => format!("\\{special}"),
        Ok(plain @ ' '..='~') => plain.to_string(),
        // JLS 3.3: a Unicode escape of a line break would break the line.
        Ok(_) => format!("\\{unit:03o}"),
        Err(_) => format!("\\u{unit:04x}"),
    };
    format!("\"{}\"", text.iter().map(escape).collect::<String>())
}
