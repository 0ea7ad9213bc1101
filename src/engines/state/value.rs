//! What a register or a cell holds.

use super::Obj;
use crate::ground::ir::Kind;

/// Symbols are numbered in the order of their creation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Symbol(pub(super) u32);

impl Symbol {
    /// The integer 0, so that a constant is a term like any other.
    pub const ZERO: Self = Self(0);
}

/// The mathematical integer `symbol + offset`: it never wraps.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[repr(Rust, packed(4))]
pub struct Term {
    pub symbol: Symbol,
    pub offset: i64,
}

impl Term {
    pub const ZERO: Self = Self::constant(0);

    pub const fn constant(offset: i64) -> Self {
        Self { symbol: Symbol::ZERO, offset }
    }

    pub fn of(symbol: Symbol) -> Self {
        Self { symbol, offset: 0 }
    }

    pub fn is_constant(self) -> bool {
        self.symbol == Symbol::ZERO
    }

    pub fn checked_plus(self, amount: i64) -> Option<Self> {
        let offset = self.offset.checked_add(amount)?;
        // Small offsets keep every symbol close to the range of its values.
        (self.is_constant() || offset.unsigned_abs() < 1 << 40).then_some(Self { offset, ..self })
    }

    /// For indices and lengths, which are far from the limits of `i64`.
    pub fn plus(self, amount: i64) -> Self {
        Self { offset: self.offset + amount, ..self }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Value {
    /// Never read again.
    Dead,
    /// An `int` or a `long`.
    Int(Term),
    /// The bits of a constant `double`, or of a `float` widened to one.
    Float(u64),
    UnknownFloat(Symbol),
    Null,
    /// A singleton, a constant string or a `Class`.
    Object(Obj),
    Ref(Symbol),
}

impl Value {
    pub fn int(constant: i64) -> Self {
        Value::Int(Term::constant(constant))
    }

    /// The default value of a field or an element (JVMS 2.3, 2.4).
    pub fn default_of(kind: Kind) -> Self {
        match kind {
            Kind::Int | Kind::Long => Value::int(0),
            Kind::Float | Kind::Double => Value::Float(0),
            Kind::Ref => Value::Null,
        }
    }

    pub fn term(self) -> Term {
        match self {
            Value::Int(term) => term,
            _ => panic!("{self:?} is used as an integer"),
        }
    }

    /// Whether both are integers, both floats or both references.
    pub fn is_like(self, other: Self) -> bool {
        let sort = |value| {
            (
                matches!(value, Value::Int(_)),
                matches!(value, Value::Float(_) | Value::UnknownFloat(_)),
            )
        };
        sort(self) == sort(other)
    }

    pub fn symbol(self) -> Option<Symbol> {
        match self {
            Value::Int(term) if !term.is_constant() => Some(term.symbol),
            Value::UnknownFloat(symbol) | Value::Ref(symbol) => Some(symbol),
            _ => None,
        }
    }
}
