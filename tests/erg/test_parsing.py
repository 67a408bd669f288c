"""What the ERG parses once it has the expressions."""

import csv

import pytest
from delphin import mrs
from delphin.codecs import simplemrs

from phraseme.parsing import ParseOptions, Parser, Status, load_grammar
from phraseme.testing.runner import run_tests
from support import outside_data

# The ERG has an adjective "very", as in "the very man", which can modify any noun.
HOST_MISSES = {"That story is a very red herring."}


@pytest.fixture(scope="module")
def analyser(erg_2007):
    return erg_2007.analyser()


def failures(run):
    return {verdict.case.sentence for verdict in run.failures}


def readings_with(analysis, expression):
    return [
        result
        for result in analysis.results
        if any(each.expression == expression for each in result.expressions)
    ]


def test_judgements_hold_in_2007(erg_2007, suites):
    run = run_tests(erg_2007, suites=list(suites.values()), probes=False)
    assert len(run.verdicts) > 400
    assert failures(run) == HOST_MISSES


def test_probes_pass_in_2007(erg_2007):
    verbs = [
        "burn one's bridges/boats",
        "eke out something",
        "lift a finger",
        "make fun of someone",
        "rely on something",
        "take a decision",
    ]
    words = [
        entry.key
        for entry in erg_2007.load_lexicon()
        if "verbal" not in entry.equivalence_class.ancestors
    ]
    run = run_tests(erg_2007, suites=[], only=[*verbs, *words])
    assert len(run.verdicts) > 400
    assert failures(run) == {
        "Bed, she slept in.",  # the ERG's own rule for "in bed" allows it
        "Kim not to mention Sandy are sleeping.",  # to the ERG, any conjunction can be plural
    }


def test_every_entry_expands_and_judgements_hold_in_2025(erg_2025, suites):
    run = run_tests(erg_2025, suites=[suites["textbook"]], probes=False)
    assert len(run.verdicts) > 150
    assert failures(run) == set()


def test_an_added_preposition_serves_only_its_expressions(erg_2025):
    """The small lexicon's "office" takes any meaningless preposition."""
    analyser = erg_2025.analyser()
    assert analyser.analyse("An office bridled against Sandy.").status == Status.PARSED
    assert (
        analyser.analyse("An office against Kim bridled against Sandy.").status == Status.NO_PARSE
    )


def test_a_scopal_adverb_does_not_pass_for_a_question_in_2025(erg_2025):
    analyser = erg_2025.analyser()
    assert readings_with(analyser.analyse("Did Kim lift a finger?"), "lift a finger")
    analysis = analyser.analyse("Kim probably lifted a finger.")
    assert not analysis.gaps
    assert not readings_with(analysis, "lift a finger")


def test_the_host_s_prepositional_passive_is_the_only_one_in_2025(erg_2025):
    analysis = erg_2025.analyser().analyse("Kim was put up with.")
    assert len(readings_with(analysis, "put up with something")) == 1


def test_a_marked_rule_ranks_last(analyser):
    results = analyser.analyse("Kim gave Sandy books.").results
    marked = [" np_n_cmpnd " in each.derivation for each in results]
    assert marked == sorted(marked)
    assert set(marked) == {False, True}


@pytest.mark.parametrize(
    "expression, sentence",
    [
        ("by and large", "It has by and large failed."),
        ("by and large", "He was by and large a student."),
        ("rely on something", "We rely heavily on him."),
        ("by and large", "By and large, Kim slept."),
        ("get someone down", "It gets him down."),
        ("keep tabs on someone", "We kept tabs on him."),
        ("(as) dry as a bone", "It was as dry as a bone."),
        ("set someone free", "Who did we set free?"),
        ("make up one's mind", "Her mind was made up."),
        ("the (Oakland) Raiders", "The Oakland Raiders arrived."),
        ("take place", "It took place."),
    ],
)
def test_an_expression_has_one_reading(analyser, expression, sentence):
    assert len(readings_with(analyser.analyse(sentence), expression)) == 1


def test_a_replaced_analysis_is_gone(analyser):
    derivations = [result.derivation for result in analyser.analyse("It took place.").results]
    assert len(derivations) == 1
    assert "take_v1_i" not in derivations[0]


def test_the_agent_of_a_prepositional_passive_is_its_first_argument(analyser):
    analysis = analyser.analyse("He was taken advantage of by her.")
    found = readings_with(analysis, "take advantage of something")
    semantics = [simplemrs.decode(result.mrs) for result in found]
    assert all(map(mrs.is_well_formed, semantics))
    genders = [
        [each.variables[verb.args[role]].get("GEND") for role in ("ARG1", "ARG3")]
        for each in semantics
        for verb in each.rels
        if verb.predicate.startswith("_take_v")
    ]
    assert ["f", "m"] in genders


def test_an_expression_knows_its_own_words(analyser):
    analysis = analyser.analyse("The hatchet was quickly buried.")
    (result,) = readings_with(analysis, "bury the hatchet")
    assert result.expressions[0].tokens == (0, 1, 4)


def test_a_word_of_an_expression_is_no_gap(analyser):
    assert analyser.analyse("Kim saw oodles.").status == Status.NO_PARSE
    assert analyser.analyse("Kim saw zorples.").status == Status.LEXICAL_GAP


def test_strict_roots_take_interjections_and_no_other_fragment(analyser):
    assert analyser.analyse("Holy mackerel!").status == Status.PARSED
    assert analyser.analyse("The big dog.").status == Status.NO_PARSE


@pytest.mark.parametrize(
    "sentence, tokens",
    [
        ("Kim’s brother-in-law didn't go.", "Kim 's brother- in- law didn't go."),
        ("They'll see the dogs' owner.", "They 'll see the dogs ' owner."),
        ("We saw 25 dogs, and/or cats.", "We saw TwoDigitErsatz dogs, and / or cats."),
    ],
)
def test_the_tokeniser_splits_as_the_lexicon_expects(analyser, sentence, tokens):
    analysis = analyser.analyse(sentence)
    assert (" ".join(analysis.tokens), analysis.status) == (tokens, Status.PARSED)


@pytest.mark.parametrize("suite, step", [("mrs", 1), ("csli", 4)])
def test_other_sentences_keep_their_derivations(erg_2007, host_2007, suite, step):
    host = Parser(load_grammar(host_2007), ParseOptions(tokenised=True))
    roots = ("root_strict", "root_frag", "root_informal")
    overlay = erg_2007.analyser(ParseOptions(roots=roots, tokenised=True))
    with outside_data(f"erg-2007-reference/{suite}.tsv").open(encoding="utf-8") as lines:
        for row in list(csv.DictReader(lines, delimiter="\t", quoting=csv.QUOTE_NONE))[::step]:
            before = {reading.tree for reading in host.parse(row["tokens"]).results}
            after = overlay.analyse(row["tokens"], mrs=False).results
            assert {result.tree for result in after if not result.expressions} <= before
            assert before <= {result.tree for result in after}
