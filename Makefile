PYTHON ?= python3
BIN := .venv/bin
COMPILED := $(shell grep -rl --include='*.py' '^\# cython:' compiler) $(shell find compiler -name '*.pxd')

.PHONY: all test bytecode clean

all: bytecode
	$(BIN)/python build.py

test: bytecode
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/pytest

.venv/installed: pyproject.toml setup.py $(COMPILED)
	test -d .venv || $(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --editable '.[dev]'
	touch $@

# Where PYTHONDONTWRITEBYTECODE is set, every command would otherwise compile the sources anew.
bytecode: .venv/installed
	$(BIN)/python -m compileall -q compiler

clean:
	rm -rf .venv build
