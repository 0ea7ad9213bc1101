//! Boundary and random arguments for the methods that have a model line.

use proptest::prelude::*;
use proptest::sample::select;

use crate::engines::comparison::Value;
use crate::ground::classes::descriptor;
use crate::ground::ir::Primitive;

type Values = BoxedStrategy<Value>;

#[rustfmt::skip]
const EDGES: [i64; 24] = [
    0, 10, 16, 32, 36, 48, 64, 100, 128, 0xAA, 0xB5, 0xDF, 0x100, 0x130, 1000, 0x660, 0x2000, 0x212A,
    0xD800, 0xDC00, 0x10000, 0x110000, 1 << 31, i64::MIN,
];

#[rustfmt::skip]
const FLOAT_EDGES: [f64; 23] = [
    0.0, 0.5, 1.0, 2.0, 3.0, 10.0, 20.0, 1e-3, 1e7, 700.0, 709.0, 745.0, 2147483648.0, 9007199254740992.0,
    1e22, 2e23, std::f64::consts::PI, std::f64::consts::FRAC_PI_2, 5e-324, f32::MAX as f64, f64::MAX,
    f64::INFINITY, f64::NAN,
];

const SUBJECT: &str =
    "[ab]{0,5}|[ab1 ,.\n-]{0,7}|[aAiI \t]{0,4}|[aAiIkßÿµİıſK\u{307}\u{85}\u{a0}\u{2003}я😀]{0,3}";
const NUMBER: &str = "[+-]?[0-9]{0,11}|[+-]?(214748364|922337203685477580|1844674407370955161|12|3276)[5-9]|\
    [+-]?(0x|#|0)?[+-]?[0-9a-fz٣ ]{0,3}| ?[+-]?[0-9]{0,20}\\.?[0-9]{0,9}([eE][+-]?[0-9]{0,3})?[fFdDL]?[ \n]?|\
    [+-]?(NaN|Infinity|inf|nan|0x1p3|1_0)[fd]?|[tT][rR]ue|[0-9]{1,3}";
const PATTERN: &str = r"(([ab,.1 ]|\\[dswbAzZSW.$]|\[\^?[ab1,&^-]{1,4}\]|\((\?[:=])?[ab|*]{0,3}\)|[$^|])([*+?]|\{[012](,[12]?)?\}|[*+?][?+])?){0,3}|[ab()\[\]{}|*+?\\^$.,1&-]{0,5}|[ab, ]|\\p\{L[ul]?\}|\(\?i\)a";
const REPLACEMENT: &str = r"[x$\\012]{0,3}";
const FORMAT: &str = r"([a ]|%([012]\$)?[-+ 0,(#<]{0,2}[1-9]?(\.[0-3])?([sSdxXocCbBhfeEgGan%yD]|[tT][HYFzq]?)|%[sdfxc]){0,3}%?|%[+ ]?0?[,#]?\(?(1?[1-9])?(\.1?[0-9])?[dxXofffeEgGa]";
const CHARSET: &str = "UTF-8|utf8|ISO-8859-1|US-ASCII|UTF-16|none|";
const URL: &str = "[a+% 24Ff*~é/-]{0,5}";

fn integers() -> impl Strategy<Value = i64> {
    let edge = (select(&EDGES[..]), -1..=1i64, select(&[1, 1, -1][..]));
    prop_oneof![
        4 => -1..6i64,
        3 => edge.prop_map(|(edge, step, sign)| edge.wrapping_add(step).wrapping_mul(sign)),
        2 => 0..0x260i64,
        2 => (any::<i64>(), 0..64).prop_map(|(bits, shift)| bits >> shift),
    ]
}

fn floats() -> impl Strategy<Value = f64> {
    let edge = (select(&FLOAT_EDGES[..]), -2..=2, select(&[1.0, -1.0][..]));
    prop_oneof![
        3 => edge.prop_map(|(edge, step, sign)| sign * match step {
            -2 => edge.next_down(),
            2 => edge.next_up(),
            _ => edge,
        }),
        1 => (-40..40).prop_map(|halves| f64::from(halves) / 2.0),
        2 => "-?[0-9]{1,15}e-?1?[0-9]|[0-9]{1,6}e-[0-9]".prop_map(|text| text.parse().unwrap()),
        2 => select(&[0.0, -0.0][..]),
        1 => -8.0..8.0,
        1 => any::<u64>().prop_map(f64::from_bits),
    ]
}

fn numbers(ty: Primitive) -> Values {
    let bits = match ty {
        Primitive::Float => floats().prop_map(|x| i64::from((x as f32).to_bits() as i32)).boxed(),
        Primitive::Double => floats().prop_map(|x| x.to_bits() as i64).boxed(),
        _ => integers().prop_map(move |x| crate::ground::domains::concrete::narrow(ty, x)).boxed(),
    };
    bits.prop_map(move |bits| Value::Number(ty, bits)).boxed()
}

fn texts(shape: &'static str) -> Values {
    shape.prop_map(|text| Value::Text(text.encode_utf16().collect())).boxed()
}

fn or_null(values: Values) -> Values {
    prop_oneof![15 => values, 1 => Just(Value::Null)].boxed()
}

pub fn receivers(method: &str) -> Values {
    let lone_surrogates = prop::collection::vec(select(&[97, 0xD83D, 0xDE00][..]), 0..4);
    let shape = if method == "formatted" { FORMAT } else { SUBJECT };
    prop_oneof![9 => texts(shape), 1 => lone_surrogates.prop_map(Value::Text)].boxed()
}

/// For the parameter at `index`, unless the probe cannot make values of its type.
pub fn arguments(method: &str, index: usize, ty: &str) -> Option<Values> {
    if let Some(primitive) = descriptor::primitive(ty) {
        let few = (-1..5i64).prop_map(move |count| Value::Number(primitive, count));
        return Some(if matches!(method, "repeat" | "indent") {
            few.boxed()
        } else {
            numbers(primitive)
        });
    }
    Some(or_null(match ty {
        "Ljava/util/Locale;" => Just(Value::RootLocale).boxed(),
        "Ljava/lang/String;" => texts(match (method, index) {
            ("matches" | "split" | "splitWithDelimiters" | "replaceAll" | "replaceFirst", 0) => {
                PATTERN
            }
            ("replaceAll" | "replaceFirst", _) => REPLACEMENT,
            ("format", _) => FORMAT,
            ("encode" | "decode", 0) => URL,
            ("encode" | "decode" | "<init>", 1) | ("getBytes", _) => CHARSET,
            _ if method.starts_with("parse") => NUMBER,
            _ => "[ab]{0,2}|[aAiIİıß ,]{0,3}",
        }),
        "Ljava/lang/Object;" | "Ljava/lang/CharSequence;" => texts("[ab]{0,2}"),
        _ => {
            let elements = match ty.strip_prefix('[')? {
                "Ljava/lang/Object;" => {
                    let boxes =
                        "ZBCSIIJFD".chars().map(|ty| descriptor::primitive(&ty.to_string()));
                    let all = boxes.flatten().map(numbers).chain([or_null(texts(SUBJECT))]);
                    prop::strategy::Union::new(all).boxed()
                }
                element => arguments(method, index, element)?,
            };
            let ty = ty.to_owned();
            let array = move |elements| Value::Array(ty.clone(), elements);
            prop::collection::vec(elements, 0..5).prop_map(array).boxed()
        }
    }))
}
