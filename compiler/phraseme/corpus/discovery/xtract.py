"""Smadja's Xtract: how two words are spread around each other, and the rigid phrase they are in."""

import numpy as np

from phraseme.corpus.discovery.groups import Counted, Group
from phraseme.corpus.index import Array
from phraseme.corpus.kernels.ranges import majorities, window_counts
from phraseme.corpus.ngrams import Ranges

WINDOW = 5
RIGID = 0.75
OPEN = -1
"""In a rigid phrase, a stretch that varies."""


def xtract(corpus: Counted, group: Group) -> dict[str, Array]:
    """Of the last word, among the words within `WINDOW` of the first."""
    keys = group.words[:, 0].astype(np.int64) << 32 | group.words[:, -1]
    pairs, pair_of = np.unique(keys, return_inverse=True)
    firsts, lasts = (pairs >> 32).astype(np.int32), pairs.astype(np.int32)
    histograms, mean, deviation = window_counts(
        corpus.words, len(corpus.values), *corpus.postings, WINDOW, firsts, lasts
    )
    spread = histograms.var(axis=1)
    return {
        "strength": _ratio(histograms.sum(axis=1) - mean, deviation)[pair_of],
        "spread": spread[pair_of],
        "peakiness": _ratio(histograms.max(axis=1) - histograms.mean(axis=1), spread**0.5)[pair_of],
    }


def rigid_phrases(corpus: Counted, group: Group) -> Array:
    """A row for each candidate: its words, and those that fill the positions beside and between.

    A position joins when one word fills it in more than `RIGID` of the uses. 0 is padding.
    """
    uses = Ranges.packed(group.uses.flat(), group.counts)
    first, last = group.span(uses.places)
    parts = [_fillers(corpus, uses._replace(places=first), -1)[0][:, ::-1], group.words[:, :1]]
    for column in range(1, group.n):
        if uses.places.ndim == 2:
            before, after = uses.places[:, column - 1], uses.places[:, column]
            room = after - before - 1
            fillers, joined = _fillers(corpus, uses._replace(places=after), -1, room)
            beyond = np.add.reduceat(room > np.repeat(joined, group.counts), uses.lo)
            parts += [OPEN * (beyond >= (1 - RIGID) * group.counts)[:, None], fillers[:, ::-1]]
        parts.append(group.words[:, column : column + 1])
    parts.append(_fillers(corpus, uses._replace(places=last), 1)[0])
    return np.hstack(parts, dtype=np.int32)


def _fillers(
    corpus: Counted, anchors: Ranges, step: int, room: Array | None = None
) -> tuple[Array, Array]:
    """The words that join, going outwards from the anchors, and how many do."""
    fillers = np.zeros((len(anchors.lo), WINDOW), np.int32)
    rows = np.flatnonzero(anchors.sizes > 1)
    inside = np.ones(len(anchors.places), bool)
    numbered = anchors._replace(places=np.arange(len(inside), dtype=np.int32))
    for distance in range(1, WINDOW + 1):
        uses, sizes = numbered.take(rows).flat(), anchors.sizes[rows]
        if room is not None:
            inside[uses] &= room[uses] >= distance
        words = corpus.words.take(anchors.places[uses] + step * distance, mode="clip")
        words *= inside[uses]
        inside[uses] = words > 0
        leaders, shared = majorities(words, sizes)
        joins = (leaders > 0) & (shared > RIGID * sizes)
        rows = rows[joins]
        fillers[rows, distance - 1] = leaders[joins]
    return fillers, np.count_nonzero(fillers, axis=1)


def _ratio(values: Array, scale: Array) -> Array:
    return np.divide(values, scale, np.zeros(len(values)), where=scale > 0)
