//! BenchExec task definitions (`.yml`) and sets of them (`.set`).

use std::path::{Path, PathBuf};

use serde::Deserialize;

use super::paths::{files_under, has_extension};
use super::property::{PropertyError, Specification};
use super::{Failure, read_text};

#[derive(Clone, Debug)]
pub struct Task {
    pub file: PathBuf,
    pub inputs: Vec<PathBuf>,
    pub questions: Vec<Question>,
}

#[derive(Clone, Debug, Deserialize)]
pub struct Question {
    pub property_file: PathBuf,
    /// For `score`'s comparison only.
    pub expected_verdict: Option<bool>,
}

#[derive(Deserialize)]
struct Definition {
    input_files: Patterns,
    #[serde(default)]
    properties: Vec<Question>,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "input_files must be a path or a list of paths")]
enum Patterns {
    One(String),
    Many(Vec<String>),
}

pub fn is_task(path: &Path) -> bool {
    (has_extension(path, "yml") || has_extension(path, "yaml")) && !path.is_dir()
}

impl Task {
    pub fn read(file: &Path) -> Result<Self, Failure> {
        let definition: Definition =
            serde_saphyr::from_str(&read_text(file)?).map_err(|error| {
                let cause = error.to_string();
                let cause = cause.lines().next().unwrap_or_default().trim_start_matches("error: ");
                Failure::in_file(file, format!("not a task definition: {cause}"))
            })?;
        let patterns = match definition.input_files {
            Patterns::One(pattern) => vec![pattern],
            Patterns::Many(patterns) => patterns,
        };
        let mut inputs = Vec::new();
        for pattern in patterns {
            let matches = expand(file, &pattern)?;
            if matches.is_empty() {
                return Err(Failure::in_file(
                    file,
                    format!("the input `{pattern}` does not exist"),
                ));
            }
            inputs.extend(matches);
        }
        let mut questions = definition.properties;
        for question in &mut questions {
            question.property_file = folder_of(file).join(&question.property_file);
        }
        Ok(Self { file: file.to_owned(), inputs, questions })
    }

    /// All that the task asks. What cannot be answered is noted, unless that is everything.
    pub fn specification(&self, notes: &mut Vec<String>) -> Result<Specification, Failure> {
        let mut all = Specification::default();
        let mut unsupported = Vec::new();
        for Question { property_file, .. } in &self.questions {
            match Specification::parse(&read_text(property_file)?) {
                Ok(specification) => all.add(specification, property_file)?,
                Err(error @ PropertyError::Unsupported(_)) => {
                    unsupported.push(Failure::in_file(property_file, error));
                }
                Err(error) => return Err(Failure::in_file(property_file, error)),
            }
        }
        if all.is_empty() && !unsupported.is_empty() {
            return Err(unsupported.swap_remove(0));
        }
        notes.extend(unsupported.iter().map(|failure| format!("not checked: {failure}")));
        Ok(all)
    }
}

fn folder_of(file: &Path) -> &Path {
    file.parent().unwrap_or(Path::new(""))
}

/// What a pattern in `file` matches, relative to that file.
fn expand(file: &Path, pattern: &str) -> Result<Vec<PathBuf>, Failure> {
    let folder = folder_of(file);
    if folder.join(pattern).exists() {
        return Ok(vec![folder.join(pattern)]);
    }
    let rooted = Path::new(&glob::Pattern::escape(&folder.to_string_lossy())).join(pattern);
    let invalid =
        |error: &dyn std::fmt::Display| Failure::in_file(file, format!("`{pattern}`: {error}"));
    (glob::glob(&rooted.to_string_lossy()).map_err(|error| invalid(&error))?)
        .map(|path| path.map_err(|error| invalid(&error)))
        .collect()
}

/// The task files that a folder, a `.set` or a `.yml` stands for.
pub fn task_files(input: &Path) -> Result<Vec<PathBuf>, Failure> {
    input.metadata().map_err(|error| Failure::in_file(input, error))?;
    let mut files = Vec::new();
    if input.is_dir() {
        for file in files_under(input) {
            let file = file?;
            // A folder may hold other YAML, such as a CI definition.
            if is_task(&file) && read_text(&file)?.contains("input_files") {
                files.push(file);
            }
        }
    } else if is_task(input) {
        files.push(input.to_owned());
    } else if has_extension(input, "set") {
        for line in read_text(input)?.lines().map(str::trim) {
            if !line.is_empty() && !line.starts_with('#') {
                let matches = expand(input, line)?;
                if matches.is_empty() && !line.contains(['*', '?', '[']) {
                    return Err(Failure::in_file(
                        input,
                        format!("the task `{line}` does not exist"),
                    ));
                }
                files.extend(matches);
            }
        }
    } else {
        return Err(Failure::in_file(input, "expected a folder, a .set or a .yml file"));
    }
    if files.is_empty() {
        return Err(Failure::in_file(input, "holds no task definition"));
    }
    Ok(files)
}
