//! The values that the search tries: small ones, boundaries, and the program's own constants.

use fastrand::Rng;
use rustc_hash::{FxHashMap, FxHashSet};

use super::sample::{Draw, Sample};
use crate::engines::executor::code::Code;
use crate::engines::executor::guide::{InputType, coerce, float_as, integer_as, zero};
use crate::ground::domains::concrete;
use crate::ground::ir::{Body, Const, Exit, MethodId, Op, Primitive, Text};
use crate::ground::text::Pattern;
use crate::ground::verdicts::Input;
use crate::linking::Origin;
use crate::program::Program;

// The pools are small, so that a random pick is likely to be a recent and relevant one.
const MAX_MATCHES: usize = 48;
const MAX_MATCH_LENGTH: usize = 100;
const MAX_KNOWN_VALUES: usize = 16;

/// Text at the edges of what parsers and splitters accept.
const WORDS: [&str; 24] = [
    "",
    "",
    "a",
    "b",
    "ab",
    "A",
    " ",
    "0",
    "1",
    "7",
    "-1",
    "-",
    "+",
    "1.5",
    "true",
    "null",
    "a b",
    "a,b",
    "a=b",
    "NaN",
    "2147483647",
    "-2147483648",
    "99999999999",
    "\u{1f600}",
];
/// Among them those whose case mapping changes the length, and a digit and a space beyond ASCII.
const CHARACTERS: &str =
    "aabcxzAZ0019  ,.:;=-+_/\\*?()[]{}<>$%#&|\"'\t\n\r\u{df}\u{130}\u{e9}\u{660}\u{2003}\u{ffff}";
const BIT_CASTS: [&str; 4] =
    ["doubleToRawLongBits", "floatToRawIntBits", "longBitsToDouble", "intBitsToFloat"];
const FLOAT_EDGES: [f64; 12] = [
    f64::NAN,
    f64::INFINITY,
    0.0,
    f64::MAX,
    f32::MAX as f64,
    f64::MIN_POSITIVE,
    5e-324,
    1e-45,
    0.5,
    0.1,
    1e10,
    1e19,
];

/// How one run leans in its random draws. Many draws pass their range checks together only if they are alike.
#[derive(Clone, Copy)]
pub struct Mood {
    /// Of 256 booleans.
    true_share: u8,
    /// Of 256 numbers, those that are of any family.
    stray_share: u8,
    family: Family,
}

/// A kind of number to draw.
#[derive(Clone, Copy)]
enum Family {
    /// From 0 up to this.
    Natural(i64),
    /// Up to this far from 0.
    Signed(i64),
    Constant,
    Boundary,
    Wide,
    /// What the same source has drawn in useful runs.
    Known,
    /// What this run has drawn before.
    Echo,
}

impl Family {
    fn random(rng: &mut Rng) -> Self {
        match rng.u8(..16) {
            0..5 => Self::Natural(pick(rng, &[1, 2, 3, 3, 5, 10, 10, 40, 130, 1000])),
            5..7 => Self::Signed(pick(rng, &[1, 2, 5, 20, 200])),
            7..10 => Self::Constant,
            10..12 => Self::Boundary,
            12 => Self::Wide,
            13..15 => Self::Known,
            _ => Self::Echo,
        }
    }
}

impl Mood {
    pub fn random(rng: &mut Rng) -> Self {
        Self {
            true_share: pick(rng, &[128, 128, 128, 200, 200, 235, 255, 50]),
            stray_share: pick(rng, &[0, 16, 64, 255]),
            family: Family::random(rng),
        }
    }
}

pub fn pick<T: Copy>(rng: &mut Rng, choices: &[T]) -> T {
    choices[rng.usize(..choices.len())]
}

/// What the search has learned of the values that matter to this program.
#[derive(Default)]
pub struct Palette {
    harvested: FxHashSet<MethodId>,
    integers: Vec<i64>,
    floats: Vec<f64>,
    literals: Vec<Text>,
    /// Pairs of strings that recent runs compared or searched.
    matches: Vec<(Vec<u16>, Vec<u16>)>,
    /// The regular expressions that recent runs used.
    regexes: Vec<Vec<u16>>,
    known: FxHashMap<u64, Vec<Input>>,
    /// Whether a run has turned a float into its bits, or back.
    pub reads_bits: bool,
}

impl Palette {
    /// Collects the constants of the methods that runs have reached.
    pub fn harvest(&mut self, code: &Code) {
        self.harvest_from(code.program, code.routines().map(|routine| routine.id));
    }

