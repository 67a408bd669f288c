import os
import subprocess
import sys

import pytest

SCRIPT = """
import sys
from phraseme.parsing import Parser, load_grammar, pieces
read, calls = pieces.read_statements, []
pieces.read_statements = lambda *arguments: calls.append(1) or read(*arguments)
parse = Parser(load_grammar(sys.argv[1])).parse("Kim spilled beans with mice")
print(parse.readings, bool(calls))
"""


@pytest.fixture
def start(toy, tmp_path):
    """Starts a new process that prints its readings, and whether it had to read any TDL."""

    def start(cache=tmp_path / "cache"):
        environment = {**os.environ, "PHRASEME_CACHE": str(cache)}
        command = [sys.executable, "-c", SCRIPT, toy.config]
        return subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True)

    return start


def answer(process):
    return process.communicate()[0].strip()


def records(tmp_path):
    return {file: file.stat().st_ino for file in (tmp_path / "cache" / "grammars").iterdir()}


def test_a_second_start_compiles_nothing_and_writes_nothing(start, toy, tmp_path):
    files = set(toy.folder.iterdir())
    assert answer(start()) == "4 True"
    written = records(tmp_path)
    assert answer(start()) == "4 False"
    assert (records(tmp_path), set(toy.folder.iterdir())) == (written, files)


def test_an_edit_is_seen_though_size_and_time_stay(start, toy):
    answer(start())
    file = toy.folder / "idioms.mtr"
    status = file.stat()
    file.write_text(file.read_text().replace("_bean_n", "_pony_n"))
    os.utime(file, ns=(status.st_atime_ns, status.st_mtime_ns))
    assert answer(start()) == "2 True"


def test_an_edited_entry_leaves_the_core_alone(toy):
    before = toy.parser().grammar
    toy.append("lexicon.tdl", 'gnu := noun & [ ORTH < "gnu" > ].')
    after = toy.parser()
    assert after.grammar.core is before.core
    assert after.grammar.fingerprint != before.fingerprint
    assert after.parse("gnus pat gnus").readings == 1


@pytest.mark.parametrize(
    "damage",
    [
        lambda data, other: b"",
        lambda data, other: data[: len(data) // 2],
        lambda data, other: data[:-5] + bytes([data[-5] ^ 4]) + data[-4:],
        lambda data, other: other,
    ],
    ids=["empty", "cut short", "one bit", "another record"],
)
def test_a_damaged_cache_is_rebuilt(start, tmp_path, damage):
    answer(start())
    contents = {file: file.read_bytes() for file in records(tmp_path)}
    for (file, data), other in zip(
        contents.items(), [*list(contents.values())[1:], b"?"], strict=True
    ):
        file.write_bytes(damage(data, other))
    assert [answer(start()), answer(start())] == ["4 True", "4 False"]


def test_processes_may_compile_at_once(start):
    assert {answer(each)[0] for each in [start() for _ in range(4)]} == {"4"}


def test_parsing_works_without_a_cache(start, toy):
    assert answer(start(toy.config / "not a folder")) == "4 True"
