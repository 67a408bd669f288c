# cython: language_level=3, boundscheck=False, wraparound=False, cdivision=True, infer_types=True
# mypy: ignore-errors
"""The cheapest reading of each word in its sentence."""

import cython
import numpy as np
from cython.cimports.libc.stdint import int32_t


def cheapest_readings(
    types: int32_t[::1],
    longest: int,
    firsts: int32_t[::1],
    entries: int32_t[::1],
    exits: int32_t[::1],
    costs: cython.double[::1],
    steps: cython.double[:, ::1],
) -> np.ndarray:
    """Type `t` has the readings from `firsts[t]` up to `firsts[t + 1]`; the edge has only 0.

    Going from one reading to the next costs `steps[exits[one], entries[next]] + costs[next]`.
    """
    result = np.zeros(types.shape[0], np.int32)
    chosen: int32_t[::1] = result
    widest = int(np.diff(firsts).max())
    totals: cython.double[:, ::1] = np.zeros((2, widest))
    came_from: int32_t[:, ::1] = np.zeros((longest + 2, widest), np.int32)
    start: cython.Py_ssize_t = 0
    for place in range(1, types.shape[0]):
        now, before = firsts[types[place]], firsts[types[place - 1]]
        for this in range(firsts[types[place] + 1] - now):
            best: cython.double = 1e300
            for last in range(firsts[types[place - 1] + 1] - before):
                total = totals[1 - (place & 1), last]
                total += steps[exits[before + last], entries[now + this]]
                if total < best:
                    best = total
                    came_from[place - start, this] = last
            totals[place & 1, this] = best + costs[now + this]
        if types[place] == 0:
            choice: int32_t = 0
            for back in range(place, start + 1, -1):
                choice = came_from[back - start, choice]
                chosen[back - 1] = firsts[types[back - 1]] + choice
            totals[place & 1, 0] = 0
            start = place
    return result
