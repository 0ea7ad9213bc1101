//! Patterns are compared with real JDKs, and languages with the strings that they stand for.

mod languages;
mod real_jdks;

fn units(text: &str) -> Vec<u16> {
    text.encode_utf16().collect()
}
