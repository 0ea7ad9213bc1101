//! The library's subclasses of JDK classes, whose overrides the JDK's code may call.
//!
//! Many models do not make those calls, and give up in their constructors instead. That ends no
//! proof about a library: the object lives on, so its methods have to give up too, and so have those
//! that take it as an argument.

use itertools::Itertools;

use crate::engines::interpreter::Interpreter;
use crate::engines::interpreter::calls::{Entries, targets_at};
use crate::engines::state::Obj;
use crate::ground::classes::descriptor;
use crate::ground::ir::{Callee, ClassId, MethodId, Op};
use crate::linking::{OBJECT, Origin};
use crate::program::Program;

/// Each method of these models checks for itself that it holds for the receiver.
const CAREFUL: [&str; 2] = ["java/text/MessageFormat", "java/util/TimeZone"];

impl Interpreter<'_> {
    /// Whether the JDK's method may call an override in the object that its model does not call.
    pub fn may_miss_override(&mut self, method: MethodId, object: Obj) -> bool {
        let (program, class) = (self.program, self.names.class(object));
        if !self.has_clients()
            || program.class(class).origin != Origin::Program
            || !self.is_lost_receiver(method, object)
                && !self.is_plain_data(program.method(method).class)
        {
            return false;
        }
        self.refusing_superclass(class).is_some() && self.may_call_override(method, object)
    }

    /// The same for the other arguments, as `BigDecimal.compareTo` asks its argument for its sign.
    pub fn may_miss_override_in_arguments(&mut self, named: MethodId, entries: &Entries) -> bool {
        if !self.has_clients() {
            return false;
        }
        let (program, method) = (self.program, self.program.method(named));
        // They come last, after any receiver.
        let first = method.parameters.len() - descriptor::parameters(&method.descriptor).count();
        for (field, at) in descriptor::parameters(&method.descriptor).zip(first..) {
            let expected: Vec<_> = match descriptor::class_name(field) {
                // `equals` and the bridge of `compareTo` expect the receiver's class.
                Some(OBJECT)
                    if matches!(&*method.name, "equals" | "compareTo") && (first, at) == (1, 1) =>
                {
                    targets_at(entries, 0).iter().map(|&it| self.names.class(it)).dedup().collect()
                }
                Some(OBJECT) | None => continue,
                Some(name) => program.find_class(name).into_iter().collect(),
            };
            for class in expected {
                let Some(refusing) = self.refusing_superclass(class) else { continue };
                for &object in targets_at(entries, at).iter() {
                    if self.instance_test(object, refusing).may_hold()
                        && self.may_call_override(named, self.refined(object, refusing))
                    {
                        return true;
                    }
                }
            }
        }
        false
    }

    /// The class itself counts too.
    fn refusing_superclass(&mut self, class: ClassId) -> Option<ClassId> {
        let (program, known) = (self.program, &mut self.clients.as_mut()?.refusing);
        std::iter::successors(Some(class), |&it| program.class(it).superclass).find(|&it| {
            program.class(it).origin == Origin::Library
                && *known.entry(it).or_insert_with(|| refuses_subclasses(program, it))
        })
    }

    /// Whether the JDK's code of the method may call one that the library overrides in the object.
    pub(super) fn may_call_override(&mut self, method: MethodId, object: Obj) -> bool {
        let (program, called) = (self.program, self.program.method(method));
        let mut objects = vec![object];
        if self.names.is_pool(object) {
            objects.extend(self.members_of(self.names.class(object)));
        }
        objects.into_iter().any(|object| {
            let lineage = program.lineage(self.names.class(object));
            let is_override = |id: MethodId| {
                let own = program.method(id);
                let declares = |&it: &ClassId| {
                    program.is_jdk_class(it)
                        && program.own_method(it, &own.name, &own.descriptor).is_some()
                };
                !own.is_static
                    && &*own.name != "<init>"
                    && (&own.name, &own.descriptor) != (&called.name, &called.descriptor)
                    && !self.is_of_object(id)
                    && lineage.iter().any(declares)
            };
            let own = lineage.iter().filter(|&&it| program.class(it).origin == Origin::Program);
            own.flat_map(|&it| program.declared_methods(it)).any(is_override)
        })
    }
}

/// Whether a constructor of the model checks the class of its object.
fn refuses_subclasses(program: &Program, class: ClassId) -> bool {
    let is_check = |id: MethodId| {
        let method = program.method(id);
        matches!(&*method.name, "ifSubclass" | "ifOverriding")
            && &*program.class(method.class).name == "jprecheck/Fail"
    };
    let has_check = |constructor: MethodId| {
        let blocks = &program.body(constructor).blocks;
        blocks.iter().flat_map(|it| &it.instructions).any(|it| match &it.op {
            Op::Call { callee: Callee::Direct(id), args } => {
                is_check(*id) && args[0] == blocks[0].params[0]
            }
            _ => false,
        })
    };
    let methods = program.declared_methods(class).into_iter();
    !CAREFUL.contains(&&*program.class(class).name)
        && methods.filter(|&it| &*program.method(it).name == "<init>").any(has_check)
}
