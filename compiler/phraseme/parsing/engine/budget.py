# cython: boundscheck=False, wraparound=False, cdivision=True
"""The time and memory that one sentence may use. Its memory is given back all at once."""

from time import thread_time
from typing import TYPE_CHECKING

import cython
from cython.cimports.cpython.exc import PyErr_CheckSignals
from cython.cimports.libc.stdlib import free, malloc
from cython.cimports.libc.string import memcpy, memset

from phraseme.parsing.limits import LimitReached

if TYPE_CHECKING:
    from cython.cimports.phraseme.parsing.engine.budget import Block

BLOCK_BYTES = cython.declare(cython.size_t, 1 << 19)
SPARE_BLOCKS = cython.declare(cython.int, 64)
TICKS_PER_CHECK = cython.declare(cython.int, 256)


class Budget:
    def __dealloc__(self) -> None:
        free_blocks(self.block)
        free_blocks(self.spare)

    def start(self, seconds: cython.double, megabytes: cython.size_t) -> None:
        """Begin a sentence, dropping all that the last one took."""
        kept: cython.int = 0
        while self.block and kept < SPARE_BLOCKS:
            block = self.block
            self.block, block.previous = block.previous, self.spare
            self.spare = block
            kept += 1
        free_blocks(self.block)
        self.block = cython.NULL
        self.top = self.end = cython.NULL
        self.used, self.most_bytes = 0, megabytes << 20
        self.deadline = thread_time() + seconds
        self.countdown = 0

    def check(self) -> None:
        self.tick()

    def charge(self, size: cython.size_t) -> None:
        self.used += size
        if self.used > self.most_bytes:
            raise LimitReached("out of memory")

    def tick(self) -> cython.int:
        self.countdown -= 1
        if self.countdown < 0:
            self.countdown = TICKS_PER_CHECK
            PyErr_CheckSignals()
            if thread_time() >= self.deadline:
                raise LimitReached("out of time")
        return 0

    def take(self, size: cython.size_t) -> cython.p_void:
        """Zeroed memory."""
        size = (size + 7) & ~7
        if size > cython.cast(cython.size_t, self.end - self.top):
            self.grow(size)
        self.top += size
        return memset(self.top - size, 0, size)

    def keep(self, structure: cython.p_int) -> cython.p_int:
        size: cython.size_t = 4 * (structure[0] + 1)
        return cython.cast(cython.p_int, memcpy(self.take(size), structure, size))

    def grow(self, size: cython.size_t) -> cython.int:
        size = max(size + cython.sizeof(Block), BLOCK_BYTES)
        self.charge(size)
        block = self.spare
        if block and block.size >= size:
            self.spare = block.previous
        else:
            block = cython.cast(cython.pointer[Block], malloc(size))
            if not block:
                raise LimitReached("out of memory")
            block.size = size
        block.previous, self.block = self.block, block
        self.top = cython.cast(cython.p_char, block + 1)
        self.end = cython.cast(cython.p_char, block) + block.size
        return 0


@cython.cfunc
@cython.exceptval(check=False)
def free_blocks(block: cython.pointer[Block]) -> cython.void:
    while block:
        previous = block.previous
        free(block)
        block = previous
