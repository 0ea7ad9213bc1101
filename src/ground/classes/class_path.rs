//! Finds class files and service providers on a class path, as a JVM does.
//!
//! The first root that has a class wins (`roots` lists them). Whoever relies on a class asks `doubt`
//! whether every JVM makes that choice.

use std::fs::{self, File};
use std::io::ErrorKind;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use itertools::Itertools;

use super::jar::{Jar, read_at_most};
use super::limits::{MAX_CLASS_BYTES, MAX_MANIFEST_BYTES};
use super::module_info::{MAX_MODULE_INFO_BYTES, ModuleInfo};
use super::roots::{DoubtKind, Inclusion, Roots, Store};
use super::{ClassFile, InputError, NEWEST_JDK, OLDEST_JDK, parse};

const SERVICES: &str = "META-INF/services/";

pub struct ClassPath {
    roots: Roots,
    /// The release that chooses among the classes of multi-release jars.
    release: u32,
}

/// Where a file is.
pub struct Location {
    /// The position of its folder or jar in the class path.
    pub root: usize,
    entry: String,
}

impl ClassPath {
    /// Reads each jar's directory and manifest, and nothing else. `unordered` has the ranges of
    /// `paths` whose order is not defined, such as the jars of one wildcard.
    pub fn open(
        paths: &[PathBuf],
        unordered: &[Range<usize>],
        release: u32,
    ) -> Result<Self, InputError> {
        Ok(Self { roots: Roots::expand(paths, unordered)?, release })
    }

    /// One release for each distinct choice of classes from multi-release jars: the newest that makes it.
    pub fn releases(&self, jdk: Option<u32>) -> Vec<u32> {
        let versions = self.jars().flat_map(|jar| &jar.versions);
        let releases = versions.map(|version| OLDEST_JDK.max(version - 1)).chain([NEWEST_JDK]);
        jdk.map_or_else(|| releases.sorted().dedup().collect(), |jdk| vec![jdk])
    }

    pub fn locate(&self, class: &str) -> Result<Option<Location>, InputError> {
        if class.split('/').any(|part| part.is_empty() || part.contains(['.', '\0'])) {
            return Ok(None);
        }
        self.copies(&format!("{class}.class"), 0..usize::MAX).next().transpose()
    }

    /// Each place of the file in these roots.
    fn copies(
        &self,
        file: &str,
        roots: Range<usize>,
    ) -> impl Iterator<Item = Result<Location, InputError>> {
        (roots.start..roots.end.min(self.roots.list.len())).filter_map(move |root| {
            let entry = match self.store(root) {
                Store::Folder(folder) => {
                    holds_file(&folder.join(file)).map(|holds| holds.then(|| file.to_owned()))
                }
                Store::Jar(jar) => Ok(jar.entry_for(file, self.release)),
            };
            Some(entry.transpose()?.map(|entry| Location { root, entry }))
        })
    }

    /// Why a JVM may not take the class from `root`, which is the first that has it.
    pub fn doubt(&self, class: &str, root: usize) -> Result<Option<String>, InputError> {
        let mut doubts = self.roots.doubts.iter().filter(|it| it.roots.contains(&root));
        if let Some(doubt) = doubts.find(|it| it.kind == DoubtKind::Origin) {
            return Ok(Some(doubt.cause.clone()));
        }
        Ok(self.rivals(class, root)?.first().map(|(rival, cause)| {
            format!("{} and {} disagree on it, and {cause}", self.name(root), self.name(rival.root))
        }))
    }

    /// The other class files that a JVM may take in place of that in `root`, each with the reason.
    pub fn rivals(&self, class: &str, root: usize) -> Result<Vec<(Location, &str)>, InputError> {
        let mut rivals = Vec::new();
        for doubt in self.roots.doubts.iter().filter(|it| it.roots.contains(&root)) {
            let copies: Vec<_> =
                self.copies(&format!("{class}.class"), root..doubt.roots.end).try_collect()?;
            let mut copies = copies.into_iter();
            let Some(first) = copies.next() else { continue };
            for copy in copies {
                if self.read(&copy, MAX_CLASS_BYTES)? != self.read(&first, MAX_CLASS_BYTES)? {
                    rivals.push((copy, &*doubt.cause));
                }
            }
        }
        Ok(rivals)
    }

    /// Sorted, and without the descriptions of modules and packages.
    pub fn class_names(&self) -> Result<Vec<String>, InputError> {
        self.class_names_in(|_| true)
    }

    /// As `class_names`, for the roots whose folder or file on disk is wanted.
    pub fn class_names_in(
        &self,
        is_wanted: impl Fn(&Path) -> bool,
    ) -> Result<Vec<String>, InputError> {
        self.classes_of((0..self.roots.list.len()).filter(|&it| is_wanted(self.store(it).path())))
    }

