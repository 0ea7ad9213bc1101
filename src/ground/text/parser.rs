//! Reads the structure of a pattern: alternatives, groups, flags, quantifiers and anchors.
//!
//! `classes` reads what stands for one character.

use super::char_set::CharSet;
use super::groups;
use super::syntax::{Anchor, Node, Pattern, Refusal, Repeat, UNBOUNDED};

pub(super) type Read<T> = Result<T, Refusal>;

/// `Pattern.compile` recurses on each element, and reports a stack overflow as a syntax error.
const MAX_LENGTH: usize = 2000;
const MAX_DEPTH: usize = 50;
/// JDKs multiply counts without a check.
const MAX_COUNT: u32 = 100_000;

bitflags::bitflags! {
    #[derive(Clone, Copy)]
    pub(super) struct Flags: u8 {
        const IGNORES_CASE = 1;
        const UNIX_LINES = 2;
        const MULTILINE = 4;
        const DOTALL = 8;
        const UNICODE_CASE = 16;
        const COMMENTS = 32;
        const UNICODE_CLASSES = 64;
    }
}

pub(super) struct Parser {
    chars: Vec<char>,
    pub at: usize,
    pub flags: Flags,
    depth: usize,
    /// For each group so far, whether its end has been read.
    closed: Vec<bool>,
    names: Vec<(String, usize)>,
    has_comments: bool,
}

pub(super) fn parse(source: &[u16]) -> Read<Pattern> {
    let text = String::from_utf16(source).map_err(|_| Refusal::Unknown)?;
    if source.len() > MAX_LENGTH {
        return Err(Refusal::Unknown);
    }
    let mut parser = Parser {
        chars: unquoted(&text),
        at: 0,
        flags: Flags::empty(),
        depth: 0,
        closed: vec![false],
        names: Vec::new(),
        has_comments: false,
    };
    let root = match parser.alternatives() {
        Ok(root) if parser.peek().is_none() => root,
        // With comments a JDK skips blanks in more places than this parser does.
        _ if parser.has_comments => return Err(Refusal::Unknown),
        other => return Err(other.err().unwrap_or(Refusal::Invalid)),
    };
    if root.lengths().0 > i32::MAX as u32 / 2 {
        return Err(Refusal::Unknown);
    }
    Ok(Pattern { groups: groups::survey(&root, parser.closed.len()), root, names: parser.names })
}

/// Writes each character between `\Q` and `\E` as an escape.
fn unquoted(text: &str) -> Vec<char> {
    let (mut chars, mut rest) = (Vec::new(), text.chars());
    while let Some(next) = rest.next() {
        let Some(after) = rest.as_str().strip_prefix('Q').filter(|_| next == '\\') else {
            chars.push(next);
            chars.extend(if next == '\\' { rest.next() } else { None });
            continue;
        };
        let (quoted, after) = after.split_once(r"\E").unwrap_or((after, ""));
        for (at, character) in quoted.char_indices() {
            match character {
                '0'..='9' if at == 0 => chars.extend(['\\', 'x', '3']),
                _ if character.is_ascii() && !character.is_ascii_alphanumeric() => chars.push('\\'),
                _ => {}
            }
            chars.push(character);
        }
        rest = after.chars();
    }
    chars
}

pub(super) fn require(holds: bool, refusal: Refusal) -> Read<()> {
    if holds { Ok(()) } else { Err(refusal) }
}

impl Parser {
    pub fn peek(&self) -> Option<char> {
        self.ahead(0)
    }

    pub fn ahead(&self, distance: usize) -> Option<char> {
        self.chars.get(self.at + distance).copied()
    }

    /// The end of the pattern is a mistake here.
    pub fn take(&mut self) -> Read<char> {
        let next = self.peek().ok_or(Refusal::Invalid)?;
        self.at += 1;
        Ok(next)
    }

    pub fn eat(&mut self, wanted: char) -> bool {
        let is_next = self.peek() == Some(wanted);
        self.at += usize::from(is_next);
        is_next
    }

    pub fn take_while(&mut self, test: impl Fn(char) -> bool) -> String {
        let taken: Vec<_> = self.chars[self.at..].iter().take_while(|&&it| test(it)).collect();
        self.at += taken.len();
        taken.into_iter().collect()
    }

    pub fn has(&self, flag: Flags) -> bool {
        self.flags.contains(flag)
    }

    pub fn nested<T>(&mut self, read: impl FnOnce(&mut Self) -> Read<T>) -> Read<T> {
        require(self.depth < MAX_DEPTH, Refusal::Unknown)?;
        self.depth += 1;
        let result = read(self);
        self.depth -= 1;
        result
    }

