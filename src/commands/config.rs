//! `jprecheck.toml`: options by their long names, for all commands or under `[check]`, `[throws]`
//! and `[contracts]`. Each becomes a word of the command line, unless the command line has it
//! already.
//!
//! A file that was found, and not named, may come from anyone. So it cannot run the program or
//! write files, a verifier's question ignores it, and a proof says that it was read.

use std::any::TypeId;
use std::collections::BTreeMap;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use clap::parser::ValueSource;
use clap::{Arg, ArgAction, ArgMatches, CommandFactory};
use itertools::Itertools;
use toml::{Table, Value};

use super::options::Arguments;
use crate::ground::inputs::{Failure, property, read_text, task};
use crate::reports::TOOL;
use crate::reports::findings::Findings;

const DEFAULT_FILE: &str = "jprecheck.toml";
/// These run the program or write files.
const WITH_EFFECTS: [&str; 4] = ["replay", "write-baseline", "report", "emit-tests"];
/// No proof rests on these.
const HARMLESS: [&str; 9] = [
    "all-checks",
    "baseline",
    "check-mode",
    "format",
    "memory-limit",
    "no-cache",
    "no-solver",
    "only",
    "timeout",
];
const PATH_LISTS: [&str; 2] = ["class-path", "source-path"];
/// These take a name or a file.
const NAME_OR_PATH: [&str; 3] = ["only", "property", "trust"];

/// What a file has added to a command line.
#[derive(Clone, Default)]
pub struct Applied {
    pub words: Vec<OsString>,
    /// A remark for the report.
    pub note: Option<String>,
    /// The file, if no one named it and a proof may rest on it.
    pub unnamed: Option<String>,
}

impl Applied {
    pub fn disclose(&self, findings: &mut Findings) {
        findings.notes.extend(self.note.clone());
        findings.configured_by.clone_from(&self.unnamed);
    }
}

/// `given` has the arguments of the subcommand, which takes `--config`.
pub fn read(subcommand: &str, given: &ArgMatches) -> Result<Applied, Failure> {
    let named = given.get_one::<PathBuf>("config");
    let file = named.map_or(Path::new(DEFAULT_FILE), PathBuf::as_path);
    if named.is_none() && (given.get_flag("no_config") || !file.exists()) {
        return Ok(Applied::default());
    } else if named.is_none() && is_from_verifier(given) {
        let note = format!(
            "{DEFAULT_FILE} is not read for a question in SV-COMP's terms; --config reads it"
        );
        return Ok(Applied { note: Some(note), ..Applied::default() });
    }
    let config = Config { file, commands: Arguments::command() };
    let (mut words, mut keys) = (Vec::new(), Vec::new());
    for (key, value) in config.settings(subcommand)? {
        let Some(option) = config.option(subcommand, &key) else { continue };
        let own = config.words(subcommand, option, &key, &value)?;
        if given.value_source(option.get_id().as_str()) == Some(ValueSource::CommandLine)
            || own.is_empty()
        {
            continue;
        } else if named.is_none() && WITH_EFFECTS.contains(&&*key) {
            let cause = "it runs the program or writes a file, so it counts only in a file that \
                         --config names";
            return Err(config.fault(&key, cause));
        }
        words.extend(own);
        keys.push(key);
    }
    let name = file.display().to_string();
    let shown = words.iter().map(|word| word.to_string_lossy()).join(" ");
    let bears_on_proofs = keys.iter().any(|key| !HARMLESS.contains(&&**key));
    Ok(Applied {
        note: (!words.is_empty()).then(|| format!("{name} adds {shown}")),
        unnamed: (named.is_none() && bears_on_proofs).then_some(name),
        words,
    })
}

/// Whether a task, a property file or one of SV-COMP's names puts the question.
fn is_from_verifier(given: &ArgMatches) -> bool {
    let paths = |id| given.try_get_many::<PathBuf>(id).ok().flatten().into_iter().flatten();
    let is_our_name = |it: &PathBuf| property::ALL.iter().any(|&own| it == property::name(own));
    paths("inputs").any(|it| task::is_task(it)) || !paths("property").all(is_our_name)
}

struct Config<'a> {
    file: &'a Path,
    commands: clap::Command,
}

