"""The parts of a session: reading each one, saving it, and starting it afresh."""

from contextlib import suppress
from dataclasses import dataclass
from random import Random
from typing import Generic

from ..game.rules import TABLES, Rules
from ..game.table import Table
from .errors import DamagedError
from .formats.base import UNREADABLE, Grades, Kind, Stored, decode, encode
from .formats.games import TableRules, decode_table, encode_table
from .formats.trip import TripPlan
from .rule_keys import rules_of
from .sessions import Session

FRESH = "null"  # a part that was started afresh keeps its row, so that its revision goes on


@dataclass(frozen=True)
class Part(Generic[Kind]):
    """One row of a player's session, which a feature declares by its name and what it holds."""

    name: str
    kind: type[Kind]

    def load(self, session: Session) -> Kind:
        """A part that was never saved has its defaults."""
        data = session.get(self.name, FRESH)
        return self.kind() if data == FRESH else decode(data, self.kind, self.name)

    def save(self, session: Session, value: Kind) -> None:
        session.changed[self.name] = encode(value)

    def chooser(self, session: Session) -> Random:
        """It chooses alike until this part is next saved, so a page need not store its choices."""
        return Random(f"{session.sid} {session.revision(self.name)} {self.name}")


def load_table(session: Session, name: str) -> tuple[Table, Grades]:
    data = session.get(name, FRESH)
    return (Table(TABLES[name]), []) if data == FRESH else decode_table(data, name)


def save_table(session: Session, table: Table, grades: Grades) -> None:
    session.changed[table.rules.table] = encode_table(table, grades)


def table_rules(session: Session, name: str) -> Rules:
    """For pages beside the table, which can do without a damaged game's rules."""
    with suppress(DamagedError, *UNREADABLE):
        stored = decode(session.get(name, FRESH), TableRules, name)
        rules = rules_of(stored.rules, stored.seats)
        if rules.table == name:
            return rules
    return TABLES[name]


def last_table(session: Session, otherwise: str) -> str:
    played = (name for name in TABLES if name in session)
    return max(played, key=session.saved_at, default=otherwise)


def refuse_newer(session: Session) -> None:
    """Raises NewerVersionError if any part must be left alone."""
    for part, data in session.items():
        with suppress(DamagedError):
            decode(data, Stored, part)


def start_afresh(session: Session, part: str) -> None:
    session.set_aside.add(part)
    session.changed[part] = FRESH


TRIP = Part("trip", TripPlan)
