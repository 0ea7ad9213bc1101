//! The text of a formula, and errors that point into it.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use crate::ground::classes::InputError;
use crate::ground::scanner::Mistake;

/// A formula where it stands in its property file.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Source {
    pub file: String,
    /// The whole file.
    pub text: String,
    pub formula: Range<usize>,
}

impl Source {
    pub fn blame(&self, mistake: &Mistake) -> InputError {
        InputError::new(&self.file, mistake.shown_in(&self.text))
    }
}
