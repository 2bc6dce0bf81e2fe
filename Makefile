# `make run` and `make test` each do all their own set-up, inside this folder.
PYTHON ?= python3
# Extra flags for the server, as in: make run ARGS="--host 0.0.0.0"
ARGS ?=

DEV := .venv/bin
RUN := .venv-run/bin
PIP := -m pip --quiet --disable-pip-version-check
CLIENT := src/odyssey/server/static/index.html
WHEEL := .work/wheel/built
COMPILED := .work/compiled
# npm fetches binaries for the Node that runs it, so another Node installs afresh.
NODE_MODULES := web/node_modules/.installed-$(shell node --version 2>/dev/null)
NO_CHROMIUM := .work/no-chromium
PYTHON_SOURCES := $(shell find src/odyssey \( -name __pycache__ -o -name static \) -prune -o -type f -print)
WEB_SOURCES := $(shell find web -name node_modules -prune -o -type f -print)
PYTEST := PYTHONPATH="$$PWD/$(COMPILED)" $(DEV)/python -m pytest -q -rfEs -n auto --maxprocesses 4 --dist worksteal \
	$$(test -e $(NO_CHROMIUM) && echo --ignore=tests/browser)

# The tools are installed without bytecode, so that only the modules which are used get compiled, once.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run test test-sources test-programs test-all lint dev compiled docs clean tools

run: tools
	@$(MAKE) --no-print-directory --silent --jobs=2 $(RUN)/installed
	@$(RUN)/odyssey serve $(ARGS)

# Every test runs on the compiled wheel. Whatever does not need it is done while it compiles.
test: tools
	@$(MAKE) --no-print-directory --jobs=3 compiled test-sources test-programs
	$(PYTEST)
	@test ! -e $(NO_CHROMIUM) || echo "THE BROWSER TESTS WERE SKIPPED, since there is no Chromium."

# The client's own tests, and the rules' tests interpreted.
test-sources: lint
	cd web && npm test --silent
	$(DEV)/python -m pytest -q tests/core tests/games --ignore-glob='*/bots/*'

# If PostgreSQL cannot be installed, its tests say so.
test-programs: dev
	@mkdir -p .work && rm -f $(NO_CHROMIUM)
	@scripts/find-chromium.sh $(DEV)/python || { test -z "$$CI" && touch $(NO_CHROMIUM); }
	@$(DEV)/python -c 'from tests.server.postgres import programs; programs()' 2>/dev/null || true

test-all: test
	@scripts/find-engines.sh
	$(PYTEST) -m long

lint: dev $(NODE_MODULES)
	$(DEV)/ruff check
	$(DEV)/ruff format --check
	$(DEV)/mypy
	$(DEV)/lint-imports --no-cache
	cd web && npm run --silent check

# An editable, interpreted install with every tool.
dev: tools $(DEV)/installed

compiled: $(COMPILED)/installed

docs: dev
	$(DEV)/python -m scripts.write_docs

clean:
	rm -rf .venv .venv-run .work build web/node_modules src/odyssey/server/static src/*.egg-info

tools:
	@scripts/check-tools.sh "$(PYTHON)"

$(DEV)/installed: pyproject.toml | tools
	@echo "Installing the development tools..."
	@"$(PYTHON)" -m venv .venv
	@ODYSSEY_COMPILE=0 $(DEV)/python $(PIP) install --no-compile --editable '.[dev]'
	@touch $@

$(NODE_MODULES): web/package-lock.json | tools
	@cd web && npm ci --no-audit --no-fund --loglevel=error
	@touch $@

$(CLIENT): $(WEB_SOURCES) $(NODE_MODULES)
	@echo "Building the browser client..."
	@cd web && env -u ODYSSEY_STATIC npm run --silent build -- --logLevel warn

$(RUN)/python: | tools
	@"$(PYTHON)" -m venv .venv-run

$(WHEEL): $(PYTHON_SOURCES) $(CLIENT) pyproject.toml setup.py | $(RUN)/python
	@echo "Compiling the engine. This takes a few minutes, once (ODYSSEY_COMPILE=0 skips it, for weaker bots)..."
	@rm -rf $(@D) && mkdir -p $(@D)
	@MAKEFLAGS= DIST_EXTRA_CONFIG=scripts/wheel.cfg $(RUN)/python $(PIP) wheel --no-deps --wheel-dir $(@D) .
	@touch $@

# Apart from the wheel, so that they are fetched while it compiles.
$(RUN)/dependencies: pyproject.toml | $(RUN)/python
	@$(RUN)/python -c 'import sys, tomllib; print(*tomllib.load(sys.stdin.buffer)["project"]["dependencies"], sep="\n")' <$< >$@.txt
	@$(RUN)/python $(PIP) install --no-compile --requirement $@.txt
	@touch $@

$(RUN)/installed: $(WHEEL) $(RUN)/dependencies
	@echo "Installing Odyssey Table..."
	@$(RUN)/python $(PIP) install --no-deps --force-reinstall $(<D)/*.whl
	@touch $@

$(COMPILED)/installed: $(WHEEL) | $(DEV)/installed
	@rm -rf $(@D)
	@$(DEV)/python $(PIP) install --no-deps --target $(@D) $(<D)/*.whl
	@touch $@
