//! Runs a term in the executor, and confirms that its failure is certain.

use std::time::Instant;

use super::members::{Member, Way};
use super::subclasses::Quirk;
use super::term::{Form, Meaning, Role, Term};
use crate::engines::executor::code::Code;
use crate::engines::executor::confirmation::{Next, Ways};
use crate::engines::executor::guide::{Guide, Script};
use crate::engines::executor::heap::{ObjectId, Value};
use crate::engines::executor::machine::{
    Ending, Failure, Machine, Reach, Settings, Step, Stop, Usage, World, inconclusive,
};
use crate::ground::classes::Flags;
use crate::ground::ir::{Callee, ClassId, MethodId, Op};
use crate::linking::Type;
use crate::program::Program;

/// For all that comes before the last call.
const SETUP_STEPS: u64 = 60_000;
/// About as many instructions take as long as making a term and starting its run.
const RUN_OVERHEAD: u64 = 200;
/// The ways through the models that are tried for one call, and their steps beside the first.
const MAX_WAYS: usize = 64;
const STEPS_FOR_WAYS: u64 = 200_000;

pub enum Outcome {
    /// An earlier statement did not complete, or gave a receiver that runs another method.
    Unreached,
    /// It returned, or threw what is of no interest.
    Completed,
    Failed(Box<Failure>),
    OutOfSteps,
    /// A model denied a choice.
    Infeasible,
    Inconclusive,
}

pub struct Run {
    pub outcome: Outcome,
    /// Those of the last call alone.
    pub call_steps: u64,
    /// The first unknown code on its way.
    pub unknown: Option<String>,
    /// Whether a JVM may do otherwise, even without unknown code.
    pub needs_confirmation: bool,
    reads_assertion_status: bool,
    choices: Vec<bool>,
    first_undecided: Option<MethodId>,
}

/// Runs the calls of one method.
pub struct Trials<'p> {
    code: Code<'p>,
    pub world: World,
    usage: Usage,
    deadline: Instant,
    /// Of all runs so far.
    pub steps: u64,
}

impl<'p> Trials<'p> {
    pub fn new(program: &'p Program, world: World, deadline: Instant) -> Self {
        Self { code: Code::new(program), world, usage: Usage::default(), deadline, steps: 0 }
    }

    /// The guide hears only the tests of the last call, which has this many steps.
    pub fn run(&mut self, call: &Term, guide: &mut dyn Guide, steps: u64) -> Run {
        self.run_one_way(call, guide, steps, true, &[])
    }

    /// Whether every way through the models fails alike, with and without `-ea`. If not, says why.
    pub fn confirm(&mut self, call: &Term, failure: &Failure, steps: u64) -> Result<(), String> {
        self.usage.lists_all_choices = true;
        let verdict = match self.confirm_for(call, failure, steps, true) {
            Ok(true) => self.confirm_for(call, failure, steps, false),
            other => other,
        };
        self.usage.lists_all_choices = false;
        verdict.map(drop)
    }

    /// The methods of the class path that have run.
    pub fn methods(&self) -> impl Iterator<Item = MethodId> {
        let called = self.code.routines().filter(|it| it.is_program).map(|it| it.id);
        called.chain(self.world.initializing_methods(&self.usage))
    }

    /// Returns whether it matters if assertions are enabled.
    fn confirm_for(
        &mut self,
        call: &Term,
        failure: &Failure,
        steps: u64,
        assertions_enabled: bool,
    ) -> Result<bool, String> {
        let (mut ways, mut reads_status) = (Ways::default(), false);
        let limit = self.steps + STEPS_FOR_WAYS + 2 * steps;
        let mut undecided = None;
        for _ in 0..MAX_WAYS {
            let guide = &mut Script::new(&[], &[]);
            let run = self.run_one_way(call, guide, steps, assertions_enabled, &ways.forced);
            run.unknown.map_or(Ok(()), Err)?;
            undecided = undecided.or(run.first_undecided);
            reads_status |= run.reads_assertion_status;
            let is_feasible = match run.outcome {
                Outcome::Failed(it) if (it.site, it.thrown) == (failure.site, failure.thrown) => {
                    true
                }
                Outcome::Infeasible => false,
                _ => break,
            };
            match ways.advance(&run.choices, is_feasible) {
                Next::Done => return Ok(reads_status),
                Next::Way if self.steps < limit => {}
                _ => break,
            }
        }
        Err(match undecided.map(|it| self.code.program.describe(it)) {
            Some(method) => format!("the models leave open what happens in {method}"),
            None if assertions_enabled => "the run takes too long to confirm".into(),
            None => "it fails in this way only with -ea".into(),
        })
    }

