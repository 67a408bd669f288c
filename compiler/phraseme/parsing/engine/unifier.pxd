cimport cython
from libc.stdint cimport int16_t

from phraseme.parsing.engine.hierarchy cimport Hierarchy

cdef enum:
    HEAP_CELLS = 1 << 22
    MAX_DEPTH = 4000

cdef class Unifier:
    cdef readonly Hierarchy hierarchy
    cdef int* heap
    cdef int* top
    cdef int depth
    cdef bint restricting
    cdef int16_t failure[MAX_DEPTH + 1]  # the path of the last clash, innermost feature first
    cdef int failure_length
    cdef int clash[2]
    cdef public object expand_type
    cdef list keep_alive

    cdef int* allocate(self, int cells) except NULL
    cdef int* load(self, int* structure) except NULL
    cdef int* constraint(self, int type) except NULL
    cdef int unify(self, int* a, int* b) except -1
    cdef int join(self, int* a, int* b) except -1
    cdef int refine(self, int* cell, int type) except -1
    cdef int merge(self, int* node, int* other) except -1
    cdef int* freeze(self, int* cell, bint restricted) except? NULL
    cdef bint copy_node(self, int* source, int* target) noexcept
