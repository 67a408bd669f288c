# cython: language_level=3, boundscheck=False, wraparound=False, cdivision=True, infer_types=True
# cython: initializedcheck=False
# mypy: ignore-errors
"""The inner loops of the mining methods that share out the blame for failed sentences."""

import cython
import numpy as np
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
    sparseness: cython.double[::1]
    """By count of failures, up to where it is 1."""

    def __init__(self, places: np.ndarray, corpus_size: int, alpha: float) -> None:
        self.places = places
        most = int(min(40 / alpha, len(places))) + 1 if alpha else 0
        self.sparseness = np.append(1 + np.exp(-alpha * np.arange(most)), 1)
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
        failed: int32_t[::1] = np.subtract(hi, lo)
        result = np.zeros(lo.shape[0], bool)
        wanted: uint8_t[::1] = result.view(np.uint8)
        chosen: int32_t[::1] = self.chosen
        count: cython.Py_ssize_t = 0
        for index in range(self.growing.shape[0]):
            token: int32_t = self.growing[index]
            own: int32_t = self.number_at[self.places[token]] - first
            if own < 0:
                continue
            factor = self.sparseness[min(failed[own], self.sparseness.shape[0] - 1)]
            share = _share(failed[own], parsed[own])
            if share <= factor * self.bars[index]:
                continue
            chosen[token] = first + own
            # What has not been counted at the next place ends the sentence, or never parses.
            following: int32_t = self.number_at[self.places[token] + 1] - first
            bar = max(share, _share(failed[following], parsed[following])) if following >= 0 else 1
            if bar < 1:
                wanted[own] = wanted[following] = True
                self.growing[count] = token
                self.bars[count] = bar
                count += 1
        self.growing = self.growing[:count]
        return result


@cython.cfunc
@cython.inline
@cython.exceptval(check=False)
def _share(failed: cython.double, parsed: cython.double) -> cython.double:
    return failed / (failed + parsed)


def share_blame(
    forms: int32_t[::1],
    sentences: int32_t[::1],
    count: int,
    suspicion: cython.double[::1],
    totals: int32_t[::1],
) -> np.ndarray:
    """Each form's blame over its total, where a sentence shares one unit by suspicion.

    There is a form and one of `count` sentences for each occurrence.
    """
    result = np.zeros(suspicion.shape[0])
    blame: cython.double[::1] = result
    shares: cython.double[::1] = np.full(count, 1e-300)
    # In four strands, so that one addition need not wait for the last.
    quarter: cython.Py_ssize_t = forms.shape[0] // 4
    for index in range(quarter):
        for strand in range(4):
            at = strand * quarter + index
            shares[sentences[at]] += suspicion[forms[at]]
    for index in range(4 * quarter, forms.shape[0]):
        shares[sentences[index]] += suspicion[forms[index]]
    for index in range(shares.shape[0]):
        shares[index] = 1 / shares[index]
    for index in range(forms.shape[0]):
        blame[forms[index]] += shares[sentences[index]]
    for index in range(blame.shape[0]):
        blame[index] *= suspicion[index] / totals[index]
    return result


def merge_unique(forms: int32_t[::1], sentences: int32_t[::1], totals: int32_t[::1]) -> tuple:
    """Make one form of those in a sentence that occur nowhere else, since they fare alike.

    `totals` has each form's occurrences in the corpus. Returns each form's new number; the new
    form and the sentence of each occurrence that is left; and for each new form, the old one that
    it was first and how many it stands for.
    """
    results = [np.full(totals.shape[0], -1, np.int32)]
    results += [np.empty(forms.shape[0], np.int32) for _ in range(4)]
    numbers: int32_t[::1] = results[0]
    new_forms: int32_t[::1] = results[1]
    new_sentences: int32_t[::1] = results[2]
    origins: int32_t[::1] = results[3]
    copies: int32_t[::1] = results[4]
    left: cython.Py_ssize_t = 0
    count: int32_t = 0
    host: int32_t = -1
    unique: int32_t = 0
    for index in range(forms.shape[0]):
        soon: int32_t = forms[min(index + AHEAD, forms.shape[0] - 1)]
        prefetch(cython.address(numbers[soon]))
        prefetch(cython.address(totals[soon]))
        form: int32_t = forms[index]
        if totals[form] == 1:
            if sentences[index] == host:
                numbers[form] = unique
                copies[unique] += 1
                continue
            host, unique = sentences[index], count
        if numbers[form] < 0:
            numbers[form], origins[count], copies[count] = count, form, 1
            count += 1
        new_forms[left], new_sentences[left] = numbers[form], sentences[index]
        left += 1
    sizes = totals.shape[0], left, left, count, count
    return tuple([each[:size] for each, size in zip(results, sizes, strict=True)])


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
