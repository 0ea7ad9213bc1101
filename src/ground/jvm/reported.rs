//! Reads the inputs of a violation from a JSON report. A Java string may hold a lone surrogate,
//! which JSON can write but a Rust string cannot hold, so strings are decoded here.

use serde::Deserialize;
use serde_json::value::RawValue;

use super::request::units;
use super::{Feed, Surroundings};
use crate::ground::surroundings::Choice;
use crate::ground::verdicts::Input;

#[derive(Debug, Deserialize)]
pub struct ReportedViolation {
    pub line: Option<u32>,
    pub thrown: Option<String>,
    pub assertions_enabled: Option<bool>,
    #[serde(default)]
    args: Vec<Box<RawValue>>,
    inputs: Vec<Box<RawValue>>,
    #[serde(default)]
    choices: Vec<Choice>,
}

impl ReportedViolation {
    /// Of the surroundings it has only the choices.
    pub fn feed(&self) -> Feed {
        let args = self.args.iter().map(|arg| text(arg)).collect();
        let inputs = self.inputs.iter().map(|input| Input::String(text(input))).collect();
        let choices = self.choices.clone();
        Feed::Given { args, inputs }.within(&Surroundings { choices, ..Surroundings::default() })
    }
}

/// The content of a string, or any other value as it is written. RFC 8259, section 7.
fn text(value: &RawValue) -> Vec<u16> {
    let json = value.get();
    let Some(mut rest) = json.strip_prefix('"').and_then(|json| json.strip_suffix('"')) else {
        return units(json);
    };
    let mut text = Vec::new();
    // A `RawValue` is valid JSON, so every escape is complete.
    while let Some((plain, escaped)) = rest.split_once('\\') {
        let escape;
        (escape, rest) = escaped.split_at(if escaped.starts_with('u') { 5 } else { 1 });
        text.extend(units(plain));
        text.extend(match escape.strip_prefix('u') {
            Some(hex) => u16::from_str_radix(hex, 16).ok(),
            None => serde_json::from_str::<char>(&format!("\"\\{escape}\"")).ok().map(|c| c as u16),
        });
    }
    [text, units(rest)].concat()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lone_surrogates_and_all_digits_survive() {
        let json = r#"{"args": ["\ud83dé\\u\n\""], "inputs": [3.6140563467931753e-9]}"#;
        let args = vec![[vec![0xd83d], units("é\\u\n\"")].concat()];
        let inputs = vec![Input::String(units("3.6140563467931753e-9"))];
        let violation: ReportedViolation = serde_json::from_str(json).unwrap();
        assert_eq!(violation.feed(), Feed::Given { args, inputs });
    }
}
