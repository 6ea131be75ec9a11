"""Two cards at a glance."""

from random import Random

from .base import CardDrill, Prompt


class Cancelling(CardDrill):
    name = "cancelling"
    title = "Pairs that cancel"
    in_a_row = 20

    def ask(self, chooser: Random) -> Prompt:
        return self.draw(chooser, 2)
