//! JUnit 4 and 5 test methods as entries. docs/junit.md has the rules.
//!
//! The result is a `Test`: what JUnit does around one test method, as a `Plan` of steps. `markers`
//! reads the annotations, `plan` orders the fixtures, and `shapes` says what each parameter may be.
//! `lowering::junit` writes the harness, and the assertions in place of JUnit's own code. A test
//! with anything else around it, such as a rule or an extension, is unknown code.

mod markers;
mod plan;
mod shapes;

use itertools::Itertools;

use self::markers::{Generation, Markers};
pub use self::plan::{Plan, Receiver, Step};
pub use self::shapes::Shape;
use super::Program;
use crate::ground::classes::Flags;
use crate::ground::ir::{ClassId, MethodId};
use crate::linking::{Linked, Origin};

/// What a proof of a test rests on.
pub const ASSUMPTIONS: [&str; 2] = [
    "each test runs once, alone in a fresh JVM, with JUnit's default settings and only its own \
     fixtures, and ends at its first failure",
    "the methods that supply a test's parameters change nothing, and the parameters share no \
     object",
];

pub struct Test {
    pub method: MethodId,
    /// Or why what JUnit does is not known.
    pub plan: Linked<Plan>,
}

impl Program {
    /// The names of the tests that JUnit would run for a class, sorted.
    pub fn tests_of(&self, class: &str) -> Vec<String> {
        let Ok(class) = self.find_program_class(class) else { return Vec::new() };
        let markers = Markers::new(self);
        let names = self.annotated_methods(class).map(|id| self.method(id).name.to_string());
        let is_run = |name: &String| match self.test_declarations(&markers, class, name).first() {
            Some(&(method, _)) => !markers.is_disabled(class, method),
            None => false,
        };
        names.sorted().dedup().filter(is_run).collect()
    }

    pub(super) fn find_test(&self, class: ClassId, name: &str) -> Option<Test> {
        let markers = Markers::new(self);
        let declarations = self.test_declarations(&markers, class, name);
        let &(declared, generation) = declarations.first()?;
        let plan = match declarations.len() {
            1 => Plan::of(self, &markers, class, declared, generation),
            _ => Err("several tests have this name".into()),
        };
        let explain =
            |cause| format!("what JUnit does around {name} is not modelled: {cause}").into();
        Some(Test {
            method: self.select(class, declared).unwrap_or(declared),
            plan: plan.map_err(explain),
        })
    }

    /// Those of the class and its supertypes, the nearest first.
    fn own_and_inherited(&self, class: ClassId) -> impl Iterator<Item = MethodId> {
        let owners =
            self.lineage(class).iter().filter(|&&it| self.class(it).origin == Origin::Program);
        owners.flat_map(|&owner| self.declared_methods(owner))
    }

    fn annotated_methods(&self, class: ClassId) -> impl Iterator<Item = MethodId> {
        self.own_and_inherited(class)
            .filter(|&id| self.bytecode(id).is_some_and(|(_, info)| !info.annotations.is_empty()))
    }

    /// For each overload that is a test, the nearest declaration that says so.
    fn test_declarations(
        &self,
        markers: &Markers,
        class: ClassId,
        name: &str,
    ) -> Vec<(MethodId, Generation)> {
        let is_named = |id: &MethodId| &*self.method(*id).name == name;
        let tests = self.annotated_methods(class).filter(is_named).filter_map(|id| {
            let (method, generation) = (self.method(id), markers.generation(id)?);
            let namesakes = self.own_and_inherited(class).filter(is_named);
            let mut overrides =
                namesakes.filter(|&it| self.method(it).descriptor == method.descriptor);
            // In JUnit 5, an override without the annotation is no test.
            let counts = generation == Generation::Four || overrides.next() == Some(id);
            let is_callable = !method.flags.has(Flags::STATIC | Flags::PRIVATE | Flags::BRIDGE);
            (counts && is_callable && !self.class(class).is_abstract()).then_some((id, generation))
        });
        tests.unique_by(|&(id, _)| &self.method(id).descriptor).collect()
    }
}
