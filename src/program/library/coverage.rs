//! Measures how many of a program's calls of the JDK have a model, for `jprecheck model --coverage`.
//!
//! Each call is judged by the method that it names, whether or not a run reaches it. Where the answer
//! depends on the arguments, the call counts as a gap, unless a class literal settles it.

use std::collections::BTreeMap;
use std::fmt::{self, Write};

use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};

use super::calls::{Named, count_calls};
use super::can_specialize;
use crate::ground::classes::descriptor;
use crate::ground::ir::{BlockId, Callee, ClassId, Exit, MethodId, Op};
use crate::linking::{Origin, member_name, overlay, source_name, tables};
use crate::program::Program;

/// AWT, Swing and XML.
const LEFT_ASIDE: [&str; 8] = [
    "java/awt/",
    "java/applet/",
    "javax/swing/",
    "sun/awt/",
    "sun/swing/",
    "javax/xml/",
    "org/w3c/",
    "org/xml/",
];

/// Interfaces that programs implement themselves, so that a call needs no model.
const CALLBACKS: [&str; 6] = [
    "java/util/function/",
    "java/lang/Runnable",
    "java/util/concurrent/Callable",
    "java/io/FileFilter",
    "java/io/FilenameFilter",
    "java/security/Privileged",
];

/// Why a call has no model.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Gap {
    NoModel,
    GivesUp,
    ConstantsOnly,
    NoImplementation,
    /// The name of a modelled implementation.
    LackedBy(String),
}

impl fmt::Display for Gap {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::NoModel => write!(out, "no model"),
            Self::GivesUp => write!(out, "its model only gives up"),
            Self::ConstantsOnly => write!(out, "modelled for constants only"),
            Self::NoImplementation => write!(out, "no implementation is modelled"),
            Self::LackedBy(class) => write!(out, "not modelled in {}", source_name(class)),
        }
    }
}

/// The share of modelled call sites, and the `listed` packages and methods with the most gaps.
pub fn coverage(program: &Program, listed: usize) -> String {
    let mut counts = FxHashMap::default();
    let files = program.class_names().into_iter().filter_map(|name| program.class_file(&name));
    files.for_each(|file| count_calls(&file, &mut counts));
    let mut judge = Judge::new(program);
    let (mut all, mut aside) = (0, 0);
    let (mut packages, mut methods) = (BTreeMap::new(), BTreeMap::new());
    for (call, count) in counts.into_iter().sorted() {
        let Some((class, gap)) = judge.call(&call) else { continue };
        if LEFT_ASIDE.iter().any(|prefix| class.starts_with(prefix)) {
            aside += count;
            continue;
        }
        all += count;
        if let Some(gap) = gap {
            let method = member_name(&class, &call.name, &call.descriptor);
            *methods.entry(format!("{method}: {gap}")).or_default() += count;
            *packages.entry(source_name(descriptor::package(&class))).or_default() += count;
        }
    }
    let modelled = all - packages.values().sum::<usize>();
    // Rounding down never shows 100% for less.
    let tenths = (1000 * modelled).checked_div(all).unwrap_or(1000);
    let mut text = format!(
        "{modelled} of {all} JDK call sites have a model: {}.{}%\n\
         {aside} call sites of AWT, Swing and XML are left aside.\n",
        tenths / 10,
        tenths % 10
    );
    for (title, gaps) in [("package", packages), ("method", methods)] {
        if !gaps.is_empty() && listed > 0 {
            let _ = write!(text, "\nCall sites without a model, by {title}:\n");
        }
        for (name, count) in gaps.iter().sorted_by(|a, b| b.1.cmp(a.1)).take(listed) {
            let _ = writeln!(text, "{count:>7}  {name}");
        }
    }
    text
}

pub struct Judge<'p> {
    program: &'p Program,
    /// The classes of the model that have instances.
    concrete: Vec<ClassId>,
    known: FxHashMap<MethodId, Option<Gap>>,
}

