//! A run with the cache says exactly what a fresh one says.

use std::fs::File;
use std::process::Stdio;
use std::time::SystemTime;

use super::*;

/// Each `«a¦b»` is a choice that an edit makes anew. Some move lines, some change an invariant or a
/// callee's result, and some the outline of a class.
const EDITABLE: &str = r#"package shop;
«¦
»public class Shop {
  private static final int[] SIZES = new int[«4¦3¦5»];
  private final int[] cells = new int[«4¦2»];
  private int next = «0¦0¦4»;
  private String name = «"shop"¦"store"¦null»;
  «¦¦¦public int extra;»

  public void step() { next = «(next + 1) & 1¦(next + 1) & 3¦next + 1»; }
  public int current() { return cells[next]; }
  public void rename(String «to¦to¦other») { «¦name = null;¦name = "x";» }
  public int nameLength() { return name.length(); }
  «¦

  »public static int size(int n) { return SIZES[n & «3¦1¦7»]; }
  private static int base() { return «1¦0¦2»; }
  public static int scaled(int n) { return n / base(); }
  public static int viaLambda(int n) {
    java.util.function.IntUnaryOperator f = x -> x / «2¦x»;
    return f.applyAsInt(n);
  }
  public static char letter(int n) { return «"abcd"¦"ab"».charAt(n & 3); }
  public static int measured(«¦@Nullable »String s) { return s.length(); }
  public static int area(boolean flat) { return 10 / (flat ? new Flat() : new Shape()).area(); }
  @interface Nullable {}
  static class Shape { int area() { return «1¦0»; } }
  static class Flat extends Shape { «int area() { return 2; }¦int area() { return 0; }¦» }
}"#;

/// The sources of a walk in which each step makes one choice anew.
fn versions(count: usize) -> Vec<String> {
    let pieces: Vec<Vec<_>> =
        EDITABLE.split(['«', '»']).map(|it| it.split('¦').collect()).collect();
    let (mut choices, mut random) = (vec![0; pieces.len()], fastrand::Rng::with_seed(1));
    let step = |_| {
        let at = 2 * random.usize(..pieces.len() / 2) + 1;
        choices[at] = (choices[at] + random.usize(1..pieces[at].len())) % pieces[at].len();
        pieces.iter().zip(&choices).map(|(piece, &choice)| piece[choice]).collect()
    };
    (0..count).map(step).collect()
}

impl Project {
    pub fn cached(&self, arguments: &str) -> Command {
        let mut command = self.throws(&format!("--format json --all-checks {arguments}"));
        command.env("XDG_CACHE_HOME", self.path("cache"));
        command
    }

    pub fn fresh(&self, arguments: &str) -> Ran {
        self.run(&format!("--format json --all-checks {arguments}"))
    }

    fn cache_files(&self) -> Vec<PathBuf> {
        files_under(&self.path("cache/jprecheck/throws"))
    }
}

#[test]
fn random_edits_are_seen() {
    let count = if std::env::var_os("JPRECHECK_SOAK").is_some() { 300 } else { 25 };
    let (project, versions) = (Project::with(&[]), versions(count));
    let jobs: Vec<_> = versions.iter().map(|it| compilation(&[("Shop.java", it)], &[])).collect();
    assert_eq!(compile_all(&jobs.iter().collect::<Vec<_>>(), None, &|| {}).unwrap(), [].into());
    let mut reports = std::collections::BTreeSet::new();
    for (step, source) in versions.iter().enumerate() {
        project.jar("shop.jar", classes(&[("Shop.java", source)], &[]));
        if step % 4 == 3 {
            Ran::of(&mut project.cached("shop.jar --only shop.Shop.current"));
        }
        let fresh = project.fresh("shop.jar");
        for _ in ["after the edit", "unchanged"] {
            assert_eq!(Ran::of(&mut project.cached("shop.jar")), fresh, "step {step}:\n{source}");
        }
        reports.insert(fresh.stdout);
    }
    assert!(reports.len() > count / 3, "the edits hardly matter");
}

#[test]
fn options_and_dependencies_are_part_of_the_key() {
    let project = Project::with(&[]);
    let helper =
        |body| format!("public class Dep {{ public static int f(int n) {{ return {body}; }} }}");
    project.jar("dep.jar", classes(&[("Dep.java", &helper("n"))], &[]));
    let user = "public class A { public static int f(int n) { return Dep.f(n); } }";
    project.jar("a.jar", classes(&[("A.java", user)], &[project.path("dep.jar")]));
    for body in ["n", "1 / n"] {
        project.jar("dep.jar", classes(&[("Dep.java", &helper(body))], &[]));
        for options in
            ["", "dep.jar", "--class-path dep.jar", "--class-path dep.jar --trust Dep", "--jdk 11"]
        {
            let arguments = format!("a.jar {options}");
            assert_eq!(Ran::of(&mut project.cached(&arguments)), project.fresh(&arguments));
        }
    }
}

#[test]
fn damage_and_rivals_and_a_short_time_limit_leave_no_trace() {
    let project = Project::of_text();
    let fresh = project.fresh("text.jar");
    Ran::of(&mut project.cached("text.jar --timeout 0.000001"));
    let start = |_| project.cached("text.jar").stdout(Stdio::piped()).spawn().unwrap();
    let mut rivals: Vec<_> = (0..3).map(start).collect();
    let mut killed = rivals.pop().unwrap();
    killed.kill().and_then(|()| killed.wait()).unwrap();
    for rival in rivals {
        assert_eq!(rival.wait_with_output().unwrap().stdout, fresh.stdout.as_bytes());
    }
    let damages: [fn(Vec<u8>) -> Vec<u8>; 2] = [
        |bytes| bytes[..bytes.len() / 2].to_vec(),
        |bytes| bytes.into_iter().map(|it| if it == b'7' { b'1' } else { it }).collect(),
    ];
    for damage in damages {
        assert!(project.cache_files().len() >= 2);
        for file in project.cache_files() {
            std::fs::write(&file, damage(std::fs::read(&file).unwrap())).unwrap();
        }
        assert_eq!(Ran::of(&mut project.cached("text.jar")), fresh);
    }
}

#[test]
fn the_oldest_files_go_when_the_cache_is_full() {
    let project = Project::of_text();
    project.write("cache/jprecheck/throws/old", "");
    let old = File::create(project.path("cache/jprecheck/throws/old")).unwrap();
    old.set_len(1 << 30).and_then(|()| old.set_modified(SystemTime::UNIX_EPOCH)).unwrap();
    Ran::of(&mut project.cached("text.jar --only text.Text.larger --no-cache"));
    assert_eq!(project.cache_files(), [project.path("cache/jprecheck/throws/old")]);
    Ran::of(&mut project.cached("text.jar --only text.Text.larger"));
    assert!(
        !project.path("cache/jprecheck/throws/old").exists() && !project.cache_files().is_empty()
    );
}
