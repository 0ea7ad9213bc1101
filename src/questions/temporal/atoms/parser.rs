//! Parses an atom by precedence climbing, and types each operator as it is read.

use std::collections::BTreeSet;

use super::typing::{self, Operator, Typed};
use super::{BOOLEAN, Expression, Node, Sort, literals, names};
use crate::ground::formulas::source::{Parsed, Scanner, mistake};
use crate::ground::ir::{BinaryOp, Comparison, Const, FieldId, Primitive};
use crate::program::Program;

const RELATIONAL: u8 = 7;

/// Each with its precedence, and before those that it begins with.
const OPERATORS: [(&str, u8, Operator); 19] = [
    ("||", 1, Operator::Or),
    ("&&", 2, Operator::And),
    ("|", 3, Operator::Arithmetic(BinaryOp::Or)),
    ("^", 4, Operator::Arithmetic(BinaryOp::Xor)),
    ("&", 5, Operator::Arithmetic(BinaryOp::And)),
    ("==", 6, Operator::Comparison(Comparison::Eq)),
    ("!=", 6, Operator::Comparison(Comparison::Ne)),
    ("<<", 8, Operator::Arithmetic(BinaryOp::Shl)),
    (">>>", 8, Operator::Arithmetic(BinaryOp::Ushr)),
    (">>", 8, Operator::Arithmetic(BinaryOp::Shr)),
    ("<=", RELATIONAL, Operator::Comparison(Comparison::Le)),
    (">=", RELATIONAL, Operator::Comparison(Comparison::Ge)),
    ("<", RELATIONAL, Operator::Comparison(Comparison::Lt)),
    (">", RELATIONAL, Operator::Comparison(Comparison::Gt)),
    ("+", 9, Operator::Arithmetic(BinaryOp::Add)),
    ("-", 9, Operator::Arithmetic(BinaryOp::Sub)),
    ("*", 10, Operator::Arithmetic(BinaryOp::Mul)),
    ("/", 10, Operator::Arithmetic(BinaryOp::Div)),
    ("%", 10, Operator::Arithmetic(BinaryOp::Rem)),
];

const PRIMITIVES: [(&str, Primitive); 8] = [
    ("boolean", Primitive::Boolean),
    ("byte", Primitive::Byte),
    ("char", Primitive::Char),
    ("short", Primitive::Short),
    ("int", Primitive::Int),
    ("long", Primitive::Long),
    ("float", Primitive::Float),
    ("double", Primitive::Double),
];

/// Adds the fields that the atom names to `fields`.
pub fn parse(p: &Program, scanner: Scanner, fields: &mut BTreeSet<FieldId>) -> Parsed<Expression> {
    let mut parser = Parser { p, scanner, fields };
    let start = parser.scanner.position();
    let atom = parser.conditional()?;
    if !parser.scanner.rest().is_empty() {
        return parser.scanner.expected("an operator or the closing quote");
    } else if atom.sort != BOOLEAN {
        let name = typing::type_name(p, &atom);
        return mistake(start, format!("an atom must be boolean, but this one is {name}"));
    }
    Ok(atom)
}

struct Parser<'a, 't> {
    p: &'a Program,
    scanner: Scanner<'t>,
    fields: &'a mut BTreeSet<FieldId>,
}

fn located(at: usize, typed: Typed) -> Parsed<Expression> {
    typed.or_else(|cause| mistake(at, cause))
}

