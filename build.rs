//! Writes the sorted index that embeds the compiled models of jdk-model/classes. It needs no JDK.

use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs};

const SHARED_IDENTITY: &str = "Lmodel/jprecheck/SharedIdentity;";

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo::rerun-if-changed=jdk-model/classes");
    // Beside the binary in an archive, in target/z3 in a checkout, in lib/ under a prefix.
    let folders = "$ORIGIN:$ORIGIN/../z3:$ORIGIN/../lib";
    println!("cargo::rustc-link-arg-bin=jprecheck-solver=-Wl,-rpath,{folders}");
    // Unit tests have no rpath, and Cargo lets them load libraries only from folders of its own.
    if let (Ok(_), Ok(z3)) =
        (env::var("CARGO_FEATURE_SOLVER"), env::var("Z3_LIBRARY_PATH_OVERRIDE"))
    {
        let (library, out) = ("libz3.so.5.5", PathBuf::from(env::var("OUT_DIR")?));
        if !out.join(library).is_symlink() {
            std::os::unix::fs::symlink(Path::new(&z3).join(library), out.join(library))?;
        }
        println!("cargo::rustc-link-search=native={}", out.display());
    }
    let root = Path::new(&env::var("CARGO_MANIFEST_DIR")?).join("jdk-model/classes/model");
    let mut classes = Vec::new();
    for entry in walkdir::WalkDir::new(&root) {
        let path = entry?.into_path();
        if let Some(name) = path.strip_prefix(&root)?.to_string_lossy().strip_suffix(".class") {
            classes.push((name.replace('\\', "/"), path.clone()));
        }
    }
    classes.sort();
    // Offsets, unlike pointers, need no relocation when the process starts.
    let (mut index, mut data) = (String::from("&["), Vec::new());
    for (name, path) in classes {
        let bytes = fs::read(path)?;
        let shares = String::from_utf8_lossy(&bytes).contains(SHARED_IDENTITY);
        let (start, middle) = (data.len(), data.len() + name.len());
        data.extend(name.bytes().chain(bytes));
        let end = data.len();
        writeln!(
            index,
            "Model {{ name: {start}..{middle}, end: {end}, shares_identity: {shares} }},"
        )?;
    }
    let out = PathBuf::from(env::var("OUT_DIR")?);
    fs::write(out.join("models.rs"), index + "]")?;
    Ok(fs::write(out.join("models.bin"), data)?)
}
