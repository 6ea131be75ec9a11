"""A run through a deck, against the clock where there is a script to keep it."""

from collections.abc import Mapping
from random import Random

from msgspec.structs import replace

from ...game.cards import CARDS
from ...store.formats import DrillState
from .base import CardDrill, Prompt

SPEEDS = (90, 60, 45, 30, 25, 20, 15)  # seconds for the deck
STANDARD_SECONDS = 30
KEPT_BACK = (3, 7)  # or the count would always end at 0


class DeckRun(CardDrill):
    name = "deck"
    title = "A run through a deck"
    in_a_row = 3
    speeds = SPEEDS

    @property
    def standard(self) -> str:
        return f"{super().standard}, at {STANDARD_SECONDS} seconds a deck or less"

    def ask(self, chooser: Random) -> Prompt:
        cards = chooser.sample(list(CARDS.values()), len(CARDS) - chooser.randint(*KEPT_BACK))
        return Prompt(tuple(cards))

    def marked(self, form: Mapping[str, str]) -> DrillState:
        """An untimed run counts towards the standard. One that was timed too slow does not."""
        state, before = super().marked(form), self.state
        seconds = next((speed for speed in SPEEDS if str(speed) == form.get("seconds")), None)
        if seconds is None or not state.streak:
            return state
        if seconds > STANDARD_SECONDS:
            state = replace(state, streak=before.streak, best_streak=before.best_streak)
        return replace(state, best_seconds=min(seconds, before.best_seconds or seconds))
