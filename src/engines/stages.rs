//! Runs the engines in turn, cheapest first, while checks are open.

use std::collections::BTreeSet;
use std::time::Instant;

use itertools::Itertools;

use crate::engines::executor::{self, Effort};
use crate::engines::interpreter::{Observations, Plans, Ranges, Settings, Stop, interpret};
use crate::engines::solver;
use crate::ground::verdicts::{Answer, CheckKind, Goal, Place, Property, Site, Verdict, Verdicts};
use crate::program::Program;

const DISAGREEMENT: &str = "a check was both proven and seen to fail";

enum Stage {
    /// With the share of the remaining time that it may take.
    Interpret(Settings, f32),
    Search(Effort, f32),
    Solve(f32),
}

const STAGES: [Stage; 7] = [
    Stage::Interpret(Settings::MERGED, 0.9),
    Stage::Interpret(Settings::INLINED, 0.5),
    Stage::Search(Effort::Quick, 1.0),
    Stage::Interpret(Settings::PARTITIONED, 0.4),
    Stage::Interpret(Settings::EXHAUSTIVE, 0.3),
    Stage::Search(Effort::Thorough, 0.3),
    Stage::Solve(1.0),
];

/// A single method is small and has many inputs, which suits the solver more than enumeration.
const METHOD_STAGES: [Stage; 7] = [
    Stage::Interpret(Settings::MERGED, 0.9),
    Stage::Interpret(Settings::INLINED, 0.3),
    Stage::Search(Effort::Quick, 0.2),
    Stage::Interpret(Settings::PARTITIONED, 0.15),
    Stage::Solve(0.8),
    Stage::Interpret(Settings::EXHAUSTIVE, 0.5),
    Stage::Search(Effort::Thorough, 0.3),
];

pub fn verify(program: &Program, goal: &Goal) -> Verdicts {
    run(program, goal, STAGES)
}

/// For a program that stands for one method and its contract.
pub fn verify_method(program: &Program, goal: &Goal) -> Verdicts {
    run(program, goal, METHOD_STAGES)
}

#[cfg_attr(not(debug_assertions), expect(unused_mut))]
fn run(program: &Program, goal: &Goal, mut stages: [Stage; 7]) -> Verdicts {
    #[cfg(debug_assertions)]
    if let Stage::Interpret(settings, _) = &mut stages[0]
        && std::env::var_os("JPRECHECK_TEST_HURRIED").is_some()
    {
        *settings = Settings::HURRIED;
    }
    Plans::scope(program, goal, |plans| run_with(program, goal, plans, stages))
}

fn run_with(program: &Program, goal: &Goal, plans: Plans, stages: [Stage; 7]) -> Verdicts {
    let mut progress = Progress::new(program);
    let mut is_settled = false;
    for stage in stages {
        is_settled = is_settled
            || progress.is_settled(goal)
                && (goal.explain.is_none() || progress.interpretations > 1);
        match stage {
            // It has questions beyond the verdicts, such as which assumptions contradict each other.
            Stage::Solve(share) => progress.solve(program, &with_share(goal, share)),
            _ if is_settled => {}
            Stage::Interpret(..) if progress.is_too_large => {}
            Stage::Interpret(settings, share) => {
                progress.learn(goal, observe(program, &with_share(goal, share), plans, settings));
            }
            Stage::Search(effort, share) => progress.refute_with(|verdicts| {
                executor::search(program, &with_share(goal, share), verdicts, effort)
            }),
        }
    }
    progress.verdicts
}

pub fn with_share(goal: &Goal, share: f32) -> Goal {
    let now = Instant::now();
    Goal {
        deadline: now + goal.deadline.saturating_duration_since(now).mul_f32(share),
        ..goal.clone()
    }
}

fn observe(program: &Program, goal: &Goal, plans: Plans, settings: Settings) -> Observations {
    let mut observations = interpret(program, goal, plans, settings, true);
    if !goal.enable_assertions
        && observations.depends_on_assertion_status
        && observations.stop.is_none()
        && goal.properties.contains(&Property::ExceptionFree)
    {
        observations.add_run_without_assertions(interpret(program, goal, plans, settings, false));
    }
    observations
}

struct Progress {
    verdicts: Verdicts,
    /// The check that stands for "no run has covered the program yet".
    limit: Site,
    interpretations: usize,
    is_world_closed: bool,
    /// A run has used up its budget, so a more precise one would too.
    is_too_large: bool,
    ranges: Ranges,
}

