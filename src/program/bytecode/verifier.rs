//! Verifies a method: against its stack map (JVMS 4.10.1), or by inference in old class files
//! (JVMS 4.10.2).

use std::cell::OnceCell;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::frame::{Frame, Hierarchy, OBJECT, Type};
use super::rules::THROWABLE;
use super::{Fault, FlowNode, Instruction, MethodCode, Position, flow_graph, require};
use crate::ground::classes::{Flags, VerificationType, descriptor};
use crate::ground::ir::{Kind, Primitive};
use crate::linking::Origin;
use crate::program::Program;

/// Stack maps came with this version, in which a JVM may still fall back to inference.
const FIRST_VERSION_WITH_STACK_MAPS: u16 = 50;

/// What verification finds out about valid code.
#[derive(Default)]
pub struct Typing {
    /// `Boolean` or `Byte` for each `baload` and `bastore` whose array is not always null.
    pub byte_accesses: FxHashMap<Position, Primitive>,
    /// Why a class that the JVM loads to verify the method is not there.
    pub missing: Option<Arc<str>>,
}

impl Typing {
    pub fn of(p: &Program, code: &MethodCode) -> Result<Self, Fault> {
        let version = code.file.version;
        if version >= FIRST_VERSION_WITH_STACK_MAPS {
            let checked = Verifier::run(p, code, Verifier::check_stack_map);
            if checked.is_ok() || version > FIRST_VERSION_WITH_STACK_MAPS {
                return checked;
            }
        }
        Verifier::run(p, code, Verifier::infer)
    }
}

pub(super) struct Verifier<'a> {
    pub code: &'a MethodCode<'a>,
    pub hierarchy: Hierarchy<'a>,
    pub frame: Frame<'a>,
    pub byte_accesses: FxHashMap<Position, Primitive>,
}

impl<'a> Verifier<'a> {
    fn run(
        p: &'a Program,
        code: &'a MethodCode,
        algorithm: fn(&mut Self) -> Result<(), Fault>,
    ) -> Result<Typing, Fault> {
        let trusted = p.method(code.method).origin != Origin::Program;
        let hierarchy = Hierarchy { p, trusted, missing: OnceCell::new() };
        let mut verifier =
            Self { code, hierarchy, frame: Frame::default(), byte_accesses: FxHashMap::default() };
        verifier.frame = verifier.frame_of(&verifier.parameters(), Vec::new())?;
        for class in code.handlers.iter().filter_map(|handler| handler.catches) {
            verifier.expect(&Type::class(class), &Type::class(THROWABLE))?;
        }
        algorithm(&mut verifier)?;
        let missing = verifier.hierarchy.missing.into_inner();
        Ok(Typing { byte_accesses: verifier.byte_accesses, missing })
    }

