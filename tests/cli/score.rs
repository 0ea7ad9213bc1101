//! `jprecheck score`.

use super::*;

/// The last line of the table, without its time.
fn total(ran: &Ran) -> String {
    let lines = ran.stdout.lines().map(|line| line.split_whitespace().collect::<Vec<_>>());
    lines.take_while(|cells| !cells.is_empty()).last().unwrap()[..8].join(" ")
}

#[test]
fn folders_sets_and_tasks_score_alike() {
    let project = benchmark();
    project.write("all.set", "\u{feff}# two families\r\n\r\none/*.yml \r\ntwo/faulty.yml\r\n");
    project.write("ci.yml", "jobs: []");
    for inputs in [".", "all.set", "one/safe.yml two one/../one/safe.yml"] {
        let ran = project.run(&format!("score {inputs}"));
        assert_eq!((ran.status, &*total(&ran)), (Some(0), "total all 3/3 1/1 0 0 0 7"));
    }
    assert_eq!(total(&project.run("score . --property valid-assert")), "total all 2/2 0/0 0 0 0 4");
}

#[test]
fn labels_override_the_tasks_and_wrong_answers_fail() {
    let project = benchmark();
    let rows = "one/safe\tvalid-assert\tfalse\r\none/safe\tno-runtime-exception\tunscored\r\n\
                two/faulty\tno-runtime-exception\tTRUE\r\n";
    project.write("labels.tsv", format!("\u{feff}task\tproperty\texpected\r\n{rows}"));
    let ran = project.run("score . --labels labels.tsv");
    ran.shows(1, &["WRONG PROOF: one/safe valid-assert", "FALSE ALARM: two/faulty"]);
    assert_eq!(total(&ran), "total all 1/2 0/1 0 2 1 -46");
}

#[test]
fn the_answers_do_not_depend_on_the_number_of_threads() {
    let project = benchmark();
    let answers = |jobs| {
        project.run(&format!("score . --jobs {jobs} --jsonl out.jsonl")).shows(0, &[]);
        let lines = std::fs::read_to_string(project.path("out.jsonl")).unwrap();
        let mut records: Vec<Value> = lines.lines().map(|line| line.parse().unwrap()).collect();
        records.iter_mut().for_each(|record| assert!(record["seconds"].take().is_f64()));
        records
    };
    let alone = answers(1);
    assert_eq!([&alone[3]["task"], &alone[3]["answer"]], ["two/faulty", "refuted"]);
    assert_eq!(alone, answers(4));
}

#[test]
fn a_broken_task_and_the_reasons_for_unknown_are_shown() {
    let project = benchmark();
    project.write("one/safe/Main.java", "class Main {");
    let native =
        "class Main { static native void n(); public static void main(String[] a) { n(); } }";
    project.write("two/faulty/Main.java", native);
    let ran = project.run("score .");
    ran.shows(
        0,
        &["failed: one/safe", "does not compile", "reasons for unknown:\n     2  ", "native"],
    );
    assert_eq!(total(&ran), "total all 0/3 0/1 4 0 0 0");
}

#[test]
fn labels_are_neither_ignored_nor_overwritten() {
    let project = benchmark();
    let labels = "task\tproperty\texpected\none/safe\tvalid-assert\ttrue\n";
    project.write("labels.tsv", labels);
    assert_eq!(project.run("score two --labels labels.tsv").status, Some(2));
    assert_eq!(project.run("score . --labels labels.tsv --jsonl ./labels.tsv").status, Some(2));
    assert_eq!(std::fs::read_to_string(project.path("labels.tsv")).unwrap(), labels);
}

#[test]
fn label_rows_that_match_nothing_are_named() {
    let project = benchmark();
    let rows = "./one/safe.yml\tvalid-assert\ttrue\none/save\tvalid-assert\tfalse\n\
                one/safe\tvalid_assert\tfalse\ntwo/faulty\tvalid-assert\ttrue\n";
    project.write("labels.tsv", format!("task\tproperty\texpected\n{rows}"));
    let warning = project.run("score one --labels labels.tsv").stderr;
    assert!(warning.ends_with(": one/safe valid_assert, one/save valid-assert\n"), "{warning}");
}
