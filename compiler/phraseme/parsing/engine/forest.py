# cython: boundscheck=False, wraparound=False, cdivision=True
"""Unpacking: the chart's readings one at a time, rebuilt with their full structures."""

from typing import TYPE_CHECKING

import cython
from cython.cimports.phraseme.parsing.engine.budget import Budget
from cython.cimports.phraseme.parsing.engine.cells import as_bytes, cells_of, pointee
from cython.cimports.phraseme.parsing.engine.chart import Chart
from cython.cimports.phraseme.parsing.engine.edges import Edge, word_derivation
from cython.cimports.phraseme.parsing.engine.rules import RuleTable
from cython.cimports.phraseme.parsing.engine.unifier import Unifier

if TYPE_CHECKING:
    from cython.cimports.phraseme.parsing.engine.forest import Instance, Unpacking


class Forest:
    """A cursor: `advance` moves to the next reading, which the other methods then describe."""

    def __init__(self, chart: Chart, roots: list, start: cython.int, end: cython.int) -> None:
        self.table, self.unifier, self.budget = chart.table, chart.unifier, chart.budget
        self.roots, self.described = roots, {}
        self.host = chart.cell(start, end).hosts

    def advance(self) -> int:
        """The number of the first root that accepts the next reading, or -1 at the end."""
        while self.host:
            if self.current or self.root_of(self.host.structure) >= 0:
                self.current = self.successor(self.host, self.current, self.host.reused)
            if not self.current:
                self.host = self.host.next
                continue
            root: cython.int = self.root_of(self.current.structure)
            if root >= 0:
                return root
        return -1

    def structure(self) -> bytes:
        return as_bytes(self.current.structure)

    def derivation(self) -> tuple:
        """Nested (rule, start, end, daughters); see `Edge.rule`. Readings share subtrees."""
        return self.describe(self.current)

    def describe(self, instance: cython.pointer[Instance]) -> tuple:
        edge = instance.edge
        if edge.full:
            return word_derivation(edge)
        order: list = self.table.definitions[edge.rule].order
        daughters: list = list(order)
        step: cython.int
        for step in range(len(order)):
            daughter = instance.daughters[step]
            address: cython.size_t = cython.cast(cython.size_t, daughter)
            described = self.described.get(address)
            if described is None:
                described = self.described[address] = self.describe(daughter)
            daughters[order[step]] = described
        return edge.rule, edge.start, edge.end, tuple(daughters)

    def root_of(self, structure: cython.p_int) -> cython.int:
        unifier: Unifier = self.unifier
        number: cython.int
        for number in range(len(self.roots)):
            unifier.top = unifier.heap
            if unifier.unify(unifier.load(structure), unifier.load(cells_of(self.roots[number]))):
                return number
        return -1

    def successor(
        self, host: cython.pointer[Edge], previous: cython.pointer[Instance], lasting: cython.bint
    ) -> cython.pointer[Instance]:
        """The host's instance after `previous`, or its first. Each is built only once.

        One that is not `lasting` is good only until the next call.
        """
        budget: Budget = self.budget
        if not host.unpacking:
            host.unpacking = budget.take(cython.sizeof(Unpacking))
            cython.cast(cython.pointer[Unpacking], host.unpacking).alternative = host
        state = cython.cast(cython.pointer[Unpacking], host.unpacking)
        place = cython.address(previous.next) if previous else cython.address(state.first)
        while not place[0] and state.alternative:
            edge = state.alternative
            structure = edge.full
            if structure:
                state.alternative = edge.packed
            elif self.next_choice(state):
                structure = self.rebuild(edge, state.choice)
            else:
                state.alternative = edge.packed
            if not structure:
                continue
            if not lasting:
                choice = cython.address(state.choice[0])
                self.passing = Instance(cython.NULL, edge, structure, choice)
                if not edge.full:
                    self.held = as_bytes(structure)
                    self.passing.structure = cells_of(self.held)
                return cython.address(self.passing)
            place[0] = self.keep(edge, structure, state.choice)
        return place[0]

    def next_choice(self, state: cython.pointer[Unpacking]) -> cython.bint:
        """Count through the combinations of daughters' instances, like an odometer."""
        edge = state.alternative
        last: cython.int = self.table.rules[edge.rule].arity - 1
        step: cython.int = last if state.choice[0] else 0
        while step >= 0:
            state.choice[step] = self.successor(edge.daughters[step], state.choice[step], True)
            if not state.choice[step]:
                step -= 1
            elif step == last:
                return True
            else:
                step += 1
        return False

    def rebuild(
        self, edge: cython.pointer[Edge], choice: cython.pointer[cython.pointer[Instance]]
    ) -> cython.p_int:
        table: RuleTable = self.table
        self.budget.tick()
        frame = table.start(table.rules[edge.rule].full, choice[0].structure)
        if not frame:
            return cython.NULL
        step: cython.int
        for step in range(1, table.rules[edge.rule].arity):
            if not table.fill(frame, choice[step].structure):
                return cython.NULL
        return self.unifier.freeze(pointee(frame) + 1, False)

    def keep(
        self,
        edge: cython.pointer[Edge],
        structure: cython.p_int,
        choice: cython.pointer[cython.pointer[Instance]],
    ) -> cython.pointer[Instance]:
        arity: cython.int = 0 if edge.full else self.table.rules[edge.rule].arity
        size: cython.size_t = cython.sizeof(Instance) + arity * cython.sizeof(cython.p_void)
        instance = cython.cast(cython.pointer[Instance], self.budget.take(size))
        instance.edge = edge
        instance.structure = edge.full if edge.full else self.budget.keep(structure)
        instance.daughters = cython.cast(cython.pointer[cython.pointer[Instance]], instance + 1)
        step: cython.int
        for step in range(arity):
            instance.daughters[step] = choice[step]
        return instance
