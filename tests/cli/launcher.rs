//! Builds random class paths, and compares the class that we take with the one that `java` loads.
//!
//! `JPRECHECK_LAYOUTS` sets how many, and `JPRECHECK_SEED` the first seed.

use fastrand::Rng;

use super::*;

const SOURCE: &str = "class Main { public static void main(String[] a) { D.fail(); } } \
                      class D { static void fail() { throw new IllegalStateException(); } }";
const JARS: [&str; 7] =
    ["a.jar", "b.jar", "sub dir/c.jar", "lib/d.jar", "lib/e.JAR", "lib/f.Jar", "lib/.g.jar"];
const FOLDERS: [&str; 2] = ["one", "sub dir/two"];
const GIVEN: [&str; 8] =
    ["a.jar", "b.jar", "sub dir/c.jar", "link.jar", "lib/*", "lib/d.jar", "one", "sub dir/two"];
/// `ROOT` stands for the scratch folder.
const URLS: [&str; 20] = [
    "a.jar",
    "./b.jar",
    "../b.jar",
    "nowhere/../b.jar",
    "down/../a.jar",
    "FILE:a.jar",
    "b.jar#part",
    "file://localhostROOT/b.jar",
    "file://ROOT/a.jar",
    "file:ROOT/one/",
    "ROOT/nowhere/../a.jar",
    "sub%20dir/c.jar",
    "sub%20dir/two/",
    "two/.",
    "link.jar",
    "one",
    "one/",
    "a.jar/",
    "lib/*",
    "lib\\d.jar",
];
const UNCLEAR_URLS: [&str; 3] = ["c:/a.jar", "a.jar?x", "100%.jar"];

struct Layout {
    project: Project,
    random: Rng,
    class: Vec<u8>,
    copies: usize,
    /// Whether it has something on which JVMs may differ.
    is_unclear: bool,
    /// A JVM may follow a part of it, and find a class that we miss.
    has_bad_manifest: bool,
}

impl Layout {
    fn one_in(&mut self, count: u32) -> bool {
        self.random.u32(..count) == 0
    }

    fn pick<'a>(&mut self, choices: &[&'a str]) -> &'a str {
        choices[self.random.usize(..choices.len())]
    }

    /// A copy of `D` that names a source file of its own.
    fn marked_class(&mut self) -> Vec<u8> {
        self.copies += 1;
        let mut class = self.class.clone();
        let at = class.windows(9).position(|text| text == b"Main.java").unwrap();
        class[at..at + 4].copy_from_slice(format!("D{:03}", self.copies).as_bytes());
        class
    }

    fn manifest(&mut self) -> String {
        let mut headers = vec!["Manifest-Version: 1.0".to_owned()];
        if self.one_in(2) {
            headers
                .push(format!("Multi-Release: {}", self.pick(&["true", "TRUE", "true ", " true"])));
        }
        if !self.one_in(3) {
            let mut urls: Vec<_> = (0..3).map(|_| self.pick(&URLS)).collect();
            if self.one_in(40) {
                self.is_unclear = true;
                urls.insert(0, self.pick(&UNCLEAR_URLS));
            }
            let root = self.project.0.path().to_str().unwrap().to_owned();
            let name = self.pick(&["Class-Path", "class-path"]);
            headers.push(format!("{name}: {}", urls.join(" ").replace("ROOT", &root)));
        }
        if self.one_in(40) {
            (self.is_unclear, self.has_bad_manifest) = (true, true);
            headers.push(self.pick(&["Bad:value", "\u{feff}A: b", "\nNo-Name: x"]).into());
        }
        if self.one_in(25) {
            self.is_unclear = true;
            headers.extend(["Built-By: a", "built-by: b"].map(String::from));
        }
        self.random.shuffle(&mut headers);
        let end = self.pick(&["\n", "\r\n", "\r"]);
        for header in &mut headers {
            let at = self.random.usize(header.find(": ").map_or(1, |at| at + 2)..header.len());
            if self.one_in(3) && header.is_ascii() {
                header.insert_str(at, &format!("{end} "));
            }
        }
        headers.join(end) + if self.one_in(5) { "" } else { end }
    }

    fn write_jar(&mut self, name: &str) {
        let mut entries = vec![("META-INF/MANIFEST.MF", self.manifest().into_bytes())];
        for names in [
            ["D.class", "D.class/"],
            ["META-INF/versions/11/D.class", "META-INF/versions/17/D.class"],
            ["META-INF/versions/8/D.class", "META-INF/versions/99/D.class"],
        ] {
            if self.one_in(3) {
                entries.push((self.pick(&names), self.marked_class()));
            }
        }
        if self.one_in(40) {
            self.is_unclear = true;
            entries.push(("META-INF/versions/12/D.class/", self.marked_class()));
        }
        if self.one_in(25) {
            self.is_unclear = true;
            let index = format!("JarIndex-Version: 1.0\n\n{}\nD.class\n\n", self.pick(&JARS[..2]));
            entries.push(("META-INF/INDEX.LIST", index.into_bytes()));
        }
        let entries: Vec<_> = entries.iter().map(|(name, bytes)| (*name, &bytes[..])).collect();
        self.project.jar(name, &entries);
    }

    /// Returns the class path.
    fn write(&mut self) -> String {
        JARS.iter().for_each(|name| self.write_jar(name));
        for folder in FOLDERS {
            let class = self.marked_class();
            self.project.write(&format!("{folder}/D.class"), class);
        }
        for (target, link) in [("sub dir/c.jar", "link.jar"), ("sub dir/two", "down")] {
            std::os::unix::fs::symlink(target, self.project.path(link)).unwrap();
        }
        let given: Vec<_> = (0..3).map(|_| self.pick(&GIVEN)).collect();
        self.is_unclear |= given.contains(&"lib/*");
        format!("app:{}", given.join(":"))
    }
}

