//! The enclosures of the elementary functions against `Math` and `StrictMath` of real JDKs.
//!
//! `JPRECHECK_JDKS` lists further JDK homes.

use std::f64::consts::{E, FRAC_PI_2};
use std::fs::{self, File};
use std::path::Path;
use std::process::Command;
use std::{env, iter};

use fastrand::Rng;

use super::{pick, rounds};
use crate::ground::domains::{Elementary, Floats, Precision};
use crate::ground::jvm::tool;

fn operand(rng: &mut Rng) -> f64 {
    let edges =
        [0.0, 5e-324, f64::MIN_POSITIVE, 0.5, 1.0, 2.0, E, 709.782712893384, 745.1332191019411];
    let size = match rng.u8(..10) {
        0 => pick(rng, &[0.0, 1.0, f64::MAX, f64::INFINITY, f64::NAN]),
        1 => pick(rng, &edges),
        2 => f64::from_bits(rng.u64(..)),
        3 => f64::from(rng.u8(..40)),
        4 => FRAC_PI_2 * (rng.u64(..) >> rng.u8(15..64)) as f64,
        5 => 1.0 + (rng.f64() - 0.5) * 2_f64.powi(-rng.i32(0..52)),
        6 => rng.f64() * 2_f64.powi(rng.i32(-35..55)),
        _ => rng.f64() * 2_f64.powi(rng.i32(0..5)),
    };
    let nearby = f64::from_bits(size.to_bits().saturating_add_signed(pick(rng, &[0, 0, 0, -1, 1])));
    nearby * pick(rng, &[1.0, 1.0, -1.0])
}

/// For each JDK, a line of results for each line of operands.
fn ask(lines: &str) -> Vec<String> {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("Functions.java"), include_str!("Functions.java")).unwrap();
    fs::write(folder.path().join("lines"), lines).unwrap();
    let options = ["-source", "8", "-target", "8", "-nowarn", "Functions.java"];
    assert!(tool("javac").args(options).current_dir(&folder).status().unwrap().success());
    let homes = env::var_os("JPRECHECK_JDKS").unwrap_or_default();
    let others = env::split_paths(&homes).filter(|home| home != Path::new(""));
    let javas = iter::once(tool("java")).chain(others.map(|it| Command::new(it.join("bin/java"))));
    let answers = |mut java: Command| {
        java.args(["-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-cp", ".", "Functions"]);
        java.current_dir(&folder).stdin(File::open(folder.path().join("lines")).unwrap());
        String::from_utf8(java.output().unwrap().stdout).unwrap()
    };
    javas.map(answers).collect()
}

#[test]
fn each_enclosure_has_what_real_jdks_return() {
    let call = |mut rng| (pick(&mut rng, &Elementary::NAMES), operand(&mut rng), operand(&mut rng));
    let calls = Vec::from_iter(rounds(4000).map(call));
    let line = |&((name, _), x, y): &((&str, _), f64, f64)| {
        format!("{name} {} {}\n", x.to_bits() as i64, y.to_bits() as i64)
    };
    let answers = ask(&String::from_iter(calls.iter().map(line)));
    let (mut answers, mut faults) =
        (Vec::from_iter(answers.iter().map(|it| it.lines())), Vec::new());
    for ((name, function), x, y) in calls {
        let words = answers.iter_mut().flat_map(|lines| lines.next().unwrap().split(' '));
        let results =
            Vec::from_iter(words.map(|word| f64::from_bits(word.parse::<i64>().unwrap() as u64)));
        for precision in [Precision::Quick, Precision::Sharp, Precision::Measured] {
            let enclosure = function.enclose(&Floats::constant(x), &Floats::constant(y), precision);
            if !results.iter().all(|&result| enclosure.contains(result)) {
                faults
                    .push(format!("{name}({x:?}, {y:?}): {results:?}, {precision:?} {enclosure}"));
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}
