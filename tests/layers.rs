//! Each layer of the source imports only from itself and the layers before it.

use std::fs;
use std::path::Path;

const LAYERS: [&str; 8] =
    ["ground", "linking", "program", "semantics", "engines", "questions", "reports", "commands"];

#[test]
fn no_layer_imports_from_a_later_one() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let (mut imports, mut upward) = (0, Vec::new());
    for (level, layer) in LAYERS.iter().enumerate() {
        for entry in walkdir::WalkDir::new(root.join(layer)) {
            let path = entry.unwrap().into_path();
            let inner = path.strip_prefix(&root).unwrap();
            // A unit test may use later layers to make its input.
            let is_test = inner.iter().any(|part| part == "tests" || part == "tests.rs");
            if is_test || path.extension().is_none_or(|it| it != "rs") {
                continue;
            }
            let text = fs::read_to_string(&path).unwrap();
            let depth = inner.iter().count() - usize::from(path.ends_with("mod.rs"));
            let root_by_super = "super::".repeat(depth);
            let outside_tests = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
            for rest in
                ["crate::", &root_by_super].iter().flat_map(|it| outside_tests.split(it).skip(1))
            {
                imports += 1;
                if !LAYERS[..=level].iter().any(|allowed| rest.starts_with(allowed)) {
                    upward.push(format!("{}: {}", inner.display(), rest.lines().next().unwrap()));
                }
            }
        }
    }
    assert!(imports > 100 && upward.is_empty(), "upward imports:\n{}", upward.join("\n"));
}

#[test]
fn every_folder_is_a_layer() {
    for entry in fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("src")).unwrap() {
        let name = entry.unwrap().file_name().into_string().unwrap();
        assert!(LAYERS.contains(&&*name) || ["bin", "lib.rs"].contains(&&*name), "{name}");
    }
}
