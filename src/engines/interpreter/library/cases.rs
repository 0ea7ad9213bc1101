//! Tells apart the few kinds of object that an argument can be, with one run for each.
//!
//! A `CharSequence` may be the client's, or the library's own builder. Either has a length that
//! bounds its indices, but a state that covers both knows neither. The elements of an array may be
//! of several kinds, so there each call that is given one is made once for each kind.

use itertools::Itertools;
use smallvec::{SmallVec, smallvec};

use super::facts::{Facts, members_key};
use super::summary::Reads;
use crate::engines::interpreter::Interpreter;
use crate::engines::interpreter::calls::Entries;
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

/// What a value of a declared type is, if it is not null.
#[derive(Clone, Copy)]
pub struct Case {
    /// Numbered without the receiver. `None` for one of the kinds that calls tell apart.
    parameter: Option<usize>,
    declared: ClassId,
    /// `None` for an object of no class of the library.
    class: Option<ClassId>,
}

/// Lists that together cover all arguments. None if there is nothing to tell apart, or too much.
pub fn cases(
    program: &Program,
    facts: &Facts,
    method: MethodId,
    reads: &mut Reads,
) -> Vec<Vec<Case>> {
    let (mut all, mut at_calls) = (vec![Vec::new()], Vec::new());
    for (at, field) in descriptor::parameters(&program.method(method).descriptor).enumerate() {
        let element = field.strip_prefix('[');
        let name = descriptor::class_name(element.unwrap_or(field))
            .filter(|it| NEVER_WRAPPERS.contains(it));
        let Some(declared) = name.map(|it| program.jdk_class(it)) else { continue };
        let key = members_key(program, declared);
        reads.facts.push((key, facts.digest(key)));
        let members = facts.members.get(&declared).into_iter().flatten();
        let classes = members.map(|it| facts.objects[it].shape.class).unique().collect_vec();
        if classes.is_empty()
            || all.len() * (1 + classes.len()) > MOST_CASES
            || classes.iter().any(|&it| program.class(it).origin != Origin::Program)
        {
            continue;
        }
        let parameter = element.is_none().then_some(at);
        let kinds = std::iter::once(None).chain(classes.into_iter().map(Some));
        let kinds = kinds.map(|class| Case { parameter, declared, class }).collect_vec();
        if element.is_none() {
            let with = |(earlier, case)| [earlier, vec![case]].concat();
            all = all.into_iter().cartesian_product(kinds).map(with).collect();
        } else if at_calls.is_empty() {
            at_calls = kinds;
        }
    }
    all.iter_mut().for_each(|it| it.extend(&at_calls));
    all.retain(|it| !it.is_empty());
    all
}

impl Interpreter<'_> {
    /// Keeps the arguments that are of the running refinement's cases. `args` has no receiver.
    pub fn assume_cases(&mut self, state: &mut State, args: &[Value]) {
        for &case in self.refinement().map_or(&[][..], |it| it.cases) {
            case.parameter.into_iter().for_each(|at| self.assume_case(state, args[at], case));
        }
    }

    /// The entries, in groups that are each to make the call by themselves.
    pub fn entries_by_case(
        &mut self,
        method: MethodId,
        entries: Entries,
    ) -> SmallVec<[Entries; 1]> {
        let cases = self.refinement().map_or(&[][..], |it| it.cases);
        let kinds = || cases.iter().filter(|it| it.parameter.is_none());
        let is_followed = self.program.method(method).origin == Origin::Program;
        let Some(kind) = kinds().next().filter(|_| is_followed) else { return smallvec![entries] };
        let any = self.pool(Pool::Any, kind.declared);
        let is_mixed = |at: &usize| {
            entries.iter().all(|(state, args)| {
                matches!(args[*at], Value::Ref(_)) && state.targets(args[*at]).contains(&any)
            })
        };
        let mixed = (0..self.program.method(method).parameters.len()).find(is_mixed);
        let Some(at) = mixed else { return smallvec![entries] };
        let group = |&case: &Case| {
            let mut group = entries.clone();
            group.iter_mut().for_each(|(state, args)| self.assume_case(state, args[at], case));
            group
        };
        kinds().map(group).collect()
    }

    fn assume_case(&self, state: &mut State, value: Value, case: Case) {
        let (any, targets) = (self.pool(Pool::Any, case.declared), state.targets(value));
        let kept = targets.iter().filter_map(|&object| match case.class {
            Some(class) => (object == any).then(|| self.pool(Pool::Any, class)),
            None if object == any => Some(self.pool(Pool::Foreign, case.declared)),
            None => Some(object),
        });
        state.set_targets(value, kept.collect());
    }
}
