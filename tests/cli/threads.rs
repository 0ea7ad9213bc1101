//! What the reports say of a program with threads.

use itertools::Itertools;

use super::reports::sarif;
use super::*;

const RACE: &str = r#"import java.util.*;
class Main {
  public static void main(String[] args) {
    List<String> jobs = new ArrayList<>(List.of("a"));
    new Thread(() -> jobs.clear(), "worker").start();
    if (jobs.size() > 0)
      System.out.println(jobs.get(0));
  }
}"#;

#[test]
fn a_race_is_told_in_steps_and_forced_on_a_jvm() {
    let project = Project::with(&[("Main.java", RACE)]);
    let steps = [
        "step 1: main gets 1 from jobs.size() at Main.java:6",
        "step 2: worker calls jobs.clear() at Main.java:5",
        "step 3: main fails at Main.java:7",
    ];
    project.run("check Main.java --stop-at-violation").shows(1, &steps);
    let report = project.check("Main.java --stop-at-violation --replay");
    let violation = &report["violations"]["exception_free"];
    assert_eq!(violation["replay"]["confirmed"], true, "{violation}");
    let threads = violation["story"].as_array().unwrap().iter().map(|step| &step["thread"]);
    assert_eq!(threads.collect_vec(), ["main", "worker", "main"]);
    let run = sarif(&project, "Main.java --stop-at-violation");
    let is_crash = |it: &&Value| it["message"]["text"].as_str().unwrap().starts_with("jobs.get(0)");
    let crash = run["results"].as_array().unwrap().iter().find(is_crash).unwrap();
    let flows = crash["codeFlows"][0]["threadFlows"].as_array().unwrap();
    assert_eq!(flows.iter().map(|flow| &flow["id"]).collect_vec(), ["main", "worker"]);
}

#[test]
fn the_reason_is_what_stopped_the_analysis_of_threads() {
    let project = Project::with(&[("Main.java", RACE)]);
    let ran = project.run("check Main.java --stop-at-violation --property assertion_free");
    ran.shows(1, &["another thread may use at the same time", "with one lock"]);
    assert!(!ran.stdout.contains("it starts a thread"), "{}", ran.stdout);

    let native = "class Main { static native void log();
        public static void main(String[] args) { new Thread(Main::log).start(); } }";
    project.write("Main.java", native);
    let ran = project.run("check Main.java --stop-at-violation --no-solver --trust Main.log");
    ran.shows(1, &["threads are not followed beside unknown or trusted code"]);
}
