//! Parses and types Java-like expressions, by precedence climbing.

use super::cursor::Parsed;
use super::parser::{Parser, common};
use super::tree::{Expr, Node, Ty};
use crate::ground::ir::{BinaryOp, Comparison, Const, Kind, Primitive, UnaryOp};

const MAX_OPERATORS: usize = 100;

/// Symbols with their precedence. Each comes before those that are a prefix of it.
const OPERATORS: [(&str, u8, Node); 20] = [
    ("||", 1, Node::Or),
    ("&&", 2, Node::And),
    ("|", 3, Node::Binary(BinaryOp::Or)),
    ("^", 4, Node::Binary(BinaryOp::Xor)),
    ("&", 5, Node::Binary(BinaryOp::And)),
    ("==", 6, Node::Compare(Comparison::Eq)),
    ("!=", 6, Node::Compare(Comparison::Ne)),
    (">>>", 9, Node::Binary(BinaryOp::Ushr)),
    (">>", 9, Node::Binary(BinaryOp::Shr)),
    ("<<", 9, Node::Binary(BinaryOp::Shl)),
    ("<=", 7, Node::Compare(Comparison::Le)),
    (">=", 7, Node::Compare(Comparison::Ge)),
    ("<", 7, Node::Compare(Comparison::Lt)),
    (">", 7, Node::Compare(Comparison::Gt)),
    ("..", 8, Node::Range),
    ("+", 10, Node::Binary(BinaryOp::Add)),
    ("-", 10, Node::Binary(BinaryOp::Sub)),
    ("*", 11, Node::Binary(BinaryOp::Mul)),
    ("/", 11, Node::Binary(BinaryOp::Div)),
    ("%", 11, Node::Binary(BinaryOp::Rem)),
];

/// The precedence of `in`, which tests against a range.
const MEMBERSHIP: u8 = 7;

