"""The bundled grammar by itself, with no lexicon and no default vocabulary.

In `suite/`, a line with `*` must have no reading, and one ending `@N` must have exactly N.
"""

import re
from collections import Counter
from functools import cache
from pathlib import Path

import pytest
from delphin import mrs, tdl
from hypothesis import given, settings
from hypothesis import strategies as st

from phraseme.parsing import ParseOptions, Parser, Status, load_grammar
from support import ROOT

FOLDER = ROOT / "grammar" / "english"
SUITES = sorted((Path(__file__).parent / "suite").glob("*.txt"))


@cache
def parser(root="root_strict", **options):
    return Parser(load_grammar(FOLDER / "config.tdl"), ParseOptions(roots=(root,), **options))


def items():
    for suite in SUITES:
        root = "root_informal" if suite.stem == "informal" else "root_strict"
        for line in suite.read_text(encoding="utf-8").splitlines():
            if line and not line.startswith("#"):
                yield pytest.param(line, root, id=f"{suite.stem}: {line}")


def assert_well_formed(semantics):
    assert mrs.is_well_formed(semantics)
    quantified = Counter(each.iv for each in semantics.rels if each.is_quantifier())
    things = {name for name in semantics.variables if name.startswith("x")}
    assert quantified == Counter(things)


@pytest.mark.parametrize(("line", "root"), list(items()))
def test_suite(line, root):
    sentence, _, count = line.removeprefix("*").partition(" @")
    parse = parser(root).parse(sentence)
    if line.startswith("*"):
        assert parse.status == Status.NO_PARSE
        return
    assert parse.status == Status.PARSED
    if count:
        assert parse.readings == int(count)
    for reading in parse.results:
        assert_well_formed(reading.mrs)


def dependencies(semantics):
    """`head ROLE dependent` for every argument, with names for predicates and scope followed."""
    content = [each for each in semantics.rels if not each.is_quantifier()]
    below = {constraint.hi: constraint.lo for constraint in semantics.hcons}
    return {
        f"{head.carg or head.predicate} {role} {other.carg or other.predicate}"
        for head in content
        for role, value in head.args.items()
        for other in content
        if other is not head and below.get(value, value) in (other.iv, other.label)
    }


@pytest.mark.parametrize(
    ("sentence", "expected"),
    [
        ("Kim chased Sandy.", ["_chase_v_1 ARG1 Kim", "_chase_v_1 ARG2 Sandy"]),
        ("Sandy was chased by Kim.", ["_chase_v_1 ARG1 Kim", "_chase_v_1 ARG2 Sandy"]),
        ("Kim gave Sandy a book.", ["_give_v_1 ARG2 _book_n_1", "_give_v_1 ARG3 Sandy"]),
        ("Kim gave a book to Sandy.", ["_give_v_1 ARG2 _book_n_1", "_give_v_1 ARG3 Sandy"]),
        ("Sandy was relied on.", ["_rely_v_on ARG2 Sandy"]),
        ("Kim seems to sleep.", ["_seem_v_1 ARG1 _sleep_v_1", "_sleep_v_1 ARG1 Kim"]),
        ("Kim urged Sandy to sleep.", ["_urge_v_1 ARG2 Sandy", "_sleep_v_1 ARG1 Sandy"]),
        ("Kim promised Sandy to sleep.", ["_promise_v_1 ARG2 Sandy", "_sleep_v_1 ARG1 Kim"]),
        ("Kim is easy to please.", ["_easy_a_1 ARG2 _please_v_1", "_please_v_1 ARG2 Kim"]),
        ("Kim cannot swim.", ["neg ARG1 _can_v_modal", "_can_v_modal ARG1 _swim_v_1"]),
        ("Who does Kim think Sandy chased?", ["_chase_v_1 ARG2 person"]),
        ("The dog Kim chased barked.", ["_chase_v_1 ARG2 _dog_n_1", "_bark_v_1 ARG1 _dog_n_1"]),
        ("Kim's dog barked.", ["poss ARG1 _dog_n_1", "poss ARG2 Kim"]),
        ("The garden door opened.", ["compound ARG1 _door_n_1", "compound ARG2 _garden_n_1"]),
        (
            "Kim and Sandy slept.",
            ["_and_c ARG1 Kim", "_and_c ARG2 Sandy", "_sleep_v_1 ARG1 _and_c"],
        ),
        ("12 dogs barked.", ["12 ARG1 _dog_n_1"]),
        ("Kim is older than Sandy.", ["comp ARG1 _old_a_1", "comp ARG2 Sandy"]),
        ("There is a dog.", ["_be_v_there ARG1 _dog_n_1"]),
        ("If it rains, Kim sleeps.", ["_if_x_then ARG1 _sleep_v_1", "_if_x_then ARG2 _rain_v_1"]),
    ],
)
def test_a_reading_has_the_right_arguments(sentence, expected):
    readings = parser().parse(sentence).results
    assert any(set(expected) <= dependencies(each.mrs) for each in readings)


