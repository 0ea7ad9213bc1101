//! Turns probes first into calls that log values, then into assertions that deny those values.

use std::collections::{BTreeMap, BTreeSet};

use fastrand::Rng;

/// The percentage of probes that deny a value which no run produced.
const DECOY_PERCENT: u32 = 12;
const UNLIKELY_VALUE: &str = "-70707071";

/// The values seen together, by line.
pub type Samples = BTreeMap<u32, BTreeSet<Vec<String>>>;

/// A program whose probes have become assertions, and what is known of these.
#[derive(Default)]
pub struct Denials {
    pub lines: Vec<String>,
    pub failing: BTreeSet<u32>,
    pub passing: BTreeSet<u32>,
    /// These probably hold. A test in which none is proven would find no wrong proof either.
    pub decoys: BTreeSet<u32>,
}

struct Probe<'a> {
    guard: Option<&'a str>,
    terms: Vec<&'a str>,
}

impl<'a> Probe<'a> {
    fn parse(line: &'a str) -> Option<Self> {
        let text = line.strip_prefix("//? ")?;
        let (guard, terms) = text.split_once(" => ").map_or((None, text), |(a, b)| (Some(a), b));
        Some(Self { guard, terms: terms.split(" ; ").collect() })
    }
}

/// Reads what `Probe.java` logged, by seed.
pub fn read_log(log: &str) -> BTreeMap<u64, Samples> {
    let mut samples = BTreeMap::<u64, Samples>::new();
    for line in log.lines() {
        let words: Vec<_> = line.split(' ').map(str::to_owned).collect();
        let of_program = samples.entry(words[0].parse().unwrap()).or_default();
        of_program.entry(words[1].parse().unwrap()).or_default().insert(words[2..].to_vec());
    }
    samples
}

pub fn with_logging(seed: u64, lines: &[String]) -> Vec<String> {
    let log = |(line, number): (&String, u32)| match Probe::parse(line) {
        None => line.clone(),
        Some(Probe { guard, terms }) => {
            let (guard, terms) = (guard.unwrap_or("true"), terms.join(", "));
            format!("if ({guard}) probe.Probe.see({seed}L, {number}, {terms});")
        }
    };
    lines.iter().zip(1..).map(log).collect()
}

pub fn with_denials(seed: u64, lines: &[String], samples: &Samples) -> Denials {
    let mut random = Rng::with_seed(seed);
    let mut denials = Denials::default();
    for (line, number) in lines.iter().zip(1..) {
        let line = match (Probe::parse(line), samples.get(&number)) {
            (Some(probe), Some(seen)) => denials.deny(&mut random, number, &probe, seen),
            _ => line.clone(),
        };
        denials.lines.push(line);
    }
    denials
}

impl Denials {
    /// No denial changes the course of a run, so the logged runs tell which of them fail.
    fn deny(
        &mut self,
        random: &mut Rng,
        line: u32,
        probe: &Probe,
        seen: &BTreeSet<Vec<String>>,
    ) -> String {
        let first_value = |values: &&Vec<String>| values[0].parse::<i64>().ok();
        let values = match random.u32(..4) {
            0 => seen.iter().min_by_key(first_value),
            1 => seen.iter().max_by_key(first_value),
            _ => random.choice(seen),
        };
        let mut values = values.unwrap().clone();
        let is_decoy = first_value(&&values).is_some() && random.u32(..100) < DECOY_PERCENT;
        if is_decoy {
            values[0] = UNLIKELY_VALUE.into();
        }
        if is_decoy { &mut self.decoys } else { &mut self.failing }.insert(line);
        let equalities =
            probe.terms.iter().zip(&values).map(|(term, value)| equality(random, term, value));
        let state: Vec<_> = probe.guard.map(str::to_owned).into_iter().chain(equalities).collect();
        let state = state.join(" && ");
        if random.bool() {
            return format!("if ({state}) new AssertionError();");
        }
        if seen.iter().any(|other| *other != values) {
            self.passing.insert(line);
        }
        format!("try {{ assert !({state}); }} catch (AssertionError denied) {{ }}")
    }
}

/// A condition that holds just when the term has the value.
fn equality(random: &mut Rng, term: &str, value: &str) -> String {
    match (value, term.split_once(" - ")) {
        ("true", _) => format!("({term})"),
        ("false", _) => format!("!({term})"),
        ("NaN", _) => format!("{term} != {term}"),
        ("Infinity", _) => format!("{term} > Double.MAX_VALUE"),
        ("-Infinity", _) => format!("{term} < -Double.MAX_VALUE"),
        ("0.0", _) => format!("{term} == 0 && 1 / {term} > 0"),
        ("-0.0", _) => format!("{term} == 0 && 1 / {term} < 0"),
        (_, Some((left, right))) if !term.contains('[') && random.bool() => {
            format!("{left} == {right} + {value}")
        }
        _ => format!("{term} == {value}"),
    }
}
