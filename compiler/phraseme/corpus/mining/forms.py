"""The forms that mining weighs, with their occurrences in failed and in parsed sentences."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from phraseme.corpus.index import Array, Index
from phraseme.corpus.ngrams import Level, Ranges

COINCIDENCE = 0.04
LONGEST = 200
"""The most words in an n-gram. Without a limit, a long repeated text takes quadratic memory."""


@dataclass(eq=False)
class Forms:
    """Forms of one shape: `head` adjacent words, then perhaps a gap and `tail` more.

    With a tail, an occurrence is two places: where the head starts and where the tail does.
    """

    head: int
    tail: int
    failing: Ranges
    parsing: Ranges

    @classmethod
    def of(cls, level: Level) -> Forms:
        return cls(level.n, 0, *level.parts)

    def __len__(self) -> int:
        return len(self.failing.lo)

    @property
    def counts(self) -> Array:
        return self.failing.sizes + self.parsing.sizes

    @cached_property
    def parsability(self) -> Array:
        return self.parsing.sizes / self.counts

    @cached_property
    def starts(self) -> Ranges:
        """Where each failing occurrence begins."""
        places = self.failing.places
        return self.failing._replace(places=places[:, 0].copy()) if self.tail else self.failing

    def take(self, rows: Array) -> Forms:
        return Forms(self.head, self.tail, self.failing.take(rows), self.parsing.take(rows))

    def word_places(self, occurrences: Array) -> Array:
        """A row for each occurrence, with the place of each of its words."""
        if not self.tail:
            return occurrences[:, None] + np.arange(self.head)
        head, tail = occurrences[:, :1], occurrences[:, 1:]
        return np.hstack([head + np.arange(self.head), tail + np.arange(self.tail)])

    def spelt(self, words: Array) -> Array:
        """A row of word numbers for each form."""
        return words[self.word_places(self.failing.places[self.failing.lo])]


class Scored(NamedTuple):
    forms: Forms
    scores: Array
    symbols: Array | None = None
    """Which are ranked low for holding punctuation or a number, and so are reported apart too."""


class Evidence:
    """A corpus in two parts, the failed sentences and the parsed ones, and their n-grams."""

    def __init__(self, index: Index, unit: str, failed: Array, parsed: Array, least: int) -> None:
        self.index = index
        self.failed, self.parsed = failed, parsed
        self.least = least
        self.extend_hopeless = False
        """Whether to extend n-grams that never parse, though nothing can parse less."""
        self.words = index.numbers(unit)
        self.values = index.layer(unit).values
        part = index.per_token(failed + 2 * parsed.astype(np.uint8))
        part[index.edges] = 0
        everywhere = np.arange(len(part), dtype=np.int32)
        places = [everywhere[part == number] for number in (1, 2)]
        self.size = sum(map(len, places))
        self.levels = [Level.unigrams(self.words, len(self.values), places, least)]

    @cached_property
    def word_counts(self) -> Array:
        """By word number, in the sentences that are mined."""
        mined = self.failed | self.parsed
        words = self.words if mined.all() else self.words[self.index.per_token(mined)]
        counts = np.zeros(len(self.values), np.int32)
        np.add.at(counts, words, np.int32(1))
        return counts

    @cached_property
    def first_copies(self) -> Array:
        """For each sentence, the first with the same text and outcome."""
        keys = np.fromiter(map(hash, self.index.texts), np.int64)
        keys = keys << 2 | self.failed << 1 | self.parsed
        _, firsts, copy_of = np.unique(keys, return_index=True, return_inverse=True)
        return firsts.astype(np.int32)[copy_of]

    def is_no_coincidence(self, neighbours: Array, times: Array) -> Array:
        """Whether so many occurrences of a form would hardly share a neighbour by chance.

        Punctuation never counts as such a neighbour.
        """
        chance = np.minimum(self.word_counts[neighbours] / self.size, 1) ** (times - 1)
        unlikely = chance < COINCIDENCE
        words = np.unique(neighbours[unlikely])
        marks = [word for word in words.tolist() if not any(map(str.isalnum, self.values[word]))]
        return unlikely & ~np.isin(neighbours, marks)

    def ngrams(self, max_n: int | None) -> Iterator[Level]:
        """Level by level, each worked out when it is first needed."""
        n = 0
        while n < min(max_n or LONGEST, LONGEST):
            if n == len(self.levels):
                last = self.levels[-1]
                extendable = None if self.extend_hopeless else last.parts[1].sizes > 0
                self.levels.append(last.longer(self.least, extendable))
            if not len(self.levels[n]):
                return
            yield self.levels[n]
            n += 1

    def parsability_of(self, sequences: Array) -> Array:
        """Of n-grams of one length, as rows of word numbers; 0 past one that never parses."""
        levels = list(self.ngrams(sequences.shape[1]))
        if len(levels) < sequences.shape[1]:
            return np.zeros(len(sequences))
        return np.append(Forms.of(levels[-1]).parsability, 0)[levels[-1].find_words(sequences)]
