//! The report of `throws` for terminals: each accident in full, and the rest folded.

use annotate_snippets::{Group, Level, Origin, Renderer};
use anstyle::Style;
use itertools::Itertools;

use super::faults::Fault;
use super::{Category, Entry, Method, Report, simple_name};
use crate::reports::findings::Severity;
use crate::reports::source::Sources;
use crate::reports::text::excerpt;
use crate::reports::{counted, printable, rule};

/// Past these, the rest is counted and not shown, unless all checks are asked for.
const SHOWN_LINES: usize = 4;
const SHOWN_CALLERS: usize = 4;
const SHOWN_ENTRIES: usize = 6;
/// With more methods than this, what each throws is left to the other formats.
const SHOWN_METHODS: usize = 20;

const BOLD: Style = Style::new().bold();

pub fn render(report: &Report) -> String {
    let page = Page { report, sources: Sources::new(&report.findings.sources) };
    let faults = report.faults();
    let mut paragraphs = Vec::new();
    for (severity, message) in report.limits() {
        let level = if severity == Severity::Error { Level::ERROR } else { Level::WARNING };
        let title = level.primary_title(printable(message)).id("limit");
        paragraphs.push(Renderer::styled().render(&[Group::with_title(title)]));
    }
    for alike in faults.chunk_by(|a, b| a.category == b.category) {
        match alike[0].category {
            Category::Accident => paragraphs.extend(alike.iter().map(|it| page.accident(it))),
            category => paragraphs.push(page.folded(category, alike)),
        }
    }
    if report.methods.len() <= page.shown(SHOWN_METHODS) {
        let classes = report.methods.chunk_by(|a, b| a.name().class == b.name().class);
        paragraphs.extend(classes.map(|methods| page.class(methods)));
    }
    paragraphs.push(page.closing(&faults));
    paragraphs.join("\n\n") + "\n"
}

struct Page<'a> {
    report: &'a Report,
    sources: Sources<'a>,
}

impl Page<'_> {
    fn shown(&self, limit: usize) -> usize {
        if self.report.findings.policy.all_checks { usize::MAX } else { limit }
    }

    fn thrown(&self, entry: &Entry) -> String {
        simple_name(&self.report.origin(entry).thrown)
    }

    fn accident(&self, fault: &Fault) -> String {
        let thrown = fault.examples.iter().map(|(entry, _)| self.thrown(entry)).join(" or ");
        let (title, kind) = (&fault.check.message, rule(fault.check.kind).0);
        let (label, mut notes) = (format!("throws {thrown}"), Vec::new());
        let note = |name, text: String| Level::NOTE.with_name(name).message(text);
        let title = Level::ERROR.primary_title(printable(title)).id(kind);
        let group = match excerpt(&self.sources, fault.location, fault.check.reported().1, &label) {
            Some(excerpt) => Group::with_title(title).element(excerpt),
            None => {
                notes.push(note("throws", printable(&thrown).into()));
                let origin = Origin::path(printable(&fault.location.method.path));
                let lines = fault.location.line.iter();
                Group::with_title(title).element(lines.fold(origin, |it, &n| it.line(n as usize)))
            }
        };
        for call in fault.examples.iter().filter_map(|(entry, _)| entry.call.as_ref()) {
            notes.push(note("call", call.java.lines().map(printable).join("\n")));
            notes
                .extend(call.replay.iter().map(|it| note("replay", printable(&it.outcome).into())));
        }
        let titles = fault.reached_by.iter().map(|&it| self.report.methods[it].title());
        let titles = titles.map(|title| printable(&title).into_owned());
        notes.push(note("reached from", self.first_of(titles, SHOWN_CALLERS).join("\n")));
        Renderer::styled().render(&[group.elements(notes)])
    }

    /// The first lines, and one that counts the others.
    fn first_of(&self, mut lines: impl Iterator<Item = String>, limit: usize) -> Vec<String> {
        let mut shown = lines.by_ref().take(self.shown(limit)).collect_vec();
        match lines.next().map(|next| (next, lines.count())) {
            Some((last, 0)) => shown.push(last),
            Some((_, others)) => shown.push(format!("and {} more", others + 1)),
            None => {}
        }
        shown
    }

    fn folded(&self, category: Category, faults: &[Fault]) -> String {
        let heading =
            format!("{BOLD}{}: {}{BOLD:#}", category.heading(), counted(faults.len(), "line"));
        // A line that many methods reach tells the most.
        let faults = faults.iter().sorted_by_key(|it| std::cmp::Reverse(it.reached_by.len()));
        let lines = faults.map(|fault| {
            let reach = match &fault.reached_by[..] {
                &[only] => self.report.methods[only].title(),
                several => format!("{} methods", several.len()),
            };
            let entry = fault.examples[0].0;
            format!(
                "{}: {} from {reach}{}",
                fault.location,
                self.thrown(entry),
                self.evidence(entry)
            )
        });
        let lines = self.first_of(lines, SHOWN_LINES);
        heading + &lines.iter().map(|line| format!("\n  {}", printable(line))).join("")
    }

    /// The call on one line, or else why the place is in doubt.
    fn evidence(&self, entry: &Entry) -> String {
        let origin = self.report.origin(entry);
        match (&entry.call, &entry.candidate) {
            (Some(call), _) => format!(", as in {}", call.java.lines().join(" ")),
            (_, Some(call)) => format!(", perhaps in {}", call.java.lines().join(" ")),
            _ if origin.message.is_empty() || origin.is_deliberate => String::new(),
            _ => format!(" ({})", origin.message),
        }
    }

    fn class(&self, methods: &[Method]) -> String {
        let mut lines = vec![format!("{BOLD}{}{BOLD:#}", printable(&methods[0].name().class))];
        for method in methods {
            let verdict = match method.precondition() {
                _ if method.throws.is_empty() => ": never throws".into(),
                Some(condition) => format!(": never throws if {condition}"),
                None => String::new(),
            };
            lines.push(format!("  {}", printable(&(method.declaration.clone() + &verdict))));
            let entries = self.report.distinct(method).map(|entry| {
                let verb = if entry.call.is_some() { "throws" } else { "may throw" };
                let (at, label) = (&self.report.origin(entry).location, entry.category.label());
                format!("{verb} {} at {at} ({label})", self.thrown(entry))
            });
            let entries = self.first_of(entries, SHOWN_ENTRIES);
            lines.extend(entries.iter().map(|entry| format!("      {}", printable(entry))));
        }
        lines.join("\n")
    }

    fn closing(&self, faults: &[Fault]) -> String {
        let (report, findings) = (self.report, &self.report.findings);
        let accidents = faults.iter().filter(|it| it.category == Category::Accident).count();
        let mut lines = Vec::new();
        if !findings.assumptions.is_empty() {
            lines.push("assuming that".into());
            lines.extend(findings.assumptions.iter().map(|it| format!("  - {}", printable(it))));
        }
        lines.extend(findings.notes.iter().map(|note| format!("note: {}", printable(note))));
        if report.methods.len() > self.shown(SHOWN_METHODS) {
            lines.push("note: --format html shows each method, and --only picks some".into());
        }
        let accidents = counted(accidents, "line");
        lines.push(format!("{BOLD}{}{BOLD:#}", report.totals().sentence()));
        lines.push(format!("{BOLD}{accidents} with a confirmed accident{BOLD:#}"));
        lines.join("\n")
    }
}
