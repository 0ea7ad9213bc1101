//! Makes a library call more exact from those of its arguments that are constants.
//!
//! A rule answers only where every covered JDK agrees. Otherwise the method's general body runs.

mod big_decimals;
mod big_integers;
mod bytes;
mod characters;
mod classes;
mod encodings;
mod format;
mod math;
mod members;
mod messages;
mod numbers;
mod numerals;
mod overrides;
mod regex;
mod resources;
mod strings;
mod time;

use std::fmt::Write;

use parking_lot::Mutex;
use rustc_hash::FxHashMap;

use super::{catalog, compile};
use crate::ground::domains::{Elementary, concrete};
use crate::ground::ir::{Body, ClassId, Const, Kind, MethodId};
use crate::linking::{Method, Origin};
use crate::program::Program;

/// A rule builds no string longer than this.
const MAX_TEXT: usize = 1 << 16;

#[derive(Clone, Debug, PartialEq)]
pub enum Specialized {
    Returns(Const),
    /// A method with the same parameters, to run instead.
    Body(MethodId),
}

/// What a rule puts in place of the general body.
enum Replacement {
    Value(Const),
    /// In the model language. The parameters are `this`, if there is one, and `a`, `b`, `c`...
    Clauses(String),
}

type Rule = fn(&Call) -> Option<Replacement>;

#[derive(Default)]
pub struct Cache {
    /// Lets a test see the general model lines at work on constants.
    #[cfg(test)]
    pub is_off: Mutex<bool>,
    /// Lets a test see what the models in Java do with values that `Known.is` does not know.
    #[cfg(test)]
    pub hides_constants: Mutex<bool>,
    rules: Mutex<FxHashMap<MethodId, Option<Rule>>>,
    bodies: Mutex<FxHashMap<(MethodId, String), MethodId>>,
}

/// A call whose arguments, receiver included, are numbered from 0.
struct Call<'a> {
    program: &'a Program,
    method: &'a Method,
    args: &'a [Option<Const>],
}

/// Whether `specialize` has a rule for the method.
pub fn can_specialize(program: &Program, method: MethodId) -> bool {
    rule(program, method).is_some()
}

/// The function, if this is such a method of `Math` or `StrictMath` and our own model holds for it.
pub fn elementary(program: &Program, id: MethodId) -> Option<Elementary> {
    let method = program.method(id);
    let is_math = method.returns == Some(Kind::Double)
        && catalog::modelled_as(&program.class(method.class).name) == "java/lang/Math";
    Elementary::named(is_math.then_some(&method.name)?).filter(|_| can_specialize(program, id))
}

/// `args` has an entry for each parameter, with its value where that is known.
pub fn specialize(program: &Program, id: MethodId, args: &[Option<Const>]) -> Option<Specialized> {
    let call = Call { program, method: program.method(id), args };
    Some(match rule(program, id)?(&call)? {
        Replacement::Value(value) => Specialized::Returns(value),
        Replacement::Clauses(clauses) => Specialized::Body(synthesize(program, id, clauses)),
    })
}

fn rule(program: &Program, id: MethodId) -> Option<Rule> {
    let method = program.method(id);
    if method.origin != Origin::Library {
        return None;
    }
    let mut rules = program.library().cache.rules.lock();
    *rules.entry(id).or_insert_with(|| {
        let (class, name) = (&*program.class(method.class).name, &*method.name);
        if program.library().assumes(class, name, &method.descriptor) {
            return None;
        }
        #[cfg(test)]
        if *program.library().cache.is_off.lock() && class != "jprecheck/Model" {
            return None;
        }
        match catalog::modelled_as(class) {
            "java/lang/String" if name.starts_with("format") => Some(format::format),
            "java/lang/String" | "jprecheck/Text" => strings::rule(name, &method.descriptor)
                .or_else(|| regex::string_rule(name))
                .or_else(|| encodings::rule(class, name)),
            "java/net/URLEncoder" | "java/net/URLDecoder" => encodings::rule(class, name),
            "jprecheck/Formats" => format::helper_rule(name),
            "jprecheck/Regex" => regex::helper_rule(name),
            "jprecheck/Known" | "jprecheck/Names" | "jprecheck/TimeText" => time::rule(class, name),
            "jprecheck/NumberText" => numerals::rule(name),
            "jprecheck/Messages" => messages::rule(name),
            "java/lang/Class" => classes::rule(name),
            "java/net/Resources" => resources::rule(name),
            "jprecheck/Reflection" => members::helper_rule(name),
            "java/lang/Math" => math::rule(name),
            "java/lang/Character" if method.is_static => characters::rule(name),
            "jprecheck/BigIntegers" => big_integers::rule(name),
            "jprecheck/BigDecimals" => big_decimals::rule(name),
            "jprecheck/Numerals" => big_decimals::numeral_rule(name),
            "jprecheck/Bytes" => bytes::rule(name),
            "jprecheck/Model" => model_rule(name),
            class if method.is_static => numbers::rule(class, name),
            _ => None,
        }
    })
}

