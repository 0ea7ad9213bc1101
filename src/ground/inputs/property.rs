//! Property names and SV-COMP property files: `CHECK( init(Main.main()), LTL(G assert) )`.

use std::path::Path;

use super::{Entry, Failure, read_text};
use crate::ground::formulas;
use crate::ground::verdicts::Property;

pub const ALL: [Property; 2] = [Property::ExceptionFree, Property::AssertionFree];

pub fn name(property: Property) -> &'static str {
    match property {
        Property::ExceptionFree => "exception_free",
        Property::AssertionFree => "assertion_free",
    }
}

pub fn competition_name(property: Property) -> &'static str {
    match property {
        Property::ExceptionFree => "no-runtime-exception",
        Property::AssertionFree => "valid-assert",
    }
}

pub fn by_name(text: &str) -> Option<Property> {
    ALL.into_iter().find(|&property| text == name(property) || text == competition_name(property))
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Specification {
    /// Only a property file names one.
    pub entry: Option<Entry>,
    pub properties: Vec<Property>,
    pub formulas: Vec<formulas::Source>,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum PropertyError {
    #[error("line {0}: expected `CHECK( init(CLASS.METHOD()), LTL(FORMULA) )`")]
    Syntax(usize),
    #[error("the formula `{0}` is not supported")]
    Unsupported(String),
    #[error("{0}")]
    Formula(String),
    #[error("the properties name different entry methods")]
    DifferentEntries,
}

impl Specification {
    pub fn named_or_read(argument: &Path) -> Result<Self, Failure> {
        match argument.to_str().and_then(by_name) {
            Some(property) => Ok(Self { properties: vec![property], ..Self::default() }),
            None if argument.exists() => Self::parse(&read_text(argument)?)
                .map_err(|error| Failure::in_file(argument, error)),
            None => Err(Failure::in_file(
                argument,
                "neither a property file nor one of exception_free, assertion_free, \
                 no-runtime-exception and valid-assert",
            )),
        }
    }

    pub fn parse(text: &str) -> Result<Self, PropertyError> {
        let mut specification = Self::default();
        let mut cursor = Cursor { rest: text };
        loop {
            let entry = cursor.opening().ok_or_else(|| cursor.error_in(text))?;
            let mut check = Self { entry: Some(entry), ..Self::default() };
            if cursor.quotes_an_atom() {
                let read = formulas::Source::read(text, text.len() - cursor.rest.len());
                let (formula, end) = read.map_err(PropertyError::Formula)?;
                check.formulas.push(formula);
                cursor.rest = &text[end..];
            } else {
                let formula = cursor.closing().ok_or_else(|| cursor.error_in(text))?;
                check.properties.push(recognise(formula)?);
            }
            specification.merge(check)?;
            if cursor.rest.trim().is_empty() {
                return Ok(specification);
            }
        }
    }

    pub fn add(&mut self, mut other: Self, file: &Path) -> Result<(), Failure> {
        other.formulas.iter_mut().for_each(|formula| formula.file = file.display().to_string());
        self.merge(other).map_err(|error| Failure::in_file(file, error))
    }

    fn merge(&mut self, other: Self) -> Result<(), PropertyError> {
        if let Some(entry) = other.entry
            && *self.entry.get_or_insert_with(|| entry.clone()) != entry
        {
            return Err(PropertyError::DifferentEntries);
        }
        self.formulas.extend(other.formulas);
        self.properties.extend(other.properties);
        self.properties.sort();
        self.properties.dedup();
        Ok(())
    }

    pub fn is_empty(&self) -> bool {
        self.properties.is_empty() && self.formulas.is_empty()
    }

    /// Both facts, if it asks nothing.
    pub fn or_all(self) -> Self {
        if self.is_empty() { Self { properties: ALL.to_vec(), ..self } } else { self }
    }
}

fn recognise(formula: &str) -> Result<Property, PropertyError> {
    match formula.split_whitespace().collect::<String>().as_str() {
        "Gassert" | "G(assert)" => Ok(Property::AssertionFree),
        "G!uncaught(java.lang.RuntimeException)" => Ok(Property::ExceptionFree),
        _ => Err(PropertyError::Unsupported(formula.trim().to_owned())),
    }
}

struct Cursor<'a> {
    rest: &'a str,
}

impl<'a> Cursor<'a> {
    /// A `CHECK` up to its formula.
    fn opening(&mut self) -> Option<Entry> {
        self.expect(&["CHECK", "(", "init", "("])?;
        let (name, rest) = self.rest.split_once('(')?;
        let (class, method) = name.rsplit_once('.').unwrap_or(("Main", name));
        let (class, method) = (class.trim(), method.trim());
        let is_name = |text: &str| {
            !text.is_empty() && text.chars().all(|c| c.is_alphanumeric() || "._$".contains(c))
        };
        (is_name(class) && is_name(method)).then_some(())?;
        self.rest = rest;
        self.expect(&[")", ")", ",", "LTL", "("])?;
        Some(Entry::new(class, method))
    }

    /// The rest of a `CHECK`, with the text of its formula.
    fn closing(&mut self) -> Option<&'a str> {
        let formula = self.until_closing_parenthesis()?;
        self.expect(&[")", ")"]).map(|()| formula)
    }

    fn quotes_an_atom(&self) -> bool {
        self.rest.split_once('"').is_some_and(|(before, _)| !before.contains("CHECK"))
    }

    fn error_in(&self, text: &str) -> PropertyError {
        let read = &text[..text.len() - self.rest.trim_start().len()];
        PropertyError::Syntax(read.trim_end().lines().count().max(1))
    }

    fn expect(&mut self, tokens: &[&str]) -> Option<()> {
        for token in tokens {
            self.rest = self.rest.trim_start().strip_prefix(token)?;
        }
        Some(())
    }

    fn until_closing_parenthesis(&mut self) -> Option<&'a str> {
        let mut depth = 0usize;
        let end = self.rest.find(|c| {
            match c {
                '(' => depth += 1,
                ')' if depth == 0 => return true,
                ')' => depth -= 1,
                _ => {}
            }
            false
        })?;
        let (inside, rest) = self.rest.split_at(end);
        self.rest = rest;
        Some(inside)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    const ASSERT: &str = "CHECK( init(Main.main()), LTL(G assert) )";
    const UNCAUGHT: &str =
        "CHECK(init(Main.main()), LTL(G ! uncaught(java.lang.RuntimeException)))";

    #[test]
    fn a_file_is_recognised_by_its_content() {
        let both = Specification::parse(&format!("{ASSERT}\r\n{UNCAUGHT}\r\n")).unwrap();
        assert_eq!(both.properties, ALL);
        let other = Specification::parse("CHECK( init(a.B.run()), LTL(G assert) )").unwrap();
        assert_eq!(other.entry, Some(Entry::new("a/B", "run")));
    }

    #[test]
    fn other_formulas_are_refused() {
        let other_class = UNCAUGHT.replace("RuntimeException", "Throwable");
        assert!(matches!(Specification::parse(&other_class), Err(PropertyError::Unsupported(_))));
        assert_eq!(Specification::parse(""), Err(PropertyError::Syntax(1)));
        assert_eq!(
            Specification::parse(&format!("{ASSERT}\nCHECK(")),
            Err(PropertyError::Syntax(2))
        );
        let two_entries = format!("{ASSERT}\n{}", ASSERT.replace("Main", "Other"));
        assert_eq!(Specification::parse(&two_entries), Err(PropertyError::DifferentEntries));
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            rng_seed: proptest::test_runner::RngSeed::Fixed(1),
            failure_persistence: None,
            ..ProptestConfig::default()
        })]

        #[test]
        fn spacing_changes_nothing(gaps in prop::collection::vec("[ \t\r\n]{0,3}", 16)) {
            let tokens = "CHECK ( init ( Main.main ( ) ) , LTL ( G assert ) )".split(' ');
            let text: String = tokens.zip(&gaps).flat_map(|(token, gap)| [gap, token]).collect();
            prop_assert_eq!(Specification::parse(&text), Specification::parse(ASSERT));
        }

        #[test]
        fn a_mutated_file_is_refused_or_keeps_its_meaning(
            edits in prop::collection::vec((0..UNCAUGHT.len(), 0..4usize, "[()\",.!G é]{0,3}|.{0,3}"), 1..4),
        ) {
            let mut text: Vec<char> = UNCAUGHT.chars().collect();
            for (at, removed, inserted) in edits {
                text.splice(at.min(text.len())..(at + removed).min(text.len()), inserted.chars());
            }
            let text: String = text.into_iter().collect();
            if let Ok(specification) = Specification::parse(&text) {
                prop_assert_eq!(specification.properties, [Property::ExceptionFree]);
                let dense: String = text.split_whitespace().collect();
                prop_assert!(dense.contains("LTL(G!uncaught(java.lang.RuntimeException))"));
            }
        }
    }
}
