//! Java's arithmetic on symbols. A relation to the operands is recorded only where wrapping is
//! excluded.

use super::linear::Form;
use super::{Key, State, Term, Value};
use crate::ground::domains::{Elementary, Floats, Ints, Precision, concrete};
use crate::ground::ir::{BinaryOp, Kind, MethodId, Primitive, UnaryOp};

pub(super) fn limits(kind: Kind) -> (i128, i128) {
    match kind {
        Kind::Long => (i64::MIN.into(), i64::MAX.into()),
        _ => (i32::MIN.into(), i32::MAX.into()),
    }
}

fn shift_distance(kind: Kind, distance: i64) -> i64 {
    distance & if kind == Kind::Long { 63 } else { 31 }
}

/// The operation's result before wrapping, if that is linear.
pub(super) fn linear_form(op: BinaryOp, kind: Kind, a: Term, b: Term) -> Option<Form> {
    match op {
        BinaryOp::Add => Form::sum([(a, 1), (b, 1)]),
        BinaryOp::Sub => Form::sum([(a, 1), (b, -1)]),
        BinaryOp::Mul if b.is_constant() => Form::sum([(a, b.offset)]),
        BinaryOp::Mul if a.is_constant() => Form::sum([(b, a.offset)]),
        BinaryOp::Shl if b.is_constant() && shift_distance(kind, b.offset) < 31 => {
            Form::sum([(a, 1 << shift_distance(kind, b.offset))])
        }
        _ => None,
    }
}

impl State {
    /// An operand, brought back into its type if widening took its range past that.
    pub fn operand(&mut self, value: Value, kind: Kind) -> Option<Term> {
        let term = value.term();
        if !term.is_constant() {
            let (lo, hi) = limits(kind);
            self.numbers.confine(term, lo, hi)?;
        }
        Some(self.numbers.simplified(term))
    }

    pub fn binary(&mut self, op: BinaryOp, kind: Kind, a: Value, b: Value) -> Option<Value> {
        if matches!(kind, Kind::Float | Kind::Double) {
            return self.remembered(Key::Binary(op, kind), [a, b], |state| {
                let floats = state.float_binary(op, kind, a, b);
                Some(state.new_float(floats))
            });
        }
        let is_shift = matches!(op, BinaryOp::Shl | BinaryOp::Shr | BinaryOp::Ushr);
        let mut a = self.operand(a, kind)?;
        let mut b = self.operand(b, if is_shift { Kind::Int } else { kind })?;
        if a.is_constant() && b.is_constant() {
            return concrete::int_binary(op, kind, a.offset, b.offset).map(Value::int);
        }
        if matches!(
            op,
            BinaryOp::Add | BinaryOp::Mul | BinaryOp::And | BinaryOp::Or | BinaryOp::Xor
        ) && a < b
        {
            std::mem::swap(&mut a, &mut b);
        }
        let exact = linear_form(op, kind, a, b).and_then(|form| self.without_wrapping(form, kind));
        if let Some(term) = exact.as_ref().and_then(|(form, ..)| as_term(form)) {
            return Some(Value::Int(term));
        }
        self.remembered(Key::Binary(op, kind), [Value::Int(a), Value::Int(b)], |state| {
            let range = Ints::binary(op, kind, state.numbers.range(a), state.numbers.range(b))?;
            let result = state.new_int(range);
            match exact {
                Some((form, lo, hi)) => {
                    state.numbers.confine(result, lo, hi)?;
                    state.assume_between(&form, 1, result, 0, 0)?;
                }
                None => state.relate_nonlinear(op, kind, a, b, result)?,
            }
            Some(Value::Int(result))
        })
    }

    pub fn unary(&mut self, op: UnaryOp, kind: Kind, a: Value) -> Option<Value> {
        if let Value::Int(_) = a {
            return self.binary(BinaryOp::Sub, kind, Value::int(0), a);
        }
        self.remembered(Key::Unary(op, kind), [a, Value::Dead], |state| {
            Some(state.new_float(state.floats(a).unary(op, kind)))
        })
    }

    pub fn convert(&mut self, to: Primitive, from: Kind, a: Value) -> Option<Value> {
        if let Value::Int(_) = a {
            let term = self.operand(a, from)?;
            let range = self.numbers.range(term);
            if to.bounds().is_some_and(|(lo, hi)| lo <= range.lo() && range.hi() <= hi) {
                return Some(Value::Int(term));
            }
        } else if to == Primitive::Double {
            return Some(a);
        }
        self.remembered(Key::Convert(to, from), [a, Value::Dead], |state| {
            Some(state.converted(to, a))
        })
    }

