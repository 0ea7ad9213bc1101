//! `jprecheck.toml`, and which options each command has.

use super::*;

const NATIVE: &str =
    "class Main { static native void go(); public static void main(String[] a) { go(); } }";

#[test]
fn the_command_line_goes_before_a_table_and_that_before_the_top() {
    let toml = "\u{feff}format = 'json' \r\ncheck-mode = 'deductive'\r\n[check]\r\ncheck-mode = 'bugFinding'\r\n";
    let project = Project::with(&[("Main.java", FAULTY), ("jprecheck.toml", toml)]);
    let ran = project.run("check Main.java");
    assert_eq!(ran.status, Some(0));
    assert_eq!(ran.json()["notes"][0], "jprecheck.toml adds --check-mode=bugFinding --format=json");
    project.run("check Main.java --check-mode crashes --format text").shows(1, &["crash: "]);
    project.run("check Main.java --no-config").shows(1, &["crash: "]);
    project.write("jprecheck.toml", "all-entries = true");
    project.write("Other.java", SAFE.replace("Main", "Other"));
    project.run("check . --entry Other").shows(0, &["entry: Other.main\n"]);
}

#[test]
fn relative_paths_start_at_the_file() {
    let project = Project::with(&[
        ("Main.java", FAULTY),
        (
            "ci/write.toml",
            "write-baseline = 'base.txt'\nonly = ['Main']\nproperty = 'exception_free'",
        ),
        ("ci/read.toml", "baseline = 'base.txt'\nno-solver = true\nall-checks = false"),
    ]);
    project.run("check Main.java --config ci/write.toml").shows(0, &["baseline ci/base.txt"]);
    project.run("check Main.java --config ci/read.toml").shows(0, &["1 finding known"]);
}

#[test]
fn a_fault_names_the_file_and_the_key() {
    for (toml, cause) in [
        ("colour = true", "jprecheck.toml: `colour`: no such option"),
        ("no_solver = true", "write `no-solver`"),
        ("[contracts]\nentry = 'Main'", "`entry`: no such option"),
        ("[chek]", "`chek`: the tables are check, "),
        ("jdk = 5", "`jdk`: invalid value '5'"),
        ("jdk = [8, 11]", "`jdk`: expected one string or number"),
        ("all-checks = 'yes'", "`all-checks`: expected true or false"),
        ("\nformat = json", "jprecheck.toml:2: "),
        ("config = 'other.toml'", "`config`: no such option"),
    ] {
        let ran = Project::with(&[("Main.java", SAFE), ("jprecheck.toml", toml)])
            .run("check Main.java --format json");
        assert!(ran.status == Some(2) && ran.stderr.contains(cause), "{ran:?}");
        assert_eq!(facts(&ran.json()), [false; 2]);
    }
}

#[test]
fn a_file_that_no_one_named_runs_nothing_and_writes_nothing() {
    for toml in ["replay = true", "write-baseline = 'made.txt'", "report = ['made.txt']"] {
        let project = Project::with(&[("Main.java", FAULTY), ("jprecheck.toml", toml)]);
        let ran = project.run("check Main.java");
        assert!(ran.status == Some(2) && ran.stderr.contains("--config names"), "{ran:?}");
        assert!(!project.path("made.txt").exists());
    }
}

#[test]
fn a_proof_that_rests_on_the_file_says_so_and_a_verifier_gets_none() {
    let project = Project::with(&[
        ("Main.java", NATIVE),
        ("jprecheck.toml", "trust = ['Main.go']"),
        ("e.prp", NO_EXCEPTION),
    ]);
    let report = project.check("Main.java");
    assert_eq!(facts(&report), [true; 2]);
    assert!(report["reason"].as_str().unwrap().ends_with("with the options in jprecheck.toml"));
    for question in ["e.prp", "no-runtime-exception"] {
        assert!(!facts(&project.check(&format!("Main.java --property {question}")))[0]);
    }
}

#[test]
fn each_command_lists_only_its_own_options() {
    let project = Project::with(&[]);
    let lists = |command, option| {
        project.run(&format!("help {command}")).stdout.contains(&format!("  {option}"))
    };
    assert!(lists("check", "--baseline") && lists("check", "--explain"));
    assert!(lists("contracts", "--config") && lists("score", "--replay"));
    for option in ["--entry", "--replay", "--explain", "--property", "--baseline"] {
        assert!(!lists("contracts", option), "{option}");
    }
    for option in ["--explain", "--all-checks", "--check-mode", "--baseline", "--config"] {
        assert!(!lists("score", option), "{option}");
    }
}
