"""Who won a hand, why, and how much."""

from collections.abc import Sequence
from enum import Enum, StrEnum, auto
from typing import NamedTuple

from .players import Hand, Spot


class Cause(Enum):
    SURRENDER = auto()
    BUST = auto()
    BOTH_NATURALS = auto()
    NATURAL = auto()
    DEALER_NATURAL = auto()
    RETURNED = auto()  # a split hand's bet, which the dealer's natural does not take
    DEALER_BUST = auto()
    HIGHER = auto()
    LOWER = auto()
    PUSH = auto()
    LOST_TIE = auto()


class Result(StrEnum):
    """A whole round in a word, for the tally."""

    WIN = "win"
    LOSS = "loss"
    TIE = "tie"
    BUST = "bust"

    @property
    def tallied_as(self) -> "Result":
        return Result.LOSS if self is Result.BUST else self


TALLIED = (Result.WIN, Result.LOSS, Result.TIE)


class Outcome(NamedTuple):
    cause: Cause
    net: int

    @property
    def name(self) -> str:
        return "win" if self.net > 0 else "loss" if self.net < 0 else "push"


def settle(spot: Spot, dealer: Hand) -> list[Outcome]:
    """One for each of its hands."""
    if dealer.is_natural and spot.has_added_bets and dealer.rules.natural_takes_one_bet:
        returned = [Outcome(Cause.RETURNED, 0) for _ in spot.hands[1:]]
        return [Outcome(Cause.DEALER_NATURAL, -spot.bet), *returned]
    return [_settle_hand(hand, dealer) for hand in spot.hands]


def settle_insurance(spot: Spot, dealer: Hand) -> int:
    return 2 * spot.insurance if dealer.is_natural else -spot.insurance


def _settle_hand(hand: Hand, dealer: Hand) -> Outcome:
    stake = hand.stake
    if hand.surrendered:
        return Outcome(Cause.SURRENDER, -stake // 2)
    if hand.is_bust:
        return Outcome(Cause.BUST, -stake)
    if hand.is_natural and dealer.is_natural:
        return Outcome(Cause.BOTH_NATURALS, 0)
    if hand.is_natural:
        pays, to = hand.rules.blackjack_pays
        return Outcome(Cause.NATURAL, stake * pays // to)
    if dealer.is_natural:
        return Outcome(Cause.DEALER_NATURAL, -stake)
    if dealer.is_bust:
        return Outcome(Cause.DEALER_BUST, stake)
    if hand.total > dealer.total:
        return Outcome(Cause.HIGHER, stake)
    if hand.total < dealer.total:
        return Outcome(Cause.LOWER, -stake)
    return Outcome(Cause.PUSH, 0) if hand.rules.ties_push else Outcome(Cause.LOST_TIE, -stake)


def result_of(outcomes: Sequence[Outcome], net: int) -> Result:
    """All the player's hands and insurance count as one round, by what they won together."""
    causes = {outcome.cause for outcome in outcomes}
    if net == 0 or causes == {Cause.LOST_TIE}:
        return Result.TIE
    if net > 0:
        return Result.WIN
    return Result.BUST if causes == {Cause.BUST} else Result.LOSS
