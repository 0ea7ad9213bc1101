//! One root of a class path that is packed: a jar, a jar in an archive, or a folder in an archive.
//!
//! Opening it reads the directory and the manifest. Nothing is unpacked to disk, except by `copy_to`.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::fs::File;
use std::io::{self, BufReader, Cursor, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};
use std::time::Duration;

use zip::{CompressionMethod, ZipArchive, ZipWriter};

use super::limits::{MAX_JAR_ENTRIES, MAX_MANIFEST_BYTES, MAX_NESTED_JAR_BYTES};
use super::manifest::{Manifest, directs_search};
use super::module_info::{MAX_MODULE_INFO_BYTES, ModuleInfo};
use super::{InputError, NEWEST_JDK, OLDEST_JDK};

const MANIFEST: &str = "META-INF/MANIFEST.MF";
const VERSIONS: &str = "META-INF/versions/";
const JMOD_MAGIC: [u8; 4] = *b"JM\x01\x00";
const DATE_PRECISION: Duration = Duration::from_secs(2);

trait Bytes: Read + Seek + Send {}
impl<T: Read + Seek + Send> Bytes for T {}

pub struct Jar {
    /// The file on disk that holds it.
    pub file: PathBuf,
    /// For messages: the path, or `PATH!/ENTRY` for a jar in an archive.
    pub name: String,
    /// The folder in the archive that is the root, with its slash. Empty for a whole jar.
    prefix: &'static str,
    archive: RefCell<ZipArchive<Box<dyn Bytes>>>,
    /// Empty where there is none, or where it has a `manifest_fault`.
    pub manifest: Manifest,
    /// Why a JVM refuses the manifest, and with it the jar's classes.
    pub manifest_fault: Option<String>,
    /// What it has on which JVMs differ, from each other or from the `zip` crate.
    pub dispute: Option<&'static str>,
    /// Only a jmod file has it.
    module: Option<ModuleInfo>,
    /// The releases that have classes of their own, newest first.
    pub versions: Vec<u32>,
}

impl Jar {
    /// Opens a jar, a war or a jmod file.
    pub fn open(path: &Path) -> Result<Self, InputError> {
        let mut file = open_file(path)?;
        let mut magic = [0; 4];
        if file.read_exact(&mut magic).is_ok() && magic == JMOD_MAGIC {
            return Self::open_jmod(path);
        }
        let mut jar = Self::new(path, path.display().to_string(), "", Box::new(file))?;
        let start = jar.archive.get_mut().central_directory_start();
        if renames_an_entry(open_file(path)?, start).map_err(|it| InputError::new(path, it))? {
            jar.dispute = Some("an entry with two names");
        }
        jar.with_manifest()
    }

    fn open_jmod(path: &Path) -> Result<Self, InputError> {
        let (jar, entry) = (Self::open_folder(path, "classes/")?, "classes/module-info.class");
        let module = ModuleInfo::parse(&jar.read(entry, MAX_MODULE_INFO_BYTES)?)
            .map_err(|cause| InputError { file: jar.describe(entry), cause })?;
        Ok(Self { module: Some(module), ..jar })
    }

    /// Opens a folder in an archive as a root of its own.
    pub fn open_folder(path: &Path, prefix: &'static str) -> Result<Self, InputError> {
        Self::new(path, path.display().to_string(), prefix, Box::new(open_file(path)?))
    }

    /// Opens a jar in this archive, in place if it is not compressed.
    pub fn open_nested(&self, entry: &str) -> Result<Self, InputError> {
        let name = self.describe(entry);
        let stored = (self.archive.borrow_mut().get_raw_by_raw_name(entry.as_bytes()).ok())
            .filter(|file| file.compression() == CompressionMethod::Stored)
            .and_then(|file| Some((file.data_start()?, file.compressed_size())));
        let bytes: Box<dyn Bytes> = match stored {
            Some((start, size)) => {
                let mut file = open_file(&self.file)?;
                file.seek(SeekFrom::Start(start)).map_err(|error| InputError::new(&name, error))?;
                Box::new(file.take(size))
            }
            None => Box::new(Cursor::new(self.read(entry, MAX_NESTED_JAR_BYTES)?)),
        };
        Self::new(&self.file, name, "", bytes)?.with_manifest()
    }

