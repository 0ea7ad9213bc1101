//! Arithmetic progressions of unbounded integers: the pieces that `Ints` computes with.

/// `lo`, `lo + step`, ... `hi`. The step is 0 exactly when there is one value.
#[derive(Clone, Copy, Debug)]
pub struct Progression {
    pub lo: i128,
    pub hi: i128,
    pub step: u128,
}

impl Progression {
    /// `step` must divide `hi - lo`.
    pub fn new(lo: i128, hi: i128, step: u128) -> Self {
        Self { lo, hi, step: if lo == hi { 0 } else { step } }
    }

    pub fn single(value: i128) -> Self {
        Self { lo: value, hi: value, step: 0 }
    }

    /// The values in `lo..=hi` that are congruent to `member` modulo `step`.
    pub fn congruent(lo: i128, hi: i128, member: i128, step: u128) -> Option<Self> {
        let (lo, hi) = match step as i128 {
            0 => (lo.max(member), hi.min(member)),
            1 => (lo, hi),
            step => (lo + (member - lo).rem_euclid(step), hi - (hi - member).rem_euclid(step)),
        };
        (lo <= hi).then(|| Self::new(lo, hi, step))
    }

    pub fn between(self, lo: i128, hi: i128) -> Option<Self> {
        Self::congruent(lo.max(self.lo), hi.min(self.hi), self.lo, self.step)
    }

    /// The negative values, then the others.
    pub fn by_sign(self) -> impl Iterator<Item = Self> {
        [self.between(self.lo, -1), self.between(0, self.hi)].into_iter().flatten()
    }

    pub fn negated(self) -> Self {
        Self { lo: -self.hi, hi: -self.lo, step: self.step }
    }

    pub fn shifted(self, by: i128) -> Self {
        Self { lo: self.lo + by, hi: self.hi + by, step: self.step }
    }

    /// The greatest number that divides every value.
    pub fn divisor(self) -> u128 {
        gcd(self.step, self.lo.unsigned_abs())
    }

    /// Covers the values reduced modulo `size` into `least..least + size`.
    pub fn modulo(self, least: i128, size: i128) -> impl Iterator<Item = Self> {
        let greatest = least + size - 1;
        let pieces = if least <= self.lo && self.hi <= greatest {
            [Some(self), None]
        } else if self.hi.abs_diff(self.lo) < size as u128 {
            let moved = self.shifted(least + (self.lo - least).rem_euclid(size) - self.lo);
            [moved, moved.shifted(-size)].map(|piece| piece.between(least, greatest))
        } else {
            [Self::congruent(least, greatest, self.lo, gcd(self.step, size as u128)), None]
        };
        pieces.into_iter().flatten()
    }
}

pub fn gcd(mut a: u128, mut b: u128) -> u128 {
    if a == 1 || b == 1 {
        return 1;
    }
    while b != 0 {
        (a, b) = (b, a % b);
    }
    a
}

/// A solution of `x = a (mod m)` and `x = b (mod n)`, by the Chinese remainder theorem. The moduli
/// are positive, and their least common multiple is below 2^64.
pub fn common_member(a: i128, m: i128, b: i128, n: i128) -> Option<i128> {
    let (mut divisor, mut rest, mut factor, mut next_factor) = (m, n, 1, 0);
    while rest != 0 {
        let quotient = divisor / rest;
        (divisor, rest) = (rest, divisor - quotient * rest);
        (factor, next_factor) = (next_factor, factor - quotient * next_factor);
    }
    let period = n / divisor;
    let [distance, inverse] = [(b - a) / divisor, factor].map(|x| x.rem_euclid(period) as u128);
    ((b - a) % divisor == 0).then(|| a + m * (distance * inverse % period as u128) as i128)
}
