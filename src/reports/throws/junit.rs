//! `--emit-tests`: a JUnit 5 test for each confirmed place and class, which passes while its call
//! throws.
//!
//! A file's first line holds a hash of the rest. So a later run replaces or deletes only a file
//! that is still as it was written, and takes another name beside any other.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{fs, io};

use itertools::Itertools;

use super::{Entry, Method, Report, simple_name};
use crate::ground::cache::Key;
use crate::ground::inputs::Failure;

const MARK: &str =
    "// Written by `jprecheck throws`, which replaces this file unless it is edited. ";
/// Calls are written for a client, so they go into a package of their own below the library's.
const SUBPACKAGE: &str = "jprecheck";
/// The constant pool of one class has room for only so many.
const TESTS_IN_FILE: usize = 500;

/// Returns the number of tests.
pub fn emit(report: &Report, folder: &Path) -> Result<usize, Failure> {
    let outermost = |method: &Method| method.name().class.split('$').next().map(String::from);
    let mut classes: BTreeMap<_, Vec<_>> =
        report.methods.iter().map(|method| (outermost(method), Vec::new())).collect();
    for reaches in &report.reaches {
        let entries = reaches.iter().map(|&it| (report.entry(it), &report.methods[it.method]));
        let confirmed = entries.filter(|(entry, _)| entry.call.is_some());
        for (entry, method) in confirmed.unique_by(|(entry, _)| &report.origin(entry).thrown) {
            classes.entry(outermost(method)).or_default().push((entry, method));
        }
    }
    fs::create_dir_all(folder).map_err(|error| Failure::in_file(folder, error))?;
    let mut taken = Vec::new();
    for (class, tests) in &classes {
        write_class(report, folder, class.as_deref().unwrap_or_default(), tests, &mut taken)?;
    }
    Ok(classes.values().map(Vec::len).sum())
}

/// `taken` has the files of this run.
fn write_class(
    report: &Report,
    folder: &Path,
    class: &str,
    tests: &[(&Entry, &Method)],
    taken: &mut Vec<PathBuf>,
) -> Result<(), Failure> {
    let mut package = class.split('.').map(identifier).collect_vec();
    let stem = package.pop().unwrap_or_default();
    // Only a class in the unnamed package can name one that is there.
    package.extend((!package.is_empty()).then(|| SUBPACKAGE.to_owned()));
    let mut chunks = tests.chunks(TESTS_IN_FILE);
    for number in 1.. {
        let suffix = if number == 1 { String::new() } else { number.to_string() };
        let name = format!("{stem}Throws{suffix}Test");
        let path = folder.join(package.join("/")).join(format!("{name}.java"));
        let exists = path.symlink_metadata().is_ok();
        if taken.contains(&path) || exists && !is_as_written(&path) {
            continue;
        }
        let done = match chunks.next() {
            Some(tests) => save(&path, &source(report, &package.join("."), &name, tests)),
            None if exists => fs::remove_file(&path),
            None => break,
        };
        done.map_err(|error| Failure::in_file(&path, error))?;
        taken.push(path);
    }
    Ok(())
}

fn first_line(rest: &str) -> String {
    let mut key = Key::default();
    key.add(rest);
    format!("{MARK}{}", &key.finish()[..12])
}

fn is_as_written(path: &Path) -> bool {
    let is_file = path.symlink_metadata().is_ok_and(|it| it.is_file());
    let text = is_file.then(|| fs::read_to_string(path).ok()).flatten().unwrap_or_default();
    // Git may have changed the line endings.
    text.replace("\r\n", "\n")
        .split_once('\n')
        .is_some_and(|(first, rest)| first == first_line(rest))
}

fn save(path: &Path, source: &str) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    fs::write(path, format!("{}\n{source}", first_line(source)))
}

fn source(report: &Report, package: &str, name: &str, tests: &[(&Entry, &Method)]) -> String {
    let mut out = if package.is_empty() { String::new() } else { format!("package {package};\n") };
    out += "\n";
    // A class in the unnamed package could be hidden by an import.
    let junit = |name: &str| match package {
        "" => format!("org.junit.jupiter.api.{name}"),
        _ => name.to_owned(),
    };
    if !package.is_empty() {
        for class in ["Assertions", "DisplayName", "Tag", "Test"] {
            let _ = writeln!(out, "import org.junit.jupiter.api.{class};");
        }
        out += "\n";
    }
    let _ = writeln!(out, "@SuppressWarnings({{\"deprecation\", \"rawtypes\", \"unchecked\"}})");
    let _ = write!(out, "class {name} {{");
    let mut uses = BTreeMap::new();
    for (entry, method) in tests {
        let origin = report.origin(entry);
        let stem = identifier(&method.name().name.replace("<init>", "new"));
        let number = *uses.entry(stem.clone()).and_modify(|count| *count += 1).or_insert(1);
        let title = format!(
            "{} throws {} at {}",
            method.title(),
            simple_name(&origin.thrown),
            origin.location
        );
        let statements = entry.call.iter().flat_map(|call| call.java.lines());
        let [test, tag, display_name, assertions] =
            ["Test", "Tag", "DisplayName", "Assertions"].map(junit);
        let _ = write!(
            out,
            "
  @{test}
  @{tag}({})
  @{display_name}({})
  void {stem}_{number}() {{
    assertIs({}, {assertions}.assertThrows(RuntimeException.class, () -> {{
{}
    }}));
  }}
",
            literal(&entry.category.label().replace(' ', "-")),
            literal(&title),
            literal(&origin.thrown),
            statements.map(|line| format!("      {}", ascii(line))).join("\n"),
        );
    }
    let _ = write!(
        out,
        "
  /** Goes by name, since an exception's class need not be public. */
  private static void assertIs(String expected, Throwable thrown) {{
    for (Class<?> type = thrown.getClass(); type != null; type = type.getSuperclass()) {{
      if (type.getName().equals(expected)) return;
    }}
    {}.fail(\"expected a \" + expected, thrown);
  }}
}}
",
        junit("Assertions")
    );
    out
}

/// A class file may have names that Java has not.
fn identifier(name: &str) -> String {
    let name = name.replace(|c: char| !c.is_ascii_alphanumeric(), "_");
    if name.starts_with(|c: char| c.is_ascii_alphabetic()) { name } else { format!("x{name}") }
}

fn literal(text: &str) -> String {
    let text = text.replace('\\', "\\\\").replace('"', "\\\"").replace(char::is_control, " ");
    format!("\"{}\"", ascii(&text))
}

/// The same to a compiler, whichever encoding it expects (JLS 3.3).
fn ascii(java: &str) -> String {
    let spell = |unit: u16| match u8::try_from(unit) {
        Ok(byte) if byte.is_ascii() => char::from(byte).to_string(),
        _ => format!("\\u{unit:04x}"),
    };
    java.encode_utf16().map(spell).collect()
}
