"""The tables, and bringing a database up to date. docs/storage.md describes them."""

from collections.abc import Iterable, Sequence

from sqlalchemy import (
    BigInteger,
    Column,
    Connection,
    Double,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
    text,
)

from .errors import TooNew

VERSION = 1
READ_VERSION = "SELECT version FROM schema_version"

metadata = MetaData()

version = Table("schema_version", metadata, Column("version", Integer, nullable=False))

sessions = Table(
    "sessions",
    metadata,
    Column("player", LargeBinary, primary_key=True),
    Column("part", Text, primary_key=True),
    Column("revision", BigInteger, nullable=False),
    Column("data", Text, nullable=False),
    Column("saved_at", Double, nullable=False),
)

damaged = Table(
    "damaged",
    metadata,
    Column("player", LargeBinary, primary_key=True),
    Column("part", Text, primary_key=True),
    Column("revision", BigInteger, primary_key=True),
    Column("data", Text, nullable=False),
)

HAS_MISTAKE = text("mistakes > 0")

rounds = Table(
    "rounds",
    metadata,
    Column("id", BigInteger().with_variant(Integer, "sqlite"), primary_key=True),
    Column("player", LargeBinary, nullable=False),
    Column("table_name", Text, nullable=False),
    Column("number", BigInteger, nullable=False),
    Column("finished_at", BigInteger, nullable=False),
    Column("mistakes", Integer, nullable=False),
    Column("net_so_far", BigInteger, nullable=False),
    Column("decisions_so_far", Integer, nullable=False),
    Column("mistakes_so_far", Integer, nullable=False),
    Column("record", Text, nullable=False),
    Index("rounds_in_order", "player", "id"),
    Index("rounds_by_table", "player", "table_name", "number", unique=True),
    *(
        Index(name, "player", *columns, sqlite_where=HAS_MISTAKE, postgresql_where=HAS_MISTAKE)
        for name, columns in [
            ("mistakes_in_order", ["id"]),
            ("mistakes_by_table", ["table_name", "number"]),
        ]
    ),
)

totals = Table(
    "totals",
    metadata,
    Column("player", LargeBinary, primary_key=True),
    Column("table_name", Text, primary_key=True),
    Column("rules", Text, primary_key=True),
    *(
        Column(name, BigInteger, nullable=False)
        for name in ("wins", "losses", "ties", "decisions", "mistakes", "bets", "net")
    ),
    Column("cost", Double, nullable=False),
)

spots = Table(
    "spots",
    metadata,
    Column("player", LargeBinary, primary_key=True),
    Column("table_name", Text, primary_key=True),
    Column("cell", Text, primary_key=True),
    Column("mistakes", Integer, nullable=False),
    Column("cost", Double, nullable=False),
    Column("study", Text),
)

# Sessions come first: deleting them waits for any move that is being saved.
PLAYER_TABLES = (sessions, damaged, rounds, totals, spots)


def migrate(connection: Connection) -> None:
    """Call with the database locked against other first starts."""
    version.create(connection, checkfirst=True)
    found = connection.exec_driver_sql(READ_VERSION).all()
    check_version(found)
    if not found:
        metadata.create_all(connection)
        connection.execute(version.insert().values(version=VERSION))


def check_version(rows: Iterable[Sequence[int]]) -> None:
    """`rows` is the result of READ_VERSION."""
    if any(found > VERSION for (found,) in rows):
        raise TooNew
