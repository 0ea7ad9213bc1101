//! Atoms: Java expressions over static fields that neither throw nor have an effect.

use std::collections::BTreeSet;

use super::names;
use super::peephole::Observer;
use crate::ground::classes::Flags;
use crate::ground::domains::concrete;
use crate::ground::ir::{
    BinaryOp, BlockId, Builder, ClassId, Comparison, Const, FieldId, Primitive,
};
use crate::ground::scanner::{Mistake, Parsed, Scanner, is_word_part, mistake};
use crate::program::Program;
use crate::program::expressions::{Dialect, Expr, Lowering, Node, Ty, folded, misfit};

/// Each way to split a name into a class and a field is tried, so their number is bounded.
const MAX_NAME_PARTS: usize = 64;

/// Adds the fields that the atom names to `fields`.
pub fn parse(p: &Program, scanner: Scanner, fields: &mut BTreeSet<FieldId>) -> Parsed<Expr> {
    let mut parser = Parser { p, scanner, fields };
    let (start, atom) = (parser.scanner.position(), parser.expression()?);
    if !parser.scanner.rest().is_empty() {
        return parser.scanner.expected("an operator or the closing quote");
    } else if atom.ty != Ty::BOOLEAN {
        return mistake(start, format!("an atom must be boolean, but this one is {}", atom.ty));
    }
    Ok(atom)
}

/// Ends the current block, and returns the blocks in which the atom is true and false.
pub fn test(out: &mut Observer, atom: &Expr) -> (BlockId, BlockId) {
    let (program, peephole) = (out.p, out.peephole);
    let peek = |code: &mut Builder, field| peephole.peek(program, code, field);
    let mut out = Lowering { program, code: out, locals: Vec::new(), read_static: Some(&peek) };
    let (yes, no) = (out.label(), out.label());
    if let Err(reason) = out.jump_by(atom, yes, no) {
        out.open(reason, None);
    }
    (yes, no)
}

struct Parser<'a, 't> {
    p: &'a Program,
    scanner: Scanner<'t>,
    fields: &'a mut BTreeSet<FieldId>,
}

impl<'t> Dialect<'t> for Parser<'_, 't> {
    /// Bounds the recursion over the tree.
    const MOST_OPERANDS: usize = 1000;
    const HAS_OCTALS: bool = true;
    const RELATION: &'static str = "instanceof";

    fn scanner(&mut self) -> &mut Scanner<'t> {
        &mut self.scanner
    }

    fn primary(&mut self) -> Parsed<Expr> {
        let at = self.scanner.position();
        if self.scanner.eat("(") {
            return self.cast_or_group(at);
        }
        let parts = self.name()?;
        if self.scanner.sees("(") || parts == ["new"] {
            return mistake(at, "an atom must not call a method or create an object");
        }
        let value = match parts[..] {
            [it @ ("true" | "false")] => {
                Expr::constant(Ty::BOOLEAN, Const::Int((it == "true").into()))
            }
            ["null"] => Expr::constant(Ty::Null, Const::Null),
            _ => names::value(self.p, &parts).map_err(|cause| Mistake::new(at, cause))?,
        };
        if self.scanner.sees("[") {
            return mistake(self.scanner.position(), "an array access could throw");
        } else if let Node::Static(field) = value.node {
            self.fields.insert(field);
        }
        Ok(value)
    }

    fn relation(&mut self, left: Expr, at: usize) -> Parsed<Expr> {
        let parts = self.name()?;
        let Some(class) = names::class(self.p, &parts) else {
            return mistake(at, format!("there is no class `{}`", parts.join(".")));
        };
        let (name, title) = (self.p.class(class).name.to_string(), self.p.describe_class(class));
        if !self.are_comparable(&left.ty, &Ty::Class(name.clone())) {
            return mistake(at, misfit(&format!("instanceof {title}"), &[left.ty]));
        }
        Ok(Expr::test(Node::InstanceOf(name), [left]))
    }

    fn inspect(&mut self) -> Parsed<()> {
        let rest = self.scanner.rest();
        let compound = ["<<", ">>>", ">>", "+", "-", "*", "/", "%", "&", "|", "^"];
        let after = compound.iter().find_map(|it| rest.strip_prefix(it)).unwrap_or(rest);
        let assigns = after.starts_with('=') && !after.starts_with("==");
        if assigns || rest.starts_with("++") || rest.starts_with("--") {
            return mistake(self.scanner.position(), "an atom must not have a side effect");
        }
        Ok(())
    }

    fn admit(&self, symbol: &str, operation: Expr) -> Result<Expr, String> {
        let (left, right) = (&operation.operands[0], &operation.operands[1]);
        let is_integral = left.ty.promoted().is_some_and(|it| it.bounds().is_some());
        let may_be_zero =
            || folded(right).and_then(|it| concrete::integral(&it)).is_none_or(|it| it == 0);
        let node = match (&operation.node, &left.ty) {
            (Node::Range, _) => return Err("Java has no operator `..`".into()),
            (Node::Binary(BinaryOp::Div | BinaryOp::Rem), _) if is_integral && may_be_zero() => {
                return Err(format!("`{symbol}` could throw: divide by a constant other than 0"));
            }
            // Without effects, these are the operators that branch.
            (Node::Binary(BinaryOp::And), &Ty::BOOLEAN) => Node::And,
            (Node::Binary(BinaryOp::Or), &Ty::BOOLEAN) => Node::Or,
            (Node::Binary(BinaryOp::Xor), &Ty::BOOLEAN) => Node::Compare(Comparison::Ne),
            (Node::Compare(_), Ty::Class(_) | Ty::Null)
                if !self.are_comparable(&left.ty, &right.ty) =>
            {
                return Err(misfit(symbol, &[left.ty.clone(), right.ty.clone()]));
            }
            (&Node::Compare(comparison), _) => {
                return Ok(self.with_set_constant(comparison, operation));
            }
            _ => return Ok(operation),
        };
        Ok(Expr { node, ..operation })
    }
}

