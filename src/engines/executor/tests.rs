//! The search and the executor on the programs of `testdata/executor`, against a real JVM.

use std::path::Path;
use std::time::{Duration, Instant};

use tempfile::TempDir;

use super::*;
use crate::ground::ir::Const;
use crate::ground::jvm::{self, Feed, Job, Limits, Run};
use crate::ground::verdicts::{Answer, CheckKind, Counterexample, Property, Site};
use crate::program::ProgramSpec;

const HOUR: Duration = Duration::from_secs(3600);

fn compile(name: &str) -> TempDir {
    let classes = tempfile::tempdir().unwrap();
    let mut javac = jvm::tool("javac");
    javac.args(["-J-XX:TieredStopAtLevel=1", "-cp"]).arg(jvm::verifier_jar().unwrap());
    let source = format!("{}/testdata/executor/{name}.java", env!("CARGO_MANIFEST_DIR"));
    let finished =
        jvm::process::run(javac.arg("-d").arg(classes.path()).arg(source), HOUR).unwrap();
    assert!(finished.exit.success(), "{}", finished.stderr);
    classes
}

/// The classes that are nested one level deep.
fn entries(classes: &Path) -> Vec<String> {
    let files = classes.read_dir().unwrap().map(|file| file.unwrap().path());
    let names = files.map(|file| file.file_stem().unwrap().to_str().unwrap().to_owned());
    let entries: Vec<_> = names.filter(|name| name.matches('$').count() == 1).collect();
    assert!(entries.len() > 10);
    entries
}

fn load(classes: &Path, entry: &str) -> Program {
    let spec = ProgramSpec {
        class_path: vec![classes.to_owned()],
        unordered: Vec::new(),
        entry_class: entry.into(),
        entry_method: "main".into(),
        jdk: None,
        release: 25,
        models: Vec::new(),
        oldest_jdk: None,
        trust: Vec::new(),
    };
    Program::load(&spec).unwrap()
}

fn goal(properties: &[Property]) -> Goal {
    Goal {
        properties: properties.to_vec(),
        enable_assertions: false,
        stop_at_violation: true,
        use_solver: false,
        varies_surroundings: false,
        deadline: Instant::now() + HOUR,
        explain: None,
    }
}

fn find(program: &Program, property: Property, effort: Effort) -> Option<(Site, Counterexample)> {
    let mut verdicts = Verdicts::default();
    search(program, &goal(&[property]), &mut verdicts, effort);
    verdicts.checks.into_iter().find_map(|(site, verdict)| Some((site, *verdict.counterexample?)))
}

fn inputs(found: &Counterexample) -> Vec<Input> {
    found.inputs.iter().map(|(_, input)| input.clone()).collect()
}

#[test]
fn faults_are_found_and_replay_on_a_jvm() {
    let classes = compile("Faulty");
    let (mut jobs, mut expected) = (Vec::new(), Vec::new());
    for entry in entries(classes.path()) {
        let program = load(classes.path(), &entry);
        let ways = [Effort::Quick, Effort::Thorough].into_iter().flat_map(|effort| {
            [Property::AssertionFree, Property::ExceptionFree].map(|property| (property, effort))
        });
        let mut finds = ways.filter_map(|(property, effort)| {
            find(&program, property, effort).map(|(_, found)| (property, found))
        });
        let (property, found) = finds.next().unwrap_or_else(|| panic!("{entry} is not refuted"));
        let feed = Feed::Given { args: found.args.clone(), inputs: inputs(&found) };
        jobs.push(Job {
            class_path: vec![classes.path().to_owned()],
            entry_class: entry,
            entry_method: "main".into(),
            runs: vec![Run { feed, assertions_enabled: found.assertions_enabled }],
        });
        expected.push((property, found.thrown.replace('/', ".")));
    }
    let outcomes = jvm::run(&jobs, &Limits { per_run: HOUR, total: HOUR, stop_at: None }).unwrap();
    for ((job, outcomes), (property, thrown)) in jobs.iter().zip(outcomes).zip(expected) {
        assert_eq!(
            outcomes[0].refutation(property).map(|real| &real.class),
            Some(&thrown),
            "{job:?}"
        );
    }
}

#[test]
fn uncertain_failures_are_not_reported() {
    let classes = compile("Uncertain");
    let goal = goal(&[Property::AssertionFree, Property::ExceptionFree]);
    for entry in entries(classes.path()) {
        let (program, mut verdicts) = (load(classes.path(), &entry), Verdicts::default());
        search(&program, &goal, &mut verdicts, Effort::Quick);
        let fours = [Input::Integer(4), Input::Integer(4)];
        assert!(!confirm(&program, &goal, &mut verdicts, &[], &fours, true), "{entry}");
        assert!(verdicts.checks.is_empty(), "{entry}: {verdicts:?}");
    }
}

#[test]
fn evidence_names_the_first_throw_with_plain_inputs() {
    let classes = compile("Evidence");
    let program = load(classes.path(), "Evidence");
    let (site, found) = find(&program, Property::ExceptionFree, Effort::Thorough).unwrap();
    let lines: Vec<_> = found.stack.iter().filter_map(|&place| program.line(place)).collect();
    assert_eq!((site.kind, lines), (CheckKind::Divisor, vec![7, 21]));
    assert_eq!(inputs(&found), [Input::Integer(0), Input::Integer(4242)]);

    let (goal, mut verdicts) = (goal(&[Property::ExceptionFree]), Verdicts::default());
    verdicts.checks.entry(site).or_default();
    let mut answers = |parts| {
        let fails =
            confirm(&program, &goal, &mut verdicts, &[], &[0, parts].map(Input::Integer), true);
        (fails, verdicts.checks[&site].can_pass, verdicts.checks[&site].can_fail)
    };
    assert_eq!(answers(3), (false, Answer::Unknown, Answer::Unknown));
    assert_eq!(answers(4242), (true, Answer::Unknown, Answer::Sat));
    assert_eq!(answers(11), (false, Answer::Sat, Answer::Sat));

    let class = program.entry_class();
    let method = |name, descriptor| program.resolve_method(class, name, descriptor).unwrap();
    let returns = |value| Ending::Returned(Some(Const::Int(value)));
    assert_eq!(call(&program, method("share", "(I)I"), &[Const::Int(7)]), [returns(14)]);
    let signs = call(&program, method("sign", "()I"), &[]);
    assert!(signs.len() == 2 && signs.contains(&returns(1)) && signs.contains(&returns(-1)));
}
