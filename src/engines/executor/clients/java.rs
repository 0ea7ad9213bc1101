//! Writes a term as Java statements.
//!
//! javac must pick the very members that the term uses. So an argument is cast to the erased type of
//! its parameter wherever an overload or a generic signature could get in the way. With raw types,
//! javac checks no more than a JVM does.

use itertools::Itertools;

use super::catalog::Catalog;
use super::literals;
use super::members::{Member, Typing, Way, visible_methods, widens};
use super::names::{class_name, type_name};
use super::subclasses::{Implemented, Quirk, Subclass};
use super::term::{Form, Meaning, Term};
use crate::ground::ir::{ClassId, MethodId};
use crate::linking::Type;
use crate::program::Program;

/// The method through which a subclass lets the client call a protected one.
const FORWARDER: &str = "callProtected";
const TRY: &str = "try { ";

/// `None` if it needs a name that a client cannot write.
pub fn statements(program: &Program, catalog: &Catalog, call: &Term) -> Option<String> {
    let mut writer = Writer { program, catalog, lines: Vec::new(), variables: 0 };
    let last = call.walk(&mut writer).ok()?;
    writer.discard(last);
    Some(writer.lines.join("\n"))
}

#[derive(Clone)]
struct Expression {
    text: String,
    /// `None` for null, and for a result that is not used.
    of: Option<Type>,
    typing: Typing,
}

struct Unnameable;

struct Writer<'a> {
    program: &'a Program,
    catalog: &'a Catalog,
    lines: Vec<String>,
    variables: usize,
}

impl<'c> Meaning<'c> for Writer<'_> {
    type Value = Expression;
    type Error = Unnameable;

    fn allocate(&mut self, _: &Term<'c>) -> Result<Option<Expression>, Unnameable> {
        Ok(None)
    }

    fn combine(
        &mut self,
        term: &Term<'c>,
        parts: Vec<Expression>,
    ) -> Result<Expression, Unnameable> {
        let text = self.text(term, &parts).ok_or(Unnameable)?;
        let of = term.class(self.catalog).map(Type::Class);
        let typing = match term.form {
            Form::Use(member) => member.typing,
            Form::Class(_) => Typing::Parameterized,
            _ => Typing::Exact,
        };
        Ok(Expression { text, of: of.or(term.slot.primitive().map(Type::Primitive)), typing })
    }

    fn bind(&mut self, value: Expression, of: Option<Type>) -> Result<Expression, Unnameable> {
        let of = of.or(value.of);
        let declared = of.and_then(|it| type_name(self.program, it)).ok_or(Unnameable)?;
        let simple = declared.rsplit('.').next().unwrap_or_default().replace("[]", "Array");
        let capitals = simple.find(|it: char| !it.is_ascii_uppercase()).unwrap_or(simple.len());
        // In `CSVFormat`, the last capital begins the next word.
        let is_followed = capitals > 1 && capitals < simple.len();
        let (first, rest) = simple.split_at(capitals - usize::from(is_followed));
        self.variables += 1;
        let text = format!("{}{rest}{}", first.to_lowercase(), self.variables);
        self.lines.push(format!("{declared} {text} = {};", value.text));
        Ok(Expression { text, of, typing: Typing::Exact })
    }

    fn discard(&mut self, call: Expression) {
        let end = if call.text.starts_with(TRY) { "" } else { ";" };
        self.lines.push(call.text + end);
    }
}

