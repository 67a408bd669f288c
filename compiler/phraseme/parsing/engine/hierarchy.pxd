cimport cython
from libc.stdint cimport int16_t, uint64_t

cdef enum:
    FIRST_STRING = 1 << 20  # strings are numbered from here, above every type
    CACHE_SIZE = 1 << 15

cdef struct Type:
    int* constraint    # NULL until it is expanded
    int16_t* slots     # for each feature of the grammar, its cell in a node, or -1
    int16_t* features  # for each cell of a node, its feature
    uint64_t dropped   # the cells that the packing restrictor leaves out
    uint64_t* code     # a bit for each declared type at or below this one
    int arity

cdef struct CachedGlb:
    uint64_t pair
    int glb

@cython.final
cdef class Hierarchy:
    cdef Type* types
    cdef CachedGlb* cache
    cdef int words, string_type
    cdef readonly int declared
    cdef readonly list names, feature_names, introducers, shapes, strings
    cdef readonly dict numbers, feature_numbers, joins
    cdef dict layouts, string_numbers
    cdef object codes, restrictor

    cdef int find_glb(self, int a, int b) except -2
    cdef int intersect(self, int a, int b) except -2
    cdef bint includes(self, uint64_t* outer, uint64_t* inner) noexcept
    cpdef int string(self, str text) except -1


cdef inline CachedGlb* cache_line(Hierarchy hierarchy, uint64_t pair) noexcept:
    return hierarchy.cache + (((pair * 0x9E3779B97F4A7C15ULL) >> 40) & (CACHE_SIZE - 1))


cdef inline int glb(Hierarchy hierarchy, int a, int b) except -2:
    cdef uint64_t pair = (<uint64_t>a << 32) | b
    cdef CachedGlb* line = cache_line(hierarchy, pair)
    if line.pair != pair:
        line.glb = hierarchy.find_glb(a, b)
        line.pair = pair
    return line.glb
