//! Compares model lines with the real methods, for `jprecheck model --test` and for our own lines.
//!
//! `Probe.java` makes each call on a JVM. The executor then runs a harness that makes the same call on
//! the model, and one of the ways that the model allows must end as the real call did.

mod values;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, Instant};

pub use values::{Step, Value};

use super::executor::{self, Ending};
use crate::ground::inputs::Failure;
use crate::ground::inputs::javac::{self, Source};
use crate::ground::ir::{Callee, Const, MethodId, Op};
use crate::ground::jvm::process;
use crate::program::expressions::Signature;
use crate::program::library::{Specialized, compile, find_method, specialize};
use crate::program::{Program, ProgramSpec};

const PROBE: &str = "jprecheck_probe/Probe";
const COMPILE_TIME: Duration = Duration::from_secs(600);

pub struct Case<'a> {
    pub method: &'a Signature,
    /// A receiver comes first.
    pub args: Vec<Value>,
}

/// What a JVM did.
pub struct Answers {
    pub jdk: u32,
    /// One for each case, unless the JVM ended early.
    pub outcomes: Vec<String>,
    pub exit: process::Exit,
}

pub enum Finding {
    Allowed,
    /// The real method is absent, or the call gave nothing to compare.
    Skipped,
    /// The executor cannot follow the model.
    Undecided,
    /// With what the model allows.
    Mismatch(String),
}

/// The folder with the probe's class.
pub fn compile_probe() -> Result<PathBuf, Failure> {
    let source = Source { path: "Probe.java".into(), text: include_str!("Probe.java").into() };
    let job = javac::Job::new(vec![source], Vec::new(), Some(8))?;
    javac::compile(&job, Instant::now() + COMPILE_TIME)
}

/// The executor needs a program with an entry, though no comparison runs that. The class path
/// includes the probe.
pub fn load(class_path: &[PathBuf], jdk: u32, models: &[PathBuf]) -> Result<Program, Failure> {
    Ok(Program::load(&ProgramSpec {
        class_path: class_path.into(),
        entry_class: PROBE.into(),
        entry_method: "main".into(),
        jdk: Some(jdk),
        release: jdk,
        models: models.into(),
        ..ProgramSpec::default()
    })?)
}

/// Makes the calls with this `java`, in an empty folder.
pub fn ask(
    mut java: Command,
    class_path: &[PathBuf],
    cases: &[Case],
    timeout: Duration,
) -> Result<Answers, Failure> {
    let failure = |cause: String| Failure::BadInput(format!("cannot run java: {cause}"));
    let line = |Case { method, args }: &Case| {
        let args: String = args.iter().map(|arg| format!(" {arg}")).collect();
        format!("{} {} {}{args}\n", method.class, method.name, method.descriptor)
    };
    let mut run = |folder: &Path| {
        let [calls, answers, work] = ["calls", "answers", "work"].map(|name| folder.join(name));
        fs::write(&calls, cases.iter().map(line).collect::<String>())?;
        fs::create_dir(&work)?;
        let paths = class_path.iter().map(std::path::absolute).collect::<Result<Vec<_>, _>>()?;
        let paths = std::env::join_paths(paths).map_err(std::io::Error::other)?;
        java.args(["-Xmx256m", "-XX:+UseSerialGC", "-cp"]).arg(paths).arg(PROBE.replace('/', "."));
        let finished = process::run(java.args([&calls, &answers]).current_dir(work), timeout)?;
        Ok::<_, std::io::Error>((finished, fs::read_to_string(answers).unwrap_or_default()))
    };
    let ran = tempfile::tempdir().and_then(|folder| run(folder.path()));
    let (finished, text) = ran.map_err(|cause| failure(cause.to_string()))?;
    let mut lines = text.split_inclusive('\n').filter_map(|line| line.strip_suffix('\n'));
    let jdk =
        lines.next().and_then(|it| it.parse().ok()).ok_or_else(|| failure(finished.stderr))?;
    Ok(Answers { jdk, outcomes: lines.map(String::from).collect(), exit: finished.exit })
}

