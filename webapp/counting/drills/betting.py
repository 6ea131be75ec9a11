"""The bet for a count, by the player's own ramp."""

from random import Random
from typing import Any

from ...coach.counts import units_to_bet
from ..state import COUNT_MODE
from .base import Drill, Prompt
from .true_count import count_and_decks

HALF_DECKS = (2, 10)


class Betting(Drill):
    name = "betting"
    title = "The bet for a count"
    in_a_row = 15
    numbers_in_a_prompt = 3

    @property
    def ramp(self) -> list[int]:
        return COUNT_MODE.load(self.session).ramp

    @property
    def choices(self) -> list[tuple[int, int]]:
        return [(units, units) for units in sorted(set(self.ramp))]

    def ask(self, chooser: Random) -> Prompt:
        halves = chooser.randint(*HALF_DECKS)
        running = round(chooser.uniform(-1, len(self.ramp) + 2) * halves / 2)
        return Prompt(numbers=(running, halves, int(units_to_bet(self.ramp, 2 * running / halves))))

    def solve(self, prompt: Prompt) -> float:
        return prompt.numbers[2]

    def describe(self, prompt: Prompt) -> dict[str, Any]:
        return count_and_decks(*prompt.numbers[:2])
