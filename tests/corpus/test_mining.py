import math
import random
from collections import Counter, defaultdict

import pytest
from hypothesis import given
from hypothesis import strategies as st

from phraseme.corpus.mining import METHODS, MiningOptions, mine
from phraseme.errors import PhrasemeError

FAILED = ["kim is at large", "lee remains at large"]
PARSED = ["kim is at home", "lee is large"]


@pytest.fixture(scope="module")
def mined(tmp_path_factory):
    path = tmp_path_factory.mktemp("mining") / "outcomes.tsv"

    def run(failed, parsed, other=(), **options):
        rows = [*((s, "no-parse") for s in failed), *((s, "parsed") for s in parsed), *other]
        path.write_text("tokens\tstatus\n" + "".join(f"{s}\t{status}\n" for s, status in rows))
        return mine(path, MiningOptions(**options))

    return run


def scores(mining):
    return {suspect.ngram: suspect.score for suspect in mining.suspects}


def test_parsability_on_the_worked_example(mined):
    found = mined(FAILED, PARSED, method="parsability", min_count=1).suspects
    assert {each.ngram: each.parsability for each in found} == {
        **{"is": 2 / 3, "kim": 1 / 2, "lee": 1 / 2, "at": 1 / 3, "large": 1 / 3},
        **{"remains": 0, "at large": 0},
    }
    assert list(scores(mined(FAILED, PARSED, method="parsability"))) == ["at large", "at", "large"]


@pytest.mark.parametrize(
    ("method", "rounds", "expected"),
    [
        ("suspicion", 1, [0.1250, 0.0833, 0.1250, 0.2500, 0.1667, 0.1667]),
        ("suspicion", 2, [0.1154, 0.0513, 0.0882, 0.3529, 0.1810, 0.1810]),
        ("suspicion", None, [0.0999, 0.0012, 0.0003, 0.6011, 0.1992, 0.1992]),
        ("expanded", 1, [0.1250, 0.0833, 0.1250, 0.2500, 0.1667, 0.2500]),
        ("expanded", 2, [0.1000, 0.0444, 0.0789, 0.3158, 0.1591, 0.3579]),
        ("expanded", None, [0, 0, 0, 0.0433, 0, 0.9783]),
    ],
)
def test_suspicion_on_the_worked_example(mined, method, rounds, expected):
    forms = ["kim", "is", "lee", "remains", "large", "at" if method == "suspicion" else "at large"]
    found = scores(mined(FAILED, PARSED, method=method, rounds=rounds, min_count=1))
    assert found == pytest.approx(dict(zip(forms, expected, strict=True)), abs=5e-5)


@pytest.mark.parametrize(("score", "expected"), [("failures", 1.9567), ("balanced", 1.6565)])
def test_scores_that_favour_frequent_forms(mined, score, expected):
    found = scores(mined(FAILED, PARSED, method="expanded", score=score))
    assert found["at large"] == pytest.approx(expected, abs=5e-5)


def ngrams(sentences):
    return Counter(
        tuple(words[i:j])
        for words in map(str.split, sentences)
        for i in range(len(words))
        for j in range(i + 1, len(words) + 1)
    )


sentences = st.lists(st.lists(st.sampled_from("abcd"), min_size=1, max_size=7).map(" ".join))


@given(sentences, sentences, st.integers(1, 3), st.none() | st.integers(1, 4))
def test_parsability_follows_its_definition(mined, failed, parsed, least, max_n):
    bad, ok = ngrams(failed), ngrams(parsed)
    ratio = {gram: ok[gram] / (ok[gram] + bad[gram]) for gram in bad}
    expected = {
        " ".join(gram): (bad[gram], bad[gram] + ok[gram])
        for gram in bad
        if bad[gram] >= least and len(gram) <= (max_n or 9)
        if all(ratio[gram] < ratio[part] for part in ngrams([" ".join(gram)]) if part != gram)
    }
    found = mined(failed, parsed, method="parsability", min_count=least, max_n=max_n).suspects
    assert {each.ngram: (each.failed, each.count) for each in found} == expected
    assert [each.parsability for each in found] == sorted(each.parsability for each in found)


