//! The engines' speed and precision depend on a body having nothing that it does not need.

use std::fs;

use super::*;
use crate::ground::ir::{Check, Exit};

fn body<'p>(p: &'p Program, name: &str) -> &'p Body {
    let mut methods = methods(p, "Shapes").into_iter();
    p.body(methods.find(|&method| &*p.method(method).name == name).unwrap())
}

fn assert_lean(classes: &Path) {
    let p = &load(vec![classes.to_owned()], "Shapes").unwrap();
    let count = |name, wanted: fn(&Op) -> bool| ops(body(p, name)).filter(|op| wanted(op)).count();

    let loops = body(p, "nestedLoops");
    let params = loops.blocks[1..].iter().flat_map(|block| &block.params);
    let name_of = |var| &*loops.names.iter().rfind(|name| name.var == var).unwrap().name;
    assert_eq!(params.map(|&param| name_of(param)).collect::<Vec<_>>(), ["sum", "i", "j"]);

    assert_eq!(count("narrowStores", |op| matches!(op, Op::Convert(..))), 1);
    assert_eq!(count("ownAndFresh", |op| matches!(op, Op::Check(Check::NotNull(_)))), 1);
    assert_eq!(count("less", |op| matches!(op, Op::Compare { .. })), 0);

    assert_eq!(count("locked", |op| matches!(op, Op::Check(Check::Monitor))), 0);
    for (index, block) in body(p, "locked").blocks.iter().enumerate() {
        assert!(block.edges().all(|edge| edge.target.index() > index), "a handler loops");
    }

    let asserts = body(p, "asserts");
    let instructions = asserts.blocks.iter().flat_map(|block| &block.instructions);
    let checks = instructions.filter(|it| matches!(it.op, Op::Check(Check::Assert)));
    let offsets: Vec<_> = checks.map(|check| check.provenance).collect();
    let held =
        ops(asserts).filter_map(|op| if let Op::AssertHeld(at) = op { Some(*at) } else { None });
    assert_eq!(offsets.len(), 2);
    assert_eq!(held.collect::<Vec<_>>(), [offsets[0]; 2]);
}

#[test]
fn javac_output_is_lean() {
    let classes = tempfile::tempdir().unwrap();
    javac(&testdata("lowering/Shapes.java"), classes.path());
    assert_lean(classes.path());
}

#[test]
fn ecj_output_is_lean() {
    let classes = tempfile::tempdir().unwrap();
    ecj("-17", &testdata("lowering/Shapes.java"), classes.path());
    assert_lean(classes.path());
}

#[test]
fn the_largest_methods_lower() {
    let repeat = |count, line: fn(usize) -> String| (0..count).map(line).collect::<String>();
    let locals = repeat(100, |i| format!("int v{i} = x + {i};"));
    let sum = repeat(100, |i| format!("x += v{i};"));
    let branches = repeat(5000, |i| format!("if (x > {i}) v{}++;", i % 100));
    let handlers =
        repeat(2800, |i| format!("try {{ x /= v{}; }} catch (Error e) {{ x++; }}", i % 100));
    let source = format!(
        "class Shapes {{ public static void main(String[] args) {{}}
           static int branches(int x) {{ {locals} {branches} {sum} return x; }}
           static int handlers(int x) {{ {locals} {handlers} {sum} return x; }} }}"
    );
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("Shapes.java"), source).unwrap();
    javac(&folder.path().join("Shapes.java"), folder.path());
    let p = load(vec![folder.path().to_owned()], "Shapes").unwrap();
    for (name, joins) in [("branches", 5000), ("handlers", 2 * 2800)] {
        let body = body(&p, name);
        assert!(body.blocks.iter().any(|block| matches!(block.exit, Exit::Return(_))));
        assert_eq!(
            body.blocks[1..].iter().flat_map(|block| &block.params).count(),
            joins,
            "{name}"
        );
    }
}
