//! A persistent map from small integers, so that states fork in constant time and merge in time
//! proportional to their difference.

use std::rc::Rc;

const BITS: u32 = 4;
const WIDTH: usize = 1 << BITS;
const TOP_SHIFT: u32 = 5 * BITS;
/// Keys are less than this.
pub const CAPACITY: u32 = 1 << (TOP_SHIFT + BITS);

#[derive(Clone)]
enum Level<V> {
    Inner([Trie<V>; WIDTH]),
    Leaf([Option<V>; WIDTH]),
}

#[derive(Clone)]
pub struct Trie<V>(Option<Rc<Level<V>>>);

impl<V> Default for Trie<V> {
    fn default() -> Self {
        Self(None)
    }
}

fn digit(key: u32, shift: u32) -> usize {
    (key >> shift) as usize % WIDTH
}

impl<V: Copy + PartialEq> Trie<V> {
    pub fn get(&self, key: u32) -> Option<V> {
        assert!(key < CAPACITY);
        let (mut trie, mut shift) = (self, TOP_SHIFT);
        loop {
            match trie.0.as_deref()? {
                Level::Inner(children) => trie = &children[digit(key, shift)],
                Level::Leaf(values) => return values[digit(key, 0)],
            }
            shift -= BITS;
        }
    }

    pub fn set(&mut self, key: u32, value: Option<V>) {
        assert!(key < CAPACITY);
        let (mut trie, mut shift) = (self, TOP_SHIFT);
        loop {
            let empty = || match shift {
                0 => Rc::new(Level::Leaf([None; WIDTH])),
                _ => Rc::new(Level::Inner(Default::default())),
            };
            match Rc::make_mut(trie.0.get_or_insert_with(empty)) {
                Level::Inner(children) => trie = &mut children[digit(key, shift)],
                Level::Leaf(values) => return values[digit(key, 0)] = value,
            }
            shift -= BITS;
        }
    }

    /// The keys on which two maps differ, with both values.
    pub fn differences(&self, other: &Self) -> Vec<(u32, Option<V>, Option<V>)> {
        let mut found = Vec::new();
        self.compare(other, 0, &mut found);
        found
    }

    fn compare(&self, other: &Self, prefix: u32, found: &mut Vec<(u32, Option<V>, Option<V>)>) {
        if self.0.as_ref().map(Rc::as_ptr) == other.0.as_ref().map(Rc::as_ptr) {
            return;
        }
        let empty = Self(None);
        for digit in 0..WIDTH {
            let key = prefix << BITS | digit as u32;
            let [(child, value), (other_child, other_value)] =
                [self, other].map(|trie| match trie.0.as_deref() {
                    Some(Level::Inner(children)) => (&children[digit], None),
                    Some(Level::Leaf(values)) => (&empty, values[digit]),
                    None => (&empty, None),
                });
            if value != other_value {
                found.push((key, value, other_value));
            }
            child.compare(other_child, key, found);
        }
    }
}
