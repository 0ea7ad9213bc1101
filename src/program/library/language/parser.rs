//! Parses a contract's head and its clauses.

use super::cursor::{Cursor, Parsed};
use super::tree::{Action, Clause, Contract, Expr, Node, Signature, Ty};
use crate::ground::ir::{Intrinsic, Kind, Primitive};

/// Who wrote a contract. Only our own may use operations that skip the JVM's checks.
#[derive(Clone, Copy, PartialEq)]
pub enum Trust {
    BuiltIn,
    User,
}

pub struct Parser<'a> {
    pub cursor: Cursor<'a>,
    pub trust: Trust,
    pub signature: Signature,
    pub locals: Vec<(&'a str, Ty)>,
    /// The operators read in this clause. Their limit bounds the depth of its tree.
    pub operators: usize,
}

/// Parses `METHOD (NAMES): CLAUSE; CLAUSE...`.
pub fn parse(line: &str, trust: Trust) -> Parsed<Contract> {
    let mut cursor = Cursor::new(line);
    let start = cursor.position();
    let signature =
        Signature::parse(cursor.take_while(|c| !c.is_whitespace())).ok_or_else(|| {
            let cause = "expected a method with its descriptor and then a space, as in \
                     `java/lang/Math.abs(I)I (x): ...`";
            cursor.error_at(start, cause)
        })?;
    let mut parser = Parser { cursor, trust, signature, locals: Vec::new(), operators: 0 };
    let has_receiver = parser.parameters()?;
    parser.cursor.expect(":")?;
    let clauses = parser.clauses()?;
    Ok(Contract { signature: parser.signature, has_receiver, clauses })
}

