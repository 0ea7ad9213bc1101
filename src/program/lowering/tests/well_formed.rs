//! Checks what engines assume of a body: arities, kinds, dominance and the order of blocks.

use crate::ground::ir::{
    BinaryOp, Block, Body, Callee, Check, Edge, Exit, Kind, MethodId, Op, Var,
};
use crate::program::Program;

/// Panics, with the body, unless it is well-formed.
pub fn assert_well_formed(p: &Program, method: MethodId, body: &Body) {
    if let Err(flaw) = check(p, method, body) {
        panic!("{}: {flaw} in\n{:?}", p.describe(method), body.blocks);
    }
}

fn require(holds: bool, flaw: &str) -> Result<(), String> {
    if holds { Ok(()) } else { Err(flaw.to_owned()) }
}

fn check(p: &Program, method: MethodId, body: &Body) -> Result<(), String> {
    let method = p.method(method);
    require(kinds(body, &body.blocks[0].params) == method.parameters[..], "wrong parameters")?;
    check_edges(body)?;
    check_definitions(body)?;
    for block in &body.blocks {
        for instruction in &block.instructions {
            let mut operands = Vec::new();
            instruction.op.for_each_operand(|var| operands.push(body.kind(var)));
            let result = instruction.result.map(|var| body.kind(var));
            if !is_typed(p, &instruction.op, &operands, result) {
                return Err(format!("ill-typed {instruction:?}"));
            }
        }
        let is_typed = match &block.exit {
            Exit::Branch { condition, .. } => {
                body.kind(condition.left) == body.kind(condition.right)
            }
            Exit::Switch { value, .. } => body.kind(*value) == Kind::Int,
            Exit::Return(value) => value.map(|var| body.kind(var)) == method.returns,
            Exit::Throw(value) => body.kind(*value) == Kind::Ref,
            Exit::Jump(_) => true,
            // No instruction halts, so this is a block that was never ended.
            Exit::Halt => false,
        };
        require(is_typed, "an ill-typed exit")?;
    }
    require(body.names.iter().all(|name| name.var.index() < body.kinds.len()), "a stray name")
}

fn kinds(body: &Body, vars: &[Var]) -> Vec<Kind> {
    vars.iter().map(|&var| body.kind(var)).collect()
}

fn is_typed(p: &Program, op: &Op, operands: &[Kind], result: Option<Kind>) -> bool {
    use Kind::{Int, Long, Ref};
    let is = |expected: &[Kind], yields| operands == expected && result == yields;
    let first = operands.first().copied().unwrap_or(Ref);
    match *op {
        Op::Const(ref constant) => is(&[], Some(constant.kind())),
        Op::Unary(..) => first != Ref && result == Some(first),
        Op::Binary(BinaryOp::Shl | BinaryOp::Shr | BinaryOp::Ushr, ..) => {
            is(&[first, Int], Some(first))
        }
        Op::Binary(..) => first != Ref && is(&[first, first], Some(first)),
        Op::Compare { .. } => is(&[first, first], Some(Int)),
        Op::Convert(to, _) => first != Ref && result == Some(to.kind()),
        Op::Check(Check::NotNull(_) | Check::Cast(..)) => is(&[Ref], None),
        Op::Check(Check::Index { .. }) => is(&[Ref, Int], None),
        Op::Check(Check::Storable { .. }) => is(&[Ref, Ref], None),
        Op::Check(Check::Size(_)) => is(&[Int], None),
        Op::Check(Check::Divisor(_)) => is(&[Int], None) || is(&[Long], None),
        Op::Check(Check::Monitor | Check::Assert) | Op::AssertHeld(_) | Op::Initialize(_) => {
            is(&[], None)
        }
        Op::New(_) => is(&[], Some(Ref)),
        Op::NewArray { .. } => first == Int && is(&vec![Int; operands.len()], Some(Ref)),
        Op::Length(_) | Op::InstanceOf(..) => is(&[Ref], Some(Int)),
        Op::GetField(_, field) => is(&[Ref], Some(p.field(field).kind)),
        Op::PutField { field, .. } => is(&[Ref, p.field(field).kind], None),
        Op::GetStatic(field) => is(&[], Some(p.field(field).kind)),
        Op::PutStatic(field, _) => is(&[p.field(field).kind], None),
        Op::Load { .. } => operands == [Ref, Int] && result.is_some(),
        Op::Store { .. } => operands.starts_with(&[Ref, Int]) && result.is_none(),
        Op::Call { callee: Callee::Direct(method) | Callee::Virtual(method), .. } => {
            is(&p.method(method).parameters, p.method(method).returns)
        }
        Op::Intrinsic(..) | Op::Open(_) => true,
    }
}

