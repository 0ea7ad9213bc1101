//! The client's own classes. Each implements the abstract methods of one type by returning values
//! that were computed before, and overrides nothing else. An unusual one also has a `Quirk`.

use std::sync::OnceLock;

use itertools::Itertools;

use super::members::{Member, Typing, Way, parameter_list};
use super::names::{is_identifier, is_inner, type_name};
use super::signatures::{Generic, Signature, Variable, is_generic_class};
use crate::ground::classes::Flags;
use crate::ground::ir::{Builder, ClassId, Exit, FieldId, Kind, MethodId, Op};
use crate::linking::{BodySource, OBJECT, Origin, Type, remembered};
use crate::program::Program;
use crate::semantics::exceptions::is_runtime_exception;

/// Of one member in one call. Each expression in the source makes a class of its own.
const MAX_USES: usize = 4;
/// With more, an implementation is no longer small.
const MAX_METHODS: usize = 24;

const COMPARATOR: &str = "java/util/Comparator";
/// Beside those of `java.util.function`, the JDK's types whose contract a constant result keeps.
pub const UNDEMANDING: [&str; 9] = [
    COMPARATOR,
    "java/beans/PropertyChangeListener",
    "java/io/Closeable",
    "java/io/FileFilter",
    "java/io/FilenameFilter",
    "java/io/Flushable",
    "java/lang/AutoCloseable",
    "java/lang/Runnable",
    "java/util/concurrent/Callable",
];

#[derive(Clone)]
pub struct Subclass {
    parent: ClassId,
    pub methods: Vec<Implemented>,
    pub results: Vec<Generic>,
    pub is_lambda: bool,
    pub quirk: Option<Quirk>,
    classes: [OnceLock<ClassId>; MAX_USES],
}

/// What a subclass does with one more result, its last.
#[derive(Clone, Copy)]
pub enum Quirk {
    /// Its initializer writes it to this field.
    Assigns(FieldId),
    /// Its initializer passes it to this method of the object in this field.
    Fills(FieldId, MethodId),
    /// The same, for the object that the first method returns.
    FillsResult(MethodId, MethodId),
    /// Its initializer passes it to this protected method.
    Calls(MethodId),
    /// Those of its methods throw it that may throw this class.
    Throws(ClassId),
}

impl Quirk {
    pub fn is_in_initializer(self) -> bool {
        !matches!(self, Self::Throws(_))
    }
}

#[derive(Clone)]
pub struct Implemented {
    pub method: MethodId,
    pub parameters: Vec<Type>,
    pub returns: Option<Type>,
    /// Its position among the results. A comparator has none, and returns 0.
    pub result: Option<usize>,
    /// The first class in its `throws` clause.
    pub declares: Option<ClassId>,
}

impl Subclass {
    /// `None` if a client cannot write one, or if javac may refuse the one that we would write.
    pub fn of(program: &Program, parent: ClassId) -> Option<Self> {
        let class = program.class(parent);
        let is_sealed = class.file.as_ref().is_some_and(|it| it.permitted_subclasses.is_some());
        if class.flags.has(Flags::FINAL | Flags::ENUM) || is_sealed || is_inner(program, parent) {
            return None;
        }
        let missing = unimplemented(program, parent);
        let (methods, results, classes) = Default::default();
        let is_lambda = class.is_interface() && missing.len() == 1;
        let mut subclass = Self { parent, methods, results, is_lambda, quirk: None, classes };
        (missing.len() <= MAX_METHODS).then_some(())?;
        missing.iter().try_for_each(|&id| subclass.implement(program, id, &missing))?;
        Some(subclass)
    }

    fn implement(&mut self, program: &Program, id: MethodId, all: &[MethodId]) -> Option<()> {
        let (method, signature) = (program.method(id), Signature::of(program, id)?);
        let (owner, is_jdk) =
            (&*program.class(method.class).name, method.origin != Origin::Program);
        let types = || signature.parameters.iter().chain(&signature.result);
        let object = Type::Class(program.jdk_class(OBJECT));
        let is_generic = types().any(|it| it.is_generic || is_jdk && it.erased == object);
        let is_raw = method.class == self.parent
            || program.class(self.parent).origin != Origin::Program
            || is_generic_class(program, self.parent);
        let clashes = |&other: &MethodId| {
            let namesake = program.method(other);
            other != id
                && (&namesake.name, namesake.parameters.len())
                    == (&method.name, method.parameters.len())
                && (parameter_list(program, other) == parameter_list(program, id)
                    || is_generic && namesake.class != method.class)
        };
        if is_jdk && !owner.starts_with("java/util/function/") && !UNDEMANDING.contains(&owner)
            || !method.flags.has(Flags::PUBLIC | Flags::PROTECTED)
            || !is_identifier(&method.name)
            || is_generic && !is_raw
            || types().any(|it| type_name(program, it.erased).is_none())
            || all.iter().any(clashes)
        {
            return None;
        }
        self.is_lambda &= !signature.has_type_parameters;
        let result = signature.result.clone().filter(|_| owner != COMPARATOR).map(|mut result| {
            if is_jdk && result.erased == object {
                result.variable = Some(Variable::LastOfClass);
            }
            self.results.push(result);
            self.results.len() - 1
        });
        let parameters = signature.parameters.iter().map(|it| it.erased).collect();
        let returns = signature.result.map(|it| it.erased);
        // A type variable in the clause may be bound to a narrower class than its erasure.
        let declared = match &method.source {
            BodySource::File(file, index) => file.methods[*index].exceptions.first(),
            _ => None,
        };
        let declares =
            declared.filter(|_| is_raw).and_then(|it| program.find_program_class(it).ok());
        self.methods.push(Implemented { method: id, parameters, returns, result, declares });
        Some(())
    }

