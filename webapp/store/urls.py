"""From what a person gives as the database to an open one."""

from pathlib import Path

from platformdirs import user_data_path
from sqlalchemy import URL, exc, make_url

from .database import Database
from .errors import StoreError
from .sqlite import Sqlite

POSTGRES_SCHEMES = ("postgres", "postgresql", "postgresql+psycopg")


def open_database(address: str | None) -> Database:
    """Brings it up to date too. Raises StoreError, naming the cause, if it cannot be used."""
    try:
        database = _database_at((address or "").strip() or _default_file())
    except ImportError as error:
        raise StoreError(f"{error}; for PostgreSQL, install the postgres extra") from error
    except (exc.ArgumentError, ValueError) as error:
        raise StoreError("its URL is not valid") from error
    database.start()
    return database


def _database_at(address: str) -> Database:
    scheme, is_url, _ = address.partition("://")
    if not is_url:
        return Sqlite(URL.create("sqlite", database=str(Path(address).expanduser().absolute())))
    if scheme in POSTGRES_SCHEMES:
        from .postgres import Postgres  # its driver is an extra

        return Postgres(address)
    url = make_url(address)
    if url.drivername in ("sqlite", "sqlite+pysqlite"):
        return Sqlite(url)
    raise StoreError(f"only SQLite and PostgreSQL (psycopg) are supported, not {scheme}")


def _default_file() -> str:
    try:
        folder = user_data_path("blackjack", appauthor=False, ensure_exists=True)
    except OSError as error:
        raise StoreError(f"cannot make the folder {error.filename} ({error.strerror})") from error
    return str(folder / "blackjack.db")
