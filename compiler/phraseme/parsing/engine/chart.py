# cython: boundscheck=False, wraparound=False, cdivision=True
"""The packed chart, filled span by span from the shortest up.

A cell is finished before any longer span uses it, so packing never has to withdraw an edge.
Rules start from their key daughter, but are not unified with it until a neighbour turns up that
might fill the next slot.
"""

from typing import TYPE_CHECKING

import cython
from cython.cimports.libc.stdint import uint8_t, uint64_t
from cython.cimports.phraseme.parsing.engine.budget import Budget
from cython.cimports.phraseme.parsing.engine.cells import node_arity, pointee
from cython.cimports.phraseme.parsing.engine.edges import MAX_UNARY_CHAIN, Edge, lowest_bit
from cython.cimports.phraseme.parsing.engine.quickcheck import COMPATIBLE, MAX_PATHS, relation
from cython.cimports.phraseme.parsing.engine.rules import RuleTable, has_bit
from cython.cimports.phraseme.parsing.engine.subsumption import BACKWARD, FORWARD, Subsumption
from cython.cimports.phraseme.parsing.engine.words import Words

from phraseme.parsing.limits import LimitReached

if TYPE_CHECKING:
    from cython.cimports.phraseme.parsing.engine.chart import Active, Cell


class Chart:
    def __init__(
        self,
        table: RuleTable,
        subsumption: Subsumption,
        budget: Budget,
        length: cython.int,
        packing: cython.bint,
    ) -> None:
        self.table, self.unifier, self.check = table, table.unifier, table.check
        self.subsumption, self.budget = subsumption, budget
        self.length, self.packing = length, packing
        self.edges = 0
        size: cython.size_t = cython.sizeof(Cell) * (length + 1) * (length + 1)
        self.cells = cython.cast(cython.pointer[Cell], budget.take(size))

    def parse(self, words: Words) -> None:
        number: cython.int
        word: cython.int
        for number in range(len(words)):
            edge = words.edge(number)
            # Lexical rules have been applied to words already, but not to phrases.
            feeds = cython.cast(cython.pointer[uint64_t], self.budget.take(8 * self.table.words))
            for word in range(self.table.words):
                feeds[word] = edge.feeds[word] & self.table.syntactic[word]
            edge.feeds = feeds
            self.unifier.top = self.unifier.heap
            self.insert(edge, self.unifier.freeze(self.unifier.load(edge.full), self.packing))

        width: cython.int
        start: cython.int
        middle: cython.int
        for width in range(1, self.length + 1):
            for start in range(self.length - width + 1):
                end: cython.int = start + width
                for middle in range(start + 1, end):
                    left, right = self.cell(start, middle), self.cell(middle, end)
                    self.combine(left.rightward, right.hosts, start, end)
                    self.combine(right.leftward, left.hosts, start, end)
                self.close(start, end)

    def spans(self) -> list:
        """The start and end of every stretch that has an analysis."""
        return [
            (start, end)
            for start in range(self.length)
            for end in range(start + 1, self.length + 1)
            if self.cell(start, end).hosts
        ]

    def cell(self, start: cython.int, end: cython.int) -> cython.pointer[Cell]:
        return self.cells + start * (self.length + 1) + end

    def combine(
        self,
        active: cython.pointer[Active],
        hosts: cython.pointer[Edge],
        start: cython.int,
        end: cython.int,
    ) -> cython.int:
        check = self.check
        while active and hosts:
            self.budget.tick()
            rule = self.table.rules + active.rule
            last: cython.bint = active.filled + 1 == rule.arity
            edge: cython.pointer[Edge] = hosts
            if last and rule.spanning and end - start < self.length:
                edge = cython.NULL
            while edge and active.builds >= 0:
                if has_bit(edge.feeds, active.bit) and relation(
                    check, active.vector, edge.vector, COMPATIBLE
                ):
                    if not last:
                        if self.build(active):
                            self.add_active(active.rule, active, edge, start, end)
                    else:
                        frame = self.build(active)
                        if (
                            frame != cython.NULL
                            and relation(check, active.vector, edge.vector, COMPATIBLE)
                            and self.table.fill(frame, edge.structure)
                        ):
                            self.add_passive(active.rule, frame, active, edge, start, end)
                edge = edge.next
            active = active.next
        return 0

    def build(self, active: cython.pointer[Active]) -> cython.p_int:
        """Put an active edge's frame on an empty heap; NULL if its daughters do not fit."""
        self.budget.tick()
        if not active.frame:
            if active.previous:
                frame = self.build(active.previous)
                if frame and not self.table.fill(frame, active.daughter.structure):
                    frame = cython.NULL
            else:
                rule = self.table.rules + active.rule
                empty = rule.restricted if self.packing else rule.full
                frame = self.table.start(empty, active.daughter.structure)
            if frame and active.builds == 0:
                # Most active edges are used once at most, and freezing costs more than unifying.
                active.builds = 1
                active.vector = cython.cast(cython.pointer[uint8_t], self.budget.take(MAX_PATHS))
                self.check.extract(pointee(frame) + node_arity(pointee(frame)), active.vector)
                return frame
            if frame:
                frame = self.unifier.freeze(frame, self.packing)
            if not frame:
                active.builds = -1
                return cython.NULL
            active.frame = self.budget.keep(frame)
        self.unifier.top = self.unifier.heap
        return self.unifier.load(active.frame)

    def add_active(
        self,
        rule: cython.int,
        previous: cython.pointer[Active],
        daughter: cython.pointer[Edge],
        start: cython.int,
        end: cython.int,
    ) -> cython.int:
        filled: cython.int = previous.filled + 1 if previous else 1
        slot = self.table.rules[rule].slots + filled
        if start == 0 if slot.leftward else end == self.length:
            return 0
        active = cython.cast(cython.pointer[Active], self.budget.take(cython.sizeof(Active)))
        active.rule, active.filled = rule, filled
        active.bit, active.vector = slot.bit, slot.vector
        active.daughter, active.previous = daughter, previous
        cell = self.cell(start, end)
        if slot.leftward:
            active.next, cell.leftward = cell.leftward, active
        else:
            active.next, cell.rightward = cell.rightward, active
        return 0

    def add_passive(
        self,
        rule: cython.int,
        frame: cython.p_int,
        active: cython.pointer[Active],
        last: cython.pointer[Edge],
        start: cython.int,
        end: cython.int,
    ) -> cython.int:
        structure = self.unifier.freeze(pointee(frame) + 1, self.packing)
        if not structure:
            return 0
        arity: cython.int = self.table.rules[rule].arity
        size: cython.size_t = cython.sizeof(Edge) + arity * cython.sizeof(cython.p_void)
        edge = cython.cast(cython.pointer[Edge], self.budget.take(size))
        edge.rule, edge.start, edge.end = rule, start, end
        edge.feeds = self.table.rules[rule].feeds
        edge.daughters = cython.cast(cython.pointer[cython.pointer[Edge]], edge + 1)
        if arity == 1:
            last.reused = True
            edge.chain = last.chain + 1
            if edge.chain > MAX_UNARY_CHAIN:
                raise LimitReached(f"the rule {self.table.definitions[rule].name} loops")
        edge.daughters[arity - 1] = last
        while active:
            edge.daughters[active.filled - 1] = active.daughter
            active = active.previous
        return self.insert(edge, structure)

    def insert(self, edge: cython.pointer[Edge], structure: cython.p_int) -> cython.int:
        """Pack an edge into a host that subsumes it, or make it the host of those it subsumes."""
        self.edges += 1
        self.check.extract(structure + 1, edge.vector)
        cell = self.cell(edge.start, edge.end)
        place = cython.address(cell.hosts)
        while self.packing and place[0]:
            host = place[0]
            wanted: cython.int = FORWARD if host.extended else FORWARD | BACKWARD
            if (host.full == cython.NULL) != (edge.full == cython.NULL):
                wanted = 0
            wanted = relation(self.check, host.vector, edge.vector, wanted)
            if wanted:
                wanted = self.subsumption.compare(host.structure, structure, wanted)
            if wanted & FORWARD and self.may_host(host, edge):
                return self.pack(host, edge)
            if wanted & BACKWARD:
                place[0] = host.next
                self.pack(edge, host)
            else:
                place = cython.address(host.next)
        edge.structure = self.budget.keep(structure)
        edge.next, cell.hosts = cell.hosts, edge
        return 0

    def may_host(self, host: cython.pointer[Edge], edge: cython.pointer[Edge]) -> cython.bint:
        if not host.extended:
            return True
        word: cython.int
        for word in range(self.table.words):
            if edge.feeds[word] & self.table.unary[word] & ~host.feeds[word]:
                return False
        return not self.derives_from(edge, host)

    def derives_from(self, edge: cython.pointer[Edge], host: cython.pointer[Edge]) -> cython.bint:
        """Whether unary rules lead from `host` to `edge`, or to one packed with it."""
        while edge:
            if edge.chain and not edge.full:
                self.budget.tick()
                daughter = edge.daughters[0]
                if daughter == host or self.derives_from(daughter, host):
                    return True
            edge = edge.packed
        return False

    def pack(self, host: cython.pointer[Edge], edge: cython.pointer[Edge]) -> cython.int:
        if host.feeds != edge.feeds:
            feeds = cython.cast(cython.pointer[uint64_t], self.budget.take(8 * self.table.words))
            word: cython.int
            for word in range(self.table.words):
                feeds[word] = host.feeds[word] | edge.feeds[word]
            host.feeds = feeds
        last = edge
        while last.packed:
            last = last.packed
        last.packed, host.packed = host.packed, edge
        return 0

    def close(self, start: cython.int, end: cython.int) -> cython.int:
        """Apply unary rules in a cell until nothing is new, then start the other rules."""
        cell = self.cell(start, end)
        word: cython.int
        bits: uint64_t
        edge = cell.hosts
        while edge:
            if edge.extended:
                edge = edge.next
                continue
            edge.extended = True
            for word in range(self.table.words):
                bits = edge.feeds[word] & self.table.unary[word]
                while bits:
                    self.apply_unary(word * 64 + lowest_bit(bits), edge)
                    bits &= bits - 1
            edge = cell.hosts
        edge = cell.hosts
        while edge:
            for word in range(self.table.words):
                bits = edge.feeds[word] & self.table.keys[word]
                while bits:
                    rule: cython.int = word * 64 + lowest_bit(bits)
                    vector = self.table.rules[rule].slots[0].vector
                    if relation(self.check, vector, edge.vector, COMPATIBLE):
                        self.add_active(rule, cython.NULL, edge, start, end)
                    bits &= bits - 1
            edge = edge.next
        return 0

    def apply_unary(self, rule: cython.int, edge: cython.pointer[Edge]) -> cython.int:
        definition = self.table.rules + rule
        if definition.spanning and edge.end - edge.start < self.length:
            return 0
        if not relation(self.check, definition.slots[0].vector, edge.vector, COMPATIBLE):
            return 0
        self.budget.tick()
        empty = definition.restricted if self.packing else definition.full
        frame = self.table.start(empty, edge.structure)
        if frame:
            self.add_passive(rule, frame, cython.NULL, edge, edge.start, edge.end)
        return 0
