# cython: language_level=3, boundscheck=False, wraparound=False, cdivision=True, infer_types=True
# cython: initializedcheck=False
# mypy: ignore-errors
"""Finding the pairs of words, with a gap between them, that fail more than either word does."""

import cython
import numpy as np
from cython.cimports.libc.math import exp
from cython.cimports.libc.stdint import int32_t, uint8_t, uint32_t
from cython.cimports.phraseme.corpus.kernels.processor import prefetch

AHEAD = cython.declare(cython.Py_ssize_t, 24)


@cython.final
@cython.cclass
class PairTest:
    """A pair passes if its parsability is below `share` of the lowest of its parts.

    With `alpha`, its share of failures must also beat theirs by de Kok's sparseness factor.
    """

    share: cython.double
    alpha: cython.double

    def __init__(self, share: float = 1, alpha: float = 0) -> None:
        self.share, self.alpha = share, alpha

    def passes(
        self, failed: int32_t[::1], parsed: int32_t[::1], lowest: cython.double[::1]
    ) -> np.ndarray:
        return np.array(
            [self._passes(failed[n], parsed[n], lowest[n]) for n in range(len(lowest))], bool
        )

    @cython.cfunc
    @cython.inline
    @cython.exceptval(check=False)
    def _passes(
        self, failed: cython.double, parsed: cython.double, lowest: cython.double
    ) -> cython.bint:
        margin: cython.double = exp(-self.alpha * failed) * (1 - lowest) if self.alpha else 0
        return parsed / (failed + parsed) < self.share * lowest - margin


@cython.final
@cython.cclass
class Windows:
    """For one part of the corpus, the words after the gap at each place of one word."""

    words: int32_t[::1]
    places: int32_t[::1]
    lo: int32_t[::1]
    hi: int32_t[::1]
    gap: cython.Py_ssize_t
    held: int32_t[::1]
    """`gap` for each place, with 0 for a repeat and past the end of the sentence."""
    size: cython.Py_ssize_t
    counts: uint32_t[::1]
    """By word: its count in the windows, and then the row of `found` at which it goes."""
    found: int32_t[:, ::1]
    stored: cython.Py_ssize_t
    sizes: list

    def __init__(self, words: np.ndarray, vocabulary: int, ranges: object, gap: int) -> None:
        self.words, self.gap, self.sizes = words, gap, []
        self.places, self.lo, self.hi = ranges
        self.held = np.empty(int(ranges.sizes.max(initial=0)) * gap + 1, np.int32)
        self.counts = np.zeros(vocabulary, np.uint32)
        self.found = np.empty((1024, 2), np.int32)

    @cython.cfunc
    @cython.exceptval(check=False)
    def gather(self, row: cython.Py_ssize_t) -> cython.void:
        words = cython.address(self.words[0])
        window = cython.address(self.held[0])
        gap: cython.Py_ssize_t = self.gap
        last: cython.Py_ssize_t = self.places.shape[0] - 1
        self.size = (self.hi[row] - self.lo[row]) * gap
        for index in range(self.lo[row], self.hi[row]):
            prefetch(words + self.places[min(index + AHEAD, last)] + 1)
            prefetch(words + self.places[min(index + AHEAD, last)] + 1 + gap)
            at = words + self.places[index] + 1
            if gap == 4:  # The usual gap, as a constant, lets the compiler unroll the loops.
                _fill(window, at, 4)
            else:
                _fill(window, at, gap)
            window += gap

    @cython.cfunc
    def reserve(self, word: int32_t) -> cython.void:
        size: cython.Py_ssize_t = self.counts[word]
        self.sizes.append(size)
        self.counts[word] = self.stored
        self.stored += size
        if self.stored > self.found.shape[0]:
            larger = np.empty((2 * self.stored, 2), np.int32)
            larger[: self.found.shape[0]] = self.found
            self.found = larger

    @cython.cfunc
    @cython.exceptval(check=False)
    def store(self, row: cython.Py_ssize_t, wanted: cython.pointer(uint8_t)) -> cython.void:
        held = cython.address(self.held[0])
        for index in range(self.size):
            if wanted[held[index]]:
                place: int32_t = self.places[self.lo[row] + index // self.gap]
                at: uint32_t = self.counts[held[index]]
                self.counts[held[index]] += 1
                self.found[at, 0] = place
                self.found[at, 1] = place + 2 + index % self.gap

    def result(self) -> tuple:
        return np.array(self.found[: self.stored]), np.array(self.sizes, np.int32)


@cython.cfunc
@cython.inline
@cython.exceptval(check=False)
def _fill(
    window: cython.pointer(int32_t), at: cython.pointer(int32_t), gap: cython.Py_ssize_t
) -> cython.void:
    for step in range(gap):
        at += at[0] != 0
        word: int32_t = at[0]
        is_new: int32_t = 1
        for earlier in range(step):
            is_new &= window[earlier] != word
        window[step] = word & -is_new


def find_pairs(
    failing: Windows,
    parsing: Windows,
    own_words: int32_t[::1],
    parsability: cython.double[::1],
    least: uint32_t,
    test: PairTest,
) -> None:
    """Store the two places of each occurrence of the pairs that fail `least` times and pass.

    `own_words` has the word of each range, and `parsability` is by word.
    """
    vocabulary: cython.Py_ssize_t = parsability.shape[0]
    frequent: int32_t[::1] = np.empty(vocabulary + 1, np.int32)
    wanted: uint8_t[::1] = np.zeros(vocabulary, np.uint8)
    failed = cython.address(failing.counts[0])
    parsed = cython.address(parsing.counts[0])
    near_failing = cython.address(failing.held[0])
    near_parsing = cython.address(parsing.held[0])
    word: int32_t
    for row in range(own_words.shape[0]):
        own: cython.double = parsability[own_words[row]]
        if own == 0 or failing.hi[row] - failing.lo[row] < cython.cast(int32_t, least):
            continue
        failing.gather(row)
        count: cython.Py_ssize_t = 0
        for index in range(failing.size):
            word = near_failing[index]
            failed[word] += 1
            frequent[count] = word
            count += (failed[word] == least) & (word != 0)
        kept: cython.Py_ssize_t = 0
        if count:
            # The counts of other words are never read, so they are never cleared.
            for index in range(count):
                parsed[frequent[index]] = 0
            parsing.gather(row)
            for index in range(parsing.size):
                parsed[near_parsing[index]] += 1
        for index in range(count):
            word = frequent[index]
            if test._passes(failed[word], parsed[word], min(own, parsability[word])):
                failing.reserve(word)
                parsing.reserve(word)
                wanted[word] = True
                frequent[kept] = word
                kept += 1
        if kept:
            failing.store(row, cython.address(wanted[0]))
            parsing.store(row, cython.address(wanted[0]))
        for index in range(kept):
            wanted[frequent[index]] = False
        for index in range(failing.size):
            failed[near_failing[index]] = 0
