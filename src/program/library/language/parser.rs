//! Parses a model line's head and its clauses.

use super::{Action, ModelClause, ModelLine};
use crate::ground::ir::{Intrinsic, Kind, Primitive};
use crate::ground::scanner::{Mistake, Parsed, Scanner, is_word_part};
use crate::program::expressions::{Dialect, Expr, Node, Signature, Ty, common, quoted};

/// Who wrote a model line. Only our own may use operations that skip the JVM's checks.
#[derive(Clone, Copy, PartialEq)]
pub enum Trust {
    BuiltIn,
    User,
}

pub struct Parser<'a> {
    pub scanner: Scanner<'a>,
    pub trust: Trust,
    pub signature: Signature,
    pub locals: Vec<(&'a str, Ty)>,
}

/// Parses `METHOD (NAMES): CLAUSE; CLAUSE...` at the start of the text.
pub fn parse(line: &str, trust: Trust) -> Parsed<ModelLine> {
    let mut scanner = Scanner::of_line(line);
    let start = scanner.position();
    let signature =
        Signature::parse(scanner.take_while(|c| !c.is_whitespace())).ok_or_else(|| {
            let cause = "expected a method with its descriptor and then a space, as in \
                     `java/lang/Math.abs(I)I (x): ...`";
            Mistake::new(start, cause)
        })?;
    let mut parser = Parser { scanner, trust, signature, locals: Vec::new() };
    let has_receiver = parser.parameters()?;
    parser.scanner.require(":")?;
    let clauses = parser.clauses()?;
    Ok(ModelLine {
        signature: parser.signature,
        has_receiver,
        clauses,
        length: parser.scanner.position(),
    })
}

