"""waitress, set up for this app."""

import gc
import logging
import socket
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from threading import Condition, Lock
from time import monotonic
from typing import Any, cast

from flask import Flask
from waitress.channel import HTTPChannel
from waitress.server import create_server
from waitress.task import ErrorTask

from .coach.chart import NEW_CHARTS
from .web.errors import error_html
from .web.guards import HEADERS
from .web.settings import MAX_BODY

THREADS = NEW_CHARTS.places + 4  # so that some are always free for the tables
CONNECTIONS = 2000
HEAD_START_SECONDS = 0.02
HELD_OUTPUT = 1024 * 1024  # a download waits when this much of it is unsent


class _Turnstile:
    """Python runs one thread at a time in any case, and a dozen of them trading places at every
    NumPy and SQLite call slow a busy server badly. So each request has the process to itself,
    but only briefly: one that waits on a chart or a locked database holds nobody up for long."""

    def __init__(self) -> None:
        self._free_at, self._freed = 0.0, Condition()
        self._next_in_line = Lock()  # or a thread that has just finished would always go again

    @contextmanager
    def turn(self) -> Iterator[None]:
        with self._next_in_line, self._freed:
            while (wait := self._free_at - monotonic()) > 0:
                self._freed.wait(wait)
            ours = self._free_at = monotonic() + HEAD_START_SECONDS
        try:
            yield
        finally:
            with self._freed:
                if self._free_at == ours:
                    self._free_at = 0.0
                    self._freed.notify()


class _Refusal(ErrorTask):
    """What waitress refuses before the app sees it gets the app's own page and headers."""

    def execute(self) -> None:
        error = cast(Any, self.request).error
        body = error_html(error.code).encode()
        self.status = f"{error.code} {error.reason}"
        self.response_headers = [("Content-Type", "text/html; charset=utf-8"), *HEADERS]
        self.set_close_on_finish()
        self.content_length = len(body)
        self.write(body)


class _Channel(HTTPChannel):
    error_task_class = _Refusal
    turnstile = _Turnstile()

    def service(self) -> None:
        with self.turnstile.turn():
            super().service()

    def writable(self) -> bool:
        # A thread sends its own response. Left to itself the main loop would spin until that is
        # done, holding the interpreter that the thread needs: with 500 players, most of the time.
        if self.requests:
            return self.total_outbufs_len > HELD_OUTPUT
        return self.total_outbufs_len > 0 or self.will_close or self.close_when_flushed


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    return socket.create_server((host, port), family=family, backlog=CONNECTIONS)


def serve(app: Flask, listener: socket.socket) -> None:
    """Returns on Ctrl-C."""
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)  # it warns of every short queue
    server: Any = create_server(
        app,
        sockets=[listener],
        threads=THREADS,
        backlog=CONNECTIONS,
        connection_limit=_room_for_connections(),
        asyncore_use_poll=True,
        # A body a little too long is read and then refused by the app, since a browser that is
        # cut off while sending shows its own error page.
        max_request_body_size=4 * MAX_BODY,
        max_request_header_size=64 * 1024,
        outbuf_high_watermark=HELD_OUTPUT,
        ident="blackjack",
    )
    server.channel_class = _Channel
    gc.freeze()  # what was loaded at the start is here to stay, and need not be swept again
    server.run()


def _room_for_connections() -> int:
    if sys.platform == "win32":
        return 500  # select() there takes 512 sockets
    import resource

    spare, (soft, hard) = 100, resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = CONNECTIONS + spare if hard < 0 else min(CONNECTIONS + spare, hard)
    with suppress(ValueError, OSError):
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
        soft = wanted
    return min(CONNECTIONS, soft - spare)
