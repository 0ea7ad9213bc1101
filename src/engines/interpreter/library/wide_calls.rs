//! Calls with many targets, in the run over a whole library.
//!
//! Any `Object` may be any of the library's, so each call of `toString` would else repeat the same
//! work. Such calls share one unit, a *forwarder* that only makes the call. It answers for what fails
//! in the JDK's code below it, and in the end each call that has used it takes over that blame.
//! The search of a client's collection for any `Object` is a loop of such calls, and is shared too.

use std::collections::BTreeMap;

use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};
use smallvec::{SmallVec, smallvec};

use super::Clients;
use crate::engines::interpreter::Interpreter;
use crate::engines::interpreter::calls::{Entries, targets_at};
use crate::engines::interpreter::dispatch::{
    MOST_CALLEES_OF_A_CALL, MOST_SEPARATE_CALLEES, Selected, Selections, Together,
};
use crate::engines::interpreter::log::Failure;
use crate::engines::interpreter::merged::Code;
use crate::engines::state::{Obj, Pool, State, Targets};
use crate::ground::ir::{Builder, Callee, ClassId, Exit, MethodId, Op};
use crate::ground::verdicts::{CheckKind, Place, Site};
use crate::linking::{OBJECT, Origin};

type Pools = SmallVec<[Obj; 2]>;

#[derive(Default)]
pub struct Forwarders {
    /// By the method that is called, and the pools that it is called on.
    by_call: FxHashMap<(MethodId, Pools), MethodId>,
    /// For each, the method that it calls and the places that use it.
    uses: FxHashMap<MethodId, (MethodId, FxHashSet<Place>)>,
    /// In the order in which they were made.
    all: Vec<MethodId>,
    home: Option<ClassId>,
}

impl Forwarders {
    /// Adds a failure for each call whose forwarder has one.
    pub fn pass_on_blame(&self, failures: &mut BTreeMap<Site, Failure>) {
        let mut unvisited = self.all.clone();
        while let Some(forwarder) = unvisited.pop() {
            let place = Place::start_of(forwarder);
            let own = [CheckKind::OpenWorld, CheckKind::Library].map(|kind| Site { place, kind });
            let Some(failure) = own.iter().find_map(|it| failures.get(it)).cloned() else {
                continue;
            };
            for &place in &self.uses[&forwarder].1 {
                failures.entry(Site { place, kind: CheckKind::Library }).or_insert_with(|| {
                    unvisited.extend(self.uses.contains_key(&place.method).then_some(place.method));
                    failure.clone()
                });
            }
        }
    }
}

