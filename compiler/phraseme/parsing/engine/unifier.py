# cython: boundscheck=False, wraparound=False, cdivision=True
"""Well-typed unification.

Frozen structures are never changed. They are copied to a small heap with one `memcpy` each,
unified there destructively, and the result is frozen again; a failure just drops the heap.
`cells.pxd` gives the layout.
"""

from typing import TYPE_CHECKING, Any

import cython
from cython.cimports.libc.stdint import uint64_t
from cython.cimports.libc.stdlib import free, malloc
from cython.cimports.libc.string import memcpy
from cython.cimports.phraseme.parsing.engine.cells import (
    LEAF,
    LINK,
    MOVED,
    NODE,
    as_bytes,
    cells_of,
    node_arity,
    node_type,
    point,
    pointee,
    resolve,
)
from cython.cimports.phraseme.parsing.engine.hierarchy import Hierarchy, glb

from phraseme.parsing.limits import LimitReached

if TYPE_CHECKING:
    from cython.cimports.phraseme.parsing.engine.unifier import HEAP_CELLS, MAX_DEPTH


class Unifier:
    """`expand_type` is called for the frozen constraint of a type that has none yet."""

    def __init__(self, hierarchy: Hierarchy) -> None:
        self.hierarchy = hierarchy
        self.keep_alive = []
        self.heap = self.top = cython.cast(cython.p_int, malloc(4 * HEAP_CELLS))
        if not self.heap:
            raise MemoryError

    def __dealloc__(self) -> None:
        free(self.heap)

    def adopt_constraints(self, pool: Any, offsets: list) -> None:
        """Use constraints where they lie in `pool`, which may be a read-only mapping."""
        view: cython.const[cython.uchar][::1] = pool
        self.keep_alive.append(view)
        first = cython.cast(cython.p_char, cython.address(view[0]))
        number: cython.int
        offset: cython.Py_ssize_t
        for number, offset in enumerate(offsets):
            if offset >= 0:
                self.hierarchy.types[number].constraint = cython.cast(cython.p_int, first + offset)

    def frozen_constraint(self, type: cython.int) -> bytes:
        return as_bytes(self.constraint(type))

    def allocate(self, cells: cython.int) -> cython.p_int:
        # The other half of the heap is left for freezing what the first half holds.
        if 2 * (self.top - self.heap + cells + 2) > HEAP_CELLS:
            raise LimitReached("a feature structure is too large")
        self.top += cells
        return self.top - cells

    def load(self, structure: cython.p_int) -> cython.p_int:
        """Copy a frozen structure to the heap and give its root cell."""
        root = self.allocate(structure[0])
        memcpy(root, structure + 1, 4 * structure[0])
        return root

    def constraint(self, type: cython.int) -> cython.p_int:
        entry = cython.address(self.hierarchy.types[type])
        if not entry.constraint:
            top, depth = self.top, self.depth
            structure: bytes = self.expand_type(type)
            self.keep_alive.append(structure)
            entry.constraint = cells_of(structure)
            self.top, self.depth = top, depth
        return entry.constraint

    def unify(self, a: cython.p_int, b: cython.p_int) -> cython.int:
        self.depth = self.failure_length = 0
        return self.join(resolve(a), resolve(b))

    def join(self, a: cython.p_int, b: cython.p_int) -> cython.int:
        if a == b:
            return 1
        if a[0] & 3 == LEAF:
            a, b = b, a
        left: cython.int = node_type(pointee(a)) if a[0] & 3 else a[0] >> 2
        right: cython.int = node_type(pointee(b)) if b[0] & 3 else b[0] >> 2
        meet: cython.int = left if left == right else glb(self.hierarchy, left, right)
        if meet < 0:
            self.clash[0], self.clash[1] = left, right
            return 0
        if b[0] & 3 == LEAF:
            point(b, a, LINK)
            if a[0] & 3 == LEAF:
                a[0] = meet << 2
                return 1
            return 1 if meet == left else self.refine(a, meet)
        if meet == right:
            a, b, left = b, a, right
        other = pointee(b)
        point(b, a, LINK)
        if meet != left and not self.refine(a, meet):
            return 0
        return self.merge(pointee(resolve(a)), other)

    def refine(self, cell: cython.p_int, type: cython.int) -> cython.int:
        """Give the node in `cell` a more specific type, with that type's constraint."""
        old = pointee(cell)
        new = pointee(self.load(self.constraint(type)))
        point(cell, new, NODE)
        return self.merge(new, old)

    def merge(self, node: cython.p_int, other: cython.p_int) -> cython.int:
        """Unify each feature of `other` with the same feature of `node`, which has them all."""
        arity: cython.int = node_arity(other)
        same_layout: cython.bint = arity == node_arity(node)
        types = self.hierarchy.types
        index: cython.int
        slot: cython.int
        if self.depth == MAX_DEPTH:
            # Only a cycle through a recursive list type unfolds this far, and cycles fail.
            return 0
        self.depth += 1
        for index in range(arity):
            slot = index
            if not same_layout:
                slot = types[node_type(node)].slots[types[node_type(other)].features[index]]
            a, b = resolve(node + 1 + slot), resolve(other + 1 + index)
            if a == b:
                continue
            if b[0] == 0 or (a[0] == b[0] and a[0] & 3 == LEAF):
                point(b, a, LINK)
            elif not self.join(a, b):
                self.failure[self.failure_length] = types[node_type(other)].features[index]
                self.failure_length += 1
                return 0
        self.depth -= 1
        return 1

    def freeze(self, cell: cython.p_int, restricted: cython.bint) -> cython.p_int:
        """Copy out what `cell` reaches, to the top of the heap, or give NULL if it is cyclic.

        This uses up the original.
        """
        structure = self.allocate(2)
        cell = resolve(cell)
        self.restricting = restricted
        if cell[0] & 3 == LEAF:
            structure[1] = cell[0]
        elif not self.copy_node(cell, structure + 1):
            return cython.NULL
        structure[0] = self.top - structure - 1
        return structure

    def copy_node(self, source: cython.p_int, target: cython.p_int) -> cython.bint:
        old = pointee(source)
        arity: cython.int = node_arity(old)
        heap, new = self.heap, self.top
        dropped: uint64_t = 0
        if self.restricting:
            dropped = self.hierarchy.types[node_type(old)].dropped
        self.top = new + arity + 1
        new[0] = old[0]
        source[0] = cython.cast(cython.int, target - heap) << 2 | MOVED
        # A link to a target that is still marked like this would close a cycle.
        target[0] = MOVED
        index: cython.int
        for index in range(1, arity + 1):
            if dropped:
                skip: cython.bint = dropped & 1
                dropped >>= 1
                if skip:
                    new[index] = 0
                    continue
            cell = resolve(old + index)
            value: cython.int = cell[0]
            if value & 3 == LEAF:
                new[index] = value
                cell[0] = cython.cast(cython.int, new + index - heap) << 2 | MOVED
            elif value & 3 == NODE:
                if not self.copy_node(cell, new + index):
                    return False
            elif heap[value >> 2] == MOVED:
                return False
            else:
                point(new + index, heap + (value >> 2), LINK)
        point(target, new, NODE)
        return True
