//! Reads from generic signatures (JVMS 4.7.9.1) what may be taken out of a container or a function.
//!
//! A type variable, `?` and `? super X` all say no more than `Object`. So does a malformed signature.

use super::world::World;
use crate::ground::ir::{ClassId, FieldId, MethodId};
use crate::linking::OBJECT;

/// Of type arguments.
const DEEPEST: usize = 4;

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct JavaType {
    pub class: ClassId,
    /// None if they are not known.
    pub arguments: Vec<JavaType>,
}

impl JavaType {
    pub fn raw(class: ClassId) -> Self {
        Self { class, arguments: Vec::new() }
    }
}

impl World<'_> {
    /// `index` counts the receiver. `erased` is the class in the descriptor.
    pub fn parameter_type(&self, method: MethodId, index: usize, erased: ClassId) -> JavaType {
        let generic = || {
            let signature = self.p.bytecode(method)?.1.signature.as_ref()?;
            let (mut rest, _) = signature.split_once('(')?.1.split_once(')')?;
            let texts: Vec<&str> = std::iter::from_fn(|| next_type(&mut rest)).collect();
            // Otherwise the compiler has added parameters, in front or behind.
            let declared = self.p.method(method);
            let first = usize::from(!declared.is_static);
            (first + texts.len() == declared.parameters.len()).then_some(())?;
            self.read_type(texts.get(index.checked_sub(first)?)?, DEEPEST)
        };
        generic().filter(|it| it.class == erased).unwrap_or(JavaType::raw(erased))
    }

    pub fn field_type(&self, id: FieldId, erased: ClassId) -> JavaType {
        let field = self.p.field(id);
        let generic = || {
            let file = self.p.class(field.class).file.as_ref()?;
            let (_, signature) = file.field_signatures.iter().find(|(at, _)| {
                file.fields.get(*at).is_some_and(|it| {
                    (&*it.name, &*it.descriptor) == (&field.name, &field.descriptor)
                })
            })?;
            self.read_type(signature, DEEPEST)
        };
        generic().filter(|it| it.class == erased).unwrap_or(JavaType::raw(erased))
    }

    fn read_type(&self, text: &str, depth: usize) -> Option<JavaType> {
        let text = text.trim_start_matches('+');
        let Some((name, mut rest)) = text.strip_prefix('L').and_then(|it| it.split_once('<'))
        else {
            return text.starts_with(['L', '[']).then(|| self.class_of(text))?.map(JavaType::raw);
        };
        let class = self.p.find_class(name).ok()?;
        let object = JavaType::raw(self.p.jdk_class(OBJECT));
        let texts: Vec<&str> = std::iter::from_fn(|| next_type(&mut rest)).collect();
        // Otherwise the name is that of a class around it.
        (rest == ">;").then_some(())?;
        let read = |text| self.read_type(text, depth.checked_sub(1)?);
        let mut arguments: Vec<_> =
            texts.into_iter().map(|it| read(it).unwrap_or(object.clone())).collect();
        if self.is_own(class) || arguments.iter().all(|it| *it == object) {
            arguments.clear();
        }
        Some(JavaType { class, arguments })
    }
}

/// Takes one type or type argument from the front.
fn next_type<'t>(rest: &mut &'t str) -> Option<&'t str> {
    let bare = rest.trim_start_matches(['+', '-', '[']);
    let mut depth = 0;
    let is_last = |it: char| {
        depth += i32::from(it == '<') - i32::from(it == '>');
        it == ';' && depth == 0
    };
    let length = match bare.chars().next()? {
        'L' | 'T' => bare.find(is_last)? + 1,
        '*' | 'B' | 'C' | 'D' | 'F' | 'I' | 'J' | 'S' | 'Z' => 1,
        _ => return None,
    };
    let (text, after) = rest.split_at(rest.len() - bare.len() + length);
    *rest = after;
    Some(text)
}
