//! What a reference of a declared type may be when a method starts.

use std::cell::RefCell;

use itertools::Itertools;

use super::claims::Claim;
use super::generics::JavaType;
use super::paths::{Origin, origins};
use super::reach::Reach;
use super::roles::{Identity, Maker, Role};
use super::world::World;
use crate::ground::classes::{Flags, descriptor};
use crate::ground::ir::graph::instructions;
use crate::ground::ir::{Callee, ClassId, Const, FieldId, MethodId, Op, Primitive};
use crate::linking::{OBJECT, Type};
use crate::questions::method_key;

const COPY_OF: &str = "java/util/Arrays.copyOf([Ljava/lang/Object;I)[Ljava/lang/Object;";
pub const BOOLEAN: &str = "java/lang/Boolean";

#[derive(Clone, PartialEq)]
pub enum Shape {
    /// An instance or an array of exactly this class, in any state.
    Object(ClassId),
    /// The enum constant or the `Boolean` in this static field.
    Constant(FieldId),
    Text,
    Boxed(ClassId, Primitive),
    /// The rest of a sentence about the reference.
    Unsupported(String),
}

pub struct Shapes<'a> {
    pub world: &'a World<'a>,
    pub reach: &'a Reach,
    /// Those of the shapes so far. Each stands for every class that the code cannot tell from another.
    roles: RefCell<Vec<(ClassId, Role)>>,
    /// The program's classes that the code tests for. No role is one of them.
    pub tested: Vec<ClassId>,
    /// Those that initializers have made, which may be objects of their own.
    booleans: Vec<Shape>,
}

impl World<'_> {
    /// Whether all of an instance's state is in fields that the program declares.
    pub fn is_plain(&self, class: ClassId) -> bool {
        let mut lineage = std::iter::successors(Some(class), |&it| self.p.class(it).superclass);
        self.is_own(class)
            && lineage
                .find(|&it| !self.is_own(it))
                .is_some_and(|it| [OBJECT, "java/lang/Record"].contains(&&*self.p.class(it).name))
    }

    /// Whether a field always holds the same value, and nothing in that value can change.
    pub fn is_constant(&self, id: FieldId) -> bool {
        let field = self.p.field(id);
        let is_immutable = |class: ClassId| self.is_enum(class) || self.is_value(class);
        field.is_final
            && (field.primitive.is_some()
                || field.is_static && field.flags.has(Flags::SYNTHETIC) && !self.has_reflection()
                || self.class_of(&field.descriptor).is_some_and(is_immutable))
    }

    /// Whether it is `String` or a box.
    pub fn is_value(&self, class: ClassId) -> bool {
        let name = &*self.p.class(class).name;
        name == "java/lang/String" || descriptor::unboxed(name).is_some()
    }

    /// Whether a private or final field only gets arrays of exactly its declared type.
    fn holds_exact_arrays(&self, id: FieldId) -> bool {
        self.p.field(id).flags.has(Flags::PRIVATE | Flags::FINAL)
            && !self.has_reflection()
            && (self.doubtful_writers(id).is_empty() || self.grants(Claim::ExactArrays(id)))
    }

    /// The methods that give the field anything but null, a new array of its type or a copy of its own.
    pub fn doubtful_writers(&self, id: FieldId) -> Vec<MethodId> {
        let (p, declared) = (self.p, self.class_of(&self.p.field(id).descriptor));
        let is_doubtful = |&method: &MethodId| {
            let body = p.body(method);
            let is_held = |origin: Origin| matches!(origin, Origin::Made(_, &(Op::GetField(_, it) | Op::GetStatic(it))) if it == id);
            let is_exact = |origin: Origin| match origin {
                Origin::Made(_, Op::Const(Const::Null)) => true,
                Origin::Made(_, &Op::NewArray { class, .. }) => Some(class) == declared,
                Origin::Made(_, &Op::Call { callee: Callee::Direct(callee), ref args }) => {
                    method_key(p, callee) == COPY_OF
                        && origins(p, body, args[0]).into_iter().all(is_held)
                }
                _ => false,
            };
            instructions(body).any(|instruction| match instruction.op {
                Op::PutField { field, value, .. } | Op::PutStatic(field, value) if field == id => {
                    !origins(p, body, value).into_iter().all(is_exact)
                }
                _ => false,
            })
        };
        self.memos
            .doubtful_writers
            .get(id, || self.accessors(id).iter().copied().filter(is_doubtful).collect())
    }
}

impl<'a> Shapes<'a> {
    pub fn new(world: &'a World<'a>, reach: &'a Reach) -> Self {
        let p = world.p;
        let is_known = |&class: &ClassId| world.is_own(class) && !p.class(class).is_interface();
        let booleans = reach.read.iter().copied().filter(|&it| {
            let field = p.field(it);
            world.is_own(field.class)
                && world.is_constant(it)
                && descriptor::class_name(&field.descriptor) == Some(BOOLEAN)
                && (field.is_static || world.is_enum(field.class))
        });
        let booleans = booleans.map(|field| match p.field(field).is_static {
            true => Shape::Constant(field),
            false => Shape::Unsupported("may be the Boolean in a field of an enum".into()),
        });
        Self {
            world,
            reach,
            roles: RefCell::default(),
            booleans: booleans.collect(),
            tested: reach.tested.iter().copied().filter(is_known).collect(),
        }
    }

