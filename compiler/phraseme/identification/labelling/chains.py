# cython: language_level=3, boundscheck=False, wraparound=False, cdivision=True
# mypy: ignore-errors
"""A conditional random field over chains of links, which may jump over a gap.

A link from word `left` to word `right` has a score in each of four roles: whether or not it is
its chain's first, and whether or not its last. Links are sorted by `left`. A feature has a weight
for each role and one that they share.
"""

import cython
import numpy as np
from cython.cimports.libc.math import exp, log1p, sqrt
from cython.cimports.libc.stdint import int32_t, int64_t, uint64_t

FIRST, LAST, ROLES = 1, 2, 4
IMPOSSIBLE = cython.declare(cython.double, -1e30)


@cython.final
@cython.cclass
class Lattice:
    """The links of some sentences. `features` holds a row of the weights for each, or -1."""

    left: int32_t[::1]
    right: int32_t[::1]
    features: int32_t[:, ::1]
    weights: cython.float[:, ::1]
    scores: cython.double[:, ::1]
    # Log sums over what precedes a word, when it is free or already in a chain; and what follows.
    before_free: cython.double[::1]
    before_open: cython.double[::1]
    after_free: cython.double[::1]
    after_open: cython.double[::1]
    outgoing: int64_t[::1]

    def __init__(self, left, right, features, weights, words: int) -> None:
        self.left, self.right, self.features, self.weights = left, right, features, weights
        self.scores = np.zeros((len(left), ROLES))
        self.before_free, self.before_open, self.after_free, self.after_open = np.zeros(
            (4, words + 1)
        )
        self.outgoing = np.searchsorted(left, np.arange(words + 1)).astype(np.int64)

    def learn(
        self, spans, roles, rate: cython.double, dropout: cython.double, squares, seed
    ) -> None:
        """One pass of AdaGrad over the spans of words. `roles` is each link's true role, or -1."""
        bounds: int64_t[:, ::1] = spans
        truth: int32_t[::1] = roles
        sums: cython.float[:, ::1] = squares
        errors = cython.declare(cython.double[5])
        kept: uint64_t = int((1 - dropout) * 65536)
        link: cython.Py_ssize_t
        role: cython.int
        salt: uint64_t = seed
        for span in range(bounds.shape[0]):
            start: cython.Py_ssize_t = bounds[span, 0]
            end: cython.Py_ssize_t = bounds[span, 1]
            self.score(start, end, kept, salt)
            total: cython.double = self.sum(start, end)
            for link in range(self.outgoing[start], self.outgoing[end]):
                if self.right[link] >= end:
                    continue
                errors[4] = 0
                size: cython.double = 0
                for role in range(4):
                    errors[role] = (truth[link] == role) - exp(self.through(link, role) - total)
                    errors[4] += errors[role]
                    size += abs(errors[role])
                if size < 2e-3:
                    continue
                for column in range(self.features.shape[1]):
                    row: int32_t = self.features[link, column]
                    if row >= 0 and _draw(link, column, salt) < kept:
                        for role in range(5):
                            sums[row, role] += errors[role] * errors[role]
                            self.weights[row, role] += rate * errors[role] / sqrt(sums[row, role])

    def chains(
        self, start: cython.Py_ssize_t, end: cython.Py_ssize_t, least: cython.double
    ) -> list:
        """Every chain within the span whose probability is above `least`, with the probability."""
        self.score(start, end, 65536, 0)
        total: cython.double = self.sum(start, end)
        found = []
        pending = [((word,), self.before_free[word] - total) for word in range(start, end)]
        link: cython.Py_ssize_t
        while pending:
            chain, before = pending.pop()
            word: cython.Py_ssize_t = chain[len(chain) - 1]
            role: cython.int = len(chain) == 1
            for link in range(self.outgoing[word], self.outgoing[word + 1]):
                following: cython.Py_ssize_t = self.right[link]
                if following < end:
                    closed = exp(
                        before + self.scores[link, role + 2] + self.after_free[following + 1]
                    )
                    if closed > least:
                        found.append((closed, (*chain, following)))
                    if exp(before + self.scores[link, role] + self.after_open[following]) > least:
                        pending.append(((*chain, following), before + self.scores[link, role]))
        return found

    @cython.cfunc
    def score(
        self, start: cython.Py_ssize_t, end: cython.Py_ssize_t, kept: uint64_t, salt: uint64_t
    ) -> cython.void:
        sums = cython.declare(cython.float[5])
        link: cython.Py_ssize_t
        for link in range(self.outgoing[start], self.outgoing[end]):
            for role in range(5):
                sums[role] = 0
            for column in range(self.features.shape[1]):
                row: int32_t = self.features[link, column]
                if row >= 0 and _draw(link, column, salt) < kept:
                    for role in range(5):
                        sums[role] += self.weights[row, role]
            for role in range(4):
                self.scores[link, role] = (sums[role] + sums[4]) * 65536.0 / kept

    @cython.cfunc
    def sum(self, start: cython.Py_ssize_t, end: cython.Py_ssize_t) -> cython.double:
        """Forward and backward sums; gives the log sum over all labellings."""
        word: cython.Py_ssize_t
        link: cython.Py_ssize_t
        for word in range(start, end + 1):
            self.before_free[word] = self.before_open[word] = IMPOSSIBLE
        self.before_free[start] = self.after_free[end] = 0
        for word in range(start, end):
            free: cython.double = self.before_free[word]
            held: cython.double = self.before_open[word]
            self.before_free[word + 1] = _add(self.before_free[word + 1], free)
            for link in range(self.outgoing[word], self.outgoing[word + 1]):
                right: cython.Py_ssize_t = self.right[link]
                if right < end:
                    going_on = _add(held + self.scores[link, 0], free + self.scores[link, 1])
                    ending = _add(held + self.scores[link, 2], free + self.scores[link, 3])
                    self.before_open[right] = _add(self.before_open[right], going_on)
                    self.before_free[right + 1] = _add(self.before_free[right + 1], ending)
        for word in range(end - 1, start - 1, -1):
            free, held = self.after_free[word + 1], IMPOSSIBLE
            for link in range(self.outgoing[word], self.outgoing[word + 1]):
                right = self.right[link]
                if right < end:
                    going_on, ending = self.after_open[right], self.after_free[right + 1]
                    held = _add(
                        held, _add(self.scores[link, 0] + going_on, self.scores[link, 2] + ending)
                    )
                    free = _add(
                        free, _add(self.scores[link, 1] + going_on, self.scores[link, 3] + ending)
                    )
            self.after_free[word], self.after_open[word] = free, held
        return self.before_free[end]

    @cython.cfunc
    def through(self, link: cython.Py_ssize_t, role: cython.int) -> cython.double:
        left: cython.Py_ssize_t = self.left[link]
        right: cython.Py_ssize_t = self.right[link]
        before: cython.double = self.before_free[left] if role & 1 else self.before_open[left]
        after: cython.double = self.after_free[right + 1] if role & 2 else self.after_open[right]
        return before + self.scores[link, role] + after


@cython.cfunc
@cython.inline
@cython.exceptval(check=False)
def _add(first: cython.double, second: cython.double) -> cython.double:
    if first < second:
        first, second = second, first
    return first if first - second > 25 else first + log1p(exp(second - first))


@cython.cfunc
@cython.inline
@cython.exceptval(check=False)
def _draw(link: uint64_t, column: uint64_t, salt: uint64_t) -> uint64_t:
    """A number below 65536 that scoring and learning both get for a feature, without storing it."""
    multiplier: uint64_t = 0x9E3779B97F4A7C15
    mixed: uint64_t = ((link << 8 | column) + (salt << 40)) * multiplier
    return ((mixed ^ mixed >> 32) * multiplier) >> 48
