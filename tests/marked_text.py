"""A lexicon and small corpora for the tests of identification."""

import random
from functools import cache
from zlib import crc32

import numpy as np

from lexicons import CLASSES, entry
from phraseme.corpus.conll import read_conll
from phraseme.identification import Matcher
from phraseme.lexicon import Lexicon

FIXED, SEMI, FLEXIBLE = "fixed", "semi-fixed", "syntactically-flexible"
ENTRIES = [
    ("by and large", "adverb", FIXED),
    ("face to face", "adverb", FIXED),
    ("White House", "name", FIXED),
    ("part of speech", "compound-noun", SEMI, {"head": "part"}),
    ("traffic light", "compound-noun", SEMI),
    ("light bulb", "compound-noun", SEMI),
    ("on vacation", "bare-pp", SEMI, {"modifier": "optional", "modifier-kind": "noun"}),
    ("kick the bucket", "verb-object", SEMI),
    ("blow one's top", "verb-object", SEMI),
    ("lift a finger", "verb-object", SEMI, {"polarity": "negative"}),
    ("spill the beans", "verb-object", FLEXIBLE),
    ("pull someone's leg", "verb-object", FLEXIBLE),
    ("give/do a demo", "light-verb", FLEXIBLE),
    ("prostrate oneself", "verb-reflexive", SEMI),
    ("hand something in", "verb-particle", FLEXIBLE),
    ("put something up", "verb-particle", FLEXIBLE),
    ("get someone down", "verb-particle", FLEXIBLE, {"order": "split"}),
    (
        "come across something",
        "prepositional-verb",
        FLEXIBLE,
        {"preposition": "fixed", "passive": "no"},
    ),
    ("put up with something", "verb-particle-preposition", FLEXIBLE),
    ("take advantage of something", "verb-object-pp", FLEXIBLE),
    ("be over the moon", "copular", SEMI),
    ("strong tea", "adjective-noun", "institutionalised"),
]


def lexicon_of(*rows):
    return Lexicon([entry(*row) for row in rows], CLASSES, CLASSES["adverb"].language, [])


@cache
def matcher():
    return Matcher(lexicon_of(*ENTRIES))


def cupt(*sentences):
    """Words are written `word/TAG/head/relation/expression`, with any of the last left off."""
    lines = []
    for sentence in sentences:
        for number, token in enumerate(sentence.split(), 1):
            word, *given = token.split("/")
            tag, head, relation, code = [each or "_" for each in [*given, *"____"][:4]]
            cells = [number, word, word.lower(), tag, "_", "_", head, relation, "_", "_"]
            lines.append("\t".join(map(str, [*cells, code.replace("_", "*")])))
        lines.append("")
    return "\n".join(lines) + "\n"


def sentences(*written):
    return list(read_conll(cupt(*written).split("\n"), None))


VERBS = ["turn", "pick", "throw", "call", "knock", "rule", "carry", "point", "fill", "cross"]
NOUNS = ["plan", "book", "form", "idea", "list", "bill", "offer", "letter"]


def particle_corpus(size=240):
    """A verb and its particle are an expression, together or apart; with a preposition, not."""
    chance = random.Random(0)
    frames = [
        "{0}/VERB/0/root/1:VPC the/DET/4/det {1}/NOUN/2/obj out/ADP/2/compound:prt/1",
        "{0}/VERB/0/root/1:VPC out/ADP/2/compound:prt/1 the/DET/5/det {1}/NOUN/2/obj",
        "{0}/VERB/0/root near/ADP/5/case the/DET/5/det {1}/NOUN/2/obl",
        "{0}/VERB/0/root the/DET/4/det {1}/NOUN/2/obj",
        "{0}/VERB/0/root a/DET/5/det hot/ADJ/5/amod/1:N dog/NOUN/2/obj/1",
    ]
    return [
        "We/PRON/2/nsubj "
        + chance.choice(frames).format(chance.choice(VERBS), chance.choice(NOUNS))
        for _ in range(size)
    ]


class BagEncoder:
    """Stands for a pretrained encoder: each word's vector is its own plus its sentence's mean.

    Words of one topic, a list of words, have nearly the same vector.
    """

    name = "bag"

    def __init__(self, *topics):
        self.topic = {word: topic[0] for topic in topics for word in topic}

    def encode(self, sentences):
        own = [np.array([self.vector(word.lower()) for word in words]) for words in sentences]
        return [(rows + rows.mean(axis=0)).astype(np.float32) for rows in own]

    def vector(self, word):
        def noise(text):
            return np.random.default_rng(crc32(text.encode())).normal(size=48)

        return noise(self.topic.get(word, word)) + 0.1 * noise(word)
