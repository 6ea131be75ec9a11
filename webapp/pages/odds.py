"""The odds of any hand."""

from flask import Blueprint, request

from ..coach.grading import advise
from ..reading import Refused
from ..reading.cards import FIELDS, read_situation
from ..web.choices import asked_rules
from ..web.templating import render

blueprint = Blueprint("odds", __name__)


@blueprint.get("/odds")
def show() -> tuple[str, int]:
    rules, refusal = asked_rules()
    typed = {name: request.args.get(name, "") for name in FIELDS}
    view = advice = None
    if not refusal and request.args.keys() & FIELDS:
        try:
            view = read_situation(typed, rules)
            advice = advise(view.decision)
        except Refused as found:
            refusal = found
    page = render("odds.html", rules=rules, typed=typed, view=view, advice=advice, refusal=refusal)
    return page, 422 if refusal else 200
