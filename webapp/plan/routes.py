"""Planning a trip to a casino, and the page to take along."""

from flask import Blueprint, render_template, request

from ..coach.chart import chart
from ..coach.indices import indices
from ..coach.queue import PAGES
from ..counting.wording import RAMP_HINT
from ..game.rules import Rules
from ..store import cells, totals
from ..ui import grids
from ..ui.forms import ValidationError
from ..ui.wording.rules_of_thumb import all_rules
from ..web.address import casino_rules_or_error
from ..web.turns import current_session
from .budget import Budget, budget_for
from .card import costliest_cells
from .forms import read_trip, typed_fields

blueprint = Blueprint("plan", __name__)


@blueprint.get("/plan")
def show() -> tuple[str, int]:
    rules, typed, trip, error = _plan()
    page = render_template(
        "plan/budget.html", rules=rules, typed=typed, trip=trip, error=error, ramp_hint=RAMP_HINT
    )
    return page, 422 if error else 200


@blueprint.get("/plan/card")
def show_card() -> str | tuple[str, int]:
    rules, typed, trip, error = _plan()
    if error:
        return show()
    return render_template(
        "plan/card.html",
        rules=rules,
        typed=typed,
        trip=trip,
        grids=grids.strategy(rules, chart(rules)),
        legend=grids.legend(rules, chart(rules)),
        rules_of_thumb=all_rules(rules),
        costliest=costliest_cells(cells.costliest_first(current_session(), rules.table), rules),
    )


def _plan() -> tuple[Rules, dict[str, str], Budget | None, ValidationError | None]:
    (rules, error), typed = casino_rules_or_error(), typed_fields(request.args)
    if error:
        return rules, typed, None, error
    try:
        plan = read_trip(typed)
    except ValidationError as refusal:
        return rules, typed, None, refusal
    chart(rules, PAGES)
    if plan.ramp and rules.can_be_counted:
        indices(rules, PAGES)
    played = totals.combined(totals.by_table(current_session()).get(rules.table, []))
    return rules, typed, budget_for(rules, plan, played), None
