"""How likely a sentence is to fail for no particular reason."""

import numpy as np

from phraseme.corpus.index import Array, spread
from phraseme.corpus.mining.forms import Evidence

BANDS = np.array([2, 4, 16, 64, 256, 2048])
"""Words are told apart only by which of these counts they reach."""
ROUNDS = 15
SAMPLE = 50_000
PSEUDO_FAILURES = 5


def odds_of_parsing(evidence: Evidence) -> Array:
    """Each word adds a hazard that depends on how rare it is, and so does the sentence itself.

    Long sentences and rare words fail more, so a failure there says less about any one form.
    """
    index = evidence.index
    bands = np.searchsorted(BANDS, evidence.word_counts, "right").astype(np.int32)
    bands[0] = len(BANDS) + 1
    mined = np.flatnonzero(evidence.failed | evidence.parsed)
    sample = mined[:: len(mined) // SAMPLE + 1]
    hazards = _fit(_band_counts(evidence, bands, sample), evidence.failed[sample])
    odds = np.zeros(len(index.texts))
    failed = np.flatnonzero(evidence.failed)
    odds[failed] = 1 / np.expm1(_band_counts(evidence, bands, failed) @ hazards)
    return odds


def _band_counts(evidence: Evidence, bands: Array, sentences: Array) -> Array:
    """A row for each sentence. The edge after it stands for the sentence itself."""
    index, width = evidence.index, len(BANDS) + 2
    sizes = index.lengths[sentences] + 1
    cells = bands[evidence.words[spread(index.edges[sentences] + 1, sizes)]]
    cells += np.repeat(np.arange(len(sentences), dtype=np.int32) * width, sizes)
    return np.bincount(cells, minlength=len(sentences) * width).reshape(-1, width).astype(float)


def _fit(counts: Array, failed: Array) -> Array:
    """By expectation maximisation, drawn towards one hazard for all where the data are few."""
    exposure, counts = counts.sum(axis=0), counts[failed]
    overall = (len(counts) + 1) / (exposure.sum() + 1)
    hazards = np.full(len(exposure), overall)
    for _ in range(ROUNDS):
        events = hazards * (counts.T @ (-1 / np.expm1(-counts @ hazards)))
        hazards = (events + PSEUDO_FAILURES) / (exposure + PSEUDO_FAILURES / overall)
    return hazards
