"""Fitting and running the labeller for one level of annotation."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from phraseme.identification.labelling.chains import FIRST, LAST, ROLES, Lattice
from phraseme.identification.labelling.features import Count, Extractor, Links, tallies
from phraseme.identification.labelling.memory import Memory
from phraseme.identification.labelling.views import Level, View
from phraseme.identification.matcher import Matcher

Chain = tuple[int, ...]
Truth = dict[Chain, str]
Probes = Sequence[NDArray[np.float32]] | None

EPOCHS, RATE, DROPOUT, DAMPING = 30, 0.06, 0.7, 3.0
MIN_STEPS = 30_000
THRESHOLD, AMPLE = 0.3, 2500
"""F1 peaks if all that is likelier than about half of F1 is marked. With fewer expressions than
`AMPLE` to learn from, the labeller underrates the unseen ones, and the threshold is lowered."""
BLOCK = 20
"""Sentences that see none of their own counts in training, as a new document will not."""


@dataclass
class Labeller:
    level: Level
    memory: Memory
    keys: NDArray[np.uint64]
    """The hashes of the features, in order."""
    weights: NDArray[np.float32]
    threshold: float

    def label(
        self, views: Sequence[View], matcher: Matcher, probes: Probes = None
    ) -> list[list[Chain]]:
        counts = [self.memory.counts.__getitem__] * len(views)
        links = Extractor(matcher, self.memory, self.level).links(views, counts, probes)
        lattice = self.lattice(links)
        return [
            [
                tuple(place - start for place in chain)
                for chain in sorted(
                    _decode(lattice, start, start + len(view.words), self.threshold)
                )
            ]
            for start, view in zip(links.starts, views, strict=True)
        ]

    def lattice(self, links: Links) -> Lattice:
        rows = np.searchsorted(self.keys, links.hashes).clip(max=len(self.keys) - 1)
        features = np.where(self.keys[rows] == links.hashes, rows, -1).astype(np.int32, order="C")
        return Lattice(links.left, links.right, features, self.weights, links.words)


def fit(
    views: Sequence[View],
    truths: Sequence[Truth],
    matcher: Matcher,
    level: Level,
    probes: Probes = None,
) -> Labeller:
    memory = Memory.of(
        [view.lemmas[place] for place in chain]
        for view, truth in zip(views, truths, strict=True)
        for chain in truth
    )
    counts = _count(memory, views, truths)
    links = Extractor(matcher, memory, level).links(views, counts, probes)
    keys, times = np.unique(links.hashes, return_counts=True)
    keys = keys[times >= min(2, times.max())]
    threshold = THRESHOLD * min(1, sum(map(len, truths)) / AMPLE) ** 0.3
    labeller = Labeller(
        level, memory, keys, np.zeros((len(keys), ROLES + 1), np.float32), threshold
    )
    lattice = labeller.lattice(links)
    spans, roles = _targets(links, views, truths)
    squares = np.full_like(labeller.weights, DAMPING)
    average = np.zeros_like(labeller.weights)
    random = np.random.default_rng(0)
    epochs = min(max(EPOCHS, MIN_STEPS // len(views)), 10 * EPOCHS)
    for epoch in range(epochs):
        lattice.learn(random.permutation(spans), roles, RATE, DROPOUT, squares, epoch)
        if epoch >= epochs // 2:
            average += labeller.weights / (epochs - epochs // 2)
    useful = np.abs(average).max(axis=1) >= min(2e-3, np.abs(average).max())
    return Labeller(level, memory, keys[useful], average[useful], threshold)


def _count(memory: Memory, views: Sequence[View], truths: Sequence[Truth]) -> list[Count]:
    """Fills in the memory's counts, and gives each sentence those of the other blocks."""
    counts: list[Count] = []
    size = max(1, min(BLOCK, len(views) // BLOCK))
    for start in range(0, len(views), size):
        own = Counter[str]()
        for view, truth in zip(
            views[start : start + size], truths[start : start + size], strict=True
        ):
            own.update(tallies(view, list(memory.sightings(view)), truth))
            counts.append(lambda key, own=own: memory.counts.get(key, 0) - own.get(key, 0))  # type: ignore[misc]
        memory.counts.update(own)
    return counts


def _targets(
    links: Links, views: Sequence[View], truths: Sequence[Truth]
) -> tuple[NDArray[np.int64], NDArray[np.int32]]:
    """Each sentence's span and each link's role. Of chains that cross, the first is kept."""
    numbers = {
        pair: n
        for n, pair in enumerate(zip(links.left.tolist(), links.right.tolist(), strict=True))
    }
    roles = np.full(len(links.left), -1, np.int32)
    spans = []
    for start, view, truth in zip(links.starts, views, truths, strict=True):
        spans.append((start, start + len(view.words)))
        free = 0
        for chain in sorted(truth):
            found = [numbers.get((start + a, start + b), -1) for a, b in pairwise(chain)]
            if chain[0] >= free and -1 not in found:
                roles[found] = 0
                roles[found[0]] |= FIRST
                roles[found[-1]] |= LAST
                free = chain[-1] + 1
    return np.array(spans, np.int64), roles


def _decode(lattice: Lattice, start: int, end: int, threshold: float) -> list[Chain]:
    """The likeliest chains that do not cross, and then those inside their gaps."""
    kept: list[Chain] = []
    taken: set[int] = set()
    for _, chain in sorted(lattice.chains(start, end, threshold), reverse=True):
        span = range(chain[0], chain[-1] + 1)
        if taken.isdisjoint(span):
            taken.update(span)
            kept.append(chain)
    gaps = [
        (left + 1, right) for chain in kept for left, right in pairwise(chain) if right - left > 2
    ]
    return kept + [chain for gap in gaps for chain in _decode(lattice, *gap, threshold)]
