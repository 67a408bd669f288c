# cython: language_level=3, boundscheck=False, wraparound=False, cdivision=True, infer_types=True
# cython: initializedcheck=False
# mypy: ignore-errors
"""The inner loops of the mining methods that share out the blame for failed sentences."""

import cython
import numpy as np
from cython.cimports.libc.math import exp
from cython.cimports.libc.stdint import int32_t, uint8_t
from cython.cimports.phraseme.corpus.kernels.processor import prefetch

AHEAD = cython.declare(cython.Py_ssize_t, 32)


@cython.final
@cython.cclass
class Growth:
    """De Kok's expansion of the n-gram at each failed token, a word at a time."""

    chosen = cython.declare(object, visibility="readonly")
    """For each token, the number of its n-gram. They are numbered through all the steps."""
    places: int32_t[::1]
    growing: int32_t[::1]
    """The tokens whose n-grams may still grow."""
    bars: cython.double[::1]
    """For each of those, the greater share of failures of its next n-gram's two parts."""
    number_at: int32_t[::1]
    """By place, the longest n-gram that has been counted there."""
    counted: int32_t
    alpha: cython.double

    def __init__(self, places: np.ndarray, corpus_size: int, alpha: float) -> None:
        self.places, self.alpha = places, alpha
        self.chosen = np.zeros(len(places), np.int32)
        self.growing = np.arange(len(places), dtype=np.int32)
        self.bars = np.zeros(len(places))
        self.number_at = np.full(corpus_size, -1, np.int32)

    def step(
        self, places: int32_t[::1], lo: int32_t[::1], hi: int32_t[::1], parsed: int32_t[::1]
    ) -> np.ndarray:
        """Take in the n-grams of the next length, and say which must be extended in turn."""
        first: int32_t = self.counted
        self.counted += lo.shape[0]
        last: cython.Py_ssize_t = places.shape[0] - 1
        for row in range(lo.shape[0]):
            for index in range(lo[row], hi[row]):
                prefetch(cython.address(self.number_at[places[min(index + AHEAD, last)]]))
                self.number_at[places[index]] = first + row
        failed = np.subtract(hi, lo)
        shares: cython.double[::1] = failed / (failed + parsed)
        result = np.zeros(lo.shape[0], bool)
        wanted: uint8_t[::1] = result.view(np.uint8)
        chosen: int32_t[::1] = self.chosen
        count: cython.Py_ssize_t = 0
        for index in range(self.growing.shape[0]):
            token: int32_t = self.growing[index]
            own: int32_t = self.number_at[self.places[token]] - first
            if own < 0 or shares[own] <= self._sparseness(hi[own] - lo[own]) * self.bars[index]:
                continue
            chosen[token] = first + own
            # What has not been counted at the next place ends the sentence, or never parses.
            following: int32_t = self.number_at[self.places[token] + 1] - first
            if following >= 0 and max(shares[own], shares[following]) < 1:
                wanted[own] = wanted[following] = True
                self.growing[count] = token
                self.bars[count] = max(shares[own], shares[following])
                count += 1
        self.growing = self.growing[:count]
        return result

    @cython.cfunc
    @cython.inline
    @cython.exceptval(check=False)
    def _sparseness(self, failed: int32_t) -> cython.double:
        exponent: cython.double = self.alpha * failed
        return 1 + exp(-exponent) if 0 < exponent < 40 else 1


def share_blame(
    forms: int32_t[::1], sentences: int32_t[::1], count: int, suspicion: cython.double[::1]
) -> np.ndarray:
    """Each form's total blame, where a sentence shares one unit in proportion to suspicion.

    There is a form and one of `count` sentences for each occurrence.
    """
    result = np.zeros(suspicion.shape[0])
    blame: cython.double[::1] = result
    shares: cython.double[::1] = np.full(count, 1e-300)
    # In four strands, so that one addition need not wait for the last.
    quarter: cython.Py_ssize_t = forms.shape[0] // 4
    for index in range(quarter):
        for strand in range(4):
            shares[sentences[strand * quarter + index]] += suspicion[
                forms[strand * quarter + index]
            ]
    for index in range(4 * quarter, forms.shape[0]):
        shares[sentences[index]] += suspicion[forms[index]]
    for index in range(shares.shape[0]):
        shares[index] = 1 / shares[index]
    for index in range(forms.shape[0]):
        blame[forms[index]] += shares[sentences[index]]
    for index in range(blame.shape[0]):
        blame[index] *= suspicion[index]
    return result


def moved(
    new: cython.double[::1],
    old: cython.double[::1],
    scale: cython.double[::1],
    limit: cython.double,
) -> bool:
    """Whether any value changed by more than `limit` times its scale."""
    for index in range(new.shape[0]):  # noqa: SIM110 (a generator would not be compiled to a loop)
        if abs(new[index] - old[index]) > limit * scale[index]:
            return True
    return False
