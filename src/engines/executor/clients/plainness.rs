//! Says which of two failing calls is the better one to show, and proposes plainer ones.

use itertools::Itertools;

use super::catalog::Catalog;
use super::invention::{Inventor, Style};
use super::members::{Way, widens};
use super::term::{Form, Role, Term};
use super::values;
use crate::ground::ir::{ClassId, MethodId, Primitive};
use crate::linking::{Origin, Type};
use crate::program::Program;

const LETTER: u16 = b'a' as u16;
/// In a longer string or array, single elements are not tried.
const MAX_SINGLES: usize = 16;

/// What a call needs that a careful client would not write. Less is better.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Flaws {
    pub has_unusual_object: bool,
    pub has_raw_type: bool,
    pub null_arguments: usize,
    pub inner_nulls: usize,
}

impl Flaws {
    pub fn of(program: &Program, catalog: &Catalog, call: &Term, thrown: ClassId) -> Self {
        let nodes = call.nodes();
        let nulls = nodes.iter().filter(|it| matches!(it.form, Form::Null)).count();
        let null_arguments = null_arguments(call).len();
        let misfits = |term: &&Term| match (&term.form, term.slot.arguments) {
            (&Form::Class(class), [bound]) => !widens(program, Type::Class(class), bound.erased),
            _ => term.class(catalog).is_some_and(|class| {
                term.slot.role != Role::Statement
                    && !widens(program, Type::Class(class), term.slot.meant)
            }),
        };
        // Type variables are not followed from one argument to the next. If their values do not
        // agree, a cast fails.
        let is_generic = |term: &&Term| match term.form {
            Form::Null | Form::Array(_) | Form::Zeros(..) => false,
            _ => term.slot.role == Role::Variable || !term.slot.arguments.is_empty(),
        };
        let may_disagree = &*program.class(thrown).name == "java/lang/ClassCastException"
            && nodes.iter().any(is_generic);
        let has_raw_type = may_disagree || nodes.iter().any(misfits);
        let has_unusual_object = nodes.iter().any(|it| match it.form {
            Form::Use(member) | Form::Change(member) => member.is_unusual,
            Form::Attempt(_) => true,
            _ => false,
        });
        let inner_nulls = nulls - null_arguments;
        Self { has_unusual_object, has_raw_type, null_arguments, inner_nulls }
    }
}

/// The positions among the parameters of the method, without its receiver.
pub fn null_arguments(call: &Term) -> Vec<usize> {
    let Form::Use(member) = call.form else { return Vec::new() };
    let first = usize::from(matches!(member.way, Way::Instance(_) | Way::Protected(_)));
    let arguments = call.parts[first..member.arity()].iter().enumerate();
    arguments.filter(|(_, it)| matches!(it.form, Form::Null)).map(|(at, _)| at).collect()
}

/// As `null_arguments`, for the other calls of the class path's methods in the term.
pub fn earlier_nulls(program: &Program, call: &Term) -> Vec<(MethodId, usize)> {
    let mut nulls = Vec::new();
    for term in call.nodes().into_iter().skip(1) {
        let (member, positions) = match term.form {
            Form::Use(member) => (member, null_arguments(term)),
            Form::Change(member) | Form::Attempt(member) => {
                (member, term.parts.iter().positions(|it| matches!(it.form, Form::Null)).collect())
            }
            _ => continue,
        };
        if let Some(method) =
            member.method().filter(|&it| program.method(it).origin == Origin::Program)
        {
            nulls.extend(positions.into_iter().map(|at| (method, at)));
        }
    }
    nulls
}

/// About how hard the term is to read.
pub fn weight(term: &Term) -> usize {
    let unit = |unit: u16| match unit {
        LETTER => 2,
        0x20..0x7f => 3,
        _ => 5,
    };
    let own = match (&term.form, term.slot.primitive()) {
        (&Form::Integer(value), Some(Primitive::Char)) => unit(value as u16),
        (&Form::Integer(value), of) => match of.and_then(Primitive::bounds) {
            _ if value == 0 => 0,
            Some((least, greatest)) if greatest > 1 && (value == least || value == greatest) => 8,
            _ => 1 + usize::from(value < 0) + 2 * value.unsigned_abs().ilog2() as usize,
        },
        (&Form::Floating(value), _) => format!("{value:?}").len() + usize::from(value != 0.0),
        (Form::String(text), _) => 1 + text.iter().map(|&it| unit(it)).sum::<usize>(),
        (&Form::Zeros(_, length), _) => 5 + (length + 1).ilog2() as usize,
        (Form::Array(_), _) => 4 + 3 * term.parts.len(),
        (Form::Use(member), _) if matches!(member.way, Way::Extend(..)) => 30,
        (Form::Use(_) | Form::Change(_) | Form::Changed, _) => 12,
        (Form::Attempt(_), _) => 24,
        (Form::Null | Form::Class(_), _) => 4,
    };
    own + term.parts.iter().map(weight).sum::<usize>()
}

