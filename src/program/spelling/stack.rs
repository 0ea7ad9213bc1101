//! Finds the instruction that computed each operand, by one pass over the code in its order.
//!
//! Compilers leave the stack empty between statements, and jump only forwards within one.

use rustc_hash::FxHashMap;
use smallvec::{SmallVec, smallvec};

use crate::ground::classes::descriptor;
use crate::ground::ir::{BinaryOp, Kind};
use crate::linking::Invoke;
use crate::program::bytecode::{Instruction, MethodCode, Position, words};

/// The instruction that computed a word. `None` is one of several, or a caught exception.
type Source = Option<Position>;

/// No compiler's stack is this deep at a jump. It bounds what is remembered there.
const DEEPEST_STACK: usize = 1024;

pub struct Operands {
    pub by_position: Vec<SmallVec<[Source; 2]>>,
    /// The instructions before which the stack is empty.
    pub statements: Vec<Position>,
}

impl Operands {
    pub fn of(code: &MethodCode) -> Option<Self> {
        let mut found = Self { by_position: Vec::new(), statements: Vec::new() };
        let mut arriving: FxHashMap<_, _> =
            code.handlers.iter().map(|handler| (handler.target, vec![None])).collect();
        let mut next = Some(Vec::new());
        for (position, instruction) in code.listing.instructions.iter().enumerate() {
            let stacks = next.take().into_iter().chain(arriving.remove(&position));
            let mut stack = stacks.reduce(join).unwrap_or_default();
            found.statements.extend(stack.is_empty().then_some(position));
            found.by_position.push(step(code, position, &mut stack)?);
            for target in instruction.targets().filter(|&it| it > position) {
                (stack.len() <= DEEPEST_STACK).then_some(())?;
                let stacks = arriving.remove(&target).into_iter().chain([stack.clone()]);
                arriving.extend(stacks.reduce(join).map(|joined| (target, joined)));
            }
            next = instruction.falls_through().then_some(stack);
        }
        Some(found)
    }
}

fn join(one: Vec<Source>, other: Vec<Source>) -> Vec<Source> {
    one.into_iter().zip(other).map(|(a, b)| a.filter(|_| a == b)).collect()
}

/// Applies an instruction to the stack, and returns its operands.
fn step(
    code: &MethodCode,
    position: Position,
    stack: &mut Vec<Source>,
) -> Option<SmallVec<[Source; 2]>> {
    let instruction = &code.listing.instructions[position];
    match *instruction {
        Instruction::Duplicate { words, below } => {
            let copy = stack[stack.len().saturating_sub(words)..].to_vec();
            let at = stack.len().saturating_sub(words + below);
            stack.splice(at..at, copy);
        }
        Instruction::Swap => stack.last_chunk_mut::<2>().map_or((), |top| top.reverse()),
        Instruction::Pop(words) => stack.truncate(stack.len().saturating_sub(words)),
        _ => {}
    }
    let (taken, result) = signature(code, instruction)?;
    let mut pop = |&kind| (0..words(kind)).map(|_| stack.pop().flatten()).fold(None, |_, it| it);
    let mut operands: SmallVec<[Source; 2]> = taken.iter().rev().map(&mut pop).collect();
    operands.reverse();
    // A constructor completes the `new` that it was called on.
    if let Instruction::Invoke { index, .. } = *instruction
        && &*code.method_at(index).ok()?.name == "<init>"
        && let Some(top) = stack.last_mut().filter(|top| operands.first() == Some(top))
    {
        *top = Some(position);
    }
    stack.extend(std::iter::repeat_n(Some(position), result.map_or(0, words)));
    Some(operands)
}

/// The kinds of the operands and of the result. Only their widths matter.
fn signature(
    code: &MethodCode,
    instruction: &Instruction,
) -> Option<(SmallVec<[Kind; 4]>, Option<Kind>)> {
    use Instruction as I;
    use Kind::{Int, Ref};
    let of_call = |has_receiver: bool, signature: &str| {
        let parameters = descriptor::parameters(signature).map(descriptor::kind);
        let taken = has_receiver.then_some(Ref).into_iter().chain(parameters).collect();
        (taken, descriptor::result(signature).map(descriptor::kind))
    };
    Some(match *instruction {
        I::Push(ref constant) => (smallvec![], Some(constant.kind())),
        I::LoadConstant { wide, .. } => (smallvec![], Some(if wide { Kind::Long } else { Int })),
        I::Load(kind, _) => (smallvec![], Some(kind)),
        I::Store(kind, _) | I::Return(Some(kind)) => (smallvec![kind], None),
        I::ArrayLoad(element) => (smallvec![Ref, Int], Some(element.map_or(Ref, |it| it.kind()))),
        I::ArrayStore(element) => (smallvec![Ref, Int, element.map_or(Ref, |it| it.kind())], None),
        I::Binary(BinaryOp::Shl | BinaryOp::Shr | BinaryOp::Ushr, kind) => {
            (smallvec![kind, Int], Some(kind))
        }
        I::Binary(_, kind) => (smallvec![kind, kind], Some(kind)),
        I::Negate(kind) => (smallvec![kind], Some(kind)),
        I::Convert(from, to) => (smallvec![from], Some(to.kind())),
        I::Compare { kind, .. } => (smallvec![kind, kind], Some(Int)),
        I::If { kind, unary, .. } => (smallvec![kind; 2 - usize::from(unary)], None),
        I::Switch { .. } | I::Throw | I::MonitorEnter | I::MonitorExit => (smallvec![Int], None),
        I::Field { index, is_static, writes } => {
            let kind = descriptor::kind(&code.field_at(index).ok()?.descriptor);
            let taken = (!is_static).then_some(Ref).into_iter().chain(writes.then_some(kind));
            (taken.collect(), (!writes).then_some(kind))
        }
        I::Invoke { invoke, index, .. } => {
            let has_receiver = invoke != Invoke::Static;
            of_call(has_receiver, &code.method_at(index).ok()?.descriptor)
        }
        I::InvokeDynamic(index) => of_call(false, &code.call_site_at(index).ok()?.descriptor),
        I::New(_) => (smallvec![], Some(Ref)),
        I::NewMultiArray(_, lengths) => (smallvec![Int; lengths.into()], Some(Ref)),
        I::NewPrimitiveArray(_) | I::NewReferenceArray(_) => (smallvec![Int], Some(Ref)),
        I::ArrayLength | I::Cast(_) | I::InstanceOf(_) => (smallvec![Ref], Some(Int)),
        I::Nop | I::Increment(..) | I::Goto(_) | I::Jsr(_) | I::Ret(_) | I::Return(None) => {
            (smallvec![], None)
        }
        I::Pop(_) | I::Duplicate { .. } | I::Swap => (smallvec![], None),
    })
}
