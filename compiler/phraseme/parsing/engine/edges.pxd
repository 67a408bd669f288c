from libc.stdint cimport uint8_t, uint64_t

from phraseme.parsing.engine.quickcheck cimport MAX_PATHS

cdef extern from *:
    int lowest_bit "__builtin_ctzll" (uint64_t) noexcept

cdef enum:
    MAX_UNARY_CHAIN = 100

cdef struct Edge:
    Edge* next         # the next host in its cell
    uint64_t* feeds    # the slots that it, or an edge packed into it, might fill
    uint8_t vector[MAX_PATHS]
    int* structure     # restricted
    int* full          # only on lexical edges
    Edge* packed       # the next edge that the same host stands for
    Edge** daughters   # in the order of filling
    void* unpacking
    int rule           # or, for an entry, -1 minus the number of its item
    int start, end
    int chain          # how many unary rules in a row end here
    bint extended      # whether unary rules have been tried on it
    bint reused        # whether one of them applied


cdef inline tuple word_derivation(Edge* edge):
    daughters = (word_derivation(edge.daughters[0]),) if edge.rule >= 0 else ()
    return edge.rule, edge.start, edge.end, daughters
