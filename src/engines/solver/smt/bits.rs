//! Java's numbers as bit-vectors and IEEE 754 floats.

use z3::ast::{Ast, BV, Bool, Dynamic, Float, RoundingMode};

use super::encoder::Encoder;
use crate::engines::solver::terms::{Domain, Node, Range, Relation, Sort, Term};
use crate::ground::ir::{BinaryOp, Primitive, UnaryOp};

impl Encoder<'_> {
    pub(super) fn fresh_bits(&mut self, domain: Domain) -> BV {
        let width = domain.sort.bits();
        let value = self.declare(BV::fresh_const("v", width));
        if domain.sort.is_integral() && domain.range != Range::all(domain.sort) {
            self.facts.push(value.bvsge(BV::from_i64(domain.range.lo, width)));
            self.facts.push(value.bvsle(BV::from_i64(domain.range.hi, width)));
        }
        value
    }

    pub(super) fn bits(&mut self, term: Term, node: Node) -> Dynamic {
        let is_float = |term| self.t.sort(term).is_floating();
        match node {
            Node::Number(sort, value) if sort.is_floating() => {
                float_of_bits(&BV::from_i64(value, sort.bits())).into()
            }
            Node::Number(sort, value) => BV::from_i64(value, sort.bits()).into(),
            Node::Compare(relation, a, b) if is_float(a) => {
                let (a, b) = (self.float(a), self.float(b));
                match relation {
                    Relation::Eq => a.eq_fpa(b).into(),
                    Relation::Lt => a.lt(b).into(),
                    Relation::Le => a.le(b).into(),
                }
            }
            Node::Compare(relation, a, b) => {
                let (a, b) = (self.vector(a), self.vector(b));
                match relation {
                    Relation::Eq => a.eq(b).into(),
                    Relation::Lt => a.bvslt(b).into(),
                    Relation::Le => a.bvsle(b).into(),
                }
            }
            Node::Unary(op, a) => float_unary(op, &self.float(a)).into(),
            Node::Binary(op, a, b) if is_float(a) => self.float_binary(op, a, b).into(),
            Node::Binary(op, a, b) => vector_binary(op, &self.vector(a), &self.vector(b)).into(),
            Node::Convert(to, a) => match (is_float(a), is_float(term)) {
                (false, false) => resize(&self.vector(a), to).into(),
                (false, true) => float_of_integer(&self.vector(a), self.t.sort(term)).into(),
                (true, false) => truncate(&self.float(a), self.t.sort(a), self.t.sort(term)).into(),
                (true, true) => {
                    let sort = float_sort(self.t.sort(term).bits());
                    self.float(a).to_fp_with_rounding_mode(&nearest(), &sort).into()
                }
            },
            _ => unreachable!("{node:?} is no operation on numbers"),
        }
    }

    fn vector(&mut self, term: Term) -> BV {
        self.encode(term).as_bv().expect("an integer is a bit-vector")
    }

    fn float(&mut self, term: Term) -> Float {
        self.encode(term).as_float().expect("the operand is a float")
    }

    fn float_binary(&mut self, op: BinaryOp, left: Term, right: Term) -> Float {
        let (a, b) = (self.float(left), self.float(right));
        match op {
            BinaryOp::Add => a.add_with_rounding_mode(b, &nearest()),
            BinaryOp::Sub => a.sub_with_rounding_mode(b, &nearest()),
            BinaryOp::Mul => a.mul_with_rounding_mode(b, &nearest()),
            BinaryOp::Div => a.div_with_rounding_mode(b, &nearest()),
            // Java's remainder is not IEEE's (JLS 15.17.3). Only its sign and size are stated.
            _ => {
                let bits = self.fresh(Domain::all(self.t.sort(left))).as_bv();
                let result = float_of_bits(&bits.expect("a float is given by its bits"));
                let undefined = Bool::or(&[a.is_nan(), b.is_nan(), a.is_infinite(), b.is_zero()]);
                let is_smaller = |x: &Float| x.unary_abs().lt(b.unary_abs());
                let bounded =
                    Bool::and(&[is_smaller(&result), result.is_negative().iff(a.is_negative())]);
                self.facts.push(undefined.ite(&result.is_nan(), &bounded));
                is_smaller(&a).ite(&undefined.ite(&result, &a), &result)
            }
        }
    }
}

