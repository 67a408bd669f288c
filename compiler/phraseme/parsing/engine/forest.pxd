cimport cython
from phraseme.parsing.engine.budget cimport Budget
from phraseme.parsing.engine.edges cimport Edge
from phraseme.parsing.engine.rules cimport MAX_DAUGHTERS, RuleTable
from phraseme.parsing.engine.unifier cimport Unifier

cdef struct Instance:
    Instance* next
    Edge* edge
    int* structure
    Instance** daughters

cdef struct Unpacking:
    Instance* first
    Edge* alternative                # the packed edge being worked through; NULL when all are done
    Instance* choice[MAX_DAUGHTERS]  # the daughters last tried for it

@cython.final
cdef class Forest:
    cdef RuleTable table
    cdef Unifier unifier
    cdef Budget budget
    cdef list roots
    cdef dict described
    cdef Edge* host
    cdef Instance* current
    cdef Instance passing
    cdef bytes held

    cdef tuple describe(self, Instance* instance)
    cdef int root_of(self, int* structure) except -2
    cdef Instance* successor(self, Edge* host, Instance* previous, bint lasting) except? NULL
    cdef bint next_choice(self, Unpacking* state) except -1
    cdef int* rebuild(self, Edge* edge, Instance** choice) except? NULL
    cdef Instance* keep(self, Edge* edge, int* structure, Instance** choice) except NULL