    fn new(
        file: &Path,
        name: String,
        prefix: &'static str,
        bytes: Box<dyn Bytes>,
    ) -> Result<Self, InputError> {
        let archive = ZipArchive::new(bytes)
            .map_err(|error| InputError::new(&name, format!("not a readable jar: {error}")))?;
        if archive.len() > MAX_JAR_ENTRIES {
            return Err(InputError::new(name, format!("more than {MAX_JAR_ENTRIES} entries")));
        }
        Ok(Self {
            file: file.to_owned(),
            name,
            prefix,
            archive: RefCell::new(archive),
            manifest: Manifest::default(),
            manifest_fault: None,
            dispute: None,
            module: None,
            versions: Vec::new(),
        })
    }

    fn with_manifest(mut self) -> Result<Self, InputError> {
        let entries: Vec<_> = (self.archive.borrow().file_names_raw())
            .filter(|name| name.eq_ignore_ascii_case(MANIFEST.as_bytes()))
            .map(|name| String::from_utf8_lossy(name).into_owned())
            .collect();
        let Some(entry) = entries.last() else { return Ok(self) };
        if entries.len() > 1 {
            self.dispute = Some("several manifests");
        }
        let bytes = self.read(entry, MAX_MANIFEST_BYTES)?;
        match Manifest::parse(&bytes) {
            Ok(manifest) => self.manifest = manifest,
            Err(cause) => {
                self.manifest_fault = Some(cause);
                if directs_search(&bytes) {
                    self.dispute = Some("a malformed manifest with Class-Path or Multi-Release");
                }
            }
        }
        if self.manifest.is_multi_release {
            self.versions = self.find_versions();
            if self.entries_under(VERSIONS).iter().any(|entry| entry.ends_with(".class/")) {
                self.dispute = Some("a class for one release that has a folder's name");
            }
        }
        Ok(self)
    }

    /// The internal name of the class that a launcher is to start.
    pub fn main_class(&self) -> Result<Option<String>, InputError> {
        if let Some(cause) = &self.manifest_fault {
            let cause = format!("a JVM refuses this manifest: {cause}");
            return Err(InputError { file: self.describe(MANIFEST), cause });
        }
        Ok(self.module.as_ref().map_or(self.manifest.main_class(), |it| it.main_class.clone()))
    }

    /// Whether the root is a folder in its archive.
    pub fn is_folder(&self) -> bool {
        !self.prefix.is_empty()
    }

    /// The entries whose names start so, in the order of the directory.
    pub fn entries_under(&self, prefix: &str) -> Vec<String> {
        let archive = self.archive.borrow();
        let names = archive.file_names_raw().filter(|name| name.starts_with(prefix.as_bytes()));
        names.map(|name| String::from_utf8_lossy(name).into_owned()).collect()
    }

    /// The names of the files in a folder, relative to it. Those for one release lose their prefix.
    pub fn files_under(&self, folder: &str) -> Vec<String> {
        let prefix = format!("{}{folder}", self.prefix);
        let plain = |entry: &String| {
            let name = entry[prefix.len()..].trim_end_matches('/');
            let versioned = name.strip_prefix(VERSIONS).and_then(|it| it.split_once('/'));
            versioned.map_or(name, |(_, file)| file).to_owned()
        };
        self.entries_under(&prefix).iter().map(plain).collect()
    }

    /// How much older the entry is than the manifest, which tools write as they pack. The dates in a
    /// jar have no time zone, and reproducible builds fix them, so only their difference tells.
    pub fn age_when_packed(&self, entry: &str) -> Duration {
        let date = |entry: &str| {
            let date = self
                .archive
                .borrow_mut()
                .get_raw_by_raw_name(entry.as_bytes())
                .ok()?
                .last_modified()?;
            humantime::parse_rfc3339_weak(&date.to_string()).ok()
        };
        let age = || date(MANIFEST)?.duration_since(date(entry)?).ok();
        age().unwrap_or_default().saturating_sub(DATE_PRECISION)
    }

