//! Comments of the form `// jprecheck: ignore KIND: REASON`, on or above the line of a finding.

use std::collections::BTreeMap;
use std::path::PathBuf;

use itertools::Itertools;

use super::{Case, Coverage};
use crate::ground::inputs::SourceIndex;
use crate::ground::location::Location;
use crate::ground::verdicts::CheckKind;
use crate::reports::source::{Comment, SourceFile};
use crate::reports::{TOOL, rule};

/// A limit or a temporal formula belongs to no line.
const KINDS: [CheckKind; 11] = [
    CheckKind::Assert,
    CheckKind::Null,
    CheckKind::ArrayIndex,
    CheckKind::ArraySize,
    CheckKind::ArrayStore,
    CheckKind::Divisor,
    CheckKind::Cast,
    CheckKind::Monitor,
    CheckKind::Throw,
    CheckKind::Library,
    CheckKind::OpenWorld,
];

struct Suppression {
    line: u32,
    about: u32,
    /// Its kind and reason, or what is wrong with it.
    content: Result<(CheckKind, Box<str>), String>,
    is_used: bool,
}

pub struct Suppressions<'a> {
    index: &'a SourceIndex,
    /// By the paths that class files give.
    found: BTreeMap<&'a str, Option<PathBuf>>,
    files: BTreeMap<PathBuf, Vec<Suppression>>,
}

impl<'a> Suppressions<'a> {
    pub fn new(index: &'a SourceIndex) -> Self {
        Self { index, found: BTreeMap::new(), files: BTreeMap::new() }
    }

    fn in_file(&mut self, path: PathBuf) -> &mut [Suppression] {
        self.files.entry(path).or_insert_with_key(|path| {
            let file = SourceFile::read(self.index, path, TOOL);
            file.iter().flat_map(SourceFile::comments).flat_map(|it| parse(&it)).collect()
        })
    }

    fn around(&mut self, location: &'a Location) -> &mut [Suppression] {
        let name = &*location.method.path;
        let path = self.found.entry(name).or_insert_with(|| self.index.find(name)).clone();
        path.map(|path| self.in_file(path)).unwrap_or_default()
    }

    pub fn reason_for(&mut self, case: &Case<'a>) -> Option<Box<str>> {
        let line = case.location.line?;
        self.around(case.location).iter_mut().filter(|it| it.about == line).find_map(|comment| {
            let (_, reason) =
                comment.content.as_ref().ok().filter(|it| it.0 == case.identity.kind)?;
            comment.is_used = true;
            Some(reason.clone())
        })
    }

    /// One sentence for each comment that is ill-formed, or that no finding has needed.
    pub fn complaints(mut self, coverage: &Coverage<'a>) -> Vec<String> {
        for location in &coverage.analysed {
            self.around(location);
        }
        for path in self.index.files() {
            self.in_file(path.clone());
        }
        let comments =
            self.files.iter().flat_map(|(path, all)| all.iter().map(move |it| (path, it)));
        let complaint = |(path, comment): (&PathBuf, &Suppression)| {
            let place = format!("{}:{}", path.display(), comment.line);
            match &comment.content {
                Err(fault) => Some(format!("the comment at {place} suppresses nothing: {fault}")),
                Ok((kind, _)) if !comment.is_used && (coverage.is_settled)(*kind) => Some(format!(
                    "the suppression at {place} is stale: this run has no `{}` finding on line {}",
                    rule(*kind).0,
                    comment.about
                )),
                Ok(_) => None,
            }
        };
        comments.filter_map(complaint).collect()
    }
}

/// One for each kind that the comment names.
fn parse(comment: &Comment) -> Vec<Suppression> {
    let order = comment.text.strip_prefix(TOOL).and_then(|it| it.trim_start().strip_prefix(':'));
    let Some(order) = order.and_then(|it| it.trim_start().strip_prefix("ignore")) else {
        return Vec::new();
    };
    let (kinds, reason) = order.split_once(':').unwrap_or((order, ""));
    let content = |name: &str| match KINDS.into_iter().find(|&kind| rule(kind).0 == name.trim()) {
        _ if reason.trim().is_empty() => Err(format!("write `{TOOL}: ignore KIND: REASON`")),
        Some(kind) => Ok((kind, reason.trim().into())),
        None => {
            let names = KINDS.map(|kind| rule(kind).0).join(", ");
            Err(format!("`{}` is none of the kinds {names}", name.trim()))
        }
    };
    let (line, about) = (comment.line, comment.about);
    let contents = kinds.split(',').map(content).dedup();
    contents.map(|content| Suppression { line, about, content, is_used: false }).collect()
}
