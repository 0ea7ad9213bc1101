//! A parsed expression. It is typed, and every conversion in it is explicit.

use std::fmt;

use crate::ground::classes::descriptor;
use crate::ground::ir::{
    BinaryOp, Comparison, Const, FieldId, Intrinsic, Kind, Primitive, UnaryOp,
};

#[derive(Clone, Debug, PartialEq)]
pub enum Ty {
    Void,
    Null,
    Primitive(Primitive),
    /// An internal class name, or an array's descriptor.
    Class(String),
}

impl Ty {
    pub const BOOLEAN: Ty = Ty::Primitive(Primitive::Boolean);
    pub const INT: Ty = Ty::Primitive(Primitive::Int);

    pub fn string() -> Ty {
        Ty::Class("java/lang/String".into())
    }

    pub fn from_keyword(word: &str) -> Option<Primitive> {
        let mut letters = ["Z", "B", "C", "S", "I", "J", "F", "D"].into_iter();
        descriptor::primitive(
            letters.find(|it| descriptor::source_name(it).eq_ignore_ascii_case(word))?,
        )
    }

    /// Splits one type off the front of a descriptor (JVMS 4.3.2).
    pub fn split(descriptor: &str) -> Option<(Ty, &str)> {
        let element = descriptor.trim_start_matches('[');
        let is_array = element.len() < descriptor.len();
        let (ty, rest) = match element.chars().next()? {
            'V' if !is_array => (Ty::Void, &element[1..]),
            'L' => {
                let (name, rest) = element[1..].split_once(';')?;
                (is_class_name(name).then(|| Ty::Class(name.into()))?, rest)
            }
            _ => (Ty::Primitive(descriptor::primitive(element.get(..1)?)?), &element[1..]),
        };
        let whole = &descriptor[..descriptor.len() - rest.len()];
        Some((if is_array { Ty::Class(whole.into()) } else { ty }, rest))
    }

    pub fn kind(&self) -> Option<Kind> {
        match self {
            Ty::Void => None,
            Ty::Primitive(primitive) => Some(primitive.kind()),
            Ty::Null | Ty::Class(_) => Some(Kind::Ref),
        }
    }

    pub fn element(&self) -> Option<Ty> {
        let Ty::Class(name) = self else { return None };
        Ty::split(name.strip_prefix('[')?).filter(|(_, rest)| rest.is_empty()).map(|(ty, _)| ty)
    }

    /// The type after unary numeric promotion (JLS 5.6).
    pub fn promoted(&self) -> Option<Primitive> {
        match *self {
            Ty::Primitive(Primitive::Boolean) => None,
            Ty::Primitive(primitive) if primitive.kind() == Kind::Int => Some(Primitive::Int),
            Ty::Primitive(primitive) => Some(primitive),
            _ => None,
        }
    }
}

impl fmt::Display for Ty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self, self.element()) {
            (_, Some(element)) => write!(f, "{element}[]"),
            (Ty::Void, _) => f.write_str("void"),
            (Ty::Null, _) => f.write_str("null"),
            (Ty::Class(name), _) => f.write_str(&name.replace('/', ".")),
            (Ty::Primitive(primitive), _) => {
                f.write_str(&format!("{primitive:?}").to_ascii_lowercase())
            }
        }
    }
}

pub fn is_class_name(name: &str) -> bool {
    name.split('/').all(|part| !part.is_empty() && !part.contains(['.', ';', '[', '(', ')', ' ']))
}

/// A method by its full descriptor.
#[derive(Clone, Debug)]
pub struct Signature {
    pub class: String,
    pub name: String,
    pub descriptor: String,
    /// Without the receiver.
    pub parameters: Vec<Ty>,
    pub returns: Ty,
}

impl Signature {
    /// Reads `class.name(parameters)result`.
    pub fn parse(text: &str) -> Option<Signature> {
        let (head, descriptor) = text.split_at(text.find('(')?);
        let (class, name) = head.rsplit_once('.')?;
        let (mut rest, result) = descriptor[1..].split_once(')')?;
        let mut parameters = Vec::new();
        while !rest.is_empty() {
            let (ty, tail) = Ty::split(rest).filter(|(ty, _)| *ty != Ty::Void)?;
            parameters.push(ty);
            rest = tail;
        }
        let (mut returns, _) = Ty::split(result).filter(|(_, rest)| rest.is_empty())?;
        if (class, name) == ("java/lang/String", "<init>") {
            // Strings are values, so their constructors return one.
            returns = Ty::string();
        }
        (is_class_name(class) && !name.is_empty()).then(|| Signature {
            class: class.into(),
            name: name.into(),
            descriptor: descriptor.into(),
            parameters,
            returns,
        })
    }
}

#[derive(Clone, Debug)]
pub struct Expr {
    pub ty: Ty,
    pub node: Node,
    pub operands: Vec<Expr>,
}

#[derive(Clone, Debug)]
pub enum Node {
    Const(Const),
    /// The receiver and the parameters come first.
    Local(usize),
    /// A field of the program that an atom names.
    Static(FieldId),
    Unary(UnaryOp),
    Binary(BinaryOp),
    /// The expression's type may be wider, once it is promoted to `int`.
    Convert(Primitive),
    /// A checked cast to the expression's own class.
    Cast,
    Compare(Comparison),
    Not,
    And,
    Or,
    Choose,
    /// Any value between two bounds, both included.
    Range,
    /// Keeps the first operand if the comparison with the second holds, else the second.
    Extreme(Comparison),
    JdkWithin(u32, u32),
    Length {
        checked: bool,
    },
    Load {
        checked: bool,
    },
    Store {
        checked: bool,
    },
    InstanceOf(String),
    ClassObject(String),
    New,
    NewArray,
    Cells,
    Initialize(String),
    /// Reads the field, or writes it if the expression is void.
    Field {
        class: String,
        name: String,
        descriptor: String,
        /// Whether the JVM's rules for an access apply.
        checked: bool,
    },
    Intrinsic(Intrinsic),
    Call(Signature),
}

impl Expr {
    pub fn new(ty: Ty, node: Node, operands: impl Into<Vec<Expr>>) -> Expr {
        Expr { ty, node, operands: operands.into() }
    }

    pub fn constant(ty: Ty, constant: Const) -> Expr {
        Expr::new(ty, Node::Const(constant), [])
    }

    pub fn primitive(primitive: Primitive, constant: Const) -> Expr {
        Expr::constant(Ty::Primitive(primitive), constant)
    }

    pub fn test(node: Node, operands: impl Into<Vec<Expr>>) -> Expr {
        Expr::new(Ty::BOOLEAN, node, operands)
    }

    pub fn converted(self, to: Primitive) -> Expr {
        let ty = Ty::Primitive(to);
        if self.ty == ty || (to == Primitive::Int && self.ty.kind() == Some(Kind::Int)) {
            Expr { ty, ..self }
        } else if to != Primitive::Int && to.kind() == Kind::Int {
            Expr::new(ty, Node::Convert(to), [self.converted(Primitive::Int)])
        } else {
            Expr::new(ty, Node::Convert(to), [self])
        }
    }
}
