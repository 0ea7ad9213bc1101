//! The values and objects of one run. Nothing is freed before the run ends.

use std::ops::Range;

use rustc_hash::FxHashMap;

use crate::ground::ir::{ClassId, Kind};

/// A write this far past the written cells of an array is stored apart.
const DENSE_REACH: usize = 256;

/// Integers are sign-extended, and a `float` is widened.
#[derive(Clone, Copy, Debug)]
pub enum Value {
    Integer(i64),
    Floating(f64),
    /// A number that a library model left open.
    Opaque(OpaqueId),
    Null,
    Object(ObjectId),
    Class(ClassId),
}

impl Value {
    pub fn default_of(kind: Kind) -> Self {
        match kind {
            Kind::Int | Kind::Long => Self::Integer(0),
            Kind::Float | Kind::Double => Self::Floating(0.0),
            Kind::Ref => Self::Null,
        }
    }
}

impl From<bool> for Value {
    fn from(truth: bool) -> Self {
        Self::Integer(truth.into())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OpaqueId(pub usize);

/// Later objects have greater ids.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct ObjectId(usize);

#[derive(Clone)]
pub enum Object {
    Instance {
        class: ClassId,
        identity: Identity,
        fields: Range<usize>,
    },
    Array(Box<Array>),
    String(Characters, Identity),
    /// An instance of this class, made by unknown code.
    Foreign(ClassId),
}

#[derive(Clone, Copy)]
pub enum Characters {
    /// A part of a buffer. Buffers only grow, so strings share them.
    Known {
        buffer: u32,
        start: u32,
        length: u32,
    },
    Opaque {
        length: Value,
    },
}

/// What is known about which other objects a string or a box is `==` to.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Identity {
    /// A literal, or a box that the program got from `valueOf`.
    Canonical,
    /// An input, or made by a `new` of the program.
    Fresh,
    Unknown,
}

/// Costs nothing until written.
#[derive(Clone)]
pub struct Array {
    pub class: ClassId,
    pub length: usize,
    default: Value,
    prefix: Vec<Value>,
    /// Written cells past the prefix.
    scattered: FxHashMap<usize, Value>,
}

impl Array {
    pub fn new(class: ClassId, length: usize, default: Value) -> Self {
        Self { class, length, default, prefix: Vec::new(), scattered: FxHashMap::default() }
    }

    pub fn get(&self, index: usize) -> Value {
        *self.prefix.get(index).or_else(|| self.scattered.get(&index)).unwrap_or(&self.default)
    }

    /// Returns how many cells were added.
    pub fn set(&mut self, index: usize, value: Value) -> usize {
        let before = self.prefix.len();
        if index >= before + DENSE_REACH {
            return 2 * usize::from(self.scattered.insert(index, value).is_none());
        }
        for at in before..=index {
            self.prefix.push(self.scattered.remove(&at).unwrap_or(self.default));
        }
        self.prefix[index] = value;
        self.prefix.len() - before
    }

    /// The cells of a range within the length.
    pub fn cells(&self, range: Range<usize>) -> Vec<Value> {
        let dense = self.prefix.get(range.clone()).map(<[Value]>::to_vec);
        dense.unwrap_or_else(|| range.map(|index| self.get(index)).collect())
    }

    pub fn fill(&mut self, value: Value) {
        *self = Self::new(self.class, self.length, value);
    }

    /// The value of the cells that were never written, and the other cells in order.
    pub fn contents(&self) -> (Value, Vec<(usize, Value)>) {
        let scattered = self.scattered.iter().map(|(&index, &value)| (index, value));
        let mut cells: Vec<_> = self.prefix.iter().copied().enumerate().chain(scattered).collect();
        cells.sort_by_key(|&(index, _)| index);
        (self.default, cells)
    }

    pub fn stored_cells(&self) -> usize {
        self.prefix.len() + 2 * self.scattered.len()
    }
}

#[derive(Default)]
pub struct Heap {
    objects: Vec<Object>,
    fields: Vec<Value>,
    buffers: Vec<Vec<u16>>,
    /// Roughly the memory in use.
    pub bytes: usize,
    kept: Kept,
}

/// The part of a heap that outlasts a run, and what the run has overwritten there.
#[derive(Default)]
struct Kept {
    objects: usize,
    fields: usize,
    buffers: usize,
    originals: FxHashMap<ObjectId, (Object, Vec<Value>)>,
}

impl Heap {
    /// Makes all present objects outlast the run, as they are now.
    pub fn keep(&mut self) {
        let (objects, fields) = (self.objects.len(), self.fields.len());
        self.kept = Kept { objects, fields, buffers: self.buffers.len(), ..Kept::default() };
        self.bytes = 0;
    }

    /// Undoes all since `keep`.
    pub fn roll_back(&mut self) {
        for (id, (object, values)) in self.kept.originals.drain() {
            if let Object::Instance { fields, .. } = &object {
                self.fields[fields.clone()].copy_from_slice(&values);
            }
            self.objects[id.0] = object;
        }
        self.objects.truncate(self.kept.objects);
        self.fields.truncate(self.kept.fields);
        self.buffers.truncate(self.kept.buffers);
        self.bytes = 0;
    }

