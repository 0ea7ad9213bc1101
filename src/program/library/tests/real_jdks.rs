//! Calls the methods that have a model line on real JDKs. Each outcome must be one that the general
//! model line allows, and one that the specialised call allows.
//!
//! `JPRECHECK_JDKS` lists further JDK homes, and `JPRECHECK_SOAK` makes ten times the calls.
//! `METHODS=String.format,parse` keeps the methods whose names contain one of those words.

use std::collections::BTreeMap;
use std::env;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use proptest::strategy::{Strategy, ValueTree};
use proptest::test_runner::TestRunner;

use super::{arguments, model_lines};
use crate::engines::comparison::{self, Answers, Case, Finding};
use crate::ground::classes::descriptor;
use crate::program::library::language::ModelLine;

/// Methods with a little language of their own get ten times the calls.
const RICH: [&str; 7] =
    ["format", "matches", "split", "replaceAll", "replaceFirst", "parse", "toString"];

fn cases(model_lines: &[ModelLine]) -> Vec<Case<'_>> {
    let calls = if env::var_os("JPRECHECK_SOAK").is_some() { 200 } else { 20 };
    let mut runner = TestRunner::deterministic();
    let mut cases = Vec::new();
    for model in model_lines {
        let method = &model.signature;
        let is_callable = !model.has_receiver || method.class == "java/lang/String";
        let is_printable = !method.descriptor.ends_with("Stream;")
            && !matches!(&*method.name, "forName" | "getInteger" | "getLong");
        if !method.class.starts_with("java/") || !is_callable || !is_printable {
            continue;
        }
        let wanted = env::var("METHODS").unwrap_or_default();
        if !wanted.split(',').any(|word| format!("{}.{}", method.class, method.name).contains(word))
        {
            continue;
        }
        let receiver = model.has_receiver.then(|| Some(arguments::receivers(&method.name)));
        let parameters = descriptor::parameters(&method.descriptor)
            .enumerate()
            .map(|(index, ty)| arguments::arguments(&method.name, index, ty));
        let Some(strategy) = receiver.into_iter().chain(parameters).collect::<Option<Vec<_>>>()
        else {
            continue;
        };
        let is_rich = RICH.iter().any(|prefix| method.name.starts_with(prefix));
        for _ in 0..if is_rich { 10 * calls } else { calls } {
            cases.push(Case { method, args: strategy.new_tree(&mut runner).unwrap().current() });
        }
    }
    cases
}

#[test]
fn real_outcomes_lie_inside_the_model_lines() {
    let model_lines = model_lines();
    let (cases, probe) = (cases(&model_lines), [comparison::compile_probe().unwrap()]);
    let homes = env::var_os("JPRECHECK_JDKS").unwrap_or_default();
    let others = env::split_paths(&homes).filter(|home| home != Path::new(""));
    let javas = others.map(|home| Command::new(home.join("bin/java")));
    let mut mismatches = BTreeMap::new();
    for java in [crate::ground::jvm::tool("java")].into_iter().chain(javas) {
        let Answers { jdk, outcomes: answers, .. } =
            comparison::ask(java, &probe, &cases, Duration::from_secs(3600)).unwrap();
        assert_eq!(answers.len(), cases.len());
        let mut undecided = BTreeMap::<&str, usize>::new();
        for mode in ["general", "specialised"] {
            // A program keeps every harness, so each batch gets a new one.
            for (cases, answers) in cases.chunks(5000).zip(answers.chunks(5000)) {
                let program = comparison::load(&probe, jdk, &[]).unwrap();
                *program.library().cache.is_off.lock() = mode == "general";
                for (case, real) in cases.iter().zip(answers) {
                    let method = case.method;
                    match comparison::judge(&program, case, real) {
                        Finding::Allowed | Finding::Skipped => {}
                        Finding::Undecided => *undecided.entry(&method.name).or_default() += 1,
                        Finding::Mismatch(text) => {
                            let key = (&method.class, &method.name, &method.descriptor);
                            let args = Vec::from_iter(case.args.iter().map(|it| it.describe()));
                            let real = comparison::describe(real);
                            let fault = format!("{key:?} {args:?} {real}, but our line {text}");
                            mismatches.entry(key).or_insert(format!("JDK {jdk}, {mode}: {fault}"));
                        }
                    }
                }
            }
        }
        println!("JDK {jdk}: {} calls, each judged twice; undecided: {undecided:?}", cases.len());
        let undecided: usize = undecided.values().sum();
        assert!(undecided < cases.len() / 10, "the executor could not follow {undecided} calls");
    }
    assert!(mismatches.is_empty(), "{}", Vec::from_iter(mismatches.into_values()).join("\n"));
}
