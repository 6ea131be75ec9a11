"""The counting course and its drills."""

from flask import Blueprint, Response, abort, render_template, request, url_for

from ..ui.forms import ValidationError
from ..web.turns import check_turn, commit, current_session, page_time, turn
from .drills import DRILLS
from .drills.base import Drill

blueprint = Blueprint("drills", __name__)


@blueprint.get("/practice/<name>")
def show(name: str) -> str:
    return _page(_drill(name))


@blueprint.post("/practice/<name>")
def answer(name: str) -> Response | tuple[str, int]:
    drill, address = _drill(name), url_for(".show", name=name)
    check_turn(name, back=address, covering=drill.prompt)
    try:
        drill.answer(request.form)
    except ValidationError as error:
        return _page(drill, error), 422
    return commit(address)


def _drill(name: str) -> Drill:
    return DRILLS[name](current_session(), page_time()) if name in DRILLS else abort(404)


def _page(drill: Drill, error: ValidationError | None = None) -> str:
    # Above a refused answer, the mark for the one before it would mislead.
    last = None if error else drill.last_prompt
    names = list(DRILLS)
    following = names[names.index(drill.name) + 1 :]
    return render_template(
        f"counting/drills/{drill.name}.html",
        drill=drill,
        asked=drill.describe(drill.prompt),
        last=last and drill.describe(last),
        solution=last and drill.solve(last),
        was_right=last and drill.is_right(last, drill.state.answer),
        following=DRILLS[following[0]] if following else None,
        typed=request.form.get("count", ""),
        error=error,
        turn=turn(drill.name, drill.prompt),
    )
