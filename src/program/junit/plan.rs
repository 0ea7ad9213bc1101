//! The steps that JUnit takes to run one test: instances, fixtures and the test itself.

use itertools::Itertools;

use super::markers::{
    Generation, Markers, NESTED, PARAMETER, PARAMETERIZED_TEST, RUN_WITH, TEST_INSTANCE,
};
use super::shapes::{Shape, may_give_null};
use crate::ground::classes::{Flags, descriptor};
use crate::ground::ir::{ClassId, FieldId, MethodId};
use crate::linking::{Linked, Origin, open};
use crate::program::Program;

/// The harness has each order of one class's fixtures, so their number must stay small.
const MOST_UNORDERED: usize = 4;
const MOST_NESTED: usize = 16;
const PLAIN_RUNNERS: [&str; 2] =
    ["Lorg/junit/runners/JUnit4;", "Lorg/junit/runners/BlockJUnit4ClassRunner;"];
const PARAMETERIZED: &str = "Lorg/junit/runners/Parameterized;";

pub struct Plan {
    /// The test's class, after those that it is `@Nested` in.
    pub classes: Vec<ClassId>,
    pub steps: Vec<Step>,
    pub parameters: Vec<Shape>,
    pub receiver: Receiver,
}

/// What gets the parameters.
#[derive(PartialEq)]
pub enum Receiver {
    Method,
    Constructor,
    Fields(Vec<FieldId>),
}

pub enum Step {
    /// Makes the instance of the next class, with this constructor.
    Create(MethodId),
    /// Calls these, in an order that JUnit does not define, on the instance of the class at this
    /// level.
    Fixtures(usize, Vec<MethodId>),
    /// With the class of `@Test(expected = ...)`.
    Test(Option<ClassId>),
}

struct Planner<'a> {
    p: &'a Program,
    markers: &'a Markers<'a>,
    generation: Generation,
}

impl Plan {
    pub(super) fn of(
        p: &Program,
        markers: &Markers,
        class: ClassId,
        test: MethodId,
        generation: Generation,
    ) -> Linked<Self> {
        let planner = Planner { p, markers, generation };
        let (classes, marks) = (planner.nesting(class)?, markers.of_method(test));
        classes.iter().try_for_each(|&it| markers.require_understood(it))?;
        marks.require_understood()?;
        let (receiver, types) = planner.receiver(class, test)?;
        let is_nullable = may_give_null(&marks) || markers.has_annotated_parameter(test);
        let parameters = types.iter().map(|it| Shape::of(p, it, is_nullable)).try_collect()?;
        let expected = marks.get("Test").and_then(|it| it.values("expected").first());
        let expected = expected
            .and_then(|it| descriptor::class_name(it))
            .filter(|it| *it != "org/junit/Test$None");
        let expected = expected.map(|name| p.find_program_class(name)).transpose()?;
        let steps = planner.steps(&classes, &receiver, expected)?;
        Ok(Self { classes, steps, parameters, receiver })
    }
}

