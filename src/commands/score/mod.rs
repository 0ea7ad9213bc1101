//! `jprecheck score`: analyses BenchExec tasks and compares the answers with the expected ones.
//!
//! Each question is one `jprecheck check` process, as in the competition. So no task can crash or
//! slow another, and the expected verdict cannot reach the analysis.

mod attempt;
mod html;
mod table;

use std::collections::BTreeMap;
use std::fs::File;
use std::io::Write;
use std::path::{Path, PathBuf};

use attempt::{Answer, Attempt};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use itertools::Itertools;
use rayon::prelude::*;
use serde::Serialize;
use table::Table;

use crate::commands::Output;
use crate::commands::options::{CheckOptions, ScoreArguments};
use crate::ground::cache;
use crate::ground::formulas::Source;
use crate::ground::inputs::labels::{self, Labels};
use crate::ground::inputs::property::{self, PropertyError, Specification};
use crate::ground::inputs::task::{Task, is_task, task_files};
use crate::ground::inputs::{Failure, Request, javac, prepare_task, read_text};
use crate::ground::verdicts::Property;
use crate::program::Program;
use crate::reports::{Format, printable};

/// Of the rows of a label table that match nothing.
const LISTED_ROWS: usize = 10;

/// One property of one task.
struct Question {
    task: usize,
    /// `None` for temporal formulas.
    property: Option<Property>,
    property_file: PathBuf,
    expected: Option<bool>,
}

#[derive(Serialize)]
struct Record {
    task: String,
    family: String,
    property: &'static str,
    /// `None` is unscored.
    expected: Option<bool>,
    #[serde(flatten)]
    attempt: Attempt,
    wrong: bool,
    points: i64,
    /// With these two, `check` repeats the analysis.
    property_file: String,
    class_path: Vec<String>,
}

/// SV-COMP's points.
fn points(answer: Answer, expected: Option<bool>) -> i64 {
    match (answer, expected) {
        (Answer::Proven, Some(true)) => 2,
        (Answer::Refuted, Some(false)) => 1,
        (Answer::Refuted, Some(true)) => -16,
        (Answer::Proven, Some(false)) => -32,
        _ => 0,
    }
}

pub fn run(arguments: &ScoreArguments) -> Result<Output, Failure> {
    let options = &arguments.options;
    if options.format == Format::Sarif {
        return Err(Failure::BadInput("`score` writes text, json or html".into()));
    }
    // A bad model would fail every task, one by one.
    Program::without_entry(options.jdk, &options.model)?;
    let tasks = read_tasks(&arguments.inputs)?;
    let (questions, skipped) = questions(&tasks, arguments)?;
    let jsonl =
        arguments.jsonl.as_deref().map(|path| create_output(path, arguments)).transpose()?;
    let class_paths = compile(&tasks, options)?;
    let names = names(&tasks);

    let bar = progress_bar("analysing", questions.len());
    let answer = |question: &Question| {
        let attempt = match &class_paths[question.task] {
            Ok(class_path) => {
                let mut attempt =
                    Attempt::run(class_path, &question.property_file, question.property, options);
                // The process knows the compiled sources only by their folder in the cache.
                if let Some(compiled) = class_path.first().filter(|it| cache::holds(it)) {
                    let task = tasks[question.task].file.to_string_lossy();
                    attempt.reason = attempt.reason.replace(&*compiled.to_string_lossy(), &task);
                }
                attempt
            }
            Err(failure) => Attempt::failed(failure.to_string()),
        };
        bar.inc(1);
        let (family, task) = names[question.task].clone();
        let (expected, points) = (question.expected, points(attempt.answer, question.expected));
        let property = competition_name(question.property);
        let text = |path: &PathBuf| path.display().to_string();
        Record {
            task,
            family,
            property,
            expected,
            attempt,
            wrong: points < 0,
            points,
            property_file: text(&question.property_file),
            class_path: class_paths[question.task].iter().flatten().map(text).collect(),
        }
    };
    let pool = rayon::ThreadPoolBuilder::new().num_threads(arguments.jobs.map_or(0, usize::from));
    let pool = pool.build().map_err(|error| Failure::Limit(error.to_string()))?;
    let records: Vec<_> =
        pool.install(|| questions.par_iter().with_max_len(1).map(answer).collect());
    drop(bar);

    if let Some((path, mut file)) = jsonl {
        let lines: String = records.iter().map(json_line).collect();
        file.write_all(lines.as_bytes()).map_err(|error| Failure::in_file(path, error))?;
    }
    let table = Table::new(&records, skipped);
    let output = match options.format {
        Format::Html => html::render(&table, &records),
        Format::Json => json_line(&table),
        _ => table.to_string(),
    };
    Ok(Output { text: output, has_error: records.iter().any(|record| record.wrong) })
}

fn json_line(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("the keys of every map are strings") + "\n"
}

/// Created before the long run, so that a bad path costs no time.
fn create_output<'a>(
    path: &'a Path,
    arguments: &ScoreArguments,
) -> Result<(&'a Path, File), Failure> {
    let mut inputs =
        arguments.inputs.iter().chain(&arguments.labels).flat_map(|it| it.canonicalize());
    if is_task(path) || path.canonicalize().is_ok_and(|output| inputs.contains(&output)) {
        return Err(Failure::in_file(path, "--jsonl would overwrite an input"));
    }
    File::create(path).map(|file| (path, file)).map_err(|error| Failure::in_file(path, error))
}

fn progress_bar(message: &'static str, length: usize) -> ProgressBar {
    let style = ProgressStyle::with_template("{msg} {wide_bar} {pos}/{len} {elapsed}");
    (ProgressBar::new(length as u64).with_style(style.expect("a valid template")))
        .with_message(message)
        .with_finish(ProgressFinish::AndClear)
}

