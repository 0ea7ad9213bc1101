//! Runs the engines: the invariants once, then a summary and a search for each method that has none
//! on the cache's shelf. The searches that need no summary begin beside the inference. A panic costs
//! only the result that was being worked on.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{OnceLock, mpsc};
use std::thread;
use std::time::{Duration, Instant};

use itertools::Itertools;
use parking_lot::Mutex;
use rayon::prelude::*;
use rustc_hash::{FxHashMap, FxHashSet};

use super::Question;
use super::cache::Shelf;
use super::digests;
use super::members::{Members, Spot};
use super::records::{
    Ending, FoundCall, RUNTIME_EXCEPTION, Reads, Record, Searched, Source, Summarized,
};
use super::share::share_time;
use crate::engines::executor::clients::{Budget, Catalog, FailingCall, find_calls};
use crate::engines::interpreter::library::{Digest, Invariants, summarize};
use crate::engines::solver::Solvers;
use crate::ground::ir::{ClassId, MethodId};
use crate::ground::verdicts::{CheckKind, Site};
use crate::program::api::Api;
use crate::program::library;

/// Of the time that is left, the part for each phase.
const INVARIANTS_SHARE: f32 = 0.8;
const SUMMARIES_SHARE: f32 = 0.5;
const SEARCH_SHARE: f32 = 0.97;
/// Kept back for each method, to put its results into the answer and the cache.
const TIME_TO_REPORT: Duration = Duration::from_micros(100);

/// A method of a large library reaches thousands of places. Beyond its part of these, only one
/// place for each class is kept.
const PLACES_IN_LIBRARY: usize = 200_000;
const PLACES_IN_METHOD: std::ops::RangeInclusive<usize> = 8..=100;

const MOST_MEMBERS_IF_THOROUGH: usize = 8_000;

pub struct Engines<'a> {
    question: &'a Question<'a>,
    members: &'a Members<'a>,
    shelf: Option<&'a Shelf<'a>>,
    api: &'a Api,
    /// An error is the message of a panic.
    catalog: OnceLock<Result<Catalog, String>>,
    /// By member, the searches that ran beside the inference.
    early_searches: Mutex<FxHashMap<u32, Searched>>,
    solvers: Option<Solvers>,
    most_places: usize,
    deadline: Instant,
}

/// An error is the message of a panic.
pub type Inferred = Result<Invariants, String>;

impl<'a> Engines<'a> {
    pub fn new(
        question: &'a Question<'a>,
        members: &'a Members<'a>,
        api: &'a Api,
        shelf: Option<&'a Shelf<'a>>,
    ) -> Self {
        let kept_back = TIME_TO_REPORT * members.ids.len() as u32;
        let end = question.deadline.checked_sub(kept_back).unwrap_or(question.deadline);
        let deadline = end.max(part_of(question.deadline, 0.5));
        let most_places = (PLACES_IN_LIBRARY / api.methods.len().max(1))
            .clamp(*PLACES_IN_METHOD.start(), *PLACES_IN_METHOD.end());
        let (catalog, early_searches) = Default::default();
        let solvers = question.use_solver.then(|| Solvers::new(api.methods.len()));
        Self {
            question,
            members,
            shelf,
            api,
            catalog,
            early_searches,
            solvers,
            most_places,
            deadline,
        }
    }

    /// One thread infers. The others prepare the bodies, from the far end, and then begin to search.
    pub fn infer(&self, methods: &[MethodId]) -> Inferred {
        let Self { question, members, api, .. } = *self;
        (question.on_progress)("inferring invariants", 0, 0);
        let (program, deadline) = (members.program, part_of(self.deadline, INVARIANTS_SHARE));
        let assertions = question.enable_assertions.then_some(true);
        let (sender, receiver) = mpsc::channel();
        let is_inferring = AtomicBool::new(true);
        let infer = || {
            let inferred =
                guarded(|| Invariants::infer(program, api, assertions, deadline, sender));
            is_inferring.store(false, Relaxed);
            inferred
        };
        let mut due: FxHashSet<_> = methods.iter().copied().collect();
        let open = Mutex::new(receiver.into_iter().filter(move |it| due.remove(it)));
        let search_early = || {
            library::note_nothing_from_this_thread();
            let next = || open.lock().next().filter(|_| is_inferring.load(Relaxed));
            std::iter::from_fn(next).for_each(|method| self.search_early(method, deadline));
        };
        thread::scope(|scope| {
            let prepare = || {
                let is_wanted = |&&id: &&MethodId| {
                    Instant::now() < deadline && question.own.contains(program.method_name(id)[0])
                };
                let own = members.ids.par_iter().rev().filter(is_wanted);
                own.for_each(|&id| drop(guarded(|| program.body(id))));
                self.catalog.get_or_init(|| guarded(|| Catalog::new(program, api)));
                // These wait for the inference, so they cannot be jobs that its thread might take.
                for _ in 1..rayon::current_num_threads() {
                    let builder = thread::Builder::new().stack_size(question.stack_bytes);
                    drop(builder.spawn_scoped(scope, search_early));
                }
            };
            rayon::join(infer, prepare).0
        })
    }

