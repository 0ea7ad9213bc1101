//! Builds every state in which a method may start: its arguments, the static fields that it reads,
//! and all that they lead to.
//!
//! Each reference near the roots has an object of its own for each class that it may have, and is
//! null, that object, or that of an earlier reference. Whatever lies deeper, or in an array, comes
//! from a *pool*: any number of objects of one class. Any heap is one of these, up to garbage.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::client_code::{any_size, set_size};
use super::generics::JavaType;
use super::roles::{Identity, Maker, Role};
use super::shapes::{BOOLEAN, Shape, Shapes};
use super::writer::{HarnessWriter, Meaning, Pick};
use crate::ground::classes::{Flags, descriptor};
use crate::ground::ir::{ClassId, FieldId, Kind, MethodId, Nesting, Op, Primitive, Var};
use crate::linking::Type;

/// Each reference may be any earlier object, so the choices grow with the square of this.
const MOST_OBJECTS: usize = 24;
/// How often a class may recur on the way from a root to an object of its own.
const MOST_REPEATS: usize = 2;

/// A place that holds a reference.
#[derive(Clone)]
struct Hole {
    name: String,
    declared: Option<ClassId>,
    shapes: Vec<Shape>,
    is_nullable: bool,
    /// The objects that were made for it. Those before them are earlier.
    own: std::ops::Range<usize>,
}

#[derive(Clone)]
pub struct InitialObject {
    pub class: ClassId,
    name: String,
    /// The classes on the way to it, its own included.
    lineage: Vec<ClassId>,
    pub value: Var,
    holes: BTreeMap<FieldId, Hole>,
}

pub struct InitialHeap<'h, 'a> {
    pub out: &'h mut HarnessWriter<'a>,
    pub shapes: &'h Shapes<'a>,
    pub objects: Vec<InitialObject>,
    pub pools: Vec<(ClassId, Var)>,
    /// It changes a state that exists, as a client's code can.
    pub is_resumed: bool,
}

/// The objects and pools of the initial states.
#[derive(Clone)]
pub struct Population {
    pub objects: Vec<InitialObject>,
    pub pools: Vec<(ClassId, Var)>,
}

impl<'h, 'a> InitialHeap<'h, 'a> {
    pub fn new(out: &'h mut HarnessWriter<'a>, shapes: &'h Shapes<'a>) -> Self {
        Self { out, shapes, objects: Vec::new(), pools: Vec::new(), is_resumed: false }
    }

    /// The static fields that are read, and that can change or lead to something that can.
    pub fn statics(&self) -> Vec<FieldId> {
        let (world, p) = (self.out.world, self.out.world.p);
        let statics = self.shapes.reach.read.iter().copied().filter(|&field| {
            p.field(field).is_static
                && world.is_own(p.field(field).class)
                && !world.is_constant(field)
        });
        statics.collect()
    }