impl Parser<'_> {
    pub fn expression(&mut self) -> Parsed<Expr> {
        let condition = self.binary(1)?;
        let start = self.cursor.position();
        if !self.cursor.eat("?") {
            return Ok(condition);
        }
        let then = self.expression()?;
        self.cursor.expect(":")?;
        let otherwise = self.expression()?;
        choose(condition, then, otherwise).ok_or_else(|| {
            self.cursor.error_at(start, "`?` needs a boolean and two values of one type")
        })
    }

    fn binary(&mut self, least: u8) -> Parsed<Expr> {
        let mut left = self.unary()?;
        loop {
            let start = self.cursor.position();
            if least <= MEMBERSHIP && self.cursor.eat("in") {
                left = membership(left, self.binary(MEMBERSHIP + 1)?).ok_or_else(|| {
                    self.cursor.error_at(start, "`in` needs a name and a range, as in `x in 0..9`")
                })?;
                continue;
            }
            let operator = OPERATORS.into_iter().find(|(symbol, ..)| self.cursor.sees(symbol));
            let Some((symbol, precedence, node)) = operator.filter(|entry| entry.1 >= least) else {
                return Ok(left);
            };
            self.cursor.eat(symbol);
            let right = self.binary(precedence + 1)?;
            let cause = format!("`{symbol}` does not apply to {} and {}", left.ty, right.ty);
            left = combine(node, left, right).ok_or_else(|| self.cursor.error_at(start, cause))?;
        }
    }

    fn unary(&mut self) -> Parsed<Expr> {
        let start = self.cursor.position();
        self.operators += 1;
        if self.operators > MAX_OPERATORS {
            let cause = format!("a clause has at most {MAX_OPERATORS} operands");
            return Err(self.cursor.error_at(start, cause));
        }
        if let Some(literal) = self.cursor.literal()? {
            return Ok(literal);
        }
        let Some(symbol) = ["!", "-"].into_iter().find(|symbol| self.cursor.eat(symbol)) else {
            return self.indexed();
        };
        let operand = self.unary()?;
        match (symbol, operand.ty.promoted()) {
            ("!", _) if operand.ty == Ty::BOOLEAN => {
                Ok(Expr::new(Ty::BOOLEAN, Node::Not, [operand]))
            }
            ("-", Some(ty)) => {
                Ok(Expr::new(Ty::Primitive(ty), Node::Unary(UnaryOp::Neg), [operand]))
            }
            _ => {
                let cause = format!("`{symbol}` does not apply to {}", operand.ty);
                Err(self.cursor.error_at(start, cause))
            }
        }
    }

    fn indexed(&mut self) -> Parsed<Expr> {
        let start = self.cursor.position();
        let mut value = self.primary()?;
        while self.cursor.eat("[") {
            let cause = format!("expected an array, found {}", value.ty);
            let element = value.ty.element().ok_or_else(|| self.cursor.error_at(start, cause))?;
            let index = self.typed(&Ty::INT)?;
            self.cursor.expect("]")?;
            value = Expr::new(element, Node::Load { checked: true }, [value, index]);
        }
        Ok(value)
    }

    fn primary(&mut self) -> Parsed<Expr> {
        if self.cursor.eat("(") {
            let inner = self.expression()?;
            self.cursor.expect(")")?;
            return Ok(inner);
        }
        let start = self.cursor.position();
        let name = self.cursor.word("a value")?;
        if self.cursor.eat("(") {
            let result = self.function(name, start)?;
            self.cursor.expect(")")?;
            return Ok(result);
        }
        match self.locals.iter().rposition(|local| local.0 == name) {
            Some(index) => Ok(Expr::new(self.locals[index].1.clone(), Node::Local(index), [])),
            None => named_constant(name)
                .ok_or_else(|| self.cursor.error_at(start, format!("unknown name `{name}`"))),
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

/// Types a binary operation, or gives `None` if its operands do not fit.
pub fn combine(node: Node, left: Expr, right: Expr) -> Option<Expr> {
    use BinaryOp::{And, Or, Shl, Shr, Ushr, Xor};
    let booleans = left.ty == Ty::BOOLEAN && right.ty == Ty::BOOLEAN;
    let references = [&left, &right].iter().all(|side| side.ty.kind() == Some(Kind::Ref));
    let numeric = common(&left.ty, &right.ty);
    let integral = numeric.is_some_and(|ty| ty.bounds().is_some());
    let (ty, operands) = match node {
        Node::And | Node::Or => (booleans.then_some(Ty::BOOLEAN)?, [left, right]),
        Node::Binary(And | Or | Xor) if booleans => (Ty::BOOLEAN, [left, right]),
        Node::Compare(Comparison::Eq | Comparison::Ne) if booleans || references => {
            (Ty::BOOLEAN, [left, right])
        }
        Node::Binary(And | Or | Xor | Shl | Shr | Ushr) if !integral => return None,
        Node::Binary(Shl | Shr | Ushr) => {
            (Ty::Primitive(left.ty.promoted()?), [left, right.converted(Primitive::Int)])
        }
        // Java's `min` and `max` of floats also order NaN and the zeros.
        Node::Extreme(_) if !integral => return None,
        _ => {
            let ty = numeric?;
            let is_test = matches!(node, Node::Compare(_));
            let result = if is_test { Ty::BOOLEAN } else { Ty::Primitive(ty) };
            (result, [left.converted(ty), right.converted(ty)])
        }
    };
    Some(Expr::new(ty, node, operands))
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

fn choose(condition: Expr, then: Expr, otherwise: Expr) -> Option<Expr> {
    let (ty, then, otherwise) = match (&then.ty, &otherwise.ty) {
        (Ty::Void, _) => return None,
        (Ty::Null, ty @ Ty::Class(_)) | (ty @ Ty::Class(_), Ty::Null) => {
            (ty.clone(), then, otherwise)
        }
        (left, right) if left == right => (left.clone(), then, otherwise),
        (Ty::Class(_), Ty::Class(_)) => (Ty::Class("java/lang/Object".into()), then, otherwise),
        (left, right) => {
            let ty = common(left, right)?;
            (Ty::Primitive(ty), then.converted(ty), otherwise.converted(ty))
        }
    };
    (condition.ty == Ty::BOOLEAN).then(|| Expr::new(ty, Node::Choose, [condition, then, otherwise]))
}
