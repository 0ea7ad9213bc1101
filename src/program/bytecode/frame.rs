//! The verifier's types and frames (JVMS 4.10.1.2, 4.10.1.4).

use std::borrow::Cow;
use std::cell::OnceCell;
use std::sync::Arc;

use super::{Fault, Position, require};
use crate::ground::classes::descriptor;
use crate::ground::ir::Kind;
use crate::program::Program;

pub const OBJECT: &str = "java/lang/Object";

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Type<'p> {
    Top,
    /// Any kind but `Ref`.
    Number(Kind),
    /// The second stack word of a `long` or a `double`.
    Upper,
    Null,
    /// An internal name or an array descriptor.
    Object(Cow<'p, str>),
    /// A join that involves a missing class. It passes as any object.
    UnknownObject,
    UninitializedThis,
    /// Made by the `new` at this position.
    Uninitialized(Position),
    ReturnAddress(Position),
}

impl<'p> Type<'p> {
    pub fn class(name: &'p str) -> Self {
        Self::Object(Cow::Borrowed(name))
    }

    pub fn of_descriptor(field: &'p str) -> Self {
        descriptor::class_name(field).map_or(Self::Number(descriptor::kind(field)), Self::class)
    }

    pub fn array_of(component: &str) -> Self {
        Self::Object(format!("[{}", descriptor::of_class(component)).into())
    }

    /// The component of an array of references.
    pub fn reference_component(&self) -> Option<Self> {
        fn component(array: &str) -> Option<&str> {
            descriptor::class_name(array.strip_prefix('[')?)
        }
        match self {
            Self::Null | Self::UnknownObject => Some(self.clone()),
            Self::Object(Cow::Borrowed(name)) => component(name).map(Self::class),
            Self::Object(name) => Some(Self::Object(component(name)?.to_owned().into())),
            _ => None,
        }
    }

    pub fn is_wide(&self) -> bool {
        matches!(self, Self::Number(Kind::Long | Kind::Double))
    }

    pub fn has_kind(&self, kind: Kind) -> bool {
        match self {
            Self::Number(own) => *own == kind,
            Self::Top | Self::Upper | Self::ReturnAddress(_) => false,
            _ => kind == Kind::Ref,
        }
    }
}

/// Both lists hold one entry per word.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Frame<'p> {
    /// Those past the end are `Top`.
    pub locals: Vec<Type<'p>>,
    pub stack: Vec<Type<'p>>,
    pub this_is_uninitialized: bool,
}

impl<'p> Frame<'p> {
    pub fn local(&self, index: usize) -> &Type<'p> {
        self.locals.get(index).unwrap_or(&Type::Top)
    }

    pub fn set_local(&mut self, index: usize, value: Type<'p>) {
        let end = index + 1 + usize::from(value.is_wide());
        if self.locals.len() < end {
            self.locals.resize(end, Type::Top);
        }
        let overlaps_previous = index > 0 && self.locals[index - 1].is_wide();
        self.locals[index - usize::from(overlaps_previous)..end].fill(Type::Top);
        self.locals[index] = value;
    }

    pub fn push(&mut self, value: Type<'p>) {
        let upper = value.is_wide().then_some(Type::Upper);
        self.stack.extend([value].into_iter().chain(upper));
    }

    pub fn pop(&mut self) -> Result<Type<'p>, Fault> {
        self.stack.pop_if(|top| *top == Type::Upper);
        self.stack.pop().ok_or_else(|| Fault::invalid("the stack is empty"))
    }

    /// Where the top `words` begin. They must be whole values.
    pub fn cut(&self, words: usize) -> Result<usize, Fault> {
        let start = self.stack.len().checked_sub(words);
        let start = start.ok_or_else(|| Fault::invalid("the stack is too shallow"))?;
        let taken = &self.stack[start..];
        require(taken[0] != Type::Upper && !taken.contains(&Type::Top), "a value is torn apart")?;
        Ok(start)
    }

    pub fn replace(&mut self, old: &Type<'p>, new: &Type<'p>) {
        for value in self.locals.iter_mut().chain(&mut self.stack).filter(|value| *value == old) {
            *value = new.clone();
        }
    }

    /// The frame in which a handler of this class starts.
    pub fn catching(&self, class: &'p str) -> Self {
        Self { locals: self.locals.clone(), stack: vec![Type::class(class)], ..*self }
    }

    pub fn size(&self) -> usize {
        1 + self.locals.len() + self.stack.len()
    }
}