impl Progress {
    fn new(program: &Program) -> Self {
        let limit = Site { place: Place::start_of(program.entry()), kind: CheckKind::Limit };
        let verdicts =
            Verdicts { checks: [(limit, Verdict::default())].into(), ..Verdicts::default() };
        Self {
            verdicts,
            limit,
            interpretations: 0,
            is_world_closed: false,
            is_too_large: false,
            ranges: Ranges::default(),
        }
    }

    fn is_settled(&self, goal: &Goal) -> bool {
        goal.properties.iter().all(|&property| {
            goal.stop_at_violation && self.verdicts.refutes(property)
                || self.verdicts.open(property).all(|(_, verdict)| verdict.can_fail == Answer::Sat)
        })
    }

    fn solve(&mut self, program: &Program, goal: &Goal) {
        if solver::has_questions(goal, &self.verdicts) {
            let ranges =
                self.ranges.iter().map(|(&(method, var), &(lo, hi))| (method, var, lo, hi));
            let ranges: Vec<_> = ranges.sorted_unstable().collect();
            self.refute_with(|verdicts| solver::refine(program, goal, verdicts, &ranges));
        }
    }

    /// Runs an engine that may confirm violations, none of which may have been proven impossible.
    fn refute_with(&mut self, engine: impl FnOnce(&mut Verdicts)) {
        let may_fail = |(site, verdict): (&Site, &Verdict)| {
            (verdict.can_fail != Answer::Unsat).then_some(*site)
        };
        let open: BTreeSet<Site> = self.verdicts.checks.iter().filter_map(may_fail).collect();
        engine(&mut self.verdicts);
        let mut refuted =
            self.verdicts.checks.iter().filter(|(_, verdict)| verdict.can_fail == Answer::Sat);
        assert!(
            !self.is_world_closed || refuted.all(|(site, _)| open.contains(site)),
            "{DISAGREEMENT}"
        );
    }

    /// Each complete run in a closed world proves every check that it never saw fail.
    fn learn(&mut self, goal: &Goal, mut seen: Observations) {
        self.interpretations += 1;
        self.is_too_large = seen.stop.is_some_and(|stop| stop != Stop::Diverged);
        let is_closed = seen.is_conclusive();
        // An unfinished run is worth reporting only if there is nothing better.
        if self.is_world_closed && !is_closed || seen.stop.is_some() && self.interpretations > 1 {
            return;
        }
        let is_missed = |(site, verdict): (&Site, &Verdict)| {
            verdict.can_fail == Answer::Sat && !seen.failures.contains_key(site)
        };
        assert!(!is_closed || !self.verdicts.checks.iter().any(is_missed), "{DISAGREEMENT}");
        let checks = &mut self.verdicts.checks;
        checks.retain(|site, _| !matches!(site.kind, CheckKind::Limit | CheckKind::OpenWorld));
        // A check that an earlier proof never reached cannot fail.
        let can_fail = if self.is_world_closed { Answer::Unsat } else { Answer::Unknown };
        let fresh = |&site: &Site| (site, Verdict { can_fail, ..Verdict::default() });
        seen.checks.sort();
        let known = std::mem::replace(checks, seen.checks.iter().map(fresh).collect());
        checks.extend(known);
        for (site, verdict) in checks.iter_mut() {
            if is_closed
                && site.kind == CheckKind::Assert
                && verdict.can_pass == Answer::Unknown
                && !seen.held.contains(&site.place)
            {
                verdict.can_pass = Answer::Unsat;
            }
            let failure = seen.failures.remove(site);
            if verdict.can_fail != Answer::Unknown {
                continue;
            }
            verdict.is_unfinished = failure.is_none() && !is_closed;
            match failure {
                Some(failure) => {
                    (verdict.message, verdict.thrown, verdict.call_chain) =
                        (failure.message, failure.thrown, failure.call_chain)
                }
                None if is_closed => {
                    *verdict = Verdict {
                        can_pass: verdict.can_pass,
                        can_fail: Answer::Unsat,
                        ..Verdict::default()
                    }
                }
                None => verdict.message = "the analysis did not finish".into(),
            }
        }
        if let Some(stop) = seen.stop {
            checks
                .insert(self.limit, Verdict { message: reason(stop).into(), ..Verdict::default() });
        }
        self.is_world_closed = is_closed;
        self.ranges = if is_closed { seen.ranges } else { Ranges::default() };
        self.verdicts.blocking_assumptions = seen.blocking_assumptions;
        self.verdicts.explanation =
            goal.explain.as_ref().map(|_| seen.explanation.lines()).unwrap_or_default();
    }
}

fn reason(stop: Stop) -> &'static str {
    match stop {
        Stop::Timeout => "the time limit expired",
        Stop::Steps | Stop::Diverged => "the analysis used up its budget of steps",
        Stop::Depth => "calls are nested too deeply",
    }
}
