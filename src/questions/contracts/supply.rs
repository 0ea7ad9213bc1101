//! Finds where the class path itself supplies an object that a proof would take for the caller's.
//!
//! Only the caller answers for the contract of its objects (`roles`). So a role has no methods where
//! it may be such an object, and no query that one of them implements with a side effect.

use std::collections::BTreeSet;

use itertools::Itertools;

use super::generics::JavaType;
use super::paths::{Origin, allocates, origins, written_by};
use super::roles::{Maker, Rule};
use super::world::World;
use crate::ground::classes::{Flags, descriptor};
use crate::ground::ir::graph::instructions;
use crate::ground::ir::{Body, Callee, ClassId, Const, FieldId, MethodId, Op, Var};
use crate::linking::{self, OBJECT};
use crate::questions::method_key;

/// They take any element, and run no code but that of a key.
const PLAIN_CONTAINERS: [&str; 5] = [
    "java/util/ArrayList",
    "java/util/LinkedList",
    "java/util/HashSet",
    "java/util/LinkedHashSet",
    "java/util/HashMap",
];
/// They have only queries, and nearly every object is one.
const BARE_TYPES: [&str; 2] = [OBJECT, "java/lang/Comparable"];

impl World<'_> {
    /// False where an instance may be one of the class path whose method has preconditions, or is a
    /// query that writes.
    pub fn is_kept_by_overrides(
        &self,
        declared: ClassId,
        name: &str,
        method: &str,
        rule: Rule,
    ) -> bool {
        let p = self.p;
        let has_no_preconditions = |id: MethodId| {
            let has_none =
                |id| self.chain(id).is_ok_and(|all| all.iter().all(|it| !it.has_preconditions));
            let code = self.explore(vec![id], false).methods;
            code.into_iter().filter(|&it| p.method(it).name == p.method(id).name).all(has_none)
        };
        self.is_own(declared)
            || self.memos.kept_by_overrides.get((declared, format!("{name}{method}")), || {
                let owners = self.subtypes(declared).flat_map(|it| p.lineage(it)).unique();
                let own = owners
                    .filter(|&&it| self.is_own(it))
                    .filter_map(|&it| p.own_method(it, name, method));
                let own = own.filter(|&it| p.bytecode(it).is_some()).collect_vec();
                let lambdas =
                    self.supplied(declared).iter().flatten().filter(|_| rule == Rule::Compare);
                own.iter().all(|&it| has_no_preconditions(it))
                    && (rule == Rule::Call
                        || !own.iter().chain(lambdas).any(|&it| self.has_effect(it)))
            })
    }

    /// Whether the method's code shows a change to anything older than the call.
    fn has_effect(&self, method: MethodId) -> bool {
        let (p, reach) = (self.p, self.explore(vec![method], false));
        let writes = |&id: &MethodId| {
            let is_new = |origin: &Origin| match origin {
                Origin::Made(_, op) => allocates(op),
                Origin::Parameter(0) => self.is_constructor(id),
                _ => false,
            };
            let is_older = |(object, _)| !origins(p, p.body(id), object).iter().all(is_new);
            self.is_own(p.method(id).class)
                && instructions(p.body(id)).any(|it| written_by(&it.op).is_some_and(is_older))
        };
        self.seems_to_write(method)
            || reach.methods.iter().any(writes)
            || reach.open_calls.iter().any(|&it| self.is_changing(it))
    }

    /// Whether the class path makes instances of the type, or of what can be taken out of one.
    pub fn is_supplied(&self, declared: &JavaType) -> bool {
        !self.is_bare(declared.class) && !self.supplied(declared.class).is_empty()
            || declared.arguments.iter().any(|it| self.is_supplied(it))
    }

    fn is_bare(&self, class: ClassId) -> bool {
        BARE_TYPES.contains(&&*self.p.class(class).name)
    }

    fn is_plain_container(&self, class: ClassId) -> bool {
        PLAIN_CONTAINERS.contains(&&*self.p.class(class).name)
    }

    /// For each place that makes an instance of the interface, or has the JDK make one, the methods
    /// of the lambdas that go into it.
    fn supplied(&self, interface: ClassId) -> &[Vec<MethodId>] {
        let p = self.p;
        let index = self.memos.supplied.get_or_init(|| {
            let mut pairs = Vec::new();
            for body in self.methods().map(|it| p.body(it)) {
                for (class, lambdas) in
                    instructions(body).filter_map(|it| self.made_by(body, &it.op))
                {
                    // A proof has the class path's own subtypes of its interfaces as they are.
                    let is_role = |&&it: &&ClassId| {
                        p.class(it).is_interface() && !(self.is_own(class) && self.is_own(it))
                    };
                    pairs.extend(
                        p.lineage(class).iter().filter(is_role).map(|&it| (it, lambdas.clone())),
                    );
                }
            }
            pairs.into_iter().into_group_map().into_iter().collect()
        });
        index.get(&interface).map_or(&[], Vec::as_slice)
    }

    fn made_by(&self, body: &Body, op: &Op) -> Option<(ClassId, Vec<MethodId>)> {
        let p = self.p;
        match *op {
            Op::New(class) if !self.is_plain_container(class) => Some((class, self.callees(op))),
            Op::Call { callee: Callee::Direct(id) | Callee::Virtual(id), ref args }
                if p.method(id).origin == linking::Origin::Library =>
            {
                let class = self.class_of(descriptor::result(&p.method(id).descriptor)?);
                let class = class.filter(|&it| !self.is_value(it) && !self.is_bare(it))?;
                let lambdas =
                    args.iter().flat_map(|&it| origins(p, body, it)).flat_map(|it| match it {
                        Origin::Made(_, op @ Op::New(_)) => self.callees(op),
                        _ => Vec::new(),
                    });
                Some((class, lambdas.collect()))
            }
            _ => None,
        }
    }

    /// Who has made the objects of a field of this interface, to judge by what is stored there.
    pub fn maker_of(&self, id: FieldId, interface: ClassId) -> Maker {
        let p = self.p;
        if self.is_bare(interface) {
            return Maker::Client;
        }
        self.memos.makers.get(id, || {
            if self.field_type(id, interface).arguments.iter().any(|it| self.is_supplied(it)) {
                return Maker::Program;
            }
            let mut makers = Vec::new();
            if !p.field(id).flags.has(Flags::PRIVATE | Flags::FINAL) || self.has_reflection() {
                makers.push(Maker::Client);
            }
            for &method in self.accessors(id) {
                for instruction in instructions(p.body(method)) {
                    if let Op::PutField { field, value, .. } | Op::PutStatic(field, value) =
                        instruction.op
                        && field == id
                    {
                        makers.extend(self.makers_of_value(method, value));
                    }
                }
            }
            match makers.iter().all_equal_value() {
                Ok(&maker) => maker,
                _ if makers.contains(&Maker::Program) => Maker::Program,
                _ => Maker::Client,
            }
        })
    }

    /// A parameter is followed to the calls on the class path. Null has no maker.
    fn makers_of_value(&self, method: MethodId, value: Var) -> Vec<Maker> {
        let (p, mut makers, mut seen) = (self.p, Vec::new(), BTreeSet::new());
        let mut pending = vec![(method, value)];
        while let Some((method, value)) = pending.pop() {
            if !seen.insert((method, value)) {
                continue;
            }
            for origin in origins(p, p.body(method), value) {
                match origin {
                    Origin::Made(_, Op::Const(Const::Null)) => {}
                    Origin::Parameter(at) if !self.is_private(method) => {
                        makers.push(Maker::Client);
                        pending.extend(
                            self.callers(method).iter().map(|(caller, args)| (*caller, args[at])),
                        );
                    }
                    Origin::Made(_, &Op::New(class)) if self.is_plain_container(class) => {
                        makers.push(Maker::Jdk)
                    }
                    Origin::Made(_, Op::Call { callee: Callee::Direct(callee), args })
                        if method_key(p, *callee)
                            .starts_with("java/util/Objects.requireNonNull(") =>
                    {
                        pending.push((method, args[0]));
                    }
                    _ => makers.push(Maker::Program),
                }
            }
        }
        makers
    }

    /// The calls of a method of the class path, each with its caller and its arguments.
    fn callers(&self, method: MethodId) -> &[(MethodId, Vec<Var>)] {
        let index = self.memos.callers.get_or_init(|| {
            let mut calls = Vec::new();
            for caller in self.methods() {
                for instruction in instructions(self.p.body(caller)) {
                    if let Op::Call { callee, ref args } = instruction.op {
                        let own = self
                            .targets(callee)
                            .into_iter()
                            .filter(|&it| self.is_own(self.p.method(it).class));
                        calls.extend(own.map(|it| (it, (caller, args.clone()))));
                    }
                }
            }
            calls.into_iter().into_group_map().into_iter().collect()
        });
        index.get(&method).map_or(&[], Vec::as_slice)
    }
}