    /// A method that may throw anything needs no summary to be searched. Should it get a better one,
    /// `run` drops this search.
    fn search_early(&self, method: MethodId, deadline: Instant) {
        let is_new = |&member: &u32| self.shelf.is_none_or(|it| !it.has_search(member));
        let Some(member) = self.members.number(method).filter(is_new) else { return };
        let search = self.search(member, &[Source::anything_in(member)], deadline);
        if search.ending != Ending::CutShort {
            self.early_searches.lock().insert(member, search);
        }
    }

    /// `--no-solver` asks for a quick run, and a large library has no time for a thorough one.
    fn is_thorough(&self) -> bool {
        self.question.use_solver && self.members.ids.len() <= MOST_MEMBERS_IF_THOROUGH
    }

    /// A record for each of the methods. It lacks a part for which there was no time.
    pub fn run(&self, methods: &[MethodId], inferred: &Inferred) -> Vec<Record> {
        let numbers = methods.iter().filter_map(|&id| self.members.number(id)).collect_vec();
        let records: Vec<_> =
            numbers.par_iter().map(|&it| Mutex::new(self.recall(it, inferred))).collect();
        let phase = |name, share, is_due: fn(&Record) -> bool, work: &Work| {
            let jobs = records.iter().positions(|it| is_due(&it.lock())).collect_vec();
            let (total, known) = (records.len(), records.len() - jobs.len());
            let on_done = |done| (self.question.on_progress)(name, known + done, total);
            on_done(0);
            let work =
                |job: usize, deadline| work(numbers[job], &mut records[job].lock(), deadline);
            share_time(&jobs, part_of(self.deadline, share), on_done, work);
        };
        let is_due = |record: &Record| record.summary.is_none();
        phase("summarizing", SUMMARIES_SHARE, is_due, &|member, record, deadline| {
            record.summary.insert(self.summarize(member, inferred, deadline)).ending
                != Ending::CutShort
        });
        records.par_iter().zip(&numbers).for_each(|(record, &member)| {
            let record = &mut *record.lock();
            let wanted = digests::of_sources(&wanted(member, record.summary.as_ref()));
            record.search.take_if(|search| search.wanted != wanted);
        });
        let is_due = |record: &Record| record.search.is_none();
        phase("searching for calls", SEARCH_SHARE, is_due, &|member, record, deadline| {
            let search = self.search(member, &wanted(member, record.summary.as_ref()), deadline);
            let is_finished = search.ending != Ending::CutShort;
            // On a busy machine, a later attempt may get less far.
            if is_finished || record.search.iter().all(|it| it.calls.len() <= search.calls.len()) {
                record.search = Some(search);
            }
            is_finished
        });
        self.solvers.iter().for_each(Solvers::stop);
        records.into_iter().map(Mutex::into_inner).collect()
    }

    /// An early search, or the parts of an earlier run's record whose reads have not changed since.
    fn recall(&self, member: u32, inferred: &Inferred) -> Record {
        let early = self.early_searches.lock().remove(&member);
        let Some(shelf) = self.shelf else { return Record { summary: None, search: early } };
        let Record { summary, search } = shelf.take(member);
        let invariants = inferred.as_ref().ok().filter(|it| !it.is_cut_short);
        let holds = |reads: &Reads| shelf.still_holds(reads, invariants);
        Record {
            summary: summary.filter(|it| invariants.is_some() && holds(&it.reads)),
            search: search.filter(|it| holds(&it.reads)).or(early),
        }
    }

    fn reads(&self, member: u32, methods: &[MethodId], facts: &[(Digest, Digest)]) -> Reads {
        let Some(shelf) = self.shelf else { return Reads::default() };
        let members = methods.iter().filter_map(|&id| self.members.number(id)).chain([member]);
        shelf.reads(members.sorted_unstable().dedup().collect(), facts)
    }

    /// What has no place on the class path counts at the start of the method.
    fn source(&self, member: u32, site: Site, class: ClassId) -> Source {
        let spot = self.members.spot(site.place).unwrap_or(Spot { member, offset: 0 });
        Source { spot, kind: site.kind, class: self.members.real_name(class) }
    }

    fn summarize(&self, member: u32, inferred: &Inferred, deadline: Instant) -> Summarized {
        let attempt = |invariants: &Invariants| {
            let summary = summarize(
                self.members.program,
                invariants,
                self.members.id(member),
                self.is_thorough(),
                deadline,
            );
            let throws = (summary.throws.into_iter())
                .map(|it| (self.source(member, it.site, it.class), it.message));
            let mut throws = throws.sorted().dedup_by(|a, b| a.0 == b.0).collect_vec();
            let omitted = self.keep_nearest(member, &mut throws);
            let ending = if summary.is_cut_short { Ending::CutShort } else { Ending::Complete };
            let reads = match invariants.is_cut_short {
                true => Reads::default(),
                false => self.reads(member, &summary.reads.methods, &summary.reads.facts),
            };
            Summarized { throws, omitted, requires: summary.requires, ending, reads }
        };
        let summary = inferred.as_ref().map_err(String::clone);
        summary.and_then(|it| guarded(|| attempt(it))).unwrap_or_else(|panic| {
            Summarized::unknown(member, format!("internal error: {panic}"), Ending::Broken(panic))
        })
    }

