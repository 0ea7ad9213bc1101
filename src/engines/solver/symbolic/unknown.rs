//! Goes on past unknown code, where the interpreter has shown the outside to be *inert*: it runs no
//! code of the program, and changes nothing that the program reads.
//!
//! Such a call then only returns some value or throws. An object that it returns is *opaque*: it may be
//! stored, tested for null and passed to unknown code. Any other use is an `Event::Open`.

use super::state::State;
use super::{Event, Executor};
use crate::engines::solver::terms::{FALSE, Term, ZERO};
use crate::ground::classes::descriptor;
use crate::ground::ir::{Check, FieldId, Kind, MethodId, Op, Unknown, Usage, UsageKind};
use crate::ground::verdicts::{CheckKind, Site};
use crate::linking::{Origin, SyntheticClass};

impl Executor<'_> {
    /// The state after an `Op::Open`, and its value.
    pub(super) fn pass_open(
        &mut self,
        state: State,
        open: &Unknown,
    ) -> Option<(State, Option<Term>)> {
        self.pass_unknown(state, open.usage.as_ref().filter(|usage| !usage.checks_receiver))
    }

    /// The state after a virtual call on an opaque object, and its value.
    pub(super) fn call_opaque(
        &mut self,
        state: State,
        id: MethodId,
    ) -> Option<(State, Option<Term>)> {
        let method = self.p.method(id);
        let is_unknown = method.origin == Origin::Library || self.p.is_trusted_method(id);
        self.pass_unknown(state, is_unknown.then(|| self.p.usage_of(id)).as_ref())
    }

    fn pass_unknown(
        &mut self,
        mut state: State,
        usage: Option<&Usage>,
    ) -> Option<(State, Option<Term>)> {
        // What it throws is not followed, so no handler may be waiting.
        // What it returns is in no pool, though it may have the type of one.
        let can_pass = self.subject.knowledge.is_outside_inert()
            && !self.has_handler()
            && self.heap.pools.is_empty();
        let is_plain = |usage: &&Usage| matches!(usage.kind, UsageKind::Call | UsageKind::Field);
        // A model would go on to read fields that the constructor has set.
        let sets_fields = |usage: &Usage| {
            let class = self.p.find_class(&usage.class).ok().filter(|&it| self.p.is_jdk_class(it));
            &*usage.name == "<init>"
                && class.is_some_and(|it| !self.p.instance_fields(it).is_empty())
        };
        let Some(usage) = usage.filter(is_plain).filter(|it| can_pass && !sets_fields(it)) else {
            self.record(&state, Event::Open);
            return None;
        };
        let is_trusted = self.p.trust_in(&usage.class, &usage.name).is_some();
        let place = self.site(CheckKind::Library).place;
        for kind in [CheckKind::OpenWorld, CheckKind::Library] {
            // A model may have been followed here, and then trust does not cover its exceptions.
            let may_fail = !is_trusted || kind == CheckKind::Library && self.is_model_of(usage);
            if may_fail && !self.subject.knowledge.cannot_fail(Site { place, kind }) {
                self.record(&state, Event::Fails(Site { place, kind }));
            }
        }
        self.record(&state, Event::Approximates);
        self.heap.accesses += 1;
        let Some(result) = &usage.result else { return Some((state, None)) };
        if let Some(primitive) = descriptor::primitive(result) {
            return Some((state, Some(self.any(primitive))));
        }
        let object = match &**result {
            "Ljava/lang/String;" => self.unknown_string(&state, None).0,
            _ => {
                let name = "an object of unknown code".into();
                let class = SyntheticClass {
                    name,
                    interfaces: Vec::new(),
                    fields: Vec::new(),
                    shares_identity: false,
                };
                let class = *self.opaque.get_or_insert_with(|| self.p.add_class(class));
                self.new_instance(&mut state, class)
            }
        };
        let is_null =
            if is_trusted && usage.kind == UsageKind::Call { FALSE } else { self.t.choice() };
        Some((state, Some(self.t.ite(is_null, ZERO, object))))
    }

    fn is_model_of(&self, usage: &Usage) -> bool {
        self.p.find_class(&usage.class).is_ok_and(|class| self.p.is_jdk_class(class))
    }

    pub(super) fn is_opaque(&mut self, state: &State, reference: Term) -> Term {
        self.opaque
            .map_or(FALSE, |opaque| self.has_class(state, reference, |class| class == opaque))
    }

    /// Ends the runs in which the reference is opaque.
    pub(super) fn require_known(&mut self, state: State, reference: Term) -> Option<State> {
        let is_opaque = self.is_opaque(&state, reference);
        let (opaque, known) = state.split(self.t, is_opaque);
        opaque.inspect(|opaque| self.record(opaque, Event::Open));
        known
    }

    /// Ends the runs in which the operation looks into an opaque object.
    pub(super) fn require_known_operands(&mut self, mut state: State, op: &Op) -> Option<State> {
        let mut operands = Vec::new();
        match *op {
            _ if self.opaque.is_none() => {}
            Op::Call { .. } | Op::Open(_) | Op::PutStatic(..) | Op::Check(Check::NotNull(_)) => {}
            Op::PutField { object: holder, .. } | Op::Store { array: holder, .. } => {
                operands.push(holder)
            }
            _ => op.for_each_operand(|var| operands.push(var)),
        }
        for var in operands {
            if self.frame().body.kind(var) == Kind::Ref {
                let reference = state.get(var);
                state = self.require_known(state, reference)?;
            }
        }
        Some(state)
    }

    /// Any value, if the field is global state of the JDK that unknown code may change.
    pub(super) fn shared_jdk_static(&mut self, state: &State, field: FieldId) -> Option<Term> {
        let field = self.p.field(field);
        let is_shared = self.subject.knowledge.is_outside_inert()
            && !field.is_final
            && self.p.is_jdk_class(field.class);
        let primitive = field.primitive.filter(|_| is_shared)?;
        self.record(state, Event::Approximates);
        self.heap.accesses += 1;
        Some(self.any(primitive))
    }
}
