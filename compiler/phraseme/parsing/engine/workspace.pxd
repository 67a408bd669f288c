from phraseme.parsing.engine.unifier cimport Unifier

cdef class Workspace(Unifier):
    cdef int* node_at(self, int* cell) except? NULL
    cdef int* step(self, int* cell, int feature) except? NULL
    cdef int unfold_cell(self, int* cell, int depth) except -1
    cpdef int new(self, int type) except -1
    cpdef bint constrain(self, int handle, int type) except -1
    cpdef bint identify(self, int a, int b) except -1
    cpdef int enter(self, int handle, int feature) except -2
    cpdef int follow(self, int handle, tuple path) except -2
