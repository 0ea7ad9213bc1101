//! Reads a jar's manifest as a JVM does (JAR File Specification, "JAR Manifest").
//!
//! The result is its main section. A JVM is stricter than it looks: it drops a last line that has no
//! line end, keeps spaces around values, and finds `Class-Path` and `Multi-Release` only where their
//! text is not folded. A lenient reading would choose other classes than a JVM.

use rustc_hash::FxHashSet;

/// A JVM reads a line, with its end, into a buffer of this size.
const MAX_LINE_BYTES: usize = 512;
const MAX_NAME_BYTES: usize = 70;
const CLASS_PATH: &str = "class-path: ";
const MULTI_RELEASE: &str = "multi-release: true";

#[derive(Default)]
pub struct Manifest {
    /// The main section, with names in lower case.
    attributes: Vec<(String, String)>,
    has_class_path: bool,
    pub is_multi_release: bool,
    /// A JVM warns of a repeated header while it opens the jar. To find a logger for that, it opens
    /// the rest of the class path first.
    pub upsets_order: bool,
    /// Sealed or signed: a JVM refuses to mix classes from elsewhere into the jar's packages.
    pub guards_packages: bool,
}

impl Manifest {
    /// The error says why a JVM refuses it.
    pub fn parse(bytes: &[u8]) -> Result<Self, String> {
        let mut manifest = Self::default();
        let (mut in_main_section, mut starts_section) = (true, false);
        let (mut names, mut has_repeat) = (FxHashSet::default(), false);
        for (number, line) in logical_lines(bytes)? {
            if line.is_empty() {
                (in_main_section, starts_section) = (false, true);
                names.clear();
                continue;
            }
            let (name, value) =
                header(&line).ok_or_else(|| match line.starts_with('\u{feff}') {
                    true => "it starts with a byte order mark".into(),
                    false => format!("line {number} is not of the form `Name: value`"),
                })?;
            if std::mem::take(&mut starts_section) && name != "name" {
                return Err(format!("line {number} follows a blank line, but is no `Name:`"));
            }
            has_repeat |= !names.insert(name.clone());
            manifest.guards_packages |=
                name.ends_with("-digest") || (name == "sealed" && is_true(value));
            if in_main_section {
                manifest.attributes.push((name, value.to_owned()));
            }
        }
        manifest.has_class_path =
            manifest.attribute("class-path").is_some() && spells(bytes, CLASS_PATH);
        manifest.is_multi_release = manifest.attribute("multi-release").is_some_and(is_true)
            && spells(bytes, MULTI_RELEASE);
        manifest.upsets_order = has_repeat && directs_search(bytes);
        Ok(manifest)
    }

    /// The internal name of the class that `java -jar` is to start. Spring Boot's launcher only
    /// passes control on.
    pub fn main_class(&self) -> Option<String> {
        let main = self.class("main-class");
        let is_spring_boot =
            main.as_ref().is_none_or(|name| name.starts_with("org/springframework/boot/loader/"));
        self.class("start-class").filter(|_| is_spring_boot).or(main)
    }

    /// The internal name of the class whose `agentmain` runs before `main`.
    pub fn launcher_agent(&self) -> Option<String> {
        self.class("launcher-agent-class")
    }

    pub fn class_path_urls(&self) -> impl Iterator<Item = &str> {
        let urls = self.attribute("class-path").filter(|_| self.has_class_path);
        urls.unwrap_or_default().split_ascii_whitespace()
    }

    fn class(&self, attribute: &str) -> Option<String> {
        Some(self.attribute(attribute)?.trim().replace('.', "/")).filter(|name| !name.is_empty())
    }

    fn attribute(&self, name: &str) -> Option<&str> {
        self.attributes.iter().rfind(|(key, _)| key == name).map(|(_, value)| value.as_str())
    }
}

/// Whether a JVM reads the manifest as it opens the jar, to learn where classes are.
pub fn directs_search(bytes: &[u8]) -> bool {
    spells(bytes, CLASS_PATH) || spells(bytes, MULTI_RELEASE)
}

fn spells(bytes: &[u8], text: &str) -> bool {
    bytes.windows(text.len()).any(|window| window.eq_ignore_ascii_case(text.as_bytes()))
}

fn is_true(value: &str) -> bool {
    value.eq_ignore_ascii_case("true")
}

/// The lines with their numbers. Folded ones are joined before they are decoded, since a fold may
/// lie inside a character.
fn logical_lines(mut rest: &[u8]) -> Result<Vec<(usize, String)>, String> {
    let mut lines: Vec<(usize, Vec<u8>)> = Vec::new();
    for number in 1.. {
        let end = rest.iter().position(|byte| matches!(byte, b'\r' | b'\n'));
        if end.unwrap_or(rest.len()) >= MAX_LINE_BYTES {
            return Err(format!("line {number} is longer than {MAX_LINE_BYTES} bytes"));
        }
        let folded =
            lines.last_mut().filter(|(_, line)| rest.starts_with(b" ") && !line.is_empty());
        let Some(end) = end else {
            // A header whose last part has no line end is lost as a whole.
            if folded.is_some() {
                lines.pop();
            }
            break;
        };
        match folded {
            Some((_, line)) => line.extend(&rest[1..end]),
            None => lines.push((number, rest[..end].to_vec())),
        }
        rest = &rest[end + if rest[end..].starts_with(b"\r\n") { 2 } else { 1 }..];
    }
    let decode = |(number, line): (_, Vec<u8>)| (number, String::from_utf8_lossy(&line).into());
    Ok(lines.into_iter().map(decode).collect())
}

/// The name in lower case, and the value.
fn header(line: &str) -> Option<(String, &str)> {
    let (name, value) = line.split_once(": ")?;
    let is_valid = (1..=MAX_NAME_BYTES).contains(&name.len())
        && name.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte));
    is_valid.then(|| (name.to_ascii_lowercase(), value))
}
