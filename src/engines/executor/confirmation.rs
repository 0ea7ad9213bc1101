//! Decides what given inputs surely do.
//!
//! Library models leave some tests undecided. A *way* is one sequence of outcomes for them, and a JVM
//! takes one of the ways. So the inputs are run once for each, and only what happens in all is certain.

use super::code::Code;
use super::guide::Script;
use super::machine::{Ending, Machine, Settings, Trace};
use super::narration::Narrator;
use super::schedule::Switch;
use crate::ground::ir::ClassId;
use crate::ground::verdicts::{Counterexample, Input, Site};
use crate::program::Program;

/// Enough for nine independent choices, or a long chain of dependent ones.
const MAX_WAYS: usize = 600;

/// Enumerates the outcomes of a run's undecided tests, depth first.
#[derive(Default)]
pub struct Ways {
    /// The outcomes to take first in the next run.
    pub forced: Vec<bool>,
    tried: Vec<Choice>,
    count: usize,
}

#[derive(Clone, Copy, Default)]
struct Choice {
    is_second_outcome: bool,
    /// Whether either outcome has led anywhere.
    leads_on: bool,
}

pub enum Next {
    Way,
    Done,
    GiveUp,
}

impl Ways {
    pub fn advance(&mut self, choices: &[bool], is_feasible: bool) -> Next {
        self.count += 1;
        self.forced = choices.to_vec();
        self.tried.resize(choices.len(), Choice::default());
        self.tried.iter_mut().for_each(|choice| choice.leads_on |= is_feasible);
        while let Some(&Choice { is_second_outcome: true, leads_on }) = self.tried.last() {
            // A halt that follows either outcome may be a real exit.
            if !leads_on {
                return Next::GiveUp;
            }
            self.tried.pop();
            self.forced.pop();
        }
        let Some((outcome, choice)) = self.forced.last_mut().zip(self.tried.last_mut()) else {
            return Next::Done;
        };
        (*outcome, choice.is_second_outcome) = (!*outcome, true);
        if self.count < MAX_WAYS { Next::Way } else { Next::GiveUp }
    }
}

/// The inputs of a whole run.
#[derive(Clone, Debug, Default)]
pub struct Attempt {
    pub args: Vec<Vec<u16>>,
    pub inputs: Vec<Input>,
    pub schedule: Vec<Switch>,
}

/// The checks that the attempt fails on every JVM, and the steps it took to find out. The settings must
/// not reach past unknown code.
pub fn certain_failures(
    code: &mut Code,
    attempt: &Attempt,
    mut settings: Settings,
) -> (Vec<(Site, Counterexample)>, u64) {
    let (program, budget) = (code.program, settings.max_steps);
    let mut ways = Ways::default();
    let mut common: Option<Trace> = None;
    let certain = loop {
        let mut script = Script::new(&attempt.args, &attempt.inputs);
        let machine = Machine::new(code, &mut script, settings, &ways.forced);
        let (ending, mut trace) =
            machine.with_schedule(&attempt.schedule).run(program.entry(), &[]);
        settings.max_steps = settings.max_steps.saturating_sub(trace.steps);
        let mut choices = std::mem::take(&mut trace.choices);
        let is_feasible = ending != Ending::Infeasible;
        if is_feasible {
            if let Some(earlier) = &common {
                keep_common(program, &mut trace, earlier);
            }
            // Later choices cannot undo a failure.
            let Some(relevant) = trace.failures.iter().map(|failure| failure.choices).max() else {
                break None;
            };
            choices.truncate(relevant);
            common = Some(trace);
        }
        match ways.advance(&choices, is_feasible) {
            Next::Way => {}
            Next::Done => break common,
            Next::GiveUp => break None,
        }
    };
    let trace = certain.unwrap_or_default();
    let has_threads = trace.failures.iter().any(|failure| failure.events > 0);
    let narrator = has_threads
        .then(|| Narrator::of(code, attempt, Settings { max_steps: budget, ..settings }));
    let found = trace.failures.iter().map(|failure| {
        let mut run =
            trace.counterexample(program, failure, &attempt.args, settings.assertions_enabled);
        run.interleaving = narrator.as_ref().map(|it| it.tell(failure)).unwrap_or_default();
        (failure.site, run)
    });
    (found.collect(), budget - settings.max_steps)
}

/// Keeps the failures that the earlier way showed too, after drawing the same inputs.
fn keep_common(program: &Program, trace: &mut Trace, earlier: &Trace) {
    trace.failures.retain_mut(|failure| {
        let twin = earlier.failures.iter().find(|other| {
            other.is_like(failure)
                && other.surroundings == failure.surroundings
                && earlier.inputs[..other.draws] == trace.inputs[..failure.draws]
        });
        if let Some(twin) = twin {
            failure.thrown = common_superclass(program, failure.thrown, twin.thrown);
            if failure.operands != twin.operands {
                failure.operands.clear();
            }
        }
        twin.is_some()
    });
}

/// JDKs differ in which exception some methods throw.
fn common_superclass(program: &Program, first: ClassId, second: ClassId) -> ClassId {
    let mut ancestors = std::iter::successors(Some(first), |&id| program.class(id).superclass);
    ancestors.find(|&ancestor| program.is_subtype(second, ancestor)).unwrap_or(first)
}

/// Calls one method with assertions enabled. There is one ending for each way that the library
/// models allow, so a single one if they are exact.
pub fn call(
    program: &Program,
    method: crate::ground::ir::MethodId,
    args: &[crate::ground::ir::Const],
) -> Vec<Ending> {
    let deadline = std::time::Instant::now() + std::time::Duration::from_secs(3600);
    let (max_steps, reach) = (super::CONFIRMATION_STEPS, super::Reach::Nondet);
    let settings = Settings { assertions_enabled: true, max_steps, deadline, reach };
    let (mut code, mut ways, mut endings) = (Code::new(program), Ways::default(), Vec::new());
    loop {
        let mut script = Script::new(&[], &[]);
        let machine = Machine::new(&mut code, &mut script, settings, &ways.forced);
        let (ending, trace) = machine.run(method, args);
        let is_feasible = ending != Ending::Infeasible;
        endings.extend(is_feasible.then_some(ending));
        match ways.advance(&trace.choices, is_feasible) {
            Next::Way => {}
            Next::Done => return endings,
            Next::GiveUp => {
                endings.push(Ending::Inconclusive("the models allow too many ways".into()));
                return endings;
            }
        }
    }
}
