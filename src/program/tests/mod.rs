//! Loading and linking, on class files that the tests write themselves: javac writes few of them.

mod class_path;
mod class_writer;
mod closed_world;
mod dispatch;
mod library;
mod model_scenarios;
mod models;
mod mutants;
mod scale;

use std::fs;
use std::path::Path;

use class_writer::ClassWriter;
use tempfile::TempDir;

use super::{Program, ProgramSpec};
use crate::ground::classes::{InputError, MemberRef, NEWEST_JDK};
use crate::ground::ir::{MethodId, Op};

fn spec(class_path: &[&Path]) -> ProgramSpec {
    ProgramSpec {
        class_path: class_path.iter().map(|&path| path.into()).collect(),
        unordered: Vec::new(),
        entry_class: "Main".into(),
        entry_method: "main".into(),
        jdk: None,
        release: NEWEST_JDK,
        models: Vec::new(),
        oldest_jdk: None,
        trust: Vec::new(),
    }
}

fn write_file(path: &Path, bytes: &[u8]) {
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, bytes).unwrap();
}

fn folder(classes: impl IntoIterator<Item = ClassWriter>) -> TempDir {
    let folder = tempfile::Builder::new().prefix("classés à ").tempdir().unwrap();
    for class in classes {
        write_file(&folder.path().join(class.file_name()), &class.bytes());
    }
    folder
}

/// A program with an empty `Main.main`, and the folder that it reads lazily.
struct Fixture {
    program: Program,
    _folder: TempDir,
}

impl std::ops::Deref for Fixture {
    type Target = Program;

    fn deref(&self) -> &Program {
        &self.program
    }
}

impl Fixture {
    fn new(classes: impl IntoIterator<Item = ClassWriter>) -> Self {
        Self::on(None, classes)
    }

    fn on(jdk: Option<u32>, classes: impl IntoIterator<Item = ClassWriter>) -> Self {
        let folder = folder([ClassWriter::main("Main")].into_iter().chain(classes));
        let program = Program::load(&ProgramSpec { jdk, ..spec(&[folder.path()]) }).unwrap();
        Self { program, _folder: folder }
    }
}

/// Takes `CLASS.NAME DESCRIPTOR` apart. Without a descriptor it is `()V`.
fn member(text: &str) -> MemberRef {
    let (path, descriptor) = text.split_once(' ').unwrap_or((text, "()V"));
    let (class, name) = path.split_once('.').unwrap();
    MemberRef {
        class: class.into(),
        name: name.into(),
        descriptor: descriptor.into(),
        is_interface: false,
    }
}

fn method(p: &Program, text: &str) -> MethodId {
    let MemberRef { class, name, descriptor, .. } = member(text);
    p.resolve_method(p.find_class(&class).unwrap(), &name, &descriptor).unwrap()
}

/// The class of the selected method, or the reason why there is none.
fn selected(p: &Program, receiver: &str, resolved: &str) -> String {
    match p.select(p.find_class(receiver).unwrap(), method(p, resolved)) {
        Ok(method) => p.class(p.method(method).class).name.to_string(),
        Err(reason) => reason.to_string(),
    }
}

/// The reasons of all `Op::Open` in a body.
fn open_reasons(p: &Program, method: MethodId) -> String {
    let instructions = p.body(method).blocks.iter().flat_map(|block| &block.instructions);
    let reasons = instructions.filter_map(|instruction| match &instruction.op {
        Op::Open(unknown) => Some(&*unknown.reason),
        _ => None,
    });
    reasons.collect::<Vec<_>>().join("; ")
}

fn load_error(spec: &ProgramSpec) -> InputError {
    Program::load(spec).err().expect("the program loaded")
}

#[track_caller]
fn assert_says(text: impl ToString, part: &str) {
    let text = text.to_string();
    assert!(text.contains(part), "{text:?} lacks {part:?}");
}