    /// Returns the arguments too. `receivers` are what `this` may be.
    pub fn build(mut self, method: MethodId, receivers: Vec<Shape>) -> (Vec<Var>, Population) {
        let (world, p) = (self.out.world, self.out.world.p);
        let (tables, statics): (Vec<_>, Vec<_>) = (self.statics().into_iter())
            .partition(|&field| p.field(field).is_final && p.field(field).descriptor.len() == 2);
        tables.into_iter().for_each(|field| self.adopt_table(field));

        let (types, names) = (world.parameter_types(method), world.parameter_names(method));
        let mut holes = BTreeMap::new();
        let mut this = None;
        for (index, (declared, name)) in types.iter().zip(&names).enumerate() {
            let is_receiver = index == 0 && !p.method(method).is_static;
            let class = world.class_of(declared);
            if is_receiver && world.is_constructor(method) {
                this = Some(self.unconstructed(&receivers));
            } else if is_receiver {
                // Nothing is earlier, so its shapes say all.
                holes.insert(index, self.hole(name.clone(), (None, receivers.clone()), false, &[]));
            } else if descriptor::primitive(declared).is_none() {
                let generic = class.map(|it| world.parameter_type(method, index, it));
                let shapes =
                    generic.map(|it| self.shapes.of_type(it, Maker::Client, Identity::Initial));
                let shapes = shapes.unwrap_or_else(|| self.shapes.of(None));
                let hole = self.hole(name.clone(), (class, shapes), true, &[]);
                holes.insert(index, hole);
            }
        }
        let static_holes: BTreeMap<FieldId, Hole> = (statics.iter().copied())
            .filter(|&field| p.field(field).kind == Kind::Ref)
            .map(|field| (field, self.field_hole(self.out.static_name(field), field, &[])))
            .collect();
        let classes = this.iter().flat_map(|_| classes_of(&receivers));
        let early = classes.flat_map(|class| world.set_before(method, class)).unique();
        let early = early.filter(|field| self.shapes.reach.read.contains(field)).map(|field| {
            let name = format!("this.{}", p.field(field).name);
            (field, (p.field(field).kind == Kind::Ref).then(|| self.field_hole(name, field, &[])))
        });
        let early = early.collect_vec();
        self.expand();
        self.prepare_for_clients();

        let mut args = Vec::from_iter(this);
        for (index, (declared, name)) in types.iter().zip(names).enumerate().skip(args.len()) {
            args.push(match descriptor::primitive(declared) {
                Some(primitive) => self.out.any_value(name, primitive),
                None => self.fill(&holes[&index]),
            });
        }
        statics.into_iter().for_each(|field| self.fill_static(field, static_holes.get(&field)));
        for (field, hole) in early {
            let (class, picks) = (p.field(field).class, hole.map(|hole| self.picks(&hole)));
            let parts =
                Parts { name: "this".into(), class, fields: vec![(field, picks)], elements: None };
            self.out.when_instance(args[0], class, |out| parts.write(out, args[0]));
        }
        self.fill_objects();
        (args, Population { objects: self.objects, pools: self.pools })
    }

    /// The receiver of a constructor is new, so nothing else refers to it.
    fn unconstructed(&mut self, receivers: &[Shape]) -> Var {
        let picks = receivers.iter().map(|shape| match *shape {
            Shape::Object(class) => {
                let name = self.out.world.p.describe_class(class);
                let meaning = Meaning { text: Some(format!("a {name}")), object: None };
                Pick::Value(self.instance(class), meaning)
            }
            _ => Pick::Unsupported("is of a class that extends one of the JDK".into()),
        });
        let picks = picks.collect_vec();
        self.out.choose("this", &picks)
    }

    /// A primitive array in a final static field keeps its identity and its length.
    fn adopt_table(&mut self, field: FieldId) {
        let world = self.out.world;
        let Some(class) = world.class_of(&world.p.field(field).descriptor) else { return };
        let name = self.out.static_name(field);
        let value = self.out.value(Kind::Ref, Op::GetStatic(field));
        self.out.when_not_null(value, |out| out.scramble(&name, value, class));
        self.objects.push(InitialObject {
            class,
            name,
            lineage: Vec::new(),
            value,
            holes: BTreeMap::new(),
        });
    }

    fn instance(&mut self, class: ClassId) -> Var {
        self.out.value(Kind::Ref, Op::New(class))
    }

    fn allocate(&mut self, name: Option<&str>, class: ClassId) -> Var {
        let declared = self.out.world.p.class(class);
        match declared.component {
            Some(_) => self.out.any_array(name, class),
            None if &*declared.name == BOOLEAN => self.new_boolean(name, class),
            None => {
                let object = self.instance(class);
                if self.shapes.role_of(class).is_some_and(|it| self.out.world.is_sized(&it)) {
                    let size =
                        any_size(self.out, format!("the size of {}", name.unwrap_or("an object")));
                    set_size(self.out, object, class, size);
                }
                object
            }
        }
    }