@pytest.mark.parametrize(
    ("sentence", "expected"),
    [
        ("Kim sleeps.", {"SF": "prop", "TENSE": "pres", "PROG": "-", "PERF": "-"}),
        ("Had Kim been sleeping?", {"SF": "ques", "TENSE": "past", "PROG": "+", "PERF": "+"}),
        ("Who will sleep?", {"SF": "ques", "TENSE": "fut"}),
        ("Don't sleep!", {"SF": "comm"}),
    ],
)
def test_force_tense_and_aspect(sentence, expected):
    (reading,) = parser().parse(sentence).results
    assert expected.items() <= reading.mrs.properties(reading.mrs.index).items()


@pytest.mark.parametrize(
    ("text", "tokens"),
    [
        ("Kim can't, won't; cannot.", "Kim ca n't , wo n't ; can not ."),
        ("Mr. Lee’s dogs' toys cost $1,200.50!", "Mr. Lee 's dogs ' toys cost $ 1,200.50 !"),
        ('"Go," she said (twice).', "“ Go ” , she said ( twice ) ."),
        ("A well-known site, www.example.com.", "A well-known site , www.example.com ."),
    ],
)
def test_tokens(text, tokens):
    assert " ".join(parser().parse(text).tokens) == tokens


@pytest.mark.parametrize("word", ["blorf", "eated", "trys", "stoped"])
def test_an_unknown_word_in_lower_case_is_a_gap(word):
    parse = parser().parse(f"Kim {word}.")
    assert (parse.status, list(parse.gaps)) == (Status.LEXICAL_GAP, [word])


@pytest.mark.parametrize(
    "tokens", ["kim 's dog did n't bark .", "kim ’s dog did n’t bark", 'the " old " dog barked .']
)
def test_tokenised_lower_case_input(tokens):
    assert parser(tokenised=True).parse(tokens).readings == 1


WORDS = """
    Kim the a dog dogs is was not n't who that to and chased barks barking old very in of it there
    her own 's , two can have seems than more each other by if what so
"""


@settings(max_examples=300, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(WORDS.split()), min_size=1, max_size=5))
def test_any_words_end_in_a_verdict_and_sound_semantics(words):
    parse = parser("root_informal", tokenised=True).parse(" ".join(words))
    assert parse.status in (Status.PARSED, Status.NO_PARSE)
    for reading in parse.results:
        assert_well_formed(reading.mrs)


def test_lists_at_least_500_verbs():
    verbs = (FOLDER / "lexicon" / "open" / "verbs.tdl").read_text(encoding="utf-8")
    assert len(set(re.findall(r'ORTH < "(\w+)" >', verbs))) >= 500


def test_another_reader_takes_the_tdl_and_pet_takes_its_names():
    files = [each for each in FOLDER.rglob("*.tdl") if each.name != "config.tdl"]
    names = [
        definition.identifier
        for file in files
        for event, definition, _ in tdl.iterparse(file)
        if event in ("TypeDefinition", "LexicalRuleDefinition")
    ]
    assert len(names) == len(set(names)) > 2000
    assert [name for name in names if not re.fullmatch(r"[a-z0-9_+-]+", name)] == []
