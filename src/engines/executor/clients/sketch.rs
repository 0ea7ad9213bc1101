//! Writes a term as IR whose parameters stand for its numbers, characters and lengths, and puts the
//! solver's values for them back into the term.

use std::ops::Range;

use super::catalog::Catalog;
use super::members::{Member, Way};
use super::subclasses::Quirk;
use super::term::{Form, Meaning, Role, Slot, Term};
use super::values;
use crate::engines::solver::{Sketch, Unknown};
use crate::ground::ir::{
    BlockId, Builder, Callee, ClassId, Comparison, Const, Exit, Intrinsic, Kind, Nesting, Op,
    Primitive, Provenance, Var, extends_builder,
};
use crate::linking::Type;
use crate::program::Program;

/// A longer string stays as it is.
const MAX_UNKNOWN_TEXT: usize = 24;
/// Of an array that holds only zeros.
const MAX_ZEROS: i32 = 1 << 14;

/// How much of a term is unknown.
#[derive(Clone, Copy)]
pub struct Freedom {
    /// Strings and arrays of numbers have any content up to this length, or up to their own. With
    /// `None`, strings stay as they are, and arrays keep their length.
    pub length: Option<usize>,
    /// How far loops and recursion are followed.
    pub bound: u32,
}

/// Which unknowns stand for the nodes of a term.
pub struct Blanks<'t, 'c> {
    program: &'c Program,
    call: &'t Term<'c>,
    /// A string or an array has its length and then its elements. A change has whether it is made.
    positions: Vec<(*const Term<'c>, Range<usize>)>,
}

/// `None` if the term has no unknown, catches an exception, or cannot run.
pub fn sketch<'t, 'c>(
    program: &'c Program,
    catalog: &Catalog,
    call: &'t Term<'c>,
    freedom: Freedom,
) -> Option<(Sketch, Blanks<'t, 'c>)> {
    let (code, (unknowns, extended)) = (Builder::new(&[]).0, Default::default());
    let blanks = Blanks { program, call, positions: Vec::new() };
    let mut writer = Writer { program, code, freedom, blanks, unknowns, extended };
    call.walk(&mut writer).ok()?;
    writer.end(Exit::Return(None));
    let Writer { code, unknowns, blanks, .. } = writer;
    let sketch =
        Sketch { body: code.finish(), entry: catalog.root, unknowns, bound: freedom.bound };
    (!sketch.unknowns.is_empty()).then_some((sketch, blanks))
}

/// The type of the elements, if it is an array of numbers.
pub fn numbers_in(program: &Program, term: &Term) -> Option<Primitive> {
    let (Form::Array(class) | Form::Zeros(class, _)) = term.form else { return None };
    Slot::plain(program.class(class).component?).primitive()
}

impl<'c> Blanks<'_, 'c> {
    /// What has no value stays as it is.
    pub fn fill(&self, values: &[Option<Const>]) -> Term<'c> {
        self.filled(self.call, values)
    }

    fn filled(&self, term: &Term<'c>, all: &[Option<Const>]) -> Term<'c> {
        let is_made = |part: &&Term<'c>| {
            !matches!(
                (&part.form, self.values(part, all)),
                (Form::Change(_), [Some(Const::Int(0))])
            )
        };
        let parts: Vec<_> =
            term.parts.iter().filter(is_made).map(|it| self.filled(it, all)).collect();
        let (slot, own) = (term.slot, self.values(term, all));
        let length = |before| match own[0] {
            Some(Const::Int(length)) => length as usize,
            _ => before,
        };
        match (&term.form, own, numbers_in(self.program, term)) {
            (Form::Integer(_) | Form::Floating(_), [Some(value)], _) => slot.fill(form_of(value)),
            (Form::String(text), [_, units @ ..], _) => {
                let unit = |at: usize| match units[at] {
                    Some(Const::Int(unit)) => unit as u16,
                    _ => text.get(at).copied().unwrap_or(b'a'.into()),
                };
                slot.text(&(0..length(text.len())).map(unit).collect::<Vec<_>>())
            }
            (&(Form::Array(class) | Form::Zeros(class, _)), [_, cells @ ..], Some(of)) => {
                let count = length(own_length(term));
                if count > cells.len() {
                    return slot.fill(Form::Zeros(class, count));
                }
                let cell = |value: &Option<Const>| {
                    let form = value.as_ref().map_or(values::integer(0, of), form_of);
                    Slot::plain(Type::Primitive(of)).fill(form)
                };
                Term {
                    slot,
                    form: Form::Array(class),
                    parts: cells[..count].iter().map(cell).collect(),
                }
            }
            (Form::Changed, ..) if parts.len() == 1 => Term { slot, ..parts[0].clone() },
            _ => Term { slot, form: term.form.clone(), parts },
        }
    }

    fn values<'v>(&self, term: &Term<'c>, all: &'v [Option<Const>]) -> &'v [Option<Const>] {
        let own = self.positions.iter().find(|(node, _)| std::ptr::eq(*node, term));
        own.map_or(&[], |(_, range)| &all[range.clone()])
    }
}

