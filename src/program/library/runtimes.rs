//! Model lines for the few methods of Scala's library that its own bytecode cannot be proven through.

use crate::program::Program;

const SCALA: [&str; 2] = [
    // A memory fence, which it reaches through a method handle.
    "scala/runtime/Statics.releaseFence()V (): assume true",
    // It reads a system property, and this is the default.
    "scala/collection/immutable/Vector$.liftedTree1$1()I (): returns 250",
];

/// The line that replaces a method of the class path. The report then lists the assumption.
pub fn line(program: &Program, class: &str, name: &str, descriptor: &str) -> Option<&'static str> {
    let start = class.starts_with("scala/").then(|| format!("{class}.{name}{descriptor} "))?;
    let line = SCALA.into_iter().find(|line| line.starts_with(&start))?;
    program.library().assume("scala");
    Some(line)
}
