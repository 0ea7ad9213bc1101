//! JUnit's annotations on a class and its members, those that come through other annotations
//! included.

use std::cell::RefCell;
use std::rc::Rc;

use rustc_hash::FxHashMap;

use crate::ground::classes::annotated::{Annotated, Annotation, MAX_ANNOTATED_BYTES};
use crate::ground::ir::{ClassId, MethodId};
use crate::linking::{Linked, Origin, source_name};
use crate::program::Program;

const JUNIT: &str = "org/junit/";
pub const PARAMETERIZED_TEST: &str = "jupiter/params/ParameterizedTest";
pub const SOURCES: &str = "jupiter/params/provider/";
pub const RUN_WITH: &str = "runner/RunWith";
pub const PARAMETER: &str = "runners/Parameterized$Parameter";
pub const NESTED: &str = "jupiter/api/Nested";
pub const TEST_INSTANCE: &str = "jupiter/api/TestInstance";

const JUPITER_TESTS: [&str; 5] = [
    "jupiter/api/Test",
    "jupiter/api/RepeatedTest",
    PARAMETERIZED_TEST,
    "jupiter/api/TestFactory",
    "jupiter/api/TestTemplate",
];
const DISABLING: [&str; 2] = ["Ignore", "jupiter/api/Disabled"];
/// The starts of names of annotations that add no code around a test, or whose code a plan has.
const UNDERSTOOD: [&str; 29] = [
    "After",
    "Before",
    "FixMethodOrder",
    "Ignore",
    "Test",
    "experimental/categories/",
    RUN_WITH,
    PARAMETER,
    "jupiter/api/AfterAll",
    "jupiter/api/AfterEach",
    "jupiter/api/BeforeAll",
    "jupiter/api/BeforeEach",
    "jupiter/api/Disabled",
    "jupiter/api/DisplayName",
    "jupiter/api/IndicativeSentences",
    NESTED,
    "jupiter/api/Order",
    "jupiter/api/RepeatedTest",
    "jupiter/api/Tag",
    "jupiter/api/Test",
    "jupiter/api/Timeout",
    "jupiter/api/condition/",
    "jupiter/api/parallel/",
    PARAMETERIZED_TEST,
    SOURCES,
    "jupiter/params/converter/",
    "jupiter/params/aggregator/",
    "platform/commons/annotation/",
    "runner/OrderWith",
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Generation {
    Four,
    /// JUnit 5 and later.
    Jupiter,
}

/// Some annotations of JUnit. Their names lack `org/junit/`.
#[derive(Default)]
pub struct Marks(pub Vec<Annotation>);

impl Marks {
    pub fn get(&self, name: &str) -> Option<&Annotation> {
        self.0.iter().find(|annotation| annotation.name == name)
    }

    pub fn has(&self, name: &str) -> bool {
        self.get(name).is_some()
    }

    pub fn require_understood(&self) -> Linked<()> {
        let is_template =
            |name: &str| name.ends_with("/TestFactory") || name.ends_with("/TestTemplate");
        let is_understood =
            |name: &str| UNDERSTOOD.iter().any(|it| name.starts_with(it)) && !is_template(name);
        match self.0.iter().find(|it| !is_understood(&it.name)) {
            Some(other) => {
                Err(format!("it has @{}", source_name(&format!("{JUNIT}{}", other.name))).into())
            }
            None => Ok(()),
        }
    }
}

pub struct Markers<'p> {
    program: &'p Program,
    /// By internal name.
    files: RefCell<FxHashMap<String, Option<Rc<Annotated>>>>,
}

impl<'p> Markers<'p> {
    pub fn new(program: &'p Program) -> Self {
        Self { program, files: RefCell::default() }
    }

    fn file(&self, class: &str) -> Option<Rc<Annotated>> {
        let read = || {
            let class_path = &self.program.loader().class_path;
            let bytes =
                class_path.read(&class_path.locate(class).ok()??, MAX_ANNOTATED_BYTES).ok()?;
            Annotated::parse(&bytes).map(Rc::new)
        };
        self.files.borrow_mut().entry(class.into()).or_insert_with(read).clone()
    }

