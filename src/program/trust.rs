//! `--trust`: the code that the user vouches for. It is not analysed, and is unknown code that lets no
//! `RuntimeException` of its own out, fails no assertion and returns no null.

use std::path::Path;

use super::Program;
use crate::ground::ir::{ClassId, MethodId};
use crate::linking::{Class, Origin, remembered};

impl Program {
    /// The position of the first pattern that covers a member, or its whole class if `member` is empty.
    pub fn trust_in(&self, class: &str, member: &str) -> Option<usize> {
        let class = class.trim_start_matches('[');
        self.spec.trust.iter().position(|pattern| self.is_named_by(pattern, class, member))
    }

    /// Whether a pattern, as `--trust` and `--only` take it, covers the member.
    pub fn is_named_by(&self, pattern: &str, class: &str, member: &str) -> bool {
        match pattern.strip_suffix(".jar") {
            Some(_) if Path::new(pattern).is_file() => self.is_in_jar(class, Path::new(pattern)),
            _ => covers(pattern, class, member),
        }
    }

    /// Models stay in force, so only the class path's own code counts.
    pub fn is_trusted_class(&self, class: ClassId) -> bool {
        let Class { origin, name, .. } = self.class(class);
        let find = || self.trust_in(name, "").is_some();
        *origin == Origin::Program && *remembered(&self.class_memo(class).is_trusted, find)
    }

    pub fn is_trusted_method(&self, method: MethodId) -> bool {
        let method = self.method(method);
        let is_named =
            |pattern: &String| covers(pattern, &self.class(method.class).name, &method.name);
        method.origin == Origin::Program
            && (self.is_trusted_class(method.class) || self.spec.trust.iter().any(is_named))
    }

    fn is_in_jar(&self, class: &str, jar: &Path) -> bool {
        let class_path = &self.loader().class_path;
        let Ok(Some(location)) = class_path.locate(class) else { return false };
        let [own, jar] = [class_path.path_of(location.root), jar].map(Path::canonicalize);
        own.is_ok_and(|own| jar.is_ok_and(|jar| own == jar))
    }
}

/// A pattern is `a.b.*`, a class or `Class.method`. A package or a class includes what is nested in it.
fn covers(pattern: &str, class: &str, member: &str) -> bool {
    let dotted = |name: &str| name.replace(['/', '$'], ".");
    let (pattern, own) = (dotted(pattern), dotted(class));
    let is_nested = |outer: &str| own.starts_with(outer) && class[outer.len()..].starts_with('$');
    match pattern.strip_suffix('*') {
        Some(package) => package.ends_with('.') && own.starts_with(package),
        None => own == pattern || is_nested(&pattern) || format!("{own}.{member}") == pattern,
    }
}

#[cfg(test)]
mod tests {
    use super::covers;

    #[test]
    fn a_pattern_covers_what_it_names_and_what_is_nested_in_that() {
        for pattern in ["a.*", "a.b.*", "a.b.C", "a.b.C.D", "a.b.C$D", "a.b.C.D.run"] {
            assert!(covers(pattern, "a/b/C$D", "run"), "{pattern}");
        }
        for pattern in ["*", "a", "a.b", "a.b*", "a.bc.*", "a.b.CD", "a.b.C.run", "a.b.C.D.ru"] {
            assert!(!covers(pattern, "a/b/C$D", "run"), "{pattern}");
        }
        assert!(!covers("a.b.C.run", "a/b/C", ""));
    }
}
