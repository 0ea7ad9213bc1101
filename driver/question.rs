//! The compiled program and the property that the driver is asked about.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use jprecheck::inputs::property::{PropertyError, Specification};
use jprecheck::inputs::{Entry, Failure, Request, SourceIndex, read_text};
use jprecheck::verdicts::Property;

use crate::options::Options;

const COMPILE_TIMEOUT: Duration = Duration::from_secs(600);

pub struct Question {
    /// All paths are absolute, as an explorer may change its folder.
    pub property_file: PathBuf,
    pub formula: String,
    /// Empty when only an explorer command can know what the formula means.
    pub properties: Vec<Property>,
    pub class_path: Vec<PathBuf>,
    pub entry: Entry,
    pub sources: SourceIndex,
}

impl Question {
    pub fn read(options: &Options) -> Result<Self, Failure> {
        let formula = read_text(&options.property)?;
        let specification = match Specification::parse(&formula) {
            Ok(specification) => specification,
            Err(PropertyError::Unsupported(_)) => Specification::default(),
            Err(error) => return Err(Failure::in_file(&options.property, error)),
        };
        // Naming any property keeps a task file's own properties out of the question.
        let properties = vec![PathBuf::from("valid-assert")];
        let request = Request { inputs: options.inputs.clone(), properties, ..Request::default() };
        let subject = request.resolve(Instant::now() + COMPILE_TIMEOUT)?;
        let absolute =
            |path: &Path| std::path::absolute(path).map_err(|it| Failure::in_file(path, it));
        Ok(Self {
            property_file: absolute(&options.property)?,
            formula: formula.trim().to_owned(),
            properties: specification.properties,
            class_path: subject
                .class_path
                .iter()
                .map(|it| absolute(it))
                .collect::<Result<_, _>>()?,
            entry: specification.entry.unwrap_or_else(|| Entry::new("Main", "main")),
            sources: subject.sources,
        })
    }
}
