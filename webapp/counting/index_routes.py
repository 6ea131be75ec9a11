"""The plays that change with the count, for any rules."""

from flask import Blueprint, render_template

from ..coach.chart import chart
from ..coach.indices import ON_THE_CARD, indices
from ..web.address import casino_rules_or_error, wait_for
from .wording import play

blueprint = Blueprint("indices", __name__)

COUNTS_SHOWN = range(-2, 7)


@blueprint.get("/indices")
def show() -> str | tuple[str, int]:
    rules, error = casino_rules_or_error()
    if error:
        return render_template("counting/indices.html", rules=rules, error=error), 422
    wait_for(chart, rules)
    found = wait_for(indices, rules)
    plays = [(index, play(index, rules)) for index in found.plays]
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
