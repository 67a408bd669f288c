import json
import os
import shutil
import sys
from pathlib import Path

import pytest
from delphin import mrs

from phraseme.errors import PhrasemeError
from phraseme.parsing import ParseOptions, ace, load_grammar
from phraseme.parsing.mrs import quoted
from support import json_lines, run

SENTENCE = "Kim spilled the beans"
YY = '(1, 0, 1, <0:3>, 1, "Kim", 0, "null")'


def reply(results=(), error=None):
    pairs = " ".join(
        f"((:result-id . {number}) (:derivation . {quoted(each.derivation)})"
        f" (:mrs . {quoted(each.simplemrs)}))"
        for number, each in enumerate(results)
    )
    ending = f" (:error . {quoted(error)})" if error else ""
    return f"(:results . ({pairs})) (:readings . {len(results)}){ending}"


@pytest.fixture
def stand_in(toy, tmp_path, monkeypatch):
    """Puts the stand-in on the PATH, and gives its folder."""
    folder = tmp_path / "bin"
    folder.mkdir()
    script = Path(__file__).with_name("stand_in_ace.py").read_text()
    (folder / "ace").write_text(f"#!{sys.executable}\n{script}")
    (folder / "ace").chmod(0o755)
    monkeypatch.setenv("PATH", f"{folder}{os.pathsep}{os.environ['PATH']}")
    monkeypatch.setenv("STAND_IN_FOLDER", str(folder))
    results = toy.parse(SENTENCE).results
    replies = {
        SENTENCE: reply(results),
        "dogs dogs": reply(),
        "the gnu": reply(error="post-reduction lexical gap"),
        "the guinea": reply(error="post-reduction lexical gap"),
        "slow": reply(results[:1], "ran out of time while unpacking"),
        "large": reply(error="ran out of RAM while building forest"),
        "garbled": '(:results . (((:derivation . "(root (1',
        "crash": "crash",
        "hang": "hang",
        YY: reply(),
    }
    (folder / "replies").write_text(json.dumps(replies))
    return folder


def ace_parser(toy, **options):
    return ace.AceParser(load_grammar(toy.config, strict=False), ParseOptions(**options))


@pytest.mark.parametrize(
    ("sentence", "status"),
    [
        ("dogs dogs", "no-parse"),
        ("dogs\ndogs", "no-parse"),
        ("the gnu", "lexical-gap"),
        ("the guinea", "no-parse"),
        ("slow", "limit"),
        ("large", "limit"),
        ("hang", "limit"),
        pytest.param("é" * 6000, "limit", id="long line"),
        ("crash", "error"),
        ("garbled", "error"),
    ],
)
def test_each_outcome_has_its_status_and_the_run_goes_on(
    toy, stand_in, monkeypatch, sentence, status
):
    if sentence == "hang":
        monkeypatch.setattr(ace, "_GRACE_SECONDS", 0)
    parser = ace_parser(toy, timeout=2 if sentence == "hang" else 60)
    parse = parser.parse(sentence)
    assert (parse.status, parse.readings, parse.results) == (status, 0, ())
    assert parser.parse(SENTENCE).readings == 2


def test_a_crash_gives_aces_last_words(toy, stand_in):
    assert ace_parser(toy).parse("crash").error == "ACE crashed: no feature CFROM"


def test_readings_answer_as_our_own_do(toy, stand_in):
    def views(parse):
        return [(each.tree, each.idioms, each.sources, each.simplemrs) for each in parse.results]

    assert views(ace_parser(toy).parse(SENTENCE)) == views(toy.parse(SENTENCE))


def test_options_reach_ace_and_the_image_is_reused(toy, stand_in):
    ace_parser(toy)
    options = {"tokenised": True, "first": True, "roots": ("root", "fragment")}
    assert ace_parser(toy, **options).parse("Kim").status == "no-parse"
    calls = [json.loads(line) for line in (stand_in / "calls").read_text().splitlines()]
    assert sum("-G" in call for call in calls) == 1
    assert {"-y", "-n", "root fragment", "--tsdb-stdout"} <= {
        each for call in calls for each in call
    }


def test_a_failed_compilation_is_reported_and_not_kept(toy, stand_in):
    (stand_in / "refuse").touch()
    with pytest.raises(PhrasemeError, match="no such type"):
        ace_parser(toy)
    (stand_in / "refuse").unlink()
    assert ace_parser(toy).parse(SENTENCE).readings == 2


def test_the_command_with_workers_and_a_setting_that_only_ace_has(toy, stand_in):
    toy.append("config.tdl", "english-pos-tagger := enabled.")
    options = "--grammar", toy.config, "--processor", "ace", "--json", "--jobs", 2
    done = run("parse", *options, stdin=f"{SENTENCE}\ncrash\nthe gnu\n" * 3)
    assert [each["status"] for each in json_lines(done)] == ["parsed", "error", "lexical-gap"] * 3


def test_a_missing_ace_is_a_clear_error(toy, monkeypatch):
    monkeypatch.setenv("PATH", "")
    with pytest.raises(PhrasemeError, match="no ace on the PATH"):
        ace_parser(toy)


@pytest.mark.skipif(not shutil.which("ace"), reason="ACE is not installed")
def test_the_real_ace_agrees_on_the_bundled_grammar():
    from phraseme.project import Project

    own = Project.open().analyser().parser
    for sentence in ("Kim kicked the bucket.", "The beans were spilled.", "Kim the slept."):
        ours, theirs = own.parse(sentence), ace.AceParser(own.grammar, own.options).parse(sentence)
        assert (ours.status, ours.readings) == (theirs.status, theirs.readings)
        for reading in ours.results:
            assert any(mrs.is_isomorphic(reading.mrs, each.mrs) for each in theirs.results)
