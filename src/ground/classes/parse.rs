//! Turns bytes into a `ClassFile`, with `cafebabe`.

use std::cell::Cell;
use std::panic;
use std::sync::{Arc, Once};

use cafebabe::attributes::{self as raw, AttributeData, AttributeInfo, StackMapEntry};
use cafebabe::constant_pool::{self as pool, ConstantPoolItem, LiteralConstant, ReferenceKind};
use rustc_hash::{FxHashMap, FxHashSet};

use super::outline::Outline;
use super::{
    Bootstrap, ClassFile, Code, Constant, DynamicRef, ExceptionHandler, FieldInfo, Flags,
    HandleKind, LocalVariable, MemberRef, MethodHandle, MethodInfo, Name, Nesting, StackMapFrame,
    VerificationType, descriptor, format,
};

/// The error is the cause, without the file's name.
pub fn parse(bytes: &[u8]) -> Result<ClassFile, String> {
    convert(bytes, false)
}

/// Parses a Java-written model, taking the package prefix `model/` out of every name.
pub fn parse_model(bytes: &[u8]) -> Result<ClassFile, String> {
    convert(bytes, true)
}

/// The internal names of the annotations of a class, a package or a module.
pub fn annotations(bytes: &[u8]) -> Result<Vec<Name>, String> {
    let descriptors = Outline::read_module_or_class(bytes)?.annotations.into_iter();
    Ok(descriptors.filter_map(descriptor::class_name).map(Name::from).collect())
}

fn convert(bytes: &[u8], is_model: bool) -> Result<ClassFile, String> {
    let outline = Outline::read(bytes)?;
    let converted = without_panic(|| {
        let mut options = cafebabe::ParseOptions::default();
        let class =
            cafebabe::parse_class_with_options(&outline.trimmed, options.parse_bytecode(false));
        let mut converter = Converter { outline: &outline, is_model, names: FxHashSet::default() };
        let class = class.map_err(|error| error.to_string())?;
        Ok(converter.class(&class))
    });
    converted
        .unwrap_or_else(|| Err("a constant has the wrong kind".into()))
        .and_then(|class| match is_model && !cfg!(test) {
            // The tests check every model, so a run need not.
            true => Ok(class),
            false => format::check(&class).map(|()| class),
        })
        .map_err(|cause| format!("malformed class file: {cause}"))
}

/// `cafebabe` panics on some garbled constant pools. That is bad input, so nothing is printed.
pub(super) fn without_panic<T>(work: impl FnOnce() -> T + panic::UnwindSafe) -> Option<T> {
    thread_local!(static QUIET: Cell<bool> = const { Cell::new(false) });
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            if !QUIET.get() {
                report(info);
            }
        }));
    });
    QUIET.set(true);
    let result = panic::catch_unwind(work);
    QUIET.set(false);
    result.ok()
}

struct Converter<'a> {
    outline: &'a Outline<'a>,
    is_model: bool,
    names: FxHashSet<Name>,
}

