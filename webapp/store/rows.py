"""Reading a row that may be damaged, and writing one that may not exist yet."""

from typing import Any, TypeVar

import msgspec
from sqlalchemy import ColumnElement, Connection, Row, Table, insert, update

Record = TypeVar("Record")


def checked(row: Row[Any] | None, kind: type[Record]) -> Record | None:
    """None unless every column has its type and range, which SQLite leaves to us."""
    try:
        return None if row is None else msgspec.convert(row, kind, from_attributes=True)
    except msgspec.ValidationError:
        return None


def matching(table: Table, key: dict[str, object]) -> list[ColumnElement[bool]]:
    return [table.columns[name] == value for name, value in key.items()]


def put(connection: Connection, table: Table, key: dict[str, object], **values: object) -> None:
    """No other row can come between the two statements: a transaction holds its player's lock."""
    if not connection.execute(update(table).where(*matching(table, key)), values).rowcount:
        connection.execute(insert(table), key | values)
