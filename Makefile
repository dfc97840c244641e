# Every path here is relative, so that the checkout's own may hold spaces. Every stamp is written
# last, so that an interrupted step runs again.

PYTHON ?= $(shell for name in python3 python3.14 python3.13 python3.12 python3.11 python; do \
	$$name -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null \
	&& echo $$name && break; done)

# Libraries are installed without bytecode. Were none written later, every start would compile them.
unexport PYTHONDONTWRITEBYTECODE

PY := .venv/bin/python
DENO := $(PY) -m build_support.deno
INSTALL := install --quiet --disable-pip-version-check --constraint constraints.txt
PYTEST := -m pytest --numprocesses=auto --dist=worksteal
TEST_SOURCE := PASSGO_EXPECT_COMPILED=0 $(PY) $(PYTEST)
COMPILED := build/compiled
RELEASE := d5cd7cf
ENGINE_TESTS := $(wildcard tests/rules tests/engine tests/bots tests/env)
WHEEL_SOURCES := src/passgo web build_support setup.py pyproject.toml MANIFEST.in deno.json

.PHONY: play party page site dev test test-page test-source test-marked test-compiled test-slow test-all
.PHONY: lint format clean
.PHONY: FORCE generated pins stress pictures bench bench-bots bench-engine bench-page bench-tables
.PHONY: bench-site bench-release

play: page
	@$(PY) -m passgo play $(ARGS)

party: page
	@$(PY) -m passgo play --lan $(ARGS)

page: .venv/play.stamp
	@$(PY) -m build_support.page

site: .venv/play.stamp
	@$(PY) -m build_support.site

dev: .venv/dev.stamp page

test: test-page test-source

# `make lint` checks the types.
test-page: dev
	$(DENO) test --no-check --allow-read

# This and test-marked differ only in the marker, so each test is run by exactly one of them.
test-source: dev
	$(TEST_SOURCE) -m "not slow"

test-marked: build/wheel.stamp site
	PASSGO_TEST_DIST=build/dist $(TEST_SOURCE) -m slow

test-compiled: $(COMPILED)/engine.stamp
	PASSGO_EXPECT_COMPILED=1 $(COMPILED)/bin/python $(PYTEST) $(ENGINE_TESTS)

test-slow: test-compiled test-marked

test-all: test test-slow

# One at a time, even under --jobs, so that none is timed beside another.
bench: $(COMPILED)/engine.stamp
	@$(MAKE) --no-print-directory --jobs=1 bench-engine bench-page bench-tables

bench-engine: $(COMPILED)/engine.stamp
	$(PY) -m benchmarks.engine $(COMPILED)/bin/python

bench-release: $(COMPILED)/engine.stamp build/released.stamp
	$(COMPILED)/bin/python -m benchmarks.release build/released
	$(COMPILED)/bin/python -m benchmarks.environment build/released

bench-page: dev
	$(PY) -m benchmarks.page

bench-site: dev site
	$(PY) -m benchmarks.site

bench-bots: dev
	@echo "Compiling the engine with the last release's bots. The log is build/strength.log."
	@mkdir -p build
	@$(PY) -m benchmarks.strength_release build/strength > build/strength.log 2>&1 \
		|| { tail -n 40 build/strength.log; exit 1; }
	PYTHONPATH=build/strength $(PY) -m benchmarks.strength

# FastAPI is for the release's server.
bench-tables: $(COMPILED)/engine.stamp build/released.stamp
	$(PY) -m pip --python $(COMPILED) $(INSTALL) --no-compile psutil fastapi==0.168.4
	$(COMPILED)/bin/python -m benchmarks.tables load 600 750 1000 1200 1500 --released build/released
	$(COMPILED)/bin/python -m benchmarks.tables depth

stress: dev
	@echo "Compiling the engine with its audit. The log is build/stress.log."
	@mkdir -p build
	@$(PY) -m tests.stress.build build/stress > build/stress.log 2>&1 \
		|| { tail -n 40 build/stress.log; exit 1; }
	cd build/stress && ../../$(PY) -m tests.stress.run $(ARGS)

generated: dev
	$(PY) -m build_support.generated
	$(PY) -m tests.engine.recording

pictures: dev
	$(PY) -m tests.browser.pictures

