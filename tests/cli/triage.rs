//! Baselines, suppression comments and `--only`. None of them makes a fact true.

use serde_json::json;

use super::reports::sarif;
use super::*;

/// `first` crashes without arguments, and `second` with one.
const OLD: &str = "\
class Main {
  static void first(String[] args) {
    System.out.println(args[0]);
  }

  static void second(String[] args) {
    Runnable print = () -> System.out.println(args[1]);
    print.run();
  }

  public static void main(String[] args) {
    first(args);
    second(args);
  }
}
";

fn with_baseline(source: &str) -> Project {
    let project = Project::with(&[("Main.java", source)]);
    project.run("check Main.java --no-solver --write-baseline base.txt").shows(0, &["went into"]);
    project
}

fn after_edit(project: &Project, source: &str) -> Ran {
    project.write("Main.java", source);
    project.run("check Main.java --no-solver --baseline base.txt")
}

fn read(project: &Project, name: &str) -> String {
    std::fs::read_to_string(project.path(name)).unwrap()
}

#[test]
fn a_baseline_clears_the_exit_status_and_leaves_the_facts() {
    let project = with_baseline(OLD);
    let text = read(&project, "base.txt");
    let lines: Vec<_> = text.lines().collect();
    assert_eq!((lines[0], lines.len()), ("# jprecheck baseline, format 1", 3));
    assert!(lines[1].starts_with("check Main.first array_index crash ") && lines[1..].is_sorted());
    assert!(lines[1].ends_with(" args[0]"), "{text}");
    let ran = project.run("check Main.java --baseline base.txt --format json");
    assert_eq!((ran.status, facts(&ran.json())), (Some(0), [false, true]));
    assert!(ran.json()["checks"].as_array().unwrap().iter().all(|it| it["baseline"] == true));
}

#[test]
fn an_identity_survives_new_lines_variables_and_lambdas() {
    let edited = OLD
        .replace("class Main {", "// A comment.\n\nclass Main {\n  static int calls;")
        .replace(
            "    System.out.println(args[0]);",
            "    int one = 1;\n    calls += one;\n    System.out.println(args[0]);",
        )
        .replace(
            "    Runnable print",
            "    Runnable idle = () -> {};\n    idle.run();\n    Runnable print",
        );
    after_edit(&with_baseline(OLD), &edited).shows(0, &["2 findings known", "0 new"]);
}

#[test]
fn a_new_bug_never_inherits_the_identity_of_a_fixed_one() {
    let project = with_baseline(OLD);
    for new in ["System.out.println(args[2 - args.length]);", "String name = args[0];"] {
        let fixed = format!("{new}\n    if (args.length > 0) System.out.println(args[0]);");
        let ran = after_edit(&project, &OLD.replace("System.out.println(args[0]);", &fixed));
        ran.shows(1, &["crash: index", "1 new", "of the baseline did not recur"]);
    }
    let asserts = |first: &str, second: &str| {
        format!("class Main {{ public static void main(String[] a) {{ {first}\n{second} }} }}")
    };
    let project = with_baseline(&asserts("assert a.length != 1;", ""));
    after_edit(&project, &asserts("assert a.length >= 0;", "assert a.length != 1;")).shows(0, &[]);
    after_edit(&project, &asserts("assert a.length != 2;", "")).shows(1, &["1 new"]);
}

#[test]
fn a_doubt_in_the_baseline_does_not_excuse_a_crash() {
    let source = "class Main { static int share(int parts) { return 100 / parts; }
        public static void main(String[] a) { share(a.hashCode()); } }";
    let project = with_baseline(source);
    assert!(read(&project, "base.txt").contains(" divisor doubt "));
    after_edit(&project, &source.replace("hashCode()", "length")).shows(1, &["division by zero"]);
}

#[test]
fn a_baseline_reads_as_editors_save_it_and_keeps_the_lines_of_other_commands() {
    let project = with_baseline(OLD);
    let other = "throws a.B.c null crash 0123456789abcdef s.length()\n";
    let saved = format!("\u{feff}{}\n{other}", read(&project, "base.txt")).replace('\n', " \r\n");
    project.write("base.txt", saved);
    project.run("check Main.java --baseline base.txt").shows(0, &["0 new"]);
    project.run("check Main.java --write-baseline base.txt").shows(0, &[]);
    assert!(read(&project, "base.txt").ends_with(other));
}

