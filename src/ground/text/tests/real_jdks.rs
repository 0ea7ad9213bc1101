//! Random patterns and subjects on real JDKs. All that is said of a pattern must hold on each.
//!
//! `JPRECHECK_JDKS` lists further JDK homes, and `JPRECHECK_SOAK` makes ten times the patterns.

use std::fmt::Write;
use std::fs::{self, File};
use std::ops::Range;
use std::path::Path;
use std::process::Command;
use std::{env, iter};

use fastrand::Rng;

use super::units;
use crate::ground::jvm::tool;
use crate::ground::text::{Language, Mode, Pattern, Refusal, Replacement, unicode};

const MODES: [Mode; 3] = [Mode::Whole, Mode::Prefix, Mode::Anywhere];

const ATOMS: &str = r"a a a b b 1 A - , é 😀 . . \d \w \s \W \D \h \v \R \n \r \. \\ \x61 \0141
    \u0062 \cJ \x{1F600} \uD83D\uDE00 \uD83D \p{L} \P{Lu} \pL \p{Lower} \p{IsLatin} \p{Alpha} [ab]
    [^a] [a-c1] [^\d,] []a] [a-] [\w-.] [a[b1]] [^a[b]] [a-z&&[^b]] [\w&&ab] [a&b] [^\x00-\x7f]
    [\u0080-\uffff] [k-s] ^ $ \b \B \A \z \Z \G \1 \2 \k<n> \Qa.\E \Q1 \Q\E ] } # (?i) (?s) (?m)
    (?d) (?x) (?iu) (?U) (?-i)";
const OPENERS: &str = "( ( ( ( (?: (?: (?<n> (?= (?! (?<= (?<! (?> (?i:";
const QUANTIFIERS: &str = "? ? * * + + {2} {0,1} {1,2} {2,} {0} ?? *? +? {1,2}? ?+ *+ ++ {2}+";
const SYNTAX: &str = "ab1()[]{}|*+?\\^$.,&-<>=!:QEkpxuc0 #\n";
const LETTERS: &str = "aaaabbb11A-,. \n\ré😀Kſ_";
const REPLACEMENTS: [&str; 10] =
    ["", "x", "<$0>", "$1", "$2$1", "$11", "${n}", "\\$\\\\", "$", "a\\"];

fn word<'w>(rng: &mut Rng, words: &'w str) -> &'w str {
    rng.choice(Vec::from_iter(words.split_whitespace())).unwrap()
}

fn letters(rng: &mut Rng, letters: &str, most: usize) -> String {
    let letters = Vec::from_iter(letters.chars());
    (0..rng.usize(..=most)).map(|_| *rng.choice(&letters).unwrap()).collect()
}

/// `atoms` is few or many, so that some patterns match often.
fn source(rng: &mut Rng, atoms: &str, depth: u32) -> String {
    let element = |_| {
        let element = match rng.u8(..30) {
            0..10 if depth > 0 => {
                format!("{}{})", word(rng, OPENERS), source(rng, atoms, depth - 1))
            }
            10..13 => return "|".into(),
            13 if atoms == ATOMS => return letters(rng, SYNTAX, 3),
            _ => word(rng, atoms).into(),
        };
        if rng.u8(..5) < 2 { element + word(rng, QUANTIFIERS) } else { element }
    };
    (0..=depth.min(2)).chain([0]).map(element).collect()
}

fn hex(text: &[u16]) -> String {
    text.iter().fold("x".into(), |all, unit| format!("{all}{unit:04x}"))
}

/// For each JDK, its answer to each line.
fn ask(lines: &str) -> Vec<Vec<String>> {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("Finder.java"), include_str!("Finder.java")).unwrap();
    fs::write(folder.path().join("lines"), lines).unwrap();
    let options = ["-source", "8", "-target", "8", "-nowarn", "Finder.java"];
    assert!(tool("javac").args(options).current_dir(&folder).status().unwrap().success());
    let homes = env::var_os("JPRECHECK_JDKS").unwrap_or_default();
    let others = env::split_paths(&homes).filter(|home| home != Path::new(""));
    let javas = iter::once(tool("java")).chain(others.map(|it| Command::new(it.join("bin/java"))));
    let answers = |mut java: Command| {
        java.args(["-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-cp", ".", "Finder"]);
        java.current_dir(&folder).stdin(File::open(folder.path().join("lines")).unwrap());
        let text = String::from_utf8(java.output().unwrap().stdout).unwrap();
        assert_eq!(text.lines().count(), lines.lines().count());
        text.lines().map(String::from).collect()
    };
    javas.map(answers).collect()
}

