//! Says why a check may fail, in the source's own names.

use super::Interpreter;
use super::control::Activation;
use crate::engines::state::{LENGTH, State, Term, Value};
use crate::ground::ir::{
    BinaryOp, Body, Callee, Check, ClassId, Comparison, Const, Exit, Instruction, Kind, Op, Var,
};
use crate::linking::Origin;

/// A deeper expression is harder to read than "the value".
const DEEPEST_EXPRESSION: u32 = 4;

impl Interpreter<'_> {
    pub fn check_message(&self, activation: &Activation, check: Check, state: &State) -> String {
        let name = |var| self.expression(activation.body, var, DEEPEST_EXPRESSION);
        let known = |var| self.what_is_known(state, &name(var), activation.get(state, var));
        match check {
            Check::NotNull(var) => {
                format!("reference may be null: need {} != null, know {}", name(var), known(var))
            }
            Check::Size(var) => {
                format!("array size may be negative: need {} >= 0, know {}", name(var), known(var))
            }
            Check::Divisor(var) => {
                format!("divisor may be zero: need {} != 0, know {}", name(var), known(var))
            }
            Check::Cast(var, class) => {
                format!(
                    "cast may fail: need {} instanceof {}, know {}",
                    name(var),
                    self.program.describe_class(class),
                    known(var)
                )
            }
            Check::Storable { array, value } => {
                format!(
                    "array store may fail: need {} to fit {}, know {} and {}",
                    name(value),
                    name(array),
                    known(value),
                    known(array)
                )
            }
            Check::Index { array, index } => {
                let (position, length) = (
                    activation.get(state, index).term(),
                    length_term(state, activation.get(state, array)),
                );
                let (index_name, length_name) = (name(index), format!("{}.length", name(array)));
                if state.numbers.range(position).lo() < 0 {
                    return format!(
                        "index may be out of bounds: need {index_name} >= 0, know {}",
                        known(index)
                    );
                }
                let knowledge = match length
                    .map(|length| (length, state.numbers.best_difference(position, length)))
                {
                    Some((_, 0)) => format!("{index_name} <= {length_name}"),
                    Some((_, excess @ 1..=4)) if !position.is_constant() => {
                        format!("{index_name} <= {length_name} + {excess}")
                    }
                    Some((length, _)) => {
                        let size = self.what_is_known(state, &length_name, Value::Int(length));
                        if position.is_constant() {
                            size
                        } else {
                            format!("{} and {size}", known(index))
                        }
                    }
                    None => known(index),
                };
                format!(
                    "index may be out of bounds: need {index_name} < {length_name}, know {knowledge}"
                )
            }
            Check::Monitor => "locking is not shown to be balanced".into(),
            Check::Assert => self.assertion_message(activation, state),
        }
    }

    /// Names the last test before the failure, which is the assert's condition or a part of it.
    pub fn assertion_message(&self, activation: &Activation, _: &State) -> String {
        let (body, here) = (activation.body, self.call().block);
        let need = body.blocks.iter().rev().find_map(|block| match &block.exit {
            Exit::Branch { condition, then, otherwise }
                if then.target == here || otherwise.target == here =>
            {
                let comparison = if then.target == here {
                    condition.comparison.negated()
                } else {
                    condition.comparison
                };
                let [left, right] = [condition.left, condition.right]
                    .map(|var| self.expression(body, var, DEEPEST_EXPRESSION));
                (!left.contains('$'))
                    .then(|| format!(": need {left} {} {right}", comparison_sign(comparison)))
            }
            _ => None,
        });
        format!("assertion may fail{}", need.unwrap_or_default())
    }

    pub fn throw_message(&self, class: ClassId) -> String {
        format!("{} may be thrown and not caught", self.program.describe_class(class))
    }

    pub fn library_message(&self, class: ClassId) -> String {
        let called = self.stack.iter().rev().take_while(|call| call.on_behalf_of.is_some()).last();
        let name = match called.map(|call| (call.method, self.program.method(call.method))) {
            Some((_, method))
                if method.origin == Origin::Synthetic
                    && self.program.class(method.class).origin != Origin::Library =>
            {
                "the call".into()
            }
            Some((id, _)) => self.program.describe(id),
            None => "the call".into(),
        };
        format!("{name} may throw {}", self.program.describe_class(class))
    }

    pub fn what_is_known(&self, state: &State, name: &str, value: Value) -> String {
        if value == Value::Dead {
            return "nothing".into();
        }
        self.fact_text(name, &state.describe(value))
    }

    fn expression(&self, body: &Body, var: Var, depth: u32) -> String {
        let provenance = self.call().provenance;
        let names = || body.names.iter().filter(|name| name.var == var);
        let mut instructions = body.blocks.iter().flat_map(|block| &block.instructions);
        let definition = instructions.find(|instruction| instruction.result == Some(var));
        let is_constant = matches!(definition, Some(Instruction { op: Op::Const(_), .. }));
        if let Some(name) = names()
            .find(|name| name.offsets.contains(&provenance.offset))
            .or_else(|| names().next().filter(|_| !is_constant))
        {
            return name.name.to_string();
        }
        let Some(definition) = definition.filter(|_| depth > 0) else {
            let position = body.blocks[0].params.iter().position(|&param| param == var);
            return position.map_or("the value".into(), |position| format!("parameter {position}"));
        };
        let inner = |var| self.expression(body, var, depth - 1);
        let operand = |var| {
            Some(inner(var))
                .filter(|text| !text.contains(' '))
                .unwrap_or_else(|| format!("({})", inner(var)))
        };
        match &definition.op {
            Op::Const(Const::Int(value)) => value.to_string(),
            Op::Const(Const::Long(value)) => value.to_string(),
            Op::Const(Const::Float(value)) => format!("{value:?}"),
            Op::Const(Const::Double(value)) => format!("{value:?}"),
            Op::Const(Const::Null) => "null".into(),
            // `i--` adds -1.
            Op::Binary(op, a, b) => {
                format!("{} {} {}", operand(*a), operator_sign(*op), operand(*b))
                    .replace(" + -", " - ")
            }
            Op::Convert(_, a) => inner(*a),
            Op::Length(a) => format!("{}.length", operand(*a)),
            Op::GetField(object, field) => {
                format!("{}.{}", operand(*object), self.program.field(*field).name)
            }
            Op::GetStatic(field) => self.program.field(*field).name.to_string(),
            Op::Load { array, index } => format!("{}[{}]", operand(*array), inner(*index)),
            Op::Call { callee: Callee::Direct(id) | Callee::Virtual(id), args } => {
                let method = self.program.method(*id);
                let receiver = args
                    .first()
                    .filter(|&&first| !method.is_static && body.kind(first) == Kind::Ref);
                let dots = if args.len() > usize::from(receiver.is_some()) { "..." } else { "" };
                format!(
                    "{}{}({dots})",
                    receiver.map(|&var| operand(var) + ".").unwrap_or_default(),
                    method.name
                )
            }
            _ => "the value".into(),
        }
    }
}

fn length_term(state: &State, array: Value) -> Option<Term> {
    let reference = state.reference(array);
    match (&reference.targets[..], reference.length) {
        (&[single], None) => match state.heap.get(single)?.fields.get(LENGTH)? {
            crate::engines::state::Cell::One(Value::Int(length)) => Some(*length),
            _ => None,
        },
        (_, length) => length,
    }
}

fn comparison_sign(comparison: Comparison) -> &'static str {
    match comparison {
        Comparison::Eq => "==",
        Comparison::Ne => "!=",
        Comparison::Lt => "<",
        Comparison::Le => "<=",
        Comparison::Gt => ">",
        Comparison::Ge => ">=",
    }
}

fn operator_sign(op: BinaryOp) -> &'static str {
    match op {
        BinaryOp::Add => "+",
        BinaryOp::Sub => "-",
        BinaryOp::Mul => "*",
        BinaryOp::Div => "/",
        BinaryOp::Rem => "%",
        BinaryOp::And => "&",
        BinaryOp::Or => "|",
        BinaryOp::Xor => "^",
        BinaryOp::Shl => "<<",
        BinaryOp::Shr => ">>",
        BinaryOp::Ushr => ">>>",
    }
}
