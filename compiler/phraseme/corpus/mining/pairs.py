"""Pairs with a gap, such as `took … into account`.

Two words at a distance are counted first. Each part then takes in the neighbours that nearly all
its failing occurrences share.
"""

from collections import defaultdict
from collections.abc import Iterator

import numpy as np

from phraseme.corpus.kernels.pairs import PairTest, Windows, find_pairs
from phraseme.corpus.kernels.ranges import majorities
from phraseme.corpus.mining.forms import Evidence, Forms
from phraseme.corpus.ngrams import Ranges

SHARED = 0.8
"""The share of failing occurrences that a neighbour must have to join a part."""
MAX_WORDS = 6


def gapped_pairs(
    evidence: Evidence, gap: int, max_n: int | None, least: int, test: PairTest
) -> list[Forms]:
    if not gap or max_n == 1:
        return []
    least = max(least, 2)
    shapes = defaultdict(list)
    waiting = [_word_pairs(evidence, gap, least, test)]
    while waiting:
        forms = waiting.pop()
        for side in ((1, -1), (0, 1), (1, 1), (0, -1)):
            if len(forms) and forms.head + forms.tail < (max_n or MAX_WORDS):
                forms, wider = _widen(evidence, forms, *side)
                waiting.append(wider.take(wider.failing.sizes >= least))
        if len(forms):
            shapes[forms.head, forms.tail].append(forms)
    return list(_distinct(evidence, shapes, test))


def _word_pairs(evidence: Evidence, gap: int, least: int, test: PairTest) -> Forms:
    unigrams = evidence.levels[0]
    parsability = np.zeros(unigrams.vocabulary)
    parsability[unigrams.last_words] = Forms.of(unigrams).parsability
    failing, parsing = (
        Windows(evidence.words, unigrams.vocabulary, part, gap) for part in unigrams.parts
    )
    find_pairs(failing, parsing, unigrams.last_words, parsability, least, test)
    return Forms(1, 1, Ranges.packed(*failing.result()), Ranges.packed(*parsing.result()))


def _widen(evidence: Evidence, forms: Forms, part: int, step: int) -> tuple[Forms, Forms]:
    """The forms that stay as they are, and those whose head (0) or tail (1) grows by a step."""
    offset = -1 if step < 0 else (forms.head, forms.tail)[part]
    head, tail = forms.head + (part == 0), forms.tail + (part == 1)
    sizes = forms.failing.sizes
    neighbours, shared = majorities(evidence.words[forms.failing.flat()[:, part] + offset], sizes)
    grows = (neighbours > 0) & (shared >= SHARED * sizes)
    if (part == 0) == (step < 0):
        grows &= evidence.is_no_coincidence(neighbours, shared)

    def narrowed(ranges: Ranges) -> Ranges:
        places, owners = ranges.flat(), ranges.owners()
        kept = evidence.words[places[:, part] + offset] == neighbours[grows][owners]
        places[:, part] += min(step, 0)
        kept &= places[:, 0] + head < places[:, 1]
        return Ranges.packed(
            places.compress(kept, axis=0), np.bincount(owners[kept], minlength=len(ranges.lo))
        )

    growing = forms.take(grows)
    wider = Forms(head, tail, narrowed(growing.failing), narrowed(growing.parsing))
    return forms.take(~grows), wider


def _distinct(
    evidence: Evidence, shapes: dict[tuple[int, int], list[Forms]], test: PairTest
) -> Iterator[Forms]:
    """Several pairs can grow into one form. The one that reaches most occurrences stands for it."""
    for (head, tail), groups in sorted(shapes.items()):
        if head == tail == 1:
            yield from groups
            continue
        failing = _joined([each.failing for each in groups])
        forms = Forms(head, tail, failing, _joined([each.parsing for each in groups]))
        forms = forms.take(np.argsort(-failing.sizes, kind="stable"))
        spelt, rows = np.unique(forms.spelt(evidence.words), axis=0, return_index=True)
        forms = forms.take(rows)
        lowest = np.minimum(
            evidence.parsability_of(spelt[:, :head]), evidence.parsability_of(spelt[:, head:])
        )
        yield forms.take(test.passes(forms.failing.sizes, forms.parsing.sizes, lowest))


def _joined(groups: list[Ranges]) -> Ranges:
    places = np.concatenate([each.flat() for each in groups])
    return Ranges.packed(places, np.concatenate([each.sizes for each in groups]))