struct Case {
    source: String,
    replacement: &'static str,
    subjects: Vec<Vec<u16>>,
}

fn case(rng: &mut Rng) -> Case {
    let source = match rng.u8(..8) {
        0 => letters(rng, SYNTAX, 7),
        1 => format!("[{}]", letters(rng, "ab1^-&&[]\\d", 7)),
        2..5 => source(rng, r"a a b b . [ab] \1 $", 2),
        depth => source(rng, ATOMS, u32::from(depth) - 5),
    };
    let pattern = Pattern::read(&units(&source));
    let subject = |at| match &pattern {
        Ok(pattern) if at < 3 => {
            let mut text = pattern.example(rng);
            text.truncate(10);
            [text, units(&letters(rng, LETTERS, at))].concat()
        }
        _ => units(&letters(rng, if at < 5 { "ab" } else { LETTERS }, 6)),
    };
    let subjects = (0..8).map(subject).collect();
    Case { source, replacement: rng.choice(REPLACEMENTS).unwrap(), subjects }
}

/// What is said of one pattern, whatever the subject.
struct Claims<'p> {
    pattern: &'p Pattern,
    bounds: [[Option<Language>; 2]; 3],
    captures: Vec<Option<Language>>,
}

impl Claims<'_> {
    /// Tells whether the matcher had an answer.
    fn judge(&self, subject: &[u16], mode: usize, real: &str) -> Result<bool, String> {
        let numbers: Vec<_> = real.split_whitespace().map(|it| it.parse::<usize>().ok()).collect();
        let spans: Vec<Option<Range<usize>>> =
            numbers.chunks(2).map(|it| Some(it[0]?..it[1]?)).collect();
        let check = |holds: bool, claim: &str| if holds { Ok(()) } else { Err(claim.to_owned()) };
        let [may, must] =
            self.bounds[mode].each_ref().map(|it| it.as_ref().map(|it| it.contains(subject)));
        check(if spans.is_empty() { must != Some(true) } else { may != Some(false) }, "language")?;
        for ((span, group), language) in spans.iter().zip(&self.pattern.groups).zip(&self.captures)
        {
            check(span.is_some() == spans[group.leader].is_some(), "leader")?;
            let Some(span) = span.clone() else {
                let rivals = &group.rivals;
                check(rivals.is_empty() || rivals.iter().any(|&it| spans[it].is_some()), "rivals")?;
                continue;
            };
            let text = subject.get(span).ok_or("span")?;
            check((group.shortest..=group.longest).contains(&(text.len() as u32)), "length")?;
            check(language.as_ref().is_none_or(|it| it.contains(text)), "capture")?;
        }
        let Some(found) = self.pattern.search(subject, MODES[mode], 0) else { return Ok(false) };
        check(found.is_none() == spans.is_empty(), "match")?;
        for (number, span) in spans.iter().enumerate() {
            let ours = found.as_ref().and_then(|it| it.group(number));
            check(ours.is_none_or(|it| it == *span), "group")?;
        }
        Ok(true)
    }

    fn replaced(&self, subject: &[u16], replacement: &str) -> Option<String> {
        let (mut text, mut from) = (Vec::new(), 0);
        for found in self.pattern.search_all(subject, usize::MAX)? {
            text.extend(&subject[from..found.span.start]);
            match Replacement::read(&units(replacement), self.pattern) {
                Ok(replacement) => text.extend(replacement.expand(&found, subject)?),
                Err(fault) => return Some(format!("{fault:?}")),
            }
            from = found.span.end;
        }
        Some(hex(&[&text, &subject[from..]].concat()))
    }
}

