//! The score as a page: the table, a plot of questions answered against time, and every answer.

use itertools::Itertools;
use maud::{Markup, html};

use super::Record;
use super::attempt::Answer;
use super::table::{HEADINGS, TOTAL, Table};
use crate::reports::html::page;
use crate::reports::printable;

const COLOURS: [&str; 3] = ["#0969da", "#bc4c00", "#8250df"];

pub fn render(table: &Table, records: &[Record]) -> String {
    let body = html! {
        table {
            tr { @for (column, heading) in HEADINGS.iter().enumerate() { th.number[column > 1] { (heading) } } }
            @for row in &table.rows {
                tr.total[row.family == TOTAL] {
                    @for (column, cell) in row.cells().iter().enumerate() { td.number[column > 1] { (cell) } }
                }
            }
        }
        @for remark in &table.remarks { p { (printable(remark)) } }
        h2 { "Tasks answered correctly within a time" }
        (plot(records))
        @if !table.reasons.is_empty() {
            h2 { "Commonest reasons for unknown" }
            table { @for it in &table.reasons {
                tr { td.number { (it.count) } td { (printable(it.reason)) } td { (printable(it.example)) } }
            } }
        }
        h2 { "All answers" }
        details {
            summary { (records.len()) " rows" }
            table {
                tr { th { "task" } th { "property" } th { "answer" } th.number { "points" } th.number { "seconds" } th { "reason" } }
                @for record in records { (row(record)) }
            }
        }
    };
    page("jprecheck score", body)
}

fn row(record: &Record) -> Markup {
    let answer = record.attempt.answer;
    let tone = match answer {
        _ if record.wrong => "violated",
        Answer::Proven | Answer::Refuted => "proven",
        Answer::Unknown | Answer::Failed => "unknown",
    };
    html! {
        tr class=(tone) {
            td { (printable(&record.task)) }
            td { (record.property) }
            td { (format!("{answer:?}").to_lowercase()) }
            td.number { (record.points) }
            td.number { (format!("{:.3}", record.attempt.seconds)) }
            td { (printable(&record.attempt.reason)) }
        }
    }
}

/// One rising curve per property, over a logarithmic time axis that starts at a millisecond.
fn plot(records: &[Record]) -> Markup {
    let (left, top, width, height) = (56.0, 30.0, 620.0, 280.0);
    let correct = records.iter().filter(|record| record.points > 0);
    let times = correct.map(|record| (record.property, record.attempt.seconds)).into_group_map();
    let curves = times.into_iter().sorted_by_key(|(property, _)| *property).collect_vec();
    let decade_of = |seconds: f64| (seconds * 1000.0).max(1.0).log10();
    let slowest = curves.iter().flat_map(|(_, times)| times).fold(0.01, |a: f64, &b| a.max(b));
    let decades = decade_of(slowest).ceil();
    let step = curves.iter().map(|(_, times)| times.len()).max().unwrap_or(0).div_ceil(4).max(1);
    let x = |decade: f64| left + width * decade / decades;
    let y = |count: usize| top + height * (1.0 - count as f64 / (4 * step) as f64);
    let staircase = |times: &[f64]| {
        let sorted = times.iter().map(|&it| x(decade_of(it))).sorted_by(f64::total_cmp).enumerate();
        let corners = sorted.flat_map(|(done, at)| [(at, y(done)), (at, y(done + 1))]);
        corners
            .chain([(x(decades), y(times.len()))])
            .map(|(x, y)| format!("{x:.1},{y:.1}"))
            .join(" ")
    };
    html! {
        svg viewBox="0 0 710 355" role="img" aria-label="Tasks answered correctly against time per task" {
            @for count in (0..=4).map(|tick| tick * step) {
                line x1=(left) x2=(left + width) y1=(y(count)) y2=(y(count)) {}
                text x=(left - 8.0) y=(y(count) + 4.0) text-anchor="end" { (count) }
            }
            @for decade in 0..=decades as i32 {
                @let at = x(decade.into());
                line x1=(at) x2=(at) y1=(top) y2=(top + height) {}
                text x=(at) y=(top + height + 18.0) text-anchor="middle" { (10f64.powi(decade) / 1000.0) }
            }
            text x=(left + width / 2.0) y=(top + height + 38.0) text-anchor="middle" { "seconds per task" }
            @for (index, ((property, times), colour)) in curves.iter().zip(COLOURS.iter().cycle()).enumerate() {
                polyline points=(staircase(times)) stroke=(colour) {}
                text x=(left + 200.0 * index as f64) y="16" fill=(colour) { "— " (property) " (" (times.len()) ")" }
            }
        }
    }
}
