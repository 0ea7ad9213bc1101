# On Debian or Ubuntu with Rust, each target first installs what it lacks.

CARGO_FLAGS := --locked --features solver
NEED := scripts/need.sh
JDK := javac:default-jdk-headless
JAVA := /usr/share/java
# What `make run` analyses.
ARGS := examples/Histogram.java
# More for scripts/bench.py, such as `--tasks sv-benchmarks/java`.
BENCH_ARGS :=
# The profile of `make dist`. `release` is minutes quicker, for trying the archive.
DIST_PROFILE := dist

.PHONY: build build-dist run test test-benchexec soak lint bench dist z3 test-tools model

build: z3
	cargo build $(CARGO_FLAGS) --release

build-dist: z3
	cargo build $(CARGO_FLAGS) --profile $(DIST_PROFILE)

run: build
	@$(NEED) $(JDK)
	target/release/jprecheck check --timeout 60 $(ARGS)

test: z3 test-tools
	JPRECHECK_JDKS="$$(scripts/get-jdks.sh 21 25)" cargo test $(CARGO_FLAGS) --no-fail-fast

test-benchexec: z3 target/benchexec/benchexec
	@$(NEED) $(JDK) unzip:unzip
	cargo build $(CARGO_FLAGS)
	PYTHONPATH=$(CURDIR)/target/benchexec python3 -B driver/benchexec/test_benchexec.py

soak: z3 test-tools
	JPRECHECK_SOAK=1 JPRECHECK_MUTANTS=1000000 JPRECHECK_JDKS="$$(scripts/get-jdks.sh 8 11 21 25)" \
		cargo test $(CARGO_FLAGS) --profile soak --no-fail-fast -- --nocapture

lint: z3 target/lint/bin/mypy
	cargo fmt --check
	cargo clippy $(CARGO_FLAGS) --all-targets -- -D warnings
	git ls-files -z '*.py' | xargs -0 target/lint/bin/ruff check --no-cache
	git ls-files -z '*.py' | PYTHONPATH=target/lint xargs -0 target/lint/bin/mypy --strict --cache-dir target/lint/cache

bench: build-dist
	@$(NEED) $(JDK) /usr/bin/time:time mvn:maven
	@$(NEED) $(JAVA)/commons-cli.jar:libcommons-cli-java $(JAVA)/commons-lang3.jar:libcommons-lang3-java
	@$(NEED) $(JAVA)/commons-codec.jar:libcommons-codec-java $(JAVA)/gson.jar:libgoogle-gson-java
	@$(NEED) $(JAVA)/guava.jar:libguava-java
	python3 -B scripts/bench.py $(BENCH_ARGS)

dist: build-dist
	scripts/dist.py target/$(DIST_PROFILE)

z3:
	@$(NEED) cc:build-essential pip3:python3-pip
	@scripts/get-z3.sh

test-tools: target/languages
	@$(NEED) $(JDK) jasmin:jasmin-sable ecj:ecj jsonschema:python3-jsonschema
	@$(NEED) /usr/share/java/slf4j-api.jar:libslf4j-java
	@$(NEED) $(JAVA)/junit-platform-console.jar:junit5
	@$(NEED) $(JAVA)/junit4.jar:junit4
	@# Ubuntu has Chromium only as a snap. Without it, the one browser test is skipped.
	@if grep -qs '^ID=debian' /etc/os-release; then $(NEED) chromium:chromium; fi

target/languages:
	@$(NEED) $(JDK) mvn:maven
	for jar in org.jetbrains.kotlin:kotlin-stdlib:1.9.24 org.scala-lang:scala-library:2.13.14; do \
		mvn -B -q dependency:copy -Dartifact=$$jar -Dmdep.stripVersion -DoutputDirectory=$@.part || exit; \
	done
	mv $@.part $@

target/lint/bin/mypy:
	python3 -m pip install --quiet --disable-pip-version-check --target target/lint ruff mypy

target/benchexec/benchexec:
	python3 -m pip install --quiet --disable-pip-version-check --target target/benchexec benchexec

model:
	@$(NEED) $(JDK)
	jdk-model/build.sh