    fn skip_comments(&mut self) -> Read<()> {
        while self.has(Flags::COMMENTS) {
            self.take_while(|it| matches!(it, ' ' | '\t'..='\r'));
            if !self.eat('#') {
                break;
            }
            let comment = self.take_while(|it| it != '\n');
            let may_end_it = ['\0', '\r', '\u{85}', '\u{2028}', '\u{2029}'];
            require(!comment.trim_end_matches('\r').contains(may_end_it), Refusal::Unknown)?;
        }
        Ok(())
    }

    fn alternatives(&mut self) -> Read<Node> {
        let mut branches = vec![self.sequence()?];
        while self.eat('|') {
            branches.push(self.sequence()?);
        }
        Ok(if branches.len() == 1 { branches.remove(0) } else { Node::Choice(branches) })
    }

    fn sequence(&mut self) -> Read<Node> {
        let mut parts = Vec::new();
        loop {
            self.skip_comments()?;
            let element = match self.peek() {
                None | Some('|' | ')') => return Ok(Node::Sequence(parts)),
                // A count without an element repeats nothing.
                Some('{') => Some(Node::nothing()),
                _ => self.element()?,
            };
            if let Some(element) = element {
                parts.push(self.quantified(element)?);
            }
        }
    }

    /// `None` if it only sets flags.
    fn element(&mut self) -> Read<Option<Node>> {
        let is_unix = self.has(Flags::UNIX_LINES);
        Ok(Some(match self.take()? {
            '(' => return self.nested(Self::group),
            '[' => Node::Class(self.nested(Self::class)?),
            '\\' => self.escaped_element()?,
            '?' | '*' | '+' => return Err(Refusal::Invalid),
            '^' if self.has(Flags::MULTILINE) => Node::Anchor(Anchor::LineStart { is_unix }),
            '^' => Node::Anchor(Anchor::Start),
            '$' if self.has(Flags::MULTILINE) => Node::Anchor(Anchor::LineEnd { is_unix }),
            '$' => Node::Anchor(Anchor::LastLineEnd { is_unix }),
            '.' if self.has(Flags::DOTALL) => Node::Class(CharSet::all().into()),
            '.' => {
                let ends = if is_unix { "\n\n" } else { "\n\n\r\r\u{85}\u{85}\u{2028}\u{2029}" };
                Node::Class(CharSet::spans(ends).complement().into())
            }
            other => Node::Class(self.literal(other.into(), other.into())),
        }))
    }

    fn escaped_element(&mut self) -> Read<Node> {
        let is_unix = self.has(Flags::UNIX_LINES);
        Ok(match self.take()? {
            'A' => Node::Anchor(Anchor::Start),
            'z' => Node::Anchor(Anchor::End),
            'Z' => Node::Anchor(Anchor::LastLineEnd { is_unix }),
            'G' => Node::Anchor(Anchor::PreviousMatch),
            'b' if (self.peek(), self.ahead(1)) == (Some('{'), Some('g')) => {
                return Err(Refusal::Unknown);
            }
            letter @ ('b' | 'B') => {
                Node::Anchor(Anchor::WordBoundary { is_negated: letter == 'B' })
            }
            'R' => Node::LineBreak,
            'k' => {
                require(self.eat('<'), Refusal::Invalid)?;
                let name = self.name()?;
                let named = self.names.iter().find(|entry| entry.0 == name);
                self.backreference(named.ok_or(Refusal::Invalid)?.1)?
            }
            first @ '1'..='9' => {
                let mut group = first as usize - '0' as usize;
                while let Some(digit) = self.peek().and_then(|it| it.to_digit(10))
                    && 10 * group + (digit as usize) < self.closed.len()
                {
                    (group, self.at) = (10 * group + digit as usize, self.at + 1);
                }
                self.backreference(group)?
            }
            letter => Node::Class(self.escaped_class(letter)?),
        })
    }

    /// Some JDKs run past the end of the text where they compare a group without regard to case.
    fn backreference(&self, group: usize) -> Read<Node> {
        let is_plain = !self.flags.intersects(Flags::IGNORES_CASE | Flags::COMMENTS);
        require(is_plain && self.closed.get(group) == Some(&true), Refusal::Unknown)?;
        Ok(Node::Backreference(group))
    }

