"""What to bet at each count."""

from typing import NamedTuple

import numpy as np

from .draws import Floats, Ints


class Ramp(NamedTuple):
    """The first step is for every count below `start`, and each later one for one count more."""

    steps: tuple[int, ...]  # in units
    start: int = 2

    def units(self, counts: Floats | float) -> Ints:
        """A bet goes by the count rounded down."""
        step = np.floor(counts).astype(int) - self.start + 1
        return np.asarray(np.take(self.steps, step, mode="clip"))


TYPICAL_RAMP = Ramp((1, 2, 4, 6, 8))
