//! Reads a class's visible annotations with their values, as reflection shows them (JVMS 4.7.16).
//! Only test classes need that much, so `ClassFile` keeps no more than the names.

use cafebabe::attributes::{AnnotationElementValue, AttributeData, AttributeInfo};

use super::descriptor;
use super::parse::without_panic;

/// Few classes are larger. The limit bounds how deep `cafebabe` recurses.
pub const MAX_ANNOTATED_BYTES: u64 = 1 << 20;

#[derive(Clone, Debug)]
pub struct Annotation {
    /// The internal name.
    pub name: String,
    /// Strings, the names of enum constants and the descriptors of classes, by element.
    pub elements: Vec<(String, Vec<String>)>,
}

/// A field or a method.
pub struct AnnotatedMember {
    pub name: String,
    pub descriptor: String,
    pub annotations: Vec<Annotation>,
    pub has_annotated_parameter: bool,
}

pub struct Annotated {
    pub annotations: Vec<Annotation>,
    pub members: Vec<AnnotatedMember>,
}

impl Annotation {
    pub fn values(&self, element: &str) -> &[String] {
        self.elements.iter().find(|(name, _)| name == element).map_or(&[], |(_, values)| values)
    }
}

impl Annotated {
    pub fn parse(bytes: &[u8]) -> Option<Self> {
        without_panic(|| {
            let mut options = cafebabe::ParseOptions::default();
            let class =
                cafebabe::parse_class_with_options(bytes, options.parse_bytecode(false)).ok()?;
            let fields =
                class.fields.iter().map(|it| member(&it.name, &it.descriptor, &it.attributes));
            let methods =
                class.methods.iter().map(|it| member(&it.name, &it.descriptor, &it.attributes));
            Some(Self {
                annotations: visible(&class.attributes),
                members: fields.chain(methods).collect(),
            })
        })?
    }
}

fn member(name: &str, descriptor: &impl ToString, attributes: &[AttributeInfo]) -> AnnotatedMember {
    let is_on_parameter = |it: &AttributeInfo| {
        matches!(it.data, AttributeData::RuntimeVisibleParameterAnnotations(_))
    };
    AnnotatedMember {
        name: name.into(),
        descriptor: descriptor.to_string(),
        annotations: visible(attributes),
        has_annotated_parameter: attributes.iter().any(is_on_parameter),
    }
}

fn visible(attributes: &[AttributeInfo]) -> Vec<Annotation> {
    let all = attributes.iter().flat_map(|attribute| match &attribute.data {
        AttributeData::RuntimeVisibleAnnotations(annotations) => &annotations[..],
        _ => &[],
    });
    let convert = |annotation: &cafebabe::attributes::Annotation| {
        let name = descriptor::class_name(&annotation.type_descriptor.to_string())?.to_owned();
        let elements = annotation.elements.iter().map(|it| (it.name.to_string(), texts(&it.value)));
        Some(Annotation { name, elements: elements.collect() })
    };
    all.filter_map(convert).collect()
}

fn texts(value: &AnnotationElementValue) -> Vec<String> {
    match value {
        AnnotationElementValue::StringConstant(text)
        | AnnotationElementValue::EnumConstant { const_name: text, .. }
        | AnnotationElementValue::ClassLiteral { class_name: text } => vec![text.to_string()],
        AnnotationElementValue::ArrayValue(values) => values.iter().flat_map(texts).collect(),
        _ => Vec::new(),
    }
}
