//! A violation witness in YAML, format 2.4: a `function_return` waypoint for each value that the run
//! drew, and then the `target`. Each is a segment of its own.

use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::path::{Path, PathBuf};

use itertools::Itertools;
use jprecheck::jvm::{self, Draw, Frame};
use jprecheck::tokenize;
use jprecheck::verdicts::Input;
use serde_json::{Value, json};

use super::{creation_time, hash_of, source_line};
use crate::question::Question;

/// A source file that is at hand, and a line in it.
type Line = (PathBuf, u32);

/// `stack` has the frames of the violation, innermost first.
pub fn render(question: &Question, draws: &[Draw], stack: &[Frame]) -> io::Result<Vec<u8>> {
    let find = |frame: &Frame| -> Option<Line> {
        let (path, line) = source_line(frame)?;
        Some((question.sources.find(&path)?, line))
    };
    let target = stack.iter().find_map(find).ok_or_else(|| {
        io::Error::other(match stack {
            [] => "a YAML witness needs the line of the violation, and the explorer has named none",
            _ => "a YAML witness names lines of the sources, and they are not among the inputs",
        })
    })?;
    // A validator chooses the values of the calls that have no line.
    let draws = draws.iter().filter_map(|it| Some((find(it.caller.as_ref()?)?, &it.value)));
    let mut files = BTreeSet::from_iter(question.sources.files().iter().cloned());
    let (mut waypoints, mut columns) = (Vec::new(), BTreeMap::new());
    for (line, draws) in &draws.chunk_by(|(line, _)| line.clone()) {
        let columns = columns.entry(line.clone()).or_insert_with(|| call_columns(question, &line));
        for (count, (_, value)) in draws.enumerate() {
            let mut location = location(&line);
            // Validators agree on the only call of a line, though not on which column is its own.
            if columns.len() > 1 {
                location["column"] = columns[count % columns.len()].into();
            }
            let constraint = json!({"value": constraint(value), "format": "ext_java_expression"});
            waypoints.push(json!({
                "type": "function_return", "action": "follow",
                "location": location, "constraint": constraint,
            }));
        }
        files.insert(line.0);
    }
    waypoints.push(json!({"type": "target", "action": "follow", "location": location(&target)}));
    files.insert(target.0);
    let segments = waypoints.into_iter().map(|it| json!({"segment": [{"waypoint": it}]}));
    let entry = json!({
        "entry_type": "violation_sequence",
        "metadata": metadata(question, &files)?,
        "content": segments.collect_vec(),
    });
    let options = serde_saphyr::ser_options! { quote_all: true };
    let text = serde_saphyr::to_string_with_options(&vec![entry], options);
    Ok(text.map_err(io::Error::other)?.into_bytes())
}

fn metadata(question: &Question, files: &BTreeSet<PathBuf>) -> io::Result<Value> {
    let hashes = files.iter().map(|file| Ok((name(file), hash_of(file)?)));
    let hashes: BTreeMap<String, String> = hashes.collect::<io::Result<_>>()?;
    Ok(json!({
        "format_version": "2.4",
        "uuid": random_uuid(),
        "creation_time": creation_time(),
        "producer": {"name": "jprecheck", "version": env!("CARGO_PKG_VERSION")},
        "task": {
            "input_files": hashes.keys().collect_vec(),
            "input_file_hashes": hashes,
            "specification": question.formula,
            "language": "Java",
        },
    }))
}

/// Of version 4 (RFC 4122, 4.4).
fn random_uuid() -> String {
    let mut bytes = fastrand::u128(..).to_be_bytes();
    (bytes[6], bytes[8]) = (bytes[6] & 0x0f | 0x40, bytes[8] & 0x3f | 0x80);
    [0..4, 4..6, 6..8, 8..10, 10..16].map(|part| hex::encode(&bytes[part])).join("-")
}

fn name(file: &Path) -> String {
    file.to_string_lossy().into_owned()
}

fn location((file, line): &Line) -> Value {
    json!({"file_name": name(file), "line": line})
}

/// The opening parenthesis of each `nondet*` call that draws a value, counted from 1.
fn call_columns(question: &Question, (file, line): &Line) -> Vec<usize> {
    let text = question.sources.encoding.read_lossy(file).unwrap_or_default();
    let text = text.lines().nth(line.saturating_sub(1) as usize).unwrap_or_default();
    let tokens = tokenize(text).into_iter().map(|token| (token.range.start, &text[token.range]));
    let calls = tokens.tuple_windows().filter(|((_, name), (_, open), (_, close))| {
        name.starts_with("nondet") && (*open, *close) == ("(", ")")
    });
    calls.map(|(_, (open, _), _)| text[..open].chars().count() + 1).collect()
}

/// A Java expression that holds for this result.
fn constraint(value: &Input) -> String {
    let floating = |number: f64, class: &str, literal: String| match number {
        f64::INFINITY => format!("\\result == {class}.POSITIVE_INFINITY"),
        f64::NEG_INFINITY => format!("\\result == {class}.NEGATIVE_INFINITY"),
        _ if number.is_nan() => "\\result != \\result".into(),
        _ => format!("\\result == {literal}"),
    };
    match *value {
        Input::String(ref text) => format!("\\result.equals({})", jvm::string_literal(text)),
        Input::Integer(long) if i32::try_from(long).is_err() => format!("\\result == {long}L"),
        Input::Integer(_) | Input::Boolean(_) => {
            format!("\\result == {}", jvm::java_literal(value))
        }
        Input::Float(bits) => {
            let number = f32::from_bits(bits);
            floating(number.into(), "Float", format!("{number:?}f"))
        }
        Input::Double(bits) => {
            let number = f64::from_bits(bits);
            floating(number, "Double", format!("{number:?}"))
        }
    }
}
