"""Sagot and de la Clergerie's iterative suspicion, and de Kok's expansion of it to n-grams."""

from collections.abc import Callable, Iterator
from itertools import count

import numpy as np

from phraseme.corpus.index import Array, spread
from phraseme.corpus.kernels.blame import share_blame
from phraseme.corpus.mining.forms import Evidence, Forms, Scored
from phraseme.corpus.mining.options import MiningOptions
from phraseme.corpus.mining.pairs import gapped_pairs

SETTLED = 0.001
SCORES: dict[str, Callable[[Array, Array], Array]] = {
    "suspicion": lambda suspicion, failed: suspicion,
    "failures": lambda suspicion, failed: suspicion * failed,
    "balanced": lambda suspicion, failed: suspicion * (1 + np.log(failed)),
}


def by_suspicion(evidence: Evidence, options: MiningOptions) -> Iterator[Scored]:
    return _blamed(evidence, options, 1)


def by_expansion(evidence: Evidence, options: MiningOptions) -> Iterator[Scored]:
    return _blamed(evidence, options, options.max_n)


def _blamed(evidence: Evidence, options: MiningOptions, max_n: int | None) -> Iterator[Scored]:
    def beats_parts(failed: Array, parsed: Array, lowest: Array) -> Array:
        return failed / (failed + parsed) > _sparseness(failed, options.alpha) * (1 - lowest)

    groups, chosen = _expand(evidence, max_n, options.alpha)
    places = evidence.levels[0].parts[0].places
    for pairs in gapped_pairs(evidence, options.gap or 0, options.max_n, 2, beats_parts):
        chosen = np.append(chosen, pairs.starts.owners() + sum(map(len, groups)))
        places = np.append(places, pairs.starts.flat())
        groups.append(pairs)
    if not groups:
        return

    sentences = evidence.index.sentence_of[places]
    chosen = chosen[np.argsort(sentences, kind="stable")]
    parsed = np.concatenate([forms.parsing.sizes for forms in groups])
    failed = np.bincount(chosen, minlength=len(parsed))
    suspicion = _iterate(chosen, np.bincount(sentences), failed, parsed, options)
    start = 0
    for forms in groups:
        rows = np.flatnonzero(failed[start : start + len(forms)] >= options.min_count)
        scores = SCORES[options.score](suspicion[start + rows], failed[start + rows])
        yield Scored(forms.take(rows), scores)
        start += len(forms)


def _sparseness(failed: Array, alpha: float) -> Array:
    return 1 + np.exp(-alpha * failed) * (alpha > 0)


def _expand(evidence: Evidence, max_n: int | None, alpha: float) -> tuple[list[Forms], Array]:
    """The n-grams that grow from single words, and the longest one at each failing place."""
    groups: list[Forms] = []
    chosen = np.zeros(len(evidence.levels[0].parts[0].places), np.int32)
    reached, before = np.ones(1, bool), np.zeros(1)
    for level in evidence.ngrams(max_n):
        forms = Forms.of(level)
        failed = forms.failing.sizes
        ratio = failed / (failed + forms.parsing.sizes)
        parts = np.maximum(before[level.prefixes], np.append(before, 1)[level.suffixes])
        reached = reached[level.prefixes] & (ratio > _sparseness(failed, alpha) * parts)
        if not reached.any():
            break
        grown = forms.take(reached).failing
        chosen[spread(grown.lo, grown.sizes)] = grown.owners() + sum(map(len, groups))
        groups.append(forms.take(reached))
        before = ratio
    return groups, chosen


def _iterate(
    forms: Array, sizes: Array, failed: Array, parsed: Array, options: MiningOptions
) -> Array:
    # Numbered as they come, the many forms that occur once are visited in order.
    firsts = np.zeros(len(failed), np.int32)
    firsts[forms[::-1]] = np.arange(len(forms), 0, -1)
    seen = forms[np.sort(firsts[failed > 0]) - 1]
    numbers = np.zeros(len(failed), np.int32)
    numbers[seen] = np.arange(len(seen))
    forms, failed, parsed = numbers[forms], failed[seen], parsed[seen]

    totals = (failed + parsed).astype(float)
    trust = 1 - np.exp(-options.smoothing * failed)
    suspicion = np.ones(len(failed))
    for number in count(1):
        previous = suspicion
        suspicion = share_blame(forms, sizes, previous) / totals
        if options.smoothing:
            suspicion = trust * suspicion + (1 - trust) * suspicion.mean()
        settled = not options.rounds and np.abs(suspicion - previous).max() <= SETTLED
        if settled or number == options.rounds:
            break
    return suspicion[numbers]
