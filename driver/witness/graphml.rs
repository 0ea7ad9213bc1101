//! A violation witness in GraphML, format 1.0: one edge for each value that the run drew.

use std::io;
use std::path::PathBuf;

use jprecheck::jvm::{self, Draw};
use jprecheck::verdicts::Input;
use quick_xml::Writer;
use quick_xml::events::{BytesDecl, BytesText, Event};

use super::{creation_time, hash_of, source_line};
use crate::question::Question;

type Xml = Writer<Vec<u8>>;

/// The id, name, type and owner of each key.
const KEYS: [[&str; 4]; 14] = [
    ["witness-type", "witness-type", "string", "graph"],
    ["sourcecodelang", "sourcecodelang", "string", "graph"],
    ["producer", "producer", "string", "graph"],
    ["specification", "specification", "string", "graph"],
    ["programfile", "programfile", "string", "graph"],
    ["programhash", "programhash", "string", "graph"],
    ["architecture", "architecture", "string", "graph"],
    ["creationtime", "creationtime", "string", "graph"],
    ["entry", "isEntryNode", "boolean", "node"],
    ["violation", "isViolationNode", "boolean", "node"],
    ["originfile", "originFileName", "string", "edge"],
    ["startline", "startline", "int", "edge"],
    ["assumption", "assumption", "string", "edge"],
    ["assumption.scope", "assumption.scope", "string", "edge"],
];

pub fn render(question: &Question, draws: &[Draw]) -> io::Result<Vec<u8>> {
    let mut xml = Writer::new_with_indent(Vec::new(), ' ', 2);
    xml.write_event(Event::Decl(BytesDecl::new("1.0", Some("UTF-8"), None)))?;
    let root = xml.create_element("graphml");
    root.with_attribute(("xmlns", "http://graphml.graphdrawing.org/xmlns")).write_inner_content(
        |xml| {
            for key in KEYS {
                let attributes = ["id", "attr.name", "attr.type", "for"].into_iter().zip(key);
                xml.create_element("key").with_attributes(attributes).write_empty()?;
            }
            let graph = xml.create_element("graph").with_attribute(("edgedefault", "directed"));
            graph.write_inner_content(|xml| {
                write_header(xml, question)?;
                write_path(xml, draws)
            })?;
            Ok(())
        },
    )?;
    Ok([xml.into_inner(), vec![b'\n']].concat())
}

fn write_header(xml: &mut Xml, question: &Question) -> io::Result<()> {
    let program = program_file(question);
    data(xml, "witness-type", "violation_witness")?;
    data(xml, "sourcecodelang", "Java")?;
    data(xml, "producer", concat!("jprecheck ", env!("CARGO_PKG_VERSION")))?;
    data(xml, "specification", &question.formula)?;
    data(xml, "programfile", &program.to_string_lossy())?;
    data(xml, "programhash", &hash_of(&program).unwrap_or_default())?;
    data(xml, "architecture", "64bit")?;
    data(xml, "creationtime", &creation_time())
}

/// The entry's source file, else the class file or the first jar.
fn program_file(question: &Question) -> PathBuf {
    let class = &question.entry.class;
    let class_files = question.class_path.iter().map(|root| root.join(format!("{class}.class")));
    let mut binaries = class_files.chain(question.class_path.iter().cloned());
    let source = question.sources.find(&format!("{class}.java"));
    source.or_else(|| binaries.find(|path| path.is_file())).unwrap_or_default()
}

fn write_path(xml: &mut Xml, draws: &[Draw]) -> io::Result<()> {
    let node = |index: usize| format!("n{index}");
    let last = draws.len() + 1;
    for index in 0..=last {
        let element = xml.create_element("node").with_attribute(("id", node(index).as_str()));
        match index {
            0 => element.write_inner_content(|xml| data(xml, "entry", "true"))?,
            _ if index == last => {
                element.write_inner_content(|xml| data(xml, "violation", "true"))?
            }
            _ => element.write_empty()?,
        };
    }
    for index in 0..last {
        let (source, target) = (node(index), node(index + 1));
        let edge = xml
            .create_element("edge")
            .with_attributes([("source", &*source), ("target", &*target)]);
        match draws.get(index) {
            Some(draw) => edge.write_inner_content(|xml| write_draw(xml, draw))?,
            None => edge.write_empty()?,
        };
    }
    Ok(())
}

fn write_draw(xml: &mut Xml, draw: &Draw) -> io::Result<()> {
    let value = jvm::java_literal(&draw.value);
    match draw.value {
        Input::String(_) => data(xml, "assumption", &format!("value.equals({value})"))?,
        _ => data(xml, "assumption", &format!("value = {value};"))?,
    }
    let Some(caller) = &draw.caller else { return Ok(()) };
    let (Some(file), Some((origin, line))) = (&caller.file, source_line(caller)) else {
        return Ok(());
    };
    data(xml, "originfile", &origin)?;
    data(xml, "startline", &line.to_string())?;
    // wit4java skips an edge whose scope lacks the name of its file.
    data(xml, "assumption.scope", &format!("{file}::{}.{}", caller.class, caller.method))
}

fn data(xml: &mut Xml, key: &str, text: &str) -> io::Result<()> {
    // XML 1.0 has no way to write the other control characters.
    let text = text.replace(|c: char| c.is_control() && !"\n\t".contains(c), " ");
    xml.create_element("data")
        .with_attribute(("key", key))
        .write_text_content(BytesText::new(&text))?;
    Ok(())
}
