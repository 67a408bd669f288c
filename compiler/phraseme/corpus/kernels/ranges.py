# cython: language_level=3, boundscheck=False, wraparound=False, cdivision=True, infer_types=True
# mypy: ignore-errors
"""Loops over ranges `places[lo[i]:hi[i]]`, each of which holds the occurrences of one form.

`words` has a 0 before and after every sentence. Counters are dense arrays over the vocabulary,
which stay in the processor's cache where a hash table of n-grams would not.
"""

import cython
import numpy as np
from cython.cimports.libc.stdint import int32_t
from cython.cimports.phraseme.corpus.kernels.processor import prefetch

AHEAD = cython.declare(cython.Py_ssize_t, 32)


@cython.final
@cython.cclass
class Tally:
    """Counts of words that are cleared in time proportional to the number seen."""

    counts: int32_t[::1]
    seen: int32_t[::1]
    size: cython.Py_ssize_t

    def __init__(self, vocabulary: int) -> None:
        self.counts = np.zeros(vocabulary, np.int32)
        self.seen = np.zeros(vocabulary + 1, np.int32)

    @cython.cfunc
    @cython.inline
    @cython.exceptval(check=False)
    @cython.initializedcheck(False)
    def add(self, word: int32_t) -> cython.void:
        self.seen[self.size] = word
        self.size += self.counts[word] == 0
        self.counts[word] += 1

    @cython.cfunc
    @cython.inline
    @cython.exceptval(check=False)
    @cython.initializedcheck(False)
    def clear(self) -> cython.void:
        for index in range(self.size):
            self.counts[self.seen[index]] = 0
        self.size = 0


def numbers_in(lo: cython.const[int32_t][::1], sizes: cython.const[int32_t][::1]) -> np.ndarray:
    total = int(np.sum(sizes, dtype=np.int64))
    result = np.empty(total + 4, np.int32)
    room: int32_t[::1] = result
    numbers = cython.address(room[0])
    for row in range(lo.shape[0]):
        # Most ranges are short. Writing past their ends saves the processor a wrong guess.
        first: int32_t = lo[row]
        for step in range(4):
            numbers[step] = first + step
        for step in range(4, sizes[row]):
            numbers[step] = first + step
        numbers += sizes[row]
    return result[:total]


