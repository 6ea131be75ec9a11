"""SQLite and PostgreSQL, set up so that a commit is on disk and no wait is long."""

import sqlite3
import time
from pathlib import Path
from typing import Any

from platformdirs import user_data_path
from sqlalchemy import URL, Engine, QueuePool, create_engine, event, exc, make_url

from .errors import StoreError

WAIT_SECONDS = 3
CONNECTIONS = 8


def parse_url(address: str | None) -> URL:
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
    if url.drivername in ("postgres", "postgresql", "postgresql+psycopg"):
        return url.set(drivername="postgresql+psycopg")
    if url.drivername in ("sqlite", "sqlite+pysqlite"):
        return url.set(drivername="sqlite")
    raise StoreError(f"only SQLite and PostgreSQL (psycopg) are supported, not {url.drivername}")


def in_memory(url: URL) -> bool:
    return url.drivername == "sqlite" and url.database in (None, "", ":memory:")


def make_engine(url: URL) -> Engine:
    try:
        return _sqlite(url) if url.drivername == "sqlite" else _postgres(url)
    except ImportError as error:
        raise StoreError(f"{error}; for PostgreSQL, install the postgres extra") from error
    except (exc.ArgumentError, ValueError) as error:
        raise StoreError("its URL is not valid") from error


def _engine(url: URL, connections: int, **options: Any) -> Engine:
    return create_engine(
        url,
        isolation_level="AUTOCOMMIT",  # Database.writing says where a transaction begins
        poolclass=QueuePool,
        pool_size=connections,
        max_overflow=0,
        pool_timeout=WAIT_SECONDS,
        pool_use_lifo=True,
        pool_reset_on_return=None,
        **options,
    )


def _postgres(url: URL) -> Engine:
    limits = f"-c lock_timeout={WAIT_SECONDS}s -c statement_timeout=30s"
    arguments = {
        "connect_timeout": WAIT_SECONDS,
        "tcp_user_timeout": 10_000,
        "options": f"{limits} {url.query.get('options', '')}",
    }
    # The ping lets the first move after the database restarts work.
    return _engine(url, CONNECTIONS, pool_pre_ping=True, connect_args=arguments)


def _sqlite(url: URL) -> Engine:
    arguments = {"timeout": WAIT_SECONDS, "check_same_thread": False}
    engine = _engine(url, 1 if in_memory(url) else CONNECTIONS, connect_args=arguments)
    event.listen(engine, "connect", _prepare_sqlite)
    return engine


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