impl Interpreter<'_> {
    fn forwarders(&mut self) -> &mut Forwarders {
        &mut self.clients.as_mut().expect("the run is a library's").forwarders
    }

    /// The method that this one calls, if it is a forwarder.
    pub fn forwarded_by(&self, method: MethodId) -> Option<MethodId> {
        let Clients { forwarders, .. } = self.clients.as_deref()?;
        Some(forwarders.uses.get(&method)?.0)
    }

    pub fn forwards_wide_calls(&self) -> bool {
        self.has_clients() && !self.is_refining() && self.forwarded_by(self.call().method).is_none()
    }

    /// The forwarders for some of the receivers, and the targets of the others.
    pub fn forward(
        &mut self,
        named: MethodId,
        receivers: &[Obj],
        state: &State,
    ) -> (Together, Selected) {
        let (mut together, mut rest) = (Together::new(), Vec::new());
        for &object in receivers {
            match self.names.is_pool(object) && self.is_wide(named, object) {
                true => {
                    together.push((
                        self.forwarder(named, smallvec![object]),
                        Some(Targets::of(object)),
                    ));
                }
                false => rest.push(object),
            }
        }
        // The strings and arrays among a client's objects add nothing to what a pool may do.
        if let Some((_, Some(first))) = together.first_mut() {
            let is_plain = |it: &mut Obj| {
                *it == Obj::ANY_STRING || self.names.is_pool(*it) && self.names.shape(*it).is_array
            };
            *first = first.iter().copied().chain(rest.extract_if(.., is_plain)).collect();
        }
        let is_wide = self.selects_many(named, &rest);
        let mut selected = match is_wide {
            true => Selected::new(),
            false => self.dispatch_on(Callee::Virtual(named), &rest, state),
        };
        if is_wide || selected.len() > MOST_CALLEES_OF_A_CALL {
            together.push((self.forwarder(named, Pools::new()), Some(rest.into_iter().collect())));
            selected.clear();
        } else if selected.len() > MOST_SEPARATE_CALLEES {
            together.extend(self.take_program_methods(&mut selected));
        }
        (together, selected)
    }

    /// The forwarder for this call, if it searches a client's collection for any `Object`.
    pub fn shared_search(&mut self, method: MethodId, entries: &Entries) -> Option<Code> {
        let is_search = &*self.program.method(method).name == "search" && self.is_contract(method);
        if !is_search || !self.forwards_wide_calls() {
            return None;
        }
        let (collections, any) =
            (targets_at(entries, 0), self.pool(Pool::Any, self.program.jdk_class(OBJECT)));
        let pools = collections.iter().copied().filter(|&it| self.names.is_pool(it)).collect();
        targets_at(entries, 1).contains(&any).then(|| self.forwarder(method, pools))
    }

    /// Saves looking at all of the objects where the first ones already need a forwarder.
    fn selects_many(&self, named: MethodId, objects: &[Obj]) -> bool {
        let exact = objects.iter().filter(|&&it| !self.names.is_inexact(it));
        let methods = exact.filter_map(|&it| self.program.select(self.names.class(it), named).ok());
        let own = methods.filter(|&it| self.program.method(it).origin == Origin::Program);
        objects.len() > 2 * MOST_CALLEES_OF_A_CALL
            && own.unique().nth(MOST_CALLEES_OF_A_CALL).is_some()
    }

    fn is_wide(&mut self, named: MethodId, pool: Obj) -> bool {
        self.forwarders().by_call.contains_key(&(named, smallvec![pool])) || {
            let mut selections = Selections::new();
            self.select_inexactly(pool, named, &mut selections);
            selections.len() > MOST_SEPARATE_CALLEES
                && selections.iter().map(|it| &it.0).unique().nth(MOST_SEPARATE_CALLEES).is_some()
        }
    }

    fn forwarder(&mut self, named: MethodId, pools: Pools) -> Code {
        let call = (named, pools);
        let known = self.forwarders().by_call.get(&call).copied();
        let id = known.unwrap_or_else(|| self.add_forwarder(named));
        let (place, forwarders) = (self.place(), self.forwarders());
        forwarders.by_call.insert(call, id);
        forwarders.uses.entry(id).or_insert_with(|| (named, Default::default())).1.insert(place);
        Code::Method(id, Some(Place::start_of(id)))
    }

    fn add_forwarder(&mut self, named: MethodId) -> MethodId {
        let (program, method) = (self.program, self.program.method(named));
        let object = program.jdk_class(OBJECT);
        // Only a model can give up on a method that no JDK has. Any other call is as the program's.
        let class = match method.is_static || self.is_only_in_model(named) {
            true => object,
            false => {
                *self.forwarders().home.get_or_insert_with(|| program.add_subclass(object, &[]))
            }
        };
        let (mut body, args) = Builder::new(&method.parameters);
        let (callee, descriptor) = match method.is_static {
            true => (Callee::Direct(named), method.descriptor.to_string()),
            false => {
                (Callee::Virtual(named), format!("(Ljava/lang/Object;{}", &method.descriptor[1..]))
            }
        };
        let result = body.emit(Op::Call { callee, args }, method.returns);
        body.end(Exit::Return(result));
        let id = program.add_method(class, &method.name, &descriptor, true, body.finish());
        self.forwarders().all.push(id);
        id
    }
}
