//! Seeded arguments for the methods of a `--model` file: boundaries, the numbers that the file itself
//! names, and objects that its own constructors and methods have built.

use fastrand::Rng;

use crate::engines::comparison::{Step, Value};
use crate::ground::classes::descriptor;
use crate::ground::domains::concrete;
use crate::ground::ir::Primitive;
use crate::program::library::{ModelLine, UserLine};

const INTEGERS: [i64; 8] = [0, 10, 100, 128, 1000, 1 << 16, 1 << 31, i64::MIN];
const FLOATS: [f64; 8] = [0.0, 0.5, 1.0, 1e-3, 1e9, f64::MAX, f64::INFINITY, f64::NAN];
/// None of them can add up to a path outside the folder in which the real methods run.
const TEXTS: [&str; 12] = ["", "a", "b", "Ab", " ", "0", "12", "-1", ",", "\n", "é", "\u{1F600}"];
/// How deep objects may lie inside the arguments of other objects.
const DEEPEST: usize = 2;

pub struct Arguments<'a> {
    random: Rng,
    lines: Vec<&'a ModelLine>,
    numbers: Vec<i64>,
}

impl<'a> Arguments<'a> {
    pub fn new(lines: &[&'a UserLine]) -> Self {
        let words = lines.iter().flat_map(|line| line.text.split(|c: char| !c.is_ascii_digit()));
        let numbers = words.filter_map(|word| word.parse().ok()).chain(INTEGERS).collect();
        let lines = lines.iter().map(|line| &line.model).collect();
        Self { random: Rng::with_seed(1), lines, numbers }
    }

    /// The receiver and the arguments of a call, unless one of them cannot be made.
    pub fn of_call(&mut self, line: &ModelLine) -> Option<Vec<Value>> {
        let class = &line.signature.class;
        let receiver = match (line.has_receiver, &*line.signature.name) {
            (false, _) => None,
            (true, "<init>") => Some(Value::Object(class.clone(), Vec::new())),
            (true, _) => Some(self.instance(&descriptor::of_class(class), 0)?),
        };
        Some(receiver.into_iter().chain(self.parameters(line, 0)?).collect())
    }

    fn parameters(&mut self, line: &ModelLine, depth: usize) -> Option<Vec<Value>> {
        descriptor::parameters(&line.signature.descriptor).map(|it| self.value(it, depth)).collect()
    }

    fn value(&mut self, ty: &str, depth: usize) -> Option<Value> {
        if let Some(primitive) = descriptor::primitive(ty) {
            return Some(self.number(primitive));
        }
        let instance = self.instance(ty, depth)?;
        Some(if self.random.u8(..12) == 0 { Value::Null } else { instance })
    }

    fn instance(&mut self, ty: &str, depth: usize) -> Option<Value> {
        if let Some(element) = ty.strip_prefix('[') {
            let elements = (0..self.random.u8(..4)).map(|_| self.value(element, depth));
            return Some(Value::Array(ty.into(), elements.collect::<Option<_>>()?));
        }
        match descriptor::class_name(ty)? {
            "java/lang/String" | "java/lang/CharSequence" | "java/lang/Object" => {
                let parts = (0..self.random.u8(..4)).filter_map(|_| self.random.choice(TEXTS));
                Some(Value::Text(parts.flat_map(str::encode_utf16).collect()))
            }
            class => self.object(class, depth + 1),
        }
    }

    /// A constructor, and then a few calls.
    fn object(&mut self, class: &str, depth: usize) -> Option<Value> {
        if depth > DEEPEST {
            return Some(Value::Null);
        }
        let own = self.lines.iter().filter(|it| it.has_receiver && it.signature.class == class);
        let (constructors, methods): (Vec<&ModelLine>, Vec<_>) =
            own.partition(|line| line.signature.name == "<init>");
        let first = self.random.choice(constructors)?;
        let mut steps = vec![self.step(first, depth)?];
        for _ in 0..self.random.u8(..4) {
            let method = self.random.choice(&methods);
            steps.extend(method.and_then(|method| self.step(method, depth)));
        }
        Some(Value::Object(class.into(), steps))
    }

    fn step(&mut self, line: &ModelLine, depth: usize) -> Option<Step> {
        Some(Step { method: line.signature.clone(), args: self.parameters(line, depth)? })
    }

    fn number(&mut self, ty: Primitive) -> Value {
        let random = &mut self.random;
        let sign = if random.u8(..4) == 0 { -1 } else { 1 };
        let whole = match random.u8(..8) {
            0..=2 => random.i64(-1..6),
            3 => random.i64(..) >> random.u8(..64),
            _ => {
                let near = self.numbers[random.usize(..self.numbers.len())];
                near.wrapping_add(random.i64(-1..=1)).wrapping_mul(sign)
            }
        };
        let edge = FLOATS.get(random.usize(..2 * FLOATS.len()));
        let real = edge.map_or(whole as f64, |edge| edge * sign as f64);
        let bits = match ty {
            Primitive::Float => ((real as f32).to_bits() as i32).into(),
            Primitive::Double => real.to_bits() as i64,
            Primitive::Boolean => whole & 1,
            _ => concrete::narrow(ty, whole),
        };
        Value::Number(ty, bits)
    }
}
