//! The report of `throws`: what each method of a library throws, and how much each place matters.
//!
//! `collect` turns an `Answer` into a `Report`, and `javadoc` tells it what the sources document.
//! Once the reports for all choices of classes are merged, `grading` ties the entries to their
//! checks. The four formats and the `junit` tests are made from that alone.

mod collect;
mod faults;
mod grading;
mod html;
mod javadoc;
mod json;
pub mod junit;
mod sarif;
mod text;

use std::collections::BTreeMap;
use std::sync::Arc;

use itertools::Itertools;

use super::Format;
use super::findings::{Finding, Findings, Location, MethodName, Severity};
use crate::ground::classes::descriptor;
use crate::ground::verdicts::{Answer, CheckKind};
use crate::program::spelling::Expression;
use crate::questions::throws::Replayed;

#[derive(Default)]
pub struct Report {
    /// The inputs, as the user named them.
    pub title: String,
    /// The checks in the library's own code, the assumptions and the notes.
    pub findings: Findings,
    /// Sorted by class, name and descriptor.
    methods: Vec<Method>,
    origins: Vec<Origin>,
    expressions: BTreeMap<Location, Expression>,
    /// For each check, the entries at it. The gravest and simplest comes first.
    reaches: Vec<Vec<Reach>>,
    /// Whether the run broke, so that its silence means nothing.
    is_broken: bool,
    /// Whether a longer run may find more.
    is_partial: bool,
}

struct Method {
    /// Its first instruction.
    start: Location,
    declaration: String,
    parameters: Vec<String>,
    requires: Option<Vec<String>>,
    /// Whatever leaves the method is an instance of one's class.
    throws: Vec<Entry>,
    /// How many more places there are, which add no class.
    omitted: usize,
}

/// A place where an exception may first be thrown, with its class. Many methods share one.
struct Origin {
    location: Location,
    kind: CheckKind,
    /// A binary name.
    thrown: String,
    message: String,
    is_deliberate: bool,
    is_in_dependency: bool,
}

/// One way in which one method may throw.
struct Entry {
    /// A position in `Report::origins`.
    origin: usize,
    category: Category,
    call: Option<Box<Call>>,
    /// A call that shows nothing until a JVM confirms it.
    candidate: Option<Box<Call>>,
}

struct Call {
    java: String,
    /// Innermost first.
    stack: Vec<Location>,
    doubt: Option<String>,
    replay: Option<Replayed>,
}

/// An entry, by the positions of its method and of itself.
#[derive(Clone, Copy)]
struct Reach {
    method: usize,
    entry: usize,
    /// The position of the check that it is at.
    check: usize,
}

/// What a maintainer should look at first comes first. The first five have a call.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, serde::Serialize)]
#[serde(rename_all = "snake_case")]
enum Category {
    Accident,
    NullArgument,
    RawType,
    UnusualObject,
    Documented,
    Deliberate,
    Unconfirmed,
}

impl Category {
    fn heading(self) -> &'static str {
        match self {
            Self::Accident => "Confirmed accidents",
            Self::NullArgument => "Failures that need a null",
            Self::RawType => "Failures that need a raw type",
            Self::UnusualObject => "Failures that need an unusual object",
            Self::Documented => "Documented exceptions",
            Self::Deliberate => "Deliberate exceptions",
            Self::Unconfirmed => "Neither proven safe nor confirmed",
        }
    }

    fn label(self) -> &'static str {
        match self {
            Self::Accident => "accident",
            Self::NullArgument => "null argument",
            Self::RawType => "raw type",
            Self::UnusualObject => "unusual object",
            Self::Documented => "documented",
            Self::Deliberate => "deliberate",
            Self::Unconfirmed => "unconfirmed",
        }
    }

    fn severity(self) -> Severity {
        if self == Self::Accident { Severity::Error } else { Severity::Note }
    }
}

/// How many methods are of each sort.
#[derive(Default, serde::Serialize)]
struct Totals {
    methods: usize,
    exception_free: usize,
    /// Those that never throw, or have a call for each class that they may throw.
    settled: usize,
}

impl Report {
    /// The result of a run that had to stop without one.
    pub fn of_limit(message: String) -> Self {
        let findings = Findings { checks: vec![Finding::limit(message)], ..Findings::default() };
        Self { findings, reaches: vec![Vec::new()], is_broken: true, ..Self::default() }
    }

    pub fn has_methods(&self) -> bool {
        !self.methods.is_empty()
    }

