//! Decides whether the next stages follow threads, and tells the report why they could not.

use crate::engines::interpreter::{Observations, Settings};
use crate::ground::verdicts::{Answer, CheckKind, Place, Site, Verdict, Verdicts};
use crate::program::Program;

/// Why `Threads.require` of the JDK model gives up. It does so in every run that follows no threads.
const STARTS_THREAD: &str = "it starts a thread";
const SINGLE_THREADED: &str =
    "this works with other threads, and contracts and temporal properties are single-threaded";
const BESIDE_UNKNOWN_CODE: &str =
    "it starts a thread, and threads are not followed beside unknown or trusted code";
const UNFINISHED: &str = "it starts a thread, and the analysis of the threads did not finish";
const AS_UNKNOWN_CODE: &str =
    "the threads could not be followed, so the other checks treat them as unknown code";

pub enum Threads {
    /// The question is about one thread.
    Refused,
    NotMet,
    Needed,
    /// With the place at which the latest run that followed a second thread has given up, and why.
    Followed(Option<(Place, String)>),
}

impl Threads {
    pub fn new(program: &Program) -> Self {
        if program.is_rewritten() { Self::Refused } else { Self::NotMet }
    }

    pub fn adapt(&self, settings: Settings) -> Settings {
        match self {
            Self::Refused | Self::NotMet => settings,
            Self::Needed | Self::Followed(_) => settings.with_threads(),
        }
    }

    pub fn learn(&mut self, seen: &mut Observations) {
        if seen.has_forked {
            *self = Self::Followed(seen.stuck_at.take());
        } else if seen.needs_threads && matches!(self, Self::NotMet) {
            *self = Self::Needed;
        }
    }

    /// Puts the real obstacle in place of the starts of threads that are listed as unknown code.
    pub fn explain(self, verdicts: &mut Verdicts) {
        let is_start = |it: &Verdict| it.can_fail == Answer::Unknown && it.message == STARTS_THREAD;
        let checks = &mut verdicts.checks;
        if !checks.values().any(is_start) {
            return;
        }
        let is_other = |(site, it): (&Site, &Verdict)| {
            site.kind == CheckKind::OpenWorld && it.can_fail != Answer::Unsat && !is_start(it)
        };
        let has_unknown_code = !verdicts.trusts.is_empty() || checks.iter().any(is_other);
        let otherwise = if has_unknown_code { BESIDE_UNKNOWN_CODE } else { UNFINISHED };
        let cause = match self {
            Self::Refused => SINGLE_THREADED,
            Self::NotMet | Self::Needed => otherwise,
            Self::Followed(None) => UNFINISHED,
            Self::Followed(Some((place, message))) => {
                let obstacle = checks.entry(Site { place, kind: CheckKind::OpenWorld });
                let obstacle = obstacle.or_insert(Verdict { message, ..Verdict::default() });
                // Trusted code passes, so only the start can keep the facts unproven.
                if obstacle.can_fail == Answer::Unknown && !is_start(obstacle) {
                    checks.retain(|site, it| site.kind != CheckKind::OpenWorld || !is_start(it));
                    return verdicts.notes.push(AS_UNKNOWN_CODE.into());
                }
                otherwise
            }
        };
        checks.values_mut().filter(|it| is_start(it)).for_each(|it| it.message = cause.into());
    }
}