fn own_length(array: &Term) -> usize {
    if let Form::Zeros(_, length) = array.form { length } else { array.parts.len() }
}

/// Source code has only one NaN.
fn form_of(value: &Const) -> Form<'static> {
    match *value {
        Const::Int(value) => Form::Integer(value.into()),
        Const::Long(value) => Form::Integer(value),
        Const::Float(value) => values::floating(value.into(), Primitive::Float),
        Const::Double(value) => values::floating(value, Primitive::Double),
        _ => Form::Null,
    }
}

/// Writes what `trial` does.
struct Writer<'t, 'c> {
    program: &'c Program,
    code: Builder,
    freedom: Freedom,
    blanks: Blanks<'t, 'c>,
    unknowns: Vec<Unknown>,
    /// Each instance of a subclass, with its member and its class.
    extended: Vec<(Var, *const Member, ClassId)>,
}

extends_builder!(Writer<'_, '_>);

impl<'c> Writer<'_, 'c> {
    fn add_unknowns(
        &mut self,
        term: &Term<'c>,
        unknowns: impl IntoIterator<Item = Unknown>,
    ) -> Vec<Var> {
        let first = self.unknowns.len();
        self.unknowns.extend(unknowns);
        self.blanks.positions.push((term, first..self.unknowns.len()));
        let parameter = |unknown: &Unknown| match unknown {
            Unknown::Value(of) => self.code.add_parameter(BlockId(0), of.kind()),
            Unknown::Length(_) => self.code.add_parameter(BlockId(0), Kind::Int),
        };
        self.unknowns[first..].iter().map(parameter).collect()
    }

    /// Returns the length and the cells.
    fn add_sequence(
        &mut self,
        term: &Term<'c>,
        of: Primitive,
        cells: usize,
        longest: i32,
    ) -> (Var, Vec<Var>) {
        let cells = std::iter::repeat_n(Unknown::Value(of), cells);
        let mut vars =
            self.add_unknowns(term, std::iter::once(Unknown::Length(longest)).chain(cells));
        (vars.remove(0), vars)
    }

    fn new_array(&mut self, class: ClassId, length: Var) -> Var {
        self.value(Kind::Ref, Op::NewArray { class, lengths: vec![length] })
    }

    /// No check precedes the stores, so cells past the end are harmless.
    fn store_all(&mut self, array: Var, cells: &[Var]) {
        for (at, &value) in (0..).zip(cells) {
            let index = self.int(at);
            self.effect(Op::Store { array, index, value });
        }
    }

    fn array(&mut self, term: &Term<'c>, class: ClassId, operands: &[Var]) -> Var {
        let Some((of, free)) = numbers_in(self.program, term).zip(self.freedom.length) else {
            let length = self.int(own_length(term) as i32);
            let array = self.new_array(class, length);
            self.store_all(array, operands);
            return array;
        };
        let count = free.max(operands.len());
        let (length, cells) = self.add_sequence(term, of, count, MAX_ZEROS);
        let (array, most) = (self.new_array(class, length), self.int(count as i32));
        self.when(length, Comparison::Le, most, |this| this.store_all(array, &cells));
        array
    }

    fn string(&mut self, term: &Term<'c>, count: usize) -> Var {
        let (length, units) = self.add_sequence(term, Primitive::Char, count, count as i32);
        let (class, zero) = (self.program.jdk_class("[C"), self.int(0));
        let array = self.new_array(class, length);
        self.store_all(array, &units);
        self.value(Kind::Ref, Op::Intrinsic(Intrinsic::StringOfChars, vec![array, zero, length]))
    }

    /// Gives null for a method without a result.
    fn invoke(&mut self, callee: Callee, args: Vec<Var>) -> Var {
        let (Callee::Direct(method) | Callee::Virtual(method)) = callee;
        let returns = self.program.method(method).returns;
        self.emit(Op::Call { callee, args }, returns).unwrap_or_else(|| self.constant(Const::Null))
    }

    fn require_object(&mut self, value: Var) -> Var {
        let null = self.constant(Const::Null);
        self.restrict(value, Comparison::Ne, null);
        value
    }

    fn perform(&mut self, member: &Member, mut args: Vec<Var>) -> Var {
        let program = self.program;
        args.extend(member.fixed.clone().map(|text| self.constant(Const::String(text))));
        match member.way {
            Way::Constant(field) => {
                self.effect(Op::Initialize(program.field(field).class));
                self.value(Kind::Ref, Op::GetStatic(field))
            }
            Way::Construct(method) | Way::ConstructInner(method) => {
                let object = args[0];
                self.invoke(Callee::Direct(method), args);
                object
            }
            Way::Extend(method, _) => {
                let (object, results) = (args[0], args.split_off(1 + member.arity()));
                let class = self.extended.iter().find(|it| it.0 == object).map(|it| it.2);
                let fields = class.map_or(&[][..], |it| program.instance_fields(it));
                for (&field, &value) in fields.iter().rev().zip(results.iter().rev()) {
                    self.effect(Op::PutField { object, field, value });
                }
                self.invoke(Callee::Direct(method), args);
                if let (Some(Quirk::Assigns(field)), Some(&value)) =
                    (member.quirk(), results.last())
                {
                    self.effect(Op::PutField { object, field, value });
                }
                object
            }
            Way::Through(getter, change) => {
                let part = self.invoke(Callee::Virtual(getter), vec![args[0]]);
                args[0] = self.require_object(part);
                self.invoke(Callee::Virtual(change), args)
            }
            Way::Static(method) | Way::Protected(method) if program.method(method).is_static => {
                args.drain(..usize::from(member.has_receiver()));
                self.effect(Op::Initialize(program.method(method).class));
                self.invoke(Callee::Direct(method), args)
            }
            Way::Static(method) | Way::Instance(method) | Way::Protected(method) => {
                self.invoke(Callee::Virtual(method), args)
            }
        }
    }

    fn new_instance(&mut self, class: ClassId) -> Var {
        self.effect(Op::Initialize(class));
        self.value(Kind::Ref, Op::New(class))
    }
}

