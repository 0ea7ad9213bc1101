//! Java's integers as mathematical ones that wrap around explicitly. Z3 reasons about products and
//! infers invariants far better over these than over bit-vectors.

use z3::FuncDecl;
use z3::ast::{Bool, Dynamic, Int};

use super::encoder::{Encoder, Encoding};
use crate::engines::solver::terms::{Domain, Function, Node, Range, Relation, Term};
use crate::ground::ir::BinaryOp;

impl Encoder<'_> {
    pub(super) fn fresh_integer(&mut self, range: Range) -> Int {
        let value = self.declare(Int::fresh_const("i"));
        self.facts.push(is_within(&value, range));
        value
    }

    pub(super) fn declared_application(
        &mut self,
        function: Function,
        owner: Term,
        index: Term,
    ) -> Int {
        let (owner, index, int) = (self.integer(owner), self.integer(index), z3::Sort::int());
        let declarations = self.declarations.get_or_insert_default();
        let name = format!("function{}", declarations.len());
        let declare = || FuncDecl::new(name, &[&int, &int], &int);
        let value = declarations.entry(function).or_insert_with(declare).apply(&[&owner, &index]);
        let value = value.as_int().expect("it was declared so");
        // Addresses are only compared for equality, which Z3 does faster without bounds.
        if function.result != Domain::POOLED {
            self.facts.push(is_within(&value, function.result.range));
        }
        value
    }

    pub(super) fn integers(&mut self, term: Term, node: Node) -> Dynamic {
        let t = self.t;
        if node.operands().iter().chain([&term]).any(|&part| t.sort(part).is_floating()) {
            return self.reals(term, node);
        }
        match node {
            Node::Number(_, value) => Int::from_i64(value).into(),
            Node::Compare(relation, a, b) => {
                if let Some(bound) =
                    t.as_integer(a).or(t.as_integer(b)).filter(|_| relation == Relation::Lt)
                {
                    self.facts.extend(self.products.add_constant(bound));
                }
                let (a, b) = (self.integer(a), self.integer(b));
                match relation {
                    Relation::Eq => a.eq(b).into(),
                    Relation::Lt => a.lt(b).into(),
                    Relation::Le => a.le(b).into(),
                }
            }
            Node::Convert(to, a) if Domain::of(to).range.includes(t.range(a)) => self.encode(a),
            Node::Convert(to, a) => wrap(&self.integer(a), Domain::of(to).range).into(),
            Node::Binary(op, a, b) => self.binary(term, op, a, b).into(),
            _ => unreachable!("{node:?} is no operation on integers"),
        }
    }

    pub(super) fn integer(&mut self, term: Term) -> Int {
        self.encode(term).as_int().expect("the operand is an integer")
    }

    fn any_value(&mut self, term: Term) -> Int {
        let domain = Domain { sort: self.t.sort(term), range: self.t.range(term) };
        self.fresh(domain).as_int().expect("the result is an integer")
    }

    fn binary(&mut self, term: Term, op: BinaryOp, left: Term, right: Term) -> Int {
        let (t, sort) = (self.t, self.t.sort(term));
        let (a, b, all) = (self.integer(left), self.integer(right), Range::all(sort));
        let fits = t.range(left).binary(op, t.range(right), sort).is_some();
        let wrapped = |exact: Int| if fits { exact } else { wrap(&exact, all) };
        let power = |distance: i64| Int::from_i128(1 << (distance & i64::from(sort.bits() - 1)));
        match (op, t.as_integer(right)) {
            (BinaryOp::Add, _) if fits => a + b,
            (BinaryOp::Sub, _) if fits => a - b,
            (BinaryOp::Add, _) => wrap_once(&(a + b), all),
            (BinaryOp::Sub, _) => wrap_once(&(a - b), all),
            (BinaryOp::Mul, Some(2)) if !fits => wrap_once(&(a * b), all),
            (BinaryOp::Mul, Some(_)) => wrapped(a * b),
            (BinaryOp::Mul, None) => match self.product(a, b) {
                product if fits => product,
                product => is_within(&product, all).ite(&product, &self.any_value(term)),
            },
            (BinaryOp::Div, Some(divisor)) if divisor != 0 => wrapped(quotient(&a, &b)),
            (BinaryOp::Rem, Some(divisor)) if divisor != 0 => remainder(&a, &b),
            (BinaryOp::Shl, Some(distance)) => wrapped(a * power(distance)),
            (BinaryOp::Shl, None) if t.as_integer(left).is_some() => {
                // JLS 15.19 masks the distance. A table for the others would slow Z3 down.
                let shifted = self.any_value(term);
                for by in 0..sort.bits() as i32 {
                    let value = self.integer(t.binary(op, left, t.int(by)));
                    self.facts.push(b.eq(by).implies(shifted.le(&value) & shifted.ge(&value)));
                }
                shifted
            }
            (BinaryOp::Shr, Some(distance)) => a.div(power(distance)),
            (BinaryOp::Ushr, Some(distance)) => {
                wrapped(a.lt(0).ite(&(&a + size(all)), &a).div(power(distance)))
            }
            (BinaryOp::And, Some(mask @ 0..)) if (mask as u64 + 1).is_power_of_two() => {
                a.modulo(b + 1)
            }
            (BinaryOp::And, Some(mask @ ..0)) if mask.unsigned_abs().is_power_of_two() => {
                &a - a.modulo(-b)
            }
            (BinaryOp::Xor, Some(-1)) => b - a,
            _ => self.bounded(term, op, &a, &b),
        }
    }

    fn product(&mut self, a: Int, b: Int) -> Int {
        let product = if self.encoding == Encoding::Integers {
            &a * &b
        } else {
            self.declare(Int::fresh_const("p"))
        };
        self.facts.extend(self.products.add(a, b, product.clone()));
        product
    }

    /// An operation that linear arithmetic cannot state, by linear facts that hold of it.
    fn bounded(&mut self, term: Term, op: BinaryOp, a: &Int, b: &Int) -> Int {
        let r = self.any_value(term);
        let natural = a.ge(0) & b.ge(0);
        let positive = a.ge(0) & b.gt(0);
        let facts = match op {
            BinaryOp::Div => vec![
                (positive.clone(), r.ge(0) & r.le(a) & r.eq(0).iff(a.lt(b))),
                (positive & b.gt(1), (&r + &r).le(a)),
            ],
            BinaryOp::Rem => vec![
                (
                    b.ne(0),
                    abs(&r).lt(abs(b)) & a.ge(0).ite(&(r.ge(0) & r.le(a)), &(r.le(0) & r.ge(a))),
                ),
                (&positive & a.lt(b + b), r.eq(a.lt(b).ite(a, &(a - b)))),
            ],
            BinaryOp::And => vec![
                (a.ge(0), r.ge(0) & r.le(a)),
                (b.ge(0), r.ge(0) & r.le(b)),
                (a.lt(0) & b.lt(0), r.lt(0)),
            ],
            BinaryOp::Or => {
                vec![(natural.not(), r.lt(0)), (natural, r.ge(a) & r.ge(b) & r.le(a + b))]
            }
            BinaryOp::Xor => {
                vec![(natural, r.ge(0) & r.le(a + b)), (a.eq(b), r.eq(0)), (r.eq(0), a.eq(b))]
            }
            BinaryOp::Shr | BinaryOp::Ushr => vec![(a.ge(0), r.ge(0) & r.le(a))],
            _ => Vec::new(),
        };
        self.facts.extend(facts.iter().map(|(premise, fact)| premise.implies(fact)));
        if self.encoding == Encoding::Integers && matches!(op, BinaryOp::Div | BinaryOp::Rem) {
            let exact = if op == BinaryOp::Div { quotient(a, b) } else { remainder(a, b) };
            self.facts.push((b.ne(0) & b.ne(-1)).implies(r.eq(exact)));
        }
        r
    }
}

fn is_within(value: &Int, range: Range) -> Bool {
    value.ge(Int::from_i64(range.lo)) & value.le(Int::from_i64(range.hi))
}

fn size(range: Range) -> Int {
    Int::from_i128(i128::from(range.hi) - i128::from(range.lo) + 1)
}

fn wrap(value: &Int, range: Range) -> Int {
    let lo = Int::from_i64(range.lo);
    is_within(value, range).ite(value, &((value - &lo).modulo(size(range)) + &lo))
}

/// For a value that is less than one turn out of range.
fn wrap_once(value: &Int, range: Range) -> Int {
    let raised = value.lt(Int::from_i64(range.lo)).ite(&(value + size(range)), value);
    value.gt(Int::from_i64(range.hi)).ite(&(value - size(range)), &raised)
}

fn abs(value: &Int) -> Int {
    value.ge(0).ite(value, &-value)
}

/// Z3's division leaves a remainder that is never negative. Java's rounds towards zero.
fn quotient(a: &Int, b: &Int) -> Int {
    a.ge(0).ite(&a.div(b), &-(-a).div(b))
}

fn remainder(a: &Int, b: &Int) -> Int {
    a.ge(0).ite(&a.modulo(b), &-(-a).modulo(b))
}
