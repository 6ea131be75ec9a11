"""A run through a deck, against the clock where there is a script to keep it."""

from collections.abc import Mapping
from random import Random

from msgspec.structs import replace

from ...game.cards import CARDS
from ..state import DrillState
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
        speed = f"{STANDARD_SECONDS} seconds a deck or less (with JavaScript off, untimed)"
        return f"{super().standard}, at {speed}"

    def ask(self, chooser: Random) -> Prompt:
        cards = chooser.sample(list(CARDS.values()), len(CARDS) - chooser.randint(*KEPT_BACK))
        return Prompt(tuple(cards))

    def marked(self, form: Mapping[str, str]) -> DrillState:
        """A run that is too slow, or untimed by choice, neither adds to a streak nor ends it."""
        state, before, sent = super().marked(form), self.state, form.get("seconds", "")
        if not sent or not state.streak:  # only the script fills that field
            return state
        seconds = next((speed for speed in SPEEDS if str(speed) == sent), None)
        if seconds is None or seconds > STANDARD_SECONDS:
            state = replace(state, streak=before.streak, best_streak=before.best_streak)
        return replace(
            state, best_seconds=min(filter(None, [seconds, before.best_seconds]), default=None)
        )
