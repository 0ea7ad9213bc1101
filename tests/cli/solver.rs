//! The solver process: what the analyzer does when it fails, and what only it can answer.

use std::os::unix::fs::PermissionsExt;

use super::{Project, Ran};

/// The interpreter proves `exception_free`. The assertion holds too, but takes the solver.
const HARD: &str = "\
import org.sosy_lab.sv_benchmarks.Verifier;

class Main {
  public static void main(String[] args) {
    int x = Verifier.nondetInt();
    int y = Verifier.nondetInt();
    assert x + y == (x ^ y) + ((x & y) << 1);
  }
}
";

/// Checks `HARD` with a shell script in the solver's place.
fn check_with(script: Option<&str>, options: &str) -> (Project, Ran) {
    let project = Project::with(&[("Main.java", HARD)]);
    if let Some(script) = script {
        project.write("solver", format!("#!/bin/sh\n{script}\n"));
        std::fs::set_permissions(project.path("solver"), PermissionsExt::from_mode(0o755)).unwrap();
    }
    // This fills the compiler's cache, which would eat a short time limit.
    project.run("check Main.java --no-solver");
    let mut check = project.jprecheck(&format!("check Main.java --format json {options}"));
    let ran = Ran::of(check.env("JPRECHECK_SOLVER", project.path("solver")));
    (project, ran)
}

