//! Writes the methods of the caller's objects (`roles`), by the documented contracts of their types.
//!
//! Any of them may run a client's code, which needs the class invariants, and may throw. A query
//! changes nothing. Any other method may call the library again, so afterwards all mutable state has
//! any value that the invariants allow. Each change starts an *epoch*, in which all sizes are forgotten,
//! since two containers may be views of one. A run that uses a value of the client's confirms no failure.

use super::audit::any_boolean;
use super::copying::Treatment;
use super::generics::JavaType;
use super::heap::{InitialHeap, Population};
use super::roles::{Identity, Maker, Role, Rule};
use super::shapes::Shapes;
use super::world::World;
use super::writer::{HarnessWriter, Pick};
use crate::ground::classes::descriptor;
use crate::ground::ir::{
    BinaryOp, Body, Builder, Callee, ClassId, Comparison, Const, Edge, Exit, Handler, Intrinsic,
    Kind, MethodId, Nesting, Op, Primitive, Var,
};
use crate::linking::OBJECT;

const BROKEN: &str = "a class invariant may not hold when the caller's code runs";
const STALE: &str =
    "a collection may have changed under this iterator: ConcurrentModificationException";
const UNSTEADY: &str = "a container may change while it looks for this object";
const POLLUTES: &str = "this may store an object that the container's type arguments exclude";
const CAUGHT: &str = "this may catch an exception of the caller's code, whose class is not known";

impl World<'_> {
    /// Stands for whatever a client's code throws. It is no `RuntimeException`, so it fails no proof.
    pub fn client_exception(&self) -> ClassId {
        let throwable = self.p.jdk_class("java/lang/Throwable");
        *self.memos.client_exception.get_or_init(|| self.p.add_subclass(throwable, &[]))
    }

    /// The method that does all that a client can.
    pub fn client_action(&self) -> MethodId {
        let object = self.p.jdk_class(OBJECT);
        let reason = "the JDK runs code of the caller's";
        let declare =
            || self.p.add_method(object, "<client>", "()V", true, Body::open(&[], reason.into()));
        *self.memos.client_action.get_or_init(declare)
    }

    /// The types of the objects that the method takes out of the role's object, the result's last.
    pub fn types_given(&self, role: &Role, method: &str, rule: Rule) -> Vec<JavaType> {
        let object = JavaType::raw(self.p.jdk_class(OBJECT));
        let [first, last] = [role.declared.arguments.first(), role.declared.arguments.last()]
            .map(|it| it.unwrap_or(&object).clone());
        let searches = matches!(
            rule,
            Rule::Contains | Rule::IndexOf | Rule::Lookup | Rule::Remove | Rule::Put
        ) || rule == Rule::Add && !self.is_list(role);
        let result = match descriptor::result(method).and_then(|it| self.class_of(it)) {
            _ if matches!(rule, Rule::Walk | Rule::Query | Rule::Text) => None,
            Some(class) if class == object.class => Some(last),
            class => class.map(JavaType::raw),
        };
        searches.then_some(first).into_iter().chain(result).collect()
    }

    /// The iterator of a mere `Iterable` may compute its elements.
    pub fn walk_of(&self, role: &Role) -> Role {
        let class = self.p.jdk_class("java/util/Iterator");
        let identity = if self.acts(role, Rule::Walk) { Identity::Given } else { Identity::Walk };
        Role { declared: JavaType { class, ..role.declared.clone() }, maker: role.maker, identity }
    }

    /// Whether the method may do all that a client can.
    pub fn acts(&self, role: &Role, rule: Rule) -> bool {
        use Rule::*;
        role.maker == Maker::Client
            && match rule {
                Walk => &*self.p.class(role.declared.class).name == "java/lang/Iterable",
                Next => role.identity != Identity::Walk,
                Add | Insert | Set | RemoveAt | Remove | Put | Clear | Call => true,
                Query | Compare | Size | IsEmpty | CharAt | Text | Get | Contains | IndexOf
                | Lookup | HasNext => false,
            }
    }

    fn is_list(&self, role: &Role) -> bool {
        &*self.p.class(role.declared.class).name == "java/util/List"
    }
}