impl Planner<'_> {
    fn nesting(&self, class: ClassId) -> Linked<Vec<ClassId>> {
        let mut classes = vec![class];
        while self.markers.of_class(classes[0]).has(NESTED) && classes.len() < MOST_NESTED {
            let nesting = self.p.class(classes[0]).file.as_ref().and_then(|it| it.nesting.as_ref());
            let outer =
                nesting.and_then(|it| it.outer.as_ref()).ok_or("it is @Nested in no class")?;
            classes.insert(0, self.p.find_program_class(outer)?);
        }
        Ok(classes)
    }

    /// With the descriptor of each parameter.
    fn receiver(&self, class: ClassId, test: MethodId) -> Linked<(Receiver, Vec<String>)> {
        let p = self.p;
        let parameters_of =
            |id| descriptor::parameters(&p.method(id).descriptor).map(String::from).collect_vec();
        let (own, marks) = (parameters_of(test), self.markers.of_class(class));
        if !own.is_empty() && !self.markers.of_method(test).has(PARAMETERIZED_TEST) {
            return Err("an extension supplies its parameters".into());
        }
        match marks.get(RUN_WITH).and_then(|it| it.values("value").first()) {
            Some(runner) if runner == PARAMETERIZED && self.generation == Generation::Four => {}
            Some(runner) if !PLAIN_RUNNERS.contains(&&**runner) => {
                return open(format!("its runner is {}", descriptor::source_name(runner)));
            }
            _ => return Ok((Receiver::Method, own)),
        }
        let mut fields = p.instance_fields(class).to_vec();
        fields.retain(|&id| {
            let field = p.field(id);
            self.markers.of_member(field.class, &field.name, &field.descriptor).has(PARAMETER)
        });
        let types = fields.iter().map(|&it| p.field(it).descriptor.to_string()).collect();
        Ok(match fields.is_empty() {
            true => (Receiver::Constructor, parameters_of(self.constructor(class)?)),
            false => (Receiver::Fields(fields), types),
        })
    }

    fn constructor(&self, class: ClassId) -> Linked<MethodId> {
        let methods = self.p.declared_methods(class).into_iter().filter(|&id| {
            let method = self.p.method(id);
            &*method.name == "<init>" && !method.flags.has(Flags::SYNTHETIC)
        });
        let only = methods.exactly_one().ok().filter(|_| !self.p.class(class).is_abstract());
        only.ok_or_else(|| {
            format!("{} has no single constructor to call", self.p.describe_class(class)).into()
        })
    }

    fn steps(
        &self,
        classes: &[ClassId],
        receiver: &Receiver,
        expected: Option<ClassId>,
    ) -> Linked<Vec<Step>> {
        let [before_all, before_each, after_each, after_all] = match self.generation {
            Generation::Four => ["BeforeClass", "Before", "After", "AfterClass"],
            Generation::Jupiter => [
                "jupiter/api/BeforeAll",
                "jupiter/api/BeforeEach",
                "jupiter/api/AfterEach",
                "jupiter/api/AfterAll",
            ],
        };
        let is_shared = |class| {
            let marks = self.markers.of_class(class);
            let lifecycle = marks.get(TEST_INSTANCE).and_then(|it| it.values("value").first());
            self.generation == Generation::Jupiter && lifecycle.is_some_and(|it| it == "PER_CLASS")
        };
        let create = |level: usize| {
            let constructor = self.constructor(classes[level])?;
            let count = descriptor::parameters(&self.p.method(constructor).descriptor).count();
            match count == usize::from(level > 0) || *receiver == Receiver::Constructor {
                true => Ok(Step::Create(constructor)),
                false => open("an extension supplies its constructor's parameters".into()),
            }
        };
        let around = |name, is_once: bool| -> Linked<Vec<Vec<Step>>> {
            let of_level = |(level, &class): (usize, &ClassId)| -> Linked<Vec<Step>> {
                let groups = self.fixtures(class, name, is_once && !is_shared(class))?;
                Ok(groups.into_iter().map(|methods| Step::Fixtures(level, methods)).collect())
            };
            classes.iter().enumerate().map(of_level).collect()
        };
        let (mut steps, mut created) = (Vec::new(), 0);
        for (level, fixtures) in around(before_all, true)?.into_iter().enumerate() {
            while created <= level && is_shared(classes[level]) {
                steps.push(create(created)?);
                created += 1;
            }
            steps.extend(fixtures);
        }
        for level in created..classes.len() {
            steps.push(create(level)?);
        }
        steps.extend(around(before_each, false)?.into_iter().flatten());
        steps.push(Step::Test(expected));
        steps.extend(around(after_each, false)?.into_iter().flatten().rev());
        steps.extend(around(after_all, true)?.into_iter().flatten().rev());
        Ok(steps)
    }

    /// The methods with an annotation: for each class from the top down, those of the interfaces
    /// that it adds, and then its own.
    fn fixtures(
        &self,
        class: ClassId,
        annotation: &str,
        must_be_static: bool,
    ) -> Linked<Vec<Vec<MethodId>>> {
        let p = self.p;
        let chain = std::iter::successors(Some(class), |&it| p.class(it).superclass).collect_vec();
        let mut groups = Vec::new();
        for &owner in chain.iter().rev() {
            let is_added = |&it: &ClassId| {
                p.class(it).is_interface()
                    && p.class(owner).superclass.is_none_or(|above| !p.is_subtype(above, it))
            };
            let interfaces = p.lineage(owner).iter().copied().filter(is_added);
            let interfaces =
                interfaces.filter(|_| self.generation == Generation::Jupiter).collect_vec();
            for types in [interfaces, vec![owner]] {
                let own = types.into_iter().filter(|&it| p.class(it).origin == Origin::Program);
                let mut group = Vec::new();
                for id in own.flat_map(|it| p.declared_methods(it)) {
                    if self.markers.of_method(id).has(annotation)
                        && self.is_run(class, id, annotation, must_be_static)?
                    {
                        group.push(id);
                    }
                }
                if group.len() > MOST_UNORDERED {
                    return open(format!(
                        "more than {MOST_UNORDERED} fixtures run in no defined order"
                    ));
                }
                groups.extend(Some(group).filter(|it| !it.is_empty()));
            }
        }
        Ok(groups)
    }

    /// A fixture that is overridden by another runs once, in that one's place.
    fn is_run(
        &self,
        class: ClassId,
        id: MethodId,
        annotation: &str,
        must_be_static: bool,
    ) -> Linked<bool> {
        let (p, method) = (self.p, self.p.method(id));
        let fault = |cause| open(format!("the fixture {} {cause}", p.describe(id)));
        if method.flags.has(Flags::BRIDGE) {
            return Ok(false);
        } else if &*method.descriptor != "()V" || must_be_static && !method.is_static {
            return fault("has parameters, a result or a receiver that JUnit itself cannot supply");
        }
        let nearer = p.own_and_inherited(class).take_while(|&it| it != id).filter(|&it| {
            let other = p.method(it);
            (&other.name, &other.descriptor) == (&method.name, &method.descriptor)
                && !other.flags.has(Flags::BRIDGE)
        });
        let nearer = nearer.collect_vec();
        let is_replaced = nearer.iter().any(|&it| self.markers.of_method(it).has(annotation));
        let is_overridden = !method.is_static && p.select(class, id).is_ok_and(|it| it != id);
        match self.generation {
            _ if nearer.is_empty() => Ok(true),
            Generation::Four => Ok(!is_replaced),
            Generation::Jupiter if is_replaced && is_overridden => Ok(false),
            Generation::Jupiter => {
                fault("has a namesake in a subclass, on which versions of JUnit differ")
            }
        }
    }
}
