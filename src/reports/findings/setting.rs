//! Puts each finding in its setting: its expression, its identity, and for one in a dependency the
//! user's own line that leads to it. Then `triage` says which of them the user has dealt with.

use std::sync::Arc;

use itertools::Itertools;

use super::{Finding, Findings, Location, Status};
use crate::ground::inputs::{Failure, SourceIndex};
use crate::ground::verdicts::CheckKind;
use crate::program::Program;
use crate::program::spelling::Expression;
use crate::reports::triage::{Case, Coverage, Identifier, Identity, Triage};

#[derive(Clone, Debug)]
pub struct Setting {
    /// What fails.
    pub expression: Option<Expression>,
    pub identity: Identity,
    pub dependency: Option<Dependency>,
}

/// A jar that is neither that of the entry, nor has its sources at hand.
#[derive(Clone, Debug)]
pub struct Dependency {
    pub jar: String,
    /// The innermost frame of the user's own code on the way, and what that calls.
    pub caller: Option<(Location, Option<Expression>)>,
}

impl Dependency {
    pub fn name(&self) -> &str {
        self.jar.rsplit('/').next().unwrap_or_default()
    }
}

impl Finding {
    pub fn dependency(&self) -> Option<&Dependency> {
        self.setting.as_ref()?.dependency.as_ref()
    }

    /// A failing run in a dependency is reported at the user's call.
    pub fn reported(&self) -> (&Location, Option<&Expression>) {
        match self.run().and(self.dependency()).and_then(|it| it.caller.as_ref()) {
            Some((location, expression)) => (location, expression.as_ref()),
            None => (&self.location, self.setting.as_ref().and_then(|it| it.expression.as_ref())),
        }
    }

    pub fn identity(&self) -> Identity {
        let clause = self.clause.as_deref().unwrap_or_default();
        let plain = || Identity::new(&self.location, None, self.kind, clause);
        self.setting.as_ref().map_or_else(plain, |it| it.identity.clone())
    }

    /// Whether it says something about one place. Only such a finding can be excused or left out.
    fn is_local(&self) -> bool {
        !matches!(self.kind, CheckKind::Limit | CheckKind::Temporal) && !self.is_unfinished
    }
}

impl Findings {
    /// `only` has the patterns of `--only`. Code that one names is no dependency.
    pub fn place(&mut self, program: &Program, sources: &SourceIndex, only: &[String]) {
        let is_named = |Location { method, .. }: &Location| {
            let class = method.class.replace('.', "/");
            let host = method.name.strip_prefix("lambda$").and_then(|it| it.split('$').next());
            only.iter().any(|it| program.is_named_by(it, &class, host.unwrap_or(&method.name)))
        };
        let mut jars = rustc_hash::FxHashMap::default();
        let mut jar_of = |location: &Location| {
            let find = || {
                let (loader, class) = (program.loader(), location.method.class.replace('.', "/"));
                let jar = loader.class_path.dependency_of(&class, &program.spec().entry_class)?;
                let is_own = sources.find(&location.method.path).is_some() || is_named(location);
                (!is_own).then(|| jar.to_owned())
            };
            jars.entry(Arc::as_ptr(&location.method)).or_insert_with(find).clone()
        };
        let mut names = Identifier::new(program);
        for check in
            self.checks.iter_mut().filter(|it| it.is_local() && it.status() != Status::Proven)
        {
            let expression = names.expression(&check.location).filter(|_| check.clause.is_none());
            let clause = check.clause.as_deref().unwrap_or_default();
            let mut identity =
                Identity::new(&check.location, expression.as_ref(), check.kind, clause);
            let dependency = jar_of(&check.location).map(|jar| {
                let caller = check.frames().into_iter().find(|frame| jar_of(frame).is_none());
                Dependency { jar, caller: caller.map(|it| (it.clone(), names.expression(it))) }
            });
            let caller = check.run().and(dependency.as_ref()).and_then(|it| it.caller.as_ref());
            if let Some((caller, _)) = caller {
                identity = names.identify(caller, check.kind, "");
            }
            check.setting = Some(Box::new(Setting { expression, identity, dependency }));
        }
        if !only.is_empty() {
            let mut picked = rustc_hash::FxHashMap::default();
            for check in self.checks.iter_mut().filter(|check| check.is_local()) {
                let location = check.reported().0;
                let key = Arc::as_ptr(&location.method);
                check.is_left_out = !*picked.entry(key).or_insert_with(|| is_named(location));
            }
        }
    }

    /// `is_whole` says that all was asked for that a baseline may hold.
    pub fn triage(&mut self, triage: Triage, is_whole: bool) -> Result<(), Failure> {
        let is_finished =
            self.checks.iter().all(|it| it.is_local() || it.kind == CheckKind::Temporal);
        let cases = self.checks.iter().filter_map(|check| {
            Some(Case {
                identity: &check.setting.as_ref()?.identity,
                location: check.reported().0,
                is_confirmed: check.status() == Status::Violated,
                is_picked: !check.is_left_out,
            })
        });
        let analysed = self.checks.iter().map(|check| &check.location);
        let is_asked = |kind: CheckKind| self.properties.iter().any(|&it| kind.concerns(it));
        let coverage = Coverage {
            sources: &self.sources,
            analysed: analysed.dedup_by(|a, b| a.method.path == b.method.path).collect(),
            is_settled: &|kind| is_finished && is_asked(kind),
            is_complete: is_finished && is_whole,
        };
        let (standings, notes) = triage.judge(&cases.collect_vec(), &coverage)?;
        let placed = self.checks.iter_mut().filter(|check| check.setting.is_some());
        placed.zip(standings).for_each(|(check, standing)| check.standing = standing);
        self.notes.extend(notes);
        Ok(())
    }
}
