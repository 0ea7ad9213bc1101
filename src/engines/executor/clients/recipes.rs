//! Reads `recipes.txt`, which lists the members that make and fill the JDK's objects.

use super::members::{Member, Overloads, Typing, Way};
use super::signatures::Signature;
use crate::linking::Origin;
use crate::program::Program;

const RECIPES: &str = include_str!("recipes.txt");
const TYPE_PARAMETERS: &str = "<K:Ljava/lang/Object;V:Ljava/lang/Object;>";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    Makes,
    MakesIfNothingElse,
    Changes,
    ChangesUnusually,
}

pub fn lines() -> impl Iterator<Item = &'static str> {
    RECIPES.lines().filter(|line| !line.is_empty() && !line.starts_with('#'))
}

/// `None` if the model lacks the member.
pub fn read(program: &Program, line: &str) -> Option<(Purpose, Member)> {
    let (purpose, line) = match line.split_at_checked(1)? {
        ("+", rest) => (Purpose::Changes, rest),
        ("!", rest) => (Purpose::ChangesUnusually, rest),
        ("?", rest) => (Purpose::MakesIfNothingElse, rest),
        _ => (Purpose::Makes, line),
    };
    let mut words = line.split(' ');
    let ((class, name), signature) = (words.next()?.split_once('.')?, words.next()?);
    let owner = program.find_program_class(class).ok();
    let owner = owner.filter(|&it| program.class(it).origin == Origin::Library)?;
    if !signature.starts_with('(') {
        let field = program.resolve_field(owner, name, signature).ok()?;
        return Some((purpose, Member::constant(program, owner, field)?));
    }
    let descriptor = signature.replace("TK;", "TV;").replace("TV;", "Ljava/lang/Object;");
    let method = program.resolve_method_seeing(owner, name, &descriptor, false).ok()?;
    let signature = Signature::parse(program, signature, &[TYPE_PARAMETERS])?;
    let mut member = Overloads::of(program, owner).call(method, signature)?;
    if !matches!(member.way, Way::Construct(_)) && !class.starts_with("java/lang/") {
        member.typing = Typing::Parameterized;
    }
    if let Some(fixed) = words.next() {
        member.parameters.clear();
        member.fixed = Some(fixed.encode_utf16().collect());
    }
    Some((purpose, member))
}
