"""The forms that mining weighs, with their occurrences in failed and in parsed sentences."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from phraseme.corpus.index import Array, Index, spread
from phraseme.corpus.kernels.numbering import first_places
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
        rows = np.flatnonzero(rows) if rows.dtype == bool else rows
        return Forms(self.head, self.tail, self.failing.take(rows), self.parsing.take(rows))

    def word_places(self, occurrences: Array) -> Array:
        """A row for each occurrence, with the place of each of its words."""
        starts = occurrences.T if self.tail else (occurrences, occurrences)
        places = np.empty((len(occurrences), self.head + self.tail), np.int32)
        for word in range(self.head + self.tail):
            in_tail = word >= self.head
            np.add(starts[int(in_tail)], word - in_tail * self.head, out=places[:, word])
        return places

    def spelt(self, words: Array) -> Array:
        """A row of word numbers for each form."""
        return words.take(self.word_places(self.failing.places.take(self.failing.lo, axis=0)))


class Scored(NamedTuple):
    forms: Forms
    scores: Array
    symbols: Array | None = None
    """The weight of each that is ranked low for holding punctuation or a number; else 0."""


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
        places = [self.places(failed), self.places(parsed)]
        self.size = sum(map(len, places))
        self.levels = [Level.unigrams(self.words, len(self.values), places, least)]

    def places(self, sentences: Array) -> Array:
        """Those of the tokens in the sentences of a mask."""
        return spread(self.index.edges[:-1][sentences] + 1, self.index.lengths[sentences])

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
        keys = np.fromiter(map(hash, self.index.texts), np.int64, len(self.failed))
        return first_places((keys << 2 | self.failed << 1 | self.parsed).view(np.uint64))

    def is_no_coincidence(self, neighbours: Array, times: Array) -> Array:
        """Whether so many occurrences of a form would hardly share a neighbour by chance.

        Punctuation never counts as such a neighbour.
        """
        chance = np.minimum(self.word_counts[neighbours] / self.size, 1) ** (times - 1)
        return (chance < COINCIDENCE) & self._is_word[neighbours]

    @cached_property
    def _is_word(self) -> Array:
        tests = [each.isalnum() or any(map(str.isalnum, each)) for each in self.values]
        return np.array(tests, bool)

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
