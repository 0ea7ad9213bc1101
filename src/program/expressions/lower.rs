//! Writes the IR of an expression. Conditions become branches, from which the engines learn most.

use super::{Expr, Node, Signature, Ty};
use crate::ground::domains::concrete;
use crate::ground::ir::{
    BinaryOp, BlockId, Builder, Callee, Check, ClassId, Comparison, Condition, Const, Edge, Exit,
    FieldId, Intrinsic, Kind, Op, Primitive, Var, extends_builder,
};
use crate::linking::{Linked, Origin, Role};
use crate::program::Program;

/// Its errors say what an expression names that cannot be linked.
pub struct Lowering<'a> {
    pub program: &'a Program,
    pub code: &'a mut Builder,
    pub locals: Vec<Var>,
    /// Writes the read of a `Node::Static`.
    pub read_static: Option<&'a ReadStatic<'a>>,
}

type ReadStatic<'a> = dyn Fn(&mut Builder, FieldId) -> Var + 'a;

extends_builder!(Lowering<'_>);

impl Lowering<'_> {
    pub fn label(&mut self) -> BlockId {
        self.block(&[]).0
    }

    pub fn instantiate(&mut self, class: ClassId) -> Var {
        if self.program.is_subtype(class, self.program.jdk_class("java/lang/AssertionError")) {
            self.check(Check::Assert);
        }
        if self.program.class(class).origin == Origin::Program {
            self.effect(Op::Initialize(class));
        }
        self.value(Kind::Ref, Op::New(class))
    }

    /// Whether all covered JDKs, or none, lie in the range.
    fn jdks_within(&self, low: u32, high: u32) -> Option<bool> {
        let (first, last) = self.program.jdks().into_inner();
        let all = low <= first && last <= high;
        (all || last < low || high < first).then_some(all)
    }

    pub fn is_never_true(&self, condition: &Expr) -> bool {
        match condition.node {
            Node::JdkWithin(low, high) => self.jdks_within(low, high) == Some(false),
            Node::And => {
                let [left, right] = &condition.operands[..] else { return false };
                self.is_never_true(left) || (is_pure(left) && self.is_never_true(right))
            }
            _ => false,
        }
    }

    pub fn jump_by(&mut self, condition: &Expr, then: BlockId, otherwise: BlockId) -> Linked<()> {
        let (left, comparison, right) = match (&condition.node, &condition.operands[..]) {
            (Node::Not, [operand]) => return self.jump_by(operand, otherwise, then),
            (Node::And | Node::Or, [left, right]) => {
                let second = self.label();
                match condition.node {
                    Node::And => self.jump_by(left, second, otherwise)?,
                    _ => self.jump_by(left, then, second)?,
                }
                self.move_to(second);
                return self.jump_by(right, then, otherwise);
            }
            (Node::Compare(comparison), [left, right]) => {
                (self.operand(left)?, *comparison, self.operand(right)?)
            }
            _ => (self.operand(condition)?, Comparison::Ne, self.constant(Const::Int(0))),
        };
        let condition =
            Condition { comparison, left, right, if_unordered: comparison == Comparison::Ne };
        let edge = |target| Edge { target, args: Vec::new() };
        self.end(Exit::Branch { condition, then: edge(then), otherwise: edge(otherwise) });
        Ok(())
    }

    /// Ends the block by passing the value to `join`, or else by returning it. Each case of a
    /// choice returns on its own, which keeps the cases apart for the caller.
    pub fn give(&mut self, value: &Expr, join: Option<BlockId>) -> Linked<()> {
        match (&value.node, &value.operands[..]) {
            (Node::Choose, [condition, first, second]) => {
                self.give_either(condition, [first, second], join)
            }
            (Node::Compare(_) | Node::Not | Node::And | Node::Or, _) => {
                let [yes, no] = [1, 0].map(|bit| Expr::constant(Ty::BOOLEAN, Const::Int(bit)));
                self.give_either(value, [&yes, &no], join)
            }
            (&Node::Extreme(keeps), [left, right]) => {
                let (left, right) = (self.operand(left)?, self.operand(right)?);
                let (first, second) = self.branch(left, keeps, right);
                for (block, result) in [(first, left), (second, right)] {
                    self.move_to(block);
                    self.leave(result, join);
                }
                Ok(())
            }
            _ => self.operand(value).map(|result| self.leave(result, join)),
        }
    }

    fn give_either(&mut self, test: &Expr, cases: [&Expr; 2], join: Option<BlockId>) -> Linked<()> {
        let blocks = [self.label(), self.label()];
        self.jump_by(test, blocks[0], blocks[1])?;
        blocks.into_iter().zip(cases).try_for_each(|(block, case)| {
            self.move_to(block);
            self.give(case, join)
        })
    }

    fn leave(&mut self, result: Var, join: Option<BlockId>) {
        match join {
            Some(join) => self.jump(join, &[result]),
            None => self.end(Exit::Return(Some(result))),
        }
    }

    pub fn values(&mut self, expressions: &[Expr]) -> Linked<Vec<Var>> {
        expressions.iter().map(|expression| self.operand(expression)).collect()
    }

    pub fn operand(&mut self, expression: &Expr) -> Linked<Var> {
        self.evaluate(expression)?.ok_or_else(|| "a model line uses a void result".into())
    }

    fn class_of(&self, ty: &Ty) -> Linked<ClassId> {
        match ty {
            Ty::Class(name) => self.program.find_class(name),
            _ => Err(format!("a model line uses {ty} as a class").into()),
        }
    }

    pub fn evaluate(&mut self, expression: &Expr) -> Linked<Option<Var>> {
        let kind = expression.ty.kind();
        if let Some(constant) = folded(expression) {
            return Ok(Some(self.constant(constant)));
        }
        if let (
            Node::Choose | Node::Compare(_) | Node::Not | Node::And | Node::Or | Node::Extreme(_),
            Some(kind),
        ) = (&expression.node, kind)
        {
            let (join, result) = self.block(&[kind]);
            self.give(expression, Some(join))?;
            self.move_to(join);
            return Ok(Some(result[0]));
        }
        let args = self.values(&expression.operands)?;
        self.check_operands(expression, &args);
        let op = match (&expression.node, &expression.ty, &args[..]) {
            (&Node::Local(index), ..) => return Ok(Some(self.locals[index])),
            (&Node::Static(field), ..) => {
                return Ok(self.read_static.map(|read| read(self.code, field)));
            }
            (&Node::Unary(op), _, &[value]) => Op::Unary(op, value),
            (&Node::Binary(op), _, &[left, right]) => Op::Binary(op, left, right),
            (&Node::Convert(to), _, &[value]) => Op::Convert(to, value),
            (Node::Cast, ty, &[value]) => {
                self.code.check(Check::Cast(value, self.class_of(ty)?));
                return Ok(Some(value));
            }
            (Node::Range, &Ty::Primitive(ty), &[low, high]) => {
                let any = Op::Intrinsic(Intrinsic::Any(ty), Vec::new());
                let value = self.value(ty.kind(), any);
                self.restrict(value, Comparison::Ge, low);
                self.restrict(value, Comparison::Le, high);
                return Ok(Some(value));
            }
            (&Node::JdkWithin(low, high), ..) => match self.jdks_within(low, high) {
                Some(holds) => Op::Const(Const::Int(holds.into())),
                None => Op::Intrinsic(Intrinsic::Any(Primitive::Boolean), Vec::new()),
            },
            (Node::Length { .. }, _, &[value]) => Op::Length(value),
            (Node::Load { .. }, _, &[array, index]) => Op::Load { array, index },
            (Node::Store { .. }, _, &[array, index, value]) => Op::Store { array, index, value },
            (Node::InstanceOf(name), _, &[value]) => {
                Op::InstanceOf(value, self.program.find_class(name)?)
            }
            (Node::ClassObject(name), ..) => {
                Op::Const(Const::Class(self.program.find_class(name)?))
            }
            (Node::New, ty, _) => return Ok(Some(self.instantiate(self.class_of(ty)?))),
            (Node::NewArray, ty, _) => Op::NewArray { class: self.class_of(ty)?, lengths: args },
            (Node::Cells, ty, _) => Op::Intrinsic(Intrinsic::Cells(self.class_of(ty)?), args),
            (&Node::Intrinsic(intrinsic), ..) => Op::Intrinsic(intrinsic, args),
            (Node::Initialize(name), ..) => Op::Initialize(self.program.find_class(name)?),
            (Node::Field { class, name, descriptor, checked }, ..) => {
                let class = self.program.find_class(class)?;
                let field = self.program.resolve_field(class, name, descriptor)?;
                self.prepare_access(field, &args, kind.is_none(), *checked)?;
                match (kind, &args[..]) {
                    (Some(_), []) => Op::GetStatic(field),
                    (Some(_), &[object]) => Op::GetField(object, field),
                    (None, &[value]) => Op::PutStatic(field, value),
                    (None, &[object, value]) => Op::PutField { object, field, value },
                    _ => return Err(format!("a model line misuses the field {name}").into()),
                }
            }
            (Node::Call(signature), ..) => self.invocation(signature, args)?,
            (node, ..) => return Err(format!("a model line is ill-formed at {node:?}").into()),
        };
        Ok(self.emit(op, kind))
    }

    /// Emits the checks that the JVM makes before the operation.
    fn check_operands(&mut self, expression: &Expr, args: &[Var]) {
        match (&expression.node, args) {
            (Node::Binary(BinaryOp::Div | BinaryOp::Rem), &[_, divisor])
                if matches!(expression.ty.kind(), Some(Kind::Int | Kind::Long)) =>
            {
                self.check(Check::Divisor(divisor))
            }
            (Node::Length { checked: true }, &[value]) => self.check(Check::NotNull(value)),
            (Node::NewArray, &[length]) => self.check(Check::Size(length)),
            (Node::Intrinsic(Intrinsic::AnyString), &[length]) => {
                let zero = self.constant(Const::Int(0));
                self.restrict(length, Comparison::Ge, zero);
            }
            (Node::Load { checked: true } | Node::Store { checked: true }, &[array, index, ..]) => {
                self.check(Check::NotNull(array));
                self.check(Check::Index { array, index });
                if let Some(&value) = args.get(2).filter(|&&v| self.kind(v) == Kind::Ref) {
                    self.check(Check::Storable { array, value });
                }
            }
            _ => {}
        }
    }

    fn prepare_access(
        &mut self,
        id: FieldId,
        args: &[Var],
        writes: bool,
        checked: bool,
    ) -> Linked<()> {
        let (program, field) = (self.program, self.program.field(id));
        let is_of_jdk = program.is_jdk_class(field.class);
        let is_hidden = is_of_jdk && (field.role == Role::ModelOnly || writes);
        if field.is_static != (args.len() == usize::from(writes))
            || checked && (is_hidden || writes && field.is_final)
        {
            return Err(format!("a model line misuses the field {}", field.name).into());
        }
        let is_declared = program.class(field.class).origin == Origin::Library && !is_of_jdk;
        if field.is_static && (checked || is_declared) {
            self.effect(Op::Initialize(field.class));
        } else if checked {
            self.check(Check::NotNull(args[0]));
        }
        Ok(())
    }

    fn invocation(&mut self, signature: &Signature, args: Vec<Var>) -> Linked<Op> {
        let Signature { class, name, descriptor, .. } = signature;
        let id = self.program.resolve_method(self.program.find_class(class)?, name, descriptor)?;
        let method = self.program.method(id);
        if method.parameters.len() != args.len() {
            return Err(format!("a model line calls {class}.{name} with a wrong receiver").into());
        }
        if !method.is_static {
            self.check(Check::NotNull(args[0]));
        } else if self.program.class(method.class).origin == Origin::Program {
            self.effect(Op::Initialize(method.class));
        }
        let is_direct = method.is_static || name == "<init>";
        let callee = if is_direct { Callee::Direct(id) } else { Callee::Virtual(id) };
        Ok(Op::Call { callee, args })
    }
}

/// The value of arithmetic on literals.
pub fn folded(expression: &Expr) -> Option<Const> {
    match (&expression.node, &expression.operands[..]) {
        (Node::Const(constant), _) => Some(constant.clone()),
        (&Node::Convert(to), [value]) => concrete::convert(to, &folded(value)?),
        (&Node::Unary(op), [value]) => concrete::unary(op, &folded(value)?),
        (&Node::Binary(op), [left, right]) => concrete::binary(op, &folded(left)?, &folded(right)?),
        _ => None,
    }
}

/// Whether leaving the expression out can only keep more runs, and hides no exception or call.
fn is_pure(expression: &Expr) -> bool {
    let is_plain = match expression.node {
        Node::Binary(op) => !matches!(op, BinaryOp::Div | BinaryOp::Rem),
        Node::Length { checked } => !checked,
        Node::Const(_) | Node::Local(_) | Node::Convert(_) | Node::Compare(_) => true,
        Node::Not | Node::And | Node::Or | Node::JdkWithin(..) => true,
        _ => false,
    };
    is_plain && expression.operands.iter().all(is_pure)
}
