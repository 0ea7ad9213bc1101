//! A jar: its directory, its manifest and its multi-release entries.

use std::cell::RefCell;
use std::fs::File;
use std::io::{BufReader, Read};
use std::path::{Path, PathBuf};

use percent_encoding::percent_decode_str;
use zip::ZipArchive;

use super::limits::{MAX_JAR_ENTRIES, MAX_MANIFEST_BYTES};
use super::{InputError, NEWEST_JDK, OLDEST_JDK};

const MANIFEST: &str = "META-INF/MANIFEST.MF";
const VERSIONS: &str = "META-INF/versions/";

pub struct Jar {
    pub path: PathBuf,
    archive: RefCell<ZipArchive<BufReader<File>>>,
    /// The manifest's main section.
    attributes: Vec<(String, String)>,
    /// The releases that have classes of their own, newest first.
    pub versions: Vec<u32>,
    /// Sealed or signed: a JVM refuses to mix classes from elsewhere into its packages.
    pub guards_packages: bool,
}

impl Jar {
    pub fn open(path: &Path) -> Result<Self, InputError> {
        let file = File::open(path).map_err(|error| InputError::new(path, error))?;
        let archive = ZipArchive::new(BufReader::new(file))
            .map_err(|error| InputError::new(path, format!("not a readable jar: {error}")))?;
        if archive.len() > MAX_JAR_ENTRIES {
            return Err(InputError::new(path, format!("more than {MAX_JAR_ENTRIES} entries")));
        }
        let mut jar = Self {
            path: path.to_owned(),
            archive: RefCell::new(archive),
            attributes: Vec::new(),
            versions: Vec::new(),
            guards_packages: false,
        };
        let manifest = jar.manifest()?;
        jar.attributes = headers(&manifest).map_while(|header| header).collect();
        jar.guards_packages = headers(&manifest).flatten().any(|(name, value)| {
            name.ends_with("-digest") || (name == "sealed" && value.eq_ignore_ascii_case("true"))
        });
        if jar.attribute("multi-release").is_some_and(|value| value.eq_ignore_ascii_case("true")) {
            jar.versions = jar.find_versions();
        }
        Ok(jar)
    }

    /// The internal name of the `Main-Class`.
    pub fn main_class(&self) -> Option<String> {
        self.attribute("main-class").map(|name| name.replace('.', "/"))
    }

    /// The folders and jars that `Class-Path` names and that exist. A JVM skips the others too.
    /// They are relative to `base`, the path under which the JVM knows this jar.
    pub fn class_path(&self, base: &Path) -> Vec<PathBuf> {
        let folder = base.parent().unwrap_or(Path::new(""));
        let urls = self.attribute("class-path").unwrap_or("").split_ascii_whitespace();
        let paths = urls.filter_map(|url| {
            let relative = percent_decode_str(url.strip_prefix("file:").unwrap_or(url));
            let path = folder.join(&*relative.decode_utf8_lossy());
            let names_folder = matches!(url.rsplit('/').next(), Some("" | "." | ".."));
            if names_folder { path.is_dir() } else { path.is_file() }.then_some(path)
        });
        paths.collect()
    }

    /// The names of its files, those for one release without their prefix.
    pub fn files(&self) -> Vec<String> {
        let archive = self.archive.borrow();
        let names = (0..archive.len()).filter_map(|index| archive.name_for_index(index)?.ok());
        let plain = |name: &str| match name.strip_prefix(VERSIONS).and_then(|it| it.split_once('/'))
        {
            Some((_, file)) => file.to_owned(),
            None => name.to_owned(),
        };
        names.map(|name| plain(&name)).collect()
    }

    /// The entry that a JDK of this release takes for the file.
    pub fn entry_for(&self, file: &str, release: u32) -> Option<String> {
        let versions = self.versions.iter().filter(|&&version| version <= release);
        let versioned = versions.map(|version| format!("{VERSIONS}{version}/{file}"));
        let archive = self.archive.borrow();
        (versioned.filter(|_| release > OLDEST_JDK).chain([file.to_owned()]))
            .find(|entry| archive.index_for_name_raw(entry.as_bytes()).is_some())
    }

    pub fn read(&self, entry: &str, limit: u64) -> Result<Vec<u8>, InputError> {
        let mut archive = self.archive.borrow_mut();
        let file = archive.get_by_raw_name(entry.as_bytes()).map_err(|error| error.to_string());
        file.and_then(|file| read_at_most(file, limit))
            .map_err(|cause| InputError { file: self.describe(entry), cause })
    }

    pub fn describe(&self, entry: &str) -> String {
        format!("{}!/{entry}", self.path.display())
    }

    fn attribute(&self, name: &str) -> Option<&str> {
        self.attributes.iter().rfind(|(key, _)| key == name).map(|(_, value)| value.as_str())
    }

    /// The manifest with continued lines joined; empty without one.
    fn manifest(&self) -> Result<String, InputError> {
        let entry = (self.archive.borrow().file_names_raw())
            .filter(|name| name.eq_ignore_ascii_case(MANIFEST.as_bytes()))
            .last()
            .map(|name| String::from_utf8_lossy(name).into_owned());
        let Some(entry) = entry else { return Ok(String::new()) };
        Ok(unfold(&self.read(&entry, MAX_MANIFEST_BYTES)?))
    }

    fn find_versions(&self) -> Vec<u32> {
        let archive = self.archive.borrow();
        let versions = archive.file_names_raw().filter_map(|name| {
            let versioned = str::from_utf8(name.strip_prefix(VERSIONS.as_bytes())?).ok()?;
            let (version, file) = versioned.split_once('/')?;
            let is_class = file.ends_with(".class") && file != "module-info.class";
            version
                .parse()
                .ok()
                .filter(|version| is_class && (OLDEST_JDK..=NEWEST_JDK).contains(version))
        });
        versions.collect::<std::collections::BTreeSet<u32>>().into_iter().rev().collect()
    }
}

/// Joins continued lines before decoding, since a line may end inside a character.
fn unfold(manifest: &[u8]) -> String {
    let mut joined = Vec::with_capacity(manifest.len());
    let lines = manifest.split(|&byte| byte == b'\n');
    let lines = lines.map(|line| line.strip_suffix(b"\r").unwrap_or(line));
    for line in lines.flat_map(|line| line.split(|&byte| byte == b'\r')) {
        match line.strip_prefix(b" ") {
            Some(continued) => joined.extend(continued),
            None => joined.extend(b"\n".iter().chain(line)),
        }
    }
    String::from_utf8_lossy(&joined[1.min(joined.len())..])
        .trim_start_matches('\u{FEFF}')
        .to_owned()
}

/// Each line's name in lower case and its value; `None` for the blank line that ends a section.
fn headers(manifest: &str) -> impl Iterator<Item = Option<(String, String)>> {
    manifest.lines().map(|line| {
        let (name, value) = line.split_once(':')?;
        Some((name.to_ascii_lowercase(), value.trim().to_owned()))
    })
}

/// Counts what is really unpacked, whatever size the directory states.
pub fn read_at_most(source: impl Read, limit: u64) -> Result<Vec<u8>, String> {
    let mut bytes = Vec::with_capacity(8 << 10);
    source.take(limit + 1).read_to_end(&mut bytes).map_err(|error| error.to_string())?;
    if bytes.len() as u64 > limit {
        return Err(format!("larger than the limit of {} MiB", limit >> 20));
    }
    Ok(bytes)
}
