//! `throws --replay`: tries the calls and the candidates on a real JVM.
//!
//! `Replay.java` runs them under a security manager that denies files, processes and the network.
//! JDK 24 and later have none, and there nothing is run. A candidate that the JVM confirms becomes
//! a call. A call that it refutes becomes a candidate, so that no report promises it.

use std::collections::BTreeMap;
use std::path::Path;
use std::process::Command;
use std::time::Instant;
use std::{env, fs};

use itertools::Itertools;

use crate::commands::supervisor::Progress;
use crate::ground::classes::ClassPath;
use crate::ground::inputs::javac::find_jdk;
use crate::ground::jvm::process::{self, Exit, Stream, Tail};
use crate::ground::signals::Scratch;
use crate::questions::throws::{Answer, Replayed};

const RUNNER: [(&str, &str); 2] =
    [("Replay.java", include_str!("Replay.java")), ("Sandbox.java", include_str!("Sandbox.java"))];
/// The JDKs that have a security manager, and those of them that must be told to allow one.
const LAST_WITH_MANAGER: u32 = 23;
const FIRST_TO_ASK: u32 = 12;
const JVM_OPTIONS: [&str; 5] = [
    "-ea",
    "-Xmx1g",
    "-XX:+UseSerialGC",
    "-XX:TieredStopAtLevel=1",
    "-XX:-OmitStackTraceInFastThrow",
];
const KEPT_BYTES: usize = 4 << 10;

/// What one call did.
enum Outcome {
    /// The class with its superclasses, and the class and line of each frame.
    Threw {
        classes: Vec<String>,
        frames: Vec<String>,
    },
    /// It ran cleanly, but its last statement did not throw.
    Other(String),
    Undecided(String),
}

/// Whether the JVM that would run takes the classes of this release from multi-release jars.
pub fn chooses(release: u32, releases: &[u32], jdk: Option<u32>) -> bool {
    let version = find_jdk(jdk).and_then(|(_, version)| version).unwrap_or(u32::MAX);
    releases.iter().find(|&&it| it >= version).or(releases.last()) == Some(&release)
}

pub fn confirm(
    answer: &mut Answer,
    class_path: &ClassPath,
    jdk: Option<u32>,
    deadline: Instant,
    progress: &Progress,
) {
    // Candidates have the most to gain, and next the calls that would fail a build.
    let calls = answer.methods.iter().flat_map(|method| &method.calls).sorted_by_key(|call| {
        (call.doubt.is_none(), answer.origins[call.origin].is_deliberate, call.excuse.is_some())
    });
    let sources = calls.map(|call| call.java.clone()).unique().collect_vec();
    let outcomes = match run_all(&sources, class_path, jdk, deadline, progress) {
        Ok(outcomes) => sources.into_iter().zip(outcomes).collect::<BTreeMap<_, _>>(),
        Err(cause) => return answer.notes.push(format!("--replay ran nothing: {cause}")),
    };
    let (mut confirmed, mut refuted, mut undecided) = (0, 0, 0);
    let out_of_time = Outcome::Undecided("the time limit expired".into());
    for call in answer.methods.iter_mut().flat_map(|method| &mut method.calls) {
        let origin = &answer.origins[call.origin];
        let line = origin.at.line.map_or(-1, i64::from);
        let frame = format!("{}:{line}", answer.names[origin.at.name].class);
        // A candidate has only the JVM's word, so another place will not do.
        let is_there = |frames: &[String]| call.doubt.is_none() || frames.contains(&frame);
        let (verdict, outcome) = match outcomes.get(&call.java).unwrap_or(&out_of_time) {
            Outcome::Threw { classes, frames }
                if classes.contains(&origin.thrown) && is_there(frames) =>
            {
                (Some(true), format!("confirmed on a JVM: {}", classes[0]))
            }
            Outcome::Threw { classes, frames } => {
                let place = frames.first().map_or(String::new(), |it| format!(" at {it}"));
                (Some(false), format!("NOT confirmed on a JVM: it threw {}{place}", classes[0]))
            }
            Outcome::Other(what) => (Some(false), format!("NOT confirmed on a JVM: {what}")),
            Outcome::Undecided(why) => (None, format!("not replayed: {why}")),
        };
        match verdict {
            Some(true) => (confirmed, call.doubt) = (confirmed + 1, None),
            Some(false) => (refuted, call.doubt) = (refuted + 1, Some(outcome.clone())),
            None => undecided += 1,
        }
        call.replay = Some(Replayed { confirmed: verdict == Some(true), outcome });
    }
    answer.notes.push(format!(
        "--replay: a JVM confirmed {confirmed} of the calls and candidates, refuted {refuted} and \
         left {undecided} undecided"
    ));
}

