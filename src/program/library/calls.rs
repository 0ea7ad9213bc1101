//! Lists the methods that class files call, without linking or verifying them.

use rustc_hash::FxHashMap;

use crate::ground::classes::{ClassFile, Constant, HandleKind, MemberRef, descriptor};
use crate::linking::Invoke;
use crate::program::bytecode::{Instruction, Listing};

/// A method as an instruction names it.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Named {
    pub class: String,
    pub name: String,
    pub descriptor: String,
    pub is_static: bool,
    /// Whether it is static or a constructor, and its first argument is plainly a class literal.
    pub has_class_literal: bool,
}

impl Named {
    /// Whether a model line for the one is also a line for the other.
    pub fn is_like(&self, other: &Self) -> bool {
        (&self.class, &self.name, &self.descriptor)
            == (&other.class, &other.name, &other.descriptor)
    }
}

/// Adds the file's call instructions and method references to the count of each method.
pub fn count_calls(file: &ClassFile, counts: &mut FxHashMap<Named, usize>) {
    let codes = file.methods.iter().filter_map(|method| method.code.as_ref());
    for listing in codes.filter_map(|code| Listing::decode(&code.bytes).ok()) {
        for (at, instruction) in listing.instructions.iter().enumerate() {
            let Some((member, is_static)) = callee(file, instruction) else { continue };
            let has_class_literal = (is_static || &*member.name == "<init>")
                && matches!(instruction, Instruction::Invoke { .. })
                && starts_with_class(file, member, &listing.instructions[..at]);
            let [class, name, descriptor] =
                [&member.class, &member.name, &member.descriptor].map(|it| it.to_string());
            *counts
                .entry(Named { class, name, descriptor, is_static, has_class_literal })
                .or_default() += 1;
        }
    }
}

fn starts_with_class(file: &ClassFile, callee: &MemberRef, before: &[Instruction]) -> bool {
    let count = descriptor::parameters(&callee.descriptor).count();
    match before.len().checked_sub(count).map(|start| &before[start..]) {
        Some([Instruction::LoadConstant { index, .. }, others @ ..]) => {
            matches!(file.constant(*index), Constant::Class(_))
                && others
                    .iter()
                    .all(|it| matches!(it, Instruction::Load(..) | Instruction::Push(_)))
        }
        _ => false,
    }
}

fn callee<'f>(file: &'f ClassFile, instruction: &Instruction) -> Option<(&'f MemberRef, bool)> {
    match *instruction {
        Instruction::Invoke { invoke, index, .. } => match file.constant(index) {
            Constant::Method(member) => Some((member, invoke == Invoke::Static)),
            _ => None,
        },
        Instruction::InvokeDynamic(index) => {
            let Constant::InvokeDynamic(site) = file.constant(index) else { return None };
            let arguments = &file.bootstraps.get(usize::from(site.bootstrap))?.arguments;
            arguments.iter().find_map(|argument| match argument {
                Constant::MethodHandle(handle) if handle.member.descriptor.starts_with('(') => {
                    Some((&handle.member, handle.kind == HandleKind::InvokeStatic))
                }
                _ => None,
            })
        }
        _ => None,
    }
}
