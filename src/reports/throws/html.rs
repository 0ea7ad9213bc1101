//! The report of `throws` as one page: the faulty lines first, then each class as API
//! documentation.

use std::collections::BTreeMap;

use itertools::Itertools;
use maud::{Markup, PreEscaped, html};

use super::faults::Fault;
use super::{Call, Category, Entry, Method, Report, simple_name};
use crate::reports::findings::Location;
use crate::reports::html::page;
use crate::reports::source::Sources;
use crate::reports::{counted, printable};

const SHOWN_CALLERS: usize = 6;
/// Of each folded category. The methods below have all.
const SHOWN_LINES: usize = 300;
/// With more methods the classes start folded, for the browser's sake. A link unfolds its target.
const UNFOLDED_METHODS: usize = 1000;
/// Of the places of one class in one method.
const SHOWN_PLACES: usize = 5;

pub fn render(report: &Report) -> String {
    let (faults, findings) = (report.faults(), &report.findings);
    let sources = Sources::new(&findings.sources);
    let numbered = report.methods.iter().enumerate().collect_vec();
    let classes = numbered.chunk_by(|a, b| a.1.name().class == b.1.name().class).collect_vec();
    let mut packages = BTreeMap::<&str, Vec<&[(usize, &Method)]>>::new();
    for &class in &classes {
        let package = class[0].1.name().class.rsplit_once('.').map_or("", |it| it.0);
        packages.entry(package).or_default().push(class);
    }
    let body = html! {
        style { (PreEscaped(include_str!("page.css"))) }
        @for (_, message) in report.limits() { div.verdict.violated { (printable(message)) } }
        (overview(report, &faults))
        @for note in &findings.notes { p.remark { "Note: " (printable(note)) } }
        @for alike in faults.chunk_by(|a, b| a.category == b.category) {
            (category(report, &sources, alike))
        }
        h2 #classes { "Classes" }
        @for (package, classes) in &packages {
            p.package {
                b { (printable(package)) } br;
                @for class in classes {
                    @let (position, first) = class[0];
                    a href={"#c" (position)} { (printable(&simple_name(&first.name().class))) } " "
                }
            }
        }
        @for methods in classes { (class(report, methods)) }
        h2 { "Assumptions" }
        ul { @for assumption in &findings.assumptions { li { (printable(assumption)) } } }
    };
    page(&format!("What {} throws", printable(&report.title)), body)
}

fn tone(category: Category) -> &'static str {
    match category {
        Category::Accident => "violated",
        Category::NullArgument | Category::RawType | Category::UnusualObject => "unknown",
        Category::Documented | Category::Deliberate => "intended",
        Category::Unconfirmed => "dead",
    }
}

fn overview(report: &Report, faults: &[Fault]) -> Markup {
    let totals = report.totals();
    let accidents = faults.iter().filter(|it| it.category == Category::Accident).count();
    let figures = [
        ("violated", accidents, "lines with a confirmed accident"),
        ("proven", totals.exception_free, "methods proven never to throw"),
        ("intended", totals.settled - totals.exception_free, "with a call for each exception"),
        ("dead", totals.methods - totals.settled, "not settled"),
    ];
    html! {
        div.figures { @for (tone, count, what) in figures {
            div class={"verdict " (tone)} { b { (count) } div { (what) } }
        } }
        p {
            "The " a href="#classes" { "classes" } " below have each of the "
            (counted(totals.methods, "public method")) "."
        }
    }
}

fn category(report: &Report, sources: &Sources, faults: &[Fault]) -> Markup {
    let category = faults[0].category;
    let shown = if category == Category::Accident { faults.len() } else { SHOWN_LINES };
    html! {
        details.category open[category == Category::Accident] {
            summary { h2 { (category.heading()) } " " (counted(faults.len(), "line")) }
            @for it in faults.iter().take(shown) { (fault(report, sources, it)) }
            @if faults.len() > shown {
                p { "And " (faults.len() - shown) " more in the classes below." }
            }
        }
    }
}

