//! One self-contained page: the verdicts, the findings, then the sources with each check at its line.

use std::collections::{BTreeMap, BTreeSet};

use itertools::Itertools;
use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::source::{SourceFile, Sources};
use super::triage::Identity;
use super::{
    TOOL, VERSION, counted, describe_contradiction, describe_dependency, describe_run, heading,
    printable, rule, temporal, totals,
};
use crate::ground::inputs::property;
use crate::ground::verdicts::CheckKind;
use crate::reports::findings::{Finding, Findings, Status};

/// Keeps the summary above the sources to about a screen.
const SHOWN_LINKS: usize = 25;
/// With more checks, a page has only the lines around findings, and its files start folded. A link
/// unfolds its target.
const UNFOLDED_CHECKS: usize = 2000;
const CONTEXT_LINES: u32 = 2;
const STATUSES: [Status; 4] = [Status::Proven, Status::Violated, Status::Unknown, Status::Dead];

/// The frame of every page. It runs no script and loads nothing.
pub fn page(title: &str, body: Markup) -> String {
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { (title) }
                style { (PreEscaped(include_str!("page.css"))) }
            }
            body { h1 { (title) } (body) footer { (TOOL) " " (VERSION) } }
        }
    };
    page.into_string() + "\n"
}

pub fn render(findings: &Findings) -> String {
    let sources = Sources::new(&findings.sources);
    let mut files = BTreeMap::<&str, Vec<&Finding>>::new();
    for check in findings.checks.iter().filter(|it| !it.is_left_out && !findings.is_folded(it)) {
        let location = check.reported().0;
        if !location.is_nowhere() {
            files.entry(&location.method.path).or_default().push(check);
        }
    }
    let files = files.into_iter().filter_map(|(path, checks)| {
        let source = checks.iter().find_map(|check| sources.of(check.reported().0));
        // Without its text, a file has only its findings to show.
        let is_shown = source.is_some() || checks.iter().any(|check| is_finding(check));
        is_shown.then_some((path, source, checks))
    });
    let files = files.sorted_by_key(|(_, source, _)| source.is_none()).collect_vec();
    let folded = findings.folded().iter().filter_map(|it| describe_dependency(it)).collect_vec();
    let cause_of = findings.cause_of_unknown();
    let body = html! {
        @if let Some(entries) = super::entries(findings) { p { "Entry: " code { (printable(&entries)) } } }
        (verdicts(findings))
        p { (totals(findings)) "." }
        @if let Some((place, facts)) = &findings.explanation { (list(&format!("Facts at {place}"), facts)) }
        (open_checks(findings))
        (open_world(findings))
        (list("Dependencies", &folded))
        (list("Contradictions", &findings.contradictions.iter().map(|it| describe_contradiction(it)).collect_vec()))
        (list("Notes", &findings.notes))
        @if !files.is_empty() {
            h2 { "Sources" }
            p { @for status in STATUSES { span class={"chip " (status.name())} { (status.name()) } " " } }
            @if files.iter().any(|(_, source, _)| source.is_none()) {
                p { "Some files are shown without their text. " code { "--source-path" } " says where it is." }
            }
        }
        @for (path, source, checks) in &files { (file(findings, path, source.as_deref(), checks, &cause_of)) }
        (list("Assumptions", &findings.assumptions))
    };
    page("jprecheck report", body)
}

fn verdicts(findings: &Findings) -> Markup {
    html! {
        @for &property in &findings.properties {
            @let status = findings.status(property);
            div class={"verdict " (status.name())} {
                b { (property::name(property)) ": " (if status == Status::Unknown { "not proven" } else { status.name() }) }
                div { (printable(&findings.reason(property))) }
            }
        }
        @for result in &findings.methods {
            @let (verdict, status) = super::method_verdict(result);
            div class={"verdict " (status.name())} {
                b { (printable(&result.title)) ": " (verdict) }
                div { (printable(&result.reason)) }
            }
        }
        @if let Some(answer) = &findings.temporal {
            div class={"verdict " (answer.check().status().name())} {
                b { "valid-ltl: " (temporal::verdict(answer)) }
                div { (printable(&answer.check().reason())) }
            }
            (list("The run", &answer.run.iter().flat_map(temporal::describe).collect_vec()))
        }
    }
}

