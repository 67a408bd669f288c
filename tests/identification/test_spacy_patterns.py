import json

import pytest
import spacy
from spacy.matcher import Matcher
from spacy.tokens import Doc

from marked_text import ENTRIES, lexicon_of, matcher, sentences
from phraseme.identification.spacy_patterns import spacy_patterns

TAGS = {
    "PROPN": "Kim Sandy White House",
    "PRON": "it her he himself what",
    "DET": "the a which",
    "AUX": "was were did is",
    "ADP": "in on of up down with across",
    "ADJ": "red political expensive white",
    "PART": "n't 's",
    "VERB": "kicked kicks kick spilled handed hand gets came come gave given lift lifted pulled "
    "prostrated put blew taken fell",
}
TAG_OF = {word: tag for tag, words in TAGS.items() for word in words.split()}


@pytest.fixture(scope="module")
def patterns():
    return json.loads(json.dumps(list(spacy_patterns(lexicon_of(*ENTRIES)))))


@pytest.fixture(scope="module")
def nlp():
    return spacy.blank("en")


@pytest.fixture(scope="module")
def peer(nlp, patterns):
    peer = Matcher(nlp.vocab, validate=True)
    for each in patterns:
        peer.add(each["id"], [each["pattern"]])
    return peer


def document(nlp, sentence):
    words = sentence.split()
    return Doc(nlp.vocab, words, pos=[TAG_OF.get(word, "NOUN") for word in words])


@pytest.mark.parametrize(
    ("sentence", "expression"),
    [
        ("Kim kicked the bucket", "kick the bucket"),
        ("the bucket was kicked", None),
        ("Kim kicked the buckets", None),
        ("Kim kicked a bucket", None),
        ("Kim kicked the red bucket", None),
        ("which bucket did Kim kick", None),
        ("the beans were spilled", "spill the beans"),
        ("Kim spilled the political beans", "spill the beans"),
        ("Kim spilled the bean", None),
        ("which demos were given", "give/do a demo"),
        ("Kim handed it in", "hand something in"),
        ("Kim handed in the paper", "hand something in"),
        ("the paper was handed in", "hand something in"),
        ("what did Kim hand in", "hand something in"),
        ("Kim handed in it", None),
        ("Kim handed in", None),
        ("it gets Sandy down", "get someone down"),
        ("it gets down Sandy", None),
        ("Kim came across the book", "come across something"),
        ("the book was come across", None),
        ("Kim was taken advantage of", "take advantage of something"),
        ("Kim pulled Sandy 's leg", "pull someone's leg"),
        ("Kim pulled the leg", None),
        ("he prostrated himself", "prostrate oneself"),
        ("Kim did n't lift a finger", "lift a finger"),
        ("Kim lifted a finger", None),
        ("Kim is on summer vacation", "on vacation"),
        ("Kim is on expensive vacation", None),
        ("the parts of speech", "part of speech"),
        ("the part of speeches", None),
        ("the White House", "White House"),
        ("the white house", None),
    ],
)
def test_spacy_finds_what_the_entry_allows_and_no_more(nlp, peer, sentence, expression):
    keys = {nlp.vocab.strings[key] for key, *_ in peer(document(nlp, sentence))}
    assert [matcher().listing(key).expression for key in keys] == [expression] * bool(expression)
    (tagged,) = sentences(" ".join(f"{each}/{each.pos_}" for each in document(nlp, sentence)))
    assert {use.key for use in matcher().find(tagged)} == keys


def test_a_span_ruler_loads_the_patterns(patterns):
    nlp = spacy.blank("en")
    nlp.add_pipe("span_ruler", config={"validate": True}).add_patterns(patterns)
    marked = nlp(document(nlp, "Kim kicked the bucket today"))
    spans = marked.spans["ruler"]
    assert [(each.text, each.label_) for each in spans] == [("kicked the bucket", "verb-object")]