fn read_tasks(inputs: &[PathBuf]) -> Result<Vec<Task>, Failure> {
    let files: Vec<_> = inputs.iter().map(|input| task_files(input)).flatten_ok().try_collect()?;
    // The folder is resolved so that a task named twice counts once.
    let resolved = files.into_iter().map(|file| {
        let folder =
            std::path::absolute(&file).ok().and_then(|it| it.parent()?.canonicalize().ok());
        folder.zip(file.file_name()).map_or(file.clone(), |(folder, name)| folder.join(name))
    });
    resolved.sorted().dedup().map(|file| Task::read(&file)).collect()
}

/// The questions to answer, and how many have a formula that is not supported.
fn questions(
    tasks: &[Task],
    arguments: &ScoreArguments,
) -> Result<(Vec<Question>, usize), Failure> {
    let labels = arguments.labels.as_deref().map(Labels::read).transpose()?.unwrap_or_default();
    let asked =
        Request { properties: arguments.options.property.clone(), ..Request::default() }.asked()?;
    if let Some(file) = &arguments.labels {
        check_labels(file, &labels, tasks)?;
    }
    let asks_all = arguments.options.property.is_empty();
    let is_asked = |own: &Source| asked.formulas.iter().any(|it| it.formula() == own.formula());
    let (mut questions, mut skipped) = (Vec::new(), 0);
    for (index, task) in tasks.iter().enumerate() {
        for question in &task.questions {
            let file = &question.property_file;
            let specification = match Specification::parse(&read_text(file)?) {
                Err(PropertyError::Unsupported(_)) => Specification::default(),
                parsed => parsed.map_err(|error| Failure::in_file(file, error))?,
            };
            let property = match (&specification.properties[..], &specification.formulas[..]) {
                (&[property], []) if asked.properties.contains(&property) => Some(property),
                ([], [_, ..]) if asks_all || specification.formulas.iter().all(is_asked) => None,
                ([_], []) | ([], [_, ..]) => continue,
                _ => {
                    skipped += 1;
                    continue;
                }
            };
            let named = if property.is_none() { verdict_in_name(&task.file) } else { None };
            let label = labels.find(&task.file, competition_name(property));
            let expected = label.unwrap_or(question.expected_verdict.or(named));
            questions.push(Question {
                task: index,
                property,
                property_file: file.clone(),
                expected,
            });
        }
    }
    Ok((questions, skipped))
}

/// A mistyped row would leave the task's own verdict in force, unnoticed.
fn check_labels(file: &Path, labels: &Labels, tasks: &[Task]) -> Result<(), Failure> {
    if !tasks.iter().any(|task| labels.mentions(&task.file)) {
        return Err(Failure::in_file(file, "no row is about one of these tasks"));
    }
    let unmatched = labels.unmatched(&tasks.iter().map(|task| &*task.file).collect_vec());
    let mut rows = unmatched.iter().take(LISTED_ROWS).join(", ");
    if unmatched.len() > LISTED_ROWS {
        rows += &format!(" and {} more", unmatched.len() - LISTED_ROWS);
    }
    if !unmatched.is_empty() {
        let warning = format!("{}: these rows match no task and property: {rows}", file.display());
        let _ = writeln!(std::io::stderr(), "warning: {}", printable(&warning));
    }
    Ok(())
}

fn competition_name(property: Option<Property>) -> &'static str {
    property.map_or(labels::TEMPORAL, property::competition_name)
}

fn verdict_in_name(task: &Path) -> Option<bool> {
    let name = task.file_name()?.to_string_lossy();
    [true, false]
        .into_iter()
        .filter(|it| name.contains(&format!("{it}-valid-ltl")))
        .exactly_one()
        .ok()
}

/// The class path of each task, or why it has none.
fn compile(
    tasks: &[Task],
    options: &CheckOptions,
) -> Result<Vec<Result<Vec<PathBuf>, Failure>>, Failure> {
    let encoding = options.encoding.unwrap_or_default();
    let prepared: Vec<_> =
        tasks.iter().map(|task| prepare_task(task, options.jdk, encoding)).collect();
    let jobs: Vec<_> = prepared.iter().flatten().filter_map(|(job, _)| job.as_ref()).collect();
    let missing = jobs.iter().map(|job| job.output()).filter(|folder| !folder.exists()).unique();
    let bar = progress_bar("compiling", missing.count());
    let failures: BTreeMap<_, _> = javac::compile_all(&jobs, None, &|| bar.inc(1))?;
    let class_path = |(job, class_path): (Option<javac::Job>, _)| {
        job.and_then(|job| failures.get(job.output()).cloned()).map_or(Ok(class_path), Err)
    };
    Ok(prepared.into_iter().map(|task| task.and_then(class_path)).collect())
}

/// The family and name of each task. A family is a folder in the one that holds all tasks.
fn names(tasks: &[Task]) -> Vec<(String, String)> {
    let mut folders = tasks.iter().take(1).flat_map(|task| task.file.ancestors().skip(1));
    let root = folders.find(|it| tasks.iter().all(|task| task.file.starts_with(it)));
    let root = root.unwrap_or(Path::new(""));
    let name = |task: &Task| {
        let base =
            if task.file.parent() == Some(root) { root.parent().unwrap_or(root) } else { root };
        let path = task.file.strip_prefix(base).unwrap_or(&task.file).with_extension("");
        let family = path.iter().next().unwrap_or_default().to_string_lossy().into_owned();
        (family, path.to_string_lossy().into_owned())
    };
    tasks.iter().map(name).collect()
}
