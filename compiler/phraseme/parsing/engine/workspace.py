# cython: boundscheck=False, wraparound=False, cdivision=True
"""The unifier as Python sees it: frozen structures are `bytes`, and live nodes are handles."""

import cython
from cython.cimports.libc.string import memset
from cython.cimports.phraseme.parsing.engine.cells import (
    ARITY_SHIFT,
    LEAF,
    LINK,
    NODE,
    as_bytes,
    cell_type,
    cells_of,
    node_arity,
    node_type,
    point,
    pointee,
    resolve,
)
from cython.cimports.phraseme.parsing.engine.hierarchy import FIRST_STRING
from cython.cimports.phraseme.parsing.engine.unifier import MAX_DEPTH, Unifier

from phraseme.parsing.limits import LimitReached


class Workspace(Unifier):
    """Handles last until `clear`, a failed unification or `frozen`. A missing node is -1."""

    def clear(self) -> None:
        self.top = self.heap

    def add(self, structure: bytes) -> int:
        return self.load(cells_of(structure)) - self.heap

    def open(self, structure: bytes) -> int:
        """Start afresh from one structure."""
        self.top = self.heap
        return self.load(cells_of(structure)) - self.heap

    def frozen(self, handle: cython.int, restricted: cython.bint = False) -> bytes:
        """The structure at a handle; empty if it is cyclic."""
        structure = self.freeze(self.heap + handle, restricted)
        return as_bytes(structure) if structure else b""

    def new(self, type: cython.int) -> cython.int:
        cell = self.allocate(1)
        cell[0] = type << 2
        return cell - self.heap

    def assemble(self, type: cython.int, values: list) -> int:
        """A node with these values (-1 for none) and without its type's constraint.

        With the top type this makes a frame: a bundle of structures that share nodes.
        """
        cell = self.allocate(2 + len(values))
        memset(cell, 0, 4 * (2 + len(values)))
        point(cell, cell + 1, NODE)
        cell[1] = type | len(values) << ARITY_SHIFT
        index: cython.int
        value: cython.int
        for index, value in enumerate(values):
            if value >= 0:
                point(cell + 2 + index, self.heap + value, LINK)
        return cell - self.heap

    def members(self, frame: cython.int) -> list:
        node = pointee(resolve(self.heap + frame))
        return list(range(node + 1 - self.heap, node + 1 + node_arity(node) - self.heap))

    def inherit(self, handle: cython.int, supertype: cython.int) -> bool:
        """Add a supertype's constraint to a node from `assemble`."""
        if not self.hierarchy.types[supertype].arity:
            return True
        inherited = pointee(self.load(self.constraint(supertype)))
        self.depth = self.failure_length = 0
        return self.merge(pointee(resolve(self.heap + handle)), inherited) != 0

    def constrain(self, handle: cython.int, type: cython.int) -> cython.bint:
        return self.identify(handle, self.new(type))

    def identify(self, a: cython.int, b: cython.int) -> cython.bint:
        return self.unify(self.heap + a, self.heap + b)

    def unifiable(self, a: bytes, b: bytes) -> bool:
        self.top = self.heap
        return self.unify(self.load(cells_of(a)), self.load(cells_of(b))) != 0

    def overwrite(self, handle: cython.int, type: cython.int) -> None:
        resolve(self.heap + handle)[0] = type << 2

    def last_clash(self) -> tuple:
        """The features that lead to the last failure, and the two types that clashed there."""
        path = [self.failure[index] for index in range(self.failure_length - 1, -1, -1)]
        return path, self.clash[0], self.clash[1]

    def identity(self, handle: cython.int) -> int:
        """The same number for every handle on one node."""
        return resolve(self.heap + handle) - self.heap

    def type_of(self, handle: cython.int) -> int:
        return cell_type(resolve(self.heap + handle))

    def enter(self, handle: cython.int, feature: cython.int) -> cython.int:
        """The value of a feature, once the node has a type that allows it."""
        if not self.constrain(handle, self.hierarchy.introducers[feature]):
            return -1
        return self.step(self.heap + handle, feature) - self.heap

    def follow(self, handle: cython.int, path: tuple) -> cython.int:
        if handle < 0:
            return -1
        cell = resolve(self.heap + handle)
        for feature in path:
            cell = self.step(cell, feature)
            if not cell:
                return -1
        return cell - self.heap

    def types_at(self, handle: cython.int, paths: tuple) -> tuple:
        found: list = []
        for path in paths:
            end: cython.int = self.follow(handle, path)
            found.append(cell_type(self.heap + end) if end >= 0 else -1)
        return tuple(found)

    def types_in(self, handles: list, path: tuple) -> list:
        """The type at one path below each handle; the top type where there is no such path."""
        found: list = []
        for handle in handles:
            end: cython.int = self.follow(handle, path)
            found.append(cell_type(self.heap + end) if end >= 0 else 0)
        return found

    def arcs(self, handle: cython.int) -> list:
        """The feature, handle and type of each value."""
        node = self.node_at(self.heap + handle)
        found: list = []
        index: cython.int
        if node:
            features = self.hierarchy.types[node_type(node)].features
            for index in range(node_arity(node)):
                value = resolve(node + 1 + index)
                found.append((features[index], value - self.heap, cell_type(value)))
        return found

    def items(self, handle: cython.int, first: cython.int, rest: cython.int) -> list:
        """The members of a list, given its two features."""
        found: list = []
        cell = self.heap + handle if handle >= 0 else cython.NULL
        while cell:
            item = self.step(cell, first)
            if not item:
                break
            found.append(item - self.heap)
            cell = self.step(cell, rest)
        return found

    def unfold(self, handle: cython.int) -> None:
        """Spell out every type below a node, so that equal structures freeze to equal bytes."""
        self.unfold_cell(self.heap + handle, 0)

    def unfold_cell(self, cell: cython.p_int, depth: cython.int) -> cython.int:
        node = self.node_at(cell)
        index: cython.int
        if depth > MAX_DEPTH:
            raise LimitReached("a feature structure is cyclic or too deep")
        if node:
            for index in range(node_arity(node)):
                self.unfold_cell(node + 1 + index, depth + 1)
        return 0

    def require_constraints(self, structure: bytes) -> None:
        """Expand every type that a structure leaves folded."""
        cells = cells_of(structure)
        node = cells + 2
        index: cython.int
        while node <= cells + cells[0]:
            for index in range(1, node_arity(node) + 1):
                type: cython.int = node[index] >> 2
                folded: cython.bint = node[index] & 3 == LEAF and type < FIRST_STRING
                if folded and self.hierarchy.types[type].arity:
                    self.constraint(type)
            node += node_arity(node) + 1

    def node_at(self, cell: cython.p_int) -> cython.p_int:
        """The node in a cell, unfolding a type that has features; NULL for an atom."""
        cell = resolve(cell)
        if cell[0] & 3 == LEAF:
            type: cython.int = cell[0] >> 2
            if type >= FIRST_STRING or not self.hierarchy.types[type].arity:
                return cython.NULL
            point(cell, pointee(self.load(self.constraint(type))), NODE)
        return pointee(cell)

    def step(self, cell: cython.p_int, feature: cython.int) -> cython.p_int:
        type: cython.int = cell_type(resolve(cell))
        if type >= FIRST_STRING or feature < 0 or self.hierarchy.types[type].slots[feature] < 0:
            return cython.NULL
        return resolve(self.node_at(cell) + 1 + self.hierarchy.types[type].slots[feature])
