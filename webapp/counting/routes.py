"""The counting course's first page, the switch for counting mode, and the index plays."""

from flask import Blueprint, Response, render_template, request, url_for

from ..coach.chart import chart
from ..coach.indices import ON_THE_CARD, indices
from ..coach.queue import PAGES
from ..game.rules import CASINO, CHIP, MAX_BET
from ..store import parts
from ..ui.forms import ValidationError
from ..ui.forms.numbers import read_bet
from ..web.address import casino_rules_or_error
from ..web.turns import RejectedPostError, check_turn, commit, current_session, field, turn
from . import drill_routes
from .drills import IN_ORDER
from .forms import read_ramp
from .state import COUNT_MODE, counting_at, drill_part, start_counting, stop_counting
from .wording import RAMP_HINT, index_in_words

blueprint = Blueprint("counting", __name__)
blueprint.register_blueprint(drill_routes.blueprint)

COUNTS_SHOWN = range(-2, 7)


@blueprint.get("/counting")
def show() -> str:
    return _page()


@blueprint.post("/counting")
def switch() -> Response | tuple[str, int]:
    session, casino = current_session(), url_for("table.show", name=CASINO.table)
    check_turn(COUNT_MODE.name, back=url_for(".show"), done=casino)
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


@blueprint.get("/indices")
def show_indices() -> str | tuple[str, int]:
    rules, error = casino_rules_or_error()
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


def _page(error: ValidationError | None = None) -> str:
    session = current_session()
    mode = COUNT_MODE.load(session)
    drills = {drill: drill_part(drill.key).load(session) for drill in IN_ORDER}
    stored = {"bet": str(mode.unit // CHIP), "ramp": " ".join(map(str, mode.steps))}
    return render_template(
        "counting/course.html",
        rules=parts.table_rules(session, CASINO.table),
        drills=drills,
        upcoming=next((drill for drill in drills if not drill.is_passed(drills[drill])), None),
        is_on=mode.on,
        ramp_hint=RAMP_HINT,
        stored=stored,
        typed=stored | request.form.to_dict(),
        error=error,
        turn=turn(COUNT_MODE.name),
    )
