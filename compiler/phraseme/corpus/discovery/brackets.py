"""Bracketing compounds of three nouns, from how their words pair up elsewhere in the corpus."""

from typing import Any

import numpy as np

from phraseme.corpus.discovery.groups import Counted, Group
from phraseme.corpus.index import Array, Index
from phraseme.corpus.kernels.numbering import Lookup

NOUNS = ("NOUN", "PROPN")
_MIXER = np.uint64(0x9E3779B97F4A7C15)


def bracketings(corpus: Counted, group: Group) -> dict[int, dict[str, Any]]:
    """`[traffic light] controller`, for each row that is three nouns side by side."""
    if group.n != 3 or not corpus.index.has("tag"):
        return {}
    index = corpus.index
    places = group.sample(0.5)
    nouns = index.types_with("tag", *NOUNS)[index.types[places]].all(axis=1)
    rows = np.flatnonzero(nouns & (np.diff(places) == 1).all(axis=1))
    if not len(rows):
        return {}
    shapes = np.where(leans_left(index, places[rows, 0]) >= 0, "[{} {}] {}", "{} [{} {}]").tolist()
    spelt = ([corpus.values[word] for word in words] for words in group.words[rows].tolist())
    return {
        row: {"bracketing": shape.format(*words)}
        for row, shape, words in zip(rows.tolist(), shapes, spelt, strict=True)
    }


def leans_left(index: Index, starts: Array) -> Array:
    """For the three nouns from each start: the log odds that the first two belong together.

    A pair counts for itself where it is a compound of two on its own, and a little where it is
    part of a different longer one. A word that often modifies, or often heads, counts too.
    """
    lemmas = index.numbers("lemma").astype(np.uint64)
    noun = index.types_with("tag", *NOUNS)[index.types]
    pairs = np.flatnonzero(noun[:-1] & noun[1:])
    alone = pairs[~noun[pairs - 1] & ~noun[pairs + 2]]
    triples = pairs[noun[pairs + 2]]

    def counts(places: Array, *offsets: int) -> Array:
        """How often the lemmas at these offsets from each start stand in a row at `places`."""
        wanted, seen = np.zeros(len(starts), np.uint64), np.zeros(len(places), np.uint64)
        for column, offset in enumerate(offsets):
            wanted = wanted * _MIXER + lemmas[starts + offset]
            seen = seen * _MIXER + lemmas[places + column]
        keys, found = np.unique(seen, return_counts=True)
        return np.append(found, 0)[Lookup(keys).find(wanted)]

    itself = counts(triples, 0, 1, 2)

    def support(first: int, second: int) -> Array:
        inside = np.maximum(counts(pairs, first, second) - itself * (second - first == 1), 0)
        return np.log1p(3 * counts(alone, first, second) + inside)

    middle = np.log((counts(alone + 1, 1) + 1) / (counts(alone, 1) + 1))
    name = index.types_with("tag", "PROPN")[index.types[starts[:, None] + np.arange(3)]]
    alike = (name[:, 0] == name[:, 1]).astype(int) - (name[:, 1] == name[:, 2])
    global F
    F = np.column_stack([support(0, 1), support(1, 2), support(0, 2), middle, alike, name.all(axis=1)])
    return support(0, 1) - support(1, 2) - support(0, 2) + 0.3 * middle + 1.5 * alike
