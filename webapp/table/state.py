"""What is kept of a player's choices for the tables. The tables themselves are in `store.parts`."""

from typing import Literal

from ..store.formats.base import Stored
from ..store.parts import Part

Coaching = Literal["off", "after", "before"]


class Settings(Stored):
    coach: Coaching = "after"
    as_in_a_casino: bool = False  # no totals, and no figure for the cards left


SETTINGS = Part("settings", Settings)
