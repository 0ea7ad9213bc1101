//! The report for terminals, in the manner of a compiler. It is always styled: the stream that it
//! is written to drops the colours where they are not wanted.

use std::collections::{BTreeMap, BTreeSet};

use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};
use anstyle::{AnsiColor, Style};
use itertools::Itertools;

use super::source::Sources;
use super::{
    commonest, counted, describe_contradiction, describe_dependency, describe_run, heading,
    printable, rule, temporal, totals,
};
use crate::ground::inputs::property;
use crate::ground::verdicts::{Answer, CheckKind};
use crate::program::spelling::Expression;
use crate::reports::findings::{Finding, Findings, Location, Severity, Status};

/// Past these, the rest is counted and not shown, unless all checks are asked for.
const SHOWN_CHECKS: usize = 12;
const SHOWN_REASONS: usize = 12;
const SHOWN_FILES: usize = 5;
const SHOWN_FRAMES: usize = 6;
/// With more reasons than this, a ranked table serves better than an excerpt for each.
const DETAILED_REASONS: usize = 3;

const BOLD: Style = Style::new().bold();

pub fn render(findings: &Findings) -> String {
    let mut page =
        Page { findings, sources: Sources::new(&findings.sources), paragraphs: Vec::new() };
    page.verdicts();
    page.explanation();
    let shown =
        findings.listed().filter(|it| it.kind != CheckKind::Temporal && !findings.is_folded(it));
    let (open, others): (Vec<_>, Vec<_>) = shown.partition(|it| {
        it.counts() && findings.severity(it) != Severity::Pass && !it.is_unfinished
    });
    let (limits, open): (Vec<_>, Vec<_>) = (open.into_iter())
        .filter(|check| check.kind != CheckKind::OpenWorld)
        .partition(|check| check.kind == CheckKind::Limit);
    page.open_checks(open);
    page.open_checks(limits);
    page.open_world();
    page.dependencies();
    for sites in &findings.contradictions {
        page.contradiction(sites);
    }
    page.lines(others.iter().filter(|_| findings.policy.all_checks).map(|check| {
        let (status, excuse) = match &check.standing.suppressed {
            Some(reason) => ("suppressed", format!(" ({reason})")),
            None if check.counts() => (check.status().name(), String::new()),
            None => ("baseline", String::new()),
        };
        format!("{status}[{}]: {}", rule(check.kind).0, printable(&(check.reason() + &excuse)))
    }));
    page.closing();
    page.temporal();
    page.paragraphs.join("\n\n") + "\n"
}

struct Page<'a> {
    findings: &'a Findings,
    sources: Sources<'a>,
    paragraphs: Vec<String>,
}

