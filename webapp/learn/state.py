"""What learning keeps in a player's session."""

from collections.abc import Iterable

from ..game.moves import Move
from ..game.rules import CASINO, Rules
from ..game.visible import RoundView
from ..store import parts, reviews
from ..store.formats.reviews import Exam, Practice
from ..store.parts import Part
from ..store.rule_keys import rules_of
from ..store.sessions import Session
from .questions import question_from
from .schedule import Answer, changes, mistake

PRACTICE, EXAM = Part("practice", Practice), Part("exam", Exam)


def chosen_rules(session: Session) -> Rules:
    """Those last practised, whatever has been played since. At first, the player's Casino's."""
    key = PRACTICE.load(session).chosen_rules
    return rules_of(key) if key else parts.table_rules(session, CASINO.table)


def note_answers(session: Session, answers: Iterable[Answer]) -> None:
    for answer in answers:
        for subject, change in changes(answer, session.now).items():
            reviews.update(session, answer.rules.table, subject, change)


def note_mistake(session: Session, before: RoundView, move: Move) -> None:
    """Queues a mistake at a table for practice."""
    note_answers(session, mistake(question_from(before), before.rules, move))
