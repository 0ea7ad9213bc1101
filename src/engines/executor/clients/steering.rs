//! Steers a call towards an outcome that no run has had, by turning one *dial* at a time: a number, a
//! character in a string, or the length of a string or an array.

use super::invention::Style;
use super::search::Search;
use super::term::{Form, Term};
use super::values::{self, MAX_TEXT};
use crate::engines::executor::guide::Operands;
use crate::engines::executor::search::coverage::{Approach, Miss, Target};
use crate::ground::ir::Comparison;

const MAX_DIALS: usize = 2;
const MAX_SECANT_STEPS: usize = 4;
/// The longest arrays that are written element by element, and as a length.
const MAX_ELEMENTS: usize = 12;
const MAX_ZEROS: usize = 1 << 14;

#[derive(Clone, Copy)]
struct Dial {
    node: usize,
    /// The position of a character.
    unit: Option<usize>,
    value: i64,
}

impl<'c> Search<'c> {
    pub(super) fn steer(&mut self, target: Target, mut call: Term<'c>) {
        self.run(&call);
        let Approach::Missed(mut miss) = self.coverage.approach(target) else { return };
        let comparison = self.coverage.wanted(target);
        for _ in 0..MAX_DIALS {
            let operands = match miss.operands {
                Operands::Integers(left, right) => (left, right),
                Operands::Floats(left, right) => (left as i64, right as i64),
                Operands::Unmeasured => return self.vary(call),
            };
            let dials = dials(&call);
            let is_operand = |it: &&Dial| it.value == operands.0 || it.value == operands.1;
            let copies: Vec<_> = dials.iter().filter(is_operand).collect();
            let rng = &mut self.inventor.rng;
            let copy = rng.choice(copies).filter(|_| rng.u8(..4) > 0);
            let Some(&(mut dial)) = copy.or_else(|| rng.choice(&dials)) else { return };
            let mut slope = match copy {
                Some(_) if dial.value == operands.0 => 1.0,
                Some(_) => -1.0,
                None => {
                    if rng.bool() {
                        1.0
                    } else {
                        -1.0
                    }
                }
            };
            for _ in 0..MAX_SECANT_STEPS {
                let step = (wanted_change(miss, comparison) / slope) as i64;
                let step = if step == 0 { slope.signum() as i64 } else { step };
                let value = dial.value.saturating_add(step);
                let Some(turned) = self.turn(&call, dial, value) else { break };
                self.run(&turned);
                let after = match self.coverage.approach(target) {
                    _ if self.is_over() => return,
                    Approach::Hit => return,
                    Approach::Missed(after) if after.gap != miss.gap => after,
                    _ => break,
                };
                slope = (after.gap - miss.gap) / step as f64;
                if after.gap.abs() < miss.gap.abs() {
                    (call, miss, dial.value) = (turned, after, value);
                }
            }
        }
    }

    fn turn(&mut self, call: &Term<'c>, dial: Dial, value: i64) -> Option<Term<'c>> {
        let mut call = call.clone();
        let node = call.node_mut(dial.node);
        let length = |most| usize::try_from(value).ok().filter(|&it| it <= most);
        match (&node.form, dial.unit) {
            (Form::String(text), Some(at)) => {
                let mut text = text.to_vec();
                text[at] = value.try_into().ok()?;
                *node = node.slot.text(&text);
            }
            (Form::String(text), None) => {
                let mut text = text.to_vec();
                text.resize(length(MAX_TEXT)?, text.last().copied().unwrap_or(b'a'.into()));
                *node = node.slot.text(&text);
            }
            (&Form::Zeros(class, _), _) => node.form = Form::Zeros(class, length(MAX_ZEROS)?),
            (&Form::Array(class), _) => {
                let element = self.inventor.element(node.slot, class)?;
                if length(MAX_ELEMENTS).is_none() && element.primitive().is_some() {
                    *node = node.slot.fill(Form::Zeros(class, length(MAX_ZEROS)?));
                } else {
                    let mut plain =
                        || self.inventor.in_style(Style::Plainest, |it| it.term(element, 1));
                    let added = node.parts.last().cloned().or_else(&mut plain)?;
                    node.parts.resize(length(MAX_ELEMENTS)?, added);
                }
            }
            _ => node.form = values::integer(value, node.slot.primitive()?),
        }
        Some(call)
    }
}

/// What must be added to the left operand for the comparison to hold.
fn wanted_change(miss: Miss, comparison: Comparison) -> f64 {
    match comparison {
        Comparison::Lt => -miss.gap - 1.0,
        Comparison::Gt | Comparison::Ne => -miss.gap + 1.0,
        Comparison::Eq | Comparison::Le | Comparison::Ge => -miss.gap,
    }
}

fn dials(call: &Term) -> Vec<Dial> {
    let mut dials = Vec::new();
    for (node, term) in call.nodes().into_iter().enumerate() {
        let value = match &term.form {
            &Form::Integer(value) => value,
            &Form::Floating(value) => value as i64,
            &Form::Zeros(_, length) => length as i64,
            Form::Array(_) => term.parts.len() as i64,
            Form::String(text) => {
                let units = text.iter().enumerate();
                dials.extend(units.map(|(at, &it)| Dial {
                    node,
                    unit: Some(at),
                    value: it.into(),
                }));
                text.len() as i64
            }
            _ => continue,
        };
        dials.push(Dial { node, unit: None, value });
    }
    dials
}
