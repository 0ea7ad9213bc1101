//! Witnesses in YAML.

use std::fs;

use serde_json::{Value, json};

use crate::session::Session;

const MAIN: &str = r#"import org.sosy_lab.sv_benchmarks.Verifier;
public class Main {
  public static void main(String[] args) {
    String text = Verifier.nondetString(); // Not nondetInt().
    long sum = Verifier.nondetLong() + Verifier.nondetInt();
    double product = Verifier.nondetBoolean() ? 0 : 1;
    for (int i = 0; i < 3; i++) product *= Verifier.nondetDouble();
    p.Check.that(Verifier.nondetFloat() > 1);
  }
}"#;
const CHECK: &str = "package p;\npublic class Check {
  public static void that(boolean holds) { assert holds; }\n}";
const SUGGESTS: &str = r#"printf '%s\n' '{"violations": {"assertion_free": {"inputs":
    ["a: \"b\"\n#é", 5000000000, -7, true, "NaN", "-Infinity", 1e300, 0.1]}}}' | tr -d '\n'"#;

#[test]
fn a_yaml_witness_has_each_value_and_then_the_target() {
    let session = Session::new().precheck(SUGGESTS).options(&["--witness", "w.yml"]);
    fs::create_dir(session.path("classes/p")).unwrap();
    fs::write(session.path("classes/Main.java"), MAIN).unwrap();
    fs::write(session.path("classes/p/Check.java"), CHECK).unwrap();
    session.run().expect("VIOLATION", "not_proven", &[]);
    let [entry]: [Value; 1] = serde_saphyr::from_str(&session.read("w.yml")).unwrap();
    let (metadata, task) = (&entry["metadata"], &entry["metadata"]["task"]);
    assert_eq!(entry["entry_type"], "violation_sequence");
    assert_eq!([&metadata["format_version"], &task["language"]], ["2.4", "Java"]);
    let uuid = regex_lite::Regex::new("^[0-9a-f]{8}-.{4}-4.{3}-[89ab].{3}-.{12}$").unwrap();
    assert!(uuid.is_match(metadata["uuid"].as_str().unwrap()));
    humantime::parse_rfc3339(metadata["creation_time"].as_str().unwrap()).unwrap();
    assert_eq!(task["specification"], "CHECK( init(Main.main()), LTL(G assert) )");
    let files = ["classes/Main.java", "classes/p/Check.java"];
    assert_eq!(task["input_files"], json!(files));
    assert_eq!(files.map(|it| task["input_file_hashes"][it].as_str().unwrap().len()), [64; 2]);

    let returns = [
        (4, None, r#"\result.equals("a: \"b\"\012#\351")"#),
        (5, Some(35), r"\result == 5000000000L"),
        (5, Some(58), r"\result == -7"),
        (6, None, r"\result == true"),
        (7, None, r"\result != \result"),
        (7, None, r"\result == Double.NEGATIVE_INFINITY"),
        (7, None, r"\result == 1e300"),
        (8, None, r"\result == 0.1f"),
    ];
    let returns = returns.map(|(line, column, value)| {
        let mut location = json!({"file_name": files[0], "line": line});
        column.into_iter().for_each(|column| location["column"] = column.into());
        let constraint = json!({"value": value, "format": "ext_java_expression"});
        json!({"type": "function_return", "action": "follow", "location": location, "constraint": constraint})
    });
    let target = json!({"type": "target", "action": "follow", "location": {"file_name": files[1], "line": 3}});
    let segments =
        returns.into_iter().chain([target]).map(|it| json!({"segment": [{"waypoint": it}]}));
    assert_eq!(entry["content"], Value::from_iter(segments));
}

#[test]
fn a_yaml_name_gets_yaml_or_nothing() {
    for (explorer, witness, errors) in [
        (r#"echo "- ${JPRECHECK_WITNESS##*/}" > "$JPRECHECK_WITNESS""#, "- witness.yml\n", &[][..]),
        (r#"echo '<graphml/>' > "$JPRECHECK_WITNESS""#, "", &["witness_failed"]),
        ("true", "", &["witness_failed"]),
    ] {
        let session = Session::new().options(&["--no-property-precheck", "--witness", "w.YAML"]);
        let session = session.explorer(&format!("{explorer}; echo == ERROR"));
        session.run().expect("VIOLATION", "disabled", errors);
        assert_eq!(session.read("w.YAML"), witness);
    }
}
