//! IEEE 754 operators and comparisons on `Floats`.
//!
//! An operand is split into its infinities, its zeros and its other values of each sign. On such
//! pieces an operator gives NaN always or never, and is monotone, as is rounding to nearest. So the
//! corners bound it. Rounding also keeps a multiple of a power of two such a multiple.

use smallvec::SmallVec;

use super::concrete::{self, round};
use super::floats::{FINEST, Span, power_of_two};
use super::{Floats, Ints, Lattice};
use crate::ground::ir::{BinaryOp, Comparison, Kind, Primitive, UnaryOp};

/// Operands with at most this many pairs of values are computed pair by pair.
const MAX_PAIRS: usize = 1024;

/// Gathers the results for the pieces of the operands.
struct Image {
    span: Option<Span>,
    nan: bool,
}

impl Image {
    fn add(&mut self, corners: &[f64], grain: i32) {
        if corners.iter().any(|corner| corner.is_nan()) {
            self.nan = true;
        } else if let Some(hull) = corners.iter().map(|&at| Span::single(at)).reduce(Span::hull) {
            let piece = Span::new(hull.lo, hull.hi, grain);
            self.span = self.span.into_iter().chain(piece).reduce(Span::hull);
        }
    }

    fn finish(self, kind: Kind) -> Floats {
        Floats::spanning(self.span, self.nan).unwrap_or_else(|| Floats::top(kind))
    }
}

impl Floats {
    pub fn binary(op: BinaryOp, kind: Kind, a: &Self, b: &Self) -> Self {
        let apply = |x, y| concrete::float_binary(op, kind, x, y).unwrap_or(f64::NAN);
        if let (Some(xs), Some(ys)) = (a.values(), b.values())
            && xs.clone().count() * ys.clone().count() <= MAX_PAIRS
        {
            let results = xs.flat_map(|x| ys.clone().map(move |y| apply(x, y)));
            return Self::covering(results).unwrap_or_else(|| Self::top(kind));
        }
        let mut image = Image { span: None, nan: a.may_be_nan() || b.may_be_nan() };
        let rights = b.pieces(kind);
        for x in a.pieces(kind) {
            for &y in &rights {
                let grain = result_grain(op, x, y);
                if op == BinaryOp::Rem
                    && let Some(ends) = remainder_ends(kind, x, y)
                {
                    image.add(&ends, grain);
                } else {
                    let corners = [(x.lo, y.lo), (x.lo, y.hi), (x.hi, y.lo), (x.hi, y.hi)];
                    image.add(&corners.map(|(x, y)| apply(x, y)), grain);
                }
            }
        }
        image.finish(kind)
    }

    pub fn unary(&self, op: UnaryOp, kind: Kind) -> Self {
        let grain = |grain: i32| match op {
            UnaryOp::Neg | UnaryOp::Abs => grain,
            UnaryOp::Floor | UnaryOp::Ceil | UnaryOp::Rint => grain.max(0),
            UnaryOp::Sqrt => FINEST,
        };
        self.map(kind, |value| concrete::float_unary(op, kind, value), grain)
    }

    pub fn to_kind(&self, kind: Kind) -> Self {
        self.map(Kind::Double, |value| round(kind, value), |grain| grain)
    }

    /// Converts to an integral type.
    pub fn to_ints(&self, to: Primitive) -> Ints {
        let wide = if to == Primitive::Long { to } else { Primitive::Int };
        let converted = match (self.values(), self.bounds()) {
            (Some(values), _) => Ints::covering(values.map(|x| concrete::truncate(to, x))),
            (None, bounds) => bounds.map(|(lo, hi)| {
                let range = Ints::range(concrete::truncate(wide, lo), concrete::truncate(wide, hi));
                if self.may_be_nan() { range.join(&Ints::constant(0)) } else { range }
            }),
        };
        converted.unwrap_or(Ints::of(to)).convert(to)
    }

    /// Keeps the values for which the condition can be true.
    pub fn refine(
        comparison: Comparison,
        if_unordered: bool,
        kind: Kind,
        a: &Self,
        b: &Self,
    ) -> Option<(Self, Self)> {
        let left = a.satisfying(comparison, if_unordered, kind, b)?;
        let right = b.satisfying(comparison.swapped(), if_unordered, kind, &left)?;
        Some((left, right))
    }

