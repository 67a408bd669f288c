cimport cython
from libc.stdint cimport uint8_t, uint64_t

from phraseme.parsing.engine.budget cimport Budget
from phraseme.parsing.engine.edges cimport Edge
from phraseme.parsing.engine.quickcheck cimport QuickCheck
from phraseme.parsing.engine.rules cimport RuleTable
from phraseme.parsing.engine.subsumption cimport Subsumption
from phraseme.parsing.engine.unifier cimport Unifier

cdef struct Active:
    Active* next
    uint8_t* vector   # of the slot to fill next: the rule's own until the active edge is built
    int bit           # that slot's bit
    int rule
    int filled        # how many daughters it has
    int builds        # how often it has been unified; -1 once that has failed
    int* frame        # kept from its second use on
    Edge* daughter    # the last one found
    Active* previous  # holds the others

cdef struct Cell:
    Edge* hosts
    Active* leftward
    Active* rightward

@cython.final
cdef class Chart:
    cdef RuleTable table
    cdef Unifier unifier
    cdef QuickCheck check
    cdef Subsumption subsumption
    cdef Budget budget
    cdef Cell* cells
    cdef int length
    cdef bint packing
    cdef readonly int edges

    cdef Cell* cell(self, int start, int end) noexcept
    cdef int combine(self, Active* active, Edge* hosts, int start, int end) except -1
    cdef int* build(self, Active* active) except? NULL
    cdef int add_active(self, int rule, Active* previous, Edge* daughter, int start, int end) except -1
    cdef int add_passive(self, int rule, int* frame, Active* active, Edge* last, int start, int end) except -1
    cdef int insert(self, Edge* edge, int* structure) except -1
    cdef bint may_host(self, Edge* host, Edge* edge) except -1
    cdef bint derives_from(self, Edge* edge, Edge* host) except -1
    cdef int pack(self, Edge* host, Edge* edge) except -1
    cdef int close(self, int start, int end) except -1
    cdef int apply_unary(self, int rule, Edge* edge) except -1
