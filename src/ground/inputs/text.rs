//! Reads the user's text files.

use std::borrow::Cow;
use std::path::Path;
use std::str::FromStr;

use encoding_rs::{Encoding, UTF_8, WINDOWS_1252};

use super::Failure;

const MAX_TEXT_BYTES: u64 = 64 << 20;

/// Reads UTF-8, or whatever a byte order mark announces.
pub fn read_text(file: &Path) -> Result<String, Failure> {
    SourceEncoding::default().read_or_advise(file, "save it as UTF-8")
}

/// The encoding of Java sources that have no byte order mark.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SourceEncoding {
    Web(&'static Encoding),
    /// The web's standard, which `encoding_rs` follows, takes it for Windows-1252. Java does not.
    Latin1,
}

impl Default for SourceEncoding {
    fn default() -> Self {
        Self::Web(UTF_8)
    }
}

impl FromStr for SourceEncoding {
    type Err = &'static str;

    fn from_str(label: &str) -> Result<Self, Self::Err> {
        let encoding = Encoding::for_label_no_replacement(label.as_bytes());
        let code_page = encoding.and_then(|it| it.name().strip_prefix("windows-"));
        let is_other_standard = code_page.is_some_and(|number| !label.contains(number));
        match encoding {
            Some(encoding) if !is_other_standard => Ok(Self::Web(encoding)),
            Some(encoding) if encoding == WINDOWS_1252 => Ok(Self::Latin1),
            _ => Err("expected an encoding such as UTF-8, windows-1252, ISO-8859-1 or Shift_JIS"),
        }
    }
}

impl SourceEncoding {
    pub fn name(self) -> &'static str {
        match self {
            Self::Web(encoding) => encoding.name(),
            Self::Latin1 => "ISO-8859-1",
        }
    }

    pub fn read(self, file: &Path) -> Result<String, Failure> {
        self.read_or_advise(file, "name its encoding, as in --encoding windows-1252")
    }

    /// The text, with U+FFFD for what is malformed.
    pub fn read_lossy(self, file: &Path) -> Result<String, Failure> {
        Ok(self.decode(&read_bytes(file)?).0.into_owned())
    }

    fn read_or_advise(self, file: &Path, advice: &str) -> Result<String, Failure> {
        let bytes = read_bytes(file)?;
        let (text, name, is_malformed) = self.decode(&bytes);
        if !is_malformed {
            return Ok(text.into_owned());
        }
        let before = text.split(char::REPLACEMENT_CHARACTER).next().unwrap_or_default();
        let line = before.replace("\r\n", "\n").split(['\r', '\n']).count();
        Err(Failure::BadInput(format!("{}:{line}: not valid {name}; {advice}", file.display())))
    }

    /// The text, the name of the encoding that was used, and whether any of it is malformed.
    fn decode(self, bytes: &[u8]) -> (Cow<'_, str>, &'static str, bool) {
        match self {
            Self::Web(encoding) => {
                let (text, used, is_malformed) = encoding.decode(bytes);
                (text, used.name(), is_malformed)
            }
            Self::Latin1 => (encoding_rs::mem::decode_latin1(bytes), self.name(), false),
        }
    }
}

fn read_bytes(file: &Path) -> Result<Vec<u8>, Failure> {
    let metadata = file.metadata().map_err(|error| Failure::in_file(file, error))?;
    if !metadata.is_file() {
        return Err(Failure::in_file(file, "not a regular file"));
    }
    if metadata.len() > MAX_TEXT_BYTES {
        return Err(Failure::in_file(file, "larger than the limit of 64 MiB for a text file"));
    }
    std::fs::read(file).map_err(|error| Failure::in_file(file, error))
}
