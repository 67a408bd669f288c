# cython: language_level=3, boundscheck=False, wraparound=False, cdivision=True, infer_types=True
# cython: initializedcheck=False
# mypy: ignore-errors
"""Hash tables that turn words, and hashes of word sequences, into small numbers.

A slot holds only a number, and the keys lie apart in the order of their numbers. That keeps the
table small, and the keys of common words close together.
"""

import cython
import numpy as np
from cython.cimports.cpython.unicode import PyUnicode_AsUTF8AndSize
from cython.cimports.libc.stdint import int32_t, uint8_t, uint64_t
from cython.cimports.libc.string import memcmp, memcpy
from cython.cimports.phraseme.corpus.kernels.processor import lowest_bit, prefetch

Key = cython.struct(first=uint64_t, second=uint64_t)
Chunk = cython.struct(key=Key, start=cython.p_uchar, size=cython.Py_ssize_t)

SPACE = cython.declare(uint8_t, 32)
GOLDEN = cython.declare(uint64_t, 0x9E3779B97F4A7C15)
EACH_BYTE = cython.declare(uint64_t, 0x0101010101010101)
LONG = cython.declare(uint64_t, 0x8000000000000000)
AHEAD = cython.declare(cython.Py_ssize_t, 16)
KEY = np.dtype([("first", np.uint64), ("second", np.uint64)])


@cython.final
@cython.cclass
class Chunks:
    """Numbers the stretches of text between ASCII spaces and controls, from 1."""

    spellings = cython.declare(list, visibility="readonly")
    slots: int32_t[::1]
    keys: Key[::1]
    shift: cython.int

    def __init__(self) -> None:
        self.spellings = [""]
        self.shift = 64 - 12
        self.slots = np.zeros(1 << 12, np.int32)
        self.keys = np.zeros(1 << 11, KEY)

    def split(self, texts: list) -> np.ndarray:
        """The numbers of the chunks of each text, with a 0 after each text."""
        size: cython.Py_ssize_t = 0
        room: cython.Py_ssize_t = 0
        longest: cython.Py_ssize_t = 0
        for text in texts:
            PyUnicode_AsUTF8AndSize(text, cython.address(size))
            room += size // 2 + 2
            longest = max(longest, size)
        result = np.empty(room, np.int32)
        numbers: int32_t[::1] = result
        # Sixteen bytes are read at a time, so a text needs room after it.
        padded: uint8_t[::1] = np.zeros(longest + 17, np.uint8)
        count: cython.Py_ssize_t = 0
        chunks = cython.declare(Chunk[32])
        for text in texts:
            at: cython.p_uchar = cython.address(padded[0])
            source = PyUnicode_AsUTF8AndSize(text, cython.address(size))
            memcpy(at, source, size + 1)
            end: cython.p_uchar = at + size
            while at < end:
                found: cython.Py_ssize_t = 0
                while at < end and found < 32:
                    _read_chunk(at, cython.address(chunks[found]))
                    prefetch(cython.address(self.slots[self._home(chunks[found].key)]))
                    at += chunks[found].size + 1
                    found += chunks[found].size > 0
                for index in range(found):
                    numbers[count] = self._number(cython.address(chunks[index]))
                    count += 1
            numbers[count] = 0
            count += 1
        return result[:count].copy()

    @cython.cfunc
    @cython.inline
    @cython.exceptval(check=False)
    def _home(self, key: Key) -> cython.size_t:
        return (key.first ^ key.second * GOLDEN) * GOLDEN >> self.shift

    @cython.cfunc
    @cython.inline
    @cython.exceptval(-1)
    def _number(self, chunk: cython.pointer(Chunk)) -> int32_t:
        at: cython.size_t = self._home(chunk.key)
        while self.slots[at]:
            key: Key = self.keys[self.slots[at]]
            same: cython.bint = key.first == chunk.key.first and key.second == chunk.key.second
            if same and (chunk.size < 16 or self._spells(self.slots[at], chunk)):
                return self.slots[at]
            at = (at + 1) & (self.slots.shape[0] - 1)
        return self._add(chunk, at)

    @cython.cfunc
    @cython.exceptval(check=False)
    def _spells(self, number: int32_t, chunk: cython.pointer(Chunk)) -> cython.bint:
        size: cython.Py_ssize_t = 0
        known = PyUnicode_AsUTF8AndSize(self.spellings[number], cython.address(size))
        return size == chunk.size and not memcmp(known, chunk.start, size)

    @cython.cfunc
    @cython.exceptval(-1)
    def _add(self, chunk: cython.pointer(Chunk), at: cython.size_t) -> int32_t:
        number: int32_t = len(self.spellings)
        self.spellings.append(chunk.start[: chunk.size].decode("utf-8"))
        self.slots[at] = number
        self.keys[number] = chunk.key
        if number + 1 == self.keys.shape[0]:
            self.keys = np.resize(self.keys.base, 2 * self.keys.shape[0])
            self.slots = np.zeros(2 * self.slots.shape[0], np.int32)
            self.shift -= 1
            for each in range(1, number + 1):
                _put(self.slots, self._home(self.keys[each]), each)
        return number


