//! How a question changes the program that the engines see, without this layer knowing the question.

use std::any::Any;
use std::cell::RefCell;
use std::sync::OnceLock;

use rustc_hash::FxHashMap;
use send_wrapper::SendWrapper;

use super::{Program, memo_at};
use crate::ground::classes::InputError;
use crate::ground::ir::{Body, MethodId};

pub trait Rewrite: Any {
    /// What runs in place of a method's plain body. It is asked once for each method.
    fn body(&self, p: &Program, method: MethodId, plain: &Body) -> Body;

    /// A method without parameters that runs in place of the launcher's initialization and call.
    fn entry(&self) -> Option<MethodId> {
        None
    }
}

/// Makes a rewrite from its *recipe*: a text that gives the same rewrite in any process. That is how
/// the solver comes to analyse the same program.
pub type RewriteFactory = fn(&Program, recipe: &str) -> Result<Box<dyn Rewrite>, InputError>;

/// What is particular to a rewritten program. Its size does not depend on the class path.
pub(super) struct Rewritten {
    recipe: String,
    rewrite: SendWrapper<Box<dyn Rewrite>>,
    positions: SendWrapper<RefCell<FxHashMap<MethodId, usize>>>,
    bodies: boxcar::Vec<OnceLock<Body>>,
}

impl Program {
    /// A rewritten *view* of a program without an entry, which starts at the rewrite's. The two share
    /// their classes, ids and plain bodies, so a view costs only what it uses.
    pub fn view(&self, recipe: String, rewrite: Box<dyn Rewrite>) -> Self {
        let (shared, spec) = (self.shared.clone(), self.spec.clone());
        Self { shared, spec, entry: OnceLock::new(), rewritten: None }
            .into_rewritten(recipe, rewrite)
    }

    pub(super) fn into_rewritten(mut self, recipe: String, rewrite: Box<dyn Rewrite>) -> Self {
        if let Some(entry) = rewrite.entry().filter(|_| self.entry.get().is_none()) {
            self.start_at(entry);
        }
        let (rewrite, positions) =
            (SendWrapper::new(rewrite), SendWrapper::new(RefCell::default()));
        let rewritten = Rewritten { recipe, rewrite, positions, bodies: boxcar::Vec::new() };
        Self { rewritten: Some(rewritten), ..self }
    }

    /// The rewrite, if it is of this type.
    pub fn rewrite<T: Rewrite>(&self) -> Option<&T> {
        let rewrite: &dyn Rewrite = &**self.rewritten.as_ref()?.rewrite;
        (rewrite as &dyn Any).downcast_ref()
    }

    pub fn recipe(&self) -> Option<&str> {
        Some(&self.rewritten.as_ref()?.recipe)
    }

    pub fn is_rewritten(&self) -> bool {
        self.rewritten.is_some()
    }

    /// The method's place in a table. A rewritten program numbers only the methods that it uses.
    pub fn position(&self, method: MethodId) -> usize {
        let Some(rewritten) = &self.rewritten else { return method.index() };
        let mut positions = rewritten.positions.borrow_mut();
        let next = positions.len();
        *positions.entry(method).or_insert(next)
    }

    pub(super) fn rewritten_body(&self, method: MethodId, plain: &Body) -> Option<&Body> {
        let Rewritten { rewrite, bodies, .. } = self.rewritten.as_ref()?;
        Some(
            memo_at(bodies, self.position(method))
                .get_or_init(|| rewrite.body(self, method, plain)),
        )
    }

    pub(super) fn replaced_entry(&self) -> Option<MethodId> {
        self.rewritten.as_ref()?.rewrite.entry()
    }
}