/// Relates types through the program's classes.
pub struct Hierarchy<'p> {
    pub p: &'p Program,
    /// Models may pass any object as any other.
    pub trusted: bool,
    /// Why the first class that was needed could not be loaded.
    pub missing: OnceCell<Arc<str>>,
}

impl<'p> Hierarchy<'p> {
    pub fn is_assignable(&self, from: &Type, to: &Type) -> bool {
        match (from, to) {
            _ if from == to => true,
            (_, Type::Top) | (Type::Null | Type::UnknownObject, Type::Object(_)) => true,
            (Type::Object(from), Type::Object(to)) => {
                self.trusted || self.loaded(self.p.is_assignable(from, to)).unwrap_or(true)
            }
            _ => false,
        }
    }

    pub fn frame_is_assignable(&self, from: &Frame, to: &Frame) -> bool {
        from.stack.len() == to.stack.len()
            && (to.this_is_uninitialized || !from.this_is_uninitialized)
            && from.stack.iter().zip(&to.stack).all(|(from, to)| self.is_assignable(from, to))
            && to.locals.iter().enumerate().all(|(i, to)| self.is_assignable(from.local(i), to))
    }

    /// JVMS 4.10.2.2
    pub fn join_frames(&self, a: &Frame<'p>, b: &Frame<'p>) -> Result<Frame<'p>, Fault> {
        let join = |a: &[Type<'p>], b: &[Type<'p>]| -> Vec<_> {
            a.iter().zip(b).map(|(a, b)| self.join(a, b)).collect()
        };
        let stack = join(&a.stack, &b.stack);
        let agree = a.stack.len() == b.stack.len() && !stack.contains(&Type::Top);
        require(agree, "paths meet with different stacks")?;
        let this_is_uninitialized = a.this_is_uninitialized || b.this_is_uninitialized;
        Ok(Frame { locals: join(&a.locals, &b.locals), stack, this_is_uninitialized })
    }

    fn join(&self, a: &Type<'p>, b: &Type<'p>) -> Type<'p> {
        match (a, b) {
            _ if a == b => a.clone(),
            (Type::Null, object @ (Type::Object(_) | Type::UnknownObject))
            | (object @ (Type::Object(_) | Type::UnknownObject), Type::Null) => object.clone(),
            (Type::Object(_), Type::UnknownObject) | (Type::UnknownObject, Type::Object(_)) => {
                Type::UnknownObject
            }
            (Type::Object(left), Type::Object(right)) => {
                match (a.reference_component(), b.reference_component()) {
                    (Some(a), Some(b)) => match self.join(&a, &b) {
                        Type::Object(component) => Type::array_of(&component),
                        unknown => unknown,
                    },
                    _ => {
                        self.common_superclass(left, right).map_or(Type::UnknownObject, Type::class)
                    }
                }
            }
            _ => Type::Top,
        }
    }

    fn common_superclass(&self, a: &str, b: &str) -> Option<&'p str> {
        if [a, b].iter().any(|name| *name == OBJECT || name.starts_with('[')) {
            return Some(OBJECT);
        }
        let p = self.p;
        let (a, b) = (self.loaded(p.find_class(a))?, self.loaded(p.find_class(b))?);
        let mut superclasses = std::iter::successors(Some(a), |&class| p.class(class).superclass);
        superclasses.find(|&class| p.is_subtype(b, class)).map(|class| &*p.class(class).name)
    }

    fn loaded<T>(&self, result: Result<T, Arc<str>>) -> Option<T> {
        result.map_err(|reason| self.missing.set(reason)).ok()
    }
}
