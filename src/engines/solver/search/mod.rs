//! The solver process. It reads one request, and runs each search on a thread of its own, with its
//! own copy of the program and its own Z3 context.
//!
//! The searches share nothing. Each sends a `Message` as soon as it has a result, and that holds
//! whatever becomes of the others.

mod bounded;
mod candidates;
mod clauses;
mod contradictions;
mod formulas;
mod houdini;
mod inductive;
mod learning;
mod occurrences;
mod task;
mod templates;

use std::io::{Read, Write};
use std::process::ExitCode;
use std::thread::{Builder, Scope};

use self::task::Task;
use rustix::process::{Resource, Rlimit, setrlimit};

use super::protocol::{FORMULAS, Message, Request};
use super::smt;
use crate::program::{Program, RewriteFactory};

/// Terms are walked recursively. Only the pages in use cost memory.
const STACK_BYTES: usize = 512 << 20;
/// Address space, the stacks included.
const MEMORY_BYTES: u64 = 6 << 30;

/// The entry of `jprecheck-solver`.
pub fn serve(factory: RewriteFactory) -> ExitCode {
    // The call fails only if a lower limit is in force.
    let limit = Some(MEMORY_BYTES);
    let _ = setrlimit(Resource::As, Rlimit { current: limit, maximum: limit });
    if std::env::args_os().nth(1).is_some_and(|it| it == FORMULAS) {
        return formulas::serve();
    }
    let request = match read_request() {
        Ok(request) => request,
        Err(cause) => {
            send(&Message::Error(cause));
            return ExitCode::from(2);
        }
    };
    std::thread::spawn(|| {
        // The analyzer holds our input open for as long as it lives and waits.
        let _ = std::io::stdin().read(&mut [0]);
        quit()
    });
    std::thread::scope(|scope| {
        let request = &request;
        if request.find_contradictions {
            start(scope, request, factory, contradictions::search);
        }
        if !request.properties.is_empty() || !request.may_never_pass.is_empty() {
            // Programs that a small bound covers need no invariants.
            let learn = move || start(scope, request, factory, learning::search);
            let induct =
                move || start(scope, request, factory, move |task| inductive::search(task, learn));
            let enclose = move || start(scope, request, factory, bounded::search_with_enclosures);
            start(scope, request, factory, move |task| bounded::search(task, induct, enclose));
        }
    });
    ExitCode::SUCCESS
}

fn read_request() -> Result<Request, String> {
    smt::check_version()?;
    let mut line = String::new();
    std::io::stdin().read_line(&mut line).map_err(|error| error.to_string())?;
    serde_json::from_str(&line)
        .map_err(|error| format!("expected a request of jprecheck on stdin: {error}"))
}

fn start<'scope>(
    scope: &'scope Scope<'scope, '_>,
    request: &'scope Request,
    factory: RewriteFactory,
    search: impl FnOnce(&Task) + Send + 'scope,
) {
    let run =
        move || match Program::load_rewritten(&request.spec, request.recipe.as_deref(), factory) {
            Ok(program) => search(&Task::new(&program, program.entry(), request)),
            Err(error) => send(&Message::Error(error.to_string())),
        };
    if let Err(error) = Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, run) {
        send(&Message::Error(error.to_string()));
    }
}

fn send(finding: &impl serde::Serialize) {
    let line = serde_json::to_string(finding).expect("a finding has no maps");
    if writeln!(std::io::stdout(), "{line}").is_err() {
        quit();
    }
}

/// Skips Z3's exit handlers, which would free what other threads still use.
fn quit() -> ! {
    signal_hook::low_level::exit(0)
}
