//! Steers a sample towards one outcome of a test: one number at a time, by the secant method.

use std::ops::Range;

use super::Search;
use super::coverage::{Approach, Miss, Target};
use super::mutation::{add, change_bits, number};
use super::sample::{Sample, Sequel};
use crate::engines::executor::guide::{Operands, float_as, integer_as};
use crate::ground::ir::{Comparison, Primitive};
use crate::ground::verdicts::Input;

// The method converges in a few steps or not at all, so other samples soon get their turn.
const MAX_VARIABLES: usize = 4;
const MAX_SECANT_STEPS: usize = 14;

/// The nearest sample so far.
struct Position {
    sample: Sample,
    miss: Miss,
}

/// The target was hit, or the search is over.
struct Finished;

impl Search<'_, '_> {
    /// `sample` is what the last run drew.
    pub(super) fn approach(&mut self, target: Target, sample: Sample) {
        if let Approach::Missed(miss) = self.coverage.approach(target) {
            let (Ok(()) | Err(Finished)) = self.descend(target, &mut Position { sample, miss });
        }
    }

    fn descend(&mut self, target: Target, position: &mut Position) -> Result<(), Finished> {
        for _ in 0..MAX_VARIABLES {
            let mut changed = position.sample.clone();
            if self.mutator().substitute(&mut changed, position.miss.operands) {
                self.probe(target, changed, position)?;
            }
            let numerals = position
                .sample
                .strings_mut()
                .enumerate()
                .filter(|(_, text)| numeral(text).is_some());
            if let Some(at) = self.rng.choice(numerals.map(|(at, _)| at).collect::<Vec<_>>()) {
                self.solve_for(target, 1.0, true, position, |sample, step| {
                    if let Some(text) = sample.strings_mut().nth(at)
                        && let Some((digits, value)) = numeral(text)
                    {
                        text.splice(
                            digits,
                            value.wrapping_add(step as i64).to_string().encode_utf16(),
                        );
                    }
                })?;
            }
            let draws =
                &position.sample.draws[..position.miss.draws.min(position.sample.draws.len())];
            let numbers: Vec<_> =
                (0..draws.len()).filter(|&at| number(&draws[at].value).is_some()).collect();
            if numbers.is_empty() || position.miss.operands == Operands::Unmeasured {
                continue;
            }
            let copies = numbers
                .iter()
                .filter(|&&at| other_operand(&draws[at].value, position.miss).is_some());
            let variable = match self.rng.choice(copies.copied().collect::<Vec<_>>()) {
                Some(at) if self.rng.u8(..4) > 0 => at,
                _ => numbers[self.mutator().position(numbers.len())],
            };
            self.copy_operand(target, variable, position)?;
            if self.palette.reads_bits {
                self.solve_for_bits(target, variable, position)?;
            }
            let value = &position.sample.draws[variable].value;
            let is_integer = matches!(value, Input::Integer(_));
            let unit =
                if is_integer { 1.0 } else { number(value).unwrap_or(0.0).abs().max(1e-3) * 1e-3 };
            self.solve_for(target, unit, is_integer, position, |sample, step| {
                add(&mut sample.draws[variable], step)
            })?;
        }
        Ok(())
    }

    /// Where the draw is one operand, tries the other.
    fn copy_operand(
        &mut self,
        target: Target,
        at: usize,
        position: &mut Position,
    ) -> Result<(), Finished> {
        let mut changed = position.sample.clone();
        let draw = &mut changed.draws[at];
        let value = match other_operand(&draw.value, position.miss) {
            Some(Operands::Integers(_, other)) => integer_as(other, draw.wanted),
            Some(Operands::Floats(_, other)) => float_as(other, draw.wanted),
            _ => None,
        };
        if let Some(value) = value.filter(|value| *value != draw.value) {
            draw.value = value;
            self.probe(target, changed, position)?;
        }
        Ok(())
    }

