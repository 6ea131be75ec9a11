"""What is in the SQLite file itself, and what is not."""

import shutil
import signal
import sqlite3
from contextlib import closing

import pytest
from sqlalchemy import text

from ..servers import COMMAND, Remote
from ..visitor import Visitor


@pytest.fixture
def database_url(tmp_path):
    return f"sqlite:///{tmp_path}/blackjack.db"


@pytest.mark.parametrize("other_server", [False, True])
def test_after_a_clean_stop_the_one_file_holds_everything(serve, tmp_path, other_server):
    path = str(tmp_path / "games.db")
    server = serve(path, command=COMMAND)
    if other_server:
        Remote(serve(path).port).get("/health")
    player = Remote(server.port)
    for move in ["deal", "stand", "stand"]:
        player.request("/showdown", player.next_move("/showdown") | {"move": move})
    server.process.send_signal(signal.SIGTERM)
    assert server.process.wait(30) == 0
    with closing(sqlite3.connect(shutil.copy(path, tmp_path / "copy.db"))) as copy:
        assert copy.execute("SELECT count(*) FROM rounds").fetchall() == [(1,)]


def on_disk(folder):
    return b"".join(path.read_bytes() for path in folder.glob("blackjack.db*"))


def test_deleted_data_is_in_no_file_when_the_page_answers(app, table, visitor, sql, tmp_path):
    table("casino", "TS TH", "6D 9C", then="5S").press("Hit")
    [(player,)] = sql("SELECT player FROM rounds")
    Visitor(app).open("/showdown").press("Deal")
    # Moving rows between pages now and then leaves a stale copy. This makes sure of one.
    with closing(sqlite3.connect(tmp_path / "blackjack.db")) as connection:
        connection.executescript(
            "PRAGMA secure_delete = OFF; CREATE TABLE copy AS SELECT * FROM rounds; DROP TABLE copy"
        )
    traces = [player, b"TS 9C TH 6D 5S"]
    assert all(trace in on_disk(tmp_path) for trace in traces)
    visitor.open("/history/delete").press("Delete everything")
    assert not any(trace in on_disk(tmp_path) for trace in traces)


def test_a_deletion_that_cannot_be_erased_yet_says_so(table, visitor, tmp_path):
    table("classic", "AS KH", "9D 8C")
    confirmation = visitor.open("/history/delete")
    with closing(sqlite3.connect(tmp_path / "blackjack.db")) as backup:
        backup.execute("BEGIN")
        backup.execute("SELECT * FROM rounds").fetchall()
        assert "not yet erased" in confirmation.press("Delete everything", status=503).text("h1")
    confirmation.press("Delete everything")
    assert b"AS 8C KH 9D" not in on_disk(tmp_path)


def test_every_connection_syncs_as_the_docs_promise(app):
    read = app.extensions["database"].read
    settings = [
        read(text(f"PRAGMA {name}")) for name in ["synchronous", "fullfsync", "journal_mode"]
    ]
    assert settings == [[(2,)], [(1,)], [("wal",)]]


def test_a_visitor_with_nothing_to_delete_cannot_make_the_file_be_rewritten(
    app, visitor, monkeypatch
):
    monkeypatch.setattr(app.extensions["database"], "erase_deleted", None)
    assert visitor.open("/history/delete").press("Delete everything").notice
