"""Van Noord's parsability: the share of an n-gram's occurrences that are in parsed sentences."""

from collections.abc import Iterator

import numpy as np

from phraseme.corpus.kernels.pairs import PairTest
from phraseme.corpus.mining.forms import Evidence, Forms, Scored
from phraseme.corpus.mining.options import MiningOptions
from phraseme.corpus.mining.pairs import gapped_pairs


def by_parsability(evidence: Evidence, options: MiningOptions) -> Iterator[Scored]:
    """Every n-gram that parses less often than each of its parts, scored 1 - parsability."""
    # For each n-gram of the last level, the lowest parsability of it and all its parts.
    floor = np.array([np.inf])
    for level in evidence.ngrams(options.max_n):
        forms = Forms.of(level)
        parts = np.minimum(floor[level.prefixes], np.append(floor, 0)[level.suffixes])
        floor = np.minimum(forms.parsability, parts)
        yield _scored(forms.take(forms.parsability < parts))
    pairs = gapped_pairs(evidence, options.gap or 0, options.max_n, options.min_count, PairTest())
    yield from map(_scored, pairs)


def _scored(forms: Forms) -> Scored:
    return Scored(forms, 1 - forms.parsability)
