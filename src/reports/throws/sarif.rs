//! The report of `throws` in SARIF: one result for each check that a call shows to fail by accident.

use super::Report;

pub fn render(report: &Report) -> String {
    crate::reports::sarif::render(&report.findings)
}
