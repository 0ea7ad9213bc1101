//! Java's arithmetic and conversions.

use super::{Domain, ElementaryCall, Node, Range, Sort, Term, Terms};
use crate::ground::domains::{Elementary, Floats, Precision, concrete};
use crate::ground::ir::{BinaryOp, Const, MethodId, Primitive, UnaryOp};

/// An operation on a choice between at most this many constants is done on each of them.
const FEW: u16 = 8;

impl Terms {
    pub fn add(&self, a: Term, b: Term) -> Term {
        self.binary(BinaryOp::Add, a, b)
    }

    pub fn sub(&self, a: Term, b: Term) -> Term {
        self.binary(BinaryOp::Sub, a, b)
    }

    pub fn offset(&self, a: Term, by: i64) -> Term {
        self.add(a, self.number(self.sort(a), by))
    }

    /// The `x` and `c` of `x + c`.
    pub fn split_offset(&self, term: Term) -> (Term, i64) {
        match self.node(term) {
            Node::Binary(BinaryOp::Add, x, c) => self.as_integer(c).map_or((term, 0), |c| (x, c)),
            _ => (term, 0),
        }
    }

    /// An integer quotient or remainder by zero is zero. Invariants may mention one away from its
    /// check, so ranges and all encodings must allow the same value.
    pub fn binary(&self, op: BinaryOp, a: Term, b: Term) -> Term {
        if let (Some(x), Some(y)) = (self.as_constant(a), self.as_constant(b)) {
            let result = self.folded(concrete::binary(op, &x, &y));
            return result.unwrap_or_else(|| self.number(self.sort(a), 0));
        }
        let node = Node::Binary(op, a, b);
        let integral = self.sort(a).is_integral();
        if integral && let Some(simpler) = self.simplify_integers(op, a, b) {
            return simpler;
        }
        match (self.choices(a), self.choices(b)) {
            (2..=FEW, 1) => self.distribute(node, a, |a| self.binary(op, a, b)),
            (1, 2..=FEW) => self.distribute(node, b, |b| self.binary(op, a, b)),
            (0, 2..=FEW) if integral && op == BinaryOp::Mul => {
                self.distribute(node, b, |b| self.binary(op, a, b))
            }
            _ => self.intern(node),
        }
    }

    fn simplify_integers(&self, op: BinaryOp, a: Term, b: Term) -> Option<Term> {
        use BinaryOp::{Add, And, Div, Mul, Or, Shl, Shr, Sub, Ushr, Xor};
        let sort = self.sort(a);
        let rank = |term| (self.choices(term) == 1, self.choices(term) > 0, term);
        if matches!(op, Add | Mul | And | Or | Xor) && rank(a) > rank(b) {
            return Some(self.binary(op, b, a));
        }
        let is_flag = |term| sort == Sort::Int && Range { lo: 0, hi: 1 }.includes(self.range(term));
        let ((x, c), (y, d)) = (self.split_offset(a), self.split_offset(b));
        Some(match (op, self.as_integer(b)) {
            (Add | Or | Xor | Shl | Shr | Ushr, Some(0)) | (Mul | Div, Some(1)) => a,
            (Mul | And, Some(0)) => b,
            (Sub, Some(k)) => self.offset(a, k.wrapping_neg()),
            (Add, Some(k)) if c != 0 => self.offset(x, c.wrapping_add(k)),
            (Sub, _) if x == y => self.number(sort, c.wrapping_sub(d)),
            (And | Or | Xor, _) if is_flag(a) && is_flag(b) => {
                let (p, q) = (self.nonzero(a), self.nonzero(b));
                self.flag(match op {
                    And => self.and(p, q),
                    Or => self.or(p, q),
                    _ => self.ite(p, self.not(q), q),
                })
            }
            _ => return None,
        })
    }

    pub fn unary(&self, op: UnaryOp, a: Term) -> Term {
        let sort = self.sort(a);
        if sort.is_integral() {
            return self.sub(self.number(sort, 0), a);
        }
        let constant = self.as_constant(a).and_then(|x| self.folded(concrete::unary(op, &x)));
        constant.unwrap_or_else(|| self.intern(Node::Unary(op, a)))
    }

    pub fn convert(&self, to: Primitive, a: Term) -> Term {
        let (from, target) = (self.sort(a), Domain::of(to));
        let constant = self.as_constant(a).and_then(|x| self.folded(concrete::convert(to, &x)));
        if let Some(constant) = constant {
            return constant;
        }
        if from == target.sort && (from.is_floating() || target.range.includes(self.range(a))) {
            return a;
        }
        // JLS 5.1.3: a float narrows to `int` first.
        if from != Sort::Int && target.sort == Sort::Int && to != Primitive::Int {
            return self.convert(to, self.convert(Primitive::Int, a));
        }
        let node = Node::Convert(to, a);
        match (self.node(a), self.choices(a)) {
            (_, 2..=FEW) => self.distribute(node, a, |a| self.convert(to, a)),
            // A `double` holds every `int` and `float`, and a `long` every `int`.
            (Node::Convert(wide, x), _)
                if self.sort(x) == target.sort
                    && matches!(
                        (wide, target.sort),
                        (Primitive::Double, Sort::Int | Sort::Float) | (Primitive::Long, Sort::Int)
                    ) =>
            {
                self.convert(to, x)
            }
            _ => self.intern(node),
        }
    }

    /// The result of a call of `method`, which computes the function.
    pub fn elementary(&self, function: Elementary, method: MethodId, x: Term, y: Term) -> Term {
        let known = |operand| self.as_floating(operand).map(Floats::constant);
        let results =
            known(x).zip(known(y)).map(|(x, y)| function.enclose(&x, &y, Precision::Quick));
        if let Some(exact) = results.and_then(|results| results.as_constant()) {
            return self.double(exact);
        }
        let id = if function.is_repeatable() { method.0 } else { self.new_unknown() };
        self.intern(Node::Elementary(ElementaryCall { function, id }, x, y))
    }

    pub fn double(&self, value: f64) -> Term {
        self.number(Sort::Double, value.to_bits() as i64)
    }

    pub fn as_floating(&self, term: Term) -> Option<f64> {
        concrete::floating(&self.as_constant(term)?)
    }

    fn folded(&self, constant: impl Into<Option<Const>>) -> Option<Term> {
        self.primitive(&constant.into()?)
    }
}
