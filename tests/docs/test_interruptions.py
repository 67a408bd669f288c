"""What docs/limits.md promises of a kill and a full disk: each file is the old one or the new."""

import os
import resource
import shutil
import signal
import sys

import pytest

from phraseme.cli import main
from phraseme.starter import start_project

pytestmark = pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")

OUTCOMES = (
    "sentence\tstatus\nKim is in the know.\tno-parse\nIs Sandy in the know?\tno-parse\n"
    "Kim is in the office.\tparsed\nI know Sandy.\tparsed\n"
)
COMMANDS = {
    "add": ["add", "hit the sack", "--yes"],
    "compile": ["compile"],
    "import": ["import", "sheet.csv", "--out", "lexicon/expressions.yaml"],
    "report": ["report", "outcomes.tsv", "--no-tests"],
    "test": ["test", "--junit", "junit.xml", "--jobs", "1"],
}


def run(folder, arguments, fate=lambda: None):
    """The exit status of a command, in a child process that has called `fate`."""
    if child := os.fork():
        return os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
    status = 99
    try:
        os.chdir(folder)
        sys.argv = ["phraseme", *arguments]
        with open(os.devnull, "w") as sys.stdout, open(os.devnull, "w") as sys.stderr:  # noqa: PTH123
            fate()
            main()
    except SystemExit as done:
        status = done.code or 0
    finally:
        os._exit(status)


def full_disk(fatal):
    """No file may grow past 100 bytes. The write fails, or the process dies in mid-write."""
    signal.signal(signal.SIGXFSZ, signal.SIG_DFL if fatal else signal.SIG_IGN)
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))


def kill_on_change(folder):
    """Die at the first rename or removal after any file of the folder has changed."""
    sizes = {path: path.stat().st_size for path in folder.iterdir() if path.is_file()}

    def hook(event, arguments):
        if event in ("os.rename", "os.remove") and any(
            path.stat().st_size != size for path, size in sizes.items()
        ):
            os.kill(os.getpid(), signal.SIGKILL)

    sys.addaudithook(hook)


def contents(folder):
    return {
        name: path.read_bytes()
        for path in folder.rglob("*")
        if path.is_file() and ".tmp" not in (name := str(path.relative_to(folder)))
    }


@pytest.fixture(scope="module")
def edited(tmp_path_factory):
    """A project with earlier results, whose lexicon has changed since."""
    folder = tmp_path_factory.mktemp("edited")
    start_project(folder)
    assert run(folder, ["compile"]) == 0
    with (folder / "lexicon/expressions.yaml").open("a") as lexicon:
        lexicon.write("  - {expression: bite the dust, class: verb-object}\n")
    (folder / "outcomes.tsv").write_text(OUTCOMES)
    (folder / "sheet.csv").write_text("expression,class\nhit the hay,verb-object\n")
    for name in ("report.html", "junit.xml", "build/grammar/notes.txt"):
        (folder / name).write_text("earlier")
    return folder


@pytest.mark.parametrize("name", COMMANDS)
def test_a_full_disk_or_a_death_in_mid_write_changes_nothing(name, edited, tmp_path):
    folder, spare = (shutil.copytree(edited, tmp_path / each) for each in "ab")
    before = contents(folder)
    assert run(spare, COMMANDS[name]) == 0  # fills the cache, so that the last write is reached
    assert contents(spare) != before
    assert run(folder, COMMANDS[name], lambda: full_disk(False)) == 2
    assert contents(folder) == before and not list(folder.rglob("*.tmp"))
    assert run(folder, COMMANDS[name], lambda: full_disk(True)) == -signal.SIGXFSZ
    assert contents(folder) == before


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux swaps two folders in one step")
def test_a_kill_leaves_one_whole_build_beside_other_files(edited, tmp_path):
    finished, folder = (shutil.copytree(edited, tmp_path / each) for each in "ab")
    for each in (finished, folder):
        (each / "build/grammar/drafts").mkdir()
        (each / "build/grammar/drafts/plan.txt").write_text("mine")
        (each / "build/grammar/latest").symlink_to("notes.txt")
    assert run(finished, ["compile"]) == 0
    assert (finished / "build/grammar/notes.txt").read_text() == "earlier"
    assert (finished / "build/grammar/drafts/plan.txt").read_text() == "mine"
    assert (finished / "build/grammar/latest").is_symlink()
    status = run(folder, ["compile"], lambda: kill_on_change(folder / "build/grammar"))
    assert status == -signal.SIGKILL
    assert contents(folder) == contents(finished)