    /// Turns the call of a constructor into the creation of this subclass.
    pub fn extending(&self, constructor: MethodId, mut call: Member) -> Member {
        call.parameters.extend(self.results.iter().cloned());
        Member { way: Way::Extend(constructor, Box::new(self.clone())), ..call }
    }

    /// `None` unless the parent is an interface.
    pub fn implementing(self, program: &Program) -> Option<Member> {
        let constructor = program.own_method(program.jdk_class(OBJECT), "<init>", "()V")?;
        program.class(self.parent).is_interface().then(|| Member {
            owner: self.parent,
            parameters: self.results.clone(),
            result: Some(self.parent),
            typing: Typing::Exact,
            rivals: Vec::new(),
            fixed: None,
            is_unusual: false,
            way: Way::Extend(constructor, Box::new(self)),
        })
    }

    /// A copy that takes one more result, which the caller adds to the member's parameters.
    pub fn with_quirk(&self, quirk: Quirk, value: Generic) -> Self {
        let results = self.results.iter().cloned().chain([value]).collect();
        Self { results, quirk: Some(quirk), classes: Default::default(), ..self.clone() }
    }

    /// The class of what the method throws instead of returning.
    pub fn thrown_by(&self, program: &Program, method: &Implemented) -> Option<ClassId> {
        let Some(Quirk::Throws(class)) = self.quirk else { return None };
        (method.declares == Some(class) || is_runtime_exception(program, class)).then_some(class)
    }

    /// The class for a use that follows so many others. Its last fields hold the results.
    pub fn class(&self, program: &Program, earlier_uses: usize) -> Option<ClassId> {
        Some(*remembered(self.classes.get(earlier_uses)?, || self.define(program)))
    }

    fn define(&self, program: &Program) -> ClassId {
        let with_result = self.methods.iter().filter_map(|it| Some((it.result?, it.method)));
        let fields = with_result.map(|(at, id)| {
            let whole = &program.method(id).descriptor;
            (format!("result{at}"), whole[parameter_list(program, id).len()..].to_owned())
        });
        let last = self.quirk.map(|quirk| match quirk {
            Quirk::Assigns(field) => {
                ("assigned".into(), program.field(field).descriptor.to_string())
            }
            Quirk::Fills(_, id) | Quirk::FillsResult(_, id) | Quirk::Calls(id) => {
                let list = parameter_list(program, id);
                ("passed".into(), list[1..list.len() - 1].into())
            }
            Quirk::Throws(_) => ("thrown".into(), "Ljava/lang/Throwable;".into()),
        });
        let class = program.add_subclass(self.parent, &fields.chain(last).collect_vec());
        let fields = program.instance_fields(class);
        let fields = &fields[fields.len() - self.results.len()..];
        for implemented in &self.methods {
            let method = program.method(implemented.method);
            let (mut code, parameters) = Builder::new(&method.parameters);
            let read = |at: usize| Op::GetField(parameters[0], fields[at]);
            let exit = match self.thrown_by(program, implemented) {
                Some(_) => Exit::Throw(code.value(Kind::Ref, read(fields.len() - 1))),
                None => Exit::Return(method.returns.map(|kind| match implemented.result {
                    Some(at) => code.value(kind, read(at)),
                    None => code.int(0),
                })),
            };
            code.end(exit);
            program.add_method(class, &method.name, &method.descriptor, false, code.finish());
        }
        class
    }
}

fn unimplemented(program: &Program, parent: ClassId) -> Vec<MethodId> {
    if !program.class(parent).is_abstract() {
        return Vec::new();
    }
    let all = program.lineage(parent).iter().flat_map(|&it| program.declared_methods(it));
    // An interface may declare `equals` once more.
    let is_of_object = |id| {
        let (method, object) = (program.method(id), program.jdk_class(OBJECT));
        let own = program.own_method(object, &method.name, &method.descriptor);
        program.class(method.class).is_interface()
            && own.is_some_and(|it| program.method(it).flags.has(Flags::PUBLIC))
    };
    let missing = all.filter(|&id| {
        program.is_abstract(id)
            && !is_of_object(id)
            && program.select(parent, id).map_or(true, |it| program.is_abstract(it))
    });
    missing.unique_by(|&id| (&program.method(id).name, &program.method(id).descriptor)).collect()
}
