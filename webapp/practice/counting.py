"""The Hi-Lo drill: a row of cards that grows with each right answer."""

import random

from ..coach.counting import count_of
from ..game.cards import CARDS, Card, cards_from
from ..store import parts
from ..store.formats import LastCount
from ..store.sessions import Session

FEWEST_CARDS, MOST_CARDS = 5, 20


class CountingDrill:
    def __init__(self, session: Session) -> None:
        self.session = session
        self.last = parts.load(session, parts.COUNTING, LastCount)
        self.last_cards = cards_from(self.last.cards)
        chooser = random.Random(f"{session.sid} {session.revisions.get(parts.COUNTING)} count")
        length = min(FEWEST_CARDS + self.last.streak, MOST_CARDS)
        self.cards: list[Card] = chooser.sample(list(CARDS.values()), length)

    def answer(self, count: int) -> None:
        streak = (self.last.streak + 1) * (count == count_of(self.cards))
        parts.save(self.session, parts.COUNTING, LastCount(" ".join(self.cards), count, streak))
