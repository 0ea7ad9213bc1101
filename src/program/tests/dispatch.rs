//! Resolution, access, selection and the order of initialization.

use super::class_writer::{ClassWriter as W, PACKAGE};
use super::*;
use crate::ground::classes::Flags;
use crate::ground::ir::Callee;
use crate::linking::Invoke;

const PUBLIC: Flags = Flags::PUBLIC;
const CONSTANT: Flags = Flags(0x19);

/// The callee's class, or the reason why the call does not link.
fn linked(p: &Program, from: &str, callee: &str, invoke: Invoke) -> String {
    let mut callee = member(callee);
    callee.is_interface = p.class(p.find_class(&callee.class).unwrap()).is_interface();
    match p.link_method(p.find_class(from).unwrap(), &callee, invoke) {
        Ok(Callee::Direct(id) | Callee::Virtual(id)) => {
            p.class(p.method(id).class).name.to_string()
        }
        Err(reason) => reason.to_string(),
    }
}

#[test]
fn package_private_methods_are_overridden_from_their_package_or_through_it() {
    let p = Fixture::new([
        W::class("p/A").method(PACKAGE, "m"),
        W::class("q/Stranger").extends("p/A").method(PUBLIC, "m"),
        W::class("p/Returner").extends("q/Stranger").method(PUBLIC, "m"),
        W::class("q/Through").extends("p/Returner").method(PUBLIC, "m"),
        W::class("q/Beside").extends("q/Stranger").method(PUBLIC, "m"),
    ]);
    assert_eq!(selected(&p, "q/Stranger", "p/A.m"), "p/A");
    assert_eq!(selected(&p, "q/Beside", "p/A.m"), "p/A");
    assert_eq!(selected(&p, "p/Returner", "p/A.m"), "p/Returner");
    assert_eq!(selected(&p, "q/Through", "p/A.m"), "q/Through");
    assert_eq!(selected(&p, "q/Beside", "q/Stranger.m"), "q/Beside");
}

#[test]
fn private_and_static_methods_neither_override_nor_are_overridden() {
    let p = Fixture::new([
        W::class("A").method(PUBLIC, "m").method(Flags::PRIVATE, "own"),
        W::class("B").extends("A").method(Flags::PRIVATE, "m").method(PUBLIC, "own"),
        W::class("C").extends("B").method(Flags::STATIC, "m"),
    ]);
    assert_eq!(selected(&p, "C", "A.m"), "A");
    assert_eq!(selected(&p, "C", "A.own"), "A");
    assert_says(selected(&p, "Main", "A.m"), "Main is not a A");
}

#[test]
fn the_one_most_specific_default_is_selected() {
    let p = Fixture::new([
        W::interface("Top").method(PUBLIC, "m"),
        W::interface("Lower").implements("Top").method(PUBLIC, "m"),
        W::interface("Other").method(PUBLIC, "m"),
        W::interface("Abstract").implements("Top").method(PUBLIC | Flags::ABSTRACT, "m"),
        W::class("Base").implements("Lower"),
        W::class("Diamond").extends("Base").implements("Top"),
        W::class("Conflict").implements("Top").implements("Other"),
        W::class("Lacking").implements("Abstract"),
        W::class("Mixed").implements("Abstract").implements("Other"),
        W::class("Plain").method(PUBLIC, "m"),
        W::class("ClassWins").extends("Plain").implements("Lower"),
        W::class("Shy").implements("Top").method(PACKAGE, "m"),
    ]);
    assert_eq!(selected(&p, "Diamond", "Top.m"), "Lower");
    assert_eq!(selected(&p, "Mixed", "Top.m"), "Other");
    assert_eq!(selected(&p, "ClassWins", "Top.m"), "Plain");
    assert_says(selected(&p, "Conflict", "Top.m"), "conflicting defaults");
    assert_says(selected(&p, "Lacking", "Top.m"), "does not implement");
    assert_says(selected(&p, "Shy", "Top.m"), "no public implementation");
}

#[test]
fn invokespecial_starts_at_the_direct_superclass() {
    let p = Fixture::new([
        W::class("A").method(PUBLIC, "m").method(PUBLIC, "<init>"),
        W::class("B").extends("A").method(PUBLIC, "m"),
        W::interface("I").method(PUBLIC, "m"),
        W::interface("J").implements("I"),
        W::class("C").extends("B").implements("J").method(PUBLIC, "m"),
    ]);
    assert_eq!(linked(&p, "C", "A.m", Invoke::Special), "B");
    assert_eq!(linked(&p, "C", "J.m", Invoke::Special), "I");
    assert_says(linked(&p, "C", "I.m", Invoke::Special), "may not access I as a supertype");
    assert_says(linked(&p, "Main", "A.m", Invoke::Special), "as a supertype");
    assert_says(linked(&p, "C", "B.<init>", Invoke::Special), "does not exist");
    assert_says(linked(&p, "C", "A.<init>", Invoke::Virtual), "wrong kind");
    assert_says(linked(&p, "C", "A.m", Invoke::Static), "is not static");
    assert_says(linked(&p, "C", "I.m", Invoke::Virtual), "wrong kind");
}

