//! Our verifier against the JVM's, on a class with damaged code.

use std::fs;
use std::ops::Range;

use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;

use super::*;
use crate::program::bytecode::verify;
use crate::program::lowering::lower;

const BATCH: usize = 1500;
/// The limits and the length that come before a method's code.
const CODE_HEADER: usize = 8;

/// Where each method's limits, code and exception table are in the class file.
fn code_ranges(p: &Program, class: &[u8]) -> Vec<Range<usize>> {
    let range = |method| {
        let code = p.bytecode(method)?.1.code.as_ref()?;
        let sized = [&(code.bytes.len() as u32).to_be_bytes()[..], &code.bytes].concat();
        let start = class.windows(sized.len()).position(|window| window == sized)? + 4;
        Some(start - CODE_HEADER..start + code.bytes.len() + 2 + 8 * code.handlers.len())
    };
    methods(p, "Shapes").into_iter().map(|method| range(method).unwrap()).collect()
}

/// Whatever verifies must also lower, which checks that the body is well-formed.
fn accepts(folder: PathBuf) -> bool {
    let Ok(p) = load(vec![folder], "Shapes") else { return false };
    let methods = methods(&p, "Shapes");
    let verifies = !methods.is_empty() && methods.iter().all(|&it| verify(&p, it).is_ok());
    if verifies {
        methods.into_iter().for_each(|method| drop(lower(&p, method)));
    }
    verifies
}

fn compare(class: &[u8], places: &[usize], runner: &mut TestRunner) {
    let scratch = tempfile::tempdir().unwrap();
    let folder = |index: usize| scratch.path().join(index.to_string());
    let change = prop_oneof![any::<u8>(), 1..4_u8, 253..=255_u8];
    let edit = (proptest::sample::select(places.to_vec()), change);
    let edits: Vec<_> = (0..BATCH).map(|_| edit.new_tree(runner).unwrap().current()).collect();
    for (index, &(place, change)) in edits.iter().enumerate() {
        let mut mutant = class.to_vec();
        mutant[place] = mutant[place].wrapping_add(change);
        fs::create_dir(folder(index)).unwrap();
        fs::write(folder(index).join("Shapes.class"), mutant).unwrap();
    }
    let link = testdata("lowering/Link.java");
    let answers = run(java().arg(link).arg(scratch.path()).arg(BATCH.to_string()));
    assert_eq!(answers.lines().count(), BATCH);
    assert!(answers.matches("accepted").count() > BATCH / 20, "few mutants are valid");
    let disagreements: Vec<_> = (answers.lines().enumerate())
        .filter(|&(index, answer)| accepts(folder(index)) != (answer == "accepted"))
        .map(|(index, answer)| format!("edit {:?}: {answer}", edits[index]))
        .collect();
    assert!(disagreements.is_empty(), "{disagreements:#?}");
}

fn compare_all(classes: &Path) {
    assert!(accepts(classes.to_owned()));
    let class = fs::read(classes.join("Shapes.class")).unwrap();
    let p = load(vec![classes.to_owned()], "Shapes").unwrap();
    let places: Vec<_> = code_ranges(&p, &class).into_iter().flatten().collect();
    let mut runner = TestRunner::deterministic();
    (0..if is_soak() { 20 } else { 1 }).for_each(|_| compare(&class, &places, &mut runner));
}

#[test]
fn type_checking_agrees_with_the_jvm() {
    let classes = tempfile::tempdir().unwrap();
    javac(&testdata("lowering/Shapes.java"), classes.path());
    compare_all(classes.path());
}

#[test]
fn type_inference_agrees_with_the_jvm() {
    let classes = tempfile::tempdir().unwrap();
    ecj("-1.4", &testdata("lowering/Subroutines.java"), classes.path());
    compare_all(classes.path());
}
