cimport cython
cdef struct Block:
    Block* previous
    size_t size

@cython.final
cdef class Budget:
    cdef Block* block
    cdef Block* spare
    cdef char* top
    cdef char* end
    cdef size_t used, most_bytes
    cdef double deadline
    cdef int countdown

    cdef void* take(self, size_t size) except NULL
    cdef int* keep(self, int* structure) except NULL
    cdef int grow(self, size_t size) except -1
    cdef int tick(self) except -1
