//! Decides which findings a team has already dealt with: by a baseline, or by a comment in the
//! source.
//!
//! A command makes an `Identity` for each finding, and gets a `Standing` for it. A standing bears
//! on the exit status and on what a report shows first. It never bears on a verdict.

mod baseline;
mod identity;
mod suppressions;

use std::path::{Path, PathBuf};

use self::baseline::Baseline;
pub use self::identity::{Identifier, Identity};
use self::suppressions::Suppressions;
use super::counted;
use crate::ground::inputs::{Failure, SourceIndex};
use crate::ground::location::Location;
use crate::ground::verdicts::CheckKind;

/// A finding, as far as triage needs it.
pub struct Case<'a> {
    pub identity: &'a Identity,
    /// Where it is reported.
    pub location: &'a Location,
    /// A run shows it. A doubt in the baseline does not excuse that.
    pub is_confirmed: bool,
    /// False where `--only` leaves it out.
    pub is_picked: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Standing {
    /// Whether the baseline has it. `None` without a baseline.
    pub is_known: Option<bool>,
    /// The reason that a comment gives.
    pub suppressed: Option<Box<str>>,
}

impl Standing {
    /// Whether it no longer counts for the exit status.
    pub fn is_excused(&self) -> bool {
        self.is_known == Some(true) || self.suppressed.is_some()
    }
}

/// How much of the code a run has looked at. What it has not cannot be called stale.
pub struct Coverage<'a> {
    pub sources: &'a SourceIndex,
    /// Places in the files that were analysed, beyond those of the cases.
    pub analysed: Vec<&'a Location>,
    /// The kinds of finding that were looked for to the end. None, if a limit was reached.
    pub is_settled: &'a dyn Fn(CheckKind) -> bool,
    /// Whether all that the baseline may hold was looked for.
    pub is_complete: bool,
}

/// The baseline to read or to write. It is opened before the analysis, so a bad one costs no time.
pub struct Triage {
    command: &'static str,
    baseline: Option<(PathBuf, Baseline)>,
    writes: bool,
}

impl Triage {
    /// One file serves several commands. Each has lines of its own.
    pub fn open(
        command: &'static str,
        read: Option<&Path>,
        write: Option<&Path>,
    ) -> Result<Self, Failure> {
        let baseline = match (write, read) {
            (Some(path), _) => Some((path.into(), Baseline::to_replace(path)?)),
            (None, Some(path)) => Some((path.into(), Baseline::read(path)?)),
            (None, None) => None,
        };
        Ok(Self { command, baseline, writes: write.is_some() })
    }

    /// For a run that has no findings to give, since it broke off: a remark if a baseline was due.
    pub fn give_up(self) -> Option<String> {
        let (path, _) = self.baseline.filter(|_| self.writes)?;
        Some(format!("the baseline {} was not written, since nothing was analysed", path.display()))
    }

    /// The standing of each case, and remarks for the report. It writes the baseline if one is due.
    pub fn judge(
        self,
        cases: &[Case],
        coverage: &Coverage,
    ) -> Result<(Vec<Standing>, Vec<String>), Failure> {
        let mut comments = Suppressions::new(coverage.sources);
        let standing = |case| Standing { is_known: None, suppressed: comments.reason_for(case) };
        let mut standings: Vec<_> = cases.iter().map(standing).collect();
        let mut notes = comments.complaints(coverage);
        let is_shown = |at: &usize| cases[*at].is_picked;
        let suppressed = (0..cases.len()).filter(is_shown).filter(|&at| standings[at].is_excused());
        let suppressed = Some(suppressed.count()).filter(|&count| count > 0);
        notes.extend(suppressed.map(|it| format!("comments suppress {}", counted(it, "finding"))));
        let Some((path, mut baseline)) = self.baseline else { return Ok((standings, notes)) };

        let mut left: Vec<_> =
            (0..cases.len()).filter(is_shown).filter(|&at| !standings[at].is_excused()).collect();
        if self.writes {
            baseline.replace(self.command, left.iter().map(|&at| &cases[at]));
            baseline.write(&path)?;
        }
        // A crash has fewer lines to choose from than a doubt.
        left.sort_by_key(|&at| !cases[at].is_confirmed);
        let mut unused = baseline.lines_of(self.command);
        standings.iter_mut().for_each(|standing| standing.is_known = Some(false));
        left.iter().for_each(|&at| standings[at].is_known = Some(unused.take(&cases[at])));
        let known = standings.iter().filter(|it| it.is_known == Some(true)).count();
        let (name, findings) = (path.display(), counted(known, "finding"));
        notes.push(match self.writes {
            true => format!("{findings} went into the baseline {name}"),
            false => {
                format!("{findings} known from the baseline {name}, {} new", left.len() - known)
            }
        });
        if coverage.is_complete && unused.count() > 0 {
            let gone = counted(unused.count(), "finding");
            notes
                .push(format!("{gone} of the baseline did not recur; --write-baseline drops them"));
        }
        Ok((standings, notes))
    }
}
