//! What makes a finding the same finding after an edit: its method, its kind, and its expression in
//! the statement around it. Baselines and SARIF both go by it.

use rustc_hash::FxHashMap;
use sha2::{Digest, Sha256};

use crate::ground::ir::MethodId;
use crate::ground::location::Location;
use crate::ground::verdicts::CheckKind;
use crate::program::Program;
use crate::program::spelling::{Expression, Spelling, without_ordinals};
use crate::reports::rule;

/// Findings come file by file, so few methods are needed at a time.
const REMEMBERED_METHODS: usize = 64;

#[derive(Clone, Debug)]
pub struct Identity {
    pub kind: CheckKind,
    /// Sixteen hexadecimal digits. Nothing else is compared.
    pub digest: String,
    /// For people: the class and the method.
    pub method: String,
    /// For people: the expression.
    pub text: String,
}

impl Identity {
    /// `variety` tells apart the findings of one kind at one place, such as by their exceptions.
    pub fn new(
        location: &Location,
        expression: Option<&Expression>,
        kind: CheckKind,
        variety: &str,
    ) -> Self {
        let own = &location.method;
        let method = without_ordinals(&format!("{}.{}", own.class, own.name));
        // A lambda's parameters include whatever it captures.
        let descriptor = if own.name.starts_with("lambda$") { "" } else { &own.descriptor };
        let place = expression.map_or(location.provenance.offset.into(), |it| it.digest);
        let text = expression.map(|it| without_ordinals(&it.text)).unwrap_or_default();
        let words = format!("{} {method} {descriptor} {place} {variety}", rule(kind).0);
        Self { kind, digest: Self::digest_of(&words), method, text }
    }

    pub fn digest_of(words: &str) -> String {
        hex::encode(&Sha256::digest(words)[..8])
    }
}

/// Makes identities while the program is at hand.
pub struct Identifier<'p> {
    program: &'p Program,
    spellings: FxHashMap<MethodId, Option<Spelling<'p>>>,
}

impl<'p> Identifier<'p> {
    pub fn new(program: &'p Program) -> Self {
        Self { program, spellings: FxHashMap::default() }
    }

    /// `None` for code that a question has added.
    pub fn expression(&mut self, location: &Location) -> Option<Expression> {
        let is_written = !location.is_nowhere() && location.provenance.added.is_none();
        let method = is_written.then(|| self.program.method_at(location))??;
        if self.spellings.len() > REMEMBERED_METHODS {
            self.spellings.clear();
        }
        let spelling = self.spellings.entry(method).or_insert_with(|| self.program.spell(method));
        spelling.as_ref()?.at(location.provenance.offset)
    }

    /// See `Identity::new`.
    pub fn identify(&mut self, location: &Location, kind: CheckKind, variety: &str) -> Identity {
        Identity::new(location, self.expression(location).as_ref(), kind, variety)
    }
}
