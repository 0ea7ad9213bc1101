//! The constants, constructors and methods of a class that a client's source can use.

use rustc_hash::{FxHashMap, FxHashSet};

use super::names::{class_name, is_identifier, is_inner};
use super::signatures::{Generic, Signature, is_generic_class};
use super::subclasses::{Quirk, Subclass};
use crate::ground::classes::{Flags, descriptor};
use crate::ground::ir::{ClassId, FieldId, MethodId, Text};
use crate::linking::{Origin, Type};
use crate::program::Program;

#[derive(Clone)]
pub struct Member {
    pub way: Way,
    /// The class that the source names.
    pub owner: ClassId,
    /// A receiver comes first. The results of a subclass's methods come last.
    pub parameters: Vec<Generic>,
    /// `None` unless it gives an object of a class that the source can name.
    pub result: Option<ClassId>,
    pub typing: Typing,
    /// The erased parameters of the overloads that take as many arguments.
    pub rivals: Vec<Vec<Type>>,
    /// The only argument, where others would be of no use or do harm.
    pub fixed: Option<Text>,
    /// Whether a client may well do this, but seldom does. See `unusual`.
    pub is_unusual: bool,
}

#[derive(Clone)]
pub enum Way {
    Constant(FieldId),
    Construct(MethodId),
    /// Its receiver is an instance of the class around it.
    ConstructInner(MethodId),
    Static(MethodId),
    Instance(MethodId),
    /// Static or not, its receiver is a subclass that makes the call.
    Protected(MethodId),
    /// By this constructor of the superclass.
    Extend(MethodId, Box<Subclass>),
    /// The second method is called on what the first returns.
    Through(MethodId, MethodId),
}

/// What javac takes for the type of an expression, compared with its erased class.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Typing {
    Exact,
    /// It may have type arguments.
    Parameterized,
    /// It may be any subtype.
    Inferred,
}

impl Member {
    pub fn method(&self) -> Option<MethodId> {
        match self.way {
            Way::Constant(_) | Way::Through(..) => None,
            Way::Construct(method)
            | Way::ConstructInner(method)
            | Way::Static(method)
            | Way::Instance(method)
            | Way::Protected(method)
            | Way::Extend(method, _) => Some(method),
        }
    }

    pub fn has_receiver(&self) -> bool {
        matches!(
            self.way,
            Way::ConstructInner(_) | Way::Instance(_) | Way::Protected(_) | Way::Through(..)
        )
    }

    /// How many of the parameters are no results of a subclass's methods.
    pub fn arity(&self) -> usize {
        let Way::Extend(_, subclass) = &self.way else { return self.parameters.len() };
        self.parameters.len() - subclass.results.len()
    }

    /// What the last parameter of an unusual subclass is for.
    pub fn quirk(&self) -> Option<Quirk> {
        let Way::Extend(_, subclass) = &self.way else { return None };
        subclass.quirk
    }

    pub fn constant(program: &Program, owner: ClassId, field: FieldId) -> Option<Self> {
        let declared = Generic::of_field(program, &program.field(field).descriptor)?;
        let result = nameable(program, declared.erased)?;
        let is_plain =
            program.class(result).origin == Origin::Program && !is_generic_class(program, result);
        Some(Self {
            way: Way::Constant(field),
            owner,
            parameters: Vec::new(),
            result: Some(result),
            typing: if is_plain { Typing::Exact } else { Typing::Parameterized },
            rivals: Vec::new(),
            fixed: None,
            is_unusual: false,
        })
    }
}

/// The methods that source can call on a class, by name.
pub struct Overloads<'p> {
    program: &'p Program,
    owner: ClassId,
    by_name: FxHashMap<&'p str, Vec<MethodId>>,
}

impl<'p> Overloads<'p> {
    pub fn of(program: &'p Program, owner: ClassId) -> Self {
        let mut by_name = FxHashMap::<_, Vec<_>>::default();
        for id in visible_methods(program, owner) {
            by_name.entry(&*program.method(id).name).or_default().push(id);
        }
        Self { program, owner, by_name }
    }

    /// A plain call of the method, unless javac may refuse it.
    pub fn call(&self, id: MethodId, signature: Signature) -> Option<Member> {
        let (program, owner) = (self.program, self.owner);
        let Signature { mut parameters, result, .. } = signature;
        let method = program.method(id);
        let way = match &*method.name {
            "<init>" if is_inner(program, owner) => Way::ConstructInner(id),
            "<init>" => Way::Construct(id),
            name if !is_identifier(name) => return None,
            _ if method.flags.has(Flags::PROTECTED) => Way::Protected(id),
            _ if method.is_static => Way::Static(id),
            _ => Way::Instance(id),
        };
        let mut rivals = self.rivals(id, &parameters)?;
        match way {
            Way::Instance(_) | Way::Protected(_) => {
                parameters.insert(0, Generic::plain(Type::Class(owner)));
            }
            Way::ConstructInner(_) if parameters.is_empty() => return None,
            Way::ConstructInner(_) => rivals.iter_mut().for_each(|it| _ = it.remove(0)),
            _ => {}
        }
        let typing = match &result {
            Some(result) if result.is_open(program) => Typing::Inferred,
            Some(result) if result.is_generic => Typing::Parameterized,
            _ => Typing::Exact,
        };
        let result = match way {
            Way::Construct(_) | Way::ConstructInner(_) => Some(owner),
            _ => result.and_then(|it| nameable(program, it.erased)),
        };
        Some(Member {
            way,
            owner,
            parameters,
            result,
            typing,
            rivals,
            fixed: None,
            is_unusual: false,
        })
    }

