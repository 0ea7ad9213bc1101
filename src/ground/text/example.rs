//! Random texts that are likely to match a pattern, for the search for failing inputs.
//!
//! One example leans one way throughout, since a number overflows only if it is long and its digits
//! are high, and divides by zero only if all of them are low.

use fastrand::Rng;

use super::char_set::CharSet;
use super::syntax::{Node, Pattern};

/// Just past the digits of an `int` and of a `long`, and past common limits of a length.
const LONG_RUNS: [u32; 5] = [11, 11, 20, 20, 70];
const MAX_LENGTH: usize = 400;

#[derive(Clone, Copy, PartialEq)]
enum Leaning {
    Least,
    Most,
    Mixed,
}

struct Writer<'r> {
    rng: &'r mut Rng,
    counts: Leaning,
    characters: Leaning,
    text: Vec<u16>,
    captured: Vec<Vec<u16>>,
    /// Bounds the work on nested repetitions of nothing.
    fuel: usize,
}

impl Pattern {
    pub fn example(&self, rng: &mut Rng) -> Vec<u16> {
        let leanings = [Leaning::Least, Leaning::Most, Leaning::Mixed, Leaning::Mixed];
        let [counts, characters] = [(); 2].map(|()| leanings[rng.usize(..leanings.len())]);
        let captured = vec![Vec::new(); self.groups.len()];
        let fuel = 10 * MAX_LENGTH;
        let mut writer = Writer { rng, counts, characters, text: Vec::new(), captured, fuel };
        writer.write(&self.root);
        writer.text
    }
}

impl Writer<'_> {
    fn write(&mut self, node: &Node) {
        if self.text.len() >= MAX_LENGTH || self.fuel == 0 {
            return;
        }
        self.fuel -= 1;
        match node {
            Node::Class(class) => self.character(&class.sure),
            Node::Sequence(parts) => parts.iter().for_each(|part| self.write(part)),
            Node::Choice(branches) => {
                let branch = self.rng.usize(..branches.len());
                self.write(&branches[branch]);
            }
            Node::Group(number, body) => {
                let start = self.text.len();
                self.write(body);
                self.captured[*number] = self.text[start..].to_vec();
            }
            Node::Repeat(repeat) => {
                let extra = match self.counts {
                    Leaning::Least => 0,
                    Leaning::Mixed if self.rng.u8(..6) > 0 => self.rng.u32(..3),
                    _ if repeat.most <= 100 => repeat.most,
                    _ if !matches!(repeat.body, Node::Class(_)) => self.rng.u32(2..6),
                    _ => LONG_RUNS[self.rng.usize(..LONG_RUNS.len())],
                };
                let count = (repeat.least + extra).min(repeat.most).min(MAX_LENGTH as u32);
                (0..count).for_each(|_| self.write(&repeat.body));
            }
            Node::Atomic(body) => self.write(body),
            Node::Backreference(number) => self.text.extend_from_slice(&self.captured[*number]),
            Node::LineBreak => self.text.push(b'\n'.into()),
            Node::Look { .. } | Node::Anchor(_) => {}
        }
    }

    fn character(&mut self, members: &CharSet) {
        // Mostly a printable one, which reads well in a report.
        let ranges = members.ranges().iter().map(|it| (it.0.max(0x20), it.1.min(0x7E)));
        let printable: Vec<_> =
            ranges.take_while(|it| it.0 < 0x7F).filter(|it| it.0 <= it.1).collect();
        let is_printable = !printable.is_empty() && self.rng.u8(..32) > 0;
        let ranges = if is_printable { &printable } else { members.ranges() };
        let Some(&(first, last)) = self.rng.choice(ranges) else { return };
        let point = match self.characters {
            Leaning::Least => first,
            Leaning::Most => last,
            Leaning::Mixed => self.rng.u32(first..=last),
        };
        self.text.extend(char::from_u32(point).unwrap_or('?').encode_utf16(&mut [0; 2]).iter());
    }
}
