//! Reads and parses classes on demand. For a large program it parses ahead on all cores; what a
//! caller sees never depends on that.

use std::cell::{Cell, OnceCell, RefCell};

use rayon::prelude::*;
use rustc_hash::{FxHashMap, FxHashSet};

use super::class_path::{ClassPath, Location};
use super::limits::{MAX_CLASS_BYTES, MAX_PROGRAM_BYTES};
use super::{ClassFile, Constant, InputError, Name, parse};

/// Below this many bytes of class files, starting threads costs more than it saves.
const LARGE_PROGRAM_BYTES: u64 = 1 << 20;
const BATCH_CLASSES: usize = 256;
const BATCH_BYTES: usize = 8 << 20;

pub struct Loader {
    pub class_path: ClassPath,
    loaded_bytes: Cell<u64>,
    ahead: RefCell<Lookahead>,
    pool: OnceCell<Option<rayon::ThreadPool>>,
}

#[derive(Default)]
struct Lookahead {
    /// The classes that loaded classes mention, and that may be needed soon.
    wanted: Vec<Name>,
    seen: FxHashSet<Name>,
    /// With the size of the file.
    parsed: FxHashMap<Name, (usize, ClassFile)>,
}

impl Loader {
    pub fn new(class_path: ClassPath) -> Self {
        Self {
            class_path,
            loaded_bytes: Cell::new(0),
            ahead: RefCell::default(),
            pool: OnceCell::new(),
        }
    }

    /// Parses the file at the location that the class path gives for `name`.
    pub fn load(&self, name: &str, location: &Location) -> Result<ClassFile, InputError> {
        let fail = |cause| InputError { file: self.class_path.describe(location), cause };
        let ahead = &mut *self.ahead.borrow_mut();
        let is_large = self.is_large();
        if is_large && !ahead.parsed.contains_key(name) {
            self.parse_ahead(ahead);
        }
        let (size, file) = match ahead.parsed.remove(name) {
            Some(parsed) => parsed,
            None => {
                let bytes = self.class_path.read(location, MAX_CLASS_BYTES)?;
                (bytes.len(), parse(&bytes).map_err(fail)?)
            }
        };
        self.loaded_bytes.update(|bytes| bytes + size as u64);
        if self.loaded_bytes.get() > MAX_PROGRAM_BYTES {
            let limit = MAX_PROGRAM_BYTES >> 20;
            return Err(fail(format!("the program's classes exceed the limit of {limit} MiB")));
        }
        if is_large {
            ahead.note_mentions(&file);
        }
        Ok(file)
    }

    /// The threads to work ahead on, once the program has turned out large enough for that.
    pub fn pool(&self) -> Option<&rayon::ThreadPool> {
        // On a thread of a pool, the caller already keeps all cores busy.
        if !self.is_large() || rayon::current_thread_index().is_some() {
            return None;
        }
        let start = || rayon::ThreadPoolBuilder::new().build().ok();
        self.pool.get_or_init(start).as_ref().filter(|pool| pool.current_num_threads() > 1)
    }

    fn is_large(&self) -> bool {
        self.loaded_bytes.get() > LARGE_PROGRAM_BYTES
    }

    /// A failure is dropped here. It shows if the class is really needed.
    fn parse_ahead(&self, ahead: &mut Lookahead) {
        let Some(pool) = self.pool().filter(|_| ahead.wanted.len() > 1) else { return };
        let (mut batch, mut size) = (Vec::new(), 0);
        while batch.len() < BATCH_CLASSES
            && size < BATCH_BYTES
            && let Some(name) = ahead.wanted.pop()
        {
            if let Ok(Some(location)) = self.class_path.locate(&name)
                && let Ok(bytes) = self.class_path.read(&location, MAX_CLASS_BYTES)
            {
                size += bytes.len();
                batch.push((name, bytes));
            }
        }
        let parse_one =
            |(name, bytes): (Name, Vec<u8>)| Some((name, (bytes.len(), parse(&bytes).ok()?)));
        let parsed: Vec<_> = pool.install(|| batch.into_par_iter().filter_map(parse_one).collect());
        ahead.parsed.extend(parsed);
    }
}

impl Lookahead {
    fn note_mentions(&mut self, file: &ClassFile) {
        self.seen.insert(file.name.clone());
        for constant in file.pool.iter().rev() {
            if let Constant::Class(name) = constant
                && self.seen.insert(name.clone())
            {
                self.wanted.push(name.clone());
            }
        }
    }
}