impl<'c> Meaning<'c> for Writer<'_, 'c> {
    type Value = Var;
    type Error = ();

    fn allocate(&mut self, term: &Term<'c>) -> Result<Option<Var>, ()> {
        let Form::Use(member) = term.form else { return Ok(None) };
        Ok(match &member.way {
            Way::Construct(_) | Way::ConstructInner(_) => Some(self.new_instance(member.owner)),
            Way::Extend(_, subclass) => {
                let uses = self.extended.iter().filter(|it| std::ptr::eq(it.1, member)).count();
                let class = subclass.class(self.program, uses).ok_or(())?;
                let object = self.new_instance(class);
                self.extended.push((object, member, class));
                Some(object)
            }
            _ => None,
        })
    }

    fn combine(&mut self, term: &Term<'c>, operands: Vec<Var>) -> Result<Var, ()> {
        Ok(match term.form {
            Form::Null | Form::Changed => self.constant(Const::Null),
            Form::Integer(_) | Form::Floating(_) => {
                self.add_unknowns(term, [Unknown::Value(term.slot.primitive().ok_or(())?)])[0]
            }
            Form::String(ref text) => match self.freedom.length {
                Some(free) if text.len() <= MAX_UNKNOWN_TEXT => {
                    self.string(term, free.max(text.len()))
                }
                _ => self.constant(Const::String(text.clone())),
            },
            Form::Class(class) => self.constant(Const::Class(class)),
            Form::Array(class) | Form::Zeros(class, _) => self.array(term, class, &operands),
            Form::Change(member) => {
                let is_made = self.add_unknowns(term, [Unknown::Value(Primitive::Boolean)])[0];
                let no = self.int(0);
                self.when(is_made, Comparison::Ne, no, |this| _ = this.perform(member, operands));
                is_made
            }
            Form::Attempt(_) => return Err(()),
            Form::Use(member) if term.slot.role == Role::Statement => {
                self.set_provenance(Sketch::LAST_CALL);
                let result = self.perform(member, operands);
                self.set_provenance(Provenance::default());
                result
            }
            Form::Use(member) => {
                let made = self.perform(member, operands);
                self.require_object(made)
            }
        })
    }

    fn bind(&mut self, value: Var, _: Option<Type>) -> Result<Var, ()> {
        Ok(value)
    }

    fn discard(&mut self, _: Var) {}
}
