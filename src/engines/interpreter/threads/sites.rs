//! What is known of each allocation site, and the names by which threads know an object.
//!
//! A singleton's name means something only in one state. So between threads, all objects of a site go
//! by one name, their *home*. Three kinds of summary have the same home: the site's own, that of the
//! *elders*, which earlier instances of the thread have made, and that of the objects in the `store`.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::engines::interpreter::Interpreter;
use crate::engines::interpreter::exceptions::Exits;
use crate::engines::state::{Context, Obj, Sort, State, ThreadId, add_to_set};
use crate::ground::ir::BlockId;
use crate::semantics::synchronization::is_atomic;

/// Numbers for `Interpreter::variant` that no other use has.
const ELDERS: usize = usize::MAX - 1;
const STORED: usize = usize::MAX - 2;
/// No instruction has an index near this.
const ITERATIONS: usize = usize::MAX / 2;

#[derive(Clone, Default, PartialEq)]
pub struct Site {
    /// It may make more than one object in a run.
    is_repeated: bool,
    /// Its object may be missing from the state of a running thread, or have another name there.
    is_late: bool,
    /// Its objects are in the store whenever they are shared.
    pub is_exported: bool,
    /// Its objects may be published by a race.
    pub is_torn: bool,
    /// Its objects may be shared before their constructor ends, so `final` promises nothing (JLS 17.5).
    pub escapes_early: bool,
    /// Its array is used at an unknown index while threads run, so its elements are one cell.
    pub is_used_whole: bool,
    /// The threads that run it, and those that they descend from.
    makers: Vec<ThreadId>,
    /// The homes of the `Atomic` models whose steps may guard its objects.
    owners: Vec<Obj>,
}

#[derive(Default)]
pub struct Sites {
    /// By home.
    known: FxHashMap<Obj, Site>,
    /// The site of each summary of elders or of stored objects.
    origins: FxHashMap<Context, Context>,
    stored: FxHashSet<Context>,
    /// How many active calls have an earlier activation, whose contexts they share.
    pub recursions: u32,
    /// How many of the active loops are in an iteration that has contexts of its own.
    numbered_loops: u32,
    /// The statics of the active initializers, each with the `repetitions` around it.
    initializers: Vec<(Obj, u32)>,
    /// The statics whose initializer may start a thread, which then sees them change.
    forking_initializers: FxHashSet<Obj>,
}

