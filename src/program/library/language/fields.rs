//! Parses the lines of a `--model` file that declare a field.
//!
//! A static field lives in a class of its own, whose initializer is a model line. So it gets its
//! value on first use, whichever class it is declared for.

use super::parser::{Parser, Trust};
use super::{Action, ModelClause, ModelLine};
use crate::ground::scanner::{Mistake, Parsed, Scanner};
use crate::linking::{DeclaredMember, holder_of_static, tables};
use crate::program::expressions::{Expr, Node, Signature, Ty, is_class_name};

pub struct FieldLine {
    pub class: String,
    pub member: DeclaredMember,
    /// For a static field.
    pub initializer: Option<ModelLine>,
    /// The bytes of text that it takes, up to its comment or its end.
    pub length: usize,
}

/// The class, name and type in `CLASS.NAME:DESCRIPTOR`. The class is empty if it is left out.
pub fn split_field(text: &str) -> Option<([&str; 3], Ty)> {
    let (path, descriptor) = text.rsplit_once(':')?;
    let (class, name) = path.rsplit_once('.').unwrap_or(("", path));
    let (ty, rest) = Ty::split(descriptor)?;
    (rest.is_empty() && ty != Ty::Void && !name.is_empty())
        .then_some(([class, name, descriptor], ty))
}

/// Parses `field FIELD`, `static FIELD [= VALUE]` or `constant FIELD = VALUE` at the start of the
/// text. Any other line gives `None`.
pub fn parse_field(line: &str) -> Parsed<Option<FieldLine>> {
    let mut scanner = Scanner::of_line(line);
    let keyword = scanner.take_while(|c| !c.is_whitespace());
    if !matches!(keyword, "field" | "static" | "constant") {
        return Ok(None);
    }
    let start = scanner.position();
    let text = scanner.take_while(|c| !c.is_whitespace() && c != '=');
    let field = split_field(text).filter(|([class, ..], _)| is_class_name(class));
    let (names, ty) = field.ok_or_else(|| {
        Mistake::new(start, "expected a field with its descriptor, as in `acme/Box.size:I`")
    })?;
    let [class, name, descriptor] = names.map(String::from);
    let is_static = keyword != "field";
    if !is_static && tables::class(&class).is_some() {
        return Err(Mistake::new(start, "a class of the JDK cannot be given an instance field"));
    }
    let holder = holder_of_static(&class, &name);
    let signature = Signature::parse(&format!("{holder}.<clinit>()V"))
        .ok_or_else(|| Mistake::new(start, "expected the name of a field"))?;
    let mut parser = Parser { scanner, trust: Trust::User, signature, locals: Vec::new() };
    let mut actions = vec![Action::Return(None)];
    if keyword == "constant" || is_static && parser.scanner.sees("=") {
        parser.scanner.require("=")?;
        let (name, descriptor) = (name.clone(), descriptor.clone());
        let write = Node::Field { class: holder, name, descriptor, checked: false };
        actions.insert(0, Action::Do(vec![Expr::new(Ty::Void, write, [parser.typed(&ty)?])]));
    }
    if !parser.at_end() {
        return parser.scanner.expected("the end of the line");
    }
    let length = parser.scanner.position();
    let clauses =
        actions.into_iter().map(|action| ModelClause { action, condition: None }).collect();
    let initializer =
        ModelLine { signature: parser.signature, has_receiver: false, clauses, length };
    let member = DeclaredMember { name, descriptor, is_static, is_final: keyword == "constant" };
    Ok(Some(FieldLine { class, member, initializer: is_static.then_some(initializer), length }))
}
