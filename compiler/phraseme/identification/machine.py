# cython: language_level=3, boundscheck=False, wraparound=False
# mypy: ignore-errors
"""Runs an assembled layout over a sentence, by backtracking that never repeats a failure."""

from array import array

import cython
from cython.cimports.libc.stdint import uint8_t, uint64_t

OPERATIONS = ("done", "gap", "keep", "own", "ahead", "behind", "need", "fork", "jump")
DONE = cython.declare(cython.int, 0)
GAP = cython.declare(cython.int, 1)
KEEP = cython.declare(cython.int, 2)
OWN = cython.declare(cython.int, 3)
AHEAD = cython.declare(cython.int, 4)
BEHIND = cython.declare(cython.int, 5)
NEED = cython.declare(cython.int, 6)
FORK = cython.declare(cython.int, 7)


@cython.final
@cython.cclass
class Scanner:
    """One sentence. A step of a program is three numbers: an operation and two arguments."""

    pieces: list
    masks: uint64_t[::1]
    program: cython.int[::1]
    spellings: list
    failures: cython.p_uchar
    start: cython.int
    end: cython.int
    trail: list

    def __init__(self, pieces: list, masks: list) -> None:
        self.pieces = pieces
        self.masks = array("Q", masks)

    def scan(
        self, program, spellings: list, start: cython.int, end: cython.int, budget: cython.int
    ):
        """The first match from each place, with at most `budget` needs, as (step, place) pairs."""
        self.program, self.spellings, self.start, self.end = program, spellings, start, end
        failures = bytearray(len(program) // 3 * (end - start + 1))
        self.failures = failures
        matches = []
        self.trail = []
        place: cython.int
        for place in range(start, end):
            if self.run(0, place, budget):
                matches.append(self.trail[::-1])
                self.trail = []
        return matches

    @cython.cfunc
    def run(self, step: cython.int, place: cython.int, budget: cython.int) -> cython.bint:
        while True:
            operation: cython.int = self.program[3 * step]
            first: cython.int = self.program[3 * step + 1]
            second: cython.int = self.program[3 * step + 2]
            if operation == DONE:
                return True
            if operation <= OWN:
                if place >= self.end:
                    return False
                if operation == OWN:
                    if self.pieces[place] not in self.spellings[first]:
                        return False
                elif not self.masks[place + 1] >> first & 1:
                    return False
                if operation != GAP:
                    return self.run(step + 1, place + 1, budget) and self.note(step, place)
                place += 1
            elif operation <= BEHIND:
                found: cython.int = self.masks[place + (operation == AHEAD)] >> first & 1
                if found != second:
                    return False
            elif operation == NEED:
                return budget > 0 and self.run(step + 1, place, budget - 1) and self.note(step, -1)
            elif operation == FORK:
                cell: cython.Py_ssize_t = step * (self.end - self.start + 1) + place - self.start
                if self.failures[cell] > budget:
                    return False
                if self.run(step + first, place, budget) or self.run(step + second, place, budget):
                    return True
                self.failures[cell] = cython.cast(uint8_t, budget + 1)
                return False
            else:
                step += first - 1
            step += 1

    @cython.cfunc
    def note(self, step: cython.int, place: cython.int) -> cython.bint:
        self.trail.append((step, place))
        return True