impl<'p> Judge<'p> {
    pub fn new(program: &'p Program) -> Self {
        // The classes `Client...` stand for code of a library's clients, not of the JDK.
        let is_of_jdk = |name: &&str| name.starts_with("java") && !name.contains("/Client");
        let names = overlay::names().filter(is_of_jdk);
        let classes = names.chain(["java/lang/String", "java/lang/Class"]);
        let classes = classes.filter_map(|name| program.find_class(name).ok());
        let concrete = classes.filter(|&it| !program.class(it).is_abstract()).collect();
        Self { program, concrete, known: FxHashMap::default() }
    }

    /// For a call of the JDK, the class that declares the method, and its gap if it has one.
    pub fn call(&mut self, call: &Named) -> Option<(String, Option<Gap>)> {
        let p = self.program;
        let resolved = p.find_class(&call.class).and_then(|class| {
            Ok((class, p.resolve_method_seeing(class, &call.name, &call.descriptor, false)?))
        });
        let Ok((class, method)) = resolved else {
            let is_of_jdk = !tables::package(descriptor::package(&call.class)).is_empty();
            return is_of_jdk.then(|| (call.class.clone(), Some(Gap::NoModel)));
        };
        let owner = p.method(method).class;
        if !p.is_jdk_class(owner) || tables::class(&p.class(owner).name).is_none() {
            return None;
        }
        let name = &*p.class(owner).name;
        let gap =
            if !p.is_abstract(method) || p.library().assumes(name, &call.name, &call.descriptor) {
                self.body(method)
            } else if p.class(class).origin == Origin::Program {
                // The receiver is of a class of the program, which has the code.
                return None;
            } else {
                self.implementations(class, method)
            };
        let is_met = call.has_class_literal && gap == Some(Gap::ConstantsOnly);
        Some((name.to_owned(), gap.filter(|_| !is_met)))
    }

    fn implementations(&mut self, named: ClassId, method: MethodId) -> Option<Gap> {
        let p = self.program;
        let classes = self.concrete.iter().copied().filter(|&it| p.is_subtype(it, named));
        let mut has_one = CALLBACKS.iter().any(|it| p.class(named).name.starts_with(it));
        for class in classes.collect_vec() {
            match p.select(class, method).map_or(Some(Gap::NoModel), |it| self.body(it)) {
                None => has_one = true,
                Some(Gap::NoModel) => return Some(Gap::LackedBy(p.class(class).name.to_string())),
                Some(_) => {}
            }
        }
        (!has_one).then_some(Gap::NoImplementation)
    }

    fn body(&mut self, method: MethodId) -> Option<Gap> {
        if let Some(known) = self.known.get(&method) {
            return known.clone();
        }
        // A recursive call is no gap of its own.
        self.known.insert(method, None);
        let gap = match self.program.as_unknown(method) {
            Some(_) => Some(Gap::NoModel),
            None => self.on_every_path(method),
        };
        let (name, class) = (&*self.program.method(method).name, self.program.method(method).class);
        let is_open = name == "open";
        let gap = match gap {
            // Models call these with constants.
            Some(_) if !is_open && &*self.program.class(class).name == "jprecheck/Model" => None,
            Some(_) if !is_open && can_specialize(self.program, method) => Some(Gap::ConstantsOnly),
            gap => gap,
        };
        self.known.insert(method, gap.clone());
        gap
    }

    /// The gap that the method meets, unless it can return without meeting one.
    fn on_every_path(&mut self, method: MethodId) -> Option<Gap> {
        let p = self.program;
        let (mut waiting, mut seen, mut met) = (vec![BlockId(0)], FxHashSet::default(), None);
        while let Some(id) = waiting.pop() {
            let block = p.plain_body(method).block(id);
            let gap = block.instructions.iter().find_map(|instruction| match instruction.op {
                Op::Open(_) => Some(Gap::GivesUp),
                Op::Call { callee: Callee::Direct(callee), .. } => self.body(callee),
                Op::Call { callee: Callee::Virtual(callee), .. } if !p.is_abstract(callee) => {
                    // Only a bridge is sure to call the method that it names.
                    p.bytecode(method).is_none().then(|| self.body(callee))?
                }
                _ => None,
            });
            match (gap, &block.exit) {
                (None, Exit::Return(_)) => return None,
                (None, exit) => {
                    waiting.extend(exit.edges().map(|it| it.target).filter(|&it| seen.insert(it)))
                }
                (gap, _) => met = gap,
            }
        }
        met
    }
}
