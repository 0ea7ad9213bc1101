//! Which program is analysed: the entry, stale classes, the cache, and code that a JVM runs unseen.

use std::time::{Duration, SystemTime};

use super::bad_input::refuses;
use super::*;

const MANIFEST: &str = "META-INF/MANIFEST.MF";

/// A class whose `main` divides by the expression.
pub fn dividing(class: &str, divisor: &str) -> String {
    format!("class {class} {{ public static void main(String[] a) {{ int n = 10 / {divisor}; }} }}")
}

pub fn divisor(value: u8) -> String {
    format!("class D {{ static final int N = {value}; static int n() {{ return N; }} }}")
}

/// Writes `Main.class`, which divides by what `D` gives, and `D.class` for the divisor 1.
pub fn write_classes(project: &Project, folder: &str, expression: &str) {
    let source = dividing("Main", expression) + &divisor(1);
    project.write(&format!("{folder}/Main.class"), class_file(&source, "Main"));
    project.write(&format!("{folder}/D.class"), divisor_class(1));
}

pub fn divisor_class(value: u8) -> Vec<u8> {
    let sources = vec![Source { path: "D.java".into(), text: divisor(value) }];
    let job = Compilation::new(sources, Vec::new(), Some(8)).unwrap();
    assert_eq!(compile_all(&[&job], None, &|| {}).unwrap(), [].into());
    std::fs::read(job.output().join("D.class")).unwrap()
}

pub fn set_age(project: &Project, name: &str, hours: u64) {
    let time = SystemTime::now() - Duration::from_secs(3600 * hours);
    std::fs::File::open(project.path(name)).unwrap().set_modified(time).unwrap();
}

#[test]
fn the_first_step_with_a_candidate_decides_the_entry() {
    let project = Project::with(&[("App.java", &dividing("App", "a.length"))]);
    let [app, tool, main] = ["App", "Tool", "Main"].map(|it| class_file(&dividing(it, "1"), it));
    project.write("app/App.class", app);
    project.write("main/Main.class", &main);
    project.jar("lib/tool.jar", &[(MANIFEST, b"Main-Class: Tool\n"), ("Tool.class", &tool)]);
    project.write("tool/Tool.class", tool);
    project.jar("main.jar", &[("Main.class", &main)]);
    for (inputs, entry) in [
        ("App.java lib/tool.jar", "App.main"),
        ("App.java main.jar", "App.main"),
        ("lib/tool.jar app main.jar", "Tool.main"),
        ("'lib/*' app", "App.main"),
        ("app lib/tool.jar", "App.main"),
        ("app main", "Main.main"),
        ("app main.jar", "Main.main"),
        ("app tool --entry Tool", "Tool.main"),
    ] {
        assert_eq!(project.check(inputs)["entry"], entry, "{inputs}");
    }
    assert!(project.run("check app").stdout.starts_with("entry: App.main\n"));
    refuses(&project, "app tool", &["App, Tool", "--entry"]);
    refuses(&project, "lib/tool.jar main", &["Tool, Main"]);
    refuses(&project, "App.java main", &["App, Main"]);
}

#[test]
fn a_named_source_hides_its_class() {
    let project = Project::with(&[("new/D.java", &divisor(0))]);
    write_classes(&project, "old", "D.n()");
    assert!(facts(&project.check("old"))[0]);
    assert!(!facts(&project.check("old new/D.java"))[0]);
}

#[test]
fn a_source_that_is_newer_than_its_class_is_compiled_with_its_users() {
    for (sources, inputs) in [("out", "out"), ("out/src", "out"), ("src", "out --source-path src")]
    {
        let [main, edited] = ["Main", "D"].map(|name| format!("{sources}/{name}.java"));
        let project = Project::with(&[(&main, &dividing("Main", "D.N")), (&edited, &divisor(0))]);
        write_classes(&project, "out", "D.N");
        set_age(&project, &main, 3);
        set_age(&project, &edited, 2);
        assert!(facts(&project.check(inputs))[0]);
        set_age(&project, "out/D.class", 3);
        project.run(&format!("check {inputs}")).shows(1, &["violated", "D.java is newer than"]);
    }
}

#[test]
fn a_newer_source_that_cannot_be_compiled_is_refused() {
    let project = Project::with(&[("src/D.java", "class D { int }")]);
    write_classes(&project, "out", "D.n()");
    project.jar("d.jar", &[("D.class", &divisor_class(1))]);
    set_age(&project, "d.jar", 1);
    refuses(&project, "d.jar out --source-path src", &["src/D.java is newer than d.jar", "build"]);
}

#[test]
fn the_cache_is_keyed_by_all_content_of_the_class_path() {
    let project = Project::with(&[("Main.java", &dividing("Main", "D.N"))]);
    project.jar("front.jar", &[(MANIFEST, b"Class-Path: behind/\n")]);
    for value in [1, 0] {
        project.write("behind/D.class", divisor_class(value));
        let class = std::fs::File::open(project.path("behind/D.class")).unwrap();
        class.set_modified(SystemTime::UNIX_EPOCH).unwrap();
        assert_eq!(facts(&project.check("Main.java front.jar"))[0], value == 1);
    }
}

