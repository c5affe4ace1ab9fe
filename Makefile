PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check --constraint requirements.txt

.PHONY: run test lint words bench

run: .venv/installed
	$(BIN)/python app.py serve $(ARGS)

# The tests start many processes, and each would compile the source again. They run at the lowest
# priority, or they would starve the servers' searches, which run below everything else.
test: export PYTHONDONTWRITEBYTECODE :=
test: .venv/with-test
	$(BIN)/python -m tests.harness.browser
	nice -n 19 $(BIN)/python -m pytest -n 4 --dist worksteal $(ARGS)

lint: .venv/with-lint .venv/with-redis node_modules/.package-lock.json
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache --no-logo
	$(BIN)/python -m tools.words check
	node_modules/.bin/eslint .
	node_modules/.bin/tsc
	node_modules/.bin/stylelint 'static/css/*.css'
	node_modules/.bin/prettier --check static/css static/js

words: .venv/installed
	$(BIN)/python -m tools.words update $(ARGS)

bench: .venv/with-bench
	$(BIN)/python -m bench.engine
	$(BIN)/python -m bench.server

.venv/installed: pyproject.toml requirements.txt
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("ttt needs Python 3.11 or later: make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv
	$(INSTALL) --editable .
	@touch $@

.venv/with-%: .venv/installed
	$(INSTALL) --editable '.[$*]'
	@touch $@

node_modules/.package-lock.json: package.json
	npm install --no-package-lock --no-audit --no-fund
	@touch $@