    fn new_boolean(&mut self, name: Option<&str>, class: ClassId) -> Var {
        let name = format!("{} (a new Boolean)", name.unwrap_or("an object"));
        let value = self.out.any_value(name, Primitive::Boolean);
        self.out.effect(Op::Initialize(class));
        let object = self.instance(class);
        match self.out.world.p.resolve_method(class, "<init>", "(Z)V") {
            Ok(constructor) => drop(self.out.call(constructor, &[object, value], None)),
            Err(reason) => self.out.effect(Op::Open(reason.into())),
        }
        object
    }

    fn field_hole(&mut self, name: String, id: FieldId, lineage: &[ClassId]) -> Hole {
        let is_nullable = self.is_nullable(id);
        self.hole(name, self.shapes.of_field(id), is_nullable, lineage)
    }

    /// A final static field that is null stays so, and `fill_static` sees to that.
    fn is_nullable(&self, id: FieldId) -> bool {
        let field = self.out.world.p.field(id);
        let is_outer = field.flags.has(Flags::SYNTHETIC) && field.name.starts_with("this$");
        !(is_outer && !self.out.world.may_lack_outer_instances()
            || field.is_static && field.is_final)
    }

    fn hole(
        &mut self,
        name: String,
        (declared, shapes): (Option<ClassId>, Vec<Shape>),
        is_nullable: bool,
        lineage: &[ClassId],
    ) -> Hole {
        let first = self.objects.len();
        for class in classes_of(&shapes) {
            let repeats = lineage.iter().filter(|&&earlier| earlier == class).count();
            let is_deep = repeats >= MOST_REPEATS || self.objects.len() >= MOST_OBJECTS;
            if is_deep && !lineage.is_empty() {
                self.pool(class);
                continue;
            }
            self.out.owner = Some(self.objects.len());
            let value = self.allocate(Some(&name), class);
            self.out.owner = None;
            let (name, lineage) = (name.clone(), [lineage, &[class]].concat());
            self.objects.push(InitialObject {
                class,
                name,
                lineage,
                value,
                holes: BTreeMap::new(),
            });
        }
        Hole { name, declared, shapes, is_nullable, own: first..self.objects.len() }
    }

    fn fields(&self, class: ClassId) -> Vec<FieldId> {
        let fields = self.out.world.p.instance_fields(class).iter().copied();
        let is_open = |it: FieldId| !self.is_resumed || !self.out.world.p.field(it).is_final;
        fields.filter(|&it| self.shapes.reach.read.contains(&it) && is_open(it)).collect()
    }

    pub fn reference_fields(&self, class: ClassId) -> Vec<FieldId> {
        let p = self.out.world.p;
        self.fields(class).into_iter().filter(|&it| p.field(it).kind == Kind::Ref).collect()
    }

    /// Makes the objects that the fields of the objects so far may lead to, breadth first.
    fn expand(&mut self) {
        let mut next = 0;
        while let Some(object) = self.objects.get(next) {
            let (class, name, lineage) =
                (object.class, object.name.clone(), object.lineage.clone());
            for field in self.reference_fields(class) {
                let name = format!("{name}.{}", self.out.world.p.field(field).name);
                let hole = self.field_hole(name, field, &lineage);
                self.objects[next].holes.insert(field, hole);
            }
            let elements = self.element_hole(&name, class);
            elements.iter().flat_map(|it| classes_of(&it.shapes)).for_each(|it| self.pool(it));
            next += 1;
        }
    }

    /// A hole without objects of its own.
    fn loose_hole(name: String, shapes: (Option<ClassId>, Vec<Shape>), is_nullable: bool) -> Hole {
        Hole { name, declared: shapes.0, shapes: shapes.1, is_nullable, own: 0..0 }
    }

    fn element_hole(&self, array: &str, class: ClassId) -> Option<Hole> {
        let Some(Type::Class(element)) = self.out.world.p.class(class).component else {
            return None;
        };
        let shapes = (Some(element), self.shapes.of_element(element));
        Some(Self::loose_hole(format!("an element of {array}"), shapes, true))
    }

