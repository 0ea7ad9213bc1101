//! Translates terms for Z3: the logic here, the numbers in `bits`, or `integers` and `reals`.

use rustc_hash::FxHashMap;
use z3::ast::{Ast, Bool, Dynamic, Real};
use z3::{FuncDecl, Model};

use super::products::Products;
use super::reals::Roundings;
use crate::engines::solver::terms::{Domain, Function, Node, Sort, Term, Terms, Valuation};
use crate::ground::ir::{Const, Primitive};

/// Beyond so many reads of one unknown array, equal indices no longer force equal values.
const MAX_APPLICATIONS: usize = 300;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Encoding {
    /// Bit-vectors and IEEE floats.
    Bits,
    /// Mathematical integers with explicit wraparound. Floats are rounded reals, and most bit
    /// operations are only bounded.
    Integers,
    /// As `Integers`, with only linear facts about products and quotients of two unknowns.
    Linear,
}

/// Every run has a model. Where an operation is left unknown, a model need not be a run.
pub struct Encoder<'a> {
    pub t: &'a Terms,
    pub encoding: Encoding,
    /// What is known of `constants`. It excludes no run.
    pub facts: Vec<Bool>,
    pub constants: Vec<Dynamic>,
    pub products: Products,
    pub floats: Roundings,
    /// If present, the functions with integer results are Z3's own.
    pub declarations: Option<FxHashMap<Function, FuncDecl>>,
    /// The constant behind each variable and application.
    unknowns: Vec<(Term, Dynamic)>,
    encoded: FxHashMap<Term, Dynamic>,
    applications: FxHashMap<Function, Vec<Term>>,
}

impl<'a> Encoder<'a> {
    pub fn new(t: &'a Terms, encoding: Encoding) -> Self {
        Self {
            t,
            encoding,
            facts: Vec::new(),
            constants: Vec::new(),
            products: Products::default(),
            floats: Roundings::default(),
            declarations: None,
            unknowns: Vec::new(),
            encoded: FxHashMap::default(),
            applications: FxHashMap::default(),
        }
    }

    pub fn bool(&mut self, term: Term) -> Bool {
        self.encode(term).as_bool().expect("a condition is boolean")
    }

    /// The translation of a term that has been encoded.
    pub fn known(&self, term: Term) -> Option<&Dynamic> {
        self.encoded.get(&term)
    }

    pub fn applications_of(&self, function: Function) -> &[Term] {
        self.applications.get(&function).map_or(&[], Vec::as_slice)
    }

    pub fn encode(&mut self, term: Term) -> Dynamic {
        if let Some(known) = self.encoded.get(&term) {
            return known.clone();
        }
        let encoded = match self.t.node(term) {
            Node::Bool(value) => Bool::from_bool(value).into(),
            Node::Not(a) => self.bool(a).not().into(),
            Node::And(a, b) => Bool::and(&[self.bool(a), self.bool(b)]).into(),
            Node::Ite(test, a, b) => self.bool(test).ite(&self.encode(a), &self.encode(b)),
            Node::Variable(_, domain) => self.unknown(term, domain),
            Node::Apply(function, owner, index)
                if self.declarations.is_some() && function.result.sort.is_integral() =>
            {
                self.applications.entry(function).or_default().push(term);
                self.declared_application(function, owner, index).into()
            }
            Node::Apply(function, ..) => self.application(term, function),
            node if self.encoding == Encoding::Bits => self.bits(term, node),
            node => self.integers(term, node),
        };
        self.encoded.insert(term, encoded.clone());
        encoded
    }

    /// A new constant. A float is given by its bits.
    pub fn fresh(&mut self, domain: Domain) -> Dynamic {
        match (domain.sort, self.encoding) {
            (Sort::Bool, _) => self.declare(Bool::fresh_const("b")).into(),
            (_, Encoding::Bits) => self.fresh_bits(domain).into(),
            (Sort::Float | Sort::Double, _) => self.declare(Real::fresh_const("r")).into(),
            _ => self.fresh_integer(domain.range).into(),
        }
    }

    pub fn declare<T: Clone + Into<Dynamic>>(&mut self, constant: T) -> T {
        self.constants.push(constant.clone().into());
        constant
    }

    fn unknown(&mut self, term: Term, domain: Domain) -> Dynamic {
        let constant = self.fresh(domain);
        self.unknowns.push((term, constant.clone()));
        match constant.as_bv() {
            Some(bits) if domain.sort.is_floating() => super::bits::float_of_bits(&bits).into(),
            _ => constant,
        }
    }

    /// Ackermann's reduction, which keeps the formula within one theory.
    fn application(&mut self, term: Term, function: Function) -> Dynamic {
        let t = self.t;
        let arguments = t.node(term).operands();
        arguments.iter().for_each(|&argument| drop(self.encode(argument)));
        let value = self.unknown(term, function.result);
        let earlier = self.applications.entry(function).or_default();
        let others: Vec<Term> = earlier.iter().copied().take(MAX_APPLICATIONS).collect();
        earlier.push(term);
        for other in others {
            let pairs = t.node(other).operands().into_iter().zip(arguments.iter().copied());
            let same = t.all(pairs.map(|(a, b)| t.eq(a, b)));
            if same != t.truth(false) {
                let mut agree = Ast::eq(&value, self.encode(other));
                if value.as_real().is_some() {
                    agree &= self.is_nan(term).iff(self.is_nan(other));
                }
                let fact = self.bool(same).implies(agree);
                self.facts.push(fact);
            }
        }
        value
    }

    pub fn valuation(&mut self, model: &Model) -> Valuation<'a> {
        let (t, unknowns) = (self.t, self.unknowns.clone());
        let read = |(term, constant): (Term, Dynamic)| {
            let (value, sort) = (model.eval(&constant, true)?, t.sort(term));
            let constant = if let Some(truth) = value.as_bool() {
                t.truth(truth.as_bool()?)
            } else if let Some(bits) = value.as_bv() {
                t.number(sort, bits.as_u64()? as i64)
            } else if let Some(real) = value.as_real() {
                let is_nan = model.eval(&self.is_nan(term), true)?.as_bool()?;
                let double = if is_nan { f64::NAN } else { real.approx(60).parse().ok()? };
                let to = if sort == Sort::Float { Primitive::Float } else { Primitive::Double };
                t.convert(to, t.primitive(&Const::Double(double))?)
            } else {
                t.number(sort, value.as_int()?.as_i64()?)
            };
            Some((term, constant))
        };
        let mut values: Vec<(Term, Term)> = unknowns.into_iter().filter_map(read).collect();
        values.sort_unstable();
        Valuation::new(t, values)
    }
}
