//! The `org.jprecheck` library, and how its calls look in the IR.

use std::io::{self, Write};
use std::path::PathBuf;

use sha2::{Digest, Sha256};

use crate::ground::ir::{Callee, Op, Var};
use crate::program::Program;

pub const VERIFY: &str = "org/jprecheck/Verify";
pub const CONTRACT: &str = "org/jprecheck/Contract";
pub const CLASS_INVARIANT: &str = "classInvariant";
const JAR: &[u8] = include_bytes!("../../../contracts-api/jprecheck-contracts.jar");

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clause {
    Precondition,
    Postcondition,
    Assume,
    Invariant,
    Old,
}

impl Clause {
    /// The clause that an operation calls, and its argument.
    pub fn of(p: &Program, op: &Op) -> Option<(Self, Var)> {
        let Op::Call { callee: Callee::Direct(callee), args } = op else { return None };
        let method = p.method(*callee);
        let &[argument] = &args[..] else { return None };
        if &*p.class(method.class).name != CONTRACT || !method.is_static {
            return None;
        }
        let clause = match (&*method.name, &*method.descriptor) {
            ("precondition", "(Z)V") => Self::Precondition,
            ("postcondition", "(Z)V") => Self::Postcondition,
            ("assume", "(Z)V") => Self::Assume,
            ("invariant", "(Z)V") => Self::Invariant,
            ("old", _) if method.returns == Some(method.parameters[0]) => Self::Old,
            _ => return None,
        };
        Some((clause, argument))
    }

    pub fn noun(self) -> &'static str {
        match self {
            Self::Precondition => "precondition",
            Self::Postcondition => "postcondition",
            Self::Assume => "assumption",
            Self::Invariant => "class invariant",
            Self::Old => "call of old",
        }
    }
}

/// The library's jar in the cache, for class paths that lack it.
pub fn cached_jar() -> io::Result<PathBuf> {
    let folder = crate::ground::jvm::cache_folder()?;
    let jar = folder.join(format!("contracts-{}.jar", hex::encode(&Sha256::digest(JAR)[..8])));
    if !jar.is_file() {
        std::fs::create_dir_all(&folder)?;
        let mut partial = tempfile::NamedTempFile::new_in(&folder)?;
        partial.write_all(JAR)?;
        partial.persist(&jar)?;
    }
    Ok(jar)
}
