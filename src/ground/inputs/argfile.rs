//! Replaces each `@FILE` on the command line with the words in that file.
//!
//! The syntax is that of `java` and `javac`, so their files serve as they are: `-cp` and `-jar` give
//! inputs, and the main class after a class path gives the entry.

use std::ffi::OsString;
use std::path::Path;

use super::{Failure, read_text};

const CLASS_PATH_OPTIONS: [&str; 3] = ["-cp", "-classpath", "--class-path"];
/// The starts of options on which no proof depends.
const IGNORED_OPTIONS: [&str; 7] = ["-Xmx", "-Xms", "-Xss", "-Xlint", "-g", "-nowarn", "-D"];
/// The starts of system properties that may change what code a JVM loads.
const LOADER_PROPERTIES: [&str; 4] = ["-Djava.", "-Djdk.", "-Dsun.", "-Dloader."];
/// With their values, these say only where javac writes, and for which JDKs.
const OUTPUT_OPTIONS: [&str; 4] = ["-d", "--release", "-source", "-target"];

/// An argument after `--`, or one that is the name of a file with its `@`, stays as it is.
pub fn expand(arguments: impl Iterator<Item = OsString>) -> Result<Vec<OsString>, Failure> {
    let (mut expanded, mut is_literal) = (Vec::<OsString>::new(), false);
    for argument in arguments {
        is_literal |= argument == "--";
        match argument.to_str().and_then(|text| text.strip_prefix('@')).map(Path::new) {
            Some(file) if !is_literal && !Path::new(&argument).exists() => {
                let words = words(&read_text(file)?);
                // For this command, `--class-path` names dependencies.
                let is_ours = expanded.get(1).is_some_and(|command| command == "throws");
                let words = if is_ours { words } else { translate(words) };
                expanded.extend(words.into_iter().map(OsString::from));
            }
            _ => expanded.push(argument),
        }
    }
    Ok(expanded)
}

/// Turns the launcher's words into ours. The program's own arguments are dropped: a proof covers all.
fn translate(words: Vec<String>) -> Vec<String> {
    let (mut ours, mut class_path, mut awaits_class) = (Vec::new(), None, false);
    let mut words = words.into_iter();
    while let Some(word) = words.next() {
        let starts_with_any = |starts: &[&str]| starts.iter().any(|it| word.starts_with(it));
        let attached = word.strip_prefix("--class-path=").map(String::from);
        if attached.is_some() || CLASS_PATH_OPTIONS.contains(&&*word) {
            class_path = attached.or_else(|| words.next());
            awaits_class = true;
        } else if word == "-jar" {
            // A launcher ignores `-cp` then.
            class_path = words.next();
            break;
        } else if word == "-ea" {
            ours.push("--enable-assertions".into());
        } else if word == "-encoding" {
            ours.extend(words.next().map(|name| format!("--encoding={name}")));
        } else if OUTPUT_OPTIONS.contains(&&*word) {
            words.next();
        } else if awaits_class && is_class_name(&word) {
            ours.push(format!("--entry={word}"));
            break;
        } else if !starts_with_any(&IGNORED_OPTIONS) || starts_with_any(&LOADER_PROPERTIES) {
            awaits_class = false;
            ours.push(word);
        }
    }
    class_path.into_iter().chain(ours).collect()
}

fn is_class_name(word: &str) -> bool {
    word.chars().all(|it| it.is_alphanumeric() || "._$".contains(it))
        && !word.ends_with(".java")
        && !Path::new(word).exists()
}

/// White space separates words, and `#` starts a comment. In quotes, a backslash escapes the next
/// character or continues the line. The end of a line closes a quote.
fn words(text: &str) -> Vec<String> {
    let (mut words, mut word, mut quote) = (Vec::new(), None::<String>, None);
    let mut chars = text.chars().peekable();
    while let Some(next) = chars.next() {
        match (next, quote) {
            ('\r' | '\n', _) | (' ' | '\t' | '\x0c', None) => {
                words.extend(word.take());
                quote = None;
            }
            ('#', None) if word.is_none() => {
                while chars.next_if(|it| !matches!(it, '\r' | '\n')).is_some() {}
            }
            ('"' | '\'', None) => quote = Some(next),
            (_, Some(opening)) if next == opening => quote = None,
            ('\\', Some(_)) => match chars.next() {
                Some('\r' | '\n') => while chars.next_if(char::is_ascii_whitespace).is_some() {},
                escaped => word.get_or_insert_default().extend(escaped.map(|it| match it {
                    'n' => '\n',
                    'r' => '\r',
                    't' => '\t',
                    'f' => '\x0c',
                    other => other,
                })),
            },
            _ => word.get_or_insert_default().push(next),
        }
    }
    words.extend(word);
    words
}
