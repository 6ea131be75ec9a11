"""The parts of a session: reading each one, saving it, and starting it afresh."""

from ..game.rules import TABLES
from ..game.table import Table
from .errors import Damaged
from .formats import (
    Grades,
    Kind,
    LastAnswer,
    LastCount,
    Settings,
    Stored,
    decode,
    decode_table,
    encode,
    encode_table,
)
from .sessions import Session

SETTINGS, PRACTICE, COUNTING = "settings", "practice", "counting"
FRESH: dict[str, Stored] = {
    SETTINGS: Settings("after"),
    PRACTICE: LastAnswer(),
    COUNTING: LastCount(),
}
PARTS = (*TABLES, *FRESH)


def load_table(session: Session, name: str) -> tuple[Table, Grades]:
    return decode_table(session[name], name) if name in session else (Table(TABLES[name]), [])


def save_table(session: Session, table: Table, grades: Grades) -> None:
    session.put(table.rules.table, encode_table(table, grades))


def load(session: Session, part: str, kind: type[Kind]) -> Kind:
    return decode(session[part] if part in session else encode(FRESH[part]), kind, part)


def save(session: Session, part: str, value: Stored) -> None:
    session.put(part, encode(value))


def last_table(session: Session, otherwise: str) -> str:
    played = (name for name in TABLES if name in session)
    return max(played, key=session.saved_at.__getitem__, default=otherwise)


def damaged_parts(session: Session, *names: str) -> list[str]:
    """Raises TooNew if any of these parts must be left alone."""
    found = []
    for part in names:
        try:
            if part in TABLES:
                load_table(session, part)
            else:
                load(session, part, type(FRESH[part]))
        except Damaged:
            found.append(part)
    return found


def start_afresh(session: Session, part: str) -> None:
    session.damaged.add(part)
    if part in TABLES:
        save_table(session, Table(TABLES[part]), [])
    else:
        save(session, part, FRESH[part])
