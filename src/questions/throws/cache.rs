//! Keeps results between runs, so that a run says what a fresh one would, only sooner.
//!
//! A whole `Answer` is filed under every byte of the inputs. When some have changed, the `Shelf`
//! for the class path's outline has each method's last record, with a digest of what it read. Both
//! keys cover the analyzer's own build, the solver's and the options. Nothing is kept that a deadline,
//! a panic or a failure of the solver has touched.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;
use std::sync::OnceLock;

use itertools::Itertools;
use parking_lot::{Mutex, RwLock};
use rayon::prelude::*;
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};
use walkdir::WalkDir;

use super::members::Members;
use super::records::{Ending, Reads, Record};
use super::{Answer, Question, digests};
use crate::engines::interpreter::library::{Digest, Invariants};
use crate::engines::solver::Solvers;
use crate::ground::cache::{Key, results::Results};
use crate::ground::classes::ClassPath;

pub struct Cache {
    results: Results,
    /// Of the build and the options.
    context: Digest,
    /// Of those, the inputs and the choice of methods.
    answer_key: String,
}

impl Cache {
    /// `None` if there is no place for one, or an input cannot be read. The analysis then says why.
    pub fn open(question: &Question) -> Option<Self> {
        let context = context(question).ok()?;
        let answer_key = answer_key(question, context).ok()?;
        Some(Self { results: Results::open("throws").ok()?, context, answer_key })
    }

    /// A build may replace the inputs during a run.
    pub fn are_inputs_unchanged(&self, question: &Question) -> bool {
        let key = context(question).and_then(|context| answer_key(question, context));
        key.is_ok_and(|key| key == self.answer_key)
    }

    pub fn answer(&self) -> Option<Answer> {
        self.results.get(&self.answer_key)
    }

    pub fn keep_answer(&self, answer: &Answer) {
        self.results.put(&self.answer_key, answer);
    }

    pub fn shelf<'a>(&self, members: &'a Members<'a>) -> Option<Shelf<'a>> {
        let program = members.program;
        let mut key = Key::default();
        key.add(self.context.to_le_bytes());
        key.add(format!("{:?} {:?}", program.jdks(), program.all_providers().ok()?));
        let names = program.class_names();
        let outlines: Vec<_> =
            names.par_iter().map(|it| digests::of_outline(program, it)).collect();
        outlines.iter().for_each(|outline| key.add(outline.to_le_bytes()));
        let key = key.finish();
        let Stored { fact_keys, records } = self.results.get(&key).unwrap_or_default();
        Some(Shelf {
            key,
            members,
            code: members.ids.iter().map(|_| OnceLock::new()).collect(),
            fact_positions: Mutex::new(fact_keys.iter().copied().zip(0..).collect()),
            fact_keys: RwLock::new(fact_keys),
            records: Mutex::new(records),
        })
    }

    /// The records of methods that were not asked about stay.
    pub fn keep_records(&self, shelf: &Shelf, fresh: impl Iterator<Item = (u32, Record)>) {
        let mut records = std::mem::take(&mut *shelf.records.lock());
        for (member, mut record) in fresh {
            let is_lasting =
                |ending: &Ending, reads: &Reads| ending.is_final() && reads.digest != 0;
            record.summary.take_if(|it| !is_lasting(&it.ending, &it.reads));
            record.search.take_if(|it| !is_lasting(&it.ending, &it.reads));
            records.insert(member, record);
        }
        let fact_keys = shelf.fact_keys.read().clone();
        self.results.put(&shelf.key, &Stored { fact_keys, records });
    }

    pub fn trim(&self) {
        self.results.trim();
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Stored {
    fact_keys: Vec<Digest>,
    records: BTreeMap<u32, Record>,
}

/// The records of an earlier run on a class path with the same outline.
pub struct Shelf<'a> {
    key: String,
    members: &'a Members<'a>,
    /// The digest of each member's code.
    code: Vec<OnceLock<Digest>>,
    /// Many methods read the same facts, so their long keys are listed once.
    fact_keys: RwLock<Vec<Digest>>,
    fact_positions: Mutex<FxHashMap<Digest, u32>>,
    records: Mutex<BTreeMap<u32, Record>>,
}

impl Shelf<'_> {
    pub fn has_search(&self, member: u32) -> bool {
        self.records.lock().get(&member).is_some_and(|it| it.search.is_some())
    }

