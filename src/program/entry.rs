//! Finds the entry method as the `java` launcher does, and says what is wrong where there is none.
//!
//! `ground::inputs` has chosen the class. The result is a `Launch`, whose *harness* is a synthetic
//! method that does what the launcher does: it initializes the class and calls `main` (JLS 12.1).

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::junit::Test;
use super::{Program, ProgramSpec};
use crate::ground::classes::{ClassFile, Flags, InputError, Loader, descriptor, jdk_of_version};
use crate::ground::ir::{Body, ClassId, MethodId};
use crate::linking::{Origin, SyntheticClass, source_name};

/// The first JDK that launches instance methods without a preview flag.
const INSTANCE_MAIN_JDK: u32 = 25;
const WITH_ARGUMENTS: &str = "([Ljava/lang/String;)";

pub(super) struct Launch {
    harness: MethodId,
    class: ClassId,
    target: MethodId,
    constructor: Option<MethodId>,
    test: Option<Test>,
}

/// The entry's class file, and the position of its folder or jar in the class path.
pub(super) fn read_class(
    loader: &Loader,
    spec: &ProgramSpec,
    newest_jdk: u32,
) -> Result<(usize, ClassFile), InputError> {
    let name = &*spec.entry_class;
    // A class folder given too deep holds the class under the end of its name.
    let mut endings =
        [name].into_iter().chain(name.match_indices('/').map(|(at, _)| &name[at + 1..]));
    let found =
        endings.find_map(|ending| Some((ending, loader.class_path.locate(ending).transpose()?)));
    let Some((ending, location)) = found else { return Err(not_found(spec)) };
    let location = location?;
    let file = loader.load(ending, &location)?;
    let fail = |cause| Err(InputError { file: loader.class_path.describe(&location), cause });
    let (declared, needed) = (source_name(&file.name), jdk_of_version(file.version));
    if ending != name && &*file.name != name {
        Err(not_found(spec))
    } else if let Some(package) =
        file.name.strip_suffix(ending).and_then(|rest| rest.strip_suffix('/'))
    {
        fail(format!(
            "it holds class {declared}, so the class folder is given too deep: give the folder \
             that holds {package}/, with --entry {declared}"
        ))
    } else if &*file.name != name {
        fail(format!("it holds class {declared}, not {}", source_name(name)))
    } else if needed > newest_jdk {
        fail(format!("it needs JDK {needed}, so JDK {newest_jdk} cannot load it"))
    } else {
        Ok((location.root, file))
    }
}

fn not_found(spec: &ProgramSpec) -> InputError {
    let paths: Vec<_> = spec.class_path.iter().map(|path| path.to_string_lossy()).collect();
    let (name, file) = (source_name(&spec.entry_class), &spec.entry_class);
    let cause =
        format!("no entry class {name}: {file}.class is not there; name the entry with --entry");
    InputError::new(paths.join(":"), cause)
}

impl Program {
    /// A synthetic method without parameters that does what the launcher does.
    pub fn entry(&self) -> MethodId {
        self.launched().harness
    }

    pub fn is_entry(&self, method: MethodId) -> bool {
        self.entry.get().is_some_and(|entry| entry.harness == method)
    }

    /// The class named as the entry. The launcher initializes it, though it may inherit its `main`.
    pub fn entry_class(&self) -> ClassId {
        self.launched().class
    }

    /// The user's `main`. It has no parameter, or a `String[]`. Or else a test method.
    pub fn entry_target(&self) -> MethodId {
        self.replaced_entry().unwrap_or(self.launched().target)
    }

    /// The constructor to call first, where the entry is an instance method.
    pub fn entry_constructor(&self) -> Option<MethodId> {
        self.launched().constructor
    }

    /// What JUnit does, where the entry is a test method.
    pub fn test(&self) -> Option<&Test> {
        self.entry.get()?.test.as_ref()
    }

    /// Why `java -jar` would run code of the program before its entry.
    pub(super) fn code_before_entry(&self) -> Option<Arc<str>> {
        let loader = self.loader();
        let (agent, jar) = loader.class_path.launcher_agent(&self.spec.entry_class)?;
        let agent = source_name(&agent);
        Some(
            format!(
                "{agent}, the Launcher-Agent-Class of {jar}, runs first and may change any class"
            )
            .into(),
        )
    }

    fn launched(&self) -> &Launch {
        self.entry.get().expect("the program was loaded with an entry")
    }

