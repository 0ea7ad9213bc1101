//! Gives each method its body, once its class has passed what a JVM checks when it links one.

use std::sync::{Arc, OnceLock};

use super::{Program, bytecode, library, lowering};
use crate::ground::classes::descriptor;
use crate::ground::ir::{
    Body, Builder, Callee, Check, ClassId, Exit, Instruction, MethodId, Op, Unknown, Usage,
    UsageKind,
};
use crate::ground::verdicts::Place;
use crate::linking::tables::Bridge;
use crate::linking::{BodySource, Linked, Origin, SyntheticClass, open, refused, remembered};

/// What is worked out for a method on first use.
#[derive(Default)]
pub(super) struct MethodMemo {
    /// Set once its code has been verified: whether lowering needs nothing that this found out.
    pub is_plainly_typed: OnceLock<bool>,
    plain: OnceLock<Body>,
}

/// What is worked out for a class on first use.
#[derive(Default)]
pub(super) struct ClassMemo {
    initializer: OnceLock<Option<MethodId>>,
    fault: OnceLock<Option<Arc<str>>>,
    pub is_trusted: OnceLock<bool>,
    pub reports_itself: OnceLock<bool>,
}

impl Program {
    /// What the engines run. Whatever cannot be lowered, and whatever is unmodelled, native or
    /// abstract, is `Op::Open`.
    pub fn body(&self, id: MethodId) -> &Body {
        let plain = self.plain_body(id);
        self.rewritten_body(id, plain).unwrap_or(plain)
    }

    /// The body before any `Rewrite`.
    pub fn plain_body(&self, id: MethodId) -> &Body {
        self.method_memo(id).plain.get().unwrap_or_else(|| {
            let unknown = |reason| self.unknown_body(id, reason);
            self.give_body(id, self.build_body(id).unwrap_or_else(unknown))
        })
    }

    /// See `Linker::declare_synthetic_method`.
    pub fn add_method(
        &self,
        class: ClassId,
        name: &str,
        descriptor: &str,
        is_static: bool,
        body: Body,
    ) -> MethodId {
        let id = self.declare_synthetic_method(class, name, descriptor, is_static);
        self.give_body(id, body);
        id
    }

    /// See `Linker::declare_namesake`.
    pub fn add_namesake(&self, of: MethodId, body: Body) -> MethodId {
        let id = self.declare_namesake(of);
        self.give_body(id, body);
        id
    }

    /// A body that hands the method's parameters to unknown code, and returns what that gives.
    pub(super) fn unknown_body(&self, id: MethodId, reason: Arc<str>) -> Body {
        let method = self.method(id);
        let usage = self.usage_of(id);
        let (mut out, args) = Builder::new(&method.parameters);
        let result = out.use_unknown(reason, usage, args, method.returns);
        out.end(Exit::Return(result));
        out.finish()
    }

    /// A call of the method, as a use of unknown code.
    pub fn usage_of(&self, id: MethodId) -> Usage {
        let method = self.method(id);
        let class = &*self.class(method.class).name;
        // A constructor of `String` returns the string.
        let result =
            descriptor::result(&method.descriptor).or(method.returns.map(|_| "Ljava/lang/String;"));
        Usage::of_member(UsageKind::Call, [class, &method.name, &method.descriptor], result)
    }

    /// What a method is, if all its code is unknown.
    pub fn as_unknown(&self, id: MethodId) -> Option<&Unknown> {
        let [block] = &self.plain_body(id).blocks[..] else { return None };
        let [Instruction { op: Op::Open(unknown), .. }] = &block.instructions[..] else {
            return None;
        };
        let (method, usage) = (self.method(id), unknown.usage.as_ref()?);
        let is_itself = usage.class == self.class(method.class).name
            && (&usage.name, &usage.descriptor) == (&method.name, &method.descriptor);
        is_itself.then_some(&**unknown)
    }

    /// Stands in a handler for a class that cannot be linked. No known class is a subtype of it.
    pub(super) fn placeholder(&self, name: &str) -> ClassId {
        let (name, interfaces, fields) = (name.into(), Vec::new(), Vec::new());
        self.add_class(SyntheticClass { name, interfaces, fields, shares_identity: false })
    }

    fn give_body(&self, id: MethodId, mut body: Body) -> &Body {
        body.shrink_to_fit();
        self.method_memo(id).plain.get_or_init(|| body)
    }

