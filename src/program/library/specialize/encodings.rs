//! Charset names and URL encoding on constants.

use super::{Call, Replacement, Rule, array_of, ascii, clauses, string, throws};

/// Each byte adds a store to the body.
const MAX_BYTES: usize = 256;

/// The charsets that every JDK has and that keep ASCII as it is.
const ASCII_SUPERSETS: [&str; 5] = ["UTF-8", "UTF8", "ISO-8859-1", "US-ASCII", "ASCII"];

pub fn rule(class: &str, name: &str) -> Option<Rule> {
    Some(match (class, name) {
        ("jprecheck/Text", "requireCharset") => {
            |call| keeps_ascii(call, 0).then(|| clauses("returns"))?
        }
        ("java/lang/String", "getBytes") => |call| {
            let text = plain_text(call).filter(|text| text.len() <= MAX_BYTES)?;
            clauses(array_of("[B", text.bytes().map(|byte| byte.to_string())))
        },
        ("java/net/URLEncoder", "encode") => encode,
        ("java/net/URLDecoder", "decode") => decode,
        _ => return None,
    })
}

fn keeps_ascii(call: &Call, index: usize) -> bool {
    let name = call.text(index).and_then(ascii);
    name.is_some_and(|name| ASCII_SUPERSETS.contains(&name.to_ascii_uppercase().as_str()))
}

/// The first argument, if it is ASCII and the second names a charset that keeps it.
fn plain_text(call: &Call) -> Option<String> {
    ascii(call.text(0)?).filter(|_| keeps_ascii(call, 1))
}

fn encode(call: &Call) -> Option<Replacement> {
    let encoded = |byte: u8| match byte {
        b' ' => "+".into(),
        _ if byte.is_ascii_alphanumeric() || b".-*_".contains(&byte) => {
            char::from(byte).to_string()
        }
        _ => format!("%{byte:02X}"),
    };
    string(&plain_text(call)?.bytes().map(encoded).collect::<String>())
}

fn decode(call: &Call) -> Option<Replacement> {
    let text = plain_text(call)?.replace('+', " ");
    let mut parts = text.split('%');
    let mut decoded = parts.next()?.to_owned();
    for part in parts {
        // Older JDKs accept a sign among the two digits.
        if part.chars().take(2).any(|sign| " -".contains(sign)) {
            return None;
        }
        let Some(byte) = part.get(..2).and_then(|digits| u8::from_str_radix(digits, 16).ok())
        else {
            return throws("IllegalArgumentException");
        };
        decoded.push(Some(char::from(byte)).filter(char::is_ascii)?);
        decoded += &part[2..];
    }
    string(&decoded)
}
