"""Deleting all of a player's data, and starting afresh where some of it is damaged."""

from flask import Blueprint, Response, abort

from ..game.rules import TABLES
from ..store import parts
from ..web.templating import render
from ..web.turns import Rejected, commit, current_session, see_other, sessions, take_turn, turn

blueprint = Blueprint("your_data", __name__)

DELETE = "/history/delete"
HOMES = {parts.PRACTICE: "/practice", parts.COUNTING: "/practice/counting", parts.SETTINGS: "/"}


@blueprint.get(DELETE)
def confirm() -> str:
    return render("delete.html", turn=turn(parts.SETTINGS, _everything()))


@blueprint.post(DELETE)
def delete() -> Response:
    session = current_session()
    take_turn(parts.SETTINGS, back=DELETE, subject=_everything())
    for part in parts.PARTS:
        parts.is_damaged(session, part)  # refuses data from a newer version
    sessions().forget(session)
    return see_other("/history", notice="deleted")


@blueprint.post("/fresh-start/<part>")
def fresh_start(part: str) -> Response:
    if part not in parts.PARTS:
        abort(404)
    session, home = current_session(), f"/{part}" if part in TABLES else HOMES[part]
    take_turn(part, back=home)
    if not parts.is_damaged(session, part):
        raise Rejected("stale")
    parts.start_afresh(session, part)
    return commit(home, notice="fresh")


def _everything() -> object:
    """A confirmation covers what was there when it was asked, not what was played since."""
    return sorted(current_session().revisions.items())