    pub fn harvest_from(&mut self, program: &Program, methods: impl Iterator<Item = MethodId>) {
        let before = self.harvested.len();
        for method in methods {
            let class = program.method(method).class;
            self.reads_bits |= BIT_CASTS.contains(&&*program.method(method).name);
            if program.class(class).origin != Origin::Library && self.harvested.insert(method) {
                self.add_constants(program.body(method));
            }
        }
        if self.harvested.len() > before {
            self.integers.sort_unstable();
            self.integers.dedup();
            self.floats.sort_unstable_by(f64::total_cmp);
            self.floats.dedup();
            self.literals.sort_unstable();
            self.literals.dedup();
        }
    }

    fn add_constants(&mut self, body: &Body) {
        for block in &body.blocks {
            for instruction in &block.instructions {
                match &instruction.op {
                    Op::Const(Const::String(text)) => {
                        self.literals.push(text.clone());
                        self.floats.extend(printed_float(text));
                    }
                    Op::Const(number) => {
                        self.integers.extend(concrete::integral(number));
                        self.floats.extend(concrete::floating(number));
                    }
                    _ => {}
                }
            }
            if let Exit::Switch { cases, .. } = &block.exit {
                self.integers.extend(cases.iter().map(|(key, _)| i64::from(*key)));
            }
        }
    }

    /// The last draw is left out, as it may be the one that ended the run.
    pub fn learn(&mut self, rng: &mut Rng, sample: &Sample) {
        for draw in sample.draws.iter().rev().skip(1).take(64) {
            remember(
                rng,
                self.known.entry(draw.source).or_default(),
                MAX_KNOWN_VALUES,
                draw.value.clone(),
            );
        }
    }

    pub fn note_match(&mut self, rng: &mut Rng, subject: &[u16], pattern: &[u16]) {
        let is_short = subject.len().max(pattern.len()) <= MAX_MATCH_LENGTH;
        if is_short && subject != pattern && (self.matches.len() < MAX_MATCHES || rng.u8(..8) == 0)
        {
            remember(rng, &mut self.matches, MAX_MATCHES, (subject.to_vec(), pattern.to_vec()));
        }
    }

    /// Those that are made from inputs have no end, so only a few of them are kept.
    pub fn note_regex(&mut self, rng: &mut Rng, regex: &[u16]) {
        if !self.regexes.iter().any(|known| known == regex)
            && (self.regexes.len() < MAX_MATCHES / 4
                || self.literals.iter().any(|it| regex.ends_with(it) && it.len() > 2))
        {
            remember(rng, &mut self.regexes, MAX_MATCHES, regex.to_vec());
        }
    }

    /// Half of the time, a text that matches one of them.
    fn example(&self, rng: &mut Rng) -> Option<Vec<u16>> {
        let regex = rng.choice(&self.regexes).filter(|_| rng.bool())?;
        Some(Pattern::read(regex).ok()?.example(rng))
    }

    pub fn recent_match(&self, rng: &mut Rng) -> Option<(&[u16], &[u16])> {
        rng.choice(&self.matches).map(|(subject, pattern)| (&subject[..], &pattern[..]))
    }

    pub fn value(
        &self,
        rng: &mut Rng,
        mood: Mood,
        source: u64,
        wanted: InputType,
        earlier: &[Draw],
    ) -> Input {
        let family = if rng.u8(..) < mood.stray_share { Family::random(rng) } else { mood.family };
        let reused = match family {
            _ if wanted == Some(Primitive::Boolean) => {
                Some(Input::Boolean(rng.u8(..) < mood.true_share))
            }
            Family::Known => self.known.get(&source).and_then(|known| rng.choice(known)).cloned(),
            Family::Echo => rng.choice(earlier).map(|draw| coerce(&draw.value, wanted)),
            _ => None,
        };
        let made = reused.or_else(|| match wanted {
            None => Some(Input::String(self.text(rng))),
            Some(Primitive::Float | Primitive::Double) => float_as(self.float(rng, family), wanted),
            Some(Primitive::Char) if rng.bool() => integer_as(self.character(rng).into(), wanted),
            Some(integral) => integer_as(self.integer(rng, family, integral), wanted),
        });
        made.unwrap_or_else(|| zero(wanted))
    }