fn vector_binary(op: BinaryOp, a: &BV, b: &BV) -> BV {
    let width = a.get_size();
    let distance = || {
        let kept = width.ilog2();
        b.extract(kept - 1, 0).zero_ext(width - kept)
    };
    // Z3's own result for a zero divisor may lie outside the term's range.
    let unless_by_zero = |result: BV| b.eq(BV::from_i64(0, width)).ite(b, &result);
    match op {
        BinaryOp::Add => a.bvadd(b),
        BinaryOp::Sub => a.bvsub(b),
        BinaryOp::Mul => a.bvmul(b),
        BinaryOp::Div => unless_by_zero(a.bvsdiv(b)),
        BinaryOp::Rem => unless_by_zero(a.bvsrem(b)),
        BinaryOp::And => a.bvand(b),
        BinaryOp::Or => a.bvor(b),
        BinaryOp::Xor => a.bvxor(b),
        BinaryOp::Shl => a.bvshl(distance()),
        BinaryOp::Shr => a.bvashr(distance()),
        BinaryOp::Ushr => a.bvlshr(distance()),
    }
}

fn float_unary(op: UnaryOp, a: &Float) -> Float {
    let round = |mode| a.round_to_integral_with_rounding_mode(&mode);
    match op {
        UnaryOp::Neg => a.unary_neg(),
        UnaryOp::Abs => a.unary_abs(),
        UnaryOp::Sqrt => a.sqrt_with_rounding_mode(&nearest()),
        UnaryOp::Floor => round(RoundingMode::round_towards_negative()),
        UnaryOp::Ceil => round(RoundingMode::round_towards_positive()),
        UnaryOp::Rint => round(nearest()),
    }
}

fn resize(a: &BV, to: Primitive) -> BV {
    match to {
        Primitive::Boolean => a.extract(0, 0).zero_ext(31),
        Primitive::Byte => a.extract(7, 0).sign_ext(24),
        Primitive::Char => a.extract(15, 0).zero_ext(16),
        Primitive::Short => a.extract(15, 0).sign_ext(16),
        Primitive::Long => a.sign_ext(64 - a.get_size()),
        _ => a.extract(31, 0),
    }
}

/// JLS 5.1.3: NaN gives zero, and what does not fit gives the nearest bound.
fn truncate(a: &Float, from: Sort, to: Sort) -> BV {
    let (width, Range { lo, hi }) = (to.bits(), Range::all(to));
    let least = float_of_integer(&BV::from_i64(lo, width), from);
    let exact = a.to_sbv_with_rounding_mode(&RoundingMode::round_towards_zero(), width);
    let cases = [(a.is_nan(), 0), (a.le(&least), lo), (a.ge(least.unary_neg()), hi)];
    cases.iter().fold(exact, |rest, (test, value)| test.ite(&BV::from_i64(*value, width), &rest))
}

fn nearest() -> RoundingMode {
    RoundingMode::round_nearest_ties_to_even()
}

fn float_sort(width: u32) -> z3::Sort {
    if width == 32 { z3::Sort::float32() } else { z3::Sort::double() }
}

pub(super) fn float_of_bits(bits: &BV) -> Float {
    let (context, sort) = (bits.get_ctx(), float_sort(bits.get_size()));
    // SAFETY: the operands are alive and of this context, and the result is a float.
    unsafe {
        let raw = context.get_z3_context();
        let float = z3_sys::Z3_mk_fpa_to_fp_bv(raw, bits.get_z3_ast(), sort.get_z3_sort());
        Float::wrap(context, float.expect("the widths agree"))
    }
}

fn float_of_integer(value: &BV, to: Sort) -> Float {
    let (context, sort, mode) = (value.get_ctx(), float_sort(to.bits()), nearest());
    // SAFETY: the operands are alive and of this context, and the result is a float.
    unsafe {
        let (raw, mode) = (context.get_z3_context(), mode.get_z3_ast());
        let float =
            z3_sys::Z3_mk_fpa_to_fp_signed(raw, mode, value.get_z3_ast(), sort.get_z3_sort());
        Float::wrap(context, float.expect("the sorts agree"))
    }
}
