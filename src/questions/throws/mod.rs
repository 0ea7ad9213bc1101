//! `throws`: what each public method of a library can throw, and a call that shows it.
//!
//! The result is an `Answer`, which is plain data. One run over the whole library infers its
//! invariants. Then `engines` summarizes and searches each method on its own, on all cores and
//! within a fair `share` of the time, and `assembly` puts the `records` together. The `cache` keeps
//! whole answers by the inputs' content, and each record with the `digests` of what it has read.
//!
//! Ids depend on the race between threads, so all that leaves a thread names a method by its number
//! among the `members`.

mod answer;
mod assembly;
mod cache;
mod digests;
mod engines;
mod intent;
mod members;
mod nullness;
mod records;
mod share;

use std::time::Instant;

pub use answer::{Answer, At, Call, Excuse, Method, Replayed};
use cache::Cache;
use engines::Engines;
use members::Members;

use crate::ground::inputs::Failure;
use crate::program::api::OwnClasses;
use crate::program::{Program, ProgramSpec};

/// What is asked about one choice of classes from multi-release jars.
pub struct Question<'a> {
    pub spec: ProgramSpec,
    pub own: &'a OwnClasses,
    /// Patterns that pick methods. Without any, all are picked.
    pub only: &'a [String],
    /// When false, the answer holds both with and without `-ea`.
    pub enable_assertions: bool,
    pub use_solver: bool,
    pub use_cache: bool,
    pub deadline: Instant,
    /// The stack of each thread, in bytes.
    pub stack_bytes: usize,
    /// Is told the phase, and how many of its methods are done out of how many.
    pub on_progress: &'a (dyn Fn(&'static str, usize, usize) + Sync),
}

/// `None` if no JDK that makes this choice of classes can load the library.
pub fn answer(question: &Question) -> Result<Option<Answer>, Failure> {
    let cache = question.use_cache.then(|| Cache::open(question)).flatten();
    if let Some(answer) = cache.as_ref().and_then(Cache::answer) {
        return Ok(Some(answer));
    }
    (question.on_progress)("loading classes", 0, 0);
    let Some(program) = Program::of_library(&question.spec, question.own)? else { return Ok(None) };
    // The process ends soon, and freeing a large program takes time.
    let program = &*Box::leak(Box::new(program));
    let threads = rayon::ThreadPoolBuilder::new().stack_size(question.stack_bytes).build();
    let threads =
        threads.map_err(|error| Failure::Limit(format!("cannot start the analysis: {error}")))?;
    threads.install(|| analyse(program, question, cache.as_ref())).map(Some)
}

fn analyse(
    program: &Program,
    question: &Question,
    cache: Option<&Cache>,
) -> Result<Answer, Failure> {
    let api = program.api(|name| question.own.contains(name));
    let members = Members::new(program, &api);
    let is_picked = |&id: &_| {
        let [class, name, _] = program.method_name(id);
        question.picks(program, class, name)
    };
    let picked: Vec<_> = api.methods.iter().copied().filter(is_picked).collect();
    program.input_error().map_or(Ok(()), Err)?;

    let shelf = cache.and_then(|cache| cache.shelf(&members));
    let engines = Engines::new(question, &members, &api, shelf.as_ref());
    let inferred = engines.infer(&picked);
    let records = engines.run(&picked, &inferred);
    program.input_error().map_or(Ok(()), Err)?;

    (question.on_progress)("writing the report", 0, 0);
    let answer = assembly::assemble(question, &members, &inferred, &picked, &records);
    if let Some(cache) = cache.filter(|it| it.are_inputs_unchanged(question)) {
        if inferred.as_ref().is_ok_and(|it| !it.is_cut_short)
            && records.iter().all(|it| it.is_final())
        {
            cache.keep_answer(&answer);
        }
        if let Some(shelf) = &shelf {
            let numbers = picked.iter().filter_map(|&id| members.number(id));
            cache.keep_records(shelf, numbers.zip(records));
        }
        cache.trim();
    }
    std::mem::forget((engines, inferred));
    Ok(answer)
}

impl Question<'_> {
    fn picks(&self, program: &Program, class: &str, method: &str) -> bool {
        self.only.is_empty() || self.only.iter().any(|it| program.is_named_by(it, class, method))
    }
}