    fn parameters(&self) -> Vec<Type<'a>> {
        let (file, info) = (self.code.file, self.code.info);
        let receiver = match &*info.name {
            "<clinit>" => None,
            _ if info.flags.has(Flags::STATIC) => None,
            "<init>" if &*file.name != OBJECT => Some(Type::UninitializedThis),
            _ => Some(Type::class(&file.name)),
        };
        let declared = descriptor::parameters(&info.descriptor).map(Type::of_descriptor);
        receiver.into_iter().chain(declared).collect()
    }

    /// Spreads lists with one entry per value over words.
    fn frame_of(&self, locals: &[Type<'a>], stack: Vec<Type<'a>>) -> Result<Frame<'a>, Fault> {
        let this_is_uninitialized = locals.contains(&Type::UninitializedThis);
        let mut frame = Frame { this_is_uninitialized, ..Frame::default() };
        locals.iter().for_each(|local| frame.set_local(frame.locals.len(), local.clone()));
        stack.into_iter().for_each(|value| frame.push(value));
        self.check_limits(&frame)?;
        self.keep(&frame)?;
        Ok(frame)
    }

    fn check_limits(&self, frame: &Frame) -> Result<(), Fault> {
        require(frame.locals.len() <= self.code.raw.max_locals.into(), "too many locals")?;
        require(frame.stack.len() <= self.code.raw.max_stack.into(), "the stack overflows")
    }

    /// Stored frames cost more than time.
    fn keep(&self, frame: &Frame) -> Result<(), Fault> {
        self.code.spend(8 * frame.size())
    }

    fn step(&mut self, position: Position) -> Result<(), Fault> {
        self.apply(position)?;
        self.check_limits(&self.frame)
    }

    fn declared_type(&self, declared: &'a VerificationType) -> Result<Type<'a>, Fault> {
        Ok(match declared {
            VerificationType::Top => Type::Top,
            VerificationType::Int => Type::Number(Kind::Int),
            VerificationType::Float => Type::Number(Kind::Float),
            VerificationType::Long => Type::Number(Kind::Long),
            VerificationType::Double => Type::Number(Kind::Double),
            VerificationType::Null => Type::Null,
            VerificationType::UninitializedThis => Type::UninitializedThis,
            VerificationType::Object(name) => Type::class(name),
            &VerificationType::Uninitialized(offset) => {
                let position = self.code.listing.position(offset.into())?;
                self.allocated_at(position)?;
                Type::Uninitialized(position)
            }
        })
    }

    fn stack_map(&self) -> Result<FxHashMap<Position, Frame<'a>>, Fault> {
        let types = |list: &'a [VerificationType]| -> Result<Vec<_>, Fault> {
            list.iter().map(|declared| self.declared_type(declared)).collect()
        };
        let mut frames = FxHashMap::default();
        let mut locals = self.parameters();
        for entry in &self.code.raw.frames {
            let kept = entry.chop.map_or(Some(0), |chop| locals.len().checked_sub(chop.into()));
            locals.truncate(kept.ok_or_else(|| Fault::invalid("a frame drops absent locals"))?);
            locals.extend(types(&entry.locals)?);
            let position = self.code.listing.position(entry.offset as usize)?;
            frames.insert(position, self.frame_of(&locals, types(&entry.stack)?)?);
        }
        Ok(frames)
    }

    fn check_stack_map(&mut self) -> Result<(), Fault> {
        let code = self.code;
        let frames = self.stack_map()?;
        let mut handlers_start = vec![false; code.listing.instructions.len()];
        code.handlers.iter().for_each(|handler| handlers_start[handler.covers.start] = true);
        let mut previous = &Instruction::Nop;
        for (position, instruction) in code.listing.instructions.iter().enumerate() {
            let mut check = || {
                let declared = frames.get(&position);
                if declared.is_some() == previous.falls_through() {
                    self.check_jump(&self.frame, declared)?;
                }
                if let Some(declared) = declared {
                    self.frame.clone_from(declared);
                }
                if declared.is_some() || handlers_start[position] || may_retype_locals(previous) {
                    for handler in code.handlers_at(position).iter().map(|&it| &code.handlers[it]) {
                        let caught = self.frame.catching(handler.catches.unwrap_or(THROWABLE));
                        self.check_jump(&caught, frames.get(&handler.target))?;
                    }
                }
                let is_subroutine =
                    matches!(instruction, Instruction::Jsr(_) | Instruction::Ret(_));
                require(!is_subroutine, "this class version has no subroutines")?;
                self.step(position)?;
                instruction
                    .targets()
                    .try_for_each(|to| self.check_jump(&self.frame, frames.get(&to)))
            };
            check().map_err(|fault| fault.at(code.listing.offsets[position]))?;
            previous = instruction;
        }
        require(!previous.falls_through(), "execution runs off the end of the code")
    }

    fn check_jump(&self, from: &Frame, to: Option<&Frame>) -> Result<(), Fault> {
        let to = to.ok_or_else(|| Fault::invalid("a stack map frame is missing"))?;
        self.code.spend(from.size() + to.size())?;
        require(self.hierarchy.frame_is_assignable(from, to), "the stack map does not fit")
    }

    fn infer(&mut self) -> Result<(), Fault> {
        let code = self.code;
        let nodes = flow_graph(code)?;
        let mut entries = vec![None; nodes.len()];
        entries[0] = Some(self.frame.clone());
        let mut pending = BTreeSet::from([(0, 0)]);
        while let Some((_, id)) = pending.pop_first() {
            let node = &nodes[id];
            self.frame = entries[id].clone().unwrap_or_default();
            code.spend(node.positions.len())?;
            let mut flow = |verifier: &Self, frame: &Frame<'a>, to: usize| {
                if verifier.join_into(&mut entries[to], frame)? {
                    pending.insert((nodes[to].positions.start, to));
                }
                Ok::<_, Fault>(())
            };
            let mut locals_are_new = true;
            for position in node.positions.clone() {
                for &(index, to) in node.handlers.iter().filter(|_| locals_are_new) {
                    let class = code.handlers[index].catches.unwrap_or(THROWABLE);
                    flow(self, &self.frame.catching(class), to)?;
                }
                self.step(position).map_err(|fault| fault.at(code.listing.offsets[position]))?;
                locals_are_new = may_retype_locals(&code.listing.instructions[position]);
            }
            if let Instruction::Ret(local) = code.listing.instructions[node.positions.end - 1] {
                let assumed = Type::ReturnAddress(nodes[node.successors[0]].positions.start);
                require(*self.frame.local(local.into()) == assumed, "ret without its address")?;
            }
            node.successors.iter().try_for_each(|&to| flow(self, &self.frame, to))?;
        }
        self.check_copies(&nodes, entries)
    }

    /// A JVM does not copy subroutines, so their code must also suit all its callers at once.
    fn check_copies(
        &mut self,
        nodes: &[FlowNode],
        entries: Vec<Option<Frame<'a>>>,
    ) -> Result<(), Fault> {
        let mut joined = BTreeMap::new();
        for (node, frame) in nodes.iter().zip(entries) {
            let mut frame = frame.unwrap_or_default();
            for value in frame.locals.iter_mut().chain(&mut frame.stack) {
                if let Type::ReturnAddress(caller) = value {
                    *caller = 0;
                }
            }
            let positions = (node.positions.start, node.positions.end);
            self.join_into(joined.entry(positions).or_default(), &frame)?;
        }
        if joined.len() < nodes.len() {
            for ((start, end), frame) in joined {
                self.frame = frame.unwrap_or_default();
                (start..end).try_for_each(|position| self.step(position))?;
            }
        }
        Ok(())
    }

    /// Returns whether the entry changed.
    fn join_into(&self, entry: &mut Option<Frame<'a>>, frame: &Frame<'a>) -> Result<bool, Fault> {
        let Some(old) = entry else {
            self.keep(frame)?;
            *entry = Some(frame.clone());
            return Ok(true);
        };
        self.code.spend(frame.size())?;
        let joined = self.hierarchy.join_frames(old, frame)?;
        Ok(std::mem::replace(old, joined) != *old)
    }
}

fn may_retype_locals(instruction: &Instruction) -> bool {
    use crate::linking::Invoke::Special;
    matches!(
        instruction,
        Instruction::Store(..) | Instruction::New(_) | Instruction::Invoke { invoke: Special, .. }
    )
}
