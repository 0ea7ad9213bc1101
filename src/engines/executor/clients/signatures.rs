//! Reads generic signatures (JVMS 4.7.9.1), as far as they say what to pass and where to cast.

use crate::ground::classes::descriptor;
use crate::ground::ir::{ClassId, MethodId};
use crate::linking::{BodySource, OBJECT, Type};
use crate::program::Program;

/// Of type arguments, and of bounds that are variables.
const MAX_DEPTH: usize = 16;

/// The type of a parameter. A wildcard counts as its bound.
#[derive(Clone, Debug, PartialEq)]
pub struct Generic {
    pub erased: Type,
    /// None if all are `?`. An array has its element type.
    pub arguments: Vec<Generic>,
    pub variable: Option<Variable>,
    /// Whether javac may refuse a value of the erased type, unless it is cast to the raw type.
    pub needs_raw: bool,
    /// Whether the signature says more than the descriptor.
    pub is_generic: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Variable {
    /// The type parameter of the member's class at this position.
    OfClass(usize),
    LastOfClass,
    Other,
}

impl Generic {
    pub fn plain(erased: Type) -> Self {
        Self { erased, arguments: Vec::new(), variable: None, needs_raw: false, is_generic: false }
    }

    pub fn of_field(program: &Program, field: &str) -> Option<Self> {
        Some(Self::plain(match descriptor::primitive(field) {
            Some(primitive) => Type::Primitive(primitive),
            None => Type::Class(program.find_program_class(descriptor::class_name(field)?).ok()?),
        }))
    }

    /// Whether it is a type variable or an array of one.
    pub fn is_open(&self, program: &Program) -> bool {
        self.variable.is_some() || self.element(program).is_some_and(|it| it.is_open(program))
    }

    fn element(&self, program: &Program) -> Option<&Self> {
        let Type::Class(class) = self.erased else { return None };
        self.arguments.first().filter(|_| program.class(class).component.is_some())
    }
}

pub struct Signature {
    pub parameters: Vec<Generic>,
    pub result: Option<Generic>,
    pub has_type_parameters: bool,
}

impl Signature {
    /// `None` if a type is missing, or if no cast makes a value fit a parameter.
    pub fn of(program: &Program, id: MethodId) -> Option<Self> {
        let method = program.method(id);
        let BodySource::File(file, index) = &method.source else {
            return Self::erased(program, &method.descriptor);
        };
        let mut signature = Self::erased(program, &method.descriptor)?;
        let Some(text) = &file.methods[*index].signature else { return Some(signature) };
        let generic = Self::parse(program, text, &scopes(program, method.class))?;
        // A signature leaves out the parameters that the compiler added in front.
        let added = signature.parameters.len().checked_sub(generic.parameters.len())?;
        for (plain, generic) in signature.parameters[added..].iter_mut().zip(generic.parameters) {
            (plain.erased == generic.erased).then(|| *plain = generic)?;
        }
        let result = signature.result.zip(generic.result);
        Some(Self {
            parameters: signature.parameters,
            result: result.map(|(plain, generic)| Generic { erased: plain.erased, ..generic }),
            ..generic
        })
    }

    /// `scopes` are the signatures of the class and of those around it.
    pub fn parse(program: &Program, text: &str, scopes: &[&str]) -> Option<Self> {
        let mut formals = Vec::new();
        let mut rest = read_formals(text, |_| Variable::Other, &mut formals)?.strip_prefix('(')?;
        let has_type_parameters = !formals.is_empty();
        for (depth, scope) in scopes.iter().enumerate() {
            let variable = |at| if depth == 0 { Variable::OfClass(at) } else { Variable::Other };
            read_formals(scope, variable, &mut formals)?;
        }
        let reader = Reader { program, formals };
        let mut parameters = Vec::new();
        while !rest.starts_with(')') {
            let text = split_type(&mut rest)?;
            (!reader.has_several_bounds(text)).then_some(())?;
            parameters.push(reader.read(text, 0)?);
        }
        let result = match &mut &rest[1..] {
            rest if rest.starts_with('V') => None,
            rest => Some(reader.read(split_type(rest)?, 0)?),
        };
        Some(Self { parameters, result, has_type_parameters })
    }

    fn erased(program: &Program, method: &str) -> Option<Self> {
        let read = |field| Generic::of_field(program, field);
        let parameters = descriptor::parameters(method).map(read).collect::<Option<_>>()?;
        let result = descriptor::result(method).map_or(Some(None), |it| read(it).map(Some))?;
        Some(Self { parameters, result, has_type_parameters: false })
    }
}

/// Whether a class of the class path has type parameters, so that its bare name is a raw type.
pub fn is_generic_class(program: &Program, class: ClassId) -> bool {
    let signature = program.class(class).file.as_ref().and_then(|file| file.signature.as_ref());
    signature.is_some_and(|it| it.starts_with('<'))
}

fn scopes(program: &Program, class: ClassId) -> Vec<&str> {
    let file = |class| program.class(class).file.as_deref();
    let around = std::iter::successors(file(class), |inner| {
        file(program.find_class(inner.nesting.as_ref()?.outer.as_ref()?).ok()?)
    });
    around.take(MAX_DEPTH).map(|file| file.signature.as_deref().unwrap_or_default()).collect()
}

struct Formal<'a> {
    name: &'a str,
    bounds: Vec<&'a str>,
    variable: Variable,
}

