//! Carries out the options under "In a build": the baseline, and the reports that go into files.

use std::path::Path;

use super::options::BuildOptions;
use crate::ground::inputs::Failure;
use crate::reports::Format;
use crate::reports::triage::Triage;

impl BuildOptions {
    /// It comes before the analysis, so that a bad file costs no time.
    pub fn open(&self, command: &'static str) -> Result<Triage, Failure> {
        self.report.iter().try_for_each(|file| format_of(file).map(drop))?;
        Triage::open(command, self.baseline.as_deref(), self.write_baseline.as_deref())
    }

    pub fn write_reports(&self, render: impl Fn(Format) -> String) -> Result<(), Failure> {
        for file in &self.report {
            let text = match format_of(file)? {
                Format::Text => anstream::adapter::strip_str(&render(Format::Text)).to_string(),
                format => render(format),
            };
            let folder = file.parent().unwrap_or(Path::new(""));
            (std::fs::create_dir_all(folder).and_then(|()| std::fs::write(file, text)))
                .map_err(|error| Failure::in_file(file, format!("cannot write it: {error}")))?;
        }
        Ok(())
    }
}

fn format_of(file: &Path) -> Result<Format, Failure> {
    match file.extension().and_then(|it| it.to_str()).map(str::to_ascii_lowercase).as_deref() {
        Some("sarif") => Ok(Format::Sarif),
        Some("html") => Ok(Format::Html),
        Some("json") => Ok(Format::Json),
        Some("txt") => Ok(Format::Text),
        _ => Err(Failure::in_file(file, "--report takes a .sarif, .html, .json or .txt file")),
    }
}
