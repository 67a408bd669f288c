cimport cython
from phraseme.parsing.engine.budget cimport Budget
from phraseme.parsing.engine.edges cimport Edge
from phraseme.parsing.engine.rules cimport RuleTable
from phraseme.parsing.engine.workspace cimport Workspace

@cython.final
cdef class Words:
    cdef Workspace workspace
    cdef RuleTable table
    cdef Budget budget
    cdef list finished
    cdef int most_affixes

    cdef Edge* edge(self, int number) except NULL
    cdef Edge* new_edge(self, int rule, int start, int end, int* full) except NULL
    cdef int extend(self, Edge* edge, object spelling, int affixes) except -1
    cdef int apply(self, int rule, Edge* edge, object spelling, int affixes) except -1