    pub(super) fn find_entry(&self) -> Result<Launch, InputError> {
        let class = match self.find_program_class(&self.spec.entry_class) {
            Ok(class) => class,
            Err(reason) => return Ok(self.open_entry(reason)),
        };
        let name = &self.spec.entry_method;
        let harness = || self.declare_synthetic_method(class, "<entry>", "()V", true);
        if let Some(test) = self.find_test(class, name) {
            let (target, test) = (test.method, Some(test));
            return Ok(Launch { harness: harness(), class, target, constructor: None, test });
        }
        let Some(target) = self.entry_method(class) else {
            let class = self.describe_class(class);
            return Err(self.entry_error(format!(
                "no entry method: {class} has neither a static {name}(String[]) nor a static {name}()"
            )));
        };
        let constructor = if self.method(target).is_static {
            None
        } else {
            Some(self.launcher_constructor(class)?)
        };
        Ok(Launch { harness: harness(), class, target, constructor, test: None })
    }

    /// Makes the entry of a `Rewrite` that of the program.
    pub(super) fn start_at(&mut self, target: MethodId) {
        let class = self.method(target).class;
        self.spec.entry_class = self.class(class).name.to_string();
        self.spec.entry_method = self.method(target).name.to_string();
        let harness = self.declare_synthetic_method(class, "<entry>", "()V", true);
        self.entry = Launch { harness, class, target, constructor: None, test: None }.into();
    }

    /// The entry of a program whose class a JVM refuses to load.
    fn open_entry(&self, reason: Arc<str>) -> Launch {
        let class = self.add_class(SyntheticClass {
            name: self.spec.entry_class.clone(),
            interfaces: Vec::new(),
            fields: Vec::new(),
            shares_identity: false,
        });
        let body = Body::open(&[], reason);
        let harness = self.add_method(class, &self.spec.entry_method, "()V", true, body);
        Launch { harness, class, target: harness, constructor: None, test: None }
    }

    /// JLS 12.1.4: a public `main(String[])` first, then any other, then `main()`. An entry of
    /// another name is static, and may be private or return a value.
    fn entry_method(&self, class: ClassId) -> Option<MethodId> {
        let name = &*self.spec.entry_method;
        let owners = self.lineage(class).iter().copied();
        let owners = owners.filter(|&owner| self.class(owner).origin == Origin::Program);
        let candidates = owners.flat_map(|owner| self.declared_methods(owner)).filter(|&id| {
            let method = self.method(id);
            let is_inherited = method.class == class
                || !method.is_static
                || !self.class(method.class).is_interface();
            let is_launchable = method.returns.is_none() && !method.flags.has(Flags::PRIVATE);
            &*method.name == name
                && !name.starts_with('<')
                && is_inherited
                && (method.descriptor.starts_with(WITH_ARGUMENTS)
                    || method.descriptor.starts_with("()"))
                && if name == "main" { is_launchable } else { method.is_static }
        });
        let chosen = candidates.min_by_key(|&id| {
            let method = self.method(id);
            let is_plain = descriptor::parameters(&method.descriptor).next().is_none();
            (is_plain, !is_plain && !method.flags.has(Flags::PUBLIC))
        })?;
        Some(if self.method(chosen).is_static {
            chosen
        } else {
            self.select(class, chosen).unwrap_or(chosen)
        })
    }

    fn launcher_constructor(&self, class: ClassId) -> Result<MethodId, InputError> {
        let constructor = self.own_method(class, "<init>", "()V").filter(|&constructor| {
            !self.class(class).is_abstract() && !self.method(constructor).flags.has(Flags::PRIVATE)
        });
        constructor.ok_or_else(|| {
            self.entry_error(
                "no entry method: main is not static, and the launcher cannot create an instance"
                    .into(),
            )
        })
    }

    /// Those of the covered JDKs that can launch the entry.
    pub(super) fn jdks_for_entry(&self) -> Result<RangeInclusive<u32>, InputError> {
        let (oldest, newest) = self.jdks().into_inner();
        match self.entry_constructor() {
            None => Ok(oldest..=newest),
            Some(_) if newest >= INSTANCE_MAIN_JDK => Ok(oldest.max(INSTANCE_MAIN_JDK)..=newest),
            Some(_) => Err(self.entry_error(format!(
                "no entry method: main is not static, which needs JDK {INSTANCE_MAIN_JDK}"
            ))),
        }
    }

    fn entry_error(&self, cause: String) -> InputError {
        let class_path = &self.loader().class_path;
        match class_path.locate(&self.spec.entry_class) {
            Ok(Some(location)) => InputError { file: class_path.describe(&location), cause },
            _ => InputError::new(&self.spec.entry_class, cause),
        }
    }
}
