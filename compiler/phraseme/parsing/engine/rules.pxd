cimport cython
from libc.stdint cimport uint8_t, uint64_t

from phraseme.parsing.engine.quickcheck cimport MAX_PATHS, QuickCheck
from phraseme.parsing.engine.unifier cimport Unifier

cdef enum:
    MAX_DAUGHTERS = 8

cdef struct Slot:
    int bit          # its bit in a mask; a rule's first slot has the rule's own number
    bint leftward    # whether it lies to the left of the daughters found before it
    uint8_t vector[MAX_PATHS]

cdef struct Rule:
    int arity
    bint spanning
    int* full        # a frame: the mother, then the daughters, with the first to be filled last
    int* restricted
    uint64_t* feeds  # the slots that the mother might fill
    Slot* slots      # in the order of filling

@cython.final
cdef class RuleTable:
    cdef Unifier unifier
    cdef QuickCheck check
    cdef Rule* rules
    cdef Slot* slots
    cdef readonly int count
    cdef int slot_count, words
    cdef uint64_t* masks
    cdef uint64_t* everything
    cdef uint64_t* syntactic  # the slots of syntactic rules
    cdef uint64_t* unspelt    # the slots of lexical rules without spelling
    cdef uint64_t* unary      # the slots of unary rules without spelling
    cdef uint64_t* keys       # the first slots of rules with several daughters
    cdef list definitions

    cdef int* start(self, int* frame, int* daughter) except? NULL
    cdef bint fill(self, int* frame, int* daughter) except -1
    cdef int refresh_vectors(self) except -1


cdef inline bint has_bit(uint64_t* mask, int bit) noexcept:
    return mask[bit >> 6] >> (bit & 63) & 1
