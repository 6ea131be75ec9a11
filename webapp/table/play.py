"""One move from end to end: play it, grade it, and record it."""

from ..coach.chart import house_edge
from ..coach.grading import Verdict, decision_cell, grade
from ..counting import marks as counting_mode
from ..counting.state import counting_at
from ..game.cards import Shuffle
from ..game.moves import Move
from ..game.round import Round
from ..game.rules import CHIP, Rules
from ..game.table import Table
from ..game.visible import view_round
from ..learn.state import note_mistake
from ..store import cells, history, parts, totals
from ..store.formats.base import Grades
from ..store.formats.counting import CountMode
from ..store.sessions import Session
from ..store.totals import Totals


def deal(session: Session, table: Table, shuffle: Shuffle, bet: int = CHIP) -> None:
    mode = counting_at(session, table.rules)
    if mode:
        counting_mode.note_bet(mode, table, bet)
    table.deal(shuffle, bet)
    _record(session, table, [], mode)


def make_move(session: Session, table: Table, grades: Grades, move: Move) -> None:
    before = view_round(table.round) if table.round and table.in_play else None
    table.play(move)
    if before is None:
        return parts.save_table(session, table, grades)  # a buy-in, which is no part of a round
    mark, mode = grade(before.decision, move), counting_at(session, table.rules)
    if mode:
        mark = counting_mode.regrade(mode, before.decision, move, mark)
    if mark.cost:
        cell = decision_cell(before.decision)
        cells.add_mistake(session, table.rules.table, cell, mark.cost * before.bet)
        note_mistake(session, before, move)
    return _record(session, table, [*grades, mark], mode)


def change_rules(session: Session, table: Table, grades: Grades, rules: Rules) -> None:
    table.change_rules(rules)
    parts.save_table(session, table, grades)


def verdict(round_: Round, grades: Grades, number: int) -> Verdict:
    """The verdict on one of a round's moves, with the grade that it was given at the time."""
    return Verdict(view_round(round_.after(number)), round_.moves[number], grades[number])


def _record(session: Session, table: Table, grades: Grades, mode: CountMode | None) -> None:
    parts.save_table(session, table, grades)
    if table.round and table.round.is_over:
        rules, count = table.rules, mode.shoe.at_bet if mode else None
        # Saving the table checks its revision, so these sums cannot have changed in between.
        sums = totals.load(session, rules) or Totals(house_edge(rules) if rules.stakes else 0.0)
        sums.add(table.round, grades, count)
        totals.save(session, rules, sums)
        history.add(session, table.round, grades, count)
        if mode:
            counting_mode.note_round(mode, table.round, parts.COUNT_MODE.chooser(session))
    if mode:
        parts.COUNT_MODE.save(session, mode)
