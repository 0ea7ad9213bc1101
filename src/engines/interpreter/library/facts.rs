//! The result of the run over a whole library, as plain data that threads can share.
//!
//! It has the cells of each object, and what each piece of code returns and throws. Each of these has
//! a *key* that names it in every run, and a digest of its content, for the cache. Lists are in the
//! order of those keys, so that an unrelated change to the library does not reorder them.

use itertools::Itertools;
use rayon::prelude::*;
use rustc_hash::{FxHashMap, FxHashSet};

use super::digest::{Digest, digest};
use crate::engines::interpreter::Interpreter;
use crate::engines::interpreter::log::{Cause, Origins};
use crate::engines::interpreter::merged::{Code, UnitId};
use crate::engines::interpreter::outside::Callback;
use crate::engines::state::{Context, Fact, Obj, Shape, Sort};
use crate::ground::domains::{Floats, Ints};
use crate::ground::ir::{Callee, ClassId, MethodId, Op, Text};
use crate::ground::verdicts::Site;
use crate::linking::Origin;
use crate::program::Program;
use crate::semantics::exceptions::is_runtime_exception;

/// An exception that may come from more places is listed at the call that lets it in.
const MOST_ORIGINS: usize = 16;
/// The origins for this many pieces of code are sought at a time, on all cores.
const BATCH: usize = 1_000;

/// An exception with its class, and its causes in the units of one piece of code.
type Throwing = (Obj, ClassId, Vec<Cause>);

/// A `Fact` whose objects are those of `Facts::objects`.
#[derive(Clone)]
pub enum Values {
    Int(Ints),
    Float(Floats),
    Ref { nullable: bool, objects: Vec<Obj>, lengths: Option<Ints> },
}

pub struct ObjectFacts {
    pub sort: Sort,
    pub shape: Shape,
    pub text: Option<Text>,
    pub key: Digest,
    pub is_owned: bool,
    pub cells: Vec<(usize, Values)>,
    pub table: Option<super::tables::Table>,
}

/// An exception that may leave some code.
pub struct Leaving {
    pub exception: Obj,
    /// Where it may first be thrown, and why. Empty if it is no `RuntimeException`, or has too many.
    pub origins: Vec<(Site, String)>,
}

/// What holds for every run of some code.
#[derive(Default)]
pub struct CodeFacts {
    pub returns: bool,
    pub result: Option<Values>,
    pub throws: Vec<Leaving>,
    /// Whether it may write shared memory, or let a client do so.
    pub has_effects: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Subject {
    /// A client's calls of the method.
    Entry(MethodId),
    /// All calls of a method that never ran inside its caller.
    Calls(MethodId),
    Initializer(ClassId),
}

#[derive(Default)]
pub struct Facts {
    pub objects: FxHashMap<Obj, ObjectFacts>,
    /// The objects whose names are the same in every run of the interpreter.
    pub named: FxHashMap<(Sort, Shape), Obj>,
    /// By each of their supertypes, the objects that have code of the library.
    pub members: FxHashMap<ClassId, Vec<Obj>>,
    pub code: FxHashMap<Subject, CodeFacts>,
    pub inlined: FxHashSet<MethodId>,
    digests: FxHashMap<Digest, Digest>,
}

impl Subject {
    pub fn key(self, program: &Program) -> Digest {
        match self {
            Subject::Entry(method) => digest(("entry", program.method_name(method))),
            Subject::Calls(method) => digest(("calls", program.method_name(method))),
            Subject::Initializer(class) => digest(("initializer", &program.class(class).name)),
        }
    }
}

pub fn members_key(program: &Program, class: ClassId) -> Digest {
    digest(("members", &program.class(class).name))
}

/// `site` is the digest of the object's context, if it has one.
pub fn object_key(program: &Program, sort: Sort, shape: Shape, site: Digest) -> Digest {
    // The home of a class's fields may differ from the summary of its instances only by its shape.
    let (class, is_plain) = (shape.class, shape == Shape::plain(shape.class));
    let detail = match sort {
        Sort::Mirror(of) => digest(&program.class(of).name),
        Sort::Outside(pool) => digest(pool),
        _ => site,
    };
    // The lambdas of one class have one name, and differ in what they call.
    let is_lambda = program.class(class).origin == Origin::Synthetic;
    let methods = if is_lambda { program.declared_methods(class) } else { Vec::new() };
    let blocks = methods.iter().flat_map(|&it| &program.body(it).blocks);
    let callees = blocks.flat_map(|it| &it.instructions).filter_map(|it| match it.op {
        Op::Call { callee: Callee::Direct(id) | Callee::Virtual(id), .. } => {
            Some(program.method_name(id))
        }
        _ => None,
    });
    digest((
        std::mem::discriminant(&sort),
        &program.class(class).name,
        detail,
        is_plain,
        callees.collect_vec(),
    ))
}

impl Facts {
    /// Zero for what the run has not met.
    pub fn digest(&self, key: Digest) -> Digest {
        self.digests.get(&key).copied().unwrap_or(0)
    }

