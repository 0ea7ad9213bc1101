//! Tests the parser, and the translation against a direct evaluation on lasso words, and the
//! proofs against tasks that are violated.

use std::collections::BTreeSet;
use std::path::Path;
use std::time::{Duration, Instant};

use fastrand::Rng;

use super::Inquiry;
use super::automaton::{Automaton, DOOMED, INITIAL, LAST};
use crate::ground::formulas::formula::{Formula, Letter, Word, has};
use crate::ground::formulas::{Source, syntax};
use crate::ground::inputs::task::{Task, task_files};
use crate::ground::inputs::{Request, javac, prepare_task};
use crate::ground::verdicts::{Answer, Goal};
use crate::program::Program;

const ATOMS: [&str; 3] = ["a", "b", "c"];

fn read(formula: &str) -> Result<Formula, String> {
    // The first formula fixes the numbers of the atoms.
    let texts = [r#""a" || "b" || "c"))"#.to_owned(), format!("{formula}))")];
    let sources = [Source::read(&texts[0], 0)?.0, Source::read(&texts[1], 0)?.0];
    let Ok((Formula::Binary(_, _, second), _)) = syntax::parse(&sources) else { unreachable!() };
    Ok((*second).clone())
}

/// A formula as it is written, apart from the normal form that the product uses.
enum Written {
    Atom(usize),
    Unary(&'static str, Box<Written>),
    Binary(&'static str, Box<Written>, Box<Written>),
}

impl Written {
    fn random(rng: &mut Rng, depth: u32) -> Self {
        let operand = |rng: &mut Rng| Box::new(Self::random(rng, depth - 1));
        match if depth == 0 { 0 } else { rng.usize(..9) } {
            0 => Self::Atom(rng.usize(..ATOMS.len())),
            at @ 1..=3 => Self::Unary(["!", "G", "F"][at - 1], operand(rng)),
            at => Self::Binary(["&&", "||", "U", "W", "R"][at - 4], operand(rng), operand(rng)),
        }
    }

    fn text(&self) -> String {
        match self {
            Self::Atom(atom) => format!("\"{}\"", ATOMS[*atom]),
            Self::Unary(operator, operand) => format!("{operator} {}", operand.text()),
            Self::Binary(operator, a, b) => format!("({} {operator} {})", a.text(), b.text()),
        }
    }

    /// By the definition of each operator. The future has shown all it has after one length.
    fn holds(&self, letters: &[Letter], cycle: usize, now: usize) -> bool {
        let next = |&at: &usize| Some(if at + 1 == letters.len() { cycle } else { at + 1 });
        let mut future = std::iter::successors(Some(now), next).take(letters.len());
        let is = |formula: &Self, at| formula.holds(letters, cycle, at);
        match self {
            Self::Atom(atom) => has(letters[now], *atom),
            Self::Unary("!", operand) => !is(operand, now),
            Self::Unary("G", operand) => future.all(|at| is(operand, at)),
            Self::Unary(_, operand) => future.any(|at| is(operand, at)),
            Self::Binary("&&", a, b) => is(a, now) && is(b, now),
            Self::Binary("||", a, b) => is(a, now) || is(b, now),
            Self::Binary("R", a, b) => {
                future.find(|&at| is(a, at) || !is(b, at)).is_none_or(|at| is(b, at))
            }
            Self::Binary(until, a, b) => {
                future.find(|&at| is(b, at) || !is(a, at)).map_or(*until == "W", |at| is(b, at))
            }
        }
    }
}

/// Whether a run takes an accepting move of a trap again and again.
fn accepts_lasso(automaton: &Automaton, letters: &[Letter], cycle: usize) -> bool {
    let moves = |(state, at): (usize, usize)| {
        let next = if at + 1 == letters.len() { cycle } else { at + 1 };
        let moves = automaton.moves[state][letters[at] as usize].iter();
        moves.map(move |it| ((it.target, next), it.is_accepting))
    };
    let reach = |start| {
        let (mut seen, mut pending) = (BTreeSet::from([start]), vec![start]);
        while let Some(node) = pending.pop() {
            pending.extend(moves(node).map(|it| it.0).filter(|&next| seen.insert(next)));
        }
        seen
    };
    reach((INITIAL, 0)).into_iter().any(|node| {
        automaton.traps[node.0].is_some_and(|trap| {
            moves(node)
                .any(|(next, accepts)| (accepts || trap.is_weak) && reach(next).contains(&node))
        })
    })
}

/// Whether a run is in a state that fails at the end, after these letters.
fn accepts_finite(automaton: &Automaton, letters: &[Letter]) -> bool {
    let states = letters.iter().fold(BTreeSet::from([INITIAL]), |states, &letter| {
        let moves = states.iter().flat_map(|&state| &automaton.moves[state][letter as usize]);
        moves.map(|it| it.target).collect()
    });
    states.contains(&LAST) || states.contains(&DOOMED)
}

#[test]
fn automata_and_evaluation_agree_with_the_definition_on_random_lassos() {
    let (mut rng, mut outcomes, mut bad_prefixes) = (Rng::with_seed(1), [0; 2], 0);
    for round in 0..1500 {
        let written = Written::random(&mut rng, 1 + round % 4);
        let text = written.text();
        let negation = read(&text).unwrap().negated();
        let automaton = Automaton::of(&negation, ATOMS.len()).expect(&text);
        for _ in 0..20 {
            let letters: Vec<Letter> = (0..rng.usize(1..=6)).map(|_| rng.u64(..8)).collect();
            let cycle = rng.usize(..letters.len());
            let case = format!("{text} on {letters:?} from {cycle}");
            let violates = !written.holds(&letters, cycle, 0);
            let evaluate = |cycle| negation.holds_on(Word { letters: &letters, cycle });
            assert_eq!(accepts_lasso(&automaton, &letters, cycle), violates, "{case}");
            assert_eq!(evaluate(Some(cycle)), violates, "{case}");
            let violates_at_end = !written.holds(&letters, letters.len() - 1, 0);
            assert_eq!(accepts_finite(&automaton, &letters), violates_at_end, "{case}");
            assert!(!evaluate(None) || violates && violates_at_end, "{case}");
            outcomes[usize::from(violates)] += 1;
            bad_prefixes += usize::from(evaluate(None));
        }
    }
    assert!(outcomes.iter().all(|&count| count > 10_000) && bad_prefixes > 5_000);
}

#[test]
fn operators_bind_as_documented() {
    for (bare, grouped) in [
        (r#"!"a" U G "b""#, r#"(!"a") U (G "b")"#),
        (r#"GF"a" W "b""#, r#"(G (F "a")) W "b""#),
        (r#""a" U "b" R "c" W "a""#, r#""a" U ("b" R ("c" W "a"))"#),
        (r#""a" && "b" U "c""#, r#""a" && ("b" U "c")"#),
        (r#""a" || "b" && "c""#, r#""a" || ("b" && "c")"#),
        (r#""a" && "b" || " c ""#, r#"("a" && "b") || "c""#),
    ] {
        assert_eq!(read(bare).unwrap(), read(grouped).unwrap(), "{bare}");
    }
}

#[test]
fn an_error_points_at_its_column() {
    for (formula, start) in [
        (r#"G X "a""#, "line 1, column 3: the next operator"),
        (r#""é" -> "b""#, "line 1, column 5: expected `&&`"),
        ("\"a\" U\r\n  U \"b\"", "line 2, column 3: expected an atom"),
        (r#"G "a"#, "line 1, column 3: this quote is never closed"),
        (r#"G ("a""#, "line 1, column 9: expected the `)` that closes `CHECK`"),
        (&"(".repeat(100_000), "line 1, column 201: nested more than"),
    ] {
        let message = read(formula).unwrap_err();
        assert!(message.starts_with(start), "{message}");
    }
    assert!(read(r#"G X "a""#).unwrap_err().ends_with("\n  G X \"a\"))\n    ^"));
}

/// A check finds these violations before it tries a proof, which would hide a wrong one.
#[test]
fn no_violated_task_is_proven() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("testdata/temporal");
    let tasks = task_files(&folder).unwrap().into_iter().map(|file| Task::read(&file).unwrap());
    let tasks: Vec<_> =
        tasks.filter(|it| it.questions[0].expected_verdict == Some(false)).collect();
    let jobs: Vec<_> = tasks
        .iter()
        .flat_map(|task| prepare_task(task, None, Default::default()).unwrap().0)
        .collect();
    assert_eq!(javac::compile_all(&Vec::from_iter(&jobs), None, &|| {}).unwrap(), [].into());
    assert!(tasks.len() >= 20);
    for task in tasks {
        let request = Request { inputs: vec![task.file.clone()], ..Request::default() };
        let subject = request.resolve(Instant::now() + Duration::from_secs(600)).unwrap();
        let entry = subject.entry(&subject.open_class_path().unwrap()).unwrap();
        let program =
            Program::load(&crate::program::ProgramSpec::of(&subject).starting_at(entry)).unwrap();
        let goal = Goal {
            properties: Vec::new(),
            enable_assertions: true,
            stop_at_violation: true,
            use_solver: true,
            varies_surroundings: false,
            deadline: Instant::now() + Duration::from_secs(3),
            explain: None,
        };
        let question = Inquiry { spec: program.spec(), sources: &subject.formulas, goal: &goal };
        let answer = question.prove(&mut Vec::new(), |_| false).unwrap();
        assert_eq!(answer.can_fail, Answer::Unknown, "{}", task.file.display());
    }
}
