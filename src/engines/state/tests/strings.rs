//! The facts about strings, on random programs with two strings and an index.
//!
//! A concrete state is inside an abstract one if each string has its language and its length, and
//! each memo entry whose operands are in registers is true.

use std::rc::Rc;

use fastrand::Rng;

use super::{MOST_WIDENINGS, seeds};
use crate::engines::state::{Fact, Key, Names, State, Term, Value, Widening};
use crate::ground::domains::{Ints, Thresholds};
use crate::ground::ir::{BinaryOp, ClassId, Comparison, Kind, Text};
use crate::ground::text::{Mode, Pattern};

const INDEX: usize = 2;
const PARTS: [&str; 6] = ["", "1", "-", "-1", "a", "11"];
const REGEXES: [&str; 6] = [r"\d+", r"-?\d{1,2}", "[^a]*", r"\d-\d|a", "^-.*", "-"];

/// Each `usize` is the register of a string.
#[derive(Clone, Copy, Debug)]
enum Operation {
    Input(usize),
    Constant(usize, &'static str),
    Concat(usize, usize),
    Head(usize),
    Tail(usize),
    Match(usize, &'static str, Mode, bool),
    Affix(usize, &'static str, bool, bool),
    Equal(bool),
    Search(usize, Key, &'static str, bool),
    /// Tests the character at the index, and steps past it.
    Digit(usize),
    Rewind,
    Step,
}

#[derive(Clone, Debug, Default)]
struct Concrete {
    texts: [String; 2],
    index: i64,
}

fn text(value: &str) -> Text {
    value.encode_utf16().collect()
}

fn position(key: Key, text: &str, part: &str) -> i64 {
    (if key == Key::First { text.find(part) } else { text.rfind(part) }).map_or(-1, |at| at as i64)
}

impl Operation {
    fn random(rng: &mut Rng) -> Self {
        let (own, part) = (rng.usize(..2), PARTS[rng.usize(1..PARTS.len())]);
        let mode = rng.choice([Mode::Whole, Mode::Prefix, Mode::Anywhere]).unwrap();
        match rng.u8(..16) {
            0 | 1 => Self::Input(own),
            2 => Self::Constant(own, rng.choice(PARTS).unwrap()),
            3 => Self::Concat(own, rng.usize(..2)),
            4 => Self::Head(own),
            5 => Self::Tail(own),
            6 | 7 => Self::Match(own, rng.choice(REGEXES).unwrap(), mode, rng.bool()),
            8 => Self::Affix(own, part, rng.bool(), rng.bool()),
            9 => Self::Equal(rng.bool()),
            10 | 11 => {
                Self::Search(own, rng.choice([Key::First, Key::Last]).unwrap(), part, rng.bool())
            }
            12 | 13 => Self::Digit(own),
            14 => Self::Rewind,
            _ => Self::Step,
        }
    }

    fn on_concrete(self, Concrete { texts, index }: &mut Concrete, rng: &mut Rng) -> Option<()> {
        let at = usize::try_from(*index).ok();
        match self {
            Self::Input(to) => {
                texts[to] = (0..rng.usize(..4)).map(|_| rng.choice(PARTS).unwrap()).collect()
            }
            Self::Constant(to, value) => texts[to] = value.into(),
            Self::Concat(to, other) => {
                texts[to] = Some(texts[to].clone() + &texts[other]).filter(|it| it.len() < 100)?;
            }
            Self::Head(of) => texts[1 - of] = texts[of].get(..at?)?.into(),
            Self::Tail(of) => texts[1 - of] = texts[of].get(at?..)?.into(),
            Self::Match(of, regex, mode, holds) => {
                let pattern = Pattern::read(&text(regex)).unwrap();
                (pattern.search(&text(&texts[of]), mode, 0)?.is_some() == holds).then_some(())?;
            }
            Self::Affix(of, part, is_suffix, holds) => {
                let has =
                    if is_suffix { texts[of].ends_with(part) } else { texts[of].starts_with(part) };
                (has == holds).then_some(())?;
            }
            Self::Equal(holds) => ((texts[0] == texts[1]) == holds).then_some(())?,
            Self::Search(of, key, part, is_found) => {
                *index =
                    Some(position(key, &texts[of], part)).filter(|at| (*at >= 0) == is_found)?;
            }
            Self::Digit(of) => {
                *index += texts[of].as_bytes().get(at?)?.is_ascii_digit().then_some(1)?
            }
            Self::Rewind => *index = 0,
            Self::Step => *index += 1,
        }
        Some(())
    }

    fn on_abstract(self, state: &mut State) -> Option<()> {
        let r = state.registers().to_vec();
        let index = r[INDEX].term();
        let within = |state: &mut State, of: usize, room| {
            let length = state.string_length(r[of])?;
            state.assume_int(Term::ZERO, Comparison::Le, index)?;
            state.assume_int(index, room, length).map(|()| length)
        };
        let next = |state: &mut State| {
            state.assume_int(index, Comparison::Lt, Term::constant(1000))?;
            state.binary(BinaryOp::Add, Kind::Int, r[INDEX], Value::int(1))
        };
        let (to, value) = match self {
            Self::Input(to) => (to, state.materialize(&Fact::any_string())?),
            Self::Constant(to, value) => (to, state.computed_string(text(value))),
            Self::Concat(to, other) => (to, state.concat(r[to], r[other], true)?),
            Self::Head(of) | Self::Tail(of) => {
                let length = within(state, of, Comparison::Le)?;
                let (from, to) =
                    if let Self::Head(_) = self { (Term::ZERO, index) } else { (index, length) };
                (1 - of, state.substring(r[of], from, to)?)
            }
            Self::Match(of, regex, mode, holds) => {
                return state.assume_match(r[of], &text(regex), mode, holds);
            }
            Self::Affix(of, part, is_suffix, holds) => {
                return state.assume_affix(r[of], text(part), is_suffix, holds);
            }
            Self::Equal(true) => return state.assume_equal_text(r[0], r[1]),
            Self::Equal(false) => return state.assume_different_text(r[0], r[1]),
            Self::Search(of, key, part, is_found) => {
                let (part, at) =
                    (state.computed_string(text(part)), state.new_int(Ints::range(-1, 1000)));
                let at = state.search(key, [r[of], part], at, is_found, of == 0)?;
                if is_found {
                    state.assume_occurrence(r[of], part, at)?;
                }
                (INDEX, Value::Int(at))
            }
            Self::Digit(of) => {
                within(state, of, Comparison::Lt)?;
                let character = state.char_at(r[of], index)?.term();
                state.assume_int(character, Comparison::Ge, Term::constant(b'0'.into()))?;
                state.assume_int(character, Comparison::Le, Term::constant(b'9'.into()))?;
                (INDEX, next(state)?)
            }
            Self::Rewind => (INDEX, Value::int(0)),
            Self::Step => (INDEX, next(state)?),
        };
        state.registers_mut()[to] = value;
        Some(())
    }
}

#[derive(Clone)]
struct Both {
    state: State,
    concrete: Vec<Concrete>,
}

impl Both {
    fn start(rng: &mut Rng) -> Self {
        let mut state = State::new(Rc::new(Names::new(ClassId(0))));
        state.frames.push([Value::Null, Value::Null, Value::int(0)].into());
        let mut both = Self { state, concrete: vec![Concrete::default(); 40] };
        both.run(&[Operation::Input(0), Operation::Input(1)], rng);
        both
    }

    /// It skips an operation that leaves no concrete state.
    fn run(&mut self, operations: &[Operation], rng: &mut Rng) {
        for &operation in operations {
            let mut next = self.clone();
            next.concrete.retain_mut(|state| operation.on_concrete(state, rng).is_some());
            match operation.on_abstract(&mut next.state) {
                Some(()) if !next.concrete.is_empty() => *self = next,
                _ => assert!(
                    next.concrete.is_empty(),
                    "{operation:?} is possible: {:?}",
                    next.concrete
                ),
            }
        }
        self.state.collect(None);
    }

    fn join(mut self, other: Self, widening: Option<Widening>) -> Self {
        self.concrete.truncate(40);
        self.concrete.extend(other.concrete);
        Self { state: self.state.join(&other.state, widening), ..self }
    }

    fn is_inside(&self, concrete: &Concrete) -> bool {
        let (state, r) = (&self.state, self.state.registers());
        let mut integers = vec![(Term::ZERO, 0), (r[INDEX].term(), concrete.index)];
        let lengths = (0..2).filter_map(|at| {
            Some((state.reference(r[at]).length?, concrete.texts[at].len() as i64))
        });
        integers.extend(lengths);
        let integer = |value: Value| {
            let known = integers.iter().find(|it| { it.0.symbol } == { value.term().symbol })?;
            Some(known.1 - known.0.offset + value.term().offset)
        };
        let may_be = |term: Term, value: i64| {
            let is_near = |&(other, its): &(Term, i64)| {
                state.numbers.difference(term, other) >= (value - its).into()
                    && state.numbers.difference(other, term) >= (its - value).into()
            };
            state.numbers.range(term).contains(value) && integers.iter().all(is_near)
        };
        let has_string = |(&value, own): (&Value, &String)| {
            let is_remembered_well = |entry: &super::super::memo::Entry| match entry.key {
                Key::First | Key::Last => {
                    let part = String::from_utf16_lossy(&state.text(entry.operands[1]).unwrap());
                    may_be(entry.result.term(), position(entry.key, own, &part))
                }
                Key::Digits => integer(entry.operands[1]).zip(integer(entry.result)).is_none_or(
                    |(from, to)| {
                        (from..to).all(|at| {
                            own.as_bytes().get(at as usize).is_some_and(u8::is_ascii_digit)
                        })
                    },
                ),
                Key::Char => integer(entry.operands[1]).is_none_or(|at| {
                    own.as_bytes()
                        .get(at as usize)
                        .is_some_and(|&it| may_be(entry.result.term(), it.into()))
                }),
                _ => true,
            };
            let parses = |number: Term, state: &State| {
                own.parse().is_ok_and(|it| state.numbers.range(number).contains(it))
            };
            let mut parsing = state.clone();
            let pieces = |limit| {
                let mut pieces =
                    Vec::from_iter(own.splitn(if limit > 0 { limit as usize } else { 999 }, '-'));
                while limit == 0 && !own.is_empty() && pieces.pop_if(|it| it.is_empty()).is_some() {
                }
                let counts =
                    state.piece_counts(value, text("-"), limit).filter(|_| !own.is_empty());
                counts.is_none_or(|(lo, hi)| (lo..=hi).contains(&(pieces.len() as i64)))
                    && pieces.iter().enumerate().all(|(at, piece)| {
                        let words =
                            [Some(at), None].map(|at| state.pieces(value, &text("-"), limit, at));
                        words.iter().flatten().all(|&it| {
                            state.names.languages.get(it).language.contains(&text(piece))
                        })
                    })
            };
            state.targets(value).iter().any(|&it| state.names.may_be(it, &text(own)))
                && state.memo.0.iter().filter(|it| it.operands[0] == value).all(is_remembered_well)
                && parsing
                    .integer_value(value, Term::constant(10))
                    .is_none_or(|it| parses(it, &parsing))
                && [0, 2, -1].into_iter().all(pieces)
        };
        integers.iter().all(|&(term, value)| may_be(term, value))
            && r.iter().zip(&concrete.texts).all(has_string)
    }

    fn assert_inside(&self, seed: u64) {
        for concrete in &self.concrete {
            assert!(self.is_inside(concrete), "seed {seed}: {concrete:?} {:?}", self.state.memo.0);
        }
    }
}

fn program(rng: &mut Rng, longest: usize) -> Vec<Operation> {
    (0..rng.usize(1..=longest)).map(|_| Operation::random(rng)).collect()
}

#[test]
fn operations_and_joins_keep_concrete_strings_inside() {
    let (mut with_language, mut with_run) = (0, 0);
    for seed in seeds().step_by(5) {
        let rng = &mut Rng::with_seed(seed);
        let mut common = Both::start(rng);
        for _ in 0..3 {
            common.run(&program(rng, 4), rng);
            common.assert_inside(seed);
            let mut other = common.clone();
            common.run(&program(rng, 3), rng);
            other.run(&program(rng, 3), rng);
            common = common.join(other, None);
            common.assert_inside(seed);
            with_language += usize::from(common.state.has_language(common.state.registers()[0]));
            with_run += usize::from(common.state.memo.0.iter().any(|it| it.key == Key::Digits));
        }
    }
    assert!(with_language.min(with_run) > seeds().count() / 100, "{with_language} and {with_run}");
}

#[test]
fn widening_of_strings_ends_and_covers_all_later_rounds() {
    for seed in seeds().step_by(5) {
        let rng = &mut Rng::with_seed(seed);
        let mut head = Both::start(rng);
        head.run(&program(rng, 6), rng);
        let (body, thresholds) = (program(rng, 4), Thresholds::default());
        let widening =
            Widening { rigid: head.state.names.latest_symbol(), thresholds: Some(&thresholds) };
        let has_ended = (0..MOST_WIDENINGS).any(|_| {
            let (before, mut next) = (head.state.clone(), head.clone());
            next.state.numbers.tighten().expect("it has concrete states");
            next.run(&body, rng);
            head = head.clone().join(next, Some(widening));
            head.assert_inside(seed);
            head.state == before
        });
        assert!(has_ended, "seed {seed}: widening does not end");
    }
}
