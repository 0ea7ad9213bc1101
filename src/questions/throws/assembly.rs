//! Puts the records of the methods and the verdicts of the checks together as an `Answer`.
//!
//! All that depends on lines, annotations or both engines at once is worked out here, on every run.

use std::collections::{BTreeMap, BTreeSet};

use itertools::Itertools;
use rayon::prelude::*;
use rustc_hash::FxHashMap;

use super::answer::{Answer, At, Call, Check, Excuse, Method, Origin};
use super::engines::Inferred;
use super::members::{Members, Spot};
use super::records::{Ending, FoundCall, RUNTIME_EXCEPTION, Record, Source, Summarized};
use super::{Question, intent, nullness};
use crate::ground::classes::{Flags, MethodInfo, descriptor};
use crate::ground::ir::MethodId;
use crate::ground::location::MethodName;
use crate::ground::verdicts::{self, CheckKind, Property, Site, Verdict};
use crate::program::{Program, library};

const CLIENTS: [&str; 4] = [
    "a client is single-threaded Java code that keeps the access rules; it may call anything in \
     any order, pass null, use raw types, keep and change arrays, and implement interfaces and \
     abstract methods",
    "a client's objects keep the documented contract of their JDK types, and support optional \
     operations",
    "what a client's own code throws is not the library's",
    "a client overrides no concrete method of the library, and deserializes none of its objects",
];
const OUT_OF_TIME: &str = "the time limit expired before the method was analysed";

pub fn assemble(
    question: &Question,
    members: &Members,
    inferred: &Inferred,
    methods: &[MethodId],
    records: &[Record],
) -> Answer {
    let mut assembly = Assembly {
        question,
        members,
        program: members.program,
        answer: Answer::default(),
        names: FxHashMap::default(),
        origins: FxHashMap::default(),
        verdicts: BTreeMap::new(),
        reached: BTreeSet::new(),
    };
    assembly.read_verdicts(inferred);
    for (&id, record) in methods.iter().zip(records) {
        assembly.add_method(id, record);
    }
    assembly.add_unlinked_classes();
    assembly.add_checks();
    assembly.add_expressions();
    assembly.note_endings(methods, records);
    assembly.add_assumptions(inferred);
    let Answer { names, methods, .. } = &mut assembly.answer;
    methods.sort_by_key(|method| {
        let MethodName { class, name, descriptor, .. } = &names[method.at.name];
        (class, name, descriptor)
    });
    assembly.answer
}

struct Assembly<'a> {
    question: &'a Question<'a>,
    members: &'a Members<'a>,
    program: &'a Program,
    answer: Answer,
    /// Positions in the answer's lists.
    names: FxHashMap<u32, usize>,
    origins: FxHashMap<(Spot, CheckKind, String, String), usize>,
    verdicts: BTreeMap<(Spot, CheckKind), &'a Verdict>,
    /// The checks that some method lists.
    reached: BTreeSet<(Spot, CheckKind)>,
}

impl<'a> Assembly<'a> {
    fn read_verdicts(&mut self, inferred: &'a Inferred) {
        let invariants = match inferred {
            Ok(invariants) => invariants,
            Err(panic) => return self.answer.limit = Some(format!("internal error: {panic}")),
        };
        let mut limits = Vec::new();
        for (site, verdict) in &invariants.verdicts.checks {
            match self.members.spot(site.place) {
                _ if !site.kind.concerns(Property::ExceptionFree) => {}
                Some(spot) => {
                    let known = self.verdicts.entry((spot, site.kind)).or_insert(verdict);
                    // Of the copies of one method, the worst counts.
                    let rank = |it: &'a Verdict| (is_proven(it), &it.message);
                    *known = std::cmp::min_by_key(*known, verdict, |it| rank(it));
                }
                None if site.kind == CheckKind::Limit => limits.push(verdict.message.clone()),
                None => {}
            }
        }
        let expired = "the time limit expired while inferring invariants";
        self.answer.limit =
            invariants.is_cut_short.then(|| expired.to_owned()).or(limits.into_iter().min());
        self.answer.notes.extend(invariants.verdicts.notes.iter().cloned().sorted());
    }

    fn is_own(&self, spot: Spot) -> bool {
        self.question.own.contains(self.program.method_name(self.members.id(spot.member))[0])
    }

