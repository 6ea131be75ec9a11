"""One move from end to end: play it, grade it, and record it."""

from .coach.grading import Verdict, grade
from .game.cards import Shuffle
from .game.moves import Move
from .game.round import Round
from .game.rules import CHIP, Rules
from .game.table import Table
from .game.view import view_round
from .practice.schedule import note_mistake
from .store import history, parts
from .store.formats import Grades
from .store.sessions import Session


def deal(session: Session, table: Table, shuffle: Shuffle, bet: int = CHIP) -> None:
    table.deal(shuffle, bet)
    _record(session, table, [])


def make_move(session: Session, table: Table, grades: Grades, move: Move) -> None:
    before = view_round(table.round) if table.round and table.in_play else None
    table.play(move)
    if before is None:
        return parts.save_table(session, table, grades)  # a buy-in, which is no part of a round
    mark = grade(before.decision, move)
    if mark.cost:
        note_mistake(session, Verdict(before, move, mark))
    return _record(session, table, [*grades, mark])


def change_rules(session: Session, table: Table, grades: Grades, rules: Rules) -> None:
    table.change_rules(rules)
    parts.save_table(session, table, grades)


def verdict(round_: Round, grades: Grades, number: int) -> Verdict:
    """The verdict on one of a round's moves, with the grade that it was given at the time."""
    return Verdict(view_round(round_.after(number)), round_.moves[number], grades[number])


def _record(session: Session, table: Table, grades: Grades) -> None:
    parts.save_table(session, table, grades)
    if table.round and table.round.is_over:
        history.add(session, table.round, grades)
