# cython: boundscheck=False, wraparound=False, cdivision=True
"""Subsumption between two frozen structures, tested in both directions in one pass."""

from typing import TYPE_CHECKING

import cython
from cython.cimports.libc.stdint import int64_t
from cython.cimports.libc.stdlib import calloc, free
from cython.cimports.phraseme.parsing.engine.cells import (
    LEAF,
    cell_type,
    cells_of,
    node_arity,
    pointee,
    resolve,
)
from cython.cimports.phraseme.parsing.engine.hierarchy import Hierarchy, glb

if TYPE_CHECKING:
    from cython.cimports.phraseme.parsing.engine.subsumption import BACKWARD, FORWARD, MAX_CELLS


class Subsumption:
    """It may miss a subsumption, which only costs packing, but never claims a false one."""

    def __init__(self, hierarchy: Hierarchy) -> None:
        self.hierarchy = hierarchy
        self.forward_map = cython.cast(cython.pointer[int64_t], calloc(2 * MAX_CELLS, 8))
        if not self.forward_map:
            raise MemoryError
        self.backward_map = self.forward_map + MAX_CELLS

    def __dealloc__(self) -> None:
        free(self.forward_map)

    def subsumes(self, general: bytes, specific: bytes) -> bool:
        return self.compare(cells_of(general), cells_of(specific), FORWARD) != 0

    def compare(self, first: cython.p_int, second: cython.p_int, wanted: cython.int) -> cython.int:
        """Those of the `wanted` directions that hold."""
        if first[0] >= MAX_CELLS or second[0] >= MAX_CELLS:
            return 0
        # Entries below the epoch are left over from earlier calls, so the maps need no clearing.
        self.epoch += MAX_CELLS
        self.first, self.second = first, second
        return self.compare_cells(first + 1, second + 1, wanted)

    def compare_cells(self, a: cython.p_int, b: cython.p_int, wanted: cython.int) -> cython.int:
        a, b = resolve(a), resolve(b)
        image_of_a = self.forward_map + (a - self.first)
        image_of_b = self.backward_map + (b - self.second)
        name_of_a: int64_t = self.epoch + (a - self.first)
        name_of_b: int64_t = self.epoch + (b - self.second)
        unseen: cython.int = 0
        if image_of_a[0] < self.epoch:
            image_of_a[0] = name_of_b
            unseen = FORWARD
        elif image_of_a[0] != name_of_b:
            wanted &= ~FORWARD
        if image_of_b[0] < self.epoch:
            image_of_b[0] = name_of_a
            unseen |= BACKWARD
        elif image_of_b[0] != name_of_a:
            wanted &= ~BACKWARD
        if not wanted & unseen:
            return wanted

        left: cython.int = cell_type(a)
        right: cython.int = cell_type(b)
        if left != right:
            meet: cython.int = glb(self.hierarchy, left, right)
            wanted &= FORWARD if meet == right else BACKWARD if meet == left else 0
        if a[0] & 3 == LEAF:
            return wanted if b[0] & 3 == LEAF else wanted & FORWARD
        if b[0] & 3 == LEAF:
            return wanted & BACKWARD

        a, b = pointee(a), pointee(b)
        types = self.hierarchy.types
        index: cython.int
        for index in range(min(node_arity(a), node_arity(b))):
            if not wanted:
                break
            in_a: cython.int = index
            in_b: cython.int = index
            if node_arity(a) < node_arity(b):
                in_b = types[right].slots[types[left].features[index]]
            elif node_arity(a) > node_arity(b):
                in_a = types[left].slots[types[right].features[index]]
            wanted = self.compare_cells(a + 1 + in_a, b + 1 + in_b, wanted)
        return wanted
