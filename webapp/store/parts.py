"""The parts of a session: reading each one, saving it, and starting it afresh."""

from contextlib import suppress

from ..game.rules import TABLES, Rules
from ..game.table import Table
from .errors import DamagedError
from .formats.base import Grades, Kind, Stored, decode, encode
from .formats.games import decode_table, encode_table
from .sessions import Session

SETTINGS, COUNT_MODE = "settings", "count-mode"
FRESH = "null"  # a part that was started afresh keeps its row, so that its revision goes on


def load(session: Session, part: str, kind: type[Kind]) -> Kind:
    """A part that was never saved has its defaults."""
    data = session.get(part, FRESH)
    return kind() if data == FRESH else decode(data, kind, part)


def save(session: Session, part: str, value: Stored) -> None:
    session.changed[part] = encode(value)


def load_table(session: Session, name: str) -> tuple[Table, Grades]:
    data = session.get(name, FRESH)
    return (Table(TABLES[name]), []) if data == FRESH else decode_table(data, name)


def save_table(session: Session, table: Table, grades: Grades) -> None:
    session.changed[table.rules.table] = encode_table(table, grades)


def table_rules(session: Session, name: str) -> Rules:
    """For pages beside the table, which can do without a damaged game's rules."""
    try:
        return load_table(session, name)[0].rules
    except DamagedError:
        return TABLES[name]


def last_table(session: Session, otherwise: str) -> str:
    played = (name for name in TABLES if name in session)
    return max(played, key=lambda name: session.rows[name].saved_at, default=otherwise)


def refuse_newer(session: Session) -> None:
    """Raises NewerVersionError if any part must be left alone."""
    for part, data in session.items():
        with suppress(DamagedError):
            decode(data, Stored, part)


def start_afresh(session: Session, part: str) -> None:
    session.set_aside.add(part)
    session.changed[part] = FRESH
