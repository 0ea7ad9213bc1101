//! Classes that a JVM refuses, or takes from elsewhere, leave the world open.

use super::class_writer::{ClassWriter as W, PACKAGE};
use super::*;
use crate::ground::classes::Flags;

fn refusal(p: &Program, name: &str) -> String {
    p.link_class(p.entry_class(), name).expect_err(name).to_string()
}

fn initializer_reason(p: &Program, name: &str) -> String {
    let initializer = p.initializer(p.find_class(name).unwrap());
    initializer.map(|method| open_reasons(p, method)).unwrap_or_default()
}

#[test]
fn reserved_packages_and_shadowed_classes() {
    let expected = [
        ("java/mine/A", "refuses classes in java.*"),
        ("javax/swing/A", "belongs to the JDK"),
        ("sun/misc/A", "belongs to the JDK"),
        ("javax/xml/bind/A", "belongs to the JDK"),
        ("javax/xml/bind/JAXB", "only some JDKs have their own class"),
        ("org/sosy_lab/sv_benchmarks/A", "belongs to org.sosy_lab"),
    ];
    let classes = expected.map(|(name, _)| W::class(name));
    let p = Fixture::new(classes.into_iter().chain([W::class("javax/mine/A")]));
    for (name, reason) in expected {
        assert_says(refusal(&p, name), reason);
    }
    assert!(p.link_class(p.entry_class(), "javax/mine/A").is_ok());
    let removed = Fixture::on(Some(11), [W::class("javax/xml/bind/A")]);
    assert!(removed.find_class("javax/xml/bind/A").is_ok());
}

#[test]
fn a_class_that_the_jdk_has_too_is_the_jdks() {
    let origin = |jdk, name| {
        let p = Fixture::on(jdk, [W::class(name)]);
        p.class(p.link_class(p.entry_class(), name).unwrap()).origin
    };
    for name in ["java/lang/Math", "org/w3c/dom/Node", "javax/xml/parsers/SAXParser"] {
        assert_eq!(origin(None, name), crate::linking::Origin::Library);
    }
    assert_eq!(origin(Some(8), "javax/xml/bind/JAXB"), crate::linking::Origin::Library);
    assert_eq!(origin(Some(11), "javax/xml/bind/JAXB"), crate::linking::Origin::Program);
}

#[test]
fn code_of_the_jdks_other_modules_is_typed_and_unknown() {
    let p = Fixture::new([]);
    let callee = method(&p, "java/beans/Introspector.flushCaches");
    assert_says(open_reasons(&p, callee), "flushCaches() is not modelled");
    assert_says(initializer_reason(&p, "java/awt/Component"), "not modelled");
}

#[test]
fn illegal_hierarchies() {
    let p = Fixture::new([
        W::class("Hen").extends("Egg"),
        W::class("Egg").extends("Hen"),
        W::interface("Itself").implements("Itself"),
        W::class("Orphan").extends("Gone"),
        W::class("Text").extends("java/lang/String"),
        W::class("ExtendsInterface").extends("java/util/List"),
        W::class("ImplementsClass").implements("Main"),
        W::class("Sealed").lists("PermittedSubclasses", &["Invited"]),
        W::class("Invited").extends("Sealed"),
        W::class("Uninvited").extends("Sealed"),
        W::class("p/Local").flags(PACKAGE),
        W::class("Outsider").extends("p/Local"),
    ]);
    for (name, reason) in [
        ("Hen", "its own supertype"),
        ("Egg", "its own supertype"),
        ("Itself", "its own supertype"),
        ("Orphan", "Gone is not on the class path"),
        ("Text", "is final"),
        ("ExtendsInterface", "is an interface"),
        ("ImplementsClass", "is not an interface"),
        ("Uninvited", "is sealed"),
        ("Outsider", "is not accessible"),
    ] {
        assert_says(refusal(&p, name), reason);
    }
    assert!(p.find_class("Invited").is_ok() && p.input_error().is_none());
}

#[test]
fn one_fault_spoils_the_class_and_its_subclasses() {
    let pops_nothing = [0x57, 0xB1];
    let p = Fixture::new([
        W::class("Broken").method(Flags::STATIC, "fine").code(
            Flags::STATIC,
            "unused",
            &pops_nothing,
        ),
        W::class("Heir").extends("Broken").method(Flags::STATIC, "own"),
        W::class("Fixed").method(Flags::FINAL, "m"),
        W::class("Overrider").extends("Fixed").method(PACKAGE, "m"),
        W::class("q/Namesake").extends("Fixed").method(PACKAGE, "m"),
        W::class("Notifier").method(Flags::PUBLIC, "notify"),
        W::class("Mortal").method(Flags::PROTECTED, "finalize"),
        W::class("Stream").extends("java/io/FileInputStream"),
    ]);
    assert_says(open_reasons(&p, method(&p, "Broken.fine")), "Broken.unused() does not verify");
    assert_says(open_reasons(&p, method(&p, "Heir.own")), "does not verify");
    assert_says(initializer_reason(&p, "Overrider"), "overrides the final method Fixed.m()");
    assert_says(initializer_reason(&p, "Notifier"), "java.lang.Object.notify()");
    assert_says(initializer_reason(&p, "Mortal"), "finalizer Mortal.finalize()");
    assert_says(initializer_reason(&p, "Stream"), "finalizer java.io.FileInputStream");
    assert_eq!(initializer_reason(&p, "q/Namesake"), "");
}

#[test]
fn the_verifier_is_known_by_name_only() {
    let name = "org/sosy_lab/sv_benchmarks/Verifier";
    let own = W::class(name)
        .field(Flags(9), "state")
        .method(Flags(9), "extra")
        .method(Flags(9), "<clinit>");
    for p in [Fixture::new([]), Fixture::new([own])] {
        let verifier = p.link_class(p.entry_class(), name).unwrap();
        assert_eq!(open_reasons(&p, method(&p, &format!("{name}.nondetInt ()I"))), "");
        assert!(p.initializer(verifier).is_none());
        assert!(p.resolve_field(verifier, "state", "I").is_err());
        assert!(p.resolve_method(verifier, "extra", "()V").is_err());
    }
}

#[test]
fn native_methods_and_classes_for_a_newer_jdk() {
    let native = W::class("A").method(Flags::NATIVE, "m");
    let p = Fixture::on(Some(11), [native, W::class("New").version(61)]);
    assert_says(open_reasons(&p, method(&p, "A.m")), "A.m() is native");
    assert_says(refusal(&p, "New"), "needs JDK 17");
}

#[test]
fn an_entry_class_that_a_jvm_refuses_is_open_and_not_bad_input() {
    let classes = folder([W::main("Main").extends("Gone")]);
    let p = Program::load(&spec(&[classes.path()])).unwrap();
    assert_says(open_reasons(&p, p.entry()), "Gone is not on the class path");
}
