//! A small map that is free to clone and is copied on the first write.

use std::ops::Index;
use std::rc::Rc;

#[derive(Clone, Debug, PartialEq)]
pub struct SortedMap<K, V>(Rc<Vec<(K, V)>>);

impl<K, V> Default for SortedMap<K, V> {
    fn default() -> Self {
        Self(Rc::default())
    }
}

impl<K: Ord + Copy, V: Clone> SortedMap<K, V> {
    /// The keys are distinct.
    pub fn from_entries(mut entries: Vec<(K, V)>) -> Self {
        entries.sort_unstable_by_key(|entry| entry.0);
        Self(Rc::new(entries))
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn iter(&self) -> std::slice::Iter<'_, (K, V)> {
        self.0.iter()
    }

    pub fn contains(&self, key: K) -> bool {
        self.position(key).is_ok()
    }

    pub fn get(&self, key: K) -> Option<&V> {
        self.position(key).ok().map(|at| &self.0[at].1)
    }

    pub fn get_mut(&mut self, key: K) -> Option<&mut V> {
        self.position(key).ok().map(|at| &mut Rc::make_mut(&mut self.0)[at].1)
    }

    pub fn insert(&mut self, key: K, value: V) {
        match self.position(key) {
            Ok(at) => Rc::make_mut(&mut self.0)[at].1 = value,
            Err(at) => Rc::make_mut(&mut self.0).insert(at, (key, value)),
        }
    }

    pub fn remove(&mut self, key: K) -> Option<V> {
        self.position(key).ok().map(|at| Rc::make_mut(&mut self.0).remove(at).1)
    }

    pub fn retain(&mut self, keep: impl Fn(K) -> bool) {
        if !self.0.iter().all(|entry| keep(entry.0)) {
            self.0 = Rc::new(self.0.iter().filter(|entry| keep(entry.0)).cloned().collect());
        }
    }

    /// Changes the values that `needs_change` picks, and copies nothing if it picks none.
    pub fn update(&mut self, needs_change: impl Fn(&V) -> bool, mut change: impl FnMut(&mut V)) {
        for at in 0..self.0.len() {
            if needs_change(&self.0[at].1) {
                change(&mut Rc::make_mut(&mut self.0)[at].1);
            }
        }
    }

    fn position(&self, key: K) -> Result<usize, usize> {
        self.0.binary_search_by_key(&key, |entry| entry.0)
    }
}

impl<K: Ord + Copy + std::fmt::Debug, V: Clone> Index<K> for SortedMap<K, V> {
    type Output = V;

    fn index(&self, key: K) -> &V {
        self.get(key).unwrap_or_else(|| panic!("the state has no {key:?}"))
    }
}
