"""Reading a row that may be damaged, and writing one that may not exist yet."""

from functools import cache
from typing import Any, TypeVar

import msgspec
from sqlalchemy import Connection, Row, Select, Table, Update, bindparam, insert, select, update

Record = TypeVar("Record")


def checked(row: Row[Any] | None, kind: type[Record]) -> Record | None:
    """None unless every column has its type and range, which SQLite leaves to us."""
    try:
        return None if row is None else msgspec.convert(row, kind, from_attributes=True)
    except msgspec.ValidationError:
        return None


@cache
def by_key(table: Table) -> Select[Any]:
    """The row with a primary key, which is given when it is run."""
    return select(table).where(*(column == bindparam(column.name) for column in table.primary_key))


def put(connection: Connection, table: Table, key: dict[str, object], **values: object) -> None:
    """No other row can come between the two statements: a transaction holds its player's lock."""
    which = {f"key_{name}": value for name, value in key.items()}
    if not connection.execute(_update(table), which | values).rowcount:
        connection.execute(insert(table), key | values)


@cache
def _update(table: Table) -> Update:
    # In an UPDATE, a column's own name is reserved for its new value.
    return update(table).where(*(c == bindparam(f"key_{c.name}") for c in table.primary_key))
