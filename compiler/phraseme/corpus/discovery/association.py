"""Measures of how much more often words occur together than chance would have it."""

import numpy as np

from phraseme.corpus.discovery.groups import Counted, Group
from phraseme.corpus.index import Array


def association(corpus: Counted, group: Group) -> dict[str, Array]:
    return association_scores(group.counts, corpus.word_counts[group.words], corpus.index.size)


def association_scores(counts: Array, word_counts: Array, tokens: int) -> dict[str, Array]:
    """`word_counts` has a row for each candidate, with the count of each of its words."""
    n = word_counts.shape[1]
    observed = counts.astype(float)
    # With gaps, one token can be in several matches.
    margins = np.maximum(word_counts.T, observed)
    places = max(tokens - n + 1, 1)
    log_expected = np.log(places) + np.log(margins / tokens).sum(axis=0)
    expected = np.maximum(np.exp(log_expected), 1e-290)
    if n == 2:
        first, second = margins
        neither = np.maximum(tokens - first - second + observed, 0)
        table = np.array([[observed, first - observed], [second - observed, neither]])
        by_chance = table.sum(axis=1)[:, None] * table.sum(axis=0) / table.sum(axis=(0, 1))
        cells, by_chance = table.reshape(4, -1), by_chance.reshape(4, -1)
    else:
        cells = np.array([observed, np.maximum(places - observed, 0)])
        by_chance = np.array([expected, places - expected])
    by_chance = np.maximum(by_chance, 1e-290)
    return {
        "frequency": observed / tokens,
        "pmi": (np.log(observed) - log_expected) / np.log(2),
        "t": (observed - expected) / np.sqrt(observed),
        "dice": n * observed / margins.sum(axis=0),
        "ll": 2 * (cells * np.log(np.maximum(cells, 1) / by_chance)).sum(axis=0),
        "chi2": ((cells - by_chance) ** 2 / by_chance).sum(axis=0),
    }
