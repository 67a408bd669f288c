"""The bundled entries. `phraseme test` parses all of them; this suite parses a sample."""

import random
from collections import Counter, defaultdict

import pytest

from phraseme.lexicon import Type, load_lexicon
from phraseme.project import Project
from phraseme.testing.runner import run_tests
from support import ROOT

VERBAL_IDIOMS = [
    "verb-object",
    "verb-pp",
    "verb-object-pp",
    "verb-adjective",
    "verb-particle-object",
    "verb-two-objects",
]
PHRASAL_VERBS = ["verb-particle", "prepositional-verb", "verb-particle-preposition"]


@pytest.fixture(scope="module")
def lexicon():
    return load_lexicon(ROOT / "lexicon")


@pytest.mark.parametrize(
    ("classes", "least"),
    [(VERBAL_IDIOMS, 600), (PHRASAL_VERBS, 500), (["light-verb"], 100), (["bare-pp"], 100)],
)
def test_each_family_is_well_stocked(lexicon, classes, least):
    counts = Counter(entry.class_name for entry in lexicon if entry.type != Type.INSTITUTIONALISED)
    assert sum(counts[name] for name in classes) >= least


def test_every_entry_has_a_meaning_and_an_example(lexicon):
    assert [entry.key for entry in lexicon if not (entry.meaning and entry.examples)] == []


def test_every_institutionalised_phrase_names_what_it_is_preferred_to(lexicon):
    phrases = [entry for entry in lexicon if entry.type == Type.INSTITUTIONALISED]
    assert len(phrases) >= 100
    assert [entry.key for entry in phrases if not entry.anti_collocations] == []


def test_no_anti_collocation_is_itself_an_entry(lexicon):
    listed = {variant.text for entry in lexicon for variant in entry.variants}
    shunned = {
        variant.text
        for entry in lexicon
        for anti in entry.anti_collocations
        for variant in anti.variants
    }
    assert shunned & listed == set()


def test_a_sample_of_every_class_and_type_passes_its_probes(lexicon):
    groups = defaultdict(list)
    for entry in lexicon:
        groups[entry.class_name, entry.type].append(entry)
    choose = random.Random(0).choice
    sample = [choose(group) for group in groups.values()]

    run = run_tests(Project.open(folder=ROOT, jobs=1), suites=(), entries=sample)

    assert {verdict["key"] for verdict in run.to_json()} == {entry.key for entry in sample}
    assert [verdict for verdict in run.to_json() if not verdict["passed"]] == []
