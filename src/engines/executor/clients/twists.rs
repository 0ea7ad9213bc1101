//! Changes one value of a call into what the search seldom or never tries: an `unusual` object, or a
//! *suspect*, which is an instance of a class whose code may throw what is missing.

use itertools::Itertools;

use super::invention::{Inventor, Style};
use super::members::{Member, Way};
use super::subclasses::Quirk;
use super::term::{Form, Role, Slot, Term};
use super::values;
use crate::engines::executor::search::palette::pick;
use crate::ground::ir::ClassId;
use crate::linking::{Origin, Type};

/// What a size or a position most often goes wrong at.
pub const ASSIGNED: [i64; 7] = [-1, 0, 1, 100, 1 << 30, 0x7fff_ffff, -0x8000_0000];
/// A twist that does not suit its value is drawn again, so many times.
const DRAWS: usize = 3;

impl<'c> Inventor<'c> {
    pub fn twist(&mut self, call: &mut Term<'c>, suspects: &[ClassId]) {
        for _ in 0..pick(&mut self.rng, &[0, 1, DRAWS, DRAWS]) {
            let at = self.pick_node(call);
            let node = call.node_mut(at);
            let twisted = match self.rng.u8(..8) {
                _ if node.slot.role == Role::Statement => None,
                0 | 1 => self.make_unusual(node, suspects),
                2 | 3 => self.add_initializer(node),
                4 => self.change_unusually(node),
                5 => self.attempt_change(node),
                6 => self.make_suspect(node, suspects),
                _ => self.pass_suspect(node, suspects),
            };
            if twisted.is_some() {
                return call.flatten();
            }
        }
        // The search has not tried the extreme values deep inside a large call.
        if self.rng.bool() || self.take_edge(call).is_none() {
            self.mutate(call);
        }
    }

    /// A sum or a difference may overflow only where several arguments are extreme at once.
    pub fn take_extreme_numbers(&mut self, call: &mut Term<'c>) {
        for part in &mut call.parts {
            if let Some(of) = part.slot.primitive() {
                part.form = self.rng.choice(values::edges(of)).expect("each type has edges");
            }
        }
    }

    /// Makes one value below the term extreme.
    fn take_edge(&mut self, term: &mut Term<'c>) -> Option<()> {
        let at = self.rng.choice(1..term.size())?;
        let edges = self.edges(term.nodes()[at]);
        *term.node_mut(at) = self.rng.choice(edges)?;
        Some(())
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
        if self.rng.bool() {
            made.parts.iter_mut().for_each(lengthen);
        }
        if let (Some(quirk), Some(last)) = (maker.quirk(), made.parts.last_mut()) {
            *last = self.value_for(quirk, last.slot)?;
        }
        *node = made;
        Some(())
    }

