//! A sorted set of objects that is cheap to clone.
//!
//! Most sets have an object or two, and lie in place. In a large library some have thousands, and
//! each read of a reference clones one. Those are shared.

use std::ops::Deref;
use std::rc::Rc;

use itertools::Itertools;
use smallvec::SmallVec;

use super::Obj;

const IN_PLACE: usize = 5;

/// Each set has one form: the unused places of a short one are filled alike.
#[derive(Clone, PartialEq, Eq)]
pub enum ObjectSet {
    Short(u8, [Obj; IN_PLACE]),
    Long(Rc<[Obj]>),
}

impl ObjectSet {
    pub fn of_sorted(objects: &[Obj]) -> Self {
        if objects.len() > IN_PLACE {
            return Self::Long(objects.into());
        }
        let places = std::array::from_fn(|at| objects.get(at).copied().unwrap_or(Obj::ANY_STRING));
        Self::Short(objects.len() as u8, places)
    }

    /// Most unions in a merged run add a few objects, or none, to a long set.
    pub fn union(&self, other: &Self) -> Self {
        let (short, long) = if self.len() < other.len() { (self, other) } else { (other, self) };
        let added = difference(short, long);
        if added.is_empty() {
            return long.clone();
        }
        let mut all = SmallVec::<[Obj; 16]>::with_capacity(long.len() + added.len());
        let mut rest = &long[..];
        for object in added {
            let (before, after) = rest.split_at(rest.partition_point(|&it| it < object));
            all.extend_from_slice(before);
            all.push(object);
            rest = after;
        }
        all.extend_from_slice(rest);
        Self::of_sorted(&all)
    }
}

/// The objects of one sorted list that another lacks.
pub fn difference(own: &[Obj], other: &[Obj]) -> SmallVec<[Obj; 16]> {
    if other.len() >= 16 * own.len() {
        return own.iter().copied().filter(|it| other.binary_search(it).is_err()).collect();
    }
    let mut others = other.iter().peekable();
    let is_missing = |object: &Obj| {
        others.peeking_take_while(|&it| it < object).for_each(drop);
        others.next_if_eq(&object).is_none()
    };
    own.iter().copied().filter(is_missing).collect()
}

impl Default for ObjectSet {
    fn default() -> Self {
        Self::of_sorted(&[])
    }
}

impl Deref for ObjectSet {
    type Target = [Obj];

    fn deref(&self) -> &[Obj] {
        match self {
            Self::Short(count, places) => &places[..usize::from(*count)],
            Self::Long(objects) => objects,
        }
    }
}

impl FromIterator<Obj> for ObjectSet {
    fn from_iter<I: IntoIterator<Item = Obj>>(objects: I) -> Self {
        let mut objects: SmallVec<[Obj; 16]> = objects.into_iter().collect();
        if !objects.is_sorted_by(|a, b| a < b) {
            objects.sort();
            objects.dedup();
        }
        Self::of_sorted(&objects)
    }
}

impl std::fmt::Debug for ObjectSet {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        self[..].fmt(out)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use proptest::collection::btree_set;

    use super::*;

    proptest::proptest! {
        #[test]
        fn it_is_a_set(a in btree_set(0..300u32, 0..12), b in btree_set(0..300u32, 0..200)) {
            let set = |all: &BTreeSet<u32>| all.iter().rev().map(|&it| Obj(it)).collect::<ObjectSet>();
            for (x, y) in [(&a, &b), (&b, &a), (&a, &a)] {
                assert_eq!(set(x).union(&set(y)), set(&(x | y)));
                assert_eq!(difference(&set(x), &set(y))[..], set(&(x - y))[..]);
            }
        }
    }
}
