//! Garbled class files are parsed, linked, verified and lowered without a panic or a hang.
//!
//! `JPRECHECK_MUTANTS` sets how many. Each has its own seed, from `JPRECHECK_SEED` upwards.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::PathBuf;
use std::time::Duration;

use fastrand::Rng;

use super::*;
use crate::ground::classes;
use crate::ground::jvm::{process, tool};

struct Original {
    path: PathBuf,
    bytes: Vec<u8>,
    /// Where the bytecode of each method lies.
    code: Vec<std::ops::Range<usize>>,
}

fn setting(name: &str, default: u64) -> u64 {
    std::env::var(name).map_or(default, |value| value.parse().expect(name))
}

fn compile_originals(folder: &Path) -> Vec<Original> {
    let mut javac = tool("javac");
    javac.args(["-J-XX:TieredStopAtLevel=1", "-g", "--release", "17", "-d"]).arg(folder);
    javac.arg(concat!(env!("CARGO_MANIFEST_DIR"), "/testdata/linking/Mutated.java"));
    let finished = process::run(&mut javac, Duration::from_secs(300)).unwrap();
    assert!(finished.exit.success(), "{}", finished.stderr);
    let mut paths: Vec<_> =
        fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    let original = |path: PathBuf| {
        let bytes = fs::read(&path).unwrap();
        let codes =
            classes::parse(&bytes).unwrap().methods.into_iter().filter_map(|method| method.code);
        let code = codes.map(|code| {
            let start =
                bytes.windows(code.bytes.len()).rposition(|part| part == code.bytes).unwrap();
            start..start + code.bytes.len()
        });
        Original { code: code.collect(), path, bytes }
    };
    paths.into_iter().map(original).collect()
}

fn mutate(original: &Original, rng: &mut Rng) -> Vec<u8> {
    let mut bytes = original.bytes.clone();
    let region =
        rng.choice(&original.code).filter(|_| rng.bool()).cloned().unwrap_or(0..bytes.len());
    for _ in 0..rng.usize(1..=3) {
        let (at, other) = (rng.usize(region.clone()), rng.usize(region.clone()));
        match rng.u8(..5) {
            0 => bytes[at] = rng.u8(..),
            1 => bytes[at] ^= 1 << rng.u8(..8),
            2 => bytes[at] = bytes[at].wrapping_add_signed(rng.i8(-2..=2)),
            3 => bytes[at] = rng.choice([0, 0x7F, 0x80, 0xFF]).unwrap(),
            _ => bytes.swap(at, other),
        }
    }
    match rng.u8(..20) {
        0 => bytes.truncate(rng.usize(region)),
        1 => drop(bytes.remove(rng.usize(region))),
        // A class of Java 5 is verified without its stack maps, so more of its mutants pass.
        2..6 => bytes[7] = 49,
        _ => {}
    }
    bytes
}

/// Whether the class loads and some method of it is lowered in full.
fn exercise(folder: &Path, name: &str) -> bool {
    let Ok(p) = Program::load(&ProgramSpec { entry_class: "Mutated".into(), ..spec(&[folder]) })
    else {
        return false;
    };
    p.body(p.entry());
    let Ok(class) = p.find_class(name) else { return false };
    p.initializer(class);
    p.initialized_before(class);
    for &ancestor in p.lineage(class) {
        for method in p.declared_methods(ancestor).into_iter().filter(|&id| !p.method(id).is_static)
        {
            p.select(class, method).ok();
        }
    }
    p.declared_methods(class)
        .into_iter()
        .filter(|&method| open_reasons(&p, method).is_empty())
        .count()
        > 0
}

#[test]
fn mutants_end_cleanly() {
    let classes = folder([]);
    let originals = compile_originals(classes.path());
    let (first, count) = (setting("JPRECHECK_SEED", 0), setting("JPRECHECK_MUTANTS", 3000));
    let mut lowered = 0;
    for seed in first..first + count {
        let rng = &mut Rng::with_seed(seed);
        let original = rng.choice(&originals).unwrap();
        let name = original.path.file_stem().unwrap().to_str().unwrap();
        fs::write(&original.path, mutate(original, rng)).unwrap();
        let outcome = catch_unwind(AssertUnwindSafe(|| exercise(classes.path(), name)));
        lowered += u64::from(outcome.unwrap_or_else(|_| panic!("with JPRECHECK_SEED={seed}")));
        fs::write(&original.path, &original.bytes).unwrap();
    }
    println!("{count} mutants, of which {lowered} were lowered");
    assert!(lowered >= count / 20, "only {lowered} of {count} mutants got as far as lowering");
}
