//! Names each instruction by what its statement says, and by nothing that an edit elsewhere
//! changes: no line, offset, index into the constant pool or number that a compiler gives out in
//! order.
//!
//! Statements that say the same are told apart by their order. Baselines hold these digests, so a
//! change here needs a new version of their format.

use itertools::Itertools;
use rustc_hash::FxHashMap;
use sha2::{Digest, Sha256};

use super::local_name;
use super::stack::Operands;
use crate::ground::classes::{Constant, MemberRef};
use crate::program::bytecode::{Instruction, MethodCode, Position};

/// Drops the numbers in names such as `Main$2`, `lambda$main$0` and `access$100`.
pub fn without_ordinals(name: &str) -> String {
    let mut parts = name.split('$');
    let first = parts.next().into_iter();
    first.chain(parts.map(|it| it.trim_start_matches(|c: char| c.is_ascii_digit()))).join("$")
}

fn digest(text: &str) -> u64 {
    Sha256::digest(text)[..8].iter().fold(0, |all, &byte| all << 8 | u64::from(byte))
}

pub fn of_instructions(code: &MethodCode, operands: &Operands) -> Vec<u64> {
    let instructions = &code.listing.instructions;
    let mut digests = Vec::with_capacity(instructions.len());
    let (mut stored, mut counts) = (FxHashMap::default(), FxHashMap::default());
    // The tests just before the statement.
    let mut guard = 0;
    let bounds =
        [0].into_iter().chain(operands.statements.iter().copied()).chain([instructions.len()]);
    for (start, end) in bounds.dedup().tuple_windows() {
        let mut words = (start..end).map(|position| word(code, position, &stored)).join(" ");
        let last = &instructions[end - 1];
        // All failures of `assert` and many other `throw`s read alike without their condition.
        if *last == Instruction::Throw {
            words += &format!(" if {guard}");
        }
        let statement = digest(&words);
        let is_test = matches!(last, Instruction::If { .. });
        guard = if is_test { digest(&format!("{guard} {statement}")) } else { 0 };
        for instruction in &instructions[start..end] {
            if let Instruction::Store(_, slot) = *instruction {
                stored.insert(slot, statement);
            }
        }
        let ordinal = *counts.entry(statement).and_modify(|count| *count += 1).or_insert(0u32);
        let own = digest(&format!("{statement} {ordinal}"));
        digests.extend((0..end - start).map(|at| own.wrapping_add(at as u64)));
    }
    digests
}

/// `stored` has the statement that last wrote each slot. It stands for a variable without a name.
fn word(code: &MethodCode, position: Position, stored: &FxHashMap<u16, u64>) -> String {
    use Instruction as I;
    let local = |slot| match (local_name(code, slot, position), stored.get(&slot)) {
        (Some(name), _) => name.to_owned(),
        (None, Some(statement)) => format!("#{statement}"),
        (None, None) => format!("#{slot}"),
    };
    let constant = |index| match code.file.constant(index) {
        Constant::Class(name) => without_ordinals(name),
        Constant::Field(member) | Constant::Method(member) => member_word(member),
        Constant::Dynamic(site) | Constant::InvokeDynamic(site) => site.name.to_string(),
        Constant::Int(value) => value.to_string(),
        Constant::Long(value) => value.to_string(),
        Constant::Float(value) => value.to_bits().to_string(),
        Constant::Double(value) => value.to_bits().to_string(),
        Constant::String(text) => text.iter().join(","),
        _ => String::new(),
    };
    match code.listing.instructions[position] {
        I::Push(ref value) => format!("{value:?}"),
        I::LoadConstant { index, .. } => format!("constant:{}", constant(index)),
        I::Load(_, slot) => format!("load:{}", local(slot)),
        I::Store(_, slot) => format!("store:{}", local_name(code, slot, position).unwrap_or("")),
        I::Increment(slot, step) => format!("add:{}:{step}", local(slot)),
        I::Binary(op, _) => op.sign().into(),
        I::If { comparison, unary, .. } => format!("if:{}:{unary}", comparison.sign()),
        I::Field { index, writes, .. } => format!("field:{}:{writes}", constant(index)),
        I::Invoke { index, .. } | I::InvokeDynamic(index) => format!("call:{}", constant(index)),
        I::New(index) | I::NewReferenceArray(index) | I::NewMultiArray(index, _) => {
            format!("new:{}", constant(index))
        }
        I::Cast(index) | I::InstanceOf(index) => format!("type:{}", constant(index)),
        I::NewPrimitiveArray(_) => "new".into(),
        I::ArrayLoad(_) => "element".into(),
        I::ArrayStore(_) => "element=".into(),
        I::ArrayLength => "length".into(),
        I::Negate(_) => "negate".into(),
        I::Switch { .. } => "switch".into(),
        I::Return(_) => "return".into(),
        I::Throw => "throw".into(),
        _ => "_".into(),
    }
}

fn member_word(member: &MemberRef) -> String {
    without_ordinals(&format!("{}.{}{}", member.class, member.name, member.descriptor))
}
