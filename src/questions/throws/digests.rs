//! Hashes of what results depend on: the *outline* of the class path, which is all but the code of
//! methods, and that code method by method.
//!
//! An edit shifts the lines and the constant pool of a whole class. Neither counts here, so only
//! the edited method gets a new digest.

use std::fmt::{Debug, Write};

use super::records::Source;
use crate::engines::interpreter::library::Digest;
use crate::ground::cache::Key;
use crate::ground::classes::{ClassFile, Constant};
use crate::ground::ir::MethodId;
use crate::program::Program;
use crate::program::bytecode::{Instruction, MethodCode, PoolIndex};

/// Dynamic constants may refer to each other in a circle.
const DEEPEST_CONSTANT: usize = 4;

pub fn of_bytes(bytes: impl AsRef<[u8]>) -> Digest {
    let mut key = Key::default();
    key.add(bytes);
    key.digest()
}

pub fn of_sources(sources: &[Source]) -> Digest {
    of_bytes(format!("{sources:?}"))
}

/// A class without its code, and what the code of one method can change for the others.
pub fn of_outline(program: &Program, name: &str) -> Digest {
    let class = match program.find_program_class(name) {
        Ok(class) => class,
        Err(reason) => {
            let file = program.class_file(name).map(without_code);
            return of_bytes(format!("{name} {reason} {file:?}"));
        }
    };
    let file = program.class(class).file.as_deref().cloned().map(without_code);
    let fields = program.declared_fields(class).into_iter().map(|id| program.field(id));
    let mut finals: Vec<_> = fields.map(|it| (&it.name, &it.descriptor, it.is_final)).collect();
    finals.sort();
    of_bytes(format!("{name} {file:?} {finals:?} {:?}", program.fault(class)))
}

fn without_code(mut file: ClassFile) -> ClassFile {
    (file.pool, file.bootstraps) = (Vec::new(), Vec::new());
    for code in file.methods.iter_mut().filter_map(|method| method.code.as_mut()) {
        // Calls and conditions are written with the names of parameters.
        let mut locals = std::mem::take(code).locals;
        locals.retain(|local| local.offsets.start == 0);
        locals.iter_mut().for_each(|local| local.offsets.end = 0);
        code.locals = locals;
    }
    file
}

pub fn of_code(program: &Program, method: MethodId) -> Digest {
    let Ok(code) = MethodCode::decode(program, method) else {
        return of_bytes(format!("{:?}", program.bytecode(method)));
    };
    let mut text = Text { file: code.file, text: String::new() };
    for instruction in &code.listing.instructions {
        let mut instruction = instruction.clone();
        if let Some(index) = pool_index(&mut instruction) {
            text.constant(code.file.constant(std::mem::take(index)), DEEPEST_CONSTANT);
        }
        text.add(instruction);
    }
    let raw = code.raw;
    text.add((&code.listing.offsets, raw.max_locals, &raw.handlers, &raw.locals, &raw.frames));
    of_bytes(text.text)
}

fn pool_index(instruction: &mut Instruction) -> Option<&mut PoolIndex> {
    use Instruction::*;
    match instruction {
        LoadConstant { index, .. } | Field { index, .. } | Invoke { index, .. } => Some(index),
        InvokeDynamic(index) | New(index) | NewReferenceArray(index) => Some(index),
        NewMultiArray(index, _) | Cast(index) | InstanceOf(index) => Some(index),
        _ => None,
    }
}

struct Text<'a> {
    file: &'a ClassFile,
    text: String,
}

impl Text<'_> {
    fn add(&mut self, part: impl Debug) {
        let _ = write!(self.text, "{part:?};");
    }

    fn constant(&mut self, constant: &Constant, depth: usize) {
        match constant {
            Constant::Float(value) => self.add(("float", value.to_bits())),
            Constant::Double(value) => self.add(("double", value.to_bits())),
            Constant::Dynamic(site) | Constant::InvokeDynamic(site) if depth > 0 => {
                let bootstrap = &self.file.bootstraps[usize::from(site.bootstrap)];
                let arguments = &bootstrap.arguments;
                self.add((&site.name, &site.descriptor, &bootstrap.method, arguments.len()));
                // Many arguments that have many arguments each would take for ever.
                let depth = if arguments.len() > 8 { 0 } else { depth - 1 };
                arguments.iter().for_each(|it| self.constant(it, depth));
            }
            Constant::Dynamic(_) | Constant::InvokeDynamic(_) => {
                self.add((constant, of_bytes(format!("{:?}", self.file.bootstraps))));
            }
            other => self.add(other),
        }
    }
}
