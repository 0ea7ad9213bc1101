//! Generated programs with threads: nothing may be proven that fails in some interleaving of the
//! executor or in a run on a JVM.
//!
//! A JVM shows few schedules, so a probe denies each small value, and not only those that it logged.

use rayon::prelude::*;

use crate::bench::Bench;
use crate::judge::{Evidence, judge};
use crate::report::{Mode, Report};
use crate::shrink::Finding;
use crate::{BAD_JAVA, Tally, conclude, grammar, runs_of, seeds};

const BATCH_SIZE: usize = 50;
const RUNS: usize = 2;
/// Percentages below which the test fails.
const DENIAL_FLOOR: usize = 30;
const FORCED_FLOOR: usize = 80;

/// The first term is compared with each value that the programs write, and with the second term.
fn with_denials(lines: Vec<String>) -> Vec<String> {
    let deny = |line: String| {
        let Some(terms) = line.strip_prefix("//? ") else { return vec![line] };
        let terms: Vec<_> = terms.split(" ; ").collect();
        let mut states: Vec<_> = (0..5).map(|value| format!("p0 == {value}")).collect();
        states.push("p0 >= 5".into());
        if terms.len() > 1 {
            states.extend(["p0 < p1", "p0 > p1", "p1 == 0"].map(String::from));
        }
        let reads = terms.iter().zip(0..).map(|(term, at)| format!("int p{at} = {term};"));
        let denials = states.iter().map(|state| format!("if ({state}) new AssertionError();"));
        ["{".into()].into_iter().chain(reads).chain(denials).chain(["}".into()]).collect()
    };
    lines.into_iter().flat_map(deny).collect()
}

fn count(tally: &mut Tally, report: &Report, lines: &[String]) {
    let denials = lines.iter().zip(1..).filter(|(line, _)| line.contains("AssertionError"));
    tally.add("programs", 1);
    tally.add("programs proven exception_free", report.exception_free.into());
    tally.add("denials", denials.clone().count());
    tally.add("denials proven", denials.filter(|it| report.proves(it.1, &["assert"])).count());
    let unknown = report.checks.iter().find(|check| check.kind == "open_world");
    if let Some(gap) = report.gap().or(unknown.map(|check| &*check.message)) {
        tally.add(&format!("unfinished: {gap}"), 1);
    }
}

fn test_batch(seeds: &[u64]) -> (Tally, Vec<Finding>) {
    let programs: Vec<_> =
        seeds.iter().map(|&seed| with_denials(grammar::generate_threaded(seed))).collect();
    let bench = Bench::compile(programs.iter().map(Vec::as_slice), &[]);
    let runs = |seed| runs_of(seed).into_iter().take(RUNS).collect::<Vec<_>>();
    let mode = |seed: u64| Mode {
        hiding: None,
        has_threads: true,
        solver: false,
        enable_assertions: true,
        hurried: seed.is_multiple_of(5),
    };
    let outcomes = bench.run(seeds.iter().map(|&seed| runs(seed)));
    let cases: Vec<_> =
        seeds.iter().zip(&outcomes).map(|(&seed, it)| (mode(seed), Evidence::of(it))).collect();
    let (mut tally, mut findings) = (Tally::default(), Vec::new());
    print!("{}", bench.errors);
    tally.add(BAD_JAVA, (0..seeds.len()).filter(|&index| !bench.classes(index).exists()).count());
    for ((judgement, lines), &seed) in judge(&bench, &cases).into_iter().zip(programs).zip(seeds) {
        judgement.report.inspect(|report| count(&mut tally, report, &lines));
        tally.add("checks that some schedule fails", judgement.failing);
        tally.add("violations replayed", judgement.replayed);
        tally.add("violations replayed as scheduled", judgement.replayed - judgement.unforced);
        if judgement.unforced > 0 {
            println!("seed {seed}: a schedule could not be forced");
        }
        if let Some(fault) = judgement.fault {
            println!("seed {seed}: {fault:?}");
            findings.push(Finding { seed, mode: mode(seed), lines, runs: runs(seed), fault });
        }
    }
    (tally, findings)
}

#[test]
fn no_schedule_contradicts_the_analyzer() {
    let seeds = seeds(12, 3000);
    let tally = conclude(seeds.par_chunks(BATCH_SIZE).map(test_batch).collect());
    if seeds.len() >= 12 {
        let proven = tally.percent("denials proven", "denials");
        assert!(proven >= DENIAL_FLOOR, "only {proven}% of the denials are proven");
        let forced = tally.percent("violations replayed as scheduled", "violations replayed");
        assert!(forced >= FORCED_FLOOR, "only {forced}% of the schedules are forced");
    }
}
