//! `jprecheck model --test`: runs the lines of a model file against the real classes, and reports on
//! each line.

use std::fmt::Write;
use std::ops::Range;
use std::path::PathBuf;
use std::time::Duration;

use itertools::Itertools;

use super::arguments::Arguments;
use crate::commands::Output;
use crate::engines::comparison::{self, Answers, Case, Finding, Value};
use crate::ground::inputs::Failure;
use crate::ground::jvm;
use crate::program::Program;
use crate::program::expressions::{Signature, Ty};
use crate::program::library::UserLine;

const CALLS_PER_LINE: usize = 200;

/// `models` starts with the file to test.
pub fn test(models: &[PathBuf], real: &[PathBuf], timeout: Duration) -> Result<Output, Failure> {
    let tested = Program::without_entry(None, &models[..1])?;
    let lines = tested.library().user_lines().sorted_by_key(|line| line.number).collect_vec();
    let fields = lines.iter().map(|line| static_field(line)).collect_vec();
    let mut arguments = Arguments::new(&lines);
    let (mut cases, mut ranges) = (Vec::new(), Vec::new());
    for (line, field) in lines.iter().zip(&fields) {
        let start = cases.len();
        match field {
            Some(method) => cases.push(Case { method, args: Vec::new() }),
            None => {
                let calls = (0..CALLS_PER_LINE).filter_map(|_| arguments.of_call(&line.model));
                let calls = calls.unique_by(|args| args.iter().join(" "));
                cases.extend(calls.map(|args| Case { method: &line.model.signature, args }));
            }
        }
        ranges.push(start..cases.len());
    }
    let class_path = [&[comparison::compile_probe()?], real].concat();
    let answers = comparison::ask(jvm::tool("java"), &class_path, &cases, timeout)?;
    let program = comparison::load(&class_path, answers.jdk, models)?;
    let (mut text, mut counts) = (String::new(), [0; 3]);
    for (line, range) in lines.iter().zip(ranges) {
        let (verdict, detail) = judge_line(&program, line, &cases, range, &answers);
        counts[verdict as usize] += 1;
        let _ = writeln!(text, "{}: {}: {detail}", line.place, name(line));
    }
    let [passed, failed, untested] = counts;
    let jdk = answers.jdk;
    let _ = writeln!(text, "{passed} passed, {failed} failed, {untested} not tested, on JDK {jdk}");
    Ok(Output { text, has_error: failed > 0 || passed == 0 })
}

#[derive(Clone, Copy)]
enum Verdict {
    Passed,
    Failed,
    Untested,
}

/// The probe reads a field where a signature has the descriptor of one.
fn static_field(line: &UserLine) -> Option<Signature> {
    let (class, member) = line.field.as_ref()?;
    let (class, name, descriptor) = (class.clone(), member.name.clone(), member.descriptor.clone());
    Some(Signature { class, name, descriptor, parameters: Vec::new(), returns: Ty::Void })
}

fn name(line: &UserLine) -> String {
    let method = static_field(line).unwrap_or_else(|| line.model.signature.clone());
    format!("{}.{}", method.class, method.name)
}

fn judge_line(
    program: &Program,
    line: &UserLine,
    cases: &[Case],
    range: Range<usize>,
    answers: &Answers,
) -> (Verdict, String) {
    let untested = |why: &str| (Verdict::Untested, format!("not tested: {why}"));
    let (mut allowed, mut undecided) = (0, 0);
    for index in range.clone() {
        let case = &cases[index];
        let call = || format!("({})", case.args.iter().map(Value::describe).join(", "));
        let Some(outcome) = answers.outcomes.get(index) else {
            let failure =
                format!("FAILED: the JVM ended ({}) in the call {}", answers.exit, call());
            return match index == answers.outcomes.len() {
                true => (Verdict::Failed, failure),
                false => untested("the JVM had ended"),
            };
        };
        let finding = match &line.field {
            Some((_, field)) => {
                let holder = &line.model.signature.class;
                let field = format!("{holder}.{}:{}", field.name, field.descriptor);
                comparison::judge_field(program, &field, outcome)
            }
            None if outcome == "absent" => return untested("the real classes lack this method"),
            None => comparison::judge(program, case, outcome),
        };
        match finding {
            Finding::Allowed => allowed += 1,
            Finding::Undecided => undecided += 1,
            Finding::Skipped => {}
            Finding::Mismatch(model) => {
                let real = comparison::describe(outcome);
                let detail = format!("FAILED: on {} it {real}, but the line {model}", call());
                return (Verdict::Failed, detail);
            }
        }
    }
    match (allowed, undecided) {
        _ if range.is_empty() => untested("no constructor line makes its receiver or an argument"),
        (0, 0) => untested("the real classes gave nothing to compare"),
        (0, _) => untested("the line leaves too much open to be followed"),
        (_, 0) => (Verdict::Passed, format!("agrees on {allowed} calls")),
        _ => (Verdict::Passed, format!("agrees on {allowed} calls; {undecided} are undecided")),
    }
}
