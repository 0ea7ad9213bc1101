//! A call and its arguments as a tree, and the order in which the statements for it run.

use std::sync::Arc;

use super::catalog::Catalog;
use super::members::{Member, Way};
use super::signatures::{Generic, Variable};
use super::subclasses::Quirk;
use crate::engines::executor::search::coverage::Inputs;
use crate::ground::ir::{ClassId, Primitive, Text};
use crate::linking::{Origin, Type};
use crate::program::Program;

#[derive(Clone)]
pub struct Term<'c> {
    pub slot: Slot<'c>,
    pub form: Form<'c>,
    pub parts: Vec<Term<'c>>,
}

impl Inputs for Term<'_> {}

#[derive(Clone)]
pub enum Form<'c> {
    Null,
    /// Of the slot's type, as is a `Floating`.
    Integer(i64),
    Floating(f64),
    String(Text),
    Class(ClassId),
    /// Of this class, with the parts as its elements.
    Array(ClassId),
    /// An array of a primitive type with this many zeros.
    Zeros(ClassId, usize),
    /// The parts are the member's parameters.
    Use(&'c Member),
    /// The first part, after each `Change` that follows it.
    Changed,
    /// As `Use`, without the receiver.
    Change(&'c Member),
    /// A `Change` whose `RuntimeException` the client catches. It may leave its object half changed.
    Attempt(&'c Member),
}

/// What a place in a call takes.
#[derive(Clone, Copy, PartialEq)]
pub struct Slot<'c> {
    /// What compiles, with raw types.
    pub erased: Type,
    /// What the generic signature allows.
    pub meant: Type,
    pub arguments: &'c [Generic],
    pub role: Role,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Argument,
    /// An argument whose type is a type variable.
    Variable,
    /// Of an earlier call, or what a subclass throws.
    Receiver,
    /// The receiver of the last call.
    Target,
    /// A call whose result is not used.
    Statement,
}

impl<'c> Slot<'c> {
    pub fn plain(erased: Type) -> Self {
        Self { erased, meant: erased, arguments: &[], role: Role::Argument }
    }

    pub fn of(generic: &'c Generic) -> Self {
        let role = if generic.variable.is_some() { Role::Variable } else { Role::Argument };
        Self { arguments: &generic.arguments, role, ..Self::plain(generic.erased) }
    }

    /// A parameter of a member that makes or changes the value in this slot.
    pub fn parameter(self, program: &Program, member: &'c Member, at: usize) -> Self {
        let generic = &member.parameters[at];
        let is_recipe = program.class(member.owner).origin == Origin::Library;
        let is_bound = is_recipe || self.erased == Type::Class(member.owner);
        let bound = match generic.variable.filter(|_| is_bound) {
            Some(Variable::OfClass(position)) => self.arguments.get(position),
            Some(Variable::LastOfClass) => self.arguments.last(),
            _ => None,
        };
        let own = match bound {
            Some(bound) => Self { erased: generic.erased, ..Self::of(bound) },
            None if is_recipe && generic.variable.is_some() => Self::plain(generic.erased),
            None if is_recipe
                && member.result.is_some()
                && !matches!(member.way, Way::Construct(_)) =>
            {
                Self { arguments: self.arguments, ..Self::of(generic) }
            }
            None => Self::of(generic),
        };
        let is_thrown =
            matches!(member.quirk(), Some(Quirk::Throws(_))) && at + 1 == member.parameters.len();
        let is_dereferenced = at == 0 && member.has_receiver() || is_thrown;
        if is_dereferenced { Self { role: Role::Receiver, ..own } } else { own }
    }

    pub fn primitive(self) -> Option<Primitive> {
        let Type::Primitive(primitive) = self.erased else { return None };
        Some(primitive)
    }

    pub fn may_be_null(self) -> bool {
        self.primitive().is_none() && matches!(self.role, Role::Argument | Role::Variable)
    }

    pub fn fill(self, form: Form<'c>) -> Term<'c> {
        Term { slot: self, form, parts: Vec::new() }
    }

    pub fn text(self, units: &[u16]) -> Term<'c> {
        self.fill(Form::String(Arc::from(units)))
    }
}

impl<'c> Term<'c> {
    /// The erased type of its expression, if that is a reference type.
    pub fn class(&self, catalog: &Catalog) -> Option<ClassId> {
        match self.form {
            Form::String(_) => Some(catalog.string),
            Form::Class(_) => Some(catalog.class),
            Form::Array(class) | Form::Zeros(class, _) => Some(class),
            Form::Use(member) => member.result,
            Form::Changed => self.parts[0].class(catalog),
            Form::Null | Form::Integer(_) | Form::Floating(_) => None,
            Form::Change(_) | Form::Attempt(_) => None,
        }
    }

    /// Whether each changed object has the methods that are called on it. Replacing one may undo that.
    pub fn is_well_typed(&self, program: &Program, catalog: &Catalog) -> bool {
        let applies = |change: &Self| match (&change.form, self.class(catalog)) {
            (Form::Change(member) | Form::Attempt(member), Some(class)) => {
                program.is_subtype(class, member.owner)
            }
            _ => false,
        };
        (!matches!(self.form, Form::Changed) || self.parts[1..].iter().all(applies))
            && self.parts.iter().all(|part| part.is_well_typed(program, catalog))
    }

    /// Makes one list of the changes to each object.
    pub fn flatten(&mut self) {
        self.parts.iter_mut().for_each(Self::flatten);
        if matches!(self.form, Form::Changed) && matches!(self.parts[0].form, Form::Changed) {
            let earlier = std::mem::take(&mut self.parts[0].parts);
            self.parts.splice(..1, earlier);
        }
    }

    pub fn is_literal(&self) -> bool {
        matches!(self.form, Form::Null | Form::Integer(_) | Form::Floating(_) | Form::String(_))
    }

    /// Itself and all below it, each before its parts.
    pub fn nodes(&self) -> Vec<&Self> {
        let mut nodes = Vec::with_capacity(16);
        self.add_nodes(&mut nodes);
        nodes
    }

    fn add_nodes<'t>(&'t self, nodes: &mut Vec<&'t Self>) {
        nodes.push(self);
        self.parts.iter().for_each(|part| part.add_nodes(nodes));
    }

    pub fn size(&self) -> usize {
        1 + self.parts.iter().map(Self::size).sum::<usize>()
    }

    /// The node at this position among `nodes`.
    pub fn node_mut(&mut self, mut at: usize) -> &mut Self {
        if at == 0 {
            return self;
        }
        at -= 1;
        let mut index = 0;
        while at >= self.parts[index].size() {
            at -= self.parts[index].size();
            index += 1;
        }
        self.parts[index].node_mut(at)
    }

    pub fn with(&self, at: usize, node: Self) -> Self {
        let mut copy = self.clone();
        *copy.node_mut(at) = node;
        copy
    }

    /// Goes through the statements. Objects that are changed, and the results of a subclass's
    /// methods, come first and get variables. All else is one expression.
    pub fn walk<M: Meaning<'c>>(&self, meaning: &mut M) -> Result<M::Value, M::Error> {
        self.statement(None, meaning)
    }

    fn statement<M: Meaning<'c>>(
        &self,
        receiver: Option<M::Value>,
        meaning: &mut M,
    ) -> Result<M::Value, M::Error> {
        let mut variables = Vec::new();
        self.declare(meaning, &mut variables)?;
        variables.reverse();
        self.expression(receiver, meaning, &mut variables)
    }

    fn is_result(&self, at: usize) -> bool {
        matches!(self.form, Form::Use(member) if at >= member.arity() && !self.parts[at].is_literal())
    }

    fn declare<M: Meaning<'c>>(
        &self,
        meaning: &mut M,
        variables: &mut Vec<M::Value>,
    ) -> Result<(), M::Error> {
        if let Form::Changed = self.form {
            let object = self.parts[0].walk(meaning)?;
            let variable = meaning.bind(object, None)?;
            for change in &self.parts[1..] {
                let call = change.statement(Some(variable.clone()), meaning)?;
                meaning.discard(call);
            }
            variables.push(variable);
            return Ok(());
        }
        for (at, part) in self.parts.iter().enumerate() {
            if self.is_result(at) {
                let result = part.walk(meaning)?;
                variables.push(meaning.bind(result, Some(part.slot.erased))?);
            } else {
                part.declare(meaning, variables)?;
            }
        }
        Ok(())
    }

    fn expression<M: Meaning<'c>>(
        &self,
        receiver: Option<M::Value>,
        meaning: &mut M,
        variables: &mut Vec<M::Value>,
    ) -> Result<M::Value, M::Error> {
        let next = |variables: &mut Vec<_>| variables.pop().expect("it was declared");
        if let Form::Changed = self.form {
            return Ok(next(variables));
        }
        let mut operands = Vec::from_iter(receiver.or(meaning.allocate(self)?));
        for (at, part) in self.parts.iter().enumerate() {
            operands.push(match self.is_result(at) {
                true => next(variables),
                false => part.expression(None, meaning, variables)?,
            });
        }
        meaning.combine(self, operands)
    }
}

/// What running a term and writing it as Java each do at the steps of `Term::walk`.
pub trait Meaning<'c> {
    type Value: Clone;
    type Error;

    /// What happens before the parts are evaluated. A value becomes the first operand.
    fn allocate(&mut self, term: &Term<'c>) -> Result<Option<Self::Value>, Self::Error>;

    fn combine(
        &mut self,
        term: &Term<'c>,
        operands: Vec<Self::Value>,
    ) -> Result<Self::Value, Self::Error>;

    /// Puts the value into a new variable, of its own type unless one is given.
    fn bind(&mut self, value: Self::Value, of: Option<Type>) -> Result<Self::Value, Self::Error>;

    fn discard(&mut self, call: Self::Value);
}