    pub fn take(&self, member: u32) -> Record {
        self.records.lock().remove(&member).unwrap_or_default()
    }

    /// `facts` has keys with their digests.
    pub fn reads(&self, members: Vec<u32>, facts: &[(Digest, Digest)]) -> Reads {
        let digest = self.digest(&members, facts.iter().map(|fact| fact.1));
        let mut positions = self.fact_positions.lock();
        let position = |&(key, _): &(Digest, Digest)| {
            *positions.entry(key).or_insert_with(|| {
                let mut keys = self.fact_keys.write();
                keys.push(key);
                keys.len() as u32 - 1
            })
        };
        Reads { members, facts: facts.iter().map(position).collect(), digest }
    }

    pub fn still_holds(&self, reads: &Reads, invariants: Option<&Invariants>) -> bool {
        let key = |&position: &u32| self.fact_keys.read()[position as usize];
        let facts = reads.facts.iter().map(key).filter_map(|key| Some(invariants?.digest(key)));
        self.digest(&reads.members, facts) == reads.digest
    }

    fn digest(&self, members: &[u32], facts: impl Iterator<Item = Digest>) -> Digest {
        let code = members.iter().map(|&member| {
            let of_code = || digests::of_code(self.members.program, self.members.id(member));
            *self.code[member as usize].get_or_init(of_code)
        });
        digests::of_bytes(code.chain(facts).flat_map(Digest::to_le_bytes).collect_vec())
    }
}

fn context(question: &Question) -> io::Result<Digest> {
    let Question { spec, enable_assertions, use_solver, own, .. } = question;
    let mut key = Key::default();
    add_build(&mut key)?;
    let (classes, solver) =
        ((spec.jdk, spec.release, &spec.unordered, own), use_solver.then(Solvers::installed));
    key.add(format!(
        "{classes:?} {:?} {:?} {enable_assertions} {solver:?}",
        spec.trust, spec.models
    ));
    let trusted_jars = spec.trust.iter().map(Path::new).filter(|it| it.is_file());
    for file in spec.models.iter().map(|it| &**it).chain(trusted_jars) {
        key.add_file(file)?;
    }
    Ok(key.digest())
}

/// Hashing the whole executable would take longer than a run that finds its answer here.
fn add_build(key: &mut Key) -> io::Result<()> {
    /// The type and the owner of the note in which an ELF linker leaves a hash of its output.
    const BUILD_ID: &[u8] = b"\x03\0\0\0GNU\0";
    let path = std::env::current_exe()?;
    // That file is the running one, even if the path has been replaced since.
    let file = File::open("/proc/self/exe").or_else(|_| File::open(&path))?;
    let (metadata, mut head) = (file.metadata()?, Vec::new());
    file.take(4096).read_to_end(&mut head)?;
    key.add(metadata.len().to_le_bytes());
    key.add(&head);
    if !head.windows(BUILD_ID.len()).any(|window| window == BUILD_ID) {
        key.add(format!("{path:?} {:?}", metadata.modified()?));
    }
    Ok(())
}

fn answer_key(question: &Question, context: Digest) -> io::Result<String> {
    let spec = &question.spec;
    let mut key = Key::default();
    key.add(context.to_le_bytes());
    key.add(format!("{:?}", question.only));
    let class_path = ClassPath::open(&spec.class_path, &spec.unordered, spec.release)
        .map_err(io::Error::other)?;
    let roots = class_path.paths().collect_vec();
    for root in &roots {
        // Messages name jars only where there are several.
        key.add(if roots.len() > 1 { root.as_os_str().as_encoded_bytes() } else { &[] });
        for entry in WalkDir::new(root).follow_links(true).sort_by_file_name() {
            let entry = entry?;
            let name = entry.path().strip_prefix(root).map_err(io::Error::other)?;
            let is_read = entry.depth() == 0
                || name.starts_with("META-INF")
                || name.extension().is_some_and(|it| it == "class");
            if is_read && entry.file_type().is_file() {
                key.add(name.as_os_str().as_encoded_bytes());
                key.add_file(entry.path())?;
            }
        }
    }
    for jar in question.only.iter().filter(|it| fs::metadata(it).is_ok_and(|it| it.is_file())) {
        key.add_file(Path::new(jar))?;
    }
    Ok(key.finish())
}
