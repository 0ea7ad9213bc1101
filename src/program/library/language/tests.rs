//! The parser accepts our model lines, explains bad ones, and survives any text.

use proptest::prelude::*;

use super::{Trust, parse};
use crate::program::library::catalog::{self, built_in_lines};

#[test]
fn every_built_in_line_parses_and_is_found() {
    let mut faults = Vec::new();
    for line in built_in_lines() {
        match parse(line, Trust::BuiltIn).map(|model| model.signature) {
            Err(error) => faults.push(error.shown_in(line)),
            Ok(method) => {
                let found = catalog::built_in(&method.class, &method.name, &method.descriptor);
                assert_eq!(found, Some(line), "listed twice, or in another class's file");
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn errors_give_the_column_and_the_cause() {
    for (line, expected) in [
        ("A.f(I)I: returns 1", "1: expected a method with its descriptor"),
        ("A.f(I)I (): returns 1", "9: the descriptor has 1 parameter(s), but 0 are named"),
        ("A.f(I)I (é): returns y", "22: unknown name `y`"),
        ("A.f(I)I (x): return x", "14: unknown clause `return`"),
        ("A.f(I)I (x): returns 1.5", "22: expected int, found double"),
        ("A.f(I)I (x): returns x if x", "27: expected boolean, found int"),
        ("A.f(I)I (x): returns x if x > 0", "32: expected a last `returns` without `if`"),
        ("A.f(I)I (x): returns x; halts", "25: expected no clause after the last one"),
        ("A.f(I)I (x): returns x x", "24: expected `;` or the end of the line"),
        ("A.f(I)I (x): returns x + true", "24: `+` does not take int and boolean"),
        ("A.f(I)I (x): returns 3000000000", "22: the number `3000000000` is malformed"),
        ("A.f(I)I (x): returns len(x)", "22: there is no function len(int)"),
        ("A.f([I)I (a): returns get(a, 0)", "23: there is no function get(int[], int)"),
        ("A.f()V (): open \"why", "17: the quote is never closed"),
    ] {
        let error = parse(line, Trust::User).expect_err(line);
        let error = format!("{}: {}", error.line_and_column(line).1, error.cause);
        assert!(error.starts_with(expected), "{line} gave {error}");
    }
}

#[test]
fn a_leading_zero_is_decimal() {
    let clauses = parse("A.f()I (): returns 010", Trust::User).unwrap().clauses;
    assert!(format!("{clauses:?}").contains("Const(Int(10))"));
}

#[test]
fn deep_nesting_is_refused() {
    for opening in ["(", "-", "x + ", "min(x, ", "x > 0 ? 1 : "] {
        let line = format!("A.f(I)I (x): returns {}x", opening.repeat(100_000));
        let error = parse(&line, Trust::User).expect_err(opening);
        assert!(error.cause.contains("at most"), "{opening} gave {error:?}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_damaged_line_parses_or_is_refused_within_the_line(
        pick: prop::sample::Index,
        edits in prop::collection::vec(
            (any::<prop::sample::Index>(), 0..6usize, "[-a-zL0-9 ()\\[\\]\"'\\\\.,;:?<>=&|é٣😀]{0,3}"),
            1..40,
        ),
    ) {
        let lines: Vec<&str> = built_in_lines().collect();
        let original: Vec<char> = pick.get(&lines).chars().collect();
        for (at, removed, inserted) in edits {
            let mut line = original.clone();
            let at = at.index(line.len());
            line.splice(at..line.len().min(at + removed), inserted.chars());
            let line = String::from_iter(line);
            if let Err(error) = parse(&line, Trust::BuiltIn) {
                prop_assert!(line.is_char_boundary(error.at));
            }
        }
    }
}
