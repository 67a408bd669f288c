from libc.stdint cimport uint64_t

cdef extern from *:
    void prefetch "__builtin_prefetch" (const void*) noexcept
    int lowest_bit "__builtin_ctzll" (uint64_t) noexcept
