//! Finds where the statement of a call starts in the bytecode.

use crate::ground::classes::descriptor;
use crate::ground::ir::{BinaryOp, Const, Kind, Primitive};
use crate::program::bytecode::{Instruction, MethodCode, Position, words};

/// The longest stretch before a call of one argument that is entered at its start only, leads only
/// to the call, and holds no other statement. What computes the argument is no other statement.
pub fn statement_start(code: &MethodCode, call: Position) -> Position {
    let (instructions, heights) = (&code.listing.instructions, stack_heights(code));
    let is_closed = |start: Position| {
        instructions.iter().enumerate().all(|(from, instruction)| {
            let is_inside = (start..call).contains(&from);
            instruction.targets().all(|to| match is_inside {
                true => from < to && to <= call,
                false => to <= start || to > call,
            })
        })
    };
    let empty = heights[call].map(|height| height - 1);
    let may_start = |&start: &Position| heights[start] == empty && is_closed(start);
    let Some(latest) = (0..call).rfind(may_start) else { return call };
    let ends_statement = |instruction: &Instruction| match *instruction {
        Instruction::Invoke { index, .. } => code.method_at(index).is_ok_and(|method| {
            descriptor::result(&method.descriptor).is_none() && &*method.name != "<init>"
        }),
        Instruction::Field { writes, .. } => writes,
        Instruction::Store(..) | Instruction::Increment(..) | Instruction::ArrayStore(_) => true,
        Instruction::Pop(_) | Instruction::Return(_) | Instruction::Throw => true,
        _ => false,
    };
    let earliest = instructions[..latest].iter().rposition(ends_statement).map_or(0, |at| at + 1);
    (earliest..latest).find(may_start).unwrap_or(latest)
}

/// The words on the operand stack before each instruction that is reached.
fn stack_heights(code: &MethodCode) -> Vec<Option<isize>> {
    let instructions = &code.listing.instructions;
    let mut heights = vec![None; instructions.len()];
    let mut pending: Vec<_> = code.handlers.iter().map(|it| (it.target, 1)).collect();
    pending.push((0, 0));
    while let Some((at, height)) = pending.pop() {
        let Some(known @ None) = heights.get_mut(at) else { continue };
        *known = Some(height);
        let instruction = &instructions[at];
        let (popped, pushed) = stack_effect(code, instruction).unwrap_or_default();
        let after = height + pushed as isize - popped as isize;
        pending.extend(instruction.targets().map(|target| (target, after)));
        match instruction {
            Instruction::Jsr(_) => pending.push((at + 1, height)),
            _ => pending.extend(instruction.falls_through().then_some((at + 1, after))),
        }
    }
    heights
}

/// How many words an instruction pops and pushes.
fn stack_effect(code: &MethodCode, instruction: &Instruction) -> Option<(usize, usize)> {
    use Instruction::*;
    let size = |field_type: &str| words(descriptor::kind(field_type));
    let element = |primitive: Option<Primitive>| words(primitive.map_or(Kind::Ref, |it| it.kind()));
    let call = |method: &str, receiver: usize| {
        let arguments: usize = descriptor::parameters(method).map(size).sum();
        (receiver + arguments, descriptor::result(method).map_or(0, size))
    };
    Some(match *instruction {
        Push(Const::Long(_) | Const::Double(_)) => (0, 2),
        Push(_) | New(_) | Jsr(_) => (0, 1),
        LoadConstant { index, .. } => (0, size(code.constant_type(index).ok()?)),
        Load(kind, _) => (0, words(kind)),
        Store(kind, _) => (words(kind), 0),
        ArrayLoad(primitive) => (2, element(primitive)),
        ArrayStore(primitive) => (2 + element(primitive), 0),
        Pop(count) => (count, 0),
        Duplicate { words, .. } => (0, words),
        Binary(BinaryOp::Shl | BinaryOp::Shr | BinaryOp::Ushr, _) => (1, 0),
        Binary(_, kind) => (words(kind), 0),
        Convert(from, to) => (words(from), words(to.kind())),
        Compare { kind, .. } => (2 * words(kind), 1),
        If { unary, .. } => (if unary { 1 } else { 2 }, 0),
        Switch { .. } | MonitorEnter | MonitorExit => (1, 0),
        Field { index, is_static, writes } => {
            let (object, value) =
                (usize::from(!is_static), size(&code.field_at(index).ok()?.descriptor));
            if writes { (object + value, 0) } else { (object, value) }
        }
        Invoke { invoke, index, .. } => {
            let receiver = usize::from(invoke != crate::linking::Invoke::Static);
            call(&code.method_at(index).ok()?.descriptor, receiver)
        }
        InvokeDynamic(index) => call(&code.call_site_at(index).ok()?.descriptor, 0),
        NewMultiArray(_, dimensions) => (dimensions.into(), 1),
        Nop | Increment(..) | Swap | Negate(_) | Goto(_) | Ret(_) | Return(_) | Throw => (0, 0),
        NewPrimitiveArray(_) | NewReferenceArray(_) | ArrayLength | Cast(_) | InstanceOf(_) => {
            (1, 1)
        }
    })
}
