//! Varies a call in one place.

use super::invention::{Inventor, Style};
use super::term::{Form, Role, Term};
use super::values::{self, MAX_TEXT};
use crate::engines::executor::search::palette::pick;

/// A larger call only shrinks.
const MAX_NODES: usize = 48;
/// In a larger call, only the arguments themselves are given extreme values.
const MAX_SWEPT_NODES: usize = 8;

impl<'c> Inventor<'c> {
    /// The calls that differ from this one in one extreme value.
    pub fn edge_cases(&mut self, call: &Term<'c>) -> Vec<Term<'c>> {
        let (nodes, mut cases) = (call.nodes(), Vec::new());
        let is_argument = |node: &Term| call.parts.iter().any(|it| std::ptr::eq(it, node));
        for (at, &node) in nodes.iter().enumerate().skip(1) {
            if nodes.len() <= MAX_SWEPT_NODES || is_argument(node) {
                cases.extend(self.edges(node).into_iter().map(|edge| call.with(at, edge)));
            }
        }
        cases
    }

    pub fn edges(&mut self, part: &Term<'c>) -> Vec<Term<'c>> {
        let slot = part.slot;
        let mut edges = Vec::new();
        match (&part.form, slot.primitive()) {
            (_, Some(of)) => edges.extend(values::edges(of).into_iter().map(|it| slot.fill(it))),
            (Form::String(_), _) => edges.push(slot.text(&[])),
            (&Form::Array(class), _) => {
                edges.push(slot.fill(Form::Array(class)));
                let element = self.element(slot, class).filter(|it| it.may_be_null());
                let nulls = element.map(|it| vec![it.fill(Form::Null)]);
                edges.extend(nulls.map(|parts| Term { parts, ..part.clone() }));
            }
            _ => {}
        }
        edges.extend(slot.may_be_null().then(|| slot.fill(Form::Null)));
        edges
    }

    /// The positions of an argument and of a node in it. Each gets the same share, whatever its size.
    fn pick_in_argument(&mut self, call: &Term<'c>) -> (usize, usize) {
        let argument = self.rng.usize(..call.parts.len());
        let before = 1 + call.parts[..argument].iter().map(Term::size).sum::<usize>();
        (before, before + self.rng.usize(..call.parts[argument].size()))
    }

    /// Mostly an argument itself.
    pub fn pick_node(&mut self, call: &Term<'c>) -> usize {
        let (argument, inner) = self.pick_in_argument(call);
        if self.rng.u8(..3) == 0 { inner } else { argument }
    }

    pub fn mutate(&mut self, call: &mut Term<'c>) {
        if call.parts.is_empty() {
            return;
        }
        let (before, inner) = self.pick_in_argument(call);
        let at = if self.rng.u8(..4) == 0 { before } else { inner };
        let (is_large, echo) = (call.size() > MAX_NODES, self.echo(call, at));
        let node = call.node_mut(at);
        let depth = usize::from(at != before);
        match self.rng.u8(..16) {
            _ if node.slot.role == Role::Statement => {}
            0 if node.slot.may_be_null() => *node = node.slot.fill(Form::Null),
            _ if is_large => self.replace(node, Style::Plainest, depth),
            1..4 if echo.is_some() => echo.into_iter().for_each(|it| *node = it),
            4..8 => self.replace(node, Style::Wild, depth),
            _ => self.adjust(node, depth),
        }
        call.flatten();
    }

    fn replace(&mut self, node: &mut Term<'c>, style: Style, depth: usize) {
        if let Some(term) = self.in_style(style, |this| this.term(node.slot, depth)) {
            *node = term;
        }
    }

    /// Another value of the call, or for a number about the length of one.
    fn echo(&mut self, call: &Term<'c>, at: usize) -> Option<Term<'c>> {
        if self.rng.bool() {
            return None;
        }
        let nodes = call.nodes();
        let (slot, other) = (nodes[at].slot, nodes[self.rng.usize(1..nodes.len())]);
        let Some(of) = slot.primitive() else {
            let is_alike = (slot.erased, slot.meant) == (other.slot.erased, other.slot.meant)
                && slot.arguments == other.slot.arguments
                && slot.may_be_null()
                && other.slot.role != Role::Statement;
            return is_alike.then(|| Term { slot, ..other.clone() });
        };
        let value = match &other.form {
            &Form::Integer(value) => value,
            Form::String(text) => text.len() as i64,
            Form::Array(_) => other.parts.len() as i64,
            &Form::Zeros(_, length) => length as i64,
            _ => return None,
        };
        let nudge = pick(&mut self.rng, &[0, 0, 1, -1]);
        Some(slot.fill(values::integer(value.wrapping_add(nudge), of)))
    }

    /// Keeps most of the node.
    fn adjust(&mut self, node: &mut Term<'c>, depth: usize) {
        let count = node.parts.len();
        match (&node.form, node.slot.primitive()) {
            (&Form::Integer(value), Some(of)) if self.rng.u8(..3) == 0 => {
                let step = pick(&mut self.rng, &[1, -1, 1, -1, 2, -2, value]);
                node.form = values::integer(value.wrapping_add(step), of);
            }
            (Form::String(text), _) => *node = node.slot.text(&self.edited(text.to_vec())),
            (Form::Array(_), _) if count > 0 && self.rng.u8(..3) == 0 => {
                node.parts.remove(self.rng.usize(..count));
            }
            (Form::Array(_), _) if count > 0 && self.rng.u8(..3) == 0 => {
                node.parts.push(node.parts[self.rng.usize(..count)].clone());
            }
            (&Form::Array(class), _) => {
                let added = self.element(node.slot, class).and_then(|it| self.term(it, depth + 1));
                let at = self.rng.usize(..=count);
                node.parts.splice(at..at, added);
            }
            (Form::Changed, _) if count > 2 && self.rng.u8(..4) == 0 => {
                node.parts.remove(self.rng.usize(1..count));
            }
            (Form::Changed | Form::Use(_), _) => {
                if !self.add_change(node, depth) {
                    self.replace(node, Style::Wild, depth);
                }
            }
            _ => self.replace(node, Style::Wild, depth),
        }
    }

    fn edited(&mut self, mut text: Vec<u16>) -> Vec<u16> {
        let Self { rng, palette, .. } = self;
        let at = if rng.u8(..3) == 0 { text.len() } else { rng.usize(..=text.len()) };
        let next = text.len().min(at + 1);
        let matched = palette.recent_match(rng).and_then(|(subject, pattern)| {
            let start = (0..=text.len()).find(|&it| text[it..].starts_with(subject))?;
            Some((start..start + subject.len(), pattern.to_vec()))
        });
        let (range, units) = match (rng.u8(..10), matched) {
            (0..3, Some(matched)) => matched,
            (0 | 3, _) => (at..next, vec![values::character(rng, palette)]),
            (4, _) => (at..next, Vec::new()),
            (5, _) => (at..text.len(), Vec::new()),
            (6, _) => (at..at, text[rng.usize(..=at)..at].to_vec()),
            _ => (at..at, values::word(rng, palette)),
        };
        text.splice(range, units);
        text.truncate(MAX_TEXT);
        text
    }
}
