//! Seeded property tests of the domains. `JPRECHECK_SOAK=1` runs them at length.

mod floats;
mod ints;
mod java;
mod real_jdks;

use std::fmt::Debug;

use fastrand::Rng;

use super::{Lattice, Thresholds};
use crate::ground::ir::{BinaryOp, Comparison};

const ARITHMETIC: [BinaryOp; 5] =
    [BinaryOp::Add, BinaryOp::Sub, BinaryOp::Mul, BinaryOp::Div, BinaryOp::Rem];
const COMPARISONS: [Comparison; 6] = [
    Comparison::Eq,
    Comparison::Ne,
    Comparison::Lt,
    Comparison::Le,
    Comparison::Gt,
    Comparison::Ge,
];

fn soaking() -> bool {
    std::env::var_os("JPRECHECK_SOAK").is_some_and(|value| value == "1")
}

/// One generator per round, each with its own seed.
fn rounds(brief: u64) -> impl Iterator<Item = Rng> {
    (0..if soaking() { brief * 50 } else { brief }).map(Rng::with_seed)
}

fn pick<T: Copy>(rng: &mut Rng, choices: &[T]) -> T {
    choices[rng.usize(..choices.len())]
}

/// Checks the laws of `Lattice` on random elements, and that widening changes a value at most
/// `longest_chain` times, both for random inputs and for those that `grow` derives from the value.
pub fn check_lattice<L: Lattice + Debug>(
    random: impl Fn(&mut Rng) -> L,
    grow: impl Fn(&mut Rng, &L) -> L,
    longest_chain: usize,
) {
    let mut thresholds = Thresholds::default();
    thresholds.add_int(10);
    thresholds.add_float(2.5);
    for mut rng in rounds(3000) {
        let [a, b, c] = [(); 3].map(|()| random(&mut rng));
        check_order(&a, &b, &c, &thresholds);
        check_order(&a.join(&b), &b.join(&c), &b, &thresholds);
    }
    for mut rng in rounds(100) {
        let (mut value, mut changes) = (random(&mut rng), 0);
        let share_of_random = rng.u8(..3);
        for _ in 0..10 * longest_chain {
            let is_random = rng.u8(..8) < share_of_random;
            let next = if is_random { random(&mut rng) } else { grow(&mut rng, &value) };
            let widened = value.widen(&next, &thresholds);
            assert!(widened.includes(&value) && widened.includes(&next), "{value:?}, {next:?}");
            changes += usize::from(widened != value);
            assert!(changes <= longest_chain, "still widening {value:?} to {widened:?}");
            value = widened;
        }
    }
}

fn check_order<L: Lattice + Debug>(a: &L, b: &L, c: &L, thresholds: &Thresholds) {
    let law = |name: &str, holds: bool| assert!(holds, "{name}: {a:?}, {b:?}, {c:?}");
    let (join, meet, widened) = (a.join(b), a.meet(b), a.widen(b, thresholds));
    law("reflexive", a.includes(a) && a.join(a) == *a && a.meet(a).as_ref() == Some(a));
    law("antisymmetric", (a.includes(b) && b.includes(a)) == (a == b));
    law("transitive", !(a.includes(b) && b.includes(c)) || a.includes(c));
    law("join commutes", join == b.join(a));
    law("join is an upper bound", join.includes(a) && join.includes(b));
    law("widening is an upper bound", widened.includes(a) && widened.includes(b));
    law("absorption", join.join(a) == join && a.meet(&join).as_ref() == Some(a));
    law("widening is stable", widened.widen(b, thresholds) == widened);
    law("meet shrinks", meet.as_ref().is_none_or(|meet| a.includes(meet)));
    let is_common = a.includes(c) && b.includes(c);
    law("meet keeps what is common", !is_common || meet.is_some_and(|meet| meet.includes(c)));
}
