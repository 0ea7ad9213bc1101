//! Says why a check may fail, in the source's own names.
//!
//! A message is written for the first state in which the check may fail. Other states may differ, so
//! it says what values may be, and never what they are.

use super::Interpreter;
use super::control::Activation;
use crate::engines::state::{LENGTH, State, Term, Value};
use crate::ground::ir::{Body, Callee, Check, ClassId, Const, Exit, Instruction, Kind, Op, Var};
use crate::ground::verdicts::BUT;
use crate::linking::member_name;

/// A deeper expression is harder to read than "the value".
const DEEPEST_EXPRESSION: u32 = 4;

impl Interpreter<'_> {
    pub fn check_message(&self, activation: &Activation, check: Check, state: &State) -> String {
        let name = |var| self.expression(activation.body, var, DEEPEST_EXPRESSION);
        let values = |var| self.possible_values(state, activation.get(state, var));
        match check {
            Check::NotNull(var) => format!("reference may be null: need {} != null", name(var)),
            Check::Size(var) => format!("array size may be negative: need {} >= 0", name(var)),
            Check::Divisor(var) => format!("divisor may be zero: need {} != 0", name(var)),
            Check::Cast(var, class) => {
                let (name, class) = (name(var), self.program.describe_class(class));
                format!(
                    "cast may fail: need {name} instanceof {class}{BUT}it may be {}",
                    values(var)
                )
            }
            Check::Storable { array, value } => format!(
                "array store may fail: need {} to fit {}{BUT}the value may be {}, and the array {}",
                name(value),
                name(array),
                values(value),
                values(array)
            ),
            Check::Index { array, index } => {
                let position = activation.get(state, index).term();
                let start = format!("index may be out of bounds: need {}", name(index));
                if state.numbers.range(position).lo() < 0 {
                    return format!("{start} >= 0{BUT}the index may be negative");
                }
                let length = length_term(state, activation.get(state, array));
                let excess = length.map(|it| (it, state.numbers.best_difference(position, it)));
                let case = match excess {
                    Some((length, _)) if position.is_constant() => {
                        format!("the length may be {}", state.numbers.range(length).lo().max(0))
                    }
                    Some((_, 0)) => "the index may equal the length".into(),
                    Some((_, excess @ 1..=4)) => format!("the index may be the length + {excess}"),
                    _ => "the index may be too large".into(),
                };
                format!("{start} < {}.length{BUT}{case}", name(array))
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
                    .then(|| format!(": need {left} {} {right}", comparison.sign()))
            }
            _ => None,
        });
        format!("assertion may fail{}", need.unwrap_or_default())
    }

    pub fn throw_message(&self, class: ClassId) -> String {
        format!("{} may be thrown and not caught", self.program.describe_class(class))
    }

    pub fn library_message(&self, class: ClassId) -> String {
        let name = self.called_by_program().unwrap_or_else(|| "the call".into());
        format!("{name} may throw {}", self.program.describe_class(class))
    }

    /// The library method that is running, as the program named it.
    pub fn called_by_program(&self) -> Option<String> {
        let place = self.place();
        match self.program.called_at(place) {
            Some(method) => Some(member_name(&method.class, &method.name, &method.descriptor)),
            None if place.provenance.added.is_none() => {
                self.forwarded_by(place.method).map(|it| self.program.describe(it))
            }
            None => {
                let calls = self.stack.iter().rev().take_while(|call| call.on_behalf_of.is_some());
                calls.last().map(|call| self.program.describe(call.method))
            }
        }
    }

    fn possible_values(&self, state: &State, value: Value) -> String {
        let targets = if value == Value::Dead { Default::default() } else { state.targets(value) };
        self.objects_text(&targets).join(" or ")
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
                format!("{} {} {}", operand(*a), op.sign(), operand(*b)).replace(" + -", " - ")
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
