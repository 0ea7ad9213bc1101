//! Lists the few twists of a call that are the most likely to show a missing exception, so that these
//! do not depend on luck. Each changes one value.

use itertools::Itertools;

use super::invention::{Inventor, Style};
use super::members::{Member, Way};
use super::subclasses::Quirk;
use super::term::{Form, Role, Slot, Term};
use super::twists::{ASSIGNED, lengthen};
use super::values;
use crate::ground::ir::ClassId;
use crate::linking::{Origin, Type};

/// The values that are tried beside the arguments and the receiver.
const MAX_INNER: usize = 4;
/// For one value.
const MAX_QUIRKS: usize = 24;
/// For one parameter.
const MAX_CLASSES: usize = 6;
const MAX_SUSPECTS: usize = 10;

impl<'c> Inventor<'c> {
    /// The likeliest come first, as there may not be steps for all.
    pub fn survey(&mut self, call: &Term<'c>, suspects: &[ClassId]) -> Vec<Term<'c>> {
        let nodes = call.nodes();
        let is_argument = |node: &Term| call.parts.iter().any(|it| std::ptr::eq(it, node));
        let is_changed_object = |at: usize| matches!(nodes[at - 1].form, Form::Changed);
        let values = (1..nodes.len())
            .filter(|&at| nodes[at].slot.role != Role::Statement && !is_changed_object(at));
        let (arguments, inner): (Vec<_>, Vec<_>) = values.partition(|&at| is_argument(nodes[at]));
        let mut calls = Vec::new();
        self.in_style(Style::Plainest, |this| {
            for at in arguments.into_iter().chain(inner.into_iter().take(MAX_INNER)) {
                let node = nodes[at];
                let mut wholes = this.with_unusual_changes(node);
                wholes.extend(if is_argument(node) { Vec::new() } else { this.edges(node) });
                calls.extend(wholes.into_iter().map(|it| call.with(at, it)));
                // The changes of an object stay.
                let at = at + usize::from(matches!(node.form, Form::Changed));
                let mut others = this.with_initializers(nodes[at]);
                let alike = this.suspects_for(nodes[at].slot, suspects);
                let other_class =
                    alike.first().filter(|it| it.class(this.catalog) != node.class(this.catalog));
                others.extend(other_class.map(|it| this.with_initializers(it)).unwrap_or_default());
                others.extend(alike.into_iter().chain(this.carriers(nodes[at], suspects)));
                calls.extend(others.into_iter().map(|it| call.with(at, it)));
            }
        });
        calls
    }

    fn with_unusual_changes(&mut self, object: &Term<'c>) -> Vec<Term<'c>> {
        let mut terms = Vec::new();
        for member in self.unusual_changers(object).into_iter().take(MAX_QUIRKS) {
            let Some(plain) = self.change_by(member, object.slot) else { continue };
            let edges = plain.parts.first().map(|it| self.edges(it)).unwrap_or_default();
            let mut changes = edges.into_iter().map(|it| plain.with(1, it)).collect_vec();
            // A change that takes nothing may be just what fails halfway.
            let form =
                if plain.parts.is_empty() { Form::Attempt(member) } else { Form::Change(member) };
            changes.push(Term { form, ..plain });
            for change in changes {
                let mut term = object.clone();
                self.insert_change(&mut term, change);
                terms.push(term);
            }
        }
        terms
    }

    /// Subclasses of the object's class whose initializers do what each quirk allows.
    fn with_initializers(&mut self, object: &Term<'c>) -> Vec<Term<'c>> {
        let Form::Use(known) = object.form else { return Vec::new() };
        let Some(class) = known.result else { return Vec::new() };
        let all = self.catalog.unusual_makers(class).iter();
        let variants =
            all.filter(|it| it.owner == class && it.quirk().is_some_and(Quirk::is_in_initializer));
        // An object that is made of a text has contents.
        let text = Type::Class(self.catalog.string);
        let takes_text =
            |it: &Member| it.parameters[..it.arity()].iter().any(|it| it.erased == text);
        let is_kept = |it: &Member| it.method() == known.method() && known.arity() > 0;
        let variants = variants.min_set_by_key(|it| (!takes_text(it), !is_kept(it), it.arity()));
        let mut terms = Vec::new();
        for variant in variants.into_iter().take(MAX_QUIRKS) {
            let Some(mut made) = self.made_alone(variant, object.slot) else { continue };
            if is_kept(variant) {
                made.parts[..known.arity()].clone_from_slice(&object.parts[..known.arity()]);
            }
            let Some(plain) = made.parts.pop() else { continue };
            made.parts.iter_mut().for_each(lengthen);
            for value in self.unusual_values(plain) {
                terms.push(Term { parts: [&made.parts[..], &[value]].concat(), ..made.clone() });
            }
        }
        terms
    }

    fn unusual_values(&mut self, plain: Term<'c>) -> Vec<Term<'c>> {
        let slot = plain.slot;
        if let Some(of) = slot.primitive() {
            return ASSIGNED.map(|it| slot.fill(values::integer(it, of))).into();
        }
        let mut values = self.edges(&plain);
        // Code often expects one of the subclasses, so each class is worth a try.
        if let Type::Class(class) = slot.erased
            && self.program.class(class).origin == Origin::Program
        {
            let makers =
                self.catalog.makers(class).iter().unique_by(|it| it.result).take(MAX_CLASSES);
            values.extend(makers.filter_map(|it| self.made_alone(it, slot)));
        } else {
            values.push(plain);
        }
        values
    }

    /// The objects for the slot that are, or may be, of a suspect class.
    fn suspects_for(&mut self, slot: Slot<'c>, suspects: &[ClassId]) -> Vec<Term<'c>> {
        let makers = suspects.iter().flat_map(|&it| self.makers_of_suspect(slot, it));
        let makers = makers.take(MAX_SUSPECTS).collect_vec();
        makers.into_iter().filter_map(|it| self.made_alone(it, slot)).collect()
    }

    /// The plainest come first.
    pub(super) fn makers_of_suspect(&self, slot: Slot, suspect: ClassId) -> Vec<&'c Member> {
        let (program, catalog) = (self.program, self.catalog);
        match slot.erased {
            Type::Class(class) if !program.is_subtype(suspect, class) => Vec::new(),
            Type::Class(_) if catalog.makers(suspect).len() > 0 => {
                catalog.makers(suspect).iter().collect()
            }
            // A client gets an instance of a hidden class as one of its supertypes.
            Type::Class(class) if !catalog.is_broad(class) => {
                let may_give = |it: &&Member| {
                    matches!(it.way, Way::Constant(_) | Way::Static(_) | Way::Instance(_))
                        && it.result.is_some_and(|it| program.is_subtype(suspect, it))
                };
                catalog.makers(class).iter().filter(may_give).collect()
            }
            _ => Vec::new(),
        }
    }

    /// Objects in place of the library's that are made of a suspect.
    fn carriers(&mut self, object: &Term<'c>, suspects: &[ClassId]) -> Vec<Term<'c>> {
        let (program, catalog) = (self.program, self.catalog);
        let Some(class) =
            object.class(catalog).filter(|&it| program.class(it).origin == Origin::Program)
        else {
            return Vec::new();
        };
        let takes = |of: Type| {
            matches!(of, Type::Class(of) if !catalog.is_broad(of)
                && suspects.iter().any(|&it| it != class && program.is_subtype(it, of)))
        };
        let makers = self.makers_for(object.slot, class).into_iter();
        let makers = makers
            .filter(|it| !it.has_receiver() && it.parameters.iter().any(|it| takes(it.erased)));
        let mut terms = Vec::new();
        for maker in makers.take(2) {
            let Some(made) = self.made_alone(maker, object.slot) else { continue };
            for at in made.parts.iter().positions(|it| takes(it.slot.erased)) {
                for suspect in self.suspects_for(made.parts[at].slot, suspects) {
                    let mut carrier = made.clone();
                    carrier.parts[at] = suspect;
                    terms.push(carrier);
                }
            }
        }
        terms
    }
}