    /// The result of calling `method`, which computes the function.
    pub fn elementary(&mut self, function: Elementary, method: MethodId, args: &[Value]) -> Value {
        let (key, operands) = (Key::Elementary(method), [args[0], args[args.len() - 1]]);
        let [x, y] = operands.map(|operand| self.floats(operand));
        let results = function.enclose(&x, &y, Precision::Quick);
        if let Some(earlier) = self.memo.get(key, operands)
            && self.restrict_float(earlier, &results).is_some()
        {
            return earlier;
        }
        let result = self.new_float(results);
        if function.is_repeatable() && result.symbol().is_some() {
            self.memo.replace(key, operands, result);
        }
        result
    }

    /// The sum of two lengths or indices, which a `long` holds.
    pub fn exact_sum(&mut self, op: BinaryOp, a: Term, b: Term) -> Option<Term> {
        let (a, b) =
            (self.operand(Value::Int(a), Kind::Int)?, self.operand(Value::Int(b), Kind::Int)?);
        let fits = linear_form(op, Kind::Int, a, b)
            .and_then(|form| self.without_wrapping(form, Kind::Int));
        // As an `int` where it can be, so that it is the symbol that the program computes too.
        let kind = if fits.is_some() { Kind::Int } else { Kind::Long };
        self.binary(op, kind, Value::Int(a), Value::Int(b)).map(Value::term)
    }

    pub(super) fn converted(&mut self, to: Primitive, a: Value) -> Value {
        match (a, to.bounds()) {
            (Value::Int(term), Some(_)) => {
                Value::Int(self.new_int(self.numbers.range(term).convert(to)))
            }
            (Value::Int(term), None) => {
                self.new_float(self.numbers.range(term).to_floats(to.kind()))
            }
            (_, Some(_)) => Value::Int(self.new_int(self.floats(a).to_ints(to))),
            (_, None) => self.new_float(self.floats(a).to_kind(to.kind())),
        }
    }

    pub(super) fn float_binary(&self, op: BinaryOp, kind: Kind, a: Value, b: Value) -> Floats {
        if op == BinaryOp::Mul && a == b {
            let size = self.floats(a).unary(UnaryOp::Abs, kind);
            return Floats::binary(op, kind, &size, &size);
        }
        Floats::binary(op, kind, &self.floats(a), &self.floats(b))
    }

    fn remembered(
        &mut self,
        key: Key,
        operands: [Value; 2],
        compute: impl FnOnce(&mut Self) -> Option<Value>,
    ) -> Option<Value> {
        if let Some(result) = self.memo.get(key, operands) {
            self.recompute(super::memo::Entry { key, operands, result })?;
            return Some(result);
        }
        let result = compute(self)?;
        if result.symbol().is_some() {
            self.memo.insert(key, operands, result);
        }
        Some(result)
    }

    /// The form and its bounds, if it stays within the type.
    fn without_wrapping(&self, form: Form, kind: Kind) -> Option<(Form, i128, i128)> {
        let (least, greatest) = limits(kind);
        let within = |depth| {
            let (lo, hi) =
                (-self.numbers.upper(&form.negated(), depth), self.numbers.upper(&form, depth));
            (least <= lo && hi <= greatest).then_some((lo, hi))
        };
        let (lo, hi) = within(0).or_else(|| within(2))?;
        Some((form, lo, hi))
    }

    /// Assumes `lo <= form - factor * result <= hi`.
    pub(super) fn assume_between(
        &mut self,
        form: &Form,
        factor: i64,
        result: Term,
        lo: i64,
        hi: i64,
    ) -> Option<()> {
        let Some(gap) =
            Form::sum([(result, factor)]).and_then(|scaled| form.combined(1, &scaled, -1))
        else {
            return Some(());
        };
        self.numbers.assume_form(gap.negated().plus(lo.into()))?;
        self.numbers.assume_form(gap.plus((-hi).into()))?;
        self.numbers.relate(result)
    }

    fn relate_nonlinear(
        &mut self,
        op: BinaryOp,
        kind: Kind,
        a: Term,
        b: Term,
        result: Term,
    ) -> Option<()> {
        let (left, right) = (self.numbers.range(a), self.numbers.range(b));
        match op {
            BinaryOp::Div | BinaryOp::Shr | BinaryOp::Ushr => {
                self.relate_quotient(op, kind, a, b, result)
            }
            BinaryOp::Rem => {
                if right.lo() >= 0 {
                    self.numbers.assume_difference(result, b, -1)?;
                    if left.lo() < 0
                        && let Some(form) = Form::sum([(result, -1), (b, -1)])
                    {
                        self.numbers.assume_form(form.plus(1))?;
                    }
                }
                if left.lo() >= 0 {
                    self.numbers.assume_difference(result, a, 0)?;
                    if self.numbers.entails(a, b, -1) {
                        self.numbers.assume_equal(result, a)?;
                    }
                }
                Some(())
            }
            BinaryOp::And => [(a, left), (b, right)]
                .into_iter()
                .filter(|(_, range)| range.lo() >= 0)
                .try_for_each(|(mask, _)| self.numbers.assume_difference(result, mask, 0)),
            BinaryOp::Xor if a == b => self.numbers.confine(result, 0, 0),
            BinaryOp::Mul => self.relate_product(kind, a, b, result),
            _ => Some(()),
        }
    }

