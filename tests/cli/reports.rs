//! The text, JSON and SARIF reports, and the smaller commands.

use serde_json::json;

use super::*;

fn faulty() -> Project {
    Project::with(&[("Main.java", FAULTY)])
}

#[test]
fn json_is_one_line_that_starts_with_the_fields_of_swat() {
    let ran = faulty().run("check Main.java --format json");
    assert_eq!((ran.status, ran.stdout.lines().count()), (Some(1), 1));
    let keys =
        ["tool", "version", "exception_free", "reason", "assertion_free", "assertion_reason"];
    assert!(keys.map(|key| ran.stdout.find(&format!("\"{key}\":")).unwrap()).is_sorted());
    let report = ran.json();
    assert!(report["reason"].as_str().unwrap().starts_with("Main.java:5: "));
    let has = |object: &Value, fields: Value| {
        fields
            .as_object()
            .unwrap()
            .iter()
            .for_each(|(key, value)| assert_eq!(&object[key], value, "{key}"));
    };
    has(
        &report["violations"]["exception_free"],
        json!({"file": "Main.java", "line": 5, "thrown": "java.lang.ArithmeticException", "args": [], "inputs": [0]}),
    );
    has(
        &report["checks"][0],
        json!({"kind": "divisor", "class": "Main", "method": "share", "descriptor": "(I)I", "offset": 3,
               "file": "Main.java", "line": 5, "can_fail": "sat", "severity": "error"}),
    );
}

#[test]
fn passing_checks_are_counted_and_listed_on_request() {
    let project = Project::with(&[("Main.java", SAFE)]);
    let (brief, full) = (project.check("Main.java"), project.check("Main.java --all-checks"));
    let count = full["checks"].as_array().unwrap().len();
    assert_eq!(brief["checks"], json!([]));
    assert_eq!(brief["summary"], json!({"checks": count, "passed": count}));
    project.run("check Main.java --all-checks").shows(0, &["proven[assert]: Main.java:5"]);
}

#[test]
fn the_check_mode_sets_the_exit_status() {
    let status = |mode| faulty().run(&format!("check Main.java --check-mode {mode}")).status;
    assert_eq!(
        ["deductive", "bugFinding", "bugFindingAssumingCompleteSpec"].map(status),
        [1, 0, 1].map(Some)
    );
}

#[test]
fn text_shows_the_source_the_inputs_and_the_stack() {
    faulty().run("check Main.java").shows(
        1,
        &[
            "exception_free: violated",
            "assertion_free: proven",
            "error[divisor]",
            "5 |     return 100 / parts;",
            "throws java.lang.ArithmeticException",
            "the input at Main.java:9 is 0",
            "at Main.main(Main.java:9)",
            "assuming that",
        ],
    );
}

#[test]
fn colour_is_for_terminals_only() {
    let project = faulty();
    let is_coloured = |variables: &[&str]| {
        let mut check = project.jprecheck("check Main.java");
        Ran::of(check.envs(variables.iter().map(|name| (name, "1")))).stdout.contains('\x1b')
    };
    assert!(!is_coloured(&[]));
    assert!(is_coloured(&["CLICOLOR_FORCE"]));
    assert!(!is_coloured(&["CLICOLOR_FORCE", "NO_COLOR"]));
}

#[test]
fn control_characters_in_a_source_do_not_reach_the_terminal() {
    let project =
        Project::with(&[("Main.java", &FAULTY.replace("/ parts;", "/ parts; // \x1b[2J\x07"))]);
    let ran = Ran::of(project.jprecheck("check Main.java").env("CLICOLOR_FORCE", "1"));
    ran.shows(1, &["\\u{1b}[2J\\u{7}"]);
    assert!(!ran.stdout.contains("\x1b[2J"));
}

#[test]
fn an_open_world_is_ranked_and_folded() {
    let natives: String = (0..40).map(|n| format!("static native void n{n}();\n")).collect();
    let cases: String = (0..100).map(|n| format!("case {n}: n{}(); break;\n", n.min(39))).collect();
    let source = format!(
        "class Main {{ {natives} public static void main(String[] a) {{ switch (a.length) {{ {cases} }} }} }}"
    );
    let ran = Project::with(&[("Main.java", &source)]).run("check Main.java");
    ran.shows(1, &["open at 100 places, for 40 reasons", "reason\n      61  ", "28 other reasons"]);
    assert!(ran.stdout.lines().count() < 40, "{}", ran.stdout);
}

#[test]
fn a_rare_kind_of_open_check_is_shown_among_many_of_another() {
    let divisions: String = (0..30).map(|n| format!("sum += {n} / a.hashCode();\n")).collect();
    let source = format!(
        "class Main {{ public static void main(String[] a) {{ int sum = 0;\n{divisions}\
         int[] cells = new int[a.hashCode()]; }} }}"
    );
    let ran = Project::with(&[("Main.java", &source)]).run("check Main.java --no-solver");
    ran.shows(1, &["[array_size]", "[divisor]"]);
    assert_eq!(ran.stdout.matches("[divisor]").count(), 11, "{}", ran.stdout);
}

#[test]
fn an_exception_from_an_initializer_is_no_violation_under_a_property_file() {
    let source =
        "class Main { static int[] a = new int[-1]; public static void main(String[] x) {} }";
    let project = Project::with(&[("Main.java", source), ("e.prp", NO_EXCEPTION)]);
    assert_eq!(
        project.check("Main.java")["violations"]["exception_free"]["leaves_initializer"],
        true
    );
    let report = project.check("Main.java --property e.prp");
    assert_eq!((facts(&report)[0], &report["violations"]), (false, &json!({})));
}

