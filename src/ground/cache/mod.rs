//! The folder in which compiled classes and `results` are kept between runs.
//!
//! An entry is a folder named by a hash of all that went into it. It appears by one rename, so any
//! number of processes may share the cache. It holds a hash of its own files, so damage shows.

pub mod results;

use std::fs::{self, DirBuilder, File};
use std::io::{self, Read};
use std::os::unix::fs::{DirBuilderExt, MetadataExt};
use std::path::{Path, PathBuf};
use std::{env, path};

use sha2::{Digest, Sha256};
use walkdir::WalkDir;

const ENTRIES: &str = "classes";
const CHECKSUM: &str = ".checksum";

/// The user's cache folder or, where that cannot be written, a private one among the temporary files.
pub fn folder() -> io::Result<PathBuf> {
    let variable = |name| path::absolute(env::var_os(name)?).ok();
    let usual = variable("XDG_CACHE_HOME").or_else(|| Some(variable("HOME")?.join(".cache")));
    match usual.map(|cache| cache.join("jprecheck")) {
        Some(folder) if prepare(&folder).is_ok() => Ok(folder),
        _ => private_folder().map_err(|error| {
            io::Error::other(format!("no cache can be written ({error}); set XDG_CACHE_HOME"))
        }),
    }
}

/// The folder that holds the entries.
pub fn entries() -> io::Result<PathBuf> {
    Ok(folder()?.join(ENTRIES))
}

fn prepare(folder: &Path) -> io::Result<()> {
    fs::create_dir_all(folder.join(ENTRIES))?;
    for folder in [folder, &folder.join(ENTRIES)] {
        rustix::fs::access(folder, rustix::fs::Access::WRITE_OK)?;
    }
    Ok(())
}

fn private_folder() -> io::Result<PathBuf> {
    let user = rustix::process::geteuid().as_raw();
    let folder = path::absolute(env::temp_dir())?.join(format!("jprecheck-cache-{user}"));
    DirBuilder::new().recursive(true).mode(0o700).create(&folder)?;
    // Whoever can write to the cache chooses what is proven and run.
    let metadata = folder.symlink_metadata()?;
    if !metadata.is_dir() || metadata.uid() != user || metadata.mode() & 0o077 != 0 {
        return Err(io::Error::other(format!("{} is not private", folder.display())));
    }
    prepare(&folder).map(|()| folder)
}

/// A hash of a sequence of texts and files.
#[derive(Default)]
pub struct Key(Sha256);

impl Key {
    pub fn add(&mut self, bytes: impl AsRef<[u8]>) {
        self.0.update(bytes.as_ref().len().to_le_bytes());
        self.0.update(bytes);
    }

    pub fn add_file(&mut self, file: &Path) -> io::Result<()> {
        let (mut file, mut content, mut buffer) = (File::open(file)?, Sha256::new(), [0; 32 << 10]);
        while let count @ 1.. = file.read(&mut buffer)? {
            content.update(&buffer[..count]);
        }
        self.add(content.finalize());
        Ok(())
    }

    pub fn finish(self) -> String {
        hex::encode(self.digest().to_be_bytes())
    }

    pub fn digest(self) -> u128 {
        self.0.finalize()[..16].iter().fold(0, |digest, &byte| digest << 8 | u128::from(byte))
    }
}

fn checksum(entry: &Path) -> io::Result<String> {
    let mut key = Key::default();
    for file in WalkDir::new(entry).sort_by_file_name() {
        let file = file?;
        if file.file_type().is_file() && file.file_name() != CHECKSUM {
            let name = file.path().strip_prefix(entry).map_err(io::Error::other)?;
            key.add(name.as_os_str().as_encoded_bytes());
            key.add_file(file.path())?;
        }
    }
    Ok(key.finish())
}

/// Whether the folder is an entry.
pub fn holds(folder: &Path) -> bool {
    folder.join(CHECKSUM).is_file()
}

/// Whether the entry exists, and is as it was published.
pub fn is_intact(entry: &Path) -> bool {
    fs::read_to_string(entry.join(CHECKSUM))
        .is_ok_and(|stated| checksum(entry).is_ok_and(|actual| actual == stated))
}

/// Makes the folder `fresh` the entry. A damaged one moves beside `fresh`, for the caller to delete.
pub fn publish(fresh: &Path, entry: &Path) -> io::Result<()> {
    fs::write(fresh.join(CHECKSUM), checksum(fresh)?)?;
    // Another process may be faster at any point, with the same result.
    let place = || fs::rename(fresh, entry).or_else(|it| is_intact(entry).then_some(()).ok_or(it));
    place().or_else(|_| {
        let _ = fs::rename(entry, fresh.with_extension("damaged"));
        place()
    })
}
