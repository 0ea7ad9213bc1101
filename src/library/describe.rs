//! Tells what the analyzer assumes about a method, for `jprecheck model`.

use std::path::PathBuf;

use super::catalog::{self, ContractError, UserContracts};

/// A class, with or without its package, and then perhaps a method and its descriptor.
struct Query {
    /// With dots for slashes.
    path: String,
    descriptor: String,
}

impl Query {
    fn new(text: &str) -> Self {
        let (path, descriptor) = text.split_at(text.find('(').unwrap_or(text.len()));
        let path = path.trim().replace("StrictMath", "Math").replace("::", ".");
        Self { path: path.replace(['/', '#'], "."), descriptor: descriptor.trim().into() }
    }

    /// Whether it asks for `class.name(parameters)result`, which may go on after a space.
    fn matches(&self, method: &str) -> bool {
        let (path, descriptor) = method.split_at(method.find('(').unwrap_or(method.len()));
        let path = format!(".{}", path.replace('/', "."));
        let class = path.rsplit_once('.').map_or("", |(class, _)| class);
        let wanted = format!(".{}", self.path);
        (path.ends_with(&wanted) || class.ends_with(&wanted))
            && descriptor.starts_with(&self.descriptor)
    }
}

/// The contracts that match the query, as the lines of a model file.
pub fn describe(query: &str, models: &[PathBuf]) -> Result<String, ContractError> {
    let wanted = Query::new(query);
    let user = UserContracts::load(models)?;
    let mut lines = Vec::new();
    for contract in user.all().filter(|contract| wanted.matches(&contract.text)) {
        lines.push(format!("{}  # assumed by {}", contract.text, contract.place));
    }
    for line in catalog::built_in_lines().filter(|line| wanted.matches(line)) {
        let method = line.split(' ').next().unwrap_or(line);
        if !user.all().any(|contract| contract.text.starts_with(method)) {
            lines.push(line.into());
        }
    }
    if lines.is_empty() {
        return Err(ContractError::NoMatch(query.into()));
    }
    Ok(lines.join("\n") + "\n")
}
