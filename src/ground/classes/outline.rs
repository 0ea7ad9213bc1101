//! A first walk over a class file, which makes it safe for `cafebabe` and reads what that hides.
//!
//! `cafebabe` gives no pool indices, recurses without bound into annotations and misplaced `Code`,
//! refuses dynamic constants as bootstrap arguments, and refuses attributes that a JVM ignores. So
//! it gets a copy without those.

use super::limits::{MAX_ANNOTATION_DEPTH, MAX_NAME_BYTES};
use super::{Constant, Flags, NEWEST_JDK, ParameterAnnotation, descriptor, jdk_of_version};

const UTF8: u8 = 1;
const STRING: u8 = 8;
const MODULE: u8 = 19;
const PACKAGE: u8 = 20;

/// A constant pool entry. The tag is 0 for an index that has none.
#[derive(Clone, Copy, Default)]
pub struct RawConstant<'a> {
    tag: u8,
    bytes: &'a [u8],
}

impl RawConstant<'_> {
    /// Whether `cafebabe`'s pool iterator yields it.
    pub fn is_listed(self) -> bool {
        self.tag > UTF8
    }

    /// The index of the characters of a string constant.
    pub fn string_index(self) -> Option<u16> {
        Reader(self.bytes).u16().ok().filter(|_| self.tag == STRING)
    }
}

