"""Finished rounds, and the running totals that keep the history page quick at any size."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from sqlalchemy import Connection, Executable, select, text

from ..game.outcome import Result
from ..game.round import Round
from . import schema
from .errors import Damaged, TooNew
from .formats import Grades, StoredRound, decode_round, encode
from .sessions import Session

EXPORT_BATCH = 500

ADD_TO_TOTALS = text("""
    INSERT INTO totals
        (player, table_name, rules, wins, losses, ties, decisions, mistakes, bets, net, cost)
    VALUES (:player, :table, :rules, :win, :loss, :tie, :decisions, :mistakes, :bet, :net, :cost)
    ON CONFLICT (player, table_name, rules) DO UPDATE SET
        wins = totals.wins + :win, losses = totals.losses + :loss, ties = totals.ties + :tie,
        decisions = totals.decisions + :decisions, mistakes = totals.mistakes + :mistakes,
        bets = totals.bets + :bet, net = totals.net + :net, cost = totals.cost + :cost""")
ADD_ROUND = text("""
    INSERT INTO rounds (player, table_name, finished_at, mistakes, record,
        number, net_so_far, decisions_so_far, mistakes_so_far)
    SELECT :player, :table, :now, :mistakes, :record,
        sum(wins + losses + ties), sum(net), sum(decisions), sum(mistakes)
    FROM totals WHERE player = :player AND table_name = :table""")

rounds = schema.rounds.c
ENTRIES = select(rounds.id, rounds.table_name, rounds.number, rounds.finished_at, rounds.record)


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
        "mistakes": sum(grade.cost > 0 for grade in grades),
        "cost": float(sum(grade.cost for grade in grades) * round_.bet),
        "bet": round_.bet,
        "net": round_.net,
        "now": int(session.now),
        "record": encode(StoredRound.of(round_, grades)),
    }

    def write(connection: Connection, player: bytes) -> None:
        connection.execute(ADD_TO_TOTALS, {**row, "player": player})
        connection.execute(ADD_ROUND, {**row, "player": player})

    session.writes.append(write)


def totals(session: Session) -> list[Totals]:
    columns = schema.totals.c
    query = select(*columns[Totals._fields]).where(columns.player == session.player)
    return [Totals(*row) for row in _fetch(session, query)]


def points(session: Session, table: str, numbers: Sequence[int]) -> list[Point]:
    """The running totals after these rounds of a table."""
    query = (
        select(rounds.number, rounds.net_so_far, rounds.decisions_so_far, rounds.mistakes_so_far)
        .where(rounds.player == session.player, rounds.table_name == table)
        .where(rounds.number.in_(numbers))
    )
    return sorted(Point(*row) for row in _fetch(session, query))


def page(
    session: Session, table: str | None, mistakes_only: bool, before: int | None, size: int
) -> list[Entry]:
    """The newest rounds. `before` is a round's number at the table given, or else its id."""
    place = rounds.number if table else rounds.id
    query = ENTRIES.where(rounds.player == session.player).order_by(place.desc()).limit(size)
    if table:
        query = query.where(rounds.table_name == table)
    if mistakes_only:
        query = query.where(schema.HAS_MISTAKE)
    if before is not None:
        query = query.where(place < before)
    return [_entry(*row) for row in _fetch(session, query)]


def find(session: Session, round_id: int) -> Entry | None:
    query = ENTRIES.where(rounds.player == session.player, rounds.id == round_id)
    for *columns, record in _fetch(session, query):
        return Entry._make([*columns, *decode_round(record)])
    return None


def everything(session: Session) -> Iterator[list[Entry]]:
    """Oldest first, in batches. No connection is held in between, however slow the reader."""
    query = ENTRIES.where(rounds.player == session.player).order_by(rounds.id).limit(EXPORT_BATCH)
    last = 0
    while batch := [_entry(*row) for row in _fetch(session, query.where(rounds.id > last))]:
        yield batch
        last = batch[-1].id


def _fetch(session: Session, query: Executable) -> Sequence[Any]:
    with session.database.reading() as connection:
        return connection.execute(query).all()


def _entry(round_id: int, table: str, number: int, finished_at: int, record: str) -> Entry:
    try:
        return Entry(round_id, table, number, finished_at, *decode_round(record))
    except (Damaged, TooNew):
        return Entry(round_id, table, number, finished_at, None, [])
