//! The functions that a model line may call.

use super::fields::split_field;
use super::parser::{Parser, Trust};
use crate::ground::ir::{
    Comparison, Const, Intrinsic, KeyEvent, Primitive, TextFact, ThreadOp, UnaryOp,
};
use crate::ground::scanner::{Mistake, Parsed};
use crate::program::expressions::{Dialect, Expr, Node, Signature, Ty, combine, is_class_name};

/// Intrinsics that check nothing, with their parameters and result as one descriptor.
const UNCHECKED: [(&str, Intrinsic, &str); 14] = [
    ("inputString", Intrinsic::InputString, "()Ljava/lang/String;"),
    ("assertionsEnabled", Intrinsic::AssertionsEnabled, "()Z"),
    ("programAssumes", Intrinsic::Assume, "(Z)V"),
    ("charAt", Intrinsic::CharAt, "(Ljava/lang/String;I)C"),
    ("concat", Intrinsic::Concat, "(Ljava/lang/String;Ljava/lang/String;)Ljava/lang/String;"),
    ("substring", Intrinsic::Substring, "(Ljava/lang/String;II)Ljava/lang/String;"),
    ("sameChars", Intrinsic::StringEquals, "(Ljava/lang/String;Ljava/lang/String;)Z"),
    ("stringOfChars", Intrinsic::StringOfChars, "([CII)Ljava/lang/String;"),
    ("copyChars", Intrinsic::CopyChars, "(Ljava/lang/String;I[CII)V"),
    ("copy", Intrinsic::ArrayCopy, "(Ljava/lang/Object;ILjava/lang/Object;II)V"),
    (
        "elementsAssignable",
        Intrinsic::ElementsAssignable,
        "(Ljava/lang/Object;Ljava/lang/Object;)Z",
    ),
    ("newArrayLike", Intrinsic::NewArrayLike, "(Ljava/lang/Object;I)Ljava/lang/Object;"),
    ("shallowCopy", Intrinsic::Clone, "(Ljava/lang/Object;)Ljava/lang/Object;"),
    ("classOf", Intrinsic::GetClass, "(Ljava/lang/Object;)Ljava/lang/Class;"),
];

const ROUNDINGS: [(&str, UnaryOp); 5] = [
    ("abs", UnaryOp::Abs),
    ("sqrt", UnaryOp::Sqrt),
    ("floor", UnaryOp::Floor),
    ("ceil", UnaryOp::Ceil),
    ("rint", UnaryOp::Rint),
];

