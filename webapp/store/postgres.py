"""PostgreSQL, set up so that no wait is long. Connections keep no state, for PgBouncer."""

import socket
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from threading import Timer
from typing import Any

import psycopg
from psycopg.conninfo import conninfo_to_dict
from sqlalchemy import URL, Connection, NullPool, create_engine, event, exc, func, make_url, select
from sqlalchemy.pool import ConnectionPoolEntry

from .database import (
    CONNECTIONS,
    ENGINE_OPTIONS,
    UPGRADE_WAIT_SECONDS,
    WAIT_SECONDS,
    Database,
    first_line,
)
from .errors import UnconfirmedError

DRIVER = "postgresql+psycopg"
DEADLINE_SECONDS = 10  # for all that one read or transaction does
UPGRADE_LOCK = int.from_bytes(b"blackjak")
DEFAULTS = {"connect_timeout": str(WAIT_SECONDS), "client_encoding": "utf8"}
UNPREPARED = {"prepare_threshold": None}


class Postgres(Database):
    def __init__(self, address: str) -> None:
        self._url = _parse(address)
        self._url_in_full = self._url.set(query=DEFAULTS | dict(self._url.query))
        self.engine = create_engine(
            self._url_in_full, pool_size=CONNECTIONS, connect_args=UNPREPARED, **ENGINE_OPTIONS
        )
        event.listen(self.engine, "checkout", _set_deadline_and_ping)
        event.listen(self.engine, "checkin", _lift_deadline)
        event.listen(self.engine, "close", _lift_deadline)

    def __str__(self) -> str:
        return self._url.difference_update_query(["password"]).render_as_string(hide_password=True)

    def erase_deleted(self) -> None:
        """The server's own vacuum does that."""

    @contextmanager
    def _transaction(self, player: bytes) -> Iterator[Connection]:
        with self.engine.connect() as connection:
            _lock(connection, int.from_bytes(player[:8], signed=True), WAIT_SECONDS)
            yield connection
            try:
                connection.commit()
            except exc.OperationalError as error:
                raise UnconfirmedError(first_line(error)) from error

    @contextmanager
    def _upgrading(self) -> Iterator[Connection]:
        # Outside the pool: it has no deadline, and a server that forks next shares no connection.
        engine = create_engine(self._url_in_full, poolclass=NullPool, connect_args=UNPREPARED)
        with engine.begin() as connection:
            _lock(connection, UPGRADE_LOCK, UPGRADE_WAIT_SECONDS)
            yield connection

    def _is_outage(self, error: exc.DBAPIError) -> bool:
        outages = psycopg.OperationalError, psycopg.errors.ReadOnlySqlTransaction
        return error.connection_invalidated or isinstance(error.orig, outages)


def _parse(address: str) -> URL:
    place = address.partition("://")[2]
    if "," not in place.partition("/")[0].rpartition("@")[2]:
        return make_url(address).set(drivername=DRIVER)
    # SQLAlchemy takes several hosts only in the query, so libpq's own parser moves them there.
    try:
        fields = conninfo_to_dict(f"postgresql://{place}")
    except psycopg.ProgrammingError as error:
        raise ValueError from error
    return URL.create(DRIVER, query={name: str(value) for name, value in fields.items()})


def _lock(connection: Connection, key: int, seconds: int) -> None:
    """Holds until the transaction ends, in which no wait for a lock is longer than `seconds`."""
    connection.execute(select(func.set_config("lock_timeout", f"{seconds}s", True)))
    connection.execute(select(func.pg_advisory_xact_lock(key)))


def _set_deadline_and_ping(connection: Any, record: ConnectionPoolEntry, _proxy: object) -> None:
    """Every timeout of PostgreSQL's is kept by the server, so one that hangs needs ours.

    The ping lets the first move after a restart work. The pool's own would miss the deadline.
    """
    try:
        record.info["deadline"] = timer = Timer(DEADLINE_SECONDS, _hang_up, [connection.fileno()])
        timer.daemon = True
        timer.start()
        connection.execute("SELECT 1")
    except psycopg.OperationalError as error:
        raise exc.DisconnectionError from error


def _lift_deadline(_connection: object, record: ConnectionPoolEntry) -> None:
    if timer := record.info.pop("deadline", None):
        timer.cancel()


def _hang_up(descriptor: int) -> None:
    with suppress(OSError), socket.socket(fileno=socket.dup(descriptor)) as link:
        link.shutdown(socket.SHUT_RDWR)