    /// The values that make the condition true with some value of `other` on the right.
    fn satisfying(
        &self,
        comparison: Comparison,
        if_unordered: bool,
        kind: Kind,
        other: &Self,
    ) -> Option<Self> {
        if if_unordered && other.may_be_nan() {
            return Some(self.clone());
        }
        let nan = if_unordered && self.may_be_nan();
        let Some(Span { lo, hi, grain }) = other.span() else { return Self::spanning(None, nan) };
        let (lo, hi) = (round(kind, lo), round(kind, hi));
        let from =
            |bound: f64| Span::new(if bound == 0.0 { -0.0 } else { bound }, f64::INFINITY, FINEST);
        let up_to = |bound: f64| Span::new(f64::NEG_INFINITY, bound + 0.0, FINEST);
        let above = |bound| (bound < f64::INFINITY).then(|| from(next_up(kind, bound)))?;
        let below =
            |bound: f64| (bound > f64::NEG_INFINITY).then(|| up_to(-next_up(kind, -bound)))?;
        let allowed = match comparison {
            Comparison::Lt => [below(hi), None],
            Comparison::Le => [up_to(hi), None],
            Comparison::Gt => [above(lo), None],
            Comparison::Ge => [from(lo), None],
            Comparison::Ne => [below(hi), above(lo)],
            Comparison::Eq => {
                [from(lo).zip(up_to(hi)).and_then(|(a, b)| Span::new(a.lo, b.hi, grain)), None]
            }
        };
        let parts = allowed.into_iter().filter_map(|span| self.meet(&Self::spanning(span, nan)?));
        let kept = parts.reduce(|a, b| a.join(&b))?;
        match other.values() {
            Some(values) if comparison == Comparison::Eq => {
                let equals = values.flat_map(|x| [x, if x == 0.0 { -x } else { x }]);
                kept.meet(&Self::covering(equals.chain(nan.then_some(f64::NAN)))?)
            }
            _ => Some(kept),
        }
    }

    /// Applies a function that is monotone on each piece.
    fn map(&self, kind: Kind, apply: impl Fn(f64) -> f64, grain: impl Fn(i32) -> i32) -> Self {
        if let Some(exact) = self.values().and_then(|values| Self::covering(values.map(&apply))) {
            return exact;
        }
        let mut image = Image { span: None, nan: self.may_be_nan() };
        for piece in self.pieces(kind) {
            image.add(&[apply(piece.lo), apply(piece.hi)], grain(piece.grain));
        }
        image.finish(kind)
    }

    pub(super) fn pieces(&self, kind: Kind) -> SmallVec<[Span; 6]> {
        let Some(span) = self.span() else { return SmallVec::new() };
        let least = next_up(kind, 0.0);
        let greatest = if kind == Kind::Float { f32::MAX.into() } else { f64::MAX };
        // A widened bound need not be a value of the kind.
        let span = Span { lo: round(kind, span.lo), hi: round(kind, span.hi), ..span };
        let positive = [(0.0, 0.0), (least, greatest), (f64::INFINITY, f64::INFINITY)];
        let classes = positive.into_iter().flat_map(|(lo, hi)| [(lo, hi), (-hi, -lo)]);
        classes.filter_map(|(lo, hi)| span.overlap(Span { lo, hi, grain: FINEST })).collect()
    }
}

fn next_up(kind: Kind, value: f64) -> f64 {
    if kind == Kind::Float { (value as f32).next_up().into() } else { value.next_up() }
}

fn result_grain(op: BinaryOp, a: Span, b: Span) -> i32 {
    match op {
        BinaryOp::Mul => a.grain + b.grain,
        BinaryOp::Div if b.is_single() && b.lo.abs() == power_of_two(b.grain) => a.grain - b.grain,
        BinaryOp::Div => FINEST,
        _ => a.grain.min(b.grain),
    }
}

/// The bounds of a remainder, where the corners do not give them.
fn remainder_ends(kind: Kind, a: Span, b: Span) -> Option<[f64; 2]> {
    let dividend = a.lo.abs().max(a.hi.abs());
    let (least, greatest) = (b.lo.abs().min(b.hi.abs()), b.lo.abs().max(b.hi.abs()));
    let is_reduced = dividend.is_finite() && 0.0 < least && least <= dividend;
    is_reduced.then(|| [0.0, dividend.min(-next_up(kind, -greatest))].map(|end| end.copysign(a.lo)))
}
