"""A player's game of each date, and its score."""

from datetime import date

from msgspec import Struct
from sqlalchemy import Connection, select

from .formats.base import Amount
from .rows import by_key, checked, put
from .schema import days
from .sessions import Session


class Score(Struct):
    day: date
    score: Amount | None  # None until the game is finished
    in_time: int  # 1 if it counts for the run of days


def record_of(session: Session, day: date) -> str | None:
    rows = session.read(by_key(days), player=session.player, day=day.isoformat())
    return rows[0].record if rows else None


def save(session: Session, score: Score, record: str) -> None:
    key: dict[str, object] = {"player": session.player, "day": score.day.isoformat()}

    def write(connection: Connection) -> None:
        put(connection, days, key, score=score.score, in_time=score.in_time, record=record)

    session.writes.append(write)


def scores(session: Session) -> dict[date, Score]:
    """Damaged ones are left out."""
    query = select(days.c.day, days.c.score, days.c.in_time).where(days.c.player == session.player)
    return {found.day: found for row in session.read(query) if (found := checked(row, Score))}
