//! The Java-written models, embedded by build.rs and parsed on use.

use std::ops::Range;
use std::sync::Arc;

use crate::ground::classes::{self, ClassFile};

/// Each model's name, followed by its class file.
static DATA: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/models.bin"));
/// Sorted by name.
static MODELS: &[Model] = include!(concat!(env!("OUT_DIR"), "/models.rs"));

pub struct Model {
    name: Range<usize>,
    end: usize,
    pub shares_identity: bool,
    pub is_atomic: bool,
}

/// `name` is without the package prefix `model/`.
pub fn find(name: &str) -> Option<&'static Model> {
    let index = MODELS.binary_search_by(|model| DATA[model.name.clone()].cmp(name.as_bytes()));
    Some(&MODELS[index.ok()?])
}

pub fn names() -> impl Iterator<Item = &'static str> {
    MODELS.iter().map(|model| str::from_utf8(&DATA[model.name.clone()]).unwrap())
}

impl Model {
    pub fn parse(&self) -> Arc<ClassFile> {
        let bytes = &DATA[self.name.end..self.end];
        Arc::new(classes::parse_model(bytes).expect("the embedded models are well-formed"))
    }
}
