//! Lists the methods that class files call, without linking or verifying them.

use rustc_hash::FxHashMap;

use crate::ground::classes::{ClassFile, Constant, HandleKind, MemberRef};
use crate::linking::Invoke;
use crate::program::bytecode::{Instruction, Listing};

/// A method as an instruction names it.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Named {
    pub class: String,
    pub name: String,
    pub descriptor: String,
    pub is_static: bool,
}

/// Adds the file's call instructions and method references to the count of each method.
pub fn count_calls(file: &ClassFile, counts: &mut FxHashMap<Named, usize>) {
    let codes = file.methods.iter().filter_map(|method| method.code.as_ref());
    for listing in codes.filter_map(|code| Listing::decode(&code.bytes).ok()) {
        for (member, is_static) in listing.instructions.iter().filter_map(|it| callee(file, it)) {
            let [class, name, descriptor] =
                [&member.class, &member.name, &member.descriptor].map(|it| it.to_string());
            *counts.entry(Named { class, name, descriptor, is_static }).or_default() += 1;
        }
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
