//! What a run has seen: the code reached, and the checks that may fail.
//!
//! An exception carries a `Cause`, a node in a graph that ends in the checks it may have come from.
//! `Log::finish` turns the causes that escaped into failures, so a caught exception fails no check.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use fixedbitset::FixedBitSet;
use rustc_hash::{FxHashMap, FxHashSet};
use smallvec::{SmallVec, smallvec};

use super::Stop;
use super::explain::Explanation;
use crate::ground::domains::Ints;
use crate::ground::ir::{BlockId, Callee, Check, ClassId, Exit, MethodId, Op, Var};
use crate::ground::verdicts::{CheckKind, Place, Site};
use crate::linking::Origin;
use crate::program::Program;

/// Bounds the search for origins, which would else be quadratic in a large library.
const CAUSES_PER_ORIGIN: usize = 20;

#[derive(Clone, Debug, Default)]
pub struct Failure {
    /// Empty for a library call that only fails because its code is unknown.
    pub message: String,
    pub thrown: Option<String>,
    pub call_chain: Vec<Place>,
}

/// The checks that an exception may come from. They fail if it escapes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cause(pub u32);

impl Cause {
    pub const NONE: Self = Self(0);
}

/// A large library has millions, of which few have a failure.
#[derive(Default)]
struct Source {
    failure: Option<Box<(Site, Failure)>>,
    parts: SmallVec<[Cause; 4]>,
}

/// The least and greatest values of integer parameters at method entries and loop heads.
pub type Ranges = FxHashMap<(MethodId, Var), (i64, i64)>;

/// What a run shows.
pub struct Observations {
    /// Why it ended early. It has then not seen every check, nor every failure.
    pub stop: Option<Stop>,
    /// The checks in the code reached, and all asserts of the methods reached. Some are repeated.
    pub checks: Vec<Site>,
    pub failures: BTreeMap<Site, Failure>,
    /// The asserts that may hold.
    pub held: FxHashSet<Place>,
    pub blocking_assumptions: Vec<Place>,
    pub ranges: Ranges,
    pub explanation: Explanation,
    pub depends_on_assertion_status: bool,
    /// Whether it has met what only a run that follows threads can decide.
    pub needs_threads: bool,
    /// Whether it has followed a second thread.
    pub has_forked: bool,
    /// Where and why it has ended, if it is stuck.
    pub stuck_at: Option<(Place, String)>,
    /// Whether it went on past unknown code.
    pub has_outside: bool,
    pub is_outside_inert: bool,
    /// Whether it traded precision for time.
    pub is_costly: bool,
    /// The patterns of `--trust` that it used.
    pub trusts: BTreeSet<usize>,
}

#[derive(Default)]
pub struct Log {
    /// Failures that no handler undoes: asserts and whatever opens the world.
    pub certain: BTreeMap<Site, Failure>,
    pub held: FxHashSet<Place>,
    /// Each `assume` that was reached, and whether a state passed it.
    pub assumptions: BTreeMap<Place, bool>,
    pub explanation: Explanation,
    pub depends_on_assertion_status: bool,
    pub needs_threads: bool,
    pub has_forked: bool,
    /// Whether the run has met unknown code that ends it.
    pub is_stuck: bool,
    pub stuck_at: Option<(Place, String)>,
    /// Checks that no instruction shows.
    pub listed: FxHashSet<Site>,
    pub trusts: BTreeSet<usize>,
    reached: Vec<FixedBitSet>,
    ranges: Ranges,
    /// The source of `Cause(n)` is at `n - 1`.
    sources: Vec<Source>,
    by_site: FxHashMap<(Site, ClassId), Cause>,
    by_parts: FxHashMap<(Cause, Cause), Cause>,
    links: FxHashSet<(Cause, Cause)>,
    caught: FxHashMap<ClassId, Cause>,
    escaped: FixedBitSet,
}

impl Log {
    pub fn reach(&mut self, method: MethodId, block: BlockId) {
        if self.reached.len() <= method.index() {
            self.reached.resize(method.index() + 1, FixedBitSet::new());
        }
        self.reached[method.index()].grow_and_insert(block.index());
    }

    /// Before a further round over the same program. The causes stay, since facts may name them.
    pub fn forget_findings(&mut self) {
        self.certain.clear();
        self.escaped.clear();
        self.explanation = Explanation::default();
    }