/// Returns what follows the type parameters.
fn read_formals<'a>(
    text: &'a str,
    variable: impl Fn(usize) -> Variable,
    formals: &mut Vec<Formal<'a>>,
) -> Option<&'a str> {
    let Some(mut rest) = text.strip_prefix('<') else { return Some(text) };
    let before = formals.len();
    while !rest.starts_with('>') {
        let name;
        (name, rest) = rest.split_at(rest.find(':')?);
        let mut bounds = Vec::new();
        while let Some(bound) = rest.strip_prefix(':') {
            rest = bound;
            if !rest.starts_with(':') {
                bounds.push(split_type(&mut rest)?);
            }
        }
        formals.push(Formal { name, bounds, variable: variable(formals.len() - before) });
    }
    Some(&rest[1..])
}

/// Takes the first type or type argument off the text.
fn split_type<'a>(text: &mut &'a str) -> Option<&'a str> {
    let start = text.find(|it| !matches!(it, '[' | '+' | '-'))?;
    let mut depth = 0;
    let length = match text.as_bytes()[start] {
        b'L' | b'T' => text.find(|it| {
            depth += i32::from(it == '<') - i32::from(it == '>');
            it == ';' && depth == 0
        })?,
        _ => start,
    };
    let first;
    (first, *text) = text.split_at_checked(length + 1)?;
    Some(first)
}

struct Reader<'a> {
    program: &'a Program,
    /// Inner ones come first.
    formals: Vec<Formal<'a>>,
}

impl Reader<'_> {
    fn formal(&self, text: &str) -> Option<&Formal<'_>> {
        let name = text.strip_prefix('T')?.strip_suffix(';')?;
        self.formals.iter().find(|formal| formal.name == name)
    }

    fn has_several_bounds(&self, text: &str) -> bool {
        let formal = self.formal(text.trim_start_matches('['));
        let chain = std::iter::successors(formal, |it| self.formal(it.bounds.first()?));
        chain.take(MAX_DEPTH).any(|it| it.bounds.len() > 1)
    }

    fn read(&self, text: &str, depth: usize) -> Option<Generic> {
        let deeper = Some(depth + 1).filter(|&it| it < MAX_DEPTH)?;
        let (first, rest) = text.split_at_checked(1)?;
        match first {
            "*" => self.class(OBJECT),
            "+" | "-" => self.read(rest, deeper),
            "T" => self.variable(self.formal(text)?, deeper),
            "L" => self.parameterized(rest.strip_suffix(';')?, deeper),
            "[" => {
                let element = self.read(rest, deeper)?;
                let name = match element.erased {
                    Type::Primitive(it) => descriptor::of_primitive(it).to_owned(),
                    Type::Class(it) => descriptor::of_class(&self.program.class(it).name),
                };
                let Generic { needs_raw, is_generic, .. } = element;
                let array = self.class(&format!("[{name}"))?;
                Some(Generic { arguments: vec![element], needs_raw, is_generic, ..array })
            }
            _ => Generic::of_field(self.program, text),
        }
    }

    /// The arguments of the bound are left out, as they may hold the variable itself.
    fn variable(&self, formal: &Formal, depth: usize) -> Option<Generic> {
        let bound = *formal.bounds.first()?;
        let erased = match self.formal(bound) {
            Some(_) => self.read(bound, depth)?,
            None => self.class(&without_arguments(bound.strip_prefix('L')?.strip_suffix(';')?))?,
        };
        let needs_raw = bound.starts_with('T') || bound.contains('<');
        Some(Generic { variable: Some(formal.variable), needs_raw, is_generic: true, ..erased })
    }

    fn parameterized(&self, text: &str, depth: usize) -> Option<Generic> {
        let mut generic = self.class(&without_arguments(text))?;
        let Some((_, mut rest)) = text.split_once('<') else { return Some(generic) };
        let mut is_wild = true;
        while !rest.starts_with('>') {
            let argument = split_type(&mut rest)?;
            is_wild &= argument == "*";
            generic.arguments.push(self.read(argument, depth)?);
        }
        // Otherwise they are the arguments of a class around it.
        let is_last = rest == ">";
        if is_wild || !is_last {
            generic.arguments.clear();
        }
        Some(Generic { needs_raw: !(is_wild && is_last), is_generic: true, ..generic })
    }

    fn class(&self, name: &str) -> Option<Generic> {
        Some(Generic::plain(Type::Class(self.program.find_program_class(name).ok()?)))
    }
}

/// The internal name in `a/Outer<TT;>.Inner`.
fn without_arguments(text: &str) -> String {
    let mut depth = 0;
    let kept = text.chars().filter(|&it| {
        depth += i32::from(it == '<') - i32::from(it == '>');
        depth == 0 && it != '>'
    });
    kept.map(|it| if it == '.' { '$' } else { it }).collect()
}
