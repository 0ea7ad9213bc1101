//! SARIF 2.1.0, as code-scanning services take it.

use std::collections::BTreeMap;
use std::path::Path;

use itertools::Itertools;
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_encode};
use serde_json::{Value, json};

use super::source::Sources;
use super::triage::{Identity, Standing};
use super::{TOOL, VERSION, describe_contradiction, describe_dependency, describe_run, rule};
use crate::ground::inputs::property;
use crate::reports::findings::{Finding, Findings, Location, Severity, StoryStep};

const CONTRADICTION: (&str, &str) = ("contradiction", "Some run meets the assumptions");
const DEPENDENCY: (&str, &str) = ("dependency", "The checks in a dependency are proven");
const ESCAPED_IN_URI: &AsciiSet =
    &NON_ALPHANUMERIC.remove(b'/').remove(b'.').remove(b'-').remove(b'_').remove(b'$');

pub fn render(findings: &Findings) -> String {
    let mut log = Log::new(findings);
    let (cause_of, folded) = (findings.cause_of_unknown(), findings.folded());
    let shown = || findings.listed().filter(|check| !findings.is_folded(check));
    let mut results: Vec<_> =
        shown().map(|check| log.result(check, findings.severity(check), cause_of(check))).collect();
    results.extend(folded.iter().filter_map(|doubts| log.dependency(doubts)));
    results.extend(findings.contradictions.iter().filter_map(|sites| log.contradiction(sites)));
    let mut rules: Vec<_> = shown().map(|it| it.kind).sorted().dedup().map(rule).collect();
    rules.extend(folded.first().map(|_| DEPENDENCY));
    rules.extend(findings.contradictions.first().map(|_| CONTRADICTION));
    render_results(findings, results, &rules)
}

/// For a command that chooses and judges the checks itself.
pub fn render_chosen(findings: &Findings, checks: &[(&Finding, Severity)]) -> String {
    let mut log = Log::new(findings);
    let results = checks.iter().map(|&(check, severity)| log.result(check, severity, None));
    let rules = checks.iter().map(|(check, _)| check.kind).sorted().dedup().map(rule);
    render_results(findings, results.collect(), &rules.collect_vec())
}

fn render_results(findings: &Findings, mut results: Vec<Value>, rules: &[(&str, &str)]) -> String {
    // SARIF 3.27.24: either all results have a state, or none has.
    if findings.checks.iter().any(|check| check.standing.is_known.is_some()) {
        let stateless = results.iter_mut().filter(|it| it.get("baselineState").is_none());
        stateless.for_each(|result| result["baselineState"] = "new".into());
    }
    let verdicts: BTreeMap<_, _> = findings
        .properties
        .iter()
        .map(|&it| (property::name(it), findings.status(it).name()))
        .collect();
    let notes =
        findings.notes.iter().map(|note| json!({"level": "note", "message": message(note)}));
    write(json!({
        "tool": tool(rules),
        "invocations": [{"executionSuccessful": true, "toolExecutionNotifications": notes.collect_vec()}],
        "results": results,
        "properties": {"verdicts": verdicts, "assumptions": findings.assumptions},
    }))
}

pub fn render_bad_input(cause: &str) -> String {
    let notification = json!({"level": "error", "message": message(cause)});
    let invocation =
        json!({"executionSuccessful": false, "toolExecutionNotifications": [notification]});
    write(json!({"tool": tool(&[]), "invocations": [invocation]}))
}

fn write(run: Value) -> String {
    let schema = "https://json.schemastore.org/sarif-2.1.0.json";
    format!("{:#}\n", json!({"$schema": schema, "version": "2.1.0", "runs": [run]}))
}

fn tool(rules: &[(&str, &str)]) -> Value {
    let rules = rules.iter().map(|(id, demand)| {
        json!({
            "id": id,
            "shortDescription": {"text": demand},
            "fullDescription": {"text": format!("{demand}, on every run of the program.")},
            "help": {"text": format!("{demand}. `{TOOL} check --explain FILE:LINE` prints the facts known at a line.")},
        })
    });
    json!({"driver": {"name": TOOL, "semanticVersion": VERSION, "rules": rules.collect_vec()}})
}

/// Brackets would make links, and braces placeholders (SARIF 3.11.5 and 3.11.6).
fn message(text: &str) -> Value {
    json!({"text": text.replace("](", "\\](").replace('{', "{{").replace('}', "}}")})
}

struct Log<'a> {
    findings: &'a Findings,
    uris: BTreeMap<&'a str, String>,
    sources: Sources<'a>,
    marks: Marks,
}

/// Gives results what a service follows them by.
#[derive(Default)]
pub struct Marks {
    /// How many results so far had each identity.
    seen: BTreeMap<String, usize>,
}

impl Marks {
    /// `digest` is that of an `Identity`. GitHub reads only the fingerprint with its own name.
    pub fn add(&mut self, result: &mut Value, digest: &str, standing: &Standing) {
        let ordinal = *self.seen.entry(digest.into()).and_modify(|count| *count += 1).or_insert(1);
        let print = format!("{digest}:{ordinal}");
        result["partialFingerprints"] =
            json!({"finding/v1": print, "primaryLocationLineHash": print});
        let comment = |reason| json!({"kind": "inSource", "justification": reason});
        result["suppressions"] = standing.suppressed.iter().map(comment).collect();
        if let Some(is_known) = standing.is_known {
            result["baselineState"] = if is_known { "unchanged" } else { "new" }.into();
        }
    }
}

impl<'a> Log<'a> {
    fn new(findings: &'a Findings) -> Self {
        let sources = Sources::new(&findings.sources);
        Self { findings, sources, uris: BTreeMap::new(), marks: Marks::default() }
    }

