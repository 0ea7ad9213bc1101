//! What trusted code can do to the program. If it is at hand, that is whatever its instructions name,
//! with any values (as in rapid type analysis; Bacon and Sweeney, OOPSLA 1996).

use super::Callback;
use super::reach::Hints;
use crate::engines::interpreter::Interpreter;
use crate::ground::classes::descriptor;
use crate::ground::ir::{Body, Callee, ClassId, Const, Exit, Op, UsageKind, Var};
use crate::linking::Origin;
use crate::semantics::powers::Powers;

impl Interpreter<'_> {
    pub(super) fn note_rethrowing(&mut self) {
        if !std::mem::replace(&mut self.outside.throws_what_it_holds, true) {
            self.reconsider_trusted_calls();
        }
    }

    /// The program casts a value from the outside to the class. Missing code that was given the
    /// `Class` may have made that object by reflection, as a library for JSON does.
    pub fn note_expected(&mut self, class: ClassId) {
        if !self.outside.has_missing_trusted_code {
            return;
        }
        self.outside.members.entry(class).or_default().readers.insert(self.merged.current);
        if self.outside.known_classes.get(&class) != Some(&false) {
            return;
        }
        self.outside.known_classes.insert(class, true);
        let program = self.program;
        if !program.class(class).is_abstract() {
            self.own_blank(class);
        }
        for &id in program.instance_fields(class) {
            let field = program.field(id);
            if program.class(field.class).origin == Origin::Program {
                self.grant_field(id, true);
                let part = descriptor::class_name(field.descriptor.trim_start_matches('['));
                if let Some(Ok(part)) = part.map(|name| program.find_class(name))
                    && !self.is_foreign_type(part)
                {
                    self.outside.known_classes.entry(part).or_default();
                    self.note_expected(part);
                }
            }
        }
    }

    /// Lets the outside do all that trusted code names.
    pub(super) fn scan(&mut self, body: &Body, class: ClassId) {
        let program = self.program;
        if rethrows(body) {
            self.note_rethrowing();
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
                    let interfaces = program.lineage(lambda)[1..]
                        .iter()
                        .filter(|&&it| !program.is_jdk_class(it));
                    let methods = interfaces.flat_map(|&it| program.declared_methods(it));
                    methods
                        .filter(|&it| !program.method(it).is_static)
                        .for_each(|it| self.call_back(it));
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
