//! The languages of a pattern, by Thompson's construction (1968).
//!
//! Lookarounds, back references and the classes that depend on the JDK have no exact language. So
//! there is one of the texts that *may* match, and one of those that *must*.

use super::automaton::Automaton;
use super::char_set::{CharSet, Class, LAST_UNIT, SURROGATES};
use super::classes::VERTICAL_SPACE;
use super::language::Language;
use super::matcher::Mode;
use super::syntax::{Anchor, Node, Pattern, UNBOUNDED};

/// A longer repetition may have any length, and a larger class any member beyond ASCII.
const MAX_COUNT: u32 = 40;
const MAX_RANGES: usize = 24;
const MAX_SIZE: usize = 2000;

#[derive(Clone, Copy, PartialEq)]
enum Side {
    May,
    Must,
    /// Exactly, if a class stands for one code unit and not for a code point.
    Units,
}

struct Builder {
    automaton: Automaton,
    side: Side,
}

impl Pattern {
    /// It has every text in which some JDK finds a match.
    pub fn may_match(&self, mode: Mode) -> Option<Language> {
        Builder::language(Side::May, |builder, start| builder.top(&self.root, mode, start))
    }

    /// It has only texts in which every JDK does.
    pub fn must_match(&self, mode: Mode) -> Option<Language> {
        match self.removed_units().filter(|_| mode == Mode::Anywhere) {
            Some(units) => Some(Language::over(&units.complement()).complement()),
            None => Builder::language(Side::Must, |it, start| it.top(&self.root, mode, start)),
        }
    }

    /// It has every text that the group may capture.
    pub fn may_capture(&self, group: usize) -> Option<Language> {
        let is_it = |node: &Node| matches!(node, Node::Group(number, _) if *number == group);
        let node = if group == 0 { &self.root } else { self.root.find(&is_it)? };
        Builder::language(Side::May, |builder, start| builder.node(node, start))
    }

    /// For the patterns in which models state facts: each class stands for one code unit.
    pub fn of_units(&self) -> Option<Language> {
        Builder::language(Side::Units, |builder, start| builder.node(&self.root, start))
    }

    /// The only text that it matches.
    pub fn literal(&self) -> Option<Vec<u16>> {
        let Node::Sequence(parts) = &self.root else { return None };
        let unit = |part: &Node| match (part, part.lengths()) {
            (Node::Class(class), (1, 1)) if class.sure == class.maybe => {
                match class.sure.ranges() {
                    &[(first, last)] if first == last => u16::try_from(first).ok(),
                    _ => None,
                }
            }
            _ => None,
        };
        parts.iter().map(unit).collect()
    }

    /// If it is one class, perhaps with a `+`: the units that always lie in some match.
    pub fn removed_units(&self) -> Option<CharSet> {
        let class = match sole(&self.root) {
            Node::Class(class) => class,
            Node::Repeat(repeat) if repeat.least == 1 => match sole(&repeat.body) {
                Node::Class(class) => class,
                _ => return None,
            },
            _ => return None,
        };
        let wide = CharSet::beyond_plain_units();
        let has_all_wide = wide.minus(&class.sure).is_empty();
        Some(if has_all_wide {
            class.sure.meet(&CharSet::units())
        } else {
            class.sure.minus(&wide)
        })
    }
}

/// Without the groups around it.
fn sole(node: &Node) -> &Node {
    match (node, node.children()) {
        (Node::Sequence(_) | Node::Group(..), [only]) => sole(only),
        _ => node,
    }
}

impl Builder {
    fn language(side: Side, build: impl Fn(&mut Self, usize) -> Option<usize>) -> Option<Language> {
        let mut builder = Self { automaton: Automaton::default(), side };
        let start = builder.automaton.add();
        let end = build(&mut builder, start)?;
        builder.automaton.language(start, end)
    }

