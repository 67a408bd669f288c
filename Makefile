PYTHON ?= python3
BIN := .venv/bin
COMPILED := $(shell grep -rl --include='*.py' '^\# cython:' compiler) $(shell find compiler -name '*.pxd')

.PHONY: all test clean

all: .venv/installed
	$(BIN)/python build.py

test: .venv/installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/pytest

.venv/installed: pyproject.toml setup.py $(COMPILED)
	test -d .venv || $(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --editable '.[dev]'
	touch $@

clean:
	rm -rf .venv build
