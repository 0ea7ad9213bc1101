//! The argument that a loop ends, and how it changes when the engines do not confirm it.

use serde::{Deserialize, Serialize};

use super::measures::Measure;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ranking {
    /// Each pass makes these smaller in lexicographic order. Every type has finitely many values,
    /// so that cannot go on for ever, and a value that wraps around has not become smaller.
    Terms(Vec<Rank>),
    /// The passes are counted, and the count does not overflow.
    Count,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rank {
    /// Its position among the measures of the loop.
    pub measure: usize,
    /// How many ways of ordering it have failed.
    failures: usize,
}

/// What counts as progress.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Order {
    Signed {
        rises: bool,
    },
    /// A count towards zero may pass through the other end of its type.
    Unsigned {
        rises: bool,
    },
    /// It comes nearer to this number, and does not pass it.
    Towards(i32),
}

impl Rank {
    pub fn order(self, measure: &Measure) -> Order {
        let orders = orders(measure);
        orders[self.failures % orders.len()]
    }
}

/// The likeliest first.
fn orders(measure: &Measure) -> Vec<Order> {
    let signed = [measure.rises, !measure.rises].map(|rises| Order::Signed { rises });
    let unsigned = measure.may_wrap.then_some(Order::Unsigned { rises: measure.rises });
    signed.into_iter().chain(measure.target.map(Order::Towards)).chain(unsigned).collect()
}

impl Ranking {
    pub fn first(measures: &[Measure]) -> Self {
        Self::Terms((0..measures.len()).map(|measure| Rank { measure, failures: 0 }).collect())
    }

    /// The next ranking to try if the term at `position` may grow. Past the last term, it says
    /// that all may stay the same.
    /// A term that fails in each order moves to the end, and is dropped when it fails there too.
    pub fn next(&self, measures: &[Measure], position: usize) -> Option<Self> {
        let Self::Terms(terms) = self else { return None };
        if position >= terms.len() {
            return Some(Self::Count);
        }
        let mut terms = terms.clone();
        terms[position].failures += 1;
        let Rank { measure, failures } = terms[position];
        let ways = orders(&measures[measure]).len();
        if failures.is_multiple_of(ways) {
            let term = terms.remove(position);
            terms.extend((failures == ways && position < terms.len()).then_some(term));
        }
        Some(if terms.is_empty() { Self::Count } else { Self::Terms(terms) })
    }
}
