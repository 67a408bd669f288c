import os
import re
import shlex
import subprocess
import sys
import tomllib

import pytest
from typer.main import get_command
from typer.testing import CliRunner

from manual import PAGES
from phraseme.cli import build_app
from support import ROOT, run

COMMANDS = get_command(build_app()).commands
PROGRAM = "import sys; sys.argv[0] = 'phraseme'; from phraseme.cli import main; main()"


def arguments_of(line):
    """The arguments of each call of `phraseme` in a line of shell."""
    for call in re.findall(r"""\bphraseme ((?:"[^"]*"|'[^']*'|[^|&>#"'])+)""", line):
        yield shlex.split(call)


def accept(name, *arguments):
    """Raises unless the command has these options and arguments. Nothing is run."""
    COMMANDS[name].make_context(name, list(arguments))


def started(*arguments, **variables):
    return subprocess.run(
        [sys.executable, *arguments],
        env={**os.environ, **variables},
        capture_output=True,
        text=True,
        check=True,
    )


@pytest.mark.parametrize("name", COMMANDS)
def test_help_has_an_example_that_the_command_accepts(name):
    shown = CliRunner().invoke(build_app(name), [name, "--help"], terminal_width=200).output
    (example,) = re.findall(r"Example: (.*)", shown)
    calls = list(arguments_of(example))
    assert name in [call[0] for call in calls]
    for call in calls:
        accept(*call)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_commands_in_the_manual_are_accepted(page):
    text = page.read_text(encoding="utf-8").replace("\\\n", " ")
    for line in re.findall(r"^ *(?:\$ .*|phraseme [a-z]+ .*)", text, re.MULTILINE):
        for call in arguments_of(line):
            if "--help" not in call and call[0] != "--install-completion":
                accept(*call)


def test_help_imports_nothing_heavy():
    imported = started("-X", "importtime", "-m", "phraseme", "--help").stderr
    packages = set(re.findall(r"\| +(\w+)", imported))
    assert "typer" in packages
    assert not packages & {"delphin", "jinja2", "lark", "lemminflect", "numpy", "rich", "yaml"}


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("phraseme com", ["compare", "compile"]),
        ("phraseme test --wa", ["--watch"]),
        ("phraseme identify --format c", ["cupt"]),
    ],
)
def test_the_shell_completes(typed, offered):
    done = started(
        "-c",
        PROGRAM,
        _PHRASEME_COMPLETE="complete_bash",
        COMP_WORDS=typed,
        COMP_CWORD=str(typed.count(" ")),
    )
    assert done.stdout.split() == offered


@pytest.mark.parametrize("shell", ["bash", "zsh", "fish"])
def test_there_is_a_completion_script(shell):
    done = started("-c", PROGRAM, _PHRASEME_COMPLETE=f"source_{shell}")
    assert f"_PHRASEME_COMPLETE=complete_{shell}" in done.stdout


def test_the_version_is_that_of_the_package():
    wanted = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["version"]
    assert run("--version").stdout == f"phraseme {wanted}\n"