    /// `None` if javac cannot load an overload's types, or may find the call ambiguous.
    fn rivals(&self, id: MethodId, own: &[Generic]) -> Option<Vec<Vec<Type>>> {
        let (program, method) = (self.program, self.program.method(id));
        let mut rivals = Vec::new();
        for &other in self.by_name.get(&*method.name).into_iter().flatten() {
            let fields = || descriptor::parameters(&program.method(other).descriptor);
            if fields().count() != own.len()
                || parameter_list(program, other) == parameter_list(program, id)
            {
                continue;
            }
            let erased = fields().map(|it| Some(Generic::of_field(program, it)?.erased));
            let erased: Vec<_> = erased.collect::<Option<_>>()?;
            if own.iter().zip(&erased).all(|(own, &other)| widens(program, own.erased, other)) {
                // With raw arguments both apply, and only type arguments say which is more specific.
                let wider = Signature::of(program, other)?.parameters;
                let agree = |(own, other): (&Generic, &Generic)| {
                    own.arguments == other.arguments
                        || !other.needs_raw
                        || other.arguments.iter().all(|it| it.variable.is_some())
                };
                own.iter().zip(&wider).all(agree).then_some(())?;
            }
            rivals.push(erased);
        }
        Some(rivals)
    }
}

/// In the order of the class file. Inherited ones are listed only if their own class has no name.
pub fn members_of(program: &Program, owner: ClassId) -> Vec<Member> {
    if class_name(program, owner).is_none() {
        return Vec::new();
    }
    let is_constant = |&&id: &&FieldId| {
        let field = program.field(id);
        field.flags.has(Flags::PUBLIC)
            && !field.flags.has(Flags::SYNTHETIC)
            && is_identifier(&field.name)
    };
    let constants = program.static_fields(owner).iter().filter(is_constant);
    let mut members: Vec<_> =
        constants.filter_map(|&id| Member::constant(program, owner, id)).collect();
    let (overloads, subclass) = (Overloads::of(program, owner), Subclass::of(program, owner));
    for id in visible_methods(program, owner) {
        let method = program.method(id);
        let is_inherited = method.class != owner;
        if method.origin != Origin::Program
            || is_inherited && class_name(program, method.class).is_some()
        {
            continue;
        }
        let call = || overloads.call(id, Signature::of(program, id)?);
        let Some(member) = call() else { continue };
        if let (Way::Construct(_), Some(subclass)) = (&member.way, &subclass) {
            members.extend(call().map(|it| subclass.extending(id, it)));
        }
        let is_usable = match member.way {
            Way::Construct(_) | Way::ConstructInner(_) => {
                method.flags.has(Flags::PUBLIC) && !program.class(owner).is_abstract()
            }
            // The subclass may have bound the type variables, and no cast can undo that.
            _ if is_inherited && !method.is_static && !is_generic_class(program, owner) => {
                !member.parameters.iter().any(|it| it.is_generic)
            }
            _ => true,
        };
        members.extend(is_usable.then_some(member));
    }
    members.extend(subclass.and_then(|it| it.implementing(program)));
    members
}

/// The public and protected methods that the class has and does not override or hide.
pub fn visible_methods(program: &Program, owner: ClassId) -> Vec<MethodId> {
    let mut seen = FxHashSet::default();
    let all = program.lineage(owner).iter().flat_map(|&it| program.declared_methods(it));
    let visible = all.filter(|&id| {
        let method = program.method(id);
        let stays_behind = &*method.name == "<init>"
            || method.is_static && program.class(method.class).is_interface();
        method.flags.has(Flags::PUBLIC | Flags::PROTECTED)
            && !method.flags.has(Flags::SYNTHETIC | Flags::BRIDGE)
            && (method.class == owner || !stays_behind)
            && seen.insert((&*method.name, parameter_list(program, id)))
    });
    visible.collect()
}

/// The descriptor without its result.
pub fn parameter_list(program: &Program, method: MethodId) -> &str {
    let whole = &*program.method(method).descriptor;
    &whole[..whole.len() - descriptor::result(whole).map_or(1, str::len)]
}

/// Whether a value may be passed without boxing (JLS 15.12.2.2). It errs towards yes.
pub fn widens(program: &Program, from: Type, to: Type) -> bool {
    match (from, to) {
        (Type::Class(from), Type::Class(to)) => program.is_subtype(from, to),
        (Type::Primitive(from), Type::Primitive(to)) => from as u8 <= to as u8,
        _ => false,
    }
}

fn nameable(program: &Program, of: Type) -> Option<ClassId> {
    let Type::Class(class) = of else { return None };
    class_name(program, class).map(|_| class)
}
