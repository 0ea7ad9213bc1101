//! Generated programs against a real JVM: nothing that a run shows to fail may be proven.
//!
//! docs/testing.md describes the method and the `GENERATED_*` variables.

mod bench;
mod contracts;
mod grammar;
mod judge;
mod probes;
mod report;
mod shrink;
mod threads;

use std::collections::BTreeMap;
use std::str::FromStr;

use jprecheck::jvm::{Feed, Run};
use rayon::prelude::*;

use crate::bench::Bench;
use crate::judge::{Evidence, judge};
use crate::probes::Denials;
use crate::report::{Hiding, Mode, Report};
use crate::shrink::Finding;

const BAD_JAVA: &str = "programs that javac refuses";
const BATCH_SIZE: usize = 1000;
/// Percentages below which the test fails, so that it cannot pass by proving nothing.
const EXCEPTION_FREE_FLOOR: usize = 80;
const DECOY_FLOOR: usize = 65;
const DECOY_FLOOR_BESIDE_UNKNOWN_CODE: usize = 35;

fn setting<T: FromStr>(name: &str, default: T) -> T {
    let Ok(text) = std::env::var(format!("GENERATED_{name}")) else { return default };
    text.parse().unwrap_or_else(|_| panic!("GENERATED_{name} cannot be {text:?}"))
}

fn is_soak() -> bool {
    std::env::var_os("JPRECHECK_SOAK").is_some()
}

/// How often each thing happened.
#[derive(Default)]
struct Tally(BTreeMap<String, usize>);

impl Tally {
    fn add(&mut self, what: &str, count: usize) {
        *self.0.entry(what.to_owned()).or_default() += count;
    }

    fn percent(&self, part: &str, whole: &str) -> usize {
        100 * self.0[part] / self.0[whole].max(1)
    }

    fn count(&mut self, report: &Report, evidence: &Evidence, denials: &Denials) {
        let proven_decoys = denials.decoys.iter().filter(|&&line| report.proves(line, &["assert"]));
        self.add("programs", 1);
        self.add("programs in which no run throws", evidence.escapes.is_empty().into());
        self.add("programs proven exception_free", report.exception_free.into());
        self.add("failing checks", evidence.failing_asserts.len() + evidence.escapes.len());
        self.add("decoys", denials.decoys.len());
        self.add("decoys proven", proven_decoys.count());
        self.add("violations replayed", report.violations.len());
        if let Some(gap) = report.gap() {
            self.add(&format!("unfinished: {gap}"), 1);
        }
    }
}

fn runs_of(seed: u64) -> Vec<Run> {
    let random = (0..setting("RUNS", 8)).map(|run| Feed::Random { seed: (seed << 16) + run });
    random.map(|feed| Run { feed, assertions_enabled: true }).collect()
}

fn mode_of(seed: u64, has_unknown_code: bool) -> Mode {
    // Seven shares no factor with the other periods.
    let hiding = [Hiding::Missing, Hiding::Native, Hiding::Trusted][seed as usize % 7 % 3];
    Mode {
        hiding: has_unknown_code.then_some(hiding),
        has_threads: false,
        solver: seed.is_multiple_of(setting("SOLVER_EVERY", 9)),
        enable_assertions: seed.is_multiple_of(2),
        hurried: seed.is_multiple_of(5),
    }
}

/// Runs the programs with their probes logging, and denies what was logged.
fn observe(seeds: &[u64], mode_of: impl Fn(u64) -> Mode) -> (Vec<Denials>, Vec<(Mode, Evidence)>) {
    let programs: Vec<_> =
        seeds.iter().map(|&seed| (seed, grammar::generate(seed, mode_of(seed).flags()))).collect();
    let logging: Vec<_> =
        programs.iter().map(|(seed, it)| probes::with_logging(*seed, it)).collect();
    // Linking an invokedynamic in every run would cost more than the run.
    let bench = Bench::compile(logging.iter().map(Vec::as_slice), &["-XDstringConcat=inline"]);
    let outcomes = bench.run(seeds.iter().map(|&seed| runs_of(seed)));
    let mut samples = probes::read_log(&bench.probe_log());
    let deny = |((seed, lines), outcomes): (&(u64, Vec<String>), &Vec<_>)| {
        let denials = probes::with_denials(*seed, lines, samples.entry(*seed).or_default());
        let mut evidence = Evidence::of(outcomes);
        evidence.failing_asserts.extend(&denials.failing);
        evidence.passing_asserts.extend(&denials.passing);
        (denials, (mode_of(*seed), evidence))
    };
    programs.iter().zip(&outcomes).map(deny).unzip()
}