    fn at(&mut self, spot: Spot) -> At {
        let (place, names) = (self.members.place(spot), &mut self.answer.names);
        let name = *self.names.entry(spot.member).or_insert_with(|| {
            names.push((*self.program.locate(place).method).clone());
            names.len() - 1
        });
        At { name, offset: spot.offset, line: self.program.line(place) }
    }

    fn origin(&mut self, source: &Source, message: &str) -> usize {
        let key = (source.spot, source.kind, source.class.clone(), message.to_owned());
        if let Some(&known) = self.origins.get(&key) {
            return known;
        }
        let site = Site { place: self.members.place(source.spot), kind: source.kind };
        let is_own = self.is_own(source.spot);
        let origin = Origin {
            at: self.at(source.spot),
            kind: source.kind,
            thrown: binary_name(&source.class),
            message: message.into(),
            is_deliberate: intent::is_deliberate(self.program, site, is_own),
            is_in_dependency: !is_own,
        };
        let superclasses = self.lineage(&source.class).skip(1).map(binary_name).collect();
        self.answer.superclasses.insert(origin.thrown.clone(), superclasses);
        self.reached.insert((source.spot, source.kind));
        self.answer.origins.push(origin);
        *self.origins.entry(key).or_insert(self.answer.origins.len() - 1)
    }

    /// The internal names of a class and its superclasses, up to `RuntimeException`.
    fn lineage(&self, class: &str) -> impl Iterator<Item = &'a str> + use<'a> {
        let program = self.program;
        std::iter::successors(program.find_class(class).ok(), |&it| program.class(it).superclass)
            .map(|it| &*program.class(it).name)
            .take_while_inclusive(|&name| name != RUNTIME_EXCEPTION)
    }

    fn add_method(&mut self, id: MethodId, record: &Record) {
        let Some(member) = self.members.number(id) else { return };
        let unknown = Summarized::unknown(member, OUT_OF_TIME.into(), Ending::CutShort);
        let summary = record.summary.as_ref().unwrap_or(&unknown);
        let possible = summary.throws.iter().map(|(source, message)| self.origin(source, message));
        let possible = possible.collect_vec();
        let calls = record.search.iter().flat_map(|search| &search.calls);
        let calls = calls.map(|call| self.call(summary, &possible, call)).collect();
        let [class, name, descriptor] = self.program.method_name(id);
        let file = self.program.class(self.program.method(id).class).file.iter();
        let info = (file.flat_map(|file| &file.methods))
            .find(|it| &*it.name == name && &*it.descriptor == descriptor);
        let method = Method {
            at: self.at(Spot { member, offset: 0 }),
            declaration: info.map_or(name.into(), |info| declaration(class, info)),
            parameters: info.map(parameter_names).unwrap_or_default(),
            declared: info.iter().flat_map(|it| &it.exceptions).map(|it| binary_name(it)).collect(),
            requires: summary.requires.clone(),
            possible,
            omitted: summary.omitted,
            calls,
        };
        self.answer.methods.push(method);
    }

    /// `possible` has the origins of the summary's entries.
    fn call(&mut self, summary: &Summarized, possible: &[usize], call: &FoundCall) -> Call {
        let source = &call.source;
        let is_covered = |class| summary.throws.iter().any(|(it, _)| it.class == class);
        let verdict = self.verdicts.get(&(source.spot, source.kind));
        let contradicts_proof = !self.lineage(&source.class).any(is_covered)
            || self.answer.limit.is_none() && verdict.is_some_and(|it| is_proven(it));
        let listed = summary.throws.iter().position(|(it, _)| it == source);
        // A failure inside a dependency is shown at the library's call that leads to it.
        let own_frame = call.stack.iter().find(|&&spot| self.is_own(spot));
        let origin = match (own_frame.filter(|_| !self.is_own(source.spot)), listed) {
            (Some(&spot), _) => {
                let inner = self.program.describe(self.members.id(source.spot.member));
                let call = Source { spot, kind: CheckKind::Library, class: source.class.clone() };
                self.origin(&call, &format!("the call fails in {inner}"))
            }
            (None, Some(listed)) => possible[listed],
            (None, None) => self.origin(source, ""),
        };
        let is_invited = |&(member, at): &(u32, usize)| {
            nullness::invites_null(self.program, self.members.id(member), at)
        };
        let needs_null = call.needs_inner_null || !call.null_arguments.iter().all(is_invited);
        Call {
            origin,
            confirms: listed.map(|listed| possible[listed]),
            java: call.java.clone(),
            stack: call.stack.iter().map(|&spot| self.at(spot)).collect(),
            excuse: (call.needs_unusual_object.then_some(Excuse::UnusualObject))
                .or(call.needs_raw_type.then_some(Excuse::RawType))
                .or(needs_null.then_some(Excuse::Null)),
            doubt: call.doubt.clone(),
            contradicts_proof,
            replay: None,
        }
    }