fn fault(report: &Report, sources: &Sources, fault: &Fault) -> Markup {
    let link = |&position: &usize| {
        html! { a href={"#m" (position)} { (printable(&report.methods[position].title())) } " " }
    };
    let (first, rest) = fault.reached_by.split_at(fault.reached_by.len().min(SHOWN_CALLERS));
    let file = sources.of(fault.location);
    let line = file.as_ref().zip(fault.location.line).and_then(|(file, number)| file.line(number));
    let thrown = fault.examples.iter().map(|(it, _)| simple_name(&report.origin(it).thrown));
    html! {
        div class={"detail " (tone(fault.category))} {
            b { (printable(&thrown.format(" or ").to_string())) } " at " (place(fault.location))
            @if fault.check.violation.is_some() && fault.category != Category::Deliberate {
                div { (printable(&fault.check.message)) }
            }
            @if let Some(line) = line { pre.quote { (printable(&line.trim().replace('\t', " "))) } }
            @for (entry, _) in &fault.examples { (evidence(report, entry)) }
            div.callers {
                "From " @for method in first { (link(method)) }
                @if fault.category == Category::Accident && !rest.is_empty() {
                    details {
                        summary { (rest.len()) " more" }
                        @for method in rest { (link(method)) }
                    }
                } @else if !rest.is_empty() { "and " (rest.len()) " more" }
            }
        }
    }
}

fn place(at: &Location) -> Markup {
    html! { span.place title=(printable(&at.frame())) { (printable(&at.to_string())) } }
}

fn java(call: &Call) -> Markup {
    html! {
        pre { (call.java.lines().map(printable).join("\n")) }
        @if let Some(replay) = &call.replay { div.remark { (printable(&replay.outcome)) } }
    }
}

/// The call, or else why the place is in doubt.
fn evidence(report: &Report, entry: &Entry) -> Markup {
    let origin = report.origin(entry);
    html! {
        @if let Some(call) = &entry.call {
            (java(call))
        } @else if let Some(call) = &entry.candidate {
            @let doubt = call.doubt.as_deref().unwrap_or_default();
            div.remark { "Perhaps by this call (" (printable(doubt)) "):" }
            (java(call))
        } @else if !origin.is_deliberate && !origin.message.is_empty() {
            div.remark { (printable(&origin.message)) }
        }
    }
}

fn class(report: &Report, methods: &[(usize, &Method)]) -> Markup {
    let free = methods.iter().filter(|(_, method)| method.throws.is_empty()).count();
    html! {
        details.file open[report.methods.len() <= UNFOLDED_METHODS] {
            summary {
                b { (printable(&methods[0].1.name().class.replace('$', "."))) }
                " " (free) " of " (counted(methods.len(), "method")) " proven never to throw"
            }
            div id={"c" (methods[0].0)} {
                @for &(position, it) in methods { (method(report, position, it)) }
            }
        }
    }
}

fn method(report: &Report, position: usize, method: &Method) -> Markup {
    let mut groups = Vec::<Vec<&Entry>>::new();
    for entry in report.distinct(method) {
        let key = |it: &Entry| (it.category, &report.origins[it.origin].thrown);
        match groups.iter_mut().find(|group| key(group[0]) == key(entry)) {
            Some(group) => group.push(entry),
            None => groups.push(vec![entry]),
        }
    }
    html! {
        section.method id={"m" (position)} {
            code.declaration { (printable(&method.declaration)) }
            @if groups.is_empty() { " " span.chip.proven { "never throws" } }
            @else { dl {
                @if let Some(condition) = method.precondition() {
                    dt { "Never throws if" } dd { code { (printable(&condition)) } }
                }
                @for (heading, is_confirmed) in [("Throws", true), ("May throw", false)] {
                    @let alike = groups.iter().filter(|it| it[0].call.is_some() == is_confirmed);
                    @for (rank, group) in alike.enumerate() {
                        @if rank == 0 { dt { (heading) } }
                        dd { (throws(report, group)) }
                    }
                }
                @if method.omitted > 0 {
                    @let places = counted(method.omitted, "more place");
                    dd.remark { "And the same classes at " (places) "." }
                }
            } }
        }
    }
}

/// The entries of one class and category, with the evidence for the first.
fn throws(report: &Report, entries: &[&Entry]) -> Markup {
    let (first, thrown) = (entries[0], &report.origin(entries[0]).thrown);
    html! {
        code title=(printable(thrown)) { (printable(&simple_name(thrown))) } " "
        span class={"chip " (tone(first.category))} { (first.category.label()) } " at "
        @for entry in entries.iter().take(SHOWN_PLACES) {
            (place(&report.origin(entry).location)) " "
        }
        @if entries.len() > SHOWN_PLACES {
            span.remark { "and " (entries.len() - SHOWN_PLACES) " more" }
        }
        (evidence(report, first))
    }
}
