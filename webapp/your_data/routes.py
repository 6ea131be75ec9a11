"""A player's data: taking it to another browser, deleting it, and starting damaged parts anew."""

from flask import Blueprint, Response, abort, render_template, request, url_for

from ..counting.drills import DRILLS
from ..game.rules import TABLES
from ..learn.state import EXAM, PRACTICE
from ..store import parts
from ..store.sessions import KEY, Session
from ..ui.forms import ValidationError, tidy
from ..web.errors import DAMAGED
from ..web.notices import see_other
from ..web.turns import backend, check_turn, commit, current_session, field, turn

blueprint = Blueprint("your_data", __name__)

KEY_FORM = "key"  # no part of the session: its token only proves where the form came from


@blueprint.get("/your-data")
def show() -> str:
    return _page("your_data/key.html")


@blueprint.post("/your-data")
def open_game() -> Response | str | tuple[str, int]:
    session = current_session()
    key = tidy(request.form.get("game_key", "")).replace(" ", "")
    if key != session.sid:  # else there is nothing to do, as for a second copy of this post
        check_turn(KEY_FORM, back=url_for(".show"))
    try:
        game = _game_of(key)
    except ValidationError as error:
        return _page("your_data/key.html", field("game_key"), error), 422
    if session.rows and game.sid != session.sid and "confirmed" not in request.form:
        return _page("your_data/replace_game.html", key)
    backend().switch(session, game.sid)
    return see_other(url_for("table.home"), "opened")


@blueprint.get("/history/delete")
def confirm() -> str:
    return render_template("your_data/delete.html", turn=turn(parts.SETTINGS.name, _everything()))


@blueprint.post("/history/delete")
def delete() -> Response:
    session = current_session()
    if session.rows:  # else the rows are gone already: this is a second copy of the post
        check_turn(parts.SETTINGS.name, back=url_for(".confirm"), subject=_everything())
        parts.refuse_newer(session)  # damage may go, but not a newer version's data
    backend().delete(session)
    return see_other(url_for("history.show"), "deleted")


@blueprint.post("/fresh-start/<part>")
def fresh_start(part: str) -> Response:
    """Only the page that reports the damage has a token for this."""
    session = current_session()
    if part not in session:
        abort(404)
    check_turn(part, back=_home_of(part), subject=DAMAGED)
    parts.start_afresh(session, part)
    return commit(_home_of(part), "fresh")


def _page(template: str, typed: str = "", error: ValidationError | None = None) -> str:
    session = current_session()
    own_key = session.sid if session.rows else None
    return render_template(template, key=own_key, typed=typed, error=error, turn=turn(KEY_FORM))


def _game_of(key: str) -> Session:
    if not KEY.fullmatch(key):
        problem = "That is not a key. A key is 43 letters, digits, dashes and underscores."
        raise ValidationError("game_key", f"{problem} Nothing changed.")
    game = backend().load(key)
    if game is None or not game.rows:
        problem = "No game on this server has that key. Capital letters matter."
        raise ValidationError("game_key", f"{problem} Nothing changed.")
    return game


def _home_of(part: str) -> str:
    if part in TABLES:
        return url_for("table.show", name=part)
    if part in DRILLS:
        return url_for("drills.show", name=part)
    return url_for({PRACTICE.name: "practice.show", EXAM.name: "exam.show"}.get(part, "table.home"))


def _everything() -> object:
    """A confirmation covers what was there when it was asked, not what was played since."""
    return sorted((part, row.revision) for part, row in current_session().rows.items())
