//! Parses formulas. Tightest first: `! G F`, then `U W R` to the right, then `&&`, then `||`.

use std::ops::Range;

use super::formula::Formula;
use super::source::Source;
use crate::ground::classes::InputError;
use crate::ground::scanner::{Parsed, Scanner, mistake};

/// A letter has a bit for each atom, and fits a `long`.
const MAX_ATOMS: usize = 63;

/// An atom's text without its quotes, by the number of its source and its place there.
#[derive(Clone, Debug)]
pub struct Quotation {
    pub source: usize,
    pub range: Range<usize>,
    pub text: String,
}

impl Source {
    /// Reads the formula at `start` and the two parentheses that close its `CHECK`. Returns where
    /// they end too.
    pub fn read(text: &str, start: usize) -> Result<(Self, usize), String> {
        let mut parser = Parser::new(text, start..text.len(), 0, Vec::new());
        let mut read = || -> Parsed<_> {
            parser.disjunction()?;
            let end = parser.scanner.position();
            parser.scanner.expect(")", "`&&`, `||`, `U`, `W`, `R` or `)`")?;
            parser.scanner.expect(")", "the `)` that closes `CHECK`")?;
            let source = Self { file: String::new(), text: text.into(), formula: start..end };
            Ok((source, parser.scanner.position()))
        };
        read().map_err(|mistake| mistake.shown_in(text))
    }

    /// On one line.
    pub fn formula(&self) -> String {
        self.text[self.formula.clone()].split_whitespace().collect::<Vec<_>>().join(" ")
    }
}

/// The conjunction of the formulas, and its atoms.
pub fn parse(sources: &[Source]) -> Result<(Formula, Vec<Quotation>), InputError> {
    let (mut formulas, mut atoms) = (Vec::new(), Vec::new());
    for (number, source) in sources.iter().enumerate() {
        let mut parser = Parser::new(&source.text, source.formula.clone(), number, atoms);
        formulas.push(parser.disjunction().map_err(|mistake| source.blame(&mistake))?);
        atoms = parser.atoms;
    }
    Ok((formulas.into_iter().reduce(Formula::and).unwrap_or(Formula::Constant(true)), atoms))
}

struct Parser<'t> {
    scanner: Scanner<'t>,
    source: usize,
    atoms: Vec<Quotation>,
}

impl<'t> Parser<'t> {
    fn new(text: &'t str, part: Range<usize>, source: usize, atoms: Vec<Quotation>) -> Self {
        Self { scanner: Scanner::new(text, part), source, atoms }
    }

    fn disjunction(&mut self) -> Parsed<Formula> {
        self.chain(&[("||", Formula::or)], Self::conjunction)
    }

    fn conjunction(&mut self) -> Parsed<Formula> {
        self.chain(&[("&&", Formula::and)], Self::temporal)
    }

    fn temporal(&mut self) -> Parsed<Formula> {
        let operators: [Operator; 3] =
            [("U", Formula::until), ("W", Formula::weak_until), ("R", Formula::release)];
        self.chain(&operators, Self::unary)
    }

    /// Groups to the right.
    fn chain(
        &mut self,
        operators: &[Operator],
        operand: fn(&mut Self) -> Parsed<Formula>,
    ) -> Parsed<Formula> {
        let left = operand(self)?;
        let Some((_, build)) = operators.iter().find(|(token, _)| self.scanner.eat(token)) else {
            return Ok(left);
        };
        let depth = self.scanner.descend()?;
        let right = self.chain(operators, operand)?;
        self.scanner.ascend(depth);
        Ok(build(left, right))
    }

    fn unary(&mut self) -> Parsed<Formula> {
        let (depth, at) = (self.scanner.descend()?, self.scanner.position());
        let formula = if self.scanner.eat("!") {
            self.unary()?.negated()
        } else if self.scanner.eat("G") {
            self.unary()?.always()
        } else if self.scanner.eat("F") {
            self.unary()?.eventually()
        } else if self.scanner.eat("X") {
            return mistake(at, "the next operator `X` is not supported");
        } else if self.scanner.eat("(") {
            let inner = self.disjunction()?;
            self.scanner.expect(")", "`&&`, `||`, `U`, `W`, `R` or `)`")?;
            inner
        } else if self.scanner.eat("\"") {
            self.atom(at)?
        } else {
            return self.scanner.expected("an atom in double quotes, `!`, `G`, `F` or `(`");
        };
        self.scanner.ascend(depth);
        Ok(formula)
    }

    fn atom(&mut self, quote: usize) -> Parsed<Formula> {
        let start = self.scanner.position();
        let Some((text, _)) = self.scanner.rest().split_once('"') else {
            return mistake(quote, "this quote is never closed");
        };
        self.scanner.advance(text.len() + 1);
        let (range, text) = (start..start + text.len(), text.trim_end());
        let known = self.atoms.iter().position(|atom| atom.text == text);
        if known.is_none() {
            if self.atoms.len() == MAX_ATOMS {
                return mistake(quote, format!("more than {MAX_ATOMS} different atoms"));
            }
            self.atoms.push(Quotation { source: self.source, range, text: text.into() });
        }
        Ok(Formula::Atom(known.unwrap_or(self.atoms.len() - 1), true))
    }
}

type Operator = (&'static str, fn(Formula, Formula) -> Formula);
