//! SARIF 2.1.0, as code-scanning services take it.

use std::collections::BTreeMap;
use std::path::Path;

use itertools::Itertools;
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_encode};
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use super::{TOOL, VERSION, describe_contradiction, describe_run, rule};
use crate::ground::inputs::property;
use crate::reports::findings::{Finding, Findings, Location, Severity};

const CONTRADICTION: (&str, &str) = ("contradiction", "Some run meets the assumptions");
const ESCAPED_IN_URI: &AsciiSet =
    &NON_ALPHANUMERIC.remove(b'/').remove(b'.').remove(b'-').remove(b'_').remove(b'$');

pub fn render(findings: &Findings) -> String {
    let mut log = Log { findings, uris: BTreeMap::new(), seen: BTreeMap::new() };
    let mut results: Vec<_> = findings.listed().map(|check| log.result(check)).collect();
    results.extend(findings.contradictions.iter().filter_map(|sites| log.contradiction(sites)));
    let mut rules: Vec<_> =
        findings.listed().map(|it| it.kind).sorted().dedup().map(rule).collect();
    rules.extend(findings.contradictions.first().map(|_| CONTRADICTION));
    let verdicts: BTreeMap<_, _> = findings
        .properties
        .iter()
        .map(|&it| (property::name(it), findings.status(it).name()))
        .collect();
    let notes =
        findings.notes.iter().map(|note| json!({"level": "note", "message": message(note)}));
    write(json!({
        "tool": tool(&rules),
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
    /// How many results so far had each identity.
    seen: BTreeMap<String, usize>,
}

impl<'a> Log<'a> {
    fn result(&mut self, check: &'a Finding) -> Value {
        let (kind, level) = match self.findings.severity(check) {
            Severity::Pass => ("pass", "none"),
            severity => ("fail", severity.name()),
        };
        let details = check.run().into_iter().flat_map(describe_run);
        let text = [check.message.clone()].into_iter().chain(details).join("; ");
        let mut result = self.entry(rule(check.kind).0, &check.location, &text);
        result["kind"] = kind.into();
        result["level"] = level.into();
        result["properties"] =
            json!({"canPass": check.can_pass, "canFail": check.can_fail, "thrown": check.thrown});
        if check.candidate.is_some() {
            result["properties"]["candidate"] = true.into();
        }
        let path: Vec<_> = match check.run() {
            Some(violation) => violation.stack.iter().rev().collect(),
            None => check.call_chain.iter().chain([&check.location]).dedup().collect(),
        };
        if path.len() > 1 {
            let steps = path.into_iter().enumerate().map(|(depth, step)| {
                let mut location = self.location(step);
                location["message"] = message(&step.frame());
                json!({"location": location, "nestingLevel": depth})
            });
            result["codeFlows"] = json!([{"threadFlows": [{"locations": steps.collect_vec()}]}]);
        }
        result
    }

    fn contradiction(&mut self, sites: &'a [Location]) -> Option<Value> {
        let (last, others) = sites.split_last()?;
        let mut result = self.entry(CONTRADICTION.0, last, &describe_contradiction(sites));
        result["level"] = "warning".into();
        result["relatedLocations"] =
            others.iter().map(|site| self.location(site)).dedup().collect();
        Some(result)
    }

    /// The fingerprint leaves out lines and offsets, so it survives edits to other code.
    fn entry(&mut self, rule: &str, location: &'a Location, text: &str) -> Value {
        let method = &location.method;
        let identity = format!("{rule} {} {} {}", method.class, method.name, method.descriptor);
        let digest = hex::encode(&Sha256::digest(&identity)[..12]);
        let ordinal = *self.seen.entry(identity).and_modify(|count| *count += 1).or_insert(1);
        json!({
            "ruleId": rule,
            "message": message(text),
            "locations": [self.location(location)],
            "partialFingerprints": {"checkInMethod/v1": format!("{digest}:{ordinal}")},
        })
    }

    /// GitHub refuses a whole log in which one result has no location.
    fn location(&mut self, location: &'a Location) -> Value {
        if location.is_nowhere() {
            let file = json!({"uri": uri(&self.findings.first_input)});
            return json!({"physicalLocation": {"artifactLocation": file, "region": {"startLine": 1}}});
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
