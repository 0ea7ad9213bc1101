//! Runs the Java programs of `testdata/programs`, whose comments state the expected verdicts.
//! docs/testing.md describes the format.
//!
//! `PROGRAMS=heap/,Lambda cargo test --test programs` runs those whose name contains one of the words.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;
use std::time::Duration;

use jprecheck::for_tests::{Compilation, Property, Source, compile_all, find_jdk};
use jprecheck::jvm::{self, Feed, Limits, Outcome, Run};
use rayon::prelude::*;
use serde_json::Value;

const DEFAULT_RELEASE: u32 = 17;
/// Generous, because budgets in steps end an analysis and a loaded machine must not.
const TIMEOUT: Duration = Duration::from_secs(120);
/// The solver may spend all its time on a twin that it can neither prove nor refute.
const TWIN_TIMEOUT: Duration = Duration::from_secs(20);
const HAS_SOLVER: bool = cfg!(feature = "solver");
const RANDOM_RUNS: u64 = 10;

enum Expectation {
    Proven,
    /// Marked `// unproven: WHY`.
    Unproven,
    Violates {
        property: String,
        inputs: Vec<Value>,
    },
}

/// A program as written, or one of its twins.
struct Variant {
    name: String,
    text: String,
    release: u32,
    expectation: Expectation,
    class_path: Vec<PathBuf>,
}

/// A line `//~ PROPERTY INPUTS CODE` or `//! PROPERTY INPUTS`: the expectation and the code.
fn parse_label(line: &str) -> Option<(Expectation, Option<&str>)> {
    let line = line.trim_start();
    let (property, rest) =
        line.strip_prefix("//~ ").or(line.strip_prefix("//! "))?.split_once(' ')?;
    assert!(["exception_free", "assertion_free"].contains(&property), "no property in `{line}`");
    let mut stream = serde_json::Deserializer::from_str(rest).into_iter();
    let inputs = stream.next()?.unwrap_or_else(|error| panic!("bad inputs in `{line}`: {error}"));
    let code = line.starts_with("//~").then(|| &rest[stream.byte_offset()..]);
    Some((Expectation::Violates { property: property.into(), inputs }, code))
}

fn variants(name: &str, text: &str) -> Vec<Variant> {
    let header = |key: &str| text.lines().find_map(|line| line.strip_prefix(key));
    let release = header("// release: ").map_or(DEFAULT_RELEASE, |it| it.trim().parse().unwrap());
    let variant = |name, lines: &[&str], expectation| Variant {
        name,
        text: lines.join("\n"),
        release,
        expectation,
        class_path: Vec::new(),
    };
    let labels: Vec<_> = text.lines().map(parse_label).collect();
    let is_label: Vec<_> = labels.iter().map(Option::is_some).collect();
    let code: Vec<_> =
        text.lines().zip(&is_label).map(|(line, &is)| if is { "" } else { line }).collect();
    let mut variants = Vec::new();
    if labels.iter().flatten().all(|(_, replacement)| replacement.is_some()) {
        let expectation =
            header("// unproven:").map_or(Expectation::Proven, |_| Expectation::Unproven);
        variants.push(variant(name.to_owned(), &code, expectation));
    }
    for (at, label) in labels.into_iter().enumerate() {
        let Some((expectation, replacement)) = label else { continue };
        let mut twin = code.clone();
        if let Some(replacement) = replacement {
            twin[(at..code.len()).find(|&next| !is_label[next]).unwrap()] = replacement;
        }
        variants.push(variant(format!("{name}:{}", at + 1), &twin, expectation));
    }
    variants
}

impl Variant {
    /// The files of one pass of the compiler: `file` or `recompile`.
    fn sources(&self, pass: &str) -> Vec<Source> {
        let text = format!("file: Main.java\n{}", self.text);
        let source = |section: &str| {
            let (header, text) = section.split_once('\n')?;
            let file = header.strip_prefix(pass)?.strip_prefix(": ")?.trim();
            Some(Source { path: Path::new(&self.name).join(file), text: text.to_owned() })
        };
        text.split("\n//// ").filter_map(source).collect()
    }

    fn jprecheck(&self, command: &str) -> Command {
        let is_twin = matches!(self.expectation, Expectation::Violates { .. });
        let is_bounded = is_twin && !self.needs_solver() && !self.is_race();
        let timeout = if is_bounded { TWIN_TIMEOUT } else { TIMEOUT };
        let mut jprecheck = Command::new(env!("CARGO_BIN_EXE_jprecheck"));
        jprecheck
            .arg(command)
            .arg(format!("--timeout={}", timeout.as_secs()))
            .args(&self.class_path);
        jprecheck
    }

    fn needs_solver(&self) -> bool {
        self.name.starts_with("solver/")
    }

