"""How well a player knows each thing that practice can ask."""

from sqlalchemy import Connection, select

from .errors import DamagedError
from .formats.base import decode, encode
from .formats.reviews import Change, Review
from .rows import by_key, put
from .schema import reviews
from .sessions import Session


def everything(session: Session) -> dict[tuple[str, str], Review]:
    """By table and key."""
    rows = session.read(select(reviews).where(reviews.c.player == session.player))
    return {(row.table_name, row.subject): review for row in rows if (review := _read(row.data))}


def beginning(session: Session, table: str, start: str) -> dict[str, Review]:
    """Those at one table whose keys begin so."""
    ours = reviews.c.player == session.player, reviews.c.table_name == table
    rows = session.read(select(reviews).where(*ours, reviews.c.subject.startswith(start)))
    return {row.subject: review for row in rows if (review := _read(row.data))}


def update(session: Session, table: str, subject: str, change: Change) -> None:
    """`change` runs inside the transaction, so a review saved by another tab is never lost."""
    key: dict[str, object] = {"player": session.player, "table_name": table, "subject": subject}

    def write(connection: Connection) -> None:
        row = connection.execute(by_key(reviews), key).first()
        if changed := change(_read(row.data) if row else None):
            put(connection, reviews, key, data=encode(changed))

    session.writes.append(write)


def _read(data: str) -> Review | None:
    try:
        return decode(data, Review, "review")
    except DamagedError:
        return None  # only its schedule is lost: it is learnt again from the start