    /// Drops the places that are too many, but never the last of a class. Returns their number.
    fn keep_nearest(&self, member: u32, throws: &mut Vec<(Source, String)>) -> usize {
        let count = throws.len();
        if count > self.most_places {
            let class = |member| self.members.program.method(self.members.id(member)).class;
            throws.sort_by_key(|(Source { spot, .. }, _)| {
                (spot.member != member, class(spot.member) != class(member))
            });
            let rest = throws.split_off(self.most_places);
            for throw in rest {
                if throws.iter().all(|kept| kept.0.class != throw.0.class) {
                    throws.push(throw);
                }
            }
            throws.sort();
            throws.shrink_to_fit();
        }
        count - throws.len()
    }

    fn search(&self, member: u32, wanted: &[Source], deadline: Instant) -> Searched {
        let (members, program) = (self.members, self.members.program);
        let nothing = |ending| Searched {
            wanted: digests::of_sources(wanted),
            calls: Vec::new(),
            ending,
            reads: self.reads(member, &[], &[]),
        };
        let attempt = |catalog: &Catalog| {
            let sites = wanted.iter().filter_map(|Source { spot, kind, class }| {
                let site = Site { place: members.place(*spot), kind: *kind };
                Some((site, program.find_class(class).ok()?))
            });
            let budget = Budget {
                insists: self.is_thorough(),
                shared_deadline: self.deadline,
                ..Budget::among(self.api.methods.len(), deadline)
            };
            let mut solver = self.solvers.as_ref().map(|it| it.consult(program, deadline));
            let (method, sites) = (members.id(member), sites.collect_vec());
            let found = find_calls(program, catalog, method, &sites, budget, solver.as_mut());
            let ending =
                solver.and_then(|it| it.absence).map_or(Ending::Complete, Ending::WithoutSolver);
            Searched {
                calls: found.calls.into_iter().map(|it| self.found_call(member, it)).collect(),
                reads: self.reads(member, &found.read, &[]),
                ..nothing(if found.is_cut_short { Ending::CutShort } else { ending })
            }
        };
        if wanted.is_empty() {
            return nothing(Ending::Complete);
        }
        let search =
            self.catalog.get().expect("`infer` has made it").as_ref().map_err(String::clone);
        let search = search.and_then(|it| guarded(|| attempt(it)));
        search.unwrap_or_else(|panic| nothing(Ending::Broken(panic)))
    }

    fn found_call(&self, member: u32, call: FailingCall) -> FoundCall {
        let earlier =
            call.earlier_nulls.iter().filter_map(|&(id, at)| Some((self.members.number(id)?, at)));
        let last = call.null_arguments.iter().map(|&at| (member, at));
        FoundCall {
            source: self.source(member, call.site, call.thrown),
            java: call.java,
            stack: call.stack.into_iter().filter_map(|place| self.members.spot(place)).collect(),
            null_arguments: last.chain(earlier).collect(),
            needs_inner_null: call.needs_inner_null,
            needs_raw_type: call.needs_raw_type,
            needs_unusual_object: call.needs_unusual_object,
            doubt: call.doubt,
        }
    }
}

/// Adds to the record of a member before a deadline, and says whether it finished.
type Work<'a> = dyn Fn(u32, &mut Record, Instant) -> bool + Sync + 'a;

/// What the search should find calls for. Where that is anything, the places make no difference to
/// it. They are left out, so that a cached search outlives an edit that changes them.
fn wanted(member: u32, summary: Option<&Summarized>) -> Vec<Source> {
    let listed = || summary.iter().flat_map(|it| &it.throws).map(|(source, _)| source);
    let plain = || listed().filter(|it| it.class == RUNTIME_EXCEPTION);
    let is_partial = summary.is_none_or(|it| it.omitted > 0);
    // Once a call shows the library's own `throw` of that class, the search pursues the others.
    if (is_partial || plain().next().is_some()) && plain().all(|it| it.kind != CheckKind::Throw) {
        return vec![Source::anything_in(member)];
    }
    listed().cloned().chain(is_partial.then(|| Source::anything_in(member))).collect()
}

fn part_of(deadline: Instant, share: f32) -> Instant {
    let now = Instant::now();
    now + deadline.saturating_duration_since(now).mul_f32(share)
}

/// An error is the message of a panic.
fn guarded<T>(work: impl FnOnce() -> T) -> Result<T, String> {
    catch_unwind(AssertUnwindSafe(work)).map_err(|panic| {
        let text = panic.downcast_ref::<String>().map(String::as_str);
        text.or(panic.downcast_ref::<&str>().copied()).unwrap_or("panic").to_owned()
    })
}
