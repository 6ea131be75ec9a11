"""A real server whose database is locked, full or stopped."""

import os
import sqlite3
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager

import psutil
import pytest

from webapp.store import sqlite
from webapp.store.errors import UnavailableError

from ..servers import Remote, signature_of, without_tokens


def check(server, outage):
    """The move is refused with a 503, and the same form works once the database is back."""
    player = Remote(server.port)
    player.request("/showdown", player.next_move("/showdown"))
    before, fields = player.get("/showdown"), player.next_move("/showdown")
    with outage:
        response = player.request("/showdown", fields)
        assert response.status == 503
        assert "Your move was not made" in response.text
    assert without_tokens(player.get("/showdown")) == without_tokens(before)
    assert player.request("/showdown", fields).notice is None
    assert signature_of(player.get("/showdown")) != signature_of(before)


def test_sqlite_locked(serve, tmp_path):
    @contextmanager
    def locked():
        with closing(sqlite3.connect(tmp_path / "games.db")) as connection:
            connection.execute("BEGIN EXCLUSIVE")
            yield

    check(serve(str(tmp_path / "games.db")), locked())


def test_sqlite_writers_wait_in_a_queue_that_moves_but_not_in_one_that_has_stopped(
    app, monkeypatch
):
    monkeypatch.setattr(sqlite, "WAIT_SECONDS", 0.5)
    database = app.extensions["database"]

    def write(seconds):
        with database.writing(b""):
            time.sleep(seconds)

    with ThreadPoolExecutor(16) as pool:
        queue = [pool.submit(write, 0.05) for _ in range(16)]
        assert [writer.exception() for writer in queue] == [None] * 16
        with database.writing(b""), pytest.raises(UnavailableError, match="waiting to write"):
            pool.submit(write, 0).result(timeout=30)


@pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's prlimit")
def test_sqlite_unable_to_grow(serve, database_url):
    server = serve(database_url)
    process = psutil.Process(server.process.pid)

    @contextmanager
    def full():
        soft, hard = process.rlimit(psutil.RLIMIT_FSIZE)
        process.rlimit(psutil.RLIMIT_FSIZE, (0, hard))
        yield
        process.rlimit(psutil.RLIMIT_FSIZE, (soft, hard))

    check(server, full())


def test_sqlite_bytes_that_are_not_text_are_damage_and_not_an_outage(table, visitor, sql):
    table("classic", "T 6", "9 8")
    sql("UPDATE sessions SET data = CAST(x'ff00fe' AS TEXT)")
    assert visitor.open("/classic", 409).press("Start afresh").moves == ["Deal"]
    assert sql("SELECT hex(data) FROM damaged") == [("FF00FE",)]


def test_postgres_locked(serve, cluster):
    import psycopg

    url = cluster.new_database()

    @contextmanager
    def locked():
        with psycopg.connect(url) as connection:
            connection.execute("LOCK TABLE sessions IN EXCLUSIVE MODE")
            yield

    check(serve(url), locked())


def test_postgres_stopped(serve, cluster):
    server = serve(cluster.new_database())

    @contextmanager
    def stopped():
        cluster.stop()
        try:
            yield
            assert Remote(server.port).request("/health").status == 503
        finally:
            cluster.start()

    check(server, stopped())


def test_postgres_lost_during_a_commit_is_not_called_a_failure(serve, cluster):
    import psycopg

    url = cluster.new_database()
    player = Remote(serve(url).port)
    with psycopg.connect(url) as connection:
        connection.execute("""
            CREATE FUNCTION hang_up() RETURNS trigger LANGUAGE plpgsql AS
                'BEGIN PERFORM pg_terminate_backend(pg_backend_pid()), pg_sleep(1);
                RETURN NULL; END';
            CREATE CONSTRAINT TRIGGER at_commit AFTER INSERT ON sessions INITIALLY DEFERRED
                FOR EACH ROW EXECUTE FUNCTION hang_up()""")
    response = player.request("/classic", player.next_move("/classic"))
    assert (response.status, "may not have been made" in response.text) == (503, True)


def test_sqlite_file_removed(serve, tmp_path):
    @contextmanager
    def removed():
        os.rename(tmp_path / "games.db", tmp_path / "elsewhere")
        yield
        assert not (tmp_path / "games.db").exists()
        os.rename(tmp_path / "elsewhere", tmp_path / "games.db")

    check(serve(str(tmp_path / "games.db")), removed())
