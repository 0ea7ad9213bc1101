//! Sets of JDK releases, and a way to ask a question of each without repeating the work.

use std::cell::Cell;
use std::ops::{BitAnd, BitOr, RangeInclusive};

/// One bit per release.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Jdks(u64);

impl Jdks {
    pub fn of(releases: RangeInclusive<u32>) -> Self {
        Self(releases.fold(0, |bits, release| bits | 1 << release))
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    pub fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    pub fn newest(self) -> Self {
        Self(self.0.checked_ilog2().map_or(0, |release| 1 << release))
    }

    /// The answers for these JDKs, newest first. JDKs that `ask` cannot tell apart are asked once.
    pub fn answers<T>(mut self, mut ask: impl FnMut(&OneJdk) -> T) -> impl Iterator<Item = T> {
        std::iter::from_fn(move || {
            let jdk = (!self.is_empty())
                .then(|| OneJdk { jdk: self.newest(), alike: Cell::new(self) })?;
            let answer = ask(&jdk);
            self = self.without(jdk.alike.get());
            Some(answer)
        })
    }
}

impl BitAnd for Jdks {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Jdks {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

/// The JDK that a lookup runs on.
pub struct OneJdk {
    jdk: Jdks,
    /// The JDKs that would have given every answer so far.
    alike: Cell<Jdks>,
}

impl OneJdk {
    pub fn is_in(&self, jdks: Jdks) -> bool {
        let is_in = self.jdk.meets(jdks);
        self.alike.update(|alike| if is_in { alike & jdks } else { alike.without(jdks) });
        is_in
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn asks_once_per_group_of_alike_jdks() {
        let ask = |jdk: &OneJdk| (jdk.is_in(Jdks::of(11..=25)), jdk.is_in(Jdks::of(9..=20)));
        let answers: Vec<_> = Jdks::of(8..=25).answers(ask).collect();
        assert_eq!(answers, [(true, false), (true, true), (false, true), (false, false)]);
    }
}
