//! Every form of input, and files as people save them.

use super::*;

const THROWS: &str = "class Main { public static void main(String[] a) { a[-1] = null; } }";

#[test]
fn sources_are_never_compiled_in_place() {
    let project = Project::with(&[("src/Main.java", SAFE)]);
    assert_eq!(facts(&project.check("src")), [true, true]);
    assert_eq!(walkdir::WalkDir::new(project.path("")).into_iter().count(), 3);
}

#[test]
fn an_edited_source_is_compiled_again() {
    let project = Project::with(&[("Main.java", SAFE)]);
    assert_eq!(facts(&project.check("Main.java")), [true, true]);
    project.write("Main.java", THROWS);
    assert_eq!(facts(&project.check("Main.java")), [false, true]);
}

#[test]
fn processes_share_an_empty_cache() {
    let project = Project::with(&[("Main.java", SAFE)]);
    let check = || {
        Ran::of(project.jprecheck("check Main.java").env("XDG_CACHE_HOME", project.path("cache")))
    };
    std::thread::scope(|scope| {
        for run in [scope.spawn(check), scope.spawn(check)] {
            run.join().unwrap().shows(0, &["exception_free: proven"]);
        }
    });
}

#[test]
fn the_first_class_of_a_name_wins() {
    let project = Project::with(&[]);
    project.write("safe/Main.class", class_file(SAFE, "Main"));
    project.jar("lib/throws.jar", &[("Main.class", &class_file(THROWS, "Main"))]);
    assert_eq!(facts(&project.check("'safe:lib/*'")), [true, true]);
    assert_eq!(facts(&project.check("'lib/*' safe")), [false, true]);
}

#[test]
fn sources_compile_against_a_jar() {
    let library = "class Sizes { static int two() { return 2; } }";
    let main = "class Main { public static void main(String[] a) { assert Sizes.two() == 2; } }";
    let project = Project::with(&[("Main.java", main)]);
    project.jar("sizes.jar", &[("Sizes.class", &class_file(library, "Sizes"))]);
    assert_eq!(facts(&project.check("Main.java sizes.jar")), [true, true]);
}

#[test]
fn the_entry_comes_from_the_option_the_property_the_jar_or_the_file() {
    let app = "package shop; class App { public static void main(String[] a) {} \
               static void fail() { throw new IllegalStateException(); } }";
    let property = NO_EXCEPTION.replace("Main.main", "shop.App.fail");
    let project = Project::with(&[("App.java", app), ("fail.prp", &property)]);
    let manifest = ("META-INF/MANIFEST.MF", &b"Main-Class: shop.App\n"[..]);
    project.jar("app.jar", &[manifest, ("shop/App.class", &class_file(app, "shop/App"))]);
    assert!(facts(&project.check("App.java"))[0]);
    assert!(facts(&project.check("app.jar"))[0]);
    assert_eq!(project.run("check app.jar --entry shop.App.fail").status, Some(1));
    assert_eq!(project.run("check app.jar --property fail.prp").status, Some(1));
    assert!(facts(&project.check("app.jar --property fail.prp --entry shop.App"))[0]);
}

#[test]
fn each_selection_of_a_multi_release_jar_is_proven() {
    let project = Project::with(&[]);
    project.jar(
        "app.jar",
        &[
            ("META-INF/MANIFEST.MF", b"Multi-Release: true\n"),
            ("Main.class", &class_file(SAFE, "Main")),
            ("META-INF/versions/11/Main.class", &class_file(THROWS, "Main")),
            ("META-INF/versions/21/Main.class", &class_file(SAFE, "Main")),
        ],
    );
    assert_eq!(facts(&project.check("app.jar")), [false, true]);
    assert_eq!(facts(&project.check("app.jar --jdk 17")), [false, true]);
    assert_eq!(facts(&project.check("app.jar --jdk 8")), [true, true]);
}