    pub fn class_of(&self, role: Role) -> ClassId {
        let class = self.world.role_class(&role);
        if self.role_of(class).is_none() {
            self.roles.borrow_mut().push((class, role));
        }
        class
    }

    pub fn role_of(&self, class: ClassId) -> Option<Role> {
        self.roles.borrow().iter().find(|it| it.0 == class).map(|it| it.1.clone())
    }

    /// In the order of their first use.
    pub fn roles(&self) -> Vec<(ClassId, Role)> {
        self.roles.borrow().clone()
    }

    pub fn of_field(&self, field: FieldId) -> (Option<ClassId>, Vec<Shape>) {
        let (world, p) = (self.world, self.world.p);
        let declared = world.class_of(&p.field(field).descriptor);
        let shapes = match declared {
            Some(class)
                if matches!(p.class(class).component, Some(Type::Class(_)))
                    && world.holds_exact_arrays(field) =>
            {
                vec![Shape::Object(class)]
            }
            Some(class) if p.class(class).is_interface() => self.of_type(
                world.field_type(field, class),
                world.maker_of(field, class),
                Identity::Initial,
            ),
            _ => self.of(declared),
        };
        (declared, shapes)
    }

    /// The class path may have put an object of its own into any array.
    pub fn of_element(&self, class: ClassId) -> Vec<Shape> {
        let declared = JavaType::raw(class);
        let maker = if self.world.is_supplied(&declared) { Maker::Program } else { Maker::Client };
        self.of_type(declared, maker, Identity::Initial)
    }

    /// `None` is a class that does not load.
    pub fn of(&self, declared: Option<ClassId>) -> Vec<Shape> {
        match declared {
            Some(class) => self.of_type(JavaType::raw(class), Maker::Client, Identity::Initial),
            None => vec![Shape::Unsupported("has a type that is not on the class path".into())],
        }
    }

    /// The maker and the identity are for an object whose class the caller chooses.
    pub fn of_type(&self, declared: JavaType, maker: Maker, identity: Identity) -> Vec<Shape> {
        let (world, p, id) = (self.world, self.world.p, declared.class);
        let class = p.class(id);
        if class.component.is_some() {
            return self.arrays(id);
        }
        if let Some(primitive) = descriptor::unboxed(&class.name) {
            // The identity of the other boxes is left open anyway.
            let constructed = [Shape::Object(id)].into_iter().chain(self.booleans.clone());
            let constructed = constructed.filter(|_| &*class.name == BOOLEAN);
            return [Shape::Boxed(id, primitive)].into_iter().chain(constructed).collect();
        }
        if &*class.name == "java/lang/String" {
            return vec![Shape::Text];
        }
        if !world.is_own(id) && !class.is_interface() && &*class.name != OBJECT {
            return vec![self.unsupported(id)];
        }
        let mut classes = world.concrete_subtypes(id);
        if !world.is_own(id) {
            classes.retain(|&it| self.tested.iter().any(|&tested| p.is_subtype(it, tested)));
        } else if classes.is_empty() && !class.is_interface() {
            classes.push(id);
        }
        let mut shapes = self.instances(&classes);
        if world.has_unknown_subclass(id) {
            shapes.push(Shape::Object(self.class_of(Role { declared, maker, identity })));
        }
        shapes
    }

    pub fn instances(&self, classes: &[ClassId]) -> Vec<Shape> {
        let (world, p) = (self.world, self.world.p);
        let mut shapes = Vec::new();
        for &class in classes {
            if world.is_enum(class) {
                // A constant with a body has a class of its own.
                let owner =
                    p.class(class).superclass.filter(|&it| world.is_own(it)).unwrap_or(class);
                let fields = p.static_fields(owner).iter().copied();
                let constants = fields.filter(|&it| p.field(it).flags.has(Flags::ENUM));
                let new = constants.map(Shape::Constant).filter(|it| !shapes.contains(it));
                shapes.extend(new.collect_vec());
            } else if world.is_plain(class) || p.class(class).is_interface() {
                shapes.push(Shape::Object(class));
            } else {
                shapes.push(self.unsupported(class));
            }
        }
        shapes
    }

    fn unsupported(&self, class: ClassId) -> Shape {
        let name = self.world.p.describe_class(class);
        Shape::Unsupported(format!("may be a {name}, whose states cannot be enumerated"))
    }

    /// An array may be one of any subtype (JLS 10.5).
    fn arrays(&self, declared: ClassId) -> Vec<Shape> {
        let (world, p) = (self.world, self.world.p);
        let name = &p.class(declared).name;
        let element = name.trim_start_matches('[');
        let brackets = &name[..name.len() - element.len()];
        match world.class_of(element) {
            Some(element) if world.is_own(element) => (world.subtypes(element))
                .filter_map(|it| world.class_of(&format!("{brackets}L{};", p.class(it).name)))
                .map(Shape::Object)
                .collect(),
            Some(element) if !p.class(element).is_final() => {
                let declared = p.describe_class(declared);
                vec![Shape::Unsupported(format!("may be an array of any subtype of {declared}"))]
            }
            _ => vec![Shape::Object(declared)],
        }
    }
}
