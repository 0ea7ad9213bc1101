//! Lets the collector drop the watches of a collection that nothing else refers to.
//!
//! The model of a collection keeps a chain of its iterators, to mark them when it changes. The old ones
//! would stay in their summary, marked, and make a new one of the same site look as if it might throw.
//! A link of that chain is *weak*: it keeps no object alive, and skips those that are dropped.

use super::{Cell, Fact, Obj, Reference, State, Targets, Value};

impl State {
    /// Returns the values that the holders' links then have. A dead object's own weak link is the next in the chain.
    pub(super) fn skip_dead_links(
        &mut self,
        holders: &[Obj],
        is_dead: impl Fn(Obj) -> bool,
    ) -> Vec<Value> {
        let mut values = Vec::new();
        for &holder in holders {
            let (mut pending, mut seen) = (vec![holder], Vec::new());
            let (mut nullable, mut live) = (false, Vec::new());
            while let Some(object) = pending.pop() {
                let link = self.fact_of(&self.heap[object].fields[self.weak_slot(object)]);
                let Some(Fact::Ref { nullable: may_end, targets, .. }) = link.as_deref() else {
                    continue;
                };
                nullable |= may_end;
                for &target in targets.iter() {
                    if !is_dead(target) {
                        live.push(target);
                    } else if !seen.contains(&target) {
                        seen.push(target);
                        pending.push(target);
                    }
                }
            }
            let slot = self.weak_slot(holder);
            if seen.is_empty() {
                if let Cell::One(value) = self.heap[holder].fields[slot] {
                    values.push(value);
                }
                continue;
            }
            let nullable = nullable || live.is_empty();
            let targets: Targets = live.into_iter().collect();
            self.object_mut(holder).fields[slot] =
                if self.names.is_single(holder) || targets.is_empty() {
                    let link = self.new_reference(Reference { nullable, ..Reference::to(targets) });
                    values.push(link);
                    Cell::One(link)
                } else {
                    Cell::many(Fact::Ref { nullable, targets, lengths: None })
                };
        }
        values
    }

    fn weak_slot(&self, object: Obj) -> usize {
        self.names.shape(object).weak_slot.expect("a chain holds only watches").into()
    }
}
