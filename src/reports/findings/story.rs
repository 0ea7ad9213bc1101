//! Words what the threads of a failing run do, step by step.

use super::Location;
use super::wording::literal;
use crate::ground::interleaving::{Act, Scene};
use crate::program::Program;

#[derive(Clone, Debug)]
pub struct StoryStep {
    pub thread: String,
    pub location: Location,
    /// What follows the thread's name, such as "reads size as 1".
    pub text: String,
}

impl StoryStep {
    pub(super) fn of(program: &Program, scene: Scene, location: Location) -> Self {
        let Scene { thread, place, act, value, is_late } = scene;
        let expression = program.spell(place.method).and_then(|it| it.at(place.provenance.offset));
        let what = expression.map_or("a value".into(), |it| it.text);
        let value = value.and_then(|(value, kind)| literal(&value, &kind));
        let text = match (act, value) {
            (Act::Fail, _) => "fails".into(),
            (Act::Call, _) if is_late => format!("has yet to call {what}"),
            (_, _) if is_late => format!("has yet to write {what}"),
            (Act::Read, Some(value)) => format!("reads {what} as {value}"),
            (Act::Read, None) => format!("reads {what}"),
            (Act::Write, Some(value)) => format!("sets {what} to {value}"),
            (Act::Write, None) => format!("sets {what}"),
            (Act::Call, Some(value)) => format!("gets {value} from {what}"),
            (Act::Call, None) => format!("calls {what}"),
        };
        Self { thread, location, text }
    }

    pub fn sentence(&self) -> String {
        format!("{} {} at {}", self.thread, self.text, self.location)
    }
}