/// Goes before the handlers of a block, since any of them might catch what a client throws.
pub fn doubting_handler(out: &mut Builder, thrown: ClassId) -> Handler {
    let (current, target) = (out.current(), out.block(&[Kind::Ref]).0);
    out.move_to(target);
    out.open(CAUGHT.into(), None);
    out.move_to(current);
    Handler { catches: Some(thrown), edge: Edge { target, args: Vec::new() } }
}

/// One method of one role.
pub struct ClientMethod<'c, 'a> {
    pub out: HarnessWriter<'a>,
    pub shapes: &'c Shapes<'a>,
    pub population: &'c Population,
    pub role: &'c Role,
    pub args: Vec<Var>,
}

/// The body of `World::client_action`.
pub fn action<'a>(
    mut out: HarnessWriter<'a>,
    shapes: &Shapes<'a>,
    population: &Population,
) -> Body {
    out.audit_change();
    out.audit_no_escape();
    InitialHeap::resume(&mut out, shapes, population).refill();
    begin_epoch(&mut out);
    let owners = out.older_owners();
    out.class_invariants(&owners, Treatment::Assume);
    maybe_throw(&mut out);
    out.end(Exit::Return(None));
    out.code.finish()
}

fn begin_epoch(out: &mut HarnessWriter) {
    let (before, one) = (epoch(out), out.constant(Const::Long(1)));
    let (ghost, next) = (
        out.world.ghost("epoch", Kind::Long),
        out.value(Kind::Long, Op::Binary(BinaryOp::Add, before, one)),
    );
    out.effect(Op::PutStatic(ghost, next));
}

fn epoch(out: &mut HarnessWriter) -> Var {
    let ghost = out.world.ghost("epoch", Kind::Long);
    out.value(Kind::Long, Op::GetStatic(ghost))
}

/// Gives an instance of a sized role's class its size in this epoch.
pub fn set_size(out: &mut HarnessWriter, object: Var, class: ClassId, size: Var) {
    let now = epoch(out);
    for (&field, value) in out.world.p.instance_fields(class).iter().zip([size, now]) {
        out.effect(Op::PutField { object, field, value });
    }
}

pub fn any_size(out: &mut HarnessWriter, name: String) -> Var {
    let (size, zero) = (out.any_value(name, Primitive::Int), out.int(0));
    out.restrict(size, Comparison::Ge, zero);
    size
}

fn maybe<'a>(out: &mut HarnessWriter<'a>, write: impl FnOnce(&mut HarnessWriter<'a>)) {
    let (coin, zero) = (any_boolean(out), out.int(0));
    out.when(coin, Comparison::Ne, zero, write);
}

/// This is an input, as a client can do either.
fn maybe_throw(out: &mut HarnessWriter) {
    let (throws, zero) = (out.input(Primitive::Boolean), out.int(0));
    out.when(throws, Comparison::Ne, zero, |out| throw(out, out.world.client_exception()));
}

/// What follows is dead code.
fn throw(out: &mut HarnessWriter, class: ClassId) {
    let p = out.world.p;
    out.effect(Op::Initialize(class));
    let thrown = out.value(Kind::Ref, Op::New(class));
    let built = if class == out.world.client_exception() {
        p.jdk_class("java/lang/Throwable")
    } else {
        class
    };
    match p.resolve_method(built, "<init>", "()V") {
        Ok(constructor) => _ = out.call(constructor, &[thrown], None),
        Err(reason) => _ = out.open(reason, None),
    }
    out.end(Exit::Throw(thrown));
    let dead = out.block(&[]).0;
    out.enter(dead);
}

fn throw_named(out: &mut HarnessWriter, name: &str) {
    throw(out, out.world.p.jdk_class(name));
}

