//! Changes to a sample: random ones, and those that a comparison's operands suggest (Aschermann et
//! al., "REDQUEEN: Fuzzing with Input-to-State Correspondence", 2019).

use fastrand::Rng;

use super::palette::{Mood, Palette, pick};
use super::sample::{Draw, MAX_DRAWS, Sample, round_length};
use crate::engines::executor::guide::{Operands, coerce, float_as, integer_as};
use crate::ground::verdicts::Input;

// Just past the sizes that programs tend to fix for their buffers: 32 and 1,024.
const MAX_ARGUMENTS: usize = 40;
const MAX_TEXT: usize = 1100;

pub struct Mutator<'a> {
    pub rng: &'a mut Rng,
    pub palette: &'a Palette,
    /// Whether any run has looked at `args`.
    pub varies_arguments: bool,
}

impl Mutator<'_> {
    pub fn fresh_arguments(&mut self) -> Vec<Vec<u16>> {
        let count =
            if self.varies_arguments { pick(self.rng, &[0, 1, 1, 1, 2, 2, 3, 5]) } else { 0 };
        (0..count).map(|_| self.palette.text(self.rng)).collect()
    }

    /// Makes a few random changes. `other` is a sample to borrow from.
    pub fn shake(&mut self, sample: &mut Sample, other: &Sample) {
        for _ in 0..pick(self.rng, &[1, 1, 1, 2, 2, 3, 6]) {
            if self.varies_arguments && (sample.draws.is_empty() || self.rng.u8(..3) == 0) {
                self.change_arguments(&mut sample.args);
            } else if sample.draws.is_empty() {
                return;
            } else if self.rng.u8(..4) == 0 {
                self.rearrange(&mut sample.draws, &other.draws);
            } else {
                self.change_value(&mut sample.draws);
            }
        }
    }

    /// Late draws are the likelier to matter.
    pub fn position(&mut self, count: usize) -> usize {
        let reach = if self.rng.u8(..3) == 0 { count.min(4) } else { count };
        count - 1 - self.rng.usize(..reach)
    }

    fn change_arguments(&mut self, args: &mut Vec<Vec<u16>>) {
        let at = self.rng.usize(..=args.len());
        match self.rng.u8(..8) {
            0 if at < args.len() => drop(args.remove(at)),
            1 if at < args.len() => args.insert(at, args[at].clone()),
            3.. if at < args.len() => self.change_text(&mut args[at]),
            _ => args.insert(at, self.palette.text(self.rng)),
        }
        args.truncate(MAX_ARGUMENTS);
    }

    fn rearrange(&mut self, draws: &mut Vec<Draw>, other: &[Draw]) {
        let from = self.position(draws.len());
        let round = round_length(&draws[from..]).filter(|_| self.rng.bool());
        let length = round.unwrap_or_else(|| self.rng.usize(1..=8));
        let to = draws.len().min(from + length);
        match self.rng.u8(..6) {
            0 => drop(draws.drain(from..to)),
            1 => draws.truncate(from),
            2 => {
                draws.truncate(from);
                draws.extend_from_slice(&other[self.rng.usize(..=other.len())..]);
            }
            _ => {
                let count = (to - from) * pick(self.rng, &[1, 1, 1, 2, 4, 9, 17, 70]);
                let mut copies: Vec<Draw> =
                    draws[from..to].iter().cycle().take(count).cloned().collect();
                // Counting one value up makes the copies distinct keys.
                let counted = self.rng.usize(..2 * (to - from));
                for (round, copy) in copies.chunks_mut(to - from).enumerate() {
                    if let Some(draw @ Draw { value: Input::Integer(_), .. }) =
                        copy.get_mut(counted)
                    {
                        add(draw, round as f64 + 1.0);
                    }
                }
                draws.splice(to..to, copies);
            }
        }
        draws.truncate(MAX_DRAWS);
    }

    fn change_value(&mut self, draws: &mut [Draw]) {
        let at = self.position(draws.len());
        let mut draw = draws[at].clone();
        match (&mut draw.value, self.rng.u8(..10)) {
            (Input::Boolean(truth), _) => *truth = !*truth,
            (_, 0) => {
                draw.value = coerce(&draws[self.rng.usize(..draws.len())].value, draw.wanted);
                add(&mut draw, pick(self.rng, &[0.0, 0.0, 1.0, -1.0]));
            }
            (Input::String(text), _) => self.change_text(text),
            (_, 1..4) => {
                let step = 1 << (self.rng.u32(..8) * self.rng.u32(..2));
                add(&mut draw, pick(self.rng, &[1.0, -1.0]) * f64::from(step));
            }
            (value, 4) => {
                let by =
                    number(value).unwrap_or(0.0) * pick(self.rng, &[-2.0, -0.5, 1.0, 0.1, -0.1]);
                add(&mut draw, by);
            }
            _ => {
                let mood = Mood::random(self.rng);
                draw.value = self.palette.value(self.rng, mood, draw.source, draw.wanted, draws);
            }
        }
        // Now and then the change goes to all values of the source, or to all equal values.
        let (reach, old) = (self.rng.u8(..16), std::mem::replace(&mut draws[at], draw.clone()));
        for other in draws.iter_mut().filter(|other| other.wanted == old.wanted) {
            if reach == 0 && other.source == old.source || reach == 1 && other.value == old.value {
                other.value = draw.value.clone();
            }
        }
    }

    fn change_text(&mut self, text: &mut Vec<u16>) {
        let inner = self.rng.usize(..=text.len());
        let from = pick(self.rng, &[0, text.len(), inner, inner]);
        let to = self.rng.usize(from..=text.len());
        match self.rng.u8(..12) {
            0 | 1 => *text = self.palette.text(self.rng),
            2 => drop(text.drain(from..to)),
            3 => text.truncate(inner),
            4 if inner < text.len() => text[inner] = self.palette.character(self.rng),
            5 if from < to => {
                let copies = text[from..to].repeat(pick(self.rng, &[1, 1, 2, 4, 9, 33]));
                text.splice(to..to, copies);
            }
            6 => drop(text.splice(from..to, self.palette.word(self.rng))),
            7 | 8 => self.apply_match(text),
            _ => drop(text.splice(from..from, self.palette.word(self.rng))),
        }
        text.truncate(MAX_TEXT);
    }

    /// Turns one side of a recent comparison into the other, as far as the text is part of it.
    fn apply_match(&mut self, text: &mut Vec<u16>) {
        let Some((subject, pattern)) = self.palette.recent_match(self.rng) else { return };
        let (have, want) =
            if self.rng.u8(..3) == 0 { (pattern, subject) } else { (subject, pattern) };
        if let Some(at) = find(text, have) {
            text.splice(at..at + have.len(), want.iter().copied());
        } else if let Some(at) = find(have, text) {
            let want = want.strip_prefix(&have[..at]).unwrap_or(want);
            *text = want.strip_suffix(&have[at + text.len()..]).unwrap_or(want).to_vec();
        } else {
            *text = want.to_vec();
        }
    }

    /// Makes a string or the arguments give the other operand where they gave one. Returns whether
    /// anything had that value.
    pub fn substitute(&mut self, sample: &mut Sample, operands: Operands) -> bool {
        let Operands::Integers(left, right) = operands else { return false };
        let (have, want) = if self.rng.u8(..3) == 0 { (right, left) } else { (left, right) };
        let want = want.saturating_add(pick(self.rng, &[0, 0, 1, -1]));
        let resized = |length: usize, limit: usize| {
            usize::try_from(want.saturating_sub(have).saturating_add(length as i64))
                .ok()
                .filter(|&new| new <= limit)
        };
        if self.varies_arguments
            && have == sample.args.len() as i64
            && self.rng.bool()
            && let Some(count) = resized(sample.args.len(), MAX_ARGUMENTS)
        {
            sample.args.resize_with(count, || self.palette.word(self.rng));
            return true;
        }
        let mut texts: Vec<_> = sample.strings_mut().collect();
        self.rng.shuffle(&mut texts);
        let Some(text) = texts.pop() else { return false };
        let [old_digits, new_digits] =
            [have, want].map(|n| n.to_string().encode_utf16().collect::<Vec<_>>());
        let equal_units: Vec<_> =
            (0..text.len()).filter(|&at| i64::from(text[at]) == have).collect();
        if let Some(at) = self.rng.choice(equal_units) {
            text[at] = want as u16;
        } else if let Some(at) = find(text, &old_digits).filter(|_| self.rng.u8(..4) > 0) {
            text.splice(at..at + old_digits.len(), new_digits);
        } else if let Some(length) = resized(text.len(), MAX_TEXT) {
            let filler = text.last().copied().filter(|_| self.rng.bool());
            text.resize(length, filler.unwrap_or(pick(self.rng, b"a1").into()));
        } else {
            return false;
        }
        true
    }
}