impl<'t> Parser<'_, 't> {
    fn name(&mut self) -> Parsed<Vec<&'t str>> {
        let mut parts = Vec::new();
        while parts.is_empty() || self.scanner.eat(".") {
            parts.push(self.scanner.word("a name, a literal or `(`")?);
            if parts.len() > MAX_NAME_PARTS {
                return mistake(self.scanner.position(), "this name has too many parts");
            }
        }
        Ok(parts)
    }

    fn cast_or_group(&mut self, at: usize) -> Parsed<Expr> {
        let word = self.scanner.clone().take_while(is_word_part);
        let Some(to) = Ty::from_keyword(word).filter(|_| word == word.to_lowercase()) else {
            let inner = self.expression()?;
            return self.scanner.expect(")", "an operator or `)`").map(|()| inner);
        };
        self.scanner.require(word)?;
        self.scanner.require(")")?;
        let operand = self.unary()?;
        match to {
            Primitive::Boolean if operand.ty == Ty::BOOLEAN => Ok(operand),
            _ if to != Primitive::Boolean && operand.ty.promoted().is_some() => {
                Ok(operand.converted(to))
            }
            _ => mistake(at, misfit(&format!("({word})"), &[operand.ty])),
        }
    }

    /// An enum constant is null until its class is initialized, but no Java code sees it so.
    fn with_set_constant(&self, comparison: Comparison, test: Expr) -> Expr {
        let is_enum_constant = |side: &&Expr| match side.node {
            Node::Static(field) => self.p.field(field).flags.has(Flags::ENUM),
            _ => false,
        };
        let Some(constant) = test.operands.iter().find(is_enum_constant) else { return test };
        let sides = [constant.clone(), Expr::constant(Ty::Null, Const::Null)];
        let node = if comparison == Comparison::Eq { Node::And } else { Node::Or };
        Expr::test(node, [Expr::test(Node::Compare(comparison.negated()), sides), test])
    }

    /// Whether one object could have both types (JLS 5.1.6), leniently for arrays.
    fn are_comparable(&self, left: &Ty, right: &Ty) -> bool {
        let (p, Ty::Class(left), Ty::Class(right)) = (self.p, left, right) else {
            return [left, right].contains(&&Ty::Null);
        };
        let fits = |a: ClassId, b: ClassId| {
            let (first, second) = (p.class(a), p.class(b));
            p.is_subtype(a, b)
                || first.is_interface() && !second.is_final()
                || first.name.starts_with("[L") && second.name.starts_with("[L")
        };
        let classes = p.find_class(left).ok().zip(p.find_class(right).ok());
        classes.is_none_or(|(left, right)| fits(left, right) || fits(right, left))
    }
}
