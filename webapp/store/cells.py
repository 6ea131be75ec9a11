"""For each cell of a player's charts, the mistakes made there at the table."""

from msgspec import Struct
from sqlalchemy import Connection, select

from .formats.base import Amount, Cost
from .rows import by_key, checked, put
from .schema import cells
from .sessions import Session


class Mistakes(Struct):
    cell: str
    mistakes: Amount = 0
    cost: Cost = 0.0  # in hundredths of a chip; without stakes, of a bet


def costliest_first(session: Session, table: str) -> list[Mistakes]:
    query = select(cells).where(cells.c.player == session.player, cells.c.table_name == table)
    found = (checked(row, Mistakes) for row in session.read(query))
    return sorted((row for row in found if row and row.cost), key=lambda row: (-row.cost, row.cell))


def add_mistake(session: Session, table: str, cell: str, cost: float) -> None:
    key: dict[str, object] = {"player": session.player, "table_name": table, "cell": cell}

    def write(connection: Connection) -> None:
        row = connection.execute(by_key(cells), key).first()
        before = checked(row, Mistakes) or Mistakes(cell)
        put(connection, cells, key, mistakes=before.mistakes + 1, cost=before.cost + cost)

    session.writes.append(write)
