"""How the dealer's hand ends, and what standing against it is worth."""

from functools import lru_cache

import numpy as np

from ..game.cards import ACE, TEN
from ..game.rules import Rules
from .draws import COUNTS, SIZES, Chances, Floats, Ints, count_orders, totals

# The columns of a finish: 17 to 21, then a natural. Whatever chance is left over is a bust.
STANDING_TOTALS = np.arange(17, 22)
NATURAL = len(STANDING_TOTALS)

# Work on this many chances at a time: they stay in the processor's cache, and memory stays small.
CHUNK = 100_000


def finishes(rules: Rules, dealer: tuple[int, ...], shoes: Ints) -> Floats:
    """For each shoe, the chance of each finish from the dealer's cards. Nobody has peeked."""
    start = dealer if rules.soft_aces or not dealer else (sum(dealer),)
    chances, orders = _standing_hands(start, rules.soft_aces, rules.hits_soft_17, rules.decks == 1)
    rows = CHUNK // max(len(chances.draws), 200)
    found = [orders @ chances(shoes[first : first + rows]) for first in range(0, len(shoes), rows)]
    return np.concatenate(found or [np.empty((NATURAL + 1, 0))], axis=1).T


def standing(rules: Rules, total: Ints, finish: Floats) -> Floats:
    """The value of standing on each total, given the dealer's finishes for each."""
    values: Floats = 1 - np.vecdot(finish, _shortfall(rules.ties_push).take(total, axis=0))
    return values


def natural_chance(rules: Rules, dealer: tuple[int, ...], shoes: Ints) -> Floats | float:
    if not rules.naturals or dealer not in ((ACE,), (TEN,)):
        return 0.0
    missing = ACE + TEN - dealer[0]
    chance: Floats = shoes[..., missing - 1] / np.maximum(shoes.sum(axis=-1), 1)
    return chance


def peek_chance(rules: Rules, dealer: tuple[int, ...], shoes: Ints) -> Floats | float:
    """The chance that the peek would have ended the round."""
    return natural_chance(rules, dealer, shoes) if rules.peeks else 0.0


@lru_cache(maxsize=2)
def _shortfall(ties_push: bool) -> Floats:
    """For each player's total and dealer's finish, how far the result falls short of a win."""
    lead = np.arange(22)[:, None] - np.append(STANDING_TOTALS, 22)
    return np.where(lead > 0, 0.0, np.where((lead == 0) & ties_push, 1.0, 2.0))


@lru_cache(maxsize=64)
def _standing_hands(
    start: tuple[int, ...], soft_aces: bool, hits_soft_17: bool, one_deck: bool
) -> tuple[Chances, Floats]:
    """The draws that the dealer stands on, and under its finish, the orders that reach each."""
    total, soft = totals(start, soft_aces)
    hits = (total < 17) | ((total == 17) & soft & hits_soft_17)
    orders = count_orders(start, np.eye(len(total), 1), hits)[:, 0]
    possible = (COUNTS[: len(total)] <= 4).all(axis=1) | (not one_deck)
    stands = (orders > 0) & ~hits & possible
    is_natural = (total == 21) & soft & (SIZES[: len(total)] + len(start) == 2)
    finish = np.where(is_natural, NATURAL, total - 17)
    chances = Chances(stands)
    by_finish = (np.arange(NATURAL + 1)[:, None] == finish) * orders * stands
    return chances, by_finish.take(chances.draws, axis=1)
