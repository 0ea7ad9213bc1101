//! The generated tables of the JDKs' classes and packages, searched in place. Their format is in
//! jdk-model/tables/README.md.

use std::cmp::Ordering;

use super::jdks::Jdks;
use crate::classes::Flags;

static CLASSES: &str = include_str!("../../jdk-model/tables/classes.txt");
static PACKAGES: &str = include_str!("../../jdk-model/tables/packages.txt");

#[derive(Clone, Copy, Debug)]
pub struct TableClass {
    pub jdks: Jdks,
    pub flags: Flags,
    pub is_sealed: bool,
    lines: &'static str,
}

pub struct TableMember {
    pub name: &'static str,
    pub descriptor: &'static str,
    pub jdks: Jdks,
    pub flags: Flags,
    pub bridge: Option<Bridge>,
}

/// What a compiler-made method of the JDK calls.
#[derive(Clone, Copy, Debug)]
pub enum Bridge {
    /// The method that it overrides.
    Super,
    /// Virtually, the method of its name with this descriptor.
    To(&'static str),
}

/// The JDKs in which some module has the package.
pub fn package(name: &str) -> Jdks {
    record(PACKAGES, name)
        .map_or(Jdks::default(), |jdks| releases(jdks.trim_end(), Jdks::default()))
}

pub fn class(name: &str) -> Option<TableClass> {
    let (header, lines) = record(CLASSES, name)?.split_once('\n')?;
    let mut words = header.split_ascii_whitespace();
    let jdks = releases(words.next()?, Jdks::default());
    Some(TableClass {
        jdks,
        flags: flags(words.next()?)?,
        is_sealed: words.next().is_some(),
        lines,
    })
}

pub fn class_names() -> impl Iterator<Item = &'static str> {
    CLASSES.lines().filter_map(|line| line.strip_prefix('@')?.split(' ').next())
}

impl TableClass {
    /// Superclasses come first.
    pub fn supertypes(self) -> impl Iterator<Item = (&'static str, Jdks)> {
        self.lines.lines().map_while(move |line| {
            let mut words = line.strip_prefix(':')?.split(' ').skip(1);
            Some((words.next()?, releases(words.next()?, self.jdks)))
        })
    }

    pub fn members(self) -> impl Iterator<Item = TableMember> {
        self.lines.lines().filter(|line| !line.starts_with(':')).filter_map(move |line| {
            let mut words = line.split(' ');
            Some(TableMember {
                name: words.next()?,
                descriptor: words.next()?,
                jdks: releases(words.next()?, self.jdks),
                flags: flags(words.next()?)?,
                bridge: words
                    .next()
                    .map(|to| if to == "super" { Bridge::Super } else { Bridge::To(to) }),
            })
        })
    }
}

/// What follows `@KEY ` up to the next `@`, by binary search.
fn record(mut table: &'static str, key: &str) -> Option<&'static str> {
    while !table.is_empty() {
        let start = table[..=table.len() / 2].rfind('@')?;
        let end = table[start + 1..].find('@').map_or(table.len(), |length| start + 1 + length);
        let (name, rest) = table[start + 1..end].split_once(' ')?;
        match key.cmp(name) {
            Ordering::Less => table = &table[..start],
            Ordering::Equal => return Some(rest),
            Ordering::Greater => table = &table[end..],
        }
    }
    None
}

fn releases(ranges: &str, of_class: Jdks) -> Jdks {
    let sets = ranges.split(',').filter_map(|range| {
        let (first, last) = range.split_once('-')?;
        Some(Jdks::of(first.parse().ok()?..=last.parse().ok()?))
    });
    sets.reduce(|all, more| all | more).unwrap_or(of_class)
}

fn flags(hex: &str) -> Option<Flags> {
    u16::from_str_radix(hex, 16).ok().map(Flags)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn finds_every_record_and_reads_every_line() {
        assert!(CLASSES.is_ascii() && PACKAGES.is_ascii());
        let mut lines = 0;
        for name in class_names() {
            let found = class(name).expect(name);
            assert!(package(crate::classes::descriptor::package(name)).meets(found.jdks), "{name}");
            assert!(found.supertypes().all(|(supertype, _)| class(supertype).is_some()), "{name}");
            lines += 1 + found.supertypes().count() + found.members().count();
        }
        assert_eq!(lines, CLASSES.lines().count());
        assert!(["", "Main", "java/lang/Strin", "zzz"].iter().all(|name| class(name).is_none()));
    }

    #[test]
    fn knows_the_release_that_added_or_removed_a_thing() {
        let string = class("java/lang/String").unwrap();
        let since = |name| string.members().find(|member| member.name == name).unwrap().jdks;
        assert_eq!(since("length"), Jdks::of(8..=25));
        assert_eq!(since("isBlank"), Jdks::of(11..=25));
        assert_eq!(since("indent"), Jdks::of(12..=25));
        assert_eq!(class("java/util/SequencedMap").unwrap().jdks, Jdks::of(21..=25));
        assert_eq!(package("javax/xml/bind"), Jdks::of(8..=10));
        assert!(package("javax/inject").is_empty());
    }
}