    pub fn pool(&mut self, class: ClassId) {
        if self.pools.iter().any(|pool| pool.0 == class) {
            return;
        }
        let array = self.out.any_array(None, self.out.world.p.jdk_class("[Ljava/lang/Object;"));
        self.pools.push((class, array));
        let shapes = self.shapes;
        self.out.for_each_index(array, |out, index| {
            let value = InitialHeap::new(out, shapes).allocate(None, class);
            out.effect(Op::Store { array, index, value });
        });
        let fields = self.reference_fields(class).into_iter().map(|it| shapes.of_field(it).1);
        let inner = fields.chain(self.element_hole("", class).map(|it| it.shapes)).concat();
        classes_of(&inner).into_iter().for_each(|inner| self.pool(inner));
    }

    fn picks(&mut self, hole: &Hole) -> Vec<Pick> {
        let p = self.out.world.p;
        let own = &self.objects[hole.own.clone()];
        // `guards` let the objects of two roles be the same.
        let is_apart = |class| {
            self.shapes.role_of(class).is_some()
                && (self.is_resumed || !hole.shapes.contains(&Shape::Object(class)))
        };
        let fits =
            |class| hole.declared.is_some_and(|it| p.is_subtype(class, it)) && !is_apart(class);
        let is_foreign = |class| fits(class) && own.iter().all(|object| object.class != class);
        let mut picks = Vec::from_iter(hole.is_nullable.then_some(Pick::Null));
        for (index, object) in self.objects.iter().enumerate() {
            let text = if hole.own.contains(&index) {
                (own.len() > 1).then(|| format!("a {}", p.describe_class(object.class)))
            } else if index < hole.own.start && fits(object.class) || is_foreign(object.class) {
                Some(object.name.clone())
            } else {
                continue;
            };
            picks.push(Pick::Value(object.value, Meaning { text, object: Some(index) }));
        }
        let pools = self.pools.iter().filter(|pool| is_foreign(pool.0));
        picks.extend(pools.map(|pool| Pick::Among(pool.1)));
        for shape in &hole.shapes {
            picks.extend(match *shape {
                Shape::Object(class) => {
                    self.shapes.role_of(class).filter(|_| self.is_resumed).map(|role| {
                        let class =
                            self.shapes.class_of(Role { identity: Identity::Given, ..role });
                        Pick::Value(
                            self.allocate(None, class),
                            Meaning { text: None, object: None },
                        )
                    })
                }
                Shape::Constant(field) => {
                    let meaning = Meaning { text: Some(self.out.static_name(field)), object: None };
                    Some(Pick::Value(self.out.value(Kind::Ref, Op::GetStatic(field)), meaning))
                }
                Shape::Text => Some(Pick::Text),
                Shape::Boxed(class, primitive) => Some(Pick::Boxed(class, primitive)),
                Shape::Unsupported(ref reason) => Some(Pick::Unsupported(reason.clone())),
            });
        }
        picks
    }

    fn fill(&mut self, hole: &Hole) -> Var {
        let picks = self.picks(hole);
        self.out.choose(&hole.name, &picks)
    }

    /// Any object of the type that the caller's code may give.
    pub fn any_given(&mut self, declared: &JavaType) -> Var {
        let shapes = self.shapes.of_type(declared.clone(), Maker::Client, Identity::Given);
        self.fill(&Self::loose_hole(
            "what the caller's code gives".into(),
            (Some(declared.class), shapes),
            true,
        ))
    }

    /// The field may hold any object of the state.
    fn loose_field_hole(&self, name: String, field: FieldId) -> Hole {
        Self::loose_hole(name, self.shapes.of_field(field), self.is_nullable(field))
    }

