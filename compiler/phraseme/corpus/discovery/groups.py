"""Candidates of one length, as arrays, and the corpus that they were counted in."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from phraseme.corpus.index import Array, Index
from phraseme.corpus.kernels.numbering import Lookup
from phraseme.corpus.ngrams import Level, Ranges

_MIXER = np.uint64(0x9E3779B97F4A7C15)
_BATCH = 1 << 16


@dataclass(eq=False)
class Group:
    words: Array
    """A row of word numbers for each candidate."""
    uses: Ranges
    """Where each use starts, for n-grams; for matches of a pattern, a place for each word."""
    scores: dict[str, Array] = field(default_factory=dict)

    def __len__(self) -> int:
        return len(self.words)

    @property
    def n(self) -> int:
        return self.words.shape[1]

    @cached_property
    def counts(self) -> Array:
        return self.uses.sizes

    def take(self, rows: Array) -> Group:
        scores = {name: values[rows] for name, values in self.scores.items()}
        return Group(self.words[rows], self.uses.take(rows), scores)

    def word_places(self, uses: Array) -> Array:
        return uses if uses.ndim == 2 else uses[:, None] + np.arange(self.n, dtype=np.int32)

    def span(self, uses: Array) -> tuple[Array, Array]:
        """The first and last place of each use."""
        return (uses.min(axis=1), uses.max(axis=1)) if uses.ndim == 2 else (uses, uses + self.n - 1)

    def sample(self, share: float) -> Array:
        """The word places of one use of each candidate, so far through its uses."""
        return self.word_places(self.uses.places[self.uses.lo + (self.counts * share).astype(int)])


@dataclass(eq=False)
class Counted:
    """A corpus, seen in the layer that is being counted."""

    index: Index
    unit: str
    reference_sequences: dict[int, Array] | Array | None = None
    """Another corpus in this one's word numbers: its tokens, or a pattern's matches by length."""
    reference_size: int = 0

    @cached_property
    def words(self) -> Array:
        return self.index.numbers(self.unit)

    @cached_property
    def values(self) -> list[str]:
        return self.index.layer(self.unit).values

    @cached_property
    def unigrams(self) -> Level:
        places = np.flatnonzero(self.words).astype(np.int32)
        return Level.unigrams(self.words, len(self.values), [places], 1)

    @cached_property
    def postings(self) -> Ranges:
        """The places of each word, by its number."""
        places, lo, hi = self.unigrams.parts[0]
        bounds = np.zeros((2, len(self.values)), np.int32)
        bounds[:, self.unigrams.last_words] = lo, hi
        return Ranges(places, *bounds)

    @cached_property
    def word_counts(self) -> Array:
        return self.postings.sizes

    @cached_property
    def non_words(self) -> Array:
        """Which are punctuation, numbers or the edge of a sentence."""
        return ~np.fromiter((any(map(str.isalpha, value)) for value in self.values), bool)

    @cached_property
    def _salts(self) -> Array:
        return np.random.default_rng(0).integers(0, 2**64, len(self.values), np.uint64)

    def hashes(self, columns: Iterable[Array]) -> tuple[Array, Array]:
        """Two hashes of sequences, given column by column: with their order, and without."""
        first, *rest = (self._salts[column] for column in columns)
        ordered, unordered = first, first.copy()
        for salts in rest:
            ordered *= _MIXER
            ordered += salts
            unordered += salts
        return ordered, unordered

    def count_among(self, wanted: Array, seen: Array) -> Array:
        """How many rows of `seen` are the same as each row of `wanted`."""
        keys, counts = np.unique(self.hashes(seen.T)[0], return_counts=True)
        return np.append(counts, 0)[Lookup(keys).find(self.hashes(wanted.T)[0])]

    def ngram_hashes(self, words: Array, n: int) -> Iterator[tuple[Array, Array]]:
        """The same for every n tokens in a row, a batch at a time."""
        for start in range(0, len(words) - n + 1, _BATCH):
            end = min(start + _BATCH, len(words) - n + 1)
            yield self.hashes(words[start + offset : end + offset] for offset in range(n))


def ngram_groups(corpus: Counted, least: int, max_n: int) -> Iterator[Group]:
    level = corpus.unigrams
    words = level.last_words[:, None]
    while level.n < max_n and len(level := level.longer(least)):
        words = np.column_stack([words[level.prefixes], level.last_words])
        yield Group(words, level.parts[0])


def match_group(corpus: Counted, matches: Array, least: int) -> Group:
    hashes, _ = corpus.hashes(corpus.words[matches].T)
    order = np.argsort(hashes, kind="stable")
    bounds = np.flatnonzero(np.r_[True, np.diff(hashes[order]) != 0, True])
    uses = Ranges.packed(matches[order], np.diff(bounds))
    uses = uses.take(uses.sizes >= least)
    return Group(corpus.words[uses.places[uses.lo]], uses)
