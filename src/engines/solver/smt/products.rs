//! Linear facts about products of two unknowns: they grow with each factor. With these,
//! `row * width + column < height * width` needs no nonlinear reasoning.

use z3::ast::{Bool, Int};

/// Each of so many constants of the formula adds facts to every product.
const MAX_CONSTANTS: usize = 8;
/// A product is compared with so many earlier ones.
const MAX_PRODUCTS: usize = 16;

struct Product {
    factors: [Int; 2],
    value: Int,
}

#[derive(Default)]
pub struct Products {
    products: Vec<Product>,
    /// What the formula compares integers with, and so what may bound a factor.
    constants: Vec<i64>,
}

impl Products {
    /// Returns facts that hold if `value` is `a * b`.
    pub fn add(&mut self, a: Int, b: Int, value: Int) -> Vec<Bool> {
        let new = Product { factors: [a, b], value };
        let mut facts: Vec<Bool> =
            [0].iter().chain(&self.constants).flat_map(|&c| new.against_constant(c)).collect();
        for old in self.products.iter().rev().take(MAX_PRODUCTS) {
            for (a, b) in new.both_ways() {
                for (c, d) in old.both_ways() {
                    facts.push(b.eq(d).implies(is_monotone(b, (a, &new.value), (c, &old.value))));
                }
            }
        }
        self.products.push(new);
        facts
    }

    /// Returns facts about the products so far.
    pub fn add_constant(&mut self, constant: i64) -> Vec<Bool> {
        if constant.unsigned_abs() <= 1
            || self.constants.len() == MAX_CONSTANTS
            || self.constants.contains(&constant)
        {
            return Vec::new();
        }
        self.constants.push(constant);
        self.products.iter().flat_map(|product| product.against_constant(constant)).collect()
    }
}

impl Product {
    fn both_ways(&self) -> [(&Int, &Int); 2] {
        let [a, b] = &self.factors;
        [(a, b), (b, a)]
    }

    fn against_constant(&self, constant: i64) -> [Bool; 2] {
        let c = Int::from_i64(constant);
        self.both_ways().map(|(a, b)| is_monotone(b, (a, &self.value), (&c, &(&c * b))))
    }
}

/// What follows from `p = a * b` and `q = c * b`.
fn is_monotone(b: &Int, (a, p): (&Int, &Int), (c, q): (&Int, &Int)) -> Bool {
    let exceeds = |a: &Int, p: &Int, c: &Int, q: &Int| {
        let next = q + b;
        let by_more = a.gt(c).implies(b.ge(0).implies(p.ge(&next)) & b.le(0).implies(p.le(&next)));
        by_more & a.eq(c + 1).implies(p.eq(&next))
    };
    a.eq(c).implies(p.eq(q)) & exceeds(a, p, c, q) & exceeds(c, q, a, p)
}
