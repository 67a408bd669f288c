# cython: boundscheck=False, wraparound=False, cdivision=True
"""Lexical parsing: entries become words by lexical rules, as their spelling directs."""

from typing import Any

import cython
from cython.cimports.libc.stdint import uint64_t
from cython.cimports.phraseme.parsing.engine.budget import Budget
from cython.cimports.phraseme.parsing.engine.cells import as_bytes, cells_of, pointee
from cython.cimports.phraseme.parsing.engine.edges import (
    MAX_UNARY_CHAIN,
    Edge,
    lowest_bit,
    word_derivation,
)
from cython.cimports.phraseme.parsing.engine.quickcheck import COMPATIBLE, relation
from cython.cimports.phraseme.parsing.engine.rules import RuleTable, has_bit

from phraseme.parsing.limits import LimitReached


class Words:
    """The lexical edges of one sentence whose spelling is complete, numbered from 0."""

    def __init__(self, table: RuleTable, budget: Budget, most_affixes: cython.int) -> None:
        self.workspace, self.table, self.budget = table.unifier, table, budget
        self.most_affixes = most_affixes
        self.finished = []

    def __len__(self) -> int:
        return len(self.finished)

    def add(
        self, item: cython.int, start: cython.int, end: cython.int, structure: bytes, spelling: Any
    ) -> None:
        """Add an entry, whose `spelling` says which affixes it still needs."""
        self.extend(self.new_edge(-1 - item, start, end, cells_of(structure)), spelling, 0)

    def span(self, number: cython.int) -> tuple:
        return self.edge(number).start, self.edge(number).end

    def structure(self, number: cython.int) -> bytes:
        return as_bytes(self.edge(number).full)

    def derivation(self, number: cython.int) -> tuple:
        return word_derivation(self.edge(number))

    def keep_only(self, numbers: list) -> None:
        self.finished = [self.finished[number] for number in numbers]

    def edge(self, number: cython.int) -> cython.pointer[Edge]:
        return cython.cast(cython.pointer[Edge], cython.cast(cython.size_t, self.finished[number]))

    def new_edge(
        self, rule: cython.int, start: cython.int, end: cython.int, full: cython.p_int
    ) -> cython.pointer[Edge]:
        edge = cython.cast(cython.pointer[Edge], self.budget.take(cython.sizeof(Edge)))
        edge.rule, edge.start, edge.end = rule, start, end
        edge.full = self.budget.keep(full)
        edge.feeds = self.table.rules[rule].feeds if rule >= 0 else self.table.everything
        self.table.check.extract(edge.full + 1, edge.vector)
        return edge

    def extend(
        self, edge: cython.pointer[Edge], spelling: object, affixes: cython.int
    ) -> cython.int:
        if edge.chain > MAX_UNARY_CHAIN:
            raise LimitReached(f"the rule {self.table.definitions[edge.rule].name} loops")
        if spelling.complete:
            self.finished.append(cython.cast(cython.size_t, edge))
        rule: cython.int
        if affixes < self.most_affixes:
            for rule, following in spelling.steps:
                if has_bit(edge.feeds, rule):
                    self.apply(rule, edge, following, affixes + 1)
        word: cython.int
        for word in range(self.table.words):
            bits: uint64_t = edge.feeds[word] & self.table.unspelt[word]
            while bits:
                self.apply(word * 64 + lowest_bit(bits), edge, spelling, affixes)
                bits &= bits - 1
        return 0

    def apply(
        self, rule: cython.int, edge: cython.pointer[Edge], spelling: object, affixes: cython.int
    ) -> cython.int:
        vector = self.table.rules[rule].slots[0].vector
        if not relation(self.table.check, vector, edge.vector, COMPATIBLE):
            return 0
        self.budget.tick()
        frame = self.table.start(self.table.rules[rule].full, edge.full)
        if not frame:
            return 0
        full = self.workspace.freeze(pointee(frame) + 1, False)
        if not full:
            return 0
        mother = self.new_edge(rule, edge.start, edge.end, full)
        mother.chain = edge.chain + 1
        mother.daughters = cython.cast(
            cython.pointer[cython.pointer[Edge]], self.budget.take(cython.sizeof(cython.p_void))
        )
        mother.daughters[0] = edge
        return self.extend(mother, spelling, affixes)
