//! The HTML pages, as text and in a browser.

use super::*;

fn page_with_markup_in_its_source(project: &Project) -> Ran {
    let comment = "// <script>document.title = 'ran'</script> <img src=x>";
    project.write("Main.java", FAULTY.replace("/ parts;", &format!("/ parts; {comment}")));
    project.run("check Main.java --format html")
}

#[test]
fn a_page_is_self_contained_and_quotes_sources_as_text() {
    let page = page_with_markup_in_its_source(&Project::with(&[]));
    page.shows(1, &["exception_free: violated", "&lt;script&gt;", "the input at Main.java:9 is 0"]);
    for reference in ["<script", "<img", "<link", "http:", "https:", "url("] {
        assert!(!page.stdout.contains(reference), "{reference}");
    }
}

#[test]
fn a_browser_colours_the_violated_line() {
    let project = Project::with(&[]);
    if project.command("chromium").arg("--version").output().is_err() {
        return eprintln!("skipped: chromium is not on the PATH");
    }
    let probe = "<script>const row = document.querySelector('tr.violated');
        const style = getComputedStyle(row.querySelector('.chip'));
        document.title += ` | line ${row.cells[0].innerText} | ${style.backgroundColor}`;</script>";
    project.write("report.html", page_with_markup_in_its_source(&project).stdout + probe);
    let mut browser = project.command("chromium");
    browser.args([
        "--headless",
        "--disable-gpu",
        "--disable-quic",
        "--no-first-run",
        "--disable-sync",
    ]);
    browser.args(["--disable-background-networking", "--disable-component-update", "--dump-dom"]);
    // SAFETY: `geteuid` has no precondition. Chromium's sandbox refuses to start as root.
    browser.args(rustix::process::geteuid().is_root().then_some("--no-sandbox"));
    browser.arg(format!("--user-data-dir={}", project.path("profile").display()));
    Ran::of(browser.arg(project.path("report.html")))
        .shows(0, &["<title>jprecheck report | line 5 | rgb(207, 34, 46)</title>"]);
}

#[test]
fn the_score_has_a_table_and_a_curve_per_property() {
    let page = benchmark().run("score . --format html");
    page.shows(0, &["<td>two/faulty</td>", "valid-assert (2)", "no-runtime-exception (2)"]);
    assert_eq!(page.stdout.matches("<polyline").count(), 2);
}