    /// Whether it fails only under some schedules.
    fn is_race(&self) -> bool {
        self.name.starts_with("races/")
    }

    /// Why a JVM does not fail under the schedule that the analyzer finds.
    fn forced_fault(&self, property: &str) -> Option<String> {
        let mut check = self.jprecheck("check");
        check.args(["--replay", "--enable-assertions", "--format=json", "--stop-at-violation"]);
        check.args(["--no-solver", "--property", property]);
        let output = check.envs(self.other_jdk().map(|home| ("JAVA_HOME", home))).output().unwrap();
        let report = serde_json::from_slice::<Value>(&output.stdout).unwrap_or_default();
        let violation = &report["violations"][property];
        let outcome = violation["replay"]["outcome"].as_str().unwrap_or_default();
        let is_forced = violation["choices"].is_array() && outcome.starts_with("confirmed");
        (!is_forced).then(|| format!("{}: no schedule is confirmed: {violation}", self.name))
    }

    /// How the analyzer's answer differs from the expected one.
    fn fault(&self) -> Option<String> {
        self.fault_of(self.jprecheck("check")).or_else(|| self.hurried_fault())
    }

    /// The shortcuts for very costly programs must not prove a twin either.
    fn hurried_fault(&self) -> Option<String> {
        if !matches!(self.expectation, Expectation::Violates { .. }) || self.needs_solver() {
            return None;
        }
        let mut check = self.jprecheck("check");
        check.arg("--no-solver").env("JPRECHECK_TEST_HURRIED", "1");
        self.fault_of(check).map(|fault| format!("{fault} (hurried)"))
    }

    fn fault_of(&self, mut check: Command) -> Option<String> {
        check.args(["--enable-assertions", "--format=json", "--stop-at-violation"]);
        match &self.expectation {
            Expectation::Violates { property, .. } => check.args(["--property", property]),
            // What is proven without the solver must stay so.
            _ => check.args((!self.needs_solver()).then_some("--no-solver")),
        };
        let output = check.output().unwrap();
        let (Ok(report), Some(0 | 1)) =
            (serde_json::from_slice::<Value>(&output.stdout), output.status.code())
        else {
            return Some(format!(
                "CRASH ({}): {}",
                output.status,
                String::from_utf8_lossy(&output.stderr)
            ));
        };
        let unproven = [("exception_free", "reason"), ("assertion_free", "assertion_reason")];
        let reason = unproven.iter().find(|(fact, _)| report[fact] != true).map(|it| &report[it.1]);
        let is_refuted = report["violations"].as_object().is_some_and(|it| !it.is_empty());
        match &self.expectation {
            _ if report["checks"].to_string().contains("internal error") => {
                Some(format!("CRASH: {}", report["checks"]))
            }
            Expectation::Violates { property, .. } => {
                (report[property] != false).then(|| format!("UNSOUND: {property} is proven"))
            }
            _ if is_refuted => Some(format!("FALSE ALARM: {}", report["violations"])),
            Expectation::Proven if self.needs_solver() && !HAS_SOLVER => None,
            Expectation::Proven => reason.map(|reason| format!("imprecise: {reason}")),
            Expectation::Unproven => reason
                .is_none()
                .then(|| "proven though marked `// unproven:` (unsound, or drop the mark)".into()),
        }
    }

    fn on_jvm(&self, feeds: impl IntoIterator<Item = Feed>) -> jvm::Job {
        jvm::Job {
            class_path: self.class_path.clone(),
            entry_class: "Main".into(),
            entry_method: "main".into(),
            runs: feeds.into_iter().map(|feed| Run { feed, assertions_enabled: true }).collect(),
        }
    }

    /// The home of the JDK that it needs, where that is not the installed one.
    fn other_jdk(&self) -> Option<PathBuf> {
        find_jdk(Some(self.release))
            .filter(|jdk| Some(jdk) != find_jdk(None).as_ref())
            .map(|jdk| jdk.0)
    }
}

fn selected_variants() -> Vec<Variant> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("testdata/programs");
    let filter = std::env::var("PROGRAMS").unwrap_or_default();
    let mut selected = Vec::new();
    for entry in walkdir::WalkDir::new(&root).sort_by_file_name() {
        let path = entry.unwrap().into_path();
        let relative = path.strip_prefix(&root).unwrap().to_str().unwrap();
        if let Some(name) = relative.strip_suffix(".java")
            && filter.split(',').any(|word| relative.contains(word))
        {
            selected.extend(variants(name, &std::fs::read_to_string(&path).unwrap()));
        }
    }
    assert!(!selected.is_empty(), "no program matches PROGRAMS={filter}");
    selected.retain(|variant| {
        let (_, version) = find_jdk(Some(variant.release)).expect("the tests need a JDK");
        let is_available = version.is_none_or(|version| version >= variant.release);
        if !is_available {
            eprintln!("skipped {}: JPRECHECK_JDKS has no JDK {}", variant.name, variant.release);
        }
        is_available
    });
    selected
}

