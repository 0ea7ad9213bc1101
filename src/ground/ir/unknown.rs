//! What an `Op::Open` says about the code that cannot be analysed there.

use std::sync::Arc;

use super::Var;

#[derive(Clone, Debug)]
pub struct Unknown {
    /// A sentence for the report.
    pub reason: Arc<str>,
    /// Without one, nothing bounds what happens. In a model, that means that it cannot follow the
    /// JDK any further.
    pub usage: Option<Usage>,
    /// All that the unknown code is given. A receiver comes first.
    pub args: Vec<Var>,
}

/// How known code uses an unknown class or member. Names are internal ones.
#[derive(Clone, Debug)]
pub struct Usage {
    pub kind: UsageKind,
    pub class: Arc<str>,
    /// The name and the descriptor are empty where only a class is used.
    pub name: Arc<str>,
    pub descriptor: Arc<str>,
    /// The field descriptor of the instruction's result, if it has one.
    pub result: Option<Arc<str>>,
    /// Whether the first argument is a receiver that has not been checked for null.
    pub checks_receiver: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum UsageKind {
    Call,
    /// A read if there is a result, else a write of the last argument.
    Field,
    /// The `new` that precedes a call of a constructor.
    New,
    /// The class is only named, as by `instanceof`. No code runs, and nothing fails.
    Mention,
    /// No code runs, but a cast to the class, or the size of an array of it, may fail.
    Check,
    /// A lambda that cannot be linked. The member is the method that it calls.
    Lambda,
    /// A bootstrap method or a method handle, which has the access rights of `class`.
    Dynamic,
}

impl Usage {
    pub fn may_give_null(&self, is_trusted: bool) -> bool {
        match self.kind {
            UsageKind::Call => {
                !is_trusted && !matches!(&*self.name, "<init>" | "realClass" | "currentThread")
            }
            UsageKind::Field | UsageKind::Dynamic => true,
            UsageKind::New | UsageKind::Mention | UsageKind::Check | UsageKind::Lambda => false,
        }
    }

    pub fn of_class(kind: UsageKind, class: &str, result: Option<&str>) -> Self {
        Self::of_member(kind, [class, "", ""], result)
    }

    pub fn of_member(kind: UsageKind, member: [&str; 3], result: Option<&str>) -> Self {
        let [class, name, descriptor] = member.map(Arc::from);
        let result = result.map(Arc::from);
        Self { kind, class, name, descriptor, result, checks_receiver: false }
    }
}

macro_rules! from_reasons {
    ($($reason:ty),*) => {$(
        impl From<$reason> for Box<Unknown> {
            fn from(reason: $reason) -> Self {
                Box::new(Unknown { reason: reason.into(), usage: None, args: Vec::new() })
            }
        }
    )*};
}

from_reasons!(Arc<str>, String, &str);
