//! The methods of a program that a JVM calls of its own accord.

use super::Program;
use crate::ground::ir::{ClassId, MethodId};
use crate::linking::{OBJECT, Origin, remembered};

impl Program {
    /// Why code of the class may run at a point that no instruction shows.
    pub(super) fn hidden_call(&self, class: ClassId) -> Option<String> {
        if let Some(finalizer) = self.finalizer(class) {
            return Some(format!("the finalizer {} may run at any time", self.describe(finalizer)));
        }
        // HotSpot saves the trace for the errors of later uses of the class that failed.
        let trace = self.own_method(class, "getStackTrace", "()[Ljava/lang/StackTraceElement;")?;
        let name = self.describe(trace);
        self.is_throwable(class)
            .then(|| format!("a JVM calls {name} when a static initializer fails"))
    }

    /// Whether printing the stack trace of an instance, or of what it causes, may call an override.
    pub fn reports_itself(&self, class: ClassId) -> bool {
        let is_own = |&class: &ClassId| self.class(class).origin == Origin::Program;
        let lineage = || std::iter::successors(Some(class), |&it| self.class(it).superclass);
        let overrides = |base| {
            lineage().take_while(is_own).flat_map(|it| self.declared_methods(it)).any(|id| {
                let method = self.method(id);
                !["<init>", "<clinit>", "fillInStackTrace"].contains(&&*method.name)
                    && self.resolve_method(base, &method.name, &method.descriptor).is_ok()
            })
        };
        let find =
            || self.is_throwable(class) && lineage().find(|it| !is_own(it)).is_some_and(overrides);
        is_own(&class) && *remembered(&self.class_memo(class).reports_itself, find)
    }

    /// Whether the JVM would run program code, unseen, for an instance that leaves the entry. A
    /// contract's entry has no launcher, and temporal instrumentation accounts for the printing.
    pub fn runs_when_uncaught(&self, class: ClassId) -> bool {
        !self.is_rewritten() && self.reports_itself(class)
    }

    fn is_throwable(&self, class: ClassId) -> bool {
        let mut lineage = std::iter::successors(Some(class), |&it| self.class(it).superclass);
        lineage.any(|it| &*self.class(it).name == "java/lang/Throwable")
    }

    /// The JDK's finalizers count too, since they call methods that a subclass may override.
    fn finalizer(&self, class: ClassId) -> Option<MethodId> {
        let classes = self.lineage(class).iter().copied();
        let classes = classes.filter(|&id| !self.class(id).is_interface());
        let mut classes =
            classes.filter(|&id| !matches!(&*self.class(id).name, OBJECT | "java/lang/Enum"));
        classes.find_map(|id| {
            self.own_method(id, "finalize", "()V").filter(|&method| !self.method(method).is_static)
        })
    }
}
