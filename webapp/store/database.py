"""Reads and transactions.

SQLAlchemy supplies the URL, the pools and the schema. Statements go straight to the driver, in SQL
that both databases take: SQLAlchemy's way of running one takes longer than the statement.
"""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from threading import Lock
from typing import Any

from sqlalchemy import exc

from . import schema
from .engines import WAIT_SECONDS, in_memory, make_engine, parse_url
from .errors import Unavailable, Unconfirmed

MIGRATION_LOCK = f"SELECT pg_advisory_xact_lock({int.from_bytes(b'blackjak')})"

Execute = Callable[..., Any]  # takes a statement and its :named values; gives the driver's cursor


class Database:
    def __init__(self, address: str | None) -> None:
        self.url = parse_url(address)
        self._is_sqlite = self.url.drivername == "sqlite"
        self._begin = "BEGIN IMMEDIATE" if self._is_sqlite else "BEGIN"
        self._engine, self._writer = make_engine(self.url), Lock()
        self._failures = self._engine.dialect.loaded_dbapi.Error, exc.SQLAlchemyError
        self._migrate()

    def __str__(self) -> str:
        if self._is_sqlite:
            return "memory" if in_memory(self.url) else str(self.url.database)
        return self.url.difference_update_query(["password"]).render_as_string(hide_password=True)

    def read(self, statement: str, **values: object) -> list[Any]:
        with self._connected() as execute:
            return list(execute(statement, **values))

    @contextmanager
    def writing(self) -> Iterator[Execute]:
        """One transaction: all of it is on disk when the block ends, or none of it."""
        with self._turn_to_write(), self._connected() as execute:
            execute(self._begin)
            try:
                yield execute
            except self._failures:
                raise  # the connection is closed, and the transaction goes with it
            except BaseException:
                execute("ROLLBACK")
                raise
            try:
                execute("COMMIT")
            except self._failures as error:
                if self._is_sqlite:
                    raise
                raise Unconfirmed(_one_line(error)) from error

    def check(self) -> None:
        schema.check_version(self.read(schema.READ_VERSION))

    def close(self) -> None:
        self._engine.dispose()

    @contextmanager
    def _turn_to_write(self) -> Iterator[None]:
        """SQLite takes one writer at a time; its own lock would have the rest sleep and retry."""
        if not self._is_sqlite:
            yield
        elif self._writer.acquire(timeout=WAIT_SECONDS):
            try:
                yield
            finally:
                self._writer.release()
        else:
            raise Unavailable("timed out waiting to write")

    @contextmanager
    def _connected(self) -> Iterator[Execute]:
        connection: Any = None

        def execute(statement: str, **values: object) -> Any:
            sql = statement if self._is_sqlite else _for_psycopg(statement)
            return connection.dbapi_connection.execute(sql, values)

        try:
            connection = self._engine.raw_connection()
            yield execute
        except self._failures as error:
            if connection:
                connection.invalidate()
            raise Unavailable(_one_line(error)) from error
        finally:
            if connection:
                connection.close()

    def _migrate(self) -> None:
        try:
            with self._engine.connect() as connection:
                connection.exec_driver_sql(self._begin)
                if not self._is_sqlite:
                    connection.exec_driver_sql(MIGRATION_LOCK)
                schema.migrate(connection)
                connection.exec_driver_sql("COMMIT")
        except self._failures as error:
            raise Unavailable(_one_line(error)) from error
        finally:
            if not in_memory(self.url):
                self.close()  # a server that forks now must not share connections with its workers


@cache
def _for_psycopg(statement: str) -> str:
    return re.sub(r":(\w+)", r"%(\1)s", statement)


def _one_line(error: Exception) -> str:
    if isinstance(error, exc.TimeoutError):
        return "timed out waiting for a connection"
    return str(getattr(error, "orig", error)).strip().partition("\n")[0]
