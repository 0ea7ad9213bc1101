//! Uses the `jprecheck` command as a user does.

mod bad_input;
mod config;
mod inputs;
mod junit;
mod languages;
mod launcher;
mod limits;
mod messages;
mod models;
mod pages;
mod projects;
mod reports;
mod runs;
mod scale;
mod score;
mod solver;
mod threads;
mod triage;
mod upcalls;
mod which_program;

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::Command;

use jprecheck::for_tests::{Compilation, Source, compile_all};
use serde_json::Value;

const SAFE: &str = "\
class Main {
  public static void main(String[] args) {
    int[] cells = new int[2];
    cells[1] = args.length;
    assert cells.length == 2;
  }
}
";

/// Fails on line 5 for the input 0.
const FAULTY: &str = "\
import org.sosy_lab.sv_benchmarks.Verifier;

class Main {
  static int share(int parts) {
    return 100 / parts;
  }

  public static void main(String[] args) {
    share(Verifier.nondetInt());
  }
}
";

const VALID_ASSERT: &str = "CHECK( init(Main.main()), LTL(G assert) )\n";
const NO_EXCEPTION: &str =
    "CHECK(init(Main.main()), LTL(G ! uncaught(java.lang.RuntimeException)))\n";

/// A scratch folder in which commands run.
struct Project(tempfile::TempDir);

#[derive(Debug)]
struct Ran {
    status: Option<i32>,
    stdout: String,
    stderr: String,
}

impl Ran {
    fn of(command: &mut Command) -> Self {
        let output = command.output().unwrap_or_else(|error| panic!("{command:?}: {error}"));
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self {
            status: output.status.code(),
            stdout: text(output.stdout),
            stderr: text(output.stderr),
        }
    }

    fn json(&self) -> Value {
        serde_json::from_str(&self.stdout).unwrap_or_else(|error| panic!("{error}: {self:?}"))
    }

    #[track_caller]
    fn shows(&self, status: i32, texts: &[&str]) {
        assert_eq!(self.status, Some(status), "{self:?}");
        for text in texts {
            assert!(self.stdout.contains(text), "no `{text}` in:\n{}", self.stdout);
        }
    }
}

impl Project {
    fn with(files: &[(&str, &str)]) -> Self {
        let project = Self(tempfile::tempdir().unwrap());
        files.iter().for_each(|(name, text)| project.write(name, text));
        project
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), content).unwrap();
    }

    /// Compiles the source into the folder `classes`, and returns the size of the class files.
    fn compile(&self, source: String) -> usize {
        self.compile_for(8, source)
    }

    fn compile_for(&self, release: u32, source: String) -> usize {
        let sources = vec![Source { path: "Main.java".into(), text: source }];
        let job = Compilation::new(sources, Vec::new(), Some(release)).unwrap();
        assert_eq!(compile_all(&[&job], None, &|| {}).unwrap(), [].into());
        let copy = |file: std::io::Result<std::fs::DirEntry>| {
            let file = file.unwrap();
            let bytes = std::fs::read(file.path()).unwrap();
            self.write(&format!("classes/{}", file.file_name().display()), &bytes);
            bytes.len()
        };
        job.output().read_dir().unwrap().map(copy).sum()
    }

    fn jar(&self, name: &str, entries: &[(&str, &[u8])]) {
        self.write(name, jar(entries));
    }

    fn command(&self, program: impl AsRef<Path>) -> Command {
        let mut command = Command::new(program.as_ref());
        command.current_dir(self.0.path()).env_remove("CLICOLOR_FORCE").env_remove("NO_COLOR");
        command
    }

    /// `arguments` is split as a shell does. A loaded machine must not run into the time limit.
    fn jprecheck(&self, arguments: &str) -> Command {
        let mut command = self.command(env!("CARGO_BIN_EXE_jprecheck"));
        let words = shlex::split(arguments).unwrap();
        let is_timed = ["check", "score"].contains(&&*words[0]) && !arguments.contains("--timeout");
        command.args(words).args(is_timed.then_some("--timeout=300"));
        command
    }

    fn run(&self, arguments: &str) -> Ran {
        Ran::of(&mut self.jprecheck(arguments))
    }

    fn check(&self, arguments: &str) -> Value {
        self.run(&format!("check --format json {arguments}")).json()
    }
}

/// The class file `name` that `source` compiles to.
fn class_file(source: &str, name: &str) -> Vec<u8> {
    let sources = vec![Source { path: "Main.java".into(), text: source.into() }];
    let job = Compilation::new(sources, Vec::new(), Some(8)).unwrap();
    assert_eq!(compile_all(&[&job], None, &|| {}).unwrap(), [].into());
    std::fs::read(job.output().join(name).with_extension("class")).unwrap()
}

fn jar(entries: &[(&str, &[u8])]) -> Vec<u8> {
    let mut writer = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    for (name, content) in entries {
        writer.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
        writer.write_all(content).unwrap();
    }
    writer.finish().unwrap().into_inner()
}

/// A task about the folder `name`, with the expected verdicts for assertions and exceptions.
fn task(name: &str, assertions: bool, exceptions: bool) -> String {
    format!(
        "format_version: \"2.0\"\ninput_files:\n  - {name}/\nproperties:\n\
         \x20 - property_file: ../a.prp\n    expected_verdict: {assertions}\n\
         \x20 - property_file: ../e.prp\n    expected_verdict: {exceptions}\n"
    )
}

/// One safe and one faulty task, in two families.
fn benchmark() -> Project {
    Project::with(&[
        ("a.prp", VALID_ASSERT),
        ("e.prp", NO_EXCEPTION),
        ("one/safe/Main.java", SAFE),
        ("one/safe.yml", &task("safe", true, true)),
        ("two/faulty/Main.java", FAULTY),
        ("two/faulty.yml", &task("faulty", true, false)),
    ])
}

/// `exception_free` and `assertion_free`.
fn facts(report: &Value) -> [bool; 2] {
    ["exception_free", "assertion_free"].map(|fact| report[fact].as_bool().unwrap())
}
