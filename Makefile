PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt

# Many tests start a process, which without cached bytecode would compile everything afresh.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run test lint wheels walks benchmark faults fuzz docs screenshots

run: .venv/.sandbox
	$(BIN)/cannonade run --or-sandbox

test: .venv/.dev
	$(BIN)/pytest -q -n 3 --dist worksteal

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# Every pin has a wheel for the oldest and the newest Python, so that installing needs no compiler.
wheels: .venv/.dev
	for python in 3.11 3.15; do \
		$(BIN)/uv pip compile --quiet --no-cache --only-binary :all: --python-version $$python constraints.txt >/dev/null || exit; \
	done

# The random walks of `make test`, for longer and from more seeds.
walks: .venv/.dev
	EVENING_SEEDS=3 EVENING_STEPS=200 CAMPAIGN_SEEDS=3 CAMPAIGN_STEPS=400 MONKEY_SEEDS=2 MONKEY_PRESSES=200 CALL_MOVES=200 \
		$(BIN)/pytest -q -n 3 --dist worksteal tests/cogs/test_crossings.py tests/cogs/test_monkey.py tests/bot/*/test_*_property.py

benchmark: .venv/.dev .venv-d20/.ready
	$(BIN)/python -m tests.tools.benchmark

faults: .venv/.dev
	$(BIN)/python -m tests.tools.kills 200

fuzz: .venv/.dev
	HYPOTHESIS_PROFILE=long $(BIN)/pytest -q -n auto tests/test_parsers.py

docs: .venv/.dev
	$(BIN)/python -m tests.tools.command_reference

screenshots: .venv/.dev
	$(BIN)/python -m tests.tools.screenshots

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/.sandbox .venv/.dev: .venv/.%: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) -e ".[$*]"
	touch $@

# d20 brings lark-parser, which would overwrite lark.
.venv-d20/.ready:
	$(PYTHON) -m venv .venv-d20
	.venv-d20/bin/python -m pip install --quiet --disable-pip-version-check d20==1.1.2
	touch $@
