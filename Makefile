PYTHON ?= python3
BIN = .venv/bin

.PHONY: install demo test lint benchmarks

install: .venv/.installed

demo: .venv/.installed
	$(BIN)/mokuji demo

test: .venv/.installed-dev
	$(BIN)/pytest -n auto

lint: .venv/.installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

benchmarks: .venv/.installed-dev
	$(BIN)/python -m benchmarks

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/.installed: pyproject.toml | $(BIN)/python
	$(BIN)/pip install --quiet --editable .
	touch $@

.venv/.installed-dev: pyproject.toml | $(BIN)/python
	$(BIN)/pip install --quiet --editable '.[dev]'
	touch $@ .venv/.installed
