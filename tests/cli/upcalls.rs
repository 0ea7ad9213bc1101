//! Overrides that the JVM itself calls. `replay` prints no exception, so these run under `java`.

use super::*;

const ODD: &str = "static class Odd extends Exception {
    public String getMessage() { assert false; return \"odd\"; }
}";

/// The verdicts on a class with these members, and what a JVM prints to its error stream.
fn judge(members: &str, body: &str) -> (Value, String) {
    let project = Project::with(&[]);
    project.compile(format!(
        "class Main {{ {members}\n public static void main(String[] a) throws Throwable {{ {body} }} }}"
    ));
    let jvm = Ran::of(project.command("java").args(["-ea", "-cp", "classes", "Main"]));
    (Ran::of(&mut project.jprecheck("check classes --format json")).json(), jvm.stderr)
}

#[test]
fn printing_an_uncaught_exception_may_fail_an_assertion() {
    let members = format!(
        "{ODD} static class Early {{ static int x; static {{ if (x == 0) Main.<Error>sneak(); }} }}
        static class Late {{ static int x; static {{ if (x == 0) throw new RuntimeException(\"late\", new Odd()); }} }}
        static void down() {{ down(); }}
        static <T extends Throwable> void sneak() throws T {{ throw (T) new Odd(); }}"
    );
    for body in [
        "throw new Odd();",
        "throw new Error(\"wrapped\", new Odd());",
        "throw new Error().initCause(new Odd());",
        "Early.x = 1;",
        "Error e = new Error(); e.addSuppressed(new Odd()); throw e;",
        "Error e = new OutOfMemoryError(), part = new Error(); e.initCause(part);
            part.initCause(new Odd()); throw e;",
        "throw new InternalError(new Error(\"inner\", new Odd()));",
        "try { down(); } catch (StackOverflowError e) { throw new LinkageError(\"deep\", new Odd()); }",
        "Late.x = 1;",
        "new Odd().initCause(null).initCause(null);",
    ] {
        let (report, printed) = judge(&members, body);
        assert!(printed.contains("AssertionError thrown from the Uncaught"), "{body}: {printed}");
        assert_eq!(report["assertion_free"], false, "{body}");
    }
}

#[test]
fn an_exception_that_is_caught_is_not_printed() {
    let body =
        "try { throw new Odd(); } catch (Odd e) { a = null; } finally { a = new String[1]; }";
    let (report, printed) = judge(ODD, body);
    assert_eq!((&report["assertion_free"], &*printed), (&true.into(), ""));
}

#[test]
fn a_failing_initializer_asks_its_error_for_the_stack_trace() {
    let members = "static int parts = 1;
        static class Odd extends Error {
            public StackTraceElement[] getStackTrace() { parts = 0; return new StackTraceElement[0]; }
        }
        static class Early { static int x; static { if (parts == 1) throw new Odd(); } }";
    let (report, printed) =
        judge(members, "try { Early.x = 1; } catch (Odd e) {} parts = 1 / parts;");
    assert!(printed.contains("ArithmeticException"), "{printed}");
    assert_eq!(report["exception_free"], false);
    assert!(report["checks"].to_string().contains("getStackTrace"), "{report}");
}
