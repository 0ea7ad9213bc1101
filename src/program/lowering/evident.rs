//! Drops the null checks and narrowing conversions that a value's definition makes needless.

use rustc_hash::FxHashSet;

use super::simplify::Simplifier;
use crate::ground::ir::{BinaryOp, Check, Const, Op, Primitive, Var};

/// A set of facts about a value: a bit for each of `NARROW` that it fits in, and `NOT_NULL`.
type Facts = u8;

const NARROW: [Primitive; 4] =
    [Primitive::Boolean, Primitive::Byte, Primitive::Char, Primitive::Short];
const NOT_NULL: Facts = 1 << NARROW.len();

pub fn is_narrow(primitive: Primitive) -> bool {
    NARROW.contains(&primitive)
}

fn facts_of_range(low: i64, high: i64) -> Facts {
    let fits =
        |narrow: Primitive| narrow.bounds().is_some_and(|(min, max)| min <= low && high <= max);
    NARROW.iter().enumerate().map(|(bit, &narrow)| Facts::from(fits(narrow)) << bit).sum()
}

fn facts_of_type(primitive: Primitive) -> Facts {
    primitive.bounds().map_or(0, |(low, high)| facts_of_range(low, high))
}

/// What the bytecode says about values and the IR does not.
#[derive(Default)]
pub struct Evidence {
    declared: Vec<(Var, Facts)>,
    arguments: FxHashSet<Var>,
}

impl Evidence {
    pub fn has_type(&mut self, var: Var, primitive: Primitive) {
        self.declared.push((var, facts_of_type(primitive)));
    }

    pub fn is_not_null(&mut self, var: Var) {
        self.declared.push((var, NOT_NULL));
    }

    /// Marks the conversion of an argument. The JVM does not narrow arguments, but compilers do and
    /// callees rely on it, so the world is open unless the conversion is needless.
    pub fn is_argument(&mut self, converted: Var) {
        self.arguments.insert(converted);
    }

    pub fn drop_needless_operations(&self, ssa: &mut Simplifier) {
        let facts = self.solve(ssa);
        let has = |var: Var, wanted: Facts| facts[var.index()] & wanted == wanted;
        let mut aliases = Vec::new();
        for block in &mut ssa.body.blocks {
            block.instructions.retain_mut(|instruction| {
                match (&instruction.op, instruction.result) {
                    (&Op::Check(Check::NotNull(value)), _) => !has(value, NOT_NULL),
                    (&Op::Convert(to, value), Some(result)) if is_narrow(to) => {
                        let needless = has(value, facts_of_type(to));
                        if needless {
                            aliases.push((result, value));
                        } else if self.arguments.contains(&result) {
                            let name = format!("{to:?}").to_lowercase();
                            let reason =
                                format!("an argument may be out of range for its type {name}");
                            instruction.op = Op::Open(reason.into());
                        }
                        !needless
                    }
                    _ => true,
                }
            });
        }
        aliases.into_iter().for_each(|(var, value)| ssa.alias(var, value));
    }

    /// The greatest solution, in which a join or a bitwise operation has what all its inputs have.
    fn solve(&self, ssa: &Simplifier) -> Vec<Facts> {
        let body = &ssa.body;
        let mut facts = vec![0; body.kinds.len()];
        let mut flows: Vec<(Var, Var)> = Vec::new();
        for &id in &ssa.order {
            let block = body.block(id);
            block.edges().for_each(|edge| flows.extend(ssa.bindings(edge)));
            for instruction in &block.instructions {
                let Some(result) = instruction.result else { continue };
                facts[result.index()] = match instruction.op {
                    Op::Const(Const::Int(value)) => facts_of_range(value.into(), value.into()),
                    Op::Const(Const::String(_) | Const::Class(_)) => NOT_NULL,
                    Op::New(_) | Op::NewArray { .. } => NOT_NULL,
                    Op::Convert(to, value) if super::is_copy(to, body.kind(value)) => {
                        flows.push((value, result));
                        0
                    }
                    Op::Convert(to, _) => facts_of_type(to),
                    Op::InstanceOf(..) => facts_of_type(Primitive::Boolean),
                    Op::Binary(BinaryOp::And | BinaryOp::Or | BinaryOp::Xor, left, right) => {
                        flows.extend([(left, result), (right, result)]);
                        0
                    }
                    _ => 0,
                };
            }
        }
        flows.iter().for_each(|&(_, to)| facts[to.index()] = Facts::MAX);
        self.declared.iter().for_each(|&(var, declared)| facts[var.index()] |= declared);
        flows.sort_unstable();
        let mut pending = flows.clone();
        while let Some((from, to)) = pending.pop() {
            let common = facts[from.index()] & facts[to.index()];
            if std::mem::replace(&mut facts[to.index()], common) != common {
                let onward = &flows[flows.partition_point(|flow| flow.0 < to)..];
                pending.extend(onward.iter().take_while(|flow| flow.0 == to));
            }
        }
        facts
    }
}
