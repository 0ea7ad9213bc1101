//! Folders, jars, entries and bad input.

use std::io::{Cursor, Write};
use std::path::PathBuf;

use zip::write::SimpleFileOptions;

use super::class_writer::{ClassWriter as W, PACKAGE, words};
use super::*;
use crate::ground::classes::limits::MAX_CLASS_BYTES;
use crate::ground::classes::{self, Constant, Flags};

fn entry(prefix: &str, class: W) -> (String, Vec<u8>) {
    (format!("{prefix}{}", class.file_name()), class.bytes())
}

fn manifest(text: &str) -> (String, Vec<u8>) {
    ("META-INF/MANIFEST.MF".into(), text.into())
}

fn zipped(entries: &[(String, Vec<u8>)], zip64: bool) -> Vec<u8> {
    let mut jar = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in entries {
        jar.start_file(name, SimpleFileOptions::default().large_file(zip64)).unwrap();
        jar.write_all(bytes).unwrap();
    }
    jar.finish().unwrap().into_inner()
}

fn jar(folder: &TempDir, name: &str, entries: &[(String, Vec<u8>)]) -> PathBuf {
    let path = folder.path().join(name);
    write_file(&path, &zipped(entries, false));
    path
}

/// A class `A` that shows where it came from.
fn marked(mark: &str) -> W {
    W::class("A").field(PACKAGE, mark)
}

fn mark(spec: &ProgramSpec) -> String {
    let p = Program::load(spec).unwrap();
    p.field(p.instance_fields(p.find_class("A").unwrap())[0]).name.to_string()
}

#[test]
fn the_first_class_wins_and_a_manifest_adds_its_paths_right_after_its_jar() {
    let classes = folder([W::main("Main"), marked("folder")]);
    let jars = folder([]);
    let text = "Class-Path: gone.jar app.jar my%20li\r\n b/a.jar\r\nmain-class: p.Q \r\n\r\nName: x\r\nMain-Class: R\r\n";
    let app = jar(&jars, "app.jar", &[manifest(text)]);
    jar(&jars, "my lib/a.jar", &[entry("", marked("named"))]);
    assert_eq!(mark(&spec(&[classes.path(), &app])), "folder");
    assert_eq!(mark(&spec(&[&app, classes.path()])), "named");
    let class_path = classes::ClassPath::open(std::slice::from_ref(&app), &[], NEWEST_JDK).unwrap();
    assert_eq!(class_path.main_class(&app).unwrap().as_deref(), Some("p/Q"));
}

#[test]
fn a_manifest_names_a_folder_with_a_slash_or_a_dot() {
    let classes = folder([W::main("Main"), marked("beside")]);
    write_file(&classes.path().join("sub/A.class"), &marked("below").bytes());
    for (urls, expected) in [("sub/ .", "below"), ("sub .", "beside")] {
        let app = jar(&classes, "app.jar", &[manifest(&format!("Class-Path: {urls}\n"))]);
        assert_eq!(mark(&spec(&[&app])), expected);
    }
}

#[test]
fn each_selection_of_a_multi_release_jar_has_a_release() {
    let jars = folder([]);
    let mut entries = vec![
        entry("", W::main("Main")),
        entry("", marked("base")),
        entry("META-INF/versions/11/", marked("eleven")),
        entry("META-INF/versions/21/", marked("twentyone")),
        entry("META-INF/versions/99/", marked("future")),
        entry("META-INF/versions/9/", W::class("module-info")),
    ];
    let plain = jar(&jars, "plain.jar", &entries);
    entries.push(manifest("Multi-Release: true\n"));
    let multi = jar(&jars, "multi.jar", &entries);
    let marks = |path: &PathBuf, jdk| -> Vec<_> {
        let releases = classes::ClassPath::open(std::slice::from_ref(path), &[], 8)
            .unwrap()
            .releases(jdk)
            .into_iter();
        releases.map(|release| mark(&ProgramSpec { release, ..spec(&[path]) })).collect()
    };
    assert_eq!(marks(&multi, None), ["base", "eleven", "twentyone"]);
    assert_eq!(marks(&multi, Some(17)), ["eleven"]);
    assert_eq!(marks(&plain, None), ["base"]);
}

#[test]
fn launcher_prefixes_zip64_and_mac_entries_change_nothing() {
    let junk = ("__MACOSX/._A.class".into(), b"junk".into());
    let entries = [junk, entry("", W::main("Main")), entry("", marked("found"))];
    let jars = folder([]);
    let path = jars.path().join("app.jar");
    for zip64 in [false, true] {
        for prefix in ["", "#!/bin/sh\nexec java -jar \"$0\"\n"] {
            write_file(&path, &[prefix.as_bytes(), &zipped(&entries, zip64)].concat());
            assert_eq!(mark(&spec(&[&path])), "found");
        }
    }
}