@given(sentences, sentences, st.sampled_from([0, 0.5, 1]), st.sampled_from([0, 0.1]))
def test_expansion_follows_its_definition(mined, failed, parsed, alpha, beta):
    bad, ok = ngrams(failed), ngrams(parsed)
    ratio = {gram: bad[gram] / (ok[gram] + bad[gram]) for gram in bad}

    def expand(words):
        n = 1
        while n < len(words):
            longer = words[: n + 1]
            factor = 1 + math.exp(-alpha * bad[longer]) if alpha else 1
            if ratio[longer] <= factor * max(ratio[longer[:-1]], ratio[longer[1:]]):
                break
            n += 1
        return " ".join(words[:n])

    forms = [[expand(tuple(w[i:])) for i in range(len(w))] for w in map(str.split, failed)]
    chosen = Counter(form for sentence in forms for form in sentence)
    suspicion = dict.fromkeys(chosen, 1)
    for _ in range(3):
        blame = defaultdict(float)
        for sentence in forms:
            for form in sentence:
                blame[form] += suspicion[form] / sum(map(suspicion.get, sentence))
        suspicion = {f: blame[f] / (chosen[f] + ok[tuple(f.split())]) for f in chosen}
        if beta and chosen:
            mean = sum(suspicion.values()) / len(suspicion)
            suspicion = {
                f: s + (mean - s) * math.exp(-beta * chosen[f]) for f, s in suspicion.items()
            }
    options = {"alpha": alpha, "smoothing": beta, "rounds": 3, "min_count": 1}
    assert scores(mined(failed, parsed, method="expanded", **options)) == pytest.approx(suspicion)


@given(sentences, sentences, st.sampled_from(list(METHODS)), st.integers(1, 3))
def test_examples_hold_their_suspect(mined, failed, parsed, method, gap):
    for suspect in mined(failed, parsed, method=method, gap=gap).suspects:
        own = [word for word in suspect.words if word != "…"]
        assert suspect.examples[0] == suspect.failing()[0].text
        if "…" in suspect.words and len(own) == 2:
            assert suspect.count == sum(
                word == own[0] and own[1] in words[at + 2 : at + 2 + gap]
                for words in map(str.split, failed + parsed)
                for at, word in enumerate(words)
            )
        assert bool(suspect.parsing()) == (suspect.count > suspect.failed)
        for examples, source in ((suspect.failing(), failed), (suspect.parsing(), parsed)):
            for example in examples:
                assert example.text in source
                assert [example.tokens[place] for place in example.positions] == own
                span = example.positions[-1] - example.positions[0] + 1
                assert (span > len(own)) == ("…" in suspect.words)


@given(sentences, sentences, st.integers(1, 5))
def test_pairs_follow_their_definition(mined, failed, parsed, gap):
    def pairs(sentences):
        return Counter(
            (word, other)
            for words in map(str.split, sentences)
            for at, word in enumerate(words)
            for other in set(words[at + 2 : at + 2 + gap])
        )

    bad, ok = ngrams(failed), ngrams(parsed)
    failing, parsing = pairs(failed), pairs(parsed)
    expected = {
        " … ".join(pair): (count, count + parsing[pair])
        for pair, count in failing.items()
        if min(count, bad[pair[1:]]) >= 2
        if parsing[pair] / (count + parsing[pair]) < min(ok[w,] / (ok[w,] + bad[w,]) for w in pair)
    }
    found = mined(failed, parsed, method="parsability", gap=gap, max_n=2).suspects
    assert {s.ngram: (s.failed, s.count) for s in found if "…" in s.words} == expected


def planted(culprits, seed=1):
    """Random text with a tenth of its sentences failing for no reason, and some for a good one."""
    chance = random.Random(seed)
    words = ["by", "and", "large", "took", "into", "account", *(f"w{n}" for n in range(300))]
    weights = [1 / (5 + rank) for rank in range(len(words))]

    def filler(most):
        return " ".join(chance.choices(words, weights, k=chance.randint(1, most)))

    noise = [f"{filler(6)} {filler(6)}" for _ in range(4000)]
    failed = [
        f"{filler(4)} {culprit.replace('…', filler(2))} {filler(4)}"
        for culprit in culprits
        for _ in range(25)
    ]
    harmless = [f"{filler(3)} {part}" for part in ["into account", "by and", "and large"] * 60]
    return failed + noise[:400], noise[400:] + harmless


def test_the_default_lists_the_causes_and_not_their_fragments(mined):
    culprits = ["by and large", "took … into account", "zork"]
    found = mined(*planted(culprits)).suspects
    assert {each.ngram for each in found[:3]} == set(culprits)
    assert all(each.failed < 10 or each.parsability > 0.5 for each in found[3:])
    assert all(each.score < found[2].score / 2 for each in found[3:])


