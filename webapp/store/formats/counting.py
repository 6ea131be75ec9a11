"""Counting mode."""

from typing import Annotated

from msgspec import Meta, Struct, field

from ...coach.counts import TYPICAL_RAMP
from ...game.cards import cards_from
from ...game.rules import FIRST_BET
from .base import Amount, Bet, CountKind, Small, Stored
from .games import CountAtBet


class Marks(Struct):
    right: Amount = 0
    asked: Amount = 0

    def add(self, right: bool) -> None:
        self.asked += 1
        if right:
            self.right += 1


class Check(Struct):
    """An answer to a count check, with the count at the check before and the rounds between."""

    kind: CountKind
    given: Annotated[float, Meta(ge=-999, le=999)]
    right: bool
    start: Small
    rounds: list[str]

    def __post_init__(self) -> None:
        cards_from(" ".join(self.rounds))


class ShoeRecord(Struct):
    """How the counting of this shoe is going."""

    counts: Marks = field(default_factory=Marks)
    plays: Marks = field(default_factory=Marks)
    bets: Marks = field(default_factory=Marks)
    rounds: list[str] = []  # the cards of each since the last check
    asks: CountKind | None = None
    check: Check | None = None
    at_bet: CountAtBet | None = None
    wanted_bet: Bet | None = None  # if the last bet was not the ramp's

    def __post_init__(self) -> None:
        cards_from(" ".join(self.rounds))


class CountMode(Stored):
    on: bool = False
    unit: Bet = FIRST_BET
    ramp: Annotated[list[Annotated[int, Meta(ge=1, le=999)]], Meta(min_length=2)] = field(
        default_factory=lambda: list(TYPICAL_RAMP)
    )
    shoe: ShoeRecord = field(default_factory=ShoeRecord)
