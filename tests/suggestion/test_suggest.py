import json

import pytest

from phraseme.errors import PhrasemeError
from phraseme.project import Project
from phraseme.suggestion import SuggestionOptions, suggest
from support import ROOT, json_lines, run

LEXICON = "format: 1\n# Ours.\nentries:\n  - {expression: by and large, class: adverb}\n"
FAILING = [
    "The dog barks every so often.",
    "Every so often the baby cries.",
    "We swim every so often.",
    "Kim slept the headache off.",
    "She sleeps the wine off.",
    "They slept it off.",
    "Kim the Zork Blarg sang.",
    "Sandy the Zork Blarg left.",
    "Great weather.",
    "Great weather!",
]
PARSING = ["The dog barks.", "We often swim.", "Every baby cries.", "Kim sat down."] + [
    f"{name} {verb} the {noun}."
    for name in ("Kim", "Sandy", "They")
    for verb in ("saw", "liked", "found")
    for noun in ("dog", "number", "answer")
]


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "lexicon.yaml").write_text(LEXICON)
    rows = [f"{each}\tno-parse" for each in FAILING] + [f"{each}\tparsed" for each in PARSING]
    (tmp_path / "outcomes.tsv").write_text("\n".join(["sentence\tstatus", *rows]))
    return tmp_path


def candidates(folder, *ngrams):
    file = folder / "candidates.jsonl"
    file.write_text("".join(json.dumps({"ngram": each}) + "\n" for each in ngrams))
    return file


def test_drafts_are_verified_and_the_lexicon_changes_only_on_request(folder):
    lexicon = folder / "lexicon.yaml"
    common = "suggest", folder / "outcomes.tsv", "--lexicon", lexicon, "-j1"
    found = json_lines(run(*common, "--json", "--out", folder / "drafts.yaml"))
    assert sorted((each["expression"], each["class"], each["gained"]) for each in found) == [
        ("every so often", "adverb", 3),
        ("sleep something off", "verb-particle", 3),
    ]
    assert lexicon.read_text() == LEXICON
    assert run("check", "--lexicon", folder / "drafts.yaml").returncode == 0
    assert run(*common, "--out", folder / "drafts.yaml").returncode == 2

    assert run(*common, "--apply").returncode == 0
    assert lexicon.read_text().startswith(LEXICON)
    parses = json_lines(run("parse", "--lexicon", lexicon, "--json", stdin="\n".join(FAILING[:6])))
    assert {each["status"] for each in parses} == {"parsed"}


def test_listed_candidates_take_their_sentences_from_a_corpus(folder):
    project = Project.open(folder / "lexicon.yaml", jobs=1)
    listed = candidates(folder, "so often", "the dog")
    with pytest.raises(PhrasemeError, match="--corpus"):
        suggest(project, listed)
    (found,) = suggest(project, listed, [folder / "outcomes.tsv"])
    assert (found.expression, found.candidates) == ("every so often", ["so often"])
    assert found.fields["type"] == "fixed"


def test_a_type_that_discover_proposes_breaks_the_tie(folder):
    row = {"ngram": "slept … off", "examples": FAILING[3:6]}
    types = []
    for proposal in ({}, {"proposal": {"type": "syntactically-flexible"}}):
        (folder / "listed.jsonl").write_text(json.dumps(row | proposal))
        (found,) = suggest(Project.open(folder / "lexicon.yaml", jobs=1), folder / "listed.jsonl")
        types.append(found.fields["type"])
    assert types == ["semi-fixed", "syntactically-flexible"]


def test_a_bad_line_of_candidates_is_named(folder):
    listed = candidates(folder, "so often")
    listed.write_text(listed.read_text() + "[1, 2]\n")
    done = run("suggest", listed, "--lexicon", folder / "lexicon.yaml")
    assert (done.returncode, "candidates.jsonl:2:" in done.stderr) == (2, True)


def suggested(tmp_path, failing, **options):
    (tmp_path / "lexicon.yaml").write_text(LEXICON)
    rows = [f"{each}\tno-parse" for each in failing] + [f"{each}\tparsed" for each in PARSING]
    (tmp_path / "outcomes.tsv").write_text("\n".join(["sentence\tstatus", *rows]))
    project = Project.open(tmp_path / "lexicon.yaml", jobs=1)
    return suggest(project, tmp_path / "outcomes.tsv", options=SuggestionOptions(**options))


def test_entries_come_in_dictionary_form_and_best_first(tmp_path):
    failing = [
        *("The witness lied under oath.", "Under oath, Kim named the thief."),
        *("Sandy testified under oath today.", "The plan came unstuck.", "Things come unstuck."),
        *("Every party comes unstuck.", "Kim talked with me the.", "Sandy swam with them the."),
    ]
    found = suggested(tmp_path, failing)
    assert {(each.expression, each.fields["class"]) for each in found} == {
        ("under oath", "bare-pp"),
        ("come unstuck", "verb-adjective"),
    }
    assert [each.score for each in found] == sorted((each.score for each in found), reverse=True)


def test_a_sentence_that_parses_already_is_no_gain(tmp_path):
    assert suggested(tmp_path, ["Kim saw the dog today.", "We saw the dog there."]) == []


def test_a_higher_score_keeps_fewer(tmp_path):
    assert suggested(tmp_path, FAILING, min_score=1) == []


def test_it_works_in_another_language(tmp_path):
    (tmp_path / "lexicon.yaml").write_text("format: 1\nentries: []\n")
    project = Project.open(tmp_path / "lexicon.yaml", folder=ROOT / "examples" / "dutch", jobs=1)
    failing = [
        "Zij loopt een blauwtje.",
        "Gisteren liep hij een blauwtje.",
        "Ik loop een blauwtje.",
    ]
    rows = "".join(f"{each}\tlexical-gap\n" for each in failing)
    (tmp_path / "outcomes.tsv").write_text(f"sentence\tstatus\n{rows}")
    found = suggest(project, tmp_path / "outcomes.tsv")
    assert [each.expression for each in found] == ["een blauwtje lopen"]
