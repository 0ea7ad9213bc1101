//! Real code must verify and lower: the installed JDK's `java.base`, and jars that Debian packages.

use std::collections::BTreeMap;
use std::fs;

use super::*;
use crate::ground::ir::Check;
use crate::program::bytecode::verify;
use crate::program::lowering::translate;

const JARS: &str = "/usr/share/java";
/// Come with the packages that the fixtures need. A soak takes every jar in the folder.
const SAMPLE_JARS: [&str; 2] = ["eclipse-jdt-core.jar", "jasmin-sable.jar"];

/// A program may not define JDK classes, so they are moved to packages with names of equal length.
const MOVES: [(&str, &str); 4] =
    [("java/", "jav_/"), ("javax/", "java_/"), ("jdk/", "jd_/"), ("sun/", "su_/")];
/// The classes that instructions and bootstrap methods refer to by name.
const NOT_MOVED: [&str; 16] = [
    "java/lang/Object",
    "java/lang/String",
    "java/lang/Class",
    "java/lang/Throwable",
    "java/lang/Cloneable",
    "java/io/Serializable",
    "java/lang/invoke/CallSite",
    "java/lang/invoke/LambdaMetafactory",
    "java/lang/invoke/MethodHandle",
    "java/lang/invoke/MethodHandles",
    "java/lang/invoke/MethodHandles$Lookup",
    "java/lang/invoke/MethodType",
    "java/lang/invoke/StringConcatFactory",
    "java/lang/invoke/TypeDescriptor",
    "java/lang/runtime/ObjectMethods",
    "java/lang/runtime/SwitchBootstraps",
];

fn move_packages(bytes: &mut [u8]) {
    for at in 0..bytes.len() {
        let rest = &mut bytes[at..];
        let Some((_, to)) = MOVES.iter().find(|(from, _)| rest.starts_with(from.as_bytes())) else {
            continue;
        };
        let stays =
            NOT_MOVED.iter().filter_map(|name| rest.strip_prefix(name.as_bytes())).any(|after| {
                after.first().is_none_or(|&next| !next.is_ascii_alphanumeric() && next != b'$')
            });
        if !stays {
            rest[..to.len()].copy_from_slice(to.as_bytes());
        }
    }
}

fn class_name(path: &str) -> Option<String> {
    path.strip_suffix(".class").filter(|name| !name.contains('-')).map(str::to_owned)
}

/// Returns the number of methods.
fn lower_all(mut class_path: Vec<PathBuf>, mut classes: Vec<String>) -> usize {
    let entry = tempfile::tempdir().unwrap();
    javac(&testdata("lowering/Shapes.java"), entry.path());
    class_path.insert(0, entry.path().to_owned());
    let p = load(class_path, "Shapes").unwrap();
    classes.sort();
    classes.dedup();
    let mut count = 0;
    let mut remarks = BTreeMap::new();
    for class in classes.iter().step_by(if is_soak() { 1 } else { 8 }) {
        for method in methods(&p, class) {
            if p.method(method).origin != crate::linking::Origin::Program {
                continue;
            }
            let lowered = verify(&p, method).and_then(|()| translate(&p, method, false));
            let body = lowered.unwrap_or_else(|fault| panic!("{}: {fault}", p.describe(method)));
            for op in ops(&body) {
                let remark = match op {
                    Op::Open(it) if it.reason.contains("argument") => it.reason.to_string(),
                    Op::Check(Check::Monitor) => "unbalanced locking".into(),
                    _ => continue,
                };
                remarks.insert(p.describe(method), remark);
            }
            count += 1;
        }
    }
    println!("lowered {count} methods; imprecise: {remarks:#?}");
    assert!(remarks.len() * 1000 <= count, "too many methods are lowered imprecisely");
    count
}

#[test]
fn java_base_lowers() {
    let settings = java().args(["-XshowSettings:properties", "-version"]).output().unwrap().stderr;
    let settings = String::from_utf8_lossy(&settings);
    let home = settings.lines().find_map(|line| line.trim().strip_prefix("java.home = ")).unwrap();
    let (home, scratch) = (Path::new(home), tempfile::tempdir().unwrap());
    let mut jimage = Command::new(home.join("bin/jimage"));
    jimage.args(["extract", "--include", "glob:/java.base/**", "--dir"]).arg(scratch.path());
    run(jimage.arg(home.join("lib/modules")));

    let (original, moved) = (scratch.path().join("java.base"), scratch.path().join("moved"));
    let mut classes = Vec::new();
    for entry in walkdir::WalkDir::new(&original) {
        let path = entry.unwrap().into_path();
        let name = class_name(path.strip_prefix(&original).unwrap().to_str().unwrap());
        let Some(name) = name.filter(|name| !NOT_MOVED.contains(&name.as_str())) else { continue };
        let (mut name, mut bytes) = (name.into_bytes(), fs::read(&path).unwrap());
        move_packages(&mut name);
        move_packages(&mut bytes);
        let name = String::from_utf8(name).unwrap();
        let target = moved.join(format!("{name}.class"));
        fs::create_dir_all(target.parent().unwrap()).unwrap();
        fs::write(target, bytes).unwrap();
        classes.push(name);
    }
    // These call `Object.finalize`, which is protected and no longer in their package.
    classes.retain(|name| !name.starts_with("jav_/lang/System$"));
    assert!(lower_all(vec![moved], classes) > 4000);
}

#[test]
fn packaged_jars_lower() {
    let jars: Vec<_> = if is_soak() {
        let all = glob::glob(&format!("{JARS}/*.jar")).unwrap().map(Result::unwrap);
        all.filter(|jar| !jar.is_symlink()).collect()
    } else {
        SAMPLE_JARS.map(|name| Path::new(JARS).join(name)).into()
    };
    let mut classes = Vec::new();
    for jar in &jars {
        let file = fs::File::open(jar).unwrap_or_else(|error| panic!("{jar:?}: {error}"));
        let archive = zip::ZipArchive::new(file).unwrap();
        classes.extend(archive.file_names().filter_map(|name| class_name(&name.ok()?)));
    }
    assert!(lower_all(jars, classes) > 1000);
}
