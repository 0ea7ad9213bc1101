//! The libraries in `testdata/throws/proofs`: safe methods, each beside faulty twins.
//!
//! | comment above a method | meaning |
//! |---|---|
//! | `//= free` | It is proven to throw nothing. |
//! | `//! STATEMENTS` | On a JVM, this client makes it throw. Its list must cover that exception. |

use itertools::Itertools;
use serde_json::Value;

use super::{Project, Ran, classes, files_under, items, method};

/// The comment's text after `mark`, with the name of the method below it.
fn marked<'a>(source: &'a str, mark: &str) -> Vec<(&'a str, &'a str)> {
    let lines = source.lines().map(str::trim).collect_vec();
    let name_below = |at: usize| {
        let declaration = lines[at..].iter().find(|it| !it.starts_with("//")).unwrap();
        declaration.split('(').next().unwrap().rsplit(' ').next().unwrap()
    };
    let comments = lines.iter().enumerate();
    comments.filter_map(|(at, line)| Some((line.strip_prefix(mark)?, name_below(at)))).collect()
}

/// For each client, the class that it throws and all its superclasses.
fn thrown_on_a_jvm(project: &Project, class: &str, clients: &[(&str, &str)]) -> Vec<String> {
    let runs = clients.iter().map(|(statements, _)| format!("run(() -> {{ {statements} }});"));
    let (runs, package) = (runs.format("\n"), class.to_lowercase());
    let source = format!(
        "import java.io.*; import java.util.*; import {package}.*; import {package}.{class}.*;
        class Client {{
          interface Steps {{ void run() throws Throwable; }}
          static void run(Steps steps) {{
            try {{ steps.run(); }} catch (Throwable thrown) {{
              for (Class<?> c = thrown.getClass(); c != null; c = c.getSuperclass()) {{
                System.out.print(c.getName() + ' ');
              }}
            }}
            System.out.println();
          }}
          public static void main(String[] args) {{ {runs} }}
        }}"
    );
    project.jar("client.jar", classes(&[("Client.java", &source)], &[project.path("library.jar")]));
    let ran = Ran::of(project.tool("java").args(["-cp", "library.jar:client.jar", "Client"]));
    ran.stdout.lines().map(String::from).collect()
}

fn lists_any_of(method: &Value, classes: &str) -> bool {
    items(&method["throws"]).iter().any(|entry| classes.split(' ').any(|it| entry["thrown"] == it))
}

#[test]
fn safe_methods_are_proven_and_their_twins_list_what_a_jvm_throws() {
    let folder = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("testdata/throws/proofs");
    let mut faults = Vec::new();
    for file in files_under(&folder) {
        let (class, source) =
            (file.file_stem().unwrap().to_str().unwrap(), std::fs::read_to_string(&file).unwrap());
        let project = Project::with(&[]);
        project.jar("library.jar", classes(&[(&format!("{class}.java"), &source)], &[]));
        let clients = marked(&source, "//! ");
        let thrown = thrown_on_a_jvm(&project, class, &clients);
        assert_eq!(thrown.len(), clients.len(), "{class}");

        let arguments = "--format json --no-cache --no-solver library.jar";
        let hurried = Ran::of(project.throws(arguments).env("JPRECHECK_TEST_HURRIED", "1")).json();
        let report = Ran::of(&mut project.throws(arguments)).json();
        // A call that contradicts a proof withdraws them all, and then any exception is covered.
        for report in [&report, &hurried] {
            let messages = items(&report["checks"]).iter().map(|it| it["message"].to_string());
            let messages = messages.chain([report["notes"].to_string()]);
            faults.extend(messages.filter(|it| it.contains("internal error")));
        }
        for (_, name) in marked(&source, "//= free") {
            let entry = method(&report, name);
            faults.extend((entry["exception_free"] != true).then(|| format!("imprecise: {entry}")));
        }
        for ((&(client, name), thrown), report) in
            clients.iter().zip(&thrown).cartesian_product([&report, &hurried])
        {
            assert!(thrown.contains("java.lang.RuntimeException"), "{client} throws `{thrown}`");
            if !lists_any_of(method(report, name), thrown) {
                faults.push(format!("UNSOUND: {class}.{name} does not list {thrown}"));
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn trusted_code_is_quiet_only_where_it_cannot_call_the_library() {
    let dependency = "package dep; public class Dep {
        public static int half(int n) { return 8 / n; }
        public static void run(Runnable task) { task.run(); } }";
    let library = "package lib; public class Lib {
        public static int number(int n) { return dep.Dep.half(n); }
        public static int dividesBy(int n) { return 8 / dep.Dep.half(n); }
        public static void callsBack(int n) { dep.Dep.run(() -> { int unused = 8 / n; }); } }";
    let project = Project::with(&[]);
    project.jar("dep.jar", classes(&[("Dep.java", dependency)], &[]));
    let sources = [("Lib.java", library), ("Dep.java", dependency)];
    project.jar("library.jar", classes(&sources, &[]));
    let clients = [("Lib.dividesBy(9);", "dividesBy"), ("Lib.callsBack(0);", "callsBack")];
    let thrown = thrown_on_a_jvm(&project, "Lib", &clients);
    project.jar("lib.jar", classes(&sources[..1], &[project.path("dep.jar")]));

    let plain = project.report("lib.jar --class-path dep.jar");
    let report = project.report("lib.jar --class-path dep.jar --trust dep.Dep");
    assert_eq!(method(&plain, "number")["exception_free"], false);
    assert_eq!(method(&report, "number")["exception_free"], true);
    for ((_, name), thrown) in clients.iter().zip(&thrown) {
        assert!(thrown.starts_with("java.lang.ArithmeticException"), "{name} throws `{thrown}`");
        assert!(lists_any_of(method(&report, name), thrown), "{}", method(&report, name));
    }
}

#[test]
fn a_run_that_neither_returns_nor_throws_proves_nothing() {
    // Only the facts about all calls of `share` allow a zero.
    let library = "public class Lib {
        public static void spins() { share(1); while (true) {} }
        public static void ends() { share(1); }
        public static int any(int n) { return share(n); }
        private static int share(int n) { return Math.abs(8 / n); } }";
    let report = Project::with(&[("Lib.java", library)]).report("Lib.java");
    assert_eq!(method(&report, "ends")["exception_free"], true);
    assert!(lists_any_of(method(&report, "spins"), "java.lang.ArithmeticException"), "{report}");
}
