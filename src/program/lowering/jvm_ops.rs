//! The JVM's operations that need linking, such as `new` and the invoke instructions (JVMS 6.5), on
//! top of the IR's `Builder`. Bytecode and the bootstrap methods both use them.

use super::Reason;
use crate::ground::classes::{MemberRef, descriptor};
use crate::ground::ir::{
    Body, Builder, Callee, Check, ClassId, Exit, Intrinsic, Kind, Op, Var, extends_builder,
};
use crate::linking::{Invoke, Origin};
use crate::program::Program;

pub const STRING: &str = "java/lang/String";

pub struct JvmOps<'p> {
    pub p: &'p Program,
    /// The class with whose access rights names are linked.
    pub from: ClassId,
    /// A class whose initialization has begun wherever this code runs.
    pub initialized: Option<ClassId>,
    pub code: Builder,
}

extends_builder!(JvmOps<'_>);

impl<'p> JvmOps<'p> {
    pub fn new(p: &'p Program, from: ClassId, parameters: &[Kind]) -> (Self, Vec<Var>) {
        let (code, params) = Builder::new(parameters);
        (Self { p, from, initialized: None, code }, params)
    }

    pub fn finish(mut self, result: Option<Var>) -> Body {
        self.end(Exit::Return(result));
        self.code.finish()
    }

    pub fn link_class(&self, name: &str) -> Result<ClassId, Reason> {
        self.p.link_class(self.from, name)
    }

    pub fn link_tested_type(&self, name: &str) -> Result<ClassId, Reason> {
        Ok(self.p.tested_type(self.from, self.link_class(name)?))
    }

    pub fn initialize(&mut self, class: ClassId) {
        if self.initialized != Some(class) {
            self.effect(Op::Initialize(class));
        }
    }

    /// What `new` does.
    pub fn allocate(&mut self, class: ClassId) -> Result<Var, Reason> {
        let p = self.p;
        if p.class(class).is_abstract() {
            let name = p.class(class).name.replace('/', ".");
            return Err(format!("{name} is abstract and cannot be instantiated").into());
        }
        self.initialize(class);
        let mut ancestors = std::iter::successors(Some(class), |&class| p.class(class).superclass);
        if ancestors.any(|class| &*p.class(class).name == Check::Assert.thrown()) {
            self.check(Check::Assert);
        }
        Ok(self.value(Kind::Ref, Op::New(class)))
    }

    /// What an invoke instruction does. A constructor of `String` takes no receiver and returns one.
    pub fn invoke(
        &mut self,
        invoke: Invoke,
        method: &MemberRef,
        args: Vec<Var>,
    ) -> Result<Option<Var>, Reason> {
        let p = self.p;
        if gets_class(method) && p.class(self.from).origin == Origin::Program {
            let (Callee::Direct(id) | Callee::Virtual(id)) =
                p.link_method(self.from, method, invoke)?;
            if p.method(id).class == p.jdk_class("java/lang/Object") {
                let signature = "(Ljava/lang/Object;)Ljava/lang/Class;";
                let real_class =
                    p.resolve_method(p.find_class("jprecheck/Model")?, "realClass", signature)?;
                self.check(Check::NotNull(args[0]));
                return Ok(self.call(real_class, &args, Some(Kind::Ref)));
            }
        }
        self.invoke_as_modelled(invoke, method, args)
    }

    /// Like `invoke`, but `getClass` may give a class that only the model has.
    pub fn invoke_as_modelled(
        &mut self,
        invoke: Invoke,
        method: &MemberRef,
        args: Vec<Var>,
    ) -> Result<Option<Var>, Reason> {
        if invoke == Invoke::Virtual && clones_array(method) {
            self.link_class(&method.class)?;
            self.check(Check::NotNull(args[0]));
            return Ok(Some(self.value(Kind::Ref, Op::Intrinsic(Intrinsic::Clone, args))));
        }
        let callee = self.p.link_method(self.from, method, invoke)?;
        let (Callee::Direct(id) | Callee::Virtual(id)) = callee;
        let target = self.p.method(id);
        if !args.iter().map(|&arg| self.kind(arg)).eq(target.parameters.iter().copied()) {
            return Err(format!("{} is called with other types", self.p.describe(id)).into());
        }
        if invoke == Invoke::Static {
            self.initialize(target.class);
        } else if &*method.name != "<init>" {
            self.check(Check::NotNull(args[0]));
        }
        Ok(self.emit(Op::Call { callee, args }, target.returns))
    }

    /// Calls a method of a JDK class that has a result. A receiver must not be null.
    pub fn call_jdk(&mut self, class: &str, name: &str, signature: &str, args: &[Var]) -> Var {
        let (p, class) = (self.p, self.p.jdk_class(class));
        let op = match p.resolve_method(class, name, signature) {
            Ok(method) if p.method(method).is_static => {
                self.initialize(class);
                Op::Call { callee: Callee::Direct(method), args: args.to_vec() }
            }
            Ok(method) => Op::Call { callee: Callee::Virtual(method), args: args.to_vec() },
            Err(reason) => Op::Open(reason.into()),
        };
        self.value(descriptor::result(signature).map_or(Kind::Int, descriptor::kind), op)
    }
}

pub fn gets_class(method: &MemberRef) -> bool {
    (&*method.name, &*method.descriptor) == ("getClass", "()Ljava/lang/Class;")
}

fn clones_array(method: &MemberRef) -> bool {
    method.class.starts_with('[')
        && &*method.name == "clone"
        && &*method.descriptor == "()Ljava/lang/Object;"
}
