//! The request as one search sees it, and what that search has settled since.

use std::cell::RefCell;
use std::time::{Duration, Instant};

use rustc_hash::{FxHashMap, FxHashSet};

use super::send;
use crate::engines::executor;
use crate::engines::solver::concerns;
use crate::engines::solver::protocol::{Message, MethodKey, Request, Run, SiteName};
use crate::engines::solver::symbolic::{self, Knowledge, Loops, Mode, Setup, Trace};
use crate::engines::solver::terms::{TRUE, Term, Terms};
use crate::ground::ir::{MethodId, Var};
use crate::ground::verdicts::{Answer, Goal, Site, Verdict, Verdicts};
use crate::linking::Origin;
use crate::program::Program;

#[derive(Clone, Copy, Default)]
struct Settled {
    can_fail: Answer,
    may_never_pass: bool,
}

pub struct Task<'a> {
    pub program: &'a Program,
    entry: MethodId,
    request: &'a Request,
    goal: Goal,
    given: FxHashMap<&'a SiteName, Settled>,
    ranges: FxHashMap<(&'a MethodKey, u32), (i64, i64)>,
    statuses: RefCell<FxHashMap<Site, Settled>>,
    /// The checks that are still asked whether they can pass.
    unanswered: RefCell<FxHashSet<&'a SiteName>>,
    tried: RefCell<FxHashSet<String>>,
}

impl<'a> Task<'a> {
    /// `entry` is any static method without parameters.
    pub fn new(program: &'a Program, entry: MethodId, request: &'a Request) -> Self {
        let mut given: FxHashMap<&SiteName, Settled> = FxHashMap::default();
        for (names, answer) in
            [(&request.cannot_fail, Answer::Unsat), (&request.can_fail, Answer::Sat)]
        {
            names.iter().for_each(|name| given.entry(name).or_default().can_fail = answer);
        }
        for name in &request.may_never_pass {
            given.entry(name).or_default().may_never_pass = true;
        }
        let goal = Goal {
            properties: request.properties.clone(),
            enable_assertions: request.enable_assertions,
            stop_at_violation: request.stop_at_violation,
            use_solver: false,
            varies_surroundings: false,
            deadline: Instant::now() + request.time,
            explain: None,
        };
        let ranges =
            request.ranges.iter().map(|(method, var, lo, hi)| ((method, *var), (*lo, *hi)));
        Self {
            program,
            entry,
            request,
            goal,
            given,
            ranges: ranges.collect(),
            statuses: RefCell::default(),
            unanswered: RefCell::new(request.may_never_pass.iter().collect()),
            tried: RefCell::default(),
        }
    }

    /// One part in so many of the processor time that the request gave.
    pub fn share(&self, divisor: u32) -> Duration {
        self.request.horizon / divisor
    }

    /// The trace, and the condition that assertions are enabled.
    pub fn execute(&self, t: &Terms, loops: Loops, mode: Mode) -> (Trace, Term) {
        self.execute_with(t, loops, self, mode)
    }

    pub fn execute_with(
        &self,
        t: &Terms,
        loops: Loops,
        knowledge: &dyn Knowledge,
        mode: Mode,
    ) -> (Trace, Term) {
        let assertions = if self.request.enable_assertions { TRUE } else { t.choice() };
        let subject = Setup { program: self.program, entry: self.entry, knowledge, mode };
        (symbolic::execute(subject, t, loops, assertions), assertions)
    }

    pub fn is_requested(&self, site: Site) -> bool {
        concerns(site.kind, &self.request.properties)
    }

    /// Whether it is worth asking if the check can fail.
    pub fn is_open(&self, site: Site) -> bool {
        let can_fail = self.status(site).can_fail;
        let is_violated = |&property: &_| {
            let refuted = |(other, status): (&Site, &Settled)| {
                status.can_fail == Answer::Sat && other.kind.concerns(property)
            };
            site.kind.concerns(property) && self.statuses.borrow().iter().any(refuted)
        };
        self.is_requested(site)
            && can_fail == Answer::Unknown
            && !(self.request.stop_at_violation && self.request.properties.iter().any(is_violated))
    }

    /// Runs the inputs exactly, and passes them on if that shows something new.
    pub fn attempt(&self, run: Run, sites: impl Iterator<Item = Site>) {
        if !self.tried.borrow_mut().insert(format!("{run:?}")) {
            return;
        }
        let checks = sites.map(|site| (site, Verdict::default())).collect();
        let mut verdicts = Verdicts { checks, ..Verdicts::default() };
        let (p, goal) = (self.program, &self.goal);
        executor::confirm(p, goal, &mut verdicts, &run.args, &run.inputs, run.assertions_enabled);
        let mut is_news = false;
        for (&site, verdict) in &verdicts.checks {
            let mut status = self.status(site);
            if verdict.can_fail == Answer::Sat && status.can_fail != Answer::Sat {
                (status.can_fail, is_news) = (Answer::Sat, true);
            }
            if verdict.can_pass == Answer::Sat && status.may_never_pass {
                (status.may_never_pass, is_news) = (false, true);
                self.unanswered.borrow_mut().remove(&SiteName::of(p, site));
            }
            self.statuses.borrow_mut().insert(site, status);
        }
        if is_news {
            send(&Message::Run(run));
        }
    }

    pub fn report_only_may_fail(&self, suspects: impl Iterator<Item = Site>, trace: &Trace) {
        let name = |site| SiteName::of(self.program, site);
        let met = trace
            .checks
            .iter()
            .copied()
            .filter(|&site| self.is_requested(site) && !self.cannot_fail(site));
        let (suspects, met) = (suspects.map(name).collect(), met.map(name).collect());
        let assumed = self.program.library().assumed();
        self.report_proof(&Message::OnlyMayFail { suspects, met, assumed });
    }

    pub fn report_only_may_pass(&self, sites: impl Iterator<Item = Site>) {
        let may_pass: FxHashSet<SiteName> =
            sites.map(|site| SiteName::of(self.program, site)).collect();
        for name in self.unanswered.borrow_mut().extract_if(|name| !may_pass.contains(*name)) {
            self.report_proof(&Message::NeverPasses(name.clone()));
        }
    }

    fn report_proof(&self, finding: &Message) {
        match self.program.input_error() {
            Some(error) => send(&Message::Error(error.to_string())),
            None => send(finding),
        }
    }

    fn status(&self, site: Site) -> Settled {
        *self.statuses.borrow_mut().entry(site).or_insert_with(|| {
            self.given.get(&SiteName::of(self.program, site)).copied().unwrap_or_default()
        })
    }
}

impl Knowledge for Task<'_> {
    fn cannot_fail(&self, site: Site) -> bool {
        self.status(site).can_fail == Answer::Unsat
    }

    fn may_never_pass(&self, site: Site) -> bool {
        !self.request.may_never_pass.is_empty() && self.status(site).may_never_pass
    }

    fn is_asked(&self, site: Site) -> bool {
        self.is_open(site)
    }

    fn is_outside_inert(&self) -> bool {
        self.request.is_outside_inert
    }

    fn range(&self, method: MethodId, var: Var) -> Option<(i64, i64)> {
        let is_named = self.program.method(method).origin == Origin::Program;
        let name = is_named.then(|| MethodKey::of(self.program, method))?;
        self.ranges.get(&(&name, var.0)).copied()
    }
}
