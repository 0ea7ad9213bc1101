//! Recovers what the source said: the names of variables, and `assert` statements.

use std::ops::Range;

use rustc_hash::FxHashMap;

use crate::ground::classes::LocalVariable;
use crate::ground::ir::{Check, Comparison, LocalName, Var};
use crate::program::bytecode::{Instruction, MethodCode, Position};

/// Collects `Body::names`.
pub struct VariableNames<'p> {
    /// Sorted by slot.
    table: Vec<&'p LocalVariable>,
    /// For each slot, its value and the offsets at which it has held it so far.
    held: FxHashMap<u16, (Var, Range<u32>)>,
    found: Vec<LocalName>,
}

impl<'p> VariableNames<'p> {
    pub fn new(code: &MethodCode<'p>) -> Self {
        let mut table: Vec<_> = code.raw.locals.iter().collect();
        table.sort_by_key(|local| local.slot);
        Self { table, held: FxHashMap::default(), found: Vec::new() }
    }

    /// Notes that a slot holds `var` at the offsets, until it is noted to hold something else.
    pub fn note(&mut self, slot: u16, offsets: Range<u32>, var: Var) {
        if self.table.is_empty() {
            return;
        }
        let mut start = offsets.start;
        if let Some((old, mut range)) = self.held.remove(&slot) {
            if old == var && range.end == start {
                start = range.start;
            } else {
                range.end = if range.contains(&start) { start } else { range.end };
                self.name(slot, old, range);
            }
        }
        self.held.insert(slot, (var, start..offsets.end));
    }

    pub fn finish(mut self) -> Vec<LocalName> {
        for (slot, (var, range)) in std::mem::take(&mut self.held) {
            self.name(slot, var, range);
        }
        self.found
    }

    fn name(&mut self, slot: u16, var: Var, held: Range<u32>) {
        let first = self.table.partition_point(|local| local.slot < slot);
        for local in self.table[first..].iter().take_while(|local| local.slot == slot) {
            let offsets = held.start.max(local.offsets.start)..held.end.min(local.offsets.end);
            if !offsets.is_empty() {
                self.found.push(LocalName { var, name: local.name.clone(), offsets });
            }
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
