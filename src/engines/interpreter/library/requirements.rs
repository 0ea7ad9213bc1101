//! The conditions on a method's arguments under which it is likely to throw nothing: no null, no
//! negative number, and indices inside the strings and arrays beside them.
//!
//! A list of them is evaluated from left to right, so a test for null comes before a use of the length.

use itertools::Itertools;

use crate::engines::interpreter::Interpreter;
use crate::engines::state::{State, Term, Value};
use crate::ground::classes::descriptor;
use crate::ground::ir::{BinaryOp, Comparison, Kind, MethodId};
use crate::program::Program;

/// Parameters are numbered without the receiver.
#[derive(Clone, Copy, PartialEq)]
pub enum Quantity {
    Zero,
    Number(usize),
    Length(usize),
    /// The length of the first parameter, less the second. Neither is negative, so it does not wrap.
    Room(usize, usize),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Requirement {
    NotNull(usize),
    Below(Quantity, Quantity),
    AtMost(Quantity, Quantity),
}

use Quantity::{Length, Number, Room, Zero};
use Requirement::{AtMost, Below, NotNull};

/// Lists to start from, the weakest first.
pub fn candidates(program: &Program, method: MethodId) -> Vec<Vec<Requirement>> {
    let types = descriptor::parameters(&program.method(method).descriptor).collect_vec();
    let those = |test: fn(&str) -> bool| types.iter().positions(|it| test(it)).collect_vec();
    let numbers = those(|it| matches!(it, "I" | "J"));
    let (indices, sized) = (those(|it| it == "I"), those(has_length));
    let present = those(|it| it.len() > 1).into_iter().map(NotNull).collect_vec();
    let mut bounded = present.clone();
    bounded.extend(numbers.iter().map(|&it| Below(Zero, Number(it))));
    bounded.extend(sized.iter().map(|&it| Below(Zero, Length(it))));
    // An index belongs to the nearest string or array before it, or else to the first one.
    let owner = |index: usize| sized.iter().rfind(|&&it| it < index).or(sized.first()).copied();
    bounded.extend(indices.iter().filter_map(|&it| Some(Below(Number(it), Length(owner(it)?)))));
    let pairs = indices.iter().copied().tuple_windows().filter(|(a, b)| a + 1 == *b).collect_vec();
    bounded.extend(
        pairs
            .iter()
            .filter_map(|&(from, count)| Some(AtMost(Number(count), Room(owner(from)?, from)))),
    );
    bounded.extend(pairs.iter().map(|&(from, to)| Below(Number(from), Number(to))));
    [present, bounded].into_iter().filter(|it| !it.is_empty()).dedup().collect()
}

fn has_length(parameter: &str) -> bool {
    parameter.starts_with('[') || parameter == "Ljava/lang/String;"
}

/// Whether each condition is guarded by those that keep it from throwing or wrapping.
pub fn can_be_evaluated(all: &[Requirement]) -> bool {
    let is_natural = |number| {
        all.contains(&Below(Zero, Number(number))) || all.contains(&AtMost(Zero, Number(number)))
    };
    all.iter().all(|requirement| match *requirement {
        Below(_, Length(of)) | AtMost(_, Length(of)) => all.contains(&NotNull(of)),
        AtMost(_, Room(of, used)) => all.contains(&NotNull(of)) && is_natural(used),
        _ => true,
    })
}

impl Requirement {
    pub fn weakened(self) -> Option<Self> {
        match self {
            Below(Zero, Length(_)) | NotNull(_) | AtMost(..) => None,
            Below(left, right) => Some(AtMost(left, right)),
        }
    }

    pub fn text(self, program: &Program, method: MethodId) -> String {
        let (body, types) = (program.body(method), &program.method(method).descriptor);
        let types = descriptor::parameters(types).collect_vec();
        let params = &body.blocks[0].params;
        let name = |at: usize| {
            let var = params[params.len() - types.len() + at];
            let named = body.names.iter().find(|it| it.var == var && it.offsets.start == 0);
            named.map_or(format!("arg{at}"), |it| it.name.to_string())
        };
        let length = |at: usize| {
            format!("{}.length{}", name(at), if types[at].starts_with('[') { "" } else { "()" })
        };
        let text = |quantity| match quantity {
            Zero => "0".into(),
            Number(at) => name(at),
            Length(at) => length(at),
            Room(of, used) => format!("{} - {}", length(of), name(used)),
        };
        match self {
            NotNull(at) => format!("{} != null", name(at)),
            Below(left, right) => format!("{} < {}", text(left), text(right)),
            AtMost(left, right) => format!("{} <= {}", text(left), text(right)),
        }
    }
}

impl Interpreter<'_> {
    /// Keeps the arguments that meet what the running refinement requires. `args` has no receiver.
    pub fn assume_requirements(
        &mut self,
        state: &mut State,
        method: MethodId,
        args: &[Value],
    ) -> Option<()> {
        let parameters = &self.program.method(method).parameters;
        let kinds = &parameters[parameters.len() - args.len()..];
        for &requirement in self.refinement().map_or(&[][..], |it| it.requirements) {
            let (left, comparison, right) = match requirement {
                NotNull(at) => {
                    state.narrow(args[at], false, |_| true)?;
                    continue;
                }
                Below(left, right) => (left, Comparison::Lt, right),
                AtMost(left, right) => (left, Comparison::Le, right),
            };
            let kind = if let Number(at) = right { kinds[at] } else { Kind::Int };
            let (left, right) =
                (self.quantity(state, left, args)?, self.quantity(state, right, args)?);
            state.assume(comparison, false, kind, Value::Int(left), Value::Int(right))?;
        }
        Some(())
    }

    fn quantity(&mut self, state: &mut State, quantity: Quantity, args: &[Value]) -> Option<Term> {
        match quantity {
            Zero => Some(Term::ZERO),
            Number(at) => Some(args[at].term()),
            Length(at) => self.length(state, args[at]),
            Room(of, used) => {
                let length = self.length(state, args[of])?;
                state
                    .binary(BinaryOp::Sub, Kind::Int, Value::Int(length), args[used])
                    .map(Value::term)
            }
        }
    }
}
