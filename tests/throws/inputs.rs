//! Which code is the library, and which only its dependencies.

use super::*;

const HELPER: &str = "package dep;
public class Helper {
  public static int divide(int n) { return 1 / n; }
  public static void checkPositive(int n) { if (n <= 0) throw new IllegalArgumentException(); }
}";
const USER: &str = "package app;
public class User {
  public static int divide(int n) { return dep.Helper.divide(n); }
  public static void check(int n) { dep.Helper.checkPositive(n); }
}";

fn listed_classes(report: &Value, list: &str) -> Vec<String> {
    let mut classes: Vec<_> =
        items(&report[list]).iter().map(|it| it["class"].to_string()).collect();
    classes.dedup();
    classes
}

#[test]
fn a_dependency_is_analysed_but_not_reported() {
    let project = Project::with(&[("User.java", USER), ("mvn/pom.xml", "<project/>")]);
    project.write("mvn/src/main/java/app/User.java", USER);
    for jar in ["dep.jar", "mvn/target/dependency/dep.jar"] {
        project.jar(jar, classes(&[("Helper.java", HELPER)], &[]));
    }
    for inputs in ["User.java --class-path dep.jar", "mvn"] {
        let report = project.report(inputs);
        for list in ["methods", "checks"] {
            assert_eq!(listed_classes(&report, list), ["\"app.User\""], "{inputs}");
        }
        let entries = ["divide", "check"].map(|name| confirmed(method(&report, name))[0]);
        let said = entries.map(|it| [&it["class"], &it["line"], &it["category"]]);
        assert_eq!(
            json!(said),
            json!([["app.User", 3, "accident"], ["app.User", 4, "deliberate"]])
        );
    }
}

#[test]
fn what_needs_a_missing_class_may_throw_anything() {
    let project = Project::with(&[]);
    project.jar("dep.jar", classes(&[("Helper.java", HELPER)], &[]));
    let heir = "package app; public class Heir extends dep.Helper { public void rest() {} }";
    let sources = [("User.java", USER), ("Heir.java", heir)];
    project.jar("app.jar", classes(&sources, &[project.path("dep.jar")]));
    let report = project.report("app.jar");
    for name in ["divide", "rest"] {
        assert!(method(&report, name)["throws"].to_string().contains("java.lang.RuntimeException"));
    }
    assert!(report["notes"].to_string().contains("--class-path"), "{report}");
    assert_eq!(
        method(&project.report("app.jar --class-path dep.jar"), "rest")["exception_free"],
        true
    );
}

#[test]
fn a_proof_covers_every_release_of_a_jar() {
    let version =
        |body| format!("public class V {{ public static int f(int n) {{ return {body}; }} }}");
    let mut entries = classes(&[("V.java", &version("n"))], &[]);
    let newer = classes(&[("V.java", &version("1 / n"))], &[]).into_iter();
    entries.extend(newer.map(|(name, bytes)| (format!("META-INF/versions/11/{name}"), bytes)));
    entries.push(("META-INF/MANIFEST.MF".into(), "Multi-Release: true\n".into()));
    let project = Project::with(&[]);
    project.jar("v.jar", entries);
    for (option, is_free) in [("", false), ("--jdk 8", true), ("--jdk 17", false)] {
        let report = project.report(&format!("v.jar {option}"));
        assert_eq!(method(&report, "f")["exception_free"], is_free, "{option}");
        assert_eq!(confirmed(method(&report, "f")).is_empty(), is_free, "{option}");
    }
}

#[test]
fn bad_input_is_named() {
    let project = Project::of_text();
    project.write("broken/A.class", "no class");
    project.jar("empty.jar", Vec::new());
    for (arguments, cause) in [
        ("missing.jar", "missing.jar: No such file"),
        ("empty.jar", "empty.jar: it holds no class"),
        ("broken", "A.class: not a class file"),
        ("text.jar --class-path missing.jar", "missing.jar: No such file"),
        ("text.jar --class-path src", "src: --class-path takes jars and class folders"),
        ("text.jar --emit-tests text.jar", "text.jar: --emit-tests takes a folder"),
        ("text.jar --entry Main", "--entry is for `check`"),
    ] {
        project.run(arguments).shows(2, &[cause]);
    }
}

#[test]
fn the_help_has_only_options_that_apply() {
    let help = Project::with(&[]).run("--help");
    help.shows(0, &["--class-path", "--emit-tests", "--baseline", "[default: 120]"]);
    for option in ["--entry", "--property", "--explain", "--check-mode"] {
        assert!(!help.stdout.contains(option), "{option}");
    }
}
