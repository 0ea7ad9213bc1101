//! The numbers and strings that calls pass: plain ones, boundaries, and the method's own constants.

use fastrand::Rng;

use super::term::Form;
use crate::engines::executor::guide::float_as;
use crate::engines::executor::search::palette::{Mood, Palette, pick};
use crate::ground::domains::concrete;
use crate::ground::ir::Primitive;
use crate::ground::verdicts::Input;

/// A longer string makes no plain call.
pub const MAX_TEXT: usize = 80;

/// What indices and counts most often go wrong at, and where their sums and products overflow.
const EDGES: [i64; 20] = [
    0,
    0,
    0,
    1,
    1,
    1,
    2,
    2,
    3,
    4,
    5,
    10,
    64,
    -1,
    -1,
    -2,
    0x7fff_ffff,
    0x7fff_ffff,
    -0x8000_0000,
    1 << 30,
];
/// Surrogates, characters whose low byte is negative or zero, and the marks of common formats.
const UNITS: [u16; 16] = [
    0xd83d, 0xde00, 0xe9, 0xff, 0x100, 0, 0x27, 0x22, 0x25, 0x26, 0x3c, 0x5b, 0x5c, 0x7b, 0x20,
    0x2d,
];

/// The value of the type that is nearest to this one.
pub fn integer(value: i64, of: Primitive) -> Form<'static> {
    match of {
        Primitive::Float | Primitive::Double => floating(value as f64, of),
        _ => Form::Integer(concrete::narrow(of, value)),
    }
}

pub fn floating(value: f64, of: Primitive) -> Form<'static> {
    float_as(value, Some(of)).map_or(Form::Floating(0.0), form_of)
}

pub fn plain_number(of: Primitive) -> Form<'static> {
    integer(if of == Primitive::Char { b'a'.into() } else { 1 }, of)
}

/// Those that every parameter of the type is tried with.
pub fn edges(of: Primitive) -> Vec<Form<'static>> {
    let values = match (of, of.bounds()) {
        (Primitive::Boolean, _) => vec![0],
        (Primitive::Char, _) => vec![0, 0xe9, 0xd83d],
        (_, Some((least, greatest))) => vec![0, -1, 2, 100, greatest, least],
        (_, None) => {
            return [0.0, -1.0, f64::NAN, f64::INFINITY].map(|it| floating(it, of)).into();
        }
    };
    values.into_iter().map(|value| integer(value, of)).collect()
}

pub fn number(rng: &mut Rng, palette: &Palette, of: Primitive) -> Form<'static> {
    match of {
        Primitive::Boolean => Form::Integer(rng.bool().into()),
        Primitive::Char => Form::Integer(character(rng, palette).into()),
        _ if rng.u8(..8) < 5 => integer(pick(rng, &EDGES), of),
        _ => {
            let mood = Mood::random(rng);
            form_of(palette.value(rng, mood, 0, Some(of), &[]))
        }
    }
}

pub fn character(rng: &mut Rng, palette: &Palette) -> u16 {
    if rng.u8(..6) == 0 { pick(rng, &UNITS) } else { palette.character(rng) }
}

pub fn word(rng: &mut Rng, palette: &Palette) -> Vec<u16> {
    let word = palette.word(rng);
    // A literal with several spaces is a message, and no input.
    let is_message =
        word.iter().filter(|&&unit| unit == 0x20).count() > 1 || word.len() > MAX_TEXT / 2;
    if is_message || rng.u8(..8) == 0 { vec![character(rng, palette)] } else { word }
}

pub fn text(rng: &mut Rng, palette: &Palette) -> Vec<u16> {
    let words = pick(rng, &[0, 1, 1, 1, 2, 2, 3, 4, 6]);
    (0..words).flat_map(|_| word(rng, palette)).take(MAX_TEXT).collect()
}

fn form_of(input: Input) -> Form<'static> {
    match input {
        Input::Boolean(truth) => Form::Integer(truth.into()),
        Input::Integer(value) => Form::Integer(value),
        Input::Float(bits) => Form::Floating(f32::from_bits(bits).into()),
        Input::Double(bits) => Form::Floating(f64::from_bits(bits)),
        Input::String(text) => Form::String(text.into()),
    }
}
