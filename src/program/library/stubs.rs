//! Writes a model line for each unknown method that a program calls, for `jprecheck model --stubs`.
//!
//! Each line says `unknown`, which changes nothing until the user replaces it.

use std::collections::BTreeSet;

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::calls::{Named, count_calls};
use super::coverage::{Gap, Judge};
use super::language::{self, Trust};
use crate::ground::classes::{Constant, Flags, descriptor};
use crate::linking::Origin;
use crate::program::Program;

const HEADER: &str = "\
# The methods that the program calls and the analysis does not know.
# Replace `unknown` by what a method throws, does and returns; the comment has a start.
# A false line can make a proof false, so check them with `jprecheck model --test`.
";

/// For the classes that the `roots` name, directly or through others.
pub fn stubs(program: &Program, roots: Vec<String>) -> String {
    let (mut seen, mut waiting) = (BTreeSet::from_iter(roots.clone()), roots);
    let mut counts = FxHashMap::default();
    while let Some(name) = waiting.pop() {
        let Some(file) = program.class_file(&name) else { continue };
        count_calls(&file, &mut counts);
        for constant in &file.pool {
            if let Constant::Class(name) = constant
                && seen.insert(name.to_string())
            {
                waiting.push(name.to_string());
            }
        }
    }
    let mut judge = Judge::new(program);
    let unknown = counts.into_keys().filter_map(|call| unknown_method(program, &mut judge, call));
    let lines = unknown.sorted().dedup_by(|a, b| a.is_like(b)).map(|method| line(&method));
    HEADER.to_owned() + &lines.collect::<String>()
}

/// The method as its class declares it, if its code is unknown.
fn unknown_method(program: &Program, judge: &mut Judge, call: Named) -> Option<Named> {
    let resolved = program.find_class(&call.class).and_then(|class| {
        program.resolve_method_seeing(class, &call.name, &call.descriptor, false)
    });
    let Ok(id) = resolved else {
        // A class that is there, but cannot be linked, needs its supertypes instead.
        let is_missing = program.class_file(&call.class).is_none() && !call.class.starts_with('[');
        return is_missing.then_some(call);
    };
    let method = program.method(id);
    let class = program.class(method.class).name.to_string();
    let is_unknown = match method.origin {
        _ if program.library().assumes(&class, &call.name, &call.descriptor) => false,
        Origin::Program => method.flags.has(Flags::NATIVE),
        _ => matches!(judge.call(&call), Some((_, Some(Gap::NoModel)))),
    };
    is_unknown.then_some(Named { class, is_static: method.is_static, ..call })
}

fn line(method: &Named) -> String {
    let Named { class, name, descriptor: types, is_static, .. } = method;
    let parameters = descriptor::parameters(types).zip(1..).map(|(ty, n)| (ty, format!("a{n}")));
    let parameters = parameters.collect_vec();
    let receiver = (!is_static).then_some("this");
    let names = receiver.into_iter().chain(parameters.iter().map(|it| &*it.1)).join(", ");
    let references = parameters.iter().filter(|it| descriptor::primitive(it.0).is_none());
    let checks = match references.map(|it| &it.1).join(", ") {
        none if none.is_empty() => none,
        names => format!("nonnull {names}; "),
    };
    let result = descriptor::result(types).map_or(String::new(), any_value);
    let line = format!("{class}.{name}{types} ({names}): unknown  # {checks}returns{result}");
    match !line.contains(char::is_control) && language::parse(&line, Trust::User).is_ok() {
        true => line + "\n",
        false => format!("# A model line cannot name {:?}.\n", format!("{class}.{name}{types}")),
    }
}

fn any_value(ty: &str) -> String {
    match (descriptor::primitive(ty), descriptor::class_name(ty)) {
        (Some(primitive), _) => format!(" any{primitive:?}()"),
        (_, Some("java/lang/String")) => " anyBoolean() ? null : anyString(0..MAX_INT)".into(),
        _ if ty.starts_with('[') => format!(" new(\"{ty}\", 0..MAX_INT)"),
        (_, class) => format!(" anyBoolean() ? null : new(\"{}\")", class.unwrap_or(ty)),
    }
}