#[test]
fn access_follows_packages_subclasses_and_confirmed_nests() {
    let host = W::class("p/Host").lists("NestMembers", &["p/Mate"]);
    let p = Fixture::new([
        host.method(Flags::PRIVATE, "secret")
            .method(Flags::PROTECTED, "kin")
            .method(PACKAGE, "near"),
        W::class("p/Mate").nest_host("p/Host"),
        W::class("p/Pretender").nest_host("p/Host").flags(PACKAGE),
        W::class("q/Child").extends("p/Host"),
        W::class("q/Sibling").extends("p/Host"),
    ]);
    let allowed = |from, callee| linked(&p, from, callee, Invoke::Virtual) == "p/Host";
    assert!(allowed("p/Mate", "p/Host.secret") && !allowed("p/Pretender", "p/Host.secret"));
    assert!(allowed("p/Pretender", "p/Host.near") && !allowed("q/Child", "p/Host.near"));
    assert!(allowed("q/Child", "p/Host.kin") && !allowed("q/Child", "q/Sibling.kin"));
    assert!(!allowed("Main", "p/Host.kin"));
    assert_says(p.link_class(p.entry_class(), "[[Lp/Pretender;").unwrap_err(), "may not access");
    assert!(p.needs_protected_check(p.find_class("q/Child").unwrap(), &member("p/Host.kin")));
    assert!(!p.needs_protected_check(p.find_class("p/Mate").unwrap(), &member("p/Host.kin")));
}

#[test]
fn field_lookup_is_depth_first_with_interfaces_before_the_superclass() {
    let p = Fixture::new([
        W::interface("Deep").field(CONSTANT, "x"),
        W::interface("First").implements("Deep"),
        W::interface("Second").field(CONSTANT, "x"),
        W::class("Base").field(Flags::STATIC, "x").field(PACKAGE, "a"),
        W::class("C").extends("Base").implements("First").implements("Second").field(PACKAGE, "a"),
    ]);
    let class = p.find_class("C").unwrap();
    let owner = p.field(p.resolve_field(class, "x", "I").unwrap()).class;
    assert_eq!(&*p.class(owner).name, "Deep");
    let slots: Vec<_> = p.instance_fields(class).iter().map(|&field| p.field(field).slot).collect();
    assert_eq!(slots, [0, 1]);
    let link =
        |is_static, writes| p.link_field(p.entry_target(), &member("C.x I"), is_static, writes);
    assert!(link(true, false).is_ok());
    assert_says(link(true, true).unwrap_err(), "final field Deep.x");
    assert_says(link(false, false).unwrap_err(), "is static");
}

#[test]
fn interfaces_with_defaults_are_initialized_after_their_superinterfaces() {
    let p = Fixture::new([
        W::interface("Root").method(PUBLIC, "a"),
        W::interface("Bare").implements("Root").method(PUBLIC | Flags::STATIC, "b"),
        W::interface("Left").implements("Bare").method(Flags::PRIVATE, "c"),
        W::interface("Right").implements("Root").method(PUBLIC, "d"),
        W::class("C").extends("Main").implements("Left").implements("Right"),
    ]);
    let before = |name| p.initialized_before(p.find_class(name).unwrap());
    let names: Vec<_> = before("C").iter().map(|&class| &*p.class(class).name).collect();
    assert_eq!(names, ["Main", "Root", "Left", "Right"]);
    assert!(before("Left").is_empty());
}

#[test]
fn arrays_are_covariant_in_reference_elements_only() {
    let p = Fixture::new([]);
    let holds = |a, b| p.is_subtype(p.find_class(a).unwrap(), p.find_class(b).unwrap());
    assert!(holds("[[I", "[Ljava/lang/Cloneable;") && holds("[I", "java/io/Serializable"));
    assert!(holds("[Ljava/util/List;", "[Ljava/lang/Object;"));
    assert!(!holds("[I", "[J") && !holds("[I", "[Ljava/lang/Object;"));
    assert!(!holds("[Ljava/lang/Object;", "[LMain;") && !holds("java/lang/Object", "[I"));
    assert_eq!(p.is_assignable("Missing", "java/util/List"), Ok(true));
    assert_eq!(p.is_assignable("[LMain;", "[Ljava/lang/String;"), Ok(false));
    assert!(p.is_assignable("Missing", "Main").is_err());
    assert!(p.find_class(&format!("{}I", "[".repeat(256))).is_err());
}

#[test]
fn only_an_old_class_may_write_its_final_fields_anywhere() {
    let write = |version| {
        let class = W::class("Old").version(version).field(CONSTANT, "x").field(CONSTANT, "y");
        let p = Fixture::new([
            class.writer("set", "Old.x I"),
            W::class("Other").writer("set", "Old.x I"),
        ]);
        assert_says(open_reasons(&p, method(&p, "Other.set")), "final field Old.x");
        let fields = p.static_fields(p.find_class("Old").unwrap());
        let finals: Vec<_> = fields.iter().map(|&field| p.field(field).is_final).collect();
        (open_reasons(&p, method(&p, "Old.set")).is_empty(), finals)
    };
    assert_eq!(write(52), (true, vec![false, true]));
    assert_eq!(write(53), (false, vec![true, true]));
}
