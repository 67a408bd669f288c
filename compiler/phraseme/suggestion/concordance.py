"""Finding an n-gram in sentences, however it is inflected."""

import re
from collections import defaultdict
from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

import numpy as np

from phraseme.corpus.index import Array, index_texts
from phraseme.corpus.listing import GAP
from phraseme.corpus.sentences import fold
from phraseme.lexicon.language import Language
from phraseme.lexicon.model import Kind, Variant

WIDEST_GAP = 4
STANDS_FOR = "stands-for"
"""The language's feature that gives the kind of slot that a pronoun may fill."""
_HYPHEN = re.compile(r"(?<=\w)-(?=\w)")

Shape = tuple[str, ...]
"""Folded words, with `GAP` where others may come between."""


class Use(NamedTuple):
    text: str
    tokens: list[str]
    positions: tuple[int, ...]
    """Of each word of the shape, gaps aside."""

    @property
    def words(self) -> list[str]:
        return [fold(self.tokens[position]) for position in self.positions]

    @property
    def filler(self) -> list[str]:
        """What stands between the first word and the second."""
        return self.tokens[self.positions[0] + 1 : self.positions[:2][-1]]

    @property
    def stands_alone(self) -> bool:
        return sum(token[0].isalnum() for token in self.tokens) <= len(self.positions)

    def neighbour(self, offset: int) -> str:
        """A word before the first (-1) or after the last (1); empty beyond the sentence."""
        position = self.positions[0 if offset < 0 else -1] + offset
        return fold(self.tokens[position]) if 0 <= position < len(self.tokens) else ""


def shape_of(variant: Variant, language: Language) -> Shape:
    """An entry's words as they would be looked for in text."""
    pronouns = {
        language.features(word).get(STANDS_FOR): word
        for word in (slot.filler for slot in language.slots.values())
    }

    def spelling(text: str, kind: Kind) -> str:
        fitting = (word for name, word in pronouns.items() if name and kind.endswith(name))
        return fold(text) if kind == Kind.WORD else next(fitting, GAP)

    words = " ".join(spelling(word.text, word.kind) for word in variant.words)
    return shape_from(words.replace(",", " ,"))


def split_hyphens(text: str) -> str:
    """An expression is often hyphenated before a noun, and is the same one."""
    return _HYPHEN.sub(" ", text)


def shape_from(ngram: str) -> Shape:
    """Without punctuation and gaps at either end."""
    words = split_hyphens(fold(ngram)).split()
    inner = [place for place, word in enumerate(words) if word[0].isalnum()]
    return tuple(words[inner[0] : inner[-1] + 1]) if inner else ()


class Concordance:
    def __init__(self, sentences: Iterable[str], language: Language) -> None:
        self._language = language
        self.keys = cache(self._keys)
        self.places = cache(self._places)
        self._tokens = cache(self._tokens_of)
        self._alike = cache(self._words_like)
        self.texts = sorted(sentences, key=lambda text: (len(text), text))
        self._index = index_texts([list(map(split_hyphens, self.texts))])
        self._words = self._index.numbers("word")
        self._counts = np.bincount(self._words)
        self._ends = np.cumsum(self._counts)
        self._by_word = np.argsort(self._words, kind="stable").astype(np.int32)
        self._by_key: dict[str, list[int]] = defaultdict(list)
        self._numbers = {word: n for n, word in enumerate(self._index.layer("word").values) if n}
        for word, number in self._numbers.items():
            for key in self._keys(word):
                self._by_key[key].append(number)

    def covered_by(self, shapes: Iterable[Shape]) -> Array:
        """For each place, whether it is in a use of one of these that has no words between."""
        covered = np.zeros(len(self._words), bool)
        for shape in shapes:
            covered[self._places(tuple(word for word in shape if word != GAP))] = True
        return covered

    def sentences(self, shape: Shape) -> Array:
        """Where in `texts` each row of `places(shape)` is."""
        return self._index.sentence_of[self.places(shape)[:, 0]]

    def uses(self, shape: Shape, rows: Array | slice = slice(None)) -> list[Use]:
        sentences = self.sentences(shape)[rows]
        positions = self.places(shape)[rows] - self._index.edges[sentences, None] - 1
        return [
            Use(self.texts[number], self._tokens(number), tuple(row))
            for number, row in zip(sentences.tolist(), positions.tolist(), strict=True)
        ]

    def is_spelt(self, shape: Shape, spelling: Shape) -> Array:
        """Which rows of `places(shape)` have just these forms."""
        numbers = [self._numbers[word] for word in spelling if word != GAP]
        return (self._words[self.places(shape)] == numbers).all(axis=1)

    def _keys(self, word: str) -> frozenset[str]:
        """Two words count as the same if they share one of these."""
        kind = self._language.features(word).get(STANDS_FOR)
        lemmas = [each.lemma for each in self._language.analyse(word)]
        return frozenset([word, *lemmas, *([f"<{kind}>"] if kind else [])])

    def _words_like(self, word: str) -> tuple[Array, int]:
        """Their numbers, and how many tokens they have."""
        alike = {number for key in self.keys(word) for number in self._by_key.get(key, ())}
        numbers = np.array(sorted(alike), np.int32)
        return numbers, int(self._counts[numbers].sum())

    def _tokens_of(self, sentence: int) -> list[str]:
        return self._index.example([self._index.edges.item(sentence) + 1]).tokens

    def _places(self, shape: Shape) -> Array:
        """A row for the first use in each sentence, from the shortest sentence up."""
        rarest = min(
            (place for place, word in enumerate(shape) if word != GAP),
            key=lambda place: self._alike(shape[place])[1],
        )
        ranges = [
            self._by_word[self._ends[number] - self._counts[number] : self._ends[number]]
            for number in self._alike(shape[rarest])[0]
        ]
        rows = np.sort(np.concatenate([np.zeros(0, np.int32), *ranges]))[:, None]
        rows = self._followed(rows, shape[rarest + 1 :], 1)[:, ::-1]
        rows = self._followed(rows, shape[:rarest][::-1], -1)[:, ::-1]
        sentences = self._index.sentence_of[rows[:, 0]]
        return rows[np.unique(sentences, return_index=True)[1]]

    def _followed(self, rows: Array, words: Shape, step: int) -> Array:
        """Each way in which the last place of a row leads on to these words, the nearest first."""
        reach = 1
        for word in words:
            if word == GAP:
                reach += WIDEST_GAP
                continue
            places = rows[:, -1:] + step * np.arange(1, reach + 1, dtype=np.int32)
            found = self._words.take(places, mode="clip")
            fits = (found[:, :, None] == self._alike(word)[0]).any(axis=2)
            if reach > 1:
                fits &= np.logical_and.accumulate(found != 0, axis=1)
            rows = np.column_stack([rows[fits.nonzero()[0]], places[fits]])
            reach = 1
        return rows
