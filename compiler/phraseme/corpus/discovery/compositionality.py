"""How far the words of a phrase mean what they mean elsewhere, by an encoder's vectors.

In a regular phrase a word resembles its other uses. In an idiom it resembles them less, and its
partners more, since the encoder reads the words as one thing.
"""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from phraseme.corpus.discovery.results import Candidate
from phraseme.corpus.index import Array, Index
from phraseme.encoder import Encoder, Vectors

USES, OTHER_USES, BACKGROUND = 4, 8, 100
OPAQUE = 0.44
"""With the default encoder, about a tenth of regular phrases score below this."""

_STRETCH, _MARGIN, _BATCH = 48, 8, 512


class Compositionality(NamedTuple):
    """From 0 to 1; the lower, the more opaque."""

    phrase: float
    words: tuple[float, ...]


def add_compositionality(index: Index, candidates: Sequence[Candidate], encoder: Encoder) -> None:
    found = compositionality(index, [each.places() for each in candidates], encoder)
    for candidate, score in zip(candidates, found, strict=True):
        candidate.scores["compositionality"] = score.phrase
        candidate.details |= {"word_compositionality": score.words, "opaque": score.phrase < OPAQUE}


def compositionality(
    index: Index, phrases: Sequence[Array], encoder: Encoder
) -> list[Compositionality]:
    """Each phrase is given by its uses: a row for each, with the place of each word."""
    if not phrases:
        return []
    words = index.numbers("lemma" if index.has("lemma") else "word")
    by_word = np.argsort(words, kind="stable")
    starts = np.searchsorted(words[by_word], np.arange(words.max() + 2))

    def elsewhere(uses: Array) -> Array:
        places = by_word[starts[words[uses[0]]] : starts[words[uses[0]] + 1]]
        sample = _spaced(places, 50 * OTHER_USES)
        return _spaced(sample[~np.isin(sample, uses)], OTHER_USES)

    own = [_spaced(uses, USES) for uses in phrases]
    others = [[elsewhere(column) for column in uses.T] for uses in phrases]
    background = _spaced(np.flatnonzero(index.types), BACKGROUND)
    wanted = [
        background,
        *(each.ravel() for each in own),
        *(each for row in others for each in row),
    ]
    places = np.unique(np.concatenate(wanted))
    vectors = _encoded(index, places, encoder)
    # Encoders' vectors share a few large directions, which would swamp every cosine.
    usual = vectors[np.searchsorted(places, background)]
    vectors = (vectors - usual.mean(axis=0)) / (usual.std(axis=0) + 1e-6)
    vectors /= np.linalg.norm(vectors, axis=1, keepdims=True) + 1e-6
    counts = np.diff(starts)
    return [
        _score(
            vectors[np.searchsorted(places, uses)],
            [vectors[np.searchsorted(places, each)] for each in rest],
            counts[words[uses[0]]],
        )
        for uses, rest in zip(own, others, strict=True)
    ]


_USUAL_LIKENESS = 0.35
"""Stands in for a word's likeness to its other uses, where the corpus has none."""


def _score(uses: Vectors, others: Sequence[Vectors], counts: Array) -> Compositionality:
    """The two rarest words speak for the phrase, so that its articles do not."""
    keys = np.argsort(counts, kind="stable")[:2].tolist()
    scores = []
    for word, elsewhere in enumerate(others):
        here = uses[:, word]
        likeness = (here @ elsewhere.T).mean() if len(elsewhere) else _USUAL_LIKENESS
        blend = np.mean([(here * uses[:, key]).sum(axis=1) for key in keys if key != word])
        scores.append(round(float(np.clip((1 + likeness - blend) / 2, 0, 1)), 4))
    return Compositionality(round(sum(scores[key] for key in keys) / 2, 4), tuple(scores))


def _spaced(items: Array, most: int) -> Array:
    return items if len(items) <= most else items[np.arange(most) * len(items) // most]


def _encoded(index: Index, places: Array, encoder: Encoder) -> Vectors:
    """The vectors of the words at sorted places, each read with the stretch of text around it."""
    spellings, of_type = index.layer("spelling")
    stretches = defaultdict(list)
    for place in places.tolist():
        number = index.sentence_of.item(place)
        before, end = index.edges[number : number + 2].tolist()
        start = place - (place - before - 1) % _STRETCH
        stretches[max(before + 1, start - _MARGIN), min(end, start + _STRETCH + _MARGIN)].append(
            place
        )
    spans, rows = list(stretches), []
    for first in range(0, len(spans), _BATCH):
        batch = spans[first : first + _BATCH]
        texts = [[spellings[n] for n in of_type[index.types[a:b]].tolist()] for a, b in batch]
        for span, vectors in zip(batch, encoder.encode(texts), strict=True):
            rows.append(vectors[np.array(stretches[span]) - span[0]])
    return np.concatenate(rows)
