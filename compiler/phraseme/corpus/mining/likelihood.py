"""Mining by likelihood: the few forms that best explain which sentences failed.

Forms are accepted one at a time, by how much likelier they make the outcomes. The failures that
one explains no longer count against the others, which is what keeps fragments off the list.
"""

import heapq
from collections.abc import Iterator
from itertools import repeat
from typing import NamedTuple

import numpy as np

from phraseme.corpus.index import Array
from phraseme.corpus.kernels.blame import Failures
from phraseme.corpus.mining.forms import Evidence, Forms, Scored
from phraseme.corpus.mining.options import MiningOptions
from phraseme.corpus.mining.pairs import MAX_WORDS, gapped_pairs

GAP = 4


class Candidates(NamedTuple):
    forms: Forms
    parsed: Array
    """Occurrences in parsed sentences, not counting repeats of a sentence."""
    prior: Array


def by_likelihood(evidence: Evidence, options: MiningOptions) -> Iterator[Scored]:
    first_copies = _first_copies(evidence)
    groups = list(_candidates(evidence, options, first_copies))
    failures = Failures(_odds_of_parsing(evidence), evidence.index.per_token(first_copies))
    chosen = _choose(groups, failures, options.top)
    for group, scores in zip(groups, chosen, strict=True):
        rows = np.fromiter(scores, np.int32)
        yield Scored(group.forms.take(rows), np.fromiter(scores.values(), float))


def _choose(
    groups: list[Candidates], failures: Failures, top: int | None
) -> list[dict[int, float]]:
    """A form's weight only falls as others are accepted, so only the leader is weighed again."""
    queue: list[tuple[float, int, int]] = []
    for number, (forms, parsed, prior) in enumerate(groups):
        weights = failures.weigh_all(*forms.starts, parsed)
        rows = np.flatnonzero(weights > 0)
        queue += zip((-weights - prior)[rows].tolist(), repeat(number), rows.tolist())
    heapq.heapify(queue)
    chosen: list[dict[int, float]] = [{} for _ in groups]
    found = 0
    while queue and found != top:
        _, number, row = heapq.heappop(queue)
        forms, parsed, prior = groups[number]
        cause = forms.starts.of(row), parsed.item(row)
        if (weight := failures.weigh(*cause)) <= 0:
            continue
        entry = (-weight - prior.item(row), number, row)
        if queue and entry > queue[0]:
            heapq.heappush(queue, entry)
        else:
            failures.explain(*cause)
            chosen[number][row] = -entry[0]
            found += 1
    return chosen


def _candidates(
    evidence: Evidence, options: MiningOptions, first_copies: Array
) -> Iterator[Candidates]:
    def well_below_parts(failed: Array, parsed: Array, lowest: Array) -> Array:
        return parsed / (failed + parsed) < 0.6 * lowest

    groups = [Forms.of(level) for level in evidence.ngrams(options.max_n or MAX_WORDS, True)]
    gap = GAP if options.gap is None else options.gap
    groups += gapped_pairs(evidence, gap, options.max_n, options.min_count, well_below_parts)
    is_first = evidence.index.per_token(first_copies == np.arange(len(first_copies)))

    def firsts_before(places: Array) -> Array:
        totals = np.zeros(len(places) + 1, np.int32)
        np.cumsum(is_first[places], out=totals[1:])
        return totals

    shared = firsts_before(evidence.levels[0].parts[1].places)
    for forms in groups:
        places, lo, hi = forms.parsing
        totals = firsts_before(places[:, 0]) if forms.tail else shared
        prior = np.full(len(forms), -1.0 * (forms.head + 2 * forms.tail))
        yield Candidates(forms, totals[hi] - totals[lo], prior)


def _odds_of_parsing(evidence: Evidence) -> Array:
    lengths = evidence.index.lengths
    rate = (evidence.failed.sum() + 1) / (lengths[evidence.failed | evidence.parsed].sum() + 1)
    return 1 / np.expm1(rate * np.maximum(lengths, 1))


def _first_copies(evidence: Evidence) -> Array:
    """For each sentence, the first with the same text and outcome."""
    texts = evidence.index.texts
    copies = np.zeros(len(texts), np.int32)
    for part in (evidence.failed, evidence.parsed):
        items = np.flatnonzero(part).tolist()
        firsts: dict[str, int] = {}
        copies[part] = list(map(firsts.setdefault, map(texts.__getitem__, items), items))
    return copies
