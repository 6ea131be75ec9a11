"""The strategy chart and house edge for any rules."""

from flask import Blueprint

from ..coach.chart import chart
from ..web.choices import asked_rules
from ..web.templating import render

blueprint = Blueprint("chart", __name__)


@blueprint.get("/chart")
def show() -> tuple[str, int]:
    rules, refusal = asked_rules()
    found = None if refusal else chart(rules)
    return render("chart.html", rules=rules, chart=found, refusal=refusal), 422 if refusal else 200
