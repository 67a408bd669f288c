"""Which forms may be causes, and how well each holds together before any failure."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from phraseme.corpus.index import Array
from phraseme.corpus.kernels.pairs import PairTest
from phraseme.corpus.mining.forms import Evidence, Forms
from phraseme.corpus.mining.options import MiningOptions
from phraseme.corpus.mining.pairs import MAX_WORDS, SHARED, gapped_pairs
from phraseme.corpus.ngrams import Level

GAP = 4
PAIR_GAIN = 0.6
"""A pair with a gap is tried if its parsability is below this share of either part's."""

# Terms of the log prior odds, which are 0 for a single word.
COHESION, MOST_COHESION = 0.6, 6.0
EACH_EXTRA_WORD = -0.7
WITH_GAP = -3.0


class Candidates(NamedTuple):
    forms: Forms
    prior: Array


def candidates(evidence: Evidence, options: MiningOptions) -> Iterator[Candidates]:
    evidence.extend_hopeless = True
    # Pairs come first, while each word's places are still in the order of the text.
    gap = GAP if options.gap is None else options.gap
    pairs = gapped_pairs(evidence, gap, options.max_n, options.min_count, PairTest(PAIR_GAIN))
    levels = list(evidence.ngrams(options.max_n or MAX_WORDS))
    for level, longer in zip(levels, [*levels[1:], None], strict=False):
        rows = np.flatnonzero(~_fragments(evidence, level, longer))
        yield Candidates(Forms.of(level).take(rows), _ngram_prior(evidence, level)[rows])
    for forms in pairs:
        counts = evidence.word_counts[forms.spelt(evidence.words)].astype(float)
        by_chance = gap * counts[:, 0] * counts[:, -1]
        yield Candidates(forms, _prior(evidence, forms, by_chance) + WITH_GAP)


def _ngram_prior(evidence: Evidence, level: Level) -> Array:
    """An n-gram holds together only as well as it does at its first and its last joint."""
    if level.n == 1 or not level.shorter:
        return np.zeros(len(level))
    forms = Forms.of(level)
    shorter = Forms.of(level.shorter).counts.astype(float)
    by_chance = np.maximum(
        shorter[level.prefixes] * evidence.word_counts[level.last_words],
        shorter[level.suffixes] * evidence.word_counts[level.first_words],
    )
    return _prior(evidence, forms, by_chance)


def _prior(evidence: Evidence, forms: Forms, count_products: Array) -> Array:
    # Any form occurs once, so the first occurrence shows next to nothing.
    cohesion = np.log((forms.counts - 0.9) * evidence.size / count_products)
    extra_words = forms.head + forms.tail - 2
    return COHESION * np.clip(cohesion, -2, MOST_COHESION) + EACH_EXTRA_WORD * extra_words


def _fragments(evidence: Evidence, level: Level, longer: Level | None) -> Array:
    """The n-grams that nearly always fail as part of one longer n-gram, which parses no better."""
    fragments = np.zeros(len(level), bool)
    if longer:
        parts, wholes = Forms.of(level), Forms.of(longer)
        failed, in_parts = wholes.failing.sizes, parts.failing.sizes
        for rows, added in (
            (longer.prefixes, longer.last_words),
            (longer.suffixes, longer.first_words),
        ):
            holds = failed >= SHARED * in_parts[rows]
            holds &= wholes.parsability <= parts.parsability[rows] + 0.05
            fragments[rows[holds][evidence.is_no_coincidence(added[holds], failed[holds])]] = True
    return fragments
