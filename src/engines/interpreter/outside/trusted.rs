//! What trusted code that is at hand can do to the program: whatever its instructions name, with any
//! values (as in rapid type analysis; Bacon and Sweeney, OOPSLA 1996).

use super::Callback;
use super::reach::Hints;
use crate::engines::interpreter::Interpreter;
use crate::ground::ir::{Body, Callee, ClassId, Const, Exit, Op, UsageKind, Var};
use crate::linking::Origin;
use crate::semantics::powers::Powers;

impl Interpreter<'_> {
    /// Lets the outside do all that trusted code names.
    pub(super) fn scan(&mut self, body: &Body, class: ClassId) {
        let program = self.program;
        if rethrows(body) && !std::mem::replace(&mut self.outside.throws_what_it_holds, true) {
            self.reconsider_trusted_calls();
        }
        for instruction in body.blocks.iter().flat_map(|block| &block.instructions) {
            self.steps += 1;
            match &instruction.op {
                Op::Call { callee: callee @ (Callee::Direct(id) | Callee::Virtual(id)), args } => {
                    let method = program.method(*id);
                    if method.origin == Origin::Program {
                        if &*method.name == "<init>"
                            && program.class(class).superclass == Some(method.class)
                        {
                            self.extend_through(*id);
                        }
                        self.call_named(*id, matches!(callee, Callee::Direct(_)));
                        continue;
                    }
                    let hints = hints_in(body, &args[usize::from(!method.is_static)..]);
                    self.note_usage(&program.usage_of(*id), class, &hints, true);
                }
                Op::GetField(_, field)
                | Op::GetStatic(field)
                | Op::PutField { field, .. }
                | Op::PutStatic(field, _)
                    if program.class(program.field(*field).class).origin == Origin::Program =>
                {
                    let writes = matches!(instruction.op, Op::PutField { .. } | Op::PutStatic(..));
                    self.grant_field(*field, writes);
                }
                // Any other object is made when its constructor is called.
                &Op::New(lambda) if program.class(lambda).origin == Origin::Synthetic => {
                    let is_known = |&it: &ClassId| it != lambda && !self.is_foreign_type(it);
                    if program.lineage(lambda).iter().any(is_known) {
                        self.gain(Powers::IMPLEMENTS);
                    }
                    for method in program.declared_methods(lambda) {
                        self.scan(program.body(method), class);
                    }
                }
                &Op::Initialize(class) if !program.is_jdk_class(class) => {
                    self.start(Callback::Initialize(class))
                }
                &Op::Const(Const::Class(class)) => self.own(self.mirror(class)),
                Op::Open(unknown) => match &unknown.usage {
                    Some(usage)
                        if usage.class != program.class(class).name
                            || usage.kind != UsageKind::Call =>
                    {
                        self.note_usage(usage, class, &Hints::default(), true)
                    }
                    _ => self.run_nestmate(&program.class(class).name, Powers::PEER),
                },
                _ => {}
            }
        }
    }
}

/// Whether the code throws an exception other than one that it has just made or caught.
fn rethrows(body: &Body) -> bool {
    let handlers = body.blocks.iter().flat_map(|block| &block.handlers);
    let caught: Vec<Var> = handlers.map(|it| body.block(it.edge.target).params[0]).collect();
    body.blocks.iter().any(|block| {
        matches!(block.exit, Exit::Throw(thrown) if !caught.contains(&thrown)
            && !matches!(definition(body, thrown), Some(Op::New(_))))
    })
}

fn definition(body: &Body, var: Var) -> Option<&Op> {
    let mut instructions = body.blocks.iter().flat_map(|block| &block.instructions);
    instructions.find(|it| it.result == Some(var)).map(|it| &it.op)
}

fn hints_in(body: &Body, args: &[Var]) -> Hints {
    let definition = |var: &Var| definition(body, *var);
    let name = match args.first().and_then(definition) {
        Some(Op::Const(Const::String(text))) => String::from_utf16(text).ok(),
        _ => None,
    };
    let ends_in_empty_array = matches!(args.last().and_then(definition),
        Some(Op::NewArray { lengths, .. }) if matches!(definition(&lengths[0]), Some(Op::Const(Const::Int(0)))));
    Hints { name, ends_in_empty_array }
}
