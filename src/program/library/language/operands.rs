//! What model lines add to Java's expressions: parameters, named constants, indexing and `in`.

use super::parser::Parser;
use crate::ground::ir::{Comparison, Const, Primitive};
use crate::ground::scanner::{Mistake, Parsed, Scanner};
use crate::program::expressions::{Dialect, Expr, Node, Ty, combine};

impl<'t> Dialect<'t> for Parser<'t> {
    /// In each clause.
    const MOST_OPERANDS: usize = 100;
    const HAS_OCTALS: bool = false;
    const RELATION: &'static str = "in";

    fn scanner(&mut self) -> &mut Scanner<'t> {
        &mut self.scanner
    }

    fn primary(&mut self) -> Parsed<Expr> {
        let start = self.scanner.position();
        let mut value = self.unindexed(start)?;
        while self.scanner.eat("[") {
            let cause = format!("expected an array, found {}", value.ty);
            let element = value.ty.element().ok_or_else(|| Mistake::new(start, cause))?;
            let index = self.typed(&Ty::INT)?;
            self.scanner.require("]")?;
            value = Expr::new(element, Node::Load { checked: true }, [value, index]);
        }
        Ok(value)
    }

    fn relation(&mut self, left: Expr, at: usize) -> Parsed<Expr> {
        membership(left, self.related()?)
            .ok_or_else(|| Mistake::new(at, "`in` needs a name and a range, as in `x in 0..9`"))
    }
}

impl Parser<'_> {
    fn unindexed(&mut self, start: usize) -> Parsed<Expr> {
        let name = if self.scanner.sees("(") { "" } else { self.scanner.word("a value")? };
        if self.scanner.eat("(") {
            let inner =
                if name.is_empty() { self.expression()? } else { self.function(name, start)? };
            return self.scanner.require(")").map(|()| inner);
        }
        match self.locals.iter().rposition(|local| local.0 == name) {
            Some(index) => Ok(Expr::new(self.locals[index].1.clone(), Node::Local(index), [])),
            None => named_constant(name)
                .ok_or_else(|| Mistake::new(start, format!("unknown name `{name}`"))),
        }
    }
}

fn named_constant(name: &str) -> Option<Expr> {
    let (primitive, value) = match name {
        "null" => return Some(Expr::constant(Ty::Null, Const::Null)),
        "true" | "false" => (Primitive::Boolean, Const::Int((name == "true").into())),
        "MIN_INT" => (Primitive::Int, Const::Int(i32::MIN)),
        "MAX_INT" => (Primitive::Int, Const::Int(i32::MAX)),
        "MIN_LONG" => (Primitive::Long, Const::Long(i64::MIN)),
        "MAX_LONG" => (Primitive::Long, Const::Long(i64::MAX)),
        "MAX_DOUBLE" => (Primitive::Double, Const::Double(f64::MAX)),
        "PI" => (Primitive::Double, Const::Double(std::f64::consts::PI)),
        // As floats, these two fit both floating-point types.
        "NaN" => (Primitive::Float, Const::Float(f32::NAN)),
        "Infinity" => (Primitive::Float, Const::Float(f32::INFINITY)),
        _ => return None,
    };
    Some(Expr::constant(Ty::Primitive(primitive), value))
}

fn membership(value: Expr, range: Expr) -> Option<Expr> {
    // Only a name can be evaluated twice.
    if !matches!((&value.node, &range.node), (Node::Local(_), Node::Range)) {
        return None;
    }
    let [low, high] = range.operands.try_into().ok()?;
    let above = combine(Node::Compare(Comparison::Ge), value.clone(), low)?;
    combine(Node::And, above, combine(Node::Compare(Comparison::Le), value, high)?)
}