fn check_edges(body: &Body) -> Result<(), String> {
    // Whether handlers lead to each block, once any edge does.
    let mut catches = vec![None; body.blocks.len()];
    let mut check = |edge: &Edge, is_handler: bool| {
        let exception = is_handler.then_some(Kind::Ref);
        let given: Vec<_> = exception.into_iter().chain(kinds(body, &edge.args)).collect();
        require(edge.target.index() != 0, "an edge to the entry")?;
        require(given == kinds(body, &body.block(edge.target).params), "wrong arguments")?;
        let is_uniform = *catches[edge.target.index()].get_or_insert(is_handler) == is_handler;
        require(is_uniform, "a jump to a handler's block")
    };
    body.blocks.iter().try_for_each(|block| {
        block.exit.edges().try_for_each(|edge| check(edge, false))?;
        block.handlers.iter().try_for_each(|handler| check(&handler.edge, true))
    })
}

/// The immediate dominators of points, where block `b` starts at `2b` and ends at `2b + 1`, and its
/// handlers leave from its start (Cooper, Harvey and Kennedy, 2001).
fn dominators(blocks: &[Block]) -> Result<Vec<usize>, String> {
    let mut parents: Vec<Option<usize>> = vec![None; 2 * blocks.len()];
    parents[0] = Some(0);
    loop {
        let before = parents.clone();
        for (index, block) in blocks.iter().enumerate() {
            require(parents[2 * index].is_some(), "a block before all its predecessors")?;
            parents[2 * index + 1] = Some(2 * index);
            let normal = block.exit.edges().map(|edge| (2 * index + 1, edge));
            for (mut a, edge) in normal.chain(block.handlers.iter().map(|it| (2 * index, &it.edge)))
            {
                let to = 2 * edge.target.index();
                let mut b = parents[to].unwrap_or(a);
                while a != b {
                    (a, b) = (a.min(b), parents[a.max(b)].unwrap());
                }
                parents[to] = Some(a);
            }
        }
        if parents == before {
            return Ok(parents.into_iter().flatten().collect());
        }
    }
}

fn check_definitions(body: &Body) -> Result<(), String> {
    let parents = dominators(&body.blocks)?;
    let mut defined_at = vec![None; body.kinds.len()];
    let define = |defined_at: &mut [Option<usize>], var: Var, point| {
        require(defined_at[var.index()].replace(point).is_none(), "a second definition")
    };
    let all_reach = |defined_at: &[Option<usize>], vars: &[Var], point: usize| {
        let reaches = |var: &Var| {
            defined_at[var.index()].is_some_and(|definition| {
                let mut dominators = std::iter::successors(Some(point), |&it| Some(parents[it]));
                dominators.find(|&it| it <= definition) == Some(definition)
            })
        };
        require(vars.iter().all(reaches), "a use that its definition does not dominate")
    };
    for (index, block) in body.blocks.iter().enumerate() {
        let (start, end) = (2 * index, 2 * index + 1);
        block.params.iter().try_for_each(|&param| define(&mut defined_at, param, start))?;
        block.handlers.iter().try_for_each(|it| all_reach(&defined_at, &it.edge.args, start))?;
        for instruction in &block.instructions {
            let mut operands = Vec::new();
            instruction.op.for_each_operand(|var| operands.push(var));
            all_reach(&defined_at, &operands, end)?;
            instruction.result.map_or(Ok(()), |result| define(&mut defined_at, result, end))?;
        }
        let mut operands: Vec<_> = block.exit.edges().flat_map(|edge| edge.args.clone()).collect();
        block.exit.for_each_operand(|var| operands.push(var));
        all_reach(&defined_at, &operands, end)?;
    }
    Ok(())
}
