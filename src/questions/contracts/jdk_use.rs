//! What the class path does by way of the JDK, and so without an instruction that shows it: calls
//! back, reflection, and changes to the JDK's global state.

use std::cell::OnceCell;
use std::collections::BTreeSet;

use itertools::Itertools;

use super::world::{Reach, World};
use crate::ground::classes::{Constant, MemberRef};
use crate::ground::ir::graph::instructions;
use crate::ground::ir::{ClassId, FieldId, MethodId, Op};
use crate::program::bytecode::{Instruction, MethodCode};

/// What is found out on first use.
#[derive(Default)]
pub struct JdkUse {
    callbacks: OnceCell<Vec<MethodId>>,
    named: OnceCell<Vec<MemberRef>>,
}

impl World<'_> {
    /// The methods that the JDK may call, since they override one of its own.
    pub fn callbacks(&self) -> &[MethodId] {
        self.jdk_use.callbacks.get_or_init(|| self.find_callbacks())
    }

    fn find_callbacks(&self) -> Vec<MethodId> {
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

    /// The `invocations` of the whole class path.
    fn named_methods(&self) -> &[MemberRef] {
        self.jdk_use.named.get_or_init(|| {
            let all = self.methods().flat_map(|method| self.invocations(method)).map(|it| it.1);
            all.unique_by(|it| (&it.class, &it.name, &it.descriptor)).cloned().collect()
        })
    }

    pub fn names_method(&self, class: &str, is_wanted: impl Fn(&str) -> bool) -> bool {
        self.named_methods().iter().any(|it| &*it.class == class && is_wanted(&it.name))
    }

    /// If so, neither `private` nor `final` protects an instance field.
    pub fn has_reflection(&self) -> bool {
        self.named_methods().iter().any(is_reflective)
    }

    /// Reflection can pass null as the outer instance of an inner class.
    pub fn may_lack_outer_instances(&self) -> bool {
        self.has_reflection()
            || self.names_method("java/lang/reflect/Constructor", |it| it == "newInstance")
    }

    /// The static fields of the JDK, such as `System.out`, whose setters the class path calls.
    pub fn changed_jdk_fields(&self) -> BTreeSet<FieldId> {
        let p = self.p;
        let named = self.named_methods().iter().filter(|it| it.name.starts_with("set"));
        let setters = named.filter_map(|it| {
            let class = p.find_class(&it.class).ok().filter(|&it| !self.is_own(it))?;
            p.resolve_method(class, &it.name, &it.descriptor).ok()
        });
        let ops = setters.flat_map(|it| instructions(p.body(it))).map(|it| &it.op);
        ops.filter_map(|op| if let Op::PutStatic(field, _) = *op { Some(field) } else { None })
            .collect()
    }

    /// The model takes some system properties to be always set.
    pub fn removes_properties(&self) -> bool {
        let removes = |it: &str| matches!(it, "clearProperty" | "getProperties" | "setProperties");
        self.names_method("java/lang/System", removes)
    }

    /// What the static initializer of a class may run. The JDK can call back only on objects that
    /// this creates and on enum constants, unless it reads a field that `Start` refuses.
    pub fn initializer_reach(&self, class: ClassId) -> Reach {
        let (p, mut roots) = (self.p, Vec::from_iter(self.p.initializer(class)));
        loop {
            let reach = self.explore(roots.clone(), false);
            if !roots.iter().any(|&it| self.effects(it).is_opaque) {
                return reach;
            }
            let types = reach.read.iter().filter_map(|&it| self.class_of(&p.field(it).descriptor));
            let enums = types.chain(reach.initialized.clone()).filter(|&it| self.is_enum(it));
            let receivers: BTreeSet<_> =
                enums.flat_map(|it| self.subtypes(it)).chain(reach.created.clone()).collect();
            let known = roots.len();
            roots.extend(self.callbacks().iter().filter(|&&callback| {
                !reach.methods.contains(&callback)
                    && receivers.iter().any(|&it| p.is_subtype(it, p.method(callback).class))
            }));
            if roots.len() == known {
                return reach;
            }
        }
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
