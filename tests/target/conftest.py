from functools import cache
from pathlib import Path

import pytest

from phraseme.project import Project

DATA = Path(__file__).parent / "data"


@pytest.fixture(scope="session")
def data():
    return DATA


@pytest.fixture(scope="session")
def project():
    """The project of a lexicon in `data`, by name."""
    return cache(lambda name: Project.open(lexicon=DATA / f"{name}.yaml", jobs=1))


@pytest.fixture(scope="session")
def analyser(project):
    return cache(lambda name: project(name).analyser())


@pytest.fixture
def lexicon_file(tmp_path):
    """Writes a lexicon whose first entry is on line 3."""

    def write(*entries):
        path = tmp_path / "lexicon.yaml"
        lines = "".join(f"  - {{{entry}}}\n" for entry in entries)
        path.write_text(f"format: 1\nentries:\n{lines}", encoding="utf-8")
        return path

    return write