fn test_batch(seeds: &[u64], has_unknown_code: bool) -> (Tally, Vec<Finding>) {
    let (programs, cases) = observe(seeds, |seed| mode_of(seed, has_unknown_code));
    let bench = Bench::compile(programs.iter().map(|it| it.lines.as_slice()), &[]);
    let (mut tally, mut findings) = (Tally::default(), Vec::new());
    // Bad Java fails the test only at its end, so that a soak keeps its other results.
    print!("{}", bench.errors);
    tally.add(BAD_JAVA, (0..seeds.len()).filter(|&index| !bench.classes(index).exists()).count());
    for (index, judgement) in judge(&bench, &cases).into_iter().enumerate() {
        let (seed, denials, (mode, evidence)) = (seeds[index], &programs[index], &cases[index]);
        judgement.report.inspect(|report| tally.count(report, evidence, denials));
        if let Some(fault) = judgement.fault {
            println!("seed {seed}: {fault:?}");
            findings.push(Finding {
                seed,
                mode: *mode,
                lines: denials.lines.clone(),
                runs: runs_of(seed),
                fault,
            });
        }
    }
    (tally, findings)
}

fn seeds(brief_count: u64, soak_count: u64) -> Vec<u64> {
    let first = setting("SEED", 1);
    (first..first + setting("COUNT", if is_soak() { soak_count } else { brief_count })).collect()
}

/// Returns the tally, unless the programs are too few for their shares to mean anything.
fn test_programs(soak_count: u64, has_unknown_code: bool) -> Option<Tally> {
    let seeds = seeds(100, soak_count);
    let batches = seeds.par_chunks(BATCH_SIZE).map(|seeds| test_batch(seeds, has_unknown_code));
    Some(conclude(batches.collect())).filter(|_| seeds.len() >= 100)
}

/// Prints the sum of the tallies, and fails on any finding.
fn conclude(batches: Vec<(Tally, Vec<Finding>)>) -> Tally {
    let (mut tally, mut findings) = (Tally::default(), Vec::new());
    for (counts, found) in batches {
        counts.0.iter().for_each(|(what, &count)| tally.add(what, count));
        findings.extend(found);
    }
    tally.0.iter().for_each(|(what, count)| println!("{count:>8} {what}"));

    findings.sort_by_key(|finding| finding.lines.len());
    for finding in findings.iter().take(setting("SHRINK", 1)) {
        println!("\n{}", finding.clone().shrink());
    }
    let failed: Vec<_> = findings.iter().map(|finding| finding.seed).collect();
    assert!(failed.is_empty(), "the analyzer gets these seeds wrong: {failed:?}");
    assert_eq!(tally.0[BAD_JAVA], 0, "{BAD_JAVA}");
    tally
}

#[test]
fn no_run_with_unknown_code_contradicts_the_analyzer() {
    if let Some(tally) = test_programs(10_000, true) {
        let proven = tally.percent("decoys proven", "decoys");
        assert!(
            proven >= DECOY_FLOOR_BESIDE_UNKNOWN_CODE,
            "only {proven}% of the decoys are proven"
        );
    }
}

#[test]
fn no_run_contradicts_the_analyzer() {
    if let Some(tally) = test_programs(20_000, false) {
        let proven =
            tally.percent("programs proven exception_free", "programs in which no run throws");
        assert!(proven >= EXCEPTION_FREE_FLOOR, "only {proven}% of the programs are proven");
        let proven = tally.percent("decoys proven", "decoys");
        assert!(proven >= DECOY_FLOOR, "only {proven}% of the decoys are proven");
    }
}
