//! SV-COMP violation witnesses. The name of the file chooses the format: `yaml` or `graphml`.

mod graphml;
mod yaml;

use std::path::Path;
use std::time::SystemTime;
use std::{fs, io};

use jprecheck::jvm::Frame;
use sha2::{Digest, Sha256};

use crate::exploration::Exploration;
use crate::question::Question;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Format {
    #[default]
    GraphMl,
    Yaml,
}

impl Format {
    pub fn of(file: &Path) -> Self {
        let extension = file.extension().unwrap_or_default().to_ascii_lowercase();
        if extension == "yml" || extension == "yaml" { Self::Yaml } else { Self::GraphMl }
    }

    /// The name that SV-COMP gives a witness.
    pub fn file_name(self) -> &'static str {
        match self {
            Self::GraphMl => "witness.graphml",
            Self::Yaml => "witness.yml",
        }
    }

    /// The explorer's own witness, else one of the run that it saw.
    pub fn render(self, question: &Question, exploration: Exploration) -> io::Result<Vec<u8>> {
        match (self, exploration.own_witness) {
            (Self::Yaml, Some(own)) if own.trim_ascii_start().starts_with(b"<") => {
                Err(io::Error::other("the name asks for YAML, and the explorer has written XML"))
            }
            (_, Some(own)) => Ok(own),
            (Self::GraphMl, None) => graphml::render(question, &exploration.draws),
            (Self::Yaml, None) => yaml::render(question, &exploration.draws, &exploration.stack),
        }
    }
}

/// The source file of a frame from the root of the packages, and its line.
fn source_line(frame: &Frame) -> Option<(String, u32)> {
    let path = Path::new(&frame.class.replace('.', "/")).with_file_name(frame.file.as_ref()?);
    Some((path.to_string_lossy().into_owned(), frame.line?))
}

fn hash_of(file: &Path) -> io::Result<String> {
    Ok(hex::encode(Sha256::digest(fs::read(file)?)))
}

fn creation_time() -> String {
    humantime::format_rfc3339_seconds(SystemTime::now()).to_string()
}
