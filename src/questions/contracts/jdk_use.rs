//! What the class path does by way of the JDK, and so without an instruction that shows it: calls
//! back, reflection, and changes to the JDK's global state.

use std::cell::OnceCell;
use std::collections::BTreeSet;

use itertools::Itertools;

use super::threads::starts_thread;
use super::world::World;
use crate::ground::classes::{Constant, MemberRef};
use crate::ground::ir::graph::instructions;
use crate::ground::ir::{ClassId, FieldId, MethodId, Op};
use crate::ground::verdicts::Place;
use crate::program::bytecode::{Instruction, MethodCode};

/// What is found out on first use.
#[derive(Default)]
pub struct JdkUse {
    callbacks: OnceCell<BTreeSet<MethodId>>,
    calls: OnceCell<Calls>,
}

/// What the `invocations` of the whole class path show.
#[derive(Default)]
struct Calls {
    /// The first in each method.
    reflective: Vec<Place>,
    /// Those of a `clone` that the JDK declares, each with that class.
    clones: Vec<(Place, ClassId)>,
    thread_starts: Vec<Place>,
    changed_fields: BTreeSet<FieldId>,
    makes_proxies: bool,
    constructs_by_reflection: bool,
    removes_properties: bool,
}

impl World<'_> {
    /// The methods that the JDK may call, since they override one of its own.
    pub fn callbacks(&self) -> &BTreeSet<MethodId> {
        self.jdk_use.callbacks.get_or_init(|| self.find_callbacks())
    }

    fn find_callbacks(&self) -> BTreeSet<MethodId> {
        let p = self.p;
        let parents = |&class: &ClassId| {
            p.class(class).superclass.iter().chain(&p.class(class).interfaces).copied()
        };
        let foreign = self.classes.iter().flat_map(parents).filter(|&it| !self.is_own(it));
        let foreign = foreign.unique().collect_vec();
        let is_callback = |&id: &MethodId| {
            let method = p.method(id);
            let declares = |&class: &ClassId| {
                p.resolve_method(class, &method.name, &method.descriptor).is_ok()
            };
            !method.is_static && !self.is_constructor(id) && foreign.iter().any(declares)
        };
        self.methods().filter(is_callback).collect()
    }

    /// The methods that the bytecode calls or refers to with `::`, each with the offset.
    pub fn invocations(&self, id: MethodId) -> Vec<(u32, &MemberRef)> {
        let (Ok(code), mut calls) = (MethodCode::decode(self.p, id), Vec::new()) else {
            return Vec::new();
        };
        for (&offset, instruction) in code.listing.offsets.iter().zip(&code.listing.instructions) {
            match *instruction {
                Instruction::Invoke { index, .. } => {
                    calls.extend(code.method_at(index).map(|method| (offset, method)));
                }
                Instruction::InvokeDynamic(index) => {
                    let Ok(site) = code.call_site_at(index) else { continue };
                    for argument in &code.file.bootstraps[usize::from(site.bootstrap)].arguments {
                        if let Constant::MethodHandle(handle) = argument {
                            calls.push((offset, &handle.member));
                        }
                    }
                }
                _ => {}
            }
        }
        calls
    }

    fn calls(&self) -> &Calls {
        self.jdk_use.calls.get_or_init(|| {
            let mut calls = Calls::default();
            for method in self.methods() {
                for (offset, callee) in self.invocations(method) {
                    self.note_call(&mut calls, Place::at(method, offset), callee);
                }
            }
            calls.reflective.dedup_by_key(|it| it.method);
            calls
        })
    }

    fn note_call(&self, calls: &mut Calls, place: Place, callee: &MemberRef) {
        let p = self.p;
        calls.reflective.extend(is_reflective(callee).then_some(place));
        let of_jdk = || {
            let named = p.find_class(&callee.class).ok()?;
            let resolved = p.resolve_method(named, &callee.name, &callee.descriptor).ok()?;
            (!self.is_own(p.method(resolved).class)).then_some(resolved)
        };
        calls.thread_starts.extend(starts_thread(p, &callee.name, of_jdk).then_some(place));
        match (&*callee.class, &*callee.name) {
            ("java/lang/reflect/Proxy", _) => calls.makes_proxies = true,
            ("java/lang/reflect/Constructor", "newInstance") => {
                calls.constructs_by_reflection = true
            }
            ("java/lang/System", "clearProperty" | "getProperties" | "setProperties") => {
                calls.removes_properties = true;
            }
            (class, "clone") if !class.starts_with('[') => {
                calls.clones.extend(of_jdk().map(|it| (place, p.method(it).class)));
            }
            (_, name) if name.starts_with("set") => {
                for instruction in of_jdk().into_iter().flat_map(|it| instructions(p.body(it))) {
                    if let Op::PutStatic(field, _) = instruction.op {
                        calls.changed_fields.insert(field);
                    }
                }
            }
            _ => {}
        }
    }

    pub fn thread_starts(&self) -> &[Place] {
        &self.calls().thread_starts
    }

    pub fn makes_proxies(&self) -> bool {
        self.calls().makes_proxies
    }

    /// If there is any, neither `private` nor `final` protects an instance field.
    pub fn reflective_calls(&self) -> &[Place] {
        &self.calls().reflective
    }

    pub fn has_reflection(&self) -> bool {
        !self.reflective_calls().is_empty()
    }

    /// Reflection can pass null as the outer instance of an inner class.
    pub fn may_lack_outer_instances(&self) -> bool {
        self.has_reflection() || self.calls().constructs_by_reflection
    }

    /// The static fields of the JDK, such as `System.out`, whose setters the class path calls.
    pub fn changed_jdk_fields(&self) -> BTreeSet<FieldId> {
        self.calls().changed_fields.clone()
    }

    /// The model takes some system properties to be always set.
    pub fn removes_properties(&self) -> bool {
        self.calls().removes_properties
    }

    /// Where a shallow copy of an instance of the class may be made. `Object.clone` is protected, so
    /// it copies only instances of the class that calls it.
    pub fn clone_sites(&self, class: ClassId) -> impl Iterator<Item = Place> {
        let copies = move |&&(place, declaring): &&(Place, ClassId)| {
            let caller = self.p.method(place.method).class;
            self.p.is_subtype(caller, declaring)
                && self.subtypes(caller).any(|heir| self.p.is_subtype(heir, class))
        };
        self.calls().clones.iter().filter(copies).map(|it| it.0)
    }
}

/// Whether the method gives access to fields or private methods that the code does not name. Nestmates
/// need no `setAccessible` for that.
pub fn is_reflective(method: &MemberRef) -> bool {
    let name = &*method.name;
    match &*method.class {
        "java/lang/reflect/Field" if name == "get" || name.starts_with("set") => true,
        "java/lang/reflect/Method" if name == "invoke" => true,
        "java/lang/invoke/MethodHandles$Lookup" => {
            name.starts_with("find") || name.starts_with("unreflect") || name == "bind"
        }
        "sun/misc/Unsafe" | "jdk/internal/misc/Unsafe" | "sun/reflect/ReflectionFactory" => true,
        "java/lang/invoke/ConstantBootstraps" => true,
        class if class.starts_with("java/lang/reflect/") => name.ends_with("etAccessible"),
        class => class.starts_with("java/util/concurrent/atomic/") && name == "newUpdater",
    }
}
