//! Picks the few calls that the solver starts from. Calls that differ only in numbers, strings and
//! arrays of numbers have one *shape*, and are the same to it.

use std::ptr;

use itertools::Itertools;
use rustc_hash::FxHashSet;

use super::members::Member;
use super::plainness::{Flaws, weight};
use super::search::Search;
use super::sketch::numbers_in;
use super::term::{Form, Term};
use super::trial::Outcome;
use crate::engines::executor::guide::{Guide, InputType, Test, zero};
use crate::ground::verdicts::{CheckKind, Input};
use crate::linking::Origin;
use crate::program::Program;
use crate::semantics::exceptions::runtime_exception;

/// Beside the one with more changes.
const MAX_SHAPES: usize = 3;
/// So many calls are run again to compare them, each with so many steps.
const MAX_CANDIDATES: usize = 16;
const STEPS: u64 = 10_000;
/// Of the changes to one object that are added to a shape.
const MAX_CHANGES: usize = 4;

impl<'c> Search<'c> {
    /// The first makes the most tests, and each other the most that none before it makes.
    pub(super) fn shapes(&mut self) -> Vec<Term<'c>> {
        let mut candidates = Vec::new();
        for call in self.unlike_calls() {
            let mut tests = Tests::default();
            let run = self.trials.run(&call, &mut tests, STEPS);
            if !matches!(run.outcome, Outcome::Unreached) {
                candidates.push((call, run.unknown.is_none(), tests.0));
            }
        }
        let (mut shapes, mut covered) = (Vec::new(), FxHashSet::default());
        while shapes.len() < MAX_SHAPES {
            let gains = candidates.iter().map(|(_, is_known, tests)| {
                let gain = tests.difference(&covered).count();
                (gain > 0, *is_known, gain)
            });
            // Of equal gains, the plainest call wins.
            let best = gains.enumerate().rev().max_by_key(|&(_, gain)| gain);
            let Some((at, _)) = best.filter(|(_, gain)| gain.0 || shapes.is_empty()) else { break };
            let (call, _, tests) = candidates.remove(at);
            shapes.push(call);
            covered.extend(tests);
        }
        let changed = shapes.first().cloned().and_then(|it| self.with_more_changes(it));
        shapes.extend(changed);
        shapes
    }

    /// Known calls of different shapes, the plainest first.
    fn unlike_calls(&self) -> Vec<Term<'c>> {
        let (program, catalog) = (self.inventor.program, self.inventor.catalog);
        let mut calls = Vec::new();
        // The first call is plain, and later ones have got further.
        for call in self.corpus.first().into_iter().chain(self.corpus.iter().rev()) {
            let is_new = || !calls.iter().any(|it| is_alike(program, it, call));
            if calls.len() < MAX_CANDIDATES && has_unknowns(program, call) && is_new() {
                calls.push(call.clone());
            }
        }
        let thrown = runtime_exception(program);
        calls.sort_by_cached_key(|it| (Flaws::of(program, catalog, it, thrown), weight(it)));
        calls
    }

    /// A state may need several setters at once, and the solver chooses which of them to call.
    fn with_more_changes(&self, mut call: Term<'c>) -> Option<Term<'c>> {
        let size = call.size();
        for (at, part) in call.parts.iter_mut().enumerate() {
            let changes = self.other_changes(at, part);
            if !changes.is_empty() {
                let parts = [vec![part.clone()], changes].concat();
                *part = Term { slot: part.slot, form: Form::Changed, parts };
            }
        }
        call.flatten();
        (call.size() > size).then_some(call)
    }

    /// What other calls do to the library's object that is their part at this position.
    fn other_changes(&self, at: usize, object: &Term<'c>) -> Vec<Term<'c>> {
        let (program, class) = (self.inventor.program, object.class(self.inventor.catalog));
        let made = changes_to(object).map(|(member, _)| ptr::from_ref(member)).collect_vec();
        let is_new = |&(member, _): &(&Member, _)| {
            class.is_some_and(|it| program.is_subtype(it, member.owner))
                && program.class(member.owner).origin == Origin::Program
                && !member.is_unusual
                && !made.contains(&ptr::from_ref(member))
        };
        let all = self.corpus.iter().filter_map(|it| it.parts.get(at)).flat_map(changes_to);
        let new = all.filter(is_new).unique_by(|&(member, _)| ptr::from_ref(member));
        new.take(MAX_CHANGES).map(|(_, change)| change.clone()).collect()
    }
}

fn changes_to<'t, 'c>(object: &'t Term<'c>) -> impl Iterator<Item = (&'c Member, &'t Term<'c>)> {
    object.parts.iter().filter_map(|part| match part.form {
        Form::Change(member) => Some((member, part)),
        _ => None,
    })
}

fn is_unknown(program: &Program, term: &Term) -> bool {
    matches!(term.form, Form::Integer(_) | Form::Floating(_) | Form::String(_))
        || numbers_in(program, term).is_some()
}

fn has_unknowns(program: &Program, term: &Term) -> bool {
    is_unknown(program, term)
        || matches!(term.form, Form::Change(_))
        || term.parts.iter().any(|it| has_unknowns(program, it))
}

fn is_alike(program: &Program, a: &Term, b: &Term) -> bool {
    let is_same_form = match (&a.form, &b.form) {
        (Form::Array(x) | Form::Zeros(x, _), Form::Array(y) | Form::Zeros(y, _))
        | (Form::Class(x), Form::Class(y)) => x == y,
        (Form::Use(x), Form::Use(y)) | (Form::Change(x), Form::Change(y)) => ptr::eq(*x, *y),
        (x, y) => std::mem::discriminant(x) == std::mem::discriminant(y),
    };
    let are_parts_alike = || {
        a.parts.len() == b.parts.len()
            && a.parts.iter().zip(&b.parts).all(|(a, b)| is_alike(program, a, b))
    };
    is_same_form && (is_unknown(program, a) || are_parts_alike())
}

/// The tests that one run makes in the library's own code.
#[derive(Default)]
struct Tests(FxHashSet<u64>);

impl Guide for Tests {
    fn arguments(&self) -> &[Vec<u16>] {
        &[]
    }

    fn draw(&mut self, _source: u64, wanted: InputType) -> Input {
        zero(wanted)
    }

    fn tested(&mut self, test: &Test) {
        self.0.extend((test.check != Some(CheckKind::Library)).then_some(test.point));
    }

    fn restart(&mut self) {
        self.0.clear();
    }
}
