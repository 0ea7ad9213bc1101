//! What a reference of a declared type may be when a method starts.

use itertools::Itertools;

use super::effects::Source;
use super::sharing::origins;
use super::world::{Reach, World};
use crate::ground::classes::{Flags, descriptor};
use crate::ground::ir::graph::{all_blocks, instructions};
use crate::ground::ir::{Callee, ClassId, FieldId, Op, Primitive};
use crate::linking::{SyntheticClass, Type};
use crate::questions::method_key;

const OBJECT: &str = "java/lang/Object";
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
    world: &'a World<'a>,
    /// Stands for every class that the code cannot tell from another. See `guards`.
    pub unknown_class: ClassId,
    /// The program's classes that the code tests for. The unknown class is none of them.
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
        let is_immutable = |class: ClassId| {
            let name = &*self.p.class(class).name;
            self.is_enum(class) || name == "java/lang/String" || descriptor::unboxed(name).is_some()
        };
        field.is_final
            && (field.primitive.is_some()
                || field.is_static && field.flags.has(Flags::SYNTHETIC) && !self.has_reflection()
                || self.class_of(&field.descriptor).is_some_and(is_immutable))
    }

    /// Whether a private or final field only gets new arrays of its declared type, and copies of
    /// its own.
    fn holds_exact_arrays(&self, id: FieldId, declared: ClassId) -> bool {
        let p = self.p;
        let stores_exactly = |method| {
            let body = p.body(method);
            let is_held = |op: Option<&Op>| match op {
                Some(&(Op::GetField(_, field) | Op::GetStatic(field))) => field == id,
                _ => false,
            };
            let is_copy = |op: Option<&Op>| match op {
                Some(&Op::Call { callee: Callee::Direct(callee), ref args }) => {
                    method_key(p, callee) == COPY_OF
                        && origins(body, args[0]).into_iter().all(is_held)
                }
                _ => false,
            };
            instructions(body).all(|instruction| match instruction.op {
                Op::PutField { field, value, .. } | Op::PutStatic(field, value) if field == id => {
                    let sources = self.flow(body, &all_blocks(body)).of(value);
                    sources.iter().all(|it| *it == Source::Fresh(declared))
                        || origins(body, value).into_iter().all(is_copy)
                }
                _ => true,
            })
        };
        p.field(id).flags.has(Flags::PRIVATE | Flags::FINAL)
            && !self.has_reflection()
            && self.methods().all(stores_exactly)
    }
}

impl<'a> Shapes<'a> {
    /// `types` are the descriptors of the parameters.
    pub fn new(world: &'a World<'a>, reach: &Reach, types: &[String]) -> Self {
        let p = world.p;
        let fields = reach.read.iter().map(|&field| &*p.field(field).descriptor);
        let types = types.iter().map(String::as_str).chain(fields);
        let classes = types.filter_map(|it| world.class_of(it.trim_start_matches('[')));
        // It may be in an array of any subinterface.
        let interfaces = (classes.filter(|&it| p.class(it).is_interface()))
            .flat_map(|it| world.subtypes(it).filter(move |_| world.is_own(it)).chain([it]))
            .filter(|&it| p.class(it).is_interface() && world.has_unknown_subclass(it));
        let unknown_class = p.add_class(SyntheticClass {
            name: "an unknown class".into(),
            interfaces: interfaces.unique().collect(),
            fields: Vec::new(),
            shares_identity: false,
        });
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
            unknown_class,
            booleans: booleans.collect(),
            tested: reach.tested.iter().copied().filter(is_known).collect(),
        }
    }

    pub fn of_field(&self, field: FieldId) -> (Option<ClassId>, Vec<Shape>) {
        let (world, p) = (self.world, self.world.p);
        let declared = world.class_of(&p.field(field).descriptor);
        match declared {
            Some(class)
                if matches!(p.class(class).component, Some(Type::Class(_)))
                    && world.holds_exact_arrays(field, class) =>
            {
                (declared, vec![Shape::Object(class)])
            }
            _ => (declared, self.of(declared)),
        }
    }

    /// `None` is a class that does not load.
    pub fn of(&self, declared: Option<ClassId>) -> Vec<Shape> {
        let (world, p) = (self.world, self.world.p);
        let Some(id) = declared else {
            return vec![Shape::Unsupported("has a type that is not on the class path".into())];
        };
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
        shapes.extend(world.has_unknown_subclass(id).then_some(Shape::Object(self.unknown_class)));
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
