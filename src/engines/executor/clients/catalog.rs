//! Says for each type which members make an instance, and which may change one.
//!
//! It reads signatures only, and keeps the order of names. So the searches that use it depend on no
//! id, and on no body that they do not run.

use std::time::Instant;

use itertools::Itertools;
use parking_lot::Mutex;
use rustc_hash::{FxHashMap, FxHashSet};

use super::members::{Member, Way, members_of};
use super::recipes::{self, Purpose};
use super::subclasses::{Subclass, UNDEMANDING};
use super::unusual;
use crate::engines::executor::machine::World;
use crate::ground::classes::Flags;
use crate::ground::ir::{Builder, ClassId, MethodId};
use crate::linking::{OBJECT, Origin, Type};
use crate::program::Program;
use crate::program::api::Api;

/// A cost is about the number of calls that it takes to make an object. This one is out of reach.
const UNREACHABLE: u32 = 1000;
/// For an argument that can only be null.
const NULL_COST: u32 = 12;
/// For a recipe that makes every run a candidate.
const UNMODELLED_COST: u32 = 8;
/// No chain of makers is longer than this.
const COST_ROUNDS: usize = 8;
/// A world whose images take more is not used again.
const MAX_WORLD_BYTES: usize = 64 << 20;

/// Too many classes are of these types for a random one to be of use.
const BROAD: [&str; 5] = [
    OBJECT,
    "java/io/Serializable",
    "java/lang/CharSequence",
    "java/lang/Cloneable",
    "java/lang/Comparable",
];
/// How the names of methods begin that hardly ever change their receiver.
const OBSERVERS: [&str; 14] = [
    "as",
    "clone",
    "compare",
    "contains",
    "endsWith",
    "equals",
    "get",
    "has",
    "indexOf",
    "is",
    "lastIndexOf",
    "size",
    "startsWith",
    "to",
];

/// What clients can build. It is made once, and all threads share it.
pub struct Catalog {
    members: Vec<Member>,
    /// Each of these holds positions in `members`. Cheaper makers come first.
    makers: FxHashMap<ClassId, Vec<usize>>,
    changers: FxHashMap<ClassId, Vec<usize>>,
    extenders: FxHashMap<ClassId, Vec<usize>>,
    own_makers: FxHashMap<ClassId, Vec<usize>>,
    unusual_makers: FxHashMap<ClassId, Vec<usize>>,
    unusual_changers: FxHashMap<ClassId, Vec<usize>>,
    calls: FxHashMap<MethodId, Vec<usize>>,
    broad: [ClassId; BROAD.len()],
    pub(super) string: ClassId,
    pub(super) class: ClassId,
    pub(super) root: MethodId,
    /// Those that no search is using.
    worlds: Mutex<Vec<World>>,
}

impl Catalog {
    pub fn new(program: &Program, api: &Api) -> Self {
        let no_code = Builder::new(&[]).0.finish();
        let (members, makers, changers, extenders, calls, worlds) = Default::default();
        let mut catalog = Self {
            members,
            makers,
            changers,
            extenders,
            own_makers: FxHashMap::default(),
            unusual_makers: FxHashMap::default(),
            unusual_changers: FxHashMap::default(),
            calls,
            broad: BROAD.map(|name| program.jdk_class(name)),
            string: program.jdk_class("java/lang/String"),
            class: program.jdk_class("java/lang/Class"),
            root: program.add_method(program.jdk_class(OBJECT), "client", "()V", true, no_code),
            worlds,
        };
        catalog.add_recipes(program);
        let members =
            api.classes.iter().flat_map(|&class| members_of(program, class)).collect_vec();
        catalog.add_functions(program, &members);
        let of_the_jdk: FxHashSet<_> = catalog.makers.keys().copied().collect();
        for member in members {
            catalog.add(program, member, &of_the_jdk);
        }
        catalog.sort_by_cost(program);
        let variants = catalog.members.iter().flat_map(|it| unusual::variants(program, it));
        for member in variants.collect_vec() {
            catalog.add_unusual(program, member);
        }
        catalog
    }

