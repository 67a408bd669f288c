"""The examples of the reference pages, run in a new project that has the files they name."""

import re
import shutil

import pytest
import yaml

from manual import Terminal, blocks, blocks_in, shows
from marked_text import cupt
from phraseme.checking import check_project
from phraseme.project import Project
from phraseme.starter import start_project
from phraseme.testing.coverage import run_coverage
from support import ROOT

TUTORIAL, DUTCH = ROOT / "docs/tutorial.md", ROOT / "docs/another-language.md"
LABELLED = ["We/PRON sorted/VERB/0/root/1:VPC.full it/PRON out/ADP/2/compound:prt/1"] * 4
SESSIONS = {block.page for block in blocks_in("console")} - {TUTORIAL}
LEXICONS = [
    block
    for block in blocks_in("yaml")
    if re.search(r"^(entries|- \{?expression):", block.text, re.MULTILINE)
]


@pytest.fixture(scope="module")
def prepared(tmp_path_factory):
    folder = tmp_path_factory.mktemp("project")
    start_project(folder)
    (corpus,) = [block for block in blocks(TUTORIAL) if block.file == "corpus.txt"]
    Terminal(folder).follow(corpus)
    for name in ("train.cupt", "dev.cupt", "corpus.conllu"):
        (folder / name).write_text(cupt(*LABELLED))
    for name in ("profile", "gold"):
        run_coverage(Project.open(folder=folder, jobs=1), folder / "corpus.txt", folder / name)
    return folder


@pytest.fixture
def folder(prepared, tmp_path, monkeypatch):
    copy = shutil.copytree(prepared, tmp_path / "project")
    (copy / "examples").symlink_to(ROOT / "examples")
    monkeypatch.chdir(copy)
    return copy


@pytest.mark.parametrize("page", sorted(SESSIONS), ids=lambda page: page.name)
def test_sessions_go_as_shown(page, folder):
    terminal = Terminal(folder)
    for block in blocks(page):
        terminal.follow(block)


@pytest.mark.parametrize(
    "page", sorted({block.page for block in blocks_in("python")}), ids=lambda page: page.name
)
def test_python_runs(page, folder):
    names = {}
    for block in blocks(page):
        if block.language == "python":
            exec(compile("\n" * block.line + block.text, page, "exec"), names)


@pytest.mark.parametrize("block", blocks_in("yaml"), ids=str)
def test_yaml_is_well_formed(block):
    assert yaml.compose(block.text) is not None


@pytest.mark.parametrize("block", LEXICONS, ids=str)
def test_lexicons_have_no_faults(block, tmp_path):
    whole = block.text if "entries:" in block.text else f"format: 1\nentries:\n{block.text}"
    (file := tmp_path / "lexicon.yaml").write_text(whole, encoding="utf-8")
    home = ROOT / "examples/dutch" if block.page == DUTCH else tmp_path
    checked = check_project(Project.open(file, folder=home, jobs=1))
    assert checked.entries and not checked.problems


def test_the_readmes_entry_gives_the_tdl_and_matrix_shown(tmp_path):
    readme = ROOT / "README.md"
    entry = next(block for block in blocks(readme) if block.language == "yaml")
    (tmp_path / "entry.yaml").write_text(entry.text, encoding="utf-8")
    expression = yaml.safe_load(entry.text)["entries"][0]["expression"]
    printed = Terminal(tmp_path).type(f'phraseme explain "{expression}" --lexicon entry.yaml')
    section = readme.read_text(encoding="utf-8").partition(entry.text)[2].partition("\n#")[0]
    shown = re.findall(r"^    .*", section, re.MULTILINE)
    assert shown and shows("\n...\n".join(["", *shown, ""]), printed), printed