impl<'c> Inventor<'c> {
    /// What might stand in place of the node, the greatest gains first.
    pub fn plainer(&mut self, node: &Term<'c>) -> Vec<Term<'c>> {
        let (slot, count) = (node.slot, node.parts.len());
        let keeping = |parts: Vec<Term<'c>>| Term { slot, form: node.form.clone(), parts };
        let mut terms = Vec::new();
        if let Form::Attempt(member) = node.form {
            return vec![Term { form: Form::Change(member), ..node.clone() }];
        } else if slot.role == Role::Statement {
            return terms;
        }
        match (&node.form, slot.primitive()) {
            (&Form::Integer(value), Some(of)) => {
                let (least, greatest) = of.bounds().unwrap_or_default();
                let (letter, power) = (LETTER.into(), 1 << value.max(1).ilog2());
                let first = if of == Primitive::Char { letter } else { 0 };
                let tried =
                    [first, 1, -1, 2, greatest, least, power, value / 2, value - value.signum()];
                terms.extend(tried.map(|it| slot.fill(values::integer(it, of))));
            }
            (&Form::Floating(value), Some(of)) => {
                let tried = [0.0, 1.0, -1.0, value.trunc()];
                terms.extend(tried.map(|it| slot.fill(values::floating(it, of))));
            }
            (Form::String(text), _) => {
                terms.extend([slot.text(&[]), slot.text(&[LETTER])]);
                terms.extend(shorter(text, 0).map(|it| slot.text(&it)));
                terms.extend(
                    (0..text.len().min(MAX_SINGLES))
                        .map(|at| slot.text(&[&text[..at], &[LETTER], &text[at + 1..]].concat())),
                );
            }
            (&Form::Zeros(class, length), _) => {
                terms.push(slot.fill(Form::Array(class)));
                let tried = [1, length / 2, length.saturating_sub(1)];
                terms.extend(tried.map(|it| slot.fill(Form::Zeros(class, it))));
            }
            (&Form::Array(class), _) => {
                terms.push(keeping(Vec::new()));
                let are_numbers =
                    node.parts.first().is_some_and(|it| it.slot.primitive().is_some());
                terms.extend(are_numbers.then(|| slot.fill(Form::Zeros(class, count))));
                terms.extend(shorter(&node.parts, 0).map(keeping));
            }
            (Form::Changed, _) => {
                terms.push(Term { slot, ..node.parts[0].clone() });
                terms.extend(shorter(&node.parts, 1).filter(|it| it.len() > 1).map(keeping));
            }
            _ => {
                let fits = |part: &&Term| {
                    let class = part.class(self.catalog);
                    class.is_some_and(|it| widens(self.program, Type::Class(it), slot.erased))
                };
                terms.extend(node.parts.iter().filter(fits).map(|it| Term { slot, ..it.clone() }));
            }
        }
        if slot.primitive().is_none() {
            terms.splice(..0, self.in_style(Style::Plainest, |it| it.term(slot, 0)));
        }
        if let Form::Null = node.form {
            terms.extend((0..2).filter_map(|_| self.in_style(Style::Tame, |it| it.term(slot, 0))));
        }
        terms
    }
}

/// Without a half, the last two or a single one of the items from `first` on.
fn shorter<T: Clone>(items: &[T], first: usize) -> impl Iterator<Item = Vec<T>> {
    let (count, middle) = (items.len(), first.midpoint(items.len()));
    let pair = count.saturating_sub(2).max(first)..count;
    let halves = [first..middle, middle..count, pair].into_iter().filter(|it| it.len() > 1);
    let singles = (first..count.min(MAX_SINGLES)).map(|at| at..at + 1);
    halves.chain(singles).map(|gone| [&items[..gone.start], &items[gone.end..]].concat())
}
