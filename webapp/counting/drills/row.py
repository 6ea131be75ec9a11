"""A row of cards that grows with each right answer."""

from random import Random

from .base import CardDrill, Prompt

FEWEST_CARDS, MOST_CARDS = 5, 20


class Row(CardDrill):
    name = "counting"
    title = "A row of cards"
    in_a_row = 8

    def ask(self, chooser: Random) -> Prompt:
        return self.draw(chooser, min(FEWEST_CARDS + self.state.streak, MOST_CARDS))
