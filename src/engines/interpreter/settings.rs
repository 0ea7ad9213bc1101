//! How precise, and so how costly, a run of the interpreter is.

/// See `policy`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Analysis {
    Inlined,
    Merged,
}

#[derive(Clone, Copy, Debug)]
pub struct Settings {
    pub analysis: Analysis,
    /// Whether the run has an `outside`. Only a merged one can.
    pub follows_unknown_code: bool,
    /// Whether it goes on where a thread is started. Only an inlined one can.
    pub follows_threads: bool,
    /// A merged run inlines any call while fewer methods of the program than this are active.
    pub inlining_depth: usize,
    /// This many states at a point are kept apart whatever they hold.
    pub paths: usize,
    /// This many are kept apart if their constants differ.
    pub cases: usize,
    /// A place with more constants than this at a loop head no longer tells its states apart.
    pub values_per_place: usize,
    /// Iterations to unroll while the loop's test is decided.
    pub decided_iterations: u32,
    /// Iterations to unroll while it is not.
    pub undecided_iterations: u32,
    /// Of those, how many make threads and objects of their own, in a run that follows threads.
    pub numbered_iterations: u32,
    /// Activations of a recursive method to inline, with constant arguments and without.
    pub decided_recursion: usize,
    pub undecided_recursion: usize,
    /// The steps that unrolling one loop or one recursion may take.
    pub unrolling_steps: u64,
    /// Singletons per allocation site.
    pub instances: u32,
    /// The elements of a collection that are kept one by one.
    pub collection_cells: i64,
    /// Whether the language of a string is also tracked where no pattern or encoder calls for that.
    pub studies_texts: bool,
    /// Joins at a loop head before widening begins.
    pub widening_delay: u32,
    /// The steps of a merged run after which its costly units trade precision for time.
    pub patience: u64,
    /// The steps that make a unit costly.
    pub costly_unit: u64,
    pub steps: u64,
}

impl Settings {
    /// Scales to large programs: its cost is about linear in the code reached.
    pub const MERGED: Self = Self {
        analysis: Analysis::Merged,
        follows_unknown_code: false,
        follows_threads: false,
        inlining_depth: 0,
        paths: 1,
        cases: 3,
        values_per_place: 0,
        decided_iterations: 1,
        undecided_iterations: 1,
        numbered_iterations: 0,
        decided_recursion: 1,
        undecided_recursion: 1,
        unrolling_steps: 2_000,
        instances: 4,
        collection_cells: 12,
        studies_texts: false,
        widening_delay: 1,
        patience: 8_000_000,
        costly_unit: 10_000,
        steps: u64::MAX,
    };

    pub const OPEN: Self = Self { follows_unknown_code: true, patience: 2_000_000, ..Self::MERGED };

    /// As near to `PARTITIONED` as a run with an outside can get.
    pub const OPEN_INLINED: Self = Self {
        analysis: Analysis::Merged,
        follows_unknown_code: true,
        inlining_depth: 10,
        steps: 4_000_000,
        ..Self::PARTITIONED
    };

    /// For a whole library. Its facts serve all its methods, so they are worth more steps.
    pub const LIBRARY: Self = Self { patience: 12_000_000, costly_unit: 20_000, ..Self::OPEN };

    pub const ONE_METHOD: Self = Self {
        inlining_depth: 8,
        cases: 6,
        decided_iterations: 8,
        instances: 8,
        widening_delay: 2,
        costly_unit: 25_000,
        steps: 60_000,
        ..Self::OPEN
    };

    pub const INLINED: Self = Self {
        analysis: Analysis::Inlined,
        follows_unknown_code: false,
        follows_threads: false,
        inlining_depth: 0,
        paths: 1,
        cases: 4,
        values_per_place: 0,
        decided_iterations: 40,
        undecided_iterations: 1,
        numbered_iterations: 0,
        decided_recursion: 12,
        undecided_recursion: 1,
        unrolling_steps: 8_000,
        instances: 24,
        collection_cells: i64::MAX,
        studies_texts: false,
        widening_delay: 2,
        patience: u64::MAX,
        costly_unit: u64::MAX,
        steps: 2_500_000,
    };

    pub const PARTITIONED: Self = Self {
        paths: 4,
        cases: 16,
        values_per_place: 4,
        decided_iterations: 2_000,
        undecided_iterations: 2,
        numbered_iterations: 8,
        decided_recursion: 120,
        undecided_recursion: 2,
        unrolling_steps: 200_000,
        instances: 130,
        studies_texts: true,
        widening_delay: 3,
        steps: 8_000_000,
        ..Self::INLINED
    };

    pub const EXHAUSTIVE: Self = Self {
        paths: 48,
        cases: 400,
        values_per_place: 48,
        decided_iterations: 200_000,
        undecided_iterations: 12,
        numbered_iterations: 12,
        decided_recursion: 600,
        undecided_recursion: 12,
        unrolling_steps: 3_000_000,
        instances: 600,
        widening_delay: 4,
        steps: 30_000_000,
        ..Self::INLINED
    };

    /// A loop that starts threads is worth unrolling, and the whole program takes several rounds.
    pub fn with_threads(self) -> Self {
        match self.analysis {
            Analysis::Merged => self,
            Analysis::Inlined => Self {
                follows_threads: true,
                unrolling_steps: self.unrolling_steps.max(40_000),
                steps: 2 * self.steps,
                ..self
            },
        }
    }

    /// Tests can have small programs treated as very costly ones.
    pub fn for_tests(self) -> Self {
        let is_hurried = cfg!(debug_assertions)
            && self.patience < u64::MAX
            && std::env::var_os("JPRECHECK_TEST_HURRIED").is_some();
        if is_hurried { Self { patience: 0, costly_unit: 0, ..self } } else { self }
    }
}
