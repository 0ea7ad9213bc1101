//! Guesses the numbers that bring a loop to its end: what it tests, and what it changes.
//!
//! The guess bears only on what is proven. Whatever is chosen, the engines must confirm it.

use rustc_hash::FxHashMap;

use super::loops::Cycle;
use super::peephole::Observer;
use crate::ground::domains::concrete;
use crate::ground::ir::graph::definitions;
use crate::ground::ir::{
    BinaryOp, Block, Body, Callee, Comparison, Exit, FieldId, Kind, MethodId, Op, Var,
};
use crate::linking::Origin;
use crate::program::Program;

/// Each measure adds orders to try, and each of those costs a whole analysis.
const MAX_MEASURES: usize = 6;
/// How deep and into how many calls the guess looks. Far code seldom decides a loop.
const MAX_CALL_DEPTH: usize = 3;
const MAX_CALLS: usize = 24;
/// Of the values that one value is computed from.
const MAX_ROOTS: usize = 4;

/// A value that can be read at the head of a loop.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Readable {
    /// The head's parameter at this position.
    Parameter(usize),
    /// A value from before the loop.
    Fixed(Var),
    Static(FieldId),
    Field(Box<Readable>, FieldId),
}

#[derive(Clone, Debug)]
pub struct Measure {
    pub path: Readable,
    /// The loop adds to it.
    pub rises: bool,
    /// It is an integer that the loop tests for equality.
    pub may_wrap: bool,
    /// The first constant that the loop compares it with.
    pub target: Option<i32>,
    is_written: bool,
    /// 0 if a test that leaves the loop reads it, 1 if another test does, else 2.
    distance: u8,
}

impl Readable {
    /// Neither throws nor has an effect. `parameters` stand for those of the head.
    pub fn read(&self, out: &mut Observer, parameters: &[Var]) -> Var {
        match self {
            Self::Parameter(position) => parameters[*position],
            Self::Fixed(var) => *var,
            Self::Static(field) => out.peek(*field),
            Self::Field(object, id) => {
                let (object, field) = (object.read(out, parameters), out.p.field(*id));
                let has_field = out.value(Kind::Int, Op::InstanceOf(object, field.class));
                out.read_if(has_field, None, field.kind, Op::GetField(object, *id))
            }
        }
    }
}

/// The likeliest first.
pub fn of(p: &Program, body: &Body, cycle: &Cycle) -> Vec<Measure> {
    let mut scope = Scope::default();
    for (_, block) in body.blocks.iter().enumerate().filter(|(at, _)| !cycle.members[*at]) {
        let references = definitions(block).filter(|&it| body.kind(it) == Kind::Ref);
        scope.roots.extend(references.map(|var| (var, vec![Readable::Fixed(var)])));
    }
    let mut survey = Collector { p, measures: Vec::new(), calls: 0 };
    let parameters = &body.block(cycle.head).params;
    for (position, &var) in parameters.iter().enumerate() {
        scope.roots.insert(var, vec![Readable::Parameter(position)]);
        survey.note(&scope, body, var, |measure| measure.is_written = true);
    }
    for block in cycle.members.ones().map(|at| &body.blocks[at]) {
        let leaves = block.exit.edges().any(|edge| !cycle.members[edge.target.index()]);
        survey.visit(&mut scope, body, block, u8::from(!leaves), 0);
    }
    let mut measures = survey.measures;
    measures.sort_by_key(|measure| (!measure.is_written, measure.distance));
    measures.retain(|measure| measure.is_written || measure.distance < 2);
    measures.truncate(MAX_MEASURES);
    measures
}

/// What is known about the values of one body.
#[derive(Default)]
struct Scope {
    /// What each is computed from. A reference has at most one root.
    roots: FxHashMap<Var, Vec<Readable>>,
    integers: FxHashMap<Var, i64>,
}

impl Scope {
    fn roots(&self, var: Var) -> &[Readable] {
        self.roots.get(&var).map_or(&[], Vec::as_slice)
    }

    fn field(&self, object: Var, field: FieldId) -> Vec<Readable> {
        self.roots(object).iter().map(|path| Readable::Field(path.clone().into(), field)).collect()
    }
}

struct Collector<'p> {
    p: &'p Program,
    measures: Vec<Measure>,
    calls: usize,
}

