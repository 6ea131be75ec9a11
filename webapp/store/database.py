"""Connections to SQLite or PostgreSQL, set up so that a commit is on disk and no wait is long."""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from platformdirs import user_data_path
from sqlalchemy import URL, Connection, Engine, QueuePool, create_engine, event, exc, make_url

from . import schema
from .errors import StoreError, Unavailable, Unconfirmed

WAIT_SECONDS = 3
CONNECTIONS = 8
MIGRATION_LOCK = int.from_bytes(b"blackjak")


class Database:
    def __init__(self, address: str | None) -> None:
        self.url = _parse(address)
        self.is_sqlite = self.url.get_backend_name() == "sqlite"
        try:
            engines = _sqlite_engines if self.is_sqlite else _postgres_engines
            self._reader, self._writer = engines(self.url)
        except ImportError as error:
            raise StoreError(f"{error}; for PostgreSQL, install the postgres extra") from error
        except (exc.ArgumentError, ValueError) as error:
            raise StoreError(_one_line(error)) from error
        self._migrate()

    def __str__(self) -> str:
        if self.is_sqlite:
            return "memory" if _in_memory(self.url) else str(self.url.database)
        return self.url.difference_update_query(["password"]).render_as_string(hide_password=True)

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        try:
            with self._reader.connect() as connection:
                yield connection
        except (exc.DBAPIError, exc.TimeoutError) as error:
            raise Unavailable(_one_line(error)) from error

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        """One transaction: all of it is on disk when the block ends, or none of it."""
        committing = False
        try:
            with self._writer.begin() as connection:
                yield connection
                committing = True
        except (exc.DBAPIError, exc.TimeoutError) as error:
            lost = committing and getattr(error, "connection_invalidated", False)
            raise (Unconfirmed if lost else Unavailable)(_one_line(error)) from error

    def check(self) -> None:
        with self.reading() as connection:
            schema.check_version(connection)

    def close(self) -> None:
        self._reader.dispose()
        self._writer.dispose()

    def _migrate(self) -> None:
        with self.writing() as connection:
            if self.is_sqlite:
                connection.exec_driver_sql("BEGIN IMMEDIATE")
            else:
                connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({MIGRATION_LOCK})")
            schema.migrate(connection)
        if not _in_memory(self.url):
            self.close()  # a server that forks now must not share connections with its workers


def _parse(address: str | None) -> URL:
    if not address:
        folder = user_data_path("blackjack", appauthor=False)
        try:
            folder.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise StoreError(f"cannot make the folder {folder} ({error.strerror})") from error
        address = str(folder / "blackjack.db")
    address = address.strip()
    if "://" not in address:
        return URL.create("sqlite", database=str(Path(address).expanduser().absolute()))
    try:
        url = make_url(address)
    except (exc.ArgumentError, ValueError) as error:
        raise StoreError("its URL is not valid") from error
    if url.drivername in ("postgres", "postgresql"):
        return url.set(drivername="postgresql+psycopg")
    if url.get_backend_name() not in ("sqlite", "postgresql"):
        raise StoreError(f"only SQLite and PostgreSQL are supported, not {url.drivername}")
    return url


def _in_memory(url: URL) -> bool:
    return url.get_backend_name() == "sqlite" and url.database in (None, "", ":memory:")


def _sqlite_engines(url: URL) -> tuple[Engine, Engine]:
    def engine(connections: int) -> Engine:
        made = create_engine(
            url,
            poolclass=QueuePool,
            pool_size=connections,
            max_overflow=0,
            pool_timeout=WAIT_SECONDS,
            pool_use_lifo=True,
            connect_args={"timeout": WAIT_SECONDS, "check_same_thread": False},
        )
        event.listen(made, "connect", _prepare_sqlite)
        return made

    # Writers queue for one connection, where SQLite's own lock would have them sleep and retry.
    writer = engine(1)
    return writer if _in_memory(url) else engine(CONNECTIONS), writer


def _prepare_sqlite(connection: sqlite3.Connection, _record: object) -> None:
    # Bytes that are not text are one player's damaged game, not a failure of the database.
    connection.text_factory = lambda raw: raw.decode(errors="replace")
    connection.execute("PRAGMA synchronous = FULL")
    connection.execute("PRAGMA secure_delete = ON")
    deadline = time.monotonic() + WAIT_SECONDS
    while True:
        try:
            connection.execute("PRAGMA journal_mode = WAL")
            return
        except sqlite3.OperationalError as error:
            # This is the one statement for which SQLite does not wait out another's lock.
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
            time.sleep(0.01)


def _postgres_engines(url: URL) -> tuple[Engine, Engine]:
    limits = f"-c lock_timeout={WAIT_SECONDS}s -c statement_timeout=30s"
    writer = create_engine(
        url,
        pool_size=CONNECTIONS,
        max_overflow=0,
        pool_timeout=WAIT_SECONDS,
        pool_pre_ping=True,  # so that the first move after the database restarts works
        connect_args={
            "connect_timeout": WAIT_SECONDS,
            "tcp_user_timeout": 10_000,
            "options": f"{limits} {url.query.get('options', '')}",
        },
    )
    return writer.execution_options(isolation_level="AUTOCOMMIT"), writer


def _one_line(error: Exception) -> str:
    if isinstance(error, exc.TimeoutError):
        return "timed out waiting for a connection"
    return str(getattr(error, "orig", error)).strip().partition("\n")[0]
