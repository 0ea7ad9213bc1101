//! Holds the report against a real JVM: its calls, its tests and its conditions.

use std::net::TcpListener;

use super::*;

const SANDBOX: &str = include_str!("../../src/commands/throws/Sandbox.java");
const REPLAY: &str = include_str!("../../src/commands/throws/Replay.java");
const REQUIRES: &str = include_str!("Requires.java");
const JUNIT: [&str; 10] = [
    "junit-jupiter-api",
    "junit-jupiter-engine",
    "junit-platform-commons",
    "junit-platform-console",
    "junit-platform-engine",
    "junit-platform-launcher",
    "junit-platform-reporting",
    "apiguardian-api",
    "opentest4j",
    "picocli",
];

/// A JVM that runs our class of this name, or `None` if the JDK has no security manager.
fn sandboxed(project: &Project, name: &str, source: &str) -> Option<Command> {
    let version = find_jdk(None).unwrap().1.unwrap();
    if version > 23 {
        eprintln!("skipped: JDK {version} has no security manager");
        return None;
    }
    let sources = [("Sandbox.java", SANDBOX), (&format!("{name}.java"), source)];
    project.jar("runner.jar", classes(&sources, &[]));
    let mut java = project.tool("java");
    java.args((version >= 12).then_some("-Djava.security.manager=allow"));
    java.args(["-ea", "-Xmx512m", "-XX:-OmitStackTraceInFastThrow", "-cp", "runner.jar", name]);
    Some(java)
}

#[test]
fn a_jvm_confirms_every_call() {
    let project = Project::of_text();
    project.jar("nulls.jar", classes(&[("Nulls.java", NULLS)], &[]));
    project.jar("unusual.jar", classes(&[("Unusual.java", UNUSUAL)], &[]));
    let report = project.report("text.jar nulls.jar unusual.jar --replay");
    if find_jdk(None).unwrap().1 > Some(23) {
        return assert!(report["notes"].to_string().contains("--replay ran nothing"));
    }
    let calls: Vec<_> = items(&report["methods"]).iter().flat_map(confirmed).collect();
    assert!(calls.len() > 20 && report["notes"].to_string().contains("refuted 0"), "{report}");
    calls.iter().for_each(|entry| assert_eq!(entry["replay"]["confirmed"], true, "{entry}"));
}

#[test]
fn a_jdk_without_a_security_manager_runs_nothing() {
    let project = Project::of_text();
    project.write("jdk/release", "JAVA_VERSION=\"25\"\n");
    project.write("jdk/bin/javac", "");
    let mut command = project.throws("text.jar --only text.Text.share --replay --no-cache");
    Ran::of(command.env("JAVA_HOME", project.path("jdk")))
        .shows(1, &["--replay ran nothing: JDK 25 cannot keep a library from files"]);
}

#[test]
fn replayed_code_gets_no_file_process_or_socket() {
    let project = Project::with(&[("library/secret.txt", "secret"), ("class-path", "library")]);
    let Some(mut java) = sandboxed(&project, "Replay", REPLAY) else { return };
    let server = TcpListener::bind("127.0.0.1:0").unwrap();
    let connect =
        format!("new java.net.Socket(\"127.0.0.1\", {});", server.local_addr().unwrap().port());
    let calls = [
        (
            "new java.io.FileOutputStream(\"written\");",
            "undecided\tit needs a java.io.FilePermission",
        ),
        ("new java.io.FileReader(\"library/secret.txt\");", "undecided\tit needs a java.io.File"),
        (
            "new ProcessBuilder(\"touch\", \"written\").start();",
            "undecided\tit needs a java.io.File",
        ),
        (&connect, "undecided\tit needs a java.net.SocketPermission"),
        ("try { System.exit(0); } catch (SecurityException e) {}", "undecided\tit needs a"),
        ("System.out.println(\"5\\tthrew\");", "other\tit returned"),
        ("no Java", "undecided\tit does not compile"),
        ("\"\".charAt(0);\n\"\".length();", "other\tan earlier statement threw"),
        ("Integer.parseInt(\"\");", "threw\tjava.lang.NumberFormatException"),
        ("Thread.sleep(100000);", "undecided\tit did not end"),
    ];
    project.write("calls", calls.map(|it| it.0).join("\0"));
    let ran = Ran::of(java.args(["0", &calls.len().to_string()]));
    assert_eq!(ran.stdout.lines().count(), calls.len(), "{ran:?}");
    for (index, (line, (call, outcome))) in ran.stdout.lines().zip(calls).enumerate() {
        assert!(line.starts_with(&format!("{index}\t{outcome}")), "{call} gives {line}");
    }
    server.set_nonblocking(true).unwrap();
    assert!(!project.path("written").exists() && server.accept().is_err());
}