    fn relate_quotient(
        &mut self,
        op: BinaryOp,
        kind: Kind,
        a: Term,
        b: Term,
        result: Term,
    ) -> Option<()> {
        let is_natural = self.numbers.range(a).lo() >= 0;
        if is_natural && (op != BinaryOp::Div || self.numbers.range(b).lo() >= 0) {
            self.numbers.assume_difference(result, a, 0)?;
        }
        let divisor = match op {
            _ if !b.is_constant() => return Some(()),
            BinaryOp::Div => b.offset,
            _ => 1 << shift_distance(kind, b.offset).min(40),
        };
        if !(2..1 << 30).contains(&divisor) {
            return Some(());
        }
        let dividend = match op {
            BinaryOp::Ushr if !is_natural => self.unsigned_sum(kind, a),
            _ => Form::sum([(a, 1)]),
        };
        // Division rounds towards zero, and shifts round down.
        let least = if op == BinaryOp::Div && !is_natural { 1 - divisor } else { 0 };
        dividend.map_or(Some(()), |form| {
            self.assume_between(&form, divisor, result, least, divisor - 1)
        })
    }

    /// Read as unsigned, the sum of two natural numbers is exact even where it wrapped.
    fn unsigned_sum(&self, kind: Kind, sum: Term) -> Option<Form> {
        let entry = self
            .memo
            .definition(Value::Int(sum))
            .filter(|entry| entry.key == Key::Binary(BinaryOp::Add, kind))?;
        let parts = entry.operands.map(Value::term);
        parts
            .iter()
            .all(|&part| self.numbers.range(part).lo() >= 0)
            .then(|| Form::sum(parts.map(|part| (part, 1))))?
    }

    /// Orders products that share a natural factor, as in `row * width < height * width`.
    fn relate_product(&mut self, kind: Kind, a: Term, b: Term, result: Term) -> Option<()> {
        if a.is_constant() || b.is_constant() || !self.product_fits(kind, a, b) {
            return Some(());
        }
        self.bound_product(kind, a, b, result)?;
        let earlier = std::rc::Rc::clone(&self.memo.0);
        for (shared, own) in [(a, b), (b, a)] {
            if self.numbers.range(shared).lo() < 0 {
                continue;
            }

            for entry in
                earlier.iter().filter(|entry| entry.key == Key::Binary(BinaryOp::Mul, kind))
            {
                let ([x, y], product) = (entry.operands.map(Value::term), entry.result.term());
                let Some((_, theirs)) = [(x, y), (y, x)]
                    .into_iter()
                    .find(|pair| self.numbers.are_equal(pair.0, shared))
                else {
                    continue;
                };
                if !self.product_fits(kind, x, y) {
                    continue;
                }
                for (low, high, p, q) in
                    [(own, theirs, result, product), (theirs, own, product, result)]
                {
                    if let gap @ -8..=0 = self.numbers.difference(low, high)
                        && let Some(form) = Form::sum([(p, 1), (q, -1), (shared, -gap as i64)])
                    {
                        self.numbers.assume_form(form)?;
                    }
                }
            }
        }
        Some(())
    }

    /// A product is at least the one factor times the least of the other (McCormick, 1976).
    pub(super) fn bound_product(
        &mut self,
        kind: Kind,
        a: Term,
        b: Term,
        result: Term,
    ) -> Option<()> {
        if a.is_constant() || b.is_constant() || !self.product_fits(kind, a, b) {
            return Some(());
        }
        for (natural, other) in [(a, b), (b, a)] {
            if self.numbers.range(natural).lo() >= 0
                && let least @ 1..=16 = self.numbers.range(other).lo()
                && let Some(form) = Form::sum([(natural, least), (result, -1)])
            {
                self.numbers.assume_form(form)?;
            }
        }
        Some(())
    }

    fn product_fits(&self, kind: Kind, a: Term, b: Term) -> bool {
        let size = |term| {
            let range = self.numbers.range(term);
            i128::from(range.lo()).abs().max(range.hi().into())
        };
        size(a) * size(b) <= limits(kind).1
    }
}

fn as_term(form: &Form) -> Option<Term> {
    let offset = i64::try_from(form.constant).ok()?;
    match form.terms[..] {
        [] => Some(Term::constant(offset)),
        [(symbol, 1)] => Term::of(symbol).checked_plus(offset),
        _ => None,
    }
}
