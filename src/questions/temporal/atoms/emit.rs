//! Writes atoms as IR. Conditions become branches, from which the engines learn most.

use super::{Expression, Node, Sort};
use crate::ground::ir::{BlockId, Comparison, Const, Kind, Op, UnaryOp, Var};
use crate::questions::temporal::peephole::Observer;

/// Ends the current block, and returns the blocks in which the expression is true and false.
pub fn test(out: &mut Observer, condition: &Expression) -> (BlockId, BlockId) {
    let targets = (out.block(&[]).0, out.block(&[]).0);
    jump_by(out, condition, targets);
    targets
}

fn jump_by(out: &mut Observer, condition: &Expression, (yes, no): (BlockId, BlockId)) {
    let (left, comparison, right) = match &*condition.node {
        Node::Constant(truth) => {
            return out.jump(if *truth == Const::Int(0) { no } else { yes }, &[]);
        }
        Node::Choice(selector, if_true, if_false) => {
            let ways = test(out, selector);
            for (block, branch) in [(ways.0, if_true), (ways.1, if_false)] {
                out.move_to(block);
                jump_by(out, branch, (yes, no));
            }
            return;
        }
        Node::Comparison(comparison, left, right) => {
            (value(out, left), *comparison, value(out, right))
        }
        _ => (value(out, condition), Comparison::Ne, out.int(0)),
    };
    out.jump_if(left, comparison, right, yes);
    out.jump(no, &[]);
}

fn value(out: &mut Observer, expression: &Expression) -> Var {
    let kind = match expression.sort {
        Sort::Primitive(primitive) => primitive.kind(),
        Sort::Reference(_) => Kind::Ref,
    };
    let truths = [true, false].map(Expression::truth);
    let op = match &*expression.node {
        Node::Field(field) => return out.peek(*field),
        Node::Choice(selector, yes, no) => return select(out, kind, selector, [yes, no]),
        Node::Comparison(..) => return select(out, kind, expression, truths.each_ref()),
        Node::Constant(constant) => Op::Const(constant.clone()),
        Node::Negation(operand) => Op::Unary(UnaryOp::Neg, value(out, operand)),
        Node::Conversion(to, operand) => Op::Convert(*to, value(out, operand)),
        Node::Arithmetic(op, left, right) => Op::Binary(*op, value(out, left), value(out, right)),
        Node::InstanceOf(operand, class) => Op::InstanceOf(value(out, operand), *class),
    };
    out.value(kind, op)
}

fn select(out: &mut Observer, kind: Kind, selector: &Expression, sides: [&Expression; 2]) -> Var {
    let ((yes, no), (after, result)) = (test(out, selector), out.block(&[kind]));
    for (block, side) in [yes, no].into_iter().zip(sides) {
        out.move_to(block);
        let chosen = value(out, side);
        out.jump(after, &[chosen]);
    }
    out.move_to(after);
    result[0]
}
