//! How grave each pair of answers is. The first three columns are those of the Strata verifier.

use crate::ground::verdicts::{Answer, CheckKind};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum CheckMode {
    /// Whatever is not proven is an error
    #[default]
    Deductive,
    /// Only a check that can never pass is an error
    #[value(name = "bugFinding")]
    BugFinding,
    /// A check that some run fails is an error too
    #[value(name = "bugFindingAssumingCompleteSpec")]
    BugFindingAssumingCompleteSpec,
    /// Only a check that some run fails is an error
    Crashes,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Severity {
    Error,
    Warning,
    Note,
    Pass,
}

impl Severity {
    pub fn name(self) -> &'static str {
        match self {
            Self::Error => "error",
            Self::Warning => "warning",
            Self::Note => "note",
            Self::Pass => "pass",
        }
    }
}

impl CheckMode {
    pub fn severity(self, kind: CheckKind, can_pass: Answer, can_fail: Answer) -> Severity {
        use Answer::{Sat, Unknown, Unsat};
        use Severity::{Error, Note, Pass, Warning};
        let by_mode = match (can_pass, can_fail) {
            (Unsat, Unsat) if kind == CheckKind::Assert => [Warning, Error, Error, Warning],
            (_, Unsat) => [Pass, Pass, Pass, Pass],
            (Unsat, Sat) => [Error, Error, Error, Error],
            (Unsat, Unknown) => [Error, Error, Error, Warning],
            (Sat | Unknown, Sat) => [Error, Note, Error, Error],
            (Sat | Unknown, Unknown) => [Error, Note, Note, Note],
        };
        by_mode[self as usize]
    }
}

#[cfg(test)]
mod tests {
    use clap::ValueEnum;

    use super::Severity::{Error, Note, Pass, Warning};
    use super::*;
    use crate::ground::verdicts::Answer::{Sat, Unknown, Unsat};

    fn row(kind: CheckKind, can_pass: Answer, can_fail: Answer) -> Vec<Severity> {
        let modes = CheckMode::value_variants().iter();
        modes.map(|mode| mode.severity(kind, can_pass, can_fail)).collect()
    }

    macro_rules! rows {
        ($($name:ident: $can_pass:expr, $can_fail:expr => $expected:expr;)*) => {$(
            #[test]
            fn $name() {
                assert_eq!(row(CheckKind::Assert, $can_pass, $can_fail), $expected);
            }
        )*};
    }

    rows! {
        holds_and_is_reached: Sat, Unsat => [Pass, Pass, Pass, Pass];
        holds_if_reached: Unknown, Unsat => [Pass, Pass, Pass, Pass];
        is_dead: Unsat, Unsat => [Warning, Error, Error, Warning];
        always_fails: Unsat, Sat => [Error, Error, Error, Error];
        fails_if_reached: Unsat, Unknown => [Error, Error, Error, Warning];
        goes_both_ways: Sat, Sat => [Error, Note, Error, Error];
        can_fail: Unknown, Sat => [Error, Note, Error, Error];
        can_pass: Sat, Unknown => [Error, Note, Note, Note];
        is_unknown: Unknown, Unknown => [Error, Note, Note, Note];
    }

    #[test]
    fn an_unreachable_implicit_check_passes() {
        assert_eq!(row(CheckKind::Null, Unsat, Unsat), [Pass; 4]);
    }
}
