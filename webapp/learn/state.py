"""What learning keeps in a player's session."""

from collections.abc import Iterable
from itertools import zip_longest

from msgspec import Struct, field

from ..game.moves import Move
from ..game.rules import CASINO, Rules
from ..game.visible import RoundView
from ..store import parts, reviews
from ..store.formats.base import Amount, Stored, Timestamp, require
from ..store.formats.reviews import Question
from ..store.parts import Part
from ..store.rule_keys import rules_of
from ..store.sessions import Session
from .questions import question_from
from .schedule import Answer, changes, mistake


class Practice(Stored):
    """The last answer, with the rules of its question, and how practice is going."""

    question: Question | None = None
    rules: str = ""
    move: Move = Move.STAND
    streak: Amount = 0
    chosen_rules: str = ""
    stays_in: str | None = None  # the topic in which a wrong answer stays on the table
    answered: Amount = 0
    right: Amount = 0

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.chosen_rules:
            rules_of(self.chosen_rules)
        if self.question:
            self.question.check_answer(self.rules, self.move)


class ExamResult(Struct):
    finished_at: Timestamp
    rules: str
    asked: Amount
    wrong: Amount

    def __post_init__(self) -> None:
        rules_of(self.rules)


class Exam(Stored):
    """The latest exam, finished or not, and the results of all."""

    rules: str = ""
    questions: list[Question] = field(default_factory=list)
    answers: list[Move] = field(default_factory=list)
    results: list[ExamResult] = field(default_factory=list)

    def __post_init__(self) -> None:
        super().__post_init__()
        require(len(self.answers) <= len(self.questions))
        for question, move in zip_longest(self.questions, self.answers):
            question.check_answer(self.rules, move)


PRACTICE, EXAM = Part("practice", Practice), Part("exam", Exam)


def chosen_rules(session: Session) -> Rules:
    """Those last practised, whatever has been played since. At first, the player's Casino's."""
    key = PRACTICE.load(session).chosen_rules
    return rules_of(key) if key else parts.table_rules(session, CASINO.table)


def note_answers(session: Session, answers: Iterable[Answer]) -> None:
    for answer in answers:
        for review_key, change in changes(answer, session.now).items():
            reviews.update(session, answer.rules.table, review_key, change)


def note_mistake(session: Session, before: RoundView, move: Move) -> None:
    """Queues a mistake at a table for practice."""
    note_answers(session, mistake(question_from(before), before.rules, move))
