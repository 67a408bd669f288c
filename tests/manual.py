"""Reading the manual's pages, and doing what their examples say."""

import os
import re
import shlex
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

from support import ROOT

PAGES = [*sorted(ROOT.glob("*.md")), *sorted(ROOT.glob("docs/*.md"))]
FENCE = re.compile(r"^```(\w*)(?: file=(\S+))?\n(.*?)^```$", re.MULTILINE | re.DOTALL)


class Block(NamedTuple):
    page: Path
    line: int
    language: str
    file: str | None
    """Where the reader is told to save it: the fence reads ```yaml file=NAME."""
    text: str

    def __str__(self):
        return f"{self.page.name}:{self.line}"


def blocks(page):
    text = page.read_text(encoding="utf-8")
    for found in FENCE.finditer(text):
        yield Block(page, text.count("\n", 0, found.start()) + 1, *found.groups())


def blocks_in(language):
    return [block for page in PAGES for block in blocks(page) if block.language == language]


def shows(shown, printed):
    """Whether output is as shown. A line of `...` is any lines, and spacing is free."""

    def lines(text):
        return [" ".join(line.split()) + "\n" for line in text.splitlines() if line.strip()]

    pattern = "".join("(?:.*\n)*?" if line == "...\n" else re.escape(line) for line in lines(shown))
    return bool(re.fullmatch(pattern, "".join(lines(printed))))


class Terminal:
    """A shell in a folder, in which `phraseme` is the one under test."""

    def __init__(self, folder):
        self.folder = folder

    def type(self, command):
        if command.startswith("cd ") and "&&" not in command:
            self.folder = self.folder / command.removeprefix("cd ")
            return ""
        function = f'phraseme() {{ {shlex.quote(sys.executable)} -m phraseme "$@"; }}'
        done = subprocess.run(
            ["sh", "-c", f"{function}\n{command}"],
            cwd=self.folder,
            env={**os.environ, "PYTHONUNBUFFERED": "1"},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
        )
        assert done.returncode in (0, 1) and "Traceback" not in done.stdout, done.stdout
        return done.stdout

    def follow(self, block):
        """Save a file, or type a session's commands and compare what they print."""
        if block.file:
            (self.folder / block.file).write_text(block.text, encoding="utf-8")
        elif block.language == "console":
            for step in re.split(r"^\$ ", block.text, flags=re.MULTILINE)[1:]:
                command, _, shown = step.partition("\n")
                printed = self.type(command)
                assert shows(shown, printed), f"{block}: `{command}` prints\n{printed}"
