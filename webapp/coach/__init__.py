"""Exact odds, charts and grading. Values are expected gains for each chip of the opening bet."""

from threadpoolctl import threadpool_limits

from . import draws  # noqa: F401  (loads NumPy, whose BLAS the next line must find)

# The matrices are small and the server has threads of its own, which BLAS's would only fight.
threadpool_limits(1, user_api="blas")
