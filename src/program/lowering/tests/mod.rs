//! Verification and lowering on compiled, assembled, damaged and real code.

mod corpus;
mod fixtures;
mod mutants;
mod shapes;
pub mod well_formed;

use std::path::{Path, PathBuf};
use std::process::Command;

use crate::ground::ir::{Body, MethodId, Op};
use crate::ground::jvm::tool;
use crate::program::{Program, ProgramSpec};

fn testdata(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("testdata").join(path)
}

fn is_soak() -> bool {
    std::env::var_os("JPRECHECK_SOAK").is_some_and(|value| value == "1")
}

/// Returns the output of a command that must succeed.
fn run(command: &mut Command) -> String {
    let output = command.output().unwrap_or_else(|error| panic!("{command:?}: {error}"));
    assert!(output.status.success(), "{command:?}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

fn java() -> Command {
    let mut java = tool("java");
    java.args(["-Xmx512m", "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1"]);
    java
}

fn javac(source: &Path, classes: &Path) {
    run(tool("javac").args(["-J-XX:TieredStopAtLevel=1", "-g", "-d"]).arg(classes).arg(source));
}

fn ecj(release: &str, source: &Path, classes: &Path) {
    let mut ecj = Command::new("ecj");
    run(ecj.args([release, "-g", "-proc:none", "-nowarn", "-d"]).arg(classes).arg(source));
}

fn load(
    class_path: Vec<PathBuf>,
    entry_class: &str,
) -> Result<Program, crate::ground::classes::InputError> {
    Program::load(&ProgramSpec {
        class_path,
        unordered: Vec::new(),
        entry_class: entry_class.into(),
        entry_method: "main".into(),
        jdk: None,
        release: 17,
        models: Vec::new(),
        oldest_jdk: None,
        trust: Vec::new(),
    })
}

/// The methods of a class that have code.
fn methods(p: &Program, class: &str) -> Vec<MethodId> {
    let declared = p.find_class(class).map(|class| p.declared_methods(class)).unwrap_or_default();
    declared.into_iter().filter(|&method| p.bytecode(method).is_some()).collect()
}

fn ops(body: &Body) -> impl Iterator<Item = &Op> {
    body.blocks.iter().flat_map(|block| &block.instructions).map(|instruction| &instruction.op)
}
