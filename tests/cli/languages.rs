//! Kotlin's and Scala's libraries, called as their compilers would, and analysed through their bytecode.

use super::{Project, facts};

/// The statements are proven with the first choice in place of `HOLE`, and fail with the second.
fn is_proven_but_its_twin_fails(jar: &str, imports: &str, statements: &str, choices: [&str; 2]) {
    let jar = format!("{}/target/languages/{jar}.jar", env!("CARGO_MANIFEST_DIR"));
    let library = std::fs::read(&jar).unwrap_or_else(|_| panic!("`make test-tools` fetches {jar}"));
    for (choice, is_safe) in choices.into_iter().zip([true, false]) {
        let body = statements.replace("HOLE", choice);
        let source = format!(
            "{imports} class Main {{ public static void main(String[] args) {{ {body} }} }}"
        );
        let project = Project::with(&[("Main.java", &source)]);
        project.write("library.jar", &library);
        let report = project.check("Main.java library.jar --no-solver --stop-at-violation");
        assert_eq!(facts(&report)[0], is_safe, "{body}: {report}");
        let fails = report["checks"].as_array().unwrap().iter().any(|it| it["can_fail"] == "sat");
        assert_eq!(fails, !is_safe, "{body}: {report}");
    }
}

#[test]
fn kotlin_collections() {
    is_proven_but_its_twin_fails(
        "kotlin-stdlib",
        "import java.util.*; import kotlin.*; import kotlin.collections.*;",
        "Map<String, Integer> map = MapsKt.mutableMapOf(new Pair[] {TuplesKt.to(\"a\", 1)});
         for (String word : args) map.put(word, word.length());
         List<String> words = CollectionsKt.sorted(ArraysKt.toList(args));
         System.out.println(CollectionsKt.joinToString(words, \", \", \"\", \"\", -1, \"...\", null));
         System.out.println(CollectionsKt.HOLE(words));",
        ["firstOrNull", "first"],
    );
}

#[test]
fn scala_collections() {
    is_proven_but_its_twin_fails(
        "scala-library",
        "import scala.*; import scala.collection.immutable.*; import scala.runtime.*;",
        "List<Object> list = (List<Object>) scala.package$.MODULE$.List()
             .apply(ScalaRunTime$.MODULE$.wrapIntArray(new int[] {1, 2, 3}));
         Predef$.MODULE$.println(list.map(x -> (Integer) x * 2).mkString(\", \"));
         Predef$.MODULE$.println(list.apply(HOLE));",
        ["2", "3"],
    );
}
