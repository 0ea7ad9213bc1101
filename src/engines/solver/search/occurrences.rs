//! A trace's events gathered by check, and the inputs that a model stands for.

use std::collections::BTreeMap;

use super::task::Task;
use crate::engines::solver::protocol::Run;
use crate::engines::solver::symbolic::{Drawn, Event, Trace, UnknownString};
use crate::engines::solver::terms::{FALSE, TRUE, Term, Terms, Valuation, ZERO};
use crate::ground::ir::{Const, Primitive};
use crate::ground::verdicts::{Input, Site};

/// Longer input strings and argument lists are not written out.
const MAX_INPUT_LENGTH: i64 = 1 << 20;

/// When something happens at all, and when it does on a run that can be repeated exactly.
#[derive(Clone, Copy)]
pub struct Occurrence {
    pub ever: Term,
    pub exactly: Term,
}

pub struct Occurrences {
    /// For the checks of the requested properties.
    pub fails: BTreeMap<Site, Occurrence>,
    pub passes: BTreeMap<Site, Occurrence>,
    pub cut: Term,
    pub open: Term,
}

impl Occurrences {
    pub fn new(task: &Task, t: &Terms, trace: &Trace) -> Self {
        let mut occurrences =
            Self { fails: BTreeMap::new(), passes: BTreeMap::new(), cut: FALSE, open: FALSE };
        let mut is_exact = TRUE;
        for (condition, event) in &trace.events {
            let add = |to: &mut BTreeMap<Site, Occurrence>, site, condition| {
                let known = to.entry(site).or_insert(Occurrence { ever: FALSE, exactly: FALSE });
                known.ever = t.or(known.ever, condition);
                known.exactly = t.or(known.exactly, t.and(condition, is_exact));
            };
            match *event {
                Event::Fails(site) => add(&mut occurrences.fails, site, *condition),
                Event::Passes(site) => add(&mut occurrences.passes, site, *condition),
                Event::Escapes(culprit) => {
                    for (number, &site) in (1..).zip(&trace.culprits) {
                        let is_culprit = t.eq(culprit, t.int(number));
                        if is_culprit != FALSE {
                            add(&mut occurrences.fails, site, t.and(*condition, is_culprit));
                        }
                    }
                }
                Event::Approximates => is_exact = t.and(is_exact, t.not(*condition)),
                Event::Cut => occurrences.cut = t.or(occurrences.cut, *condition),
                Event::Open => occurrences.open = t.or(occurrences.open, *condition),
                Event::Draws(_) | Event::Allocates(_) => {}
            }
        }
        occurrences.fails.retain(|&site, _| task.is_requested(site));
        occurrences
    }

    pub fn sites(&self) -> impl Iterator<Item = Site> {
        self.fails.keys().chain(self.passes.keys()).copied()
    }
}

/// The condition that no array or string of unknown length is longer than `most`.
pub fn is_small(t: &Terms, trace: &Trace, most: i32) -> Term {
    t.all(trace.events.iter().filter_map(|(condition, event)| match event {
        Event::Allocates(length) => Some(t.implies(*condition, t.le(*length, t.int(most)))),
        _ => None,
    }))
}

pub fn run_of(t: &Terms, trace: &Trace, assertions: Term, model: &mut Valuation) -> Option<Run> {
    let mut inputs = Vec::new();
    for (condition, event) in &trace.events {
        if let Event::Draws(drawn) = event
            && model.holds(*condition)
        {
            inputs.push(match *drawn {
                Drawn::String(string) => Input::String(text(t, string, model)?),
                Drawn::Primitive(primitive, value) => match t.as_constant(model.value(value))? {
                    Const::Int(value) if primitive == Primitive::Boolean => {
                        Input::Boolean(value != 0)
                    }
                    Const::Float(value) => Input::Float(value.to_bits()),
                    Const::Double(value) => Input::Double(value.to_bits()),
                    _ => Input::Integer(t.as_integer(model.value(value))?),
                },
            });
        }
    }
    let mut args = Vec::new();
    if let Some((count, strings)) = &trace.arguments {
        for index in 0..length(t, *count, model)? as usize {
            args.push(
                strings.get(index).map_or(Some(Vec::new()), |&string| text(t, string, model))?,
            );
        }
    }
    Some(Run { args, inputs, assertions_enabled: model.holds(assertions) })
}

fn length(t: &Terms, length: Term, model: &mut Valuation) -> Option<i32> {
    t.as_integer(model.value(length)).filter(|&n| n <= MAX_INPUT_LENGTH).map(|n| n as i32)
}

fn text(t: &Terms, string: UnknownString, model: &mut Valuation) -> Option<Vec<u16>> {
    let indices = 0..length(t, string.length, model)?;
    let chosen = |index| t.as_integer(model.cell(string.characters, ZERO, t.int(index))?);
    Some(indices.map(|index| chosen(index).map_or(b'a'.into(), |unit| unit as u16)).collect())
}
