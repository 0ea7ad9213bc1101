//! Hashes that are the same in every run, since they are made of names and never of ids.

use std::hash::{Hash, Hasher};

use sha2::{Digest as _, Sha256};

pub type Digest = u128;

struct Sink(Sha256);

impl Hasher for Sink {
    fn write(&mut self, bytes: &[u8]) {
        self.0.update(bytes);
    }

    fn finish(&self) -> u64 {
        unreachable!("`digest` takes more bits")
    }
}

pub fn digest(value: impl Hash) -> Digest {
    let mut sink = Sink(Sha256::new());
    value.hash(&mut sink);
    Digest::from_le_bytes(*sink.0.finalize().first_chunk().expect("a hash has 32 bytes"))
}