fn model_rule(name: &str) -> Option<Rule> {
    Some(match name {
        "open" => |call| clauses(format!("open {}", quoted(call.text(0)?))),
        "assumes" => |call| {
            call.program
                .library()
                .assume_in_model(&ascii(call.text(0)?)?)
                .then(|| clauses("returns"))?
        },
        "hasClients" => |call| boolean(call.program.library().has_clients),
        "isConstant" => |call| call.text(0).and(boolean(true)),
        "isLibraryClass" => {
            |call| boolean(call.program.class(call.class(0)?).origin == Origin::Library)
        }
        "jdkAtMost" | "jdkAtLeast" => |call| {
            let version = u32::try_from(call.int(0)?).ok()?;
            let holds = |&jdk: &u32| match call.name() {
                "jdkAtMost" => jdk <= version,
                _ => jdk >= version,
            };
            let jdks = call.program.jdks();
            (holds(jdks.start()) == holds(jdks.end())).then(|| boolean(holds(jdks.start())))?
        },
        _ => return overrides::rule(name),
    })
}

fn synthesize(program: &Program, id: MethodId, clauses: String) -> MethodId {
    let bodies = &program.library().cache.bodies;
    let key = (id, clauses);
    if let Some(&known) = bodies.lock().get(&key) {
        return known;
    }
    let Method { class, name, descriptor, is_static, parameters, .. } = program.method(id);
    let receiver = (!is_static).then(|| "this".to_owned());
    let names: Vec<String> =
        receiver.into_iter().chain(('a'..='z').map(String::from)).take(parameters.len()).collect();
    let owner = &program.class(*class).name;
    let line = format!("{owner}.{name}{descriptor} ({}): {}", names.join(", "), key.1);
    let body =
        compile(program, &line, parameters).unwrap_or_else(|why| Body::open(parameters, why));
    let method = program.add_method(*class, name, descriptor, *is_static, body);
    bodies.lock().insert(key, method);
    method
}

impl Call<'_> {
    fn name(&self) -> &str {
        &self.method.name
    }

    fn get(&self, index: usize) -> Option<&Const> {
        self.args.get(index)?.as_ref()
    }

    fn long(&self, index: usize) -> Option<i64> {
        concrete::integral(self.get(index)?)
    }

    fn int(&self, index: usize) -> Option<i32> {
        self.long(index)?.try_into().ok()
    }

    /// The argument of a parameter that only some overloads have.
    fn int_or(&self, index: usize, default: i32) -> Option<i32> {
        if index < self.args.len() { self.int(index) } else { Some(default) }
    }

    fn double(&self, index: usize) -> Option<f64> {
        concrete::floating(self.get(index)?)
    }

    fn text(&self, index: usize) -> Option<&[u16]> {
        match self.get(index)? {
            Const::String(text) => Some(text),
            _ => None,
        }
    }

    fn class(&self, index: usize) -> Option<ClassId> {
        match self.get(index)? {
            Const::Class(class) => Some(*class),
            _ => None,
        }
    }

    /// A value of the method's integral result type, which keeps its low bits.
    fn integer(&self, value: i64) -> Option<Replacement> {
        let is_long = self.method.returns == Some(Kind::Long);
        Some(Replacement::Value(if is_long {
            Const::Long(value)
        } else {
            Const::Int(value as i32)
        }))
    }

    /// A value of the method's floating-point result type.
    fn floating(&self, value: f64) -> Option<Replacement> {
        let is_float = self.method.returns == Some(Kind::Float);
        Some(Replacement::Value(if is_float {
            Const::Float(value as f32)
        } else {
            Const::Double(value)
        }))
    }
}

fn boolean(value: bool) -> Option<Replacement> {
    Some(Replacement::Value(Const::Int(value.into())))
}

fn text(units: &[u16]) -> Option<Replacement> {
    (units.len() <= MAX_TEXT).then(|| Replacement::Value(Const::String(units.into())))
}

fn string(value: &str) -> Option<Replacement> {
    text(&utf16(value))
}

fn clauses(text: impl Into<String>) -> Option<Replacement> {
    Some(Replacement::Clauses(text.into()))
}

fn throws(class: &str) -> Option<Replacement> {
    clauses(format!("throws {class}"))
}

fn utf16(text: &str) -> Vec<u16> {
    text.encode_utf16().collect()
}

fn ascii(units: &[u16]) -> Option<String> {
    String::from_utf16(units).ok().filter(|text| text.is_ascii())
}

/// A string literal of the model language.
pub fn quoted(units: &[u16]) -> String {
    let mut literal = String::from('"');
    for &unit in units {
        match u8::try_from(unit) {
            Ok(byte @ b' '..=b'~') if byte != b'"' && byte != b'\\' => literal.push(byte.into()),
            _ => drop(write!(literal, "\\u{unit:04x}")),
        }
    }
    literal + "\""
}

/// Clauses that return a new array with these elements, which are expressions.
fn array_of(class: &str, elements: impl ExactSizeIterator<Item = String>) -> String {
    let mut text = format!("let array = new(\"{class}\", {}); ", elements.len());
    for (index, element) in elements.enumerate() {
        let _ = write!(text, "do set(array, {index}, {element}); ");
    }
    text + "returns array"
}
