//! The file that tells the runner what to do, in the encoding of Java's `DataInput`.

use std::io;

use super::{Feed, Job, Limits, Run, java_literal};
use crate::ground::interleaving::Turn;
use crate::ground::verdicts::{Input, Property};

/// What `nondetString` returns in round 0, as in SWAT.
const ROUND_ZERO_STRING: &str = "fixed";

pub fn encode(runs: &[(&Job, &Run)], limits: &Limits) -> io::Result<Vec<u8>> {
    let mut request = Request::default();
    request.long(i64::try_from(limits.per_run.as_millis()).unwrap_or(i64::MAX));
    request.text(&units(match limits.stop_at {
        Some(Property::ExceptionFree) => "exception_free",
        Some(Property::AssertionFree) => "assertion_free",
        None => "",
    }));
    for (job, run) in runs {
        request.boolean(true);
        // The program runs in another folder.
        let class_path = job
            .class_path
            .iter()
            .map(|entry| std::path::absolute(entry).map(|path| units(&path.to_string_lossy())));
        request.texts(&class_path.collect::<io::Result<Vec<_>>>()?);
        request.text(&units(&job.entry_class.replace('/', ".")));
        request.text(&units(&job.entry_method));
        request.boolean(run.assertions_enabled);
        request.feed(&run.feed);
        let surroundings = run.feed.surroundings();
        request.text(&units(surroundings.stdin.as_deref().unwrap_or_default()));
        let choices = surroundings.choices.iter().filter(|it| it.turn().is_none());
        let texts = choices
            .flat_map(|it| [&it.class, &it.source, &it.value.to_string()].map(|it| units(it)));
        request.texts(&texts.collect::<Vec<_>>());
        for choice in &surroundings.choices {
            if let Some(turn) = choice.turn() {
                request.boolean(true);
                request.turn(&choice.class, turn?);
            }
        }
        request.boolean(false);
    }
    request.boolean(false);
    Ok(request.0)
}

#[derive(Default)]
struct Request(Vec<u8>);

impl Request {
    fn feed(&mut self, feed: &Feed) {
        match feed {
            Feed::Within(_, feed) => self.feed(feed),
            Feed::Random { seed } => {
                self.boolean(true);
                self.long(seed.cast_signed());
            }
            Feed::RoundZero => self.given(&[], &[], ROUND_ZERO_STRING),
            Feed::Given { args, inputs } => self.given(args, inputs, ""),
        }
    }

    /// `Turn.java` reads it.
    fn turn(
        &mut self,
        class: &str,
        Turn { task, begins, until, method, offset, visits, .. }: Turn,
    ) {
        let (first, rank) = begins
            .map_or((String::new(), 0), |it| (format!("{}.{}", it.class, it.method), it.rank));
        let texts = [format!("{until:?}").to_uppercase(), format!("{class}.{method}"), first];
        self.texts(&texts.map(|it| units(&it)));
        for number in [task, offset.unwrap_or(u32::MAX), visits.unwrap_or(0), rank] {
            self.0.extend(number.to_be_bytes());
        }
    }

    fn given(&mut self, args: &[Vec<u16>], inputs: &[Input], spare_string: &str) {
        self.boolean(false);
        self.texts(args);
        self.texts(&inputs.iter().map(input_text).collect::<Vec<_>>());
        self.text(&units(spare_string));
    }

    fn boolean(&mut self, value: bool) {
        self.0.push(value.into());
    }

    fn long(&mut self, value: i64) {
        self.0.extend(value.to_be_bytes());
    }

    fn length(&mut self, length: usize) {
        self.0.extend((length as u32).to_be_bytes());
    }

    fn text(&mut self, text: &[u16]) {
        self.length(text.len());
        self.0.extend(text.iter().flat_map(|unit| unit.to_be_bytes()));
    }

    fn texts(&mut self, texts: &[Vec<u16>]) {
        self.length(texts.len());
        texts.iter().for_each(|text| self.text(text));
    }
}

pub fn units(text: &str) -> Vec<u16> {
    text.encode_utf16().collect()
}

fn input_text(input: &Input) -> Vec<u16> {
    match input {
        Input::String(text) => text.clone(),
        // Read as a double and then narrowed, a float's shortest digits could round twice.
        Input::Float(bits) => {
            input_text(&Input::Double(f64::from(f32::from_bits(*bits)).to_bits()))
        }
        _ => units(&java_literal(input)),
    }
}
