//! The baseline file: a header, then one sorted line for each finding.
//!
//! A line has the command, the method, the kind, `crash` or `doubt`, the digest and the expression.
//! The method and the expression are for the reader of a diff.

use std::collections::BTreeMap;
use std::io::Write;
use std::path::Path;

use itertools::Itertools;

use super::Case;
use crate::ground::inputs::{Failure, read_text};
use crate::reports::{printable, rule};

const HEADER: &str = "# jprecheck baseline, format";
const FORMAT: &str = "1";
const CRASH: &str = "crash";
const DOUBT: &str = "doubt";

#[derive(Default)]
pub struct Baseline {
    lines: Vec<Line>,
}

struct Line {
    text: String,
    command: String,
    is_confirmed: bool,
    digest: String,
}

/// How many lines with each digest, as a crash or not, no finding has taken yet.
pub struct Unused(BTreeMap<(String, bool), usize>);

impl Line {
    fn parse(text: &str) -> Option<Self> {
        let (command, _method, _kind, state, digest) = text.split_whitespace().next_tuple()?;
        let is_digest = digest.len() == 16 && digest.bytes().all(|it| it.is_ascii_hexdigit());
        (is_digest && [CRASH, DOUBT].contains(&state)).then(|| Self {
            text: text.into(),
            command: command.into(),
            is_confirmed: state == CRASH,
            digest: digest.to_ascii_lowercase(),
        })
    }
}

impl Baseline {
    pub fn read(path: &Path) -> Result<Self, Failure> {
        if !path.exists() {
            return Err(Failure::in_file(path, "no such baseline; --write-baseline makes one"));
        }
        Self::parse(path, &read_text(path)?)
    }

    /// What is there already. A file that is no baseline is never written over.
    pub fn to_replace(path: &Path) -> Result<Self, Failure> {
        if !folder_of(path).is_dir() {
            return Err(Failure::in_file(path, "its folder does not exist"));
        }
        let text = if path.exists() { read_text(path)? } else { String::new() };
        if text.trim().is_empty() { Ok(Self::default()) } else { Self::parse(path, &text) }
    }

    fn parse(path: &Path, text: &str) -> Result<Self, Failure> {
        let text = text.replace("\r\n", "\n");
        let lines = || (1..).zip(text.split(['\r', '\n']).map(str::trim));
        match lines().find_map(|(_, line)| line.strip_prefix(HEADER)).map(str::trim) {
            Some(FORMAT) => {}
            Some(other) => {
                let cause =
                    format!("a baseline of format {other}, where this version reads {FORMAT}");
                return Err(Failure::in_file(path, cause + "; delete it, and write it again"));
            }
            None => {
                let cause = format!("not a baseline: it lacks the line `{HEADER} {FORMAT}`");
                return Err(Failure::in_file(path, cause));
            }
        }
        let parse = |(number, line)| {
            let cause =
                "not a line of a baseline; remove it, or delete the file and write it again";
            let fault = || Failure::BadInput(format!("{}:{number}: {cause}", path.display()));
            Line::parse(line).ok_or_else(fault)
        };
        let findings = lines().filter(|(_, line)| !line.is_empty() && !line.starts_with('#'));
        Ok(Self { lines: findings.map(parse).try_collect()? })
    }

    pub fn replace<'a>(&mut self, command: &str, cases: impl Iterator<Item = &'a Case<'a>>) {
        self.lines.retain(|line| line.command != command);
        self.lines.extend(cases.map(|&Case { identity, is_confirmed, .. }| {
            let method = identity.method.replace(char::is_whitespace, "_");
            let (kind, state) = (rule(identity.kind).0, if is_confirmed { CRASH } else { DOUBT });
            let text =
                format!("{command} {method} {kind} {state} {} {}", identity.digest, identity.text);
            let (text, digest) = (printable(text.trim_end()).into(), identity.digest.clone());
            Line { text, command: command.into(), is_confirmed, digest }
        }));
        self.lines.sort_by(|a, b| a.text.cmp(&b.text));
    }

    /// An interrupted run leaves the old file as it was.
    pub fn write(&self, path: &Path) -> Result<(), Failure> {
        let lines = self.lines.iter().map(|line| format!("{}\n", line.text)).join("");
        let target = path.canonicalize().unwrap_or(path.into());
        let write = || -> std::io::Result<()> {
            let ordinary = std::os::unix::fs::PermissionsExt::from_mode(0o666);
            let permissions = target.metadata().map_or(ordinary, |it| it.permissions());
            let mut builder = tempfile::Builder::new();
            let mut file = builder.permissions(permissions).tempfile_in(folder_of(&target))?;
            write!(file, "{HEADER} {FORMAT}\n{lines}")?;
            file.persist(&target).map(drop).map_err(|error| error.error)
        };
        write()
            .map_err(|error| Failure::in_file(path, format!("cannot write it: {}", error.kind())))
    }

    pub fn lines_of(self, command: &str) -> Unused {
        let own = self.lines.into_iter().filter(|line| line.command == command);
        Unused(own.map(|line| (line.digest, line.is_confirmed)).counts().into_iter().collect())
    }
}

impl Unused {
    /// Whether a line covers the case. One that records a crash covers a doubt too.
    pub fn take(&mut self, case: &Case) -> bool {
        [case.is_confirmed, true].into_iter().any(|is_confirmed| {
            let count = self.0.get_mut(&(case.identity.digest.clone(), is_confirmed));
            count.filter(|count| **count > 0).map(|count| *count -= 1).is_some()
        })
    }

    pub fn count(&self) -> usize {
        self.0.values().sum()
    }
}

fn folder_of(file: &Path) -> &Path {
    file.parent().filter(|it| !it.as_os_str().is_empty()).unwrap_or(Path::new("."))
}
