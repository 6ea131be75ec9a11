"""What is checked before every request, and added to every response."""

import gzip
from collections.abc import Iterable
from functools import lru_cache
from typing import Any
from urllib.parse import urlsplit
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from flask import Flask, Response, abort, request
from werkzeug.http import parse_accept_header

from .errors import error_page
from .settings import MAX_BODY, MAX_QUERY
from .turns import current_session

HEADERS = [
    (
        "Content-Security-Policy",
        "default-src 'none'; style-src 'self'; script-src 'self'; img-src 'self'; "
        "form-action 'self'; base-uri 'none'; frame-ancestors 'none'",
    ),
    ("X-Content-Type-Options", "nosniff"),
    ("X-Frame-Options", "DENY"),
    ("Referrer-Policy", "same-origin"),
    ("Cross-Origin-Opener-Policy", "same-origin"),
    ("Cross-Origin-Resource-Policy", "same-origin"),
    ("Permissions-Policy", "camera=(), geolocation=(), microphone=()"),
]
NO_STORE = [("Cache-Control", "no-store")]


def install(app: Flask) -> None:
    app.before_request(_check)
    app.after_request(_compress)
    secure = [("Strict-Transport-Security", "max-age=31536000")]
    headers = HEADERS + secure * app.config["SESSION_COOKIE_SECURE"]
    app.wsgi_app = _with_headers(app.wsgi_app, headers)  # type: ignore[method-assign]


def _with_headers(app: WSGIApplication, fixed: list[tuple[str, str]]) -> Any:
    def answer(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        def start(status: str, headers: list[tuple[str, str]], error: Any = None) -> Any:
            cached = any(name == "Cache-Control" for name, _ in headers)
            return start_response(status, headers + fixed + NO_STORE * (not cached), error)

        return app(environ, start)

    return answer


def _check() -> Response | None:
    if request.routing_exception:
        return None
    if len(request.query_string) > MAX_QUERY:
        abort(414)
    if request.query_string.decode(errors="ignore").encode() != request.query_string:
        abort(400)
    session = current_session()
    if request.method == "POST":
        if (request.content_length or 0) > MAX_BODY:
            abort(413)
        if _is_cross_site():
            return error_page("cross-site", 403)
        if not session.has_cookie:
            return error_page("cookies", 400)
    if session.failure:
        raise session.failure
    return None


def _is_cross_site() -> bool:
    if site := request.environ.get("HTTP_SEC_FETCH_SITE"):
        return site not in ("same-origin", "none")
    # Browsers send that header only to localhost and over TLS.
    try:
        return request.origin is not None and urlsplit(request.origin).netloc != request.host
    except ValueError:
        return True


def _compress(response: Response) -> Response:
    if not response.is_streamed and len(body := response.get_data()) > 500:
        response.headers.add("Vary", "Accept-Encoding")
        if _accepts_gzip(request.environ.get("HTTP_ACCEPT_ENCODING")):
            response.set_data(gzip.compress(body, compresslevel=1, mtime=0))
            response.headers.add("Content-Encoding", "gzip")
    return response


@lru_cache(maxsize=16)
def _accepts_gzip(header: str | None) -> bool:
    return bool(parse_accept_header(header)["gzip"])
