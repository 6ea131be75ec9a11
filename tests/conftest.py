import os
from itertools import count

import pytest
from hypothesis import settings

from webapp import create_app
from webapp.game.rules import TABLES
from webapp.store.sessions import SessionInterface

from . import postgres
from .servers import Server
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
    made = postgres.Cluster()
    yield made
    made.remove()


@pytest.fixture
def database_url(tmp_path):
    return f"sqlite:///{tmp_path}/blackjack.db"


@pytest.fixture
def stacker():
    return Stacker()


@pytest.fixture
def app(database_url, stacker, monkeypatch):
    # Practice picks its cards by the session's id, so that is seeded too.
    ids = (f"{number:043}" for number in count())
    monkeypatch.setattr(SessionInterface, "_new_id", lambda _: next(ids))
    made = create_app({"DATABASE_URL": database_url, "SHUFFLE": stacker, "TESTING": True})
    yield made
    made.extensions["database"].close()


@pytest.fixture
def visitor(app):
    return Visitor(app)


@pytest.fixture
def sql(app):
    def run(statement, **values):
        with app.extensions["database"].writing() as execute:
            cursor = execute(statement, **values)
            return cursor.fetchall() if cursor.description else None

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
def serve():
    servers = []

    def start(url, **options):
        servers.append(Server(url, **options))
        return servers[-1]

    yield start
    for server in servers:
        server.kill()
