//! Runs the engines in turn, cheapest first, while checks are open. `progress` combines their results.

mod progress;
mod threads;

use std::time::Instant;

use self::progress::Progress;
use crate::engines::executor::{self, Effort};
use crate::engines::interpreter::{Observations, Plans, Settings, interpret};
use crate::engines::solver::Patience;
use crate::ground::verdicts::{Goal, Property, Verdicts};
use crate::program::Program;

/// Each has the share of the remaining time that it may take.
enum Stage {
    Interpret(Settings, f32),
    /// The same with a small budget of steps.
    InterpretBriefly(Settings, u64, f32),
    Search(Effort, f32),
    Solve(Patience, f32),
}

/// Every program starts with these. A run with an outside is made only while no closed run has
/// covered the program.
const FIRST_STAGES: &[Stage] = &[
    Stage::Interpret(Settings::MERGED, 0.9),
    Stage::Interpret(Settings::INLINED, 0.5),
    Stage::Interpret(Settings::OPEN, 0.9),
    Stage::Search(Effort::Quick, 1.0),
];

const THOROUGH_STAGES: &[Stage] = &[
    Stage::Interpret(Settings::PARTITIONED, 0.4),
    Stage::Interpret(Settings::OPEN_INLINED, 0.4),
    Stage::Interpret(Settings::EXHAUSTIVE, 0.3),
    Stage::Search(Effort::Thorough, 0.3),
    Stage::Solve(Patience::Long, 1.0),
];

/// A verifier waits for its pre-check, so these cost two or three seconds whatever the time limit.
const BRIEF_STAGES: &[Stage] = &[
    Stage::InterpretBriefly(Settings::PARTITIONED, 4_000_000, 0.4),
    Stage::InterpretBriefly(Settings::OPEN_INLINED, 2_000_000, 0.4),
    Stage::InterpretBriefly(Settings::EXHAUSTIVE, 1_500_000, 0.3),
    Stage::Search(Effort::Brief, 0.3),
    Stage::Solve(Patience::Brief, 1.0),
];

/// Enumeration gets the time of the solver, which would be quicker for most of its proofs.
const BRIEF_STAGES_WITHOUT_SOLVER: &[Stage] = &[
    Stage::InterpretBriefly(Settings::PARTITIONED, 4_000_000, 0.4),
    Stage::InterpretBriefly(Settings::OPEN_INLINED, 2_000_000, 0.4),
    Stage::InterpretBriefly(Settings::EXHAUSTIVE, 10_000_000, 0.5),
    Stage::Search(Effort::Brief, 1.0),
];

/// A single method is small and has many inputs, which suits the solver more than enumeration.
const METHOD_STAGES: &[Stage] = &[
    Stage::Interpret(Settings::MERGED, 0.9),
    Stage::Interpret(Settings::INLINED, 0.3),
    Stage::Search(Effort::Quick, 0.2),
    Stage::Interpret(Settings::PARTITIONED, 0.15),
    Stage::Solve(Patience::Long, 0.8),
    Stage::Interpret(Settings::EXHAUSTIVE, 0.5),
    Stage::Search(Effort::Thorough, 0.3),
];

/// For the user's own question. Under `stop_at_violation` it is a pre-check, and gives up soon.
pub fn verify(program: &Program, goal: &Goal) -> Verdicts {
    // A test compares the proofs with what the search finds when it knows of none.
    if cfg!(debug_assertions) && std::env::var_os("JPRECHECK_TEST_NO_PROOFS").is_some() {
        return run(program, goal, &[Stage::Search(Effort::Thorough, 1.0)]).finish();
    }
    let later = match (goal.stop_at_violation, goal.use_solver) {
        (true, true) => BRIEF_STAGES,
        (true, false) => BRIEF_STAGES_WITHOUT_SOLVER,
        (false, _) => THOROUGH_STAGES,
    };
    let mut progress = run(program, goal, FIRST_STAGES.iter().chain(later));
    progress.note_cutoff(goal);
    progress.finish()
}

/// For a program that stands for a temporal formula.
pub fn verify_thoroughly(program: &Program, goal: &Goal) -> Verdicts {
    run(program, goal, FIRST_STAGES.iter().chain(THOROUGH_STAGES)).finish()
}

/// For a program that stands for one method and its contract.
pub fn verify_method(program: &Program, goal: &Goal) -> Verdicts {
    run(program, goal, METHOD_STAGES).finish()
}

/// What one run of the interpreter proves.
pub fn interpret_once(program: &Program, goal: &Goal, settings: Settings) -> Verdicts {
    run(program, goal, &[Stage::Interpret(settings, 1.0)]).finish()
}

fn run<'s>(
    program: &Program,
    goal: &Goal,
    stages: impl IntoIterator<Item = &'s Stage>,
) -> Progress {
    let mut progress = Progress::new(program);
    let mut is_settled = false;
    Plans::scope(program, goal, |plans| {
        for stage in stages {
            is_settled = is_settled
                || progress.is_settled(goal)
                    && (goal.explain.is_none() || progress.interpretations > 1);
            match *stage {
                // It has questions beyond the verdicts, such as which assumptions contradict each other.
                Stage::Solve(patience, share) => {
                    progress.solve(program, &with_share(goal, share), patience)
                }
                _ if is_settled => {}
                Stage::Interpret(settings, _) | Stage::InterpretBriefly(settings, ..)
                    if !progress.may_learn_from(settings) => {}
                Stage::Interpret(settings, share) => progress.learn(
                    goal,
                    observe(program, &with_share(goal, share), plans, progress.adapted(settings)),
                ),
                Stage::InterpretBriefly(settings, steps, share) => {
                    let settings = Settings { steps, ..progress.adapted(settings) };
                    let seen = observe(program, &with_share(goal, share), plans, settings);
                    progress.learn_briefly(goal, seen);
                }
                Stage::Search(effort, share) => {
                    let goal = &with_share(goal, share);
                    let cutoff = progress
                        .refute_with(|verdicts| executor::search(program, goal, verdicts, effort));
                    progress.record_cutoff(cutoff);
                }
            }
        }
    });
    progress
}

pub fn with_share(goal: &Goal, share: f32) -> Goal {
    let now = Instant::now();
    Goal {
        deadline: now + goal.deadline.saturating_duration_since(now).mul_f32(share),
        ..goal.clone()
    }
}

fn observe(program: &Program, goal: &Goal, plans: Plans, settings: Settings) -> Observations {
    let settings = settings.for_tests();
    // The first run with an outside may be long, so it covers both at once.
    let is_either =
        !goal.enable_assertions && settings.follows_unknown_code && settings.inlining_depth == 0;
    let mut observations = interpret(program, goal, plans, settings, (!is_either).then_some(true));
    if !goal.enable_assertions
        && observations.depends_on_assertion_status
        && observations.stop.is_none()
        && goal.properties.contains(&Property::ExceptionFree)
    {
        observations.add_run_without_assertions(interpret(
            program,
            goal,
            plans,
            settings,
            Some(false),
        ));
    }
    observations
}
