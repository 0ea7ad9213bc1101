//! Adds the answers up by family and property.

use std::collections::BTreeMap;
use std::fmt;

use itertools::Itertools;
use serde::Serialize;

use super::Record;
use super::attempt::Answer;
use crate::reports::{counted, printable};

const SHOWN_REASONS: usize = 15;
pub const TOTAL: &str = "total";
pub const HEADINGS: [&str; 9] = [
    "family", "property", "proven", "refuted", "unknown", "wrong", "unscored", "points", "seconds",
];

#[derive(Default, Serialize)]
pub struct Row<'a> {
    pub family: &'a str,
    property: &'a str,
    /// How many are expected to be true.
    safe: usize,
    proven: usize,
    /// How many are expected to be false.
    faulty: usize,
    refuted: usize,
    unknown: usize,
    wrong: usize,
    unscored: usize,
    points: i64,
    seconds: f64,
}

impl<'a> Row<'a> {
    fn of(family: &'a str, property: &'a str, records: &[&Record]) -> Self {
        let mut row = Self { family, property, ..Self::default() };
        for record in records {
            *match (record.expected, record.attempt.answer) {
                (None, _) => &mut row.unscored,
                _ if record.wrong => &mut row.wrong,
                (_, Answer::Proven) => &mut row.proven,
                (_, Answer::Refuted) => &mut row.refuted,
                (_, Answer::Unknown | Answer::Failed) => &mut row.unknown,
            } += 1;
            row.safe += usize::from(record.expected == Some(true));
            row.faulty += usize::from(record.expected == Some(false));
            row.points += record.points;
            row.seconds += record.attempt.seconds;
        }
        row
    }

    pub fn cells(&self) -> [String; HEADINGS.len()] {
        [
            printable(self.family).into(),
            self.property.into(),
            format!("{}/{}", self.proven, self.safe),
            format!("{}/{}", self.refuted, self.faulty),
            self.unknown.to_string(),
            self.wrong.to_string(),
            self.unscored.to_string(),
            self.points.to_string(),
            format!("{:.2}", self.seconds),
        ]
    }
}

#[derive(Serialize)]
pub struct Reason<'a> {
    pub count: usize,
    pub reason: &'a str,
    pub example: &'a str,
}

#[derive(Serialize)]
pub struct Table<'a> {
    pub rows: Vec<Row<'a>>,
    pub reasons: Vec<Reason<'a>>,
    /// Wrong answers, failed tasks and skipped properties, in sentences.
    pub remarks: Vec<String>,
}

/// A reason without its place and its particular values, so that like ones count together.
fn gist(reason: &str) -> &str {
    let is_place = |text: &str| text.contains(".java") || text.ends_with(".class");
    let message = reason.split_once(": ").filter(|(at, _)| is_place(at)).map_or(reason, |it| it.1);
    message.split(": need ").next().unwrap_or(message)
}

fn remark(record: &Record) -> Option<String> {
    let what = match (record.attempt.answer, record.wrong) {
        (Answer::Proven, true) => "WRONG PROOF",
        (Answer::Refuted, true) => "FALSE ALARM",
        (Answer::Failed, _) => "failed",
        _ => return None,
    };
    Some(format!("{what}: {} {}: {}", record.task, record.property, record.attempt.reason))
}

impl<'a> Table<'a> {
    pub fn new(records: &'a [Record], skipped: usize) -> Self {
        let mut groups = BTreeMap::<_, Vec<&Record>>::new();
        let mut unknown = BTreeMap::<_, Vec<&Record>>::new();
        for record in records {
            groups.entry((0, &*record.family, record.property)).or_default().push(record);
            groups.entry((1, TOTAL, record.property)).or_default().push(record);
            groups.entry((2, TOTAL, "all")).or_default().push(record);
            if record.attempt.answer == Answer::Unknown {
                unknown.entry(gist(&record.attempt.reason)).or_default().push(record);
            }
        }
        let reasons = (unknown.into_iter())
            .map(|(reason, records)| Reason {
                count: records.len(),
                reason,
                example: &records[0].task,
            })
            .sorted_by_key(|reason| std::cmp::Reverse(reason.count));
        let mut remarks: Vec<_> = records.iter().filter_map(remark).collect();
        if skipped > 0 {
            remarks.push(format!(
                "skipped: {} with a formula that is not supported",
                counted(skipped, "question")
            ));
        }
        Self {
            rows: groups.iter().map(|(key, records)| Row::of(key.1, key.2, records)).collect(),
            reasons: reasons.take(SHOWN_REASONS).collect(),
            remarks,
        }
    }
}

impl fmt::Display for Table<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let lines =
            [HEADINGS.map(String::from)].into_iter().chain(self.rows.iter().map(Row::cells));
        let lines = lines.collect_vec();
        for cells in &lines {
            let mut padded = cells.iter().enumerate().map(|(column, cell)| {
                let width = lines.iter().map(|it| it[column].chars().count()).max().unwrap_or(0);
                if column < 2 { format!("{cell:width$}") } else { format!("{cell:>width$}") }
            });
            writeln!(out, "{}", padded.join("  "))?;
        }
        if !self.reasons.is_empty() {
            writeln!(out, "\ncommonest reasons for unknown:")?;
        }
        for Reason { count, reason, example } in &self.reasons {
            writeln!(out, "{count:>6}  {} (as in {})", printable(reason), printable(example))?;
        }
        if !self.remarks.is_empty() {
            writeln!(out, "\n{}", self.remarks.iter().map(|it| printable(it)).join("\n"))?;
        }
        Ok(())
    }
}
