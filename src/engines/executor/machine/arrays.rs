//! Arrays: creation within a JVM's default heap, cells, and bulk operations.

use super::instructions::NOTHING;
use super::{Machine, Step, inconclusive, misuse, too_much_memory};
use crate::engines::executor::heap::{Array, Characters, Identity, Object, Value};
use crate::ground::ir::{ClassId, Kind, Primitive};
use crate::linking::Type;

/// What all arrays of a run may take of a JVM's default heap.
const MAX_ARRAY_BYTES: usize = 128 << 20;
/// HotSpot refuses an array this long whatever the heap.
const REFUSED_LENGTH: usize = i32::MAX as usize - 1;
/// The most cells that one operation may copy or fill.
const MAX_BULK: usize = 1 << 20;

impl Machine<'_, '_> {
    pub(super) fn new_array(&mut self, class: ClassId, lengths: &[Value]) -> Step<Value> {
        let (&length, inner_lengths) = lengths.split_first().ok_or_else(misuse)?;
        let length = self.index(length)?;
        if length >= REFUSED_LENGTH {
            return Err(self.throw_error("java/lang/OutOfMemoryError"));
        }
        self.reserve(class, length)?;
        let array = self.empty_array(class, length)?;
        if let (Type::Class(row), [_, ..]) = (self.element(class)?, inner_lengths) {
            for index in 0..length {
                let row = self.new_array(row, inner_lengths)?;
                self.heap.store(array, index, row).ok_or_else(misuse)?;
            }
        }
        Ok(array)
    }

    /// Counts the array against a JVM's heap.
    fn reserve(&mut self, class: ClassId, length: usize) -> Step {
        let cell_bytes = match self.element(class)? {
            Type::Primitive(Primitive::Boolean | Primitive::Byte) => 1,
            Type::Primitive(Primitive::Char | Primitive::Short) => 2,
            Type::Primitive(Primitive::Int | Primitive::Float) => 4,
            _ => 8,
        };
        self.array_bytes = self.array_bytes.saturating_add(length.saturating_mul(cell_bytes));
        if self.array_bytes > MAX_ARRAY_BYTES {
            return Err(too_much_memory());
        }
        Ok(())
    }

    pub(super) fn empty_array(&mut self, class: ClassId, length: usize) -> Step<Value> {
        let kind = match self.element(class)? {
            Type::Primitive(primitive) => primitive.kind(),
            Type::Class(_) => Kind::Ref,
        };
        self.spend(10)?;
        let array = Array::new(class, length, Value::default_of(kind));
        Ok(Value::Object(self.heap.add(Object::Array(Box::new(array)))))
    }

    fn element(&self, class: ClassId) -> Step<Type> {
        self.program.class(class).component.ok_or_else(misuse)
    }

    /// Of an array or a string.
    #[inline]
    pub(super) fn length(&mut self, value: Value) -> Step<Value> {
        self.note_read(value);
        match self.heap.object(value) {
            Some(Object::Array(array)) => Ok(Value::Integer(array.length as i64)),
            Some(&Object::String(Characters::Known { length, .. }, _)) => {
                Ok(Value::Integer(length.into()))
            }
            Some(&Object::String(Characters::Opaque { length }, _)) => Ok(length),
            _ => Err(misuse()),
        }
    }

    /// Nothing can depend on the entry's arguments before their number or a copy is taken.
    #[inline]
    fn note_read(&mut self, array: Value) {
        self.trace.reads_arguments |=
            matches!(array, Value::Object(id) if Some(id) == self.arguments);
    }

    #[inline]
    pub(super) fn index(&mut self, value: Value) -> Step<usize> {
        usize::try_from(self.pin(value)?).map_err(|_| misuse())
    }

    #[inline]
    pub(super) fn load(&mut self, array: Value, index: Value) -> Step<Value> {
        let index = self.index(index)?;
        let array = self.heap.array(array).filter(|array| index < array.length);
        array.map(|array| array.get(index)).ok_or_else(misuse)
    }

    /// Pays for handling this many cells.
    pub(super) fn bulk(&mut self, count: usize) -> Step<usize> {
        if count > MAX_BULK {
            return Err(inconclusive("an operation handles too many elements"));
        }
        self.spend(count / 8).map(|()| count)
    }

    pub(super) fn read_cells(
        &mut self,
        array: Value,
        from: Value,
        count: Value,
    ) -> Step<Vec<Value>> {
        let (from, count) = (self.index(from)?, self.index(count)?);
        let to = from + self.bulk(count)?;
        let array = self.heap.array(array).filter(|array| to <= array.length).ok_or_else(misuse)?;
        Ok(array.cells(from..to))
    }

    pub(super) fn write_cells(
        &mut self,
        array: Value,
        at: Value,
        cells: Vec<Value>,
    ) -> Step<Value> {
        let (at, before) = (self.index(at)?, self.heap.bytes);
        self.heap.store_all(array, at, &cells).ok_or_else(misuse)?;
        self.spend((self.heap.bytes - before) / size_of::<Value>()).map(|()| NOTHING)
    }

    pub(super) fn fill(
        &mut self,
        array: Value,
        from: Value,
        to: Value,
        cell: Value,
    ) -> Step<Value> {
        let count = self.index(to)?.checked_sub(self.index(from)?).ok_or_else(misuse)?;
        if let Some(Object::Array(whole)) = self.heap.object_mut(array)
            && count == whole.length
        {
            whole.fill(cell);
            return Ok(NOTHING);
        }
        let cells = vec![cell; self.bulk(count)?];
        self.write_cells(array, from, cells)
    }

    pub(super) fn shallow_copy(&mut self, original: Value) -> Step<Value> {
        self.note_read(original);
        let class = self.class_of(original)?;
        if let Some(fields) = self.heap.fields(original).map(<[Value]>::to_vec) {
            return Ok(Value::Object(self.heap.add_instance(
                class,
                Identity::Fresh,
                fields.into_iter(),
            )));
        }
        let array = self.heap.array(original).ok_or_else(misuse)?.clone();
        self.spend(array.stored_cells())?;
        // Only a model's storage is that long, and a JVM does not allocate it.
        if array.length < REFUSED_LENGTH {
            self.reserve(class, array.length)?;
        }
        Ok(Value::Object(self.heap.add(Object::Array(Box::new(array)))))
    }
}
