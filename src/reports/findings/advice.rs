//! What the user can do about a finding that is in doubt.

use super::{CheckMode, Finding, Findings, Severity, Status};
use crate::ground::verdicts::CheckKind;
use crate::linking::NOT_ON_CLASS_PATH;
use crate::program::spelling::{Expression, Form};

/// What keeps a library call from throwing, by how the name of the exception ends.
const REMEDIES: [(&str, &str); 7] = [
    ("IndexOutOfBoundsException", "test the index against the length or size before the call"),
    (".NoSuchElementException", "test for an element first, as with hasNext() or isEmpty()"),
    (".EmptyStackException", "test for an element first, with isEmpty()"),
    (".NullPointerException", "make sure that no argument or element is null"),
    (".ClassCastException", "make sure that all elements have the type that the call expects"),
    (
        ".ConcurrentModificationException",
        "change the collection only through its iterator, or go over a copy",
    ),
    (".UnsupportedOperationException", "copy the collection into one that can be changed"),
];

impl Findings {
    /// `cause` is that of `cause_of_unknown`.
    pub fn advice(&self, check: &Finding, cause: Option<&str>) -> Option<String> {
        let is_demoted =
            self.policy.mode == CheckMode::BugFinding && self.severity(check) == Severity::Note;
        match (check.status(), check.kind) {
            (Status::Violated, _) if is_demoted => Some(
                "--check-mode bugFinding makes this a note, since it fails only on checks that no \
                 run passes; bugFindingAssumingCompleteSpec and crashes fail on it"
                    .into(),
            ),
            (Status::Dead, _) => Some("remove the assertion, or mend the code before it".into()),
            (Status::Proven | Status::Violated, _)
            | (_, CheckKind::Temporal | CheckKind::Contract) => None,
            (_, CheckKind::Limit) => Some(for_limit(&check.message).into()),
            (_, CheckKind::OpenWorld) => Some(for_unknown_code(check)),
            _ if check.is_unfinished => None,
            _ => {
                let advice = match (check.candidate.is_some(), check.dependency()) {
                    (false, Some(dependency)) => {
                        format!("vouch for the jar with {}", trust(&dependency.jar))
                    }
                    (true, Some(_)) => "test what the call is given".into(),
                    (_, None) => for_check(check),
                };
                Some(match cause {
                    _ if check.run().is_some_and(|run| run.replay.is_none()) => {
                        format!("--replay tries it on a JVM; or {advice}")
                    }
                    Some("limit") if self.is_out_of_time() => {
                        format!("{advice}; or try a longer --timeout")
                    }
                    _ => advice,
                })
            }
        }
    }

    fn is_out_of_time(&self) -> bool {
        let limit = self.checks.iter().find(|check| check.kind == CheckKind::Limit);
        limit.is_some_and(|limit| limit.message.contains("time limit"))
    }
}

pub fn trust(pattern: &str) -> String {
    format!("--trust {}", shlex::try_quote(pattern).unwrap_or(pattern.into()))
}

fn for_limit(message: &str) -> &'static str {
    if message.contains("time limit") {
        "give it more time with --timeout SECONDS"
    } else if message.contains("memory") {
        "give it more memory with --memory-limit MIB"
    } else if message.contains("internal error") {
        "this is a fault of jprecheck; please report it"
    } else {
        "analyse less: --trust the large dependencies, or choose a narrower --entry"
    }
}

fn for_unknown_code(check: &Finding) -> String {
    // A reason starts by saying what is unknown.
    let named = |noun| check.message.strip_prefix(noun)?.split(['(', ' ']).next();
    let method = named("method ").map(|it| it.trim_end_matches(".<init>"));
    match (named("class ").or(named("field ")), method) {
        _ if check.message.ends_with("an object of unknown code") => {
            "settle the unknown code that made the object or was given it, with --trust or --model"
                .into()
        }
        _ if check.message.contains("another thread") => {
            "guard all uses of the object with one lock, or use a class of java.util.concurrent"
                .into()
        }
        (Some(class), _) if check.message.contains(NOT_ON_CLASS_PATH) => {
            format!("name its jar among the inputs, or vouch for it with {}", trust(class))
        }
        (Some(name), _) => format!("vouch for it with {}", trust(name)),
        (_, Some(method)) => {
            format!("vouch for it with {}, or say what it does in a --model file", trust(method))
        }
        _ => "avoid this, or accept it with `// jprecheck: ignore open_world: REASON`".into(),
    }
}

fn for_check(check: &Finding) -> String {
    let expression = check.setting.as_ref().and_then(|it| it.expression.as_ref());
    let explain = match check.location.line {
        Some(_) => format!("; --explain {} prints what is known here", check.location),
        None => String::new(),
    };
    let catch = format!("catch {}", check.thrown.as_deref().unwrap_or("what it throws"));
    if let Some(guard) = expression.and_then(|it| guard(check.kind, it)) {
        let is_call = expression.is_some_and(|it| matches!(it.first_operand, Form::Call(_)));
        let keep = is_call && check.kind != CheckKind::Divisor;
        let keep = if keep { ", on the result kept in a variable" } else { "" };
        return format!("guard it with `if ({guard})`{keep}");
    }
    let thrown = check.thrown.as_deref().unwrap_or_default();
    let remedy = REMEDIES.iter().find(|(ending, _)| thrown.ends_with(ending));
    match (check.kind, remedy) {
        (CheckKind::Library, Some((_, remedy))) => format!("{remedy}{explain}"),
        (CheckKind::Assert, _) => format!("make the code before it ensure the condition{explain}"),
        (CheckKind::ArrayStore, _) => "create the array with an element type that fits".into(),
        (CheckKind::Throw, _) => {
            format!("{catch} in a caller, or rule out this case there{explain}")
        }
        _ => format!("rule out this case, or {catch}{explain}"),
    }
}

/// The condition under which the check passes.
fn guard(kind: CheckKind, expression: &Expression) -> Option<String> {
    let tight = |text: &String| match text.contains(['&', '|', '^']) || text.starts_with('(') {
        true => format!("({text})"),
        false => text.clone(),
    };
    Some(match (kind, &expression.form, &expression.operands[..]) {
        (CheckKind::Null, _, [reference, ..]) => format!("{reference} != null"),
        (CheckKind::ArrayIndex, Form::Element, [array, index, ..]) => {
            let (array, index) = (tight(array), tight(index));
            match index.parse::<u32>() {
                Ok(_) => format!("{array}.length > {index}"),
                Err(_) => format!("0 <= {index} && {index} < {array}.length"),
            }
        }
        (CheckKind::ArraySize, Form::NewArray, sizes) => sizes
            .iter()
            .map(|size| format!("{} >= 0", tight(size)))
            .collect::<Vec<_>>()
            .join(" && "),
        (CheckKind::Divisor, Form::Division, [_, divisor]) => format!("{} != 0", tight(divisor)),
        (CheckKind::Cast, Form::Cast(target), [value]) => format!("{value} instanceof {target}"),
        _ => return None,
    })
}
