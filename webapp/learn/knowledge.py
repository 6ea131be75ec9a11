"""What a player knows of one chart, and what is due."""

from typing import NamedTuple

from ..coach.cells import layout
from ..game.rules import TABLES, Rules
from ..store.formats.reviews import Question, Review
from ..store.rule_keys import rules_of
from .lessons import skills
from .schedule import is_known, is_mastered


class Mistake(NamedTuple):
    review_key: str
    question: Question
    rules: Rules
    due: float


class Mastery(NamedTuple):
    mastered: int
    known: int
    cells: int


class Knowledge:
    def __init__(self, reviews: dict[tuple[str, str], Review], rules: Rules, now: float) -> None:
        """`reviews` are by table and key."""
        self._everything, self.rules, self.now = reviews, rules, now
        self.reviews = {
            review_key: review
            for (table, review_key), review in self._everything.items()
            if table == rules.table
        }
        self.known = {review_key for review_key, review in self.reviews.items() if is_known(review)}

    @property
    def unknown_cost(self) -> float:
        """The bets that what is not known yet would cost in an average round."""
        return sum(
            skill.worth for skill in skills(self.rules) if skill.review_key not in self.known
        )

    @property
    def cells_due(self) -> int:
        started = (self.reviews.get(skill.review_key) for skill in skills(self.rules))
        return sum(1 for review in started if review and review.due <= self.now)

    def mastery(self) -> dict[str, Mastery]:
        found = {}
        for kind, rows in layout(self.rules)[0].items():
            cells = [s for s in skills(self.rules) if s.cell.row in rows]
            keys = {skill.review_key for skill in cells if not skill.many_cards}
            known = [self.reviews[review_key] for review_key in keys & self.known]
            found[kind] = Mastery(len(list(filter(is_mastered, known))), len(known), len(keys))
        return found

    def mistakes(self, table: str | None) -> list[Mistake]:
        """Those not mastered yet, or due again, the soonest due first. None is any table."""
        found = [
            Mistake(review_key, review.example, self._rules_of(review, name), review.due)
            for (name, review_key), review in self._everything.items()
            if review.example and table in (None, name)
            if review.due <= self.now or not is_mastered(review)
        ]
        return sorted(found, key=lambda mistake: (mistake.due, mistake.review_key))

    @staticmethod
    def _rules_of(review: Review, table: str) -> Rules:
        return rules_of(review.rules) if review.rules else TABLES[table]