impl Collector<'_> {
    fn visit(&mut self, scope: &mut Scope, body: &Body, block: &Block, distance: u8, depth: usize) {
        for instruction in &block.instructions {
            let mut roots = self.execute(scope, body, &instruction.op, distance, depth);
            let Some(result) = instruction.result else { continue };
            roots.truncate(MAX_ROOTS);
            scope.roots.insert(result, roots);
            if let Op::Const(constant) = &instruction.op {
                scope.integers.extend(concrete::integral(constant).map(|value| (result, value)));
            }
        }
        if let Exit::Branch { condition, .. } = block.exit
            && let Some(bound) = scope.integers.get(&condition.right)
        {
            let bound = i32::try_from(*bound).ok();
            self.note(scope, body, condition.left, |it| it.target = it.target.or(bound));
        }
        let is_equality = matches!(&block.exit, Exit::Branch { condition, .. }
            if matches!(condition.comparison, Comparison::Eq | Comparison::Ne));
        if !matches!(block.exit, Exit::Return(_)) {
            block.exit.for_each_operand(|var| {
                let may_wrap = is_equality && matches!(body.kind(var), Kind::Int | Kind::Long);
                self.note(scope, body, var, |measure| {
                    measure.distance = measure.distance.min(distance);
                    measure.may_wrap |= may_wrap;
                });
            });
        }
    }

    /// Returns the roots of the result.
    fn execute(
        &mut self,
        scope: &Scope,
        body: &Body,
        op: &Op,
        distance: u8,
        depth: usize,
    ) -> Vec<Readable> {
        let is_ours = |field| self.p.class(self.p.field(field).class).origin == Origin::Program;
        let (written, value) = match *op {
            Op::GetStatic(field) if is_ours(field) => return vec![Readable::Static(field)],
            Op::GetField(object, field) => return scope.field(object, field),
            Op::PutStatic(field, value) if is_ours(field) => (vec![Readable::Static(field)], value),
            Op::PutField { object, field, value } => (scope.field(object, field), value),
            Op::Unary(_, operand) | Op::Convert(_, operand) => return scope.roots(operand).into(),
            Op::Binary(op, left, right) => {
                let is_positive = scope.integers.get(&right).is_none_or(|&step| step >= 0);
                if matches!(op, BinaryOp::Add | BinaryOp::Sub) {
                    let rises = (op == BinaryOp::Add) == is_positive;
                    self.note(scope, body, left, |measure| measure.rises = rises);
                }
                return [scope.roots(left), scope.roots(right)].concat();
            }
            Op::Call { callee: Callee::Direct(method) | Callee::Virtual(method), ref args } => {
                return self.call(scope, method, args, distance, depth);
            }
            _ => return Vec::new(),
        };
        for path in written.into_iter().filter(|_| body.kind(value) != Kind::Ref) {
            self.measure(path).is_written = true;
        }
        Vec::new()
    }

    fn call(
        &mut self,
        outer: &Scope,
        method: MethodId,
        args: &[Var],
        distance: u8,
        depth: usize,
    ) -> Vec<Readable> {
        let is_ours = self.p.method(method).origin == Origin::Program;
        if !is_ours || depth == MAX_CALL_DEPTH || self.calls == MAX_CALLS {
            return Vec::new();
        }
        self.calls += 1;
        let (body, mut scope) = (self.p.plain_body(method), Scope::default());
        let bindings = body.blocks[0].params.iter().zip(args);
        scope.roots.extend(bindings.map(|(&param, &arg)| (param, outer.roots(arg).to_vec())));
        let mut result = Vec::new();
        for block in &body.blocks {
            self.visit(&mut scope, body, block, distance, depth + 1);
            if let Exit::Return(Some(var)) = block.exit {
                result = scope.roots(var).to_vec();
            }
        }
        result
    }

    /// Changes the measures that a number is computed from.
    fn note(&mut self, scope: &Scope, body: &Body, var: Var, change: impl Fn(&mut Measure)) {
        for path in scope.roots(var).iter().filter(|_| body.kind(var) != Kind::Ref) {
            change(self.measure(path.clone()));
        }
    }

    fn measure(&mut self, path: Readable) -> &mut Measure {
        let position = self.measures.iter().position(|measure| measure.path == path);
        let position = position.unwrap_or_else(|| {
            let (rises, may_wrap, is_written, target) = (false, false, false, None);
            self.measures.push(Measure { path, rises, may_wrap, target, is_written, distance: 2 });
            self.measures.len() - 1
        });
        &mut self.measures[position]
    }
}
