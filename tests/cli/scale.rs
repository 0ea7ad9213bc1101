//! Programs that are large enough for other threads to work ahead, and for precision to be traded.

use super::*;

/// A binary tree of calls, with handlers, lambdas and library calls, which all need linking.
fn tree(classes: usize) -> String {
    const METHODS: usize = 100;
    let count = classes * METHODS;
    let call = |n: usize| match n < count {
        true => format!("C{}.m{n}(cells, at)", n / METHODS),
        false => "at".into(),
    };
    let method = |n: usize| {
        let extra = match n % 997 {
            1 => "try { at = 8 / x & 15; } catch (ArithmeticException e) { at = 0; }",
            2 => "Runnable r = () -> cells[0]++; r.run();",
            3 => "at = new StringBuilder(\"ab\").length();",
            500 => "cells[1] = 1 / (cells[2] | x);",
            _ => "",
        };
        format!(
            "static int m{n}(int[] cells, int x) {{ int at = (x + {n}) & 15; {extra}\n\
             assert at < cells.length;\nreturn cells[at] + {} + {}; }}\n",
            call(2 * n + 1),
            call(2 * n + 2)
        )
    };
    let class = |c: usize| {
        let methods: String = (c * METHODS..(c + 1) * METHODS).map(method).collect();
        format!("class C{c} {{\n{methods}}}\n")
    };
    "class Main { public static void main(String[] a) { C0.m0(new int[16], a.length); } }\n"
        .to_owned()
        + &(0..classes).map(class).collect::<String>()
}

#[test]
fn a_large_program_gets_the_same_report_on_any_number_of_threads() {
    let project = Project::with(&[]);
    // A smaller one would be inlined whole, and the finer stages would then take minutes.
    assert!(project.compile(tree(180)) > 3 << 19, "helpers start at 1 MiB");
    let report = |threads| {
        let arguments = "check classes --format json --all-checks --no-solver --stop-at-violation \
                         --property exception_free";
        let ran = Ran::of(project.jprecheck(arguments).env("RAYON_NUM_THREADS", threads));
        ran.json()
    };
    let alone = report("1");
    assert!(alone["checks"].as_array().unwrap().len() > 10_000);
    assert_eq!(alone["exception_free"], false);
    assert!(["2", "8"].into_iter().all(|threads| report(threads) == alone));
}