impl Converter<'_> {
    fn class<'c>(&mut self, class: &'c cafebabe::ClassFile<'c>) -> ClassFile {
        let annotations = &self.outline.method_annotations;
        let mut file = ClassFile {
            version: class.major_version,
            flags: Flags(class.access_flags.bits()),
            name: self.name(&class.this_class),
            superclass: class.super_class.as_ref().map(|name| self.name(name)),
            interfaces: class.interfaces.iter().map(|name| self.name(name)).collect(),
            pool: self.pool(class),
            methods: (class.methods.iter().zip(annotations))
                .map(|(method, annotations)| self.method(method, annotations, class.major_version))
                .collect(),
            annotations: self.annotations(&self.outline.annotations),
            ..ClassFile::default()
        };
        for &(method, signature) in self.outline.signatures.iter().filter(|_| !self.is_model) {
            let owner = method.map_or(&mut file.signature, |at| &mut file.methods[at].signature);
            *owner = Some(signature.into());
        }
        for (field, index) in class.fields.iter().zip(&self.outline.field_constants) {
            let constant = index.map(|index| file.constant(index).clone());
            file.fields.push(self.field(field, constant));
        }
        for &(at, signature) in self.outline.field_signatures.iter().filter(|_| !self.is_model) {
            file.field_signatures.push((at, signature.into()));
        }
        for (method, annotation) in &self.outline.parameter_annotations {
            file.methods[*method].parameter_annotations.push(annotation.clone());
        }
        for attribute in &class.attributes {
            self.class_attribute(attribute, &mut file);
        }
        file
    }

    fn class_attribute(&mut self, attribute: &AttributeInfo, file: &mut ClassFile) {
        match &attribute.data {
            AttributeData::SourceFile(name) => file.source_file = Some(Name::from(&**name)),
            AttributeData::NestHost(host) => file.nest_host = Some(self.name(host)),
            AttributeData::NestMembers(members) => {
                file.nest_members = members.iter().map(|name| self.name(name)).collect();
            }
            AttributeData::PermittedSubclasses(names) => {
                file.permitted_subclasses =
                    Some(names.iter().map(|name| self.name(name)).collect());
            }
            AttributeData::Record(components) => {
                let components = components.iter().map(|component| {
                    (self.name(&component.name), self.name(&component.descriptor.to_string()))
                });
                file.record_components = Some(components.collect());
            }
            AttributeData::InnerClasses(entries) => {
                let own =
                    entries.iter().find(|entry| self.name(&entry.inner_class_info) == file.name);
                file.nesting = own.map(|entry| Nesting {
                    outer: entry.outer_class_info.as_ref().map(|name| self.name(name)),
                    simple_name: entry.inner_name.as_ref().map(|name| self.name(name)),
                    flags: Flags(entry.access_flags.bits()),
                });
            }
            AttributeData::BootstrapMethods(entries) => {
                for (entry, indices) in entries.iter().zip(&self.outline.bootstrap_arguments) {
                    let arguments = indices.iter().map(|&at| file.constant(at).clone()).collect();
                    file.bootstraps
                        .push(Bootstrap { method: self.handle(&entry.method), arguments });
                }
            }
            _ => {}
        }
    }

    fn pool<'c>(&mut self, class: &'c cafebabe::ClassFile<'c>) -> Vec<Constant> {
        let mut items = class.constantpool_iter();
        let mut strings = FxHashMap::default();
        let outline = self.outline;
        let constants = outline.pool.iter().map(|entry| {
            let item = if entry.is_listed() { items.next() } else { None };
            match entry.string_index() {
                Some(index) => {
                    strings.entry(index).or_insert_with(|| outline.string(index)).clone()
                }
                None => item.map_or(Constant::Unusable, |item| self.constant(&item)),
            }
        });
        constants.collect()
    }

    fn constant(&mut self, item: &ConstantPoolItem) -> Constant {
        match item {
            ConstantPoolItem::LiteralConstant(literal) => number(literal),
            ConstantPoolItem::ClassInfo(name) => Constant::Class(self.name(name)),
            ConstantPoolItem::FieldRef(to) => {
                Constant::Field(self.member(&to.class_name, &to.name_and_type, false))
            }
            ConstantPoolItem::MethodRef(to) | ConstantPoolItem::InterfaceMethodRef(to) => {
                let is_interface = matches!(item, ConstantPoolItem::InterfaceMethodRef(_));
                Constant::Method(self.member(&to.class_name, &to.name_and_type, is_interface))
            }
            ConstantPoolItem::MethodHandle(handle) => Constant::MethodHandle(self.handle(handle)),
            ConstantPoolItem::MethodType(descriptor) => Constant::MethodType(self.name(descriptor)),
            ConstantPoolItem::Dynamic(site) => {
                Constant::Dynamic(self.dynamic(site.attr_index, &site.name_and_type))
            }
            ConstantPoolItem::InvokeDynamic(site) => {
                Constant::InvokeDynamic(self.dynamic(site.attr_index, &site.name_and_type))
            }
            _ => Constant::Unusable,
        }
    }

    fn member(&mut self, class: &str, member: &pool::NameAndType, is_interface: bool) -> MemberRef {
        let (name, descriptor) = (self.name(&member.name), self.name(&member.descriptor));
        MemberRef { class: self.name(class), name, descriptor, is_interface }
    }

    fn dynamic(&mut self, bootstrap: u16, site: &pool::NameAndType) -> DynamicRef {
        DynamicRef {
            bootstrap,
            name: self.name(&site.name),
            descriptor: self.name(&site.descriptor),
        }
    }

    fn handle(&mut self, handle: &pool::MethodHandle) -> MethodHandle {
        let kind = match handle.kind {
            ReferenceKind::GetField => HandleKind::GetField,
            ReferenceKind::GetStatic => HandleKind::GetStatic,
            ReferenceKind::PutField => HandleKind::PutField,
            ReferenceKind::PutStatic => HandleKind::PutStatic,
            ReferenceKind::InvokeVirtual => HandleKind::InvokeVirtual,
            ReferenceKind::InvokeStatic => HandleKind::InvokeStatic,
            ReferenceKind::InvokeSpecial => HandleKind::InvokeSpecial,
            ReferenceKind::NewInvokeSpecial => HandleKind::NewInvokeSpecial,
            ReferenceKind::InvokeInterface => HandleKind::InvokeInterface,
        };
        let is_interface = matches!(handle.member_kind, pool::MemberKind::InterfaceMethod);
        MethodHandle {
            kind,
            member: self.member(&handle.class_name, &handle.member_ref, is_interface),
        }
    }

    fn field(&mut self, field: &cafebabe::FieldInfo, constant: Option<Constant>) -> FieldInfo {
        FieldInfo {
            flags: Flags(field.access_flags.bits()),
            name: self.name(&field.name),
            descriptor: self.name(&field.descriptor.to_string()),
            constant,
        }
    }

    fn method(
        &mut self,
        method: &cafebabe::MethodInfo,
        annotations: &[&str],
        version: u16,
    ) -> MethodInfo {
        let mut flags = Flags(method.access_flags.bits());
        // JVMS 2.9.2, 4.6: an initializer's other flags are ignored, and in old classes all are.
        if method.name == "<clinit>" && (version < 51 || flags.has(Flags::STATIC)) {
            flags = Flags::STATIC;
        }
        let code = method.attributes.iter().find_map(|attribute| match &attribute.data {
            AttributeData::Code(code) => Some(self.code(code)),
            _ => None,
        });
        let exceptions = method.attributes.iter().filter_map(|attribute| match &attribute.data {
            AttributeData::Exceptions(names) => Some(names),
            _ => None,
        });
        MethodInfo {
            flags,
            name: self.name(&method.name),
            descriptor: self.name(&method.descriptor.to_string()),
            signature: None,
            code,
            annotations: self.annotations(annotations),
            parameter_annotations: Vec::new(),
            exceptions: exceptions.flatten().map(|name| self.name(name)).collect(),
        }
    }

    fn code(&mut self, raw: &raw::CodeData) -> Code {
        let handlers = raw.exception_table.iter().map(|entry| ExceptionHandler {
            start: entry.start_pc,
            end: entry.end_pc,
            handler: entry.handler_pc,
            catches: entry.catch_type.as_ref().map(|name| self.name(name)),
        });
        let mut code = Code {
            max_stack: raw.max_stack,
            max_locals: raw.max_locals,
            bytes: raw.code.to_vec(),
            handlers: handlers.collect(),
            ..Code::default()
        };
        for attribute in &raw.attributes {
            match &attribute.data {
                AttributeData::LineNumberTable(lines) => {
                    code.lines.extend(lines.iter().map(|line| (line.start_pc, line.line_number)));
                }
                AttributeData::LocalVariableTable(locals) => {
                    code.locals.extend(locals.iter().map(|local| self.local(local)));
                }
                AttributeData::StackMapTable(entries) => code.frames = self.frames(entries),
                _ => {}
            }
        }
        code.lines.sort_by_key(|&(start, _)| start);
        code
    }

    fn local(&mut self, local: &raw::LocalVariableEntry) -> LocalVariable {
        let start = u32::from(local.start_pc);
        LocalVariable {
            offsets: start..start + u32::from(local.length),
            slot: local.index,
            name: self.name(&local.name),
        }
    }

    fn frames(&mut self, entries: &[StackMapEntry]) -> Vec<StackMapFrame> {
        let mut next = 0;
        let frames = entries.iter().map(|entry| {
            let (delta, chop, locals, stack): (_, _, &[_], &[_]) = match entry {
                StackMapEntry::Same { offset_delta } => (offset_delta, Some(0), &[], &[]),
                StackMapEntry::SameLocals1StackItem { offset_delta, stack } => {
                    (offset_delta, Some(0), &[], std::slice::from_ref(stack))
                }
                StackMapEntry::Chop { offset_delta, chop_count } => {
                    (offset_delta, Some(*chop_count), &[], &[])
                }
                StackMapEntry::Append { offset_delta, locals } => {
                    (offset_delta, Some(0), locals, &[])
                }
                StackMapEntry::FullFrame { offset_delta, locals, stack } => {
                    (offset_delta, None, locals, stack)
                }
            };
            let offset = next + u32::from(*delta);
            next = offset + 1;
            StackMapFrame { offset, chop, locals: self.types(locals), stack: self.types(stack) }
        });
        frames.collect()
    }

    fn types(&mut self, types: &[raw::VerificationType]) -> Vec<VerificationType> {
        let types = types.iter().map(|raw| match raw {
            raw::VerificationType::Top => VerificationType::Top,
            raw::VerificationType::Integer => VerificationType::Int,
            raw::VerificationType::Float => VerificationType::Float,
            raw::VerificationType::Long => VerificationType::Long,
            raw::VerificationType::Double => VerificationType::Double,
            raw::VerificationType::Null => VerificationType::Null,
            raw::VerificationType::UninitializedThis => VerificationType::UninitializedThis,
            raw::VerificationType::Uninitialized { code_offset } => {
                VerificationType::Uninitialized(*code_offset)
            }
            raw::VerificationType::Object { class_name } => {
                VerificationType::Object(self.name(class_name))
            }
        });
        types.collect()
    }

    fn annotations(&mut self, descriptors: &[&str]) -> Vec<Name> {
        let names = descriptors.iter().filter_map(|annotation| descriptor::class_name(annotation));
        names.map(|name| self.name(name)).collect()
    }

    fn name(&mut self, text: &str) -> Name {
        if self.is_model {
            let text = text.strip_prefix("model/").unwrap_or(text);
            return match text.contains("Lmodel/") {
                true => text.replace("Lmodel/", "L").into(),
                false => text.into(),
            };
        }
        self.names.get(text).cloned().unwrap_or_else(|| {
            let name = Name::from(text);
            self.names.insert(Arc::clone(&name));
            name
        })
    }
}

fn number(literal: &LiteralConstant) -> Constant {
    match *literal {
        LiteralConstant::Integer(value) => Constant::Int(value),
        LiteralConstant::Long(value) => Constant::Long(value),
        LiteralConstant::Float(value) => Constant::Float(value),
        LiteralConstant::Double(value) => Constant::Double(value),
        LiteralConstant::String(_) | LiteralConstant::StringBytes(_) => Constant::Unusable,
    }
}