    /// The classes of a given jmod file, or those in the class folder inside a given archive.
    pub fn packed_folder_classes(&self, archive: &Path) -> Result<Vec<String>, InputError> {
        self.classes_of((0..self.roots.list.len()).filter(
            |&it| matches!(self.store(it), Store::Jar(jar) if jar.file == archive && jar.is_folder()),
        ))
    }

    /// The classes of these given folders and archives, without the libraries packed into them.
    pub fn own_classes(&self, paths: &[PathBuf]) -> Result<Vec<String>, InputError> {
        let real = |path: &Path| path.canonicalize().ok();
        let paths = paths.iter().map(|path| real(path)).collect_vec();
        let is_own = |&root: &usize| {
            let (store, inclusion) = (self.store(root), self.roots.list[root].inclusion);
            let is_library = matches!(store, Store::Jar(jar) if !jar.is_folder());
            !(is_library && inclusion == Inclusion::Nested) && paths.contains(&real(store.path()))
        };
        self.classes_of((0..self.roots.list.len()).filter(is_own))
    }

    /// The file of this name in the given root.
    pub fn locate_in(&self, root: usize, file: &str) -> Option<Location> {
        self.copies(file, root..root + 1).next()?.ok()
    }

    fn classes_of(&self, roots: impl Iterator<Item = usize>) -> Result<Vec<String>, InputError> {
        let files: Vec<_> =
            roots.map(|root| self.files_under(root, "")).flatten_ok().try_collect()?;
        let names = files.iter().filter_map(|file| file.strip_suffix(".class"));
        Ok(names.filter(|it| !it.ends_with("-info")).map(String::from).sorted().dedup().collect())
    }

    /// The names of the files in a folder of a root, relative to that folder.
    fn files_under(&self, root: usize, folder: &str) -> Result<Vec<String>, InputError> {
        match self.store(root) {
            Store::Jar(jar) => Ok(jar.files_under(folder)),
            Store::Folder(root) if root.join(folder).is_dir() => files_in(&root.join(folder)),
            Store::Folder(_) => Ok(Vec::new()),
        }
    }

    /// Each service with one of its providers, by their internal names.
    pub fn all_providers(&self) -> Result<Vec<(String, String)>, InputError> {
        let mut pairs = self.module_providers()?;
        let files = (0..self.roots.list.len()).map(|root| self.files_under(root, SERVICES));
        let files: Vec<_> = files.flatten_ok().try_collect()?;
        for service in files.iter().filter(|it| !it.is_empty() && !it.contains('/')).unique() {
            let listed = self.listed_providers(service)?.into_iter();
            pairs.extend(listed.map(|provider| (service.replace('.', "/"), provider)));
        }
        Ok(pairs.into_iter().sorted().dedup().collect())
    }

    /// The internal names of the providers that any root registers for the service.
    pub fn providers(&self, service: &str) -> Result<Vec<String>, InputError> {
        let of_modules = self.module_providers()?.into_iter().filter(|it| it.0 == service);
        let listed = self.listed_providers(service)?.into_iter();
        Ok(listed.chain(of_modules.map(|it| it.1)).unique().collect())
    }

    /// They count where the same jars are put on the module path.
    fn module_providers(&self) -> Result<Vec<(String, String)>, InputError> {
        let files: Vec<_> = self.copies("module-info.class", 0..usize::MAX).try_collect()?;
        // On the class path a JVM never reads these files, so a broken one is no error.
        let parse = |file| ModuleInfo::parse(&self.read(file, MAX_MODULE_INFO_BYTES).ok()?).ok();
        Ok(files.iter().filter_map(parse).flat_map(|module| module.provides).collect())
    }

    fn listed_providers(&self, service: &str) -> Result<Vec<String>, InputError> {
        let file = format!("{SERVICES}{}", service.replace('/', "."));
        let mut providers = Vec::new();
        for location in self.copies(&file, 0..usize::MAX) {
            let bytes = self.read(&location?, MAX_MANIFEST_BYTES)?;
            for line in String::from_utf8_lossy(&bytes).split(['\r', '\n']) {
                providers.extend(line.split('#').next().map(|it| it.trim().replace('.', "/")));
            }
        }
        Ok(providers.into_iter().filter(|name| !name.is_empty()).collect())
    }

    /// The internal name of the class that a launcher starts for this given archive.
    pub fn main_class(&self, archive: &Path) -> Result<Option<String>, InputError> {
        self.jars().find(|jar| jar.file == archive).map_or(Ok(None), Jar::main_class)
    }

    /// The `Launcher-Agent-Class` of a jar that `java -jar` would start at this class, and the jar.
    pub fn launcher_agent(&self, main_class: &str) -> Option<(String, &str)> {
        self.jars().find_map(|jar| {
            let agent = jar.manifest.launcher_agent()?;
            (jar.manifest.main_class()? == main_class).then_some((agent, &*jar.name))
        })
    }

