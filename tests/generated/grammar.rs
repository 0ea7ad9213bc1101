//! Expands the files `*.grammar` into a Java program.
//!
//! A rule is a line `NAME [NESTING-LIMIT] [+FLAG...]`, then indented alternatives
//! `WEIGHT [FLAG | !FLAG...] | TEXT`. The rule's flags hold while it is expanded, and a rule with no
//! alternative that the flags allow is empty. In a text, ` \ ` breaks the line, `$Name` is expanded
//! afresh, and `$name` once for the whole text. `$i` and `$j` are loop counters that are not in
//! use, and `$Counter` is one that is.
//!
//! Each program has its own few features, since small programs with an odd mix find more faults
//! than large ones with everything (Groce et al., "Swarm Testing", ISSTA 2012).

use std::collections::HashMap;
use std::sync::LazyLock;

use fastrand::Rng;

/// Each with the percentage of programs that have it.
const FEATURES: [(&str, u32); 15] = [
    ("loops", 65),
    ("calls", 35),
    ("recursion", 20),
    ("objects", 45),
    ("inheritance", 40),
    ("arrays", 45),
    ("matrices", 30),
    ("initializers", 15),
    ("handlers", 30),
    ("lambdas", 12),
    ("longs", 15),
    ("floats", 15),
    ("strings", 12),
    ("collections", 12),
    ("careless", 30),
];
const THREAD_FEATURES: [(&str, u32); 9] = [
    ("boxes", 50),
    ("locks", 25),
    ("atomics", 20),
    ("lists", 20),
    ("lazies", 20),
    ("latches", 25),
    ("pools", 25),
    ("endless", 15),
    ("careless", 40),
];
const COUNTERS: [&str; 3] = ["i", "j", "k"];

static RULES: LazyLock<HashMap<&str, Rule>> = LazyLock::new(|| {
    parse(concat!(
        include_str!("programs.grammar"),
        include_str!("unknown.grammar"),
        include_str!("threads.grammar"),
        include_str!("contracts.grammar")
    ))
});

struct Rule {
    nesting_limit: Option<usize>,
    flags: Vec<&'static str>,
    alternatives: Vec<Alternative>,
}

struct Alternative {
    weight: u32,
    conditions: Vec<&'static str>,
    text: &'static str,
}

impl Alternative {
    fn names(&self) -> impl Iterator<Item = &'static str> {
        self.text.split('$').skip(1).map(|piece| split_name(piece).0)
    }

    fn counters(&self) -> usize {
        ["i", "j"].iter().filter(|&&counter| self.names().any(|name| name == counter)).count()
    }

    fn nests(&self) -> bool {
        let is_limited = |name| RULES.get(name).is_some_and(|rule| rule.nesting_limit.is_some());
        self.names().any(|name| is_limited(name) || ["Block", "Body", "Guarded"].contains(&name))
    }
}

fn split_name(piece: &str) -> (&str, &str) {
    piece.split_at(piece.find(|c: char| !c.is_ascii_alphanumeric()).unwrap_or(piece.len()))
}

fn parse(text: &'static str) -> HashMap<&'static str, Rule> {
    let mut rules = Vec::new();
    for line in text.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
        let (head, text) = line.split_once('|').unwrap_or((line, ""));
        let words: Vec<_> = head.split_whitespace().collect();
        if line.starts_with(' ') {
            let (_, Rule { alternatives, .. }) = rules.last_mut().unwrap();
            let (weight, conditions) = (words[0].parse().unwrap(), words[1..].to_vec());
            alternatives.push(Alternative { weight, conditions, text: text.trim() });
        } else {
            let nesting_limit = words.iter().find_map(|word| word.parse().ok());
            let flags = words.iter().filter_map(|word| word.strip_prefix('+')).collect();
            rules.push((words[0], Rule { nesting_limit, flags, alternatives: Vec::new() }));
        }
    }
    rules.into_iter().collect()
}

/// The lines of the program with this seed, without indentation. It has at least these flags.
pub fn generate(seed: u64, flags: &[&'static str]) -> Vec<String> {
    expand("Program", seed, flags)
}

pub fn generate_threaded(seed: u64) -> Vec<String> {
    expand_with("Threaded", seed, &THREAD_FEATURES, &[])
}

/// As `generate`, from any rule.
pub fn expand(rule: &'static str, seed: u64, flags: &[&'static str]) -> Vec<String> {
    expand_with(rule, seed, &FEATURES, flags)
}

fn expand_with(
    rule: &'static str,
    seed: u64,
    features: &[(&'static str, u32)],
    flags: &[&'static str],
) -> Vec<String> {
    let mut random = Rng::with_seed(seed);
    let features = features.iter().filter(|(_, percent)| random.u32(..100) < *percent);
    let flags = features.map(|(name, _)| name).chain(flags).copied().collect();
    let text = Expansion { random, flags, open_rules: Vec::new(), counters: 0 }.rule(rule);
    text.split(" \\ ").map(str::trim).filter(|line| !line.is_empty()).map(str::to_owned).collect()
}

struct Expansion {
    random: Rng,
    flags: Vec<&'static str>,
    open_rules: Vec<&'static str>,
    /// How many of `COUNTERS` are in use.
    counters: usize,
}

impl Expansion {
    fn rule(&mut self, name: &'static str) -> String {
        let rule = RULES.get(name).unwrap_or_else(|| panic!("the grammar has no rule {name}"));
        let outer_flags = self.flags.len();
        self.flags.extend(&rule.flags);
        self.open_rules.push(name);
        let text = self.choose(name, rule).map(|alternative| self.fill(alternative));
        self.open_rules.pop();
        self.flags.truncate(outer_flags);
        text.unwrap_or_default()
    }

    fn choose(&mut self, name: &str, rule: &'static Rule) -> Option<&'static Alternative> {
        let nesting = self.open_rules.iter().filter(|open| **open == name).count();
        let may_nest = rule.nesting_limit.is_none_or(|limit| nesting <= limit);
        let holds = |condition: &&str| match condition.strip_prefix('!') {
            Some(flag) => !self.flags.contains(&flag),
            None => self.flags.contains(condition),
        };
        let allowed = rule.alternatives.iter().filter(|alternative| {
            alternative.conditions.iter().all(holds)
                && (may_nest || !alternative.nests())
                && self.counters + alternative.counters() <= COUNTERS.len()
        });
        let urn: Vec<_> =
            allowed.flat_map(|it| std::iter::repeat_n(it, it.weight as usize)).collect();
        self.random.choice(urn)
    }

    fn fill(&mut self, alternative: &Alternative) -> String {
        let free = COUNTERS[self.counters..].iter().map(|&counter| counter.to_owned());
        let mut bound: HashMap<_, _> = ["i", "j"].into_iter().zip(free).collect();
        self.counters += alternative.counters();
        let mut pieces = alternative.text.split('$');
        let mut text = pieces.next().unwrap_or_default().to_owned();
        for (name, rest) in pieces.map(split_name) {
            if name == "Counter" {
                text += COUNTERS[self.random.usize(..self.counters.max(1))];
            } else if name.starts_with(char::is_lowercase) {
                text += bound.entry(name).or_insert_with(|| self.rule(name));
            } else {
                text += &self.rule(name);
            }
            text += rest;
        }
        self.counters -= alternative.counters();
        text
    }
}
