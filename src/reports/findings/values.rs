//! The inputs of a counterexample as JSON text, which all reports show.

use crate::ground::verdicts::Input;

/// A Java string may hold lone surrogates, which a Rust string cannot, so all but printable ASCII
/// is escaped.
pub fn string_json(units: &[u16]) -> String {
    let escape = |&unit: &u16| match u8::try_from(unit) {
        Ok(byte @ (b'"' | b'\\')) => format!("\\{}", byte as char),
        Ok(byte @ b' '..=b'~') => (byte as char).to_string(),
        _ => format!("\\u{unit:04x}"),
    };
    format!("\"{}\"", units.iter().map(escape).collect::<String>())
}

/// As `string_json`, but a Java literal, in which a line break cannot be a Unicode escape.
pub fn java_string(units: &[u16]) -> String {
    let escape = |&unit: &u16| match unit {
        0x0a => "\\n".into(),
        0x0d => "\\r".into(),
        0x09 => "\\t".into(),
        _ => {
            let quoted = string_json(&[unit]);
            quoted[1..quoted.len() - 1].to_owned()
        }
    };
    format!("\"{}\"", units.iter().map(escape).collect::<String>())
}

pub fn input_json(input: &Input) -> String {
    match input {
        Input::Boolean(value) => value.to_string(),
        Input::Integer(value) => value.to_string(),
        Input::Float(bits) => {
            // Readers parse a double and narrow it, which can round the shortest form differently.
            let value = f32::from_bits(*bits);
            let shortest =
                value.to_string().parse().ok().filter(|&wide: &f64| wide as f32 == value);
            double_json(shortest.unwrap_or(value.into()))
        }
        Input::Double(bits) => double_json(f64::from_bits(*bits)),
        Input::String(units) => string_json(units),
    }
}

fn double_json(value: f64) -> String {
    match value {
        f64::INFINITY => "\"Infinity\"".into(),
        f64::NEG_INFINITY => "\"-Infinity\"".into(),
        _ if value.is_nan() => "\"NaN\"".into(),
        _ if value == 0.0 && value.is_sign_negative() => "\"-0.0\"".into(),
        _ => format!("{value:?}"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn values_that_json_lacks_are_strings() {
        let doubles = [f64::NAN, f64::NEG_INFINITY, -0.0, 0.0, 1e300];
        let texts = doubles.map(|value| input_json(&Input::Double(value.to_bits())));
        assert_eq!(texts, ["\"NaN\"", "\"-Infinity\"", "\"-0.0\"", "0.0", "1e300"]);
        assert_eq!(input_json(&Input::Float(0.1f32.to_bits())), "0.1");
    }

    #[test]
    fn strings_keep_every_code_unit() {
        assert_eq!(string_json(&[0x61, 0x22, 0x1b, 0xd800]), r#""a\"\u001b\ud800""#);
    }
}
