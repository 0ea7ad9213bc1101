//! Embeds the compiled models and the tables of jdk-model, each with a sorted index. It needs no JDK.

use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs};

const ATOMIC: &str = "Lmodel/jprecheck/Atomic;";
const SHARED_IDENTITY: &str = "Lmodel/jprecheck/SharedIdentity;";

type Done = Result<(), Box<dyn std::error::Error>>;

fn main() -> Done {
    println!("cargo::rerun-if-changed=jdk-model/classes");
    println!("cargo::rerun-if-changed=jdk-model/tables");
    let model = Path::new(&env::var("CARGO_MANIFEST_DIR")?).join("jdk-model");
    let out = PathBuf::from(env::var("OUT_DIR")?);
    link_z3(&out)?;
    for table in ["classes", "other-classes", "packages"] {
        index_table(&model.join(format!("tables/{table}.txt")), &out.join(format!("{table}.rs")))?;
    }
    embed_models(&model.join("classes/model"), &out)
}

fn link_z3(out: &Path) -> Done {
    // Beside the binary in an archive, in target/z3 in a checkout, in lib/ under a prefix.
    let folders = "$ORIGIN:$ORIGIN/../z3:$ORIGIN/../lib";
    println!("cargo::rustc-link-arg-bin=jprecheck-solver=-Wl,-rpath,{folders}");
    // Unit tests have no rpath, and Cargo lets them load libraries only from folders of its own.
    if let (Ok(_), Ok(z3)) =
        (env::var("CARGO_FEATURE_SOLVER"), env::var("Z3_LIBRARY_PATH_OVERRIDE"))
    {
        let library = "libz3.so.5.5";
        if !out.join(library).is_symlink() {
            std::os::unix::fs::symlink(Path::new(&z3).join(library), out.join(library))?;
        }
        println!("cargo::rustc-link-search=native={}", out.display());
    }
    Ok(())
}

/// Writes a `Table` of src/linking/tables.rs.
fn index_table(source: &Path, target: &Path) -> Done {
    let text = fs::read_to_string(source)?;
    let (mut keys, mut records, mut end) = (String::new(), Vec::new(), 0);
    for record in text.split('@').skip(1) {
        let (key, rest) = record.split_once(' ').ok_or("a record has no key")?;
        end += 1 + record.len();
        records.push([keys.len(), keys.len() + key.len(), end - rest.len(), end]);
        keys += key;
    }
    let fields = format!("text: include_str!({source:?}), keys: {keys:?}, records: &{records:?}");
    Ok(fs::write(target, format!("Table {{ {fields} }}"))?)
}

fn embed_models(root: &Path, out: &Path) -> Done {
    let mut classes = Vec::new();
    for entry in walkdir::WalkDir::new(root) {
        let path = entry?.into_path();
        if let Some(name) = path.strip_prefix(root)?.to_string_lossy().strip_suffix(".class") {
            classes.push((name.replace('\\', "/"), path.clone()));
        }
    }
    classes.sort();
    // Offsets, unlike pointers, need no relocation when the process starts.
    let (mut index, mut data) = (String::from("&["), Vec::new());
    for (name, path) in classes {
        let bytes = fs::read(path)?;
        let [shares, is_atomic] =
            [SHARED_IDENTITY, ATOMIC].map(|it| String::from_utf8_lossy(&bytes).contains(it));
        let (start, middle) = (data.len(), data.len() + name.len());
        data.extend(name.bytes().chain(bytes));
        let end = data.len();
        writeln!(
            index,
            "Model {{ name: {start}..{middle}, end: {end}, shares_identity: {shares}, \
             is_atomic: {is_atomic} }},"
        )?;
    }
    fs::write(out.join("models.rs"), index + "]")?;
    Ok(fs::write(out.join("models.bin"), data)?)
}