#[test]
fn a_bad_baseline_is_refused_and_no_other_file_is_written_over() {
    let header = "# jprecheck baseline, format 1\n";
    let project = Project::with(&[
        ("Main.java", OLD),
        ("newer.txt", "# jprecheck baseline, format 2\n"),
        ("merged.txt", &format!("{header}<<<<<<< HEAD\n")),
    ]);
    for (options, cause) in [
        ("--baseline absent.txt", "absent.txt: no such baseline"),
        ("--baseline newer.txt", "newer.txt: a baseline of format 2"),
        ("--baseline merged.txt", "merged.txt:2: not a line of a baseline"),
        ("--write-baseline Main.java", "Main.java: not a baseline"),
        ("--write-baseline no/base.txt", "its folder does not exist"),
        ("--report Main.java", "--report takes a .sarif"),
    ] {
        let ran = project.run(&format!("check Main.java {options}"));
        assert!(ran.status == Some(2) && ran.stderr.contains(cause), "{ran:?}");
    }
    assert_eq!(read(&project, "Main.java"), OLD);
}

#[test]
fn a_run_that_breaks_off_fails_and_leaves_the_baseline() {
    let project = with_baseline(OLD);
    let before = read(&project, "base.txt");
    project.write("Main.java", "class Main { no cache has this }");
    let ran = project.run("check Main.java --write-baseline base.txt --timeout 0.01");
    ran.shows(1, &["was not written", "help: give it more time"]);
    assert_eq!(read(&project, "base.txt"), before);
}

#[test]
fn a_comment_on_or_above_a_line_suppresses_its_kind() {
    let source = OLD
        .replace("args[0]);", "args[0]); // jprecheck: ignore array_index: the script passes one")
        .replace(
            "    Runnable",
            "    // jprecheck: ignore null, array_index: and another\n\n    Runnable",
        );
    let project = Project::with(&[("Main.java", &source.replace('\n', "\r\n"))]);
    let ran = project.run("check Main.java --format json");
    let report = ran.json();
    assert_eq!((ran.status, facts(&report)), (Some(0), [false, true]));
    assert_eq!(report["checks"][0]["suppressed"], "the script passes one");
    assert_eq!(report["checks"][1]["suppressed"], "and another");
    let stale = "the suppression at Main.java:7 is stale: this run has no `null` finding on line 9";
    assert_eq!(report["notes"][0], stale);
}

#[test]
fn only_a_well_formed_comment_suppresses() {
    for (after, note) in [
        ("// jprecheck: ignore array_index", "write `jprecheck: ignore KIND: REASON`"),
        ("// jprecheck: ignore index: why", "`index` is none of the kinds"),
        ("// jprecheck: ignore divisor: why", "is stale"),
        ("String s = \"// jprecheck: ignore array_index: why\";", ""),
    ] {
        let source = format!(
            "class Main {{ public static void main(String[] a) {{\n a[0] = null; {after}\n}} }}"
        );
        Project::with(&[("Main.java", &source)])
            .run("check Main.java")
            .shows(1, &["crash: ", note]);
    }
}

#[test]
fn only_lists_the_findings_in_the_named_code() {
    let project = Project::with(&[("Main.java", OLD)]);
    let lines = |pattern: &str| {
        let ran = project.run(&format!("check Main.java --format json --only {pattern}"));
        assert_eq!(facts(&ran.json()), [false, true]);
        let checks = ran.json()["checks"].take();
        (ran.status, checks.as_array().unwrap().iter().map(|it| it["line"].clone()).collect())
    };
    assert_eq!(lines("Main.second"), (Some(1), json!([7])));
    assert_eq!(lines("Main.main"), (Some(0), json!([])));
    project.run("check Main.java --only Mian").shows(0, &["--only matches no code"]);
}

#[test]
fn sarif_has_the_identity_the_state_and_the_suppression() {
    let project = with_baseline(OLD);
    let added = "    second(args);\n    args[2] = null;\n    args[3] = null; // jprecheck: ignore array_index: why";
    project.write("Main.java", OLD.replace("    second(args);", added));
    let run =
        sarif(&project, "Main.java --baseline base.txt --report out/a.html --report out/a.sarif");
    let results = run["results"].as_array().unwrap();
    let states: Value = results.iter().map(|it| it["baselineState"].clone()).collect();
    assert_eq!(states, json!(["unchanged", "unchanged", "new", "new"]));
    assert_eq!(results[3]["suppressions"], json!([{"kind": "inSource", "justification": "why"}]));
    let print = results[0]["partialFingerprints"]["primaryLocationLineHash"].as_str().unwrap();
    assert!(read(&project, "base.txt").contains(print.strip_suffix(":1").unwrap()));
    assert_eq!(read(&project, "out/a.sarif"), read(&project, "log.sarif"));
    assert!(read(&project, "out/a.html").contains("In the baseline, or suppressed (3)"));
}
