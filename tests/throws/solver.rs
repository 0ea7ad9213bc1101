//! Calls that only the solver finds, and what becomes of a run without a working solver.

use std::os::unix::fs::PermissionsExt;

use super::*;

const EXACT: &str = include_str!("../../testdata/throws/solver/Exact.java");
const METHODS: [&str; 7] =
    ["equations", "overflow", "checksum", "word", "callback", "code", "open"];
const SOLVER: &str = env!("CARGO_BIN_EXE_jprecheck-solver");

fn exact(source: &str) -> Project {
    let project = Project::with(&[]);
    project.jar("exact.jar", classes(&[("Exact.java", source)], &[]));
    project
}

impl Project {
    /// A script in place of the solver. It notes each start.
    fn wrap_solver(&self, script: &str) {
        self.write(
            "solver",
            format!("#!/bin/sh\necho >> starts\n{script}\nexec '{SOLVER}' \"$@\"\n"),
        );
        std::fs::set_permissions(self.path("solver"), PermissionsExt::from_mode(0o755)).unwrap();
    }

    fn with_own_solver(&self, command: &mut Command) -> Ran {
        Ran::of(command.env("JPRECHECK_SOLVER", self.path("solver")))
    }
}

#[test]
fn it_finds_what_the_search_cannot_and_a_jvm_agrees() {
    let project = exact(EXACT);
    let (with, without) =
        (project.report("exact.jar --replay"), project.report("exact.jar --no-solver"));
    let can_replay = find_jdk(None).unwrap().1 <= Some(23);
    for name in METHODS {
        assert!(confirmed(method(&without, name)).is_empty(), "{name} is too easy: {without}");
        let [entry] = confirmed(method(&with, name))[..] else { panic!("{name}: {with}") };
        assert!(!can_replay || entry["replay"]["confirmed"] == true, "{entry}");
        let twin = method(&with, &format!("{name}Safely"));
        let is_silent = |it: &Value| it["call"].is_null() && it["candidate"].is_null();
        assert!(items(&twin["throws"]).iter().all(is_silent), "{twin}");
        // The solver proves nothing.
        assert_eq!(twin["throws"], method(&without, &format!("{name}Safely"))["throws"]);
    }
    let call = |name| confirmed(method(&with, name))[0]["call"].as_str().unwrap();
    assert_eq!(call("equations"), "exact.Exact.equations(39817, 240);");
    assert!(call("open").contains(".setLeft(") && call("open").contains(".setRight("));
    assert!(!call("word").contains("\\u"), "{}", call("word"));
}

#[test]
fn its_calls_depend_on_no_thread_and_no_earlier_question() {
    let project = exact(EXACT);
    project.wrap_solver("");
    let run = |arguments: &str, threads: usize| {
        project.write("starts", "");
        let mut command =
            project.throws(&format!("exact.jar --format json --no-cache {arguments}"));
        let ran = project.with_own_solver(command.env("RAYON_NUM_THREADS", threads.to_string()));
        (ran.json(), project.read("starts").lines().count())
    };
    let ((one, starts), (many, most_starts)) = (run("", 1), run("", 3));
    assert_eq!(one, many);
    assert!(starts == 1 && most_starts <= 3, "{starts} and {most_starts} processes");
    let alone = run("--only exact.Exact.overflow", 1).0;
    assert_eq!(method(&alone, "overflow"), method(&one, "overflow"));
    assert_eq!(run("--no-solver", 1).1, 0);
}

#[test]
fn a_missing_or_broken_solver_loses_nothing_and_leaves_nothing_in_the_cache() {
    let project = exact(
        &EXACT.replace("private Exact() {}", "public static int easy(int n) { return 1 / n; }"),
    );
    let (whole, searched) =
        (project.fresh("exact.jar"), project.fresh("exact.jar --no-solver").json());
    assert_eq!(confirmed(method(&searched, "easy")).len(), 1);
    let run = || project.with_own_solver(&mut project.cached("exact.jar"));
    let lacks_only_its_calls = |ran: Ran, note| {
        ran.shows(1, &[note]);
        assert_eq!(ran.json()["methods"], searched["methods"]);
    };
    for _ in ["fresh", "cached"] {
        lacks_only_its_calls(run(), "the solver is missing");
    }
    // The script stays the same, and so does the key of the cache.
    project.wrap_solver(". ./fault");
    for (fault, note) in [
        ("kill -SEGV $$", "SIGSEGV"),
        ("echo sat; exit", "its answer cannot be read"),
        ("exit", "it ended without an answer"),
    ] {
        project.write("fault", fault);
        lacks_only_its_calls(run(), note);
    }
    project.write("fault", "");
    assert_eq!(run(), whole);
}

#[test]
fn its_values_count_only_if_the_call_fails() {
    let project = exact(EXACT);
    let lie = r#"{"outcome":{"Found":{"goal":0,"values":[[3,7],[4,-99999999999]]}},"steps":0}"#;
    project.wrap_solver(&format!("while read -r line; do echo '{lie}'; done; exit"));
    let lied = project.with_own_solver(&mut project.throws("exact.jar --format json --no-cache"));
    assert_eq!(lied.json(), project.report("exact.jar --no-solver"));
}

#[test]
fn an_edit_to_code_that_only_the_solver_has_read_is_seen() {
    let source = |offset| {
        format!(
            "public class Deep {{
               public static int f(int a, int b, int c) {{
                 return 31 * a + b == 1234567 && a - 7 * b == 38137 ? 1 / g(c) : 0;
               }}
               private static int g(int c) {{ return h(c) ? 0 : 1; }}
               private static boolean h(int c) {{ return c * c * 3 + c == {offset}; }}
             }}"
        )
    };
    let project = Project::with(&[]);
    // No `c` gives an odd sum.
    for (offset, calls) in [(3_001_001, 0), (3_001_000, 1)] {
        project.jar("deep.jar", classes(&[("Deep.java", &source(offset))], &[]));
        let cached = Ran::of(&mut project.cached("deep.jar"));
        assert_eq!(confirmed(method(&cached.json(), "f")).len(), calls);
        assert_eq!(cached, project.fresh("deep.jar"));
    }
}