impl Interpreter<'_> {
    pub(super) fn home(&self, object: Obj) -> Obj {
        let (Sort::Single(site, _) | Sort::Summary(site)) = self.names.sort(object) else {
            return object;
        };
        let site = self.threads().sites.origins.get(&site).map_or(site, |&origin| origin);
        self.names.object(Sort::Summary(site), self.names.shape(object))
    }

    pub(super) fn site(&self, object: Obj) -> Option<&Site> {
        self.threads().sites.known.get(&self.home(object))
    }

    /// A site that `note_site` never sees, such as that of an array's rows, may be repeated.
    pub(super) fn change_site(&mut self, object: Obj, change: impl FnOnce(&mut Site)) {
        let (home, threads) = (self.home(object), self.threads_mut());
        let unseen = || Site { is_repeated: true, ..Site::default() };
        let site = threads.sites.known.entry(home).or_insert_with(unseen);
        let before = site.clone();
        change(site);
        threads.has_learnt |= *site != before;
    }

    /// The running instruction is about to make an object of this name.
    pub fn note_site(&mut self, state: &State, name: Obj) {
        let (home, threads) = (self.home(name), self.threads());
        // An initializer runs once, whatever is around it (JVMS 5.5).
        let around = threads.sites.initializers.last().map(|initializer| initializer.1);
        let is_repeated = self.repetitions() > around.unwrap_or(0);
        let is_late = !self.is_alone(state) || !matches!(self.names.sort(name), Sort::Single(_, 0));
        let makers: Vec<_> =
            threads.lineage.iter().map(|it| it.thread).filter(|_| around.is_none()).collect();
        let mut owners = self.owners_of_new_objects();
        if owners.is_empty() && is_atomic(self.program, self.names.class(name)) {
            owners.push(home);
        }
        self.threads_mut().sites.known.entry(home).or_default();
        self.change_site(name, |site| {
            site.is_repeated |= is_repeated;
            site.is_late |= is_late;
            makers.into_iter().for_each(|thread| add_to_set(&mut site.makers, thread));
            owners.into_iter().for_each(|owner| add_to_set(&mut site.owners, owner));
        });
    }

    /// How many loops and recursions may run the running instruction again in the same context.
    fn repetitions(&self) -> u32 {
        let sites = &self.threads().sites;
        self.loops - sites.numbered_loops + sites.recursions
    }

    /// Runs an iteration of an unrolled loop. The first few of the program's get contexts of their own,
    /// so that the threads, locks and results that they make are told apart.
    pub fn unrolled<T>(
        &mut self,
        head: BlockId,
        number: u32,
        run: impl FnOnce(&mut Self) -> T,
    ) -> T {
        if self.threads.is_none()
            || number >= self.settings.numbered_iterations
            || self.call().on_behalf_of.is_some()
            // Two threads must agree on its sites, and each unrolls as far as its own budget goes.
            || self.is_in_contested_initializer()
        {
            return run(self);
        }
        let (depth, call) = (self.stack.len() - 1, self.call());
        let outer = call.context;
        self.stack[depth].context =
            self.numbered_context((outer, call.method, head, ITERATIONS - number as usize));
        self.threads_mut().sites.numbered_loops += 1;
        let result = run(self);
        self.threads_mut().sites.numbered_loops -= 1;
        self.stack[depth].context = outer;
        result
    }

    /// Whether all names with its home stand for one object.
    pub(super) fn is_unique(&self, object: Obj) -> bool {
        match self.names.sort(object) {
            Sort::Mirror(_) | Sort::Literal(_) => true,
            _ => self.site(object).is_some_and(|site| !site.is_repeated),
        }
    }

    /// A *founder* has one name in all threads, and is in all their states once it exists. It is a
    /// class's statics, an exception of the JVM's, or a unique object that the main thread makes alone.
    pub(super) fn is_founder(&self, object: Obj) -> bool {
        match self.names.sort(object) {
            Sort::Single(..) => self.site(object).is_some_and(|it| !it.is_repeated && !it.is_late),
            Sort::Summary(_) => false,
            _ => true,
        }
    }

    /// The `Atomic` model whose steps guard the object.
    pub(super) fn owner(&self, object: Obj) -> Option<Obj> {
        match self.names.sort(object) {
            Sort::Statics => Some(object),
            _ => <[Obj; 1]>::try_from(&self.site(object)?.owners[..]).ok().map(|[owner]| owner),
        }
    }

    pub(super) fn is_stored(&self, object: Obj) -> bool {
        matches!(self.names.sort(object), Sort::Summary(site) if self.threads().sites.stored.contains(&site))
    }

    /// Its name in the store.
    pub(super) fn stored_name(&mut self, object: Obj) -> Obj {
        let (summary, context) = self.other_summary(object, STORED);
        self.threads_mut().sites.stored.insert(context);
        summary
    }

    fn other_summary(&mut self, object: Obj, kind: usize) -> (Obj, Context) {
        let Sort::Summary(site) = self.names.sort(self.home(object)) else {
            unreachable!("a founder has no other name")
        };
        let context = self.variant(site, kind);
        self.threads_mut().sites.origins.insert(context, site);
        (self.names.object(Sort::Summary(context), self.names.shape(object)), context)
    }

    /// Frees the names that earlier instances of the thread have used, so that the new one's objects
    /// are not taken for shared ones.
    pub(super) fn make_way_for(&mut self, state: &mut State, thread: ThreadId) {
        for name in state.heap_names() {
            if self.names.summary(name) == self.home(name)
                && self.site(name).is_some_and(|site| site.makers.contains(&thread))
            {
                let (elders, _) = self.other_summary(name, ELDERS);
                self.steps += state.size() as u64 / 4;
                let aged = state.age_into(name, elders);
                state.absorb(elders, aged);
            }
        }
    }

    /// Runs a class's initializer. Its objects have the same sites in whichever thread comes first.
    pub fn initializing(
        &mut self,
        statics: Obj,
        mut states: Vec<State>,
        run: impl FnOnce(&mut Self, Vec<State>, Context) -> super::Bounded<Exits>,
    ) -> super::Bounded<Exits> {
        // What an initialization on another path has made is garbage here.
        states.iter_mut().for_each(|state| self.collect(state));
        let around = self.repetitions();
        self.threads_mut().sites.initializers.push((statics, around));
        let context = self.variant(0, 1 + self.names.class(statics).index());
        let exits = run(self, states, context);
        self.threads_mut().sites.initializers.pop();
        exits.inspect(|exits| self.note_failed_initialization(exits))
    }

    /// Another thread may have initialized the class instead, and have used it since.
    pub fn share_initialized(&mut self, statics: Obj, states: &mut [State]) {
        for state in states {
            if !self.is_alone(state) {
                let mut made = self.share_reached(state, &[statics]);
                made.push(statics);
                self.refresh_held(state, &made);
            }
        }
    }

    pub(super) fn is_initializing(&self) -> bool {
        !self.threads().sites.initializers.is_empty()
    }

    /// Whether the object is the statics of a class that no other thread can use yet (JLS 12.4.2).
    pub(super) fn is_being_initialized(&self, object: Obj) -> bool {
        let sites = &self.threads().sites;
        sites.initializers.iter().any(|initializer| initializer.0 == object)
            && !sites.forking_initializers.contains(&object)
    }

    /// Runs a new thread, to which the active initializers do not belong.
    pub(super) fn outside_initializers<T>(&mut self, run: impl FnOnce(&mut Self) -> T) -> T {
        let threads = self.threads_mut();
        let active = std::mem::take(&mut threads.sites.initializers);
        let begun = std::mem::take(&mut threads.begun);
        for &statics in &begun {
            threads.has_learnt |= threads.sites.forking_initializers.insert(statics);
        }
        let result = run(self);
        self.threads_mut().sites.initializers = active;
        self.threads_mut().begun = begun;
        result
    }
}
