"""The strategy chart and house edge for any rules."""

from flask import Blueprint, render_template

from ..coach.chart import chart
from ..ui import grids
from ..ui.wording.rules_of_thumb import all_rules
from ..web.address import rules_or_error, wait_for

blueprint = Blueprint("chart", __name__)


@blueprint.get("/chart")
def show() -> str | tuple[str, int]:
    rules, error = rules_or_error()
    if error:
        return render_template("lookup/chart.html", rules=rules, error=error), 422
    found = wait_for(chart, rules)
    return render_template(
        "lookup/chart.html",
        rules=rules,
        error=None,
        edge=found.edge,
        legend=grids.legend(rules, found),
        grids=grids.strategy(rules, found),
        thumbs=all_rules(rules),
    )
