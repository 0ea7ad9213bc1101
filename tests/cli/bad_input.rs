//! Bad usage and input give status 2, and a message that names the file and the cause.

use super::*;

#[track_caller]
pub fn refuses(project: &Project, arguments: &str, words: &[&str]) {
    let ran = project.run(&format!("check --format json {arguments}"));
    assert_eq!(ran.status, Some(2), "{ran:?}");
    let report = ran.json();
    assert_eq!(facts(&report), [false, false]);
    assert_eq!(report["reason"], report["assertion_reason"]);
    for word in words {
        assert!(ran.stderr.contains(word), "no `{word}` in: {}", ran.stderr);
        assert!(report["reason"].as_str().unwrap().contains(word), "no `{word}` in: {report}");
    }
}

#[test]
fn a_missing_path() {
    let project = Project::with(&[("Main.java", SAFE)]);
    refuses(&project, "absent.jar", &["absent.jar", "No such file"]);
    refuses(&project, "Main.java:absent", &["absent", "No such file"]);
    refuses(&project, "'absent/*'", &["absent", "No such file"]);
    refuses(&project, "Main.java --model absent.model", &["absent.model"]);
}

#[test]
fn no_entry_method() {
    let project = Project::with(&[("Main.java", "class Main {}")]);
    refuses(&project, "Main.java", &["Main.java: no entry method"]);
    project.write("Part.java", "class Part {}");
    refuses(&project, "Part.java", &["Part.java: no entry class", "no class with a main"]);
    refuses(&project, "Main.java --entry a.Other", &["Main.java: no entry class a.Other"]);
}

#[test]
fn a_truncated_class() {
    let project = Project::with(&[]);
    project.write("classes/Main.class", &class_file(SAFE, "Main")[..100]);
    refuses(&project, "classes", &["Main.class", "truncated"]);
}

#[test]
fn a_truncated_class_that_is_loaded_later() {
    let source = "class Main { public static void main(String[] a) { new Part(); } } class Part {}";
    let project = Project::with(&[]);
    project.write("classes/Main.class", class_file(source, "Main"));
    project.write("classes/Part.class", &class_file(source, "Part")[..40]);
    refuses(&project, "classes", &["Part.class", "truncated"]);
}

#[test]
fn a_class_for_a_future_jdk() {
    let (project, mut class) = (Project::with(&[]), class_file(SAFE, "Main"));
    class[7] = 72;
    project.write("classes/Main.class", class);
    refuses(&project, "classes", &["Main.class", "27"]);
}

#[test]
fn a_broken_jar() {
    let project = Project::with(&[]);
    project.write("app.jar", &jar(&[("Main.class", &class_file(SAFE, "Main"))])[..200]);
    refuses(&project, "app.jar", &["app.jar"]);
}

#[test]
fn a_folder_one_level_too_deep() {
    let project = Project::with(&[]);
    project.write(
        "classes/shop/Main.class",
        class_file(&format!("package shop; {SAFE}"), "shop/Main"),
    );
    let app = format!("package shop; {}", SAFE.replace("Main", "App"));
    project.write("out/shop/App.class", class_file(&app, "shop/App"));
    refuses(&project, "out/shop", &["App.class", "too deep"]);
    refuses(&project, "classes/shop", &["Main.class", "too deep"]);
    refuses(&project, "classes/shop/Main.class", &["Main.class", "folder"]);
}

#[test]
fn sources_that_do_not_compile() {
    let project = Project::with(&[("Main.java", "class Main {\n  int x = y;\n}")]);
    refuses(&project, "Main.java", &["Main.java:2", "cannot find symbol"]);
    project.write("Main.java", b"class Main {\r\n/* caf\xe9 */ }");
    refuses(&project, "Main.java", &["Main.java:2", "UTF-8", "--encoding"]);
}

#[test]
fn sources_without_a_jdk() {
    let project = Project::with(&[("Main.java", SAFE)]);
    let ran = Ran::of(project.jprecheck("check Main.java").env_clear());
    assert_eq!(ran.status, Some(2));
    assert!(ran.stderr.contains("needs a JDK"), "{ran:?}");
}

#[test]
fn bad_properties_and_tasks() {
    let project = Project::with(&[
        ("Main.java", SAFE),
        ("broken.prp", "CHECK( init(Main.main()) )"),
        ("deadlock.prp", "CHECK( init(Main.main()), LTL(G !deadlock) )"),
        ("broken.yml", "input_files: [a"),
        ("lost.yml", "input_files: gone/"),
    ]);
    refuses(&project, "Main.java --property safe", &["safe", "exception_free"]);
    refuses(&project, "Main.java --property broken.prp", &["broken.prp", "line 1"]);
    refuses(&project, "Main.java --property deadlock.prp", &["deadlock.prp", "deadlock"]);
    refuses(&project, "broken.yml", &["broken.yml", "not a task"]);
    refuses(&project, "lost.yml", &["lost.yml", "gone/"]);
}

#[test]
fn bad_usage() {
    let project = Project::with(&[]);
    refuses(&project, "", &["INPUT"]);
    refuses(&project, "x --jdk 7", &["--jdk", "8 to 27"]);
    refuses(&project, "x --timeout NaN", &["--timeout"]);
    refuses(&project, "x --explain Main.java", &["--explain"]);
}

#[test]
fn a_bad_model_is_named_whatever_the_entry() {
    let project = Project::with(&[("App.java", &SAFE.replace("Main", "App")), ("bad.txt", "?")]);
    refuses(&project, "App.java --model absent.txt", &["absent.txt", "No such file"]);
    refuses(&project, "App.java --model bad.txt", &["bad.txt:1"]);
}

#[test]
fn a_manifest_that_a_jvm_refuses() {
    let project = Project::with(&[]);
    let manifest = ("META-INF/MANIFEST.MF", &b"A: b\nMain-Class:Main\n"[..]);
    project.jar("app.jar", &[manifest, ("Main.class", &class_file(SAFE, "Main"))]);
    refuses(&project, "app.jar", &["app.jar!/META-INF/MANIFEST.MF", "line 2"]);
}

#[test]
fn a_compiler_that_dies() {
    let project = Project::with(&[("Main.java", "class Main { /* in no cache */ }")]);
    let ran = Ran::of(project.jprecheck("check Main.java").env("_JAVA_OPTIONS", "-Xmx1k"));
    assert_eq!(ran.status, Some(2));
    for words in ["Main.java: cannot compile", "the compiler died", "heap"] {
        assert!(ran.stderr.contains(words), "{ran:?}");
    }
}