#[test]
fn a_damaged_or_unwritable_cache_changes_nothing() {
    let project = Project::with(&[("Main.java", &dividing("Main", "a.length")), ("tmp/file", "")]);
    let check = |cache| {
        let mut check = project.jprecheck("check Main.java");
        check.env("XDG_CACHE_HOME", project.path(cache)).env("TMPDIR", project.path("tmp"));
        Ran::of(&mut check).shows(1, &["exception_free: violated"]);
    };
    check("cache");
    for file in walkdir::WalkDir::new(project.path("cache")).into_iter().flatten() {
        if file.path().extension().is_some_and(|it| it == "class") {
            std::fs::write(file.path(), class_file(SAFE, "Main")).unwrap();
        }
    }
    check("cache");
    check("tmp/file/cache");
}

#[test]
fn the_jars_of_a_wildcard_must_agree() {
    let project = Project::with(&[("Main.java", &dividing("Main", "D.N"))]);
    write_classes(&project, "app", "D.n()");
    std::fs::remove_file(project.path("app/D.class")).unwrap();
    for name in ["lib/a.jar", "lib/b.jar"] {
        project.jar(name, &[("D.class", &divisor_class(1))]);
    }
    assert!(facts(&project.check("'app:lib/*'"))[0]);
    project.jar("lib/b.jar", &[("D.class", &divisor_class(0))]);
    project.run("check 'app:lib/*'").shows(1, &["lib/a.jar and lib/b.jar disagree"]);
    refuses(&project, "'Main.java:lib/*'", &["lib/a.jar", "lib/b.jar", "constants"]);
    assert!(facts(&project.check("app lib/a.jar lib/b.jar"))[0]);
}

#[test]
fn a_class_for_jdks_that_cannot_load_the_entry_is_no_alarm() {
    let project = Project::with(&[]);
    write_classes(&project, "app", "D.n()");
    let (old, new) = (divisor_class(0), divisor_class(1));
    let manifest = (MANIFEST, &b"Multi-Release: true\n"[..]);
    project.jar("d.jar", &[manifest, ("D.class", &old), ("META-INF/versions/11/D.class", &new)]);
    assert!(!facts(&project.check("d.jar app"))[0]);
    let mut main = std::fs::read(project.path("app/Main.class")).unwrap();
    main[7] = 61;
    project.write("app/Main.class", main);
    assert!(facts(&project.check("d.jar app"))[0]);
}

#[test]
fn a_launcher_agent_leaves_the_world_open() {
    let project = Project::with(&[]);
    let manifest = (MANIFEST, &b"Main-Class: Tool\nLauncher-Agent-Class: Agent\n"[..]);
    project
        .jar("tool.jar", &[manifest, ("Tool.class", &class_file(&dividing("Tool", "1"), "Tool"))]);
    project.run("check tool.jar").shows(1, &["not proven", "Agent, the Launcher-Agent-Class"]);
    project.write("app/Main.class", class_file(SAFE, "Main"));
    assert_eq!(facts(&project.check("app tool.jar")), [true, true]);
}

