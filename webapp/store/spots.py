"""For each cell of a player's charts: the mistakes made there, and how well it is known."""

from typing import NamedTuple

from .errors import Damaged
from .formats import Question, Study, decode, encode
from .sessions import Session

SAVE = """
    INSERT INTO spots (player, table_name, cell, mistakes, cost, study)
    VALUES (:player, :table, :cell, :mistakes, :cost, :study)
    ON CONFLICT (player, table_name, cell) DO UPDATE SET
        mistakes = spots.mistakes + :mistakes, cost = spots.cost + :cost,
        study = coalesce(:study, spots.study)"""
READ = "SELECT table_name, cell, study FROM spots WHERE player = :player"
TROUBLE = """
    SELECT cell, mistakes, cost FROM spots
    WHERE player = :player AND table_name = :table AND mistakes > 0 ORDER BY cost DESC, cell"""


class Trouble(NamedTuple):
    cell: str
    mistakes: int
    cost: float  # in hundredths of a chip; without stakes, of a bet


class Spot(NamedTuple):
    table: str
    cell: str
    study: Study | None

    @property
    def key(self) -> tuple[str, str]:
        return self.table, self.cell

    @property
    def due(self) -> float:
        return self.study.due if self.study else 0.0

    @property
    def example(self) -> Question | None:
        return self.study.example if self.study else None


def everything(session: Session) -> list[Spot]:
    return [Spot(table, cell, _study(study)) for table, cell, study in session.read(READ)]


def trouble(session: Session, table: str) -> list[Trouble]:
    """The costliest first."""
    return [Trouble(*row) for row in session.read(TROUBLE, table=table)]


def study_of(session: Session, table: str, cell: str) -> Study | None:
    rows = session.read(f"{READ} AND table_name = :table AND cell = :cell", table=table, cell=cell)
    return _study(rows[0][-1]) if rows else None


def save(session: Session, table: str, cell: str, study: Study | None, cost: float = 0.0) -> None:
    """A `cost` counts one more mistake at the table."""
    data = study and encode(study)
    session.write(SAVE, table=table, cell=cell, mistakes=int(cost > 0), cost=cost, study=data)


def _study(data: str | None) -> Study | None:
    try:
        return decode(data, Study, "spot") if data else None
    except Damaged:
        return None  # only its schedule is lost: the spot is learnt again from the start