    /// The source line of a place in program code.
    pub fn line(&self, place: Place) -> Option<u32> {
        let (_, info) = self.bytecode(place.method)?;
        info.code
            .as_ref()?
            .line_at(place.provenance.offset)
            .filter(|_| self.method(place.method).origin == Origin::Program)
    }

    /// `<clinit>`. A class that cannot be relied on has one that leaves the world open.
    pub fn initializer(&self, class: ClassId) -> Option<MethodId> {
        *remembered(&self.class_memo(class).initializer, || {
            self.own_method(class, "<clinit>", "()V").or_else(|| {
                let fault = self.fault(class)?;
                let id = self.declare_synthetic_method(class, "<clinit>", "()V", true);
                self.give_body(id, self.unknown_body(id, fault));
                Some(id)
            })
        })
    }

    fn build_body(&self, id: MethodId) -> Linked<Body> {
        let method = self.method(id);
        if method.origin == Origin::Synthetic {
            return Ok(lowering::entry_body(self));
        }
        if self.is_trusted_method(id) {
            return open(format!("method {} is trusted, and not analysed", self.describe(id)));
        }
        if let Some(fault) = self.fault(method.class) {
            return Err(fault);
        }
        self.check_no_provider_runs(id)?;
        if let Some(body) = library::body(self, id).or_else(|| lowering::callback_body(self, id)) {
            return Ok(body);
        }
        let cause = match (&method.source, method.origin) {
            _ if self.bytecode(id).is_some() => return Ok(lowering::lower(self, id)),
            (&BodySource::Bridge(bridge), _) => return self.bridge_body(id, bridge),
            (_, Origin::Program) if self.is_abstract(id) => "is abstract",
            (_, Origin::Program) => "is native",
            _ => "is not modelled",
        };
        open(format!("method {} {cause}", self.describe(id)))
    }

    /// Casts the arguments and calls on, as the JDK's compiled bridge does.
    fn bridge_body(&self, id: MethodId, bridge: Bridge) -> Linked<Body> {
        let method = self.method(id);
        let (mut builder, args) = Builder::new(&method.parameters);
        let callee = match bridge {
            Bridge::Super => {
                let superclass = self.class(method.class).superclass.unwrap_or(method.class);
                let overridden = self.resolve_method_seeing(
                    superclass,
                    &method.name,
                    &method.descriptor,
                    false,
                )?;
                Callee::Direct(self.select_special(superclass, overridden)?)
            }
            Bridge::To(target) => {
                let types =
                    descriptor::parameters(&method.descriptor).zip(descriptor::parameters(target));
                for ((given, needed), &arg) in types.zip(&args[1..]) {
                    if let Some(needed) = descriptor::class_name(needed).filter(|_| needed != given)
                    {
                        builder.effect(Op::Check(Check::Cast(arg, self.find_class(needed)?)));
                    }
                }
                Callee::Virtual(self.resolve_method_seeing(
                    method.class,
                    &method.name,
                    target,
                    false,
                )?)
            }
        };
        let call = Op::Call { callee, args };
        let result = match method.returns {
            Some(kind) => Some(builder.value(kind, call)),
            None => {
                builder.effect(call);
                None
            }
        };
        builder.end(Exit::Return(result));
        Ok(builder.finish())
    }

    /// Why a loaded program class cannot be relied on. A JVM verifies all of a class, and its
    /// supertypes, before it runs any of it (JVMS 5.4).
    pub fn fault(&self, id: ClassId) -> Option<Arc<str>> {
        let class = self.class(id);
        let find = || {
            let inherited = class.supertypes().find_map(|supertype| self.fault(supertype));
            inherited.or_else(|| self.check_class(id).err())
        };
        (class.origin == Origin::Program && !self.is_trusted_class(id))
            .then(|| remembered(&self.class_memo(id).fault, find).clone())?
    }

    fn check_class(&self, id: ClassId) -> Linked<()> {
        let class = self.class(id);
        if let Some(cause) = self.hidden_call(id) {
            return refused(&class.name, &cause);
        }
        for method in self.declared_methods(id) {
            if let Some(overridden) = self.overridden_final(method) {
                return refused(
                    &class.name,
                    &format!("it overrides the final method {}", self.describe(overridden)),
                );
            }
            if self.bytecode(method).is_some()
                && let Err(cause) = bytecode::verify(self, method)
            {
                return refused(
                    &class.name,
                    &format!("{} does not verify: {cause}", self.describe(method)),
                );
            }
        }
        Ok(())
    }
}
