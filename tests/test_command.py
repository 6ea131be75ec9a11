"""The blackjack command."""

import os
import signal
import socket
import subprocess
import sys

import pytest

from .servers import COMMAND, ROOT, Remote, launch


def refusal(*arguments, **environment):
    command = [*COMMAND, "--port", "0", *arguments]
    done = subprocess.run(
        command, capture_output=True, text=True, cwd=ROOT, env=os.environ | environment, timeout=60
    )
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (1, "", 1)
    return done.stderr


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_it_says_where_it_is_opens_the_browser_and_ends_cleanly(tmp_path, stop):
    browser = f"{sys.executable} -c \"import sys; print('opened', sys.argv[1])\" %s"
    environment = os.environ | {"HOME": str(tmp_path), "XDG_DATA_HOME": "", "BROWSER": browser}
    process = launch(
        *("--port", "0"),
        command=COMMAND[:-1],
        env=environment,
        stderr=subprocess.PIPE,
        # A shell ignores Ctrl-C in its background jobs, and children inherit that.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    try:
        address, data, opened = (process.stdout.readline().split() for _ in range(3))
        assert opened == ["opened", address[3]]
        assert address[3].startswith("http://localhost:")
        assert str(next(tmp_path.rglob("blackjack.db"))).endswith(data[-1])
        assert Remote(int(address[3].rpartition(":")[2])).get("/health") == "ok\n"
        process.send_signal(stop)
        assert process.communicate(timeout=30) == ("", "")
        assert process.returncode == 0
    finally:
        process.kill()


def test_a_busy_port(database_url):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"port {port} is already in use" in refusal(
            "--port", str(port), "--database", database_url
        )


@pytest.mark.parametrize(
    ("url", "cause"),
    [
        ("sqlite:///{folder}/missing/games.db", "unable to open"),
        ("{folder}/notes.txt", "not a database"),
        ("mysql://localhost/games", "only SQLite and PostgreSQL"),
        ("://", "not valid"),
        ("postgresql://ann:secret@/games?host={folder}", "connection"),
    ],
)
def test_an_unusable_database(tmp_path, url, cause):
    (tmp_path / "notes.txt").write_text("Not for blackjack to touch." * 100)
    message = refusal("--database", url.format(folder=tmp_path))
    assert cause in message
    assert "secret" not in message
    assert (tmp_path / "notes.txt").read_text() == "Not for blackjack to touch." * 100


def test_a_bad_setting(database_url):
    assert "must be yes or no" in refusal(
        "--database", database_url, BLACKJACK_SECURE_COOKIES="maybe"
    )


def test_a_huge_body_is_refused_before_it_is_sent(serve, database_url):
    response = Remote(serve(database_url).port).request(
        "/classic", {}, {"Content-Length": str(10**9)}
    )
    assert (response.status, "16 kB" in response.text) == (413, True)
    assert "Content-Security-Policy" in response.headers
