"""Mining by likelihood: the few forms that best explain which sentences failed.

Forms are accepted one at a time, by how much likelier they make the outcomes. The failures that
one explains no longer count against the others, which is what keeps fragments off the list.
"""

import heapq
from collections.abc import Iterator
from itertools import islice

import numpy as np

from phraseme.corpus.index import Array
from phraseme.corpus.kernels.blame import Failures
from phraseme.corpus.listing import best_rows
from phraseme.corpus.mining.forms import Evidence, Scored
from phraseme.corpus.mining.options import MiningOptions
from phraseme.corpus.mining.priors import Candidates, candidates

LEAST_WEIGHT = 0.25
"""The evidence, as a log Bayes factor, that a form needs however likely it is beforehand."""
CLAIM = 0.7
"""A cause with no more parsability than this keeps its tokens from any later one."""


def by_likelihood(evidence: Evidence, options: MiningOptions) -> Iterator[Scored]:
    groups = list(candidates(evidence, options))
    chosen: list[dict[int, float]] = [{} for _ in groups]
    most = None if options.top is None else min(options.top, evidence.size)
    for number, row, log_odds in islice(_causes(evidence, groups), most):
        chosen[number][row] = log_odds
    for group, scores in zip(groups, chosen, strict=True):
        rows = np.fromiter(scores, np.int32)
        yield Scored(group.forms.take(rows), np.fromiter(scores.values(), float))


def _causes(evidence: Evidence, groups: list[Candidates]) -> Iterator[tuple[int, int, float]]:
    """Each one's group, row and log odds, heaviest first.

    A form's weight only falls as others are accepted, so only the leader is weighed again.
    """
    first_copies = _first_copies(evidence)
    failures = Failures(_odds_of_parsing(evidence), evidence.index.per_token(first_copies))
    parsed = list(_distinct_parsed(evidence, groups, first_copies))
    unweighed = _by_first_weight(groups, failures, parsed)
    queue = list(islice(unweighed, 1))
    claimed = np.zeros(len(evidence.words), bool)
    while queue:
        _, number, row, is_first = heapq.heappop(queue)
        for following in islice(unweighed, is_first):
            heapq.heappush(queue, following)
        forms, prior = groups[number]
        places = forms.word_places(forms.failing.of(row))
        free = forms.starts.of(row)[~claimed[places].any(axis=1)]
        if len(free) < evidence.least:
            continue
        weight = failures.weigh(free, parsed[number].item(row))
        entry = (-weight - prior.item(row), number, row, False)
        if weight <= LEAST_WEIGHT or entry[0] >= 0:
            continue
        if queue and entry > queue[0]:
            heapq.heappush(queue, entry)
            continue
        failures.explain(free, parsed[number].item(row))
        if forms.parsability[row] <= CLAIM:
            claimed[places] = True
        yield number, row, -entry[0]


def _by_first_weight(
    groups: list[Candidates], failures: Failures, parsed: list[Array]
) -> Iterator[tuple[float, int, int, bool]]:
    """Entries for the queue, heaviest first, as they weigh before any cause is accepted."""
    scores = []
    for (forms, prior), counts in zip(groups, parsed, strict=True):
        weights = failures.weigh_all(*forms.starts, counts)
        scores.append(np.where(weights > LEAST_WEIGHT, weights + prior, 0))
    hopeful = sum(int(np.count_nonzero(each > 0)) for each in scores)
    numbers, rows = best_rows(scores, parsed, hopeful)
    for number, row in zip(map(int, numbers), map(int, rows), strict=True):
        yield -scores[number].item(row), number, row, True


def _distinct_parsed(
    evidence: Evidence, groups: list[Candidates], first_copies: Array
) -> Iterator[Array]:
    """For each group, the occurrences in parsed sentences, leaving out repeats of a sentence."""
    is_first = evidence.index.per_token(first_copies == np.arange(len(first_copies)))

    def firsts_before(places: Array) -> Array:
        totals = np.zeros(len(places) + 1, np.int32)
        np.cumsum(is_first[places], out=totals[1:])
        return totals

    of_ngrams = firsts_before(evidence.levels[0].parts[1].places)
    for forms, _ in groups:
        places, lo, hi = forms.parsing
        totals = firsts_before(places[:, 0]) if forms.tail else of_ngrams
        yield totals[hi] - totals[lo]


def _odds_of_parsing(evidence: Evidence) -> Array:
    """With no cause known, every word adds the same hazard, so long sentences fail more."""
    failed, parsed = evidence.failed.sum() + 1, evidence.parsed.sum() + 1
    hazard = np.log1p(failed / parsed) * (failed + parsed - 2) / max(evidence.size, 1)
    return 1 / np.expm1(np.clip(hazard * evidence.index.lengths, 1e-12, 50))


def _first_copies(evidence: Evidence) -> Array:
    """For each sentence, the first with the same text and outcome."""
    keys = np.fromiter(map(hash, evidence.index.texts), np.int64)
    keys = keys << 2 | evidence.failed << 1 | evidence.parsed
    _, firsts, copy_of = np.unique(keys, return_index=True, return_inverse=True)
    return firsts.astype(np.int32)[copy_of]
