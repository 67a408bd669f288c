# cython: boundscheck=False, wraparound=False, cdivision=True
"""The type hierarchy: greatest lower bounds, strings, and where each feature sits in a node.

A type's code has a bit for each declared type at or below it, and two types meet in the AND of
their codes. A meet that no declared type has is added when it is first needed, so the hierarchy
is never closed in advance.
"""

from array import array
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

import cython
from cython.cimports.libc.stdint import int16_t, uint64_t
from cython.cimports.libc.stdlib import calloc, free
from cython.cimports.libc.string import memcmp

if TYPE_CHECKING:
    from cython.cimports.phraseme.parsing.engine.hierarchy import (
        CACHE_SIZE,
        FIRST_STRING,
        CachedGlb,
        Type,
        glb,
    )

MAX_ADDED_TYPES = 200_000


class Hierarchy:
    """Types are numbered from 0, the top, with each after its supertypes."""

    def __init__(
        self,
        names: list,
        codes: Any,
        shapes: Sequence[Sequence[int]],
        feature_names: list,
        introducers: list,
        string_type: int,
        restrictor: Sequence[str],
    ) -> None:
        self.declared = len(names)
        self.names = list(names)
        self.numbers = {name: number for number, name in enumerate(names)}
        self.feature_names = feature_names
        self.feature_numbers = {name: number for number, name in enumerate(feature_names)}
        self.introducers = introducers
        self.string_type = string_type
        self.restrictor = {self.feature_numbers.get(name) for name in restrictor}
        self.words = (self.declared + 63) // 64
        self.codes = codes
        self.shapes, self.strings = [], []
        self.layouts, self.string_numbers, self.joins = {}, {}, {}
        self.types = cython.cast(
            cython.pointer[Type], calloc(self.declared + MAX_ADDED_TYPES, cython.sizeof(Type))
        )
        self.cache = cython.cast(
            cython.pointer[CachedGlb], calloc(CACHE_SIZE, cython.sizeof(CachedGlb))
        )
        if not self.types or not self.cache:
            raise MemoryError
        view: cython.const[cython.uchar][::1] = codes
        first = cython.cast(cython.pointer[uint64_t], cython.address(view[0]))
        number: cython.int
        for number in range(self.declared):
            self.types[number].code = first + number * self.words
            self._lay_out(number, tuple(shapes[number]))

    def __dealloc__(self) -> None:
        free(self.types)
        free(self.cache)

    def _lay_out(self, number: cython.int, shape: tuple) -> None:
        layout = self.layouts.get(shape)
        if layout is None:
            table = array("h", [-1]) * len(self.feature_names) + array("h", shape)
            dropped = 0
            for cell, feature in enumerate(shape):
                table[feature] = cell
                if feature in self.restrictor and cell < 64:
                    dropped |= 1 << cell
            layout = self.layouts[shape] = (table.tobytes(), dropped, shape)
        entry = cython.address(self.types[number])
        entry.slots = cython.cast(cython.pointer[int16_t], cython.cast(cython.p_char, layout[0]))
        entry.features = entry.slots + len(self.feature_names)
        entry.dropped = layout[1]
        entry.arity = len(shape)
        self.shapes.append(layout[2])

    def string(self, text: str) -> cython.int:
        """The number of a string, which is a type of its own below the string type."""
        number = self.string_numbers.get(text)
        if number is None:
            number = self.string_numbers[text] = FIRST_STRING + len(self.strings)
            self.strings.append(text)
        return number

    def text(self, number: cython.int) -> str | None:
        """The string that has this number, or None for a type."""
        return self.strings[number - FIRST_STRING] if number >= FIRST_STRING else None

    def name(self, number: cython.int) -> str:
        """The type's name or the string's text."""
        return self.strings[number - FIRST_STRING] if number >= FIRST_STRING else self.names[number]

    def meet(self, a: cython.int, b: cython.int) -> int:
        """The greatest lower bound, or -1."""
        return glb(self, a, b)

    def subsumes(self, general: cython.int, specific: cython.int) -> bool:
        return glb(self, general, specific) == specific

    def unmet(self, wanted: set, offered: set) -> set:
        """The wanted types that have no greatest lower bound with any that is offered."""
        others: list = list(offered)
        found: set = set()
        a: cython.int
        b: cython.int
        for a in wanted:
            for b in others:
                if a == b or (min(a, b) < FIRST_STRING and glb(self, a, b) >= 0):
                    break
            else:
                found.add(a)
        return found

    def supertypes(self, number: cython.int) -> list:
        """The most specific declared types above an added type."""
        found: list = []
        candidate: cython.int
        lower: cython.int
        code = self.types[number].code
        for candidate in range(self.declared - 1, -1, -1):
            above = self.types[candidate].code
            if self.includes(above, code):
                for lower in found:
                    if above[lower >> 6] >> (lower & 63) & 1:
                        break
                else:
                    found.append(candidate)
        return found

    def add_join(self, code: bytes, shape: tuple | None = None) -> int:
        """Add the type that has this code. `joins` keeps the code alive."""
        number: cython.int = len(self.names)
        if number == self.declared + MAX_ADDED_TYPES:
            raise MemoryError("the type hierarchy needs too many greatest lower bounds")
        self.joins[code] = number
        self.names.append(f"glbtype{len(self.joins)}")
        self.types[number].code = cython.cast(
            cython.pointer[uint64_t], cython.cast(cython.p_char, code)
        )
        if shape is None:
            parents = self.supertypes(number)
            shape = tuple(sorted({each for parent in parents for each in self.shapes[parent]}))
        self._lay_out(number, shape)
        return number

    def find_glb(self, a: cython.int, b: cython.int) -> cython.int:
        if a > b:
            a, b = b, a
        if a == b or a == 0:
            return b
        if b < FIRST_STRING:
            return self.intersect(a, b)
        if a >= FIRST_STRING:
            return -1
        return b if self.intersect(a, self.string_type) == self.string_type else -1

    def intersect(self, a: cython.int, b: cython.int) -> cython.int:
        left, right = self.types[a].code, self.types[b].code
        word: cython.int = 0
        while word < self.words and not left[word] & right[word]:
            word += 1
        if word == self.words:
            return -1
        highest: cython.int = word * 64
        while not (left[word] & right[word]) >> (highest & 63) & 1:
            highest += 1
        size: cython.int = self.words * 8
        code: bytes = bytes(size)
        common = cython.cast(cython.pointer[uint64_t], cython.cast(cython.p_char, code))
        for word in range(self.words):
            common[word] = left[word] & right[word]
        if memcmp(common, self.types[highest].code, size) == 0:
            return highest
        return self.joins.get(code) or self.add_join(code)

    def includes(
        self, outer: cython.pointer[uint64_t], inner: cython.pointer[uint64_t]
    ) -> cython.bint:
        word: cython.int
        missing: uint64_t = 0
        for word in range(self.words):
            missing |= inner[word] & ~outer[word]
        return missing == 0
