//! Lets other threads verify and lower methods before the analysis asks for them.
//!
//! A helper never links. It leaves such a method to the analysing thread, so results do not depend on
//! the number of threads.

use std::ops::Range;

use rayon::prelude::*;

use super::{Program, bytecode};
use crate::ground::ir::MethodId;
use crate::linking::{Origin, read_only};

/// Some passes recurse along the blocks, and a helper's stack is small.
const LONGEST_CODE: usize = 4_000;
const STACK_BYTES: usize = 16 << 20;

impl Program {
    /// Starts the threads that may help. A small program has none, and nor has one whose bodies are
    /// rewritten. They are not the loader's: a helper may wait for a class that is being linked.
    pub fn start_helpers(&self) -> Option<rayon::ThreadPool> {
        if self.is_rewritten() {
            return None;
        }
        let idle_cores = self.loader().pool()?.current_num_threads() - 1;
        rayon::ThreadPoolBuilder::new().num_threads(idle_cores).stack_size(STACK_BYTES).build().ok()
    }

    /// Runs `prepare`, which may ask for its method's body, on as many of the program's methods among
    /// these as need no linking.
    pub fn prepare_ahead(
        &self,
        helpers: &rayon::ThreadPool,
        ids: Range<u32>,
        is_wanted: impl Fn() -> bool + Sync,
        prepare: impl Fn(MethodId) + Sync,
    ) {
        let is_suitable = |&id: &MethodId| {
            let code = self.bytecode(id).and_then(|(_, info)| info.code.as_ref());
            is_wanted()
                && self.method(id).origin == Origin::Program
                && code.is_some_and(|code| code.bytes.len() <= LONGEST_CODE)
        };
        // The analysis tends to begin at the front, so the two meet without repeating work.
        let methods = ids.into_par_iter().rev().map(MethodId).filter(&is_suitable);
        helpers.install(|| {
            methods.clone().for_each(|id| read_only::attempt(|| drop(bytecode::verify(self, id))));
            methods.for_each(|id| read_only::attempt(|| prepare(id)));
        });
    }
}
