//! Running out of time or memory is a check that is unknown, and never a proof or a crash.

use super::*;

#[track_caller]
fn assert_limit(ran: &Ran, word: &str) {
    ran.shows(1, &[word]);
    let report = ran.json();
    assert_eq!(facts(&report), [false, false]);
    assert_eq!(report["checks"][0]["kind"], "limit");
}

#[test]
fn a_compiler_that_hangs_is_ended_at_the_time_limit() {
    use std::os::unix::fs::PermissionsExt;
    let project =
        Project::with(&[("Main.java", SAFE), ("jdk/bin/javac", "#!/bin/sh\nexec sleep 3600\n")]);
    std::fs::set_permissions(project.path("jdk/bin/javac"), PermissionsExt::from_mode(0o755))
        .unwrap();
    let mut check = project.jprecheck("check Main.java --format json --timeout 0.2");
    check.env("JAVA_HOME", project.path("jdk")).env("XDG_CACHE_HOME", project.path("cache"));
    assert_limit(&Ran::of(&mut check), "time limit");
}

/// Compiles a chain of 10,000 calls, and returns the command that checks it under `ulimit -v`.
fn deep_chain_within(kibibytes: &str) -> Ran {
    let method = |n| format!("static int m{n}(int x) {{ return m{}(x & 7) / 2; }}\n", n + 1);
    let source = format!(
        "class Main {{ public static void main(String[] a) {{ m0(a.length); }}\n{}\
         static int m10000(int x) {{ return 8 / (x + 1); }} }}",
        (0..10_000).map(method).collect::<String>()
    );
    let project = Project::with(&[]);
    project.write("classes/Main.class", class_file(&source, "Main"));
    let script = "ulimit -v $1; exec \"$0\" check classes --format json --no-solver --timeout 300";
    Ran::of(project.command("sh").args(["-c", script, env!("CARGO_BIN_EXE_jprecheck"), kibibytes]))
}

#[test]
fn a_call_chain_10000_deep_is_proven() {
    assert_eq!(facts(&deep_chain_within("unlimited").json()), [true, true]);
}

#[test]
fn too_little_address_space_ends_in_a_report() {
    assert_limit(&deep_chain_within("60000"), "memory");
}

#[test]
fn a_signal_ends_the_command_and_leaves_no_temporary_folder() {
    use std::os::unix::fs::PermissionsExt;
    use std::os::unix::process::ExitStatusExt;
    // The tool signals the analyzer, its parent, while that has a folder for it.
    let script = "#!/bin/sh\nkill -$SIGNAL $PPID\nexec sleep 3600\n";
    let project =
        Project::with(&[("Main.java", SAFE), ("jdk/bin/javac", script), ("tmp/kept", "")]);
    std::fs::set_permissions(project.path("jdk/bin/javac"), PermissionsExt::from_mode(0o755))
        .unwrap();
    project.write("classes/Main.class", class_file(FAULTY, "Main"));
    for (signal, arguments) in [(2, "check Main.java"), (15, "check classes --replay")] {
        let mut check = project.jprecheck(arguments);
        check.env("JAVA_HOME", project.path("jdk")).env("XDG_CACHE_HOME", project.path("tmp"));
        check.env("TMPDIR", project.path("tmp")).env("SIGNAL", signal.to_string());
        assert_eq!(check.output().unwrap().status.signal(), Some(signal));
        let left = walkdir::WalkDir::new(project.path("tmp")).min_depth(1).sort_by_file_name();
        let left: Vec<_> = left.into_iter().map(|it| it.unwrap().file_name().to_owned()).collect();
        assert_eq!(left, ["jprecheck", "classes", "kept"]);
    }
}