    /// A class whose supertype is missing has no members here, though clients may well call them.
    fn add_unlinked_classes(&mut self) {
        for class in self.question.own.names() {
            let Err(reason) = self.program.find_program_class(class) else { continue };
            let Some(file) = self.program.class_file(class) else { continue };
            let is_offered = |it: &&MethodInfo| {
                file.flags.has(Flags::PUBLIC)
                    && it.flags.has(Flags::PUBLIC | Flags::PROTECTED)
                    && !it.flags.has(Flags::SYNTHETIC | Flags::ABSTRACT)
                    && self.question.picks(self.program, class, &it.name)
            };
            let folder = &class[..class.rfind('/').map_or(0, |at| at + 1)];
            let path = (file.source_file.as_ref())
                .map_or_else(|| format!("{class}.class"), |it| format!("{folder}{it}"));
            for info in file.methods.iter().filter(is_offered) {
                let Answer { names, origins, methods, .. } = &mut self.answer;
                let line = info.code.as_ref().and_then(|code| code.line_at(0));
                let at = At { name: names.len(), offset: 0, line };
                names.push(MethodName {
                    path: path.clone(),
                    class: binary_name(class),
                    name: info.name.to_string(),
                    descriptor: info.descriptor.to_string(),
                });
                methods.push(Method {
                    at,
                    declaration: declaration(class, info),
                    parameters: parameter_names(info),
                    declared: Vec::new(),
                    requires: None,
                    possible: vec![origins.len()],
                    omitted: 0,
                    calls: Vec::new(),
                });
                origins.push(Origin {
                    at,
                    kind: CheckKind::OpenWorld,
                    thrown: binary_name(RUNTIME_EXCEPTION),
                    message: reason.to_string(),
                    is_deliberate: false,
                    is_in_dependency: false,
                });
            }
        }
    }

    fn add_checks(&mut self) {
        for ((spot, kind), verdict) in std::mem::take(&mut self.verdicts) {
            let [class, name, _] = self.program.method_name(self.members.id(spot.member));
            let is_reached = self.reached.contains(&(spot, kind));
            if !self.is_own(spot) || !is_reached && !self.question.picks(self.program, class, name)
            {
                continue;
            }
            // Where a summary has a doubt, the check shows it.
            let passes = is_proven(verdict) && !is_reached && self.answer.limit.is_none();
            let thrown = verdict.thrown.as_ref().and_then(|it| self.program.find_class(it).ok());
            let check = Check {
                at: self.at(spot),
                kind,
                can_pass: if passes { verdict.can_pass } else { verdicts::Answer::Unknown },
                can_fail: if passes { verdict.can_fail } else { verdicts::Answer::Unknown },
                message: if is_proven(verdict) { String::new() } else { verdict.message.clone() },
                thrown: thrown
                    .filter(|_| !passes)
                    .map(|it| binary_name(&self.members.real_name(it))),
                assumes_access_rules: passes && verdict.assumes_access_rules,
            };
            self.answer.checks.push(check);
        }
    }

    fn add_expressions(&mut self) {
        let Answer { origins, checks, expressions, .. } = &mut self.answer;
        let thrown = origins.iter().filter(|it| !it.is_in_dependency).map(|it| it.at);
        let open =
            checks.iter().filter(|it| it.can_fail != verdicts::Answer::Unsat).map(|it| it.at);
        let places = thrown.chain(open).unique().into_group_map_by(|at| at.name);
        let methods =
            self.names.iter().filter_map(|(&member, name)| Some((member, places.get(name)?)));
        let (program, members) = (self.program, self.members);
        let spell = |(member, places): (u32, &Vec<At>)| {
            let spelling = program.spell(members.id(member));
            places
                .iter()
                .filter_map(|&at| Some((at, spelling.as_ref()?.at(at.offset)?)))
                .collect_vec()
        };
        *expressions = methods.collect_vec().into_par_iter().flat_map_iter(spell).collect();
    }