#[test]
fn a_provider_counts_only_where_its_service_is_consulted() {
    let uses = [
        ("java.nio.charset.spi.CharsetProvider", r#"new String(new byte[1], "x-own")"#),
        (
            "java.nio.charset.spi.CharsetProvider",
            r#"new java.io.InputStreamReader(System.in, "x")"#,
        ),
        ("java.sql.Driver", r#"java.sql.DriverManager.getConnection("jdbc:own")"#),
        ("java.net.spi.URLStreamHandlerProvider", r#"new java.net.URL("own:x")"#),
        ("java.net.spi.InetAddressResolverProvider", r#"new java.net.Socket("own", 1)"#),
        ("java.lang.System$LoggerFinder", "System.exit(0)"),
        ("java.text.spi.DecimalFormatSymbolsProvider", r#"String.format("%d", 1)"#),
        ("java.text.spi.NumberFormatProvider", "new java.util.Scanner(System.in)"),
    ];
    let method = |(at, (_, call))| format!("static void m{at}() throws Exception {{ {call}; }}");
    let methods: String = uses.into_iter().enumerate().map(method).collect();
    let class = class_file(&format!("class Main {{ {methods} }}"), "Main");
    for (at, (service, _)) in uses.into_iter().enumerate() {
        let project = Project::with(&[]);
        project.write("app/Main.class", &class);
        for (other, _) in uses {
            let listed = if other[..9] == service[..9] { "# none\n" } else { "a.Other" };
            project.write(&format!("app/META-INF/services/{other}"), listed);
        }
        assert!(facts(&project.check(&format!("app --entry Main.m{at}")))[0], "{service}");
        project.jar("own.jar", &[(&format!("META-INF/services/{service}"), b" a.Own # mine\r\n")]);
        project.run(&format!("check app own.jar --entry Main.m{at}")).shows(1, &["a.Own", service]);
    }
}

#[test]
fn a_class_that_was_stale_when_it_was_packed_is_compiled_again() {
    let project = Project::with(&[("src/D.java", &divisor(0))]);
    write_classes(&project, "out", "D.n()");
    set_age(&project, "src/D.java", 1);
    for (hours, is_proven) in [(0, true), (2, false)] {
        set_age(&project, "out/D.class", hours);
        Ran::of(project.command("jar").args(["cf", "app.jar", "-C", "out", "."])).shows(0, &[]);
        assert_eq!(facts(&project.check("app.jar --source-path src"))[0], is_proven);
    }
}

#[test]
fn a_main_that_was_never_compiled_is_a_candidate() {
    let project = Project::with(&[("out/App.java", &dividing("App", "a.length"))]);
    project.write("out/Tool.class", class_file(&dividing("Tool", "1"), "Tool"));
    for older in ["out/Tool.class", "out/App.java"] {
        set_age(&project, "out/Tool.class", 1);
        set_age(&project, older, 2);
        refuses(&project, "out", &["App, Tool"]);
    }
}

#[test]
fn a_newer_source_counts_wherever_the_build_keeps_it() {
    for (classes, source) in [
        ("target/classes", "code/D.java"),
        ("target/classes", "src/extra/java/D.java"),
        ("target/classes", "src/main/java/Renamed.java"),
        ("WEB-INF/classes", "WEB-INF/classes/D.java"),
    ] {
        let project = Project::with(&[("pom.xml", "<project/>"), (source, &divisor(0))]);
        write_classes(&project, classes, "D.n()");
        set_age(&project, source, 1);
        assert!(facts(&project.check("."))[0], "{source}");
        set_age(&project, &format!("{classes}/D.class"), 2);
        project.run("check .").shows(1, &["violated", &format!("{source} is newer than")]);
    }
}

#[test]
fn a_newer_scala_source_is_found_through_all_its_package_clauses() {
    let project = Project::with(&[("src/D.scala", "package a\npackage b\nclass D")]);
    write_classes(&project, "out", "1");
    let sources = vec![Source { path: "D.java".into(), text: "package a.b; class D {}".into() }];
    let job = Compilation::new(sources, Vec::new(), Some(8)).unwrap();
    assert_eq!(compile_all(&[&job], None, &|| {}).unwrap(), [].into());
    project.write("out/a/b/D.class", std::fs::read(job.output().join("a/b/D.class")).unwrap());
    set_age(&project, "out/a/b/D.class", 1);
    refuses(&project, "out --source-path src", &["src/D.scala", "newer than"]);
}

#[test]
fn a_trust_that_matches_nothing_gets_a_note() {
    let project = Project::with(&[]);
    write_classes(&project, "app", "D.n()");
    project.run("check app --trust 'no.such.*'").shows(0, &["--trust no.such.* matches no code"]);
    assert!(!facts(&project.check("app --trust D"))[0], "a trusted method may return 0");
    refuses(&project, "app --trust 'a.b*'", &["--trust", "a.b.*"]);
}

#[test]
fn a_jar_on_which_readers_differ_proves_nothing() {
    let project = Project::with(&[]);
    write_classes(&project, "app", "D.n()");
    project.jar("two.jar", &[(MANIFEST, b""), ("meta-inf/manifest.mf", b"")]);
    project.run("check two.jar app").shows(1, &["two.jar has several manifests"]);
    let bad = (MANIFEST, &b"Multi-Release: true\n\nNo-Name: x\n"[..]);
    project.jar("bad.jar", &[bad, ("META-INF/versions/11/D.class", &divisor_class(0))]);
    project.run("check bad.jar app --entry Main").shows(1, &["a malformed manifest"]);

    // The writer checks a Unicode Path field, so it gets its number afterwards.
    let mut options = zip::write::FullFileOptions::default();
    let field = [&[1][..], &0x3BE7_04D0_u32.to_le_bytes(), b"X.class"].concat();
    options.add_extra_field(0xCAFD, field, true).unwrap();
    let mut writer = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    writer.start_file("D.class", options).unwrap();
    writer.write_all(&divisor_class(0)).unwrap();
    let mut bytes = writer.finish().unwrap().into_inner();
    let at = bytes.windows(4).rposition(|it| it == b"\xFD\xCA\x0C\0").unwrap();
    bytes[at..at + 2].copy_from_slice(b"up");
    project.write("renamed.jar", bytes);
    project.run("check renamed.jar app").shows(1, &["renamed.jar has an entry with two names"]);
}

#[test]
fn a_newer_source_is_found_wherever_it_is_at_hand() {
    for (source, inputs) in [
        ("app/D.java", "target/classes app"),
        ("src/D.java", "target/classes --source-path absent:src"),
        ("src/code/D.java", "."),
    ] {
        let project = Project::with(&[("pom.xml", "<project/>"), (source, &divisor(0))]);
        write_classes(&project, "target/classes", "D.n()");
        project.write("app/Main.class", class_file(SAFE, "Main"));
        set_age(&project, "target/classes/D.class", 1);
        project.run(&format!("check {inputs}")).shows(1, &["violated", "D.java is newer than"]);
    }
}
