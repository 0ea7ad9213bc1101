//! Why an engine stopped while it had work left. A report advises more time only where it would be used.

/// If several stages were cut off, the report names the last in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Cutoff {
    /// One of the small budgets of a pre-check, which no time limit raises.
    BriefBudget,
    /// The solver's `Patience::Long`.
    NoProgress,
    Deadline,
}

impl Cutoff {
    pub fn note(self) -> &'static str {
        match self {
            Self::BriefBudget => {
                "the analysis gave up at the small budgets of --stop-at-violation, which more time \
                 does not raise; without that option it tries harder"
            }
            Self::NoProgress => {
                "the solver was stopped for lack of progress; it goes on for longer with a longer \
                 --timeout"
            }
            Self::Deadline => "time ran short for the analysis; a longer --timeout may settle more",
        }
    }
}