    pub fn note_range(&mut self, method: MethodId, var: Var, range: &Ints) {
        let known = self.ranges.entry((method, var)).or_insert((range.lo(), range.hi()));
        *known = (known.0.min(range.lo()), known.1.max(range.hi()));
    }

    pub fn known_cause(&self, site: Site, class: ClassId) -> Option<Cause> {
        self.by_site.get(&(site, class)).copied()
    }

    pub fn new_cause(&mut self, site: Site, class: ClassId, failure: Failure) -> Cause {
        let cause =
            self.add(Source { failure: Some(Box::new((site, failure))), parts: SmallVec::new() });
        self.by_site.insert((site, class), cause);
        cause
    }

    /// A cause to which `include` adds parts, before or after it escapes.
    pub fn open_cause(&mut self) -> Cause {
        self.add(Source::default())
    }

    pub fn include(&mut self, whole: Cause, part: Cause) {
        if self.links.insert((whole, part)) {
            self.include_once(whole, part);
        }
    }

    /// For a pair that will hardly come again, and so is not worth remembering.
    pub fn include_once(&mut self, whole: Cause, part: Cause) {
        if ![whole, part].contains(&Cause::NONE) {
            self.sources[whole.0 as usize - 1].parts.push(part);
        }
    }

    pub fn either(&mut self, a: Cause, b: Cause) -> Cause {
        if a == b || b == Cause::NONE {
            return a;
        }
        self.by_parts.get(&(a, b)).copied().unwrap_or_else(|| {
            let both = self.add(Source { failure: None, parts: smallvec![a, b] });
            self.by_parts.insert((a, b), both);
            both
        })
    }

    /// Whatever a handler has caught of this class, and so may throw again.
    pub fn caught(&mut self, class: ClassId) -> Cause {
        self.caught.get(&class).copied().unwrap_or_else(|| {
            let cause = self.open_cause();
            self.caught.insert(class, cause);
            cause
        })
    }

    pub fn catch(&mut self, class: ClassId, cause: Cause) {
        let all = self.caught(class);
        self.include(all, cause);
    }

    /// For asking which checks causes end in, where there are at most that many.
    pub fn origins(&self, most: usize) -> Origins<'_> {
        Origins {
            sources: &self.sources,
            most,
            has_too_many: self.sources.iter().map(|_| false.into()).collect(),
        }
    }

    pub fn latest_cause(&self) -> Cause {
        Cause(self.sources.len() as u32)
    }

    pub fn escape(&mut self, cause: Cause) {
        assert!(cause != Cause::NONE, "an escaping RuntimeException has a cause");
        self.escaped.grow_and_insert(cause.0 as usize);
    }

    pub fn finish(mut self, program: &Program) -> Observations {
        let mut failures = self.certain;
        let mut unvisited: Vec<usize> = self.escaped.ones().rev().collect();
        while let Some(cause) = unvisited.pop() {
            let Some(source) = cause.checked_sub(1).map(|at| std::mem::take(&mut self.sources[at]))
            else {
                continue;
            };
            if let Some((site, failure)) = source.failure.map(|it| *it) {
                failures.entry(site).or_insert(failure);
            }
            unvisited.extend(source.parts.iter().map(|part| part.0 as usize));
        }
        // Another run may follow a model where this one has called unknown code.
        let open = failures.keys().filter(|site| site.kind == CheckKind::OpenWorld);
        for place in open.map(|site| site.place).collect::<Vec<_>>() {
            failures.entry(Site { place, kind: CheckKind::Library }).or_default();
        }
        let mut checks: Vec<Site> = failures.keys().copied().chain(self.listed).collect();
        for (method, blocks) in
            self.reached.iter().enumerate().filter(|(_, blocks)| !blocks.is_clear())
        {
            let first = checks.len();
            list_checks(program, MethodId(method as u32), blocks, &mut checks);
            // Few and in the cache now, they make the sort of all a single pass.
            checks[first..].sort_unstable();
        }
        Observations {
            stop: None,
            checks,
            failures,
            held: self.held,
            blocking_assumptions: self
                .assumptions
                .into_iter()
                .filter(|&(_, passed)| !passed)
                .map(|entry| entry.0)
                .collect(),
            ranges: self.ranges,
            explanation: self.explanation,
            depends_on_assertion_status: self.depends_on_assertion_status,
            needs_threads: self.needs_threads,
            has_forked: self.has_forked,
            stuck_at: self.stuck_at,
            has_outside: false,
            is_costly: false,
            is_outside_inert: false,
            trusts: self.trusts,
        }
    }

    fn add(&mut self, source: Source) -> Cause {
        self.sources.push(source);
        self.latest_cause()
    }
}

