//! The inputs of the runs that may violate a formula. Many violations need the same inputs for
//! ever, so each call draws from a few values only.

use std::collections::BTreeSet;

use fastrand::Rng;
use rustc_hash::FxHashMap;

use crate::engines::executor::{Guide, InputType, Operands, Test, coerce};
use crate::ground::verdicts::Input;

/// With more constants to draw from, each would come up too seldom.
const MAX_COMPARED: usize = 200;

/// The start of a run.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Seed {
    pub args: Vec<Vec<u16>>,
    pub inputs: Vec<Input>,
}

/// What earlier runs have compared their values with.
pub type Compared = BTreeSet<i64>;

pub struct FewValues<'a> {
    seed: &'a Seed,
    /// Without it, each call goes on with the last value that it had, or with zeros.
    rng: Option<&'a mut Rng>,
    compared: &'a mut Compared,
    /// How many values each call has to choose from, at most.
    variety: usize,
    values: FxHashMap<u64, Vec<Input>>,
    drawn: usize,
}

impl<'a> FewValues<'a> {
    pub fn new(seed: &'a Seed, mut rng: Option<&'a mut Rng>, compared: &'a mut Compared) -> Self {
        let variety = rng.as_mut().map_or(1, |rng| [1, 1, 2, 3, 8, 40][rng.usize(..6)]);
        Self { seed, rng, compared, variety, values: FxHashMap::default(), drawn: 0 }
    }
}

fn random(rng: &mut Rng, compared: &Compared, wanted: InputType) -> Input {
    let Some(primitive) = wanted else {
        return Input::String((0..rng.usize(..4)).map(|_| rng.u16(0x30..0x7b)).collect());
    };
    let (least, greatest) = primitive.bounds().unwrap_or((i64::MIN, i64::MAX));
    Input::Integer(match rng.u8(..16) {
        0..=6 => rng.i64(-1..=4),
        7..=9 => rng.i64(-20..=120),
        10 => least,
        11 => greatest,
        _ => rng.choice(compared.iter()).map_or(1, |near| near.wrapping_add(rng.i64(-1..=1))),
    })
}

impl Guide for FewValues<'_> {
    fn arguments(&self) -> &[Vec<u16>] {
        &self.seed.args
    }

    fn draw(&mut self, source: u64, wanted: InputType) -> Input {
        let values = self.values.entry(source).or_default();
        self.drawn += 1;
        let value = match (self.seed.inputs.get(self.drawn - 1), &mut self.rng) {
            (Some(given), _) => {
                *values = vec![given.clone()];
                given.clone()
            }
            (None, None) => values.first().cloned().unwrap_or(Input::Integer(0)),
            (None, Some(rng)) => {
                let at =
                    rng.usize(..self.variety.max(1 + usize::from(!self.seed.inputs.is_empty())));
                values.get(at).cloned().unwrap_or_else(|| {
                    values.push(random(rng, self.compared, wanted));
                    values[values.len() - 1].clone()
                })
            }
        };
        coerce(&value, wanted)
    }

    fn tested(&mut self, test: &Test) {
        if let Operands::Integers(_, bound) = test.operands
            && self.compared.len() < MAX_COMPARED
        {
            self.compared.insert(bound);
        }
    }
}
