//! The report of `throws` in SARIF. Its results are the checks that a call shows to fail though the
//! library does not mean them to, so that a service is not flooded with doubts.

use super::Report;
use crate::reports::sarif::render_chosen;

pub fn render(report: &Report) -> String {
    let findings = &report.findings;
    let chosen = findings.checks.iter().enumerate().filter(|&(position, check)| {
        findings.policy.all_checks || check.location.is_nowhere() || report.is_finding(position)
    });
    let chosen: Vec<_> =
        chosen.map(|(position, check)| (check, report.severity(position))).collect();
    render_chosen(findings, &chosen)
}