fn list(title: &str, items: &[String]) -> Markup {
    html! {
        @if !items.is_empty() { h2 { (title) } ul { @for item in items { li { (printable(item)) } } } }
    }
}

fn is_finding(check: &Finding) -> bool {
    check.status() != Status::Proven && !check.is_unfinished
}

fn anchor(check: &Finding) -> String {
    let location = check.reported().0;
    format!("{}-{}", Identity::digest_of(&location.method.path), location.line.unwrap_or(0))
}

fn link(check: &Finding) -> Markup {
    let location = check.reported().0;
    html! { @if !location.is_nowhere() { a href={"#" (anchor(check))} { (printable(&location.to_string())) } } }
}

/// The first rows, and the rest behind a fold.
fn table(head: Markup, rows: &[Markup], noun: &str) -> Markup {
    let (first, rest) = rows.split_at(rows.len().min(SHOWN_LINKS));
    let table = |rows: &[Markup]| html! { table.findings { (head) @for row in rows { (row) } } };
    html! {
        (table(first))
        @if !rest.is_empty() { details { summary { (counted(rest.len(), &format!("more {noun}"))) } (table(rest)) } }
    }
}

fn open_checks(findings: &Findings) -> Markup {
    const SECTIONS: [&str; 4] =
        ["Crashes", "Possible crashes", "Not proven", "In the baseline, or suppressed"];
    let mut rows = SECTIONS.map(|_| Vec::new());
    let open = findings.listed().filter(|it| is_finding(it) && !findings.is_folded(it));
    let open = open.unique_by(|it| {
        (&it.reported().0.method.path, it.reported().0.line, &it.message, it.counts())
    });
    let open = open.sorted_by_key(|check| (check.kind != CheckKind::Limit, check.rank()));
    for check in open.filter(|check| check.kind != CheckKind::OpenWorld || !check.counts()) {
        let section = match check.rank() {
            _ if !check.counts() => 3,
            rank @ 0..=1 if !heading(findings, check).is_empty() => rank.into(),
            _ => 2,
        };
        // A limit has no line below to carry its advice.
        let advice = findings.advice(check, None).filter(|_| check.kind == CheckKind::Limit);
        rows[section].push(html! { tr {
            td { (chip(check)) }
            td { (link(check)) }
            td { (printable(&check.message)) @if let Some(advice) = advice { div.help { (advice) } } }
        } });
    }
    html! {
        @for (title, rows) in SECTIONS.iter().zip(&rows[..3]).filter(|(_, rows)| !rows.is_empty()) {
            h2 { (title) " (" (rows.len()) ")" }
            (table(html! {}, rows, "finding"))
        }
        @if !rows[3].is_empty() {
            details.excused {
                summary { (SECTIONS[3]) " (" (rows[3].len()) ")" }
                table.findings { @for row in &rows[3] { (row) } }
            }
        }
    }
}

fn open_world(findings: &Findings) -> Markup {
    let row = |places: Vec<&Finding>| {
        html! { tr { td.number { (places.len()) } td { (link(places[0])) } td { (printable(&places[0].message)) } } }
    };
    let rows = findings.open_world().into_iter().map(row).collect_vec();
    let head = html! { tr { th.number { "places" } th { "first at" } th { "reason" } } };
    html! { @if !rows.is_empty() { h2 { "Unknown code" } (table(head, &rows, "reason")) } }
}

fn chip(check: &Finding) -> Markup {
    let title = is_finding(check).then(|| printable(&check.message));
    html! { span class={"chip " (check.status().name())} title=[title] { (rule(check.kind).0) } }
}