    /// The entry that a JDK of this release takes for the file.
    pub fn entry_for(&self, file: &str, release: u32) -> Option<String> {
        let versions = self.versions.iter().filter(|&&it| it <= release && release > OLDEST_JDK);
        let versioned = versions.map(|version| format!("{VERSIONS}{version}/{file}"));
        versioned.chain([format!("{}{file}", self.prefix)]).find_map(|mut entry| {
            // A JVM also takes an entry that has the name of a folder.
            if !self.has(&entry) {
                entry.push('/');
            }
            self.has(&entry).then_some(entry)
        })
    }

    pub fn has(&self, entry: &str) -> bool {
        self.archive.borrow().index_for_name_raw(entry.as_bytes()).is_some()
    }

    pub fn read(&self, entry: &str, limit: u64) -> Result<Vec<u8>, InputError> {
        let mut archive = self.archive.borrow_mut();
        let file = archive.get_by_raw_name(entry.as_bytes()).map_err(|error| error.to_string());
        file.and_then(|file| read_at_most(file, limit))
            .map_err(|cause| InputError { file: self.describe(entry), cause })
    }

    pub fn describe(&self, entry: &str) -> String {
        format!("{}!/{entry}", self.name)
    }

    /// Writes the root as a jar of its own.
    pub fn copy_to(&self, path: &Path) -> io::Result<()> {
        let mut copy = ZipWriter::new(io::BufWriter::new(File::create(path)?));
        for entry in self.entries_under(self.prefix).iter().filter(|&it| it != self.prefix) {
            let mut archive = self.archive.borrow_mut();
            let file = archive.get_raw_by_raw_name(entry.as_bytes())?;
            copy.raw_copy_file_rename(file, &entry[self.prefix.len()..])?;
        }
        io::Write::flush(&mut copy.finish()?)
    }

    fn find_versions(&self) -> Vec<u32> {
        let entries = self.entries_under(VERSIONS);
        let versions = entries.iter().filter_map(|entry| {
            let (version, file) = entry[VERSIONS.len()..].trim_end_matches('/').split_once('/')?;
            let is_class = file.ends_with(".class") && file != "module-info.class";
            version.parse().ok().filter(|it| is_class && (OLDEST_JDK..=NEWEST_JDK).contains(it))
        });
        versions.collect::<BTreeSet<u32>>().into_iter().rev().collect()
    }
}

/// Whether an Info-ZIP Unicode Path field renames an entry (APPNOTE 4.3.12, 4.6.9). The `zip` crate
/// obeys that field and forgets the first name, and a JVM ignores it.
fn renames_an_entry(mut file: BufReader<File>, directory_start: u64) -> io::Result<bool> {
    let number = |bytes: &[u8]| usize::from(u16::from_le_bytes([bytes[0], bytes[1]]));
    let (mut header, mut texts) = ([0; 46], Vec::new());
    file.seek(SeekFrom::Start(directory_start))?;
    while file.read_exact(&mut header).is_ok() && header.starts_with(b"PK\x01\x02") {
        let [name, extra, comment] = [28, 30, 32].map(|at| number(&header[at..]));
        texts.resize(name + extra + comment, 0);
        file.read_exact(&mut texts)?;
        let (name, mut fields) = texts[..name + extra].split_at(name);
        while fields.len() >= 4
            && let Some((field, rest)) = fields.split_at_checked(4 + number(&fields[2..]))
        {
            if number(field) == 0x7075 && field.get(9..) != Some(name) {
                return Ok(true);
            }
            fields = rest;
        }
    }
    Ok(false)
}

fn open_file(path: &Path) -> Result<BufReader<File>, InputError> {
    File::open(path).map(BufReader::new).map_err(|error| InputError::new(path, error))
}

/// Counts what is really unpacked, whatever size the directory states.
pub fn read_at_most(source: impl Read, limit: u64) -> Result<Vec<u8>, String> {
    let mut bytes = Vec::with_capacity(8 << 10);
    source.take(limit + 1).read_to_end(&mut bytes).map_err(|error| error.to_string())?;
    if bytes.len() as u64 > limit {
        let size = match limit >> 20 {
            0 => format!("{} KiB", limit >> 10),
            mebibytes => format!("{mebibytes} MiB"),
        };
        return Err(format!("larger than the limit of {size}"));
    }
    Ok(bytes)
}
