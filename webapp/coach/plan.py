"""Hit or stand, solved backwards for everything that a hand can go on to draw.

The search ignores the peek and lets a dealer's natural take the stake. Since a natural costs a
hit and a stand alike, that changes no choice. Adding the lost stake back, and dividing by the
chance of no natural, then gives the value after the peek, with its effect on the draws.
"""

from typing import NamedTuple

import numpy as np

from ..game.cards import Counts
from ..game.moves import Move
from ..game.rules import Rules
from .dealer import NATURAL, finishes, peek_chance, standing
from .draws import COUNTS, ONE_CARD, ONE_MORE, Floats, Ints, levels, totals

TIE = 1e-9  # values this close are equal


class Plan(NamedTuple):
    rules: Rules
    hand: tuple[int, ...]
    dealer: tuple[int, ...]
    shoe: Ints
    stand: Floats  # these two have a value for each draw
    hit: Floats

    def after(self, value: int) -> "Plan":
        """The plan for this hand with one more card, which is part of this one."""
        hand = (*self.hand, value)
        draws = ONE_MORE[: levels(hand)[-1].stop, value - 1]
        shoe = self.shoe - ONE_CARD[value - 1]
        return Plan(self.rules, hand, self.dealer, shoe, self.stand[draws], self.hit[draws])

    def values(self) -> dict[Move, float]:
        """Stand, hit and double for the hand itself, after the peek."""
        onward = ONE_MORE[0, : 21 - sum(self.hand)]
        gain_over_bust = self.shoe[: len(onward)] @ (self.stand[onward] + 1)
        one_card = gain_over_bust / self.shoe.sum() - 1
        peek = float(peek_chance(self.rules, self.dealer, self.shoe))
        stand, hit, one_card = (
            (float(value) + peek) / (1 - peek) if peek < 1 else 0.0
            for value in (self.stand[0], self.hit[0], one_card)
        )
        return {Move.STAND: stand, Move.HIT: hit, Move.DOUBLE: 2 * one_card}


def make_plan(
    rules: Rules, hand: tuple[int, ...], dealer: tuple[int, ...], unseen: Counts
) -> tuple[Plan, Floats]:
    """The plan, and from the same work, the dealer's finishes if the hand draws nothing."""
    shoe = np.array(unseen)
    stand, hit, finish = solve(rules, hand, dealer, shoe[None])
    return Plan(rules, hand, dealer, shoe, stand[0], hit[0]), finish[0, 0]


def solve(
    rules: Rules, hand: tuple[int, ...], dealer: tuple[int, ...], shoes: Ints
) -> tuple[Floats, Floats, Floats]:
    """For each shoe and each draw, the values of standing and of hitting, and the finishes."""
    total, _ = totals(hand, rules.soft_aces)
    end = len(total)
    left = shoes[:, None] - COUNTS[:end]
    possible = (left >= 0).all(axis=2)
    finish = np.zeros((*possible.shape, NATURAL + 1))
    finish[possible] = finishes(rules, dealer, left[possible])
    stand = standing(rules, total, finish)

    next_card = left / np.maximum(left.sum(axis=2, keepdims=True), 1) * possible[:, :, None]
    onward = np.minimum(ONE_MORE[:end], end)
    may_hit = np.where(total == 21, -np.inf, 0)
    hit = np.empty_like(stand)
    best = np.full((len(shoes), end + 1), -1.0)  # the extra column is any bust
    for level in reversed(levels(hand)):
        hit[:, level] = np.vecdot(next_card[:, level], best.take(onward[level], axis=1))
        np.maximum(stand[:, level], hit[:, level] + may_hit[level], out=best[:, level])
    return stand, hit, finish
