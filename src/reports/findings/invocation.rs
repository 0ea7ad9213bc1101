//! How a failing run is started, as the command line or the call that a user would write.

use itertools::Itertools;

use super::wording::literal;
use super::{Findings, Violation, java_string};
use crate::ground::classes::descriptor;
use crate::ground::verdicts::{Input, Operand};
use crate::program::Program;
use crate::program::junit::{Plan, Receiver, Shape};
use crate::program::spelling::simple_name;

#[derive(Clone, Debug)]
pub struct Invocation {
    /// As `--entry` takes it.
    pub entry: String,
    pub text: String,
    /// A command line has the run's variables and properties too.
    pub is_command: bool,
    /// How many of the run's first inputs it shows.
    pub inputs: usize,
}

impl Findings {
    pub fn name_invocations(&mut self, program: &Program) {
        let (class, method) =
            (program.spec().entry_class.replace('/', "."), &program.spec().entry_method);
        let has_args = !program.method(program.entry_target()).descriptor.starts_with("()");
        for run in
            self.checks.iter_mut().flat_map(|it| it.violation.iter_mut().chain(&mut it.candidate))
        {
            let mut inputs = run.inputs.iter().map(|(_, input)| input);
            let plan = program.test().and_then(|test| test.plan.as_ref().ok());
            let command = command(&class, run).filter(|_| method == "main" && plan.is_none());
            let is_command = command.is_some();
            let text = command.unwrap_or_else(|| match plan {
                Some(plan) => test_call(program, plan, &mut inputs),
                None if has_args => {
                    let args = run.args.iter().map(|arg| java_string(arg)).join(", ");
                    format!("{class}.{method}(new String[] {{{args}}})")
                }
                None => format!("{class}.{method}()"),
            });
            let (entry, inputs) = (format!("{class}.{method}"), run.inputs.len() - inputs.len());
            run.invocation = Some(Invocation { entry, text, is_command, inputs });
        }
    }
}

fn test_call(program: &Program, plan: &Plan, inputs: &mut dyn Iterator<Item = &Input>) -> String {
    let written = |shape| parameter(program, shape, inputs).unwrap_or("...".into());
    let values = plan.parameters.iter().map(written).collect_vec();
    let given =
        |receiver| if plan.receiver == receiver { values.join(", ") } else { String::new() };
    let names = plan.classes.iter().map(|&it| program.describe_class(it)).enumerate();
    let mut instances = names.map(|(level, name)| {
        let name = if level > 0 { name.rsplit('$').next().unwrap_or_default() } else { &name };
        format!("new {}({})", name.replace('$', "."), given(Receiver::Constructor))
    });
    let mut instance = instances.join(".");
    if let Receiver::Fields(fields) = &plan.receiver {
        let set = |(&field, value)| format!("{} = {value}; ", program.field(field).name);
        instance += &format!(" {{{{ {}}}}}", fields.iter().zip(&values).map(set).join(""));
    }
    format!("{instance}.{}({})", program.spec().entry_method, given(Receiver::Method))
}

/// Takes the inputs that the harness has drawn for the shape.
fn parameter(
    program: &Program,
    shape: &Shape,
    inputs: &mut dyn Iterator<Item = &Input>,
) -> Option<String> {
    match (shape, inputs.next()?) {
        (Shape::Primitive(primitive) | Shape::Boxed(primitive, _), input) => {
            let value = match *input {
                Input::Boolean(truth) => Operand::Integer(truth.into()),
                Input::Integer(number) => Operand::Integer(number),
                Input::Float(bits) => Operand::Floating(f32::from_bits(bits).into()),
                Input::Double(bits) => Operand::Floating(f64::from_bits(bits)),
                Input::String(_) => return None,
            };
            let kind = descriptor::of_primitive(*primitive);
            let cast =
                matches!(kind, "B" | "S").then(|| format!("({}) ", descriptor::source_name(kind)));
            Some(cast.unwrap_or_default() + &literal(&value, kind)?)
        }
        (Shape::Text, Input::String(text)) => Some(java_string(text)),
        (Shape::Enum(constants), &Input::Integer(position)) => {
            let field = program.field(*constants.get(position as usize).unwrap_or(&constants[0]));
            Some(format!("{}.{}", simple_name(&program.class(field.class).name), field.name))
        }
        (Shape::Array(class, element), &Input::Integer(length)) => {
            let elements: Option<Vec<_>> =
                (0..length).map(|_| parameter(program, element, inputs)).collect();
            Some(format!(
                "new {} {{{}}}",
                simple_name(&program.class(*class).name),
                elements?.join(", ")
            ))
        }
        (Shape::OrNull(_), Input::Boolean(true)) => Some("null".into()),
        (Shape::OrNull(inner), _) => parameter(program, inner, inputs),
        _ => None,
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
