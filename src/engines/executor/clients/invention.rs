//! Makes up terms that fit a slot, from the catalog and from what the method's code mentions.

use fastrand::Rng;
use rustc_hash::FxHashSet;

use super::catalog::Catalog;
use super::members::{Member, Way};
use super::names::class_name;
use super::term::{Form, Role, Slot, Term};
use super::trial::runs;
use super::values;
use crate::engines::executor::search::palette::{Palette, pick};
use crate::ground::ir::{Check, ClassId, Const, MethodId, Op, Primitive};
use crate::linking::{Origin, Type};
use crate::program::Program;

/// From this depth on, only the cheapest makers are used. Past the next, none is.
const FRUGAL_DEPTH: usize = 3;
const MAX_DEPTH: usize = 7;

/// What is passed for `Object` and the like. The first that fits is the plain one.
const COMMON: [&str; 12] = [
    "java/lang/String",
    "java/lang/String",
    "java/lang/Integer",
    "java/lang/Integer",
    "java/lang/Object",
    "java/lang/StringBuilder",
    "java/lang/Double",
    "java/lang/Boolean",
    "java/util/ArrayList",
    "java/util/LinkedHashMap",
    "[I",
    "[Ljava/lang/Object;",
];
/// Besides those, the classes whose literals are passed.
const LITERALS: [&str; 3] = ["java/lang/Runnable", "java/util/List", "java/math/RoundingMode"];

/// How far terms stray from the plainest.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Style {
    /// Always the same term.
    Plainest,
    /// Any maker, with the plainest numbers and strings. Most code accepts such arguments.
    Tame,
    Wild,
}

pub struct Inventor<'c> {
    pub program: &'c Program,
    pub catalog: &'c Catalog,
    pub rng: Rng,
    pub palette: Palette,
    pub style: Style,
    /// The ways to call the method, each with the makers of its receiver.
    calls: Vec<(&'c Member, Vec<&'c Member>)>,
    common: Vec<ClassId>,
    /// The classes that the method's code tests for or names, in the order in which it was read.
    mentioned: Vec<ClassId>,
    harvested: FxHashSet<MethodId>,
}

