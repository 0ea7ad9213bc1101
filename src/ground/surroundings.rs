//! The *surroundings* of a run: all that a program reads besides its arguments and `nondet*` values.

use std::collections::BTreeMap;
use std::path::{Component, Path};

use serde::{Deserialize, Serialize};

/// Only what the run reads is listed. All text is ASCII. Reports write these very fields.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Surroundings {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stdin: Option<String>,
    /// A variable or property without a value is not set.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub environment: BTreeMap<String, Option<String>>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub properties: BTreeMap<String, Option<String>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub choices: Vec<Choice>,
    /// The content of each file, by the name under which the program opens it.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub files: BTreeMap<String, String>,
    /// What comes from sockets, and from files whose names are not known.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub received: Option<String>,
}

/// One value of a clock or of an unseeded generator.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Choice {
    /// The binary name of the class that asks.
    pub class: String,
    /// The method that it calls, such as `Random.nextInt`.
    pub source: String,
    pub value: serde_json::Value,
}

impl Surroundings {
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// A replay opens no socket, and writes files only within its scratch folder.
    pub fn can_be_supplied(&self) -> bool {
        let is_within = |name: &String| {
            let mut parts = Path::new(name).components();
            parts.all(|part| matches!(part, Component::Normal(_) | Component::CurDir))
        };
        self.received.is_none() && self.files.keys().all(is_within)
    }
}

/// Whether the JDK neither sets nor reads the system property.
pub fn is_own_property(key: &str) -> bool {
    let prefixes = [
        "java", "jdk", "jdbc", "sun", "com.sun", "org.xml", "org.w3c", "user", "os.", "file",
        "line", "path", "awt", "swing", "native", "std", "socks",
    ];
    !prefixes.iter().any(|prefix| key.starts_with(prefix))
}
