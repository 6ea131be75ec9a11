"""The Hi-Lo count."""

from collections.abc import Iterable

from ..game.cards import Card, Counts

TAGS = (-1, +1, +1, +1, +1, +1, 0, 0, 0, -1)  # aces first


def tag(card: Card) -> int:
    return TAGS[card.value - 1]


def count_of(cards: Iterable[Card]) -> int:
    return sum(map(tag, cards))


def running_count(unseen: Counts) -> int:
    # A full shoe counts to zero, so the seen cards count to the opposite of the rest.
    return -sum(tag * count for tag, count in zip(TAGS, unseen, strict=True))


def true_count(unseen: Counts) -> float:
    return running_count(unseen) * 52 / max(sum(unseen), 1)