/// The outcomes of as many of the first calls as there is time for.
fn run_all(
    calls: &[String],
    class_path: &ClassPath,
    jdk: Option<u32>,
    deadline: Instant,
    progress: &Progress,
) -> Result<Vec<Outcome>, String> {
    let (home, version) = find_jdk(jdk).ok_or("it needs a JDK on the PATH or in JAVA_HOME")?;
    if let Some(version) = version.filter(|&it| it > LAST_WITH_MANAGER) {
        return Err(format!(
            "JDK {version} cannot keep a library from files, processes and the network; set \
             JAVA_HOME to JDK {LAST_WITH_MANAGER} or older"
        ));
    }
    if calls.is_empty() {
        return Ok(Vec::new());
    }
    let scratch = Scratch::new(&env::temp_dir(), "jprecheck-").map_err(|it| it.to_string())?;
    let folder = scratch.path();
    prepare(folder, calls, class_path).map_err(|error| error.to_string())?;
    let time_left = || deadline.saturating_duration_since(Instant::now());
    let mut javac = Command::new(home.join("bin/javac"));
    javac.args(["-J-XX:TieredStopAtLevel=1", "-nowarn", "-proc:none", "-cp", "runner"]);
    javac.args(["-d", "runner"]).args(RUNNER.map(|(name, _)| name)).current_dir(folder);
    let compiled = process::run(&mut javac, time_left()).map_err(|it| format!("javac: {it}"))?;
    if !compiled.exit.success() {
        return Err(format!("javac failed ({}) {}", compiled.exit, first_line(&compiled.stderr)));
    }
    let mut outcomes = Vec::new();
    // The runner ends after a call that does not, and a new one goes on from there.
    while outcomes.len() < calls.len() {
        let mut java = Command::new(home.join("bin/java"));
        java.args(
            version.is_none_or(|it| it >= FIRST_TO_ASK).then_some("-Djava.security.manager=allow"),
        );
        java.args(JVM_OPTIONS).args(["-cp", "runner", "Replay"]).current_dir(folder);
        java.args([outcomes.len(), calls.len()].map(|it| it.to_string())).env("LC_ALL", "C.UTF-8");
        let (known, mut unread, mut errors) = (outcomes.len(), Vec::new(), Tail::new(KEPT_BYTES));
        let exit = process::watch(&mut java, time_left(), |stream, chunk| {
            if stream == Stream::Stderr {
                return errors.push(chunk);
            }
            unread.extend_from_slice(chunk);
            while let Some(end) = unread.iter().position(|&byte| byte == b'\n') {
                let line = unread.drain(..=end).collect_vec();
                outcomes.extend(parse(&String::from_utf8_lossy(&line), outcomes.len()));
                progress.count("replaying on a JVM", outcomes.len(), calls.len());
            }
        });
        match exit.map_err(|error| format!("java: {error}"))? {
            Exit::Status(_) if outcomes.len() > known => {}
            exit if outcomes.is_empty() => {
                return Err(format!("java failed ({exit}) {}", first_line(&errors.text())));
            }
            _ => break,
        }
    }
    Ok(outcomes)
}

fn first_line(text: &str) -> &str {
    text.lines().find(|line| !line.starts_with("WARNING")).unwrap_or_default()
}

/// Writes the files that `Replay.java` describes.
fn prepare(folder: &Path, calls: &[String], class_path: &ClassPath) -> std::io::Result<()> {
    let roots = class_path.for_jdk_tools(&folder.join("jars")).map_err(std::io::Error::other)?;
    let roots: Vec<_> = roots.iter().map(std::path::absolute).try_collect()?;
    fs::write(folder.join("class-path"), roots.iter().map(|it| it.display()).join("\0"))?;
    RUNNER.iter().try_for_each(|(name, text)| fs::write(folder.join(name), text))?;
    fs::write(folder.join("calls"), calls.join("\0"))?;
    fs::create_dir(folder.join("runner"))
}

/// A JVM also prints lines of its own.
fn parse(line: &str, expected: usize) -> Option<Outcome> {
    let fields = line.trim_end_matches('\n').strip_prefix(&format!("{expected}\t"))?;
    let words =
        |text: &str| text.split(' ').filter(|it| !it.is_empty()).map(String::from).collect();
    Some(match fields.split('\t').collect_vec()[..] {
        ["threw", classes, frames] => {
            Outcome::Threw { classes: words(classes), frames: words(frames) }
        }
        ["other", what] => Outcome::Other(what.into()),
        ["undecided", why] => Outcome::Undecided(why.into()),
        _ => Outcome::Undecided("the JVM's answer makes no sense".into()),
    })
}
