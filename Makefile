# The front door. CMake does the real building; `make run` needs only a C compiler.

# DATA=FOLDER gives the tests and benchmarks the public data that docs/performance.md lists.
export DEWDROP_DATA = $(abspath $(DATA))

JOBS ?= $(shell getconf _NPROCESSORS_ONLN 2>/dev/null || echo 2)
CFLAGS ?= -O2
PREFIX ?= /usr/local
FUZZ_SECONDS ?= 600
EXERCISES = build/bin/bubbles build/bin/botanist
MAKEFLAGS += --no-print-directory

# $(call build,PRESET,FOLDER) and $(call check,PRESET,FOLDER)
build = cmake --preset $(1) --log-level=NOTICE >/dev/null && cmake --build $(2) -j $(JOBS)
check = $(call build,$(1),$(2)) && ctest --test-dir $(2) -j $(JOBS) --output-on-failure

.PHONY: all run play engine course check-pages test-page-marks autograder handin deps test web test-web test-clang test-slips test-mixes test-properties test-proofs test-autograder test-aarch64 \
	test-ports transcripts fuzz install package bench networks trainer lint format clean

all:
ifeq ($(shell command -v cmake),)
	@$(MAKE) $(EXERCISES)
	@echo "Built the two exercises only: cmake is missing. 'make deps' installs it."
else
	@$(call build,release,build)
endif

build/bin/%: classic/%.c
	@mkdir -p $(@D)
	@$(CC) -E -include stdio.h -x c /dev/null >/dev/null 2>&1 || scripts/deps.sh compiler
	$(CC) -std=c99 -Wall -Wextra -pedantic $(CFLAGS) -o $@ $<

run: $(EXERCISES)
	@cd classic && ../build/bin/bubbles && echo && ../build/bin/botanist

play:
	@scripts/deps.sh build
	@$(call build,release,build)
	@build/bin/dewdrop $(or $(GAME),bubbles) play

# What the students' page needs comes first, so that a lack of Node is told at once.
engine: node_modules
	@scripts/deps.sh build course web
	@$(call build,release,build)
	@scripts/check_engine.sh

course: engine
	@PATH="$$PWD/build/bin:$$PATH" scripts/course.sh build/course "$$RUBRIC" "$$TITLE" "$$DUE"

# With the standard rubric, for the tests and the benchmark.
check-pages: engine
	@for exercise in bubbles botanist; do \
		PATH="$$PWD/build/bin:$$PATH" scripts/check_page.sh $$exercise build/student/$$exercise.html || exit; done

autograder:
	@scripts/autograder.sh build "$$EXERCISE" "$$RUBRIC"

handin:
	@scripts/handin.sh "$$ID" "$$SOURCE"

deps:
	@scripts/deps.sh build test

test: deps
	@$(call check,release,build)
	@$(call check,sanitize,build/sanitize)

test-clang:
	@scripts/deps.sh build test clang
	@$(call check,clang,build/clang) -R '^(lib|fuzz)/'
	@$(call check,thread,build/thread) -R '^(lib/(solver|walks)|cli/solve|tui/bubbles)'

test-slips: deps all
	tests/check/slips.sh

test-mixes: all
	for seed in 1 2 3 4 5; do SEED=$$seed tests/check/slips.sh && SEED=$$seed MIXES=6 tests/check/mixes.sh && \
		SEED=$$seed CLASSES=4 tests/check/classes.sh || exit; done

test-properties: deps all
	for seed in $$(seq 50); do SEED=$$seed ROUNDS=4 build/tests/test_properties || exit; done

transcripts: all
	build/tests/record_transcripts tests/cases/transcripts/*.txt

test-proofs: all
	build/tests/test_proofs 100000

test-autograder:
	@scripts/deps.sh test autograder
	tests/autograder.sh

test-aarch64:
	@scripts/deps.sh build aarch64
	@$(call check,aarch64,build/aarch64) -R '^(lib|fuzz)/'

test-ports:
	@scripts/deps.sh build ports
	@$(call build,mingw,build/mingw)
	@$(call check,musl,build/musl) -R '^(classic|fuzz)/'

fuzz:
	@scripts/deps.sh build clang
	@$(call build,fuzz,build/fuzz) --target fuzzers
	@printf '%s\n' $(or $(ONLY),boards records maps scenarios saves bubbles botanist) | \
		xargs -n 1 -P $(JOBS) scripts/fuzz.sh $(FUZZ_SECONDS)

install:
	@command -v cmake >/dev/null || { echo "Installing needs cmake. 'make deps' installs it."; exit 1; }
	@$(call build,release,build)
	@cmake --install build --prefix $(if $(filter ~%,$(PREFIX)),$(PREFIX),"$(PREFIX)")

package:
	@scripts/deps.sh build package
	@$(call build,release,build) --target package package_source

node_modules: package-lock.json
	@scripts/deps.sh web
	npm ci --no-audit --no-fund
	@touch $@

web: node_modules
	@scripts/deps.sh web
	@scripts/web.sh

test-web: web check-pages
	@scripts/deps.sh test browser
	tests/course_zips.sh
	BROWSER=chromium node --test tests/web/*.test.mjs
	BROWSER=firefox node --test tests/web/page.test.mjs tests/web/losses.test.mjs tests/web/class.test.mjs tests/web/student_page.test.mjs

test-page-marks: check-pages
	@scripts/deps.sh browser
	for browser in chromium firefox; do BROWSER=$$browser ALL_SLIPS=1 node --test tests/web/student_marks.test.mjs || exit; done

bench:
	@scripts/deps.sh build bench
	@$(call build,release,build) --target benchmarks
	@bench/run.sh $(ONLY)

networks: build/tools/standard_network.c build/tools/general_network.c
	mv $^ src/bubbles/solver/

build/tools/%_network.c: trainer
	build/tools/train $* 0 4800 40 >$@

trainer:
	@$(call build,release,build) --target train

lint: node_modules
	@scripts/deps.sh build test lint web
	@$(call build,release,build)
	@scripts/lint.sh $(JOBS)

format: node_modules
	@scripts/lint.sh --format

clean:
	rm -rf build node_modules
