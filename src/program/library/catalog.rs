//! Finds the text of contracts: our own, which are embedded, and those of `--model` files.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use super::language::{self, Contract, SyntaxError, Trust};

macro_rules! files {
    ($($class:literal => $file:literal),* $(,)?) => {
        &[$(($class, include_str!(concat!("../../../jdk-model/contracts/", $file, ".contracts")))),*]
    };
}

/// A lookup reads only the file of its class. The classes that have none share `other.contracts`.
pub const FILES: &[(&str, &str)] = files! {
    "java/lang/Object" => "Object",
    "java/lang/Class" => "Class",
    "java/lang/String" => "String",
    "java/lang/Math" => "Math",
    "java/lang/Character" => "Character",
    "java/lang/Integer" => "Integer",
    "java/lang/Long" => "Long",
    "java/lang/Double" => "Double",
    "java/lang/Float" => "Float",
    "jprecheck/Model" => "Model",
    "org/sosy_lab/sv_benchmarks/Verifier" => "Verifier",
    "" => "other",
};

/// Our own line for a method, if there is one.
pub fn built_in(class: &str, name: &str, descriptor: &str) -> Option<&'static str> {
    let class = twin(class);
    let (_, text) = FILES.iter().find(|file| file.0 == class || file.0.is_empty())?;
    let start = text.find(&format!("\n{class}.{name}{descriptor} "))?;
    text[start + 1..].lines().next()
}

/// The class whose contracts apply: `StrictMath` only narrows what `Math` allows.
pub fn twin(class: &str) -> &str {
    if class == "java/lang/StrictMath" { "java/lang/Math" } else { class }
}

pub fn built_in_lines() -> impl Iterator<Item = &'static str> {
    FILES.iter().flat_map(|(_, text)| contract_lines(text)).map(|(_, line)| line)
}

/// The lines that are neither blank nor comments, with their numbers.
fn contract_lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let lines = text.trim_start_matches('\u{feff}').lines();
    (1..).zip(lines).filter(|(_, line)| !line.trim().is_empty() && !line.trim().starts_with('#'))
}

#[derive(Debug, thiserror::Error)]
pub enum ContractError {
    #[error("{path}: cannot read the model file: {cause}")]
    Unreadable { path: PathBuf, cause: std::io::Error },
    #[error("{path}:{line}:{cause}")]
    Syntax { path: PathBuf, line: usize, cause: SyntaxError },
    #[error("{place}: this method already has a contract at {earlier}")]
    Duplicate { place: String, earlier: String },
    #[error(
        "no JDK method matches {0:?}; name one as in `String.charAt` or `java/lang/Math.abs(I)I`"
    )]
    NoMatch(String),
    #[error(transparent)]
    Input(#[from] crate::ground::classes::InputError),
}

pub struct UserContract {
    pub contract: Contract,
    pub text: String,
    /// `file:line`
    pub place: String,
}

/// The contracts of the `--model` files, by class.
#[derive(Default)]
pub struct UserContracts(BTreeMap<String, Vec<UserContract>>);

impl UserContracts {
    pub fn load(paths: &[PathBuf]) -> Result<Self, ContractError> {
        let mut contracts = Self::default();
        for path in paths {
            let text = std::fs::read_to_string(path)
                .map_err(|cause| ContractError::Unreadable { path: path.clone(), cause })?;
            contracts.add_file(path, &text)?;
        }
        Ok(contracts)
    }

    pub fn add_file(&mut self, path: &Path, text: &str) -> Result<(), ContractError> {
        for (line, text) in contract_lines(text) {
            let contract = language::parse(text, Trust::User)
                .map_err(|cause| ContractError::Syntax { path: path.into(), line, cause })?;
            let place = format!("{}:{line}", path.display());
            let method = &contract.signature;
            if let Some(earlier) = self.find(&method.class, &method.name, &method.descriptor) {
                return Err(ContractError::Duplicate { place, earlier: earlier.place.clone() });
            }
            let of_class = self.0.entry(method.class.clone()).or_default();
            of_class.push(UserContract { contract, text: text.trim().into(), place });
        }
        Ok(())
    }

    pub fn of_class(&self, class: &str) -> &[UserContract] {
        self.0.get(class).map_or(&[], Vec::as_slice)
    }

    pub fn find(&self, class: &str, name: &str, descriptor: &str) -> Option<&UserContract> {
        self.of_class(class).iter().find(|UserContract { contract, .. }| {
            contract.signature.name == name && contract.signature.descriptor == descriptor
        })
    }

    pub fn all(&self) -> impl Iterator<Item = &UserContract> {
        self.0.values().flatten()
    }
}
