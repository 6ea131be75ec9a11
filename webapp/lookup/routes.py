"""The strategy chart and house edge for any rules, and the odds of any hand."""

from typing import Any

from flask import Blueprint, render_template, request

from ..coach.chart import chart
from ..coach.queue import PAGES, BusyError
from ..game.made_up import insurance_on
from ..ui import coaching, grids
from ..ui.felt import felt
from ..ui.forms import ValidationError
from ..ui.wording.rules_of_thumb import all_rules
from ..ui.wording.words import ranks
from ..web.address import rules_or_error
from .forms import FIELDS, TypedHand, read_hand

blueprint = Blueprint("lookup", __name__)


@blueprint.get("/chart")
def show_chart() -> str | tuple[str, int]:
    rules, error = rules_or_error()
    if error:
        return render_template("lookup/chart.html", rules=rules, error=error), 422
    found = chart(rules, PAGES)
    return render_template(
        "lookup/chart.html",
        rules=rules,
        error=None,
        edge=found.edge,
        legend=grids.legend(rules, found),
        grids=grids.strategy(rules, found),
        rules_of_thumb=all_rules(rules),
    )


@blueprint.get("/odds")
def show_odds() -> tuple[str, int]:
    rules, error = rules_or_error()
    typed = {name: request.args.get(name, "") for name in FIELDS}
    answer = None
    if not error and request.args.keys() & FIELDS:
        try:
            answer = _answer(read_hand(request.args, rules))
        except ValidationError as refusal:
            error = refusal
    page = render_template("lookup/odds.html", rules=rules, typed=typed, answer=answer, error=error)
    return page, 422 if error else 200


def _answer(typed_hand: TypedHand) -> dict[str, Any]:
    view, has_chart = typed_hand.view, True
    try:
        chart(view.rules, PAGES)
    except BusyError:
        has_chart = False  # only the rule of thumb needs it
    insurance = insurance_on(view)
    return {
        "view": view,
        "felt": felt(view),
        "made_up": ranks(view.hand) if typed_hand.is_made_up else None,
        "advice": coaching.advice(view, with_rule=has_chart),
        "insurance": coaching.advice(insurance) if insurance else None,
        "unseen": sum(view.unseen),
        "after_the_peek": view.rules.peeks and view.dealer.total >= 10,
    }