@cython.cfunc
@cython.inline
@cython.exceptval(check=False)
def _read_chunk(start: cython.p_uchar, chunk: cython.pointer(Chunk)) -> cython.void:
    """One of up to 15 bytes is its own key, found without a branch. A longer one has a hash."""
    key = cython.declare(Key)
    memcpy(cython.address(key), start, 16)
    first_ends: uint64_t = _spaces(key.first)
    second_ends: uint64_t = _spaces(key.second)
    chunk.start = start
    if first_ends | second_ends:
        chunk.key.first = key.first & ((first_ends & -first_ends) >> 7) - 1
        goes_on: uint64_t = -cython.cast(uint64_t, first_ends == 0)
        chunk.key.second = key.second & ((second_ends & -second_ends) >> 7) - 1 & goes_on
        chunk.size = (lowest_bit(first_ends | second_ends & goes_on) >> 3) + (8 & goes_on)
    else:
        chunk.size = 16
        while start[chunk.size] > SPACE:
            key.first = (key.first ^ start[chunk.size]) * GOLDEN
            chunk.size += 1
        chunk.key = Key(first=key.first, second=key.second | LONG)


@cython.cfunc
@cython.inline
@cython.exceptval(check=False)
def _spaces(eight: uint64_t) -> uint64_t:
    """Its lowest bit is the top one of the first space or control, on a little-endian machine."""
    return (eight - EACH_BYTE * (SPACE + 1)) & ~eight & EACH_BYTE << 7


@cython.final
@cython.cclass
class Lookup:
    """Finds keys among a fixed set of distinct ones."""

    slots: int32_t[::1]
    keys: uint64_t[::1]
    shift: cython.int

    def __init__(self, keys: uint64_t[::1]) -> None:
        bits = (2 * len(keys) + 1).bit_length()
        self.keys, self.shift = keys, 64 - bits
        self.slots = np.zeros(1 << bits, np.int32)
        for index in range(keys.shape[0]):
            if index + AHEAD < keys.shape[0]:
                prefetch(cython.address(self.slots[keys[index + AHEAD] * GOLDEN >> self.shift]))
            _put(self.slots, keys[index] * GOLDEN >> self.shift, index + 1)

    def find(self, keys: uint64_t[::1]) -> np.ndarray:
        """The place of each key in the set, or -1."""
        result = np.empty(keys.shape[0], np.int32)
        found: int32_t[::1] = result
        slots: int32_t[::1] = self.slots
        for index in range(keys.shape[0]):
            if index + 2 * AHEAD < keys.shape[0]:
                prefetch(cython.address(slots[keys[index + 2 * AHEAD] * GOLDEN >> self.shift]))
                soon: int32_t = slots[keys[index + AHEAD] * GOLDEN >> self.shift]
                prefetch(cython.address(self.keys[soon - 1]))
            at: cython.size_t = keys[index] * GOLDEN >> self.shift
            while slots[at] and self.keys[slots[at] - 1] != keys[index]:
                at = (at + 1) & (slots.shape[0] - 1)
            found[index] = slots[at] - 1
        return result


def first_places(keys: uint64_t[::1]) -> np.ndarray:
    """For each key, the place of the first that equals it."""
    result = np.empty(keys.shape[0], np.int32)
    firsts: int32_t[::1] = result
    bits: cython.int = (2 * len(keys) + 1).bit_length()
    slots: int32_t[::1] = np.zeros(cython.cast(cython.size_t, 1) << bits, np.int32)
    for index in range(keys.shape[0]):
        at: cython.size_t = keys[index] * GOLDEN >> (64 - bits)
        while slots[at] and keys[slots[at] - 1] != keys[index]:
            at = (at + 1) & (slots.shape[0] - 1)
        slots[at] = slots[at] or index + 1
        firsts[index] = slots[at] - 1
    return result


@cython.cfunc
@cython.inline
@cython.exceptval(check=False)
def _put(slots: int32_t[::1], at: cython.size_t, number: int32_t) -> cython.void:
    while slots[at]:
        at = (at + 1) & (slots.shape[0] - 1)
    slots[at] = number
