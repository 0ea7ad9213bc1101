//! Runs the program on a JVM with suggested, boundary and random inputs. It never claims SAFE.

use std::time::{Duration, Instant};

use jprecheck::jvm::{self, Ending, Feed, Job, JvmError, Limits, Outcome, Run, Thrown};

use crate::exploration::{Exploration, Round};
use crate::options::Options;
use crate::question::Question;
use crate::stats::{ErrorKind, ExecutionError, Verdict};

/// In a full exploration, no one run gets more than this part of the time.
const SHARE_PER_RUN: u32 = 10;

pub fn explore(
    options: &Options,
    question: &Question,
    round: Round,
    suggestions: &[Feed],
) -> Exploration {
    if question.properties.is_empty() {
        let cause = "the built-in explorer does not know this property; use --explorer-command";
        return Exploration::failed(ExecutionError::new(ErrorKind::ExplorerFailed, cause));
    }
    let explorer = Explorer { question, round, timeout: options.explorer_timeout() };
    let feeds = match round {
        Round::Zero => vec![Feed::RoundZero],
        Round::All => {
            let seeds = (0..options.explorer_runs).map(|run| options.seed.rotate_left(32) ^ run);
            let first = suggestions.iter().cloned().chain([Feed::RoundZero]);
            first.chain(seeds.map(|seed| Feed::Random { seed })).collect()
        }
    };
    explorer.try_feeds(feeds).unwrap_or_else(|error| {
        Exploration::failed(ExecutionError::new(ErrorKind::ExplorerFailed, error))
    })
}

struct Explorer<'a> {
    question: &'a Question,
    round: Round,
    timeout: Duration,
}

impl Explorer<'_> {
    fn try_feeds(&self, feeds: Vec<Feed>) -> Result<Exploration, JvmError> {
        let (wanted, start) = (feeds.len(), Instant::now());
        let outcomes = self.run(feeds, self.timeout)?;
        if let Some((outcome, thrown)) = self.first_violation(&outcomes) {
            let needs_repeat =
                !outcome.args.is_empty() || outcome.draws.iter().any(|it| it.caller.is_none());
            let time_left = self.timeout.saturating_sub(start.elapsed());
            let repeated = if needs_repeat { self.repeat(outcome, time_left) } else { Vec::new() };
            let (outcome, thrown) = self.first_violation(&repeated).unwrap_or((outcome, thrown));
            return Ok(report(outcome, thrown));
        }
        let error = match outcomes.last().map(|outcome| outcome.ending) {
            Some(Ending::NoEntry) => {
                let entry = &self.question.entry;
                let cause = format!("the JVM cannot load {}.{}", entry.class, entry.method);
                Some(ExecutionError::new(ErrorKind::ExplorerFailed, cause))
            }
            ending if outcomes.len() < wanted || ending == Some(Ending::TimedOut) => {
                let message = format!("out of time in run {} of {wanted}", outcomes.len().max(1));
                Some(ExecutionError::new(ErrorKind::ExplorerTimeout, message))
            }
            _ => None,
        };
        let plural = if outcomes.len() == 1 { "" } else { "s" };
        let summary = format!("no violation in {} run{plural}", outcomes.len());
        Ok(Exploration { summary, error, ..Exploration::default() })
    }

    /// Learns where each value is drawn. A witness cannot state `args`, so first tries without.
    fn repeat(&self, outcome: &Outcome, time_left: Duration) -> Vec<Outcome> {
        let without_args = Outcome { args: Vec::new(), ..outcome.clone() };
        self.run(vec![without_args.feed(), outcome.feed()], time_left).unwrap_or_default()
    }

    fn run(&self, feeds: Vec<Feed>, total: Duration) -> Result<Vec<Outcome>, JvmError> {
        let job = Job {
            class_path: self.question.class_path.clone(),
            entry_class: self.question.entry.class.clone(),
            entry_method: self.question.entry.method.clone(),
            runs: feeds.into_iter().map(|feed| Run { feed, assertions_enabled: true }).collect(),
        };
        let per_run = self.timeout / if self.round == Round::Zero { 1 } else { SHARE_PER_RUN };
        let limits = Limits { per_run, total, stop_at: self.question.properties.first().copied() };
        Ok(jvm::run(&[job], &limits)?.concat())
    }

    fn first_violation<'o>(&self, outcomes: &'o [Outcome]) -> Option<(&'o Outcome, &'o Thrown)> {
        // An exception that leaves an initializer is no violation, but it contradicts a proof.
        let find = if self.round == Round::Zero { Outcome::refutation } else { Outcome::violation };
        outcomes.iter().find_map(|outcome| {
            let thrown = self.question.properties.iter().find_map(|&it| find(outcome, it))?;
            Some((outcome, thrown))
        })
    }
}

fn report(outcome: &Outcome, thrown: &Thrown) -> Exploration {
    let inputs: Vec<_> = outcome.draws.iter().map(|draw| jvm::java_literal(&draw.value)).collect();
    let args: Vec<_> = outcome.args.iter().map(|arg| jvm::string_literal(arg)).collect();
    Exploration {
        verdict: Verdict::Violation,
        summary: format!(
            "{thrown} with args [{}] and inputs [{}]",
            args.join(", "),
            inputs.join(", ")
        ),
        draws: outcome.draws.clone(),
        stack: thrown.frames.clone(),
        ..Exploration::default()
    }
}