    /// Keeps the constructor and its arguments, which may be what takes the call as far as it goes.
    fn add_initializer(&mut self, mut node: &mut Term<'c>) -> Option<()> {
        if let Form::Changed = node.form {
            node = &mut node.parts[0];
        }
        let Form::Use(known) = node.form else { return None };
        let is_variant = |it: &&Member| {
            it.method() == known.method()
                && it.owner == known.owner
                && it.quirk().is_some_and(Quirk::is_in_initializer)
        };
        let variants = self.catalog.unusual_makers(known.owner).iter().filter(is_variant);
        let variant = self.rng.choice(variants.collect_vec())?;
        let mut made = self.in_style(Style::Tame, |it| it.made_alone(variant, node.slot))?;
        made.parts[..known.arity()].clone_from_slice(&node.parts[..known.arity()]);
        let last = made.parts.last_mut()?;
        *last = self.value_for(variant.quirk()?, last.slot)?;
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
            _ => {
                let style = pick(&mut self.rng, &[Style::Tame, Style::Wild]);
                self.in_style(style, |it| it.term(slot, 0))
            }
        }
    }

    fn make_suspect(&mut self, node: &mut Term<'c>, suspects: &[ClassId]) -> Option<()> {
        let (program, Type::Class(class)) = (self.program, node.slot.erased) else { return None };
        let fitting = suspects.iter().filter(|&&it| program.is_subtype(it, class));
        let suspect = *self.rng.choice(fitting.collect_vec())?;
        let makers = self.makers_of_suspect(node.slot, suspect);
        let maker = makers[self.early_position(makers.len(), 0)?];
        *node = self.in_style(Style::Wild, |it| it.made_alone(maker, node.slot))?;
        match self.rng.u8(..4) {
            0 => self.take_edge(node),
            1 => self.add_initializer(node),
            _ => None,
        };
        Some(())
    }

    /// Makes or changes the object by a member that takes a suspect.
    fn pass_suspect(&mut self, node: &mut Term<'c>, suspects: &[ClassId]) -> Option<()> {
        let (program, catalog, slot) = (self.program, self.catalog, node.slot);
        let class =
            node.class(catalog).filter(|&it| program.class(it).origin == Origin::Program)?;
        let takes = |of: Type| matches!(of, Type::Class(of) if suspects.iter().any(|&it| program.is_subtype(it, of)));
        let takes_one = |it: &&Member| {
            it.parameters.iter().skip(it.has_receiver().into()).any(|it| takes(it.erased))
        };
        let lineage = program.lineage(class).iter().filter(|_| !self.needs_subclass(slot));
        let changers = lineage.flat_map(|&it| catalog.changers(it).iter()).filter(takes_one);
        let changer = self.rng.choice(changers.collect_vec()).filter(|_| self.rng.bool());
        let mut term = match changer {
            Some(changer) => self.in_style(Style::Tame, |it| it.change_by(changer, slot))?,
            None => {
                let makers = self.makers_for(slot, class).into_iter().filter(takes_one);
                let maker = self.rng.choice(makers.collect_vec())?;
                self.in_style(Style::Tame, |it| it.made_alone(maker, slot))?
            }
        };
        let places =
            term.parts.iter().positions(|it| it.slot.may_be_null() && takes(it.slot.erased));
        let at = self.rng.choice(places.collect_vec())?;
        self.make_suspect(&mut term.parts[at], suspects)?;
        match changer {
            Some(_) => self.insert_change(node, term),
            None => *node = term,
        }
        Some(())
    }

    pub(super) fn made_alone(&mut self, maker: &'c Member, slot: Slot<'c>) -> Option<Term<'c>> {
        if self.needs_subclass(slot) && !matches!(maker.way, Way::Extend(..)) {
            return None;
        }
        Some(Term { slot, form: Form::Use(maker), parts: self.parts(slot, maker, 0, 0)? })
    }

    pub(super) fn change_by(&mut self, member: &'c Member, object: Slot<'c>) -> Option<Term<'c>> {
        let (parts, slot) =
            (self.parts(object, member, 1, 0)?, Slot { role: Role::Statement, ..object });
        Some(Term { slot, form: Form::Change(member), parts })
    }

    pub(super) fn unusual_changers(&self, node: &Term<'c>) -> Vec<&'c Member> {
        let class = node.class(self.catalog).filter(|_| !self.needs_subclass(node.slot));
        let lineage = class.map_or(&[][..], |it| self.program.lineage(it)).iter();
        lineage.flat_map(|&it| self.catalog.unusual_changers(it).iter()).collect()
    }

    fn change_unusually(&mut self, node: &mut Term<'c>) -> Option<()> {
        let changers = self.unusual_changers(node);
        let member = self.rng.choice(changers)?;
        let mut change = self.in_style(Style::Wild, |it| it.change_by(member, node.slot))?;
        if self.rng.bool() {
            self.take_edge(&mut change);
        }
        if self.rng.bool() && self.program.class(member.owner).origin == Origin::Program {
            change.form = Form::Attempt(member);
        }
        self.insert_change(node, change);
        Some(())
    }

    /// Calls a few methods of the library's object, and goes on whatever they throw.
    fn attempt_change(&mut self, node: &mut Term<'c>) -> Option<()> {
        let class = node.class(self.catalog).filter(|&it| {
            self.program.class(it).origin == Origin::Program && !self.needs_subclass(node.slot)
        })?;
        for _ in 0..pick(&mut self.rng, &[1, 2, 4, 6]) {
            let mut change = self.in_style(Style::Wild, |it| it.change(node.slot, class, 0))?;
            if let Form::Change(member) = change.form {
                change.form = Form::Attempt(member);
            }
            self.insert_change(node, change);
        }
        Some(())
    }
}

/// An object that is made of a longer text lets more indices pass.
pub fn lengthen(term: &mut Term) {
    if let Form::String(text) = &term.form {
        *term = term.slot.text(&text.repeat(if text.len() == 1 { 4 } else { 1 }));
    }
}
