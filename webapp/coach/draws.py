"""Every set of cards that a hand can draw without passing 21, and the chance of drawing it.

There are only 3,083. They are numbered in order of their sum, so whatever a hand can still draw
is a prefix of the list, and a drawn card always leads to a later entry.
"""

from itertools import pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..game.cards import VALUES

Ints = NDArray[np.int64]
Floats = NDArray[np.float64]
Flags = NDArray[np.bool_]


def _sets(total: int, highest: int) -> list[tuple[int, ...]]:
    """The ways to make `total` from values up to `highest`, as counts of each value."""
    if highest == 1:
        return [(total,)]
    return [
        (*rest, copies)
        for copies in range(total // highest + 1)
        for rest in _sets(total - copies * highest, highest - 1)
    ]


ONE_CARD = np.eye(len(VALUES), dtype=np.int64)
COUNTS = np.array([counts for total in range(22) for counts in _sets(total, len(VALUES))])
SUMS = COUNTS @ np.array(VALUES)
SIZES = COUNTS.sum(axis=1)
NOWHERE = len(COUNTS)
LEVELS = [slice(*ends) for ends in pairwise(np.searchsorted(SUMS, range(23)).tolist())]


def _neighbours(step: int) -> Ints:
    digits = 32 ** np.arange(len(VALUES), dtype=np.int64)
    keys = COUNTS @ digits
    order = np.argsort(keys)
    wanted = keys[:, None] + step * digits
    found = order[np.searchsorted(keys[order], wanted) % NOWHERE]
    return np.where(keys[found] == wanted, found, NOWHERE)


# For each draw and each value: the draw with one more such card, and with one less.
ONE_MORE, ONE_LESS = _neighbours(+1), _neighbours(-1)

# log(0) is a number so low that exp() makes exactly 0 of any sum that it is part of.
_LOG = np.concatenate([[-1000.0], np.log(np.arange(1, 8 * 52 + 1))])


def levels(cards: tuple[int, ...]) -> list[slice]:
    """What these cards can draw without a bust: a slice of the draws for each sum."""
    return LEVELS[: 22 - sum(cards)]


def totals(cards: tuple[int, ...], soft_aces: bool) -> tuple[Ints, Flags]:
    """The best total of these cards after each of their draws, and whether it is soft."""
    end = levels(cards)[-1].stop
    hard = SUMS[:end] + sum(cards)
    soft = (hard <= 11) & ((COUNTS[:end, 0] > 0) | (1 in cards)) & soft_aces
    return hard + 10 * soft, soft


def count_orders(cards: tuple[int, ...], starts: Floats, goes_on: Flags) -> Floats:
    """In how many orders each draw is reached, by a hand that takes a card only where `goes_on`.

    `starts` has a row for each draw, and a column for each separate count.
    """
    orders = starts.copy()
    onward = np.zeros((NOWHERE + 1, starts.shape[1]))
    for level in levels(cards):
        orders[level] += onward[ONE_LESS[level].T].sum(axis=0)
        onward[level] = orders[level] * goes_on[level, None]
    return orders


class Chances:
    """The chance of drawing each of some sets of cards in one given order, for many shoes at once.

    Such a chance is a product of factors like "fives left, less two" over factors like "cards
    left, less three". In logarithms, that makes all of them one matrix product.
    """

    def __init__(self, draws: NDArray[Any]) -> None:
        taken = np.column_stack([COUNTS[draws], SIZES[draws]])
        self._column, self._gone = np.nonzero(np.arange(22) < taken.max(axis=0)[:, None])
        self._divides = self._column == len(VALUES)
        self._powers = (taken.T[self._column] > self._gone[:, None]) * 1.0
        self._powers[self._divides] *= -1

    def __call__(self, shoes: Ints) -> Floats:
        factors = np.column_stack([shoes, shoes.sum(axis=1)])[:, self._column] - self._gone
        logs: Floats = _LOG[np.maximum(factors, self._divides)] @ self._powers
        return np.exp(logs, out=logs)