impl Config<'_> {
    fn fault(&self, key: &str, cause: impl std::fmt::Display) -> Failure {
        Failure::in_file(self.file, format!("`{key}`: {cause}"))
    }

    /// The subcommands that read a file.
    fn readers(&self) -> impl Iterator<Item = &clap::Command> {
        let reads = |it: &&clap::Command| it.get_arguments().any(|it| it.get_id() == "config");
        self.commands.get_subcommands().filter(reads)
    }

    fn option(&self, subcommand: &str, key: &str) -> Option<&Arg> {
        let command = self.readers().find(|it| it.get_name() == subcommand)?;
        let mut options = command.get_arguments().filter(|it| !it.is_hide_set());
        options.find(|it| it.get_long() == Some(key) && !key.ends_with("config"))
    }

    /// Those at the top, and over them those in the subcommand's table. All keys must be known.
    fn settings(&self, subcommand: &str) -> Result<BTreeMap<String, Value>, Failure> {
        let text = read_text(self.file)?;
        let table: Table = text.parse().map_err(|error: toml::de::Error| {
            let before = &text.as_bytes()[..error.span().map_or(0, |it| it.start.min(text.len()))];
            let line = before.iter().filter(|&&it| it == b'\n').count() + 1;
            Failure::BadInput(format!("{}:{line}: {}", self.file.display(), error.message()))
        })?;
        let readers = self.readers().map(clap::Command::get_name).collect_vec();
        let (mut general, mut own) = (BTreeMap::new(), Vec::new());
        for (key, value) in table {
            match value {
                Value::Table(inner) if readers.contains(&&*key) => {
                    inner.keys().try_for_each(|it| self.require_known(&[&key], it))?;
                    own.extend(inner.into_iter().filter(|_| key == subcommand));
                }
                Value::Table(_) => {
                    return Err(self.fault(&key, format!("the tables are {}", readers.join(", "))));
                }
                value => {
                    self.require_known(&readers, &key)?;
                    general.insert(key, value);
                }
            }
        }
        general.extend(own);
        Ok(general)
    }

    fn require_known(&self, subcommands: &[&str], key: &str) -> Result<(), Failure> {
        let is_known = |key: &str| subcommands.iter().any(|it| self.option(it, key).is_some());
        let usual = key.trim_start_matches('-').replace('_', "-").to_lowercase();
        match (is_known(key), is_known(&usual)) {
            (true, _) => Ok(()),
            (false, true) => Err(self.fault(key, format!("no such option; write `{usual}`"))),
            (false, false) => {
                let help = format!("`{TOOL} help {}` lists them", subcommands[0]);
                Err(self.fault(key, format!("no such option; {help}")))
            }
        }
    }

    /// The words of a command line that say the same. Each is parsed here, so that a fault names
    /// the file.
    fn words(
        &self,
        subcommand: &str,
        option: &Arg,
        key: &str,
        value: &Value,
    ) -> Result<Vec<OsString>, Failure> {
        let values = match (option.get_action(), value) {
            (ArgAction::SetTrue, &Value::Boolean(is_set)) => {
                return Ok(is_set.then(|| format!("--{key}").into()).into_iter().collect());
            }
            (ArgAction::SetTrue, _) => return Err(self.fault(key, "expected true or false")),
            (ArgAction::Append, Value::Array(values)) => &values[..],
            (_, value) => std::slice::from_ref(value),
        };
        let word = |value: &Value| {
            let text = match value {
                Value::String(text) => text.clone(),
                Value::Integer(number) => number.to_string(),
                Value::Float(number) => number.to_string(),
                _ => return Err(self.fault(key, "expected one string or number")),
            };
            let mut word = OsString::from(format!("--{key}="));
            word.push(self.resolve(option, key, &text));
            let line = [TOOL.into(), subcommand.into(), word.clone(), "input".into()];
            match self.commands.clone().try_get_matches_from(line) {
                Ok(_) => Ok(word),
                Err(error) => Err(self.fault(key, super::first_paragraph(&error))),
            }
        };
        values.iter().map(word).collect()
    }

    /// Relative paths start at the file.
    fn resolve(&self, option: &Arg, key: &str, text: &str) -> OsString {
        let folder = self.file.parent().unwrap_or(Path::new(""));
        let path = folder.join(text);
        if PATH_LISTS.contains(&key) && !path.exists() {
            let paths = std::env::split_paths(text).map(|it| folder.join(it));
            return std::env::join_paths(paths).unwrap_or(path.into());
        }
        let is_path = match NAME_OR_PATH.contains(&key) {
            true => path.is_file() || text.ends_with(".prp"),
            false => option.get_value_parser().type_id() == TypeId::of::<PathBuf>(),
        };
        if is_path { path.into() } else { text.into() }
    }
}
