"""Every failure becomes a page that says what happened, or a notice on the page it came from."""

from flask import Flask, Response, current_app, g, request
from werkzeug.exceptions import HTTPException, SecurityError

from ..coach.queue import Busy
from ..game.moves import IllegalMove
from ..reading import Refused
from ..store.errors import Conflict, Damaged, TooNew, Unavailable, Unconfirmed
from ..store.parts import PARTS
from ..wording.problems import ERROR_PAGES, part_name
from .templating import render
from .turns import Rejected, see_other, turn


def install(app: Flask) -> None:
    app.register_error_handler(Rejected, lambda error: see_other(g.back, notice=error.notice))
    app.register_error_handler(Conflict, lambda _: see_other(g.back, notice="stale"))
    app.register_error_handler(IllegalMove, lambda _: see_other(g.back, notice="illegal"))
    app.register_error_handler(TooNew, lambda _: error_page("too-new", 409))
    app.register_error_handler(Busy, lambda _: error_page("busy", 503))
    app.register_error_handler(SecurityError, lambda _: error_page("host", 400))
    app.register_error_handler(Refused, _refused)
    app.register_error_handler(Damaged, _damaged)
    app.register_error_handler(Unavailable, _unavailable)
    app.register_error_handler(HTTPException, _http_error)


def error_html(kind: int | str, part: str = "", token: str = "") -> str:
    heading, text = ERROR_PAGES.get(kind, ERROR_PAGES[400])
    heading = heading.format(part=part_name(part))
    return render("error.html", heading=heading, text=text, part=part, turn=token)


def error_page(kind: int | str, status: int) -> Response:
    return Response(error_html(kind), status, {"Retry-After": "2"} if status == 503 else None)


def _refused(error: Refused) -> Response:
    """For a field in an address that has no form to show the message beside."""
    page = render("error.html", heading=ERROR_PAGES[404][0], text=error, part="", turn="")
    return Response(page, 404)


def _damaged(error: Damaged) -> Response:
    if error.part not in PARTS:
        return error_page("damaged-round", 409)
    return Response(error_html("damaged", error.part, turn(error.part)), 409)


def _unavailable(error: Unavailable) -> Response:
    current_app.logger.warning("The database is unavailable: %s", error)
    if isinstance(error, Unconfirmed):
        return error_page("unconfirmed", 503)
    return error_page("not-saved" if request.method == "POST" else "not-loaded", 503)


def _http_error(error: HTTPException) -> Response:
    response = error_page(error.code or 500, error.code or 500)
    response.headers.update(dict(error.get_headers()))
    return response