#[test]
fn all_that_is_said_of_a_pattern_holds_on_real_jdks() {
    let count = if env::var_os("JPRECHECK_SOAK").is_some() { 30_000 } else { 3_000 };
    let cases = Vec::from_iter((0..count).map(|seed| case(&mut Rng::with_seed(seed))));
    let mut lines = String::new();
    for Case { source, replacement, subjects } in &cases {
        let subjects = Vec::from_iter(subjects.iter().map(|it| hex(it))).join(" ");
        writeln!(lines, "{} {} {subjects}", hex(&units(source)), hex(&units(replacement))).unwrap();
    }
    let jdks = ask(&lines);
    let (mut faults, mut unknown, mut searches, mut exact) = (Vec::new(), 0, 0, 0);
    for (at, case) in cases.iter().enumerate() {
        let mut answers = Vec::from_iter(jdks.iter().map(|answers| &*answers[at]));
        answers.dedup();
        let is_valid = |answer: &&str| answer.ends_with(';');
        let pattern = match Pattern::read(&units(&case.source)) {
            Err(Refusal::Unknown) => {
                unknown += 1;
                continue;
            }
            Err(Refusal::Invalid) if answers == ["invalid"] => continue,
            Ok(pattern) if answers.iter().all(is_valid) => pattern,
            ours => {
                faults.push(format!("{:?}: {:?}, really {answers:.30?}", case.source, ours.err()));
                continue;
            }
        };
        let claims = Claims {
            pattern: &pattern,
            bounds: MODES.map(|mode| [pattern.may_match(mode), pattern.must_match(mode)]),
            captures: (0..pattern.groups.len()).map(|it| pattern.may_capture(it)).collect(),
        };
        let mut outcomes = answers.iter().flat_map(|it| it.split(';').zip(&case.subjects));
        faults.extend(outcomes.find_map(|(real, subject)| {
            let parts = Vec::from_iter(real.split(','));
            let judged = (0..3).try_for_each(|mode| {
                searches += 1;
                claims.judge(subject, mode, parts[mode]).map(|it| exact += usize::from(it))
            });
            let differs =
                claims.replaced(subject, case.replacement).is_some_and(|it| it != parts[3]);
            let claim = judged.err().or(differs.then(|| case.replacement.into()))?;
            let subject = String::from_utf16_lossy(subject);
            Some(format!("{:?} on {subject:?}: {claim}, really {real}", case.source))
        }));
    }
    println!("{count} patterns, {unknown} unknown; {exact} of {searches} searches are exact");
    faults.sort_by_key(String::len);
    assert!(
        faults.is_empty(),
        "{} faults:\n{}",
        faults.len(),
        faults[..faults.len().min(30)].join("\n")
    );
    assert!(unknown < count / 2 && exact > searches / 4 * 3);
}

#[test]
fn named_classes_have_the_members_that_real_jdks_give_them() {
    let step = if env::var_os("JPRECHECK_SOAK").is_some() { 1 } else { 9 };
    let names = Vec::from_iter(unicode::all_names().into_iter().step_by(step));
    let mut disputed = std::collections::BTreeSet::new();
    for answers in ask(&names.iter().map(|it| hex(&units(it)) + "\n").collect::<String>()) {
        for (name, answer) in names.iter().zip(answers) {
            let pattern = Pattern::read(&units(name)).unwrap();
            let [crate::ground::text::syntax::Node::Class(class)] = pattern.root.children() else {
                panic!("{name} is no class")
            };
            let changes = answer.split(' ').map(|it| it.parse::<u32>().expect(name));
            let changes = Vec::from_iter(iter::once(0).chain(changes));
            for (run, ends) in changes.windows(2).enumerate() {
                let is_wrong = |&point: &u32| class.contains(point) == Some(run % 2 == 0);
                disputed.extend((ends[0]..ends[1]).filter(is_wrong));
            }
        }
    }
    assert!(disputed.is_empty(), "some JDK disagrees on {disputed:X?}");
}
