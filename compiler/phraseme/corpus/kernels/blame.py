# cython: language_level=3, boundscheck=False, wraparound=False, cdivision=True, infer_types=True
# mypy: ignore-errors
"""The inner loop of the mining methods that share out the blame for failed sentences."""

import cython
import numpy as np
from cython.cimports.libc.stdint import int32_t, int64_t


def share_blame(
    forms: int32_t[::1], sizes: int64_t[::1], suspicion: cython.double[::1]
) -> np.ndarray:
    """Each form's total blame, where a sentence shares one unit in proportion to suspicion.

    `forms` holds those of each failed sentence in turn, `sizes` how many each has.
    """
    result = np.zeros(suspicion.shape[0])
    blame: cython.double[::1] = result
    start: cython.Py_ssize_t = 0
    for sentence in range(sizes.shape[0]):
        total: cython.double = 0
        for index in range(start, start + sizes[sentence]):
            total += suspicion[forms[index]]
        if total > 0:
            share = 1 / total
            for index in range(start, start + sizes[sentence]):
                blame[forms[index]] += share
        start += sizes[sentence]
    return result * suspicion