    fn integer(&self, rng: &mut Rng, family: Family, primitive: Primitive) -> i64 {
        let (least, greatest) = primitive.bounds().unwrap_or_default();
        let nudge = pick(rng, &[0, 0, 0, 1, -1]);
        match family {
            Family::Natural(bound) => rng.i64(0..=bound),
            Family::Signed(bound) => rng.i64(-bound..=bound),
            Family::Constant => {
                let constant = rng.choice(&self.integers).copied().unwrap_or(0);
                match rng.u8(..16) {
                    0 => constant.wrapping_neg(),
                    1..4 => rng.i64(0..=constant.saturating_abs()),
                    _ => constant.wrapping_add(nudge),
                }
            }
            Family::Boundary => {
                let power = pick(rng, &[1_i64, 1, -1]) << rng.u32(..=greatest.max(1).ilog2());
                let type_edge = 1 << pick(rng, &[7, 8, 15, 16, 30, 31, 32]);
                pick(rng, &[least, least, greatest, greatest, -1, power, type_edge])
                    .wrapping_add(nudge)
            }
            Family::Wide => rng.i64(least..=greatest) >> rng.u32(..=greatest.max(1).ilog2()),
            Family::Known | Family::Echo => rng.i64(0..4),
        }
    }

    fn float(&self, rng: &mut Rng, family: Family) -> f64 {
        let sign = pick(rng, &[1.0, 1.0, -1.0]);
        match (family, rng.choice(&self.floats)) {
            (Family::Constant, Some(&constant)) => {
                let near = [constant.next_up(), constant.next_down(), constant + sign * rng.f64()];
                if rng.bool() { constant * sign } else { pick(rng, &near) }
            }
            (Family::Boundary, _) => sign * pick(rng, &FLOAT_EDGES),
            (Family::Wide, _) => {
                sign * (1.0 + rng.f64()) * 2_f64.powi(rng.i32(-1024..1024) >> rng.u32(..7))
            }
            (Family::Natural(bound), _) if rng.u8(..4) > 0 => rng.f64() * bound as f64,
            (Family::Signed(bound), _) if rng.u8(..4) > 0 => (2.0 * rng.f64() - 1.0) * bound as f64,
            _ => self.integer(rng, family, Primitive::Long) as f64,
        }
    }

    pub fn character(&self, rng: &mut Rng) -> u16 {
        let from_program = match rng.u8(..4) {
            0 => rng
                .choice(&self.integers)
                .and_then(|&constant| u8::try_from(constant).ok())
                .filter(|&c| c > 8)
                .map(u16::from),
            1 => rng.choice(&self.literals).and_then(|text| rng.choice(&text[..])).copied(),
            _ => None,
        };
        let count = CHARACTERS.chars().count();
        from_program.or_else(|| CHARACTERS.encode_utf16().nth(rng.usize(..count))).unwrap_or(0)
    }

    pub fn word(&self, rng: &mut Rng) -> Vec<u16> {
        if let Some(example) = self.example(rng).filter(|_| rng.bool()) {
            return example;
        }
        let found = match rng.u8(..10) {
            0..3 => rng.choice(&self.literals).map(|text| text.to_vec()),
            3 => self.recent_match(rng).map(|(_, pattern)| pattern.to_vec()),
            4..7 => Some(vec![self.character(rng)]),
            7 => {
                let family = Family::random(rng);
                Some(self.integer(rng, family, Primitive::Int).to_string().encode_utf16().collect())
            }
            _ => None,
        };
        found.unwrap_or_else(|| pick(rng, &WORDS).encode_utf16().collect())
    }

    pub fn text(&self, rng: &mut Rng) -> Vec<u16> {
        self.example(rng).unwrap_or_else(|| {
            (0..pick(rng, &[1, 1, 1, 1, 2, 2, 3, 5])).flat_map(|_| self.word(rng)).collect()
        })
    }
}

/// The number that a text ends with, if `toString` of a float may have written that.
fn printed_float(text: &[u16]) -> Option<f64> {
    let is_part = |&unit: &u16| u8::try_from(unit).is_ok_and(|it| b"0123456789.E-".contains(&it));
    let start = text.iter().rposition(|unit| !is_part(unit)).map_or(0, |before| before + 1);
    let numeral = String::from_utf16_lossy(&text[start..]);
    numeral.parse().ok().filter(|_| numeral.contains('.'))
}

/// Adds to a bounded pool, in place of a random item once it is full.
fn remember<T: PartialEq>(rng: &mut Rng, pool: &mut Vec<T>, capacity: usize, item: T) {
    if pool.contains(&item) {
        return;
    } else if pool.len() == capacity {
        pool.swap_remove(rng.usize(..capacity));
    }
    pool.push(item);
}
