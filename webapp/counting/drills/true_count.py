"""From the running count to the true count."""

from random import Random
from typing import Any

from ...coach.counts import is_a_rounding
from .base import Drill, Prompt

HALF_DECKS = (2, 12)
TRUE_COUNTS = (-4, 7)


class TrueCount(Drill):
    name = "true-count"
    title = "The true count"
    in_a_row = 15
    numbers_in_a_prompt = 2

    def ask(self, chooser: Random) -> Prompt:
        halves = chooser.randint(*HALF_DECKS)
        return Prompt(numbers=(round(chooser.uniform(*TRUE_COUNTS) * halves / 2), halves))

    def solve(self, prompt: Prompt) -> float:
        return float(self.describe(prompt)["true"])

    def is_right(self, prompt: Prompt, answer: float) -> bool:
        return is_a_rounding(answer, self.solve(prompt))

    def describe(self, prompt: Prompt) -> dict[str, Any]:
        return count_and_decks(*prompt.numbers)


def count_and_decks(running: int, half_decks: int) -> dict[str, Any]:
    decks = f"{half_decks / 2:g}".replace(".5", "½")
    return {"running": running, "decks": decks, "true": 2 * running / max(half_decks, 1)}
