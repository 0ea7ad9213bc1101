//! Uses `jprecheck throws` as a user does, on small libraries.

mod answers;
mod cache;
mod inputs;
mod jvm;
mod proofs;
mod reports;
#[cfg(feature = "solver")]
mod solver;

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::Command;

use jprecheck::for_tests::{Compilation, Source, compile_all, find_jdk};
use serde_json::{Value, json};

const TEXT: &str = include_str!("../../testdata/throws/text/Text.java");
const NULLS: &str = include_str!("../../testdata/throws/nulls/Nulls.java");
const UNUSUAL: &str = include_str!("../../testdata/throws/unusual/Unusual.java");

/// A scratch folder in which commands run.
struct Project(tempfile::TempDir);

#[derive(Debug, PartialEq)]
struct Ran {
    status: Option<i32>,
    stdout: String,
    stderr: String,
}

impl Ran {
    fn of(command: &mut Command) -> Self {
        let output = command.output().unwrap_or_else(|error| panic!("{command:?}: {error}"));
        let [stdout, stderr] =
            [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
        Self { status: output.status.code(), stdout, stderr }
    }

    fn json(&self) -> Value {
        serde_json::from_str(&self.stdout).unwrap_or_else(|error| panic!("{error}: {self:?}"))
    }

    #[track_caller]
    fn shows(&self, status: i32, texts: &[&str]) {
        let all = format!("{}{}", self.stdout, self.stderr);
        assert_eq!(self.status, Some(status), "{all}");
        texts.iter().for_each(|text| assert!(all.contains(text), "no `{text}` in:\n{all}"));
    }
}

impl Project {
    fn with(files: &[(&str, &str)]) -> Self {
        let project = Self(tempfile::tempdir().unwrap());
        files.iter().for_each(|(name, text)| project.write(name, text));
        project
    }

    /// The library `Text` as `text.jar`, and its source in `src`, which is not newer.
    fn of_text() -> Self {
        let project = Self::with(&[("src/text/Text.java", TEXT)]);
        project.jar("text.jar", classes(&[("Text.java", TEXT)], &[]));
        project
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), content).unwrap();
    }

    fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap_or_else(|error| panic!("{name}: {error}"))
    }

    fn jar(&self, name: &str, entries: Vec<(String, Vec<u8>)>) {
        let mut writer = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
        for (name, content) in entries {
            writer.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
            writer.write_all(&content).unwrap();
        }
        self.write(name, writer.finish().unwrap().into_inner());
    }

    /// `arguments` is split as a shell does. A loaded machine must not run into the time limit.
    fn throws(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_jprecheck"));
        command.current_dir(self.0.path()).env_remove("CLICOLOR_FORCE");
        command.arg("throws").args(shlex::split(arguments).unwrap());
        command.args((!arguments.contains("--timeout")).then_some("--timeout=1200"));
        command
    }

    fn run(&self, arguments: &str) -> Ran {
        Ran::of(self.throws(arguments).arg("--no-cache"))
    }

    fn report(&self, arguments: &str) -> Value {
        self.run(&format!("--format json {arguments}")).json()
    }

    /// `java` or `javac`, set up for a short run.
    fn tool(&self, name: &str) -> Command {
        let mut command = Command::new(find_jdk(None).unwrap().0.join("bin").join(name));
        let prefix = if name == "javac" { "-J" } else { "" };
        command.args(
            ["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC"].map(|it| format!("{prefix}{it}")),
        );
        command.current_dir(self.0.path());
        command
    }
}

fn compilation(sources: &[(&str, &str)], class_path: &[PathBuf]) -> Compilation {
    let sources =
        sources.iter().map(|&(path, text)| Source { path: path.into(), text: text.into() });
    Compilation::new(sources.collect(), class_path.to_vec(), Some(8)).unwrap()
}

/// The class files that the sources compile to, by their names in a jar.
fn classes(sources: &[(&str, &str)], class_path: &[PathBuf]) -> Vec<(String, Vec<u8>)> {
    let job = compilation(sources, class_path);
    assert_eq!(compile_all(&[&job], None, &|| {}).unwrap(), [].into());
    let name = |file: &Path| file.strip_prefix(job.output()).unwrap().display().to_string();
    let files = files_under(job.output()).into_iter().filter(|it| name(it).ends_with(".class"));
    files.map(|file| (name(&file), std::fs::read(file).unwrap())).collect()
}

fn files_under(folder: &Path) -> Vec<PathBuf> {
    let entries = walkdir::WalkDir::new(folder).sort_by_file_name().into_iter().map(Result::unwrap);
    entries.filter(|it| it.file_type().is_file()).map(|it| it.into_path()).collect()
}

fn items(list: &Value) -> &[Value] {
    list.as_array().unwrap_or_else(|| panic!("no list: {list}"))
}

/// The one method of the report with this name.
#[track_caller]
fn method<'a>(report: &'a Value, name: &str) -> &'a Value {
    let named: Vec<_> =
        items(&report["methods"]).iter().filter(|it| it["method"] == name).collect();
    assert_eq!(named.len(), 1, "{name} in {report}");
    named[0]
}

/// The entries of a method that have a call.
fn confirmed(method: &Value) -> Vec<&Value> {
    items(&method["throws"]).iter().filter(|it| !it["call"].is_null()).collect()
}

fn line_of(source: &str, text: &str) -> usize {
    source.lines().position(|line| line.contains(text)).unwrap() + 1
}