    /// Where the program takes floats for their bits or back, steers the bits of the draw.
    fn solve_for_bits(
        &mut self,
        target: Target,
        at: usize,
        position: &mut Position,
    ) -> Result<(), Finished> {
        let mut changed = position.sample.clone();
        let is_wide = matches!(changed.draws[at].wanted, Some(Primitive::Long | Primitive::Double));
        // Flipping the bits in which the operands differ also undoes the fold of `hashCode`.
        let flips = match position.miss.operands {
            Operands::Integers(a, b) => (a ^ b) as u64,
            Operands::Floats(a, b) if !is_wide => {
                ((a as f32).to_bits() ^ (b as f32).to_bits()).into()
            }
            Operands::Floats(a, b) => a.to_bits() ^ b.to_bits(),
            Operands::Unmeasured => return Ok(()),
        };
        let own = changed.draws[at].clone();
        for flips in [flips, flips & u64::from(u32::MAX)] {
            changed.draws[at] = own.clone();
            change_bits(&mut changed.draws[at], |bits| bits ^ flips);
            self.probe(target, changed.clone(), position)?;
        }
        // A field of the bits, such as the exponent, changes only after a long way.
        let unit = 2_f64.powi(if is_wide { self.rng.i32(0..=52) } else { self.rng.i32(0..=23) });
        self.solve_for(target, unit, true, position, |sample, step| {
            change_bits(&mut sample.draws[at], |bits| bits.wrapping_add(step as i128 as u64))
        })?;
        Ok(())
    }

    /// `shift` adds to the number that is solved for, and `unit` is a small step for it.
    fn solve_for(
        &mut self,
        target: Target,
        unit: f64,
        is_integer: bool,
        position: &mut Position,
        shift: impl Fn(&mut Sample, f64),
    ) -> Result<(), Finished> {
        let wanted = self.coverage.wanted(target);
        // An inequality of floats is easier to hit well past its boundary.
        let reach = if is_integer || wanted == Comparison::Eq { 1.0 } else { 1.0 + self.rng.f64() };
        let mut step = if self.rng.bool() { unit } else { -unit };
        let mut setbacks = 0;
        for _ in 0..MAX_SECANT_STEPS {
            let (mut changed, before) = (position.sample.clone(), position.miss.gap);
            let taken = if is_integer { step.abs().ceil().copysign(step) } else { step };
            shift(&mut changed, taken);
            let after = self.probe(target, changed, position)?;
            setbacks += usize::from(after.is_none_or(|after| after.abs() >= before.abs()));
            step = match after.map(|after| (after - before) / taken) {
                _ if setbacks > 3 => break,
                None => -step / 2.0,
                // A plateau, as under a division or a shift.
                Some(slope) if !slope.is_normal() => step * f64::from(-2 << self.rng.u32(..12)),
                Some(slope) if position.miss.gap == 0.0 => {
                    let rises = matches!(wanted, Comparison::Gt | Comparison::Ge);
                    unit.copysign(if rises { slope } else { -slope })
                }
                Some(slope) => -position.miss.gap / slope * reach,
            };
        }
        Ok(())
    }

    /// Runs the sample, and moves there if it is nearer. Returns its gap, if it makes the test.
    fn probe(
        &mut self,
        target: Target,
        sample: Sample,
        position: &mut Position,
    ) -> Result<Option<f64>, Finished> {
        self.run(&sample, Sequel::Repeat);
        match self.coverage.approach(target) {
            _ if self.is_over() => Err(Finished),
            Approach::Hit => Err(Finished),
            Approach::Unreached => Ok(None),
            Approach::Missed(miss) => {
                if miss.gap.abs() < position.miss.gap.abs() {
                    *position = Position { sample, miss };
                }
                Ok(Some(miss.gap))
            }
        }
    }
}

/// The operands with the input's first, if it is one of them.
fn other_operand(input: &Input, miss: Miss) -> Option<Operands> {
    match (input, miss.operands) {
        (&Input::Integer(value), Operands::Integers(a, b)) => {
            (value == a || value == b).then_some(Operands::Integers(value, value ^ a ^ b))
        }
        (_, Operands::Floats(a, b)) => {
            let value = number(input).filter(|&value| value == a || value == b)?;
            Some(Operands::Floats(value, if value == a { b } else { a }))
        }
        _ => None,
    }
}

/// The last whole number in a text, and where it is.
fn numeral(text: &[u16]) -> Option<(Range<usize>, i64)> {
    let is_digit = |unit: &u16| u8::try_from(*unit).is_ok_and(|byte| byte.is_ascii_digit());
    let end = text.iter().rposition(is_digit)? + 1;
    let start = text[..end]
        .iter()
        .rposition(|unit| !is_digit(unit))
        .map_or(0, |before| if text[before] == u16::from(b'-') { before } else { before + 1 });
    Some((start..end, String::from_utf16_lossy(&text[start..end]).parse().ok()?))
}
