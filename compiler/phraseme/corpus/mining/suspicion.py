"""Sagot and de la Clergerie's iterative suspicion, and de Kok's expansion of it to n-grams."""

from collections.abc import Callable, Iterator
from itertools import count

import numpy as np

from phraseme.corpus.index import Array
from phraseme.corpus.kernels.blame import Growth, merge_unique, moved, share_blame
from phraseme.corpus.kernels.pairs import PairTest
from phraseme.corpus.mining.forms import LONGEST, Evidence, Forms, Scored
from phraseme.corpus.mining.options import MiningOptions
from phraseme.corpus.mining.pairs import gapped_pairs

SETTLED = 0.001
CLEARED = 1e-9
"""A form whose suspicion falls below this has no more share in the blame."""
_CLEARING_ROUNDS = (12, 20, 32, 64, 128)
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
    test = PairTest(alpha=options.alpha)
    # Pairs come first, since growing n-grams sorts the places anew.
    gapped = gapped_pairs(evidence, options.gap or 0, options.max_n, 2, test)
    groups, chosen = _expand(evidence, max_n or LONGEST, options.alpha)
    lengths = evidence.index.lengths[evidence.failed]
    sentences = np.repeat(np.arange(len(lengths), dtype=np.int32), lengths)
    for pairs in gapped:
        items = evidence.index.sentence_of[pairs.starts.flat()]
        chosen = np.append(chosen, pairs.starts.owners() + sum(map(len, groups)))
        sentences = np.append(sentences, np.cumsum(evidence.failed, dtype=np.int32)[items] - 1)
        groups.append(pairs)
    if not len(chosen):
        return

    failed = np.zeros(sum(map(len, groups)), np.int32)
    np.add.at(failed, chosen, np.int32(1))
    totals = failed + np.concatenate([forms.parsing.sizes for forms in groups])
    numbers, chosen, sentences, origins, copies = merge_unique(chosen, sentences, totals)
    suspicion = _iterate(
        chosen, sentences, copies.astype(float), failed[origins], totals[origins], options
    )
    start = 0
    for forms in groups:
        rows = np.flatnonzero(failed[start : start + len(forms)] >= options.min_count)
        scores = SCORES[options.score](suspicion[numbers[start + rows]], failed[start + rows])
        yield Scored(forms.take(rows), scores)
        start += len(forms)


def _expand(evidence: Evidence, max_n: int, alpha: float) -> tuple[list[Forms], Array]:
    """N-grams of each length, and the number of the one that each failed token grows to."""
    level = evidence.levels[0]
    groups = [Forms.of(level)]
    growth = Growth(evidence.places(evidence.failed), len(evidence.words), alpha)
    extendable = growth.step(*level.parts[0], level.parts[1].sizes)
    while level.n < min(max_n, LONGEST) and extendable.any():
        level = level.longer(1, extendable)
        groups.append(Forms.of(level))
        extendable = growth.step(*level.parts[0], level.parts[1].sizes)
    return groups, growth.chosen


def _iterate(
    forms: Array,
    sentences: Array,
    copies: Array,
    failed: Array,
    totals: Array,
    options: MiningOptions,
) -> Array:
    """Each form's suspicion, from the form and the sentence of each failing occurrence.

    A form stands for so many `copies`, and its mass is their suspicion together.
    """
    result = np.zeros(len(copies))
    live, mass = np.arange(len(copies)), copies
    trust = 1 - np.exp(-options.smoothing * failed) if options.smoothing else 1
    sentence_count = int(sentences.max()) + 1
    for number in count(1):
        previous, mass = mass, share_blame(forms, sentences, sentence_count, mass, totals)
        if options.smoothing:
            mass = trust * mass + (1 - trust) * copies * (mass.sum() / copies.sum())
        settled = not options.rounds and not moved(mass, previous, copies, SETTLED)
        if settled or number == options.rounds:
            break
        if number in _CLEARING_ROUNDS and not options.smoothing:
            result[live] = mass / copies
            kept = mass >= CLEARED
            staying = np.flatnonzero(kept.take(forms))
            forms = (np.cumsum(kept, dtype=np.int32) - 1).take(forms[staying])
            sentences, rows = sentences[staying], np.flatnonzero(kept)
            live, mass, copies, totals = live[rows], mass[rows], copies[rows], totals[rows]
    result[live] = mass / copies
    return result
