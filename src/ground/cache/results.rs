//! A folder of the cache that holds results of the analysis, each in one file.
//!
//! A file appears by one rename and begins with a hash of its key and content. So any number of
//! processes may share the folder, and one that is killed leaves nothing that is believed. Whatever
//! goes wrong here only costs the time to work the result out again.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::PathBuf;
use std::time::SystemTime;

use itertools::Itertools;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::Key;

/// Beyond this, the files that were used longest ago are deleted.
const MOST_BYTES: u64 = 512 << 20;
/// What even the smallest file takes on a disk.
const BLOCK_BYTES: u64 = 4 << 10;

pub struct Results {
    folder: PathBuf,
}

impl Results {
    pub fn open(name: &str) -> io::Result<Self> {
        let folder = super::folder()?.join(name);
        fs::create_dir_all(&folder).map(|()| Self { folder })
    }

    pub fn get<T: DeserializeOwned>(&self, key: &str) -> Option<T> {
        let path = self.folder.join(key);
        let bytes = fs::read(&path).ok()?;
        let (stated, content) = bytes.split_first_chunk()?;
        let text = str::from_utf8(content).ok().filter(|_| *stated == checksum(key, content))?;
        let _ = File::open(path).and_then(|file| file.set_modified(SystemTime::now()));
        serde_json::from_str(text).ok()
    }

    pub fn put(&self, key: &str, value: &impl Serialize) {
        let write = || -> io::Result<()> {
            let content = serde_json::to_vec(value)?;
            let mut file = tempfile::Builder::new().prefix("partial-").tempfile_in(&self.folder)?;
            file.write_all(&checksum(key, &content))?;
            file.write_all(&content)?;
            Ok(file.persist(self.folder.join(key)).map(drop)?)
        };
        let _ = write();
    }

    /// What a killed process left behind ages like any other file.
    pub fn trim(&self) {
        let files = fs::read_dir(&self.folder).into_iter().flatten().flatten().filter_map(|file| {
            let metadata = file.metadata().ok()?;
            Some((metadata.modified().ok()?, metadata.len().max(BLOCK_BYTES), file.path()))
        });
        let mut total = 0;
        for (_, bytes, path) in files.sorted().rev() {
            total += bytes;
            if total > MOST_BYTES {
                let _ = fs::remove_file(path);
            }
        }
    }
}

fn checksum(name: &str, content: &[u8]) -> [u8; 16] {
    let mut key = Key::default();
    key.add(name);
    key.add(content);
    key.digest().to_le_bytes()
}
