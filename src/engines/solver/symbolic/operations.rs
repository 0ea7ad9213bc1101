//! The instructions of the IR.

use super::heap::{Lvalue, content_of};
use super::state::{RESULT, State};
use super::{Event, Executor};
use crate::engines::solver::terms::{Domain, TRUE, Term, ZERO};
use crate::ground::ir::{Check, ClassId, Comparison, Const, Instruction, Op, Var};
use crate::ground::verdicts::{CheckKind, Place, Site};
use crate::linking::{Origin, Type};

/// An array of arrays gets at most this many rows as objects of their own.
const MAX_ROWS: i64 = 64;

impl Executor<'_> {
    /// `None` if no run goes on to the next instruction.
    pub(super) fn step(&mut self, mut state: State, instruction: &Instruction) -> Option<State> {
        let t = self.t;
        if let Op::GetField(_, field)
        | Op::PutField { field, .. }
        | Op::GetStatic(field)
        | Op::PutStatic(field, _) = instruction.op
        {
            state = self.link_field(state, field)?;
        }
        state = self.require_known_operands(state, &instruction.op)?;
        let value = match &instruction.op {
            Op::Check(check) => return self.check(state, *check),
            Op::Initialize(class) => return self.initialize(state, *class),
            Op::Call { callee, args } => {
                let args = values(&state, args);
                state = self.call(state, *callee, &args)?;
                state.locals.get(RESULT.0)
            }
            Op::Intrinsic(intrinsic, args) => {
                let args = values(&state, args);
                let value;
                (state, value) = self.intrinsic(state, *intrinsic, &args)?;
                value
            }
            Op::NewArray { class, lengths } => {
                let lengths = values(&state, lengths);
                if lengths.len() > 1 {
                    state = self.limit_rows(state, &lengths)?;
                }
                Some(self.new_arrays(&mut state, *class, &lengths))
            }
            Op::AssertHeld(provenance) => {
                let place = Place { provenance: *provenance, ..self.frame().place };
                self.record_pass(&state, TRUE, Site { place, kind: CheckKind::Assert });
                None
            }
            Op::PutField { object, field, value } => {
                let (object, value) = (state.get(*object), state.get(*value));
                self.put_field(&mut state, object, *field, value);
                None
            }
            Op::PutStatic(field, value) => {
                let value = state.get(*value);
                self.write(&mut state, Lvalue::Static(*field), value);
                None
            }
            Op::Store { array, index, value } => {
                let content = content_of(self.frame().body.kind(*value));
                let index = state.path.simplify(t, state.get(*index));
                let (array, value) = (state.get(*array), state.get(*value));
                self.write_elements(&mut state, array, content, |cells| {
                    t.store(cells, index, value)
                });
                None
            }
            Op::New(class) => {
                // Whether it is caught is not tracked here, so no proof may get past it.
                if self.p.runs_when_uncaught(*class) {
                    self.record(&state, Event::Open);
                }
                Some(self.new_instance(&mut state, *class))
            }
            Op::Open(open) => {
                let value;
                (state, value) = self.pass_open(state, open)?;
                value
            }
            _ => Some(self.evaluate(&state, instruction)?),
        };
        if let Some(result) = instruction.result {
            state.locals.set(result.0, value);
        }
        Some(state)
    }

    /// The operations that leave the state as it is.
    fn evaluate(&mut self, state: &State, instruction: &Instruction) -> Option<Term> {
        let t = self.t;
        let get = |var: &Var| state.get(*var);
        Some(match &instruction.op {
            Op::Const(constant) => {
                let method = self.frame().place.method;
                self.constant(constant, self.p.method(method).origin == Origin::Program)
            }
            Op::Unary(op, a) => t.unary(*op, get(a)),
            Op::Binary(op, a, b) => t.binary(*op, get(a), get(b)),
            Op::Compare { left, right, if_unordered } => {
                let holds = |comparison| t.compare(comparison, get(left), get(right), false);
                let outcomes = [(Comparison::Lt, -1), (Comparison::Eq, 0), (Comparison::Gt, 1)];
                outcomes.iter().fold(t.int((*if_unordered).into()), |rest, &(comparison, value)| {
                    t.ite(holds(comparison), t.int(value), rest)
                })
            }
            Op::Convert(to, a) => t.convert(*to, get(a)),
            Op::Length(a) => self.length(state, get(a))?,
            Op::GetField(object, field) => self.get_field(state, get(object), *field)?,
            Op::GetStatic(field) => self
                .shared_jdk_static(state, *field)
                .or_else(|| self.read(state, Lvalue::Static(*field)))?,
            Op::Load { array, index } => {
                let Some(result) = instruction.result else { return Some(ZERO) };
                let content = content_of(self.frame().body.kind(result));
                let index = state.path.simplify(t, get(index));
                self.read_elements(state, get(array), content, |cells| t.select(cells, index))?
            }
            Op::InstanceOf(a, class) => t.flag(self.is_instance(state, get(a), *class)),
            op => unreachable!("{op:?} changes the state"),
        })
    }

    pub(super) fn constant(&mut self, constant: &Const, is_literal: bool) -> Term {
        match constant {
            Const::String(text) => self.constant_string(text, is_literal),
            Const::Class(class) => self.mirror(*class),
            _ => self.t.primitive(constant).unwrap_or(ZERO),
        }
    }

    /// The `Class` object of a type.
    pub(super) fn mirror(&mut self, class: ClassId) -> Term {
        if let Some(&known) = self.heap.mirrors.get(&class) {
            return known;
        }
        let (reference, object) = self.allocate(self.p.jdk_class("java/lang/Class"), ZERO);
        (object.constant, object.is_literal) = (Some(Const::Class(class)), true);
        self.heap.mirrors.insert(class, reference);
        reference
    }

    fn check(&mut self, state: State, check: Check) -> Option<State> {
        let t = self.t;
        let holds = match check {
            Check::NotNull(a) => t.not(self.is_null(&state, state.get(a))),
            Check::Index { array, index } => {
                t.within(ZERO, state.get(index), self.length(&state, state.get(array))?)
            }
            Check::Size(size) => t.le(ZERO, state.get(size)),
            Check::Storable { array, value } => {
                self.is_storable(&state, state.get(array), state.get(value))
            }
            Check::Divisor(divisor) => t.nonzero(state.get(divisor)),
            Check::Cast(a, class) => {
                let a = state.get(a);
                t.or(self.is_null(&state, a), self.is_instance(&state, a, class))
            }
            Check::Monitor => self.unless_unknown(&state, TRUE, TRUE),
            Check::Assert => {
                let site = self.site(CheckKind::Assert);
                if self.subject.knowledge.cannot_fail(site) {
                    return state.assume(t, t.not(self.assertions));
                }
                self.record_if(&state, self.assertions, Event::Fails(site));
                return Some(state);
            }
        };
        self.require(state, holds, CheckKind::of(check), check.thrown())
    }

    /// When unrolling, arrays of arrays have as many rows as the bound allows, or a known number.
    fn limit_rows(&mut self, mut state: State, lengths: &[Term]) -> Option<State> {
        let super::Loops::Unroll(bound) = self.loops else { return Some(state) };
        let most = i64::from(bound).min(MAX_ROWS);
        for &rows in &lengths[..lengths.len() - 1] {
            if state.path.range(self.t, rows).hi > MAX_ROWS {
                let (few, many) = state.split(self.t, self.t.le(rows, self.t.int(most as i32)));
                many.inspect(|many| self.record(many, Event::Cut));
                state = few?;
            }
        }
        Some(state)
    }

    fn new_arrays(&mut self, state: &mut State, class: ClassId, lengths: &[Term]) -> Term {
        let t = self.t;
        let (&length, inner) = lengths.split_first().expect("an array has a length");
        let (Some(Type::Class(row)), [_, ..]) = (self.p.class(class).component, inner) else {
            return self.new_array(state, class, length, None);
        };
        let rows = state.path.range(t, length).hi;
        let elements = if rows <= MAX_ROWS {
            (0..rows as i32).fold(t.filled(ZERO), |cells, index| {
                t.store(cells, t.int(index), self.new_arrays(state, row, inner))
            })
        } else {
            // The rows are unseen. One is made, so that their classes count as instantiated.
            self.new_arrays(state, row, inner);
            let rows = t.function(Domain::ints(i32::MIN, -1));
            self.heap.rows.insert(rows, (row, Some(inner[0])));
            t.array_of(rows, ZERO)
        };
        self.new_array(state, class, length, Some(elements))
    }
}

fn values(state: &State, vars: &[Var]) -> Vec<Term> {
    vars.iter().map(|&var| state.get(var)).collect()
}
