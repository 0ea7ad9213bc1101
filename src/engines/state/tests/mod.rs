//! Properties of the abstract state, on seeded random programs.
//!
//! A `Both` runs each operation on an abstract state and on concrete states at once. `concrete`
//! decides, without any of the state's own logic, whether those are still inside it.

mod concrete;
mod operations;
mod strings;

use fastrand::Rng;

use self::operations::{Both, Operation};
use super::Widening;
use crate::ground::domains::Thresholds;

/// The interpreter gives up after more than this.
const MOST_WIDENINGS: usize = 100;

fn seeds() -> std::ops::Range<u64> {
    0..if std::env::var_os("JPRECHECK_SOAK").is_some() { 200_000 } else { 3_000 }
}

fn program(rng: &mut Rng, longest: usize) -> Vec<Operation> {
    (0..rng.usize(1..=longest)).map(|_| Operation::random(rng)).collect()
}

#[test]
fn assignment_and_refinement_keep_concrete_states_inside() {
    let mut checked = 0;
    for seed in seeds() {
        let rng = &mut Rng::with_seed(seed);
        let mut both = Both::start();
        for operation in program(rng, 30) {
            both.run(&[operation], rng);
            both.assert_inside(seed);
            checked += both.concrete.len();
        }
    }
    assert!(checked > 50 * seeds().count(), "too few states survive to test anything");
}

#[test]
fn each_concrete_state_of_either_side_satisfies_the_join() {
    let mut with_relations = 0;
    for seed in seeds() {
        let rng = &mut Rng::with_seed(seed);
        let mut common = Both::start();
        common.run(&program(rng, 20), rng);
        // Joining a join meets the states that only joins make.
        for _ in 0..3 {
            let mut other = common.clone();
            common.run(&program(rng, 8), rng);
            other.run(&program(rng, 8), rng);
            common.clone().coarse_join(other.clone()).assert_inside(seed);
            common = common.join(other, None);
            common.assert_inside(seed);
        }
        let state = &common.state;
        with_relations += usize::from(state.numbers.differences.len() > 0 && state.heap.len() > 0);
    }
    assert!(with_relations > seeds().count() / 20, "too few joins have a heap and relations");
}

#[test]
fn widening_ends_and_covers_all_later_rounds() {
    for seed in seeds() {
        let rng = &mut Rng::with_seed(seed);
        let mut head = Both::start();
        head.run(&program(rng, 15), rng);
        let (body, thresholds) = (program(rng, 8), Thresholds::default());
        let rigid = head.state.names.latest_symbol();
        let widening = Widening { rigid, thresholds: Some(&thresholds) };
        let mut round = |from: &Both| {
            let mut next = from.clone();
            next.state.numbers.tighten().expect("it has concrete states");
            next.run(&body, rng);
            next
        };
        let has_ended = (0..MOST_WIDENINGS).any(|_| {
            let before = head.state.clone();
            head = head.clone().join(round(&head), Some(widening));
            head.assert_inside(seed);
            head.state == before
        });
        assert!(has_ended, "seed {seed}: widening does not end");
        head.concrete = round(&head).concrete;
        head.assert_inside(seed);
    }
}

#[test]
fn the_judge_sees_a_state_that_is_outside() {
    let mut both = Both::start();
    both.run(&[Operation::Any(0, 0, 9), Operation::Copy(1, 0)], &mut Rng::with_seed(0));
    let mut state = both.concrete[0].clone();
    assert!(concrete::is_inside(&state, &both.state));
    state.registers[1] = concrete::Datum::Int((state.registers[0].int() + 1) % 10);
    assert!(!concrete::is_inside(&state, &both.state));
}
