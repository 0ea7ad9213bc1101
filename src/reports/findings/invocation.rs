//! How a failing run is started, as the command line or the call that a user would write.

use itertools::Itertools;

use super::{Findings, Violation, java_string};
use crate::program::Program;

#[derive(Clone, Debug)]
pub struct Invocation {
    /// As `--entry` takes it.
    pub entry: String,
    pub text: String,
    /// A command line has the run's variables and properties too.
    pub is_command: bool,
}

impl Findings {
    pub fn name_invocations(&mut self, program: &Program) {
        let runs =
            self.checks.iter_mut().flat_map(|it| it.violation.iter_mut().chain(&mut it.candidate));
        for run in runs {
            let class = program.spec().entry_class.replace('/', ".");
            let method = &program.spec().entry_method;
            let command = command(&class, run).filter(|_| method == "main");
            let call = || match program.method(program.entry_target()).descriptor.starts_with("()")
            {
                true => format!("{class}.{method}()"),
                false => {
                    let args = run.args.iter().map(|arg| java_string(arg)).join(", ");
                    format!("{class}.{method}(new String[] {{{args}}})")
                }
            };
            let (entry, is_command) = (format!("{class}.{method}"), command.is_some());
            run.invocation =
                Some(Invocation { entry, is_command, text: command.unwrap_or_else(call) });
        }
    }
}

/// `None` where a value cannot be typed.
fn command(class: &str, run: &Violation) -> Option<String> {
    let quote = |word: &str| {
        let is_plain = word.chars().all(|it| (' '..='~').contains(&it));
        shlex::try_quote(word).ok().filter(|_| is_plain).map(|it| it.into_owned())
    };
    let (environment, properties) = (&run.surroundings.environment, &run.surroundings.properties);
    let mut words = Vec::new();
    words.extend((!environment.is_empty()).then(|| "env".to_owned()));
    // `env` takes its options first.
    for (name, value) in environment.iter().sorted_by_key(|(_, value)| value.is_some()) {
        words.push(match value {
            Some(value) => format!("{}={}", quote(name)?, quote(value)?),
            None => format!("-u {}", quote(name)?),
        });
    }
    words.push(if run.assertions_enabled { "java -ea" } else { "java" }.into());
    for (name, value) in properties {
        if let Some(value) = value {
            words.push(format!("-D{}={}", quote(name)?, quote(value)?));
        }
    }
    words.push(quote(class)?);
    for arg in &run.args {
        words.push(quote(&String::from_utf16(arg).ok()?)?);
    }
    Some(words.join(" "))
}
