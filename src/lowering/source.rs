//! Recovers what the source said: the names of variables, and `assert` statements.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::bytecode::{Instruction, MethodCode, Position};
use crate::classes::LocalVariable;
use crate::ir::{Check, Comparison, LocalName, Var};

/// Collects `Body::names`.
pub struct Names<'p> {
    /// Sorted by slot, then by first offset.
    table: Vec<&'p LocalVariable>,
    seen: FxHashSet<(Var, usize)>,
    pub found: Vec<LocalName>,
}

impl<'p> Names<'p> {
    pub fn new(code: &MethodCode<'p>) -> Self {
        let mut table: Vec<_> = code.raw.locals.iter().collect();
        table.sort_by_key(|local| (local.slot, local.offsets.start));
        Self { table, seen: FxHashSet::default(), found: Vec::new() }
    }

    /// Notes that a slot holds `var` at an offset.
    pub fn note(&mut self, slot: u16, offset: u32, var: Var) {
        let after = self.table.partition_point(|it| (it.slot, it.offsets.start) <= (slot, offset));
        if let Some(local) = self.table[..after].last()
            && local.slot == slot
            && local.offsets.contains(&offset)
            && self.seen.insert((var, after))
        {
            let name = local.name.as_ref().into();
            self.found.push(LocalName { var, name, offsets: local.offsets.clone() });
        }
    }
}

/// The jumps on which the condition of an `assert` held, each from an instruction to its target,
/// with the offset of the statement's `new AssertionError`.
///
/// javac and ecj write `getstatic $assertionsDisabled; ifne END; CONDITION; new AssertionError`,
/// where the condition jumps to `END` when it holds.
pub fn held_assertions(code: &MethodCode) -> FxHashMap<(Position, Position), u32> {
    let instructions = &code.listing.instructions;
    let mut held = FxHashMap::default();
    // The statements that have begun, with their end and the jumps to it so far.
    let mut begun: Vec<(Position, Vec<Position>)> = Vec::new();
    for (position, instruction) in instructions.iter().enumerate() {
        begun.retain(|statement| statement.0 != position);
        if let Some(end) = skips_assertion(code, position) {
            begun.push((end, Vec::new()));
        } else if let Instruction::New(class) = *instruction
            && code.class_at(class).is_ok_and(|name| name == Check::Assert.thrown())
            && let Some((end, jumps)) = begun.pop()
        {
            held.extend(
                jumps.into_iter().map(|from| ((from, end), code.listing.offsets[position])),
            );
        } else if let Some((end, jumps)) = begun.last_mut()
            && instruction.targets().any(|target| target == *end)
        {
            jumps.push(position);
        }
    }
    held
}

fn skips_assertion(code: &MethodCode, position: Position) -> Option<Position> {
    match code.listing.instructions[position.checked_sub(1)?..=position] {
        [
            Instruction::Field { index, is_static: true, writes: false },
            Instruction::If { comparison: Comparison::Ne, unary: true, target, .. },
        ] if &*code.field_at(index).ok()?.name == "$assertionsDisabled" => Some(target),
        _ => None,
    }
}
