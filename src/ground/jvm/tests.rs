//! The runner on a real JVM, with the entry methods of `testdata/jvm/Scenarios.java`.

use serde_json::json;

use super::*;

const MINUTES: Duration = Duration::from_secs(300);
const PATIENT: Limits = Limits { per_run: MINUTES, total: MINUTES, stop_at: None };

fn compile_scenarios() -> tempfile::TempDir {
    let classes = tempfile::Builder::new().prefix("scénarios à ").tempdir().unwrap();
    let mut javac = tool("javac");
    javac.env("LC_ALL", "C.UTF-8").arg("-J-XX:TieredStopAtLevel=1");
    javac.arg("-cp").arg(verifier_jar().unwrap()).arg("-d").arg(classes.path());
    javac.arg(concat!(env!("CARGO_MANIFEST_DIR"), "/testdata/jvm/Scenarios.java"));
    let finished = process::run(&mut javac, MINUTES).unwrap();
    assert!(finished.exit.success(), "{}", finished.stderr);
    classes
}

fn job(classes: &Path, method: &str, feeds: impl IntoIterator<Item = Feed>) -> Job {
    Job {
        class_path: vec![classes.to_owned()],
        entry_class: "Scenarios".into(),
        entry_method: method.into(),
        runs: feeds.into_iter().map(|feed| Run { feed, assertions_enabled: true }).collect(),
    }
}

#[test]
fn each_way_to_end_is_told_apart() {
    let classes = compile_scenarios();
    let (assertion, division) = ("java.lang.AssertionError", "java.lang.ArithmeticException");
    let expected: [(&str, Ending, &[&str]); 10] = [
        ("divides", Ending::Threw, &[division]),
        ("swallows", Ending::Returned, &[assertion, "Scenarios$Custom", assertion]),
        ("assumes", Ending::AssumptionFailed, &[]),
        ("initializes", Ending::Returned, &[division]),
        ("counts", Ending::Returned, &[]),
        ("counts", Ending::Returned, &[]),
        ("exits", Ending::Exited, &[]),
        ("halts", Ending::Exited, &[assertion]),
        ("drawsForEver", Ending::TooManyInputs, &[]),
        ("missing", Ending::NoEntry, &[]),
    ];
    let jobs = expected.map(|(method, ..)| job(classes.path(), method, [Feed::RoundZero]));
    let outcomes = run(&jobs, &PATIENT).unwrap().concat();
    assert_eq!(outcomes.len(), expected.len());
    for (outcome, (method, ending, classes)) in outcomes.iter().zip(expected) {
        let all = outcome.escaped.iter().chain(&outcome.left_initializers);
        let thrown: Vec<_> = all.chain(&outcome.assertion_errors).map(|it| &it.class).collect();
        assert_eq!(outcome.ending, ending, "{method}");
        assert_eq!(thrown, classes, "{method}");
    }
    let escaped = outcomes[0].violation(Property::ExceptionFree).unwrap();
    assert_eq!(escaped.to_string(), "java.lang.ArithmeticException at Scenarios.java:14");
    assert!(outcomes[3].violation(Property::ExceptionFree).is_none());
    assert!(outcomes[3].refutation(Property::ExceptionFree).is_some());

    let mut without_assertions = jobs[1].clone();
    without_assertions.runs[0].assertions_enabled = false;
    assert_eq!(run(&[without_assertions], &PATIENT).unwrap()[0][0].assertion_errors, []);

    let impatient = Limits { per_run: Duration::from_millis(100), ..PATIENT };
    let spun = run(&[job(classes.path(), "spins", [Feed::RoundZero])], &impatient).unwrap();
    assert_eq!(spun[0][0].ending, Ending::TimedOut);
}

#[test]
fn feeds_deliver_their_values() {
    let classes = compile_scenarios();
    let values = |outcome: &Outcome| (outcome.feed(), outcome.ending);
    let draw = |feeds: Vec<Feed>| {
        run(&[job(classes.path(), "drawsEachType", feeds)], &PATIENT).unwrap().concat()
    };
    let given = json!([["é"], true, -128, 65535, 7, -1, i64::MIN, "NaN", "-0.0", "\"\n"]);
    let mut feeds = vec![Feed::from_json(given.as_array().unwrap()), Feed::RoundZero];
    feeds.push(Feed::from_json(&[json!(true), json!("no number")]));
    feeds.extend((0..100).map(|seed| Feed::Random { seed }));
    let outcomes = draw(feeds);

    let mut inputs = vec![Input::Boolean(true)];
    inputs.extend([-128, 65535, 7, -1, i64::MIN].map(Input::Integer));
    inputs.extend([Input::Float(f32::NAN.to_bits()), Input::Double((-0f64).to_bits())]);
    inputs.push(Input::String(units("\"\n")));
    assert_eq!(outcomes[0].feed(), Feed::Given { args: vec![units("é")], inputs });
    assert_eq!(outcomes[1].draws[8].value, Input::String(units("fixed")));
    assert_eq!(outcomes[2].ending, Ending::InputMismatch);

    let random = &outcomes[3..];
    assert!(random.iter().any(|outcome| outcome.draws[4].value == Input::Integer(i32::MIN.into())));
    let repeated = draw(random.iter().map(Outcome::feed).collect());
    assert_eq!(
        Vec::from_iter(repeated.iter().map(values)),
        Vec::from_iter(random.iter().map(values))
    );

    let divisors = [1, 0, 2].map(|divisor| Feed::from_json(&[json!(divisor)]));
    let limits = Limits { stop_at: Some(Property::ExceptionFree), ..PATIENT };
    assert_eq!(run(&[job(classes.path(), "divides", divisors)], &limits).unwrap()[0].len(), 2);
}
