//! The solver process of `throws`. It loads no program, and keeps nothing from one formula to the next.

use std::process::ExitCode;
use std::sync::mpsc::channel;
use std::thread::Builder;

use z3::{Config, with_z3_config};

use super::{STACK_BYTES, quit, send};
use crate::engines::solver::intervals;
use crate::engines::solver::protocol::{Formula, Outcome, Solution};
use crate::engines::solver::smt::{self, Features, Reply};
use crate::engines::solver::terms::{Node, Term, Terms};

pub fn serve() -> ExitCode {
    keep_freed_memory();
    let (sender, lines) = channel::<String>();
    let answer_all = move || {
        for line in lines {
            let failure = |cause| Solution { outcome: Outcome::Error(cause), steps: 0 };
            send(&answer(&line).unwrap_or_else(failure));
        }
    };
    let Ok(worker) = Builder::new().stack_size(STACK_BYTES).spawn(answer_all) else {
        return ExitCode::FAILURE;
    };
    std::thread::spawn(move || {
        // The analyzer holds our input open for as long as it lives and waits.
        let mut lines = std::io::stdin().lines().map_while(Result::ok);
        let _ = lines.try_for_each(|line| sender.send(line));
        quit()
    });
    worker.join().map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

/// A context has large tables. Getting new pages for each would take longer than most questions.
fn keep_freed_memory() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    // SAFETY: no other thread runs yet, and these only change when memory goes back to the system.
    unsafe {
        libc::mallopt(libc::M_ARENA_MAX, 1);
        libc::mallopt(libc::M_MMAP_THRESHOLD, 32 << 20);
        libc::mallopt(libc::M_TRIM_THRESHOLD, 256 << 20);
    }
}

fn answer(line: &str) -> Result<Solution, String> {
    smt::check_version()?;
    let formula: Formula = serde_json::from_str(line)
        .map_err(|error| format!("expected a formula of jprecheck on stdin: {error}"))?;
    with_z3_config(&Config::new(), || solve(&formula)).ok_or("the formula is incomplete".into())
}

fn solve(formula: &Formula) -> Option<Solution> {
    let t = &Terms::new();
    let copies = formula.terms.add_to(t)?;
    let goals: Vec<Term> =
        formula.goals.iter().map(|it| copies.get(it).copied()).collect::<Option<_>>()?;
    let any = t.any(goals.iter().copied());
    let has_floats = Features::of(t, [any]).floats;
    let for_floats = if has_floats { formula.most_steps / 2 } else { 0 };
    let (reply, steps) = match has_floats.then(|| intervals::solve(t, any, for_floats)) {
        Some(reply @ (Reply::Sat(_) | Reply::Unsat)) => (reply, 0),
        _ => smt::counted::solve(t, any, formula.most_steps - for_floats),
    };
    let outcome = match reply {
        Reply::Sat(mut valuation) => {
            let goal = goals.iter().position(|&goal| valuation.holds(goal)).unwrap_or_default();
            let used = t.cone([goals[goal]]);
            let values = copies.iter().filter_map(|(&term, &copy)| {
                let is_variable = matches!(t.node(copy), Node::Variable(..));
                (is_variable && used.binary_search(&copy).is_ok()).then_some(())?;
                let Node::Number(_, value) = t.node(valuation.value(copy)) else { return None };
                Some((term, value))
            });
            Outcome::Found { goal, values: values.collect() }
        }
        Reply::Unsat => Outcome::Impossible,
        Reply::Unknown => Outcome::Unknown,
    };
    Some(Solution { outcome, steps: steps + for_floats })
}