    fn note_endings(&mut self, methods: &[MethodId], records: &[Record]) {
        let (mut thinned, mut broken) = (0, BTreeMap::<&str, Vec<MethodId>>::new());
        for (&method, Record { summary, search }) in methods.iter().zip(records) {
            let endings =
                [summary.as_ref().map(|it| &it.ending), search.as_ref().map(|it| &it.ending)];
            thinned +=
                usize::from(endings.iter().any(|it| matches!(it, None | Some(Ending::CutShort))));
            for ending in endings.into_iter().dedup() {
                if let Some(Ending::Broken(panic)) = ending {
                    broken.entry(panic).or_default().push(method);
                }
            }
        }
        let searches = records.iter().filter_map(|it| it.search.as_ref());
        let absences: BTreeSet<_> = searches
            .filter_map(|it| match &it.ending {
                Ending::WithoutSolver(absence) => Some(absence),
                _ => None,
            })
            .collect();
        self.answer.is_partial = self.answer.limit.is_some()
            || thinned > 0
            || !broken.is_empty()
            || !absences.is_empty();
        let (notes, total) = (&mut self.answer.notes, methods.len());
        notes.extend(absences.iter().map(ToString::to_string));
        if thinned > 0 {
            notes.push(format!(
                "the time limit cut the work on {thinned} of {total} methods short; a longer \
                 --timeout may settle more"
            ));
        }
        notes.extend(broken.iter().map(|(panic, methods)| {
            let (count, first) = (methods.len(), self.program.describe(methods[0]));
            format!("internal error in {count} of {total} methods, such as {first}: {panic}")
        }));
    }

    fn add_assumptions(&mut self, inferred: &Inferred) {
        let (program, assumptions) = (self.program, &mut self.answer.assumptions);
        let jdks = match program.jdks().into_inner() {
            (first, last) if first == last => format!("JDK {first}"),
            (first, last) => format!("a JDK from {first} to {last}"),
        };
        let flag = if self.question.enable_assertions { "with -ea" } else { "with or without -ea" };
        assumptions.push(format!("the library runs on {jdks}, {flag}"));
        assumptions.extend(CLIENTS.map(String::from));
        assumptions.extend(inferred.iter().flat_map(|it| &it.assumptions).cloned());
        assumptions.push("no agent or native code changes the library".into());
        assumptions
            .push("access_rules: unknown code keeps the access rules, as a client does".into());
        assumptions.push("the JDK behaves as its model says (see `jprecheck model`)".into());
        assumptions.extend(program.untested_jdks());
        assumptions.extend(library::user_assumptions(program));
        assumptions.extend(program.spec().trust.iter().map(|pattern| {
            format!(
                "the code of --trust {pattern} lets out no RuntimeException of its own, and \
                 returns no null"
            )
        }));
    }
}

fn is_proven(verdict: &Verdict) -> bool {
    verdict.can_fail == verdicts::Answer::Unsat
}

fn binary_name(internal: &str) -> String {
    internal.replace('/', ".")
}

/// Those of the debug information, or else `arg0`, `arg1` and so on.
fn parameter_names(info: &MethodInfo) -> Vec<String> {
    let mut slot = u16::from(!info.flags.has(Flags::STATIC));
    let name = |(position, field)| {
        let mut locals = info.code.iter().flat_map(|code| &code.locals);
        let local = locals.find(|it| it.slot == slot && it.offsets.start == 0);
        slot += if matches!(field, "J" | "D") { 2 } else { 1 };
        local.map_or_else(|| format!("arg{position}"), |it| it.name.to_string())
    };
    descriptor::parameters(&info.descriptor).enumerate().map(name).collect()
}

/// As in the source, with simple names and without type arguments.
fn declaration(class: &str, info: &MethodInfo) -> String {
    let simple = |name: &str| name.rsplit(['.', '/', '$']).next().unwrap_or(name).to_owned();
    let spell = |field| simple(&descriptor::source_name(field));
    let parameters = descriptor::parameters(&info.descriptor).zip(parameter_names(info));
    let parameters = parameters.map(|(field, name)| format!("{} {name}", spell(field))).join(", ");
    let result = descriptor::result(&info.descriptor).map_or("void".into(), spell);
    let head =
        if &*info.name == "<init>" { simple(class) } else { format!("{result} {}", info.name) };
    let modifiers = [(Flags::PROTECTED, "protected "), (Flags::STATIC, "static ")];
    let modifiers = modifiers.iter().filter(|it| info.flags.has(it.0)).map(|it| it.1).join("");
    format!("{modifiers}{head}({parameters})")
}
