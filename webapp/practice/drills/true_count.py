"""From the running count to the true count."""

from random import Random
from typing import Any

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
        running, halves = prompt.numbers
        return 2 * running / max(halves, 1)

    def is_right(self, prompt: Prompt, answer: float) -> bool:
        return abs(answer - self.solve(prompt)) < 1  # rounded either way

    def describe(self, prompt: Prompt) -> dict[str, Any]:
        running, halves = prompt.numbers
        return {"running": running, "decks": f"{halves / 2:g}".replace(".5", "½")}
