"""The counting course's first page, the switch for counting mode, and the index plays."""

from typing import Any

from flask import Blueprint, Response, render_template, request, url_for

from ..coach.chart import chart
from ..coach.indices import ON_THE_CARD, indices
from ..coach.queue import PAGES
from ..game.rules import CASINO, CHIP, MAX_BET
from ..store import parts
from ..ui.forms import ValidationError
from ..ui.forms.numbers import read_bet
from ..web.address import keep_casino, rules_or_error, rules_shown
from ..web.turns import CHOICE, RejectedPostError, check_turn, commit, current_session
from . import drill_routes
from .drills import IN_ORDER
from .forms import ramp_as_typed, read_ramp
from .state import COUNT_MODE, CountMode, drill_part, start_counting
from .wording import RAMP_HINT, index_in_words, ramp_steps

blueprint = Blueprint("counting", __name__)
blueprint.url_defaults(keep_casino)
blueprint.register_blueprint(drill_routes.blueprint)

COUNTS_SHOWN = range(-2, 7)


@blueprint.get("/counting")
def show() -> str:
    return _page()


@blueprint.post("/counting")
def save() -> Response | tuple[str, int]:
    """Whichever button was pressed, the unit and the ramp are saved."""
    session, mode, pressed = (
        current_session(),
        COUNT_MODE.load(current_session()),
        request.form.get("mode"),
    )
    rules_shown()
    typed, casino = _typed(mode), url_for("table.show", name=CASINO.table)
    check_turn(CHOICE, back=url_for(".show", **typed), done=casino)
    try:
        mode.unit, mode.steps = read_bet(typed["bet"], MAX_BET), read_ramp(typed["ramp"]).steps
    except ValidationError as error:
        return _page(error), 422
    if pressed == "on":
        table, _ = parts.load_table(session, CASINO.table)
        if not table.rules.can_be_counted:
            raise RejectedPostError("illegal")
        if table.in_play and not mode.on:
            raise RejectedPostError("count-mid-round")
        if not mode.on:
            start_counting(session, mode)
    elif pressed == "off":
        mode.on = False
    COUNT_MODE.save(session, mode)
    if pressed == "plan":
        return commit(url_for("plan.show", **_typed(mode)))
    return commit(casino) if pressed in ("on", "off") else commit(url_for(".show"), "saved")


@blueprint.get("/indices")
def show_indices() -> str | tuple[str, int]:
    rules, error = rules_or_error()
    if error:
        return render_template("counting/indices.html", rules=rules, error=error), 422
    chart(rules, PAGES)
    found = indices(rules, PAGES)
    plays = [(index, index_in_words(index, rules)) for index in found.plays]
    return render_template(
        "counting/indices.html",
        rules=rules,
        error=None,
        card=plays[:ON_THE_CARD],
        others=plays[ON_THE_CARD:],
        slope=100 * found.slope,
        break_even=found.break_even,
        advantages=[(count, 100 * float(found.advantage(count))) for count in COUNTS_SHOWN],
    )


def _typed(mode: CountMode) -> dict[str, Any]:
    saved = {"bet": str(mode.unit // CHIP), "ramp": ramp_as_typed(mode.ramp)}
    return {name: request.values.get(name, text) for name, text in saved.items()}


def _page(error: ValidationError | None = None) -> str:
    session = current_session()
    mode = COUNT_MODE.load(session)
    drills = {drill: drill_part(drill.key).load(session) for drill in IN_ORDER}
    return render_template(
        "counting/course.html",
        rules=rules_shown(),
        drills=drills,
        upcoming=next((drill for drill in drills if not drill.is_passed(drills[drill])), None),
        is_on=mode.on,
        ramp_hint=RAMP_HINT,
        bets=ramp_steps(mode.ramp, mode.unit // CHIP),
        typed=_typed(mode),
        error=error,
    )