pins: .venv/pip.stamp
	$(PY) -m pip install --quiet --disable-pip-version-check uv
	$(PY) -m uv pip compile pyproject.toml --quiet --all-extras --group dev --universal \
		--python-version 3.11 --no-annotate --custom-compile-command "make pins" \
		--output-file constraints.txt $(ARGS)

lint: dev
	$(PY) -m ruff check .
	$(PY) -m ruff format --check .
	$(PY) -m mypy
	PATH=".venv/bin:$$PATH" lint-imports
	$(DENO) check web
	$(DENO) lint
	$(DENO) fmt --check

format: .venv/dev.stamp
	$(PY) -m ruff check --fix-only .
	$(PY) -m ruff format .
	$(DENO) fmt

clean:
	rm -rf .venv build dist src/*.egg-info src/passgo/server/static

# Missing, or a dead link once its Python has been removed: either way, start again.
$(PY):

.venv/pip.stamp: $(PY)
	@"$(PYTHON)" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null || { \
		echo "passgo needs Python 3.11 or later. Install it, or name it: make PYTHON=/path/to/python" >&2; \
		exit 1; }
	@echo "Setting up .venv, which happens once."
	@"$(PYTHON)" -m build_support.environment .venv
	@touch $@

# Without isolation the build shares the Deno that `make page` needs, and fetches no mypy.
.venv/play.stamp: .venv/pip.stamp pyproject.toml constraints.txt
	@echo "Installing passgo and building its page."
	@$(PY) -m pip $(INSTALL) --no-compile setuptools deno
	@$(PY) -m build_support.page
	@PASSGO_COMPILE=0 $(PY) -m pip $(INSTALL) --no-compile --no-build-isolation --editable .
	@touch $@

.venv/dev.stamp: .venv/play.stamp
	$(PY) -m pip $(INSTALL) --no-compile pip
	$(PY) -m pip $(INSTALL) --no-compile --group dev
	PASSGO_COMPILE=0 $(PY) -m pip $(INSTALL) --no-compile --no-build-isolation \
		--editable ".[analysis,cluster,env]"
	@touch $@

# Rewritten only when it differs. Unlike file times, this notices a deleted source.
build/sources.txt: FORCE | dev
	@mkdir -p build
	@find $(WHEEL_SOURCES) -name __pycache__ -prune -o -type f -exec cksum {} + | sort > $@.new
	@cmp -s $@.new $@ && rm $@.new || mv $@.new $@

# Packing takes seconds. Compiling takes minutes, so build/engine keeps the libraries between wheels.
build/wheel.stamp: build/sources.txt .venv/dev.stamp
	@echo "Building the sdist, and from it the compiled wheel. The log is build/wheel.log."
	@rm -rf build/dist
	@PASSGO_COMPILE=1 PASSGO_ENGINE_CACHE="$$PWD/build/engine" \
		$(PY) -m build --no-isolation --outdir build/dist > build/wheel.log 2>&1 \
		|| { tail -n 40 build/wheel.log; exit 1; }
	@touch $@

# A folder to put on PYTHONPATH, so that a benchmark can run the release beside today's code.
build/released.stamp: | .venv/dev.stamp
	@echo "Compiling commit $(RELEASE). The log is build/released.log."
	@rm -rf build/released build/released-source
	@mkdir -p build/released-source
	git archive --output build/released.tar $(RELEASE)
	tar -xf build/released.tar -C build/released-source
	@PASSGO_COMPILE=1 $(PY) -m pip $(INSTALL) --no-deps --no-build-isolation \
		--target build/released build/released-source/ > build/released.log 2>&1 \
		|| { tail -n 40 build/released.log; exit 1; }
	@rm -rf build/released.tar build/released-source
	@touch $@

$(COMPILED)/tools.stamp: .venv/dev.stamp
	$(PY) -m venv --clear --without-pip $(COMPILED)
	$(PY) -m pip --python $(COMPILED) $(INSTALL) --no-compile --group test
	@touch $@

$(COMPILED)/engine.stamp: $(COMPILED)/tools.stamp build/wheel.stamp
	$(PY) -m pip --python $(COMPILED) uninstall --quiet --quiet --yes passgo
	$(PY) -m pip --python $(COMPILED) $(INSTALL) --no-compile "$$(echo build/dist/*.whl)[env]"
	@touch $@
