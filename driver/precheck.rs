//! Runs the static pre-check as a subprocess. Only a literal JSON `true` from it is a proof.

use std::collections::BTreeMap;
use std::fmt;
use std::path::PathBuf;
use std::process::Command;
use std::time::{Duration, Instant};

use jprecheck::inputs::property;
use jprecheck::jvm::process::{self, Exit, Finished, Stream, Tail};
use jprecheck::jvm::{Feed, ReportedViolation};
use jprecheck::verdicts::Property;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use crate::descendants;
use crate::options::Options;
use crate::question::Question;

/// The result is one line, which lists every open check of the program.
const MAX_RESULT_BYTES: usize = 16 << 20;
const MAX_COMPLAINT_BYTES: usize = 1 << 10;
/// What the analyzer gets to print its result after its own time limit.
const GRACE: Duration = Duration::from_secs(2);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Status {
    #[default]
    Disabled,
    Proven,
    NotProven,
    Timeout,
    Failed,
}

/// The `property_precheck` block of the stats file.
#[derive(Debug, Default, Serialize)]
pub struct Precheck {
    pub enabled: bool,
    pub status: Status,
    pub proven: bool,
    pub reason: Option<String>,
    pub duration_s: Option<f64>,
    pub version: Option<String>,
    /// Inputs that violate the property, says the pre-check.
    #[serde(skip)]
    pub suggestions: Vec<Feed>,
}

impl Precheck {
    pub fn run(options: &Options, question: &Question) -> Self {
        if options.no_property_precheck || question.properties.is_empty() {
            return Self::default();
        }
        let start = Instant::now();
        let executable = options.precheck_command.clone().unwrap_or_else(default_executable);
        let result = match execute(Command::new(&executable), options.precheck_timeout, question) {
            Ok(finished) => Self::interpret(&finished, &question.properties),
            Err(cause) => Self::ended(
                Status::Failed,
                format!("cannot start {}: {cause}", executable.display()),
            ),
        };
        Self { enabled: true, duration_s: Some(start.elapsed().as_secs_f64()), ..result }
    }

    fn ended(status: Status, reason: String) -> Self {
        Self { status, reason: Some(reason), ..Self::default() }
    }

    fn interpret(finished: &Finished, properties: &[Property]) -> Self {
        let result = read_result(&finished.stdout, properties);
        let complaint = finished.stderr.trim();
        match (finished.exit, result) {
            (Exit::TimedOut, _) => Self::ended(Status::Timeout, "the pre-check timed out".into()),
            (Exit::Status(status), Some(result)) if matches!(status.code(), Some(0 | 1)) => result,
            (exit, result) => {
                let stated =
                    result.filter(|result| !result.proven).and_then(|result| result.reason);
                let detail = stated.as_deref().unwrap_or(complaint);
                let reason = format!("the pre-check gave no result ({exit}) {detail}");
                Self::ended(Status::Failed, reason.trim_end().to_owned())
            }
        }
    }
}

impl fmt::Display for Precheck {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self.status {
            Status::Disabled => "disabled",
            Status::Proven => "proven",
            Status::NotProven => "not proven",
            Status::Timeout => "timeout",
            Status::Failed => "failed",
        })?;
        self.reason.iter().try_for_each(|reason| write!(f, ": {reason}"))
    }
}

fn default_executable() -> PathBuf {
    let sibling = std::env::current_exe().ok().map(|driver| driver.with_file_name("jprecheck"));
    sibling.filter(|path| path.is_file()).unwrap_or_else(|| "jprecheck".into())
}

fn execute(
    mut command: Command,
    timeout: Duration,
    question: &Question,
) -> std::io::Result<Finished> {
    let own_timeout = timeout - GRACE.min(timeout / 5);
    command.args(["check", "--format", "json", "--stop-at-violation", "--timeout"]);
    command.arg(own_timeout.as_secs_f64().to_string());
    command.arg("--property").arg(&question.property_file).args(&question.class_path);
    let (mut stdout, mut stderr) = (Tail::new(MAX_RESULT_BYTES), Tail::new(MAX_COMPLAINT_BYTES));
    let exit = process::watch(&mut command, timeout, |stream, chunk| match stream {
        Stream::Stdout => stdout.push(chunk),
        Stream::Stderr => stderr.push(chunk),
    });
    descendants::end_all();
    Ok(Finished { exit: exit?, stdout: stdout.text(), stderr: stderr.text() })
}

/// Fields are parsed one by one, so that an odd one spoils no other.
type Object<'a> = BTreeMap<String, &'a RawValue>;

fn field<'a, T: Deserialize<'a>>(object: &Object<'a>, name: &str) -> Option<T> {
    serde_json::from_str(object.get(name)?.get()).ok()
}

fn read_result(stdout: &str, properties: &[Property]) -> Option<Precheck> {
    let result: Object = serde_json::from_str(stdout.trim_end().lines().next_back()?).ok()?;
    let unproven = properties.iter().find(|&&it| field(&result, property::name(it)) != Some(true));
    let reason = match unproven.or(properties.first())? {
        Property::ExceptionFree => "reason",
        Property::AssertionFree => "assertion_reason",
    };
    let violations: Object = field(&result, "violations").unwrap_or_default();
    let suggest = |&property| field::<ReportedViolation>(&violations, property::name(property));
    Some(Precheck {
        status: if unproven.is_none() { Status::Proven } else { Status::NotProven },
        proven: unproven.is_none(),
        reason: field(&result, reason),
        version: field(&result, "version"),
        suggestions: properties.iter().filter_map(suggest).map(|it| it.feed()).collect(),
        ..Precheck::default()
    })
}
