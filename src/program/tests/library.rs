//! JDK classes: their tables, the differences between releases, and the overlay of models.

use super::class_writer::ClassWriter as W;
use super::*;
use crate::ground::classes::Flags;
use crate::linking::{Invoke, Role, bundled, overlay, tables};

#[test]
fn every_jdk_class_links_on_old_new_and_all_jdks() {
    for jdk in [None, Some(8), Some(25)] {
        let p = Fixture::on(jdk, []);
        for name in tables::class_names() {
            let class = p.jdk_class(name);
            assert!(p.is_subtype(class, p.jdk_class("java/lang/Object")), "{name}");
            assert!(p.instance_fields(class).iter().all(|&field| !p.field(field).is_static));
        }
    }
}

#[test]
fn each_model_method_fits_the_method_it_overlays() {
    let p = Fixture::new([]);
    for name in overlay::names() {
        for method in p.declared_methods(p.jdk_class(name)) {
            if let Some((_, info)) = p.bytecode(method) {
                let is_static = info.flags.has(Flags::STATIC);
                assert_eq!(is_static, p.method(method).is_static, "{}", p.describe(method));
            }
        }
    }
}

#[test]
fn programs_see_nothing_that_only_the_model_has() {
    let p = Fixture::new([]);
    let main = p.entry_class();
    let mut hidden = 0;
    let is_real = |name: &str| tables::class(name).is_some() || bundled::is_exported(name);
    for name in overlay::names().filter(|name| !is_real(name)) {
        assert!(p.link_class(main, name).is_err(), "{name}");
    }
    for name in overlay::names() {
        let class = p.jdk_class(name);
        for id in p.declared_methods(class) {
            let method = p.method(id);
            if method.role == Role::ModelOnly {
                let found = p.resolve_method_seeing(class, &method.name, &method.descriptor, false);
                assert_ne!(found, Ok(id), "{}", p.describe(id));
                hidden += 1;
            }
        }
    }
    assert!(hidden > 0);
}

#[test]
fn a_supertype_that_jdks_added_varies() {
    let varies = |jdk, a, b| {
        let p = Fixture::on(jdk, []);
        let (a, b) = (p.jdk_class(a), p.jdk_class(b));
        (p.is_subtype(a, b), p.subtype_varies(a, b))
    };
    let (builder, comparable) = ("java/lang/StringBuilder", "java/lang/Comparable");
    assert_eq!(varies(None, builder, comparable), (true, true));
    assert_eq!(varies(Some(8), builder, comparable), (false, false));
    assert_eq!(varies(Some(11), builder, comparable), (true, false));
    assert_eq!(varies(None, "java/util/List", "java/util/SequencedCollection"), (true, false));
}

#[test]
fn library_defaults_and_overrides_are_selected() {
    let p = Fixture::new([W::class("Walker").implements("java/util/Iterator")]);
    assert_eq!(selected(&p, "Walker", "java/util/Iterator.remove"), "java/util/Iterator");
    let to_string = "java/lang/Object.toString ()Ljava/lang/String;";
    assert_eq!(selected(&p, "Walker", to_string), "java/lang/Object");
    assert_eq!(selected(&p, "java/io/File", to_string), "java/io/File");
    let equals = "java/lang/Object.equals (Ljava/lang/Object;)Z";
    assert_eq!(selected(&p, "java/util/ArrayList", equals), "java/util/ArrayList");
}

#[test]
fn a_default_that_a_newer_jdk_class_overrides_depends_on_the_jdk() {
    let classes = || {
        let first = W::interface("First").code(
            Flags::PUBLIC,
            "getFirst ()Ljava/lang/Object;",
            &[0x01, 0xB0],
        );
        [first, W::class("Mine").extends("java/util/ArrayList").implements("First")]
    };
    let on =
        |jdk| selected(&Fixture::on(jdk, classes()), "Mine", "First.getFirst ()Ljava/lang/Object;");
    assert_eq!(on(Some(17)), "First");
    assert_eq!(on(Some(21)), "java/util/ArrayList");
    assert_says(on(None), "depends on the JDK");
}

#[test]
fn a_member_links_if_some_covered_jdk_has_it() {
    let links = |jdk| {
        let p = Fixture::on(jdk, []);
        p.link_method(p.entry_class(), &member("java/lang/String.isBlank ()Z"), Invoke::Virtual)
            .is_ok()
    };
    assert_eq!([None, Some(8), Some(11)].map(links), [true, false, true]);
}

#[test]
fn a_users_model_line_declares_a_missing_class() {
    let classes = folder([W::main("Main").caller("run", "com/acme/Log.flush")]);
    let model = classes.path().join("acme.model");
    write_file(&model, b"com/acme/Log.flush()V (): returns\n");
    let reasons = |models| {
        let p = Program::load(&ProgramSpec { models, ..spec(&[classes.path()]) }).unwrap();
        open_reasons(&p, method(&p, "Main.run"))
    };
    assert_eq!(reasons(vec![model]), "");
    assert_says(reasons(Vec::new()), "com.acme.Log is not on the class path");
}

#[test]
fn a_bridge_casts_and_calls_on() {
    let p = Fixture::new([]);
    let bridge = p.body(method(&p, "java/nio/ShortBuffer.compareTo (Ljava/lang/Object;)I"));
    let ops: Vec<_> =
        bridge.blocks[0].instructions.iter().map(|instruction| &instruction.op).collect();
    assert!(
        matches!(ops[..], [Op::Check(crate::ground::ir::Check::Cast(..)), Op::Call { .. }]),
        "{ops:?}"
    );
    assert_says(
        open_reasons(&p, method(&p, "java/util/zip/Deflater.reset")),
        "reset() is not modelled",
    );
    let constant = p.resolve_field(p.jdk_class("java/util/zip/Deflater"), "BEST_SPEED", "I");
    assert_says(constant.unwrap_err(), "is not modelled");
}
