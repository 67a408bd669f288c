# cython: boundscheck=False, wraparound=False, cdivision=True
"""The quick check, which learns its paths from the unifications that fail while parsing.

A structure's vector has a byte for each path, naming the type found there. 0 is compatible with
everything, so a vector made before a path was learned stays valid. The tables hold the relations
that do *not* hold, so that untouched memory allows everything too.
"""

from typing import TYPE_CHECKING

import cython
from cython.cimports.libc.stdint import uint8_t, uint32_t
from cython.cimports.libc.stdlib import calloc, free
from cython.cimports.libc.string import memset
from cython.cimports.phraseme.parsing.engine.cells import NODE, node_type, pointee, resolve
from cython.cimports.phraseme.parsing.engine.hierarchy import FIRST_STRING, glb
from cython.cimports.phraseme.parsing.engine.subsumption import BACKWARD, FORWARD
from cython.cimports.phraseme.parsing.engine.unifier import Unifier

from phraseme.parsing.engine.hierarchy import MAX_ADDED_TYPES

if TYPE_CHECKING:
    from cython.cimports.phraseme.parsing.engine.quickcheck import (
        COMPATIBLE,
        COUNTERS,
        MAX_PATHS,
        MAX_STEPS,
        Step,
    )


class QuickCheck:
    def __init__(self, unifier: Unifier) -> None:
        self.unifier, self.hierarchy = unifier, unifier.hierarchy
        self.steps[0] = Step(0, 0, -1)
        self.step_count = 1
        self.step_numbers = {}
        types: cython.int = self.hierarchy.declared + MAX_ADDED_TYPES
        self.relations = cython.cast(cython.pointer[uint8_t], calloc(MAX_PATHS, 1 << 16))
        self.values = cython.cast(cython.pointer[uint8_t], calloc(types, MAX_PATHS))
        if not self.relations or not self.values:
            raise MemoryError

    def __dealloc__(self) -> None:
        free(self.relations)
        free(self.values)

    def extract(self, cell: cython.p_int, vector: cython.pointer[uint8_t]) -> cython.int:
        types = self.hierarchy.types
        index: cython.int
        type: cython.int
        memset(vector, 0, MAX_PATHS)
        for index in range(self.step_count):
            step = cython.address(self.steps[index])
            self.nodes[index] = cython.NULL
            if index:
                parent = self.nodes[step.parent]
                if not parent:
                    continue
                slot: cython.int = types[node_type(parent)].slots[step.feature]
                if slot < 0:
                    continue
                cell = parent + 1 + slot
            cell = resolve(cell)
            if cell[0] & 3 == NODE:
                self.nodes[index] = pointee(cell)
                type = node_type(self.nodes[index])
            else:
                type = cell[0] >> 2
                if type >= FIRST_STRING:
                    type = self.hierarchy.string_type
                elif types[type].arity:
                    self.nodes[index] = self.unifier.constraint(type) + 2
            if step.path >= 0:
                vector[step.path] = self.values[type * MAX_PATHS + step.path] or self.add_value(
                    step.path, type
                )
        return 0

    def add_value(self, path: cython.int, type: cython.int) -> cython.int:
        if self.value_counts[path] == 255:
            return 0
        self.value_counts[path] += 1
        new: cython.int = self.value_counts[path]
        self.value_types[path][new] = type
        self.values[type * MAX_PATHS + path] = new
        table = self.relations + (path << 16)
        old: cython.int
        for old in range(1, new):
            meet: cython.int = glb(self.hierarchy, type, self.value_types[path][old])
            clash: cython.int = COMPATIBLE if meet < 0 else 0
            not_above: cython.bint = meet != self.value_types[path][old]
            not_below: cython.bint = meet != type
            table[new << 8 | old] = clash | FORWARD * not_above | BACKWARD * not_below
            table[old << 8 | new] = clash | FORWARD * not_below | BACKWARD * not_above
        return new

    def learn(self) -> cython.bint:
        """Count the unifier's last failure, and say whether that made its path a new check."""
        length: cython.int = self.unifier.failure_length
        if self.paths == MAX_PATHS or self.step_count + length > MAX_STEPS:
            return False
        digest: uint32_t = 0
        index: cython.int
        for index in range(length):
            digest = (digest + self.unifier.failure[index] + 1) * 1000003
        counter = cython.address(self.failures[(digest >> 8) % COUNTERS])
        counter[0] += 1
        # Each path costs time on every edge, so later ones must earn their place.
        if counter[0] < 16 + self.paths * self.paths // 4:
            return False
        counter[0] = 0
        step: cython.int = 0
        for index in range(length - 1, -1, -1):
            feature: cython.int = self.unifier.failure[index]
            parent: cython.int = step
            step = self.step_numbers.setdefault((parent, feature), self.step_count)
            if step == self.step_count:
                self.steps[step] = Step(parent, feature, -1)
                self.step_count += 1
        if self.steps[step].path >= 0:
            return False
        self.steps[step].path = self.paths
        self.paths += 1
        return True