impl ClientMethod<'_, '_> {
    pub fn write(mut self, method: &str, rule: Rule) -> Body {
        let (world, args) = (self.out.world, self.args.clone());
        if self.role.maker == Maker::Client {
            self.enter_client();
        }
        let mut types = world.types_given(self.role, method, rule);
        let is_list = world.is_list(self.role);
        let returns_object = descriptor::result(method)
            .is_some_and(|it| descriptor::primitive(it).is_none())
            && !matches!(rule, Rule::Walk | Rule::Query | Rule::Text);
        let given = if returns_object { types.pop() } else { None };
        if let Some(key) = types.first() {
            let before = epoch(&mut self.out);
            self.search(args[1], key);
            let after = epoch(&mut self.out);
            self.out.open_if(before, Comparison::Ne, after, UNSTEADY);
        }
        self.keep_type_arguments(rule);
        let mut result = None;
        match rule {
            Rule::Query | Rule::Lookup => {}
            Rule::Compare => args[1..].iter().for_each(|&it| self.maybe_refuse_null(it)),
            Rule::Size => result = Some(self.size()),
            Rule::IsEmpty => result = Some(self.size_is(Comparison::Eq)),
            Rule::HasNext => {
                self.refuse_stale();
                result = Some(self.size_is(Comparison::Ne));
            }
            Rule::Text => {
                let text = Op::Intrinsic(Intrinsic::AnyString, vec![self.size()]);
                result = Some(self.out.value(Kind::Ref, text));
            }
            Rule::Get | Rule::CharAt => _ = self.index(Comparison::Ge),
            Rule::Contains => {
                let (has_any, coin) = (self.size_is(Comparison::Ne), any_boolean(&mut self.out));
                result = Some(self.out.value(Kind::Int, Op::Binary(BinaryOp::And, has_any, coin)));
            }
            Rule::IndexOf => {
                let (size, least) = (self.size(), self.out.int(-1));
                let index = self.out.any_unnamed(Primitive::Int);
                self.out.restrict(index, Comparison::Ge, least);
                self.out.restrict(index, Comparison::Lt, size);
                result = Some(index);
            }
            Rule::Walk => result = Some(self.walk()),
            Rule::Next => self.next(),
            Rule::Add if is_list => {
                let size = self.size();
                self.change(rule, Some((size, 1)));
                result = Some(self.out.int(1));
            }
            Rule::Insert | Rule::Set | Rule::RemoveAt => {
                let size =
                    self.index(if rule == Rule::Insert { Comparison::Gt } else { Comparison::Ge });
                self.change(
                    rule,
                    Some((
                        size,
                        i32::from(rule == Rule::Insert) - i32::from(rule == Rule::RemoveAt),
                    )),
                );
            }
            Rule::Add | Rule::Put => {
                args.get(2).into_iter().for_each(|&it| self.maybe_refuse_null(it));
                let (size, most) = (any_size(&mut self.out, String::new()), self.out.int(i32::MAX));
                self.out.restrict(size, Comparison::Lt, most);
                self.change(rule, Some((size, 1)));
            }
            Rule::Clear => {
                let zero = self.out.int(0);
                self.change(rule, Some((zero, 0)));
            }
            Rule::Remove | Rule::Call => self.change(rule, None),
        }
        if let Some(&fallback) = args.get(2).filter(|_| rule == Rule::Lookup) {
            maybe(&mut self.out, |out| {
                out.end(Exit::Return(Some(fallback)));
                let dead = out.block(&[]).0;
                out.enter(dead);
            });
        }
        let result =
            result.or_else(|| Some(self.any_result(descriptor::result(method)?, given, rule)));
        self.out.end(Exit::Return(result));
        self.out.code.finish()
    }

    fn any_result(&mut self, declared: &str, given: Option<JavaType>, rule: Rule) -> Var {
        match (descriptor::primitive(declared), given) {
            (Some(primitive), _) => self.out.any_unnamed(primitive),
            (_, Some(given)) => self.any_object(&given),
            _ if rule == Rule::Query => self.out.choose("", &[Pick::Null, Pick::Text]),
            _ => self
                .out
                .value(Kind::Ref, Op::Open("the result's class is not on the class path".into())),
        }
    }