impl Parser<'_> {
    /// Binds the parameters' names, and tells whether the first is `this`.
    fn parameters(&mut self) -> Parsed<bool> {
        let start = self.scanner.position();
        self.scanner.require("(")?;
        let names = if self.scanner.sees(")") {
            Vec::new()
        } else {
            self.list(|parser| parser.scanner.word("a parameter's name"))?
        };
        self.scanner.require(")")?;
        let has_receiver = names.first() == Some(&"this");
        let receiver = has_receiver.then(|| Ty::Class(self.signature.class.clone()));
        let (declared, named) =
            (self.signature.parameters.len(), names.len() - usize::from(has_receiver));
        if declared != named {
            let cause =
                format!("the descriptor has {declared} parameter(s), but {named} are named");
            return Err(Mistake::new(start, cause));
        }
        let types = receiver.into_iter().chain(self.signature.parameters.iter().cloned());
        self.locals = names.into_iter().zip(types).collect();
        Ok(has_receiver)
    }

    pub fn at_end(&mut self) -> bool {
        matches!(self.scanner.rest().chars().next(), None | Some('#' | '\n'))
    }

    /// A class's internal name; dots may stand for the slashes.
    fn class_name(&mut self) -> Parsed<String> {
        match self.scanner.take_while(|c| is_word_part(c) || c == '/' || c == '.') {
            "" => self.scanner.expected("a class name"),
            name => Ok(name.replace('.', "/")),
        }
    }

    pub fn quoted_name(&mut self) -> Parsed<String> {
        Ok(String::from_utf16_lossy(&quoted(&mut self.scanner, '"')?))
    }

    pub fn list<T>(&mut self, mut item: impl FnMut(&mut Self) -> Parsed<T>) -> Parsed<Vec<T>> {
        let mut items = vec![item(self)?];
        while self.scanner.eat(",") {
            items.push(item(self)?);
        }
        Ok(items)
    }

    fn clauses(&mut self) -> Parsed<Vec<ModelClause>> {
        let mut clauses = Vec::new();
        if self.trust == Trust::User && self.scanner.eat_whole("unknown") {
            return if self.at_end() {
                Ok(clauses)
            } else {
                self.scanner.expected("the end of the line")
            };
        }
        loop {
            self.scanner.operands = 0;
            let clause = self.clause()?;
            let is_last = clause.condition.is_none()
                && matches!(
                    clause.action,
                    Action::Return(_) | Action::Throw(_) | Action::Open(_) | Action::Halt
                );
            clauses.push(clause);
            if !self.scanner.eat(";") && !self.at_end() {
                return self.scanner.expected("`;` or the end of the line");
            }
            match (self.at_end(), is_last) {
                (true, true) => return Ok(clauses),
                (true, false) if self.signature.returns == Ty::Void => {
                    clauses.push(ModelClause { action: Action::Return(None), condition: None });
                    return Ok(clauses);
                }
                (true, false) => return self.scanner.expected("a last `returns` without `if`"),
                (false, true) => return self.scanner.expected("no clause after the last one"),
                (false, false) => {}
            }
        }
    }

    fn clause(&mut self) -> Parsed<ModelClause> {
        let start = self.scanner.position();
        let keyword = self.scanner.word("a clause")?;
        let action = match keyword {
            "let" => return Ok(ModelClause { action: self.binding()?, condition: None }),
            "assume" => {
                let denied = Expr::test(Node::Not, [self.typed(&Ty::BOOLEAN)?]);
                let condition = match self.condition()? {
                    Some(guard) => Expr::test(Node::And, [guard, denied]),
                    None => denied,
                };
                return Ok(ModelClause { action: Action::Halt, condition: Some(condition) });
            }
            "may" => {
                self.scanner.require("throw")?;
                let action = Action::Throw(self.class_name()?);
                let any = Node::Intrinsic(Intrinsic::Any(Primitive::Boolean));
                let choice = Expr::test(any, []);
                let condition = match self.condition()? {
                    Some(guard) => Expr::test(Node::And, [guard, choice]),
                    None => choice,
                };
                return Ok(ModelClause { action, condition: Some(condition) });
            }
            "nonnull" => Action::NotNull(self.list(Self::reference)?),
            "throws" => Action::Throw(self.class_name()?),
            "returns" if self.signature.returns == Ty::Void => Action::Return(None),
            "returns" => Action::Return(Some(self.typed(&self.signature.returns.clone())?)),
            "do" => Action::Do(self.list(|parser| {
                parser.scanner.operands = 0;
                parser.expression()
            })?),
            "for" => self.repetition()?,
            "open" => Action::Open(self.quoted_name()?),
            "halts" => Action::Halt,
            _ => {
                let cause = format!(
                    "unknown clause `{keyword}`: expected nonnull, throws, may throw, let, assume, \
                     do, for, returns, halts or open"
                );
                return Err(Mistake::new(start, cause));
            }
        };
        Ok(ModelClause { action, condition: self.condition()? })
    }

    fn condition(&mut self) -> Parsed<Option<Expr>> {
        self.scanner.eat_whole("if").then(|| self.typed(&Ty::BOOLEAN)).transpose()
    }

    fn binding(&mut self) -> Parsed<Action> {
        let name = self.scanner.word("a name")?;
        self.scanner.require("=")?;
        let start = self.scanner.position();
        let value = self.expression()?;
        if value.ty == Ty::Void {
            return Err(Mistake::new(start, "expected a value, found void"));
        }
        self.locals.push((name, value.ty.clone()));
        Ok(Action::Let(value))
    }

    /// `for NAME from FIRST until END do EXPRESSION`
    fn repetition(&mut self) -> Parsed<Action> {
        let name = self.scanner.word("a name")?;
        self.scanner.require("from")?;
        let from = self.typed(&Ty::INT)?;
        self.scanner.require("until")?;
        let until = self.typed(&Ty::INT)?;
        self.scanner.require("do")?;
        self.locals.push((name, Ty::INT));
        let body = self.expression()?;
        self.locals.pop();
        Ok(Action::For(Box::new([from, until, body])))
    }

    pub fn reference(&mut self) -> Parsed<Expr> {
        let start = self.scanner.position();
        let value = self.expression()?;
        if value.ty.kind() == Some(Kind::Ref) {
            Ok(value)
        } else {
            Err(Mistake::new(start, format!("expected a reference, found {}", value.ty)))
        }
    }

    /// An expression, converted to `ty`.
    pub fn typed(&mut self, ty: &Ty) -> Parsed<Expr> {
        let start = self.scanner.position();
        let value = self.expression()?;
        self.coerce(value, ty).map_err(|cause| Mistake::new(start, cause))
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
