import json

import pytest

from phraseme.errors import PhrasemeError
from phraseme.lexicon import load_language
from phraseme.project import Project
from phraseme.suggestion import suggest
from phraseme.suggestion.bounds import dictionary_forms, may_be_expression, widenings
from phraseme.suggestion.concordance import Concordance
from support import json_lines, run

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


@pytest.fixture(scope="module")
def english():
    return load_language("english")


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


def test_a_part_of_an_expression_grows_to_the_whole(english):
    concordance = Concordance(FAILING, english)
    uses = concordance.uses(("so",))
    assert ("every", "so", "often") in set(widenings(("so",), uses, concordance))


def test_uses_are_found_inflected_and_apart(english):
    uses = Concordance(FAILING, english).uses(("sleep", "…", "off"))
    assert [use.positions for use in uses] == [(1, 3), (1, 4), (1, 4)]


@pytest.mark.parametrize(
    ("shape", "form"),
    [
        ("jotted … down", "jot something down"),
        ("jotted down", "jot something down"),
        ("points of view", "point of view"),
        ("lost his temper", "lose one's temper"),
        ("pulled my leg", "pull someone's leg"),
        ("behaved herself", "behave oneself"),
    ],
)
def test_dictionary_forms(english, shape, form):
    assert form in set(dictionary_forms(tuple(shape.split()), english))


def test_names_numbers_and_fragments_are_dropped(english):
    concordance = Concordance(FAILING, english)
    assert not may_be_expression(("zork", "blarg"), concordance.uses(("zork", "blarg")))
    assert not may_be_expression(("5", "pm"), ())
    assert not list(dictionary_forms(("of", "alcohol", "and"), english))


def test_drafts_are_verified_and_the_lexicon_changes_only_on_request(folder):
    lexicon = folder / "lexicon.yaml"
    common = "suggest", folder / "outcomes.tsv", "--lexicon", lexicon, "-j1"
    found = json_lines(run(*common, "--json", "--out", folder / "drafts.yaml"))
    assert [(each["expression"], each["class"], each["gained"]) for each in found] == [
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
