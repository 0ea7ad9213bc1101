//! Where `check` starts: at one entry, at each test of a class, or at all that the inputs have.

use super::options::CheckArguments;
use crate::ground::classes::{ClassPath, NEWEST_JDK};
use crate::ground::inputs::{Entry, Failure, Subject, is_launchable, lacks_main};
use crate::program::Program;

/// There is at least one.
pub fn choose(
    arguments: &CheckArguments,
    subject: &Subject,
    class_path: &ClassPath,
) -> Result<Vec<Entry>, Failure> {
    let options = &arguments.options;
    let load = || Program::unlaunched(&options.spec(subject, options.jdk.unwrap_or(NEWEST_JDK)));
    let tests = |program: &Program, class: &str| -> Vec<_> {
        program.tests_of(class).iter().map(|test| Entry::new(class, test)).collect()
    };
    if !arguments.all_entries {
        let entry = subject.entry(class_path)?;
        let may_be_test_class = options.entry.is_some()
            && entry.method == "main"
            && lacks_main(class_path, &entry.class);
        let tests = if may_be_test_class { tests(&load()?, &entry.class) } else { Vec::new() };
        return Ok(if tests.is_empty() { vec![entry] } else { tests });
    }
    let (program, mut entries) = (load()?, Vec::new());
    for class in class_path.own_classes(&subject.own)? {
        let Some(location) = class_path.locate(&class)? else { continue };
        let file = class_path.parse(&location)?;
        if *file.name == class && is_launchable(&file) {
            entries.push(Entry::new(&class, "main"));
        }
        entries.extend(tests(&program, &class));
    }
    if entries.is_empty() {
        let cause = "no entry: the inputs have no main method and no JUnit test; `jprecheck \
                     throws` is for libraries";
        return Err(Failure::in_file(&arguments.inputs[0], cause));
    }
    Ok(entries)
}
