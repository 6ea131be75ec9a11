"""One card's tag."""

from random import Random

from .base import CardDrill, Prompt


class Tags(CardDrill):
    name = "tags"
    title = "A card's tag"
    in_a_row = 20

    def ask(self, chooser: Random) -> Prompt:
        return self.draw(chooser, 1)