#[derive(Default)]
pub struct Outline<'a> {
    /// The class file with only the attributes that `cafebabe` is to read.
    pub trimmed: Vec<u8>,
    pub pool: Vec<RawConstant<'a>>,
    /// For each bootstrap method, the pool indices of its arguments.
    pub bootstrap_arguments: Vec<Vec<u16>>,
    /// For each field, the pool index of its `ConstantValue`.
    pub field_constants: Vec<Option<u16>>,
    /// Generic signatures, each with the position of its method unless it is the class's.
    pub signatures: Vec<(Option<usize>, &'a str)>,
    /// Those of fields, each with the field's position.
    pub field_signatures: Vec<(usize, &'a str)>,
    /// The descriptors of the annotations of the class, and of each method.
    pub annotations: Vec<&'a str>,
    pub method_annotations: Vec<Vec<&'a str>>,
    /// Each with the position of its method.
    pub parameter_annotations: Vec<(usize, ParameterAnnotation)>,
    version: u16,
}

/// What an attribute belongs to.
#[derive(Clone, Copy, PartialEq)]
enum Owner {
    Class,
    StaticField,
    InstanceField,
    Method,
    Code,
    Other,
}

impl<'a> Outline<'a> {
    pub fn read(bytes: &'a [u8]) -> Result<Self, String> {
        let outline = Self::read_module_or_class(bytes)?;
        match outline.pool.iter().enumerate().find(|(_, it)| matches!(it.tag, MODULE | PACKAGE)) {
            Some((index, entry)) => Err(format!("constant {index} has the bad tag {}", entry.tag)),
            None => Ok(outline),
        }
    }

    pub fn read_module_or_class(bytes: &'a [u8]) -> Result<Self, String> {
        let mut outline = Self { trimmed: Vec::with_capacity(bytes.len()), ..Self::default() };
        let input = &mut Reader(bytes);
        outline.header(input)?;
        outline.constants(input)?;
        outline.copy(input, 6)?;
        let interfaces = outline.copy_u16(input)?;
        outline.copy(input, 2 * usize::from(interfaces))?;
        for _ in 0..outline.copy_u16(input)? {
            let is_static = Flags(outline.copy_u16(input)?).has(Flags::STATIC);
            outline.copy(input, 4)?;
            outline.field_constants.push(None);
            outline.attributes(
                input,
                if is_static { Owner::StaticField } else { Owner::InstanceField },
            )?;
        }
        for _ in 0..outline.copy_u16(input)? {
            outline.copy(input, 6)?;
            let annotations = outline.attributes(input, Owner::Method)?;
            outline.method_annotations.push(annotations);
        }
        outline.annotations = outline.attributes(input, Owner::Class)?;
        input.end()?;
        Ok(outline)
    }

    /// The string with the characters at this index.
    pub fn string(&self, index: u16) -> Constant {
        let units = self.utf8(index).and_then(utf16);
        units.map_or(Constant::Unusable, |units| Constant::String(units.into()))
    }

    fn utf8(&self, index: u16) -> Option<&'a [u8]> {
        self.pool.get(usize::from(index)).filter(|entry| entry.tag == UTF8).map(|entry| entry.bytes)
    }

    fn header(&mut self, input: &mut Reader<'a>) -> Result<(), String> {
        if self.copy(input, 4)? != b"\xCA\xFE\xBA\xBE" {
            return Err("not a class file".into());
        }
        let (minor, major) = (self.copy_u16(input)?, self.copy_u16(input)?);
        self.version = major;
        let jdk = jdk_of_version(major);
        if jdk > NEWEST_JDK {
            Err(format!(
                "class file version {major} is for JDK {jdk}, and the newest supported is JDK \
                 {NEWEST_JDK}; compile with --release {NEWEST_JDK}"
            ))
        } else if major >= 56 && minor == u16::MAX {
            Err(format!("the class uses preview features of JDK {jdk}, which are not supported"))
        } else if major < 45 || (major >= 56 && minor != 0) {
            Err(format!("no JVM loads class file version {major}.{minor}"))
        } else {
            Ok(())
        }
    }

    fn constants(&mut self, input: &mut Reader<'a>) -> Result<(), String> {
        let count = usize::from(self.copy_u16(input)?);
        self.pool.push(RawConstant::default());
        while self.pool.len() < count {
            let tag = self.copy(input, 1)?[0];
            let bytes = match tag {
                UTF8 => self.copy_utf8(input)?,
                7 | STRING | 16 | MODULE | PACKAGE => self.copy(input, 2)?,
                15 => self.copy(input, 3)?,
                3 | 4 | 9..=12 | 17 | 18 => self.copy(input, 4)?,
                5 | 6 => self.copy(input, 8)?,
                _ => return Err(format!("constant {} has the bad tag {tag}", self.pool.len())),
            };
            self.pool.push(RawConstant { tag, bytes });
            if matches!(tag, 5 | 6) {
                self.pool.push(RawConstant::default());
            }
        }
        if self.pool.len() == count { Ok(()) } else { Err("bad constant pool size".into()) }
    }

    /// Long text is left out: as a string it is read from here, and as a name it is refused.
    fn copy_utf8(&mut self, input: &mut Reader<'a>) -> Result<&'a [u8], String> {
        let length = input.u16()?;
        let bytes = input.take(length.into())?;
        if (!bytes.is_ascii() || bytes.contains(&0)) && utf16(bytes).is_none() {
            return Err(format!("constant {} is not modified UTF-8", self.pool.len()));
        }
        let kept = if bytes.len() > MAX_NAME_BYTES { &[] } else { bytes };
        self.trimmed.extend((kept.len() as u16).to_be_bytes());
        self.trimmed.extend(kept);
        Ok(bytes)
    }

    /// Copies the attributes that count for their owner, and returns its annotations.
    fn attributes(&mut self, input: &mut Reader<'a>, owner: Owner) -> Result<Vec<&'a str>, String> {
        let count_at = self.trimmed.len();
        let (mut kept, mut annotations) = (Vec::new(), Vec::new());
        for _ in 0..self.copy_u16(input)? {
            let index = input.u16()?;
            let name = self.utf8(index).ok_or("an attribute has no name")?;
            let length = input.u32()?;
            let content = &mut Reader(input.take(length as usize)?);
            if name == b"Signature" && matches!(owner, Owner::StaticField | Owner::InstanceField) {
                let bytes = content.u16().ok().and_then(|index| self.utf8(index));
                let text = bytes.and_then(|it| str::from_utf8(it).ok());
                self.field_signatures.extend(text.map(|it| (self.field_constants.len() - 1, it)));
            }
            if name == b"Signature" && matches!(owner, Owner::Class | Owner::Method) {
                let bytes = content.u16().ok().and_then(|index| self.utf8(index));
                let method = (owner == Owner::Method).then_some(self.method_annotations.len());
                self.signatures
                    .extend(bytes.and_then(|it| Some((method, str::from_utf8(it).ok()?))));
            }
            if matches!(name, b"RuntimeVisibleAnnotations" | b"RuntimeInvisibleAnnotations") {
                // A JVM loads a class whatever its annotations hold.
                annotations.extend(self.annotation_types(content).unwrap_or_default());
            } else if owner == Owner::Method && name.ends_with(b"ParameterAnnotations") {
                let _ = self.parameter_annotations(content);
            } else if owner == Owner::Method && name.ends_with(b"TypeAnnotations") {
                let _ = self.type_annotations(content);
            } else if self.counts(name, owner) {
                let repeats = matches!(name, b"LineNumberTable" | b"LocalVariableTable");
                if !repeats && kept.contains(&name) {
                    return Err(format!("two {} attributes", name.escape_ascii()));
                }
                kept.push(name);
                self.trimmed.extend(index.to_be_bytes());
                self.attribute(name, content)?;
            }
        }
        self.trimmed[count_at..][..2].copy_from_slice(&(kept.len() as u16).to_be_bytes());
        Ok(annotations)
    }

    /// JVMS tables 4.7-B and 4.7-C.
    fn counts(&self, name: &[u8], owner: Owner) -> bool {
        let (place, since) = match name {
            b"ConstantValue" => (Owner::StaticField, 45),
            b"Code" | b"Exceptions" => (Owner::Method, 45),
            b"LineNumberTable" | b"LocalVariableTable" => (Owner::Code, 45),
            b"StackMapTable" => (Owner::Code, 50),
            b"SourceFile" | b"InnerClasses" => (Owner::Class, 45),
            b"EnclosingMethod" => (Owner::Class, 49),
            b"BootstrapMethods" => (Owner::Class, 51),
            b"NestHost" | b"NestMembers" => (Owner::Class, 55),
            b"Record" => (Owner::Class, 60),
            b"PermittedSubclasses" => (Owner::Class, 61),
            _ => return false,
        };
        owner == place && self.version >= since
    }

    /// Writes an attribute's length and content.
    fn attribute(&mut self, name: &[u8], input: &mut Reader<'a>) -> Result<(), String> {
        self.trimmed.extend([0; 4]);
        let start = self.trimmed.len();
        match name {
            b"Code" => {
                self.copy(input, 4)?;
                let length = Reader(self.copy(input, 4)?).u32()?;
                self.copy(input, length as usize)?;
                let handlers = self.copy_u16(input)?;
                self.copy(input, 8 * usize::from(handlers))?;
                self.attributes(input, Owner::Code)?;
            }
            b"ConstantValue" => {
                let index = self.copy_u16(input)?;
                self.field_constants.pop();
                self.field_constants.push(Some(index));
            }
            b"Record" => {
                for _ in 0..self.copy_u16(input)? {
                    self.copy(input, 4)?;
                    self.attributes(input, Owner::Other)?;
                }
            }
            b"BootstrapMethods" => {
                for _ in 0..self.copy_u16(input)? {
                    self.copy(input, 2)?;
                    self.trimmed.extend([0; 2]);
                    let arguments = (0..input.u16()?).map(|_| input.u16());
                    self.bootstrap_arguments.push(arguments.collect::<Result<_, _>>()?);
                }
            }
            _ => drop(self.copy(input, input.0.len())?),
        }
        let length = (self.trimmed.len() - start) as u32;
        self.trimmed[start - 4..start].copy_from_slice(&length.to_be_bytes());
        input.end()
    }

    fn annotation_types(&self, input: &mut Reader) -> Result<Vec<&'a str>, String> {
        let mut types = Vec::new();
        for _ in 0..input.u16()? {
            let descriptor = self.utf8(input.annotation(0)?);
            types.extend(descriptor.and_then(|bytes| str::from_utf8(bytes).ok()));
        }
        Ok(types)
    }

    /// JVMS 4.7.18.
    fn parameter_annotations(&mut self, input: &mut Reader) -> Result<(), String> {
        let listed = input.take(1)?[0];
        for position in 0..listed {
            for _ in 0..input.u16()? {
                self.annotate_parameter(position, Some(listed), input.annotation(0)?);
            }
        }
        Ok(())
    }

    /// Keeps those of a parameter's type, and not of its elements or type arguments (JVMS 4.7.20).
    fn type_annotations(&mut self, input: &mut Reader) -> Result<(), String> {
        const PARAMETER: u8 = 0x16;
        const NESTED_CLASS: u8 = 1;
        for _ in 0..input.u16()? {
            let target = input.take(1)?[0];
            let info = input.take(match target {
                0x14 | 0x15 => 0,
                0x01 | PARAMETER => 1,
                _ => 2,
            })?;
            let steps = input.take(1)?[0];
            let path = input.take(2 * usize::from(steps))?;
            let annotation = input.annotation(0)?;
            if target == PARAMETER && path.iter().step_by(2).all(|&step| step == NESTED_CLASS) {
                self.annotate_parameter(info[0], None, annotation);
            }
        }
        Ok(())
    }

    fn annotate_parameter(&mut self, position: u8, listed: Option<u8>, type_index: u16) {
        let text = self.utf8(type_index).filter(|bytes| bytes.len() <= MAX_NAME_BYTES);
        if let Some(name) = text.and_then(|it| descriptor::class_name(str::from_utf8(it).ok()?)) {
            let annotation = ParameterAnnotation { position, listed, name: name.into() };
            self.parameter_annotations.push((self.method_annotations.len(), annotation));
        }
    }

    fn copy(&mut self, input: &mut Reader<'a>, length: usize) -> Result<&'a [u8], String> {
        input.take(length).inspect(|&bytes| self.trimmed.extend(bytes))
    }

    fn copy_u16(&mut self, input: &mut Reader<'a>) -> Result<u16, String> {
        Reader(self.copy(input, 2)?).u16()
    }
}

struct Reader<'a>(&'a [u8]);

impl<'a> Reader<'a> {
    fn take(&mut self, length: usize) -> Result<&'a [u8], String> {
        self.0.split_off(..length).ok_or_else(|| "the class file is truncated".into())
    }

    fn u16(&mut self) -> Result<u16, String> {
        self.take(2).map(|bytes| u16::from_be_bytes([bytes[0], bytes[1]]))
    }

    fn u32(&mut self) -> Result<u32, String> {
        Ok(u32::from(self.u16()?) << 16 | u32::from(self.u16()?))
    }

    fn end(&self) -> Result<(), String> {
        if self.0.is_empty() { Ok(()) } else { Err("the class file has surplus bytes".into()) }
    }

    /// Skips an annotation (JVMS 4.7.16) and returns the index of its type.
    fn annotation(&mut self, depth: usize) -> Result<u16, String> {
        let index = self.u16()?;
        for _ in 0..self.u16()? {
            self.u16()?;
            self.element_value(depth)?;
        }
        Ok(index)
    }

    fn element_value(&mut self, depth: usize) -> Result<(), String> {
        match self.take(1)?[0] {
            _ if depth == MAX_ANNOTATION_DEPTH => Err("annotations are nested too deeply".into()),
            b'@' => self.annotation(depth + 1).map(drop),
            b'[' => (0..self.u16()?).try_for_each(|_| self.element_value(depth + 1)),
            b'e' => self.take(4).map(drop),
            _ => self.take(2).map(drop),
        }
    }
}

/// Decodes modified UTF-8 (JVMS 4.4.7). Unlike a Rust string, the result may hold lone surrogates.
fn utf16(mut bytes: &[u8]) -> Option<Vec<u16>> {
    let mut units = Vec::with_capacity(bytes.len());
    while let Some(&first) = bytes.split_off_first() {
        let (mut unit, following) = match first {
            0x01..=0x7F => (u16::from(first), 0),
            0xC0..=0xDF => (u16::from(first & 0x1F), 1),
            0xE0..=0xEF => (u16::from(first & 0x0F), 2),
            _ => return None,
        };
        for &byte in bytes.split_off(..following)? {
            unit = unit << 6 | u16::from((byte & 0xC0 == 0x80).then_some(byte & 0x3F)?);
        }
        units.push(unit);
    }
    Some(units)
}
