//! `jprecheck model`: what the analysis believes of library methods, and help with model files.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use clap::{ArgGroup, Args};

use super::Output;
use crate::ground::inputs::{Failure, Request, Subject};
use crate::program::{Program, ProgramSpec, library};
use crate::reports::printable;

/// For compiling the sources among the inputs.
const COMPILE_TIME: Duration = Duration::from_secs(600);

const EXAMPLES: &str = "\
Examples:
  jprecheck model String.charAt
  jprecheck model java.lang.Math
  jprecheck model --coverage app.jar";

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
    /// A file of model lines, which say what library methods do
    #[arg(long, value_name = "FILE")]
    model: Vec<PathBuf>,
}

pub fn run(arguments: &ModelArguments) -> Result<Output, Failure> {
    if let Some(method) = &arguments.method {
        let description = library::describe(method, &arguments.model);
        return description.map(Output::success).map_err(|it| Failure::BadInput(it.to_string()));
    }
    let (subject, program) = load(&arguments.coverage, &arguments.model)?;
    let text = library::coverage(&program, arguments.gaps);
    match program.input_error() {
        Some(error) => Err(subject.in_users_terms(error.into())),
        None => {
            Ok(Output::success(text.lines().map(|it| format!("{}\n", printable(it))).collect()))
        }
    }
}

fn load(inputs: &[PathBuf], models: &[PathBuf]) -> Result<(Subject, Program), Failure> {
    let request = Request { inputs: inputs.to_vec(), ..Request::default() };
    let subject = request.resolve(Instant::now() + COMPILE_TIME)?;
    let spec = ProgramSpec { models: models.to_vec(), ..ProgramSpec::of(&subject) };
    let program = Program::unlaunched(&spec).map_err(|it| subject.in_users_terms(it.into()))?;
    Ok((subject, program))
}
