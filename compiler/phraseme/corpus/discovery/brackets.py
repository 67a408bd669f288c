"""Bracketing compounds of three nouns, from how their words pair up elsewhere in the corpus."""

from typing import Any

import numpy as np

from phraseme.corpus.discovery.groups import Counted, Group
from phraseme.corpus.index import Array, Index

NOUNS = ("NOUN", "PROPN")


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

    The weights are rounded from a logistic fit to the training part of UD English-EWT.
    """
    lemmas = Counted(index, "lemma")
    noun = index.types_with("tag", *NOUNS)[index.types]
    pairs = np.flatnonzero(noun[:-1] & noun[1:])
    alone = pairs[~noun[pairs - 1] & ~noun[pairs + 2]]

    def counts(places: Array, offset: int, n: int) -> Array:
        """How often the n lemmas at this offset from each start stand at one of the places."""
        return lemmas.count_among(
            lemmas.words[starts[:, None] + offset + np.arange(n)],
            lemmas.words[places[:, None] + np.arange(n)],
        )

    itself = counts(pairs[noun[pairs + 2]], 0, 3)
    # A pair counts most as a compound on its own, and a little inside a different one.
    left, right = (
        np.log1p(3 * counts(alone, at, 2) + counts(pairs, at, 2) - itself) for at in (0, 1)
    )
    middle_heads = np.log((counts(alone + 1, 1, 1) + 1) / (counts(alone, 1, 1) + 1))
    name = index.types_with("tag", "PROPN")[index.types[starts[:, None] + np.arange(3)]]
    alike = (name[:, 0] == name[:, 1]).astype(int) - (name[:, 1] == name[:, 2])
    return 0.4 + 0.7 * (left - right) + 0.5 * middle_heads + 1.5 * alike - 0.7 * name.all(axis=1)