    /// Gives all that can change any value again.
    pub fn refill(&mut self) {
        let p = self.out.world.p;
        for field in self.statics().into_iter().filter(|&it| !p.field(it).is_final) {
            let name = self.out.static_name(field);
            let hole =
                (p.field(field).kind == Kind::Ref).then(|| self.loose_field_hole(name, field));
            self.fill_static(field, hole.as_ref());
        }
        for at in 0..self.objects.len() {
            let InitialObject { class, value, name, lineage, .. } = self.objects[at].clone();
            let hole = |it| (it, self.loose_field_hole(format!("{name}.{}", p.field(it).name), it));
            self.objects[at].holes = self.reference_fields(class).into_iter().map(hole).collect();
            if lineage.is_empty() {
                self.out.when_not_null(value, |out| out.scramble(&name, value, class));
            }
        }
        self.fill_objects();
    }

    fn fill_static(&mut self, id: FieldId, hole: Option<&Hole>) {
        let (field, name) = (self.out.world.p.field(id), self.out.static_name(id));
        let picks = hole.map(|hole| self.picks(hole)).unwrap_or_default();
        let write = |out: &mut HarnessWriter| {
            let value = match field.primitive {
                Some(primitive) => out.any_value(name, primitive),
                None => out.choose(&name, &picks),
            };
            out.effect(Op::PutStatic(id, value));
        };
        if field.is_final {
            let initial = self.out.value(Kind::Ref, Op::GetStatic(id));
            self.out.when_not_null(initial, write);
        } else {
            write(self.out);
        }
    }

    pub fn fill_objects(&mut self) {
        let p = self.out.world.p;
        for index in 0..self.objects.len() {
            let InitialObject { class, value, ref name, ref holes, ref lineage } =
                self.objects[index];
            if !lineage.is_empty() {
                let (name, holes) = (name.clone(), holes.clone());
                let parts = self.parts(&name, class, |field| holes.get(&field).cloned());
                self.out.owner = Some(index);
                parts.write(self.out, value);
            }
        }
        self.out.owner = None;
        for (class, array) in self.pools.clone() {
            let name = format!("(another {})", p.describe_class(class));
            let holes: BTreeMap<_, _> = (self.reference_fields(class).into_iter())
                .map(|field| {
                    let name = format!("{name}.{}", p.field(field).name);
                    (field, self.loose_field_hole(name, field))
                })
                .collect();
            let parts = self.parts(&name, class, |field| holes.get(&field).cloned());
            self.out.for_each_index(array, |out, index| {
                let object = out.value(Kind::Ref, Op::Load { array, index });
                out.when_instance(object, class, |out| parts.write(out, object));
            });
        }
    }

    fn parts(
        &mut self,
        name: &str,
        class: ClassId,
        hole: impl Fn(FieldId) -> Option<Hole>,
    ) -> Parts {
        let fields = self.fields(class).into_iter();
        let fields = fields.map(|it| (it, hole(it).map(|hole| self.picks(&hole)))).collect();
        let elements = self.element_hole(name, class).map(|hole| (self.picks(&hole), hole.name));
        Parts { name: name.into(), class, fields, elements }
    }
}

/// What the fields or elements of one object may be.
struct Parts {
    name: String,
    class: ClassId,
    fields: Vec<(FieldId, Option<Vec<Pick>>)>,
    /// For an array of references.
    elements: Option<(Vec<Pick>, String)>,
}

impl Parts {
    fn write(&self, out: &mut HarnessWriter, object: Var) {
        let p = out.world.p;
        for &(field, ref picks) in &self.fields {
            let name = format!("{}.{}", self.name, p.field(field).name);
            let value = match p.field(field).primitive {
                Some(primitive) => out.any_value(name, primitive),
                None => out.choose(&name, picks.as_deref().expect("a reference has a hole")),
            };
            out.effect(Op::PutField { object, field, value });
        }
        out.scramble(&self.name, object, self.class);
        if let Some((picks, name)) = &self.elements {
            out.for_each_index(object, |out, index| {
                let value = out.choose(name, picks);
                out.effect(Op::Store { array: object, index, value });
            });
        }
    }
}

pub fn classes_of(shapes: &[Shape]) -> Vec<ClassId> {
    let classes = shapes.iter().filter_map(|shape| match *shape {
        Shape::Object(class) => Some(class),
        _ => None,
    });
    classes.collect()
}
