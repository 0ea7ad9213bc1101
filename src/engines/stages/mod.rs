//! Runs the engines in turn, cheapest first, while checks are open. `progress` combines their results.

mod progress;

use std::time::Instant;

use self::progress::Progress;
use crate::engines::executor::{self, Effort};
use crate::engines::interpreter::{Observations, Plans, Settings, interpret};
use crate::ground::verdicts::{Goal, Property, Verdicts};
use crate::program::Program;

enum Stage {
    /// With the share of the remaining time that it may take.
    Interpret(Settings, f32),
    Search(Effort, f32),
    Solve(f32),
}

/// A run with an outside is made only while no closed run has covered the program.
const STAGES: &[Stage] = &[
    Stage::Interpret(Settings::MERGED, 0.9),
    Stage::Interpret(Settings::INLINED, 0.5),
    Stage::Interpret(Settings::OPEN, 0.9),
    Stage::Search(Effort::Quick, 1.0),
    Stage::Interpret(Settings::PARTITIONED, 0.4),
    Stage::Interpret(Settings::OPEN_INLINED, 0.4),
    Stage::Interpret(Settings::EXHAUSTIVE, 0.3),
    Stage::Search(Effort::Thorough, 0.3),
    Stage::Solve(1.0),
];

/// A single method is small and has many inputs, which suits the solver more than enumeration.
const METHOD_STAGES: &[Stage] = &[
    Stage::Interpret(Settings::MERGED, 0.9),
    Stage::Interpret(Settings::INLINED, 0.3),
    Stage::Search(Effort::Quick, 0.2),
    Stage::Interpret(Settings::PARTITIONED, 0.15),
    Stage::Solve(0.8),
    Stage::Interpret(Settings::EXHAUSTIVE, 0.5),
    Stage::Search(Effort::Thorough, 0.3),
];

pub fn verify(program: &Program, goal: &Goal) -> Verdicts {
    // A test compares the proofs with what the search finds when it knows of none.
    let only_searches =
        cfg!(debug_assertions) && std::env::var_os("JPRECHECK_TEST_NO_PROOFS").is_some();
    run(program, goal, if only_searches { &[Stage::Search(Effort::Thorough, 1.0)] } else { STAGES })
}

/// For a program that stands for one method and its contract.
pub fn verify_method(program: &Program, goal: &Goal) -> Verdicts {
    run(program, goal, METHOD_STAGES)
}

fn run(program: &Program, goal: &Goal, stages: &[Stage]) -> Verdicts {
    let mut progress = Progress::new(program);
    let mut is_settled = false;
    Plans::scope(program, goal, |plans| {
        for stage in stages {
            is_settled = is_settled
                || progress.is_settled(goal)
                    && (goal.explain.is_none() || progress.interpretations > 1);
            match *stage {
                // It has questions beyond the verdicts, such as which assumptions contradict each other.
                Stage::Solve(share) => progress.solve(program, &with_share(goal, share)),
                _ if is_settled => {}
                Stage::Interpret(settings, _) if !progress.may_learn_from(settings) => {}
                Stage::Interpret(settings, share) => progress.learn(
                    goal,
                    observe(program, &with_share(goal, share), plans, progress.adapted(settings)),
                ),
                Stage::Search(effort, share) => progress.refute_with(|verdicts| {
                    executor::search(program, &with_share(goal, share), verdicts, effort)
                }),
            }
        }
    });
    progress.finish()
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
