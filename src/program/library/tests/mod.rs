//! Our model lines link, users' model lines load, and both are described.

mod arguments;
mod real_jdks;

use std::fs;
use std::path::PathBuf;

use super::language::{self, ModelLine, Trust};
use super::{catalog, describe, find_method, user_assumptions};
use crate::engines::comparison;
use crate::engines::executor::{self, Ending};
use crate::ground::ir::Const;
use crate::program::Program;

/// Ours, with those of `Math` once more for `StrictMath`.
fn model_lines() -> Vec<ModelLine> {
    let strict = catalog::built_in_lines().filter(|line| line.starts_with("java/lang/Math."));
    let strict = strict.map(|line| line.replacen("Math", "StrictMath", 1));
    let lines = catalog::built_in_lines().map(String::from).chain(strict);
    lines.map(|line| language::parse(&line, Trust::BuiltIn).unwrap()).collect()
}

fn model_file(text: impl AsRef<[u8]>) -> (tempfile::TempDir, [PathBuf; 1]) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("my.model");
    fs::write(&path, text).unwrap();
    (folder, [path])
}

#[test]
fn every_model_line_is_of_a_method_that_its_class_declares_and_links() {
    let program = Program::without_entry(None, &[]).unwrap();
    let link = |model: &ModelLine| {
        let wanted = &model.signature;
        let method =
            program.method(find_method(&program, &wanted.class, &wanted.name, &wanted.descriptor)?);
        assert_eq!(*program.class(method.class).name, wanted.class, "{wanted:?}");
        language::lower(&program, model, &method.parameters)
    };
    let faults: Vec<_> = model_lines().iter().filter_map(|model| link(model).err()).collect();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn a_model_file_declares_a_missing_class_and_overrides_ours() {
    let (_folder, models) = model_file(
        "\u{feff}# Saved on Windows.\r\n\r\n\
         acme/Tax.rate(I)I (band): throws IllegalArgumentException if !(band in 1..3); returns 7 * band\r\n\
         java/lang/Integer.bitCount(I)I (x): returns 99  # not so\r\n\
         acme/Tax.low(I)I (x): returns byte(x) + 1",
    );
    let program = comparison::load(&[comparison::compile_probe().unwrap()], 17, &models).unwrap();
    let call = |class, name, argument| {
        let method = find_method(&program, class, name, "(I)I").unwrap();
        assert!(!super::can_specialize(&program, method));
        executor::call(&program, method, &[Const::Int(argument)])
    };
    let refused = Ending::Threw(program.jdk_class("java/lang/IllegalArgumentException"));
    assert_eq!(call("acme/Tax", "rate", 2), [Ending::Returned(Some(Const::Int(14)))]);
    assert_eq!(call("acme/Tax", "rate", 4), [refused]);
    assert_eq!(call("java/lang/Integer", "bitCount", 1), [Ending::Returned(Some(Const::Int(99)))]);
    assert_eq!(call("acme/Tax", "low", 200), [Ending::Returned(Some(Const::Int(-55)))]);
    assert!(user_assumptions(&program)[0].contains("my.model:3 holds: acme/Tax.rate(I)I"));
    let described = describe("Integer.bitCount", &models).unwrap();
    assert!(described.lines().count() == 1 && described.contains("returns 99"), "{described}");
}

/// The lines of a model file for the class `A`, without their places.
fn lines_in(file: impl AsRef<[u8]>) -> Vec<String> {
    let described = describe("A", &model_file(file).1).unwrap();
    described.lines().map(|it| it.split("  # assumed by").next().unwrap().into()).collect()
}

#[test]
fn a_model_file_reads_alike_however_it_was_saved() {
    let text =
        "# Ours.\nA.f(I)I (é): \\\n  returns 1 if é > 0; \\ \n  returns 2\n\nA.g()V (): halts";
    let expected = ["A.f(I)I (é): returns 1 if é > 0; returns 2", "A.g()V (): halts"];
    for text in ["\n", "\r\n", "\r"].map(|end| text.replace('\n', end)) {
        let marked = format!("\u{feff}{text}");
        let [little, big] = [u16::to_le_bytes, u16::to_be_bytes]
            .map(|bytes| marked.encode_utf16().flat_map(bytes).collect());
        for file in [text.into_bytes(), marked.into_bytes(), little, big] {
            assert_eq!(lines_in(file), expected);
        }
    }
}

/// These are all the places where a backslash was valid before lines could be continued.
#[test]
fn a_backslash_in_a_comment_a_literal_or_a_name_continues_nothing() {
    let lines = [
        r"A.a()V (): halts # in C:\",
        r"A.b()V (): returns; #\",
        r"A.c()C (): returns '\\'",
        r##"A.d()V (): open "# \\""##,
        r"A.e\#()V (): halts",
    ];
    assert_eq!(lines_in(format!("# C:\\\n{}\n", lines.join("\n"))), lines);
}

#[test]
fn a_bad_model_file_is_refused_with_its_place() {
    for (text, expected) in [
        ("\nA.f()I (): returns x", "my.model:2:20: unknown name `x`"),
        ("\rA.f()I (): \\\r\n  returns x", "my.model:3:11: unknown name `x`"),
        ("A.f()V (): \\\n returns\nA.f()V (): halts", "my.model:3: this method already has a"),
        ("A.f()V (): open \"a \\\n b\"", "my.model:1:17: unknown escape"),
        ("A.f()I (): let x = 1 # \\\n; returns x", "my.model:1:22: expected a last `returns`"),
        ("A.f()V (): returns\nA.f()V (): halts", "my.model:2: this method already has a"),
    ] {
        let error = describe("A.f", &model_file(text).1).unwrap_err().to_string();
        assert!(error.contains(expected), "{error}");
    }
    let error = describe("A.f", &["absent.model".into()]).unwrap_err().to_string();
    assert!(error.starts_with("absent.model: No such file"), "{error}");
}

#[test]
fn describes_methods_by_any_of_their_names() {
    for query in
        ["Math.abs(I)", "java.lang.Math.abs(I)I", "java/lang/Math.abs(I)I", "Math.abs(int)"]
    {
        let expected = "java/lang/Math.abs(I)I (x): returns x < 0 ? -x : x\n";
        assert_eq!(describe(query, &[]).unwrap(), expected, "{query}");
    }
    assert!(describe("StringBuilder.reverse", &[]).unwrap().contains("modelled in Java"));
    assert!(describe("Runtime.exec", &[]).unwrap().contains("not modelled"));
    assert!(describe("Nowhere.nothing", &[]).is_err());
}
