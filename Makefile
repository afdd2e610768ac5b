PYTHON ?= python3
BIN := .venv/bin

.PHONY: run test lint bench browser firefox

run: .venv/installed
	$(BIN)/moonstep $(ARGS)

test: .venv/testers browser firefox
	$(BIN)/pytest -n 2 --dist loadfile $(ARGS)

lint: .venv/linters .venv/imports node_modules
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	.venv/imports/bin/lint-imports
	$(BIN)/python .ci/schema.py | npx json2ts --no-additionalProperties > moonstep/player/schema.d.ts
	npx eslint .
	npx prettier --check "**/*.js"
	npx tsc

bench: .venv/testers browser
	$(BIN)/python -m benchmarks $(ARGS)

# The Chromium on PATH, else Debian's (as root), else Playwright's own.
browser: .venv/testers
	@command -v chromium || command -v chromium-browser || command -v google-chrome \
		|| { [ "$$(id -u)" = 0 ] && apt-get update -qq && apt-get install -y -qq chromium fonts-noto-cjk; } \
		|| $(BIN)/playwright install chromium

# Debian's, as root. Without a Firefox, its one test is skipped.
firefox:
	@command -v firefox-esr || command -v firefox \
		|| { [ "$$(id -u)" = 0 ] && apt-get update -qq && apt-get install -y -qq firefox-esr; } || true

.venv/installed: pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --editable .
	touch $@

.venv/testers: .venv/installed
	$(BIN)/pip install --quiet --editable ".[test]"
	touch $@

.venv/linters: .venv/testers
	$(BIN)/pip install --quiet --editable ".[lint]"
	touch $@

# Apart, since what it needs would hold Pygments at an older release than users get.
.venv/imports: .venv/installed
	$(PYTHON) -m venv $@
	$@/bin/pip install --quiet import-linter
	touch $@

node_modules: package.json
	npm install --no-audit --no-fund --no-package-lock
	touch $@