    /// The members that give an instance, the plainest first.
    pub(super) fn makers(&self, class: ClassId) -> Members<'_> {
        self.listed(self.makers.get(&class))
    }

    /// For a type that has recipes, the members that give one of the library's own instances.
    pub(super) fn own_makers(&self, class: ClassId) -> Members<'_> {
        self.listed(self.own_makers.get(&class))
    }

    /// Those of the class itself.
    pub(super) fn changers(&self, class: ClassId) -> Members<'_> {
        self.listed(self.changers.get(&class))
    }

    /// The members that make a subclass of the class, or of one of its subclasses.
    pub(super) fn extenders(&self, class: ClassId) -> Members<'_> {
        self.listed(self.extenders.get(&class))
    }

    pub(super) fn unusual_makers(&self, class: ClassId) -> Members<'_> {
        self.listed(self.unusual_makers.get(&class))
    }

    /// Those of the class itself.
    pub(super) fn unusual_changers(&self, class: ClassId) -> Members<'_> {
        self.listed(self.unusual_changers.get(&class))
    }

    /// The ways to call the method.
    pub(super) fn calls(&self, method: MethodId) -> Members<'_> {
        self.listed(self.calls.get(&method))
    }

    pub(super) fn is_broad(&self, class: ClassId) -> bool {
        self.broad.contains(&class)
    }

    pub(super) fn take_world(&self, deadline: Instant) -> World {
        self.worlds.lock().pop().unwrap_or_else(|| World::new(self.root, deadline))
    }

    pub(super) fn return_world(&self, world: World) {
        self.worlds.lock().extend((world.bytes < MAX_WORLD_BYTES).then_some(world));
    }

    fn listed<'c>(&'c self, positions: Option<&'c Vec<usize>>) -> Members<'c> {
        Members { all: &self.members, positions: positions.map_or(&[], |it| it) }
    }

    fn add_recipes(&mut self, program: &Program) {
        let recipes = recipes::lines().filter_map(|line| recipes::read(program, line));
        let is_last = |(purpose, _): &(Purpose, _)| *purpose == Purpose::MakesIfNothingElse;
        for (purpose, member) in recipes.sorted_by_key(is_last) {
            if matches!(purpose, Purpose::MakesIfNothingElse | Purpose::ChangesUnusually) {
                self.add_unusual(program, Member { is_unusual: true, ..member.clone() });
            }
            let at = self.members.len();
            if purpose == Purpose::ChangesUnusually {
                continue;
            } else if purpose == Purpose::Changes {
                self.changers.entry(member.owner).or_default().push(at);
            } else {
                for &class in member.result.map_or(&[][..], |it| program.lineage(it)) {
                    let makers = self.makers.entry(class).or_default();
                    makers.extend((purpose == Purpose::Makes || makers.is_empty()).then_some(at));
                }
            }
            self.members.push(member);
        }
    }

    fn add_unusual(&mut self, program: &Program, member: Member) {
        let at = self.members.len();
        match member.result {
            Some(result) => (program.lineage(result).iter())
                .for_each(|&class| self.unusual_makers.entry(class).or_default().push(at)),
            None => self.unusual_changers.entry(member.owner).or_default().push(at),
        }
        self.members.push(member);
    }

    /// Adds lambdas for the JDK's functional interfaces that the library takes.
    fn add_functions(&mut self, program: &Program, members: &[Member]) {
        let taken = members.iter().flat_map(|it| &it.parameters).filter_map(|it| match it.erased {
            Type::Class(class) if program.class(class).origin == Origin::Library => Some(class),
            _ => None,
        });
        for class in taken.unique() {
            let name = &*program.class(class).name;
            if (name.starts_with("java/util/function/") || UNDEMANDING.contains(&name))
                && let Some(lambda) =
                    Subclass::of(program, class).and_then(|it| it.implementing(program))
            {
                self.makers.entry(class).or_default().push(self.members.len());
                self.members.push(lambda);
            }
        }
    }

    fn add(&mut self, program: &Program, member: Member, of_the_jdk: &FxHashSet<ClassId>) {
        let at = self.members.len();
        if let Some(method) = member.method() {
            self.calls.entry(method).or_default().push(at);
        }
        let lineage = member.result.map_or(&[][..], |it| program.lineage(it));
        let makes = match &member.way {
            Way::Protected(_) => false,
            Way::Extend(constructor, _) => {
                lineage.iter().for_each(|&it| self.extenders.entry(it).or_default().push(at));
                let is_open = program.method(*constructor).flags.has(Flags::PUBLIC);
                program.class(member.owner).is_abstract() || !is_open
            }
            _ => true,
        };
        let is_literal = |class| {
            class == self.string || class == self.class || program.class(class).component.is_some()
        };
        if makes && !member.result.is_some_and(is_literal) {
            let is_own =
                member.result.is_some_and(|it| program.class(it).origin == Origin::Program);
            for &class in lineage {
                // The library's enum constants are the best values of the type `Enum`.
                if !of_the_jdk.contains(&class) || &*program.class(class).name == "java/lang/Enum" {
                    self.makers.entry(class).or_default().push(at);
                } else if is_own {
                    self.own_makers.entry(class).or_default().push(at);
                }
            }
        }
        if let Way::Instance(method) = member.way
            && may_change(&program.method(method).name)
        {
            self.changers.entry(member.owner).or_default().push(at);
        }
        self.members.push(member);
    }

    fn sort_by_cost(&mut self, program: &Program) {
        let mut costs = Vec::new();
        let mut least = FxHashMap::default();
        for _ in 0..COST_ROUNDS {
            costs = self.members.iter().map(|it| self.cost(program, it, &least)).collect();
            let cheapest = |makers: &[usize]| makers.iter().map(|&at| costs[at]).min();
            let next = self.makers.iter().filter_map(|(&class, it)| Some((class, cheapest(it)?)));
            let next = next.collect();
            if std::mem::replace(&mut least, next) == least {
                break;
            }
        }
        let lists = [&mut self.makers, &mut self.own_makers, &mut self.extenders];
        for makers in lists.into_iter().flat_map(|it| it.values_mut()) {
            makers.retain(|&at| costs[at] < UNREACHABLE);
            makers.sort_by_key(|&at| costs[at]);
        }
    }

    fn cost(&self, program: &Program, member: &Member, least: &FxHashMap<ClassId, u32>) -> u32 {
        let is_recipe = program.class(member.owner).origin == Origin::Library;
        let own = match member.way {
            Way::Extend(..) => 3,
            _ if is_recipe => match member.method().and_then(|it| program.as_unknown(it)) {
                Some(_) => return UNMODELLED_COST,
                None => return 1,
            },
            Way::Constant(_) | Way::Construct(_) | Way::ConstructInner(_) => 1,
            Way::Static(_) => 2,
            Way::Instance(_) | Way::Protected(_) | Way::Through(..) => 3,
        };
        let parameters = member.parameters.iter().enumerate().map(|(at, it)| match it.erased {
            Type::Class(class) if at == 0 && member.has_receiver() => {
                least.get(&class).copied().unwrap_or(UNREACHABLE)
            }
            Type::Class(class) if class == self.string || class == self.class => 1,
            Type::Class(class) if program.class(class).component.is_none() => {
                least.get(&class).map_or(NULL_COST, |&it| it.min(NULL_COST))
            }
            _ => 1,
        });
        UNREACHABLE.min(own + parameters.sum::<u32>())
    }
}

/// Some of a catalog's members.
#[derive(Clone, Copy)]
pub(super) struct Members<'c> {
    all: &'c [Member],
    positions: &'c [usize],
}

impl<'c> Members<'c> {
    pub fn len(self) -> usize {
        self.positions.len()
    }

    pub fn get(self, at: usize) -> Option<&'c Member> {
        self.positions.get(at).map(|&position| &self.all[position])
    }

    pub fn iter(self) -> impl Iterator<Item = &'c Member> {
        self.positions.iter().map(|&position| &self.all[position])
    }
}

fn may_change(name: &str) -> bool {
    let begins_with = |word: &&str| {
        name.strip_prefix(*word).is_some_and(|rest| !rest.starts_with(char::is_lowercase))
    };
    name != "hashCode" && !OBSERVERS.iter().any(begins_with)
}
