//! A parsed class file (JVMS 4). Names and descriptors are well-formed; code is raw and unchecked.

use std::ops::Range;
use std::sync::Arc;

/// A name or a descriptor. Equal ones of one class file share their storage.
pub type Name = Arc<str>;

/// The access flags of a class, a field or a method.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Flags(pub u16);

impl Flags {
    pub const PUBLIC: Self = Self(0x0001);
    pub const PRIVATE: Self = Self(0x0002);
    pub const PROTECTED: Self = Self(0x0004);
    pub const STATIC: Self = Self(0x0008);
    pub const FINAL: Self = Self(0x0010);
    pub const SUPER: Self = Self(0x0020);
    pub const SYNCHRONIZED: Self = Self(0x0020);
    pub const VOLATILE: Self = Self(0x0040);
    pub const BRIDGE: Self = Self(0x0040);
    pub const TRANSIENT: Self = Self(0x0080);
    pub const NATIVE: Self = Self(0x0100);
    pub const INTERFACE: Self = Self(0x0200);
    pub const ABSTRACT: Self = Self(0x0400);
    pub const STRICT: Self = Self(0x0800);
    pub const SYNTHETIC: Self = Self(0x1000);
    pub const ANNOTATION: Self = Self(0x2000);
    pub const ENUM: Self = Self(0x4000);
    pub const MODULE: Self = Self(0x8000);

    /// Whether any of `flags` is set.
    pub fn has(self, flags: Self) -> bool {
        self.0 & flags.0 != 0
    }

    /// Only `PUBLIC`, `PRIVATE` and `PROTECTED`.
    pub fn visibility(self) -> Self {
        Self(self.0 & (Self::PUBLIC | Self::PRIVATE | Self::PROTECTED).0)
    }

    pub fn with_visibility_of(self, other: Self) -> Self {
        Self(self.0 ^ self.visibility().0) | other.visibility()
    }
}

