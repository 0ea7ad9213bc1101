//! Tells apart the few kinds of object that an argument can be, with one run for each.
//!
//! A `CharSequence` may be the client's, or the library's own builder. Either has a length that
//! bounds its indices, but a state that covers both knows neither.

use itertools::Itertools;

use super::facts::{Facts, members_key};
use super::summary::Reads;
use crate::engines::interpreter::Interpreter;
use crate::engines::state::{Pool, State, Value};
use crate::ground::classes::descriptor;
use crate::ground::ir::{ClassId, MethodId};
use crate::linking::Origin;
use crate::program::Program;

const MOST_CASES: usize = 4;
/// An object of any other type may be the JDK's wrapper or holder of one of the library's. That runs
/// the library's code without being of its class, so no case would cover it. The JDK's only wrapper
/// of a `CharSequence` is a read-only view, which no client passes.
const NEVER_WRAPPERS: [&str; 2] = ["java/lang/CharSequence", "java/lang/Number"];

/// What one parameter is, if it is not null. Parameters are numbered without the receiver.
#[derive(Clone, Copy)]
pub struct Case {
    parameter: usize,
    declared: ClassId,
    /// `None` for an object of no class of the library.
    class: Option<ClassId>,
}

/// Lists that together cover all arguments. None if there is only one, or too many.
pub fn cases(
    program: &Program,
    facts: &Facts,
    method: MethodId,
    reads: &mut Reads,
) -> Vec<Vec<Case>> {
    let mut all = vec![Vec::new()];
    for (parameter, field) in descriptor::parameters(&program.method(method).descriptor).enumerate()
    {
        let name = descriptor::class_name(field).filter(|it| NEVER_WRAPPERS.contains(it));
        let Some(declared) = name.map(|it| program.jdk_class(it)) else { continue };
        let key = members_key(program, declared);
        reads.facts.push((key, facts.digest(key)));
        let members = facts.members.get(&declared).into_iter().flatten();
        let classes = members.map(|it| facts.objects[it].shape.class).unique().collect_vec();
        if !classes.is_empty()
            && all.len() * (1 + classes.len()) <= MOST_CASES
            && classes.iter().all(|&it| program.class(it).origin == Origin::Program)
        {
            let kinds = std::iter::once(None).chain(classes.into_iter().map(Some));
            let with = |(earlier, class): (Vec<Case>, _)| {
                [earlier, vec![Case { parameter, declared, class }]].concat()
            };
            all = all.into_iter().cartesian_product(kinds).map(with).collect();
        }
    }
    if all.len() > 1 { all } else { Vec::new() }
}

impl Interpreter<'_> {
    /// Keeps the arguments that are of the running refinement's cases. `args` has no receiver.
    pub fn assume_cases(&mut self, state: &mut State, args: &[Value]) {
        for case in self.refinement().map_or(&[][..], |it| it.cases) {
            let (value, any) = (args[case.parameter], self.pool(Pool::Any, case.declared));
            let targets = state.targets(value);
            let kept = targets.iter().filter_map(|&object| match case.class {
                Some(class) => (object == any).then(|| self.pool(Pool::Any, class)),
                None if object == any => Some(self.pool(Pool::Foreign, case.declared)),
                None => Some(object),
            });
            state.set_targets(value, kept.collect());
        }
    }
}
