PYTHON ?= python3
BIN := .venv/bin

.PHONY: play test quick check bench accuracy

play: .venv/to-play
	@$(BIN)/blackjack $(ARGS)

# The tests start many servers, and each would otherwise compile the source again.
unexport PYTHONDONTWRITEBYTECODE

test: .venv/to-develop
	$(BIN)/pytest $(ARGS)

quick: .venv/to-develop
	$(BIN)/pytest tests/game/test_pieces.py tests/test_fixtures.py \
		$(addprefix tests/table/test_,$(addsuffix .py,classic showdown casino betting coaching))

check: .venv/to-develop
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: .venv/to-develop
	$(BIN)/python -m tests.bench $(ARGS)

accuracy: .venv/to-develop
	$(BIN)/python -m tests.bench long_run short_split split_margin counter

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Python 3.11 or later is needed: try make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv

.venv/to-play: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --editable .
	@touch $@

.venv/to-develop: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --editable '.[dev,postgres]'
	@touch $@ .venv/to-play
