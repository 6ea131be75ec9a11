"""Deleting all of a player's data, and starting afresh where some of it is damaged."""

from flask import Blueprint, Response, abort

from ..game.rules import CLASSIC, TABLES
from ..store import parts
from ..web.templating import render
from ..web.turns import Rejected, commit, current_session, see_other, sessions, take_turn, turn

blueprint = Blueprint("your_data", __name__)

DELETE = "/history/delete"
HOMES = {parts.PRACTICE: "/practice", parts.COUNTING: "/practice/counting"}


@blueprint.get(DELETE)
def confirm() -> str:
    return render("delete.html", turn=turn(parts.SETTINGS, _everything()))


@blueprint.post(DELETE)
def delete() -> Response:
    session = current_session()
    if session.revisions:  # else there is nothing left: this is a second copy of the post
        take_turn(parts.SETTINGS, back=DELETE, subject=_everything())
        parts.damaged_parts(session, *parts.PARTS)  # damage may go, but not a newer version's data
        sessions().forget(session)
    return see_other("/history", notice="deleted")


@blueprint.post("/fresh-start/<part>")
def fresh_start(part: str) -> Response:
    if part not in parts.PARTS:
        abort(404)
    session = current_session()
    table = part if part in TABLES else parts.last_table(session, otherwise=CLASSIC.table)
    home = HOMES.get(part, f"/{table}")
    take_turn(part, back=home)
    if not parts.damaged_parts(session, part):
        raise Rejected("stale")
    parts.start_afresh(session, part)
    return commit(home, notice="fresh")


def _everything() -> object:
    """A confirmation covers what was there when it was asked, not what was played since."""
    return sorted(current_session().revisions.items())
