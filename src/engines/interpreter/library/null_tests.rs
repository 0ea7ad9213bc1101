//! The arguments that cannot be null once a method has returned.
//!
//! A library often leaves that test to a helper, and then keeps the argument in a field. The helper's
//! unit merges all its calls, so only its code can tell the caller what it has found out.

use rustc_hash::FxHashSet;

use crate::engines::interpreter::Interpreter;
use crate::ground::ir::{
    BlockId, Callee, Check, Comparison, Condition, Const, Exit, Kind, MethodId, Op, Var,
};
use crate::linking::Origin;
use crate::program::Program;

/// How many helpers deep a test may be.
const DEPTH: usize = 3;
/// In blocks. A longer method is no helper.
const LONGEST: usize = 24;

impl Interpreter<'_> {
    /// Their positions, counted with the receiver.
    pub fn tested_for_null(&mut self, method: MethodId) -> Vec<usize> {
        let program = self.program;
        let Some(clients) = self.clients.as_mut().filter(|it| it.refinement.is_none()) else {
            return Vec::new();
        };
        let all = 0..program.method(method).parameters.len();
        let tested = || all.filter(|&at| refuses_null(program, method, at, DEPTH)).collect();
        clients.null_tests.entry(method).or_insert_with(tested).clone()
    }
}

/// Whether no path to a `return` is open to a null in this position.
fn refuses_null(program: &Program, id: MethodId, position: usize, depth: usize) -> bool {
    let method = program.method(id);
    let is_followed = method.origin == Origin::Program
        || &*program.class(method.class).name == "java/util/Objects";
    if !is_followed || method.parameters[position] != Kind::Ref || program.as_unknown(id).is_some()
    {
        return false;
    }
    let blocks = &program.body(id).blocks;
    if blocks.len() > LONGEST {
        return false;
    }
    let null = blocks[0].params[position];
    let is_null = |var: Var| {
        let mut code = blocks.iter().flat_map(|it| &it.instructions);
        var == null
            || code.any(|it| it.result == Some(var) && matches!(it.op, Op::Const(Const::Null)))
    };
    let throws = |op: &Op| match *op {
        Op::Check(Check::NotNull(var)) => var == null,
        Op::Call { callee: Callee::Direct(callee), ref args } if depth > 0 => (0..args.len())
            .any(|at| args[at] == null && refuses_null(program, callee, at, depth - 1)),
        _ => false,
    };
    let (mut unvisited, mut seen) = (vec![BlockId(0)], FxHashSet::default());
    while let Some(next) = unvisited.pop() {
        if !seen.insert(next) {
            continue;
        }
        let block = &blocks[next.0 as usize];
        unvisited.extend(block.handlers.iter().map(|it| it.edge.target));
        match &block.exit {
            _ if block.instructions.iter().any(|it| throws(&it.op)) => {}
            Exit::Return(_) => return false,
            Exit::Branch {
                condition: Condition { comparison, left, right, .. },
                then,
                otherwise,
            } if is_null(*left) && is_null(*right) => {
                unvisited.push(if *comparison == Comparison::Eq { then } else { otherwise }.target);
            }
            exit => unvisited.extend(exit.edges().map(|it| it.target)),
        }
    }
    true
}
