import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from phraseme.corpus.listing import GAP
from phraseme.lexicon import load_language
from phraseme.parsing.results import Status
from phraseme.project import Project
from phraseme.suggestion.concordance import WIDEST_GAP, Concordance
from phraseme.suggestion.forms import dictionary_forms
from phraseme.suggestion.leads import Leads
from phraseme.suggestion.phrases import Phrases
from phraseme.suggestion.precedents import Precedents


@pytest.fixture(scope="module")
def lexicon():
    return Project.open().load_lexicon()


@pytest.fixture(scope="module")
def precedents(lexicon):
    return Precedents(lexicon.entries, lexicon.language)


@pytest.fixture
def around(lexicon, precedents):
    def phrases(ngram, sentences, status=Status.NO_PARSE):
        statuses = dict.fromkeys(sentences, status)
        seeds = Leads(iter([ngram]), statuses, {}).shapes(1)
        concordance = Concordance(sentences, lexicon.language)
        found = Phrases(concordance, statuses, lexicon, precedents, 2).around(seeds)
        return {" ".join(each.shape) for each in found}

    return phrases


def only_use(lexicon, ngram, sentence):
    (use,) = Concordance([sentence], lexicon.language).uses(tuple(ngram.split()))
    return use


def test_uses_are_found_inflected_apart_and_hyphenated(lexicon):
    assert only_use(lexicon, "sleep … off", "Kim slept the wine off.").positions == (1, 4)
    assert only_use(lexicon, "down to earth", "A down-to-earth cook.").positions == (1, 2, 3)


ENGLISH = load_language("english")
WORDS = st.sampled_from(["zib", "zob", "zub"])


@settings(derandomize=True, max_examples=150, deadline=None)
@given(
    st.sets(st.lists(WORDS, min_size=1, max_size=9).map(" ".join), min_size=1, max_size=6),
    st.lists(WORDS, min_size=1, max_size=2),
    WORDS,
    st.booleans(),
)
def test_a_sentence_has_a_use_just_if_it_has_the_words(texts, rest, first, gap):
    def has(tokens):
        return any(
            tokens[start] == first and tokens[start + skip :][: len(rest)] == rest
            for start in range(len(tokens))
            for skip in range(1, 2 + WIDEST_GAP * gap)
        )

    uses = Concordance(texts, ENGLISH).uses((first, *[GAP] * gap, *rest))
    assert sorted(use.text for use in uses) == sorted(text for text in texts if has(text.split()))
    assert all(use.words == [first, *rest] for use in uses)


@pytest.mark.parametrize(
    ("ngram", "sentences", "whole"),
    [
        ("so", ["It rains every so often.", "Every so often we swim."], "every so often"),
        (
            "the bullet and",
            ["Bite the bullet and go.", "We bite the bullet and pay."],
            "bite the bullet",
        ),
        ("a line", ["Drop the boss a line.", "Please drop us a line soon."], "drop … a line"),
        (
            "hand down",
            ["We won hands down.", "Hands down, it is best.", "Hand down a cup."],
            "hands down",
        ),
        (
            "easy go",
            ["Easy come, easy go, she said.", "With Kim it is easy come, easy go."],
            "easy come , easy go",
        ),
    ],
)
def test_a_part_leads_to_the_whole(around, ngram, sentences, whole):
    assert whole in around(ngram, sentences)


def test_an_unknown_word_leads_to_its_phrase(around):
    sentences = ["They are in cahoots.", "Kim was in cahoots then."]
    assert "in cahoots" in around("cahoots", sentences, Status.LEXICAL_GAP)


@pytest.mark.parametrize(
    ("ngram", "sentences"),
    [
        ("zork blarg", ["Ask Zork Blarg today.", "We met Zork Blarg."]),
        ("in zork", ["We live in Zork.", "Rain fell in Zork today."]),
        ("she slept", ["Then she slept soundly.", "Once, she slept there."]),
        ("5 pm", ["Come at 5 pm.", "It ends by 5 pm."]),
        ("ten to twelve", ["Come from ten to twelve.", "Is ten to twelve good?"]),
        ("the twenty seventh", ["Come on the twenty seventh.", "Is the twenty seventh good?"]),
    ],
)
def test_names_numbers_and_fragments_are_dropped(around, ngram, sentences):
    assert around(ngram, sentences) == set()


@pytest.mark.parametrize(
    ("ngram", "sentence", "form"),
    [
        ("jotted … down", "Kim jotted the name down.", "jot something down"),
        ("jotted down", "Kim jotted down the name.", "jot something down"),
        ("dropped … a line", "Kim dropped us a line.", "drop someone a line"),
        ("points of view", "Many points of view.", "point of view"),
        ("lost his temper", "Kim lost his temper.", "lose one's temper"),
        ("pulled my leg", "Kim pulled my leg.", "pull someone's leg"),
        ("behaved herself", "She behaved herself.", "behave oneself"),
        ("excuse me", "Oh, excuse me.", "excuse me"),
    ],
)
def test_dictionary_forms(lexicon, ngram, sentence, form):
    uses = [only_use(lexicon, ngram, sentence)]
    forms = dictionary_forms(tuple(ngram.split()), uses, lexicon.language)
    assert form in {each.expression for each in forms}


@pytest.mark.parametrize(
    ("ngram", "sentence", "class_name"),
    [
        ("zipped up", "She zipped up the bag.", "verb-particle"),
        ("tickled the ivories", "He tickled the ivories all night.", "verb-object"),
        ("dry as a biscuit", "The lawn was dry as a biscuit.", "simile"),
    ],
)
def test_precedents_know_a_class_and_a_fragment(lexicon, precedents, ngram, sentence, class_name):
    use = only_use(lexicon, ngram, sentence)
    verdict = precedents.judge([use])
    assert max(verdict.classes, key=verdict.classes.get) == class_name
    shifted = use._replace(positions=tuple(position - 1 for position in use.positions))
    assert precedents.judge([shifted]).whole < verdict.whole - 2


def test_no_precedents_give_no_opinion(lexicon):
    use = only_use(lexicon, "zip up", "Zip up.")
    assert Precedents([], lexicon.language).judge([use]) == (0, {})
