"""The counting course's first page, and the switch for counting mode."""

from flask import Blueprint, Response, render_template, request, url_for

from ..game.rules import CASINO, CHIP, MAX_BET
from ..plan.forms import read_ramp
from ..store import parts
from ..ui.forms import ValidationError
from ..ui.forms.numbers import read_bet
from ..web.turns import RejectedPostError, check_turn, commit, current_session, field, turn
from .drills import DRILLS
from .state import counting_at, start_counting, stop_counting

blueprint = Blueprint("counting", __name__)


@blueprint.get("/counting")
def show() -> str:
    return _page()


@blueprint.post("/counting")
def switch() -> Response | tuple[str, int]:
    session, casino = current_session(), url_for("table.show", name=CASINO.table)
    check_turn(parts.COUNT_MODE.name, back=url_for(".show"), done=casino)
    if field("mode") != "on":
        stop_counting(session)
        return commit(casino)
    try:
        unit, ramp = read_bet(field("bet"), MAX_BET), read_ramp(field("ramp"))
    except ValidationError as error:
        return _page(error), 422
    table, _ = parts.load_table(session, CASINO.table)
    if not table.rules.can_be_counted:
        raise RejectedPostError("illegal")
    if table.in_play and not counting_at(session, table.rules):
        raise RejectedPostError("count-mid-round")
    start_counting(session, unit, ramp)
    return commit(casino)


def _page(error: ValidationError | None = None) -> str:
    session = current_session()
    mode = parts.COUNT_MODE.load(session)
    drills = [kind(session, session.now) for kind in DRILLS.values()]
    stored = {"bet": str(mode.unit // CHIP), "ramp": " ".join(map(str, mode.ramp))}
    return render_template(
        "counting/course.html",
        rules=parts.table_rules(session, CASINO.table),
        drills=drills,
        upcoming=next((drill for drill in drills if not drill.is_passed), None),
        is_on=mode.on,
        stored=stored,
        typed=stored | request.form.to_dict(),
        error=error,
        turn=turn(parts.COUNT_MODE.name),
    )