pub struct Origins<'a> {
    sources: &'a [Source],
    most: usize,
    /// By source. Whatever includes such a cause has too many as well, so this changes no answer.
    has_too_many: Vec<AtomicBool>,
}

impl Origins<'_> {
    /// `None` if there are too many, or too many ways to them.
    pub fn of(&self, causes: &[Cause]) -> Option<Vec<&(Site, Failure)>> {
        let mut found = Vec::new();
        for &cause in causes.iter().filter(|&&it| it != Cause::NONE) {
            let own = self.of_one(cause);
            self.has_too_many[cause.0 as usize - 1].store(own.is_none(), Relaxed);
            found.extend(own?);
        }
        found.sort_by_key(|&it| std::ptr::from_ref(it));
        found.dedup_by_key(|&mut it| std::ptr::from_ref(it));
        (found.len() <= self.most).then_some(found)
    }

    fn of_one(&self, cause: Cause) -> Option<Vec<&(Site, Failure)>> {
        let mut seen = FxHashSet::from_iter([Cause::NONE]);
        let (mut unvisited, mut found, mut ways) = (vec![cause], Vec::new(), 0);
        while let Some(cause) = unvisited.pop() {
            if !seen.insert(cause) {
                continue;
            }
            let source = &self.sources[cause.0 as usize - 1];
            found.extend(source.failure.as_deref());
            ways += source.parts.len();
            let is_too_much = |&part: &Cause| {
                part != Cause::NONE && self.has_too_many[part.0 as usize - 1].load(Relaxed)
            };
            if found.len() > self.most
                || ways > CAUSES_PER_ORIGIN * self.most
                || source.parts.iter().any(is_too_much)
            {
                return None;
            }
            unvisited.extend(&source.parts);
        }
        Some(found)
    }
}

fn list_checks(program: &Program, method: MethodId, reached: &FixedBitSet, checks: &mut Vec<Site>) {
    let mut add =
        |provenance, kind| checks.push(Site { place: Place { method, provenance }, kind });
    for (at, block) in program.body(method).blocks.iter().enumerate() {
        for instruction in &block.instructions {
            match instruction.op {
                Op::Check(Check::Assert) => add(instruction.provenance, CheckKind::Assert),
                _ if !reached.contains(at) => {}
                Op::Check(check) => add(instruction.provenance, CheckKind::of(check)),
                Op::Call { callee: Callee::Direct(callee) | Callee::Virtual(callee), .. } => {
                    let callee = program.method(callee);
                    // Every constructor calls `Object`'s, which would only swell the totals.
                    let is_trivial = &*callee.name == "<init>"
                        && program.class(callee.class).superclass.is_none();
                    if callee.origin == Origin::Library && !is_trivial {
                        add(instruction.provenance, CheckKind::Library);
                    }
                }
                _ => {}
            }
        }
        if reached.contains(at) && matches!(block.exit, Exit::Throw(_)) {
            add(block.exit_provenance, CheckKind::Throw);
        }
    }
}

impl Observations {
    /// Whether the run covers every execution, so that what it did not see cannot happen.
    pub fn is_conclusive(&self) -> bool {
        let is_open = || self.failures.keys().any(|site| site.kind == CheckKind::OpenWorld);
        self.stop.is_none() && (self.has_outside || !is_open())
    }

    /// Adds the run without `-ea` to the run with it. Asserts count only with `-ea`.
    pub fn add_run_without_assertions(&mut self, other: Self) {
        self.stop = self.stop.or(other.stop);
        self.needs_threads |= other.needs_threads;
        self.has_forked |= other.has_forked;
        self.checks.extend(other.checks);
        self.trusts.extend(other.trusts);
        self.is_outside_inert &= other.is_outside_inert;
        for (site, failure) in
            other.failures.into_iter().filter(|(site, _)| site.kind != CheckKind::Assert)
        {
            self.failures.entry(site).or_insert(failure);
        }
        for (key, (lo, hi)) in other.ranges {
            let known = self.ranges.entry(key).or_insert((lo, hi));
            *known = (known.0.min(lo), known.1.max(hi));
        }
    }
}
