"""The two ends of every post: check that it is this form's turn, then save and redirect."""

import hashlib
import hmac
from typing import cast
from urllib.parse import urlencode

import flask
from flask import Response, current_app, g, request

from ..game.moves import Move
from ..store.sessions import Session, SessionInterface


class Rejected(Exception):
    """Sends the player back to the form's page with a notice."""

    def __init__(self, notice: str) -> None:
        self.notice = notice


def current_session() -> Session:
    return cast(Session, flask.session._get_current_object())  # type: ignore[attr-defined]


def sessions() -> SessionInterface:
    return cast(SessionInterface, current_app.session_interface)


def turn(part: str, subject: object = "") -> str:
    """A token that is good until this part of the session is next saved.

    It is keyed by the session's id, so it also proves that a form came from this site.
    """
    session = current_session()
    message = f"{part} {session.revisions.get(part, 0)} {subject}"
    return hashlib.blake2b(message.encode(), key=session.sid.encode(), digest_size=16).hexdigest()


def take_turn(part: str, back: str, subject: object = "") -> None:
    """`back` is where this post leads if anything about it is rejected."""
    g.back = back
    if not hmac.compare_digest(field("turn").encode(), turn(part, subject).encode()):
        raise Rejected("stale")


def field(name: str) -> str:
    if name not in request.form:
        raise Rejected("incomplete")
    return request.form[name]


def posted_move() -> Move:
    try:
        return Move(field("move").strip().lower())
    except ValueError:
        raise Rejected("unknown") from None


def commit(address: str, **query: object) -> Response:
    sessions().commit(current_session())
    return see_other(address, **query)


def see_other(address: str, **query: object) -> Response:
    return Response(status=303, headers={"Location": link(address, **query)})


def link(address: str, **query: object) -> str:
    """The address with more query fields; those that are None are left out."""
    fields = urlencode(
        {name: value for name, value in query.items() if value is not None}, safe=":"
    )
    return f"{address}{'&' if '?' in address else '?'}{fields}" if fields else address