impl Page<'_> {
    fn lines(&mut self, lines: impl IntoIterator<Item = String>) {
        let paragraph = lines.into_iter().join("\n");
        if !paragraph.is_empty() {
            self.paragraphs.push(paragraph);
        }
    }

    fn shown(&self, limit: usize) -> usize {
        if self.findings.policy.all_checks { usize::MAX } else { limit }
    }

    fn verdicts(&mut self) {
        let findings = self.findings;
        if !findings.methods.is_empty() {
            return self.lines(findings.methods.iter().map(|result| {
                let colour = if result.verified { AnsiColor::Green } else { AnsiColor::Red };
                let (style, verdict) =
                    (colour.on_default().bold(), super::method_verdict(result).0);
                let (title, reason) = (printable(&result.title), printable(&result.reason));
                format!("{title}: {style}{verdict}{style:#} ({reason})")
            }));
        }
        let entry =
            super::entries(findings).into_iter().map(|it| format!("entry: {}", printable(&it)));
        self.lines(entry.chain(findings.properties.iter().map(|&property| {
            let (verdict, colour) = match findings.status(property) {
                Status::Proven => ("proven", AnsiColor::Green),
                Status::Violated => ("violated", AnsiColor::Red),
                _ => ("not proven", AnsiColor::Yellow),
            };
            let (style, reason) = (colour.on_default().bold(), findings.reason(property));
            format!(
                "{}: {style}{verdict}{style:#} ({})",
                property::name(property),
                printable(&reason)
            )
        })));
    }

    /// It comes last, where SV-COMP's tools have their verdict.
    fn temporal(&mut self) {
        let Some(answer) = &self.findings.temporal else { return };
        let mut lines = vec![format!("valid-ltl: {}", answer.check().reason())];
        lines.extend(answer.run.iter().flat_map(temporal::describe));
        lines.push(temporal::verdict(answer).into());
        self.lines(lines.iter().map(|line| printable(line).into_owned()));
    }

    fn explanation(&mut self) {
        if let Some((place, facts)) = &self.findings.explanation {
            let title = match facts.is_empty() {
                true => {
                    format!("no facts at {}: the analysis reached no code there", printable(place))
                }
                false => format!("{BOLD}facts at {}:{BOLD:#}", printable(place)),
            };
            let facts = facts.iter().map(|fact| format!("  {}", printable(fact)));
            self.lines([title].into_iter().chain(facts));
        }
    }

    fn open_checks(&mut self, mut checks: Vec<&Finding>) {
        checks.sort_by_key(|check| self.gravity(check));
        // One line often holds the same check many times.
        let mut repeats: Vec<Vec<&Finding>> = Vec::new();
        let mut index_of = BTreeMap::new();
        for check in checks {
            let location = check.reported().0;
            let key = (&location.method.path, location.line, check.kind, &check.message);
            let index = *index_of.entry(key).or_insert(repeats.len());
            repeats.resize_with(repeats.len().max(index + 1), Vec::new);
            repeats[index].push(check);
        }
        if repeats.len() > self.shown(SHOWN_CHECKS) {
            self.vary(&mut repeats);
        }
        let (shown, rest) = repeats.split_at(repeats.len().min(self.shown(SHOWN_CHECKS)));
        for same in shown {
            self.check(same);
        }
        self.count_rest(rest.concat());
    }

    /// Among checks that are equally grave, lets the kinds take turns, and puts repeated messages last.
    fn vary(&self, groups: &mut [Vec<&Finding>]) {
        let (mut messages, mut kinds) = (BTreeSet::new(), BTreeMap::new());
        groups.sort_by_cached_key(|group| {
            let check = group[0];
            let is_repeat = !messages.insert(&check.message);
            let turn = kinds.entry((check.kind, is_repeat)).or_insert(0);
            *turn += 1;
            (self.gravity(check), is_repeat, *turn)
        });
    }

    fn gravity(&self, check: &Finding) -> impl Ord + use<> {
        let severity = self.findings.severity(check);
        (check.status(), check.run().is_none(), severity, check.dependency().is_some())
    }

    fn count_rest(&mut self, rest: Vec<&Finding>) {
        if rest.is_empty() {
            return;
        }
        let commonest = |key: fn(&Finding) -> &str, limit| {
            printable(&commonest(rest.iter().map(|check| key(check)), limit)).into_owned()
        };
        self.lines([
            format!(
                "{BOLD}{} not shown{BOLD:#} (--all-checks lists them)",
                counted(rest.len(), "more open check")
            ),
            format!("  by kind: {}", commonest(|check| rule(check.kind).0, usize::MAX)),
            format!("  most in: {}", commonest(|check| &check.location.method.path, SHOWN_FILES)),
        ]);
    }

    fn open_world(&mut self) {
        let reasons = self.findings.open_world();
        if reasons.len() <= DETAILED_REASONS {
            return reasons.iter().for_each(|places| self.check(places));
        }
        let places = counted(reasons.iter().map(Vec::len).sum(), "place");
        let title = format!("the world is open at {places}, for {} reasons", reasons.len());
        let title = doubt_level(self.findings.severity(reasons[0][0]))
            .primary_title(title)
            .id("open_world");
        let mut lines =
            vec![Renderer::styled().render(&[Group::with_title(title)]), "  places  reason".into()];
        lines.extend(reasons.iter().take(self.shown(SHOWN_REASONS)).map(|places| {
            let reason = format!("{} (first at {})", places[0].message, places[0].location);
            format!("{:>8}  {}", places.len(), printable(&reason))
        }));
        if let Some(rest) = reasons.get(self.shown(SHOWN_REASONS)..).filter(|it| !it.is_empty()) {
            let places: usize = rest.iter().map(Vec::len).sum();
            let others = counted(rest.len(), "other reason");
            lines.push(format!("{places:>8}  {others} (--all-checks lists them)"));
        }
        let advice =
            "--trust vouches for a method, a class or a jar, and a --model file says what one does";
        lines.push(format!("  help: {advice}"));
        self.lines(lines);
    }

    fn dependencies(&mut self) {
        let findings = self.findings;
        self.lines(findings.folded().into_iter().filter_map(|mut doubts| {
            doubts.retain(|check| check.counts());
            let severity = doubts.iter().map(|check| findings.severity(check)).min()?;
            let title = printable(&describe_dependency(&doubts)?).into_owned();
            let title = doubt_level(severity).primary_title(title).id("dependency");
            Some(Renderer::styled().render(&[Group::with_title(title)]))
        }));
    }

    /// Shows the first of some checks that say the same.
    fn check(&mut self, same: &[&Finding]) {
        let (findings, check) = (self.findings, same[0]);
        let (severity, (location, expression)) = (findings.severity(check), check.reported());
        let level = if check.status() == Status::Violated {
            level(severity)
        } else {
            doubt_level(severity)
        };
        let title = level.primary_title(format!(
            "{}{}",
            heading(findings, check),
            printable(&check.message)
        ));
        let label = match (check.status(), &check.thrown) {
            (Status::Violated, Some(thrown)) => format!("throws {thrown}"),
            (Status::Unknown, Some(thrown)) => format!("may throw {thrown}"),
            _ => String::new(),
        };
        let mut group = Group::with_title(title.id(rule(check.kind).0));
        let mut notes = Vec::new();
        match excerpt(&self.sources, location, expression, &label) {
            Some(excerpt) => group = group.element(excerpt),
            None if location.is_nowhere() => {}
            None => {
                let origin = Origin::path(printable(&location.method.path));
                let line = location.line;
                group = group.element(line.iter().fold(origin, |it, &line| it.line(line as usize)));
                notes.extend((!label.is_empty()).then_some(label));
            }
        }
        notes.extend(check.run().into_iter().flat_map(describe_run));
        if check.can_pass == Answer::Unsat && check.can_fail != Answer::Unsat {
            notes.push("no run that gets here passes".into());
        }
        if same.len() > 1 {
            notes.push(format!("the same goes for {}", counted(same.len() - 1, "more place")));
        }
        let cause = findings.cause_of_unknown()(check);
        notes
            .extend(cause.filter(|_| check.candidate.is_none()).map(|it| explain_cause(check, it)));
        let mut notes: Vec<_> = notes.iter().map(|note| printable(note).into_owned()).collect();
        notes.extend(stack(check));
        let notes = notes.into_iter().map(|note| Level::NOTE.message(note));
        let help = findings
            .advice(check, cause)
            .map(|it| Level::HELP.message(printable(&it).into_owned()));
        self.paragraphs.push(Renderer::styled().render(&[group.elements(notes.chain(help))]));
    }

    fn contradiction(&mut self, sites: &[Location]) {
        let title = printable(&describe_contradiction(sites)).into_owned();
        let excerpts = sites.iter().filter_map(|site| excerpt(&self.sources, site, None, ""));
        let group = (Level::WARNING.primary_title(title).id("contradiction").elements(excerpts))
            .element(
                Level::NOTE.message("whatever follows them is proven only because it never runs"),
            );
        self.paragraphs.push(Renderer::styled().render(&[group]));
    }

    fn closing(&mut self) {
        let findings = self.findings;
        let mut lines = vec![format!("{BOLD}{}{BOLD:#}", totals(findings))];
        lines.extend(findings.notes.iter().map(|note| format!("note: {}", printable(note))));
        if !findings.assumptions.is_empty() {
            lines.push("assuming that".into());
            lines.extend(findings.assumptions.iter().map(|it| format!("  - {}", printable(it))));
        }
        self.lines(lines);
    }
}