impl Parser<'_> {
    /// Parses the arguments of the function `name`, which stands at `start`.
    pub fn function(&mut self, name: &str, start: usize) -> Parsed<Expr> {
        let result = match name {
            "call" => return self.call(),
            "getField" | "setField" => return self.field(name == "setField"),
            "initialize" => Some(Expr::new(Ty::Void, Node::Initialize(self.type_name()?), [])),
            "instanceOf" => {
                let value = self.reference()?;
                self.scanner.require(",")?;
                Some(Expr::test(Node::InstanceOf(self.type_name()?), [value]))
            }
            "cast" => {
                let value = self.reference()?;
                self.scanner.require(",")?;
                Some(Expr::new(Ty::Class(self.type_name()?), Node::Cast, [value]))
            }
            "class" => {
                let node = Node::ClassObject(self.type_name()?);
                Some(Expr::new(Ty::Class("java/lang/Class".into()), node, []))
            }
            "new" | "cells" => {
                let ty = Ty::Class(self.type_name()?);
                match (name, ty.element()) {
                    ("new", None) if ty != Ty::string() => Some(Expr::new(ty, Node::New, [])),
                    ("new", Some(_)) => {
                        self.scanner.require(",")?;
                        Some(Expr::new(ty, Node::NewArray, [self.typed(&Ty::INT)?]))
                    }
                    ("cells", Some(_)) if self.trust == Trust::BuiltIn => {
                        Some(Expr::new(ty, Node::Cells, []))
                    }
                    _ => None,
                }
            }
            _ => {
                let args =
                    if self.scanner.sees(")") { Vec::new() } else { self.list(Self::expression)? };
                let types: Vec<String> = args.iter().map(|arg| arg.ty.to_string()).collect();
                let cause = format!("there is no function {name}({})", types.join(", "));
                return self.apply(name, args).ok_or_else(|| Mistake::new(start, cause));
            }
        };
        result.ok_or_else(|| Mistake::new(start, format!("`{name}` cannot make that type")))
    }

    fn type_name(&mut self) -> Parsed<String> {
        let start = self.scanner.position();
        let name = self.quoted_name()?;
        if is_class_name(&name) || Ty::Class(name.clone()).element().is_some() {
            Ok(name)
        } else {
            Err(Mistake::new(start, r#"expected a type such as "java/io/File" or "[I""#))
        }
    }

    /// `getField("CLASS.NAME:DESCRIPTOR", OBJECT)`, with no object for a static field. `setField`
    /// also takes the value.
    fn field(&mut self, writes: bool) -> Parsed<Expr> {
        let start = self.scanner.position();
        let text = self.quoted_name()?;
        let ([class, name, descriptor], ty) = split_field(&text)
            .ok_or_else(|| Mistake::new(start, "expected a field with its descriptor"))?;
        let class = if class.is_empty() { self.signature.class.clone() } else { class.into() };
        let mut args = self.further_arguments()?;
        let checked = self.trust == Trust::User;
        if checked {
            let object = (args.len() > usize::from(writes)).then(|| Ty::Class(class.clone()));
            let types = Vec::from_iter(object.into_iter().chain(writes.then(|| ty.clone())));
            args = self.coerce_all(args, &types).map_err(|why| Mistake::new(start, why))?;
        }
        let node = Node::Field { class, name: name.into(), descriptor: descriptor.into(), checked };
        Ok(Expr::new(if writes { Ty::Void } else { ty }, node, args))
    }

    fn further_arguments(&mut self) -> Parsed<Vec<Expr>> {
        if self.scanner.eat(",") { self.list(Self::expression) } else { Ok(Vec::new()) }
    }

    /// `call("METHOD", ARGUMENTS...)`. The class defaults to the model line's own.
    fn call(&mut self) -> Parsed<Expr> {
        let start = self.scanner.position();
        let text = self.quoted_name()?;
        let signature = Signature::parse(&text)
            .or_else(|| Signature::parse(&format!("{}.{text}", self.signature.class)))
            .ok_or_else(|| Mistake::new(start, "expected a method with its descriptor"))?;
        let args = self.further_arguments()?;
        let has_receiver = args.len() > signature.parameters.len();
        let receiver = has_receiver.then(|| Ty::Class(signature.class.clone()));
        let types: Vec<Ty> = receiver.into_iter().chain(signature.parameters.clone()).collect();
        let args = self.coerce_all(args, &types).map_err(|why| Mistake::new(start, why))?;
        Ok(Expr::new(signature.returns.clone(), Node::Call(signature), args))
    }

    fn coerce_all(&self, args: Vec<Expr>, types: &[Ty]) -> Result<Vec<Expr>, String> {
        if args.len() != types.len() {
            return Err(format!("expected {} argument(s), found {}", types.len(), args.len()));
        }
        args.into_iter().zip(types).map(|(arg, ty)| self.coerce(arg, ty)).collect()
    }

    fn apply(&self, name: &str, args: Vec<Expr>) -> Option<Expr> {
        let first = args.first().map_or(Ty::Void, |arg| arg.ty.clone());
        let typed = |result: Ty, node: Node, types: &[Ty]| {
            Some(Expr::new(result, node, self.coerce_all(args.clone(), types).ok()?))
        };
        if let Some(primitive) = Ty::from_keyword(name) {
            let [value] = args.try_into().ok()?;
            let is_cast = matches!(first, Ty::Primitive(_)) && primitive != Primitive::Boolean;
            return is_cast.then(|| value.converted(primitive));
        }
        if let Some(primitive) = name.strip_prefix("any").and_then(Ty::from_keyword) {
            return typed(
                Ty::Primitive(primitive),
                Node::Intrinsic(Intrinsic::Any(primitive)),
                &[],
            );
        }
        if let Some(&(_, op)) = ROUNDINGS.iter().find(|entry| entry.0 == name) {
            first.promoted().filter(|ty| ty.bounds().is_none())?;
            return typed(first.clone(), Node::Unary(op), &[first]);
        }
        match name {
            "min" | "max" => {
                let [left, right] = args.try_into().ok()?;
                let keeps = if name == "min" { Comparison::Le } else { Comparison::Ge };
                combine(Node::Extreme(keeps), left, right)
            }
            "jdkAtMost" | "jdkAtLeast" => {
                let [Expr { node: Node::Const(Const::Int(version)), .. }] = args[..] else {
                    return None;
                };
                let version = u32::try_from(version).ok()?;
                let (low, high) =
                    if name == "jdkAtMost" { (0, version) } else { (version, u32::MAX) };
                Some(Expr::test(Node::JdkWithin(low, high), []))
            }
            "len" if first == Ty::string() || first.element().is_some() => {
                typed(Ty::INT, Node::Length { checked: true }, &[first])
            }
            "store" => {
                let types = [first.clone(), Ty::INT, first.element()?];
                typed(Ty::Void, Node::Store { checked: true }, &types)
            }
            "anyString" => typed(Ty::string(), Node::Intrinsic(Intrinsic::AnyString), &[Ty::INT]),
            "stringOf" => {
                let node = Node::Intrinsic(Intrinsic::StringOfChar);
                typed(Ty::string(), node, &[Ty::Primitive(Primitive::Char)])
            }
            "approximate" => typed(Ty::Void, Node::Intrinsic(Intrinsic::Approximate), &[]),
            _ if self.trust == Trust::User => None,
            "loseTrack" => typed(Ty::Void, Node::Intrinsic(Intrinsic::LoseTrack), &[]),
            "keyIsPresent" | "keyIsMissing" | "keysMayLeave" => {
                let event = match name {
                    "keyIsPresent" => KeyEvent::Present,
                    "keyIsMissing" => KeyEvent::Missing,
                    _ => KeyEvent::Leaving,
                };
                typed(Ty::Void, Node::Intrinsic(Intrinsic::Key(event)), &[first.clone(), first])
            }
            "length" => typed(Ty::INT, Node::Length { checked: false }, &[first]),
            "get" => typed(first.element()?, Node::Load { checked: false }, &[first, Ty::INT]),
            "set" => {
                let types = [first.clone(), Ty::INT, first.element()?];
                typed(Ty::Void, Node::Store { checked: false }, &types)
            }
            "fill" => {
                let types = [first.clone(), Ty::INT, Ty::INT, first.element()?];
                typed(Ty::Void, Node::Intrinsic(Intrinsic::ArrayFill), &types)
            }
            _ => {
                if let Some(primitive) = name.strip_prefix("input").and_then(Ty::from_keyword) {
                    let node = Node::Intrinsic(Intrinsic::Input(primitive));
                    return typed(Ty::Primitive(primitive), node, &[]);
                }
                let (intrinsic, descriptor) = if let Some((fact, types)) = TextFact::named(name) {
                    (Intrinsic::Text(fact), types.replace('S', "Ljava/lang/String;"))
                } else if let Some((op, types)) = ThreadOp::named(name) {
                    (Intrinsic::Thread(op), types.replace('O', "Ljava/lang/Object;"))
                } else {
                    let entry = UNCHECKED.iter().find(|entry| entry.0 == name)?;
                    (entry.1, entry.2.into())
                };
                let signature = Signature::parse(&format!("Intrinsic.{name}{descriptor}"))?;
                typed(signature.returns, Node::Intrinsic(intrinsic), &signature.parameters)
            }
        }
    }
}
