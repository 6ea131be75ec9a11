"""Exact odds, charts and grading. Values are expected gains for each chip of the opening bet."""

import os

# The matrices are small and the server has threads of its own, which BLAS's would only fight.
# Each BLAS reads one of these when NumPy loads it. A limit set later may hold for one thread only.
for _library in ("OMP_NUM", "OPENBLAS_NUM", "MKL_NUM", "VECLIB_MAXIMUM"):
    os.environ.setdefault(f"{_library}_THREADS", "1")
