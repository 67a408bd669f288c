"""`init`, `compile` and `parse`, as a user runs them."""

import gzip
import pickle
import subprocess
import sys

import pytest
from delphin import derivation

from phraseme.errors import PhrasemeError
from phraseme.files import bundled_folder
from phraseme.project import Project
from support import json_lines, run


@pytest.fixture
def parse(data):
    def parsed(text, *options):
        done = run("parse", "--json", "--lexicon", data / "textbook.yaml", *options, stdin=text)
        assert done.returncode == 0
        return json_lines(done)

    return parsed


def test_json_has_an_object_for_each_line_that_is_not_blank(parse):
    text = "\ufeffKim kicked the bucket.\r\n\n \nKim blorped.\nThe plan was hoc.\nThe dog.\n"
    idiom, gap, inner, fragment = parse(text, "--jobs", 2)
    assert list(idiom) == ["input", "status", "readings", "gaps", "results"]
    assert (idiom["input"], idiom["status"], idiom["readings"]) == (
        "Kim kicked the bucket.",
        "parsed",
        2,
    )
    best, literal = idiom["results"]
    assert list(best) == ["derivation", "mrs", "expressions", "tokens", "dispreferred"]
    assert (best["expressions"], best["tokens"]) == (["kick the bucket"], [[1, 2, 3]])
    assert literal["expressions"] == literal["tokens"] == literal["dispreferred"] == []
    assert derivation.from_string(best["derivation"]).terminals()[1].form == "kicked"
    assert (gap["status"], gap["gaps"], gap["results"]) == ("lexical-gap", ["blorped"], [])
    assert inner["status"] == fragment["status"] == "no-parse"


def test_options_cap_results_and_choose_roots_and_tokens(parse):
    capped, fragment = parse("Kim kicked the bucket\nThe dog\n", "-n", 1, "--roots", "informal")
    assert capped["readings"] > len(capped["results"]) == 1
    assert capped["results"][0]["expressions"] == ["kick the bucket"]
    assert fragment["status"] == "parsed"
    split, joined = parse("Kim did n't leave .\nKim didn't leave .\n", "--tokenised", "--first")
    assert (split["readings"], joined["status"]) == (1, "lexical-gap")


def test_a_terminal_gets_a_tree_from_a_compressed_file(tmp_path, data):
    (tmp_path / "in.gz").write_bytes(gzip.compress("Kim calmed down.\n".encode("utf-16")))
    options = ("--lexicon", data / "textbook.yaml", "--mrs")
    assert run("parse", tmp_path / "in.gz", *options).returncode == 2
    (tmp_path / "in.gz").write_bytes(gzip.compress(b"Kim calmed down.\n"))
    shown = run("parse", tmp_path / "in.gz", *options).stdout
    assert all(part in shown for part in ("1. calm down", "calmed*", "└─", "_calm_v_down"))


def test_a_plain_grammar_needs_neither_lexicon_nor_templates():
    config = bundled_folder() / "grammar" / "english" / "config.tdl"
    script = (
        "import sys; from phraseme.project import Project;"
        f"print(Project.open(grammar={str(config)!r}).analyser().analyse('Kim slept.').readings,"
        " {'jinja2', 'lark', 'phraseme.lexicon.model', 'phraseme.emit'} & set(sys.modules))"
    )
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert done.stdout == "1 set()\n"


def test_recipes_and_analyses_cross_between_processes(project, analyser):
    recipe = pickle.loads(pickle.dumps(project("textbook").recipe()))
    analysis = pickle.loads(pickle.dumps(recipe.open().analyse("Kim calmed down.")))
    assert analysis.results == analyser("textbook").analyse("Kim calmed down.").results
    assert recipe.fingerprint != project("everyday").recipe().fingerprint


def test_a_new_project_compiles_and_passes_its_tests(tmp_path):
    demo = tmp_path / "demo"
    demo.mkdir()
    (demo / ".gitignore").write_text("mine")
    assert run("init", demo).returncode == 0
    assert (demo / ".gitignore").read_text() == "mine"
    (compiled,) = json_lines(run("compile", "--json", cwd=demo / "lexicon"))
    assert compiled["entries"] == 5
    assert (demo / "build" / "grammar" / "config.tdl").is_file()
    assert run("test", "--jobs", 1, cwd=demo).returncode == 0
    assert run("init", demo).returncode == 2


def test_settings_are_defaults_relative_to_their_file(tmp_path):
    (tmp_path / "phraseme.yaml").write_text("lexicon: words.yaml\nroots: informal\njobs: 3\n")
    project = Project.open(folder=tmp_path / "below")
    assert (project.lexicon, project.roots, project.jobs) == (
        tmp_path / "words.yaml",
        "informal",
        3,
    )
    assert Project.open(roots="strict", folder=tmp_path).roots == "strict"


@pytest.mark.parametrize(
    ("settings", "options", "message"),
    [
        ("format: 1\nlexcon: x", {}, "phraseme.yaml:2: unknown setting 'lexcon'\n  fix: did you"),
        ("jobs: none", {}, "phraseme.yaml:1: 'jobs' must be a whole number"),
        ("format: 2", {}, "format 1, not 2"),
        ("", {"target": "englsh"}, "did you mean 'english'"),
        ("", {"roots": "loose"}, "use strict or informal"),
        ("", {"grammar": "a", "lexicon": "b"}, "takes no --lexicon"),
    ],
)
def test_bad_settings_are_named(tmp_path, settings, options, message):
    (tmp_path / "phraseme.yaml").write_text(settings)
    with pytest.raises(PhrasemeError) as caught:
        Project.open(folder=tmp_path, **options)
    assert message in str(caught.value)
