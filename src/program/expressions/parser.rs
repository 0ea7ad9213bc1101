//! Parses expressions by precedence climbing, and types each operator as it is read.

use super::literals::literal;
use super::{Expr, Node, Ty};
use crate::ground::classes::descriptor;
use crate::ground::ir::{BinaryOp, Comparison, Const, Kind, Primitive, UnaryOp};
use crate::ground::scanner::{Mistake, Parsed, Scanner, mistake};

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

/// The precedence of `<`, and of a dialect's own relations.
const RELATIONAL: u8 = 7;

pub trait Dialect<'t> {
    const MOST_OPERANDS: usize;
    /// Whether a leading zero makes a number octal.
    const HAS_OCTALS: bool;
    /// The word of the dialect's own operator, which binds like `<`.
    const RELATION: &'static str;

    fn scanner(&mut self) -> &mut Scanner<'t>;

    /// Reads an operand that starts with a name or a parenthesis.
    fn primary(&mut self) -> Parsed<Expr>;

    /// Reads what follows `RELATION`, which stands at `at`.
    fn relation(&mut self, left: Expr, at: usize) -> Parsed<Expr>;

    /// May refuse the next token before it is read as an operator.
    fn inspect(&mut self) -> Parsed<()> {
        Ok(())
    }

    /// May refuse or change a binary operation that is well typed.
    fn admit(&self, _symbol: &str, operation: Expr) -> Result<Expr, String> {
        Ok(operation)
    }

    fn expression(&mut self) -> Parsed<Expr> {
        let (condition, at) = (self.binary(1)?, self.scanner().position());
        if !self.scanner().eat("?") {
            return Ok(condition);
        }
        let then = self.expression()?;
        self.scanner().require(":")?;
        choose(condition, then, self.expression()?)
            .ok_or_else(|| Mistake::new(at, "`?` needs a boolean and two values of one type"))
    }

    /// The right side of `RELATION`.
    fn related(&mut self) -> Parsed<Expr> {
        self.binary(RELATIONAL + 1)
    }

    /// Takes the operators of at least this precedence.
    fn binary(&mut self, least: u8) -> Parsed<Expr> {
        let mut left = self.unary()?;
        loop {
            self.inspect()?;
            let (at, rest) = (self.scanner().position(), self.scanner().rest());
            if least <= RELATIONAL && self.scanner().eat_whole(Self::RELATION) {
                left = self.relation(left, at)?;
                continue;
            }
            let operator = OPERATORS.into_iter().find(|(symbol, ..)| rest.starts_with(symbol));
            let Some((symbol, precedence, node)) = operator.filter(|entry| entry.1 >= least) else {
                return Ok(left);
            };
            self.scanner().advance(symbol.len());
            let right = self.binary(precedence + 1)?;
            let types = [left.ty.clone(), right.ty.clone()];
            let typed = combine(node, left, right).ok_or_else(|| misfit(symbol, &types));
            left =
                typed.and_then(|it| self.admit(symbol, it)).map_err(|it| Mistake::new(at, it))?;
        }
    }

    fn unary(&mut self) -> Parsed<Expr> {
        self.inspect()?;
        let scanner = self.scanner();
        let at = scanner.position();
        scanner.operands += 1;
        if scanner.operands > Self::MOST_OPERANDS {
            return mistake(at, format!("there may be at most {} operands", Self::MOST_OPERANDS));
        } else if let Some(literal) = literal(scanner, Self::HAS_OCTALS)? {
            return Ok(literal);
        }
        let Some(symbol) = ["!", "~", "+", "-"].into_iter().find(|it| scanner.eat(it)) else {
            return self.primary();
        };
        let operand = self.unary()?;
        let ty = operand.ty.clone();
        let typed = match (symbol, ty.promoted()) {
            ("!", _) if ty == Ty::BOOLEAN => Some(Expr::test(Node::Not, [operand])),
            ("+", Some(to)) => Some(operand.converted(to)),
            ("-", Some(to)) => {
                Some(Expr::new(Ty::Primitive(to), Node::Unary(UnaryOp::Neg), [operand]))
            }
            ("~", Some(_)) => combine(
                Node::Binary(BinaryOp::Xor),
                operand,
                Expr::constant(Ty::INT, Const::Int(-1)),
            ),
            _ => None,
        };
        typed.ok_or_else(|| Mistake::new(at, misfit(symbol, &[ty])))
    }
}

/// Says that an operator does not take these types.
pub fn misfit(operator: &str, types: &[Ty]) -> String {
    let names: Vec<_> = types.iter().map(Ty::to_string).collect();
    let is_box = |ty: &Ty| matches!(ty, Ty::Class(name) if descriptor::unboxed(name).is_some());
    let hint = if types.iter().any(is_box) { ": unboxing could throw" } else { "" };
    format!("`{operator}` does not take {}{hint}", names.join(" and "))
}

/// Binary numeric promotion (JLS 5.6).
pub fn common(left: &Ty, right: &Ty) -> Option<Primitive> {
    let types = [left.promoted()?, right.promoted()?];
    [Primitive::Double, Primitive::Float, Primitive::Long, Primitive::Int]
        .into_iter()
        .find(|widest| types.contains(widest))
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