#[test]
fn emitted_tests_compile_and_pass() {
    let project = Project::of_text();
    let odd = "public class Odd { static class Test extends RuntimeException {}
        public static void gr\u{f6}\u{df}e(int n) { if (n == 7) throw new Test(); } }";
    project.jar("odd.jar", classes(&[("Odd.java", odd)], &[]));
    let report = project.report("text.jar odd.jar --emit-tests tests");
    let count = items(&report["checks"]).iter().filter(|it| it["can_fail"] == "sat").count();
    let jars = JUNIT.map(|name| format!("/usr/share/java/{name}.jar"));
    if !Path::new(&jars[0]).exists() {
        return eprintln!("skipped: Debian's junit5 is not installed");
    }
    let class_path = format!("out:text.jar:odd.jar:{}", jars.join(":"));
    let mut javac = project.tool("javac");
    javac.args(["-encoding", "US-ASCII", "-cp", &class_path, "-d", "out"]);
    Ran::of(javac.args(files_under(&project.path("tests")))).shows(0, &[]);
    let mut java = project.tool("java");
    java.args(["-cp", &class_path, "org.junit.platform.console.ConsoleLauncher"]);
    let ran = Ran::of(java.args(["--scan-class-path", "out", "--disable-ansi-colors"]));
    ran.shows(0, &[" 0 tests failed", "Text.percent(int) throws ArithmeticException at Text.java"]);
    let passed = ran.stdout.lines().find(|it| it.contains("tests successful")).unwrap();
    let passed: usize = passed.split_whitespace().nth(1).unwrap().parse().unwrap();
    assert!(count > 10 && passed >= count, "{passed} tests for {count} checks");
}

#[test]
fn emitted_tests_replace_only_their_own_unedited_files() {
    let project = Project::of_text();
    let emit = |only| project.run(&format!("text.jar --only text.Text.{only} --emit-tests tests"));
    let [first, second] =
        ["", "2"].map(|it| format!("tests/text/jprecheck/TextThrows{it}Test.java"));
    emit("share").shows(1, &["wrote 1 test into tests"]);
    emit("percent");
    assert_eq!(files_under(&project.path("tests")), [project.path(&first)]);
    let edited = project.read(&first) + "// Mine now.\n";
    assert!(edited.contains("percent(") && !edited.contains("share("));
    project.write(&first, &edited);
    emit("share");
    assert!(project.read(&second).contains("class TextThrows2Test"));
    emit("larger");
    assert_eq!((project.read(&first), project.path(&second).exists()), (edited, false));
}

/// Runs `Requires.java` on the methods of a report.
fn try_conditions(project: &Project, report: &Value, class_path: &str) -> Option<Ran> {
    let text = |it: &Value| it.as_str().unwrap().to_owned();
    let joined = |list: &Value, by| items(list).iter().map(text).collect::<Vec<_>>().join(by);
    let line = |method: &Value| {
        let condition = match &method["requires"] {
            Value::Null => "false".into(),
            none if items(none).is_empty() => "true".into(),
            conditions => format!("({})", joined(conditions, ") && (")),
        };
        let name = ["class", "method", "descriptor"].map(|it| text(&method[it])).join("\t");
        format!("{name}\t{}\t{condition}\n", joined(&method["parameters"], ","))
    };
    project.write("methods.tsv", items(&report["methods"]).iter().map(line).collect::<String>());
    Some(Ran::of(sandboxed(project, "Requires", REQUIRES)?.args(["methods.tsv", class_path])))
}

/// `JPRECHECK_LIBRARY=lib.jar:dependency.jar` tries that library instead. This runs its code.
#[test]
fn calls_that_meet_the_conditions_never_throw() {
    let project = Project::of_text();
    let other = std::env::var("JPRECHECK_LIBRARY").ok();
    let class_path = other.clone().unwrap_or("text.jar".into());
    let inputs = class_path.replacen(':', " --class-path ", 1);
    let report = project.report(&format!("{inputs} --jdk {}", find_jdk(None).unwrap().1.unwrap()));
    if other.is_none() {
        for name in ["share", "length", "positive", "cut"] {
            assert!(!method(&report, name)["requires"].is_null(), "{name} has no conditions");
        }
    }
    let Some(ran) = try_conditions(&project, &report, &class_path) else { return };
    println!("{}", ran.stdout);
    ran.shows(0, &["calls met their conditions"]);
}

#[test]
fn a_condition_that_is_too_weak_is_caught() {
    let project = Project::of_text();
    let report = json!({"methods": [
        {"class": "text.Text$Part", "method": "<init>", "descriptor": "()V",
         "parameters": [], "requires": []},
        {"class": "text.Text$Part", "method": "cut", "descriptor": "(Ljava/lang/String;I)C",
         "parameters": ["s", "i"], "requires": ["s != null", "0 <= i", "i <= s.length()"]},
    ]});
    let Some(ran) = try_conditions(&project, &report, "text.jar") else { return };
    ran.shows(1, &["WRONG", "cut", "StringIndexOutOfBoundsException"]);
}
