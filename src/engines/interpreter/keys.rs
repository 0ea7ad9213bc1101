//! Remembers which keys a map or a set has, so that looking one of them up cannot miss.
//!
//! The models say when they have met a key, missed one, or may lose one. Such a fact lasts as long as
//! a remembered load does. In the inlined analysis it is also a mark on the key, and so survives a
//! copy of the keys into a list.

use super::Interpreter;
use super::settings::Analysis;
use crate::engines::state::{Key, Mark, State, Value};
use crate::ground::ir::KeyEvent;

/// Two instances of one of these are equal exactly if their one field is.
const WHOLE_BOXES: [&str; 5] = [
    "java/lang/Integer",
    "java/lang/Long",
    "java/lang/Character",
    "java/lang/Short",
    "java/lang/Byte",
];

impl Interpreter<'_> {
    pub fn key_event(
        &mut self,
        state: &mut State,
        event: KeyEvent,
        table: Value,
        key: Value,
    ) -> Option<()> {
        let table = state.simplified(table);
        match event {
            KeyEvent::Present => self.note_key(state, table, key),
            KeyEvent::Missing if self.has_key(state, table, key) => return None,
            KeyEvent::Missing => {}
            KeyEvent::Leaving => {
                let (tables, mut memo) = (state.targets(table), state.memo.clone());
                memo.retain(|entry| {
                    !entry.is_about_keys()
                        || !self.has_outside()
                            && !state.targets(entry.operands[0]).overlaps(&tables)
                });
                state.memo = memo;
                state.unmark_keys(&tables);
            }
        }
        Some(())
    }

    fn note_key(&mut self, state: &mut State, table: Value, key: Value) {
        if let (Value::Object(table), Value::Ref(_)) = (table, key)
            && self.settings.analysis == Analysis::Inlined
        {
            state.marked(key, self.names.number_mark(Mark::KeyOf(table)));
        }
        let (sort, key) = self.identify_key(state, key);
        if state.memo.get(sort, [table, key]).is_none() {
            state.memo.insert(sort, [table, key], Value::Dead);
        }
    }

    fn has_key(&mut self, state: &mut State, table: Value, key: Value) -> bool {
        // Another thread may take a key out of a table that is not private.
        if self.has_outside() && !matches!(table, Value::Object(it) if state.heap.contains(it)) {
            return false;
        }
        if let Value::Object(table) = table
            && state.marks(key) & self.names.marks_where(|mark| mark == Mark::KeyOf(table)) != 0
            && !state.reference(key).nullable
        {
            return true;
        }
        let (sort, key) = self.identify_key(state, key);
        state.memo.get(sort, [table, key]).is_some()
    }

    /// A number is boxed anew for each call, so it is known by its value.
    fn identify_key(&mut self, state: &mut State, key: Value) -> (Key, Value) {
        let reference = state.reference(key);
        let mut classes = reference.targets.iter().map(|&target| self.names.class(target));
        if let Some(class) = classes.next()
            && !reference.nullable
            && WHOLE_BOXES.contains(&&*self.program.class(class).name)
            && classes.all(|other| other == class)
            && let &[field] = self.program.instance_fields(class)
            && let Some(number) = self.get_field(state, key, field)
        {
            return (Key::BoxedMember(class), state.simplified(number));
        }
        (Key::Member, state.simplified(key))
    }
}
