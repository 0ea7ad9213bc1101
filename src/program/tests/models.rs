//! The Java-written models: their committed classes, and whether they link.

use std::collections::BTreeSet;
use std::path::Path;
use std::process::Command;
use std::{env, fs};

use super::Fixture;
use crate::ground::classes::Flags;
use crate::ground::inputs::javac::find_jdk;
use crate::ground::ir::{Callee, Op};
use crate::linking::{Role, overlay, tables};
use crate::program::library;

/// Public only so that models of another package can call them, as are some constructors.
const SHARED_HELPERS: &[&str] = &[
    "beginWalk",
    "belongsToJdk",
    "dropAny",
    "isConsole",
    "isReused",
    "isSecondary",
    "joinCrew",
    "mayBeInterrupted",
    "mayCallProgram",
    "open",
    "printsQuietly",
    "readAhead",
    "report",
    "someEntry",
    "storage",
];

#[test]
fn each_public_model_method_exists_in_some_jdk() {
    let p = Fixture::new([]);
    let mut unknown = Vec::new();
    for name in overlay::names().filter(|name| tables::class(name).is_some()) {
        for id in p.declared_methods(p.jdk_class(name)) {
            let (method, description) = (p.method(id), p.describe(id));
            let is_helper =
                SHARED_HELPERS.contains(&&*method.name) || description.ends_with(".<init>()");
            if method.role == Role::ModelOnly && method.flags.has(Flags::PUBLIC) && !is_helper {
                unknown.push(description);
            }
        }
    }
    assert!(unknown.is_empty(), "no JDK has {unknown:#?}");
}

/// A model gives up only through `Model.open`, whose reason is one of its own constants.
#[test]
fn all_that_the_models_call_is_linked_and_modelled() {
    let mut faults = BTreeSet::new();
    for jdk in [None, Some(8), Some(25)] {
        let p = Fixture::on(jdk, []);
        for name in overlay::names() {
            for id in p.declared_methods(p.jdk_class(name)) {
                if p.bytecode(id).is_none() {
                    continue;
                }
                for instruction in p.body(id).blocks.iter().flat_map(|block| &block.instructions) {
                    let reason = match &instruction.op {
                        Op::Open(reason) => reason,
                        Op::Call { callee: Callee::Direct(callee), .. }
                            if &*p.method(*callee).name != "open"
                                && p.method_name(*callee)[0] != "jprecheck/clients/Client"
                                && !library::can_specialize(&p, *callee) =>
                        {
                            match p.body(*callee).blocks[0].instructions.first().map(|i| &i.op) {
                                Some(Op::Open(reason)) if p.bytecode(*callee).is_none() => reason,
                                _ => continue,
                            }
                        }
                        _ => continue,
                    };
                    faults.insert(format!("{}: {}", p.describe(id), reason.reason));
                }
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

/// Another javac writes other bytes, so then the digest of the sources stands in for them.
#[test]
fn the_committed_classes_match_the_sources() {
    let model = Path::new(env!("CARGO_MANIFEST_DIR")).join("jdk-model");
    let (home, _) = find_jdk(Some(17)).expect("a JDK");
    let path = env::var_os("PATH").unwrap_or_default();
    let path = env::join_paths([home.join("bin")].into_iter().chain(env::split_paths(&path)));
    let fresh = tempfile::tempdir().unwrap();
    let mut build = Command::new("sh");
    build.arg(model.join("build.sh")).arg(fresh.path()).env("PATH", path.unwrap());
    assert!(build.status().unwrap().success());

    let committed = model.join("classes");
    let differs =
        |file: &Path| fs::read(committed.join(file)).ok() != fs::read(fresh.path().join(file)).ok();
    assert!(!differs("sources.sum".as_ref()), "the sources have changed: run `make model`");
    if differs("compiler.txt".as_ref()) {
        return;
    }
    for root in [&*committed, fresh.path()] {
        for entry in walkdir::WalkDir::new(root) {
            let entry = entry.unwrap();
            let file = entry.path().strip_prefix(root).unwrap();
            assert!(!differs(file), "{} is out of date: run `make model`", file.display());
        }
    }
}
