//! How the run for one method uses the facts about its whole library.
//!
//! Those facts cover every execution, so the run starts with them in its store, and calls nothing
//! back. An object that exists before the call is *imported*. One that the method makes has a name of
//! this run, though the facts know it by another. So the outside gets it as soon as other code can
//! reach it, and any two summaries of one class may be one object.

use std::collections::BTreeMap;

use rustc_hash::{FxHashMap, FxHashSet};

use super::callees::Bound;
use super::cases::Case;
use super::digest::Digest;
use super::facts::{CodeFacts, Facts, ObjectFacts, Subject, Values, members_key, object_key};
use super::requirements::Requirement;
use super::summary::Reads;
use crate::engines::interpreter::Interpreter;
use crate::engines::interpreter::calls::Entries;
use crate::engines::interpreter::control::Activation;
use crate::engines::interpreter::dispatch::Together;
use crate::engines::interpreter::exceptions::{Exits, Thrown};
use crate::engines::interpreter::log::Cause;
use crate::engines::interpreter::merged::{CellKey, Code};
use crate::engines::state::{Fact, Obj, Reference, Sort, State, Targets, Value};
use crate::ground::ir::{BlockId, ClassId, MethodId};
use crate::ground::verdicts::{CheckKind, Site};
use crate::linking::Origin;
use crate::semantics::exceptions::{is_runtime_exception, runtime_exception};

/// Once the method has taken this many steps, its further calls use the facts.
const INLINING_STEPS: u64 = 12_000;
/// Up to this many, it still follows a small callee, and one that might else cost it a further class.
const STEPS_TO_SPARE_A_CLASS: u64 = 30_000;
/// In blocks.
const SMALL_CALLEE: usize = 6;
/// A method that may throw any `RuntimeException` gains little from a precise list.
const STEPS_IF_ANYTHING_IS_THROWN: u64 = 4_000;
/// Marks the contexts of imported objects.
const IMPORTED: BlockId = BlockId(u32::MAX - 1);

pub struct Refinement<'p> {
    facts: &'p Facts,
    pub requirements: &'p [Requirement],
    pub cases: &'p [Case],
    pub bounds: &'p [Bound],
    /// By how much the budgets for inlining are multiplied.
    effort: u64,
    /// For each imported object that was made at some site, its name in the facts.
    originals: FxHashMap<Obj, Obj>,
    /// The classes whose members have been imported.
    listed: FxHashSet<ClassId>,
    methods: FxHashSet<MethodId>,
    keys: BTreeMap<Digest, Digest>,
    /// Saves making a key twice.
    known_objects: FxHashMap<Obj, Option<&'p ObjectFacts>>,
    known_code: FxHashSet<Subject>,
}

impl<'p> Refinement<'p> {
    pub fn new(
        facts: &'p Facts,
        requirements: &'p [Requirement],
        cases: &'p [Case],
        bounds: &'p [Bound],
        effort: u64,
    ) -> Self {
        let (originals, listed, methods, keys, known_objects, known_code) = Default::default();
        Self {
            facts,
            requirements,
            cases,
            bounds,
            effort,
            originals,
            listed,
            methods,
            keys,
            known_objects,
            known_code,
        }
    }

    pub fn add_to(self, reads: &mut Reads) {
        reads.methods.extend(self.methods);
        reads.facts.extend(self.keys);
    }

    fn read(&mut self, key: Digest) {
        self.keys.insert(key, self.facts.digest(key));
    }
}

impl<'p> Interpreter<'p> {
    pub fn is_refining(&self) -> bool {
        self.clients.as_ref().is_some_and(|it| it.refinement.is_some())
    }

