"""Who won a hand, why, and how much."""

from collections.abc import Sequence
from enum import Enum, StrEnum, auto
from typing import NamedTuple

from .players import Hand


class Reason(Enum):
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


class Outcome(NamedTuple):
    reason: Reason
    net: int

    @property
    def name(self) -> str:
        return "win" if self.net > 0 else "loss" if self.net < 0 else "push"


def settle(hands: Sequence[Hand], dealer: Hand, opening_bet: int) -> list[Outcome]:
    added_bets = sum(hand.stake for hand in hands) > opening_bet
    if dealer.is_natural and added_bets and dealer.rules.natural_takes_one_bet:
        returned = [Outcome(Reason.RETURNED, 0) for _ in hands[1:]]
        return [Outcome(Reason.DEALER_NATURAL, -opening_bet), *returned]
    return [_settle_hand(hand, dealer) for hand in hands]


def _settle_hand(hand: Hand, dealer: Hand) -> Outcome:
    stake = hand.stake
    if hand.surrendered:
        return Outcome(Reason.SURRENDER, -stake // 2)
    if hand.is_bust:
        return Outcome(Reason.BUST, -stake)
    if hand.is_natural and dealer.is_natural:
        return Outcome(Reason.BOTH_NATURALS, 0)
    if hand.is_natural:
        pays, to = hand.rules.blackjack_pays
        return Outcome(Reason.NATURAL, stake * pays // to)
    if dealer.is_natural:
        return Outcome(Reason.DEALER_NATURAL, -stake)
    if dealer.is_bust:
        return Outcome(Reason.DEALER_BUST, stake)
    if hand.total > dealer.total:
        return Outcome(Reason.HIGHER, stake)
    if hand.total < dealer.total:
        return Outcome(Reason.LOWER, -stake)
    return Outcome(Reason.PUSH, 0) if hand.rules.ties_push else Outcome(Reason.LOST_TIE, -stake)


def result_of(outcomes: Sequence[Outcome], net: int) -> Result:
    """Split hands and insurance count as one round, by what they won together."""
    reasons = {outcome.reason for outcome in outcomes}
    if net == 0 or reasons == {Reason.LOST_TIE}:
        return Result.TIE
    if net > 0:
        return Result.WIN
    return Result.BUST if reasons == {Reason.BUST} else Result.LOSS