    fn run_one_way(
        &mut self,
        call: &Term,
        guide: &mut dyn Guide,
        steps: u64,
        assertions_enabled: bool,
        forced: &[bool],
    ) -> Run {
        let (program, deadline, reach) = (self.code.program, self.deadline, Reach::Client);
        let settings = Settings { reach, assertions_enabled, max_steps: SETUP_STEPS, deadline };
        let (run, way) = ((&mut self.code, guide), (settings, forced));
        let ((outcome, began_at), trace) = self.world.run(run, way, &mut self.usage, |machine| {
            let mut client = Client { program, machine, steps, extended: Vec::new(), began: None };
            let ending = call.walk(&mut client);
            (client.outcome(ending), client.began.map(|(steps, _)| steps))
        });
        self.steps += trace.steps + RUN_OVERHEAD;
        let input = || (!trace.inputs.is_empty()).then(|| "the library draws an input".into());
        Run {
            outcome,
            call_steps: began_at.map_or(0, |it| trace.steps.saturating_sub(it)),
            unknown: trace.unknown.as_deref().map(str::to_owned).or_else(input),
            needs_confirmation: self.usage.is_undecided
                || trace.reads_assertion_status
                || !trace.choices.is_empty(),
            reads_assertion_status: trace.reads_assertion_status,
            choices: trace.choices,
            first_undecided: trace.first_undecided,
        }
    }
}

/// Does what the statements of a term do.
struct Client<'m, 'p, 'r> {
    program: &'p Program,
    machine: &'m mut Machine<'p, 'r>,
    steps: u64,
    /// The member of each subclass that has been made.
    extended: Vec<*const Member>,
    /// The steps before the last call, and the first object that it made.
    began: Option<(u64, ObjectId)>,
}

impl Client<'_, '_, '_> {
    fn outcome(&mut self, ending: Step<Value>) -> Outcome {
        match (ending, self.began) {
            (Err(Stop::Ended(ending)), _) if *ending == Ending::Infeasible => Outcome::Infeasible,
            (_, None) => Outcome::Unreached,
            // What the client made, or a static initializer, has a stack trace from elsewhere.
            (Err(Stop::Thrown(exception)), Some((_, first))) if exception >= first => {
                let failure = self.machine.failure_of(exception).filter(|it| !it.stack.is_empty());
                failure.map_or(Outcome::Completed, |it| Outcome::Failed(Box::new(it)))
            }
            (Err(Stop::Ended(ending)), _) if *ending == Ending::OutOfSteps => Outcome::OutOfSteps,
            (Err(Stop::Ended(_) | Stop::Paused), _) => Outcome::Inconclusive,
            _ => Outcome::Completed,
        }
    }

    /// What the initializer of a subclass does.
    fn initialize(&mut self, object: Value, quirk: Quirk, value: Value) -> Step {
        let (receiver, method) = match quirk {
            Quirk::Assigns(field) => return self.machine.set_field(object, field, value),
            Quirk::Fills(field, filler) => (self.machine.field_of(object, field)?, filler),
            Quirk::FillsResult(getter, filler) => {
                (self.machine.perform(Callee::Virtual(getter), &[object])?, filler)
            }
            Quirk::Calls(method) => (object, method),
            Quirk::Throws(_) => return Ok(()),
        };
        if matches!(receiver, Value::Null) {
            return Err(inconclusive("a container is null"));
        }
        self.machine.perform(Callee::Virtual(method), &[receiver, value]).map(drop)
    }

    fn perform(&mut self, member: &Member, mut args: Vec<Value>, is_last: bool) -> Step<Value> {
        args.extend(member.fixed.as_ref().map(|text| self.machine.string_literal(text)));
        let (callee, made) = match member.way {
            Way::Constant(field) => return self.machine.read_static(field),
            Way::Construct(method) | Way::ConstructInner(method) => {
                (Callee::Direct(method), Some(args[0]))
            }
            Way::Extend(method, _) => {
                let results = args.split_off(1 + member.arity());
                let fields = self.program.instance_fields(self.machine.class_of(args[0])?);
                for (&field, &result) in fields[fields.len() - results.len()..].iter().zip(&results)
                {
                    self.machine.set_field(args[0], field, result)?;
                }
                if let Some((quirk, &value)) =
                    member.quirk().filter(|it| it.is_in_initializer()).zip(results.last())
                {
                    self.machine.perform(Callee::Direct(method), &args)?;
                    return self.initialize(args[0], quirk, value).map(|()| args[0]);
                }
                (Callee::Direct(method), Some(args[0]))
            }
            Way::Through(getter, change) => {
                args[0] = self.machine.perform(Callee::Virtual(getter), &args[..1])?;
                if matches!(args[0], Value::Null) {
                    return Err(inconclusive("a getter gave null"));
                }
                (Callee::Virtual(change), None)
            }
            Way::Static(method) => (Callee::Direct(method), None),
            Way::Protected(method) if self.program.method(method).is_static => {
                args.remove(0);
                (Callee::Direct(method), None)
            }
            Way::Instance(method) | Way::Protected(method) => {
                if is_last && !runs(self.program, self.machine.class_of(args[0])?, method) {
                    return Err(inconclusive("the receiver overrides the method"));
                }
                (Callee::Virtual(method), None)
            }
        };
        if is_last {
            self.began = Some(self.machine.begin_observing(self.steps));
        }
        let result = self.machine.perform(callee, &args)?;
        Ok(made.unwrap_or(result))
    }
}

