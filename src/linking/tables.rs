//! The generated tables of the JDKs' classes and packages, searched in place. Their format is in
//! jdk-model/tables/README.md.

use super::jdks::Jdks;
use crate::ground::classes::{Flags, NEWEST_JDK, NEWEST_MODELLED_JDK, descriptor};

static CLASSES: Table = include!(concat!(env!("OUT_DIR"), "/classes.rs"));
/// Searched only for a package that has classes here, so that a plain run never maps its pages.
static OTHER_CLASSES: Table = include!(concat!(env!("OUT_DIR"), "/other-classes.rs"));
static PACKAGES: Table = include!(concat!(env!("OUT_DIR"), "/packages.rs"));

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
    let jdks = PACKAGES.record(name).and_then(|record| record.split_ascii_whitespace().next());
    jdks.map_or(Jdks::default(), |jdks| releases(jdks, Jdks::default()))
}

pub fn class(name: &str) -> Option<TableClass> {
    let other = || {
        let is_other = PACKAGES.record(descriptor::package(name))?.ends_with(" other\n");
        is_other.then(|| OTHER_CLASSES.record(name))?
    };
    let (header, lines) = CLASSES.record(name).or_else(other)?.split_once('\n')?;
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
    let keys = |table: &'static Table| table.records.iter().map(|record| table.key(record));
    keys(&CLASSES).chain(keys(&OTHER_CLASSES))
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
            let mut words = line.split_ascii_whitespace();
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

/// A table, with the index that build.rs makes. A search thus touches few pages of memory.
struct Table {
    text: &'static str,
    /// The sorted keys, one after the other.
    keys: &'static str,
    /// For each key, where it is in `keys`, and where what follows `@KEY ` is in `text`.
    records: &'static [[u32; 4]],
}

impl Table {
    fn key(&self, &[start, end, ..]: &[u32; 4]) -> &'static str {
        &self.keys[start as usize..end as usize]
    }

    fn record(&self, key: &str) -> Option<&'static str> {
        let index = self.records.binary_search_by(|record| self.key(record).cmp(key)).ok()?;
        let [.., start, end] = self.records[index];
        Some(&self.text[start as usize..end as usize])
    }
}

fn releases(ranges: &str, of_class: Jdks) -> Jdks {
    let sets = ranges.split(',').filter_map(|range| {
        let (first, last) = range.split_once('-')?;
        let last = last.parse().ok()?;
        let last = if last == NEWEST_MODELLED_JDK { NEWEST_JDK } else { last };
        Some(Jdks::of(first.parse().ok()?..=last))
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
        assert!([&CLASSES, &OTHER_CLASSES, &PACKAGES].iter().all(|table| table.text.is_ascii()));
        let mut lines = 0;
        for name in class_names() {
            let found = class(name).expect(name);
            assert!(package(descriptor::package(name)).meets(found.jdks), "{name}");
            assert!(found.supertypes().all(|(supertype, _)| class(supertype).is_some()), "{name}");
            lines += 1 + found.supertypes().count() + found.members().count();
        }
        assert_eq!(lines, CLASSES.text.lines().count() + OTHER_CLASSES.text.lines().count());
        assert!(["", "Main", "java/lang/Strin", "zzz"].iter().all(|name| class(name).is_none()));
    }

    #[test]
    fn knows_the_release_that_added_or_removed_a_thing() {
        let string = class("java/lang/String").unwrap();
        let since = |name| string.members().find(|member| member.name == name).unwrap().jdks;
        assert_eq!(since("length"), Jdks::of(8..=NEWEST_JDK));
        assert_eq!(since("isBlank"), Jdks::of(11..=NEWEST_JDK));
        assert_eq!(since("indent"), Jdks::of(12..=NEWEST_JDK));
        assert_eq!(class("java/util/SequencedMap").unwrap().jdks, Jdks::of(21..=NEWEST_JDK));
        assert_eq!(package("javax/xml/bind"), Jdks::of(8..=10));
        assert_eq!(class("javax/xml/bind/JAXB").unwrap().jdks, Jdks::of(8..=8));
        assert_eq!(class("java/net/http/HttpClient").unwrap().jdks, Jdks::of(11..=NEWEST_JDK));
        assert_eq!(class("javax/swing/JFrame").unwrap().jdks, Jdks::of(8..=NEWEST_JDK));
        assert!(package("javax/inject").is_empty());
    }
}
