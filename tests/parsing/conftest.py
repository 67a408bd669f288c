import shutil
from pathlib import Path

import pytest

from phraseme.parsing import ParseOptions, Parser, load_grammar

TOY = Path(__file__).with_name("toy")


class Toy:
    """A copy of the toy grammar that a test may change."""

    def __init__(self, folder):
        self.folder = shutil.copytree(TOY, folder / "toy")
        self.config = self.folder / "config.tdl"

    def append(self, name, text):
        """Add to a file, and give the line on which the addition starts."""
        file = self.folder / name
        old = file.read_text() if file.exists() else ""
        file.write_text(f"{old}{text}\n")
        return old.count("\n") + 1

    def parser(self, **options):
        return Parser(load_grammar(self.config), ParseOptions(**options))

    def parse(self, text, **options):
        return self.parser(**options).parse(text)


@pytest.fixture
def toy(tmp_path):
    return Toy(tmp_path)


@pytest.fixture(scope="session")
def toy_grammar():
    return load_grammar(TOY / "config.tdl")
