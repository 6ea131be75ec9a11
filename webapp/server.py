"""waitress, set up for this app."""

import logging
import socket
import sys
from contextlib import suppress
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
        outbuf_high_watermark=1024 * 1024,
        ident="blackjack",
    )
    server.channel_class = _Channel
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