    fn any_object(&mut self, declared: &JavaType) -> Var {
        if !self.out.world.is_value(declared.class) {
            self.out.audit_no_escape();
        }
        InitialHeap::resume(&mut self.out, self.shapes, self.population).any_given(declared)
    }

    fn enter_client(&mut self) {
        let (world, target) = (self.out.world, self.out.target);
        // Even a query could call an object whose invariant is not established yet.
        if world.is_constructor(target)
            && !world.invariants_of(world.p.method(target).class).is_empty()
        {
            self.hand_over_arguments();
            self.out.audit_no_escape();
        }
        let owners = self.out.older_owners();
        self.out.restore(owners, Treatment::Require(BROKEN));
        maybe_throw(&mut self.out);
    }

    fn hand_over_arguments(&mut self) {
        for &value in &self.args[1..] {
            if self.out.kind(value) == Kind::Ref {
                self.out.audit_hand_over(value);
            }
        }
    }

    /// A raw type lets code store anything. The stored values are the last arguments.
    fn keep_type_arguments(&mut self, rule: Rule) {
        if !matches!(rule, Rule::Add | Rule::Insert | Rule::Set | Rule::Put) {
            return;
        }
        for (&value, declared) in
            self.args[1..].iter().rev().zip(self.role.declared.arguments.iter().rev())
        {
            self.out.when_not_null(value, |out| {
                let fits = out.value(Kind::Int, Op::InstanceOf(value, declared.class));
                let zero = out.int(0);
                out.open_if(fits, Comparison::Eq, zero, POLLUTES);
            });
        }
    }

    fn class(&self) -> ClassId {
        self.out.world.role_class(self.role)
    }

    /// Writes code that runs if a container may have changed since the size was noted.
    fn when_stale(&mut self, write: impl FnOnce(&mut HarnessWriter)) {
        let read = Op::GetField(self.args[0], self.out.world.p.instance_fields(self.class())[1]);
        let (then, now) = (self.out.value(Kind::Long, read), epoch(&mut self.out));
        self.out.when(then, Comparison::Ne, now, |out| write(out));
    }

    /// For an iterator, how many elements are left.
    fn size(&mut self) -> Var {
        let (this, class) = (self.args[0], self.class());
        self.when_stale(|out| {
            let size = any_size(out, String::new());
            set_size(out, this, class, size);
        });
        let read = Op::GetField(this, self.out.world.p.instance_fields(class)[0]);
        self.out.value(Kind::Int, read)
    }

    fn size_is(&mut self, test: Comparison) -> Var {
        let (size, zero) = (self.size(), self.out.int(0));
        let (holds, fails) = self.out.branch(size, test, zero);
        self.out.join(&[(holds, 1), (fails, 0)])
    }

    /// Checks the first argument, which is outside if it compares so with the size. Returns the size.
    fn index(&mut self, beyond: Comparison) -> Var {
        let (index, size, zero) = (self.args[1], self.size(), self.out.int(0));
        for (test, bound) in [(Comparison::Lt, zero), (beyond, size)] {
            self.out.when(index, test, bound, |out| {
                throw_named(out, "java/lang/IndexOutOfBoundsException")
            });
        }
        size
    }

    fn maybe_refuse_null(&mut self, value: Var) {
        if self.role.maker == Maker::Client && !self.out.world.is_list(self.role) {
            let null = self.out.constant(Const::Null);
            self.out.when(value, Comparison::Eq, null, |out| {
                maybe(out, |out| throw_named(out, "java/lang/NullPointerException"));
            });
        }
    }

    fn refuse_stale(&mut self) {
        self.when_stale(|out| _ = out.open(STALE.into(), None));
    }