impl<'c> Meaning<'c> for Client<'_, '_, '_> {
    type Value = Value;
    type Error = Stop;

    fn allocate(&mut self, term: &Term<'c>) -> Step<Option<Value>> {
        let Form::Use(member) = term.form else { return Ok(None) };
        let class = match &member.way {
            Way::Construct(_) | Way::ConstructInner(_) => member.owner,
            Way::Extend(_, subclass) => {
                let uses = self.extended.iter().filter(|&&it| std::ptr::eq(it, member)).count();
                self.extended.push(member);
                let class = subclass.class(self.program, uses);
                class.ok_or_else(|| inconclusive("the call has too many classes of its own"))?
            }
            _ => return Ok(None),
        };
        self.machine.allocate(class).map(Some)
    }

    fn combine(&mut self, term: &Term<'c>, operands: Vec<Value>) -> Step<Value> {
        match term.form {
            Form::Null | Form::Changed => Ok(Value::Null),
            Form::Integer(value) => Ok(Value::Integer(value)),
            Form::Floating(value) => Ok(Value::Floating(value)),
            Form::String(ref text) => Ok(self.machine.string_literal(text)),
            Form::Class(class) => Ok(Value::Class(class)),
            Form::Array(class) => self.machine.array_of(class, operands.len(), operands),
            Form::Zeros(class, length) => self.machine.array_of(class, length, operands),
            Form::Change(member) => self.perform(member, operands, false),
            Form::Attempt(member) => match self.perform(member, operands, false) {
                Err(Stop::Thrown(exception)) if self.machine.failure_of(exception).is_some() => {
                    Ok(Value::Null)
                }
                ending => ending,
            },
            Form::Use(member) if term.slot.role == Role::Statement => {
                self.perform(member, operands, true)
            }
            // A call says where it passes null.
            Form::Use(member) => match self.perform(member, operands, false)? {
                Value::Null => Err(inconclusive("a maker gave null")),
                made => Ok(made),
            },
        }
    }

    fn bind(&mut self, value: Value, _: Option<Type>) -> Step<Value> {
        Ok(value)
    }

    fn discard(&mut self, _: Value) {}
}

/// Whether a call on an instance of the class runs this very method. javac puts a bridge in between
/// where a public class inherits from one that is not.
pub fn runs(program: &Program, class: ClassId, method: MethodId) -> bool {
    let Ok(selected) = program.select(class, method) else { return false };
    let calls_it = || {
        let mut code = program.body(selected).blocks.iter().flat_map(|it| &it.instructions);
        code.any(|it| matches!(it.op, Op::Call { callee: Callee::Direct(to), .. } if to == method))
    };
    selected == method || program.method(selected).flags.has(Flags::BRIDGE) && calls_it()
}