    pub fn read(&self, location: &Location, limit: u64) -> Result<Vec<u8>, InputError> {
        match self.store(location.root) {
            Store::Folder(folder) => {
                let path = folder.join(&location.entry);
                let file = File::open(&path).map_err(|error| error.to_string());
                file.and_then(|file| read_at_most(file, limit))
                    .map_err(|cause| InputError::new(path, cause))
            }
            Store::Jar(jar) => jar.read(&location.entry, limit),
        }
    }

    pub fn parse(&self, location: &Location) -> Result<ClassFile, InputError> {
        parse(&self.read(location, MAX_CLASS_BYTES)?)
            .map_err(|cause| InputError { file: self.describe(location), cause })
    }

    pub fn describe(&self, location: &Location) -> String {
        match self.store(location.root) {
            Store::Folder(folder) => folder.join(&location.entry).display().to_string(),
            Store::Jar(jar) => jar.describe(&location.entry),
        }
    }

    /// When the file was written, or the epoch if that is not known.
    pub fn modified(&self, location: &Location) -> SystemTime {
        match self.store(location.root) {
            Store::Folder(folder) => modified(&folder.join(&location.entry)),
            Store::Jar(jar) => modified(&jar.file) - jar.age_when_packed(&location.entry),
        }
    }

    /// The folder of a root, or the file on disk that holds it.
    pub fn path_of(&self, root: usize) -> &Path {
        self.store(root).path()
    }

    /// The name of the jar that the class comes from, unless that is the jar of the entry class.
    pub fn dependency_of(&self, class: &str, entry_class: &str) -> Option<&str> {
        let root_of = |class| Some(self.locate(class).ok()??.root);
        let root = root_of(class).filter(|&root| root_of(entry_class) != Some(root))?;
        match self.store(root) {
            Store::Jar(jar) if !jar.is_folder() => Some(&jar.name),
            _ => None,
        }
    }

    /// All folders and files on disk that hold roots.
    pub fn paths(&self) -> impl Iterator<Item = &Path> {
        self.roots.list.iter().map(|root| root.store.path()).unique()
    }

    /// A class path for `java` and `javac`. What they cannot read in place is copied into `scratch`.
    pub fn for_jdk_tools(&self, scratch: &Path) -> Result<Vec<PathBuf>, InputError> {
        let roots = self.roots.list.iter().filter(|root| root.inclusion != Inclusion::Linked);
        let paths = roots.enumerate().map(|(index, root)| match &root.store {
            Store::Jar(jar) if jar.is_folder() || root.inclusion == Inclusion::Nested => {
                let copy = scratch.join(format!("{index}.jar"));
                let copied = fs::create_dir_all(scratch).and_then(|()| jar.copy_to(&copy));
                let fail = |error| InputError::new(&jar.name, format!("cannot unpack it: {error}"));
                copied.map(|()| copy).map_err(fail)
            }
            store => Ok(store.path().to_owned()),
        });
        paths.collect()
    }

    pub fn guards_packages(&self, root: usize) -> bool {
        self.roots.list[root].guards_packages
    }

    fn store(&self, root: usize) -> &Store {
        &self.roots.list[root].store
    }

    fn name(&self, root: usize) -> String {
        match self.store(root) {
            Store::Folder(folder) => folder.display().to_string(),
            Store::Jar(jar) => jar.name.clone(),
        }
    }

    fn jars(&self) -> impl Iterator<Item = &Jar> {
        self.roots.list.iter().filter_map(|root| match &root.store {
            Store::Jar(jar) => Some(&**jar),
            Store::Folder(_) => None,
        })
    }
}

/// The paths of all files in the folder, relative to it.
fn files_in(folder: &Path) -> Result<Vec<String>, InputError> {
    let mut files = Vec::new();
    for entry in walkdir::WalkDir::new(folder).follow_links(true) {
        match entry {
            Ok(it) if it.file_type().is_dir() => {}
            Ok(it) => {
                files.extend(it.path().strip_prefix(folder).map(|it| it.display().to_string()))
            }
            Err(error) if error.path().is_some_and(Path::is_symlink) => {}
            Err(error) => return Err(InputError::new(folder, error)),
        }
    }
    Ok(files)
}

/// The epoch if it is not known.
pub fn modified(file: &Path) -> SystemTime {
    file.metadata().and_then(|metadata| metadata.modified()).unwrap_or(SystemTime::UNIX_EPOCH)
}

fn holds_file(path: &Path) -> Result<bool, InputError> {
    match fs::metadata(path) {
        Ok(metadata) if metadata.is_file() => Ok(true),
        Ok(_) => Err(InputError::new(path, "not a regular file")),
        Err(error) => match error.kind() {
            ErrorKind::NotFound | ErrorKind::NotADirectory | ErrorKind::InvalidFilename => {
                Ok(false)
            }
            _ => Err(InputError::new(path, error)),
        },
    }
}
