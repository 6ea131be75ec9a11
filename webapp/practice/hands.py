"""The hand drill.

The question is worked out from what is stored, so that a page need not write to ask it, and the
post that answers it finds the same one. For that, "now" is the time of the player's last post.
"""

import random
from typing import NamedTuple

from ..coach.cells import cell_openings, layout, spot_of
from ..coach.chart import chart
from ..coach.grading import Verdict, grade
from ..game.cards import CARDS
from ..game.moves import IllegalMove, Move
from ..game.rules import CASINO, TABLES, Rules, rules_from
from ..game.view import RoundView
from ..store import parts, spots
from ..store.formats import LastAnswer, Question
from ..store.sessions import Session
from ..store.spots import Spot
from .schedule import is_learnt, note_answer

MIXED, MISTAKES = "mixed", "mistakes"
TOPICS = (MIXED, MISTAKES, "hard", "soft", "pairs")


class Mastery(NamedTuple):
    learnt: int
    started: int
    cells: int


class Drill:
    def __init__(self, session: Session, topic: str, table: str | None) -> None:
        self.session, self.topic = session, topic
        self.any_table = table is None
        table = table or parts.last_table(session, otherwise=CASINO.table)
        if topic not in (MIXED, MISTAKES, *layout(TABLES[table])[0]):
            table = CASINO.table
        self.rules = self._rules_of(table)
        self.last = parts.load(session, parts.PRACTICE, LastAnswer)
        self.spots = {spot.key: spot for spot in spots.everything(session)}
        self.now = max(session.saved_at.values(), default=0.0)
        self.question = self._choose()
        self.view = self._view(self.question) if self.question else None

    def answer(self, move: Move) -> None:
        if not self.view or move not in self.view.decision.legal:
            raise IllegalMove(move)
        right = not grade(self.view.decision, move).cost
        key = _key_of(self.view)
        note_answer(self.session, self.spots.get(key, Spot(*key, None)), right)
        streak = (self.last.streak + 1) * right
        answer = LastAnswer(self.question, self.view.rules.code, move, streak)
        parts.save(self.session, parts.PRACTICE, answer)

    def last_answer(self) -> Verdict | None:
        if not self.last.question:
            return None
        view = self.last.question.view(rules_from(self.last.rules))
        return Verdict(view, self.last.move, grade(view.decision, self.last.move))

    def mastery(self) -> dict[str, Mastery]:
        rows, columns = layout(self.rules)
        found = {}
        for kind, names in rows.items():
            keys = [(self.rules.table, f"{row}:{column}") for row in names for column in columns]
            studies = [self.spots[key].study for key in keys if key in self.spots]
            found[kind] = Mastery(sum(map(is_learnt, studies)), len(studies), len(keys))
        return found

    def mistakes_to_learn(self) -> list[Spot]:
        """Those not yet learnt, and those learnt long enough ago to be due again."""
        return [
            spot
            for spot in self.spots.values()
            if spot.example and (spot.due <= self.now or not is_learnt(spot.study))
            if self.any_table or spot.table == self.rules.table
        ]

    def _choose(self) -> Question | None:
        """What is due, table mistakes first; else a new cell; else what is due soonest."""
        keys = [(self.rules.table, cell) for cell in self._cells()]
        known = [self.spots[key] for key in keys if key in self.spots]
        mistakes = self.mistakes_to_learn() if self.topic in (MIXED, MISTAKES) else []
        for pool in (mistakes, known):
            if due := [spot for spot in pool if spot.due <= self.now]:
                return self._ask_again(min(due, key=lambda spot: (spot.due, spot.key)))
        for table, cell in keys:
            if (table, cell) not in self.spots:
                return self._make_up(cell)
        last = self.last_answer()
        just_asked = last and _key_of(last.before)
        ahead = sorted(known + mistakes, key=lambda s: (s.key == just_asked, s.due, s.key))
        return self._ask_again(ahead[0]) if ahead else None

    def _cells(self) -> list[str]:
        if self.topic == MISTAKES:
            return []
        cells, rows = chart(self.rules).by_urgency, layout(self.rules)[0].get(self.topic)
        return [cell for cell in cells if rows is None or cell.partition(":")[0] in rows]

    def _ask_again(self, spot: Spot) -> Question:
        return spot.example or self._make_up(spot.cell)

    def _make_up(self, cell: str) -> Question:
        """Cards for a cell: the same until it is answered, and others the next time."""
        chooser = random.Random(f"{self.session.sid} {self.session.revisions.get(parts.PRACTICE)}")
        deals = cell_openings(self.rules)[cell]
        [deal] = chooser.choices(deals, [deal.chance for deal in deals])
        pack = chooser.sample(list(CARDS.values()), len(CARDS))
        cards = []
        for value in (*chooser.sample(deal.hand, 2), *deal.dealer):
            cards.append(next(card for card in pack if card.value == value and card not in cards))
        return Question(self.rules.table, " ".join(cards[:2]), " ".join(cards[2:]))

    def _rules_of(self, table: str) -> Rules:
        return parts.load_table(self.session, table)[0].rules

    def _view(self, question: Question) -> RoundView:
        is_ours = question.table == self.rules.table
        return question.view(self.rules if is_ours else self._rules_of(question.table))


def _key_of(view: RoundView) -> tuple[str, str]:
    return view.rules.table, spot_of(view.decision)
