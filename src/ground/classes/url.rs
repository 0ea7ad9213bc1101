//! Resolves the URLs of a manifest's `Class-Path` to paths, as `java.net.URL` does (RFC 2396, 5.2).
//!
//! URL crates follow the WHATWG's standard, which reads backslashes, `%2e` and drive letters otherwise.

use std::path::{Path, PathBuf};

use percent_encoding::percent_decode_str;

#[derive(Debug, PartialEq)]
pub enum Target {
    /// The URL ends in a slash.
    Folder(PathBuf),
    Jar(PathBuf),
    /// Not a plain local file. Depending on the JDK, a JVM fetches it, skips it, or skips the jar
    /// that names it.
    Unclear,
}

/// `jar` is the absolute path under which a JVM knows the jar whose manifest has the URL.
pub fn resolve(jar: &Path, url: &str) -> Target {
    let url = url.split('#').next().unwrap_or_default();
    let path = match url.split_once(':').filter(|(scheme, _)| is_scheme(scheme)) {
        Some((scheme, path)) if scheme.eq_ignore_ascii_case("file") => path,
        Some(_) => return Target::Unclear,
        None => url,
    };
    let path = match path.strip_prefix("//") {
        Some(rest) => match rest.find('/').map(|at| rest.split_at(at)) {
            Some((host, path)) if host.is_empty() || host.eq_ignore_ascii_case("localhost") => path,
            _ => return Target::Unclear,
        },
        None => path,
    };
    if path.is_empty() {
        return Target::Jar(jar.to_owned());
    }
    local_path(jar, path).map_or(Target::Unclear, |local| match path.rsplit('/').next() {
        Some("" | "." | "..") => Target::Folder(local),
        _ => Target::Jar(local),
    })
}

fn is_scheme(text: &str) -> bool {
    text.starts_with(char::is_alphabetic)
        && text.chars().all(|it| it.is_alphanumeric() || ".+-".contains(it))
}

fn local_path(jar: &Path, path: &str) -> Option<PathBuf> {
    let is_escape = |rest: &str| rest.bytes().take(2).filter(u8::is_ascii_hexdigit).count() == 2;
    if path.contains('?') || !path.split('%').skip(1).all(is_escape) {
        return None;
    }
    let decode = |text| percent_decode_str(text).decode_utf8().ok();
    if path.starts_with('/') {
        return Some(PathBuf::from(&*decode(path)?));
    }
    // In a relative URL, `..` removes the name before it, whatever the file system has there.
    let mut names: Vec<&str> = Vec::new();
    let mut local = jar.parent()?.to_owned();
    for name in path.split('/').filter(|&name| name != ".") {
        if name != ".." {
            names.push(name);
        } else if names.pop().is_none() {
            local.pop();
        }
    }
    for name in names {
        local.push(decode(name)?.trim_start_matches('/'));
    }
    Some(local)
}