fn file(
    findings: &Findings,
    path: &str,
    source: Option<&SourceFile>,
    checks: &[&Finding],
    cause_of: &dyn Fn(&Finding) -> Option<&'static str>,
) -> Markup {
    let text = source.map_or("", |it| &it.text);
    let mut lines: BTreeMap<u32, (&str, Vec<&Finding>)> =
        (1..).zip(text.lines()).map(|(number, line)| (number, (line, Vec::new()))).collect();
    for check in checks.iter().filter(|check| source.is_some() || is_finding(check)) {
        lines.entry(check.reported().0.line.unwrap_or(0)).or_default().1.push(check);
    }
    let count = |status| checks.iter().filter(|check| check.status() == status).count();
    let unfolded = findings.checks.len() < UNFOLDED_CHECKS;
    let marked = lines.iter().filter(|(_, (_, checks))| checks.iter().any(|it| is_finding(it)));
    let marked: BTreeSet<u32> = marked.map(|(&number, _)| number).collect();
    let is_near = |number: u32| {
        marked.range(number.saturating_sub(CONTEXT_LINES)..=number + CONTEXT_LINES).next().is_some()
    };
    lines.retain(|&number, _| unfolded || is_near(number));
    let follows_gap =
        |number: u32| lines.range(..number).next_back().is_some_and(|(&it, _)| it + 1 < number);
    html! {
        details.file open[unfolded] {
            summary {
                b { (printable(path)) } " " (count(Status::Proven)) " of " (counted(checks.len(), "check")) " proven"
                @if !marked.is_empty() { ", findings on " (counted(marked.len(), "line")) }
                @if count(Status::Violated) > 0 { " " span.chip.violated { (count(Status::Violated)) " violated" } }
            }
            table.source { @for (&number, (line, checks)) in &lines {
                @let worst = checks.iter().min_by_key(|check| (check.status(), check.is_unfinished));
                @if follows_gap(number) && source.is_some() { tr.gap { td.number { "..." } td colspan="2" {} } }
                tr class=[worst.map(|it| it.status().name())] id=[worst.filter(|_| marked.contains(&number)).map(|it| anchor(it))] {
                    td.number { @if number > 0 { (number) } }
                    td.code { (code(source, number, line, worst.copied().filter(|it| is_finding(it)))) }
                    td.chips { @for check in checks.iter().unique_by(|it| (it.kind, it.status().name())) { (chip(check)) " " } }
                }
                @for check in checks.iter().filter(|it| is_finding(it)).unique_by(|it| &it.message) {
                    tr { td {} td colspan="2" { (detail(findings, check, cause_of(check))) } }
                }
            } }
        }
    }
}

/// A line with the expression of its worst finding marked. Without the line, that expression.
fn code(source: Option<&SourceFile>, number: u32, line: &str, worst: Option<&Finding>) -> Markup {
    let shown = |text: &str| printable(&text.replace('\t', "    ")).into_owned();
    let expression = worst.and_then(|check| check.reported().1);
    match (source.and_then(|it| it.mark(number, Some(expression?))), expression) {
        (Some(marked), _) => html! {
            (shown(&line[..marked.start])) mark { (shown(&line[marked.clone()])) } (shown(&line[marked.end..]))
        },
        (None, Some(expression)) if line.is_empty() => html! { (shown(&expression.text)) },
        (None, _) => html! { (shown(line)) },
    }
}

fn detail(findings: &Findings, check: &Finding, cause: Option<&str>) -> Markup {
    let frames = check.frames();
    html! {
        div class={"detail " (check.status().name())} {
            b { (heading(findings, check)) }
            (printable(&check.message))
            @if let Some(reason) = &check.standing.suppressed { div { "suppressed: " (printable(reason)) } }
            @if check.standing.is_known == Some(true) { div { "in the baseline" } }
            @if let Some(thrown) = check.thrown.as_ref().filter(|it| !check.message.contains(*it)) {
                div { "exception: " code { (printable(thrown)) } }
            }
            @for line in check.run().into_iter().flat_map(describe_run) { div { (printable(&line)) } }
            @if let Some(advice) = findings.advice(check, cause) {
                div.help { @for (at, part) in advice.split('`').enumerate() {
                    @if at % 2 == 1 { code { (printable(part)) } } @else { (printable(part)) }
                } }
            }
            @if frames.len() > 1 {
                details {
                    summary { "stack" }
                    @for frame in frames.iter().take(SHOWN_LINKS) { div { code { (printable(&frame.frame())) } } }
                }
            }
        }
    }
}
