//! What users ask beyond the two facts. Each question rewrites the program, so that its answer
//! follows from the verdicts of the ordinary engines.
//!
//! The solver's process repeats the rewrite from a `Recipe`, so a rewrite depends on nothing else.

pub mod contracts;
pub mod temporal;
pub mod throws;

use serde::{Deserialize, Serialize};

use crate::ground::classes::InputError;
use crate::ground::ir::MethodId;
use crate::program::{Program, ProgramSpec, Rewrite};

/// Says how to rewrite a program, in this process or in the solver's.
#[derive(Serialize, Deserialize)]
enum Recipe {
    Contract(contracts::Order),
    Temporal(temporal::Instrumentation),
}

impl Recipe {
    fn text(&self) -> String {
        serde_json::to_string(self).expect("a recipe has only plain keys")
    }
}

/// The one `RewriteFactory`.
pub fn make_rewrite(p: &Program, recipe: &str) -> Result<Box<dyn Rewrite>, InputError> {
    Ok(match serde_json::from_str(recipe).map_err(|it| InputError::new("the rewrite", it))? {
        Recipe::Contract(order) => Box::new(contracts::Harness::repeat(p, order)?),
        Recipe::Temporal(wanted) => Box::new(temporal::Instrumenter::new(p, &wanted)?),
    })
}

/// Names a method in every process, unlike its id.
fn method_key(p: &Program, id: MethodId) -> String {
    let method = p.method(id);
    format!("{}.{}{}", p.class(method.class).name, method.name, method.descriptor)
}

/// Whether it is a method of the JDK after which the program never runs again.
fn is_exit(p: &Program, id: MethodId) -> bool {
    let method = p.method(id);
    matches!(
        (&*p.class(method.class).name, &*method.name),
        ("java/lang/System", "exit") | ("java/lang/Runtime", "exit" | "halt")
    )
}

fn load_rewritten(spec: &ProgramSpec, recipe: &Recipe) -> Result<Program, InputError> {
    Program::load_rewritten(spec, Some(&recipe.text()), make_rewrite)
}
