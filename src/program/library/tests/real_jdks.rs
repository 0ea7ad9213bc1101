//! Calls the methods that have a model line on real JDKs. Each outcome must be one that the general
//! model line allows, and one that the specialised call allows.
//!
//! `JPRECHECK_JDKS` lists further JDK homes, and `JPRECHECK_SOAK` makes ten times the calls.
//! `METHODS=String.format,parse` keeps the methods whose names contain one of those words.

use std::collections::BTreeMap;
use std::env;
use std::fs::{self, File};
use std::path::Path;
use std::process::Command;

use proptest::strategy::{Strategy, ValueTree};
use proptest::test_runner::TestRunner;

use super::values::Value;
use super::{arguments, compile_probe, load_probe, model_lines, output};
use crate::engines::executor::{self, Ending};
use crate::ground::classes::descriptor;
use crate::ground::ir::{Callee, Const, MethodId, Op};
use crate::program::Program;
use crate::program::library::language::ModelLine;
use crate::program::library::{Specialized, compile, find_method, specialize};

/// Methods with a little language of their own get ten times the calls.
const RICH: [&str; 7] =
    ["format", "matches", "split", "replaceAll", "replaceFirst", "parse", "toString"];

struct Case<'a> {
    model: &'a ModelLine,
    args: Vec<Value>,
}

fn cases(model_lines: &[ModelLine]) -> Vec<Case<'_>> {
    let calls = if env::var_os("JPRECHECK_SOAK").is_some() { 200 } else { 20 };
    let mut runner = TestRunner::deterministic();
    let mut cases = Vec::new();
    for model in model_lines {
        let method = &model.signature;
        let is_callable = !model.has_receiver || method.class == "java/lang/String";
        let is_printable = !method.descriptor.ends_with("Stream;") && method.name != "forName";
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
            cases.push(Case { model, args: strategy.new_tree(&mut runner).unwrap().current() });
        }
    }
    cases
}

fn write_calls(folder: &Path, cases: &[Case]) {
    let line = |Case { model, args }: &Case| {
        let method = &model.signature;
        let args: String = args.iter().map(|arg| format!(" {arg}")).collect();
        format!("{} {} {}{args}\n", method.class, method.name, method.descriptor)
    };
    fs::write(folder.join("calls"), cases.iter().map(line).collect::<String>()).unwrap();
}

/// The clauses that make the call and tell whether it returned `result`.
fn harness(case: &Case, result: Option<&Value>) -> String {
    let method = &case.model.signature;
    let mut line = String::from("Harness.run()Z (): ");
    let mut call = format!("call(\"{}.{}{}\"", method.class, method.name, method.descriptor);
    for (index, arg) in case.args.iter().enumerate() {
        line += &arg.binding(&format!("a{index}"));
        call += &format!(", a{index}");
    }
    match result.filter(|_| method.returns.kind().is_some()) {
        Some(result) => format!("{line}let r = {call}); {}returns true", result.comparison("r")),
        None => format!("{line}do {call}); returns true"),
    }
}

/// Runs the harness. Its call goes straight to our body, past any shortcut of the executor's.
fn run(program: &Program, case: &Case, target: MethodId, harness: &str) -> Vec<Ending> {
    let constants: Vec<_> = case.args.iter().map(Value::constant).collect();
    let method = program.method(target);
    let add = |descriptor, is_static, body| {
        program.add_method(method.class, "run", descriptor, is_static, body)
    };
    let mut body = compile(program, harness, &[]).unwrap();
    for instruction in body.blocks.iter_mut().flat_map(|block| &mut block.instructions) {
        if let Op::Call { callee: Callee::Direct(id) | Callee::Virtual(id), args } = &instruction.op
            && *id == target
        {
            let direct = |id| Op::Call { callee: Callee::Direct(id), args: args.clone() };
            instruction.op = match specialize(program, target, &constants) {
                Some(Specialized::Returns(value)) => Op::Const(value),
                Some(Specialized::Body(body)) => direct(body),
                None => {
                    direct(add(&method.descriptor, method.is_static, program.body(target).clone()))
                }
            };
        }
    }
    executor::call(program, add("()Z", true, body), &[])
}

enum Finding {
    Allowed,
    Undecided,
    Mismatch(String),
}

fn judge(program: &Program, case: &Case, real: &str) -> Finding {
    let method = &case.model.signature;
    let mut words = real.split(' ');
    let target = find_method(program, &method.class, &method.name, &method.descriptor);
    let (target, result, expected) = match (words.next(), target) {
        (Some("skipped" | "absent"), _) => return Finding::Allowed,
        (Some("returns"), Ok(target)) => {
            (target, Some(Value::read(&mut words)), Ending::Returned(Some(Const::Int(1))))
        }
        (Some("throws"), Ok(target)) => {
            // A class that is private to the JDK needs a stand-in; its superclass will not do.
            let thrown = match words.next().unwrap() {
                "java/util/IllegalFormatArgumentIndexException" => "java/util/BadArgumentIndex",
                thrown => thrown,
            };
            (target, None, Ending::Threw(program.find_class(thrown).unwrap()))
        }
        (_, target) => {
            return Finding::Mismatch(format!("{method:?} is {real}, we have {target:?}"));
        }
    };
    let harness = harness(case, result.as_ref());
    let outcomes = run(program, case, target, &harness);
    if outcomes.contains(&expected) {
        Finding::Allowed
    } else if outcomes.iter().any(|it| matches!(it, Ending::Inconclusive(_) | Ending::OutOfSteps)) {
        Finding::Undecided
    } else {
        Finding::Mismatch(format!("{harness}\n    really {real}, but we allow {outcomes:?}"))
    }
}

#[test]
fn real_outcomes_lie_inside_the_model_lines() {
    let model_lines = model_lines();
    let (cases, folder) = (cases(&model_lines), compile_probe());
    write_calls(folder.path(), &cases);
    let homes = env::var_os("JPRECHECK_JDKS").unwrap_or_default();
    let others = env::split_paths(&homes).filter(|home| home != Path::new(""));
    let javas = others.map(|home| Command::new(home.join("bin/java")));
    let mut mismatches = BTreeMap::new();
    for mut java in [crate::ground::jvm::tool("java")].into_iter().chain(javas) {
        java.args(["-Xmx256m", "-XX:+UseSerialGC", "-cp", ".", "Probe"]).current_dir(&folder);
        let answers = output(java.stdin(File::open(folder.path().join("calls")).unwrap()));
        let (jdk, answers) = answers.split_once('\n').unwrap();
        let (jdk, answers) = (jdk.trim().parse().unwrap(), Vec::from_iter(answers.lines()));
        assert_eq!(answers.len(), cases.len());
        let mut undecided = BTreeMap::<&str, usize>::new();
        for mode in ["general", "specialised"] {
            // A program keeps every harness, so each batch gets a new one.
            for (cases, answers) in cases.chunks(5000).zip(answers.chunks(5000)) {
                let program = load_probe(folder.path(), jdk, &[]);
                *program.library().cache.is_off.lock() = mode == "general";
                for (case, real) in cases.iter().zip(answers) {
                    let method = &case.model.signature;
                    match judge(&program, case, real) {
                        Finding::Allowed => {}
                        Finding::Undecided => *undecided.entry(&method.name).or_default() += 1,
                        Finding::Mismatch(text) => {
                            let key = (&method.class, &method.name, &method.descriptor);
                            mismatches.entry(key).or_insert(format!("JDK {jdk}, {mode}: {text}"));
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
