# cython: language_level=3, boundscheck=False, wraparound=False, cdivision=True, infer_types=True
# mypy: ignore-errors
"""The cheapest way through each sentence, where every word offers a few choices."""

import cython
import numpy as np
from cython.cimports.libc.stdint import int32_t


def cheapest_choices(
    kinds: int32_t[::1],
    longest: int,
    firsts: int32_t[::1],
    entries: int32_t[::1],
    exits: int32_t[::1],
    costs: cython.double[::1],
    steps: cython.double[:, ::1],
) -> np.ndarray:
    """Which of its choices each token takes, counting from 0.

    Kind `k` has the choices from `firsts[k]` up to `firsts[k + 1]`; kind 0, the edge, has one.
    Going from one to the next costs `steps[exits[one], entries[next]] + costs[next]`.
    """
    result = np.zeros(kinds.shape[0], np.int32)
    chosen: int32_t[::1] = result
    widest = int(np.diff(firsts).max())
    totals: cython.double[:, ::1] = np.zeros((2, widest))
    came_from: int32_t[:, ::1] = np.zeros((longest + 2, widest), np.int32)
    start: cython.Py_ssize_t = 0
    for place in range(1, kinds.shape[0]):
        now, before = firsts[kinds[place]], firsts[kinds[place - 1]]
        for this in range(firsts[kinds[place] + 1] - now):
            best: cython.double = 1e300
            source: int32_t = 0
            for last in range(firsts[kinds[place - 1] + 1] - before):
                total = totals[1 - (place & 1), last]
                total += steps[exits[before + last], entries[now + this]]
                source = last if total < best else source
                best = min(best, total)
            came_from[place - start, this] = source
            totals[place & 1, this] = best + costs[now + this]
        if kinds[place] == 0:
            choice: int32_t = 0
            for back in range(place, start + 1, -1):
                choice = came_from[back - start, choice]
                chosen[back - 1] = choice
            totals[place & 1, 0] = 0
            start = place
    return result
