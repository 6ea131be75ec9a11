"""A line for the page after a post. A cookie carries its code, so a reload does not repeat it."""

from flask import Flask, Response, current_app, request

from .problems import NOTICES

COOKIE = "blackjack_notice"


def init_app(app: Flask) -> None:
    app.context_processor(lambda: {"notice": NOTICES.get(request.cookies.get(COOKIE, ""))})
    app.after_request(_clear_once_shown)


def see_other(address: str, notice: str | None = None) -> Response:
    response = Response(status=303, headers={"Location": address})
    if notice:
        secure = current_app.config["SESSION_COOKIE_SECURE"]
        response.set_cookie(COOKIE, notice, 60, secure=secure, httponly=True, samesite="Lax")
    return response


def _clear_once_shown(response: Response) -> Response:
    is_page = response.mimetype == "text/html" and response.status_code == 200
    if is_page and COOKIE in request.cookies:
        response.delete_cookie(COOKIE)
    return response