#[track_caller]
fn assert_keeps_earlier_proof(ran: &Ran, texts: &[&str]) {
    ran.shows(1, texts);
    ran.shows(1, &[r#""exception_free":true"#, r#""assertion_free":false"#]);
}

#[test]
fn a_missing_solver_is_named_with_the_way_to_add_it() {
    assert_keeps_earlier_proof(&check_with(None, "").1, &["the solver is missing", "make build"]);
}

#[test]
fn a_crashing_solver_loses_no_proof() {
    let (_, ran) = check_with(Some("kill -SEGV $$"), "");
    assert_keeps_earlier_proof(&ran, &["the solver failed", "SIGSEGV"]);
}

#[test]
fn garbage_from_the_solver_proves_nothing() {
    let (_, ran) = check_with(Some("echo unsat"), "");
    assert_keeps_earlier_proof(&ran, &["its answer cannot be read"]);
}

#[test]
fn inputs_from_the_solver_count_only_if_they_fail() {
    let run = r#"{"Run":{"args":[],"inputs":[{"Integer":1}],"assertions_enabled":true}}"#;
    let (_, ran) = check_with(Some(&format!("echo '{run}'")), "");
    assert_keeps_earlier_proof(&ran, &[r#""violations":{}"#]);
}

#[test]
fn a_hanging_solver_is_killed_at_the_time_limit() {
    let (project, ran) = check_with(Some("echo $$ > pid; exec sleep 1000"), "--timeout 15");
    assert_keeps_earlier_proof(&ran, &[]);
    let pid = std::fs::read_to_string(project.path("pid")).unwrap();
    assert!(!std::path::Path::new("/proc").join(pid.trim()).exists());
}

#[test]
fn the_solver_starts_only_for_open_checks() {
    let (project, ran) = check_with(Some("touch started"), "--property exception_free");
    ran.shows(0, &[]);
    assert!(!project.path("started").exists());
}

#[test]
fn the_analyzer_and_the_driver_do_not_link_z3() {
    for binary in [env!("CARGO_BIN_EXE_jprecheck"), env!("CARGO_BIN_EXE_jprecheck-driver")] {
        let libraries = Ran::of(std::process::Command::new("ldd").arg(binary));
        libraries.shows(0, &["libc"]);
        assert!(!libraries.stdout.contains("libz3"), "{libraries:?}");
    }
}

#[cfg(feature = "solver")]
mod with_z3 {
    use serde_json::{Value, json};

    use super::*;

    /// The body starts on line 4, after `x` and `y` are drawn.
    fn check(body: &str) -> Value {
        let source = format!(
            "import static org.sosy_lab.sv_benchmarks.Verifier.*; class Main {{\n\
             static void belowThree(int value) {{ assume(value < 3); }}\n\
             public static void main(String[] args) {{ int x = nondetInt(), y = nondetInt();\n\
             {body} }} }}"
        );
        Project::with(&[("Main.java", &source)]).check("Main.java --all-checks")
    }

    #[track_caller]
    fn assert_contradictions(body: &str, expected: &[&[u64]]) {
        let report = check(body);
        let lines = |core: &Value| -> Vec<u64> {
            let sites = core["sites"].as_array().unwrap().iter();
            let mut lines: Vec<u64> = sites.map(|site| site["line"].as_u64().unwrap()).collect();
            lines.sort_unstable();
            lines
        };
        let mut found: Vec<_> =
            report["contradictions"].as_array().unwrap().iter().map(lines).collect();
        found.sort();
        assert_eq!(found, expected, "{report}");
    }

    #[test]
    fn a_contradiction_leaves_out_unrelated_assumptions() {
        assert_contradictions("assume(x > 10);\nassume(y > 0);\nassume(x < 3);", &[&[4, 6]]);
    }

    #[test]
    fn a_contradiction_is_followed_through_calls_and_other_values() {
        assert_contradictions("assume(x > 10);\nassume(y > x);\nbelowThree(y);", &[&[2, 4, 5]]);
    }

    #[test]
    fn every_contradiction_on_a_path_is_listed() {
        let body = "assume(x > 10);\nassume(y > 10);\nassume(x < 3);\nassume(y < 3);";
        assert_contradictions(body, &[&[4, 6], &[5, 7]]);
    }

    #[test]
    fn a_contradiction_is_found_across_an_unbounded_loop() {
        let body = "assume(x > 10);\nwhile (nondetBoolean()) y++;\nassume(x < 3);";
        assert_contradictions(body, &[&[4, 6]]);
    }

    #[test]
    fn a_vacuous_proof_of_the_solver_is_flagged() {
        let body = "assume((x ^ y) == 5);\nassume((x & 1) == (y & 1));\nassert x == y;";
        assert_contradictions(body, &[&[4, 5]]);
    }

    #[test]
    fn pruning_a_branch_is_no_contradiction() {
        assert_contradictions("assume(x > 10);\nif (y > 0) assume(false);\nassume(x < 20);", &[]);
        assert_contradictions("if (y > 0) assume(x > 10);\nelse assume(x < 3);", &[]);
    }

    #[test]
    fn both_questions_are_answered() {
        let answers = |body: &str| {
            let report = check(body);
            let mut checks = report["checks"].as_array().unwrap().iter();
            let check = checks.find(|check| check["kind"] == "assert").unwrap();
            json!([check["can_pass"], check["can_fail"]])
        };
        assert_eq!(answers("assert (x ^ y) == ~((x | y) - (x & y));"), json!(["unsat", "sat"]));
        assert_eq!(answers("assert (x ^ x >>> 7) * 0x3779B1 == 1234567;"), json!(["sat", "sat"]));
        let dead = "if ((x ^ y) != (x | y) - (x & y)) assert x > 0;";
        assert_eq!(answers(dead), json!(["unsat", "unsat"]));
    }

    #[test]
    fn a_library_call_passes_by_exiting_or_by_a_checked_exception() {
        for body in [
            "java.util.Optional.of(x).ifPresent(x > 0 ? it -> System.exit(0) : null);",
            "try { java.util.Optional.empty().orElseThrow(() -> x > 0 ? new Exception() : null); }
             catch (RuntimeException e) { throw e; } catch (Exception e) {}",
        ] {
            let report = check(body);
            let checks = report["checks"].as_array().unwrap();
            assert_eq!(report["exception_free"], false);
            assert!(checks.iter().all(|check| check["can_pass"] != "unsat"), "{report}");
        }
    }

    #[test]
    fn a_throw_that_is_always_caught_passes_though_its_class_escapes_elsewhere() {
        let report = check(
            "for (String arg : args) try { if (arg.isEmpty()) throw new IllegalArgumentException(); }
             catch (IllegalArgumentException e) {}
             java.util.stream.Stream.of(args).limit(x).forEach(it -> {});",
        );
        let verdicts = |kind: &str| -> Vec<_> {
            let checks = report["checks"].as_array().unwrap().iter();
            checks.filter(|it| it["kind"] == kind).map(|it| it["can_fail"].clone()).collect()
        };
        assert_eq!(verdicts("throw"), ["unsat"]);
        assert!(verdicts("library").contains(&json!("sat")), "{report}");
    }

    #[test]
    fn inputs_are_found_through_loosely_modelled_methods() {
        let body = "String s = nondetString();\n\
                    assert !(s.length() == 4 && Integer.parseInt(s) == x * 7 && x > 900 && s.indexOf('1') == 3);";
        let report = check(body);
        let inputs = &report["violations"]["assertion_free"]["inputs"];
        let number: i64 = inputs[2].as_str().unwrap_or_else(|| panic!("{report}")).parse().unwrap();
        assert_eq!(number.abs() % 10, 1);
    }

    #[test]
    fn an_old_libz3_is_refused() {
        let old =
            "void Z3_get_version(int *a, int *b, int *c, int *d) { *a = 4, *b = 8, *c = *d = 0; }";
        let project = Project::with(&[("Main.java", HARD), ("old.c", old)]);
        Ran::of(project.command("cc").args(["-shared", "-fPIC", "-o", "old.so", "old.c"]))
            .shows(0, &[]);
        let mut check = project.jprecheck("check Main.java --format json");
        let ran = Ran::of(check.env("LD_PRELOAD", project.path("old.so")));
        assert_keeps_earlier_proof(&ran, &["libz3 4.8 is older than"]);
    }

    #[test]
    fn its_proof_lists_only_the_assumptions_that_it_has_met() {
        let report = check(
            "System.currentTimeMillis();
            if (x + y != (x ^ y) + ((x & y) << 1)) new java.util.concurrent.Phaser().arrive();",
        );
        assert_eq!(report["exception_free"], true, "{report}");
        let assumptions = report["assumptions"].to_string();
        assert!(assumptions.contains("clock:") && !assumptions.contains("slf4j"), "{assumptions}");
    }

    #[test]
    fn the_solver_rejects_what_is_no_request() {
        let solver = env!("CARGO_BIN_EXE_jprecheck-solver");
        Ran::of(&mut std::process::Command::new(solver)).shows(2, &["expected a request"]);
    }
}
