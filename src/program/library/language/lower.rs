//! Lowers the clauses of a model line to IR.

use super::{Action, ModelClause, ModelLine};
use crate::ground::ir::{Body, Builder, Check, Exit, Kind, Nesting, Op};
use crate::linking::Linked;
use crate::program::Program;
use crate::program::expressions::{Expr, Lowering, Signature};

/// The body of a method whose parameters, receiver included, have these kinds.
pub fn lower(program: &Program, model: &ModelLine, parameters: &[Kind]) -> Linked<Body> {
    let Signature { class, name, .. } = &model.signature;
    if model.signature.parameters.len() + usize::from(model.has_receiver) != parameters.len() {
        let cause = "must name `this` exactly if the method is not static";
        return Err(format!("the model line of {class}.{name} {cause}").into());
    }
    let (mut code, locals) = Builder::new(parameters);
    let mut lowering = Lowering { program, code: &mut code, locals, read_static: None };
    model.clauses.iter().try_for_each(|clause| lowering.clause(clause))?;
    Ok(code.finish())
}

impl Lowering<'_> {
    fn clause(&mut self, ModelClause { action, condition }: &ModelClause) -> Linked<()> {
        let Some(condition) = condition else { return self.action(action).map(drop) };
        if self.is_never_true(condition) {
            return Ok(());
        }
        let (then, after) = (self.label(), self.label());
        self.jump_by(condition, then, after)?;
        self.move_to(then);
        if self.action(action)? {
            self.jump(after, &[]);
        }
        self.move_to(after);
        Ok(())
    }

    /// Tells whether the run goes on after the action.
    fn action(&mut self, action: &Action) -> Linked<bool> {
        match action {
            Action::NotNull(values) => {
                for value in self.values(values)? {
                    self.check(Check::NotNull(value));
                }
            }
            Action::Let(value) => {
                let value = self.operand(value)?;
                self.locals.push(value);
            }
            Action::Do(effects) => {
                effects.iter().try_for_each(|effect| self.evaluate(effect).map(drop))?
            }
            Action::For(parts) => self.repeat(parts)?,
            Action::Return(Some(value)) => self.give(value, None)?,
            Action::Return(None) => self.end(Exit::Return(None)),
            Action::Throw(name) => self.throw(name)?,
            Action::Open(reason) => self.effect(Op::Open(reason.as_str().into())),
            Action::Halt => {}
        }
        Ok(matches!(action, Action::NotNull(_) | Action::Let(_) | Action::Do(_) | Action::For(_)))
    }

    fn throw(&mut self, name: &str) -> Linked<()> {
        let program = self.program;
        let in_java_lang = (!name.contains('/')).then(|| format!("java/lang/{name}"));
        let class = in_java_lang.and_then(|name| program.find_class(&name).ok());
        let class = class.map_or_else(|| program.find_class(name), Ok)?;
        if !program.is_subtype(class, program.jdk_class("java/lang/Throwable")) {
            return Err(format!("a model line throws {name}, which is no Throwable").into());
        }
        let exception = self.instantiate(class);
        self.end(Exit::Throw(exception));
        Ok(())
    }

    fn repeat(&mut self, [from, until, body]: &[Expr; 3]) -> Linked<()> {
        let (from, until) = (self.operand(from)?, self.operand(until)?);
        self.count(from, until, |this, counter| {
            this.locals.push(counter);
            this.evaluate(body)?;
            this.locals.pop();
            Ok(())
        })
    }
}
