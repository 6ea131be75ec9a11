"""What a player knows of one chart, and what is due."""

from typing import NamedTuple

from ..coach.cells import layout
from ..game.rules import TABLES, Rules
from ..store.formats.reviews import Question, Review
from ..store.rule_keys import rules_of
from .lessons import skills
from .schedule import is_known, is_mastered


class Mistake(NamedTuple):
    subject: str
    question: Question
    rules: Rules
    due: float


class Mastery(NamedTuple):
    mastered: int
    known: int
    cells: int


class Knowledge:
    def __init__(self, reviews: dict[tuple[str, str], Review], rules: Rules, now: float) -> None:
        """`reviews` are by table and subject."""
        self._everything, self.rules, self.now = reviews, rules, now
        self.reviews = {
            subject: review
            for (table, subject), review in self._everything.items()
            if table == rules.table
        }
        self.known = {subject for subject, review in self.reviews.items() if is_known(review)}

    @property
    def unknown_cost(self) -> float:
        """The bets that what is not known yet would cost in an average round."""
        return sum(skill.worth for skill in skills(self.rules) if skill.subject not in self.known)

    @property
    def cells_due(self) -> int:
        started = (self.reviews.get(skill.subject) for skill in skills(self.rules))
        return sum(1 for review in started if review and review.due <= self.now)

    def mastery(self) -> dict[str, Mastery]:
        found = {}
        for kind, rows in layout(self.rules)[0].items():
            cells = [s for s in skills(self.rules) if s.row in rows]
            subjects = {skill.subject for skill in cells if not skill.many_cards}
            known = [self.reviews[subject] for subject in subjects & self.known]
            found[kind] = Mastery(len(list(filter(is_mastered, known))), len(known), len(subjects))
        return found

    def mistakes(self, table: str | None) -> list[Mistake]:
        """Those not mastered yet, or due again, the soonest due first. None is any table."""
        found = [
            Mistake(subject, review.example, self._rules_of(review, name), review.due)
            for (name, subject), review in self._everything.items()
            if review.example and table in (None, name)
            if review.due <= self.now or not is_mastered(review)
        ]
        return sorted(found, key=lambda mistake: (mistake.due, mistake.subject))

    @staticmethod
    def _rules_of(review: Review, table: str) -> Rules:
        return rules_of(review.rules) if review.rules else TABLES[table]