def frequent_next(
    words: int32_t[::1],
    vocabulary: int,
    places: int32_t[::1],
    lo: int32_t[::1],
    hi: int32_t[::1],
    depth: cython.int,
    least: cython.int,
) -> tuple:
    """(range, word) for the words that stand `depth` on from `least` places of a range."""
    tally: Tally = Tally(vocabulary)
    result = np.empty((2, int(np.subtract(hi, lo).sum(dtype=np.int64)) // least + 1), np.int32)
    found: int32_t[:, ::1] = result
    count: cython.Py_ssize_t = 0
    last: cython.Py_ssize_t = places.shape[0] - 1
    for parent in range(lo.shape[0]):
        for index in range(lo[parent], hi[parent]):
            prefetch(cython.address(words[places[min(index + AHEAD, last)] + depth]))
            tally.add(words[places[index] + depth])
        for index in range(tally.size):
            word: int32_t = tally.seen[index]
            found[0, count] = parent
            found[1, count] = word
            count += (word != 0) & (tally.counts[word] >= least)
        tally.clear()
    return tuple(row[:count].copy() for row in result)


def partition(
    words: int32_t[::1],
    vocabulary: int,
    places: int32_t[::1],
    lo: int32_t[::1],
    hi: int32_t[::1],
    depth: cython.int,
    parents: int32_t[::1],
    wanted: int32_t[::1],
) -> tuple:
    """Reorder each parent's range so that the places followed by each wanted word are together.

    Returns their (lo, hi). `parents` is sorted. This is one step of a suffix sort.
    """
    total: cython.Py_ssize_t = parents.shape[0]
    result = np.zeros((2, total), np.int32)
    bounds: int32_t[:, ::1] = result
    longest = int(np.subtract(hi, lo).max(initial=0)) + 1
    children: int32_t[::1] = np.empty(longest, np.int32)
    before: int32_t[::1] = np.empty(longest, np.int32)
    child_of: int32_t[::1] = np.zeros(vocabulary, np.int32)
    cursors: int32_t[::1] = np.zeros(vocabulary + 1, np.int32)
    last: cython.Py_ssize_t = places.shape[0] - 1
    first: cython.Py_ssize_t = 0
    while first < total:
        start: int32_t = lo[parents[first]]
        size: int32_t = hi[parents[first]] - start
        family: cython.Py_ssize_t = 0
        cursors[0] = 0
        while first + family < total and parents[first + family] == parents[first]:
            child_of[wanted[first + family]] = family + 1
            cursors[family + 1] = 0
            family += 1
        for index in range(size):
            prefetch(cython.address(words[places[min(start + index + AHEAD, last)] + depth]))
            before[index] = places[start + index]
            children[index] = child_of[words[before[index] + depth]]
            cursors[children[index]] += 1
        end: int32_t = start + cursors[0]
        cursors[0] = start
        for index in range(family):
            child_of[wanted[first + index]] = 0
            bounds[0, first + index] = end
            end += cursors[index + 1]
            bounds[1, first + index] = end
            cursors[index + 1] = bounds[0, first + index]
        for index in range(size):
            places[cursors[children[index]]] = before[index]
            cursors[children[index]] += 1
        first += family
    return result[0], result[1]


def majorities(values: int32_t[::1], sizes: int32_t[::1]) -> tuple:
    """For consecutive groups of these sizes: the value that fills over half, if any, and its count.

    Where none does, the count is that of some other value.
    """
    result = np.zeros((2, sizes.shape[0]), np.int32)
    found: int32_t[:, ::1] = result
    start: cython.Py_ssize_t = 0
    for group in range(sizes.shape[0]):
        leader: int32_t = 0
        lead: int32_t = 0
        for index in range(start, start + sizes[group]):
            if lead == 0:
                leader = values[index]
            lead += 1 if values[index] == leader else -1
        found[0, group] = leader
        for index in range(start, start + sizes[group]):
            found[1, group] += values[index] == leader
        start += sizes[group]
    return result[0], result[1]


def window_counts(
    words: int32_t[::1],
    vocabulary: int,
    places: int32_t[::1],
    lo: int32_t[::1],
    hi: int32_t[::1],
    window: cython.int,
    parents: int32_t[::1],
    wanted: int32_t[::1],
) -> tuple:
    """For distinct pairs with sorted `parents`, how often the word stands at each offset.

    Also the mean and the standard deviation of the counts of all words in the parent's windows.
    """
    total: cython.Py_ssize_t = parents.shape[0]
    histograms = np.zeros((total, 2 * window), np.int32)
    moments = np.zeros((2, total))
    histogram: int32_t[:, ::1] = histograms
    moment: cython.double[:, ::1] = moments
    pair_of: int32_t[::1] = np.full(vocabulary, -1, np.int32)
    tally: Tally = Tally(vocabulary)
    first: cython.Py_ssize_t = 0
    side: cython.int
    while first < total:
        parent: int32_t = parents[first]
        end: cython.Py_ssize_t = first
        while end < total and parents[end] == parent:
            pair_of[wanted[end]] = end
            end += 1
        for index in range(lo[parent], hi[parent]):
            for side in range(2):
                for step in range(window):
                    word: int32_t = words[places[index] + (2 * side - 1) * (step + 1)]
                    if not word:
                        break
                    tally.add(word)
                    if pair_of[word] >= 0:
                        histogram[pair_of[word], side * window + step] += 1
        mean: cython.double = 0
        variance: cython.double = 0
        for index in range(tally.size):
            mean += tally.counts[tally.seen[index]]
        mean /= max(tally.size, 1)
        for index in range(tally.size):
            variance += (tally.counts[tally.seen[index]] - mean) ** 2
        for index in range(first, end):
            pair_of[wanted[index]] = -1
            moment[0, index] = mean
            moment[1, index] = variance / max(tally.size, 1)
        tally.clear()
        first = end
    return histograms, moments[0], np.sqrt(moments[1])
