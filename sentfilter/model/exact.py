"""Rounds matrices so that their product is exact in single precision.

BLAS adds in an order that depends on where a row lies in its matrix, so a sentence's score would
otherwise depend, in its last bits, on the batch, the number of jobs and the cache. Once each row
and each column is a vector of whole steps no longer than 2¹², every partial sum is a whole number
below 2²⁴, and no order of adding rounds at all. The price is an error of about one part in 500.
"""

import numpy as np

from sentfilter.document import Floats

LONGEST_IN_STEPS = 4000  # 2¹², less room for the rounding itself


def snap_rows(matrix: Floats) -> Floats:
    lengths = np.sqrt(np.square(matrix).sum(axis=1, keepdims=True))
    steps = np.ldexp(np.float32(1), np.frexp(lengths / LONGEST_IN_STEPS)[1])  # powers of two
    snapped: Floats = np.rint(matrix / steps) * steps
    return snapped


def snap_columns(matrix: Floats) -> Floats:
    return np.ascontiguousarray(snap_rows(matrix.T).T)