#[test]
fn we_take_the_class_that_the_launcher_loads() {
    let setting = |name, default| std::env::var(name).map_or(default, |it| it.parse().unwrap());
    let (first, count): (u64, u64) =
        (setting("JPRECHECK_SEED", 0), setting("JPRECHECK_LAYOUTS", 60));
    let (home, jdk) = jprecheck::for_tests::find_jdk(None).unwrap();
    let (main, class) = (class_file(SOURCE, "Main"), class_file(SOURCE, "D"));
    let mut decided = 0;
    for seed in first..first + count {
        let (project, random) = (Project::with(&[]), Rng::with_seed(seed));
        project.write("app/Main.class", &main);
        let mut layout = Layout {
            project,
            random,
            class: class.clone(),
            copies: 0,
            is_unclear: false,
            has_bad_manifest: false,
        };
        let path = layout.write();
        // JDK 17 may deadlock as it warns of a repeated header.
        let mut java = layout.project.command("timeout");
        java.args(["-s", "KILL", "30"]).arg(home.join("bin/java"));
        let loaded = Ran::of(java.args(["-XX:TieredStopAtLevel=1", "-cp", &path, "Main"])).stderr;
        let report = layout.project.check(&format!("'{path}' --no-solver --jdk {}", jdk.unwrap()));
        let reason = report["reason"].as_str().unwrap();
        let agrees = match report["violations"]["exception_free"]["file"].as_str() {
            Some(file) => {
                decided += 1;
                // A JVM that follows an index may miss a class, and linkage errors are expected.
                loaded.contains(&format!("D.fail({file}"))
                    || layout.is_unclear && !loaded.contains("D.fail(")
            }
            None if reason.contains("not on the class path") => {
                !loaded.contains("D.fail(") || layout.has_bad_manifest
            }
            None => layout.is_unclear && reason.contains("cannot be relied on"),
        };
        assert!(agrees, "seed {seed}: {path} in {:?}\n{reason}\n{loaded}", layout.project.0.keep());
    }
    assert!(decided >= count / 2, "only {decided} of {count} layouts had a clear class");
}
