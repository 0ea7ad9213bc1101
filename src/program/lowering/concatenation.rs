//! String concatenation through `StringConcatFactory` (JLS 15.18.1).

use super::Reason;
use super::dynamic::{CallSite, link_method_type};
use super::jvm_ops::{JvmOps, STRING};
use crate::ground::classes::{Constant, descriptor};
use crate::ground::ir::{Const, Intrinsic, Kind, Op, Var};

// The tags of a recipe.
const ARGUMENT: u16 = 1;
const CONSTANT: u16 = 2;
/// The limit of `StringConcatFactory`.
const MAX_ARGUMENT_WORDS: usize = 200;
const STRING_TYPE: &str = "Ljava/lang/String;";

pub enum Piece<'a> {
    Text(Vec<u16>),
    /// With its field descriptor.
    Value(Var, &'a str),
}

pub fn lower(out: &mut JvmOps, site: &CallSite, args: &[Var]) -> Result<Var, Reason> {
    link_method_type(out, site.descriptor)?;
    let words: usize = args.iter().map(|&arg| crate::program::bytecode::words(out.kind(arg))).sum();
    site.require(descriptor::result(site.descriptor) == Some(STRING_TYPE))?;
    site.require(words <= MAX_ARGUMENT_WORDS)?;
    let types = descriptor::parameters(site.descriptor);
    let values = args.iter().zip(types).map(|(&arg, field)| Piece::Value(arg, field));
    let pieces = match site.arguments {
        [] if site.is_bootstrapped_by("makeConcat") => Some(values.collect()),
        [Constant::String(recipe), constants @ ..] if !site.is_bootstrapped_by("makeConcat") => {
            follow_recipe(recipe, values, constants)
        }
        _ => None,
    };
    Ok(concatenate(out, pieces.ok_or_else(|| site.unsupported())?))
}

fn follow_recipe<'a>(
    recipe: &[u16],
    mut values: impl Iterator<Item = Piece<'a>>,
    constants: &[Constant],
) -> Option<Vec<Piece<'a>>> {
    let mut constants = constants.iter();
    let mut pieces = Vec::new();
    for unit in recipe {
        let text = match *unit {
            ARGUMENT => {
                pieces.push(values.next()?);
                continue;
            }
            CONSTANT => match constants.next()? {
                Constant::String(text) => text,
                _ => return None,
            },
            _ => std::slice::from_ref(unit),
        };
        match pieces.last_mut() {
            Some(Piece::Text(before)) => before.extend(text),
            _ => pieces.push(Piece::Text(text.to_vec())),
        }
    }
    (values.next().is_none() && constants.next().is_none()).then_some(pieces)
}

/// Converts all pieces from left to right before it joins any, as only joining runs out of memory.
pub fn concatenate(out: &mut JvmOps, mut pieces: Vec<Piece>) -> Var {
    // JDKs need not return a lone piece itself, so the result must not keep its identity.
    while pieces.len() < 2 {
        pieces.push(Piece::Text(Vec::new()));
    }
    let convert = |piece| match piece {
        Piece::Text(text) => out.constant(Const::String(text.into())),
        Piece::Value(value, field) => to_string(out, value, field),
    };
    let strings: Vec<_> = pieces.into_iter().map(convert).collect();
    strings[1..].iter().fold(strings[0], |left, &right| {
        out.value(Kind::Ref, Op::Intrinsic(Intrinsic::Concat, vec![left, right]))
    })
}

fn to_string(out: &mut JvmOps, value: Var, field: &str) -> Var {
    let parameter = match field {
        "B" | "S" => "I",
        _ if descriptor::primitive(field).is_some() => field,
        _ => "Ljava/lang/Object;",
    };
    let signature = format!("({parameter}){STRING_TYPE}");
    let string = out.call_jdk(STRING, "valueOf", &signature, &[value]);
    if field == STRING_TYPE || out.kind(value) != Kind::Ref {
        return string;
    }
    // A `toString` that returns null gives "null" too.
    out.call_jdk(STRING, "valueOf", &signature, &[string])
}
