cimport cython

@cython.final
cdef class Shape:
    cdef readonly str role, category
    cdef readonly Py_ssize_t start, end, head
    cdef readonly tuple children
    cdef readonly dict roles

cdef class Part:
    cdef readonly Shape shape
    cdef readonly tuple all_words

cdef class Variant(Part):
    cdef readonly object parameters, origins

@cython.locals(part=Part)
cdef Part part_of(Shape shape, tuple words)
