"""PostgreSQL as people really run it."""

import os
import shutil
import socket
import subprocess
import time
import traceback
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from pathlib import Path
from threading import Barrier
from urllib.parse import quote

import psutil
import pytest
from sqlalchemy import text

from webapp import create_app
from webapp.store.errors import StoreError
from webapp.store.urls import open_database

from ..postgres import free_port
from ..servers import turn_of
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


@pytest.mark.parametrize(
    ("url", "expected"),
    [
        ("postgresql://postgres@{escaped_folder}:{port}/{name}", {"host": "{folder}"}),
        ("postgresql://postgres@{at}/{name}?password=a+b", {"password": "a+b"}),
        ("postgresql://postgres@/{name}?host={folder}/none,127.0.0.1&port={port}", {}),
        ("postgresql://{at}/{name}?user=postgres&password=a@b", {"password": "a@b"}),
        ("postgres://postgres:a%40b@{at}/{name}", {"password": "a@b"}),
        ("postgresql+psycopg://postgres:a/b 1%?#@{at}/{name}", {"password": "a/b 1%?#"}),
        ("postgresql://postgres:a/?b=c@{at}/{name}", {"password": "a/?b=c"}),
        ("postgresql://ann@home:a@{at}/{name}?user=postgres", {"password": "a"}),
        ("postgresql://postgres@{at}/{name}?password=YQ==&sslmode=&", {"password": "YQ=="}),
        ("postgresql://postgres@{at}/{name}?prepare_threshold=0", {}),
        ("postgresql://postgres@/{name}?host={at}", {"host": "127.0.0.1"}),
        ("postgresql://postgres@/{name}?host={at}&host={folder}/none", {"host": "127.0.0.1"}),
        (
            "postgresql://postgres@{at}/{name}?options=-c+jit=off+-c+geqo%3Doff",
            {"options": "-c jit=off -c geqo=off"},
        ),
    ],
)
def test_the_ways_to_write_a_url(cluster, url, expected):
    parts = {
        "name": cluster.new_database().rpartition("/")[2],
        "at": f"127.0.0.1:{cluster.port}",
        "port": cluster.port,
        "folder": cluster.folder,
        "escaped_folder": quote(cluster.folder, safe=""),
    }
    database = open_database(url.format(**parts))
    with database.engine.connect() as connection:
        info = connection.connection.driver_connection.info
        assert (info.dbname, info.port) == (parts["name"], cluster.port)
        for name, value in expected.items():
            assert getattr(info, name) == value.format(**parts)
    database.close()


def test_only_where_the_database_is_gets_printed(cluster):
    url = cluster.new_database()
    database = open_database(url + "?password=one&sslpassword=two&application_name=three")
    name = url.rpartition("/")[2]
    where = f"host=127.0.0.1 port={cluster.port} dbname={name} user=postgres"
    assert str(database) == f"PostgreSQL {where}"
    database.close()


@pytest.mark.parametrize(
    "url",
    [
        "postgresql://ann:hunter2@[::1,/games",
        "postgresql://ann:hunter2/games?host={folder}",
        "postgresql://ann:a@hunter2@/games?hostaddr=127.0.0.1&port={port}",
        "postgresql://postgres@127.0.0.1:{port}/games&sslpassword=hunter2",
        "postgresql://postgres@127.0.0.1:{port}/games?sslmode=prefer?sslpassword=hunter2",
        "mysql://ann:hunter2/games",
        "{folder}/host=db password=hunter2",
    ],
)
def test_a_mistyped_url_is_refused_with_no_secret_in_the_traceback(cluster, tmp_path, url):
    with pytest.raises(StoreError, match="not valid") as refusal:
        open_database(url.format(folder=tmp_path, port=cluster.port))
    assert "hunter2" not in "".join(traceback.format_exception(refusal.value))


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


@pytest.fixture(params=["direct", "pgbouncer"])
def repeatable_read(request, cluster):
    """The URL of an empty database with that default."""
    import psycopg

    direct = request.param == "direct"
    url = cluster.new_database() if direct else request.getfixturevalue("pgbouncer")
    name = url.rpartition("/")[2]
    with psycopg.connect(cluster.url("postgres")) as connection:
        connection.execute(
            f"ALTER DATABASE {name} SET default_transaction_isolation = 'repeatable read'"
        )
    return url


def test_double_posts_under_a_default_of_repeatable_read(repeatable_read, monkeypatch):
    from webapp.store import postgres

    both_begun, lock = Barrier(2, timeout=30), postgres._lock

    def lock_together(*arguments):
        both_begun.wait()
        lock(*arguments)

    with visiting(repeatable_read) as visitor, ThreadPoolExecutor(2) as pool:
        visitor.open("/showdown")
        cookie = "blackjack_session=" + visitor.client.get_cookie("blackjack_session").value
        monkeypatch.setattr(postgres, "_lock", lock_together)

        def post(form):
            client = visitor.app.test_client(use_cookies=False)
            return client.post("/showdown", data=form, headers={"Cookie": cookie}).status_code

        for move in ["deal", "stand", "stand"] * 2:
            form = {"turn": turn_of(visitor.client.get("/showdown").text), "move": move}
            assert list(pool.map(post, [form, form])) == [303, 303]
        assert visitor.app.extensions["database"].read(text("SELECT count(*) FROM rounds")) == [
            (2,)
        ]


def test_racing_starts_under_a_default_of_repeatable_read(repeatable_read):
    with ThreadPoolExecutor(4) as pool:
        for database in pool.map(open_database, [repeatable_read] * 4):
            database.check()
            database.close()
