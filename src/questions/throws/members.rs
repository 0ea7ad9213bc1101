//! Numbers the methods of the class path in the order of their names.
//!
//! Unlike an id, a number is the same for any number of threads. It also survives an edit that
//! changes only the code of methods.

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use crate::ground::ir::{ClassId, MethodId};
use crate::ground::verdicts::Place;
use crate::program::Program;
use crate::program::api::Api;

pub struct Members<'p> {
    pub program: &'p Program,
    pub ids: Vec<MethodId>,
    numbers: FxHashMap<MethodId, u32>,
}

/// A `Place` by the number of its method.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Spot {
    pub member: u32,
    pub offset: u32,
}

impl<'p> Members<'p> {
    pub fn new(program: &'p Program, api: &Api) -> Self {
        let declared = api.classes.iter().flat_map(|&class| program.declared_methods(class));
        let mut ids: Vec<_> = declared.collect();
        ids.sort_by_key(|&id| program.method_name(id));
        Self { program, numbers: ids.iter().copied().zip(0..).collect(), ids }
    }

    pub fn id(&self, number: u32) -> MethodId {
        self.ids[number as usize]
    }

    /// A copy of a method that the analyzer made has the number of the original.
    pub fn number(&self, id: MethodId) -> Option<u32> {
        self.numbers.get(&id).copied().or_else(|| {
            let name = |&id: &MethodId| self.program.method_name(id);
            Some(self.ids.binary_search_by_key(&name(&id), name).ok()? as u32)
        })
    }

    /// `None` outside the class path's code.
    pub fn spot(&self, place: Place) -> Option<Spot> {
        Some(Spot { member: self.number(place.method)?, offset: place.provenance.offset })
    }

    pub fn place(&self, spot: Spot) -> Place {
        Place::at(self.id(spot.member), spot.offset)
    }

    /// The internal name of the class, or of its nearest superclass that is not the analyzer's own.
    pub fn real_name(&self, class: ClassId) -> String {
        let program = self.program;
        let mut lineage = std::iter::successors(Some(class), |&it| program.class(it).superclass);
        let is_real = |&it: &ClassId| program.find_program_class(&program.class(it).name) == Ok(it);
        program.class(lineage.find(is_real).unwrap_or(class)).name.to_string()
    }
}
