"""The first decision of a round: every deal, its chance, and what its moves are worth."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from ..game.cards import ACE, TEN, VALUES, cards_of, full_shoe, without
from ..game.moves import Move, legal, options
from ..game.players import Hand
from ..game.rules import Rules
from ..game.view import Decision
from .dealer import peek_chance
from .hitting import Solution, solve
from .odds import TWO_CARDS, Values, chance_of, natural_value, prospects_from

Shoe = tuple[float, ...]  # an average shoe holds parts of cards


class Opening(NamedTuple):
    hand: tuple[int, ...]
    dealer: tuple[int, ...]
    chance: float

    def is_natural(self, rules: Rules) -> bool:
        return rules.naturals and self.hand == (ACE, TEN)


def openings(rules: Rules, shoe: Shoe) -> list[Opening]:
    """Every deal, as the player sees it when the chart applies."""
    return _openings(shoe, rules.second_turn)


@lru_cache(maxsize=4096)
def opening_values(rules: Rules, hand: tuple[int, ...], dealer: tuple[int, ...]) -> Values:
    """From a full shoe."""
    return values_from(_full_column(rules, dealer), hand)


def solve_column(rules: Rules, dealer: tuple[int, ...], shoe: Shoe) -> Solution:
    """The solution for a hand with no cards yet holds every hand's against this dealer."""
    return solve(rules, (), dealer, np.array(without(shoe, dealer)))


def values_from(column: Solution, hand: tuple[int, ...]) -> Values:
    rules, dealer = column.rules, column.dealer
    unseen = without(column.shoe.tolist(), hand)
    decision = Decision(rules, hand, dealer, unseen, _opening_moves(rules, hand, dealer[0]))
    return {move: found.value for move, found in prospects_from(column, decision).items()}


def average_gain(rules: Rules, shoe: Shoe, played: Iterable[tuple[Opening, float]]) -> float:
    """What a round is worth, given the value of the move made on each deal but a natural."""
    gain = 0.0
    for deal, value in played:
        unseen = np.array(without(shoe, deal.hand + deal.dealer))
        if deal.is_natural(rules):
            gain += deal.chance * natural_value(rules, deal.dealer, unseen)
        else:
            peek = float(peek_chance(rules, deal.dealer, unseen))
            gain += deal.chance * ((1 - peek) * value - peek)
    return gain


@lru_cache(maxsize=16)
def _openings(shoe: Shoe, two_cards_showing: bool) -> list[Opening]:
    found = []
    for dealer in TWO_CARDS if two_cards_showing else [(value,) for value in VALUES]:
        chance, left = chance_of(dealer, shoe), without(shoe, dealer)
        found += [Opening(hand, dealer, chance * chance_of(hand, left)) for hand in TWO_CARDS]
    return found


@lru_cache(maxsize=32)
def _full_column(rules: Rules, dealer: tuple[int, ...]) -> Solution:
    return solve_column(rules, dealer, full_shoe(rules.decks))


def _opening_moves(rules: Rules, hand: tuple[int, ...], up_card: int) -> tuple[Move, ...]:
    return legal(options(Hand(rules, cards_of(hand)), against_ace=up_card == ACE))