impl std::ops::BitOr for Flags {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

#[derive(Clone, Debug, Default)]
pub struct ClassFile {
    /// The major version: 52 for Java 8.
    pub version: u16,
    pub flags: Flags,
    pub name: Name,
    pub superclass: Option<Name>,
    pub interfaces: Vec<Name>,
    /// By constant pool index.
    pub pool: Vec<Constant>,
    pub fields: Vec<FieldInfo>,
    pub methods: Vec<MethodInfo>,
    pub bootstraps: Vec<Bootstrap>,
    pub source_file: Option<Name>,
    pub nest_host: Option<Name>,
    pub nest_members: Vec<Name>,
    /// `Some` for a sealed class.
    pub permitted_subclasses: Option<Vec<Name>>,
    /// The name and descriptor of each component of a record.
    pub record_components: Option<Vec<(Name, Name)>>,
    /// The entry of `InnerClasses` that describes this class.
    pub nesting: Option<Nesting>,
    /// Its generic signature (JVMS 4.7.9.1), which nothing has checked.
    pub signature: Option<Name>,
    /// Those of its fields, each with the field's position.
    pub field_signatures: Vec<(usize, Name)>,
    /// The internal names of the annotations, of either retention.
    pub annotations: Vec<Name>,
}

impl ClassFile {
    pub fn constant(&self, index: u16) -> &Constant {
        self.pool.get(usize::from(index)).unwrap_or(&Constant::Unusable)
    }
}

#[derive(Clone, Debug)]
pub struct Nesting {
    /// `None` for a local or anonymous class.
    pub outer: Option<Name>,
    /// `None` for an anonymous class.
    pub simple_name: Option<Name>,
    /// As the source declares them.
    pub flags: Flags,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Constant {
    /// An entry that no instruction may name, or no entry at all.
    Unusable,
    Int(i32),
    Long(i64),
    Float(f32),
    Double(f64),
    /// UTF-16 code units.
    String(Arc<[u16]>),
    /// An internal name or an array descriptor.
    Class(Name),
    Field(MemberRef),
    /// A `Methodref` or an `InterfaceMethodref`.
    Method(MemberRef),
    MethodHandle(MethodHandle),
    MethodType(Name),
    Dynamic(DynamicRef),
    InvokeDynamic(DynamicRef),
}

#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(from = "([String; 3], bool)", into = "([String; 3], bool)")]
pub struct MemberRef {
    pub class: Name,
    pub name: Name,
    pub descriptor: Name,
    /// Whether this is an `InterfaceMethodref`.
    pub is_interface: bool,
}

impl From<([String; 3], bool)> for MemberRef {
    fn from((names, is_interface): ([String; 3], bool)) -> Self {
        let [class, name, descriptor] = names.map(Name::from);
        Self { class, name, descriptor, is_interface }
    }
}

impl From<MemberRef> for ([String; 3], bool) {
    fn from(it: MemberRef) -> Self {
        ([it.class, it.name, it.descriptor].map(|name| name.to_string()), it.is_interface)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct MethodHandle {
    pub kind: HandleKind,
    pub member: MemberRef,
}

/// JVMS table 5.4.3.5-A.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HandleKind {
    GetField,
    GetStatic,
    PutField,
    PutStatic,
    InvokeVirtual,
    InvokeStatic,
    InvokeSpecial,
    NewInvokeSpecial,
    InvokeInterface,
}

#[derive(Clone, Debug, PartialEq)]
pub struct DynamicRef {
    /// A valid index into `ClassFile::bootstraps`.
    pub bootstrap: u16,
    pub name: Name,
    pub descriptor: Name,
}

#[derive(Clone, Debug)]
pub struct Bootstrap {
    pub method: MethodHandle,
    /// Loadable constants.
    pub arguments: Vec<Constant>,
}

#[derive(Clone, Debug)]
pub struct FieldInfo {
    pub flags: Flags,
    pub name: Name,
    pub descriptor: Name,
    /// The `ConstantValue` of a static field. It has the field's type.
    pub constant: Option<Constant>,
}

#[derive(Clone, Debug)]
pub struct MethodInfo {
    pub flags: Flags,
    pub name: Name,
    pub descriptor: Name,
    /// Its generic signature (JVMS 4.7.9.1), which nothing has checked.
    pub signature: Option<Name>,
    /// `None` exactly for abstract and native methods.
    pub code: Option<Code>,
    /// The internal names of the annotations, of either retention.
    pub annotations: Vec<Name>,
    pub parameter_annotations: Vec<ParameterAnnotation>,
    /// The internal names in its `throws` clause.
    pub exceptions: Vec<Name>,
}

/// An annotation of a parameter, or of its type as a whole (JVMS 4.7.18, 4.7.20).
#[derive(Clone, Debug)]
pub struct ParameterAnnotation {
    /// It may not count parameters that the compiler added.
    pub position: u8,
    /// How many parameters the attribute counts. That for types does not say.
    pub listed: Option<u8>,
    /// An internal name.
    pub name: Name,
}

#[derive(Clone, Debug, Default)]
pub struct Code {
    pub max_stack: u16,
    pub max_locals: u16,
    /// From 1 to 65,535 bytes.
    pub bytes: Vec<u8>,
    pub handlers: Vec<ExceptionHandler>,
    /// Each line's first offset and its number, sorted by offset.
    pub lines: Vec<(u16, u16)>,
    pub locals: Vec<LocalVariable>,
    /// The `StackMapTable`; empty without one.
    pub frames: Vec<StackMapFrame>,
}

impl Code {
    pub fn line_at(&self, offset: u32) -> Option<u32> {
        let after = self.lines.partition_point(|&(start, _)| u32::from(start) <= offset);
        Some(self.lines[after.checked_sub(1)?].1.into())
    }
}

#[derive(Clone, Debug)]
pub struct ExceptionHandler {
    pub start: u16,
    /// Exclusive.
    pub end: u16,
    pub handler: u16,
    /// `None` catches everything.
    pub catches: Option<Name>,
}

#[derive(Clone, Debug)]
pub struct LocalVariable {
    pub offsets: Range<u32>,
    pub slot: u16,
    pub name: Name,
}

/// JVMS 4.7.4. The locals are those of the frame before, less the last `chop`, plus `locals`.
#[derive(Clone, Debug)]
pub struct StackMapFrame {
    /// The bytecode offset itself, not the difference to the frame before.
    pub offset: u32,
    /// `None` in a full frame, which keeps no earlier local.
    pub chop: Option<u16>,
    /// A `Long` or `Double` is one entry, here and in `stack`.
    pub locals: Vec<VerificationType>,
    pub stack: Vec<VerificationType>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum VerificationType {
    Top,
    Int,
    Float,
    Long,
    Double,
    Null,
    UninitializedThis,
    /// Made by the `new` at this offset.
    Uninitialized(u16),
    /// An internal name or an array descriptor.
    Object(Name),
}
