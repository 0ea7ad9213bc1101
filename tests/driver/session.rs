//! One run of the driver in a scratch folder.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use serde_json::Value;

pub const PROVES: &str = r#"echo '{"version": "7", "assertion_free": true, "assertion_reason": "holds", "exception_free": true}'"#;
pub const PROVES_NOTHING: &str = r#"echo '{"assertion_free": false, "assertion_reason": "open", "exception_free": false}'; exit 1"#;
/// An explorer that leaves its round in the file `rounds`.
const LOG_ROUND: &str = "echo $JPRECHECK_ROUND >> rounds";

pub fn testdata(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("testdata/driver").join(path)
}

pub struct Session {
    folder: tempfile::TempDir,
    property: PathBuf,
    input: PathBuf,
    options: Vec<String>,
}

pub struct Answer {
    pub output: Output,
    pub stats: Value,
}

impl Session {
    /// Asks `valid-assert` of an empty class folder, which only stand-ins can answer.
    pub fn new() -> Self {
        let folder = tempfile::Builder::new().prefix("driver's é ").tempdir().unwrap();
        fs::create_dir(folder.path().join("classes")).unwrap();
        let property = testdata("properties/valid-assert.prp");
        Self { folder, property, input: "classes".into(), options: Vec::new() }
    }

    pub fn task(name: &str, property: &str) -> Self {
        let input = testdata(&format!("tasks/{name}.yml"));
        Self { input, ..Self::new() }.property(testdata(&format!("properties/{property}.prp")))
    }

    pub fn property(self, property: PathBuf) -> Self {
        Self { property, ..self }
    }

    pub fn options(mut self, options: &[&str]) -> Self {
        self.options.extend(options.iter().map(|&option| option.to_owned()));
        self
    }

    pub fn precheck(self, script: &str) -> Self {
        // A file that this process writes may stay busy in a child that another test forks.
        let write = "printf '#!/bin/sh\\n%s\\n' \"$1\" > precheck";
        let mut shell = Command::new("sh");
        shell.args(["-c", write, "sh", script]).current_dir(self.folder.path());
        assert!(shell.status().unwrap().success());
        fs::set_permissions(self.path("precheck"), fs::Permissions::from_mode(0o755)).unwrap();
        self.options(&["--precheck-command", "./precheck"])
    }

    pub fn explorer(self, script: &str) -> Self {
        self.options(&["--explorer-command", &format!("{LOG_ROUND}; {script}")])
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// The text of a file in the scratch folder; empty if there is none.
    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap_or_default()
    }

    pub fn command(&self) -> Command {
        let mut driver = Command::new(env!("CARGO_BIN_EXE_jprecheck-driver"));
        driver.current_dir(self.folder.path()).args(&self.options);
        driver.arg("--property").arg(&self.property).arg(&self.input);
        driver
    }

    pub fn answer(&self, output: Output) -> Answer {
        Answer { output, stats: serde_json::from_str(&self.read("stats.json")).unwrap_or_default() }
    }

    pub fn run(&self) -> Answer {
        self.answer(self.command().output().unwrap())
    }
}

impl Answer {
    /// Checks the exit status, the last line and the stats file together.
    #[track_caller]
    pub fn expect(&self, verdict: &str, status: &str, errors: &[&str]) {
        let context = format!("{:#}\n{}", self.stats, self.log());
        let word = match verdict {
            "SAFE" => "OK",
            "VIOLATION" => "ERROR",
            _ => "DONT-KNOW",
        };
        let line =
            format!("[VERDICT {}] == {word}\n", self.stats["property"].as_str().unwrap_or("?"));
        assert_eq!(self.output.status.code(), Some(0), "{context}");
        assert_eq!(String::from_utf8_lossy(&self.output.stdout), line, "{context}");
        assert_eq!(self.stats["verdict"], verdict, "{context}");
        let precheck = &self.stats["property_precheck"];
        assert_eq!(precheck["status"], status, "{context}");
        assert_eq!(precheck["proven"], status == "proven", "{context}");
        assert_eq!(precheck["enabled"], status != "disabled", "{context}");
        assert_eq!(self.errors(), errors, "{context}");
    }

    pub fn errors(&self) -> Vec<&Value> {
        self.stats["execution_errors"].as_array().unwrap().iter().map(|it| &it["kind"]).collect()
    }

    pub fn log(&self) -> String {
        String::from_utf8_lossy(&self.output.stderr).into_owned()
    }
}
