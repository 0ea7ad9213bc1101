//! Writes small class files, legal or not.

use super::member;
use crate::ground::classes::Flags;

pub const RETURN: u8 = 0xB1;
pub const PACKAGE: Flags = Flags(0);

#[derive(Clone, Default)]
pub struct ClassWriter {
    name: String,
    version: u16,
    flags: Flags,
    superclass: u16,
    pool: Vec<Vec<u8>>,
    interfaces: Vec<Vec<u8>>,
    fields: Vec<Vec<u8>>,
    methods: Vec<Vec<u8>>,
    attributes: Vec<Vec<u8>>,
}

pub fn words(values: &[u16]) -> Vec<u8> {
    values.iter().flat_map(|value| value.to_be_bytes()).collect()
}

fn counted(items: &[Vec<u8>]) -> Vec<u8> {
    [words(&[items.len() as u16]), items.concat()].concat()
}

fn sized(bytes: &[u8]) -> Vec<u8> {
    [&(bytes.len() as u32).to_be_bytes(), bytes].concat()
}

impl ClassWriter {
    /// A public class of Java 8.
    pub fn class(name: &str) -> Self {
        let mut class =
            Self { name: name.into(), version: 52, flags: Flags::PUBLIC, ..Self::default() };
        class.class_constant(name);
        class.extends("java/lang/Object")
    }

    pub fn interface(name: &str) -> Self {
        Self::class(name).flags(Flags::PUBLIC | Flags::INTERFACE | Flags::ABSTRACT)
    }

    pub fn main(name: &str) -> Self {
        Self::class(name).method(Flags::PUBLIC | Flags::STATIC, "main ([Ljava/lang/String;)V")
    }

    pub fn version(self, version: u16) -> Self {
        Self { version, ..self }
    }

    pub fn flags(self, flags: Flags) -> Self {
        Self { flags, ..self }
    }

    pub fn extends(mut self, name: &str) -> Self {
        self.superclass = self.class_constant(name);
        self
    }

    pub fn implements(mut self, name: &str) -> Self {
        let interface = self.class_constant(name);
        self.interfaces.push(words(&[interface]));
        self
    }

    /// An `int` field.
    pub fn field(mut self, flags: Flags, name: &str) -> Self {
        let field = words(&[flags.0, self.utf8(name), self.utf8("I"), 0]);
        self.fields.push(field);
        self
    }

    /// `NAME DESCRIPTOR`, or `NAME` for `()V`. It returns at once, unless abstract or native.
    pub fn method(self, flags: Flags, signature: &str) -> Self {
        let code: &[u8] = if flags.has(Flags::ABSTRACT | Flags::NATIVE) { &[] } else { &[RETURN] };
        self.code(flags, signature, code)
    }

    pub fn code(mut self, flags: Flags, signature: &str, code: &[u8]) -> Self {
        let method = member(&format!(".{signature}"));
        let head = words(&[flags.0, self.utf8(&*method.name), self.utf8(&*method.descriptor)]);
        let content = [words(&[4, 4]), sized(code), words(&[0, 0])].concat();
        let attribute = (!code.is_empty()).then(|| self.encode_attribute("Code", &content));
        self.methods.push([head, counted(attribute.as_slice())].concat());
        self
    }

    /// A static method that calls the static method `CLASS.NAME`.
    pub fn caller(mut self, name: &str, callee: &str) -> Self {
        let callee = member(callee);
        let signature = words(&[self.utf8(&*callee.name), self.utf8(&*callee.descriptor)]);
        let target = words(&[self.class_constant(&callee.class), self.constant(12, &signature)]);
        let [high, low] = self.constant(10, &target).to_be_bytes();
        self.code(Flags::STATIC, name, &[0xB8, high, low, RETURN])
    }

    /// A static method that stores 1 in the static field `CLASS.NAME I`.
    pub fn writer(mut self, name: &str, field: &str) -> Self {
        let field = member(field);
        let signature = words(&[self.utf8(&*field.name), self.utf8(&*field.descriptor)]);
        let target = words(&[self.class_constant(&field.class), self.constant(12, &signature)]);
        let [high, low] = self.constant(9, &target).to_be_bytes();
        self.code(Flags::STATIC, name, &[0x04, 0xB3, high, low, RETURN])
    }

    pub fn attribute(mut self, name: &str, content: &[u8]) -> Self {
        let attribute = self.encode_attribute(name, content);
        self.attributes.push(attribute);
        self
    }

    /// An attribute that lists classes, such as `NestMembers`.
    pub fn lists(mut self, attribute: &str, names: &[&str]) -> Self {
        let classes: Vec<_> =
            names.iter().map(|name| words(&[self.class_constant(name)])).collect();
        self.version(61).attribute(attribute, &counted(&classes))
    }

    pub fn nest_host(mut self, name: &str) -> Self {
        let host = self.class_constant(name);
        self.version(61).attribute("NestHost", &words(&[host]))
    }

    pub fn file_name(&self) -> String {
        format!("{}.class", self.name)
    }

    pub fn bytes(&self) -> Vec<u8> {
        let header = words(&[0xCAFE, 0xBABE, 0, self.version, self.pool.len() as u16 + 1]);
        let parts = [&self.interfaces, &self.fields, &self.methods, &self.attributes];
        let parts = parts.map(|items| counted(items)).concat();
        [header, self.pool.concat(), words(&[self.flags.0, 2, self.superclass]), parts].concat()
    }

    /// Returns its index.
    pub fn constant(&mut self, tag: u8, content: &[u8]) -> u16 {
        self.pool.push([&[tag], content].concat());
        self.pool.len() as u16
    }

    pub fn utf8(&mut self, text: impl AsRef<[u8]>) -> u16 {
        let text = text.as_ref();
        self.constant(1, &[&words(&[text.len() as u16]), text].concat())
    }

    fn class_constant(&mut self, name: &str) -> u16 {
        let name = self.utf8(name);
        self.constant(7, &words(&[name]))
    }

    fn encode_attribute(&mut self, name: &str, content: &[u8]) -> Vec<u8> {
        [words(&[self.utf8(name)]), sized(content)].concat()
    }
}