#[test]
fn of_two_entries_with_one_name_the_last_counts_as_on_a_jvm() {
    let twin = ("B.class".into(), marked("last").bytes());
    let mut bytes = zipped(&[entry("", W::main("Main")), entry("", marked("first")), twin], false);
    while let Some(at) = bytes.windows(7).position(|name| name == b"B.class") {
        bytes[at] = b'A';
    }
    let jars = folder([]);
    write_file(&jars.path().join("app.jar"), &bytes);
    assert_eq!(mark(&spec(&[&jars.path().join("app.jar")])), "last");
}

#[test]
fn a_package_split_off_a_sealed_jar_is_refused() {
    let classes = folder([W::main("Main"), W::class("p/B")]);
    let sealed = jar(&classes, "a.jar", &[manifest("Sealed: true\n"), entry("", W::class("p/A"))]);
    let p = Program::load(&spec(&[&sealed, classes.path()])).unwrap();
    assert!(p.find_class("p/A").is_ok());
    assert_says(p.find_class("p/B").unwrap_err(), "sealed or signed jar");
}

#[test]
fn bad_class_files_name_the_file_and_the_cause() {
    let good = W::main("Main").bytes();
    let classes = folder([]);
    let cases = [
        (good[..good.len() - 3].to_vec(), "truncated"),
        (Vec::new(), "truncated"),
        ([&good[..], b"!"].concat(), "surplus bytes"),
        (b"class Main {}".to_vec(), "not a class file"),
        (W::main("Main").version(72).bytes(), "is for JDK 28"),
        (W::main("Main").method(Flags::ABSTRACT | Flags::STATIC, "m").bytes(), "method m: illegal"),
        (W::main("Main").code(PACKAGE, "m", &[]).bytes(), "has no code"),
        (W::main("Main").field(PACKAGE, &"x".repeat(20_000)).bytes(), "malformed"),
        (W::class("Main").bytes(), "no entry method"),
        (W::main("Other").bytes(), "holds class Other, not Main"),
        (vec![0; MAX_CLASS_BYTES as usize + 1], "larger than the limit"),
    ];
    for (bytes, cause) in cases {
        write_file(&classes.path().join("Main.class"), &bytes);
        let error = load_error(&spec(&[classes.path()]));
        assert_says(&error.file, "Main.class");
        assert_says(&error.cause, cause);
    }
}

#[test]
fn bad_paths_and_jars_name_the_file_and_the_cause() {
    let root = folder([]);
    let path = |name| root.path().join(name);
    let whole = zipped(&[entry("", W::main("Main"))], false);
    write_file(&path("cut.jar"), &whole[..whole.len() / 2]);
    jar(&root, "large.jar", &[("Main.class".into(), vec![0; MAX_CLASS_BYTES as usize + 1])]);
    jar(&root, "empty.jar", &[]);
    std::os::unix::fs::symlink("loop", path("loop")).unwrap();
    for (name, cause) in [
        ("missing", "No such file"),
        ("loop", "symbolic links"),
        ("cut.jar", "not a readable jar"),
        ("large.jar", "!/Main.class: larger than the limit"),
        ("empty.jar", "no entry class Main"),
    ] {
        let error = load_error(&spec(&[&path(name)]));
        assert_says(&error.file, name);
        assert_says(&error, cause);
    }
}

#[test]
fn a_bad_class_counts_only_once_it_is_needed() {
    let classes = folder([W::main("Main")]);
    write_file(&classes.path().join("A.class"), b"\xCA\xFE");
    let p = Program::load(&spec(&[classes.path()])).unwrap();
    assert!(p.input_error().is_none());
    assert!(p.find_class("A").is_err());
    assert_says(p.input_error().unwrap(), "A.class: the class file is truncated");
}

#[test]
fn a_folder_given_too_deep_is_explained() {
    let classes = folder([W::main("com/app/Main")]);
    for (inner, entry) in
        [("com/app", "Main"), ("com/app", "com/app/Main"), ("com", "com/app/Main")]
    {
        let spec =
            ProgramSpec { entry_class: entry.into(), ..spec(&[&classes.path().join(inner)]) };
        assert_says(load_error(&spec), "too deep: give the folder that holds com/");
    }
}