    pub fn render(&self, format: Format) -> String {
        match format {
            Format::Text => text::render(self),
            Format::Json => json::render(self),
            Format::Sarif => sarif::render(self),
            Format::Html => html::render(self),
        }
    }

    pub fn has_error(&self) -> bool {
        let mut checks = self.findings.checks.iter().enumerate();
        checks.any(|(position, check)| check.counts() && self.severity(position) == Severity::Error)
    }

    fn entry(&self, reach: Reach) -> &Entry {
        &self.methods[reach.method].throws[reach.entry]
    }

    fn origin(&self, entry: &Entry) -> &Origin {
        &self.origins[entry.origin]
    }

    /// The gravest entry at the check in this position.
    fn worst(&self, check: usize) -> Option<&Entry> {
        self.reaches[check].first().map(|&reach| self.entry(reach))
    }

    /// Whether a call shows the check to fail, though the library does not mean it to.
    fn is_finding(&self, check: usize) -> bool {
        self.worst(check).is_some_and(|entry| entry.category < Category::Documented)
    }

    fn severity(&self, check: usize) -> Severity {
        let finding = &self.findings.checks[check];
        match self.worst(check) {
            Some(entry) => entry.category.severity(),
            None if finding.can_fail == Answer::Unsat => Severity::Pass,
            None if finding.location.is_nowhere() && self.is_broken => Severity::Error,
            None if finding.location.is_nowhere() => Severity::Warning,
            None => Severity::Note,
        }
    }

    /// Why the run as a whole fell short.
    fn limits(&self) -> impl Iterator<Item = (Severity, &str)> {
        let checks = self.findings.checks.iter().enumerate();
        let whole = checks.filter(|(_, check)| check.location.is_nowhere());
        whole.map(|(position, check)| (self.severity(position), &*check.message))
    }

    fn totals(&self) -> Totals {
        let is_settled = |method: &&Method| {
            let (confirmed, others): (Vec<_>, Vec<_>) =
                method.throws.iter().partition(|entry| entry.call.is_some());
            let is_shown = |class| confirmed.iter().any(|it| self.origin(it).thrown == class);
            others.iter().all(|entry| is_shown(&*self.origin(entry).thrown))
        };
        Totals {
            methods: self.methods.len(),
            exception_free: self.methods.iter().filter(|it| it.throws.is_empty()).count(),
            settled: self.methods.iter().filter(is_settled).count(),
        }
    }

    /// One entry for each line and class, the gravest first. A reader sees no finer place.
    fn distinct<'a>(&'a self, method: &'a Method) -> impl Iterator<Item = &'a Entry> {
        method.throws.iter().unique_by(|entry| {
            let Origin { location, thrown, .. } = self.origin(entry);
            let MethodName { class, name, .. } = &*location.method;
            (class, name, location.line.ok_or(location.provenance), thrown)
        })
    }
}

impl Totals {
    fn sentence(&self) -> String {
        format!(
            "{}: {} proven never to throw, {} with a call for each exception, {} not settled",
            super::counted(self.methods, "public method"),
            self.exception_free,
            self.settled - self.exception_free,
            self.methods - self.settled,
        )
    }
}

impl Method {
    fn name(&self) -> &Arc<MethodName> {
        &self.start.method
    }

    /// Such as `Text.Part.cut(String, int)`.
    fn title(&self) -> String {
        let MethodName { class, name, descriptor, .. } = &**self.name();
        let parameters = descriptor::parameters(descriptor).map(descriptor::source_name);
        let parameters = parameters.map(|it| simple_name(&it)).join(", ");
        match &**name {
            "<init>" => format!("new {}({parameters})", simple_name(class)),
            _ => format!("{}.{name}({parameters})", simple_name(class)),
        }
    }

    /// The conditions as one Java expression, where the method needs any.
    fn precondition(&self) -> Option<String> {
        let conditions = self.requires.as_ref().filter(|it| !it.is_empty())?;
        let is_loose = |it: &str| conditions.len() > 1 && (it.contains("||") || it.contains('?'));
        let operand = |it: &String| if is_loose(it) { format!("({it})") } else { it.clone() };
        Some(conditions.iter().map(operand).join(" && "))
    }
}

impl Entry {
    /// The gravest and simplest is least.
    fn rank(&self) -> impl Ord + use<> {
        let size = |call: &Call| (call.java.lines().count(), call.java.len());
        (
            self.category,
            self.call.is_none(),
            self.call.as_deref().map(size),
            self.candidate.is_none(),
        )
    }
}

/// A class without its package.
fn simple_name(binary: &str) -> String {
    binary.rsplit('.').next().unwrap_or(binary).replace('$', ".")
}