    fn values(&self, fact: &Fact) -> Values {
        match fact {
            Fact::Int(range, _) => Values::Int(*range),
            Fact::Float(floats) => Values::Float(floats.clone()),
            Fact::Ref { nullable, targets, lengths, .. } => {
                let objects = targets.iter().copied().sorted_by_key(|it| self.objects[it].key);
                Values::Ref { nullable: *nullable, objects: objects.collect(), lengths: *lengths }
            }
        }
    }

    fn digest_of_values(&self, values: &Values) -> Digest {
        match values {
            Values::Int(range) => digest(range),
            Values::Float(floats) => digest(floats.to_string()),
            Values::Ref { nullable, objects, lengths } => digest((
                nullable,
                lengths,
                objects.iter().map(|it| self.objects[it].key).collect_vec(),
            )),
        }
    }

    fn compute_digests(&mut self, program: &Program) {
        let mut digests = FxHashMap::default();
        for object in self.objects.values() {
            let cells = object.cells.iter().map(|(slot, it)| (slot, self.digest_of_values(it)));
            digests
                .insert(object.key, digest((object.is_owned, cells.collect_vec(), &object.table)));
        }
        for (&class, members) in &self.members {
            let keys = members.iter().map(|it| self.objects[it].key).collect_vec();
            digests.insert(members_key(program, class), digest(keys));
        }
        for &method in &self.inlined {
            digests.insert(Subject::Calls(method).key(program), digest("inlined"));
        }
        let origin = |(site, message): &(Site, String)| {
            digest((
                program.method_name(site.place.method),
                site.place.provenance,
                site.kind,
                message,
            ))
        };
        digests.par_extend(self.code.par_iter().map(|(subject, code)| {
            let throws = code.throws.iter().map(|it| {
                (self.objects[&it.exception].key, it.origins.iter().map(origin).collect_vec())
            });
            let result = code.result.as_ref().map(|it| self.digest_of_values(it));
            let content = (code.returns, code.has_effects, result, throws.collect_vec());
            (subject.key(program), digest(content))
        }));
        self.digests = digests;
    }
}

impl Interpreter<'_> {
    /// The run has ended, with no unit stale.
    pub(super) fn facts(&mut self) -> Facts {
        let mut facts = self.object_facts();
        let clients = self.clients.as_mut().expect("the run is a library's");
        facts.inlined = std::mem::take(&mut clients.inlined);
        let mut unvisited = clients.acting.iter().copied().collect_vec();
        let mut acting = std::mem::take(&mut clients.acting);
        while let Some(id) = unvisited.pop() {
            unvisited.extend(self.merged.units[id].callers.iter().filter(|&&it| acting.insert(it)));
        }
        let mut units: FxHashMap<Subject, Vec<UnitId>> = FxHashMap::default();
        for (id, unit) in self.merged.units.iter().enumerate() {
            let (entry, calls) = match unit.code {
                Code::Method(method, None) => (None, Some(Subject::Calls(method))),
                Code::Callback(Callback::Call(method) | Callback::Extend(method), None) => {
                    (Some(Subject::Entry(method)), Some(Subject::Calls(method)))
                }
                Code::Initialization(class) => (Some(Subject::Initializer(class)), None),
                _ => continue,
            };
            let is_whole =
                |it: &Subject| !matches!(it, Subject::Calls(id) if facts.inlined.contains(id));
            for subject in entry.into_iter().chain(calls).filter(is_whole) {
                units.entry(subject).or_default().push(id);
            }
        }
        let outlines = units.into_iter().map(|(subject, ids)| {
            let has_effects = ids.iter().any(|id| acting.contains(id));
            let code = CodeFacts { has_effects, ..self.returning(&facts, &ids) };
            (subject, code, self.throwing(&facts, &ids))
        });
        let (program, all_origins) = (self.program, self.log.origins(MOST_ORIGINS));
        let complete = |(subject, code, throws): (Subject, CodeFacts, Vec<Throwing>)| {
            let leaving = |(exception, class, causes): Throwing| Leaving {
                exception,
                origins: origins(program, &all_origins, class, &causes),
            };
            (subject, CodeFacts { throws: throws.into_iter().map(leaving).collect(), ..code })
        };
        let mut code = FxHashMap::default();
        for batch in &outlines.chunks(BATCH) {
            code.par_extend(batch.collect_vec().into_par_iter().map(complete));
        }
        facts.code = code;
        facts.compute_digests(self.program);
        facts
    }

