"""N-grams as ranges of a suffix array that is sorted only as deep as is needed.

The occurrences of an n-gram lie within those of its prefix, so one array serves every length.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from phraseme.corpus.index import Array, spread
from phraseme.corpus.kernels.numbering import Lookup
from phraseme.corpus.kernels.ranges import frequent_next, partition


class Ranges(NamedTuple):
    """The occurrences of form `i` are `places[lo[i]:hi[i]]`."""

    places: Array
    lo: Array
    hi: Array

    @classmethod
    def packed(cls, places: Array, sizes: Array) -> Ranges:
        """From places that are already grouped by form."""
        hi = np.cumsum(sizes, dtype=np.int32)
        return cls(places, (hi - sizes).astype(np.int32), hi)

    @property
    def sizes(self) -> Array:
        return self.hi - self.lo

    def take(self, rows: Array) -> Ranges:
        return Ranges(self.places, self.lo[rows], self.hi[rows])

    def of(self, row: int) -> Array:
        return self.places[self.lo[row] : self.hi[row]]

    def flat(self) -> Array:
        """The occurrences of every form, form by form."""
        return self.places.take(spread(self.lo, self.sizes), axis=0)

    def owners(self) -> Array:
        """For each of `flat()`, the row of its form."""
        return np.repeat(np.arange(len(self.lo), dtype=np.int32), self.sizes)


@dataclass(eq=False)
class Level:
    """The n-grams of one length that are frequent in the first part of a corpus."""

    words: Array
    vocabulary: int
    n: int
    parts: tuple[Ranges, ...]
    """Their occurrences in each part."""
    prefixes: Array
    """The row of each one's first n - 1 words in the level before."""
    last_words: Array
    shorter: Level | None = None

    @classmethod
    def unigrams(cls, words: Array, vocabulary: int, parts: Sequence[Array], least: int) -> Level:
        """`parts` are the places of the tokens in each part, which this reorders."""
        whole = tuple(Ranges.packed(places, np.array([len(places)])) for places in parts)
        zero = np.zeros(1, np.int32)
        return cls(words, vocabulary, 0, whole, zero, zero).longer(least)

    def __len__(self) -> int:
        return len(self.last_words)

    def longer(self, least: int, extendable: Array | None = None) -> Level:
        """The next level: what extends these n-grams, or the chosen ones, `least` times or more."""
        places, lo, hi = self.parts[0]
        if extendable is not None:
            hi = np.where(extendable, hi, lo)
        corpus = self.words, self.vocabulary
        prefixes, last_words = frequent_next(*corpus, places, lo, hi, self.n, least)
        parts = tuple(
            Ranges(part.places, *partition(*corpus, *part, self.n, prefixes, last_words))
            for part in self.parts
        )
        return Level(*corpus, self.n + 1, parts, prefixes, last_words, self)

    def find(self, prefixes: Array, last_words: Array) -> Array:
        """The rows of these n-grams, or -1."""
        return self._lookup.find(self._keys(prefixes, last_words))

    def find_words(self, sequences: Array) -> Array:
        """The row of the n-gram that each row of `sequences` spells, or -1."""
        if not self.shorter:
            return np.zeros(len(sequences), np.int32)
        return self.find(self.shorter.find_words(sequences[:, :-1]), sequences[:, -1])

    @cached_property
    def first_words(self) -> Array:
        places, lo, _ = self.parts[0]
        return self.words[places[lo]]

    @cached_property
    def suffixes(self) -> Array:
        """The row of each one's last n - 1 words in the level before, or -1."""
        if self.n < 2 or not self.shorter:
            return np.zeros(len(self), np.int32)
        return self.shorter.find(self.shorter.suffixes[self.prefixes], self.last_words)

    @cached_property
    def _lookup(self) -> Lookup:
        return Lookup(self._keys(self.prefixes, self.last_words))

    def _keys(self, prefixes: Array, last_words: Array) -> Array:
        return (prefixes.astype(np.int64) << 32 | last_words).view(np.uint64)
