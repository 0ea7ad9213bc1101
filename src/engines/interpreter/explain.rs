//! Gathers the facts that hold whenever a chosen source line begins.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::Interpreter;
use super::control::Activation;
use crate::engines::state::{Fact, Obj, State, Term, Value};
use crate::ground::ir::Provenance;
use crate::ground::verdicts::Place;

/// More would not fit on a line.
const MOST_CLASSES_SHOWN: usize = 4;
/// A looser difference between two variables is not worth reading.
const LOOSEST_DIFFERENCE: i128 = 8;

#[derive(Default)]
pub struct Explanation {
    /// By name: what is known, and that in words.
    facts: BTreeMap<Arc<str>, (Fact, String)>,
    /// An upper bound of the first minus the second, if the ranges alone ever said less.
    differences: BTreeMap<(Arc<str>, Arc<str>), (i128, bool)>,
    is_reached: bool,
}

impl Explanation {
    pub fn lines(&self) -> Vec<String> {
        if !self.is_reached {
            return vec!["no execution reaches this line".into()];
        }
        let relations = self
            .differences
            .iter()
            .filter(|(_, known)| known.1 && known.0.abs() <= LOOSEST_DIFFERENCE);
        let relations = relations.map(|((a, b), (bound, _))| match bound {
            -1 => format!("{a} < {b}"),
            0 => format!("{a} <= {b}"),
            ..0 => format!("{a} <= {b} - {}", -bound),
            _ => format!("{a} <= {b} + {bound}"),
        });
        self.facts.values().map(|known| known.1.clone()).chain(relations).collect()
    }
}

impl Interpreter<'_> {
    /// `previous` is the provenance of the instruction before the running one in its block.
    pub fn explain(
        &mut self,
        activation: &Activation,
        previous: Option<Provenance>,
        states: &[State],
    ) {
        let (method, provenance) = (self.call().method, self.call().provenance);
        let is_wanted = |provenance| {
            self.program.line(Place { method, provenance })
                == self.goal.explain.as_ref().map(|wanted| wanted.1)
        };
        if !self.plans.is_explained(method)
            || !is_wanted(provenance)
            || previous.is_some_and(is_wanted)
        {
            return;
        }
        self.log.explanation.is_reached = true;
        for state in states {
            let mut state = state.clone();
            let mut numbers: Vec<(Arc<str>, Term)> = Vec::new();
            for name in activation
                .body
                .names
                .iter()
                .filter(|name| name.offsets.contains(&provenance.offset))
            {
                let mut values = vec![(Arc::clone(&name.name), activation.get(&state, name.var))];
                values.retain(|entry| entry.1 != Value::Dead);
                if let Some(&(_, value @ (Value::Object(_) | Value::Ref(_)))) = values.first()
                    && state
                        .targets(value)
                        .first()
                        .is_some_and(|&object| self.names.shape(object).is_array)
                {
                    values.extend(self.length(&mut state, value).map(|length| {
                        (format!("{}.length", name.name).into(), Value::Int(length))
                    }));
                }
                for (name, value) in values {
                    self.note_fact(&name, state.describe(value).detached());
                    numbers.extend(if let Value::Int(term) = value {
                        Some((name, term))
                    } else {
                        None
                    });
                }
            }
            for ((a, x), (b, y)) in numbers
                .iter()
                .flat_map(|a| numbers.iter().map(move |b| (a, b)))
                .filter(|(a, b)| a.0 != b.0)
            {
                let bound = state.numbers.difference(*x, *y);
                let is_news = bound
                    < i128::from(state.numbers.range(*x).hi())
                        - i128::from(state.numbers.range(*y).lo());
                let known = self
                    .log
                    .explanation
                    .differences
                    .entry((Arc::clone(a), Arc::clone(b)))
                    .or_insert((bound, is_news));
                *known = (known.0.max(bound), known.1 || is_news);
            }
        }
    }

    fn fact_text(&self, name: &str, fact: &Fact) -> String {
        match fact {
            Fact::Int(range, _) => match range.as_constant() {
                Some(constant) => format!("{name} == {constant}"),
                None => format!("{name} in {range}"),
            },
            Fact::Float(floats) => format!("{name} in {floats}"),
            Fact::Ref { nullable, targets, .. } => {
                let mut kinds = self.objects_text(targets);
                kinds.splice(..0, nullable.then(|| "null".into()));
                format!("{name} is {}", kinds.join(" or "))
            }
        }
    }

    pub fn objects_text(&self, targets: &[Obj]) -> Vec<String> {
        // The pool of `Object` comes with one for each kind of array.
        let is_anything = |&it: &Obj| {
            self.names.is_pool(it) && self.program.class(self.names.class(it)).superclass.is_none()
        };
        let shown = targets.iter().find(|it| is_anything(it)).map_or(targets, std::slice::from_ref);
        let mut kinds: Vec<String> = shown.iter().map(|&object| self.object_text(object)).collect();
        kinds.sort();
        kinds.dedup();
        if kinds.len() > MOST_CLASSES_SHOWN {
            kinds.splice(MOST_CLASSES_SHOWN.., ["others".into()]);
        }
        kinds
    }

    fn note_fact(&mut self, name: &Arc<str>, fact: Fact) {
        let fact = match self.log.explanation.facts.get(name) {
            Some((known, _)) if std::mem::discriminant(known) == std::mem::discriminant(&fact) => {
                known.merged(&fact, None, &self.names)
            }
            _ => fact,
        };
        let text = self.fact_text(name, &fact);
        self.log.explanation.facts.insert(Arc::clone(name), (fact, text));
    }

    fn object_text(&self, object: Obj) -> String {
        match self.names.text(object).filter(|text| text.len() <= 24) {
            Some(text) => format!("{:?}", String::from_utf16_lossy(&text)),
            None if self.names.is_pool(object) => {
                format!(
                    "any {} from unknown code",
                    self.program.describe_class(self.names.class(object))
                )
            }
            None => {
                format!("an instance of {}", self.program.describe_class(self.names.class(object)))
            }
        }
    }
}
