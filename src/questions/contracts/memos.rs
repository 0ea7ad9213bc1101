//! What a `World` works out on first use, and then keeps for all proofs.

use std::cell::{OnceCell, RefCell};
use std::collections::BTreeSet;
use std::hash::Hash;
use std::rc::Rc;
use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::clauses::{Contract, Refusal};
use super::conduct::Conduct;
use super::frames::Frame;
use super::invariants::{Footprint, Named};
use super::reach::Reach;
use super::roles::{Maker, Role};
use super::uses::Uses;
use crate::ground::ir::{ClassId, FieldId, MethodId, Var};
use crate::ground::verdicts::Place;

pub struct Memo<K, V>(RefCell<FxHashMap<K, V>>);

impl<K, V> Default for Memo<K, V> {
    fn default() -> Self {
        Self(RefCell::default())
    }
}

impl<K: Hash + Eq, V: Clone> Memo<K, V> {
    /// `work` may use the memo too.
    pub fn get(&self, key: K, work: impl FnOnce() -> V) -> V {
        let known = self.0.borrow().get(&key).cloned();
        known.unwrap_or_else(|| {
            let value = work();
            self.set(key, value.clone());
            value
        })
    }

    pub fn set(&self, key: K, value: V) {
        self.0.borrow_mut().insert(key, value);
    }
}

pub type Index<K, V> = OnceCell<FxHashMap<K, Vec<V>>>;

/// Each has the name of the function that fills it.
#[derive(Default)]
pub struct Memos {
    pub subtypes: Index<ClassId, ClassId>,
    pub accessors: Index<FieldId, MethodId>,
    pub helper_calls: Index<MethodId, (Place, Option<MethodId>)>,
    pub readers: Index<FieldId, MethodId>,
    pub callers: Index<MethodId, (MethodId, Vec<Var>)>,
    pub supplied: Index<ClassId, Vec<MethodId>>,
    pub contested: OnceCell<FxHashMap<FieldId, Place>>,
    pub by_key: OnceCell<FxHashMap<String, MethodId>>,
    pub marked_names: OnceCell<FxHashSet<Arc<str>>>,
    pub invariant_code: OnceCell<BTreeSet<MethodId>>,
    pub has_unknown_subclass: Memo<ClassId, bool>,
    pub overridden: Memo<MethodId, Vec<MethodId>>,
    pub is_verified: Memo<MethodId, bool>,
    pub contracts: Memo<MethodId, Result<Rc<Contract>, Refusal>>,
    pub reaches: Memo<MethodId, Rc<Reach>>,
    pub initializer_reaches: Memo<ClassId, Rc<Reach>>,
    pub uses: Memo<(MethodId, usize), Rc<Uses>>,
    pub conducts: Memo<MethodId, Conduct>,
    pub frames: Memo<MethodId, Option<Rc<Frame>>>,
    pub footprints: Memo<MethodId, Rc<Footprint>>,
    pub named: Memo<MethodId, Vec<Named>>,
    pub changed_by: Memo<MethodId, BTreeSet<MethodId>>,
    pub doubtful_writers: Memo<FieldId, Vec<MethodId>>,
    pub makers: Memo<FieldId, Maker>,
    pub role_classes: Memo<Role, ClassId>,
    pub ghosts: Memo<String, FieldId>,
    pub kept_by_overrides: Memo<(ClassId, String), bool>,
    pub client_action: OnceCell<MethodId>,
    pub namesakes: Memo<MethodId, MethodId>,
    pub client_exception: OnceCell<ClassId>,
}
