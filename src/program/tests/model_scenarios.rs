//! The Java-written models against real JDKs, on the seeded call sequences of testdata/models.
//!
//! `SCENARIO` picks scenarios by part of their name, and `SEEDS` sets the runs of each.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use super::super::{Program, ProgramSpec};
use super::{method, spec};
use crate::engines::executor::{self, Ending};
use crate::ground::inputs::javac::find_jdk;
use crate::ground::ir::Const;

/// The share of runs that the models must follow to the end, so that giving up does not pass.
const FOLLOWED_PERCENT: usize = 30;

/// The installed JDK and those of `JPRECHECK_JDKS`, by version.
fn jdks() -> BTreeMap<u32, PathBuf> {
    let listed = env::var_os("JPRECHECK_JDKS").unwrap_or_default();
    let listed = env::split_paths(&listed).filter(|home| home.is_absolute());
    let homes = listed.chain(find_jdk(None).map(|(home, _)| home));
    homes.filter_map(|home| Some((version_of(&home)?, home))).collect()
}

/// From `javac 1.8.0` or `javac 17.0.2`. Not every JDK has a `release` file.
fn version_of(home: &Path) -> Option<u32> {
    let output = Command::new(home.join("bin/javac")).arg("-version").output().ok()?;
    let text = String::from_utf8([output.stdout, output.stderr].concat()).ok()?;
    let version = text.lines().find_map(|line| line.strip_prefix("javac "))?;
    version.trim_start_matches("1.").split(['.', '-']).next()?.parse().ok()
}

fn run(command: &mut Command) -> String {
    let output = command.output().unwrap();
    assert!(output.status.success(), "{command:?}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

/// Compiles the scenarios that the JDK can run, with a `Main` that numbers them.
fn compile(home: &Path, version: u32, classes: &Path) -> Vec<String> {
    let (mut sources, mut names) = (Vec::new(), BTreeSet::new());
    for entry in
        fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("testdata/models")).unwrap()
    {
        let path = entry.unwrap().path();
        let text = fs::read_to_string(&path).unwrap();
        let since = text.lines().find_map(|line| line.strip_prefix("// since: ")?.parse().ok());
        if since.is_none_or(|since: u32| since <= version) {
            if !text.contains("\nabstract class") {
                names.insert(path.file_stem().unwrap().to_str().unwrap().to_owned());
            }
            sources.push(path);
        }
    }
    let cases: String =
        names.iter().zip(0..).map(|(name, n)| format!("case {n}: return new {name}();")).collect();
    let main = format!(
        "class Main {{
           static Scenario of(int n) {{ switch (n) {{ {cases} default: return null; }} }}
           static int replay(int n, int seed, String record) {{ return of(n).replay(seed, record); }}
           public static void main(String[] args) {{
             for (int n = 0; of(n) != null; n++)
               for (int seed = 0; seed < Integer.parseInt(args[0]); seed++)
                 System.out.println(of(n).record(seed));
           }}
         }}"
    );
    sources.push(classes.join("Main.java"));
    fs::write(classes.join("Main.java"), main).unwrap();
    run(Command::new(home.join("bin/javac")).args(["-nowarn", "-d"]).arg(classes).args(sources));
    names.into_iter().collect()
}

enum Replay {
    Followed,
    GaveUp(String),
    /// No way through the models gets past this many items of the record.
    Diverged(String),
}

fn replay(program: &Program, scenario: usize, seed: usize, record: &str) -> Replay {
    let text = Const::String(record.encode_utf16().collect());
    let args = [Const::Int(scenario as i32), Const::Int(seed as i32), text];
    let outcomes =
        executor::call(program, method(program, "Main.replay (IILjava/lang/String;)I"), &args);
    if outcomes.contains(&Ending::Returned(Some(Const::Int(-1)))) {
        return Replay::Followed;
    }
    let mut furthest = 0;
    for outcome in outcomes {
        match outcome {
            Ending::Inconclusive(reason) => return Replay::GaveUp(reason.to_string()),
            Ending::Returned(Some(Const::Int(seen))) => furthest = furthest.max(seen as usize),
            other => return Replay::Diverged(format!("{other:?} on {record}")),
        }
    }
    let items: Vec<_> = record.split('\t').collect();
    let (agreed, rest) = items.split_at(furthest);
    Replay::Diverged(format!(
        "after {} the JVM sees {:?}",
        agreed.join(" "),
        &rest[..rest.len().min(3)]
    ))
}

#[test]
fn what_a_jvm_sees_lies_inside_the_models() {
    let usual = if env::var_os("JPRECHECK_SOAK").is_some() { 3000 } else { 60 };
    let seeds = env::var("SEEDS").map_or(usual, |count| count.parse().unwrap());
    let wanted = env::var("SCENARIO").unwrap_or_default();
    let jdks = jdks();
    assert!(!jdks.is_empty(), "no JDK is installed");
    let mut faults = Vec::new();
    for (version, home) in jdks {
        let classes = tempfile::tempdir().unwrap();
        let names = compile(&home, version, classes.path());
        let mut java = Command::new(home.join("bin/java"));
        java.args(["-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-cp"]).arg(classes.path());
        let output = run(java.args(["Main", &seeds.to_string()]));
        let records: Vec<_> = output.lines().collect();
        let spec = ProgramSpec { jdk: Some(version), ..spec(&[classes.path()]) };
        let program = Program::load(&spec).unwrap();
        for (scenario, name) in names
            .iter()
            .enumerate()
            .filter(|(_, name)| wanted.split(',').any(|it| name.contains(it)))
        {
            let (mut followed, mut reasons) = (0, BTreeMap::<_, u32>::new());
            for seed in 0..seeds {
                // Proofs mostly take the branches for values that are no constants.
                program.library().hide_constants(seed % 3 == 2);
                match replay(&program, scenario, seed, records[scenario * seeds + seed]) {
                    Replay::Followed => followed += 1,
                    Replay::GaveUp(reason) => *reasons.entry(reason).or_default() += 1,
                    Replay::Diverged(how) => {
                        faults.push(format!("JDK {version}, {name} {seed}: {how}"))
                    }
                }
            }
            println!("JDK {version}, {name}: followed {followed} of {seeds}; gave up {reasons:?}");
            if followed * 100 < seeds * FOLLOWED_PERCENT {
                faults.push(format!("JDK {version}, {name}: followed only {followed} of {seeds}"));
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}