pub(super) fn excerpt(
    sources: &Sources,
    location: &Location,
    expression: Option<&Expression>,
    label: &str,
) -> Option<Snippet<'static, annotate_snippets::Annotation<'static>>> {
    let (file, number) = (sources.of(location)?, location.line?);
    let (line, marked) = (file.line(number)?, file.mark(number, expression)?);
    // Tabs become spaces when the excerpt is drawn.
    let shown = |text: &str| text.split('\t').map(printable).join("\t");
    let [start, end] = [marked.start, marked.end].map(|at| shown(&line[..at]).len());
    let (line, mark) = (shown(line), AnnotationKind::Primary.span(start..end));
    let label = (!label.is_empty()).then(|| printable(label).into_owned());
    let path = printable(&file.path.to_string_lossy()).into_owned();
    Some(Snippet::source(line).line_start(number as usize).path(path).annotation(mark.label(label)))
}

fn level(severity: Severity) -> Level<'static> {
    match severity {
        Severity::Error => Level::ERROR,
        Severity::Warning => Level::WARNING,
        Severity::Note | Severity::Pass => Level::NOTE,
    }
}

/// Only a crash is red.
fn doubt_level(severity: Severity) -> Level<'static> {
    match severity {
        Severity::Error => Level::WARNING.with_name("error"),
        _ => level(severity),
    }
}

fn explain_cause(check: &Finding, cause: &str) -> String {
    let detail = match (check.kind, cause) {
        (CheckKind::Limit, _) => "nothing is proven unless the analysis ends",
        (_, "limit") => "the analysis stopped early",
        (_, "open world") => "code that is not known or modelled could do anything",
        _ => "no proof and no failing run was found",
    };
    format!("unknown ({cause}): {detail}")
}

/// The frames that lead to a check, innermost first, with the middle of a long chain left out.
fn stack(check: &Finding) -> Option<String> {
    let frames = check.frames();
    let mut lines: Vec<_> =
        frames.iter().map(|it| format!("at {}", printable(&it.frame()))).collect();
    if lines.len() > SHOWN_FRAMES + 1 {
        let skipped = format!("... {} more", lines.len() - SHOWN_FRAMES);
        lines.splice(SHOWN_FRAMES - 2..lines.len() - 2, [skipped]);
    }
    (!check.location.is_nowhere() && !lines.is_empty()).then(|| lines.join("\n"))
}
