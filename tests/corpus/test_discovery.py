import math
import statistics
from collections import Counter
from itertools import permutations

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from corpus.treebank import conllu
from phraseme.corpus.discovery import DiscoveryOptions, discover
from phraseme.corpus.discovery.association import association_scores
from phraseme.corpus.readers import read_corpus
from phraseme.errors import PhrasemeError
from support import outside_data


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("discovery")


@pytest.fixture(scope="module")
def found(folder):
    def run(lines, **options):
        (folder / "corpus.txt").write_text(lines if isinstance(lines, str) else "\n".join(lines))
        result = discover(folder / "corpus.txt", DiscoveryOptions(**options))
        return {candidate.ngram: candidate for candidate in result.candidates}

    return run


def scores_of(count, word_counts, tokens):
    scores = association_scores(np.array([count]), np.array([word_counts]), tokens)
    return {name: values[0] for name, values in scores.items()}


def test_known_values():
    new_companies = scores_of(8, [15_828, 4_675], 14_307_668)
    assert (new_companies["t"], new_companies["chi2"]) == pytest.approx((1.00, 1.55), abs=0.005)
    cells = [(10, 0.6), (10, 19.4), (20, 29.4), (960, 950.6)]
    assert scores_of(10, [20, 30], 1000) == pytest.approx(
        {
            **{"frequency": 0.01, "pmi": 4.0603, "t": 2.9727, "dice": 0.4},
            "ll": 2 * sum(seen * math.log(seen / due) for seen, due in cells),
            "chi2": sum((seen - due) ** 2 / due for seen, due in cells),
        },
        abs=5e-5,
    )


sentences = st.lists(st.lists(st.sampled_from("abc"), min_size=1, max_size=8), max_size=8)


def ngrams(corpus):
    return Counter(
        tuple(words[i : i + n])
        for words in corpus
        for n in range(2, 5)
        for i in range(len(words) - n + 1)
    )


@settings(max_examples=25)
@given(sentences, sentences, st.integers(1, 2), st.sampled_from([None, "_{2,4}"]))
def test_counts_entropy_and_contrast(found, folder, corpus, reference, least, pattern):
    reference = [*reference, ["d"]]
    (folder / "reference.txt").write_text("\n".join(map(" ".join, reference)))
    options = {"min_count": least, "max_n": 4, "reference": [folder / "reference.txt"]}
    candidates = found(map(" ".join, corpus), pattern=pattern, unit="word", **options).values()
    counts, elsewhere = ngrams(corpus), ngrams(reference)
    assert {c.words: c.count for c in candidates} == {g: n for g, n in counts.items() if n >= least}
    for each in candidates:
        orders = [counts[order] for order in set(permutations(each.words))]
        entropy = -sum(n / sum(orders) * math.log(n / sum(orders)) for n in orders if n)
        expected = entropy / math.log(len(orders)) if entropy else 0
        assert each.scores["permutation_entropy"] == pytest.approx(expected)
        here = (each.count + 1) / sum(map(len, corpus))
        there = (elsewhere[each.words] + 1) / sum(map(len, reference))
        assert each.scores["contrast"] == pytest.approx(math.log2(here / there))
        assert all(map(math.isfinite, each.scores.values()))


@settings(max_examples=25)
@given(sentences)
def test_xtract(found, corpus):
    for each in found(map(" ".join, corpus), max_n=2).values():
        near = Counter(
            (words[j], j - i)
            for words in corpus
            for i in range(len(words))
            for j in range(len(words))
            if words[i] == each.words[0] and 0 < abs(j - i) <= 5
        )
        totals = Counter(word for word, _ in near.elements())
        histogram = [near[each.words[1], offset] for offset in range(-5, 6) if offset]
        deviation, spread = statistics.pstdev(totals.values()), statistics.pvariance(histogram)
        excess = sum(histogram) - statistics.mean(totals.values())
        peak = max(histogram) - statistics.mean(histogram)
        assert [each.scores[name] for name in ("strength", "spread", "peakiness")] == pytest.approx(
            [deviation and excess / deviation, spread, spread and peak / math.sqrt(spread)]
        )


def test_a_position_joins_a_rigid_phrase_above_three_quarters(found):
    lines = [f"{first} the dow jones average" for first in "abcd"]
    assert found([*lines[:3], "the dow jones fell"])["dow jones"].phrase == "the dow jones"
    assert found([*lines, "the dow jones fell"])["dow jones"].phrase == "the dow jones average"
    lines = [f"sweep {thing} under the rug" for thing in ("it", "the mess", "this", "all that")]
    assert found(lines, pattern="sweep ... rug")["sweep rug"].phrase == "sweep … under the rug"


def test_sorting_and_top(found):
    lines = ["a b c"] * 3 + ["x y", "a b", "x y"]
    assert list(found(lines, sort="count", top=1)) == ["a b"]
    assert list(found(lines, sort="pmi", max_n=2))[0] == "x y"
    assert list(found(lines, min_n=3)) == ["a b c"]
    assert list(found(lines, top=2)) == list(found(lines))[:2]


