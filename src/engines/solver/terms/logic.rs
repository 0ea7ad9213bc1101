//! Connectives, choices and comparisons.

use super::{FALSE, Node, Relation, Sort, TRUE, Term, Terms, ZERO};
use crate::ground::domains::concrete;
use crate::ground::ir::Comparison;

impl Terms {
    pub fn truth(&self, value: bool) -> Term {
        if value { TRUE } else { FALSE }
    }

    pub fn not(&self, a: Term) -> Term {
        match self.node(a) {
            Node::Bool(value) => self.truth(!value),
            Node::Not(inner) => inner,
            _ => self.intern(Node::Not(a)),
        }
    }

    pub fn and(&self, a: Term, b: Term) -> Term {
        let (a, b) = (a.min(b), a.max(b));
        match (a, self.node(b)) {
            (FALSE, _) => FALSE,
            (TRUE, _) => b,
            _ if a == b => a,
            (_, Node::Not(inner)) if inner == a => FALSE,
            (_, Node::And(x, y)) if x == a || y == a => b,
            _ => self.intern(Node::And(a, b)),
        }
    }

    pub fn or(&self, a: Term, b: Term) -> Term {
        self.not(self.and(self.not(a), self.not(b)))
    }

    pub fn implies(&self, a: Term, b: Term) -> Term {
        self.not(self.and(a, self.not(b)))
    }

    pub fn all(&self, terms: impl IntoIterator<Item = Term>) -> Term {
        terms.into_iter().fold(TRUE, |all, term| self.and(all, term))
    }

    pub fn any(&self, terms: impl IntoIterator<Item = Term>) -> Term {
        terms.into_iter().fold(FALSE, |any, term| self.or(any, term))
    }

    pub fn ite(&self, condition: Term, a: Term, b: Term) -> Term {
        match self.node(condition) {
            Node::Bool(value) => return if value { a } else { b },
            Node::Not(inner) => return self.ite(inner, b, a),
            _ => {}
        }
        match (a, b, self.node(a), self.node(b)) {
            _ if a == b => a,
            (TRUE, ..) => self.or(condition, b),
            (FALSE, ..) => self.and(self.not(condition), b),
            (_, TRUE, ..) => self.implies(condition, a),
            (_, FALSE, ..) => self.and(condition, a),
            (_, _, Node::Ite(inner, x, _), _) if inner == condition => self.ite(condition, x, b),
            (_, _, _, Node::Ite(inner, _, y)) if inner == condition => self.ite(condition, a, y),
            _ => self.intern(Node::Ite(condition, a, b)),
        }
    }

    /// The value of the first case that holds. The last one needs no test.
    pub fn cases(&self, cases: &[(Term, Term)]) -> Option<Term> {
        let (&(_, last), others) = cases.split_last()?;
        Some(others.iter().rfold(last, |rest, &(test, value)| self.ite(test, value, rest)))
    }

    /// Java's `boolean` for a condition.
    pub fn flag(&self, condition: Term) -> Term {
        self.ite(condition, self.int(1), ZERO)
    }

    pub fn nonzero(&self, a: Term) -> Term {
        self.not(self.eq(a, self.number(self.sort(a), 0)))
    }

    pub fn eq(&self, a: Term, b: Term) -> Term {
        self.relate(Relation::Eq, a, b)
    }

    pub fn lt(&self, a: Term, b: Term) -> Term {
        self.relate(Relation::Lt, a, b)
    }

    pub fn le(&self, a: Term, b: Term) -> Term {
        self.relate(Relation::Le, a, b)
    }

    /// `from <= index < to`
    pub fn within(&self, from: Term, index: Term, to: Term) -> Term {
        self.and(self.le(from, index), self.lt(index, to))
    }

    /// A comparison that gives `if_unordered` where a side is NaN.
    pub fn compare(&self, comparison: Comparison, a: Term, b: Term, if_unordered: bool) -> Term {
        if if_unordered && self.sort(a).is_floating() {
            return self.not(self.compare(comparison.negated(), a, b, false));
        }
        match comparison {
            Comparison::Eq => self.eq(a, b),
            Comparison::Ne if self.sort(a).is_floating() => self.or(self.lt(a, b), self.lt(b, a)),
            Comparison::Ne => self.not(self.eq(a, b)),
            Comparison::Lt => self.lt(a, b),
            Comparison::Le => self.le(a, b),
            Comparison::Gt => self.lt(b, a),
            Comparison::Ge => self.le(b, a),
        }
    }

    pub fn relate(&self, relation: Relation, a: Term, b: Term) -> Term {
        let sort = self.sort(a);
        if let (Some(x), Some(y)) = (self.as_constant(a), self.as_constant(b)) {
            return self.truth(concrete::compare(&x, &y).is_some_and(|order| match relation {
                Relation::Eq => order.is_eq(),
                Relation::Lt => order.is_lt(),
                Relation::Le => order.is_le(),
            }));
        }
        if sort.is_integral()
            && let Some(simpler) = self.relate_integers(relation, sort, a, b)
        {
            return simpler;
        }
        let (a, b) = if relation == Relation::Eq { (a.min(b), a.max(b)) } else { (a, b) };
        let node = Node::Compare(relation, a, b);
        match (self.choices(a), self.choices(b)) {
            (2.., 1) => self.distribute(node, a, |a| self.relate(relation, a, b)),
            (1, 2..) | (2..=4, 2..=4) => self.distribute(node, b, |b| self.relate(relation, a, b)),
            _ => self.intern(node),
        }
    }

    fn relate_integers(&self, relation: Relation, sort: Sort, a: Term, b: Term) -> Option<Term> {
        if relation == Relation::Le {
            return Some(self.not(self.lt(b, a)));
        }
        if a == b {
            return Some(self.truth(relation == Relation::Eq));
        }
        if let Some(known) = self.range(a).relate(relation, self.range(b)) {
            return Some(self.truth(known));
        }
        let ((x, c), (y, d)) = (self.split_offset(a), self.split_offset(b));
        match (relation, self.as_integer(a), self.as_integer(b)) {
            (Relation::Eq, ..) if x == y => Some(FALSE),
            (Relation::Eq, _, Some(k)) if c != 0 => {
                Some(self.eq(x, self.number(sort, k.wrapping_sub(c))))
            }
            (Relation::Eq, Some(_), _) if d != 0 => Some(self.eq(b, a)),
            _ => None,
        }
    }
}