impl Writer<'_> {
    fn text(&self, term: &Term, parts: &[Expression]) -> Option<String> {
        let name = |class| class_name(self.program, class);
        let sized = |class, length| Some(name(class)?.replacen("[]", &format!("[{length}]"), 1));
        Some(match term.form {
            Form::Null => "null".into(),
            Form::Integer(value) => literals::integer(value, term.slot.primitive()?),
            Form::Floating(value) => literals::floating(value, term.slot.primitive()?),
            Form::String(ref text) => literals::string(text),
            Form::Class(class) => name(class)? + ".class",
            Form::Zeros(class, length) => format!("new {}", sized(class, length)?),
            Form::Array(class) if parts.is_empty() => format!("new {}", sized(class, 0)?),
            Form::Array(class) => {
                format!("new {} {{{}}}", name(class)?, parts.iter().map(|it| &it.text).join(", "))
            }
            Form::Use(member) | Form::Change(member) => self.usage(member, parts)?,
            Form::Attempt(member) => {
                format!(
                    "{TRY}{}; }} catch (RuntimeException caught) {{}}",
                    self.usage(member, parts)?
                )
            }
            Form::Changed => return None,
        })
    }

    fn usage(&self, member: &Member, parts: &[Expression]) -> Option<String> {
        let (program, owner) = (self.program, class_name(self.program, member.owner)?);
        let name = |method| &program.method(method).name;
        let arguments = || self.arguments(member, parts);
        Some(match member.way {
            Way::Constant(field) => format!("{owner}.{}", program.field(field).name),
            Way::Construct(_) => format!("new {owner}({})", arguments()?),
            Way::Static(method) => format!("{owner}.{}({})", name(method), arguments()?),
            Way::Instance(method) => {
                let receiver = self.receiver(member, method, &parts[0])?;
                format!("{receiver}.{}({})", name(method), arguments()?)
            }
            Way::Through(getter, change) => {
                let receiver = self.receiver(member, getter, &parts[0])?;
                let raw = class_name(program, program.method(change).class)?;
                let arguments = parts[1..].iter().map(|it| &it.text).join(", ");
                format!("(({raw}) {receiver}.{}()).{}({arguments})", name(getter), name(change))
            }
            Way::ConstructInner(_) => {
                let outer = self.cast(&parts[0], member.parameters[0].erased)?;
                format!("({outer}).new {}({})", owner.rsplit('.').next()?, arguments()?)
            }
            Way::Extend(_, ref subclass) => {
                let results = &parts[member.arity()..];
                match &subclass.methods[..] {
                    [only] if subclass.is_lambda => {
                        let parameters = (0..only.parameters.len()).map(parameter).join(", ");
                        let body = match (subclass.thrown_by(program, only), results.last()) {
                            (Some(_), Some(thrown)) => format!("{{ throw {}; }}", thrown.text),
                            _ => returned(only, results).unwrap_or("{}").into(),
                        };
                        format!("({owner}) ({parameters}) -> {body}")
                    }
                    _ => format!(
                        "new {owner}({}) {{{} }}",
                        arguments()?,
                        self.body(subclass, results)?
                    ),
                }
            }
            Way::Protected(method) => self.protected_call(member, method, parts)?,
        })
    }

    fn body(&self, subclass: &Subclass, results: &[Expression]) -> Option<String> {
        let methods = subclass.methods.iter().map(|it| {
            let result =
                it.returns.map_or(Some("void".into()), |of| type_name(self.program, of))?;
            let (name, formals) =
                (&self.program.method(it.method).name, self.formals(&it.parameters)?);
            let rest = match (subclass.thrown_by(self.program, it), returned(it, results)) {
                (Some(class), _) => {
                    let class = class_name(self.program, class)?;
                    format!("throws {class} {{ throw {}; }}", results.last()?.text)
                }
                (None, Some(value)) => format!("{{ return {value}; }}"),
                (None, None) => "{}".into(),
            };
            Some(format!(" public {result} {name}({formals}) {rest}"))
        });
        let initializer = match subclass.quirk.filter(|it| it.is_in_initializer()) {
            Some(quirk) => {
                format!(" {{ {}; }}", self.initializer(quirk, results.last()?, subclass)?)
            }
            None => String::new(),
        };
        std::iter::once(Some(initializer)).chain(methods).collect()
    }

    fn initializer(&self, quirk: Quirk, value: &Expression, subclass: &Subclass) -> Option<String> {
        let (program, text) = (self.program, &value.text);
        let name = |method| &program.method(method).name;
        let filling = |container: String, filler| {
            let raw = class_name(program, program.method(filler).class)?;
            Some(format!("(({raw}) super.{container}).{}({text})", name(filler)))
        };
        match quirk {
            Quirk::Assigns(field) => Some(format!("super.{} = {text}", program.field(field).name)),
            Quirk::Fills(field, filler) => filling(program.field(field).name.to_string(), filler),
            Quirk::FillsResult(getter, filler) => filling(format!("{}()", name(getter)), filler),
            Quirk::Calls(method) => {
                let argument = self.cast(value, subclass.results.last()?.erased)?;
                Some(format!("super.{}({argument})", name(method)))
            }
            Quirk::Throws(_) => None,
        }
    }

    /// The first part makes an anonymous class, which gets one more method.
    fn protected_call(
        &self,
        member: &Member,
        id: MethodId,
        parts: &[Expression],
    ) -> Option<String> {
        let (method, subclass) = (self.program.method(id), parts[0].text.strip_suffix('}')?);
        if parts[0].of != Some(Type::Class(member.owner))
            && self.is_in_doubt(member, id, parts[0].of?)
        {
            return None;
        }
        let types = member.parameters[1..].iter().map(|it| it.erased).collect_vec();
        let owner = match method.is_static {
            true => class_name(self.program, member.owner)?,
            false => "super".into(),
        };
        Some(format!(
            "{subclass}void {FORWARDER}({}) throws Throwable {{ {owner}.{}({}); }} }}.{FORWARDER}({})",
            self.formals(&types)?,
            method.name,
            (0..types.len()).map(parameter).join(", "),
            parts[1..].iter().map(|it| &it.text).join(", "),
        ))
    }

    fn formals(&self, types: &[Type]) -> Option<String> {
        let formal =
            |(at, &of)| Some(format!("{} {}", type_name(self.program, of)?, parameter(at)));
        Some(types.iter().enumerate().map(formal).collect::<Option<Vec<_>>>()?.join(", "))
    }

    fn receiver(&self, member: &Member, id: MethodId, receiver: &Expression) -> Option<String> {
        let (owner, of) = (Type::Class(member.owner), receiver.of?);
        let needs_cast = match receiver.typing {
            Typing::Exact if of == owner => false,
            Typing::Exact | Typing::Parameterized => self.is_in_doubt(member, id, of),
            Typing::Inferred => true,
        };
        let text = if needs_cast { self.cast(receiver, owner)? } else { receiver.text.clone() };
        Some(if needs_cast || is_lambda(&text) { format!("({text})") } else { text })
    }

    /// Whether javac may read the call otherwise on this type than on the member's raw class.
    fn is_in_doubt(&self, member: &Member, id: MethodId, receiver: Type) -> bool {
        let (program, Type::Class(class)) = (self.program, receiver) else { return true };
        let is_added = |other: MethodId| {
            program.method(other).name == program.method(id).name
                && !program.is_subtype(member.owner, program.method(other).class)
        };
        member.parameters.iter().any(|it| it.is_generic)
            || class != member.owner && visible_methods(program, class).into_iter().any(is_added)
    }

    fn arguments(&self, member: &Member, parts: &[Expression]) -> Option<String> {
        if let Some(fixed) = &member.fixed {
            return Some(literals::string(fixed));
        }
        let range = usize::from(member.has_receiver())..member.arity();
        let (parts, parameters) = (&parts[range.clone()], &member.parameters[range]);
        let may_take = |(part, &taken): (&Expression, &Type)| match part.of {
            Some(of) if part.typing != Typing::Inferred => widens(self.program, of, taken),
            _ => matches!(taken, Type::Class(_)),
        };
        let is_contested = member.rivals.iter().any(|it| parts.iter().zip(it).all(may_take));
        let written = parts.iter().zip(parameters).map(|(part, parameter)| {
            let needs_cast = match (part.of, parameter.erased) {
                // javac warns of a bare null for variable arguments.
                (None, Type::Class(class)) => is_contested || self.is_array(class),
                _ => is_contested || parameter.needs_raw,
            };
            if needs_cast { self.cast(part, parameter.erased) } else { Some(part.text.clone()) }
        });
        Some(written.collect::<Option<Vec<_>>>()?.join(", "))
    }

    fn cast(&self, value: &Expression, to: Type) -> Option<String> {
        Some(match value.of == Some(to) && value.typing == Typing::Exact {
            true => value.text.clone(),
            false => format!("({}) {}", type_name(self.program, to)?, value.text),
        })
    }

    fn is_array(&self, class: ClassId) -> bool {
        self.program.class(class).component.is_some()
    }
}

/// A single letter might hide a package of that name.
fn parameter(at: usize) -> String {
    format!("p{at}")
}

fn returned<'e>(method: &Implemented, results: &'e [Expression]) -> Option<&'e str> {
    method.returns.map(|_| method.result.map_or("0", |at| &results[at].text))
}

/// Only a lambda begins with a cast that is not in parentheses.
fn is_lambda(text: &str) -> bool {
    text.starts_with('(')
        && text
            .split_once(')')
            .is_some_and(|(cast, rest)| !cast[1..].contains('(') && rest.starts_with(" ("))
}