/// The variants that compile, and the compiler's messages about the others.
static COMPILED: LazyLock<(Vec<Variant>, Vec<String>)> = LazyLock::new(|| {
    let mut variants = selected_variants();
    let mut errors = Vec::new();
    for pass in ["file", "recompile"] {
        let compilation = |variant: &Variant| {
            let sources = Some(variant.sources(pass)).filter(|sources| !sources.is_empty())?;
            Some(
                Compilation::new(sources, variant.class_path.clone(), Some(variant.release))
                    .unwrap(),
            )
        };
        let jobs: Vec<_> = variants.iter().map(compilation).collect();
        let failures =
            compile_all(&jobs.iter().flatten().collect::<Vec<_>>(), None, &|| {}).unwrap();
        let mut jobs = jobs.iter();
        variants.retain_mut(|variant| {
            let Some(Some(job)) = jobs.next() else { return true };
            variant.class_path.insert(0, job.output().to_owned());
            !failures.contains_key(job.output())
        });
        errors.extend(failures.values().map(ToString::to_string));
    }
    (variants, errors)
});

fn assert_none(mut faults: Vec<String>, total: usize) {
    faults.sort();
    assert!(faults.is_empty(), "{} of {total} programs:\n{}", faults.len(), faults.join("\n"));
}

fn run_all(jobs: &[jvm::Job], per_run: Duration) -> Vec<Vec<Outcome>> {
    jvm::run(jobs, &Limits { per_run, total: TIMEOUT * 30, stop_at: None }).unwrap()
}

#[test]
fn every_program_compiles() {
    assert_none(COMPILED.1.clone(), COMPILED.0.len() + COMPILED.1.len());
}

#[test]
fn the_analyzer_gives_the_expected_verdicts() {
    let fault =
        |variant: &Variant| variant.fault().map(|fault| format!("{fault} in {}", variant.name));
    assert_none(
        COMPILED.0.par_iter().with_max_len(1).filter_map(fault).collect(),
        COMPILED.0.len(),
    );
}

#[test]
fn a_jvm_confirms_every_twin() {
    let (mut twins, mut jobs, mut faults) = (Vec::new(), Vec::new(), Vec::new());
    for variant in &COMPILED.0 {
        let Expectation::Violates { property, inputs } = &variant.expectation else { continue };
        if variant.is_race() {
            // A JVM that a busy machine stalls may miss a turn, so one confirmation in a few tries counts.
            let tries: Option<Vec<_>> = (0..3).map(|_| variant.forced_fault(property)).collect();
            faults.extend(tries.and_then(|mut faults| faults.pop()));
        } else if let Some(home) = variant.other_jdk() {
            let mut replay = variant.jprecheck("replay");
            replay.env("JAVA_HOME", home).arg(format!("--inputs={}", Value::from(inputs.clone())));
            let output = replay.output().unwrap();
            if !String::from_utf8_lossy(&output.stdout).contains(&format!("{property} is violated"))
            {
                faults.push(format!("{}: {property} is not violated: {output:?}", variant.name));
            }
        } else {
            twins.push((&variant.name, property));
            jobs.push(variant.on_jvm([Feed::from_json(inputs)]));
        }
    }
    for ((name, property), outcomes) in twins.iter().zip(run_all(&jobs, TIMEOUT)) {
        let violated: Property = serde_json::from_value(property.as_str().into()).unwrap();
        if !outcomes.iter().any(|outcome| outcome.refutation(violated).is_some()) {
            faults.push(format!("{name}: {property} is not violated: {outcomes:?}"));
        }
    }
    assert_none(faults, twins.len());
}

#[test]
fn random_runs_on_a_jvm_break_no_proven_program() {
    let is_proven =
        |it: &&Variant| matches!(it.expectation, Expectation::Proven) && it.other_jdk().is_none();
    let safe: Vec<_> = COMPILED.0.iter().filter(is_proven).collect();
    let feeds = || (0..RANDOM_RUNS).map(|seed| Feed::Random { seed });
    let jobs: Vec<_> = safe.iter().map(|variant| variant.on_jvm(feeds())).collect();
    let mut faults = Vec::new();
    // A run that is cut short shows nothing, so the limit cannot fail the test.
    for (variant, outcomes) in safe.iter().zip(run_all(&jobs, Duration::from_millis(300))) {
        faults.extend(outcomes.iter().find_map(|run| {
            let thrown = run
                .refutation(Property::ExceptionFree)
                .or(run.refutation(Property::AssertionFree))?;
            Some(format!("{} is not safe: {thrown} on {:?}", variant.name, run.feed()))
        }));
    }
    assert_none(faults, safe.len());
}