#[test]
fn sources_are_compiled_for_the_chosen_jdk() {
    let project = Project::with(&[("Main.java", &SAFE.replace("int[] cells", "var cells"))]);
    assert_eq!(project.run("check Main.java --jdk 11").status, Some(0));
    assert_eq!(project.run("check Main.java --jdk 8").status, Some(2));
}

#[test]
fn only_the_chosen_property_counts() {
    let project = benchmark();
    assert_eq!(facts(&project.check("one/safe.yml")), [true, true]);
    assert_eq!(
        facts(&project.check("one/safe.yml --property no-runtime-exception")),
        [true, false]
    );
    assert_eq!(facts(&project.check("one/safe --property a.prp")), [false, true]);
    assert_eq!(project.run("check two/faulty.yml --property assertion_free").status, Some(0));
}

#[test]
fn a_property_file_enables_assertions() {
    let source = "class Main { public static void main(String[] a) { \
                  int n = 0; assert (n = 1) == 1; n = 1 / n; } }";
    let project = Project::with(&[("Main.java", source), ("e.prp", NO_EXCEPTION)]);
    assert!(!facts(&project.check("Main.java"))[0]);
    assert!(facts(&project.check("Main.java --enable-assertions"))[0]);
    assert!(facts(&project.check("Main.java --property e.prp"))[0]);
}

#[test]
fn files_from_other_systems_give_the_result_of_clean_ones() {
    let clean = benchmark().check("two/faulty.yml");
    let utf16 =
        |text: &str| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let windows = |text: &str| format!("\u{feff}{}", text.replace('\n', " \r\n")).into_bytes();
    for save in [utf16, windows] as [fn(&str) -> Vec<u8>; 2] {
        let project = Project::with(&[]);
        project.write("my tâches [1]/a.prp", save(VALID_ASSERT));
        project.write("my tâches [1]/e.prp", save(NO_EXCEPTION));
        project.write("my tâches [1]/t/é/Main.java", save(FAULTY));
        project.write("my tâches [1]/t/é/__MACOSX/._Main.java", [0, 5, 22, 7, 0xff]);
        project.write("my tâches [1]/t/task.yml", save(&task("é", true, false)));
        let mut check = project.jprecheck("check --format json 'my tâches [1]/t/task.yml'");
        assert_eq!(Ran::of(check.env("LC_ALL", "C")).json(), clean);
    }
}

#[test]
fn jars_from_other_systems_give_the_result_of_clean_ones() {
    let (project, class) = (Project::with(&[]), class_file(SAFE, "Main"));
    let packed = jar(&[("__MACOSX/._Main.class", b"fork"), ("Main.class", &class)]);
    project.write("my äpp", [&b"#!/bin/sh\nexec java -jar \"$0\"\n"[..], &packed].concat());
    assert_eq!(facts(&project.check("'my äpp'")), [true, true]);
}

#[test]
fn classes_without_debug_information_get_the_same_verdicts() {
    let project = Project::with(&[("Main.java", THROWS)]);
    std::fs::create_dir(project.path("bare")).unwrap();
    Ran::of(project.command("javac").args(["-g:none", "-d", "bare", "Main.java"])).shows(0, &[]);
    assert_eq!(facts(&project.check("bare")), [false, true]);
    project.run("check bare").shows(1, &["Main.class"]);
}

#[test]
fn a_symbolic_link_loop_ends() {
    let project = Project::with(&[("src/Main.java", SAFE)]);
    std::os::unix::fs::symlink("..", project.path("src/up")).unwrap();
    std::os::unix::fs::symlink("self", project.path("src/self")).unwrap();
    assert_eq!(facts(&project.check("src")), [true, true]);
}

#[test]
fn sources_may_have_another_encoding() {
    let project = Project::with(&[]);
    let main = b"class Main { public static void main(String[] a) {\n assert \"\x80\".charAt(0) == 0x20AC; } }";
    project.write("Main.java", main);
    assert_eq!(facts(&project.check("Main.java --encoding Cp1252")), [true, true]);
    project.run("check Main.java --encoding ISO-8859-1").shows(1, &["violated", "0x20AC"]);
}