    /// The size afterwards is the sum, or else is not known. The greatest `int` stands for any more.
    fn change(&mut self, rule: Rule, size: Option<(Var, i32)>) {
        let (world, this, class) = (self.out.world, self.args[0], self.class());
        self.hand_over_arguments();
        if world.acts(self.role, rule) {
            self.out.call(world.client_action(), &[], None);
        } else {
            self.out.audit_change();
            begin_epoch(&mut self.out);
        }
        if let Some((size, more)) = size {
            let (more, most) = (self.out.int(more), self.out.int(i32::MAX - more.abs()));
            let done = self.out.block(&[]).0;
            self.out.jump_if(size, Comparison::Gt, most, done);
            let sum = self.out.value(Kind::Int, Op::Binary(BinaryOp::Add, size, more));
            set_size(&mut self.out, this, class, sum);
            self.out.go_on_in(done);
        }
    }

    fn walk(&mut self) -> Var {
        let world = self.out.world;
        let size = if world.acts(self.role, Rule::Walk) {
            self.change(Rule::Walk, None);
            any_size(&mut self.out, String::new())
        } else {
            self.size()
        };
        let class = self.shapes.class_of(world.walk_of(self.role));
        let walk = self.out.value(Kind::Ref, Op::New(class));
        set_size(&mut self.out, walk, class, size);
        walk
    }

    fn next(&mut self) {
        self.refuse_stale();
        let (this, class, left, zero) = (self.args[0], self.class(), self.size(), self.out.int(0));
        self.out.when(left, Comparison::Eq, zero, |out| {
            throw_named(out, "java/util/NoSuchElementException")
        });
        if self.role.identity != Identity::Walk {
            self.change(Rule::Next, None);
        }
        let one = self.out.int(1);
        let fewer = self.out.value(Kind::Int, Op::Binary(BinaryOp::Sub, left, one));
        set_size(&mut self.out, this, class, fewer);
        if self.role.maker == Maker::Client {
            // `Collection.size` gives this for any more, and an iterator may never end.
            let most = self.out.int(i32::MAX);
            self.out.when(left, Comparison::Eq, most, |out| {
                maybe(out, |out| set_size(out, this, class, most))
            });
        }
    }

    /// Makes the calls with which a container looks for the value.
    fn search(&mut self, wanted: Var, key: &JavaType) {
        let (world, p, done) = (self.out.world, self.out.world.p, self.out.block(&[]).0);
        self.maybe_refuse_null(wanted);
        let (head, null) = (self.out.block(&[]).0, self.out.constant(Const::Null));
        self.out.jump_if(wanted, Comparison::Eq, null, done);
        for name in ["String", "Integer", "Long", "Character", "Boolean", "Double"] {
            let test = Op::InstanceOf(wanted, p.jdk_class(&format!("java/lang/{name}")));
            let is_value = self.out.unguarded(test);
            self.out.jump_if_int(is_value, Comparison::Ne, 0, done);
        }
        if !world.is_list(self.role) {
            let is_ordered =
                self.out.unguarded(Op::InstanceOf(wanted, p.jdk_class("java/lang/Comparable")));
            let is_enum = self.out.unguarded(Op::InstanceOf(wanted, p.jdk_class("java/lang/Enum")));
            self.out.open_if(
                is_ordered,
                Comparison::Ne,
                is_enum,
                "a set or a map may call compareTo of this key",
            );
        }
        self.out.go_on_in(head);
        let (coin, element) = (any_boolean(&mut self.out), self.any_object(key));
        self.out.guard_true(coin, done);
        for (name, method, args) in [
            ("hashCode", "()I", vec![wanted]),
            ("equals", "(Ljava/lang/Object;)Z", vec![wanted, element]),
        ] {
            let callee = p.resolve_method(p.jdk_class(OBJECT), name, method).map(Callee::Virtual);
            let call = callee
                .map_or_else(|reason| Op::Open(reason.into()), |callee| Op::Call { callee, args });
            maybe(&mut self.out, |out| _ = out.value(Kind::Int, call));
        }
        self.out.jump(head, &[]);
        self.out.enter(done);
    }
}
