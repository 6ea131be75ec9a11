import os
import shutil
import time
from datetime import timedelta
from itertools import count

import pytest
from hypothesis import settings
from jinja2 import FileSystemBytecodeCache
from sqlalchemy import text

from webapp import create_app
from webapp.game.rules import TABLES
from webapp.store.backend import SessionInterface
from webapp.store.urls import open_database

from . import postgres
from .forking import ForkedServer
from .servers import Server, unpack_first_release
from .stacking import Stacker, deal_order
from .visitor import Visitor

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_sessionfinish(session):
    skipped = session.config.pluginmanager.get_plugin("terminalreporter").stats.get("skipped")
    if skipped and os.environ.get("CI"):
        print("\nNo test may be skipped in CI.")
        session.exitstatus = pytest.ExitCode.TESTS_FAILED


@pytest.fixture(autouse=True)
def _no_settings_from_outside(monkeypatch):
    for name in [name for name in os.environ if name.startswith("BLACKJACK_")]:
        monkeypatch.delenv(name)


@pytest.fixture(scope="session")
def cluster():
    if not postgres.find_programs():
        pytest.skip("PostgreSQL's server programs (initdb) are not installed")
    pytest.importorskip("psycopg")
    made = postgres.Cluster("-c fsync=off")  # no test cuts the power
    yield made
    made.remove()


@pytest.fixture(scope="session")
def empty_postgres(cluster):
    url = cluster.new_database()
    open_database(url).close()
    return url.rpartition("/")[2]


@pytest.fixture
def database_url(tmp_path, empty_database):
    return f"sqlite:///{shutil.copy(empty_database, tmp_path)}"


@pytest.fixture(scope="session")
def empty_database(tmp_path_factory):
    """Copying it is quicker than running every migration for every test."""
    path = tmp_path_factory.mktemp("empty") / "blackjack.db"
    open_database(str(path)).close()
    return path


@pytest.fixture(scope="session")
def compiled_templates(tmp_path_factory):
    return FileSystemBytecodeCache(str(tmp_path_factory.mktemp("templates")))


@pytest.fixture(scope="session")
def first_release(tmp_path_factory):
    """Options that make `serve` run the first release."""
    folder = tmp_path_factory.mktemp("first-release")
    if not unpack_first_release(folder):
        pytest.skip("The first release is not in this checkout's git history")
    return {"cwd": folder}


@pytest.fixture
def wait(monkeypatch):
    def later(**how_long):
        then = time.time() + timedelta(**how_long).total_seconds()
        monkeypatch.setattr(time, "time", lambda: then)

    return later


@pytest.fixture
def stacker():
    return Stacker()


@pytest.fixture
def app(database_url, stacker, compiled_templates, monkeypatch):
    # Practice picks its cards by the session's id, so that is seeded too.
    ids = (f"{number:043}" for number in count())
    monkeypatch.setattr(SessionInterface, "_new_key", lambda _: next(ids))
    made = create_app({"DATABASE_URL": database_url, "SHUFFLE": stacker, "TESTING": True})
    made.jinja_env.bytecode_cache = compiled_templates
    yield made
    made.extensions["database"].close()


@pytest.fixture
def visitor(app):
    return Visitor(app)


@pytest.fixture
def sql(app):
    def run(statement, **values):
        with app.extensions["database"].writing(b"") as connection:
            result = connection.execute(text(statement), values)
            return result.all() if result.returns_rows else None

    return run


@pytest.fixture
def table(visitor, stacker):
    """Deals a stacked round. `dealer` is the up card, then the hole card."""

    def deal(name, player, dealer, then="", bet=None, coach=None, **rules):
        if rules:
            visitor.open(f"/{name}/rules").press("Save rules", **rules)
        page = visitor.open(f"/{name}")
        if coach:
            page = page.press(coach)
        stacker.stack(deal_order(TABLES[name].choose(rules), player, dealer, then))
        return page.press(page.moves[0], **({} if bet is None else {"bet": str(bet)}))

    return deal


@pytest.fixture
def serve(compiled_templates):
    """With any option for its process, a server is the real command. Else it is a quicker fork."""
    servers = []

    def start(url, **options):
        servers.append(Server(url, **options) if options else ForkedServer(url, compiled_templates))
        return servers[-1]

    yield start
    for server in servers:
        server.kill()
