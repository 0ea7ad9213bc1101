//! Compiles a batch of programs with one javac, and runs them all on one JVM.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use jprecheck::jvm::{self, Job, Limits, Outcome, Run, process};

use crate::report::Hiding;

const HOUR: Duration = Duration::from_secs(3600);
/// A run that is cut off still shows what it did until then.
const LIMITS: Limits = Limits { per_run: Duration::from_secs(3), total: HOUR, stop_at: None };

/// Program `index` is `Main` in the package `p<index>`, in a class folder of its own.
pub struct Bench {
    folder: tempfile::TempDir,
    /// javac's complaints about the programs that it refused.
    pub errors: String,
}

impl Bench {
    pub fn compile<'a>(programs: impl IntoIterator<Item = &'a [String]>, options: &[&str]) -> Self {
        let mut bench = Self { folder: tempfile::tempdir().unwrap(), errors: String::new() };
        let root = bench.folder.path().to_owned();
        let mut pending = BTreeSet::new();
        for (index, lines) in programs.into_iter().enumerate() {
            fs::create_dir_all(root.join(format!("src/p{index}"))).unwrap();
            let source = format!("package p{index}; {}", lines.join("\n"));
            fs::write(root.join(format!("src/p{index}/Main.java")), source).unwrap();
            pending.insert(index);
        }
        fs::write(root.join("Probe.java"), include_str!("Probe.java")).unwrap();
        fs::create_dir(root.join("out")).unwrap();
        while let Err(errors) = javac(&root, &pending, options) {
            let before = pending.len();
            pending.retain(|index| !errors.contains(&format!("p{index}/Main.java:")));
            assert!(pending.len() < before, "{errors}");
            bench.errors += &errors;
        }
        for index in pending {
            let package = format!("p{index}");
            // Shrinking may leave a program without a class.
            if !root.join("out").join(&package).exists() {
                continue;
            }
            fs::create_dir(bench.classes(index)).unwrap();
            fs::rename(root.join("out").join(&package), bench.classes(index).join(package))
                .unwrap();
        }
        bench
    }

    /// The folder is missing if the program does not compile.
    pub fn classes(&self, index: usize) -> PathBuf {
        self.folder.path().join(index.to_string())
    }

    /// The classes that the analyzer gets.
    pub fn shown(&self, index: usize, hiding: Option<Hiding>) -> PathBuf {
        let (Some(Hiding::Missing | Hiding::Native), package) = (hiding, format!("p{index}"))
        else {
            return self.classes(index);
        };
        let (all, shown) =
            (self.classes(index).join(&package), self.folder.path().join(format!("{index}-shown")));
        let copies = shown.join(package);
        fs::create_dir_all(&copies).unwrap();
        for name in all.read_dir().unwrap().map(|file| file.unwrap().file_name()) {
            if name == "Hidder.class" && hiding == Some(Hiding::Native) {
                let mut stub = fs::read(all.join(name)).unwrap();
                while let Some(at) = stub.windows(6).position(|bytes| bytes == b"Hidder") {
                    stub[at + 5] = b'n';
                }
                fs::write(copies.join("Hidden.class"), stub).unwrap();
            } else if !name.to_string_lossy().starts_with("Hidde") {
                fs::hard_link(all.join(&name), copies.join(name)).unwrap();
            }
        }
        shown
    }

    /// Performs the runs that are wanted of each program.
    pub fn run(&self, runs: impl IntoIterator<Item = Vec<Run>>) -> Vec<Vec<Outcome>> {
        let job = |(index, runs)| Job {
            class_path: vec![self.classes(index), self.folder.path().join("out")],
            entry_class: entry_class(index),
            entry_method: "main".into(),
            runs: if self.classes(index).exists() { runs } else { Vec::new() },
        };
        jvm::run(&runs.into_iter().enumerate().map(job).collect::<Vec<_>>(), &LIMITS).unwrap()
    }

    pub fn probe_log(&self) -> String {
        fs::read_to_string(self.folder.path().join("out/probe.log")).unwrap()
    }
}

pub fn entry_class(index: usize) -> String {
    format!("p{index}.Main")
}

fn javac(root: &Path, programs: &BTreeSet<usize>, options: &[&str]) -> Result<(), String> {
    let mut javac = jvm::tool("javac");
    javac.args([
        "-J-Xms300m",
        "-J-Xmx768m",
        "-J-XX:+UseSerialGC",
        "-J-XX:TieredStopAtLevel=1",
        "-proc:none",
    ]);
    javac.args(["-nowarn", "-Xmaxerrs", "1000", "-XDshould-stop.ifError=FLOW", "-d", "out"]);
    javac.args(options).arg("-cp").arg(jvm::verifier_jar().unwrap()).arg("Probe.java");
    javac.args(programs.iter().map(|index| format!("src/p{index}/Main.java")));
    let finished = process::run(javac.current_dir(root), HOUR).unwrap();
    if finished.exit.success() { Ok(()) } else { Err(finished.stderr) }
}
