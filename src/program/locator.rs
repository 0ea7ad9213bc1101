//! Finds the source location of a place in the IR.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::Program;
use crate::ground::ir::MethodId;
use crate::ground::location::{Location, MethodName};
use crate::ground::verdicts::Place;

impl Program {
    pub fn locate(&self, place: Place) -> Location {
        Locator::new(self).locate(place)
    }
}

/// For many places: the locations in one method share its name.
pub struct Locator<'p> {
    program: &'p Program,
    methods: FxHashMap<MethodId, Arc<MethodName>>,
}

impl<'p> Locator<'p> {
    pub fn new(program: &'p Program) -> Self {
        Self { program, methods: FxHashMap::default() }
    }

    pub fn locate(&mut self, place: Place) -> Location {
        let program = self.program;
        let place = match program.is_entry(place.method) {
            true => Place::start_of(program.entry_target()),
            false => place,
        };
        let method = self.methods.entry(place.method).or_insert_with(|| {
            let method = program.method(place.method);
            let class = program.class(method.class);
            let package = &class.name[..class.name.rfind('/').map_or(0, |at| at + 1)];
            Arc::new(MethodName {
                path: match &class.source_file {
                    Some(file) => format!("{package}{file}"),
                    None => format!("{}.class", class.name),
                },
                class: class.name.replace('/', "."),
                name: method.name.to_string(),
                descriptor: method.descriptor.to_string(),
            })
        });
        Location { method: method.clone(), line: program.line(place), provenance: place.provenance }
    }
}
