cimport cython
from libc.stdint cimport uint8_t

from phraseme.parsing.engine.hierarchy cimport Hierarchy
from phraseme.parsing.engine.unifier cimport Unifier

cdef enum:
    MAX_PATHS = 64
    MAX_STEPS = 512
    COUNTERS = 4096
    COMPATIBLE = 4  # beside FORWARD and BACKWARD

cdef struct Step:
    int parent, feature
    int path  # which path ends here, or -1

@cython.final
cdef class QuickCheck:
    cdef Unifier unifier
    cdef Hierarchy hierarchy
    cdef readonly int paths
    cdef int step_count
    cdef Step steps[MAX_STEPS]
    cdef int* nodes[MAX_STEPS]
    cdef int failures[COUNTERS]
    cdef uint8_t* relations  # by path, value and value
    cdef uint8_t* values     # by type and path
    cdef int value_types[MAX_PATHS][256]
    cdef int value_counts[MAX_PATHS]
    cdef dict step_numbers

    cdef int extract(self, int* cell, uint8_t* vector) except -1
    cdef int add_value(self, int path, int type) except -1
    cdef bint learn(self) except -1


cdef inline int relation(QuickCheck check, uint8_t* a, uint8_t* b, int wanted) noexcept:
    # Those of the wanted relations that hold on every path. Unused paths allow everything.
    cdef uint8_t* table = check.relations
    cdef int path = 0, offset
    while wanted and path < check.paths:
        for offset in range(8):
            wanted &= table[(path + offset) << 16 | a[path + offset] << 8 | b[path + offset]] ^ 7
        path += 8
    return wanted