    fn object_facts(&self) -> Facts {
        let (program, sites) = (self.program, self.context_digests());
        let (mut facts, mut keys) = (Facts::default(), FxHashSet::default());
        for object in
            self.names.all().filter(|&it| !matches!(self.names.sort(it), Sort::Single(..)))
        {
            let (sort, shape) = (self.names.sort(object), self.names.shape(object));
            let site = if let Sort::Summary(site) = sort { site } else { 0 };
            let text = self.names.text(object);
            let mut key = match &text {
                Some(text) => digest((matches!(sort, Sort::Literal(_)), text)),
                None => object_key(program, sort, shape, sites[site as usize]),
            };
            while !keys.insert(key) {
                key = digest(key);
            }
            if site == 0 {
                facts.named.insert((sort, shape), object);
            }
            let is_owned = self.is_held(object);
            let has_code = !shape.is_array && !self.is_model_class(shape.class);
            if has_code && (is_owned || matches!(sort, Sort::Summary(_))) {
                for &supertype in program.lineage(shape.class) {
                    facts.members.entry(supertype).or_default().push(object);
                }
            }
            let (cells, table) = (Vec::new(), self.table_of(object));
            facts
                .objects
                .insert(object, ObjectFacts { sort, shape, text, key, is_owned, cells, table });
        }
        for members in facts.members.values_mut() {
            members.sort_by_key(|it| facts.objects[it].key);
        }
        for &(object, slot) in self.merged.store.keys().sorted_unstable() {
            if let Some(fact) = self.cell_values((object, slot)) {
                let cell = (slot, facts.values(&fact));
                facts.objects.get_mut(&object).expect("no singleton is shared").cells.push(cell);
            }
        }
        facts
    }

    /// By the number of each context. One that is not in a call has zero.
    fn context_digests(&self) -> Vec<Digest> {
        let mut digests = vec![0];
        for (&(caller, method, block, index), _) in self.contexts.iter().sorted_by_key(|it| it.1) {
            let caller: Context = caller;
            digests.push(digest((
                digests[caller as usize],
                self.program.method_name(method),
                block,
                index,
            )));
        }
        digests
    }

    fn returning(&self, facts: &Facts, ids: &[UnitId]) -> CodeFacts {
        let units = || ids.iter().map(|&id| &self.merged.units[id]);
        let results = units().filter_map(|unit| unit.result.fact.as_deref().cloned());
        let result = results.reduce(|all, one| all.merged(&one, None, &self.names));
        CodeFacts {
            returns: units().any(|unit| unit.returns),
            result: result.map(|it| facts.values(&it)),
            ..CodeFacts::default()
        }
    }

    fn throwing(&self, facts: &Facts, ids: &[UnitId]) -> Vec<Throwing> {
        let throws = ids.iter().flat_map(|&id| self.merged.units[id].throws.iter().copied());
        let causes = throws.into_group_map().into_iter();
        let sorted = causes.sorted_by_cached_key(|it| facts.objects[&it.0].key);
        sorted.map(|(it, causes)| (it, self.thrown_class(it), causes)).collect()
    }
}

/// See `Leaving::origins`.
pub fn origins(
    program: &Program,
    all: &Origins,
    class: ClassId,
    causes: &[Cause],
) -> Vec<(Site, String)> {
    if !is_runtime_exception(program, class) {
        return Vec::new();
    }
    let name = &*program.class(class).name;
    let found = all.of(causes).into_iter().flatten();
    let own = found.filter(|(_, failure)| failure.thrown.as_deref() == Some(name));
    let order =
        |site: &Site| (program.method_name(site.place.method), site.place.provenance, site.kind);
    let sorted = own.sorted_by_key(|(site, _)| order(site));
    sorted.map(|(site, failure)| (*site, failure.message.clone())).collect()
}
