"""PostgreSQL as people really run it."""

import os
import shutil
import socket
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from pathlib import Path

import psutil
import pytest
from sqlalchemy import text

from webapp import create_app
from webapp.store.urls import open_database

from ..postgres import free_port
from ..visitor import Visitor


@contextmanager
def visiting(url):
    app = create_app({"DATABASE_URL": url, "TESTING": True})
    yield Visitor(app)
    app.extensions["database"].close()


def play(visitor):
    page = visitor.open("/showdown").press(
        "Deal", "Stop", "Stay", *["Play Again", "Stop", "Stay"] * 2
    )
    return sum(map(int, page.texts(".tally dd")))


def test_a_server_that_hangs_gets_a_deadline(cluster, monkeypatch):
    monkeypatch.setattr("webapp.store.postgres.DEADLINE_SECONDS", 1)
    with visiting(cluster.new_database() + "?connect_timeout=2") as visitor:
        page = visitor.open("/showdown").press("Deal")
        with ExitStack() as stopped:
            postmaster = psutil.Process(cluster.process_id())
            for process in [postmaster, *postmaster.children()]:
                process.suspend()
                stopped.callback(process.resume)
            assert page.press("Stop", status=503).text("h1") == "Your move was not made"
        assert page.press("Stop").moves == ["Hit", "Stay"]


def test_a_statement_that_hangs_gets_it_too(cluster, monkeypatch):
    monkeypatch.setattr("webapp.store.postgres.DEADLINE_SECONDS", 0.5)
    monkeypatch.setattr("webapp.store.backend.READ", text("SELECT pg_sleep(20)"))
    with visiting(cluster.new_database()) as visitor:
        visitor.client.set_cookie("blackjack_session", "x" * 43)
        assert "cannot be reached" in visitor.open("/classic", 503).text("h1")


@pytest.mark.parametrize(("query", "seconds"), [("", "3"), ("?connect_timeout=17", "17")])
def test_the_urls_own_connect_timeout_wins(cluster, query, seconds):
    database = open_database(cluster.new_database() + query)
    with database.engine.connect() as connection:
        info = connection.connection.driver_connection.info
        assert info.get_parameters()["connect_timeout"] == seconds
    database.close()


def test_a_url_with_several_hosts(cluster):
    url = cluster.new_database().replace("@", f":secret@127.0.0.1:{free_port()},")
    with visiting(url) as visitor:
        assert play(visitor) == 3
        assert "secret" not in str(visitor.app.extensions["database"])


def test_a_sql_ascii_database(cluster):
    url = cluster.new_database("ENCODING 'SQL_ASCII' LOCALE 'C' TEMPLATE template0")
    with visiting(url) as visitor:
        assert play(visitor) == 3


@pytest.fixture
def pgbouncer(cluster):
    program = shutil.which("pgbouncer", path=f"{os.environ['PATH']}:/usr/sbin")
    if not program:
        pytest.skip("PgBouncer is not installed")
    port, folder = free_port(), Path(cluster.folder)
    (folder / "users").write_text('"postgres" ""\n')
    (folder / "pgbouncer.ini").write_text(
        f"[databases]\n* = host=127.0.0.1 port={cluster.port}\n"
        f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\n"
        f"auth_type = trust\nauth_file = {folder}/users\n"
        "pool_mode = transaction\ndefault_pool_size = 2\nserver_round_robin = 1\n"
    )
    with subprocess.Popen([program, "-q", folder / "pgbouncer.ini"], user=cluster.user) as process:
        for _ in range(200):
            with socket.socket() as probe:
                if probe.connect_ex(("127.0.0.1", port)) == 0:
                    break
            time.sleep(0.05)
        yield cluster.new_database().replace(str(cluster.port), str(port))
        process.kill()


def test_through_pgbouncer_in_transaction_mode(pgbouncer):
    with visiting(pgbouncer) as visitor, ThreadPoolExecutor(4) as pool:
        assert list(pool.map(play, [Visitor(visitor.app) for _ in range(4)])) == [3] * 4
        for _ in range(12):  # psycopg would prepare a statement that it had run five times
            with visitor.app.extensions["database"].writing(b"") as connection:
                assert connection.scalar(text("SELECT count(*) FROM rounds")) == 12