/// An outcome in words, such as `returns 3`.
pub fn describe(outcome: &str) -> String {
    match outcome.strip_prefix("returns ") {
        Some(value) => format!("returns {}", Value::read(&mut value.split(' ')).describe()),
        None => outcome.into(),
    }
}

pub fn judge(program: &Program, case: &Case, outcome: &str) -> Finding {
    let method = case.method;
    let mut words = outcome.split(' ');
    let target = find_method(program, &method.class, &method.name, &method.descriptor);
    let (target, result, expected) = match (words.next(), target) {
        (Some("skipped" | "absent"), _) => return Finding::Skipped,
        (_, Err(reason)) => return Finding::Mismatch(format!("cannot be linked: {reason}")),
        (Some("throws"), Ok(target)) => {
            // A class that is private to the JDK needs a stand-in; its superclass will not do.
            let thrown = match words.next().unwrap_or_default() {
                "java/util/IllegalFormatArgumentIndexException" => "java/util/BadArgumentIndex",
                thrown => thrown,
            };
            (target, None, program.find_class(thrown).ok().map(Ending::Threw))
        }
        (_, Ok(target)) => {
            (target, Some(Value::read(&mut words)), Some(Ending::Returned(Some(Const::Int(1)))))
        }
    };
    match run(program, case, target, &harness(case, result.as_ref())) {
        Ok(endings) => compare(program, &endings, expected),
        Err(reason) => Finding::Mismatch(format!("cannot be run: {reason}")),
    }
}

/// For the static field that a `Case` names in place of a method. `field` is as `getField` takes it.
pub fn judge_field(program: &Program, field: &str, outcome: &str) -> Finding {
    let Some(value) = outcome.strip_prefix("returns ") else { return Finding::Skipped };
    let comparison = Value::read(&mut value.split(' ')).comparison("r");
    let line =
        format!("Harness.run()Z (): let r = getField(\"{field}\"); {comparison}returns true");
    let Ok(body) = compile(program, &line, &[]) else { return Finding::Undecided };
    let harness = program.add_method(program.jdk_class(PROBE), "run", "()Z", true, body);
    let expected = Ending::Returned(Some(Const::Int(1)));
    compare(program, &executor::call(program, harness, &[]), Some(expected))
}

fn compare(program: &Program, endings: &[Ending], expected: Option<Ending>) -> Finding {
    if expected.is_some_and(|expected| endings.contains(&expected)) {
        return Finding::Allowed;
    } else if endings.iter().any(|it| matches!(it, Ending::Inconclusive(_) | Ending::OutOfSteps)) {
        return Finding::Undecided;
    }
    let in_words = |ending: &Ending| match ending {
        Ending::Threw(class) => format!("throws {}", program.class(*class).name),
        Ending::Returned(Some(Const::Int(0))) => "gives another value".into(),
        Ending::Returned(_) => "returns".into(),
        _ => "halts".into(),
    };
    let allowed: std::collections::BTreeSet<_> = endings.iter().map(in_words).collect();
    Finding::Mismatch(match allowed.is_empty() {
        true => "halts".into(),
        false => Vec::from_iter(allowed).join(" or "),
    })
}

/// The clauses that make the call and tell whether it returned `result`.
fn harness(case: &Case, result: Option<&Value>) -> String {
    let (bindings, call) = values::call(case.method, None, &case.args, "a");
    let line = format!("Harness.run()Z (): {bindings}");
    match result.filter(|_| case.method.returns.kind().is_some()) {
        Some(result) => format!("{line}let r = {call}; {}returns true", result.comparison("r")),
        None => format!("{line}do {call}; returns true"),
    }
}

/// Runs the harness. Its call goes straight to the line's body, past any shortcut of the executor's.
fn run(
    program: &Program,
    case: &Case,
    target: MethodId,
    harness: &str,
) -> Result<Vec<Ending>, std::sync::Arc<str>> {
    let constants: Vec<_> = case.args.iter().map(Value::constant).collect();
    let method = program.method(target);
    let add = |descriptor, is_static, body| {
        program.add_method(method.class, "run", descriptor, is_static, body)
    };
    let mut body = compile(program, harness, &[])?;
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
    Ok(executor::call(program, add("()Z", true, body), &[]))
}
