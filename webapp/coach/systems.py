"""The Hi-Lo count, and how it runs through a shoe."""

from collections.abc import Iterable
from functools import lru_cache

import numpy as np

from ..game.cards import CARDS_IN_A_DECK, Card, Counts, fresh_composition
from .draws import Floats

TAGS = (-1, +1, +1, +1, +1, +1, 0, 0, 0, -1)  # aces first
CARDS_IN_A_ROUND, SHORTEST_ROUND = 5.5, 4
TAG_VARIANCE = float(np.square(TAGS) @ fresh_composition(1)) / CARDS_IN_A_DECK


def tag(card: Card) -> int:
    return TAGS[card.value - 1]


def count_of(cards: Iterable[Card]) -> int:
    return sum(map(tag, cards))


def running_count(unseen: Counts) -> int:
    # A full shoe counts to zero, so the seen cards count to the opposite of the rest.
    return -sum(tag * count for tag, count in zip(TAGS, unseen, strict=True))


def true_count(unseen: Counts) -> float:
    return running_count(unseen) * CARDS_IN_A_DECK / max(sum(unseen), 1)


def is_a_rounding(answer: float, count: float) -> bool:
    """A true count may be rounded either way."""
    return abs(answer - count) < 1


def average_composition(decks: float, count: float) -> tuple[float, ...]:
    """What so many decks hold on average at this true count, in parts of cards."""
    tags, even = np.array(TAGS), decks * np.array(fresh_composition(1))
    unseen = even
    for _ in range(20):  # each step tilts every value by its tag, and closes most of the gap
        gap = count + unseen @ tags / decks
        unseen = unseen * np.exp(-tags * gap / (CARDS_IN_A_DECK * TAG_VARIANCE))
        unseen *= even.sum() / unseen.sum()
    return tuple(unseen.tolist())


@lru_cache(maxsize=16)
def counts_at_the_bet(decks: int, cut_card: int) -> tuple[Floats, Floats]:
    """True counts and their chances, for a bet at any depth down to the cut card.

    At each depth the running count is near normal, with the variance of drawing without return.
    """
    cards = CARDS_IN_A_DECK * decks
    seen, running = np.arange(cards - cut_card + 1)[:, None], np.arange(-40, 41)
    variance = np.maximum(TAG_VARIANCE * seen * (cards - seen) / (cards - 1), 1e-9)
    chances = np.exp(-(running**2) / (2 * variance))
    # Every shoe has a bet at its top, and none until a round later.
    bets = np.where(seen == 0, CARDS_IN_A_ROUND, np.where(seen < SHORTEST_ROUND, 0, 1))
    chances *= bets / bets.sum() / chances.sum(axis=1, keepdims=True)
    # In tenths, rounded down as a ramp reads them.
    counts, where = np.unique(10 * running * CARDS_IN_A_DECK // (cards - seen), return_inverse=True)
    return counts / 10, np.bincount(where.ravel(), chances.ravel()).astype(float)