    /// The whole text around a match. Anchors at the ends of the pattern count here.
    fn top(&mut self, node: &Node, mode: Mode, from: usize) -> Option<usize> {
        let mut parts = match node {
            Node::Choice(branches) => {
                return self.either(branches, |this, branch| this.top(branch, mode, from));
            }
            _ => node.children(),
        };
        let mut at = from;
        match parts {
            [Node::Anchor(Anchor::Start), rest @ ..] => parts = rest,
            _ if mode == Mode::Anywhere => at = self.automaton.follow(at, &Language::all()),
            _ => {}
        }
        let (parts, after) = match parts {
            [rest @ .., Node::Anchor(Anchor::End)] => (rest, None),
            [rest @ .., Node::Anchor(Anchor::LastLineEnd { .. })] => {
                let terminators = Language::over(&CharSet::spans(VERTICAL_SPACE));
                (rest, (self.side == Side::May).then_some(terminators))
            }
            _ => (parts, Some(Language::all())),
        };
        let end = parts.iter().try_fold(at, |at, part| self.node(part, at))?;
        let after = after.filter(|_| mode != Mode::Whole);
        Some(after.map_or(end, |after| self.automaton.follow(end, &after)))
    }

    fn either(
        &mut self,
        branches: &[Node],
        build: impl Fn(&mut Self, &Node) -> Option<usize>,
    ) -> Option<usize> {
        let end = self.automaton.add();
        for branch in branches {
            let last = build(self, branch)?;
            self.automaton.skip(last, end);
        }
        Some(end)
    }

    /// The state after the node. No edge leads back into `from`.
    fn node(&mut self, node: &Node, from: usize) -> Option<usize> {
        if self.automaton.size() > MAX_SIZE {
            return None;
        }
        match node {
            Node::Class(class) => Some(self.class(class, from)),
            Node::Sequence(parts) => parts.iter().try_fold(from, |at, part| self.node(part, at)),
            Node::Choice(branches) => self.either(branches, |this, branch| this.node(branch, from)),
            Node::Group(_, body) => self.node(body, from),
            Node::Repeat(repeat) => {
                let is_long = repeat.most > MAX_COUNT && self.side == Side::May;
                let least = if is_long { repeat.least.min(MAX_COUNT) } else { repeat.least };
                let end = self.automaton.add();
                let mut at = (0..least).try_fold(from, |at, _| self.round(&repeat.body, at))?;
                if is_long || repeat.most == UNBOUNDED {
                    let head = self.automaton.add();
                    self.automaton.skip(at, head);
                    at = self.node(&repeat.body, head)?;
                    self.automaton.skip(at, head);
                    at = head;
                } else {
                    for _ in least..repeat.most {
                        self.automaton.skip(at, end);
                        at = self.round(&repeat.body, at)?;
                    }
                }
                self.automaton.skip(at, end);
                Some(end)
            }
            _ if self.side != Side::May => None,
            Node::Atomic(body) => self.node(body, from),
            Node::Look { .. } | Node::Anchor(_) => Some(from),
            Node::Backreference(_) => Some(self.automaton.follow(from, &Language::all())),
            Node::LineBreak => Some(self.once_or_twice(&CharSet::spans(VERTICAL_SPACE), from)),
        }
    }

    /// Each round adds a state, so that the limit of the size also ends repetitions of nothing.
    fn round(&mut self, body: &Node, from: usize) -> Option<usize> {
        let (last, end) = (self.node(body, from)?, self.automaton.add());
        self.automaton.skip(last, end);
        Some(end)
    }

    fn once_or_twice(&mut self, units: &CharSet, from: usize) -> usize {
        let first = self.automaton.read(from, units);
        let second = self.automaton.read(first, units);
        self.automaton.skip(first, second);
        second
    }

    fn class(&mut self, class: &Class, from: usize) -> usize {
        let is_large = |units: &CharSet| units.ranges().len() > MAX_RANGES;
        let units = match self.side {
            Side::Units => class.maybe.clone(),
            Side::May if is_large(&class.maybe) => {
                class.maybe.union(&CharSet::range(0x80..=LAST_UNIT))
            }
            Side::May => class.maybe.clone(),
            Side::Must if is_large(&class.sure) => class.sure.minus(&CharSet::beyond_ascii()),
            Side::Must => class.sure.minus(&CharSet::beyond_plain_units()),
        };
        let end = self.automaton.read(from, &units);
        if self.side == Side::May && class.is_wide() {
            let last = self.once_or_twice(&CharSet::range(SURROGATES), from);
            self.automaton.skip(last, end);
        }
        end
    }
}