    fn name(&mut self) -> Read<String> {
        let name = self.take_while(|it| it.is_ascii_alphanumeric());
        require(
            !name.is_empty(),
            if self.peek() == Some('>') { Refusal::Unknown } else { Refusal::Invalid },
        )?;
        require(!name.starts_with(|it: char| it.is_ascii_digit()), Refusal::Unknown)?;
        require(self.eat('>'), Refusal::Invalid).map(|()| name)
    }

    fn group(&mut self) -> Read<Option<Node>> {
        let outer = self.flags;
        let group = if !self.eat('?') {
            self.capturing()?
        } else if self.eat('>') {
            Node::Atomic(Box::new(self.alternatives()?))
        } else {
            let is_behind = self.eat('<');
            let is_negated = self.eat('!');
            if is_negated || self.eat('=') {
                let body = Box::new(self.alternatives()?);
                require(!is_behind || has_obvious_length(&body), Refusal::Unknown)?;
                Node::Look { body, is_behind, is_negated }
            } else if is_behind {
                let name = self.name()?;
                require(self.names.iter().all(|entry| entry.0 != name), Refusal::Invalid)?;
                self.names.push((name, self.closed.len()));
                self.capturing()?
            } else {
                self.set_flags()?;
                if self.eat(')') {
                    return Ok(None);
                }
                require(self.eat(':'), Refusal::Invalid)?;
                self.alternatives()?
            }
        };
        require(self.eat(')'), Refusal::Invalid)?;
        self.flags = outer;
        Ok(Some(group))
    }

    fn capturing(&mut self) -> Read<Node> {
        let number = self.closed.len();
        self.closed.push(false);
        let body = self.alternatives()?;
        self.closed[number] = true;
        Ok(Node::Group(number, Box::new(body)))
    }

    fn set_flags(&mut self) -> Read<()> {
        let mut is_on = true;
        loop {
            let flag = match self.peek() {
                Some('i') => Flags::IGNORES_CASE,
                Some('d') => Flags::UNIX_LINES,
                Some('m') => Flags::MULTILINE,
                Some('s') => Flags::DOTALL,
                Some('u') => Flags::UNICODE_CASE,
                Some('x') => Flags::COMMENTS,
                Some('U') => Flags::UNICODE_CLASSES | Flags::UNICODE_CASE,
                Some('c') => return Err(Refusal::Unknown),
                Some('-') if is_on => {
                    is_on = false;
                    Flags::empty()
                }
                _ => return Ok(()),
            };
            self.flags.set(flag, is_on);
            self.has_comments |= self.has(Flags::COMMENTS);
            self.at += 1;
        }
    }

    fn count(&mut self) -> Read<u32> {
        let digits = self.take_while(|it| it.is_ascii_digit());
        require(!digits.is_empty(), Refusal::Invalid)?;
        digits.parse().ok().filter(|&count| count <= MAX_COUNT).ok_or(Refusal::Unknown)
    }

    fn counts(&mut self) -> Read<(u32, u32)> {
        let least = self.count()?;
        let most = match self.eat(',') {
            true if self.peek() == Some('}') => UNBOUNDED,
            true => self.count()?,
            false => least,
        };
        require(self.eat('}') && least <= most, Refusal::Invalid).map(|()| (least, most))
    }

    fn quantified(&mut self, mut body: Node) -> Read<Node> {
        self.skip_comments()?;
        let Some(sign @ ('?' | '*' | '+' | '{')) = self.peek() else { return Ok(body) };
        self.at += 1;
        let (least, most) = match sign {
            '?' => (0, 1),
            '*' => (0, UNBOUNDED),
            '+' => (1, UNBOUNDED),
            _ => self.counts()?,
        };
        self.skip_comments()?;
        let is_lazy = self.eat('?');
        let is_possessive = !is_lazy && self.eat('+');
        if is_possessive && !matches!(body, Node::Class(_)) {
            body = Node::Atomic(Box::new(body));
        }
        let repeated = match sign {
            '?' if is_lazy => Node::Choice(vec![Node::nothing(), body]),
            '?' => Node::Choice(vec![body, Node::nothing()]),
            _ => Node::Repeat(Box::new(Repeat { body, least, most, is_lazy })),
        };
        Ok(if is_possessive { Node::Atomic(Box::new(repeated)) } else { repeated })
    }
}

/// Whether every JDK finds the greatest length of a lookbehind.
fn has_obvious_length(body: &Node) -> bool {
    let hides_it = |node: &Node| match node {
        Node::Repeat(repeat) => repeat.most > 1000 || !matches!(repeat.body, Node::Class(_)),
        Node::Backreference(_) | Node::LineBreak | Node::Atomic(_) => true,
        _ => false,
    };
    body.find(&hides_it).is_none()
}
