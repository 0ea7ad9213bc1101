//! `jprecheck model`, and what `--model` files can say.

use crate::{Project, Ran};

const COUNTER: &str = "\
package acme;

public class Counter {
  public static final Integer LIMIT = 3;
  public static int step = 1;
  private int count;

  public void add() {
    if (count == 3) throw new IllegalStateException();
    count++;
  }

  public int get() { return count; }
  public static int half(int n) { return n / 2; }
}
";

const USER: &str = "\
class Main {
  public static void main(String[] args) {
    acme.Counter counter = new acme.Counter();
    for (int i = 0; i < acme.Counter.LIMIT; i++) counter.add();
    assert counter.get() == 3 * acme.Counter.step;
  }
}
";

const MODEL: &str = r#"field acme/Counter.n:I
constant acme/Counter.LIMIT:Ljava/lang/Integer; = \
    call("java/lang/Integer.valueOf(I)Ljava/lang/Integer;", 3)
static acme/Counter.step:I = 1  # It may be written.
acme/Counter.<init>()V (this): returns
acme/Counter.add()V (this): throws IllegalStateException if getField("n:I", this) == 3; \
    do setField("n:I", this, getField("n:I", this) + 1)
acme/Counter.get()I (this): returns getField("n:I", this)
"#;

/// The library is in `lib`, and its user in `app`.
fn project() -> Project {
    let project = Project::with(&[("Counter.java", COUNTER), ("Main.java", USER)]);
    let compile = |arguments: &str| {
        let mut javac = project.command("javac");
        assert!(javac.args(arguments.split(' ')).status().unwrap().success());
    };
    compile("-d lib Counter.java Main.java");
    project.write("app/Main.class", std::fs::read(project.path("lib/Main.class")).unwrap());
    std::fs::remove_file(project.path("lib/Main.class")).unwrap();
    project
}

#[test]
fn a_model_file_declares_fields_and_is_tested_against_the_real_class() {
    let project = project();
    project.write("acme.model", MODEL);
    project.run("check app --model acme.model").shows(0, &["acme.model:2"]);
    project.run("model --test acme.model --class-path lib").shows(0, &["5 passed, 0 failed"]);
    project.run("model --test acme.model").shows(1, &["the real classes lack this method"]);

    project.write("acme.model", MODEL.replace("Integer;\", 3)", "Integer;\", 4)"));
    project.run("check app --model acme.model").shows(1, &["IllegalStateException"]);

    let half = "acme/Counter.half(I)I (n): returns 0..MAX_INT\n";
    project.write("acme.model", MODEL.replace("== 3;", "== 2;").replace("I = 1", "I = 2") + half);
    let failures =
        ["acme.model:4: acme/Counter.step: FAILED", "add: FAILED", "half: FAILED: on (-"];
    project.run("model --test acme.model --class-path lib").shows(1, &failures);
}

#[test]
fn stubs_are_a_valid_model_file_that_changes_nothing() {
    let project = project();
    let stubs = project.run("model --stubs app");
    stubs.shows(0, &["acme/Counter.get()I (this): unknown  # returns anyInt()\n"]);
    assert!(!stubs.stdout.contains("java/lang/"), "{stubs:?}");
    project.write("acme.model", &stubs.stdout);
    let [without, with] = ["", "--model acme.model"].map(|model| {
        let mut check = project.jprecheck(&format!("check app --no-solver --format json {model}"));
        Ran::of(check.env("JPRECHECK_TEST_QUICK_SEARCH", "1"))
    });
    assert_eq!(with.status, Some(1));
    assert_eq!(with.json()["checks"], without.json()["checks"]);
    assert!(!project.run("model --stubs app lib").stdout.contains("acme/"));
}

#[test]
fn a_bad_field_is_refused_with_its_place() {
    for (line, cause) in [
        ("constant acme/A.x:I", "1:20: expected `=`"),
        ("field acme/A.x", "1:7: expected a field with its descriptor"),
        ("field java/lang/String.x:I", "a class of the JDK cannot be given an instance field"),
        ("static acme/A.x:I = \"text\"", "expected int"),
        ("field acme/A.x:I\nstatic acme/A.x:I", "2: this field is already declared at my.model:1"),
    ] {
        let ran = Project::with(&[("my.model", line)]).run("model A --model my.model");
        assert!(ran.status == Some(2) && ran.stderr.contains(cause), "{ran:?}");
    }
}

#[test]
fn coverage_counts_only_calls_that_a_model_follows() {
    let source = "\
        class Main {
          static void use(java.util.List<String> list, javax.naming.Name name) throws Exception {
            list.get(0).length();
            name.size();
            Class.forName(name.toString());
            new javax.naming.InitialContext();
            new java.awt.Point();
          }
        }";
    let expected = [
        "4 of 7 JDK call sites have a model: 57.1%",
        "1 call sites of AWT",
        "Class.forName(java.lang.String): modelled for constants only",
        "Name.size(): no implementation is modelled",
        "InitialContext.<init>(): no model",
    ];
    Project::with(&[("Main.java", source)]).run("model --coverage Main.java").shows(0, &expected);
}
