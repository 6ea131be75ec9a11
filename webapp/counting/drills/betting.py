"""The bet for a count, by the player's own ramp."""

from dataclasses import dataclass
from random import Random
from typing import Self

from .base import Learner
from .true_count import TrueCount

HALF_DECKS = (2, 10)
COUNTS_BELOW_THE_START = 3


@dataclass(frozen=True)
class Betting(TrueCount):
    key, title, in_a_row = "betting", "The bet for a count", 15

    units: int

    @classmethod
    def ask(cls, learner: Learner, chooser: Random) -> Self:
        halves, ramp = chooser.randint(*HALF_DECKS), learner.ramp
        count = ramp.start + chooser.uniform(-COUNTS_BELOW_THE_START, len(ramp.steps))
        running = round(count * halves / 2)
        return cls((), running, halves, int(ramp.units(2 * running / halves)))

    @property
    def solution(self) -> float:
        return self.units

    def is_right(self, answer: float) -> bool:
        return answer == self.units
