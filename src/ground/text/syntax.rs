//! A valid pattern as a tree. Flags have already gone into its classes and anchors.

use std::cell::RefCell;
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::char_set::Class;
use super::groups::Group;
use super::parser;

/// The search may make any number of patterns from its inputs.
const MOST_REMEMBERED: usize = 256;

pub(super) const UNBOUNDED: u32 = u32::MAX;

/// Why a pattern is not known to be valid.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Refusal {
    /// Every JDK throws `PatternSyntaxException`.
    Invalid,
    /// JDKs differ on it, or it has a name that is not known here.
    Unknown,
}

#[derive(Debug)]
pub struct Pattern {
    pub(super) root: Node,
    /// The whole match is the first.
    pub groups: Vec<Group>,
    pub(super) names: Vec<(String, usize)>,
}

#[derive(Debug)]
pub(super) enum Node {
    Class(Class),
    Sequence(Vec<Node>),
    /// The first that leads to a match. `X?` is a choice between `X` and nothing.
    Choice(Vec<Node>),
    Group(usize, Box<Node>),
    Repeat(Box<Repeat>),
    Atomic(Box<Node>),
    Look {
        body: Box<Node>,
        is_behind: bool,
        is_negated: bool,
    },
    Anchor(Anchor),
    Backreference(usize),
    /// `\R`
    LineBreak,
}

#[derive(Debug)]
pub(super) struct Repeat {
    pub body: Node,
    pub least: u32,
    pub most: u32,
    pub is_lazy: bool,
}

/// With `is_unix`, only `\n` ends a line.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Anchor {
    Start,
    End,
    LineStart {
        is_unix: bool,
    },
    LineEnd {
        is_unix: bool,
    },
    /// The end, or the line terminator just before it.
    LastLineEnd {
        is_unix: bool,
    },
    WordBoundary {
        is_negated: bool,
    },
    PreviousMatch,
}

impl Pattern {
    pub fn read(source: &[u16]) -> Result<Rc<Self>, Refusal> {
        type Remembered = FxHashMap<Box<[u16]>, Result<Rc<Pattern>, Refusal>>;
        thread_local!(static REMEMBERED: RefCell<Remembered> = RefCell::default());
        REMEMBERED.with_borrow_mut(|remembered| {
            if let Some(known) = remembered.get(source) {
                return known.clone();
            } else if remembered.len() == MOST_REMEMBERED {
                remembered.clear();
            }
            let pattern = parser::parse(source).map(Rc::new);
            remembered.insert(source.into(), pattern.clone());
            pattern
        })
    }

    pub fn group_named(&self, name: &[u16]) -> Option<usize> {
        let is_it = |known: &str| known.encode_utf16().eq(name.iter().copied());
        self.names.iter().find(|entry| is_it(&entry.0)).map(|entry| entry.1)
    }
}

impl Node {
    pub fn nothing() -> Self {
        Self::Sequence(Vec::new())
    }

    pub fn children(&self) -> &[Node] {
        match self {
            Self::Sequence(parts) | Self::Choice(parts) => parts,
            Self::Group(_, body) | Self::Atomic(body) | Self::Look { body, .. } => {
                std::slice::from_ref(body)
            }
            Self::Repeat(repeat) => std::slice::from_ref(&repeat.body),
            _ => &[],
        }
    }

    /// The first node of the tree that passes the test.
    pub fn find(&self, test: &impl Fn(&Node) -> bool) -> Option<&Node> {
        if test(self) { Some(self) } else { self.children().iter().find_map(|it| it.find(test)) }
    }

    /// The least and the greatest number of code units that it takes.
    pub fn lengths(&self) -> (u32, u32) {
        let parts = self.children().iter().map(Self::lengths);
        match self {
            Self::Class(class) => (1, 1 + u32::from(class.is_wide())),
            Self::LineBreak => (1, 2),
            Self::Backreference(_) => (0, UNBOUNDED),
            Self::Look { .. } | Self::Anchor(_) => (0, 0),
            Self::Choice(_) => parts.reduce(|a, b| (a.0.min(b.0), a.1.max(b.1))).unwrap_or((0, 0)),
            Self::Repeat(repeat) => {
                let (least, most) = repeat.body.lengths();
                (least.saturating_mul(repeat.least), most.saturating_mul(repeat.most))
            }
            _ => parts.fold((0, 0), |a, b| (a.0.saturating_add(b.0), a.1.saturating_add(b.1))),
        }
    }
}
