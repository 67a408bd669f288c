# cython: language_level=3, boundscheck=False, wraparound=False, cdivision=True, infer_types=True
# cython: initializedcheck=False
# mypy: ignore-errors
"""Weighing forms as causes of failure, and choosing the few that explain the most."""

from heapq import heappop, heappush

import cython
import numpy as np
from cython.cimports.libc.math import exp, log
from cython.cimports.libc.stdint import int32_t, int64_t, uint8_t
from cython.cimports.phraseme.corpus.kernels.processor import prefetch

RISKS = cython.declare(cython.double[8], [0.99, 0.9, 0.75, 0.6, 0.45, 0.3, 0.15, 0.07])
PRIORS = cython.declare(cython.double[8], [0.3, 0.2, 0.15, 0.13, 0.11, 0.08, 0.025, 0.005])
LOG_SAFE = cython.declare(cython.double[8], np.log1p(-np.array(RISKS)))
FEW = cython.declare(cython.int, 40)
START = cython.declare(
    cython.double[:, ::1], np.array(PRIORS) * np.exp(np.outer(np.arange(FEW), LOG_SAFE))
)

Failure = cython.struct(odds=cython.double, visit=int64_t)
Candidate = cython.struct(
    start=int64_t,
    prior=cython.double,
    failed=int32_t,
    parsed=int32_t,
    words=int32_t,
    claims=int32_t,
)
FAILURE = np.dtype([("odds", float), ("visit", np.int64)])
CANDIDATE = np.dtype(
    [("start", np.int64), ("prior", float)]
    + [(name, np.int32) for name in ("failed", "parsed", "words", "claims")]
)


@cython.final
@cython.cclass
class Failures:
    """How surprising each failed sentence still is, given the causes found so far.

    A cause makes a sentence fail with some risk, independently of the others (a noisy OR).
    Its risk is unknown, and has the distribution of `RISKS` and `PRIORS`. A form's weight is the
    log Bayes factor for its being a cause.
    """

    failures: Failure[::1]
    visit: int64_t
    risk: cython.double
    """That of the form last weighed."""

    def __init__(self, odds: np.ndarray) -> None:
        """`odds` are those that each sentence would parse if it held no cause."""
        failures = np.zeros(len(odds), FAILURE)
        failures["odds"] = odds
        self.failures = failures

    def weigh_all(
        self, sentences: int32_t[::1], lo: int32_t[::1], hi: int32_t[::1], parsed: int32_t[::1]
    ) -> np.ndarray:
        """For forms that fail in `sentences[lo:hi]`, and occur `parsed` times in others."""
        result = np.empty(lo.shape[0])
        weights: cython.double[::1] = result
        for row in range(lo.shape[0]):
            start = cython.address(sentences[lo[row]])
            weights[row] = self._weigh(start, hi[row] - lo[row], parsed[row])
        return result

    def choose(
        self,
        candidates: Candidate[::1],
        bounds: cython.double[::1],
        places: int32_t[::1],
        sentence_of: int32_t[::1],
        least: cython.int,
        least_weight: cython.double,
    ) -> np.ndarray:
        """Accept causes, the likeliest first, and give each one's weight then; 0 for the rest.

        From a candidate's `start`, `places` has those of its words in each failing occurrence.
        `bounds` are the weights and priors before any is accepted. A weight only falls, so only
        the leader is weighed again.
        """
        result = np.zeros(candidates.shape[0])
        weights: cython.double[::1] = result
        order: int64_t[::1] = np.argsort(np.negative(bounds), kind="stable")
        claimed: uint8_t[::1] = np.zeros(sentence_of.shape[0], np.uint8)
        free: int32_t[::1] = np.empty(places.shape[0] + 1, np.int32)
        waiting: list = []
        unweighed: cython.Py_ssize_t = 0
        row: cython.Py_ssize_t
        while waiting or unweighed < order.shape[0]:
            rival: cython.double = bounds[order[unweighed]] if unweighed < order.shape[0] else 0
            if waiting and -waiting[0][0] >= rival:
                row = heappop(waiting)[1]
            else:
                row = order[unweighed]
                unweighed += 1
                rival = bounds[order[unweighed]] if unweighed < order.shape[0] else 0
            if unweighed + 4 < order.shape[0]:
                prefetch(cython.address(candidates[order[unweighed + 4]]))
                prefetch(cython.address(places[candidates[order[unweighed + 2]].start]))
            each: Candidate = candidates[row]
            own = cython.address(places[each.start])
            count: cython.Py_ssize_t = 0
            for index in range(each.failed):
                taken: uint8_t = 0
                for word in range(each.words):
                    taken |= claimed[own[index * each.words + word]]
                free[count] = sentence_of[own[index * each.words]]
                count += not taken
            if count < least:
                continue
            weight = self._weigh(cython.address(free[0]), count, each.parsed)
            # A word that often parses goes after the phrases in which it does not.
            odds = each.prior + weight * (self.risk * self.risk if each.words == 1 else 1)
            if weight <= least_weight or odds <= 0:
                continue
            if odds < rival or (waiting and odds < -waiting[0][0]):
                heappush(waiting, (-odds, row))
                continue
            weights[row] = weight
            self._explain(cython.address(free[0]), count)
            if each.claims:
                for index in range(each.failed * each.words):
                    claimed[own[index]] = True
        return result

    @cython.cfunc
    @cython.exceptval(check=False)
    def _explain(self, sentences: cython.pointer(int32_t), count: cython.Py_ssize_t) -> cython.void:
        self.visit += 1
        for index in range(count):
            failure = cython.address(self.failures[sentences[index]])
            if failure.visit != self.visit:
                failure.visit = self.visit
                failure.odds *= (1 - self.risk) / (1 + failure.odds * self.risk)

    @cython.cfunc
    @cython.exceptval(check=False)
    def _weigh(
        self, sentences: cython.pointer(int32_t), count: cython.Py_ssize_t, parsed: int32_t
    ) -> cython.double:
        """Each risk's likelihood is `products * exp(logs)`. Most forms never need the logs."""
        products = cython.declare(cython.double[8])
        logs = cython.declare(cython.double[8])
        uses_logs: cython.bint = parsed >= FEW
        tabled: int32_t = 0 if uses_logs else parsed
        for step in range(8):
            products[step] = START[tabled, step]
            logs[step] = (parsed - tabled) * LOG_SAFE[step]
        self.visit += 1
        for index in range(count):
            failure = cython.address(self.failures[sentences[index]])
            if failure.visit != self.visit:
                failure.visit = self.visit
                for step in range(8):
                    products[step] *= 1 + RISKS[step] * failure.odds
                if products[0] > 1e150:
                    uses_logs = True
                    for step in range(8):
                        logs[step] += log(products[step])
                        products[step] = 1
        scale: cython.double = 0
        if uses_logs:
            scale = -1e300
            for step in range(8):
                logs[step] += log(products[step])
                scale = max(scale, logs[step])
            for step in range(8):
                products[step] = exp(logs[step] - scale)
        total: cython.double = 0
        self.risk = 0
        for step in range(8):
            total += products[step]
            self.risk += products[step] * RISKS[step]
        self.risk /= total
        return scale + log(total)
