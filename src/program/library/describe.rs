//! Tells what the analyzer assumes about a method, for `jprecheck model`.

use std::path::PathBuf;

use super::catalog::{self, ModelError, UserLines};
use super::find_method;
use crate::ground::classes::{Flags, descriptor};
use crate::linking::tables;
use crate::program::Program;
use crate::program::expressions::Signature;

/// A class, with or without its package, and then perhaps a method and its parameters.
struct Query {
    /// With dots for slashes, and one in front.
    path: String,
    /// The start of a descriptor, or parameter types as in source code.
    parameters: String,
}

impl Query {
    fn new(text: &str) -> Self {
        let (path, parameters) = text.split_at(text.find('(').unwrap_or(text.len()));
        let path = path.trim().replace("::", ".").replace(['/', '#'], ".");
        Self { path: format!(".{path}"), parameters: parameters.replace(' ', "") }
    }

    fn names(&self, path: &str) -> bool {
        format!(".{}", path.replace('/', ".")).ends_with(&self.path)
    }

    fn matches(&self, class: &str, name: &str, method: &str) -> bool {
        let spelled = |short: bool| {
            let types = descriptor::parameters(method).map(descriptor::source_name);
            let types = types.map(|ty| {
                ty[ty.rfind('.').filter(|_| short).map_or(0, |dot| dot + 1)..].to_owned()
            });
            format!("({})", Vec::from_iter(types).join(","))
        };
        (self.names(class) || self.names(&format!("{class}.{name}")))
            && (method.starts_with(&self.parameters)
                || [true, false].map(spelled).contains(&self.parameters))
    }
}

/// The model lines that match the query, as the lines of a model file. A comment stands for each JDK
/// method that has none.
pub fn describe(query: &str, models: &[PathBuf]) -> Result<String, ModelError> {
    let wanted = Query::new(query);
    let user = UserLines::load(models)?;
    let mut lines = Vec::new();
    for assumed in user.all() {
        let method = &assumed.model.signature;
        let (class, name) = match &assumed.field {
            Some((class, field)) => (class, &field.name),
            None => (&method.class, &method.name),
        };
        if wanted.matches(class, name, &method.descriptor) {
            lines.push(format!("{}  # assumed by {}", assumed.text, assumed.place));
        }
    }
    let program = Program::without_entry(None, &[])?;
    for class in tables::class_names() {
        for member in tables::class(class).into_iter().flat_map(tables::TableClass::members) {
            let (name, method) = (member.name, member.descriptor);
            let is_api =
                member.flags.has(Flags::PUBLIC | Flags::PROTECTED) && member.bridge.is_none();
            if is_api
                && method.starts_with('(')
                && wanted.matches(class, name, method)
                && user.find(class, name, method).is_none()
            {
                lines.push(treatment(&program, class, &member));
            }
        }
    }
    let verifier = catalog::built_in_lines().filter(|line| line.starts_with("org/"));
    lines.extend(verifier.filter(|line| line_matches(&wanted, line)).map(catalog::unwrapped));
    lines.dedup();
    if lines.is_empty() {
        return Err(ModelError::NoMatch(query.into()));
    }
    Ok(lines.join("\n") + "\n")
}

fn line_matches(wanted: &Query, line: &str) -> bool {
    let method = line.split(' ').next().and_then(Signature::parse);
    method.is_some_and(|it| wanted.matches(&it.class, &it.name, &it.descriptor))
}

fn treatment(program: &Program, class: &str, member: &tables::TableMember) -> String {
    let (name, descriptor) = (member.name, member.descriptor);
    let method = find_method(program, class, name, descriptor).ok();
    if let Some(line) = catalog::built_in(class, name, descriptor) {
        let is_refined = method.is_some_and(|method| super::can_specialize(program, method));
        let remark = if is_refined { "  # more exact on constants" } else { "" };
        return catalog::unwrapped(line).replacen(catalog::modelled_as(class), class, 1) + remark;
    }
    let remark = if method.is_some_and(|method| program.bytecode(method).is_some()) {
        "is modelled in Java, under jdk-model/java"
    } else if member.flags.has(Flags::ABSTRACT) {
        "is abstract: the receiver's class decides"
    } else {
        "is not modelled: a call of it leaves both properties unproven"
    };
    format!("# {class}.{name}{descriptor} {remark}")
}
