//! Limits on the input, far above what compilers and build tools produce. docs/inputs.md lists them.

pub const MAX_CLASS_BYTES: u64 = 16 << 20;
/// Over all class files that the program reaches.
pub const MAX_PROGRAM_BYTES: u64 = 512 << 20;
pub const MAX_MANIFEST_BYTES: u64 = 16 << 20;
/// Of a compressed jar in a war, which is unpacked into memory.
pub const MAX_NESTED_JAR_BYTES: u64 = 512 << 20;
pub const MAX_JAR_ENTRIES: usize = 1_000_000;
/// Folders and jars, those that manifests name included.
pub const MAX_CLASS_PATH_ENTRIES: usize = 10_000;
/// Of a name or a descriptor.
pub const MAX_NAME_BYTES: usize = 16 << 10;
pub const MAX_ANNOTATION_DEPTH: usize = 64;
/// The longest chain of supertypes.
pub const MAX_HIERARCHY_DEPTH: usize = 500;
