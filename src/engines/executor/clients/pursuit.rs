//! Goes after the classes of exception that the search has found no call for.
//!
//! Known calls are *twisted*: one value becomes an `unusual` object, or an instance of a *suspect*,
//! which is a class whose code may throw what is missing.

use itertools::Itertools;

use super::invention::{Inventor, Style};
use super::members::{Member, Way};
use super::search::Search;
use super::subclasses::Quirk;
use super::term::{Form, Role, Slot, Term};
use super::values;
use crate::engines::executor::search::palette::pick;
use crate::ground::ir::ClassId;
use crate::linking::{Origin, Type};
use crate::semantics::exceptions::runtime_exception;

/// The runs and the steps that may show no further class.
const PATIENCE: u64 = 800;
const PATIENCE_IN_STEPS: u64 = 400_000;
/// What a size or a position most often goes wrong at.
const ASSIGNED: [i64; 6] = [-1, 0, 1, 100, 1 << 30, 0x7fff_ffff];

impl Search<'_> {
    pub fn pursue(&mut self) {
        let program = self.inventor.program;
        let mut missing = self.missing();
        // With unknown code, calls could never show all that is listed.
        if missing.contains(&runtime_exception(program)) {
            return;
        }
        let (mut idle, mut began) = (0, self.trials.steps);
        let sites = self.wanted.iter().filter(|it| missing.contains(&it.1));
        let suspects =
            sites.map(|it| program.method(it.0.place.method).class).unique().collect_vec();
        while !missing.is_empty()
            && idle < PATIENCE
            && self.trials.steps - began < PATIENCE_IN_STEPS
            && !self.is_out_of_budget()
        {
            idle += 1;
            let inventor = &mut self.inventor;
            let known = inventor.rng.choice(&self.corpus).filter(|_| inventor.rng.u8(..4) > 0);
            let call = known.cloned().or_else(|| inventor.in_style(Style::Tame, Inventor::call));
            let Some(mut call) = call.filter(|it| !it.parts.is_empty()) else { continue };
            for _ in 0..pick(&mut inventor.rng, &[1, 1, 1, 2]) {
                inventor.twist(&mut call, &suspects);
            }
            if inventor.rng.u8(..4) == 0 {
                inventor.take_extreme_numbers(&mut call);
            }
            self.run(&call);
            let left = self.missing();
            if left.len() < missing.len() {
                (missing, idle, began) = (left, 0, self.trials.steps);
            }
        }
    }

    /// The listed classes that no confirmed call throws exactly.
    fn missing(&self) -> Vec<ClassId> {
        let is_shown = |&class: &ClassId| {
            self.findings.iter().any(|it| it.doubt.is_none() && it.failure.thrown == class)
        };
        self.wanted.iter().map(|it| it.1).filter(|it| !is_shown(it)).unique().collect()
    }
}

impl<'c> Inventor<'c> {
    fn twist(&mut self, call: &mut Term<'c>, suspects: &[ClassId]) {
        let at = self.pick_node(call);
        let node = call.node_mut(at);
        let is_twisted = match self.rng.u8(..8) {
            _ if node.slot.role == Role::Statement => false,
            0..4 => self.make_unusual(node, suspects).is_some() || self.change_unusually(node),
            4 => self.change_unusually(node),
            5 => self.make_suspect(node, suspects).is_some(),
            _ => false,
        };
        if is_twisted {
            return call.flatten();
        }
        // The search has not tried the extreme values deep inside a large call.
        let at = self.rng.usize(1..call.size());
        let edges = self.edges(call.nodes()[at]);
        match self.rng.choice(edges).filter(|_| self.rng.bool()) {
            Some(edge) => *call.node_mut(at) = edge,
            None => self.mutate(call),
        }
    }

    /// A sum or a difference may overflow only where several arguments are extreme at once.
    fn take_extreme_numbers(&mut self, call: &mut Term<'c>) {
        for part in &mut call.parts {
            if let Some(of) = part.slot.primitive() {
                part.form = self.rng.choice(values::edges(of)).expect("each type has edges");
            }
        }
    }

    fn make_unusual(&mut self, node: &mut Term<'c>, suspects: &[ClassId]) -> Option<()> {
        let (program, Type::Class(class)) = (self.program, node.slot.erased) else { return None };
        let is_relevant = |maker: &&Member| {
            !self.catalog.is_broad(class)
                || program.class(maker.owner).origin == Origin::Library
                || suspects.iter().any(|&it| program.is_subtype(maker.owner, it))
        };
        let makers = self.catalog.unusual_makers(class).iter().filter(is_relevant).collect_vec();
        let maker = self.rng.choice(makers)?;
        let style = pick(&mut self.rng, &[Style::Plainest, Style::Tame, Style::Wild]);
        let mut made = self.in_style(style, |it| it.made_alone(maker, node.slot))?;
        if let (Some(quirk), Some(last)) = (maker.quirk(), made.parts.last_mut()) {
            *last = self.value_for(quirk, last.slot)?;
        }
        *node = made;
        Some(())
    }

    fn value_for(&mut self, quirk: Quirk, slot: Slot<'c>) -> Option<Term<'c>> {
        match (quirk, slot.primitive()) {
            (_, Some(of)) => Some(slot.fill(values::integer(pick(&mut self.rng, &ASSIGNED), of))),
            (Quirk::Assigns(_), _) if self.rng.u8(..4) > 0 => {
                let plain = self.in_style(Style::Plainest, |it| it.term(slot, 0))?;
                let edges = self.edges(&plain);
                self.rng.choice(edges)
            }
            _ => self.in_style(Style::Wild, |it| it.term(slot, 0)),
        }
    }

    fn make_suspect(&mut self, node: &mut Term<'c>, suspects: &[ClassId]) -> Option<()> {
        let Type::Class(class) = node.slot.erased else { return None };
        let fitting = suspects.iter().filter(|&&it| self.program.is_subtype(it, class));
        let makers = self.catalog.makers(*self.rng.choice(fitting.collect_vec())?);
        let maker = makers.get(self.early_position(makers.len(), 0)?)?;
        *node = self.in_style(Style::Wild, |it| it.made_alone(maker, node.slot))?;
        Some(())
    }

    fn made_alone(&mut self, maker: &'c Member, slot: Slot<'c>) -> Option<Term<'c>> {
        if self.needs_subclass(slot) && !matches!(maker.way, Way::Extend(..)) {
            return None;
        }
        Some(Term { slot, form: Form::Use(maker), parts: self.parts(slot, maker, 0, 0)? })
    }

    fn change_unusually(&mut self, node: &mut Term<'c>) -> bool {
        let lineage = node.class(self.catalog).map_or(&[][..], |it| self.program.lineage(it));
        let changers = lineage.iter().flat_map(|&it| self.catalog.unusual_changers(it).iter());
        let Some(member) = self.rng.choice(changers.collect_vec()) else { return false };
        let parts = self.in_style(Style::Wild, |it| it.parts(node.slot, member, 1, 0));
        let Some(parts) = parts.filter(|_| !self.needs_subclass(node.slot)) else { return false };
        let slot = Slot { role: Role::Statement, ..node.slot };
        self.insert_change(node, Term { slot, form: Form::Change(member), parts });
        true
    }
}