    fn result(&mut self, check: &'a Finding, severity: Severity, cause: Option<&str>) -> Value {
        let (kind, level) = match severity {
            Severity::Pass => ("pass", "none"),
            severity => ("fail", severity.name()),
        };
        let details = check.run().into_iter().flat_map(describe_run);
        let details = details.chain(self.findings.advice(check, cause));
        let text = [check.message.clone()].into_iter().chain(details).join("; ");
        let (location, expression) = check.reported();
        let mut result = self.entry(rule(check.kind).0, location, &text);
        self.marks.add(&mut result, &check.identity().digest, &check.standing);
        if let (Some(_), Some(file), Some(number)) =
            (expression, self.sources.of(location), location.line)
            && let Some((line, marked)) = file.line(number).zip(file.mark(number, expression))
        {
            let column = |at: usize| line[..at].encode_utf16().count() + 1;
            let region = &mut result["locations"][0]["physicalLocation"]["region"];
            region["startColumn"] = column(marked.start).into();
            region["endColumn"] = column(marked.end).into();
        }
        result["kind"] = kind.into();
        result["level"] = level.into();
        result["properties"] =
            json!({"canPass": check.can_pass, "canFail": check.can_fail, "thrown": check.thrown});
        if check.candidate.is_some() {
            result["properties"]["candidate"] = true.into();
        }
        let path = check.frames();
        if path.len() > 1 {
            let steps = path.into_iter().rev().enumerate().map(|(depth, step)| {
                let mut location = self.location(step);
                location["message"] = message(&step.frame());
                json!({"location": location, "nestingLevel": depth})
            });
            result["codeFlows"] = json!([{"threadFlows": [{"locations": steps.collect_vec()}]}]);
        }
        if let Some(run) = check.run().filter(|run| run.story.len() > 1) {
            let stack = result["codeFlows"].as_array().into_iter().flatten().cloned();
            result["codeFlows"] = [self.story(&run.story)].into_iter().chain(stack).collect();
        }
        result
    }

    /// One flow for each thread. `executionOrder` interleaves them (SARIF 3.38.11).
    fn story(&mut self, story: &'a [StoryStep]) -> Value {
        let flows = story.iter().map(|step| &step.thread).unique().map(|thread| {
            let own = story.iter().zip(1..).filter(|(step, _)| step.thread == *thread);
            let steps = own.map(|(step, order)| {
                let mut location = self.location(&step.location);
                location["message"] = message(&format!("{thread} {}", step.text));
                json!({"location": location, "executionOrder": order})
            });
            json!({"id": thread, "locations": steps.collect_vec()})
        });
        json!({"threadFlows": flows.collect_vec()})
    }

    /// All doubts in one jar, at the first of the user's calls that leads to one.
    fn dependency(&mut self, doubts: &[&'a Finding]) -> Option<Value> {
        let dependencies = || doubts.iter().filter_map(|check| check.dependency());
        let caller = dependencies().filter_map(|it| Some(&it.caller.as_ref()?.0)).min();
        let mut result = json!({
            "ruleId": DEPENDENCY.0,
            "level": doubts.iter().map(|check| self.findings.severity(check)).min()?.name(),
            "message": message(&describe_dependency(doubts)?),
            "locations": [caller.map_or(self.whole_run(), |it| self.location(it))],
        });
        let is_known = doubts[0].standing.is_known.map(|_| doubts.iter().all(|it| !it.counts()));
        let digest = Identity::digest_of(dependencies().next()?.name());
        self.marks.add(&mut result, &digest, &Standing { is_known, suppressed: None });
        Some(result)
    }

    fn contradiction(&mut self, sites: &'a [Location]) -> Option<Value> {
        let (last, others) = sites.split_last()?;
        let mut result = self.entry(CONTRADICTION.0, last, &describe_contradiction(sites));
        result["level"] = "warning".into();
        let digest = Identity::digest_of(&format!("{} {:?}", CONTRADICTION.0, last.method));
        self.marks.add(&mut result, &digest, &Standing::default());
        result["relatedLocations"] =
            others.iter().map(|site| self.location(site)).dedup().collect();
        Some(result)
    }

    fn entry(&mut self, rule: &str, location: &'a Location, text: &str) -> Value {
        json!({"ruleId": rule, "message": message(text), "locations": [self.location(location)]})
    }

    /// GitHub refuses a whole log in which one result has no location.
    fn whole_run(&self) -> Value {
        let file = json!({"uri": uri(&self.findings.first_input)});
        json!({"physicalLocation": {"artifactLocation": file, "region": {"startLine": 1}}})
    }

    fn location(&mut self, location: &'a Location) -> Value {
        if location.is_nowhere() {
            return self.whole_run();
        }
        let method = &location.method;
        let uri = self.uris.entry(&method.path).or_insert_with(|| {
            uri(&self.findings.sources.find(&method.path).unwrap_or_else(|| (&method.path).into()))
        });
        let mut physical = json!({"artifactLocation": {"uri": uri}});
        if let Some(line @ 1..) = location.line {
            physical["region"] = json!({"startLine": line});
        }
        let name = format!("{}.{}", method.class, method.name);
        json!({"physicalLocation": physical, "logicalLocations": [{"fullyQualifiedName": name, "kind": "member"}]})
    }
}

/// Services match paths relative to the checkout, which is where the tool usually runs.
fn uri(path: &Path) -> String {
    let here = std::env::current_dir().unwrap_or_default();
    let path = path.strip_prefix(&here).or_else(|_| path.strip_prefix(".")).unwrap_or(path);
    let path = if path.as_os_str().is_empty() { Path::new(".") } else { path };
    let scheme = if path.is_absolute() { "file://" } else { "" };
    format!("{scheme}{}", percent_encode(path.as_os_str().as_encoded_bytes(), ESCAPED_IN_URI))
}
