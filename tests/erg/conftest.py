import shutil
import tarfile
from pathlib import Path

import pytest

from phraseme.project import Project
from support import ROOT, outside_data

DATA = Path(__file__).parent / "data"
TEXTBOOK = ROOT / "tests" / "target" / "data" / "textbook.yaml"


@pytest.fixture(scope="session")
def suites():
    return {"textbook": TEXTBOOK.with_suffix(".tsv"), "other": DATA / "judgements.tsv"}


@pytest.fixture(scope="session")
def both_lexicons(tmp_path_factory):
    """One folder for the two, since each set of types costs a compilation of the ERG."""
    folder = tmp_path_factory.mktemp("lexicon")
    for file in (TEXTBOOK, DATA / "lexicon.yaml"):
        shutil.copy(file, folder)
    return folder


@pytest.fixture(scope="session")
def host_2007():
    return outside_data("erg-2007/ace/config.tdl")


@pytest.fixture(scope="session")
def erg_2007(both_lexicons, host_2007):
    return Project.open(lexicon=both_lexicons, target="erg-2007", host=host_2007, jobs=1)


@pytest.fixture(scope="session")
def erg_2025(both_lexicons, tmp_path_factory):
    """The ERG of 2025, with the ordinary words of the test sentences."""
    folder = tmp_path_factory.mktemp("host")
    with tarfile.open(outside_data("erg-2025.tar.xz")) as archive:
        archive.extractall(folder, filter="data")
    shutil.copy(DATA / "words-2025.tdl", folder)
    (folder / "top.tdl").write_text(
        ':include "erg-2025/english-mrs".\n'
        ':begin :instance :status lex-entry.\n:include "words-2025".\n:end :instance.\n'
    )
    host = folder / "config.tdl"
    host.write_text(':include "erg-2025/ace/config-mrs.tdl".\ngrammar-top := "top.tdl".\n')
    return Project.open(lexicon=both_lexicons, target="erg-2025", host=host, jobs=1)


@pytest.fixture
def project_of(tmp_path, host_2007):
    """A project for the 2007 ERG whose first entry is on line 3."""

    def open_project(*entries, host=host_2007):
        path = tmp_path / "lexicon.yaml"
        lines = "".join(f"  - {{{entry}}}\n" for entry in entries)
        path.write_text(f"format: 1\nentries:\n{lines}", encoding="utf-8")
        return Project.open(lexicon=path, target="erg-2007", host=host, jobs=1)

    return open_project
