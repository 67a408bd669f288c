# cython: boundscheck=False, wraparound=False, cdivision=True
"""Rules laid out for the chart, with the filter that says which can feed which."""

from typing import TYPE_CHECKING

import cython
from cython.cimports.libc.stdint import uint64_t
from cython.cimports.libc.stdlib import calloc, free
from cython.cimports.libc.string import memcpy
from cython.cimports.phraseme.parsing.engine.cells import (
    ARITY_SHIFT,
    cells_of,
    node_arity,
    pointee,
)
from cython.cimports.phraseme.parsing.engine.quickcheck import QuickCheck
from cython.cimports.phraseme.parsing.engine.unifier import Unifier

if TYPE_CHECKING:
    from cython.cimports.phraseme.parsing.engine.rules import MAX_DAUGHTERS, Rule, Slot

MOST_DAUGHTERS = MAX_DAUGHTERS


class RuleTable:
    def __init__(self, unifier: Unifier, definitions: list) -> None:
        """`definitions` are `phraseme.parsing.rules.Rule`s."""
        self.unifier, self.definitions = unifier, definitions
        self.check = QuickCheck(unifier)
        self.count = len(definitions)
        self.slot_count = sum([len(each.order) for each in definitions])
        self.words = self.slot_count // 64 + 1
        self.rules = cython.cast(cython.pointer[Rule], calloc(self.count + 1, cython.sizeof(Rule)))
        self.slots = cython.cast(
            cython.pointer[Slot], calloc(self.slot_count + 1, cython.sizeof(Slot))
        )
        self.masks = cython.cast(cython.pointer[uint64_t], calloc(self.count + 5, 8 * self.words))
        if not self.rules or not self.slots or not self.masks:
            raise MemoryError
        self.everything = self.masks + self.count * self.words
        self.syntactic = self.everything + self.words
        self.unspelt = self.syntactic + self.words
        self.unary = self.unspelt + self.words
        self.keys = self.unary + self.words

        slots = self.slots
        spare_bit: cython.int = self.count
        number: cython.int
        step: cython.int
        for number, definition in enumerate(definitions):
            rule = self.rules + number
            rule.arity, rule.spanning = len(definition.order), definition.spanning
            rule.full, rule.restricted = cells_of(definition.full), cells_of(definition.restricted)
            rule.feeds, rule.slots = self.masks + number * self.words, slots
            slots += rule.arity
            for step in range(rule.arity):
                slot = rule.slots + step
                slot.bit = spare_bit + step - 1 if step else number
                slot.leftward = definition.order[step] < definition.order[0]
                set_bit(self.everything, slot.bit)
                if not definition.lexical:
                    set_bit(self.syntactic, slot.bit)
            spare_bit += rule.arity - 1
            if not definition.affix:
                set_bit(self.unary if rule.arity == 1 else self.keys, number)
                if definition.lexical:
                    set_bit(self.unspelt, number)

    def __dealloc__(self) -> None:
        free(self.rules)
        free(self.slots)
        free(self.masks)

    def compute_filter(self) -> bytes:
        """Try every mother in every slot."""
        unifier: Unifier = self.unifier
        producer: cython.int
        consumer: cython.int
        step: cython.int
        for producer in range(self.count):
            for consumer in range(self.count):
                rule = self.rules + consumer
                for step in range(rule.arity):
                    unifier.top = unifier.heap
                    mother = pointee(unifier.load(self.rules[producer].full)) + 1
                    daughter = pointee(unifier.load(rule.full)) + 1 + rule.arity - step
                    if unifier.unify(daughter, mother):
                        set_bit(self.rules[producer].feeds, rule.slots[step].bit)
        return cython.cast(cython.p_char, self.masks)[: 8 * self.count * self.words]

    def adopt_filter(self, masks: bytes) -> None:
        memcpy(self.masks, cython.cast(cython.p_char, masks), 8 * self.count * self.words)

    def start(self, frame: cython.p_int, daughter: cython.p_int) -> cython.p_int:
        """Load a frozen frame on an empty heap and fill its next slot. Gives its cell, or NULL."""
        self.unifier.top = self.unifier.heap
        frame = self.unifier.load(frame)
        return frame if self.fill(frame, daughter) else cython.NULL

    def fill(self, frame: cython.p_int, daughter: cython.p_int) -> cython.bint:
        """Unify a frozen daughter with a frame's next slot, which the frame then loses."""
        node = pointee(frame)
        if self.unifier.unify(node + node_arity(node), self.unifier.load(daughter)):
            node[0] -= 1 << ARITY_SHIFT
            return True
        if self.check.learn():
            self.refresh_vectors()
        return False

    def refresh_vectors(self) -> cython.int:
        number: cython.int
        step: cython.int
        for number in range(self.count):
            rule = self.rules + number
            for step in range(rule.arity):
                cell = pointee(rule.full + 1) + 1 + rule.arity - step
                self.check.extract(cell, rule.slots[step].vector)
        return 0


@cython.cfunc
@cython.exceptval(check=False)
def set_bit(mask: cython.pointer[uint64_t], bit: cython.int) -> cython.void:
    mask[bit >> 6] |= cython.cast(uint64_t, 1) << (bit & 63)