    pub(super) fn refinement(&mut self) -> Option<&mut Refinement<'p>> {
        self.clients.as_mut()?.refinement.as_mut()
    }

    pub fn note_body_read(&mut self, method: MethodId) {
        if self.program.method(method).origin == Origin::Program
            && let Some(refinement) = self.refinement()
        {
            refinement.methods.insert(method);
        }
    }

    /// Whether the run can still afford to follow a call of the library.
    pub fn has_steps_for_inlining(&mut self, callee: MethodId) -> bool {
        let Some(effort) = self.refinement().map(|it| it.effort) else { return true };
        match (self.steps - self.stack[0].began) / effort {
            ..INLINING_STEPS => true,
            INLINING_STEPS..STEPS_TO_SPARE_A_CLASS => {
                self.program.body(callee).blocks.len() <= SMALL_CALLEE
                    || self.would_add_a_class(callee)
            }
            _ => false,
        }
    }

    /// Whether the callee's facts have an exception of a class that the method does not list so far.
    fn would_add_a_class(&mut self, callee: MethodId) -> bool {
        let Some(code) = self.code_facts_of(Subject::Calls(callee)) else { return false };
        let facts = self.refinement().expect("only a refinement has facts").facts;
        let objects = code.throws.iter().map(|it| &facts.objects[&it.exception]);
        let classes =
            objects.filter(|it| !matches!(it.sort, Sort::Outside(_))).map(|it| it.shape.class);
        let listed = &self.merged.running().throws;
        classes
            .filter(|&it| is_runtime_exception(self.program, it))
            .any(|class| listed.iter().all(|&(exception, _)| self.thrown_class(exception) != class))
    }

    /// The exception leaves the method. That may make the rest of the run pointless.
    pub fn note_leaving_method(&mut self, exception: Obj) {
        let (program, class) = (self.program, self.thrown_class(exception));
        let has_requirements = self.refinement().is_some_and(|it| !it.requirements.is_empty());
        if has_requirements && is_runtime_exception(program, class) {
            self.settings.steps = 0;
        } else if class == runtime_exception(program) {
            self.settings.steps = self.settings.steps.min(STEPS_IF_ANYTHING_IS_THROWN);
        }
    }

    /// Whether the facts do not cover all calls of the method, which is then a short one.
    pub fn must_follow(&self, method: MethodId) -> bool {
        let refinement = self.clients.as_ref().and_then(|it| it.refinement.as_ref());
        refinement.is_some_and(|it| it.facts.inlined.contains(&method))
    }

    pub fn is_imported(&self, object: Obj) -> bool {
        let refinement = self.clients.as_ref().and_then(|it| it.refinement.as_ref());
        refinement.is_some_and(|it| it.originals.contains_key(&object))
    }

    /// Whether code that this run does not follow can reach the cells of the object.
    pub fn is_shared_with_library(&self, object: Obj) -> bool {
        self.is_refining()
            && (!matches!(self.names.sort(object), Sort::Summary(1..)) || self.is_imported(object))
    }

    pub(super) fn facts_of(&mut self, object: Obj) -> Option<&'p ObjectFacts> {
        let program = self.program;
        let (sort, shape) = (self.names.sort(object), self.names.shape(object));
        let refinement = self.refinement()?;
        if let Some(&known) = refinement.known_objects.get(&object) {
            return known;
        }
        let facts = refinement.facts;
        let original = match sort {
            Sort::Summary(1..) => Some(refinement.originals.get(&object)?),
            _ => facts.named.get(&(sort, shape)),
        };
        let found = original.map(|it| &facts.objects[it]);
        refinement.read(found.map_or_else(|| object_key(program, sort, shape, 0), |it| it.key));
        refinement.known_objects.insert(object, found);
        found
    }

    pub fn imported_cell(&mut self, (object, slot): CellKey) -> Option<Fact> {
        let cells = &self.facts_of(object)?.cells;
        let at = cells.binary_search_by_key(&slot, |cell| cell.0).ok()?;
        Some(self.import_values(&cells[at].1))
    }

    pub fn is_owned_in_library(&mut self, object: Obj) -> bool {
        self.facts_of(object).is_some_and(|it| it.is_owned)
    }

    /// The library's instances of the class, the first time that they are asked for.
    pub fn import_members(&mut self, class: ClassId) -> Vec<Obj> {
        let program = self.program;
        let Some(refinement) = self.refinement().filter(|it| !it.listed.contains(&class)) else {
            return Vec::new();
        };
        refinement.listed.insert(class);
        refinement.read(members_key(program, class));
        let members = refinement.facts.members.get(&class);
        members.into_iter().flatten().map(|&it| self.import(it)).collect()
    }

    fn import(&mut self, original: Obj) -> Obj {
        let facts = self.refinement().expect("only a refinement imports").facts;
        let ObjectFacts { sort, shape, ref text, .. } = facts.objects[&original];
        match (sort, text) {
            (_, Some(text)) => self.names.string(text.clone(), matches!(sort, Sort::Literal(_))),
            _ if shape.class == self.names.class(Obj::ANY_STRING) => Obj::ANY_STRING,
            (Sort::Summary(site @ 1..), _) => {
                let site = self.numbered_context((site, self.entry, IMPORTED, 0));
                let object = self.names.object(Sort::Summary(site), shape);
                self.refinement().expect("as above").originals.insert(object, original);
                object
            }
            _ => self.names.object(sort, shape),
        }
    }

    fn import_values(&mut self, values: &Values) -> Fact {
        match values {
            Values::Int(range) => Fact::Int(*range, Default::default()),
            Values::Float(floats) => Fact::Float(floats.clone()),
            Values::Ref { nullable, objects, lengths } => {
                self.steps += objects.len() as u64;
                let targets = objects.iter().map(|&it| self.import(it)).collect();
                Fact::Ref { nullable: *nullable, targets, lengths: *lengths }
            }
        }
    }

    fn code_facts_of(&mut self, subject: Subject) -> Option<&'p CodeFacts> {
        let program = self.program;
        let refinement = self.refinement()?;
        if refinement.known_code.insert(subject) {
            refinement.read(subject.key(program));
        }
        refinement.facts.code.get(&subject)
    }

    /// Initializes the class as the facts say, if they know it. It may have been initialized before.
    pub fn initialize_by_facts(
        &mut self,
        class: ClassId,
        states: &mut [State],
    ) -> Option<Vec<Thrown>> {
        let code = self.code_facts_of(Subject::Initializer(class))?;
        let mut thrown = Vec::new();
        if self.stack.last().is_none_or(|call| self.program.method(call.method).class != class) {
            for state in states {
                if code.has_effects && self.program.class(class).origin == Origin::Program {
                    state.memo.forget_loads();
                }
                self.throw_by_facts(code, None, state, &mut thrown);
            }
        }
        Some(thrown)
    }

    /// Takes out the callees whose facts cover every call, and calls those by their facts.
    pub fn call_by_facts(
        &mut self,
        activation: Option<&mut Activation<'p>>,
        callees: &mut Together,
        entries: &Entries,
    ) -> Exits {
        let mut known = Vec::new();
        callees.retain(|&(code, _)| {
            let Code::Method(method, None) = code else { return true };
            let facts = self.code_facts_of(Subject::Calls(method));
            known.extend(facts.map(|it| (method, it)));
            // No execution calls a method that has neither.
            self.must_follow(method)
        });
        let mut exits = Exits::default();
        if known.is_empty() {
            return exits;
        }
        self.steps += known.len() as u64;
        let results = known.iter().filter_map(|(_, code)| code.result.as_ref());
        let results: Vec<Fact> = results.map(|it| self.import_values(it)).collect();
        let result = results.into_iter().reduce(|all, one| all.merged(&one, None, &self.names));
        let has_effects = known.iter().any(|(_, code)| code.has_effects);
        let facts = self.refinement().expect("only a refinement has facts").facts;
        let is_library_exception =
            |it: Obj| self.program.class(facts.objects[&it].shape.class).origin == Origin::Program;
        let may_keep_arguments =
            result.iter().flat_map(Fact::targets).any(|&it| !self.names.is_string(it))
                || known
                    .iter()
                    .flat_map(|it| &it.1.throws)
                    .any(|it| is_library_exception(it.exception));
        let mut states = Vec::new();
        for (mut state, args) in entries.iter().cloned() {
            if has_effects || may_keep_arguments {
                self.give_values(&mut state, &args);
                self.let_outside_act();
            }
            if has_effects {
                state.memo.forget_loads();
            }
            for &(method, code) in &known {
                self.throw_by_facts(code, Some(method), &state, &mut exits.thrown);
            }
            states.push(state);
        }
        if let Some(activation) = activation {
            self.interrupt(activation, &states);
        }
        for mut state in states.into_iter().filter(|_| known.iter().any(|it| it.1.returns)) {
            if let Some(value) =
                result.as_ref().map_or(Some(Value::Dead), |it| state.materialize(it))
            {
                state.result = value;
                exits.returned.push(state);
            }
        }
        exits
    }

    fn throw_by_facts(
        &mut self,
        code: &CodeFacts,
        callee: Option<MethodId>,
        state: &State,
        thrown: &mut Vec<Thrown>,
    ) {
        for leaving in &code.throws {
            let exception = self.import(leaving.exception);
            let (program, class) = (self.program, self.thrown_class(exception));
            if callee.is_some_and(|it| self.is_ruled_out(it, class)) {
                continue;
            }
            let mut cause = Cause::NONE;
            for (site, message) in &leaving.origins {
                let one = self.named_cause(*site, class, message.clone());
                cause = self.log.either(one, cause);
            }
            if cause == Cause::NONE && is_runtime_exception(program, class) {
                let name = callee.map_or("the call".into(), |it| program.describe(it));
                let message = format!("{name} may throw {}", program.describe_class(class));
                let site = Site { place: self.place(), kind: CheckKind::Library };
                cause = self.named_cause(site, class, message);
            }
            self.steps += 1;
            if !self.may_be_caught(exception) {
                self.add_throw(self.merged.current, exception, cause);
                continue;
            }
            let mut state = state.clone();
            state.result = state.new_reference(Reference::to(Targets::of(exception)));
            self.add_thrown(thrown, state, cause);
        }
    }

    fn may_be_caught(&self, exception: Obj) -> bool {
        let mut handlers = self.stack.iter().flat_map(|call| call.handlers);
        self.merged.running().is_initialization()
            || handlers.any(|it| self.may_catch(it.catches, exception))
    }
}