#[test]
fn the_entry_is_chosen_as_by_the_launcher() {
    let launch = |classes: Vec<W>, method: &str, jdk| {
        let classes = folder(classes);
        let spec = ProgramSpec { entry_method: method.into(), jdk, ..spec(&[classes.path()]) };
        let p = Program::load(&spec).map_err(|error| error.cause)?;
        Ok::<_, String>((p.describe(p.entry_target()), *p.jdks().start()))
    };
    let main = || W::class("Main");
    let inherited = vec![W::main("Base"), main().extends("Base").method(Flags::STATIC, "main")];
    assert_eq!(launch(inherited, "main", None), Ok(("Base.main(java.lang.String[])".into(), 8)));
    let instance = || vec![main().method(PACKAGE, "main").method(PACKAGE, "<init>")];
    assert_eq!(launch(instance(), "main", None), Ok(("Main.main()".into(), 25)));
    assert_says(launch(instance(), "main", Some(21)).unwrap_err(), "needs JDK 25");
    let other = vec![main().version(61).method(Flags::PRIVATE | Flags::STATIC, "run")];
    assert_eq!(launch(other, "run", None), Ok(("Main.run()".into(), 17)));
    assert_says(
        launch(vec![W::main("Main").version(61)], "main", Some(8)).unwrap_err(),
        "needs JDK 17",
    );
    for classes in [
        vec![main().method(PACKAGE, "main")],
        vec![main().method(Flags::PRIVATE | Flags::STATIC, "main")],
        vec![W::main("I").flags(Flags(0x601)), main().implements("I")],
    ] {
        assert_says(launch(classes, "main", None).unwrap_err(), "no entry method");
    }
}

#[test]
fn strings_keep_lone_surrogates_and_any_length() {
    let mut class = W::class("A");
    class.constant(5, &7_i64.to_be_bytes());
    let mut bytes = class.bytes();
    bytes[9] += 1; // A long takes two indices.
    assert_eq!(classes::parse(&bytes).unwrap().pool[5..], [Constant::Long(7), Constant::Unusable]);
    let long = vec![b'x'; 65_535];
    for (text, units) in
        [(&b"\xED\xA0\x80\xC0\x80"[..], vec![0xD800, 0]), (&long, vec![120; 65_535])]
    {
        let mut class = W::class("A");
        let text = class.utf8(text);
        let string = class.constant(8, &words(&[text]));
        let parsed = classes::parse(&class.bytes()).unwrap();
        assert_eq!(parsed.constant(string), &Constant::String(units.into()));
    }
}

#[test]
fn annotations_are_read_and_endless_nesting_is_ignored() {
    let annotated = |value: &[u8]| {
        let mut class = W::class("A");
        let name = class.utf8("Lp/Mark;");
        let content = [&words(&[1, name, 1, name]), value].concat();
        classes::parse(&class.attribute("RuntimeVisibleAnnotations", &content).bytes())
            .unwrap()
            .annotations
    };
    assert_eq!(annotated(b"[\0\x01s\0\x01"), ["p/Mark".into()]);
    assert!(annotated(&b"[\0\x01".repeat(500_000)).is_empty());
}

#[test]
fn each_method_that_consults_a_service_is_in_the_model() {
    let p = Fixture::new([]);
    for &(class, name, _) in crate::program::services::CONSULTED {
        let methods = p.declared_methods(p.find_class(class).unwrap());
        let is_named = |id| name.is_none_or(|name| name == &*p.method(id).name);
        assert!(methods.into_iter().any(is_named), "{class} has no {name:?}");
    }
}

#[test]
fn the_providers_of_all_services_are_listed() {
    let folder = tempfile::tempdir().unwrap();
    let services = folder.path().join("META-INF/services");
    std::fs::create_dir_all(services.join("inner")).unwrap();
    std::fs::write(services.join("a.Service"), "# ours\r\n b.One \r\nb.Two$In # last").unwrap();
    let providers = Program::unlaunched(&spec(&[folder.path()])).unwrap().all_providers().unwrap();
    assert_eq!(providers, ["b/One", "b/Two$In"].map(|it| ("a/Service".into(), it.into())));
}

#[test]
fn a_class_for_a_jdk_after_the_model_loads_under_an_assumption() {
    for (version, jdk) in [(70, 26), (71, 27)] {
        let p = Fixture::new([W::main("Main").version(version)]);
        assert_eq!(p.jdks(), jdk..=27);
        assert!(p.link_class(p.entry_class(), "java/util/SequencedMap").is_ok());
        assert_says(p.untested_jdks().unwrap(), "not tested");
        assert!(p.may_have_unlisted_methods(p.find_class("java/util/List").unwrap()));
    }
    assert_eq!(Fixture::on(Some(25), []).untested_jdks(), None);
}
