//! The reports for people, SARIF, and what a build makes of the findings.

use super::*;

#[test]
fn the_text_begins_with_the_accidents_and_folds_the_rest() {
    let ran = Project::of_text().run("text.jar --source-path src");
    ran.shows(1, &["return total / parts;", "call: text.Text.percent(0);", "Text.share(int, int)"]);
    assert_eq!(ran.stdout.matches("return total / parts;").count(), 1);
    let headings = ["error[divisor]", "need a null", "Documented", "Deliberate", "assuming that"];
    let positions = headings.map(|it| ran.stdout.find(it).unwrap_or_else(|| panic!("{it}")));
    assert!(positions.is_sorted() && ran.stdout.starts_with("error"), "{}", ran.stdout);
}

#[test]
fn the_page_documents_each_method_and_quotes_sources_as_text() {
    let source =
        TEXT.replace("parts; // accident", "parts; // <script>alert(1)</script> <img src=x>");
    let page = Project::with(&[("Text.java", &source)]).run("Text.java --format html");
    page.shows(1, &["static int larger(int a, int b)", "never throws", "text.Text.percent(0);"]);
    page.shows(1, &["Confirmed accidents", "&lt;script&gt;"]);
    for reference in ["<script", "<img", "<link", "http:", "https:", "url("] {
        assert!(!page.stdout.contains(reference), "{reference}");
    }
    for target in page.stdout.split("href=\"#").skip(1).map(|it| it.split('"').next().unwrap()) {
        assert!(page.stdout.contains(&format!("id=\"{target}\"")), "{target}");
    }
}

#[test]
fn sarif_has_the_confirmed_findings_with_identities_that_survive_moved_lines() {
    let project = Project::with(&[("Text.java", TEXT)]);
    let results = || project.run("Text.java --format sarif").json()["runs"][0]["results"].clone();
    let before = results();
    let divisions = items(&before).iter().filter(|it| it["ruleId"] == "divisor");
    let division = divisions.min_by_key(|it| it["level"].to_string()).unwrap();
    assert_eq!(division["level"], "error");
    assert!(
        division["message"]["text"].to_string().contains("text.Text.percent(0);"),
        "{division}"
    );
    assert_eq!(items(&division["codeFlows"][0]["threadFlows"][0]["locations"]).len(), 2);
    assert!(items(&before).iter().all(|it| it["ruleId"] != "throw"));

    project
        .write("Text.java", TEXT.replace("import java.util.List;", "\n\nimport java.util.List;"));
    let prints = |all: &Value| -> Vec<_> {
        items(all)
            .iter()
            .map(|it| it["partialFingerprints"]["primaryLocationLineHash"].clone())
            .collect()
    };
    assert_eq!(prints(&results()), prints(&before));
    let id = &items(&project.report("Text.java --only text.Text.share")["checks"])[0]["id"].clone();
    assert!(division["partialFingerprints"].to_string().contains(id.as_str().unwrap()));
}

#[test]
fn a_baseline_excuses_old_accidents_only() {
    let project = Project::with(&[("Text.java", TEXT)]);
    project.run("Text.java --write-baseline known.txt").shows(0, &["went into the baseline"]);
    project.write("jprecheck.toml", "[throws]\nbaseline = \"known.txt\"\n");
    let ran = project.run("Text.java --format json");
    ran.shows(0, &["\"baseline\":true"]);
    project.write("Text.java", TEXT.replace("return a > b ? a : b;", "\nreturn a % b;"));
    let ran = project.run("Text.java --report out/throws.sarif");
    ran.shows(1, &["return a % b;", "1 new"]);
    assert!(!ran.stdout.contains("return total / parts;"), "{}", ran.stdout);
    assert_eq!(project.read("out/throws.sarif").matches("\"baselineState\": \"new\"").count(), 1);
}

#[test]
fn a_comment_excuses_an_accident_but_proves_nothing() {
    let comment = "parts; // jprecheck: ignore divisor: callers check";
    let project = Project::with(&[("Text.java", &TEXT.replace("parts; // accident", comment))]);
    let ran = project.run("Text.java --only text.Text.share --format json");
    ran.shows(0, &["\"suppressed\":\"callers check\""]);
    assert_eq!(confirmed(method(&ran.json(), "share")).len(), 1);
}
