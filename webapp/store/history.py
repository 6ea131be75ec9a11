"""Finished rounds, and the running totals that keep the history page quick at any size."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..game.moves import count_mistakes
from ..game.outcome import Result
from ..game.round import Round
from . import schema
from .errors import Damaged, TooNew
from .formats import Grades, StoredRound, decode_round, encode
from .sessions import Session

EXPORT_BATCH = 500

ADD_TO_TOTALS = """
    INSERT INTO totals
        (player, table_name, rules, wins, losses, ties, decisions, mistakes, bets, net, cost)
    VALUES (:player, :table, :rules, :win, :loss, :tie, :decisions, :mistakes, :bet, :net, :cost)
    ON CONFLICT (player, table_name, rules) DO UPDATE SET
        wins = totals.wins + :win, losses = totals.losses + :loss, ties = totals.ties + :tie,
        decisions = totals.decisions + :decisions, mistakes = totals.mistakes + :mistakes,
        bets = totals.bets + :bet, net = totals.net + :net, cost = totals.cost + :cost"""
ADD_ROUND = """
    INSERT INTO rounds (player, table_name, finished_at, mistakes, record,
        number, net_so_far, decisions_so_far, mistakes_so_far)
    SELECT :player, :table, :now, :mistakes, :record,
        sum(wins + losses + ties), sum(net), sum(decisions), sum(mistakes)
    FROM totals WHERE player = :player AND table_name = :table"""

TOTALS = """
    SELECT table_name, rules, wins, losses, ties, decisions, mistakes, bets, net, cost
    FROM totals WHERE player = :player"""
POINTS = """
    SELECT number, net_so_far, decisions_so_far, mistakes_so_far
    FROM rounds WHERE player = :player AND table_name = :table AND number IN ({})"""
ENTRIES = "SELECT id, table_name, number, finished_at, record FROM rounds WHERE player = :player"


class Entry(NamedTuple):
    id: int
    table: str
    number: int
    finished_at: int
    round: Round | None  # None if its record cannot be read
    grades: Grades


class Totals(NamedTuple):
    table_name: str
    rules: str
    wins: int
    losses: int
    ties: int
    decisions: int
    mistakes: int
    bets: int
    net: int
    cost: float


class Point(NamedTuple):
    number: int
    net: int
    decisions: int
    mistakes: int


def add(session: Session, round_: Round, grades: Grades) -> None:
    result = round_.result and round_.result.tallied_as
    row = {
        "table": round_.rules.table,
        "rules": round_.rules.code,
        **{kind.value: int(kind is result) for kind in (Result.WIN, Result.LOSS, Result.TIE)},
        "decisions": len(grades),
        "mistakes": count_mistakes(grades),
        "cost": float(sum(grade.cost for grade in grades) * round_.bet),
        "bet": round_.bet,
        "net": round_.net,
        "now": int(session.now),
        "record": encode(StoredRound.of(round_, grades)),
    }
    session.write(ADD_TO_TOTALS, **row)
    session.write(ADD_ROUND, **row)


def totals(session: Session) -> list[Totals]:
    return [Totals(*row) for row in session.read(TOTALS)]


def points(session: Session, table: str, numbers: Sequence[int]) -> list[Point]:
    """The running totals after these rounds of a table."""
    values = {f"n{place}": number for place, number in enumerate(numbers)}
    query = POINTS.format(", ".join(f":{name}" for name in values))
    return sorted(Point(*row) for row in session.read(query, table=table, **values))


def page(
    session: Session, table: str | None, mistakes_only: bool, before: int | None, size: int
) -> list[Entry]:
    """The newest rounds. `before` is a round's number at the table given, or else its id."""
    place, query = "number" if table else "id", ENTRIES
    if table:
        query += " AND table_name = :table"
    if mistakes_only:
        query += f" AND {schema.HAS_MISTAKE}"
    # Even the first page has a bound: without one, SQLite may pass over the index of mistakes.
    before = 2**62 if before is None else before
    query += f" AND {place} < :before ORDER BY {place} DESC LIMIT :size"
    return [_entry(*row) for row in session.read(query, table=table, before=before, size=size)]


def find(session: Session, round_id: int) -> Entry | None:
    for *columns, record in session.read(f"{ENTRIES} AND id = :id", id=round_id):
        return Entry._make([*columns, *decode_round(record)])
    return None


def everything(session: Session) -> Iterator[list[Entry]]:
    """Oldest first, in batches. No connection is held in between, however slow the reader."""
    query, last = f"{ENTRIES} AND id > :last ORDER BY id LIMIT {EXPORT_BATCH}", 0
    while batch := [_entry(*row) for row in session.read(query, last=last)]:
        yield batch
        last = batch[-1].id


def _entry(round_id: int, table: str, number: int, finished_at: int, record: str) -> Entry:
    try:
        return Entry(round_id, table, number, finished_at, *decode_round(record))
    except (Damaged, TooNew):
        return Entry(round_id, table, number, finished_at, None, [])
