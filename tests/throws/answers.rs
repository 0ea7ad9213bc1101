//! What the report says of each method, and how grave it finds that.

use std::collections::BTreeMap;

use super::*;

const CATEGORIES: [&str; 6] =
    ["accident", "null_argument", "raw_type", "unusual_object", "documented", "deliberate"];

/// Compares the gravest confirmed category at each line with the comment there.
#[track_caller]
fn assert_categories(report: &Value, source: &str) {
    let comments = (1..).zip(source.lines()).filter_map(|(number, line)| {
        Some((number, line.rsplit_once("; // ")?.1)).filter(|it| CATEGORIES.contains(&it.1))
    });
    let mut found = BTreeMap::new();
    for category in CATEGORIES.into_iter().rev() {
        let checks = items(&report["checks"]).iter().filter(|it| it["method"] != "valueOf");
        for check in checks.filter(|it| it["can_fail"] == "sat" && it["category"] == category) {
            assert_eq!(check["severity"], if category == "accident" { "error" } else { "note" });
            found.insert(check["line"].as_u64().unwrap(), category);
        }
    }
    assert_eq!(found, comments.collect());
}

#[test]
fn each_failure_gets_its_category() {
    let project = Project::of_text();
    assert_categories(&project.report("text.jar --source-path src"), TEXT);
    let undocumented = TEXT.replace("charAt(i); // documented", "charAt(i); // accident");
    assert_categories(&project.report("text.jar"), &undocumented);
}

#[test]
fn annotations_say_whether_null_is_invited() {
    assert_categories(&Project::with(&[("Nulls.java", NULLS)]).report("Nulls.java"), NULLS);
}

#[test]
fn what_only_an_unusual_client_causes_is_shown_as_a_note() {
    assert_categories(&Project::with(&[("Unusual.java", UNUSUAL)]).report("Unusual.java"), UNUSUAL);
}

#[test]
fn a_package_can_forbid_null() {
    let source = "package p; public class A { public static int f(String s) {
        int extra = s == null ? 1 : 0; return s.length() + extra; } }";
    let marker = "package p; @interface NullMarked {}";
    let project = Project::with(&[("p/A.java", source), ("p/NullMarked.java", marker)]);
    project.run("p").shows(1, &[]);
    project.write("p/package-info.java", "@NullMarked package p;");
    project.run("p").shows(0, &["Failures that need a null: 1 line"]);
}

#[test]
fn methods_are_proven_or_shown_to_throw() {
    let report = Project::of_text().report("text.jar --all-checks");
    for name in ["larger", "lengthOrZero", "twice", "setBelow", "add"] {
        let method = method(&report, name);
        assert_eq!(
            (&method["exception_free"], &method["throws"]),
            (&json!(true), &json!([])),
            "{name}"
        );
    }
    let listed = |name| items(&report["methods"]).iter().any(|it| it["method"] == name);
    assert!(!listed("hidden") && !listed("divide"));

    let share = method(&report, "share");
    assert_eq!((&share["descriptor"], &share["exception_free"]), (&json!("(II)I"), &json!(false)));
    let [entry] = items(&share["throws"]) else { panic!("{share}") };
    let place = ["thrown", "deliberate", "class", "method", "file", "line"].map(|it| &entry[it]);
    let line = line_of(TEXT, "total / parts");
    assert_eq!(
        json!(place),
        json!(["java.lang.ArithmeticException", false, "text.Text", "divide", "Text.java", line])
    );
    assert!(entry["call"].as_str().unwrap().contains("text.Text.share("), "{entry}");
    for name in ["checked", "positive", "valueOf"] {
        let entries = items(&method(&report, name)["throws"]);
        assert!(!entries.is_empty() && entries.iter().all(|it| it["deliberate"] == true), "{name}");
    }
    let at_line = items(&report["checks"]).iter().filter(|it| it["line"] == line);
    assert_eq!(at_line.map(|it| &it["can_fail"]).collect::<Vec<_>>(), ["sat"]);
    assert!(report["assumptions"].to_string().contains("overrides no concrete method"));
}

#[test]
fn only_an_accident_fails_the_run() {
    let project = Project::of_text();
    project.run("text.jar --only text.Text.share").shows(1, &["1 public method:"]);
    project
        .run("text.jar --only text.Text.length --only text.Text.positive")
        .shows(0, &["2 public"]);
    project.run("text.jar --only text.Text.shar").shows(2, &["matches no public method"]);
}

#[test]
fn the_number_of_threads_changes_nothing() {
    let project = Project::of_text();
    project.jar("nulls.jar", classes(&[("Nulls.java", NULLS)], &[]));
    let with = |threads| {
        let mut command =
            project.throws("text.jar nulls.jar --no-cache --all-checks --format json");
        Ran::of(command.env("RAYON_NUM_THREADS", threads))
    };
    let alone = with("1");
    alone.shows(1, &["text.Text.share("]);
    (0..3).for_each(|_| assert_eq!(with("3"), alone));
}

#[test]
fn without_time_nothing_is_proven() {
    let report = Project::of_text().report("text.jar --timeout 0.000001 --all-checks");
    for method in items(&report["methods"]) {
        assert_eq!((&method["exception_free"], &method["requires"]), (&json!(false), &Value::Null));
        assert_eq!(method["throws"][0]["thrown"], "java.lang.RuntimeException");
    }
    assert!(report.to_string().contains("time limit"), "{report}");
}

#[test]
fn a_method_with_very_many_places_keeps_each_class() {
    let place = |it: usize| format!("if (n == {it}) throw new {}();\n", ["A", "B"][it % 2]);
    let places: String = (0..150).map(place).collect();
    let source = format!(
        "public class Many {{ static class A extends RuntimeException {{}}
           static class B extends RuntimeException {{}}
           public static int f(int n) {{ {places} return g(n); }}
           static int g(int n) {{ return 1 / (n - 200); }} }}"
    );
    let report = Project::with(&[("Many.java", &source)]).report("Many.java");
    let method = method(&report, "f");
    assert!(method["omitted_places"].as_u64() > Some(0), "{method}");
    assert!(method["throws"].to_string().contains("java.lang.ArithmeticException"));
}