    /// An annotation of the user's own stands for those that it is annotated with.
    fn marks(&self, annotations: &[Annotation]) -> Marks {
        let (mut marks, mut seen, mut pending) = (Vec::new(), Vec::new(), annotations.to_vec());
        while let Some(annotation) = pending.pop() {
            if let Some(name) = annotation.name.strip_prefix(JUNIT) {
                marks.push(Annotation { name: name.into(), elements: annotation.elements });
            } else if !seen.contains(&annotation.name) {
                pending.extend(
                    self.file(&annotation.name).iter().flat_map(|it| it.annotations.clone()),
                );
                seen.push(annotation.name);
            }
        }
        marks.reverse();
        Marks(marks)
    }

    /// The files of the class and its supertypes, the nearest first.
    fn lineage(&self, class: ClassId) -> impl Iterator<Item = Linked<Rc<Annotated>>> {
        let p = self.program;
        let own = p.lineage(class).iter().filter(|&&it| p.class(it).origin == Origin::Program);
        own.map(move |&it| {
            let unread =
                || format!("the annotations of {} cannot be read", p.describe_class(it)).into();
            self.file(&p.class(it).name).ok_or_else(unread)
        })
    }

    /// With those of its supertypes.
    pub fn of_class(&self, class: ClassId) -> Marks {
        Marks(self.lineage(class).flatten().flat_map(|it| self.marks(&it.annotations).0).collect())
    }

    pub fn of_member(&self, class: ClassId, name: &str, descriptor: &str) -> Marks {
        let file = self.file(&self.program.class(class).name);
        let mut members = file.iter().flat_map(|file| &file.members);
        let member = members.find(|it| it.name == name && it.descriptor == descriptor);
        member.map_or_else(Marks::default, |it| self.marks(&it.annotations))
    }

    pub fn of_method(&self, id: MethodId) -> Marks {
        let method = self.program.method(id);
        self.of_member(method.class, &method.name, &method.descriptor)
    }

    pub fn has_annotated_parameter(&self, id: MethodId) -> bool {
        let method = self.program.method(id);
        let file = self.file(&self.program.class(method.class).name);
        let mut members = file.iter().flat_map(|file| &file.members);
        members.any(|it| it.name == *method.name && it.has_annotated_parameter)
    }

    /// `None` if the method is no test. One in a file that cannot be read goes by the plain names.
    pub fn generation(&self, id: MethodId) -> Option<Generation> {
        let (marks, (_, info)) = (self.of_method(id), self.program.bytecode(id)?);
        let has = |name| {
            marks.has(name)
                || info.annotations.iter().any(|it| it.strip_prefix(JUNIT) == Some(name))
        };
        match JUPITER_TESTS.into_iter().any(has) {
            true => Some(Generation::Jupiter),
            false => has("Test").then_some(Generation::Four),
        }
    }

    /// A subclass of a disabled class runs.
    pub fn is_disabled(&self, class: ClassId, method: MethodId) -> bool {
        let own = self.lineage(class).flatten().take(1).map(|it| self.marks(&it.annotations));
        own.chain([self.of_method(method)]).any(|marks| DISABLING.iter().any(|it| marks.has(it)))
    }

    /// Fails where the class, or a member that is no test, asks for code around its tests.
    pub fn require_understood(&self, class: ClassId) -> Linked<()> {
        let is_old_base =
            |&it: &ClassId| &*self.program.class(it).name == "junit/framework/TestCase";
        if self.program.lineage(class).iter().any(is_old_base) {
            return Err("JUnit 3 runs its class".into());
        }
        for file in self.lineage(class) {
            let file = file?;
            // An annotation that is missing here may bring an extension where the test really runs.
            let on_members = file.members.iter().flat_map(|member| &member.annotations);
            for annotation in file.annotations.iter().chain(on_members) {
                self.program.find_class(&annotation.name)?;
            }
            self.marks(&file.annotations).require_understood()?;
            for marks in file.members.iter().map(|member| self.marks(&member.annotations)) {
                if !JUPITER_TESTS.iter().any(|it| marks.has(it)) {
                    marks.require_understood()?;
                }
            }
        }
        Ok(())
    }
}
