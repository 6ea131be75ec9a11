"""Judging the decks left from the discard tray."""

from random import Random
from typing import Any

from ...game.cards import CARDS_IN_A_DECK
from ...game.rules import CASINO, CUT_CARD
from ...store import parts
from .base import Drill, Prompt

FEWEST_DECKS = 2  # with one there is nothing to judge
CLOSE_ENOUGH = 0.5


class Tray(Drill):
    name = "tray"
    title = "The decks left"
    in_a_row = 10
    numbers_in_a_prompt = 2

    def ask(self, chooser: Random) -> Prompt:
        decks = max(parts.table_rules(self.session, CASINO.table).decks, FEWEST_DECKS)
        return Prompt(
            numbers=(
                decks,
                chooser.randint(CARDS_IN_A_DECK // 4, CARDS_IN_A_DECK * decks - CUT_CARD[decks]),
            )
        )

    def solve(self, prompt: Prompt) -> float:
        decks, discards = prompt.numbers
        return decks - discards / CARDS_IN_A_DECK

    def is_right(self, prompt: Prompt, answer: float) -> bool:
        return abs(answer - self.solve(prompt)) <= CLOSE_ENOUGH

    def describe(self, prompt: Prompt) -> dict[str, Any]:
        decks, discards = prompt.numbers
        return {
            "decks": decks,
            "discards": discards,
            "cards": CARDS_IN_A_DECK * decks,
            "gone": discards / CARDS_IN_A_DECK,
        }
