//! The driver's command line.

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use jprecheck::inputs::Failure;

const MAX_SECONDS: f64 = 1e9;

/// Answers an SV-COMP property: a static proof first, then runs of the program.
///
/// Unlike `jprecheck check`, this RUNS the program, with your rights.
#[derive(Debug, clap::Parser)]
#[command(name = "jprecheck-driver", version)]
pub struct Options {
    /// The SV-COMP property file
    #[arg(long, value_name = "FILE.prp")]
    pub property: PathBuf,
    /// Explore without trying a proof first
    #[arg(long)]
    pub no_property_precheck: bool,
    /// End the pre-check after this time
    #[arg(long, value_name = "SECONDS", default_value = "60", value_parser = seconds)]
    pub precheck_timeout: Duration,
    /// The pre-check's executable [default: the jprecheck beside this driver, else on PATH]
    #[arg(long, value_name = "PATH")]
    pub precheck_command: Option<PathBuf>,
    /// Explore with this shell command instead of the built-in explorer
    #[arg(long, value_name = "CMD")]
    pub explorer_command: Option<OsString>,
    /// End each run of the explorer after this time [default: 20, or 900 for CMD]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub explorer_timeout: Option<Duration>,
    /// How many random inputs the built-in explorer tries
    #[arg(long, value_name = "COUNT", default_value_t = 1000)]
    #[arg(value_parser = clap::value_parser!(u64).range(..=1_000_000))]
    pub explorer_runs: u64,
    /// The seed of those inputs
    #[arg(long, value_name = "NUMBER", default_value_t = 0)]
    pub seed: u64,
    /// Where to write the verdict and the pre-check's result
    #[arg(long, value_name = "FILE", default_value = "stats.json")]
    pub stats: PathBuf,
    /// Where to write a witness of a violation: YAML for .yml and .yaml, else GraphML
    #[arg(long, value_name = "FILE")]
    pub witness: Option<PathBuf>,
    /// Class folders, jars, class paths, Java sources or a task .yml
    #[arg(value_name = "INPUT", required = true)]
    pub inputs: Vec<PathBuf>,
}

impl Options {
    pub fn explorer_timeout(&self) -> Duration {
        let default = if self.explorer_command.is_some() { 900 } else { 20 };
        self.explorer_timeout.unwrap_or(Duration::from_secs(default))
    }

    pub fn refuse_to_overwrite_inputs(&self) -> Result<(), Failure> {
        for output in self.witness.iter().chain([&self.stats]) {
            let Ok(target) = output.canonicalize() else { continue };
            let mut inputs = self.inputs.iter().chain([&self.property]);
            if inputs.any(|input| input.canonicalize().is_ok_and(|input| input == target)) {
                return Err(Failure::in_file(
                    output,
                    "is an input, so the driver does not write to it",
                ));
            }
        }
        Ok(())
    }
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let positive = text.parse().ok().filter(|&seconds: &f64| seconds > 0.0);
    let seconds = positive.ok_or("expected a positive number of seconds")?;
    Ok(Duration::from_secs_f64(seconds.min(MAX_SECONDS)))
}
