//! Expected verdicts that override those of the task files: a table with tabs between its columns.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use super::{Failure, property, read_text};

/// By task and property. `None` is `unscored`.
#[derive(Debug, Default, PartialEq)]
pub struct Labels(BTreeMap<(String, String), Option<bool>>);

/// The property of a row about temporal formulas.
pub const TEMPORAL: &str = "valid-ltl";

impl Labels {
    pub fn read(file: &Path) -> Result<Self, Failure> {
        Self::parse(&read_text(file)?).map_err(|cause| Failure::in_file(file, cause))
    }

    fn parse(text: &str) -> Result<Self, String> {
        let mut reader = csv::ReaderBuilder::new()
            .delimiter(b'\t')
            .flexible(true)
            .comment(Some(b'#'))
            .trim(csv::Trim::All)
            .from_reader(text.trim_start().as_bytes());
        let header = reader.headers().map_err(|error| error.to_string())?;
        let column = |name: &str| {
            header.iter().position(|own| own.eq_ignore_ascii_case(name)).ok_or_else(|| {
                format!("the first line has no column `{name}`; columns are separated by tabs")
            })
        };
        let columns = [column("task")?, column("property")?, column("expected")?];
        let mut labels = Self::default();
        for row in reader.records() {
            let row = row.map_err(|error| error.to_string())?;
            if row.iter().all(str::is_empty) {
                continue;
            }
            let [task, name, expected] = columns.map(|at| row.get(at).unwrap_or_default());
            let expected = match expected.to_ascii_lowercase().as_str() {
                "true" => Some(true),
                "false" => Some(false),
                "unscored" => None,
                _ => {
                    return Err(format!(
                        "{task}: expected true, false or unscored, not `{expected}`"
                    ));
                }
            };
            let name = name.trim_end_matches(".prp");
            let name = property::by_name(name).map_or(name, |it| property::competition_name(it));
            let path = task.replace('\\', "/");
            let path = path.trim_start_matches("./").trim_end_matches(".yml");
            let key = (path.trim_end_matches(".yaml").to_owned(), name.to_owned());
            if labels.0.insert(key, expected).is_some_and(|earlier| earlier != expected) {
                return Err(format!("{task} has two different labels for {name}"));
            }
        }
        Ok(labels)
    }

    pub fn mentions(&self, task_file: &Path) -> bool {
        let path = task_file.with_extension("");
        self.0.keys().any(|(task, _)| path.ends_with(task))
    }

    /// The task and property of each row that can never count: it names an unknown property, or a
    /// task that is neither among these nor beside them. A table may well cover more than one run.
    pub fn unmatched(&self, task_files: &[&Path]) -> Vec<String> {
        let folders: BTreeSet<_> =
            task_files.iter().flat_map(|it| it.ancestors().skip(1)).collect();
        let exists = |task: &str| {
            let names = ["yml", "yaml"].map(|extension| format!("{task}.{extension}"));
            task_files.iter().any(|file| names.iter().any(|name| file.ends_with(name)))
                || folders.iter().any(|it| names.iter().any(|name| it.join(name).is_file()))
        };
        let is_property = |name: &str| name == TEMPORAL || property::by_name(name).is_some();
        let rows = self.0.keys().filter(|(task, name)| !is_property(name) || !exists(task));
        rows.map(|(task, name)| format!("{task} {name}")).collect()
    }

    /// The row whose task is the longest ending of the file's path.
    pub fn find(&self, task_file: &Path, property: &str) -> Option<Option<bool>> {
        let path = std::path::absolute(task_file).ok()?.with_extension("");
        let parts: Vec<_> = path.iter().collect();
        (0..parts.len()).find_map(|at| {
            let ending = PathBuf::from_iter(&parts[at..]).to_string_lossy().into_owned();
            self.0.get(&(ending, property.to_owned())).copied()
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_row_matches_by_the_end_of_the_path() {
        let text =
            "Task\tproperty\texpected\r\n\r\na/t.1\tassertion_free\t TRUE \r\nb/t\tx\tunscored";
        let labels = Labels::parse(text).unwrap();
        assert_eq!(labels.find(Path::new("/x/a/t.1.yml"), "valid-assert"), Some(Some(true)));
        assert_eq!(labels.find(Path::new("/x/b/t.yml"), "x"), Some(None));
        assert_eq!(labels.find(Path::new("/x/ab/t.yml"), "x"), None);
    }

    #[test]
    fn doubtful_tables_are_refused() {
        assert!(Labels::parse("task,property,expected\n").unwrap_err().contains("tabs"));
        let header = "task\tproperty\texpected\n";
        assert!(Labels::parse(&format!("{header}t\tp\tmaybe")).unwrap_err().contains("maybe"));
        let twice = format!("{header}t\tp\ttrue\nt\tp\tfalse");
        assert!(Labels::parse(&twice).unwrap_err().contains("two different"));
    }
}
