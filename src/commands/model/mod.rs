//! `jprecheck model`: what the analysis believes of library methods, and help with model files.

mod arguments;
mod testing;

use std::path::PathBuf;
use std::time::{Duration, Instant};

use clap::{ArgGroup, Args};

use super::Output;
use super::options::seconds;
use crate::ground::inputs::{Failure, Request, Subject};
use crate::program::{Program, ProgramSpec, library};
use crate::reports::printable;

/// For compiling the sources among the inputs.
const COMPILE_TIME: Duration = Duration::from_secs(600);

const EXAMPLES: &str = "\
Examples:
  jprecheck model String.charAt
  jprecheck model java.lang.Math
  jprecheck model --coverage app.jar
  jprecheck model --stubs classes > acme.model
  jprecheck model --test acme.model --class-path lib/acme.jar

Exit status: 1 when --test finds a false line or can test none, 2 for bad usage or input.";

#[derive(Args)]
#[command(after_help = EXAMPLES, group = ArgGroup::new("task").required(true))]
pub struct ModelArguments {
    /// A class or a method, with or without its package and descriptor
    #[arg(group = "task")]
    method: Option<String>,
    /// Print the share of these inputs' JDK calls that have a model, and the commonest gaps
    #[arg(long, group = "task", value_name = "INPUT", num_args = 1..)]
    coverage: Vec<PathBuf>,
    /// How many gaps --coverage lists
    #[arg(long, value_name = "COUNT", default_value_t = 20)]
    gaps: usize,
    /// Print a model line to fill in for each unknown method that these inputs call
    #[arg(long, group = "task", value_name = "INPUT", num_args = 1..)]
    stubs: Vec<PathBuf>,
    /// Compare this model file with the real methods. This runs them, on arbitrary arguments
    #[arg(long, group = "task", value_name = "FILE")]
    test: Option<PathBuf>,
    /// Where --test finds the real classes: inputs as for `check`
    #[arg(long, requires = "test", value_name = "INPUT", num_args = 1..)]
    class_path: Vec<PathBuf>,
    /// How long the real methods may run in all
    #[arg(long, value_name = "SECONDS", default_value = "60", value_parser = seconds)]
    timeout: Duration,
    /// A file of model lines, which say what library methods do
    #[arg(long, value_name = "FILE")]
    model: Vec<PathBuf>,
}

pub fn run(arguments: &ModelArguments) -> Result<Output, Failure> {
    if let Some(method) = &arguments.method {
        let description = library::describe(method, &arguments.model);
        return description.map(Output::success).map_err(|it| Failure::BadInput(it.to_string()));
    }
    let Output { text, has_error } = match &arguments.test {
        Some(file) => {
            let inputs = &arguments.class_path;
            let real = (!inputs.is_empty()).then(|| resolve(inputs)).transpose()?;
            let real = real.map_or(Vec::new(), |subject| subject.class_path);
            let models = [std::slice::from_ref(file), &arguments.model].concat();
            testing::test(&models, &real, arguments.timeout)?
        }
        None => Output::success(survey(arguments)?),
    };
    Ok(Output { text: text.lines().map(|it| format!("{}\n", printable(it))).collect(), has_error })
}

fn resolve(inputs: &[PathBuf]) -> Result<Subject, Failure> {
    Request { inputs: inputs.to_vec(), ..Request::default() }.resolve(Instant::now() + COMPILE_TIME)
}

/// `--coverage` or `--stubs`.
fn survey(
    ModelArguments { coverage, stubs, gaps, model, .. }: &ModelArguments,
) -> Result<String, Failure> {
    let subject = resolve(if stubs.is_empty() { coverage } else { stubs })?;
    let spec = ProgramSpec { models: model.clone(), ..ProgramSpec::of(&subject) };
    let program = Program::unlaunched(&spec).map_err(|it| subject.in_users_terms(it.into()))?;
    let text = if stubs.is_empty() {
        library::coverage(&program, *gaps)
    } else {
        // A library has no entry, and then all its classes count.
        let entry = subject.open_class_path().ok().and_then(|it| subject.entry(&it).ok());
        library::stubs(&program, entry.map_or_else(|| program.class_names(), |it| vec![it.class]))
    };
    program.input_error().map_or(Ok(text), |error| Err(subject.in_users_terms(error.into())))
}