#[test]
fn a_replayed_violation_comes_with_a_command_that_repeats_it() {
    let project = faulty();
    let replay = &project.check("Main.java --replay")["violations"]["exception_free"]["replay"];
    assert_eq!(replay["confirmed"], true, "{replay}");
    let command = replay["command"].as_str().unwrap().strip_prefix("jprecheck ").unwrap();
    project.run(command).shows(1, &["java.lang.ArithmeticException", "at Main.share(Main.java:5)"]);
    project.run("replay Main.java --inputs [4]").shows(0, &["returned"]);
}

#[test]
fn a_replay_accepts_any_of_the_exceptions_that_jdks_throw() {
    let source = "class Main { public static void main(String[] args) {
        java.util.List<String> list = new java.util.ArrayList<>();
        list.add(\"a\");
        for (String each : list) list.remove(0);
    } }";
    let report = Project::with(&[("Main.java", source)]).check("Main.java --replay");
    let violation = &report["violations"]["exception_free"];
    assert!(violation.to_string().contains("java.lang.RuntimeException"), "{violation}");
    assert_eq!(violation["replay"]["confirmed"], true, "{violation}");
}

#[test]
fn explain_prints_facts_in_source_names() {
    let project = Project::with(&[("Main.java", SAFE)]);
    project
        .run("check Main.java --explain Main.java:4")
        .shows(0, &["facts at Main.java:4:", "cells"]);
    project.run("check Main.java --explain Main.java:99").shows(0, &["no execution reaches"]);
}

#[test]
fn the_small_commands_print_what_they_promise() {
    let project = Project::with(&[]);
    project.run("--version").shows(0, &[env!("CARGO_PKG_VERSION")]);
    project.run("help check").shows(0, &["Examples:", "--check-mode"]);
    project.run("completions bash").shows(0, &["--stop-at-violation"]);
    project.run("model String.charAt").shows(0, &["IndexOutOfBoundsException"]);
    project.run("model String.nothing").shows(2, &[]);
}

/// Checks the log against the schema, and returns its only run.
pub fn sarif(project: &Project, arguments: &str) -> Value {
    let ran = project.run(&format!("check --format sarif {arguments}"));
    project.write("log.sarif", &ran.stdout);
    let schema = concat!(env!("CARGO_MANIFEST_DIR"), "/testdata/sarif/sarif-schema-2.1.0.json");
    Ran::of(project.command("jsonschema").args(["-i", "log.sarif", schema])).shows(0, &[]);
    ran.json()["runs"][0].take()
}

#[test]
fn sarif_has_rules_locations_and_code_flows() {
    let project = Project::with(&[("my src/Main.java", FAULTY)]);
    let run = sarif(&project, "'my src'");
    let result = &run["results"][0];
    assert_eq!([&result["ruleId"], &run["tool"]["driver"]["rules"][0]["id"]], ["divisor"; 2]);
    assert_eq!(
        result["locations"][0]["physicalLocation"],
        json!({"artifactLocation": {"uri": "my%20src/Main.java"},
               "region": {"startLine": 5, "startColumn": 12, "endColumn": 23}})
    );
    let flow = &result["codeFlows"][0]["threadFlows"][0]["locations"];
    assert_eq!(flow[0]["location"]["message"]["text"], "Main.main(Main.java:9)");
}

#[test]
fn sarif_is_valid_for_passes_and_bad_input() {
    let project = Project::with(&[("Main.java", SAFE)]);
    assert_eq!(sarif(&project, "Main.java --all-checks")["results"][0]["kind"], "pass");
    assert_eq!(sarif(&project, "absent")["invocations"][0]["executionSuccessful"], false);
}

#[test]
fn a_sarif_result_about_the_whole_run_is_on_the_first_input() {
    // No cache has this source, and no compiler is that quick.
    let project = Project::with(&[("Main.java", "class Main { never compiled }")]);
    for (input, uri) in [("Main.java", "Main.java"), (".", ".")] {
        let result = &sarif(&project, &format!("{input} --timeout 0.01"))["results"][0];
        assert_eq!(result["ruleId"], "limit");
        assert_eq!(result["locations"][0]["physicalLocation"]["artifactLocation"]["uri"], uri);
    }
}

/// Fills in the command line of the manual as SWAT does.
#[test]
fn the_recipe_for_swat_answers_for_main_and_the_one_property() {
    let recipe = include_str!("../../docs/driver.md").split("```python").nth(1).unwrap();
    let recipe = recipe.split("```").next().unwrap();
    let project = Project::with(&[]);
    project.write("common/Other.class", class_file(&SAFE.replace("Main", "Other"), "Other"));
    project.write("task/Main.class", class_file(FAULTY, "Main"));
    let ask = |property: &str| {
        let script = format!(
            "import os, sys, types\nself = types.SimpleNamespace(prop='{property}')\n\
             classpath = ['common', 'task']\nos.execv(sys.argv[1], {})",
            recipe.trim()
        );
        Ran::of(project.command("python3").args(["-c", &script, env!("CARGO_BIN_EXE_jprecheck")]))
            .json()
    };
    assert_eq!(facts(&ask("valid-assert.prp")), [false, true]);
    let violated = ask("no-runtime-exception.prp");
    assert!(violated["violations"]["exception_free"].is_object(), "{violated}");
    assert!(recipe.contains("--stop-at-violation") && recipe.contains("--entry"));
}

#[test]
fn a_fingerprint_survives_edits_around_its_check() {
    let edited = FAULTY.replace("    return 100", "    int more = 1;\n    more++;\n    return 100");
    let fingerprint = |source| {
        let project = Project::with(&[("Main.java", source)]);
        sarif(&project, "Main.java")["results"][0]["partialFingerprints"].take()
    };
    let original = fingerprint(FAULTY);
    assert!(original.is_object());
    assert_eq!(original, fingerprint(&edited));
}
