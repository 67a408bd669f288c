# cython: language_level=3, boundscheck=False, wraparound=False, cdivision=True, infer_types=True
# mypy: ignore-errors
"""Hash tables that turn words, and hashes of word sequences, into small numbers."""

import cython
import numpy as np
from cython.cimports.cpython.unicode import PyUnicode_AsUTF8AndSize
from cython.cimports.libc.stdint import int32_t, uint8_t, uint64_t
from cython.cimports.libc.string import memcmp

Slot = cython.struct(key=uint64_t, number=int32_t)

SPACE = cython.declare(uint8_t, 32)
GOLDEN = cython.declare(uint64_t, 0x9E3779B97F4A7C15)
LONG = cython.declare(uint64_t, 0x8000000000000000)
SLOT = np.dtype([("key", np.uint64), ("number", np.int32)], align=True)


@cython.final
@cython.cclass
class Chunks:
    """Numbers the stretches of text between ASCII spaces and controls, from 1."""

    spellings = cython.declare(list, visibility="readonly")
    slots: Slot[::1]
    shift: cython.int

    def __init__(self) -> None:
        self.spellings = [b""]
        self.shift = 64 - 12
        self.slots = np.zeros(1 << 12, SLOT)

    def split(self, texts: list) -> np.ndarray:
        """The numbers of the chunks of each text, with a 0 after each text."""
        size: cython.Py_ssize_t = 0
        room: cython.Py_ssize_t = 0
        for text in texts:
            room += len(text) // 2 + 2
        result = np.empty(room, np.int32)
        numbers: int32_t[::1] = result
        count: cython.Py_ssize_t = 0
        key: uint64_t
        for text in texts:
            at = cython.cast(cython.p_uchar, PyUnicode_AsUTF8AndSize(text, cython.address(size)))
            end: cython.p_uchar = at + size
            while at < end:
                start: cython.p_uchar = at
                key = 0
                while at[0] > SPACE:
                    key = (key << 8 | key >> 56) ^ at[0]
                    at += 1
                if at > start:
                    numbers[count] = self._number(key, start, at - start)
                    count += 1
                at += 1
            numbers[count] = 0
            count += 1
        return result[:count].copy()

    @cython.cfunc
    @cython.inline
    @cython.exceptval(-1, check=False)
    def _number(self, key: uint64_t, start: cython.p_uchar, size: cython.Py_ssize_t) -> int32_t:
        """A chunk of up to seven bytes is its own key, and needs no comparison."""
        if size > 7:
            for index in range(size):
                key = (key ^ start[index]) * GOLDEN
            key |= LONG
        last: cython.size_t = self.slots.shape[0] - 1
        at: cython.size_t = key * GOLDEN >> self.shift
        while self.slots[at].number:
            if self.slots[at].key == key:
                if size <= 7:
                    return self.slots[at].number
                known: bytes = self.spellings[self.slots[at].number]
                if len(known) == size and not memcmp(
                    cython.cast(cython.p_char, known), start, size
                ):
                    return self.slots[at].number
            at = (at + 1) & last
        number: int32_t = len(self.spellings)
        self.spellings.append(start[:size])
        self.slots[at] = Slot(key=key, number=number)
        if 2 * cython.cast(cython.size_t, number) > last:
            self._grow()
        return number

    @cython.cfunc
    def _grow(self) -> cython.void:
        old: Slot[::1] = self.slots
        self.slots = np.zeros(2 * old.shape[0], SLOT)
        self.shift -= 1
        for index in range(old.shape[0]):
            if old[index].number:
                _put(self.slots, self.shift, old[index])


@cython.final
@cython.cclass
class Lookup:
    """Finds keys among a fixed set of distinct ones."""

    slots: Slot[::1]
    shift: cython.int

    def __init__(self, keys: uint64_t[::1]) -> None:
        bits = (2 * len(keys) + 1).bit_length()
        self.shift = 64 - bits
        self.slots = np.zeros(1 << bits, SLOT)
        for index in range(keys.shape[0]):
            _put(self.slots, self.shift, Slot(key=keys[index], number=index + 1))

    def find(self, keys: uint64_t[::1]) -> np.ndarray:
        """The place of each key in the set, or -1."""
        result = np.empty(keys.shape[0], np.int32)
        found: int32_t[::1] = result
        slots: Slot[::1] = self.slots
        last: cython.size_t = slots.shape[0] - 1
        for index in range(keys.shape[0]):
            at: cython.size_t = keys[index] * GOLDEN >> self.shift
            while slots[at].number and slots[at].key != keys[index]:
                at = (at + 1) & last
            found[index] = slots[at].number - 1
        return result


@cython.cfunc
@cython.inline
@cython.exceptval(check=False)
def _put(slots: Slot[::1], shift: cython.int, slot: Slot) -> cython.void:
    at: cython.size_t = slot.key * GOLDEN >> shift
    while slots[at].number:
        at = (at + 1) & (slots.shape[0] - 1)
    slots[at] = slot
