cimport cython
from libc.stdint cimport int64_t

from phraseme.parsing.engine.hierarchy cimport Hierarchy

cdef enum:
    FORWARD = 1   # the first subsumes the second
    BACKWARD = 2  # the second subsumes the first
    MAX_CELLS = 1 << 17

@cython.final
cdef class Subsumption:
    cdef Hierarchy hierarchy
    cdef int64_t* forward_map
    cdef int64_t* backward_map
    cdef int64_t epoch
    cdef int* first
    cdef int* second

    cdef int compare(self, int* first, int* second, int wanted) except -1
    cdef int compare_cells(self, int* a, int* b, int wanted) except -1
