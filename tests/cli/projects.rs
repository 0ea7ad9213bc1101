//! Projects and archives as build tools leave them.

use super::bad_input::refuses;
use super::which_program::{dividing, divisor, divisor_class, set_age, write_classes};
use super::*;

const POM: &str = "<project><modules><module>app</module><!-- <module>old</module> -->\
                   <module>core</module></modules></project>";

#[track_caller]
fn is_confirmed(project: &Project, inputs: &str) {
    let report = project.check(&format!("{inputs} --replay"));
    let replay = &report["violations"]["exception_free"]["replay"];
    assert_eq!(replay["confirmed"], true, "{report}");
    let command = replay["command"].as_str().unwrap().strip_prefix("jprecheck ").unwrap();
    assert!(command.ends_with(&format!("-- {inputs}")), "{command}");
    project.run(command).shows(1, &["ArithmeticException"]);
}

#[test]
fn the_modules_of_a_built_project_are_one_program() {
    for (file, text, classes, libraries) in [
        ("pom.xml", POM, "target/classes", "target/dependency"),
        ("settings.gradle.kts", "", "build/classes/java/main", "build/install/app/lib"),
    ] {
        let project = Project::with(&[(file, text), ("app/pom.xml", ""), ("core/pom.xml", "")]);
        write_classes(&project, &format!("app/{classes}"), "D.n()");
        std::fs::remove_file(project.path(&format!("app/{classes}/D.class"))).unwrap();
        project.write("app/target/test-classes/D.class", divisor_class(1));
        project.run("check .").shows(1, &["D is not on the class path", "to get the dependencies"]);
        project.jar(&format!("app/{libraries}/core.jar"), &[("D.class", &divisor_class(1))]);
        assert!(facts(&project.check("."))[0]);
        project.write(&format!("core/{classes}/D.class"), divisor_class(0));
        project.run("check .").shows(1, &["exception_free: violated"]);
        project.write(&format!("app/{classes}/D.class"), divisor_class(1));
        project.run("check .").shows(1, &["disagree"]);
    }
}

#[test]
fn a_project_is_compiled_where_it_is_not_built_or_edited() {
    let project = Project::with(&[
        ("pom.xml", "<project/>"),
        ("src/main/java/Main.java", &dividing("Main", "D.n()")),
        ("src/main/java/D.java", &divisor(0)),
        ("src/test/java/Test.java", "import org.junit.Test;"),
    ]);
    project.run("check .").shows(1, &["exception_free: violated"]);
    write_classes(&project, "target/classes", "D.n()");
    set_age(&project, "target/classes/D.class", 1);
    project.run("check .").shows(1, &["exception_free: violated", "D.java is newer"]);
    project.write("src/main/java/D.java", "import org.absent.Thing; class D {}");
    refuses(&project, ".", &["D.java:1", "mvn package dependency:copy-dependencies"]);
}

#[test]
fn a_source_tree_has_its_one_main_as_the_entry() {
    let app = format!("/* package x; */ package a.b; {}", dividing("App", "a.length"));
    let project = Project::with(&[("my src/a/b/App.java", &app), ("my src/D.java", &divisor(1))]);
    assert_eq!(project.check("'my src'")["entry"], "a.b.App.main");
    assert_eq!(project.check("'my src/D.java' 'my src/a/b/App.java'")["entry"], "a.b.App.main");
    is_confirmed(&project, "'my src'");
}

#[test]
fn spring_boot_jars_and_wars_are_read_in_place() {
    let main = class_file(&(dividing("App", "D.n()") + &divisor(1)), "App");
    let boot = "Main-Class: org.springframework.boot.loader.launch.JarLauncher\nStart-Class: App\n";
    for (name, folder, manifest) in [("app.jar", "BOOT-INF", boot), ("app.war", "WEB-INF", "")] {
        let project = Project::with(&[("Use.java", &dividing("Use", "D.N"))]);
        let [bad, good] = [0, 1].map(|value| jar(&[("D.class", &divisor_class(value))]));
        let names =
            ["classes/App.class", "lib/z.jar", "lib/a.jar"].map(|it| format!("{folder}/{it}"));
        let mut entries = vec![
            ("META-INF/MANIFEST.MF", manifest.as_bytes()),
            (&names[0], &main),
            (&names[1], &bad),
        ];
        project.jar(name, &entries);
        is_confirmed(&project, name);
        project.run(&format!("check Use.java {name}")).shows(1, &["entry: Use", "violated"]);
        entries.push((&names[2], &good));
        project.jar(name, &entries);
        let expected = if manifest.is_empty() { "app.war!/WEB-INF/lib/a.jar" } else { "violated" };
        project.run(&format!("check {name}")).shows(1, &[expected]);
    }
}

#[test]
fn a_jmod_file_starts_at_its_main_class() {
    let project = Project::with(&[
        ("module-info.java", "module shop {}"),
        (
            "App.java",
            &format!("package shop; {} {}", dividing("App", "a.length"), dividing("B", "1")),
        ),
    ]);
    let javac = ["-d", "out", "module-info.java", "App.java"];
    Ran::of(project.command("javac").args(javac)).shows(0, &[]);
    let jmod = ["create", "--class-path", "out", "--main-class", "shop.App", "app.jmod"];
    let (home, _) = jprecheck::for_tests::find_jdk(None).unwrap();
    Ran::of(project.command(home.join("bin/jmod")).args(jmod)).shows(0, &[]);
    is_confirmed(&project, "app.jmod");
}

#[test]
fn an_argument_file_reads_as_for_java() {
    let project = Project::with(&[
        ("ours", "\u{feff}# inputs\r\n'my classes'\r\n--entry Main\r\n"),
        ("java", "-Xmx1g -Dshop.mode=test -cp \"bad.jar:\\\n   my classes\" Main argument"),
    ]);
    write_classes(&project, "my classes", "D.n()");
    project.jar("bad.jar", &[("D.class", &divisor_class(0))]);
    assert!(facts(&project.check("@ours"))[0]);
    project.run("check @java").shows(1, &["exception_free: violated"]);
    refuses(&project, "@absent", &["absent", "No such file"]);
}

#[test]
fn other_languages_are_to_be_compiled_first() {
    let project =
        Project::with(&[("build.gradle", ""), ("src/main/kotlin/App.kt", "fun main() {}")]);
    for input in ["src/main/kotlin/App.kt", "src", "."] {
        refuses(&project, input, &["App.kt", "compile it first"]);
    }
}

#[test]
fn findings_in_the_own_code_come_before_those_in_dependencies() {
    let method = "static native int n(); static int m() { return n(); }";
    let source = format!(
        "class Main {{ {method} public static void main(String[] a) {{ \
         if (a.length == 0) A.m(); else m(); }} }} class A {{ {method} }}"
    );
    let project = Project::with(&[]);
    project.write("app/Main.class", class_file(&source, "Main"));
    project.jar("a.jar", &[("A.class", &class_file(&source, "A"))]);
    let report = project.check("app a.jar");
    assert!(report["reason"].as_str().unwrap().contains("Main.n()"), "{report}");
}