impl Parser<'_> {
    /// Binds the parameters' names, and tells whether the first is `this`.
    fn parameters(&mut self) -> Parsed<bool> {
        let start = self.cursor.position();
        self.cursor.expect("(")?;
        let names = if self.cursor.sees(")") {
            Vec::new()
        } else {
            self.list(|parser| parser.cursor.word("a parameter's name"))?
        };
        self.cursor.expect(")")?;
        let has_receiver = names.first() == Some(&"this");
        let receiver = has_receiver.then(|| Ty::Class(self.signature.class.clone()));
        let (declared, named) =
            (self.signature.parameters.len(), names.len() - usize::from(has_receiver));
        if declared != named {
            let cause =
                format!("the descriptor has {declared} parameter(s), but {named} are named");
            return Err(self.cursor.error_at(start, cause));
        }
        let types = receiver.into_iter().chain(self.signature.parameters.iter().cloned());
        self.locals = names.into_iter().zip(types).collect();
        Ok(has_receiver)
    }

    pub fn list<T>(&mut self, mut item: impl FnMut(&mut Self) -> Parsed<T>) -> Parsed<Vec<T>> {
        let mut items = vec![item(self)?];
        while self.cursor.eat(",") {
            items.push(item(self)?);
        }
        Ok(items)
    }

    fn clauses(&mut self) -> Parsed<Vec<Clause>> {
        let mut clauses = Vec::new();
        loop {
            self.operators = 0;
            let clause = self.clause()?;
            let is_last = clause.condition.is_none()
                && matches!(
                    clause.action,
                    Action::Return(_) | Action::Throw(_) | Action::Open(_) | Action::Halt
                );
            clauses.push(clause);
            self.cursor
                .eat(";")
                .then_some(())
                .or(self.cursor.at_end().then_some(()))
                .ok_or_else(|| self.cursor.expected("`;` or the end of the line"))?;
            match (self.cursor.at_end(), is_last) {
                (true, true) => return Ok(clauses),
                (true, false) if self.signature.returns == Ty::Void => {
                    clauses.push(Clause { action: Action::Return(None), condition: None });
                    return Ok(clauses);
                }
                (true, false) => return Err(self.cursor.expected("a last `returns` without `if`")),
                (false, true) => return Err(self.cursor.expected("no clause after the last one")),
                (false, false) => {}
            }
        }
    }

    fn clause(&mut self) -> Parsed<Clause> {
        let start = self.cursor.position();
        let keyword = self.cursor.word("a clause")?;
        let action = match keyword {
            "let" => return Ok(Clause { action: self.binding()?, condition: None }),
            "assume" => {
                let denied = Expr::new(Ty::BOOLEAN, Node::Not, [self.typed(&Ty::BOOLEAN)?]);
                let condition = match self.condition()? {
                    Some(guard) => both(guard, denied),
                    None => denied,
                };
                return Ok(Clause { action: Action::Halt, condition: Some(condition) });
            }
            "may" => {
                self.cursor.expect("throw")?;
                let action = Action::Throw(self.cursor.class_name()?);
                let any = Node::Intrinsic(Intrinsic::Any(Primitive::Boolean));
                let choice = Expr::new(Ty::BOOLEAN, any, []);
                let condition = match self.condition()? {
                    Some(guard) => both(guard, choice),
                    None => choice,
                };
                return Ok(Clause { action, condition: Some(condition) });
            }
            "nonnull" => Action::NotNull(self.list(Self::reference)?),
            "throws" => Action::Throw(self.cursor.class_name()?),
            "returns" if self.signature.returns == Ty::Void => Action::Return(None),
            "returns" => Action::Return(Some(self.typed(&self.signature.returns.clone())?)),
            "do" => Action::Do(self.list(|parser| {
                parser.operators = 0;
                parser.expression()
            })?),
            "for" => self.repetition()?,
            "open" => Action::Open(self.cursor.quoted_name()?),
            "halts" => Action::Halt,
            _ => {
                let cause = format!(
                    "unknown clause `{keyword}`: expected nonnull, throws, may throw, let, assume, \
                     do, for, returns, halts or open"
                );
                return Err(self.cursor.error_at(start, cause));
            }
        };
        Ok(Clause { action, condition: self.condition()? })
    }

    fn condition(&mut self) -> Parsed<Option<Expr>> {
        self.cursor.eat("if").then(|| self.typed(&Ty::BOOLEAN)).transpose()
    }

    fn binding(&mut self) -> Parsed<Action> {
        let name = self.cursor.word("a name")?;
        self.cursor.expect("=")?;
        let start = self.cursor.position();
        let value = self.expression()?;
        if value.ty == Ty::Void {
            return Err(self.cursor.error_at(start, "expected a value, found void"));
        }
        self.locals.push((name, value.ty.clone()));
        Ok(Action::Let(value))
    }

    /// `for NAME from FIRST until END do EXPRESSION`
    fn repetition(&mut self) -> Parsed<Action> {
        let name = self.cursor.word("a name")?;
        self.cursor.expect("from")?;
        let from = self.typed(&Ty::INT)?;
        self.cursor.expect("until")?;
        let until = self.typed(&Ty::INT)?;
        self.cursor.expect("do")?;
        self.locals.push((name, Ty::INT));
        let body = self.expression()?;
        self.locals.pop();
        Ok(Action::For(Box::new([from, until, body])))
    }

    pub fn reference(&mut self) -> Parsed<Expr> {
        let start = self.cursor.position();
        let value = self.expression()?;
        if value.ty.kind() == Some(Kind::Ref) {
            Ok(value)
        } else {
            Err(self.cursor.error_at(start, format!("expected a reference, found {}", value.ty)))
        }
    }

    /// An expression, converted to `ty`.
    pub fn typed(&mut self, ty: &Ty) -> Parsed<Expr> {
        let start = self.cursor.position();
        let value = self.expression()?;
        self.coerce(value, ty).map_err(|cause| self.cursor.error_at(start, cause))
    }

    /// Assignment conversion, except that an `int` also narrows and a reference is cast.
    pub fn coerce(&self, value: Expr, ty: &Ty) -> Result<Expr, String> {
        match (&value.ty, ty) {
            (from, _) if from == ty => Ok(value),
            (Ty::Null, Ty::Class(_)) => Ok(Expr { ty: ty.clone(), ..value }),
            (Ty::Class(_), Ty::Class(to)) => {
                Ok(if self.trust == Trust::BuiltIn || to == "java/lang/Object" {
                    value
                } else {
                    Expr::new(ty.clone(), Node::Cast, [value])
                })
            }
            (from, Ty::Primitive(to))
                if common(from, ty).is_some_and(|c| c.kind() == to.kind()) =>
            {
                Ok(value.converted(*to))
            }
            (from, _) => Err(format!("expected {ty}, found {from}")),
        }
    }
}

/// Binary numeric promotion (JLS 5.6).
pub fn common(left: &Ty, right: &Ty) -> Option<Primitive> {
    let types = [left.promoted()?, right.promoted()?];
    [Primitive::Double, Primitive::Float, Primitive::Long, Primitive::Int]
        .into_iter()
        .find(|widest| types.contains(widest))
}

fn both(left: Expr, right: Expr) -> Expr {
    Expr::new(Ty::BOOLEAN, Node::And, [left, right])
}
