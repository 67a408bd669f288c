# cython: language_level=3, boundscheck=False, wraparound=False, cdivision=True, infer_types=True
# mypy: ignore-errors
"""Choosing example sentences for many forms at once."""

import cython
import numpy as np
from cython.cimports.libc.stdint import int32_t, int64_t

NONE = cython.declare(int64_t, 2**63 - 1)


def shortest_texts(
    sentences: int32_t[::1],
    lengths: int32_t[::1],
    sizes: int32_t[::1],
    texts: list,
    prepare: object,
    most: cython.Py_ssize_t,
) -> list:
    """For consecutive groups of these sizes, the texts of the `most` shortest sentences.

    A sentence that recurs is taken once, and among equals the earliest comes first. A text that is
    still None is filled in with `prepare` of its number.
    """
    result = []
    best: int64_t[::1] = np.empty(most + 1, np.int64)
    start: cython.Py_ssize_t = 0
    for group in range(sizes.shape[0]):
        for rank in range(most):
            best[rank] = NONE
        for index in range(start, start + sizes[group]):
            key: int64_t = cython.cast(int64_t, lengths[index]) << 32 | sentences[index]
            if key < best[most - 1]:
                for rank in range(most):
                    if key == best[rank]:
                        break
                    key, best[rank] = max(key, best[rank]), min(key, best[rank])
        start += sizes[group]
        found = []
        for rank in range(most):
            if best[rank] != NONE:
                sentence: int32_t = best[rank] & 0x7FFFFFFF
                if texts[sentence] is None:
                    texts[sentence] = prepare(sentence)
                found.append(texts[sentence])
        result.append(found)
    return result
