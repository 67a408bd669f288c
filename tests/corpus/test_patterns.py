import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from corpus.treebank import conllu
from phraseme.corpus.index import index_corpus, index_texts
from phraseme.corpus.patterns import compile_pattern, find_matches
from phraseme.errors import PhrasemeError
from phraseme.lexicon import load_classes

TREEBANK = conllu(
    "Kim//PROPN/2/nsubj looked/look/VERB/0/root the//DET/5/det long//ADJ/5/amod "
    "words/word/NOUN/2/obj/Number=Plur up//ADP/2/compound:prt",
    "beans/bean/NOUN/3/nsubj:pass/Number=Plur were/be/AUX/3/aux:pass spilled/spill/VERB/0/root "
    "day//NOUN/3/obl by//ADP/6/case day//NOUN/4/nmod",
)


@pytest.fixture(scope="module")
def matched(tmp_path_factory):
    path = tmp_path_factory.mktemp("patterns") / "corpus.conllu"
    path.write_text(TREEBANK)
    index = index_corpus([path])
    words, values = index.numbers("word"), index.layer("word").values

    def run(pattern, *options):
        found = find_matches(index, compile_pattern(pattern).version_for(index), *options)
        return [" ".join(values[n] for n in row) for each in found.values() for row in words[each]]

    return run


@pytest.mark.parametrize(
    ("pattern", "expected"),
    [
        ("(ADJ|DET){1,3} NOUN", ["long words", "the long words"]),
        ("look ... up", ["looked up"]),
        ('"looked" _', ["looked the"]),
        ('"look" _', []),
        ("VERB ~(DET? ADJ* NOUN) ADP", ["looked up", "spilled by"]),
        ("!(NOUN|ADJ|ADP) NOUN", ["spilled day"]),
        ("^ _ _", ["kim looked", "beans were"]),
        ("_ _ $", ["words up", "by day"]),
        ("ADP _", ["by day"]),
        ("n:NOUN ADP @n", ["day by day"]),
        ("n:NOUN ... [tag=NOUN lemma!=@n]", ["beans day", "beans day"]),
        ("v:VERB ... [dep=obj|obl head=@v]", ["looked words", "spilled day"]),
        ("[head=@n] ... n:[feat=Number=Plur]", ["the words", "long words"]),
        ("2:[dep=nsubj head=@1] ... 1:VERB", ["looked kim", "spilled beans"]),
        ("[word=/.*ED/ lemma!=look] _", ["spilled day"]),
        ("[xpos=NNS] AUX // NOUN AUX", ["beans were"]),
    ],
)
def test_patterns(matched, pattern, expected):
    assert matched(pattern) == expected


def test_kinds_of_match(matched):
    pattern = "(DET|ADJ) (ADJ|NOUN)+"
    assert matched(pattern, "shortest") == ["the long", "long words"]
    assert matched(pattern, "longest") == ["long words", "the long words"]
    assert matched(pattern, "all", False) == ["the long words"]


expressions = st.recursive(
    st.sampled_from([("a", "a"), ("b", "b"), ("_", "."), ("!a", "[^a]")]),
    lambda parts: st.one_of(
        st.tuples(parts, parts, st.sampled_from(["", "|"])).map(
            lambda p: (f"({p[0][0]} {p[2]} {p[1][0]})", f"({p[0][1]}{p[2]}{p[1][1]})")
        ),
        st.tuples(parts, st.sampled_from(["?", "*", "+", "{2}", "{1,2}", "{2,}"])).map(
            lambda p: (f"({p[0][0]}){p[1]}", f"({p[0][1]}){p[1]}")
        ),
    ),
    max_leaves=5,
)


@given(expressions, st.lists(st.text("abc", min_size=1, max_size=6), min_size=1, max_size=3))
def test_patterns_match_as_regular_expressions_do(expression, texts):
    ours, theirs = expression
    index = index_texts([[" ".join(text) for text in texts]])
    found = find_matches(index, compile_pattern(ours).versions[0])
    text = " " + " ".join(texts)
    assert sorted((row[0], row[-1] + 1) for each in found.values() for row in each.tolist()) == [
        (start, end)
        for start in range(len(text))
        for end in range(start + 1, len(text) + 1)
        if " " not in text[start:end] and re.fullmatch(theirs, text[start:end])
    ]


@pytest.mark.parametrize(
    ("pattern", "message"),
    [
        ("(ADJ NOUN", "ends too soon"),
        ("ADJ ) NOUN", r"unexpected '\)'"),
        ("[lema=go] _", "did you mean 'lemma'"),
        ("NOUN{3,1}", "counts upwards"),
        ("[word=/(/]", "regular expression"),
        ("VERB [head=@v]", "nothing has the label @v"),
        ("VERB [head=2]", "takes a label"),
        ("!(ADJ NOUN)", "one word"),
        ("[xpos=NN] _", "does not give"),
        ("~" * 500 + "_", "nested more than"),
    ],
)
def test_bad_patterns(matched, pattern, message):
    with pytest.raises(PhrasemeError, match=message):
        matched(pattern)


def test_a_pattern_that_explodes_is_stopped():
    with pytest.raises(PhrasemeError, match="too many ways"):
        find_matches(index_texts([["a " * 60] * 20]), compile_pattern("(_|~_)*").versions[0])


def test_every_class_has_a_pattern():
    for each in load_classes().values():
        assert compile_pattern(each.corpus_pattern).versions