impl<'t> Parser<'_, 't> {
    fn conditional(&mut self) -> Parsed<Expression> {
        let test = self.binary(0)?;
        let at = self.scanner.position();
        if !self.scanner.eat("?") {
            return Ok(test);
        }
        let depth = self.scanner.descend()?;
        let yes = self.conditional()?;
        self.scanner.expect(":", "`:`")?;
        let no = self.conditional()?;
        self.scanner.ascend(depth);
        located(at, typing::conditional(self.p, test, yes, no))
    }

    /// Takes the operators that bind tighter than `floor`.
    fn binary(&mut self, floor: u8) -> Parsed<Expression> {
        let depth = self.scanner.descend()?;
        let mut left = self.unary()?;
        loop {
            self.refuse_effect()?;
            let (at, rest) = (self.scanner.position(), self.scanner.rest());
            let next = OPERATORS.iter().find(|(token, ..)| rest.starts_with(token));
            let typed = if let Some(&(token, level, operator)) = next.filter(|it| it.1 > floor) {
                self.scanner.advance(token.len());
                typing::binary(self.p, (token, operator), left, self.binary(level)?)
            } else if floor < RELATIONAL && self.keyword("instanceof") {
                let parts = self.name()?;
                let class = names::class(self.p, &parts);
                let class = class.ok_or_else(|| format!("there is no class `{}`", parts.join(".")));
                class.and_then(|class| typing::instance_of(self.p, left, class))
            } else {
                self.scanner.ascend(depth);
                return Ok(left);
            };
            left = located(at, typed)?;
            self.scanner.descend()?;
        }
    }

    fn refuse_effect(&mut self) -> Parsed<()> {
        let rest = self.scanner.rest();
        let compound = ["<<", ">>>", ">>", "+", "-", "*", "/", "%", "&", "|", "^"];
        let after = compound.iter().find_map(|it| rest.strip_prefix(it)).unwrap_or(rest);
        let assigns = after.starts_with('=') && !after.starts_with("==");
        if assigns || rest.starts_with("++") || rest.starts_with("--") {
            return mistake(self.scanner.position(), "an atom must not have a side effect");
        }
        Ok(())
    }

    fn unary(&mut self) -> Parsed<Expression> {
        self.refuse_effect()?;
        let (depth, at) = (self.scanner.descend()?, self.scanner.position());
        let typed = match ["!", "~", "+", "-"].into_iter().find(|it| self.scanner.eat(it)) {
            Some("-") if literals::number_length(self.scanner.rest()) > 0 => self.number(true),
            Some(operator) => typing::unary(self.p, operator, self.unary()?),
            None if self.scanner.eat("(") => {
                match PRIMITIVES.iter().find(|(name, _)| self.keyword(name)) {
                    Some(&(_, to)) => {
                        self.scanner.expect(")", "`)`")?;
                        typing::cast(self.p, to, self.unary()?)
                    }
                    None => {
                        let inner = self.conditional()?;
                        self.scanner.expect(")", "an operator or `)`")?;
                        Ok(inner)
                    }
                }
            }
            None => Ok(self.primary()?),
        };
        self.scanner.ascend(depth);
        located(at, typed)
    }

    fn primary(&mut self) -> Parsed<Expression> {
        let at = self.scanner.position();
        if literals::number_length(self.scanner.rest()) > 0 {
            return located(at, self.number(false));
        } else if self.scanner.eat("'") {
            let Some((value, length)) = literals::character(self.scanner.verbatim()) else {
                return mistake(at, "this is no character");
            };
            self.scanner.advance(length);
            return Ok(value);
        }
        let parts = self.name()?;
        if self.scanner.rest().starts_with('(') || parts == ["new"] {
            return mistake(at, "an atom must not call a method or create an object");
        }
        let value = match parts[..] {
            ["true"] => Expression::truth(true),
            ["false"] => Expression::truth(false),
            ["null"] => Expression::new(Node::Constant(Const::Null), Sort::Reference(None)),
            _ => located(at, names::value(self.p, &parts))?,
        };
        if self.scanner.rest().starts_with('[') {
            return mistake(self.scanner.position(), "an array access could throw");
        } else if let Node::Field(field) = *value.node {
            self.fields.insert(field);
        }
        Ok(value)
    }

    fn number(&mut self, is_negative: bool) -> Typed {
        let rest = self.scanner.rest();
        let token = &rest[..literals::number_length(rest)];
        self.scanner.advance(token.len());
        literals::number(token, is_negative)
            .ok_or_else(|| format!("the number `{token}` is malformed or out of range"))
    }

    fn name(&mut self) -> Parsed<Vec<&'t str>> {
        let mut parts = Vec::new();
        while parts.is_empty() || self.scanner.eat(".") {
            let word = self.next_word();
            if word.is_empty() {
                return self.scanner.expected("a name, a literal or `(`");
            }
            self.scanner.advance(word.len());
            parts.push(word);
            if parts.len() > MAX_NAME_PARTS {
                return mistake(self.scanner.position(), "this name has too many parts");
            }
        }
        Ok(parts)
    }

    fn keyword(&mut self, keyword: &str) -> bool {
        self.next_word() == keyword && self.scanner.eat(keyword)
    }

    fn next_word(&mut self) -> &'t str {
        let is_outside = |c: char| !c.is_alphanumeric() && c != '_' && c != '$';
        self.scanner.rest().split(is_outside).next().unwrap_or_default()
    }
}

const MAX_NAME_PARTS: usize = 64;