impl<'c> Inventor<'c> {
    pub fn new(program: &'c Program, catalog: &'c Catalog, method: MethodId, seed: u64) -> Self {
        let with_receivers = |call: &'c Member| {
            let Some(Type::Class(class)) = call.parameters.first().map(|it| it.erased) else {
                return Some((call, Vec::new()));
            };
            let makers = match call.way {
                Way::Protected(_) => catalog.extenders(class),
                Way::Instance(_) | Way::ConstructInner(_) => catalog.makers(class),
                _ => return Some((call, Vec::new())),
            };
            let is_virtual =
                !program.method(method).is_static && !matches!(call.way, Way::ConstructInner(_));
            let fits = |maker: &&Member| {
                !is_virtual || maker.result.is_some_and(|it| runs(program, it, method))
            };
            let makers: Vec<_> = makers.iter().filter(fits).collect();
            (!makers.is_empty()).then_some((call, makers))
        };
        let mut calls: Vec<_> = catalog.calls(method).iter().filter_map(with_receivers).collect();
        // A subclass adds nothing to a public constructor.
        if let Some(at) = calls.iter().position(|(it, _)| matches!(it.way, Way::Construct(_))) {
            calls = vec![calls.swap_remove(at)];
        }
        let mut inventor = Self {
            program,
            catalog,
            rng: Rng::with_seed(seed),
            palette: Palette::default(),
            style: Style::Plainest,
            mentioned: calls.first().map(|(call, _)| call.owner).into_iter().collect(),
            calls,
            common: COMMON.iter().filter_map(|name| program.find_class(name).ok()).collect(),
            harvested: FxHashSet::default(),
        };
        inventor.harvest(&[method]);
        inventor
    }

    /// Learns the constants and classes in these methods.
    pub fn harvest(&mut self, methods: &[MethodId]) {
        let program = self.program;
        self.palette.harvest_from(program, methods.iter().copied());
        for &method in methods.iter().filter(|&&it| self.harvested.insert(it)) {
            for instruction in program.body(method).blocks.iter().flat_map(|it| &it.instructions) {
                if let Op::InstanceOf(_, class)
                | Op::Check(Check::Cast(_, class))
                | Op::Const(Const::Class(class)) = instruction.op
                    && !self.mentioned.contains(&class)
                    && program.find_program_class(&program.class(class).name) == Ok(class)
                    && class_name(program, class).is_some()
                {
                    self.mentioned.push(class);
                }
            }
        }
    }

    /// A call of the method. `None` if there is no way to write one.
    pub fn call(&mut self) -> Option<Term<'c>> {
        let at = self.position(self.calls.len())?;
        let member = self.calls[at].0;
        let slot = Slot { role: Role::Statement, ..Slot::plain(Type::Class(member.owner)) };
        let parts = (0..member.parameters.len()).map(|at| match Slot::of(&member.parameters[at]) {
            slot if at == 0 && member.has_receiver() => {
                self.term(Slot { role: Role::Target, ..slot }, 0)
            }
            slot => self.term(slot, 0),
        });
        Some(Term { slot, form: Form::Use(member), parts: parts.collect::<Option<_>>()? })
    }

    /// `None` if it would have to be null, and may not.
    pub fn term(&mut self, slot: Slot<'c>, depth: usize) -> Option<Term<'c>> {
        if let Some(primitive) = slot.primitive() {
            return Some(slot.fill(self.number(primitive)));
        }
        let is_null = depth > MAX_DEPTH || slot.may_be_null() && self.strays(14);
        let made = if is_null { None } else { self.object(slot, depth) };
        made.or_else(|| slot.may_be_null().then(|| slot.fill(Form::Null)))
    }

    pub fn in_style<T>(&mut self, style: Style, work: impl FnOnce(&mut Self) -> T) -> T {
        let before = std::mem::replace(&mut self.style, style);
        let result = work(self);
        self.style = before;
        result
    }

    pub fn number(&mut self, of: Primitive) -> Form<'c> {
        match self.style {
            Style::Wild => values::number(&mut self.rng, &self.palette, of),
            Style::Tame if of == Primitive::Boolean => Form::Integer(self.rng.bool().into()),
            _ => values::plain_number(of),
        }
    }

    /// The slot of the elements of an array of this class.
    pub fn element(&self, array: Slot<'c>, class: ClassId) -> Option<Slot<'c>> {
        let component = self.program.class(class).component?;
        let declared = array.arguments.first().filter(|it| it.erased == component);
        Some(declared.map_or(Slot::plain(component), Slot::of))
    }

    /// Adds a call that may change the object. Returns whether there is one.
    pub fn add_change(&mut self, term: &mut Term<'c>, depth: usize) -> bool {
        let class = term.class(self.catalog).filter(|_| !self.needs_subclass(term.slot));
        let change = class.and_then(|class| self.change(term.slot, class, depth));
        change.map(|change| self.insert_change(term, change)).is_some()
    }

    /// Whether it is the receiver of a protected method, which only its own class can call.
    pub fn needs_subclass(&self, slot: Slot) -> bool {
        slot.role == Role::Target
            && self.calls.iter().any(|(call, _)| matches!(call.way, Way::Protected(_)))
    }

    pub fn insert_change(&mut self, term: &mut Term<'c>, change: Term<'c>) {
        if !matches!(term.form, Form::Changed) {
            let object = std::mem::replace(term, term.slot.fill(Form::Changed));
            term.parts.push(object);
        }
        let count = term.parts.len();
        let at = if self.strays(4) { self.rng.usize(1..=count) } else { count };
        term.parts.insert(at, change);
    }

    pub fn change(&mut self, slot: Slot<'c>, class: ClassId, depth: usize) -> Option<Term<'c>> {
        let (program, catalog) = (self.program, self.catalog);
        let is_of_library = |class| program.class(class).origin == Origin::Program;
        // Among the JDK's classes, each has its own recipes.
        let lineage = if is_of_library(class) { program.lineage(class) } else { &[class] };
        let lists = || lineage.iter().map(|&it| catalog.changers(it));
        let at = self.position(lists().map(|it| it.len()).sum())?;
        let member = lists().flat_map(|it| it.iter()).nth(at)?;
        let mut parts = self.parts(slot, member, 1, depth)?;
        // The library's class has bound the type variables to something.
        if is_of_library(class) && !is_of_library(member.owner) {
            parts.iter_mut().for_each(|part| part.slot.role = Role::Variable);
        }
        let slot = Slot { role: Role::Statement, ..slot };
        Some(Term { slot, form: Form::Change(member), parts })
    }

    fn object(&mut self, slot: Slot<'c>, depth: usize) -> Option<Term<'c>> {
        let (program, catalog) = (self.program, self.catalog);
        let (Type::Class(erased), Type::Class(meant)) = (slot.erased, slot.meant) else {
            return None;
        };
        let class =
            if program.is_subtype(meant, erased) && !self.strays(8) { meant } else { erased };
        let own = catalog.own_makers(class);
        if slot.role != Role::Target && own.len() > 0 && depth < FRUGAL_DEPTH && self.strays(8) {
            let member = own.get(self.early_position(own.len(), 0)?)?;
            return self.made_by(member, slot, depth);
        }
        let class = self.narrowed(slot, class);
        if class == catalog.string {
            return Some(match self.style {
                Style::Wild => slot.text(&values::text(&mut self.rng, &self.palette)),
                _ => slot.text(&[b'a'.into()]),
            });
        } else if program.class(class).component.is_some() {
            return self.array(slot, class, depth);
        } else if program.is_subtype(catalog.class, class) && !catalog.is_broad(class) {
            return self.class_literal(slot);
        }
        let member = self.maker(slot, class, depth)?;
        self.made_by(member, slot, depth)
    }

    fn made_by(&mut self, member: &'c Member, slot: Slot<'c>, depth: usize) -> Option<Term<'c>> {
        let parts = self.parts(slot, member, 0, depth)?;
        let mut term = Term { slot, form: Form::Use(member), parts };
        let is_container = self.program.class(member.owner).origin == Origin::Library;
        let changes = match self.style {
            _ if depth >= FRUGAL_DEPTH => 0,
            Style::Plainest => 0,
            _ if is_container => pick(&mut self.rng, &[0, 1, 1, 2, 3]),
            _ if depth > 0 => pick(&mut self.rng, &[0, 0, 0, 0, 1]),
            _ => pick(&mut self.rng, &[0, 0, 0, 1, 1, 2]),
        };
        (0..changes).for_each(|_| _ = self.add_change(&mut term, depth));
        Some(term)
    }

    /// The class to make an instance of: this one, or a subtype that is likely to matter.
    fn narrowed(&mut self, slot: Slot<'c>, class: ClassId) -> ClassId {
        let program = self.program;
        let is_mentioned = self.strays(if self.catalog.is_broad(class) { 3 } else { 6 });
        let choices = match program.class(class).component {
            _ if slot.role == Role::Target => return class,
            _ if is_mentioned => &self.mentioned,
            Some(Type::Class(element)) if self.catalog.is_broad(element) && self.strays(4) => {
                let name = pick(&mut self.rng, &["[Ljava/lang/String;", "[Ljava/lang/Integer;"]);
                let narrow = program.find_class(name).ok();
                return narrow.filter(|&it| program.is_subtype(it, class)).unwrap_or(class);
            }
            _ if self.catalog.is_broad(class) => &self.common,
            _ => return class,
        };
        // The values of one type variable are mostly to be of one class.
        let varies = is_mentioned || self.style == Style::Wild && slot.role != Role::Variable;
        let count = choices.iter().filter(|&&it| program.is_subtype(it, class)).count();
        let is_varied = count > 0 && (varies || self.style == Style::Wild && self.rng.u8(..4) == 0);
        let at = if is_varied { self.rng.usize(..count) } else { 0 };
        choices.iter().copied().filter(|&it| program.is_subtype(it, class)).nth(at).unwrap_or(class)
    }

    /// Whether a call has a place for more than numbers, strings and arrays of those.
    pub fn takes_objects(&self) -> bool {
        let is_object = |mut of| loop {
            let Type::Class(class) = of else { return false };
            let Some(element) = self.program.class(class).component else {
                return class != self.catalog.string;
            };
            of = element;
        };
        self.calls.iter().flat_map(|(call, _)| &call.parameters).any(|it| is_object(it.erased))
    }

    /// The members that make an object for the slot.
    pub fn makers_for(&self, slot: Slot, class: ClassId) -> Vec<&'c Member> {
        match self
            .calls
            .iter()
            .find(|(call, _)| slot.role == Role::Target && call.parameters[0].erased == slot.erased)
        {
            Some((_, makers)) => makers.clone(),
            None => self.catalog.makers(class).iter().collect(),
        }
    }

    fn maker(&mut self, slot: Slot<'c>, class: ClassId, depth: usize) -> Option<&'c Member> {
        let of_class = |(call, _): &(&Member, _)| call.parameters[0].erased == slot.erased;
        if slot.role == Role::Target {
            let call = self.calls.iter().position(of_class)?;
            let at = self.early_position(self.calls[call].1.len(), depth)?;
            return Some(self.calls[call].1[at]);
        }
        let makers = self.catalog.makers(class);
        if self.catalog.is_broad(class) {
            let exact = makers.iter().find(|it| it.result == Some(class));
            return exact.or(makers.get(0));
        }
        makers.get(self.early_position(makers.len(), depth)?)
    }

    pub fn parts(
        &mut self,
        slot: Slot<'c>,
        member: &'c Member,
        first: usize,
        depth: usize,
    ) -> Option<Vec<Term<'c>>> {
        let is_tamed = self.style == Style::Wild
            && self.program.class(member.owner).origin == Origin::Program
            && self.rng.bool();
        self.in_style(if is_tamed { Style::Tame } else { self.style }, |this| {
            let part = |at| this.term(slot.parameter(this.program, member, at), depth + 1);
            (first..member.parameters.len()).map(part).collect()
        })
    }

    fn array(&mut self, slot: Slot<'c>, class: ClassId, depth: usize) -> Option<Term<'c>> {
        let element = self.element(slot, class)?;
        let length = match self.style {
            _ if depth > FRUGAL_DEPTH => 0,
            Style::Wild => pick(&mut self.rng, &[0, 1, 1, 2, 2, 3, 4]),
            _ => 1,
        };
        let parts = match element.primitive() {
            Some(_) if self.strays(5) => {
                let length = pick(&mut self.rng, &[1, 2, 4, 8, 16, 32, 64, 100]);
                return Some(slot.fill(Form::Zeros(class, length)));
            }
            Some(of @ (Primitive::Byte | Primitive::Char)) if self.strays(2) => {
                let units = values::text(&mut self.rng, &self.palette).into_iter().take(12);
                units.map(|unit| element.fill(values::integer(unit.into(), of))).collect()
            }
            _ => (0..length).map(|_| self.term(element, depth + 1)).collect::<Option<_>>()?,
        };
        // Elements that can only be null make no plain array.
        let is_hollow = |parts: &Vec<Term>| parts.iter().all(|it| matches!(it.form, Form::Null));
        let parts = Some(parts).filter(|it| self.style == Style::Wild || !is_hollow(it));
        Some(Term { slot, form: Form::Array(class), parts: parts.unwrap_or_default() })
    }

    fn class_literal(&mut self, slot: Slot<'c>) -> Option<Term<'c>> {
        let program = self.program;
        let bound = match slot.arguments.first().map(|it| it.erased) {
            Some(Type::Class(bound)) if !self.strays(8) => Some(bound),
            _ => None,
        };
        let narrower = bound.iter().flat_map(|&it| self.catalog.makers(it).iter().take(4));
        let others = LITERALS.iter().filter_map(|name| program.find_class(name).ok());
        let all = (self.common.iter().chain(&self.mentioned).copied())
            .chain(narrower.filter_map(|it| it.result).chain(others).chain(bound));
        let fitting: Vec<_> =
            all.filter(|&it| bound.is_none_or(|bound| program.is_subtype(it, bound))).collect();
        Some(slot.fill(Form::Class(fitting[self.position(fitting.len())?])))
    }

    /// True once in so many times, in wild terms.
    fn strays(&mut self, times: u8) -> bool {
        self.style == Style::Wild && self.rng.u8(..times) == 0
    }

    fn position(&mut self, count: usize) -> Option<usize> {
        (count > 0).then(|| if self.style == Style::Plainest { 0 } else { self.rng.usize(..count) })
    }

    /// A position in a list whose first items are the cheapest.
    pub fn early_position(&mut self, count: usize, depth: usize) -> Option<usize> {
        let reach = match depth {
            0 => pick(&mut self.rng, &[2, 6, 16, count, count]),
            FRUGAL_DEPTH.. => 1,
            _ => pick(&mut self.rng, &[1, 3, 8, count]),
        };
        self.position(count.min(reach))
    }
}
