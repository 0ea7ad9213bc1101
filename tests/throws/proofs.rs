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
            let covers = |entry: &Value| thrown.split(' ').any(|it| entry["thrown"] == it);
            if !items(&method(report, name)["throws"]).iter().any(covers) {
                faults.push(format!("UNSOUND: {class}.{name} does not list {thrown}"));
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}
