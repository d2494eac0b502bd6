import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from sentfilter.model.exact import snap_columns, snap_rows


@given(st.integers(0, 1000), st.integers(1, 400), st.floats(1e-3, 1e3), st.sampled_from([0, 5]))
def test_a_product_of_snapped_matrices_is_exact_and_close(seed, size, scale, mean):
    random = np.random.default_rng(seed)
    rows = (scale * random.normal(mean, 1, (13, size))).astype(np.float32)
    kernel = random.normal(mean, 1, (size, 9)).astype(np.float32)
    left, right = snap_rows(rows), snap_columns(kernel)
    assert np.array_equal(left @ right, left.astype(np.float64) @ right.astype(np.float64))
    assert np.linalg.norm(left - rows) < 0.004 * np.linalg.norm(rows)
