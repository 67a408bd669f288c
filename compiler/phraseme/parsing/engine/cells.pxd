# A feature structure is an array of 32-bit cells. The low two bits say what a cell holds:
#
#   LEAF   a type, which stands for that type's whole constraint until something adds to it
#   LINK   the distance to the cell that this one is identified with
#   NODE   the distance to a header (type and arity), followed by a cell for each feature
#   MOVED  only while freezing: where the cell has been copied to
#
# Distances are relative, so a structure can be copied or mapped anywhere as it is. A frozen
# structure is its length in cells, its root cell, then its nodes.

cdef enum:
    LEAF = 0
    LINK = 1
    NODE = 2
    MOVED = 3
    ARITY_SHIFT = 20

cdef inline int* pointee(int* cell) noexcept:
    return <int*>(<char*>cell + (cell[0] & ~3))

cdef inline int* resolve(int* cell) noexcept:
    while cell[0] & 3 == LINK:
        cell = pointee(cell)
    return cell

cdef inline void point(int* cell, int* target, int kind) noexcept:
    cell[0] = <int>(<char*>target - <char*>cell) | kind

cdef inline int node_type(int* node) noexcept:
    return node[0] & ((1 << ARITY_SHIFT) - 1)

cdef inline int node_arity(int* node) noexcept:
    return node[0] >> ARITY_SHIFT

cdef inline int cell_type(int* cell) noexcept:
    return node_type(pointee(cell)) if cell[0] & 3 == NODE else cell[0] >> 2

cdef inline int* cells_of(bytes structure) noexcept:
    return <int*><char*>structure

cdef inline bytes as_bytes(int* structure):
    return (<char*>structure)[: 4 * (structure[0] + 1)]
