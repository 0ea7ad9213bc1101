//! One self-contained page: the verdicts, then the sources with each check at its line.

use std::collections::BTreeMap;

use itertools::Itertools;
use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::{
    TOOL, VERSION, counted, describe_contradiction, describe_run, printable, rule, source_of,
    temporal, totals,
};
use crate::ground::inputs::property;
use crate::ground::verdicts::CheckKind;
use crate::reports::findings::{Finding, Findings, Status};

/// Keeps the summary above the sources to about a screen.
const SHOWN_LINKS: usize = 25;
/// With more checks the sources start folded, for the browser's sake. A link unfolds its target.
const UNFOLDED_CHECKS: usize = 2000;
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
    let mut files = BTreeMap::<&str, Vec<&Finding>>::new();
    for check in findings.checks.iter().filter(|check| !check.location.is_nowhere()) {
        files.entry(&check.location.method.path).or_default().push(check);
    }
    let body = html! {
        @if let Some(entry) = &findings.entry { p { "Entry: " code { (printable(entry)) } } }
        @for &property in &findings.properties {
            @let status = findings.status(property).name();
            div class={"verdict " (status)} {
                b { (property::name(property)) ": " (status) }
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
        p { (totals(findings)) "." }
        @if let Some((place, facts)) = &findings.explanation { (list(&format!("Facts at {place}"), facts)) }
        (open_checks(findings))
        (open_world(findings))
        (list("Contradictions", &findings.contradictions.iter().map(|it| describe_contradiction(it)).collect_vec()))
        (list("Notes", &findings.notes))
        @if !files.is_empty() {
            h2 { "Sources" }
            p { @for status in STATUSES { span class={"chip " (status.name())} { (status.name()) } " " } }
        }
        @for (path, checks) in &files { (file(findings, path, checks)) }
        (list("Assumptions", &findings.assumptions))
    };
    page("jprecheck report", body)
}

fn list(title: &str, items: &[String]) -> Markup {
    html! {
        @if !items.is_empty() { h2 { (title) } ul { @for item in items { li { (printable(item)) } } } }
    }
}

fn anchor(check: &Finding) -> String {
    format!("{}-{}", hex::encode(&check.location.method.path), check.location.line.unwrap_or(0))
}

fn link(check: &Finding) -> Markup {
    html! { a href={"#" (anchor(check))} { (printable(&check.location.to_string())) } }
}

fn open_checks(findings: &Findings) -> Markup {
    let is_open =
        |check: &&Finding| check.status() != Status::Proven && check.kind != CheckKind::OpenWorld;
    let open = findings
        .listed()
        .filter(is_open)
        .sorted_by_key(|check| (check.status(), check.run().is_none()))
        .collect_vec();
    html! {
        @if !open.is_empty() {
            h2 { "Open checks" }
            table { @for check in open.iter().take(SHOWN_LINKS) {
                tr { td { (chip(check)) } td { (link(check)) } td { (printable(&check.message)) } }
            } }
            @if open.len() > SHOWN_LINKS { p { "And " (open.len() - SHOWN_LINKS) " more in the sources below." } }
        }
    }
}

fn open_world(findings: &Findings) -> Markup {
    let reasons = findings.open_world();
    let (first, rest) = reasons.split_at(reasons.len().min(SHOWN_LINKS));
    let table = |reasons: &[Vec<&Finding>]| {
        html! { table {
            tr { th.number { "places" } th { "reason" } th { "first at" } }
            @for places in reasons {
                tr { td.number { (places.len()) } td { (printable(&places[0].message)) } td { (link(places[0])) } }
            }
        } }
    };
    html! {
        @if !first.is_empty() { h2 { "What keeps the world open" } (table(first)) }
        @if !rest.is_empty() { details { summary { (counted(rest.len(), "other reason")) } (table(rest)) } }
    }
}

fn chip(check: &Finding) -> Markup {
    html! { span class={"chip " (check.status().name())} title=(printable(&check.message)) { (rule(check.kind).0) } }
}

fn file(findings: &Findings, path: &str, checks: &[&Finding]) -> Markup {
    let source = checks.iter().find_map(|check| source_of(findings, &check.location));
    let text = source.map(|(_, text)| text).unwrap_or_default();
    let mut lines: BTreeMap<u32, (&str, Vec<&Finding>)> =
        (1..).zip(text.lines()).map(|(number, line)| (number, (line, Vec::new()))).collect();
    for check in checks {
        lines.entry(check.location.line.unwrap_or(0)).or_default().1.push(check);
    }
    let proven = checks.iter().filter(|check| check.status() == Status::Proven).count();
    let unfolded = findings.checks.len() < UNFOLDED_CHECKS;
    let cause_of = findings.cause_of_unknown();
    html! {
        details.file open[unfolded] {
            summary {
                b { (printable(path)) } " " (proven) " of " (counted(checks.len(), "check")) " proven"
                @if text.is_empty() { " (source not found; see --source-path)" }
            }
            table.source { @for (number, (line, checks)) in &lines {
                @let worst = checks.iter().min_by_key(|check| check.status());
                tr class=[worst.map(|it| it.status().name())] id=[worst.map(|it| anchor(it))] {
                    td.number { (number) }
                    td.code { (printable(&line.replace('\t', "    "))) }
                    td.chips { @for check in checks.iter().unique_by(|it| (it.kind, it.status().name())) { (chip(check)) " " } }
                }
                @for check in checks.iter().filter(|it| it.status() != Status::Proven && !it.is_unfinished) {
                    tr { td {} td colspan="2" { (detail(check, cause_of(check))) } }
                }
            } }
        }
    }
}

fn detail(check: &Finding, cause: Option<&str>) -> Markup {
    let callers = match check.run() {
        Some(violation) => violation.stack.iter().skip(1).collect_vec(),
        None => check.call_chain.iter().rev().collect_vec(),
    };
    html! {
        div class={"detail " (check.status().name())} {
            b { (check.status().name()) @if let Some(cause) = cause { " (" (cause) ")" } ": " }
            (printable(&check.message))
            @if let Some(thrown) = &check.thrown { div { "exception: " code { (printable(thrown)) } } }
            @for line in check.run().into_iter().flat_map(describe_run) { div { (printable(&line)) } }
            @if !callers.is_empty() {
                details {
                    summary { "called from" }
                    @for frame in callers.iter().take(SHOWN_LINKS) { div { code { (printable(&frame.frame())) } } }
                }
            }
        }
    }
}
