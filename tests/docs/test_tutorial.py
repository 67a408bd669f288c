import pytest

from manual import Terminal, blocks, shows
from support import ROOT


def test_the_tutorial_goes_as_shown(tmp_path):
    terminal = Terminal(tmp_path)
    for block in blocks(ROOT / "docs/tutorial.md"):
        terminal.follow(block)
    assert "every so often" in (tmp_path / "demo/lexicon/expressions.yaml").read_text()
    assert (tmp_path / "demo/build/report.html").is_file()


@pytest.mark.parametrize(
    ("shown", "expected"),
    [
        ("a 1\nb\nc", True),
        ("a    1\n...\nc", True),
        ("...\nb\n...", True),
        ("a 1\nb", False),
        ("a 2\n...", False),
        ("...\nc\n...\nb", False),
        ("", False),
    ],
)
def test_output_must_be_what_is_shown(shown, expected):
    assert shows(shown, "a 1\n\nb\nc\n") is expected
