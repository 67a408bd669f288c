"""Helpers that tests of every part share."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parent.parent
OUTSIDE_DATA = Path(os.environ.get("PHRASEME_DATA", ROOT.parent / "shared" / "data"))


def outside_data(name):
    """A file of other people's data, which the repository does not hold; skips without it."""
    path = OUTSIDE_DATA / name
    if not path.exists():
        pytest.skip(f"needs outside data: {name}")
    return path


def run(*arguments, stdin=None, cwd=None):
    """Run the `phraseme` command as a user would. No input may cause a traceback."""
    done = subprocess.run(
        [sys.executable, "-m", "phraseme", *map(str, arguments)],
        input=stdin or "",
        cwd=cwd,
        capture_output=True,
        encoding="utf-8",
    )
    assert "Traceback" not in done.stderr, done.stderr
    return done


def json_lines(done):
    return [json.loads(line) for line in done.stdout.split("\n") if line]