@pytest.mark.parametrize("method", ["parsability", "suspicion", "expanded"])
def test_every_method_finds_a_pair_with_a_gap(mined, method):
    corpus = planted(["took … into account"])
    assert next(iter(scores(mined(*corpus, method=method, gap=3, min_count=15)))) == (
        "took … into account"
    )
    assert not any("…" in ngram for ngram in scores(mined(*corpus, method=method)))


def test_expressions_rank_above_other_faults(mined):
    culprits = ["in vain", "gave up", "blue table", "zork", "q", "(", "1999"]
    mining = mined(*planted(culprits))
    found = list(scores(mining))
    assert found[:2] == ["gave up", "in vain"]
    assert set(found[2:4]) == {"blue table", "zork"}
    assert found.index("q") < found.index("(")
    assert {each.ngram for each in mining.symbols[:2]} == {"(", "1999"}


def test_punctuation_explains_its_own_failures(mined):
    failed, parsed = planted(["("])
    bracketed = [f"w{n} red herring w{n + 1} ( w{n + 2}" for n in range(8)]
    alone = [each.replace("( ", "") for each in bracketed]
    assert next(iter(scores(mined(failed + alone, parsed)))) == "red herring"
    assert scores(mined(failed + bracketed, parsed)).get("red herring", 0) < 1


def test_one_inflection_stands_for_the_others(mined):
    failed, parsed = planted(["kicks buckets", "kicked buckets", "spilled beans"])
    corpus = failed, parsed + [f"w{n} buckets" for n in range(100)]
    found = scores(mined(*corpus))
    first, second, third = list(found)[:3]
    assert second == "spilled beans"
    assert {first, third} == {"kicks buckets", "kicked buckets"}


def test_a_language_gives_its_own_shapes(mined, tmp_path):
    language = tmp_path / "other.yaml"
    language.write_text("format: 1\n")
    corpus = planted(["op slot", "in vain", "rode kool"])
    plain = scores(mined(*corpus, language=str(language)))
    shapes = tmp_path / "mining" / "other.yaml"
    shapes.parent.mkdir()
    shapes.write_text("classes: {prep: [op]}\nshapes:\n  prep * word: 3\n")
    shaped = scores(mined(*corpus, language=str(language)))
    assert shaped["op slot"] == pytest.approx(3 * plain["op slot"], rel=0.05)
    assert shaped["in vain"] == pytest.approx(plain["in vain"], rel=0.05)
    shapes.write_text("classes: {prep: [op]}\nshapes:\n  perp word: 3\n")
    with pytest.raises(PhrasemeError, match=r"other.yaml:3: unknown class 'perp'"):
        mined(*corpus, language=str(language))


def test_a_repeated_sentence_is_weighed_once(mined):
    failed, parsed = planted(["zork"])
    found = mined([*failed, *["w7 w90 w31 w200 w4"] * 200], parsed).suspects
    assert found[0].ngram == "zork"
    assert found[1].score < found[0].score / 4


def test_top_is_the_start_of_the_full_list(mined):
    corpus = planted(["zork", "by and large"])
    for method in METHODS:
        everything = mined(*corpus, method=method).suspects
        assert list(mined(*corpus, method=method, top=5).suspects) == everything[:5]


def test_gaps_and_limits_are_no_failures_unless_asked(mined):
    other = [("kim is qux", "lexical-gap")] * 2 + [("lee is slow", "limit"), ("kim is", "error")]
    options = {"method": "parsability", "min_count": 1}
    apart = mined(FAILED, PARSED, other, **options)
    assert scores(apart) == scores(mined(FAILED, PARSED, **options))
    assert (apart.gaps, apart.limits, apart.coverage) == ([("qux", 2)], ["lee is slow"], 0.5)
    assert "qux" in scores(mined(FAILED, PARSED, other, count_gaps=True, **options))
    assert "slow" in scores(mined(FAILED, PARSED, other, count_limits=True, **options))


def test_starred_items_ought_to_fail(mined):
    assert not mined(["*kim are here", "*lee are here"], PARSED).suspects


@pytest.mark.parametrize("method", METHODS)
def test_corpora_with_nothing_to_compare(mined, method):
    assert not mined([], [], method=method).suspects
    assert not mined([], PARSED, method=method).suspects
    assert all(each.parsability == 0 for each in mined(FAILED, [], method=method).suspects)


@pytest.mark.parametrize(
    "options", [{"method": "magic"}, {"unit": "letter"}, {"alpha": float("nan")}, {"gap": 500}]
)
def test_bad_options(mined, options):
    with pytest.raises(PhrasemeError):
        mined(FAILED, PARSED, **options)
