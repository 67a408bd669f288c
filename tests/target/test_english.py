"""The English target, judged by parsing."""

import csv
from collections import Counter
from pathlib import Path

import pytest
from delphin import mrs
from delphin.codecs import simplemrs

from lexicons import entry
from phraseme.parsing import ParseOptions

LEXICONS = ("textbook", "everyday", "varied")


def judgements(name):
    with (Path(__file__).parent / "data" / f"{name}.tsv").open(encoding="utf-8") as stream:
        return list(csv.DictReader(stream, delimiter="\t", quoting=csv.QUOTE_NONE))


def expressions(result):
    return [each.expression for each in result.expressions]


def predicates(result):
    return [each.predicate for each in simplemrs.decode(result.mrs).rels]


def holding(analysis, expression):
    return [result for result in analysis.results if expression in expressions(result)]


@pytest.mark.parametrize(
    ("name", "row"),
    [pytest.param(name, row, id=row["sentence"]) for name in LEXICONS for row in judgements(name)],
)
def test_judgement(analyser, name, row):
    analysis = analyser(name).analyse(row["sentence"], derivations=False)
    readings = holding(analysis, row["expression"])
    assert analysis.status in ("parsed", "no-parse")
    assert bool(readings) == (row["found"] == "yes")
    assert len({each.mrs for each in readings}) == len(readings), "two readings mean the same"
    assert all(mrs.is_well_formed(simplemrs.decode(each.mrs)) for each in readings)


def test_entries_leave_other_readings_as_they_were(project, analyser):
    """Those that use an entry's word as ordinary vocabulary are the only ones added."""
    plain = project("textbook").analyser(entries=())
    regular = {
        each.key for each in project("textbook").load_lexicon() if each.type == "institutionalised"
    }
    new_words = {"tab_n-default", "top_n-default", "demo_n-default"}

    def literal(analysis):
        return Counter(
            result.mrs
            for result in analysis.results
            if all(each.key in regular for each in result.expressions)
            and new_words.isdisjoint(leaf.name for leaf in result.tree.leaves())
        )

    for row in judgements("textbook"):
        # The grammar has some of the words with spaces itself, and those become the entry's.
        if row["expression"] not in ("in front of", "as soon as", "good morning", "at large"):
            before, after = (
                each.analyse(row["sentence"]) for each in (plain, analyser("textbook"))
            )
            assert literal(after) == literal(before), row["sentence"]


def test_a_semi_fixed_idiom_has_one_predicate_beside_the_literal_reading(analyser):
    idiomatic, literal = analyser("textbook").analyse("Kim kicked the bucket.").results
    assert sorted(predicates(idiomatic)) == ["_kick_v_the+bucket", "named", "proper_q"]
    assert "_bucket_n_1" in predicates(literal)
    assert literal.expressions == ()


def test_a_passive_semi_fixed_idiom_still_has_one_predicate(analyser):
    analysis = analyser("everyday").analyse("The hatchet was buried.")
    assert [predicates(each) for each in holding(analysis, "bury the hatchet")] == [
        ["_bury_v_the+hatchet"]
    ]


def test_a_flexible_idiom_has_a_predicate_for_each_part(analyser):
    (reading,) = holding(analyser("textbook").analyse("The beans were spilled."), "spill the beans")
    rels = {each.predicate.split("_")[1]: each for each in simplemrs.decode(reading.mrs).rels}
    assert rels["spill"].args["ARG2"] == rels["bean"].args["ARG0"]


def test_only_the_idiom_check_keeps_a_part_from_standing_alone(project, analyser):
    sentence = "Kim spilled the tea and Sandy ate the beans."
    unchecked = project("textbook").analyser(ParseOptions(idiom_check=False))
    assert unchecked.analyse(sentence).readings > analyser("textbook").analyse(sentence).readings


@pytest.mark.parametrize(
    ("sentence", "words"),
    [
        ("Kim kicked the bucket.", "kicked the bucket"),
        ("The man with the hat handed the paper right in.", "handed in"),
        ("She blew her top.", "blew her top"),
        ("Kim pulled my leg.", "pulled leg"),
        ("Kim made two serious mistakes.", "made mistakes"),
        ("The beans seem to have been spilled by the man.", "The beans spilled"),
        ("The cat was let out of the bag.", "The cat let out of the bag"),
        ("The tea is very strong.", "tea strong"),
        ("The picture hangs at eye level.", "at level"),
    ],
)
def test_tokens_are_the_expressions_own_words(analyser, sentence, words):
    analysis = analyser("textbook").analyse(sentence)
    (found,) = analysis.results[0].expressions
    assert " ".join(analysis.tokens[position] for position in found.tokens) == words


def test_each_of_two_expressions_gets_its_own_words(analyser):
    best = analyser("textbook").analyse("Kim spilled the beans and Sandy spilled the beans.")
    assert [each.tokens for each in best.results[0].expressions] == [(1, 2, 3), (6, 7, 8)]


def test_an_anti_collocation_parses_and_is_flagged(analyser):
    results = analyser("textbook").analyse("Kim drinks powerful tea.").results
    assert ("powerful tea",) in [each.dispreferred for each in results]
    assert not any(each.expressions for each in results)


def test_frequency_and_anti_collocations_order_the_readings(project):
    def best(sentence, *entries):
        analyser = project("textbook").analyser(ParseOptions(max_results=1), entries)
        return analyser.analyse(sentence).results[0]

    def pair(first, second):
        kind = ("compound-noun", "institutionalised")
        return [
            entry("kitchen table", *kind, frequency=first),
            entry("kitchen lamp", *kind, frequency=second),
        ]

    sentence = "Kim bought a kitchen table lamp."
    assert expressions(best(sentence, *pair("500", "2"))) == ["kitchen table"]
    assert expressions(best(sentence, *pair("2", "500"))) == ["kitchen lamp"]
    for shunned in ("kitchen table", "kitchen lamp"):
        shunning = entry(
            "desk lamp", "compound-noun", "institutionalised", anti_collocations=[shunned]
        )
        assert best(sentence, shunning).dispreferred == ()


def test_many_idioms_on_one_verb_add_nothing_to_the_chart(project):
    nouns = [f"{a}{b}ock" for a in "bcdfghjklm" for b in "lrwyaeio"]
    many = [entry(f"take the {noun}", "verb-object", "syntactically-flexible") for noun in nouns]
    crowded, empty = (project("textbook").analyser(entries=each) for each in (many, ()))
    sentence = "Kim took the book."
    assert crowded.analyse(sentence).edges == empty.analyse(sentence).edges
    assert len(crowded.analyse("The frock was taken.").found) == 1


def test_what_the_grammar_cannot_express_is_refused_at_its_line(project, lexicon_file):
    path = lexicon_file(
        "expression: by and large, class: adverb",
        "expression: run a risk, class: verb-object, type: institutionalised,"
        " parameters: {modifier: obligatory}",
    )
    (problem,) = type(project("textbook")).open(lexicon=path).check()
    assert (problem.file, problem.line) == (path, 4)
    assert "'modifier' cannot restrict it" in problem.message
