# cython: language_level=3, boundscheck=False, wraparound=False, cdivision=True, infer_types=True
# mypy: ignore-errors
"""The inner loops of the mining methods that share out the blame for failed sentences."""

import cython
import numpy as np
from cython.cimports.libc.math import exp, log
from cython.cimports.libc.stdint import int32_t, int64_t


def share_blame(
    forms: int32_t[::1], sizes: int64_t[::1], suspicion: cython.double[::1]
) -> np.ndarray:
    """Each form's total blame, where a sentence shares one unit in proportion to suspicion.

    `forms` holds those of each failed sentence in turn, `sizes` how many each has.
    """
    result = np.zeros(suspicion.shape[0])
    blame: cython.double[::1] = result
    start: cython.Py_ssize_t = 0
    for sentence in range(sizes.shape[0]):
        total: cython.double = 0
        for index in range(start, start + sizes[sentence]):
            total += suspicion[forms[index]]
        if total > 0:
            share = 1 / total
            for index in range(start, start + sizes[sentence]):
                blame[forms[index]] += share
        start += sizes[sentence]
    return result * suspicion


RISKS = cython.declare(cython.double[8], [0.99, 0.9, 0.75, 0.6, 0.45, 0.3, 0.15, 0.07])
PRIORS = cython.declare(cython.double[8], [0.5, 0.2, 0.12, 0.08, 0.06, 0.03, 0.009, 0.001])
LOG_SAFE = cython.declare(cython.double[8], np.log1p(-np.array(RISKS)))


@cython.final
@cython.cclass
class Failures:
    """How surprising each failed sentence still is, given the causes found so far.

    A cause makes a sentence fail with some risk, independently of the others (a noisy OR).
    Its risk is unknown, and has the distribution of `RISKS` and `PRIORS`.
    """

    odds: cython.double[::1]
    sentence_of: int32_t[::1]
    last_seen: int64_t[::1]
    visit: int64_t
    risk: cython.double

    def __init__(self, odds: np.ndarray, sentence_of: np.ndarray) -> None:
        """`odds` are those that each sentence would parse. They fall, in place, with each cause."""
        self.odds = odds
        self.sentence_of = sentence_of
        self.last_seen = np.zeros(len(odds), np.int64)

    def weigh_all(
        self, places: int32_t[::1], lo: int32_t[::1], hi: int32_t[::1], parsed: int32_t[::1]
    ) -> np.ndarray:
        result = np.empty(lo.shape[0])
        evidence: cython.double[::1] = result
        for row in range(lo.shape[0]):
            start = cython.address(places[lo[row]])
            evidence[row] = self._weigh(start, hi[row] - lo[row], parsed[row])
        return result

    def weigh(self, places: int32_t[::1], parsed: cython.int) -> float:
        """The log Bayes factor for a cause at these places, and `parsed` times in other ones."""
        return self._weigh(cython.address(places[0]), places.shape[0], parsed)

    def explain(self, places: int32_t[::1], parsed: cython.int) -> None:
        """Accept a cause, so that its sentences are less of a surprise from now on."""
        self._weigh(cython.address(places[0]), places.shape[0], parsed)
        self.visit += 1
        for index in range(places.shape[0]):
            sentence = self.sentence_of[places[index]]
            if self.last_seen[sentence] != self.visit:
                self.last_seen[sentence] = self.visit
                odds = self.odds[sentence]
                self.odds[sentence] = odds * (1 - self.risk) / (1 + odds * self.risk)

    @cython.cfunc
    @cython.exceptval(check=False)
    @cython.initializedcheck(False)
    def _weigh(
        self, places: cython.pointer(int32_t), failed: cython.Py_ssize_t, parsed: cython.double
    ) -> cython.double:
        products = cython.declare(cython.double[8])
        logs = cython.declare(cython.double[8])
        for step in range(8):
            products[step] = PRIORS[step]
            logs[step] = 0
        self.visit += 1
        for index in range(failed):
            sentence = self.sentence_of[places[index]]
            if self.last_seen[sentence] != self.visit:
                self.last_seen[sentence] = self.visit
                odds = self.odds[sentence]
                for step in range(8):
                    products[step] *= 1 + RISKS[step] * odds
                if products[0] > 1e200:
                    for step in range(8):
                        logs[step] += log(products[step])
                        products[step] = 1
        best: cython.double = -1e300
        for step in range(8):
            logs[step] += log(products[step]) + parsed * LOG_SAFE[step]
            best = max(best, logs[step])
        total: cython.double = 0
        self.risk = 0
        for step in range(8):
            weight = exp(logs[step] - best)
            total += weight
            self.risk += weight * RISKS[step]
        self.risk /= total
        return best + log(total)
