"""A sentence with as much annotation as the labeller is to rely on."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import IntEnum

from phraseme.corpus.sentences import Sentence, fold
from phraseme.identification.words import NOT_GIVEN, Reader, Text

WordTable = Mapping[str, Sequence[str]]
"""The commonest lemma and tag of each spelling in the training corpus."""


class Level(IntEnum):
    WORDS = 0
    TAGS = 1
    TREES = 2


@dataclass(slots=True)
class View:
    text: Text
    words: list[str]
    lemmas: list[str]
    tags: Sequence[str]
    fine_tags: Sequence[str]
    heads: Sequence[int]
    relations: Sequence[str]


def level_of(text: Text) -> Level:
    if not set(text.sentence.tags) - {NOT_GIVEN}:
        return Level.WORDS
    return Level.TREES if text.parsed else Level.TAGS


def word_table(sentences: Iterable[Sentence]) -> dict[str, Sequence[str]]:
    """Rare words are left out, so that training sees the dictionary's guesses too."""
    readings: dict[str, Counter[tuple[str, str]]] = defaultdict(Counter)
    for each in sentences:
        for word, lemma, tag in zip(each.words, each.lemmas, each.tags, strict=False):
            if NOT_GIVEN not in (lemma, tag):
                readings[fold(word)][fold(lemma), tag] += 1
    return {
        word: found.most_common(1)[0][0] for word, found in readings.items() if found.total() > 2
    }


def view(text: Text, level: Level, reader: Reader, table: WordTable) -> View:
    """What the corpus lacks, or the level leaves out, comes from the table and the dictionary."""
    sentence, size = text.sentence, len(text.tokens)
    if level < level_of(text):
        sentence = replace(sentence, heads=(), relations=())
        sentence = replace(sentence, lemmas=(), tags=(), fine_tags=()) if not level else sentence
        text = reader.read(sentence)
    words = list(map(fold, text.tokens))
    guesses = list(map(reader.guess, text.tokens))
    kinds = ["+".join(sorted(guess.tags)) for guess in guesses]
    usual = [
        table.get(word) or (guess.lemma, kind)
        for word, guess, kind in zip(words, guesses, kinds, strict=True)
    ]
    lemmas = [
        guessed if given == NOT_GIVEN else fold(given)
        for given, (guessed, _) in zip(sentence.lemmas or [NOT_GIVEN] * size, usual, strict=True)
    ]
    tags, fine_tags = sentence.tags, sentence.fine_tags or [NOT_GIVEN] * size
    if level == Level.WORDS:
        tags, fine_tags = [tag for _, tag in usual], kinds
    if level == Level.TREES:
        # Treebanks differ in their fine tags, and the tree says what those would.
        fine_tags = [
            tag + "".join(sorted(each.forms)) for tag, each in zip(tags, guesses, strict=True)
        ]
        return View(text, words, lemmas, tags, fine_tags, sentence.heads, sentence.relations)
    return View(text, words, lemmas, tags, fine_tags, [-1] * size, [NOT_GIVEN] * size)