    /// The kept objects that have been written since, in no order.
    pub fn overwritten(&self) -> impl Iterator<Item = ObjectId> {
        self.kept.originals.keys().copied()
    }

    #[inline]
    fn before_write(&mut self, value: Value) {
        if let Value::Object(id) = value
            && id.0 < self.kept.objects
            && !self.kept.originals.contains_key(&id)
        {
            let values = self.fields(value).unwrap_or_default().to_vec();
            self.kept.originals.insert(id, (self.objects[id.0].clone(), values));
        }
    }

    pub fn next_id(&self) -> ObjectId {
        ObjectId(self.objects.len())
    }

    pub fn add(&mut self, object: Object) -> ObjectId {
        self.bytes += size_of::<Object>();
        if let Object::Array(array) = &object {
            self.bytes += size_of::<Array>() + array.stored_cells() * size_of::<Value>();
        }
        self.objects.push(object);
        ObjectId(self.objects.len() - 1)
    }

    pub fn add_instance(
        &mut self,
        class: ClassId,
        identity: Identity,
        values: impl Iterator<Item = Value>,
    ) -> ObjectId {
        let start = self.fields.len();
        self.fields.extend(values);
        self.bytes += (self.fields.len() - start) * size_of::<Value>();
        self.add(Object::Instance { class, identity, fields: start..self.fields.len() })
    }

    pub fn object(&self, value: Value) -> Option<&Object> {
        match value {
            Value::Object(id) => Some(&self.objects[id.0]),
            _ => None,
        }
    }

    pub fn object_mut(&mut self, value: Value) -> Option<&mut Object> {
        self.before_write(value);
        match value {
            Value::Object(id) => Some(&mut self.objects[id.0]),
            _ => None,
        }
    }

    pub fn fields(&self, value: Value) -> Option<&[Value]> {
        let Object::Instance { fields, .. } = self.object(value)? else { return None };
        Some(&self.fields[fields.clone()])
    }

    pub fn field_mut(&mut self, value: Value, slot: u32) -> Option<&mut Value> {
        self.before_write(value);
        let Object::Instance { fields, .. } = self.object(value)? else { return None };
        let fields = fields.clone();
        self.fields[fields].get_mut(slot as usize)
    }

    pub fn array(&self, value: Value) -> Option<&Array> {
        let Object::Array(array) = self.object(value)? else { return None };
        Some(array)
    }

    /// `None` if there is no such cell.
    pub fn store(&mut self, array: Value, index: usize, value: Value) -> Option<()> {
        let Object::Array(array) = self.object_mut(array)? else { return None };
        let added = (index < array.length).then(|| array.set(index, value))?;
        self.bytes += added * size_of::<Value>();
        Some(())
    }

    /// `None` if there are no such cells.
    pub fn store_all(&mut self, array: Value, at: usize, values: &[Value]) -> Option<()> {
        let Object::Array(target) = self.object_mut(array)? else { return None };
        let written = target.prefix.get_mut(at..).unwrap_or_default();
        let (over, past) = values.split_at(values.len().min(written.len()));
        written[..over.len()].copy_from_slice(over);
        (at + over.len()..)
            .zip(past)
            .try_for_each(|(index, &value)| self.store(array, index, value))
    }

    pub fn characters(&self, value: Value) -> Option<Characters> {
        let Object::String(characters, _) = self.object(value)? else { return None };
        Some(*characters)
    }

    /// The characters of a string, if they are known.
    pub fn text(&self, value: Value) -> Option<&[u16]> {
        let Characters::Known { buffer, start, length } = self.characters(value)? else {
            return None;
        };
        Some(&self.buffers[buffer as usize][start as usize..][..length as usize])
    }

    pub fn add_text(&mut self, text: Vec<u16>) -> Characters {
        let (buffer, length) = (self.buffers.len() as u32, text.len() as u32);
        self.bytes += 2 * size_of::<Vec<u16>>() + size_of_val(&text[..]);
        self.buffers.push(text);
        Characters::Known { buffer, start: 0, length }
    }

    /// Nothing is appended to it in place, so what a use costs does not depend on earlier uses.
    pub fn add_sealed_text(&mut self, text: &[u16]) -> Characters {
        let buffer = self.buffers.len() as u32;
        self.add_text([text, &[0]].concat());
        Characters::Known { buffer, start: 0, length: text.len() as u32 }
    }

    /// Appends in place where it can, so that building a string takes linear time.
    pub fn concat(&mut self, left: Value, right: Value) -> Option<Characters> {
        let Characters::Known { buffer, start, length } = self.characters(left)? else {
            return None;
        };
        let tail = self.text(right)?.to_vec();
        let units = &mut self.buffers[buffer as usize];
        if (start + length) as usize != units.len() || (buffer as usize) < self.kept.buffers {
            return Some(self.add_text([self.text(left)?, &tail].concat()));
        }
        units.extend(&tail);
        self.bytes += size_of_val(&tail[..]);
        Some(Characters::Known { buffer, start, length: length + tail.len() as u32 })
    }
}