fn find(text: &[u16], part: &[u16]) -> Option<usize> {
    (0..=text.len().checked_sub(part.len())?).find(|&at| text[at..].starts_with(part))
}

pub fn number(input: &Input) -> Option<f64> {
    match *input {
        Input::Integer(value) => Some(value as f64),
        Input::Float(bits) => Some(f32::from_bits(bits).into()),
        Input::Double(bits) => Some(f64::from_bits(bits)),
        Input::Boolean(_) | Input::String(_) => None,
    }
}

/// Adds to a number. An integer changes by at least that much, and wraps.
pub fn add(draw: &mut Draw, amount: f64) {
    let sum = match draw.value {
        Input::Integer(value) => {
            let whole = amount.abs().ceil().copysign(amount) as i128;
            integer_as(value.wrapping_add(whole as i64), draw.wanted)
        }
        ref other => number(other).and_then(|value| float_as(value + amount, draw.wanted)),
    };
    if let Some(sum) = sum {
        draw.value = sum;
    }
}

pub fn change_bits(draw: &mut Draw, change: impl Fn(u64) -> u64) {
    let changed = match draw.value {
        Input::Integer(value) => integer_as(change(value as u64) as i64, draw.wanted),
        Input::Float(bits) => {
            float_as(f32::from_bits(change(bits.into()) as u32).into(), draw.wanted)
        }
        Input::Double(bits) => float_as(f64::from_bits(change(bits)), draw.wanted),
        Input::Boolean(_) | Input::String(_) => None,
    };
    if let Some(changed) = changed {
        draw.value = changed;
    }
}