def test_a_class_finds_particle_verbs_and_their_valence_in_plain_text(found):
    lines = [
        *("She picked it up.", "They picked up the phone.", "We picked the children up."),
        *("The dog calmed down.", "Please calm down!", "We relied on them.", "I rely on her."),
    ]
    details = {
        name: each.details for name, each in found(lines, class_name="verb-particle").items()
    }
    assert {name: (each["valence"], each.get("order")) for name, each in details.items()} == {
        "pick up": (["transitive"], "either"),
        "calm down": (["intransitive"], None),
    }
    assert found(lines, pattern="VERB ADP")["rely on"].details["valence"] == ["prepositional"]


def test_fixedness_proposes_type_and_parameters(found):
    def active(verb, noun, number, determiner="the"):
        return (
            f"they//PRON/2/nsubj {verb}//VERB/0/root {determiner}//DET/4/det "
            f"{noun}//NOUN/2/obj/Number={number}"
        )

    passive = "the//DET/2/det bean//NOUN/4/nsubj:pass/Number=Plur be//AUX/4/aux:pass spill//VERB/0"
    corpus = conllu(
        *[active("kick", "bucket", "Sing")] * 30,
        *[active("spill", "bean", "Plur"), passive] * 5,
        *[active("make", "slip", "Sing", "a"), active("make", "slip", "Plur")],
    )
    candidates = found(corpus, class_name="verb-object", fixedness=True)
    limits = {"determiner": "fixed", "modifier": "none"}
    assert candidates["kick bucket"].details["proposal"] == {
        "type": "semi-fixed",
        "parameters": {"number": "singular", **limits, "passive": "no"},
    }
    assert candidates["spill bean"].details["proposal"] == {
        "type": "syntactically-flexible",
        "parameters": {"number": "plural", **limits, "passive": "yes"},
    }
    entropies = {"number": 0, "determiner": 0, "modifier": 0, "voice": 1, "order": 1}
    assert candidates["spill bean"].details["fixedness"] == entropies
    few = candidates["make slip"].details["proposal"]["parameters"]
    assert few == {"number": "either", "determiner": "free"}


def test_synonyms_that_never_stand_in_are_anti_collocations(found, tmp_path):
    for part in ("noun", "verb", "adv"):
        (tmp_path / f"index.{part}").touch()
        (tmp_path / f"data.{part}").touch()
    words = ("strong", "powerful", "potent")
    (tmp_path / "index.adj").write_text("".join(f"{word} a 1 0 1 0 00000001\n" for word in words))
    (tmp_path / "data.adj").write_text("00000001 00 a 03 strong 0 powerful(a) 0 potent 0 000 | x\n")
    lines = ["We drank strong tea.", "I like the strong tea."] * 4
    lines += ["It is a powerful engine.", "She has a potent tea."] * 8
    tea = found(lines, class_name="adjective-noun", wordnet=tmp_path)["strong tea"]
    assert tea.details["proposal"]["type"] == "institutionalised"
    assert tea.details["proposal"]["anti-collocations"] == ["powerful tea"]
    assert tea.scores["substitution"] == 0.5


def test_compounds_are_bracketed_by_their_pairs(found):
    phrases = ["traffic light controller", "plastic water bottle"]
    phrases += ["traffic light", "water bottle"] * 3
    corpus = conllu(*(" ".join(f"{word}//NOUN" for word in each.split()) for each in phrases))
    candidates = found(corpus, min_n=3, min_count=1).values()
    assert {each.details["bracketing"] for each in candidates} == {
        "[traffic light] controller",
        "plastic [water bottle]",
    }


def test_the_default_ranking_beats_each_measure_on_streusle():
    path = outside_data("streusle/streusle.ud_dev.conllulex.xz")
    marked = {
        tuple(sentence.words[place].lower() for place in each.positions)
        for sentence in read_corpus(path)
        for each in sentence.expressions
    }

    def hits(sort):
        best = discover(path, DiscoveryOptions(sort=sort, top=50)).candidates
        return sum(each.words in marked for each in best)

    assert hits("score") > max(map(hits, ("count", "pmi", "t", "dice", "ll", "chi2", "peakiness")))


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"class_name": "verb-partical"}, "did you mean 'verb-particle'"),
        ({"pattern": "ADJ NUON"}, "did you mean 'NOUN'"),
        ({"pattern": "v:VERB [head=@v]"}, "tests dependencies"),
        ({"sort": "contrast"}, "--reference"),
        ({"min_n": 4, "max_n": 3}, "max-n must be"),
    ],
)
def test_bad_options(found, options, message):
    with pytest.raises(PhrasemeError, match=message):
        found(["Kim likes strong tea."], **options)
